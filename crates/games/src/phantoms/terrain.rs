//! The map, and what each of its cells is worth. There is no table of targets: the picture is the
//! table.

use core::ops::RangeInclusive;

use ackack_apple2::{Canvas, DOTS, HEIGHT, Line, PALETTE_BIT};

use super::{FIELD_TOP, Quirks};
use crate::Rules;

/// Lines of a map on the screen at once.
pub const VISIBLE: i32 = 92;
/// The screen line that shows the newest of them.
pub const TOP: i32 = FIELD_TOP + 1;
/// A black byte with the palette bit set, found only on the roofs of buildings.
const ROOF: u8 = PALETTE_BIT;

/// A line of a map. The plane meets them in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapLine<'m> {
    lines: &'m [Line],
    number: i32,
}

impl<'m> MapLine<'m> {
    /// The column whose byte helps to aim the flak.
    pub const FLAK_COLUMN: i32 = 4;
    /// The bits of a byte that are taken as a column, for flak and for decoys.
    pub const FLAK_BITS: u8 = 30;

    /// Line `number` of `lines`, looped.
    #[inline]
    pub(super) fn new(lines: &'m [Line], number: i32) -> Self {
        let length = lines.len() as i32;
        // Most are in range already, and dividing is slow.
        Self { lines, number: if (0..length).contains(&number) { number } else { number.rem_euclid(length) } }
    }

    /// Its number, below the map's length.
    pub const fn number(self) -> i32 {
        self.number
    }

    /// Its bytes.
    #[inline]
    pub fn cells(self) -> &'m Line {
        &self.lines[self.number as usize]
    }

    /// The cell in `column`.
    pub const fn cell(self, column: i32) -> Cell<'m> {
        Cell { line: self, column }
    }

    /// The line that the plane meets `lines` later. The ground moves a line in each frame.
    #[inline]
    pub fn ahead(self, lines: i32) -> Self {
        Self::new(self.lines, self.number + lines)
    }

    /// The line shown at screen line `y` while this one is the newest.
    #[inline]
    pub fn shown_at(self, y: i32) -> Self {
        self.ahead(-(y - TOP) / 2)
    }

    /// The column that flak is aimed at while line `number` is the newest, if `byte` is in its
    /// [`Self::FLAK_COLUMN`]. The map stands in for dice: its line number, and four of its dots.
    pub const fn flak_aim(number: i32, byte: u8) -> i32 {
        [0, 24, 16, 8][number as usize % 4] | (byte & Self::FLAK_BITS) as i32
    }

    /// The special target that a dot at the map's edge marks this line as crossing.
    #[inline]
    pub fn stripe(self) -> Option<Target> {
        Target::striped_on(self.cells())
    }
}

/// One byte of the map: what a bomb hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<'m> {
    /// Its line.
    pub line: MapLine<'m>,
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

impl Cell<'_> {
    /// The byte itself.
    pub fn byte(self) -> u8 {
        self.line.cells()[self.column as usize]
    }

    /// What a hit on it means under `rules`.
    pub fn verdict(self, rules: Rules) -> Verdict {
        self.judged(&Quirks::under(rules))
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
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Hq, Self::Fuel, Self::Pow, Self::Hospital];

    /// The one whose stripe is at an end of `line`.
    #[inline]
    pub const fn striped_on(line: &Line) -> Option<Self> {
        match line {
            [0x82, ..] => Some(Self::Hq),
            [0x81, ..] => Some(Self::Hospital),
            [0x01, ..] => Some(Self::Fuel),
            // The original's green dot is the first of the byte, and the airfield's is the last.
            [.., 0x01 | 0x40] => Some(Self::Pow),
            _ => None,
        }
    }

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

/// Fills the odd lines from the map, with `newest` at the top.
pub fn draw(canvas: &mut Canvas<impl FnMut(usize, u8)>, newest: MapLine<'_>) {
    (TOP..HEIGHT).step_by(2).for_each(|y| canvas.set_line(y, newest.shown_at(y).cells()));
}

/// Moves every odd line down to the next, bottom first, and adds `newest` at the top. Whatever was
/// drawn on the ground goes with it.
#[inline]
pub(super) fn scroll(canvas: &mut Canvas<impl FnMut(usize, u8)>, newest: &Line) {
    canvas.copy_lines((0..VISIBLE - 1).rev().map(|line| TOP + 2 * line), 2);
    canvas.set_line(TOP, newest);
}
