//! The map, and what each of its cells is worth. There is no table of targets: the picture is the
//! table.

use core::ops::RangeInclusive;

use ackack_apple2::{Canvas, DOTS, HEIGHT, Line, PALETTE_BIT, Shape};

use super::{FIELD_TOP, Quirks, art};
use crate::Rules;

/// Lines in the map, which loops.
pub const LINES: i32 = 345;
/// Lines of it on the screen at once.
pub(super) const VISIBLE: i32 = 92;
/// The screen line that shows the newest of them.
pub(super) const TOP: i32 = FIELD_TOP + 1;
/// A black byte with the palette bit set, found only on the roofs of buildings.
const ROOF: u8 = PALETTE_BIT;

/// A line of the map. The plane meets them in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapLine(i32);

impl MapLine {
    /// Line `number`, looped.
    pub const fn new(number: i32) -> Self {
        Self(number.rem_euclid(LINES))
    }

    /// Its number, below [`LINES`].
    pub const fn number(self) -> i32 {
        self.0
    }

    /// Its bytes.
    pub fn cells(self) -> &'static Line {
        line_of(&art::MAP, self.0)
    }

    /// The cell in `column`.
    pub const fn cell(self, column: i32) -> Cell {
        Cell { line: self, column }
    }

    pub(super) const fn ahead(self, lines: i32) -> Self {
        Self::new(self.0 + lines)
    }

    /// The line shown at screen line `y` while this one is the newest.
    pub(super) const fn shown_at(self, y: i32) -> Self {
        self.ahead(-(y - TOP) / 2)
    }

    /// The special target that a dot at the map's edge marks this line as crossing.
    pub fn stripe(self) -> Option<Target> {
        match self.cells() {
            [0x82, ..] => Some(Target::Hq),
            [0x81, ..] => Some(Target::Hospital),
            [0x01, ..] => Some(Target::Fuel),
            [.., 0x40] => Some(Target::Pow),
            _ => None,
        }
    }
}

/// One byte of the map: what a bomb hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Its line.
    pub line: MapLine,
    /// Its column, below 40.
    pub column: i32,
}

/// What a hit on a cell means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The cell's own worth.
    pub worth: Worth,
    /// The special target that it belongs to.
    pub target: Option<Target>,
}

impl Cell {
    /// The byte itself.
    pub fn byte(self) -> u8 {
        self.line.cells()[self.column as usize]
    }

    /// What a hit on it means under `rules`.
    pub fn verdict(self, rules: Rules) -> Verdict {
        self.judged(&Quirks::of(rules))
    }

    pub(super) fn judged(self, quirks: &Quirks) -> Verdict {
        let worth = match self.byte() {
            DOTS.. => Worth::High,
            _ if !quirks.cheap_letters && self.is_letter() => Worth::High,
            0 => Worth::Low,
            _ => Worth::Medium,
        };
        Verdict { worth, target: self.line.stripe().filter(|target| target.columns(quirks).contains(&self.column)) }
    }

    /// Whether it is one of the bytes, two at most, that a letter takes out of a roof.
    fn is_letter(self) -> bool {
        let (left, right) = self.line.cells().split_at(self.column as usize);
        let is_flagged = |byte: &&u8| **byte & PALETTE_BIT != 0;
        left.iter().rev().take(2).find(is_flagged) == Some(&ROOF)
            && right.iter().take(3).find(is_flagged) == Some(&ROOF)
    }
}

/// A cell's class, which its colour decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// All black.
    Low,
    /// Green, violet or partly white.
    Medium,
    /// All white, or with the palette bit: blue or orange.
    High,
}

impl Worth {
    /// What a hit scores.
    pub const fn points(self) -> u32 {
        10 * (self as u32 + 1)
    }
}

/// A place whose bombing does more than score its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Headquarters: a bonus.
    Hq,
    /// The fuel dump: a bonus.
    Fuel,
    /// The prisoner-of-war camp: half the score is lost.
    Pow,
    /// The hospital: all of it is.
    Hospital,
}

impl Target {
    /// Its name in events.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hq => "hq",
            Self::Fuel => "fuel",
            Self::Pow => "pow",
            Self::Hospital => "hospital",
        }
    }

    /// Whether hitting it earns a bonus, and not a penalty.
    pub const fn is_fair_game(self) -> bool {
        matches!(self, Self::Hq | Self::Fuel)
    }

    pub(super) const fn columns(self, quirks: &Quirks) -> RangeInclusive<i32> {
        match self {
            Self::Hq | Self::Hospital => 14..=19,
            Self::Fuel if quirks.fuel_zone_offset => 12..=13,
            Self::Fuel => 11..=12,
            Self::Pow => 10..=21,
        }
    }
}

/// Line `number` of a picture that is flown over from its bottom row up, looped.
pub(super) fn line_of(picture: &Shape<'static>, number: i32) -> &'static Line {
    picture.row(picture.rows - 1 - number % picture.rows).try_into().expect("the ground is as wide as the screen")
}

/// Fills the odd lines from the map.
pub(super) fn draw(canvas: &mut Canvas<impl FnMut(usize, u8)>, newest: MapLine) {
    (TOP..HEIGHT).step_by(2).for_each(|y| canvas.set_line(y, newest.shown_at(y).cells()));
}

/// Moves every odd line down to the next, bottom first, and adds `newest` at the top. Whatever was
/// drawn on the ground goes with it.
#[inline]
pub(super) fn scroll(canvas: &mut Canvas<impl FnMut(usize, u8)>, newest: &Line) {
    (0..VISIBLE - 1).rev().for_each(|line| canvas.copy_line(TOP + 2 * line, TOP + 2 * line + 2));
    canvas.set_line(TOP, newest);
}
