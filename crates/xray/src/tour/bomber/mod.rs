//! Bomber's chapter, and the tour's ending.

mod history;
mod points;

use ackack_games::{GameId, Setup};

use super::{Chapter, Example, openings};
use crate::{BomberLayer as Own, GameLayer, Layer};

pub const CHAPTER: Chapter = Chapter {
    title: "Bomber",
    link: "https://6502disassembly.com/a2-bomber/",
    exhibits: &[
        &openings::BOMBER,
        &points::POINTS,
        &points::FIXED_POINT,
        &points::EXPLOSION,
        &history::CASSETTE,
        &history::EDITIONS,
        &openings::ENDING,
    ],
};

const fn example(layer: Own) -> Example {
    Example::of(GameId::Bomber, Layer::Game(GameLayer::Bomber(layer)))
}

fn setup(edition: &str) -> Setup {
    Setup::new(GameId::Bomber).with_known(&[("edition", edition)])
}
