//! Marks and tables: the plain data in which X-ray and the maps describe a game, and which any host can draw.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use ackack_apple2::{Color, Point, Rect};

/// A thing, such as a slot, that has both marks and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// An aircraft's slot.
    Aircraft(usize),
    /// A paratrooper's slot.
    Trooper(usize),
    /// A shell's slot.
    Shell(usize),
    /// A bomb's slot.
    Bomb(usize),
    /// A slot for a piece of shrapnel.
    Shrapnel(usize),
    /// A special target on the map.
    Target(usize),
    /// A fighter's slot.
    Fighter(usize),
    /// A run of points, by its first.
    Points(usize),
    /// A run of writes to the page.
    Job(usize),
}

/// Something drawn over the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Its shape, in dots.
    pub figure: Figure,
    /// Its colour.
    pub tone: Tone,
    /// What it belongs to.
    pub subject: Option<Subject>,
}

/// A mark's shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A line around a box.
    Outline(Rect),
    /// A see-through wash over a box.
    Wash(Rect),
    /// A solid box in one of the machine's own colours, whatever the tone.
    Paint(Rect, Color),
    /// A straight line.
    Line(Point, Point),
    /// One dot.
    Dot(Point),
    /// Small text, by its top left corner.
    Label(Point, String),
    /// Text of twice that size: six dots by eight to a character.
    Text(Point, String),
}

/// What a mark's colour says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Grey: idle, harmless, or only a guide.
    Faint,
    /// Teal.
    Cool,
    /// Gold.
    Warm,
    /// Green: to the player's good.
    Good,
    /// Red: deadly.
    Danger,
}

/// A table of short texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Its heading.
    pub title: &'static str,
    /// The headings of its columns. A list of named facts has none, and two cells to a row.
    pub columns: &'static [&'static str],
    /// Its rows.
    pub rows: Vec<Row>,
}

/// One row of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What it describes.
    pub subject: Option<Subject>,
    /// Its cells.
    pub cells: Vec<String>,
}

/// A byte's seven dots as the screen shows them, such as `##..#..`.
pub fn dots_of(byte: u8) -> String {
    (0..7).map(|bit| if byte >> bit & 1 == 1 { '#' } else { '.' }).collect()
}

impl Row {
    /// A row of these cells.
    pub fn new(subject: Option<Subject>, cells: &[&dyn Display]) -> Self {
        Self { subject, cells: cells.iter().map(ToString::to_string).collect() }
    }
}

impl Table {
    /// A list of names and their values.
    pub fn facts(title: &'static str, facts: &[(&str, &dyn Display)]) -> Self {
        Self { title, columns: &[], rows: facts.iter().map(|(name, value)| Row::new(None, &[name, value])).collect() }
    }
}
