//! The page: the one drawing operation, the scenery and the score.

use ackack_apple2::{Canvas, Color, Page, Sprite};

use super::{Sabotage, art, gun};
use crate::Observer;
use crate::observer::canvas;

/// Nothing is drawn in this column or beyond.
const RIGHT_EDGE: i32 = 38;

/// The score's digits. XORed onto the white foundation, they show dark.
fn digits(score: u32) -> impl Iterator<Item = Sprite<'static>> {
    let places = core::iter::successors(Some(score), |rest| Some(rest / 10).filter(|&rest| rest > 0));
    places.zip((17..=20).rev()).map(|(rest, column)| art::DIGITS[rest as usize % 10].at(column, 180))
}

impl Sabotage {
    #[inline]
    pub(super) fn canvas<'a>(
        &'a mut self,
        label: &'static str,
        observer: &'a mut impl Observer,
    ) -> Canvas<'a, impl FnMut(usize, u8)> {
        canvas(&mut self.page, observer, label).left_of(RIGHT_EDGE)
    }

    /// Draws the sprite, or erases it if it is there already.
    pub(super) fn xor(&mut self, sprite: Sprite<'static>, label: &'static str, observer: &mut impl Observer) {
        self.canvas(label, observer).xor(sprite);
    }

    /// Erases `old` and draws `new` straight after, so that the eye seldom catches the gap.
    #[inline]
    pub(super) fn swap<T>(
        &mut self,
        [old, new]: [Option<T>; 2],
        sprite: impl Fn(&T) -> Sprite<'static>,
        [erase, draw]: [&'static str; 2],
        observer: &mut impl Observer,
    ) {
        if !observer.wants_page() {
            return;
        }
        if let Some(old) = old {
            self.xor(sprite(&old), erase, observer);
        }
        if let Some(new) = new {
            self.xor(sprite(&new), draw, observer);
        }
    }

    pub(super) fn redraw_score(&mut self, shown: u32, observer: &mut impl Observer) {
        if shown != self.score && observer.wants_page() {
            digits(shown).for_each(|digit| self.xor(digit, "erase score", observer));
            digits(self.score).for_each(|digit| self.xor(digit, "draw score", observer));
        }
    }

    /// The page that this state should have. Play only ever changes the page, and must agree.
    pub(super) fn drawn_afresh(&self) -> Page {
        let mut page = Page::new();
        let mut canvas = Canvas::new(&mut page).left_of(RIGHT_EDGE);
        canvas.fill(1..37, 190..192, Color::Green);
        let mut draw = |sprite| canvas.xor(sprite);
        draw(art::FOUNDATION.at(16, 175));
        digits(self.score).for_each(&mut draw);
        if self.fate.has_gun() {
            draw(gun::turret());
            draw(self.gun.sprite());
        }
        self.ground.sprites().chain(self.fate.walker().map(|walker| walker.sprite())).for_each(&mut draw);
        self.troopers.iter().flatten().flat_map(|trooper| trooper.sprites()).for_each(&mut draw);
        self.aircraft.iter().flatten().for_each(|aircraft| draw(aircraft.sprite()));
        self.bombs.iter().flatten().for_each(|bomb| draw(bomb.sprite()));
        self.shells.iter().flatten().for_each(|shell| draw(shell.sprite()));
        self.shrapnel.pieces.iter().flatten().for_each(|piece| draw(piece.sprite()));
        page
    }
}
