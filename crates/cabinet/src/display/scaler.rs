//! Scales the frame to any size. Each output pixel is the mean of what it covers, so dots are sharp,
//! and equally wide at every scale: only a pixel that straddles two of them is a blend.
//!
//! The busy loops are compiled a second time for AVX2, since plain x86-64 cannot multiply 32-bit lanes.

use std::ops::Range;

use ackack_apple2::{Rect, SAMPLES, Scanline};
use multiversion::multiversion;

use super::{FRAME, PixelOrder};

/// Weights are out of this.
const WHOLE: u32 = 256;
/// The share of a line, at its bottom, that a scanline darkens, and how much light is left there.
const GAP: f32 = 0.3;
const GAP_LIGHT: f32 = 0.62;
/// In a lower picture a line has under three pixels, and scanlines would only be a moiré.
const LOWEST_FOR_SCANLINES: i32 = 560;

/// The weighted sum of two pixels' low three bytes. Two channels share each multiplication.
#[inline]
pub fn mix(a: u32, a_weight: u32, b: u32, b_weight: u32) -> u32 {
    let channels = |mask: u32| ((a & mask) * a_weight + (b & mask) * b_weight) >> 8 & mask;
    channels(0x00FF_00FF) | channels(0x0000_FF00)
}

/// How much of one source pixel, and of the next, goes into an output pixel.
#[derive(Clone, Copy, PartialEq)]
struct Tap {
    first: u16,
    weights: [u16; 2],
}

/// `light` gives the mean brightness between two places in the source.
fn taps(source: i32, output: i32, light: impl Fn(f32, f32) -> f32) -> Vec<Tap> {
    let tap = |pixel: i32| {
        let [start, end] = [pixel, pixel + 1].map(|edge| (i64::from(edge) * i64::from(source)) as f32 / output as f32);
        let first = (((start + end) / 2. - (end - start).min(1.) / 2.) as i32).min(source - 2);
        let share = ((first as f32 + 1. - start) / (end - start)).clamp(0., 1.);
        let total = (WHOLE as f32 * light(start, end) + 0.5) as u16;
        let own = (f32::from(total) * share + 0.5) as u16;
        Tap { first: first as u16, weights: [own, total - own] }
    };
    (0..output).map(tap).collect()
}

/// The mean brightness between two places, in rows of the frame, under scanlines.
fn scanline_light(start: f32, end: f32) -> f32 {
    let gap_above = |row: f32| {
        let lines = row / 2.;
        lines.floor() * GAP + (lines.fract() - (1. - GAP)).max(0.)
    };
    1. - (1. - GAP_LIGHT) * (gap_above(end) - gap_above(start)).max(0.) * 2. / (end - start)
}

/// Where the frame's rows come from.
pub struct Rows<'a> {
    pub is_stale: &'a dyn Fn(usize) -> bool,
    /// Whether both rows of a line are alike.
    pub is_plain: &'a dyn Fn(usize) -> bool,
    pub compose: &'a dyn Fn(usize, &mut Scanline),
}

/// Makes a row of the frame as wide as the picture. No two output pixels straddle the same seam
/// between source pixels, so each seam is blended once, side by side, and the rest is only copying.
struct Widener {
    /// For each seam, the weight of the pixel on its right.
    seam_weights: [u32; SAMPLES],
    /// For each output pixel, its place in `stock`.
    picks: Vec<u16>,
    /// The row's pixels, and then the blend of each with the next.
    stock: [u32; 2 * SAMPLES],
}

