//! Sabotage's chapter.

mod collisions;
mod debris;
mod drawing;
mod gun;
mod schedule;
mod tables;

use ackack_games::{GameId, Input, Setup};

use super::{Chapter, Example, openings};
use crate::{GameLayer, Layer, SabotageLayer as Own};

pub const CHAPTER: Chapter = Chapter {
    title: "Sabotage",
    link: "https://6502disassembly.com/",
    exhibits: &[
        &openings::SABOTAGE,
        &drawing::SHIFTS,
        &drawing::XOR,
        &drawing::ROWS,
        &collisions::EXACT,
        &collisions::MOVES,
        &tables::SLOTS,
        &collisions::BOMB_BUG,
        &tables::GROUND,
        &debris::CANOPY,
        &debris::CHAIN,
        &schedule::LESSON,
        &gun::STEERING,
        &gun::PADDLES,
    ],
};

const AIMED: Input = Input::hand(128, false);
const FIRING: Input = Input::hand(128, true);

const fn example(layer: Own) -> Example {
    Example::of(GameId::Sabotage, Layer::Game(GameLayer::Sabotage(layer)))
}

fn setup() -> Setup {
    Setup::new(GameId::Sabotage)
}
