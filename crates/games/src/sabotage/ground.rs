//! The landed men, kept as nothing but a height for each column. The gun is simply high ground.

use core::ops::RangeInclusive;

use ackack_apple2::{COLUMNS, Sprite};

use super::{Cause, art};

/// No column is piled higher than this.
pub const FULL_HEIGHT: i32 = 4;
/// What each man adds to a pile, in lines.
pub const STOREY: i32 = 5;
/// Men on one side that are enough for an attack.
pub const ENOUGH_MEN: i32 = 4;
/// Men in a pile beside the foundation that are enough.
pub const ENOUGH_STACKED: i32 = 3;

/// A side of the gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Columns 0 to 15.
    Left = -1,
    /// Columns 22 to 39.
    Right = 1,
}

impl Side {
    /// The column at this end of the foundation.
    pub const fn edge(self) -> i32 {
        if matches!(self, Self::Left) { 16 } else { 21 }
    }

    /// The step that leads away from the gun.
    pub const fn outward(self) -> i32 {
        self as i32
    }

    /// The columns of open ground on this side.
    pub const fn columns(self) -> RangeInclusive<i32> {
        if matches!(self, Self::Left) { 0..=15 } else { 22..=COLUMNS - 1 }
    }
}

/// The top of the box of a man who stands on a column `height` high.
pub const fn standing_y(height: i32) -> i32 {
    180 - STOREY * height
}

/// A man without a canopy, by the top of his box.
pub(super) fn man(column: i32, y: i32) -> Sprite<'static> {
    art::MAN.at(column, y + art::CANOPY.rows)
}

/// A column's height with nobody on it.
pub const fn bare_height(column: i32) -> i32 {
    match column {
        16 | 21 => 3,
        17..=20 => FULL_HEIGHT,
        _ => 0,
    }
}

/// The height of each of the 40 columns. A method that takes a column panics if it is off the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    heights: [u8; COLUMNS as usize],
    /// A bit for each column that has men. Most have none, and need not be looked at.
    manned: u64,
}

impl Ground {
    pub(super) fn new() -> Self {
        Self { heights: core::array::from_fn(|column| bare_height(column as i32) as u8), manned: 0 }
    }

    /// How high `column` stands, in men. The foundation counts as three, and the gun as four.
    pub fn height(&self, column: i32) -> i32 {
        self.heights[column as usize].into()
    }

    /// The men who stand in `column`.
    pub fn men(&self, column: i32) -> i32 {
        self.height(column) - bare_height(column)
    }

    /// The men on the open ground of one side.
    pub fn men_on(&self, side: Side) -> i32 {
        let (first, last) = side.columns().into_inner();
        self.heights[first as usize..=last as usize].iter().sum::<u8>().into()
    }

    /// The columns in which men stand, from the left.
    pub fn manned_columns(&self) -> impl Iterator<Item = i32> + use<> {
        let mut left = self.manned;
        core::iter::from_fn(move || {
            let column = (left != 0).then(|| left.trailing_zeros())?;
            left &= left - 1;
            Some(column as i32)
        })
    }

    /// Stands a man on `column`, and gives his picture.
    pub(super) fn push(&mut self, column: i32) -> Sprite<'static> {
        self.heights[column as usize] += 1;
        self.manned |= 1 << column;
        man(column, standing_y(self.height(column) - 1))
    }

    /// Takes the top man from `column`, and gives his picture.
    pub(super) fn pop(&mut self, column: i32) -> Option<Sprite<'static>> {
        (self.men(column) > 0).then(|| {
            self.heights[column as usize] -= 1;
            self.manned ^= u64::from(self.men(column) == 0) << column;
            man(column, standing_y(self.height(column)))
        })
    }

    pub(super) fn sprites(&self) -> impl Iterator<Item = Sprite<'static>> {
        (0..COLUMNS).flat_map(|column| {
            (bare_height(column)..self.height(column)).map(move |under| man(column, standing_y(under)))
        })
    }

    /// The first way in which the men could sabotage the gun, in the order that the original tests.
    pub fn threat(&self) -> Option<(Cause, Side)> {
        use Side::{Left, Right};
        if self.manned == 0 {
            return None;
        }
        let first = |cause, sides: [Side; 2], holds: &dyn Fn(Side) -> bool| {
            sides.into_iter().find(|&side| holds(side)).map(|side| (cause, side))
        };
        first(Cause::Foundation, [Left, Right], &|side| self.men(side.edge()) > 0)
            .or_else(|| {
                first(Cause::Stack, [Left, Right], &|side| self.men(side.edge() + side.outward()) >= ENOUGH_STACKED)
            })
            .or_else(|| first(Cause::Four, [Right, Left], &|side| self.men_on(side) >= ENOUGH_MEN))
    }

    /// The nearest column to the gun whose top man can step inward. That one rule makes four
    /// scattered men build a staircase.
    pub(super) fn next_to_move(&self, side: Side) -> Option<i32> {
        (0..)
            .map(|distance| side.edge() + distance * side.outward())
            .take_while(|column| (0..COLUMNS).contains(column))
            .find(|&column| self.men(column) > 0 && self.height(column) >= self.height(column - side.outward()))
    }
}
