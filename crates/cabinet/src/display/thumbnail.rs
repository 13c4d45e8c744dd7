//! A second picture, at a small size.

use ackack_apple2::{Point, Rect};

use super::{Display, Layout, PixelOrder, Surface};
use crate::Scene;

/// Paints scenes into a buffer of its own.
#[derive(Default)]
pub struct Thumbnail {
    display: Display,
    pixels: Vec<u32>,
}

impl Thumbnail {
    /// Fills `size` with the scene, and gives its rows.
    pub fn paint(&mut self, scene: &Scene, size: Point, order: PixelOrder) -> &[u32] {
        let layout = Layout { width: size.x, height: size.y, picture: Rect::new(0, 0, size.x, size.y), inset: None };
        let age = u32::from(!self.pixels.is_empty());
        self.pixels.resize((size.x * size.y) as usize, 0);
        self.display.paint(scene, layout, |_| {}, Surface { pixels: &mut self.pixels, order, age });
        &self.pixels
    }
}
