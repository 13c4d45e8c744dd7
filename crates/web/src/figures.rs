//! The drawn parts of a menu, as the page takes them.

use std::fmt::Write;

use ackack_apple2::{Color, Rect};
use ackack_cabinet::{BarMark, CalendarDay, LegendEntry, MedalTarget};
use serde::Serialize;

const COLORS: [Color; 5] = [Color::Green, Color::Violet, Color::Orange, Color::Blue, Color::White];

/// An event's place, its words, and whether it is a setback.
pub type Mark<'a> = (f32, &'a str, bool);

pub fn marks(marks: &[BarMark]) -> Vec<Mark<'_>> {
    marks.iter().map(|mark| (mark.position, mark.text, mark.is_setback)).collect()
}

#[derive(Serialize)]
pub struct Entry {
    name: &'static str,
    meaning: &'static str,
    size: [i32; 2],
    /// Each colour's name, and its dots as an SVG path.
    paths: Vec<(&'static str, String)>,
}

impl Entry {
    pub fn new(LegendEntry { picture, name, meaning }: &LegendEntry) -> Self {
        let path = |color: Color| {
            let mut path = String::new();
            for (Rect { x, y, width, height }, _) in picture.runs.iter().filter(|run| run.1 == color) {
                _ = write!(path, "M{x} {y}h{width}v{height}H{x}z");
            }
            (color.name(), path)
        };
        Self { name, meaning, size: [picture.size.x, picture.size.y], paths: COLORS.map(path).into() }
    }
}

#[derive(Serialize)]
pub struct Graph<'a> {
    heights: &'a [u8],
    rival: &'a [u8],
    marks: Vec<Mark<'a>>,
    caption: &'a str,
    length: &'a str,
}

impl<'a> Graph<'a> {
    pub fn new(graph: &'a ackack_cabinet::Graph) -> Self {
        let ackack_cabinet::Graph { heights, rival, caption, length, .. } = graph;
        Self { heights, rival, marks: marks(&graph.marks), caption, length }
    }
}

/// A medal's name, its count, and whether it is won.
pub fn medal(target: MedalTarget) -> (&'static str, u32, bool) {
    (target.medal.name(), target.count, target.is_won)
}

/// A day's label, whether it was played, and whether it is the one shown.
pub fn day(day: &CalendarDay) -> (&str, bool, bool) {
    (&day.label, day.is_played, day.is_shown)
}
