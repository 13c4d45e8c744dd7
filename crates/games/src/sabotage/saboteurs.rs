//! How the game is lost: the threat, the walk to the gun, and the wait after it explodes.

use ackack_apple2::Sprite;

use super::ground::{STOREY, Side, standing_y};
use super::shrapnel::Burst;
use super::{Cause, Event, Sabotage, art, gun};
use crate::Observer;

/// Frames for which the world runs on without the gun.
const AFTERMATH: u8 = 99;
/// A walker covers a dot a frame, so a column takes him this many.
const STRIDE: i32 = 7;

/// How far a walker is above his starting level, after each frame of a move.
const WALK: [i32; 8] = [0; 8];
const HOP_UP: [i32; 8] = [0, 2, 4, 6, 7, 7, 6, STOREY];
const HOP_ACROSS: [i32; 8] = [0, 2, 4, 5, 5, 4, 2, 0];
const HOP_DOWN: [i32; 8] = [0, 1, 2, 2, 1, -1, -3, -STOREY];
/// Lines a frame, when the ground is still further down after a hop.
const FALL: i32 = 2;

/// How near the gun is to being lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Too few men are down to attack it.
    Safe,
    /// Enough men are down, and wait for the sky to clear. Crushing one can still save the gun.
    Threatened(Cause),
    /// The men are on their way, and nothing can stop them.
    Attacked {
        /// What let them set out.
        cause: Cause,
        /// The side that they come from.
        side: Side,
        /// The man who is moving.
        walker: Option<Walker>,
    },
    /// The gun has exploded.
    Destroyed {
        /// Frames until the game is over.
        frames_left: u8,
    },
}

impl Fate {
    /// Whether the gun still stands.
    pub fn has_gun(self) -> bool {
        !matches!(self, Self::Destroyed { .. })
    }

    pub(super) fn is_over(self) -> bool {
        self == Self::Destroyed { frames_left: 0 }
    }

    /// The condition for sabotage that first held, if one still does.
    pub fn cause(self) -> Option<Cause> {
        if let Self::Threatened(cause) | Self::Attacked { cause, .. } = self { Some(cause) } else { None }
    }

    /// The man who is moving toward the gun.
    pub fn walker(self) -> Option<Walker> {
        if let Self::Attacked { walker, .. } = self { walker } else { None }
    }
}

/// The one man who is on his way from a column to its inner neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    from: i32,
    to: i32,
    start_y: i32,
    end_y: i32,
    frames: i32,
}

impl Walker {
    /// The left side of his box.
    pub fn x(&self) -> i32 {
        7 * self.from + (self.to - self.from) * self.frames.min(STRIDE)
    }

    /// The top of his box.
    pub fn y(&self) -> i32 {
        let arc = match self.start_y - self.end_y {
            1.. => HOP_UP,
            0 if self.start_y == standing_y(0) => WALK,
            0 => HOP_ACROSS,
            _ => HOP_DOWN,
        };
        let y = self.start_y - arc[self.frames.min(STRIDE) as usize];
        if self.frames > STRIDE { self.end_y.min(y + FALL * (self.frames - STRIDE)) } else { y }
    }

    /// His picture. His feet differ in each shifted form, so they move as he does.
    pub fn sprite(&self) -> Sprite<'static> {
        art::WALKER.at(self.x(), self.y() + art::CANOPY.rows)
    }

    fn has_arrived(&self) -> bool {
        self.frames >= STRIDE && self.y() == self.end_y
    }
}

impl Sabotage {
    pub(super) fn threat(&self) -> Option<(Cause, Side)> {
        match self.fate {
            _ if self.invincible => None,
            Fate::Attacked { cause, side, .. } => Some((cause, side)),
            _ => self.ground.threat(),
        }
    }

    pub(super) fn run_saboteurs(&mut self, observer: &mut impl Observer) {
        if let Fate::Destroyed { frames_left } = &mut self.fate {
            *frames_left = frames_left.saturating_sub(1);
            return;
        }
        let Some((present_cause, side)) = self.threat() else {
            self.fate = Fate::Safe;
            return;
        };
        let cause = self.fate.cause().unwrap_or(present_cause);
        if !matches!(self.fate, Fate::Attacked { .. }) {
            if self.aircraft.iter().any(Option::is_some) || self.troopers.iter().any(Option::is_some) {
                self.fate = Fate::Threatened(cause);
                return;
            }
            observer.event(Event::Attack.into());
        }
        self.attack(cause, side, observer);
    }

    fn attack(&mut self, cause: Cause, side: Side, observer: &mut impl Observer) {
        let mut walker = match (self.fate.walker(), self.ground.next_to_move(side)) {
            (Some(walker), _) => {
                self.xor(walker.sprite(), "erase walker", observer);
                walker
            }
            (None, Some(column)) if column != side.edge() => self.set_out(column, side, observer),
            (None, _) => return self.destroy_gun(cause, observer),
        };
        walker.frames += 1;
        let sprite = if walker.has_arrived() { self.ground.push(walker.to) } else { walker.sprite() };
        self.xor(sprite, "draw walker", observer);
        self.fate = Fate::Attacked { cause, side, walker: Some(walker).filter(|walker| !walker.has_arrived()) };
    }

    fn set_out(&mut self, from: i32, side: Side, observer: &mut impl Observer) -> Walker {
        if let Some(man) = self.ground.pop(from) {
            self.xor(man, "erase landed man", observer);
        }
        let to = from - side.outward();
        let [start_y, end_y] = [from, to].map(|column| standing_y(self.ground.height(column)));
        Walker { from, to, start_y, end_y, frames: 0 }
    }

    /// A bomb on the ruins bursts again, and starts the wait afresh.
    pub(super) fn destroy_gun(&mut self, cause: Cause, observer: &mut impl Observer) {
        if let Some(walker) = self.fate.walker() {
            self.xor(walker.sprite(), "erase walker", observer);
            let man = self.ground.push(walker.from);
            self.xor(man, "draw landed man", observer);
        }
        if self.fate.has_gun() {
            self.xor(self.gun.sprite(), "erase gun", observer);
            self.xor(gun::turret(), "erase gun", observer);
            observer.event(Event::Lost(cause).into());
        }
        self.fate = Fate::Destroyed { frames_left: AFTERMATH };
        self.burst(Burst::GUN, gun::BURST_CORNER, observer);
    }
}
