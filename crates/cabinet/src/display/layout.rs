//! Where the picture and X-ray's panel go on the surface.

use ackack_apple2::{Point, Rect};

use super::FRAME;

/// Width to height with the Apple's narrow dots, and with square ones.
const TRUE_SHAPE: (i64, i64) = (5, 4);
const SQUARE_DOTS: (i64, i64) = (35, 24);

/// How a surface is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The surface's width in pixels.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// Where the picture is.
    pub picture: Rect,
    /// The room left for the host to draw X-ray's panel in.
    pub panel: Option<Rect>,
}

impl Layout {
    /// The picture is as large as fits. A panel goes beside it, or below it in a tall window.
    pub(crate) fn new(width: i32, height: i32, square_dots: bool, has_panel: bool) -> Self {
        let (room, panel) = if !has_panel {
            (Rect::new(0, 0, width, height), None)
        } else if height > width {
            let top = (width * 4 / 5).clamp(1, (height / 2).max(1));
            (Rect::new(0, 0, width, top), Some(Rect::new(0, top, width, height - top)))
        } else {
            let left = width - width * 35 / 100;
            (Rect::new(0, 0, left, height), Some(Rect::new(left, 0, width - left, height)))
        };
        let (across, down) = if square_dots { SQUARE_DOTS } else { TRUE_SHAPE };
        let fitted = |length: i32, numerator, denominator| {
            ((i64::from(length) * numerator + denominator / 2) / denominator) as i32
        };
        let size = Point::new(
            fitted(room.height, across, down).clamp(1, room.width),
            fitted(room.width, down, across).clamp(1, room.height),
        );
        Self {
            width,
            height,
            picture: Rect::new((room.width - size.x) / 2, (room.height - size.y) / 2, size.x, size.y),
            panel,
        }
    }

    /// The overlay pixel at a place on the surface. It may lie outside the frame.
    pub(crate) fn frame_point(&self, Point { x, y }: Point) -> Point {
        let scaled = |at: i32, start: i32, length: i32, full: i32| {
            let doubled = 2 * (i64::from(at) - i64::from(start)) + 1;
            (doubled * i64::from(full)).div_euclid(2 * i64::from(length)).clamp(-9999, 9999) as i32
        };
        let area = self.picture;
        Point::new(scaled(x, area.x, area.width, FRAME.width), scaled(y, area.y, area.height, FRAME.height))
    }
}
