//! A bombing run: 512 frames of flak, a quiet period, and then the fighters.

use ackack_apple2::{Color, Cycles, Sprite};

use super::bombs::{Blast, Bomb};
use super::flak::Flak;
use super::plane::{Crash, Plane};
use super::sound::Beeper;
use super::{Outcome, World, terrain};
use crate::observer::canvas;
use crate::{Input, Key, Observer};

/// The frame from which no deadly flak is fired.
pub const QUIET_FROM: u32 = 512;
/// Frames from then until the dogfight.
const QUIET_PERIOD: u32 = 112;
/// The frame in which the fighters arrive.
pub const DOGFIGHT_AT: u32 = QUIET_FROM + QUIET_PERIOD;

/// What the parts of a frame cost the original.
pub(super) const SCROLL_COST: Cycles = Cycles(37_400);
const PLANE_COST: Cycles = Cycles(5500);
const SIGHT_COST: Cycles = Cycles(2200);
const BOMB_COST: Cycles = Cycles(600);

/// Whether storing `new` wipes out all of `old`.
pub(super) fn border_suffices(old: Sprite<'_>, new: Sprite<'_>) -> bool {
    new.column <= old.column && (new.y - old.y).abs() <= 2
}

/// A bombing run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Frames flown. It stops at a crash.
    pub frame: u32,
    /// The plane, or where it was hit.
    pub plane: Plane,
    /// Its fall, once it has been hit.
    pub crash: Option<Crash>,
    /// The falling bomb. There is one at a time.
    pub bomb: Option<Bomb>,
    /// The explosions on the ground.
    pub blasts: [Option<Blast>; 4],
    /// What is being fired at the plane.
    pub flak: Flak,
    /// The keyboard holds a key until it is read, which is every other frame.
    unread_key: Option<Key>,
    has_pressed_space: bool,
}

impl Run {
    /// Frames until the dogfight, unless the plane has been hit.
    pub fn frames_to_dogfight(&self) -> Option<u32> {
        self.crash.is_none().then(|| DOGFIGHT_AT - self.frame)
    }

    pub(super) fn begin(world: &mut World, observer: &mut impl Observer) -> Self {
        let run = Self {
            frame: 0,
            plane: Plane::new(),
            crash: None,
            bomb: None,
            blasts: [None; 4],
            flak: Flak::new(),
            unread_key: None,
            has_pressed_space: false,
        };
        world.top_line = world.newest().ahead(terrain::VISIBLE).number();
        world.clear_field(Color::Black, observer);
        terrain::draw(&mut canvas(&mut world.page, observer, "draw terrain"), world.map.line(world.top_line));
        run.draw_air(world, [None; 3], observer);
        run
    }

    pub(super) fn step(
        &mut self,
        world: &mut World,
        input: Input,
        beeper: &mut Beeper<impl Observer>,
    ) -> Option<Outcome> {
        let before = beeper.observer.wants_page().then(|| self.in_the_air(world));
        self.scroll(world, beeper);
        self.move_burst(beeper);
        let outcome = if self.crash.is_some() { self.fall(world, beeper) } else { self.fly(world, input, beeper) };
        if let Some(before) = before {
            self.draw_air(world, before, beeper.observer);
        }
        outcome
    }

    /// The original did half of its thinking on odd frames and half on even ones.
    fn fly(&mut self, world: &mut World, input: Input, beeper: &mut Beeper<impl Observer>) -> Option<Outcome> {
        self.frame += 1;
        self.unread_key = input.key.or(self.unread_key);
        self.plane.slide();
        beeper.work(if world.shows_sight { SIGHT_COST } else { PLANE_COST });
        if self.frame % 2 == 1 {
            self.burn(world, beeper);
            self.read_key(world, beeper);
            self.meet_burst(world, beeper.observer);
            if self.crash.is_none() || !world.quirks.hit_delays_bomb {
                self.move_bomb(world, beeper);
            }
            self.fire_decoys(world, beeper);
        } else {
            self.plane.steer(input.paddles[0]);
            self.plane.drift(self.frame);
            self.run_flak_timer(world, beeper);
            if input.buttons[0] && self.bomb.is_none() {
                self.bomb = Some(Bomb::released_by(&self.plane));
            }
        }
        if self.bomb.is_some() {
            beeper.work(BOMB_COST);
        }
        (self.frame == DOGFIGHT_AT).then_some(Outcome::FightersArrive)
    }

    fn scroll(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        let newest = world.map.line(world.top_line + 1);
        world.top_line = newest.number();
        terrain::scroll(&mut canvas(&mut world.page, beeper.observer, "scroll terrain"), newest.cells());
        self.blasts.iter_mut().for_each(|slot| *slot = slot.and_then(Blast::scrolled));
        self.flak.pops.iter_mut().flatten().for_each(|pop| pop.scroll());
        beeper.work(SCROLL_COST);
        self.expire_pops(world, beeper);
    }

    fn read_key(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        if self.unread_key.take() == Some(Key::SPACE) {
            let may_show_sight = self.has_pressed_space || !world.quirks.first_space_shows_plane;
            world.shows_sight = !world.shows_sight && may_show_sight;
            self.has_pressed_space = true;
            if world.shows_sight {
                beeper.click();
            }
        }
    }

    /// All that is on the even lines, from the bottom layer up.
    pub(super) fn in_the_air(&self, world: &World) -> [Option<Sprite<'static>>; 3] {
        let plane = match &self.crash {
            Some(crash) => crash.sprite(&self.plane),
            None => Some(self.plane.sprite(world.shows_sight)),
        };
        [self.bomb.map(|bomb| bomb.sprite()), plane, self.flak.burst.map(|burst| burst.sprite())]
    }

    /// Nothing is erased and then drawn. Each picture is stored over its last, whose dots its black
    /// border wipes out, and only bytes that it has left wholly behind are cleared.
    fn draw_air(&self, world: &mut World, before: [Option<Sprite<'static>>; 3], observer: &mut impl Observer) {
        const ERASE: [&str; 3] = ["erase behind bomb", "erase plane's edge", "erase burst's tail"];
        const DRAW: [&str; 3] = ["draw bomb", "draw plane", "draw burst"];
        let now = self.in_the_air(world);
        for ((old, new), label) in before.into_iter().zip(now).zip(ERASE) {
            let Some(old) = old else { continue };
            if self.crash.is_some() || !new.is_some_and(|new| border_suffices(old, new)) {
                world.field(label, observer).erase_trail(old, new, Color::Black);
            }
        }
        for (sprite, label) in now.into_iter().zip(DRAW) {
            if let Some(sprite) = sprite {
                world.field(label, observer).overwrite(sprite);
            }
        }
    }
}
