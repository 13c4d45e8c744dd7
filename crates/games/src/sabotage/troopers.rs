//! Men in the air: the jump, the canopy, the landing and the fall.

use core::ops::RangeInclusive;

use ackack_apple2::{Point, Rect, Sprite};

use super::aircraft::{Aircraft, Heading, Kind, lane_y};
use super::ground::{self, FULL_HEIGHT, standing_y};
use super::shrapnel::Burst;
use super::sound::Effect;
use super::{Event, Sabotage, Victim, art, free_slot};
use crate::Observer;

/// How many can be in the air at once.
pub const SLOTS: usize = 8;
const FREE_FALL: i32 = 3;
const DRIFT: i32 = 1;
/// Canopies open this far under the lowest open lane, clear of all traffic.
const OPENING_DEPTH: i32 = 26;
/// How far below a man another can be and still be fouled by him.
const FOULING_RANGE: RangeInclusive<i32> = -4..=7;

/// How a man is coming down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Descent {
    /// His canopy has not opened yet.
    Jumping {
        /// The line at which it will.
        opens_at: i32,
    },
    /// He hangs under his canopy.
    Floating,
    /// He has lost it. He will die, and so will a man whom he lands on.
    Plummeting,
}

/// A man in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trooper {
    /// The column that he falls in.
    pub column: i32,
    /// The top of his box, which has room for a canopy.
    pub y: i32,
    /// How he is coming down.
    pub descent: Descent,
}

/// What of a trooper was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Body,
    Canopy,
}

impl Trooper {
    /// Where he will be next frame, if he meets nothing.
    #[inline]
    pub fn fallen(self) -> Self {
        let y = self.y + if self.descent == Descent::Floating { DRIFT } else { FREE_FALL };
        match self.descent {
            Descent::Jumping { opens_at } if y >= opens_at => Self { y, descent: Descent::Floating, ..self },
            _ => Self { y, ..self },
        }
    }

    /// His box: one column, and the height of a man with his canopy.
    #[inline]
    pub const fn area(&self) -> Rect {
        Rect::new(self.column * 7, self.y, 7, art::CANOPY.rows + art::MAN.rows)
    }

    /// The picture of the man himself.
    pub fn body(&self) -> Sprite<'static> {
        ground::man(self.column, self.y)
    }

    /// The picture of his canopy, while it is open.
    pub fn canopy(&self) -> Option<Sprite<'static>> {
        (self.descent == Descent::Floating).then(|| art::CANOPY.at(self.column, self.y))
    }

    /// Both pictures.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<'static>> + use<> {
        self.canopy().into_iter().chain([self.body()])
    }

    /// The part of him that `touches`, the body first.
    #[inline]
    pub(super) fn part(&self, touches: impl Fn(&Sprite<'static>) -> bool) -> Option<Part> {
        if touches(&self.body()) { Some(Part::Body) } else { self.canopy().filter(touches).map(|_| Part::Canopy) }
    }

    fn fouls(&self, other: &Self) -> bool {
        other.column == self.column
            && FOULING_RANGE.contains(&(other.y - self.y))
            && other.part(|part| part.overlaps(&self.body())).is_some()
    }

    fn corner(&self) -> Point {
        Point::new(self.column * 7, self.y)
    }
}

/// The column that a man leaving `helicopter` would fall in.
pub fn drop_column(helicopter: &Aircraft) -> i32 {
    helicopter.column() + if helicopter.heading == Heading::Right { 1 } else { 2 }
}

/// Whether `other` would pass under a man who jumped now from `lane` into `column`.
fn is_due_beneath(other: &Aircraft, lane: i32, column: i32) -> bool {
    let (depth, at) = (other.lane - lane, other.column());
    let danger = match other.heading {
        Heading::Right => at + 2 * depth - 2..=at + 2 * depth + 3,
        Heading::Left => at - 2 * depth..=at - 2 * depth + 5,
    };
    depth > 0 && danger.contains(&column)
}

impl Sabotage {
    /// Where men may jump from `lane`. The more lanes they must cross, the further from the edges,
    /// where a helicopter not yet on the screen could arrive under them.
    pub fn drop_zone(&self, lane: i32) -> RangeInclusive<i32> {
        let lanes_below = self.schedule.open_lanes() - 1 - lane;
        let margin = 5 + 2 * (lanes_below - 1).max(0);
        margin..=39 - margin
    }

    /// Whether the column can take another man, counting those still falling into it.
    pub fn has_room(&self, column: i32) -> bool {
        let falling = self.troopers.iter().flatten().filter(|trooper| trooper.column == column).count();
        self.ground.height(column) + (falling as i32) < FULL_HEIGHT
    }

