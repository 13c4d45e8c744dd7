//! Shells: single dots, moved and tested one step at a time so that none jumps over its target.

use ackack_apple2::{Point, Rect, Sprite};

use super::gun::{self, UNIT};
use super::sound::Effect;
use super::troopers::Part;
use super::{Event, Sabotage, art, free_slot};
use crate::{Observer, TraceKind};

/// How many can fly at once.
pub const SLOTS: usize = 8;
/// Moves in a frame.
pub const SPEED: i32 = 12;
/// Moves in a frame, if shells are steerable.
pub const STEERED_SPEED: i32 = 8;
/// The downward speed that a shell gives to a trooper's debris.
const PUSH: i32 = 2;

/// A shell in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shell {
    /// In 256ths of a dot.
    fine: Point,
    /// The position of the gun whose direction it follows.
    pub course: i32,
}

impl Shell {
    pub(super) const fn at(place: Point, course: i32) -> Self {
        Self { fine: Point::new(place.x * UNIT + UNIT / 2, place.y * UNIT + UNIT / 2), course }
    }

    /// A shell as it leaves the gun at `position`.
    pub const fn fired(position: i32) -> Self {
        Self::at(gun::muzzle(position), position)
    }

    /// The dot that it is on.
    #[inline]
    pub const fn place(&self) -> Point {
        Point::new(self.fine.x.div_euclid(UNIT), self.fine.y.div_euclid(UNIT))
    }

    /// Where it will be after `steps` moves of one dot.
    #[inline]
    pub const fn after(self, steps: i32) -> Self {
        let along = gun::direction(self.course);
        Self { fine: Point::new(self.fine.x + along.x * steps, self.fine.y + along.y * steps), ..self }
    }

    pub(super) fn sprite(&self) -> Sprite<'static> {
        art::SHELL.at(self.place().x, self.place().y)
    }

    #[inline]
    const fn is_spent(&self) -> bool {
        let Point { x, y } = self.place();
        x <= 7 || x >= 263 || y < 0
    }

    /// The box that its next `steps` stay within.
    fn reach(&self, steps: i32) -> Rect {
        let (from, to) = (self.place(), self.after(steps).place());
        Rect::new(from.x.min(to.x), to.y, (to.x - from.x).abs() + 1, from.y - to.y + 1)
    }
}

/// What a shell can hit, by slot. Shrapnel and men on the ground are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Trooper(usize, Part),
    Bomb(usize),
    Aircraft(usize),
}

impl Sabotage {
    /// The moves that a shell makes in a frame.
    pub fn shell_speed(&self) -> i32 {
        if self.steerable { STEERED_SPEED } else { SPEED }
    }

    /// A shot that finds no free slot costs nothing.
    pub(super) fn fire_shell(&mut self, observer: &mut impl Observer) {
        let Some(slot) = free_slot(&self.shells) else { return };
        self.set_shell(slot, Some(Shell::fired(self.gun.position)), observer);
        self.score = self.score.saturating_sub(1);
        self.voice.start(Effect::Fire);
        observer.event(Event::Shot(self.gun.position).into());
    }

    pub(super) fn move_shells(&mut self, observer: &mut impl Observer) {
        for slot in 0..self.shells.len() {
            let Some(mut shell) = self.shells[slot] else { continue };
            if self.steerable {
                shell.course = self.gun.position;
            }
            let moved = self.fly(shell, observer);
            self.set_shell(slot, moved, observer);
        }
    }

    /// One frame's flight. Gives the shell back unless it is spent.
    fn fly(&mut self, mut shell: Shell, observer: &mut impl Observer) -> Option<Shell> {
        let steps = self.shell_speed();
        // Most flights cross empty sky, and one look at the whole path spares a dozen.
        let is_near_something = self.is_target_within(shell.reach(steps));
        if !is_near_something && !shell.after(steps).is_spent() {
            (1..steps + 1).for_each(|step| observer.trace(TraceKind::Shell, shell.after(step).place()));
            return Some(shell.after(steps));
        }
        for _ in 0..steps {
            shell = shell.after(1);
            if shell.is_spent() {
                observer.event(Event::Miss.into());
                return None;
            }
            let place = shell.place();
            observer.trace(TraceKind::Shell, place);
            if is_near_something && let Some(target) = self.target_at(place) {
                observer.trace(TraceKind::Hit, place);
                self.strike(target, observer);
                return None;
            }
        }
        Some(shell)
    }

    /// Whether the box of anything that can be shot meets `area`. It is far cheaper than comparing dots.
    #[inline]
    pub(super) fn is_target_within(&self, area: Rect) -> bool {
        self.troopers.iter().flatten().any(|trooper| trooper.area().meets(area))
            || self.aircraft.iter().flatten().any(|aircraft| aircraft.area().meets(area))
            || self.bombs.iter().flatten().any(|bomb| bomb.area().meets(area))
    }

    /// The first thing that lights the dot at `place`.
    #[inline]
    fn target_at(&self, place: Point) -> Option<Target> {
        if !self.is_target_within(Rect::dot(place)) {
            return None;
        }
        let touches = |sprite: &Sprite<'static>| sprite.covers(place);
        let trooper = |slot: usize| Some(Target::Trooper(slot, self.troopers[slot]?.part(touches)?));
        (0..self.troopers.len())
            .find_map(trooper)
            .or_else(|| self.bombs.iter().position(|b| b.is_some_and(|b| touches(&b.sprite()))).map(Target::Bomb))
            .or_else(|| {
                self.aircraft.iter().position(|a| a.is_some_and(|a| touches(&a.sprite()))).map(Target::Aircraft)
            })
    }

    fn strike(&mut self, target: Target, observer: &mut impl Observer) {
        observer.event(Event::Hit.into());
        match target {
            Target::Trooper(slot, part) => {
                self.voice.start(if part == Part::Body { Effect::TrooperShot } else { Effect::CanopyShot });
                self.hit_trooper(slot, part, PUSH, observer);
            }
            Target::Bomb(slot) => self.shoot_bomb(slot, observer),
            Target::Aircraft(slot) => {
                self.voice.start(Effect::AircraftShot);
                self.destroy_aircraft(slot, observer);
            }
        }
    }

    #[inline]
    pub(super) fn set_shell(&mut self, slot: usize, new: Option<Shell>, observer: &mut impl Observer) {
        let old = core::mem::replace(&mut self.shells[slot], new);
        self.swap([old, new], Shell::sprite, ["erase shell", "draw shell"], observer);
    }
}
