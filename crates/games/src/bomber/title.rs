//! The title: the game playing itself behind its name.

use ackack_apple2::{Canvas, Color, Cycles, HEIGHT, Page};

use super::{Bomber, art};
use crate::pilots::Bombardier;
use crate::{Game, GameId, Pilot, Report, Setup, Title};

/// The game is shown this much higher than it is played, to leave room for the prompt.
const RAISED: i32 = 8;

/// Bomber's title scene.
pub struct TitleScene {
    game: Bomber,
    pilot: Bombardier,
    page: Page,
}

impl Default for TitleScene {
    fn default() -> Self {
        let game = Bomber { tally: None, ..Bomber::new(&Setup::new(GameId::Bomber)) };
        let mut scene = Self { game, pilot: Bombardier::new(0), page: Page::new() };
        scene.step();
        scene
    }
}

impl Title for TitleScene {
    fn step(&mut self) -> Cycles {
        let length = self.game.step(self.pilot.fly(&self.game), &mut Report::default());
        let mut canvas = Canvas::new(&mut self.page);
        (0..HEIGHT - 2 * RAISED).for_each(|y| canvas.set_line(y, self.game.page().line(y + RAISED)));
        canvas.stamp(art::TITLE.at(0, 24));
        canvas.print(4, 80, "AFTER BOB BISHOP", Color::Green);
        length
    }

    fn page(&self) -> &Page {
        &self.page
    }
}
