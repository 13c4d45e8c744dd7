//! The player's plane on a bombing run: steering, drifting and crashing.

use ackack_apple2::{Rect, Sprite};

use super::bombing::Run;
use super::sound::{Beeper, WRECK_CHIRP};
use super::{Outcome, World, art};
use crate::{Observer, Paddle};

/// Positions are four dots apart, from 0.
pub const RIGHTMOST: i32 = 60;
const DRIFT_PERIOD: u32 = 128;
const HIGHEST: i32 = 48;
const LOWEST: i32 = 78;

const CRASH_FRAMES: i32 = 95;
/// The frame of a crash in which the wreck hits the ground.
const CRASH_IMPACT: i32 = 35;

/// The position that a paddle sends the plane to. Under a third of its travel covers the whole screen.
pub fn position_of(paddle: Paddle) -> i32 {
    ((i32::from(paddle.0) * 11 + 6) / 13).min(RIGHTMOST)
}

/// The paddle's reading that sends the plane to `position`.
pub fn paddle_for(position: i32) -> Paddle {
    Paddle(((position.clamp(0, RIGHTMOST) * 13 + 4) / 11) as u8)
}

/// The position that puts the plane's middle nearest to `x`.
pub fn position_under(x: i32) -> i32 {
    (x.saturating_sub(19) / 4).clamp(0, RIGHTMOST)
}

/// The first column of the plane's picture. Its seven forms span two bytes, to keep its colours.
pub const fn column_of(position: i32) -> i32 {
    2 * (2 * position / 7)
}

/// The player's plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    /// Where it is, from 0 to [`RIGHTMOST`].
    pub position: i32,
    /// The position that it is sliding to.
    pub target: i32,
    /// The top of its picture. It is always even.
    pub y: i32,
}

impl Plane {
    pub(super) const fn new() -> Self {
        Self { position: 0, target: 0, y: 32 }
    }

    /// The first column of its picture.
    pub const fn column(&self) -> i32 {
        column_of(self.position)
    }

    /// The box that its dots stay within.
    pub const fn area(&self) -> Rect {
        let size = const { art::PLANE.size() };
        Rect::new(4 * self.position, self.y, size.x, 2 * size.y - 1)
    }

    pub(super) fn steer(&mut self, paddle: Paddle) {
        self.target = position_of(paddle);
    }

    /// Moves one position toward its target, as it does in each frame.
    pub fn slide(&mut self) {
        self.position += (self.target - self.position).signum();
    }

    /// Sinks for half a period and rises for the other, whatever the player does. The game calls this in even frames.
    pub fn drift(&mut self, frame: u32) {
        let is_sinking = frame % DRIFT_PERIOD < DRIFT_PERIOD / 2;
        self.y = if is_sinking { (self.y + 2).min(LOWEST) } else { (self.y - 2).max(HIGHEST) };
    }

    pub(super) fn sprite(&self, as_sight: bool) -> Sprite<'static> {
        if as_sight { &art::SIGHT } else { &art::PLANE }.at(4 * self.position, self.y).on_alternate_lines()
    }
}

/// The plane breaking up, from where it was hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crash {
    /// Frames since the hit.
    pub frame: i32,
}

impl Crash {
    /// The wreck's first column. It slews toward the middle, a column every other frame.
    fn column(self, plane: &Plane) -> i32 {
        plane.column() + if plane.column() <= 16 { self.steps() } else { -self.steps() }
    }

    fn steps(self) -> i32 {
        self.frame / 2
    }

    pub(super) fn sprite(self, plane: &Plane) -> Option<Sprite<'static>> {
        let picture = art::WRECK.get(self.steps() as usize / 2).filter(|_| self.frame < CRASH_IMPACT)?;
        Some(picture.at(self.column(plane), plane.y + 2 * self.steps()).on_alternate_lines())
    }
}

impl Run {
    /// One frame of a crash. The wreck scores as a bomb does, for better or worse.
    pub(super) fn fall(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) -> Option<Outcome> {
        let crash = self.crash.as_mut()?;
        crash.frame += 1;
        let crash = *crash;
        let is_even = crash.frame % 2 == 0;
        if is_even {
            self.burn(world, beeper);
        }
        if is_even != world.quirks.hit_delays_bomb {
            self.move_bomb(world, beeper);
        }
        if is_even && crash.frame < CRASH_IMPACT {
            beeper.chirp(WRECK_CHIRP);
        } else if crash.frame == CRASH_IMPACT {
            self.strike_ground(crash.column(&self.plane) + 4, self.plane.y + 43, true, world, beeper);
        }
        (crash.frame == CRASH_FRAMES).then_some(Outcome::PlaneLost)
    }
}