    pub(super) fn drop_troopers(&mut self, observer: &mut impl Observer) {
        if self.is_lull() || self.schedule.is_bombing() {
            return;
        }
        let slots = self.aircraft.len();
        let first = self.random.below(slots as i32) as usize;
        for turn in first..first + slots {
            if let Some(helicopter @ Aircraft { kind: Kind::Helicopter, .. }) = self.aircraft[turn % slots] {
                self.drop_from(&helicopter, observer);
            }
        }
    }

    fn drop_from(&mut self, helicopter: &Aircraft, observer: &mut impl Observer) {
        let column = drop_column(helicopter);
        if !self.drop_zone(helicopter.lane).contains(&column)
            || self.aircraft.iter().flatten().any(|other| is_due_beneath(other, helicopter.lane, column))
            || !self.random.chance(self.schedule.drop_chance(), 100)
        {
            return;
        }
        let Some(slot) = free_slot(&self.troopers).filter(|_| self.has_room(column)) else {
            return;
        };
        let opens_at = lane_y(self.schedule.open_lanes() - 1) + OPENING_DEPTH;
        let y = lane_y(helicopter.lane) + 10;
        self.set_trooper(slot, Some(Trooper { column, y, descent: Descent::Jumping { opens_at } }), observer);
        observer.event(Event::Trooper(column).into());
    }

    pub(super) fn move_troopers(&mut self, observer: &mut impl Observer) {
        let mut columns_in_use = 0_u64;
        let mut crowded = false;
        for slot in 0..self.troopers.len() {
            let Some(trooper) = self.troopers[slot].map(Trooper::fallen) else { continue };
            if trooper.y > standing_y(self.ground.height(trooper.column)) {
                self.set_trooper(slot, None, observer);
                self.reach_ground(trooper, observer);
            } else {
                self.set_trooper(slot, Some(trooper), observer);
                crowded |= columns_in_use >> trooper.column & 1 == 1;
                columns_in_use |= 1 << trooper.column;
            }
        }
        if crowded {
            self.foul_canopies(observer);
        }
    }

    /// Judged on where everyone was before any canopy failed, so that slot order plays no part.
    fn foul_canopies(&mut self, observer: &mut impl Observer) {
        let troopers = self.troopers;
        for (slot, victim) in troopers.iter().enumerate() {
            let Some(victim @ Trooper { descent: Descent::Floating, .. }) = victim else {
                continue;
            };
            if troopers.iter().enumerate().any(|(other, man)| other != slot && man.is_some_and(|man| man.fouls(victim)))
            {
                self.hit_trooper(slot, Part::Canopy, 0, observer);
            }
        }
    }

    fn reach_ground(&mut self, trooper: Trooper, observer: &mut impl Observer) {
        let column = trooper.column;
        if trooper.descent != Descent::Plummeting {
            let man = self.ground.push(column);
            self.xor(man, "draw landed man", observer);
            self.voice.start(Effect::Landing);
            observer.event(Event::Landing(column).into());
            return;
        }
        let corner = Trooper { y: standing_y(self.ground.height(column)), ..trooper }.corner();
        self.voice.start(Effect::Impact);
        self.kill_man(corner, 0, observer);
        if let Some(crushed) = self.ground.pop(column) {
            self.xor(crushed, "erase landed man", observer);
            observer.event(Event::Crush.into());
            self.kill_man(Point { y: corner.y + ground::STOREY, ..corner }, 0, observer);
        }
    }

    /// `push` is the downward speed that the blow gives to the debris.
    pub(super) fn hit_trooper(&mut self, slot: usize, part: Part, push: i32, observer: &mut impl Observer) {
        let Some(trooper) = self.troopers[slot] else { return };
        match part {
            Part::Body => {
                self.set_trooper(slot, None, observer);
                self.kill_man(trooper.corner(), push, observer);
            }
            Part::Canopy => {
                self.set_trooper(slot, Some(Trooper { descent: Descent::Plummeting, ..trooper }), observer);
                self.burst(Burst::canopy(push), trooper.corner(), observer);
                observer.event(Event::Canopy.into());
            }
        }
    }

    fn kill_man(&mut self, corner: Point, push: i32, observer: &mut impl Observer) {
        self.add_score(Victim::Trooper, observer);
        self.burst(Burst::trooper(push), corner, observer);
    }

    #[inline]
    fn set_trooper(&mut self, slot: usize, new: Option<Trooper>, observer: &mut impl Observer) {
        let old = core::mem::replace(&mut self.troopers[slot], new);
        for (trooper, label) in [(old, "erase trooper"), (new, "draw trooper")] {
            let Some(trooper) = trooper.filter(|_| observer.wants_page()) else { continue };
            if let Some(canopy) = trooper.canopy() {
                self.xor(canopy, label, observer);
            }
            self.xor(trooper.body(), label, observer);
        }
    }
}
