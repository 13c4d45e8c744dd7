//! A part of a menu, laid out in the overlay's pixels.

use ackack_apple2::{Point, Rect};
use ackack_cabinet::display::{Ink, Size};

use super::Target;

/// A line of text, a figure or an item.
pub struct Piece {
    pub area: Rect,
    /// They are drawn first, in order.
    pub boxes: Vec<(Rect, Ink)>,
    pub texts: Vec<(Point, String, Size, Ink)>,
    /// The first that holds the pointer counts.
    pub targets: Vec<(Rect, Target)>,
    pub is_chosen: bool,
}

impl Piece {
    pub fn new(area: Rect) -> Self {
        Self { area, boxes: Vec::new(), texts: Vec::new(), targets: Vec::new(), is_chosen: false }
    }

    /// Writes from `x`, so far down from its top.
    pub fn write(&mut self, x: i32, down: i32, words: &str, size: Size, ink: Ink) {
        self.texts.push((Point::new(x, self.area.y + down), words.into(), size, ink));
    }

    /// The same, up to `x`.
    pub fn write_before(&mut self, x: i32, down: i32, words: &str, size: Size, ink: Ink) {
        self.write(x - size.width_of(words), down, words, size, ink);
    }

    /// The same, around `x`.
    pub fn write_around(&mut self, x: i32, down: i32, words: &str, size: Size, ink: Ink) {
        self.write(x - size.width_of(words) / 2, down, words, size, ink);
    }
}
