//! The parts of a menu that are drawn, and not written.

use ackack_apple2::{Color, Page, Point, Rect, flat_color};
use ackack_games::Medal;

use super::BarMark;

/// One of a game's own shapes, with what it is and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    /// The shape.
    pub picture: Illustration,
    /// What it is.
    pub name: &'static str,
    /// What it scores, or does.
    pub meaning: &'static str,
}

/// A small picture in flat colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illustration {
    /// Its width and height, in dots.
    pub size: Point,
    /// All that is not black.
    pub runs: Vec<(Rect, Color)>,
}

impl Illustration {
    /// A part of a page. With a `pitch` of 2, every other line is read, and each is made twice as tall.
    pub(crate) fn of(page: &Page, area: Rect, pitch: i32) -> Self {
        let mut runs: Vec<(Rect, Color)> = Vec::new();
        for (y, x) in (0..area.height).step_by(pitch as usize).flat_map(|y| (0..area.width).map(move |x| (y, x))) {
            match (flat_color(page.line(area.y + y), area.x + x), runs.last_mut()) {
                (Color::Black, _) => {}
                (color, Some((run, last))) if (run.right(), run.y, *last) == (x, y, color) => run.width += 1,
                (color, _) => runs.push((Rect::new(x, y, 1, pitch), color)),
            }
        }
        let edge = |of: fn(Rect) -> i32| runs.iter().map(|&(run, _)| of(run)).max().unwrap_or(0);
        let (left, top) = (-edge(|run| -run.x), -edge(|run| -run.y));
        let size = Point::new(edge(Rect::right) - left, edge(Rect::bottom) - top);
        runs.iter_mut().for_each(|(run, _)| (run.x, run.y) = (run.x - left, run.y - top));
        Self { size, runs }
    }
}

/// A score over a game's time.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// The player's, at even steps from the start to the end, in per cent of the highest.
    pub heights: Vec<u8>,
    /// A rival's, at the same moments. It is empty if there is none.
    pub rival: Vec<u8>,
    /// The notable events.
    pub marks: Vec<BarMark>,
    /// What it shows, such as `Score, peak 580`.
    pub caption: String,
    /// Such as `1:02`.
    pub length: String,
}

/// One of a challenge's three medals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTarget {
    /// Which.
    pub medal: Medal,
    /// The count that wins it.
    pub count: u32,
    /// Whether it has been won.
    pub is_won: bool,
}

/// A square of a calendar whose weeks begin on Monday.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    /// Its day of the month, or for the first its month, such as `Jan`.
    pub label: String,
    /// Whether its daily game was played.
    pub is_played: bool,
    /// Whether it is the day that the page is about.
    pub is_shown: bool,
}

impl CalendarDay {
    /// The headings of a calendar's columns.
    pub const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
}
