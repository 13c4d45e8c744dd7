//! An enemy fighter: it grows through seven stages as it comes, and veers off through six more.

use core::ops::RangeInclusive;

use ackack_apple2::{Point, Rect, Shape, Sprite};

use super::art;
use super::starts::{Exit, Start};

/// The stages in which the primary fires.
const FIRING_STAGES: RangeInclusive<i32> = 4..=LAST_APPROACH;
const LAST_APPROACH: i32 = 7;
const LAST_STAGE: i32 = 13;
const CLIMB: i32 = 6;
/// The height of the box in which one can be hit.
pub const BOX_HEIGHT: i32 = 23;
/// The corner of a primary's box must be in here for its fire to be lethal.
pub const STRIKE_ZONE: Rect = Rect::new(8 * 7, 16, 24 * 7, 112);

/// Which of the two fighters one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Fires, and counts when shot down.
    Primary,
    /// Does neither.
    Secondary,
}

impl Slot {
    /// The two, in the order of their slots.
    pub const BOTH: [Self; 2] = [Self::Primary, Self::Secondary];
}

/// An enemy fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    start: Start,
    /// The first column of its box.
    pub column: i32,
    /// The top of its box.
    pub y: i32,
    /// Moves that it has made.
    pub moves: i32,
    /// How near it is, from 1. Beyond 7 it is leaving.
    pub stage: i32,
    /// The move on which its next stage begins.
    grows_at: i32,
}

impl Fighter {
    pub(super) fn new(start: Start, slot: Slot) -> Self {
        let grows_at = if slot == Slot::Primary { 3 } else { 4 };
        Self { start, column: start.column.into(), y: start.y.into(), moves: 0, stage: 1, grows_at }
    }

    pub(super) fn advance(&mut self, moves_per_stage: i32) {
        self.moves += 1;
        if self.moves == self.grows_at {
            self.stage = (self.stage + 1).min(LAST_STAGE);
            self.grows_at += moves_per_stage;
        }
        if self.is_leaving() {
            self.y -= CLIMB;
            self.column += self.start.exit as i32;
        } else {
            let is_reversed = (self.moves - 1) / i32::from(self.start.reversal) % 2 == 1;
            self.y += self.stage / 2 * self.start.drift as i32 * if is_reversed { -1 } else { 1 };
        }
    }

    /// Whether it has passed, and is veering off.
    pub fn is_leaving(&self) -> bool {
        self.stage > LAST_APPROACH
    }

    pub(super) fn is_gone(&self) -> bool {
        self.y < -32 || !(-32..40).contains(&self.column)
    }

    /// Whether it is near enough to fire, if it is the primary.
    pub fn is_in_range(&self) -> bool {
        FIRING_STAGES.contains(&self.stage)
    }

    /// Whether it is where its fire can kill.
    pub fn is_in_strike_zone(&self) -> bool {
        STRIKE_ZONE.contains(Point::new(self.hit_box().x, self.y))
    }

    pub(super) fn is_lethal(&self, lethal_stage: i32) -> bool {
        self.stage == lethal_stage && self.is_in_strike_zone()
    }

    /// Where a bullet must be to hit it: the same box, however small it looks.
    pub fn hit_box(&self) -> Rect {
        Rect::new(self.column * 7, self.y, 6 * 7, BOX_HEIGHT)
    }

    /// It shows from its first move.
    pub(super) fn sprite(&self) -> Option<Sprite<'static>> {
        let leaving = match self.start.exit {
            Exit::Left => &art::BANK_LEFT,
            Exit::Straight => &art::CLIMB,
            Exit::Right => &art::BANK_RIGHT,
        };
        let picture = art::APPROACH.iter().chain(leaving).nth(self.stage as usize - 1)?;
        (self.moves > 0).then(|| self.centred(*picture))
    }

    pub(super) fn centred(&self, picture: Shape<'static>) -> Sprite<'static> {
        picture.at(self.column, self.hit_box().center().y - picture.rows / 2)
    }
}
