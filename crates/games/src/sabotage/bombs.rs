//! Bombs. Their path is fixed, not aimed: the jets release only from where it ends on the gun.

use core::ops::RangeInclusive;

use ackack_apple2::{Point, Rect, Sprite};

use super::aircraft::{Aircraft, Heading, Kind, lane_y};
use super::shrapnel::Burst;
use super::sound::Effect;
use super::{Cause, Event, Sabotage, Victim, art, free_slot};
use crate::Observer;

/// Where a bomb's middle must be to strike the gun itself, and how low its top.
const GUN_SPAN: RangeInclusive<i32> = 119..=146;
const GUN_DEPTH: i32 = 154;
/// One that misses the gun strikes the foundation, and is just as fatal.
const FOUNDATION_DEPTH: i32 = 168;
/// The most lines that one falls in a frame.
pub const TOP_SPEED: i32 = 5;
/// How many can fall at once.
pub const SLOTS: usize = 2;
const SIZE: Point = art::BOMB.size();

/// Which shells a moving bomb is tested against. A moving shell is always tested against bombs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShellsTested {
    NoneAtAll,
    /// Only the shell in the first slot, and only at the bomb's new place.
    FirstSlot,
    AllAlongThePath,
}

/// Where a jet must be to release.
pub const fn release_zone(heading: Heading) -> RangeInclusive<i32> {
    if matches!(heading, Heading::Right) { 28..=55 } else { 196..=223 }
}

/// A falling bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bomb {
    /// The middle of its top edge.
    pub place: Point,
    /// The way that its jet was flying.
    pub heading: Heading,
    /// Frames since its release.
    pub age: i32,
}

impl Bomb {
    pub(super) fn from(jet: &Aircraft) -> Self {
        let x = jet.x + if jet.heading == Heading::Right { 25 } else { -3 };
        Self { place: Point::new(x, lane_y(jet.lane) + 11), heading: jet.heading, age: 0 }
    }

    /// Where it will be next frame.
    pub fn fallen(self) -> Self {
        let forward = |age: i32| ((30_000 * age.min(49) - 305 * age.min(49).pow(2)) / 10_000).min(73);
        let down = |age: i32| (920 * age + 44 * age * age + 500) / 1000;
        let age = self.age + 1;
        let x = self.place.x + self.heading as i32 * (forward(age) - forward(self.age));
        let y = self.place.y + (down(age) - down(self.age)).min(TOP_SPEED);
        Self { place: Point::new(x, y), age, ..self }
    }

    /// Whether it has reached the gun or the foundation, and bursts in the next frame.
    pub fn has_arrived(&self) -> bool {
        self.place.y >= if GUN_SPAN.contains(&self.place.x) { GUN_DEPTH } else { FOUNDATION_DEPTH }
    }

    /// The box that its dots stay within.
    pub const fn area(&self) -> Rect {
        Rect::new(self.place.x - 2, self.place.y, SIZE.x, SIZE.y)
    }

    /// Its picture.
    #[inline]
    pub fn sprite(&self) -> Sprite<'static> {
        sprite_at(self.place)
    }
}

#[inline]
fn sprite_at(place: Point) -> Sprite<'static> {
    art::BOMB.at(place.x - 2, place.y)
}

impl Sabotage {
    pub(super) fn release_bomb(&mut self, observer: &mut impl Observer) {
        if !self.schedule.is_bombing() || self.schedule.pause > 0 {
            return;
        }
        let Some(slot) = free_slot(&self.bombs) else { return };
        let Some(jet) = self.aircraft.iter().flatten().find(|jet| self.may_release(jet)) else {
            return;
        };
        self.set_bomb(slot, Some(Bomb::from(jet)), observer);
        observer.event(Event::Bomb.into());
        self.count_bomb(observer);
    }

    /// An upper jet holds its bomb if it would fall on a lower one.
    fn may_release(&self, jet: &Aircraft) -> bool {
        let column = jet.column() + if jet.heading == Heading::Right { 3 } else { -1 };
        let is_in_the_way = |other: &Aircraft| {
            other.kind == Kind::Jet && other.lane > jet.lane && (column - 5..=column + 7).contains(&other.column())
        };
        jet.kind == Kind::Jet
            && release_zone(jet.heading).contains(&jet.x)
            && !self.aircraft.iter().flatten().any(is_in_the_way)
    }

    pub(super) fn move_bombs(&mut self, observer: &mut impl Observer) {
        for slot in 0..self.bombs.len() {
            let Some(old) = self.bombs[slot] else { continue };
            if old.has_arrived() {
                self.set_bomb(slot, None, observer);
                match self.invincible {
                    true => self.burst(Burst::BOMB, old.place, observer),
                    false => self.destroy_gun(self.fate.cause().unwrap_or(Cause::Bomb), observer),
                }
                continue;
            }
            let new = old.fallen();
            self.set_bomb(slot, Some(new), observer);
            if let Some(shell) = self.shell_met(old.place, new.place) {
                self.set_shell(shell, None, observer);
                observer.event(Event::Hit.into());
                self.shoot_bomb(slot, observer);
            }
        }
    }

    /// The slot of a shell that a bomb runs into as it moves.
    fn shell_met(&self, from: Point, to: Point) -> Option<usize> {
        let steps = (to.x - from.x).abs().max(to.y - from.y);
        let (slots, first_step) = match self.quirks.bomb_meets {
            ShellsTested::NoneAtAll => return None,
            ShellsTested::FirstSlot => (1, steps),
            ShellsTested::AllAlongThePath => (self.shells.len(), 1),
        };
        (first_step.max(1)..=steps).find_map(|step| {
            let bomb =
                sprite_at(Point::new(from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps));
            self.shells[..slots].iter().position(|shell| shell.is_some_and(|shell| bomb.covers(shell.place())))
        })
    }

    pub(super) fn shoot_bomb(&mut self, slot: usize, observer: &mut impl Observer) {
        let Some(bomb) = self.bombs[slot] else { return };
        self.set_bomb(slot, None, observer);
        self.voice.start(Effect::BombShot);
        self.add_score(Victim::Bomb, observer);
        self.burst(Burst::BOMB, Point { x: bomb.place.x - 2, ..bomb.place }, observer);
    }

    fn set_bomb(&mut self, slot: usize, new: Option<Bomb>, observer: &mut impl Observer) {
        let old = core::mem::replace(&mut self.bombs[slot], new);
        self.swap([old, new], Bomb::sprite, ["erase bomb", "draw bomb"], observer);
    }
}
