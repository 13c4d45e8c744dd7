//! The title picture, with helicopters crossing it and men floating down over the lettering.

use ackack_apple2::{Canvas, Cycles, Page, Sprite};

use super::aircraft::{Aircraft, Heading, Kind};
use super::art;
use super::troopers::{Descent, Trooper};
use crate::Title;

/// Frames after which the scene repeats.
const LOOP: i32 = 330;
/// When each helicopter enters.
const FLIGHTS: [(i32, Heading, i32); 6] = [
    (0, Heading::Right, 0),
    (40, Heading::Left, 1),
    (115, Heading::Right, 0),
    (160, Heading::Left, 1),
    (215, Heading::Right, 0),
    (270, Heading::Left, 1),
];
/// Each jump: the flight, and the frames since it entered.
const JUMPS: [(usize, i32); 4] = [(0, 7), (1, 3), (3, 88), (4, 88)];
/// Men vanish behind the wire.
const WIRE_Y: i32 = 140;

/// Sabotage's title scene.
pub struct TitleScene {
    page: Page,
    frame: i32,
}

impl Default for TitleScene {
    fn default() -> Self {
        let mut scene = Self { page: Page::new(), frame: 60 };
        Canvas::new(&mut scene.page).xor(art::TITLE.at(0, 0));
        scene.xor_cast();
        scene
    }
}

impl TitleScene {
    fn cast(frame: i32) -> impl Iterator<Item = Sprite<'static>> {
        let since = move |start: i32| (frame - start).rem_euclid(LOOP);
        let flown = |(_, heading, lane), frames| Aircraft::entering(Kind::Helicopter, heading, lane).after(frames);
        let men = JUMPS.into_iter().map(move |(flight, delay)| {
            let helicopter = flown(FLIGHTS[flight], delay);
            let y = helicopter.sprite().y + 10 + since(FLIGHTS[flight].0 + delay);
            Trooper { column: helicopter.column() + 1, y, descent: Descent::Floating }
        });
        let helicopters = FLIGHTS.into_iter().map(move |flight| flown(flight, since(flight.0)).sprite());
        helicopters.chain(men.filter(|man| man.y < WIRE_Y).flat_map(|man| man.sprites()))
    }

    fn xor_cast(&mut self) {
        let mut canvas = Canvas::new(&mut self.page);
        Self::cast(self.frame).for_each(|sprite| canvas.xor(sprite));
    }
}

impl Title for TitleScene {
    fn step(&mut self) -> Cycles {
        self.xor_cast();
        self.frame = (self.frame + 1) % LOOP;
        self.xor_cast();
        Cycles::millis(45)
    }

    fn page(&self) -> &Page {
        &self.page
    }
}
