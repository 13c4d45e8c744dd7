//! Phantoms Five's chapter.

mod controls;
mod dogfight;
mod flak;
mod loader;
mod scoring;
mod scrolling;
mod shapes;

use ackack_apple2::{Canvas, Page};
use ackack_games::phantoms::{Map, terrain};
use ackack_games::{GameId, Input, Key, Setup};

use super::{Chapter, Example, openings};
use crate::{GameLayer, Layer, PhantomsLayer as Own};

pub const CHAPTER: Chapter = Chapter {
    title: "Phantoms Five",
    link: "https://6502disassembly.com/a2-phantoms-five/",
    exhibits: &[
        &openings::PHANTOMS,
        &scrolling::LAYERS,
        &scrolling::SCROLL,
        &shapes::NO_ERASE,
        &shapes::BLASTS,
        &shapes::POPS,
        &controls::ALIGNED,
        &scoring::VALUE,
        &scoring::LETTERS,
        &scoring::STRIPES,
        &scoring::FUEL,
        &flak::DEATH_ZONE,
        &flak::WARNING,
        &controls::PADDLE,
        &dogfight::STARTS,
        &dogfight::TRUE_SHOTS,
        &dogfight::SWAP,
        &loader::LESSON,
    ],
};

static MAP: Map = Map::AIRFIELD;

/// Holds the paddle still, and the button for two frames from `frame`. It first swaps the plane for
/// the sight, which hides less of the ground.
const fn one_press(paddle: u8, frame: u32) -> [(u32, Input); 4] {
    let still = Input::hand(paddle, false);
    [(1, still.with_key(Some(Key::SPACE))), (2, still), (frame, Input::hand(paddle, true)), (frame + 2, still)]
}

const fn example(layer: Own) -> Example {
    Example::of(GameId::Phantoms, Layer::Game(GameLayer::Phantoms(layer)))
}

fn setup() -> Setup {
    Setup::new(GameId::Phantoms)
}

/// The ground alone, with line `newest` of the map at the top.
fn ground(newest: i32) -> Page {
    let mut page = Page::new();
    terrain::draw(&mut Canvas::new(&mut page), MAP.line(newest));
    page
}
