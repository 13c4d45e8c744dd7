//! Helicopters and jets: four slots, six lanes.

use ackack_apple2::{Point, Rect, Sprite};

use super::shrapnel::Burst;
use super::{Event, Sabotage, Victim, art, free_slot};
use crate::Observer;

/// How many can fly at once.
pub const SLOTS: usize = 4;
/// Dots that each flies in a frame.
pub const SPEED: i32 = 3;
const HELICOPTER_SIZE: Point = art::HELICOPTER_RIGHT.size();
const JET_SIZE: Point = art::JET_RIGHT.size();

/// The top line of a lane. Lane 0 is the highest.
pub const fn lane_y(lane: i32) -> i32 {
    4 + 14 * lane
}

/// What an aircraft is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It drops men.
    Helicopter,
    /// It drops bombs.
    Jet,
}

/// Which way something flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Toward smaller x.
    Left = -1,
    /// Toward greater x.
    Right = 1,
}

/// A helicopter or a jet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aircraft {
    /// Which of the two it is.
    pub kind: Kind,
    /// Which way it flies.
    pub heading: Heading,
    /// Its lane.
    pub lane: i32,
    /// The left edge of its picture, which may be off the screen.
    pub x: i32,
}

impl Aircraft {
    pub(super) const fn entering(kind: Kind, heading: Heading, lane: i32) -> Self {
        Self { kind, heading, lane, x: if matches!(heading, Heading::Right) { -14 } else { 266 } }
    }

    /// The column that its left edge is in.
    pub const fn column(&self) -> i32 {
        self.x.div_euclid(7)
    }

    /// Dots that it moves to the right in a frame.
    pub const fn velocity(&self) -> i32 {
        SPEED * self.heading as i32
    }

    /// Where it will be in `frames`.
    pub const fn after(self, frames: i32) -> Self {
        Self { x: self.x + frames * self.velocity(), ..self }
    }

    /// It keeps its slot for a while after it has left the screen.
    pub(super) const fn is_gone(&self) -> bool {
        let frames = if matches!(self.heading, Heading::Right) { 105 } else { 96 };
        (self.x - Self::entering(self.kind, self.heading, self.lane).x).abs() >= frames * SPEED
    }

    /// The box that its dots stay within.
    #[inline]
    pub const fn area(&self) -> Rect {
        match self.kind {
            Kind::Helicopter => Rect::new(self.x, lane_y(self.lane), HELICOPTER_SIZE.x, HELICOPTER_SIZE.y),
            Kind::Jet => Rect::new(self.x, lane_y(self.lane) + 1, JET_SIZE.x, JET_SIZE.y),
        }
    }

    /// Which of its seven shifted forms is showing.
    pub const fn form(&self) -> usize {
        art::HELICOPTER_LEFT.form(self.x)
    }

    /// Its picture. Each of the seven shifted forms has its own rotor or flame, so flying animates it.
    #[inline]
    pub fn sprite(&self) -> Sprite<'static> {
        let y = lane_y(self.lane);
        match (self.kind, self.heading) {
            (Kind::Helicopter, Heading::Right) => art::HELICOPTER_RIGHT.at(self.x, y),
            (Kind::Helicopter, Heading::Left) => art::HELICOPTER_LEFT.at(self.x, y),
            (Kind::Jet, Heading::Right) => art::JET_RIGHT.at(self.x, y + 1),
            (Kind::Jet, Heading::Left) => art::JET_LEFT.at(self.x, y + 1),
        }
    }
}

impl Sabotage {
    pub(super) fn move_aircraft(&mut self, observer: &mut impl Observer) {
        for slot in 0..self.aircraft.len() {
            let Some(old) = self.aircraft[slot] else { continue };
            self.aircraft[slot] = Some(old.after(1)).filter(|new| !new.is_gone());
            match self.aircraft[slot] {
                _ if !observer.wants_page() => {}
                Some(new) => self.canvas("move aircraft", observer).xor_both(old.sprite(), new.sprite()),
                None => self.xor(old.sprite(), "erase aircraft", observer),
            }
        }
    }

    pub(super) fn spawn_aircraft(&mut self, observer: &mut impl Observer) {
        if self.is_lull() || !self.random.chance(self.schedule.spawn_chance(), 100) {
            return;
        }
        let Some(slot) = free_slot(&self.aircraft) else { return };
        let heading = self.random.pick(&[Heading::Left, Heading::Right]);
        let lanes = self.schedule.open_lanes();
        let first = self.random.below(lanes);
        let is_clear = |&lane: &i32| self.aircraft.iter().flatten().all(|a| a.lane != lane || a.heading == heading);
        let Some(lane) = (0..(lanes - 1).max(1)).map(|tried| (first + tried) % lanes).find(is_clear) else {
            return;
        };

        let (kind, event) = match self.schedule.is_bombing() {
            true => (Kind::Jet, Event::Jet(lane)),
            false => (Kind::Helicopter, Event::Helicopter(lane)),
        };
        let aircraft = Aircraft::entering(kind, heading, lane);
        self.aircraft[slot] = Some(aircraft);
        self.xor(aircraft.sprite(), "draw aircraft", observer);
        observer.event(event.into());
    }

    pub(super) fn destroy_aircraft(&mut self, slot: usize, observer: &mut impl Observer) {
        let Some(aircraft) = self.aircraft[slot].take() else { return };
        self.xor(aircraft.sprite(), "erase aircraft", observer);
        self.add_score(Victim::Aircraft, observer);
        self.burst(Burst::aircraft(aircraft.velocity()), Point::new(aircraft.x, lane_y(aircraft.lane)), observer);
    }

    /// Nothing new comes during a pause, or while the men on the ground are ready to attack.
    pub(super) fn is_lull(&self) -> bool {
        self.schedule.pause > 0 || self.threat().is_some()
    }

    pub(super) fn any_flying(&self, kind: Kind) -> bool {
        self.aircraft.iter().flatten().any(|aircraft| aircraft.kind == kind)
    }
}
