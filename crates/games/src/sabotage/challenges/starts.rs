//! What is in the sky and on the ground when a challenge begins.

use crate::AnyGame;
use crate::sabotage::aircraft::{Aircraft, Heading, Kind};
use crate::sabotage::phases::Phase;
use crate::sabotage::troopers::{Descent, Trooper};
use crate::sabotage::{Sabotage, gun};

use Heading::{Left, Right};

/// A start. The gun always begins upright.
pub struct Start {
    /// The lanes that are open to helicopters.
    lanes: i32,
    /// Whether nothing new comes for the first 255 frames.
    is_paused: bool,
    /// Each one's heading, lane and x. They are jets if the game starts with bombers.
    aircraft: &'static [(Heading, i32, i32)],
    /// The column and y of each man under a canopy. Those above the screen drift in later.
    floating: &'static [(i32, i32)],
    /// The column of each man on the ground.
    landed: &'static [i32],
}

const EMPTY: Start = Start { lanes: 2, is_paused: false, aircraft: &[], floating: &[], landed: &[] };

pub const LOW_HELICOPTERS: Start =
    Start { lanes: 6, aircraft: &[(Right, 5, 7), (Left, 3, 245), (Right, 1, -14)], ..EMPTY };

pub const HELICOPTERS_AND_MEN: Start =
    Start { lanes: 3, aircraft: &[(Right, 2, 14), (Left, 0, 238)], floating: &[(11, 70), (26, 58)], ..EMPTY };

pub const CROWDED_SKY: Start =
    Start { lanes: 4, aircraft: &[(Right, 3, 0), (Left, 1, 252)], floating: &[(27, 50), (29, 56), (10, 52)], ..EMPTY };

pub const EIGHT_MEN: Start = Start {
    is_paused: true,
    floating: &[(16, 52), (25, 36), (10, 20), (30, 6), (6, -8), (32, -20), (8, -32), (28, -44)],
    ..EMPTY
};

pub const THREE_LANDED: Start = Start { landed: &[6, 9, 13], ..HELICOPTERS_AND_MEN };

/// Four on a side keep new helicopters away, and the attack waits while any man is in the air.
pub const MEN_OVER_MEN: Start = Start {
    is_paused: true,
    floating: &[(9, 60), (28, 20), (11, -25), (26, -70), (7, -115), (30, -160), (12, -205), (25, -250)],
    landed: &[7, 9, 11, 12, 25, 26, 28, 30],
    ..EMPTY
};

pub const HELICOPTER_OVER_MEN: Start = Start {
    is_paused: true,
    aircraft: &[(Right, 4, -35)],
    floating: &[(24, 30), (25, 42), (26, 32), (27, 50), (28, 62)],
    ..EMPTY
};

pub const JET_WITH_A_BOMB: Start = Start { aircraft: &[(Right, 0, 21), (Right, 1, -42)], ..EMPTY };

pub const ONE_JET: Start = Start { aircraft: &[(Right, 1, -14)], ..EMPTY };

impl Start {
    pub fn arrange(&self, game: &mut AnyGame) {
        let AnyGame::Sabotage(game) = game else { return };
        (game.gun.position, game.gun.target) = (gun::LEFTMOST / 2, gun::LEFTMOST / 2);
        game.schedule.pause = if self.is_paused { u8::MAX } else { 0 };
        if let Phase::Helicopters { lanes, .. } = &mut game.schedule.phase {
            *lanes = self.lanes;
        }
        self.fill_slots(game);
        game.page = game.drawn_afresh();
    }

    fn fill_slots(&self, game: &mut Sabotage) {
        let kind = if game.schedule.is_bombing() { Kind::Jet } else { Kind::Helicopter };
        for (slot, &(heading, lane, x)) in game.aircraft.iter_mut().zip(self.aircraft) {
            *slot = Some(Aircraft { kind, heading, lane, x });
        }
        for (slot, &(column, y)) in game.troopers.iter_mut().zip(self.floating) {
            *slot = Some(Trooper { column, y, descent: Descent::Floating });
        }
        for &column in self.landed {
            game.ground.push(column);
        }
    }
}
