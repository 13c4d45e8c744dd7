//! Draws straight into the window's buffer, beside the picture.

use ackack_apple2::{Point, Rect, text};
use ackack_cabinet::display::{PixelOrder, tone_color};
use ackack_games::xray::Tone;

/// The room that a character takes, in dots.
pub const CELL: Point = Point::new(6, 10);
pub const PAPER: u32 = 0x0011_141B;
pub const RAISED: u32 = 0x002A_3140;
pub const INK: u32 = 0x00E8_EAEE;
pub const PALE: u32 = ink(Tone::Faint);
pub const HEADING: u32 = ink(Tone::Cool);
pub const ACCENT: u32 = ink(Tone::Warm);
pub const GOOD: u32 = ink(Tone::Good);
pub const DANGER: u32 = ink(Tone::Danger);

const fn ink(tone: Tone) -> u32 {
    PixelOrder::Xrgb.pack(tone_color(tone))
}

pub struct Pen<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    clip: Rect,
}

impl<'a> Pen<'a> {
    pub fn new(pixels: &'a mut [u32], width: i32, clip: Rect) -> Self {
        Self { pixels, stride: width as usize, clip }
    }

    pub fn fill(&mut self, area: Rect, color: u32) {
        let [left, right] =
            [area.x, area.right().max(area.x)].map(|x| x.clamp(self.clip.x, self.clip.right()) as usize);
        for y in area.y.max(self.clip.y)..area.bottom().min(self.clip.bottom()) {
            self.pixels[y as usize * self.stride..][left..right].fill(color);
        }
    }

    /// Fills a box with rows of pixels, as far as it is within the clip.
    pub fn copy(&mut self, area: Rect, pixels: &[u32]) {
        debug_assert!(area.x >= self.clip.x && area.right() <= self.clip.right());
        for (y, row) in (area.y..self.clip.bottom()).zip(pixels.chunks(area.width as usize)) {
            self.pixels[y as usize * self.stride + area.x as usize..][..row.len()].copy_from_slice(row);
        }
    }

    /// A line in the Apple's font, with `scale` pixels to a dot.
    pub fn write(&mut self, corner: Point, words: &str, scale: i32, color: u32) {
        for (character, x) in words.chars().zip((corner.x..).step_by((CELL.x * scale) as usize)) {
            for (row, dots) in (0..).zip(text::glyph(character)) {
                for bit in (1..7).filter(|bit| dots >> bit & 1 == 1) {
                    self.fill(Rect::new(x + (bit - 1) * scale, corner.y + row * scale, scale, scale), color);
                }
            }
        }
    }
}
