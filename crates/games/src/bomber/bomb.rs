//! The bomb: two points that ride under the plane until they are let go.

use super::stream::{DOT, Owner, dots_of};
use super::{Bomber, Event, FLOOR, GRAVITY, PLANE_SPEED, art};
use crate::{Input, Observer};

/// The first of its points in the stream.
pub const FIRST_POINT: usize = Owner::Bomb.points().start;
/// Where it hangs, from the tip of the plane's fin.
const RACK: [u8; 2] = [12, 7];
/// Frames for which a dud lies where it fell.
const DUD_FRAMES: u8 = 10;
/// When in a frame its sounds come: after the explosion's.
const SOUND_TIME: u64 = 24_000;

/// Where the bomb is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bomb {
    /// Under the plane.
    Stowed,
    /// On its way down.
    Falling,
    /// It missed, and lies on the ground.
    Dud {
        /// Frames until the plane has another.
        frames_left: u8,
    },
}

impl Bomber {
    pub(super) fn stow_bomb(&mut self) {
        let [x, y] = self.plane_place();
        let rack = [x.wrapping_add(RACK[0]), y + RACK[1]];
        self.stream.arrange(Owner::Bomb, dots_of(&art::BOMB, rack), [PLANE_SPEED, 0]);
        self.bomb = Bomb::Stowed;
    }

    pub(super) fn release_bomb(&mut self, input: Input, observer: &mut impl Observer) {
        let is_pressed = input.key.is_some() || input.buttons.contains(&true);
        if !is_pressed || !self.is_ready() || self.tally.is_some_and(|tally| tally.bombs_left == 0) {
            return;
        }
        self.bomb = Bomb::Falling;
        if let Some(tally) = &mut self.tally {
            tally.bombs_left -= 1;
        }
        self.click(0, 6, 700, observer);
        observer.event(Event::Drop.into());
    }

    pub(super) fn run_bomb(&mut self, observer: &mut impl Observer) {
        match self.bomb {
            Bomb::Stowed => {}
            Bomb::Falling => self.fall(observer),
            Bomb::Dud { frames_left: 0 } => self.stow_bomb(),
            Bomb::Dud { frames_left } => self.bomb = Bomb::Dud { frames_left: frames_left - 1 },
        }
    }

    fn fall(&mut self, observer: &mut impl Observer) {
        let [x, y] = self.bomb_place();
        if self.has_crossed_tank() {
            if self.has_wrapped() {
                observer.event(Event::WrappedHit.into());
            }
            self.stow_bomb();
            self.blow_up_tank(observer);
        } else if y >= FLOOR {
            self.stream.arrange(Owner::Bomb, dots_of(&art::BOMB, [x, FLOOR]), [0, 0]);
            self.bomb = Bomb::Dud { frames_left: DUD_FRAMES };
            self.click(SOUND_TIME, 4, 2500, observer);
            observer.event(Event::Miss.into());
        } else {
            self.stream.velocities[Owner::Bomb.points()].iter_mut().for_each(|[_, down]| *down += GRAVITY);
            // A pair of clicks, further apart as it falls, makes a sinking whistle.
            self.click(SOUND_TIME, 2, 120 + 3 * u64::from(y), observer);
        }
    }

    /// Whether it has come further than the left edge is behind it. Its speed tells how long it has fallen.
    fn has_wrapped(&self) -> bool {
        let frames = 1 + self.stream.velocities[FIRST_POINT][1] / GRAVITY;
        i16::from(self.stream.place(FIRST_POINT)[0]) < frames * (PLANE_SPEED / DOT)
    }

    /// Looks back along this frame's path, which by the end is seven lines long.
    fn has_crossed_tank(&self) -> bool {
        let [across, down] = self.stream.velocities[FIRST_POINT].map(|speed| i32::from(speed / DOT));
        Owner::Bomb.points().map(|point| self.stream.place(point)).any(|[x, y]| {
            (0..=down).any(|back| self.tank_holds([x.wrapping_sub((across * back / (down + 1)) as u8), y - back as u8]))
        })
    }
}
