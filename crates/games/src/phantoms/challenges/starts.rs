//! Where the plane is, and over what ground, when a challenge begins.

use alloc::vec::Vec;
use core::ops::Range;

use ackack_apple2::{Canvas, Color};

use crate::AnyGame;
use crate::phantoms::{Map, Phantoms, Phase, art, terrain};

/// The start of a bombing run.
pub struct Start {
    /// The plane's position.
    position: i32,
    /// The frame of the first attack, which must be even. With None, no burst ever comes.
    first_attack: Option<u32>,
    /// Stretches of the airfield, joined to make a map on which a target comes often. With none, it is whole.
    ground: &'static [Range<usize>],
}

pub const NO_FLAK: Start = Start { position: 30, first_attack: None, ground: &[] };
pub const ORDINARY: Start = Start { first_attack: Some(96), ..NO_FLAK };
pub const IN_THE_WAY: Start = Start { position: 18, first_attack: Some(40), ground: &[] };
pub const GREEN_ROAD: Start = Start { position: 52, ..IN_THE_WAY };

/// The stretches differ in length, so that no steady rhythm hits them all.
pub const FUEL_DUMPS: Start = Start {
    position: 10,
    first_attack: None,
    ground: &[279..345, 299..328, 104..126, 279..328, 299..345, 279..328, 44..64, 299..328],
};

pub const HEADQUARTERS: Start = Start {
    position: 30,
    first_attack: Some(64),
    ground: &[246..305, 246..279, 146..173, 246..279, 104..146, 246..299],
};

impl Start {
    /// The seed gives the line at the bottom of the screen, as it does in any game.
    pub fn arrange(&self, game: &mut AnyGame) {
        let AnyGame::Phantoms(Phantoms { world, phase: Phase::Bombing(run) }) = game else { return };
        let lines: Vec<_> = self.ground.iter().flat_map(|stretch| &art::AIRFIELD[stretch.clone()]).copied().collect();
        if let Ok(map) = Map::new(&lines) {
            world.top_line %= map.length();
            world.map = map;
        }
        (run.plane.position, run.plane.target) = (self.position, self.position);
        run.flak.next_attack = self.first_attack.unwrap_or(u32::MAX);

        world.clear_field(Color::Black, &mut ());
        terrain::draw(&mut Canvas::new(&mut world.page), world.map.line(world.top_line));
        Canvas::new(&mut world.page).overwrite(run.plane.sprite(world.shows_sight));
    }
}
