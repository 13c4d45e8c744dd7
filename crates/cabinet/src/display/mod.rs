//! From a page and an overlay to the host's pixels. Only lines that have changed are worked on.

mod glow;
mod layout;
mod marks;
mod overlay;
mod scaler;
mod thumbnail;

use std::ops::Range;

use ackack_apple2::{Color, HEIGHT, Monitor, Page, Picture, Point, Rect, Rgba, SAMPLES, Scanline};
use ackack_storage::PictureShape;

pub use layout::Layout;
pub use overlay::{Ink, Overlay, Size, tone_color};
use scaler::Scaler;
pub use thumbnail::Thumbnail;

use crate::Scene;

/// The overlay's size: a pixel for each sample, and two for each line.
pub const FRAME: Rect = Rect::new(0, 0, SAMPLES as i32, 2 * HEIGHT);
const LINES: usize = HEIGHT as usize;

/// How a host packs a pixel into a `u32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelOrder {
    /// `0x00RRGGBB`.
    Xrgb,
    /// `0xFFBBGGRR`, which is red, green, blue and alpha in memory.
    Abgr,
}

impl PixelOrder {
    /// Packs a colour.
    #[inline]
    pub const fn pack(self, color: Rgba) -> u32 {
        // Shifts and masks, unlike a shuffle of bytes, let a whole row be packed four at a time.
        let abgr = u32::from_le_bytes(color);
        match self {
            Self::Xrgb => (abgr & 0x00FF_00FF).rotate_left(16) | abgr & 0x0000_FF00,
            Self::Abgr => abgr | 0xFF00_0000,
        }
    }

    #[inline]
    const fn black(self) -> u32 {
        self.pack(Color::Black.rgba())
    }
}

/// A host's buffer, of the size that its [`Layout`] gives.
pub struct Surface<'a> {
    /// Its rows, top first.
    pub pixels: &'a mut [u32],
    /// How they are packed.
    pub order: PixelOrder,
    /// How many paints ago it was last painted, or 0 if its contents are unknown.
    pub age: u32,
}

/// All that changes how every pixel looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Style {
    monitor: Monitor,
    scanlines: bool,
    glow: bool,
    layout: Layout,
}

/// Paints scenes into a host's buffer.
pub struct Display {
    style: Style,
    picture: Picture,
    scaler: Scaler,
    /// What is over the page, and a sheet to draw the next one on.
    overlay: Overlay,
    spare_overlay: Option<Overlay>,
    paints: u32,
    /// The paint in which the style, and each line, last changed.
    restyled_in: u32,
    changed_in: [u32; LINES],
}

impl Default for Display {
    fn default() -> Self {
        let layout = Layout::new(Point::new(1, 1), Rect::new(0, 0, 1, 1), PictureShape::True);
        let style = Style { monitor: Monitor::default(), scanlines: false, glow: false, layout };
        Self {
            style,
            picture: Picture::new(style.monitor),
            scaler: Scaler::new(layout.picture, style.scanlines),
            overlay: Overlay::new(),
            spare_overlay: None,
            paints: 0,
            restyled_in: 1,
            changed_in: [0; LINES],
        }
    }
}

impl Display {
    /// Paints a scene, and over it whatever `cover` draws. Gives the bands of rows that were touched.
    /// If that is the whole surface, all around the picture has been cleared.
    pub fn paint(
        &mut self,
        scene: &Scene,
        layout: Layout,
        cover: impl FnOnce(&mut Overlay),
        surface: Surface<'_>,
    ) -> Vec<Range<usize>> {
        let mut overlay = self.spare_overlay.take().unwrap_or_else(Overlay::new);
        overlay.clear();
        marks::draw(scene, &mut overlay);
        cover(&mut overlay);
        let style = Style { monitor: scene.monitor, scanlines: scene.scanlines, glow: scene.glow, layout };
        self.paints += 1;
        if style != self.style {
            if style.monitor != self.style.monitor {
                self.picture = Picture::new(style.monitor);
            }
            (self.style, self.restyled_in) = (style, self.paints);
            self.scaler = Scaler::new(style.layout.picture, style.scanlines);
        }
        self.note_changes(&scene.page, &overlay);
        self.spare_overlay = Some(std::mem::replace(&mut self.overlay, overlay));

        let is_stale = |changed_in: u32| surface.age == 0 || changed_in + surface.age > self.paints;
        let is_whole = is_stale(self.restyled_in);
        if is_whole {
            surface.pixels.fill(surface.order.black());
        }
        let palette = Ink::palette(style.monitor);
        let rows = scaler::Rows {
            is_stale: &|row| is_whole || is_stale(self.changed_in[row / 2]),
            is_plain: &|line| {
                style.layout.inset.is_none() && self.overlay.is_clear(2 * line) && self.overlay.is_clear(2 * line + 1)
            },
            compose: &|row, out| {
                backdrop(&self.picture, &style, row, out);
                self.overlay.blend_row(row, &palette, out);
            },
        };
        let touched = self.scaler.paint(&rows, surface.pixels, style.layout.width as usize, surface.order);

        if is_whole { std::iter::once(0..style.layout.height as usize).collect() } else { touched }
    }

    /// Has the next paint clear and redo the whole surface.
    pub fn repaint(&mut self) {
        self.restyled_in = self.paints + 1;
    }

    fn note_changes(&mut self, page: &Page, overlay: &Overlay) {
        let decoded = self.picture.show(page);
        for line in 0..LINES {
            let sources = match self.style.layout.inset {
                Some(inset) => {
                    (2 * line).saturating_sub(inset.y as usize)..(2 * line + 2).saturating_sub(inset.y as usize)
                }
                None if self.style.glow => line.saturating_sub(1)..line + 2,
                None => line..line + 1,
            };
            let is_redrawn = (2 * line..2 * line + 2).any(|row| overlay.row_differs(&self.overlay, row));
            if is_redrawn || sources.into_iter().any(|source| decoded.get(source) == Some(&true)) {
                self.changed_in[line] = self.paints;
            }
        }
    }
}

/// Draws a scene's marks on the rows of a picture that is the size of [`FRAME`].
pub(crate) fn add_marks(scene: &Scene, rows: &mut [Scanline]) {
    let (mut overlay, palette) = (Overlay::new(), Ink::palette(scene.monitor));
    marks::draw(scene, &mut overlay);
    rows.iter_mut().enumerate().for_each(|(row, pixels)| overlay.blend_row(row, &palette, pixels));
}

/// What lies under one row of the overlay.
fn backdrop(picture: &Picture, style: &Style, row: usize, out: &mut Scanline) {
    let lines = picture.lines();
    if let Some(inset) = style.layout.inset {
        out.fill(Color::Black.rgba());
        let line = row.checked_sub(inset.y as usize).and_then(|line| lines.get(line));
        for (pixel, [a, b]) in out[inset.x as usize..].iter_mut().zip(line.map_or(&[][..], |line| line.as_chunks().0)) {
            *pixel = std::array::from_fn(|channel| u8::midpoint(a[channel], b[channel]));
        }
    } else if style.glow {
        let line = row / 2;
        glow::apply(&lines[line.saturating_sub(1)], &lines[line], &lines[(line + 1).min(LINES - 1)], out);
    } else {
        *out = lines[row / 2];
    }
}