impl Widener {
    fn new(width: i32) -> Self {
        let mut seam_weights = [0; SAMPLES];
        let pick = |Tap { first, weights }| match weights {
            [_, 0] => first,
            [0, _] => first + 1,
            [_, right] => {
                seam_weights[usize::from(first)] = right.into();
                SAMPLES as u16 + first
            }
        };
        let picks = taps(FRAME.width, width, |_, _| 1.).into_iter().map(pick).collect();
        Self { seam_weights, picks, stock: [0; 2 * SAMPLES] }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn widen(widener: &mut Widener, line: &Scanline, order: PixelOrder, out: &mut [u32]) {
    let Widener { seam_weights, picks, stock } = widener;
    let (pixels, blends) = stock.split_at_mut(SAMPLES);
    for (pixel, &color) in pixels.iter_mut().zip(line) {
        *pixel = order.pack(color);
    }
    for (((blend, &left), &right), &weight) in blends.iter_mut().zip(&*pixels).zip(&pixels[1..]).zip(&*seam_weights) {
        *blend = mix(left, WHOLE - weight, right, weight) | order.black();
    }
    for (out, &pick) in out.iter_mut().zip(&*picks) {
        *out = stock[usize::from(pick)];
    }
}

/// Makes an output row from the widened rows that it covers: one, or two if it straddles them.
#[multiversion(targets("x86_64+avx2"))]
fn stack(upper: &[u32], lower: Option<&[u32]>, weights: [u32; 2], opaque: u32, out: &mut [u32]) {
    let [above, below] = weights;
    match lower {
        None if above + below == WHOLE => out.copy_from_slice(upper),
        None => {
            for (out, &pixel) in out.iter_mut().zip(upper) {
                *out = mix(pixel, above + below, 0, 0) | opaque;
            }
        }
        Some(lower) => {
            for ((out, &upper), &lower) in out.iter_mut().zip(upper).zip(lower) {
                *out = mix(upper, above, lower, below) | opaque;
            }
        }
    }
}

pub struct Scaler {
    area: Rect,
    across: Widener,
    down: Vec<Tap>,
}

impl Scaler {
    pub fn new(area: Rect, scanlines: bool) -> Self {
        let scanlines = scanlines && area.height >= LOWEST_FOR_SCANLINES;
        let down =
            taps(FRAME.height, area.height, |start, end| if scanlines { scanline_light(start, end) } else { 1. });
        Self { area, across: Widener::new(area.width), down }
    }

    /// Repaints the output rows that show a stale row of the frame, and gives which they were.
    pub fn paint(
        &mut self,
        rows: &Rows<'_>,
        pixels: &mut [u32],
        stride: usize,
        order: PixelOrder,
    ) -> Vec<Range<usize>> {
        let (width, opaque) = (self.area.width as usize, order.black());
        let mut line = [[0; 4]; SAMPLES];
        // The last two rows that were widened, and which they are.
        let mut widened = [vec![0; width], vec![0; width]];
        let mut held = [usize::MAX; 2];
        let mut touched: Vec<Range<usize>> = Vec::new();
        for (tap, y) in self.down.iter().zip(self.area.y as usize..) {
            let (first, weights) = (usize::from(tap.first), tap.weights.map(u32::from));
            let sources = [first, first + usize::from(weights[1] > 0)];
            if !sources.into_iter().any(rows.is_stale) {
                continue;
            }
            let sources = sources.map(|row| if (rows.is_plain)(row / 2) { row & !1 } else { row });
            for source in sources {
                if !held.contains(&source) {
                    let slot = usize::from(sources.contains(&held[0]));
                    (rows.compose)(source, &mut line);
                    widen(&mut self.across, &line, order, &mut widened[slot]);
                    held[slot] = source;
                }
            }
            let [upper, lower] = sources.map(|source| &widened[usize::from(held[1] == source)]);
            let out = &mut pixels[y * stride + self.area.x as usize..][..width];
            stack(upper, (sources[0] != sources[1]).then_some(lower), weights, opaque, out);
            match touched.last_mut() {
                Some(band) if band.end == y => band.end += 1,
                _ => touched.push(y..y + 1),
            }
        }
        touched
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_width_each_pixel_is_its_taps_share_of_two_neighbours() {
        let line: Scanline = std::array::from_fn(|x| [(x * 97 % 256) as u8; 4]);
        for width in (1..1200).chain([2700, 1 << 15]) {
            let mut out = vec![0; width as usize];
            widen(&mut Widener::new(width), &line, PixelOrder::Xrgb, &mut out);
            for (pixel, Tap { first, weights }) in out.into_iter().zip(taps(FRAME.width, width, |_, _| 1.)) {
                let share = |side: usize| u32::from(line[usize::from(first) + side][0]) * u32::from(weights[side]);
                assert_eq!(pixel, (share(0) + share(1)) / WHOLE * 0x01_0101, "at a width of {width}");
            }
        }
    }
}
