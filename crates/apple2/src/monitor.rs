//! From dots to colour.
//!
//! The video circuit sends 560 on-or-off samples a line. A colour set reads any rhythm of four
//! samples as a hue, so colours, fringes and white all come out of one filter. No pixel depends on
//! samples more than three away, so four pixels depend on ten, and each monitor is just a table of
//! 1,024 groups of four pixels.

use alloc::boxed::Box;
use alloc::vec;
use core::array::from_fn;

use crate::{COLUMNS, Color, DOTS, HEIGHT, Line, PALETTE_BIT, Page, Rgba};

/// Samples, and so pixels, in a line: two to a dot.
pub const SAMPLES: usize = 560;

/// One decoded line.
pub type Scanline = [Rgba; SAMPLES];

/// A screen to plug the machine into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Monitor {
    /// Composite colour, with its fringes.
    #[default]
    Color,
    /// Six flat colours with hard edges.
    Crisp,
    /// White phosphor.
    Mono,
    /// Green phosphor.
    Green,
    /// Amber phosphor.
    Amber,
}

impl Monitor {
    /// Every monitor, in the order of [`Self::NAMES`].
    pub const ALL: [Self; 5] = [Self::Color, Self::Crisp, Self::Mono, Self::Green, Self::Amber];
    /// What users call them.
    pub const NAMES: [&str; 5] = ["color", "crisp", "mono", "green", "amber"];

    /// The one colour of a monochrome monitor.
    pub const fn phosphor(self) -> Option<Rgba> {
        match self {
            Self::Color | Self::Crisp => None,
            Self::Mono => Some(Color::White.rgba()),
            Self::Green => Some([0x33, 0xFF, 0x55, 255]),
            Self::Amber => Some([0xFF, 0xB0, 0x10, 255]),
        }
    }

    /// Every colour that this monitor can show, with repeats.
    pub fn colors(self) -> impl Iterator<Item = Rgba> {
        (0..4).flat_map(move |phase| (0..128).map(move |window| self.pixel(window, phase)))
    }

    /// The pixel at the middle of a `window` of seven samples, bit 0 leftmost. `phase` is its place in
    /// the line, modulo 4.
    pub fn pixel(self, window: usize, phase: usize) -> Rgba {
        let samples = from_fn(|n| window >> n & 1 == 1);
        match self.phosphor() {
            Some(glow) if samples[3] => glow,
            Some(_) => Color::Black.rgba(),
            None if self == Self::Crisp => crisp(samples, phase).rgba(),
            None => composite(samples, phase),
        }
    }
}

/// NTSC: brightness is a low-pass of the samples, and hue is their phase against the subcarrier.
fn composite(samples: [bool; 7], phase: usize) -> Rgba {
    // Both filters null the subcarrier's harmonics, so fills are flat and white is neutral.
    const LUMA: [f32; 7] = [0., 1. / 8., 2. / 8., 2. / 8., 2. / 8., 1. / 8., 0.];
    const CHROMA: [f32; 7] = [1. / 16., 2. / 16., 3. / 16., 4. / 16., 3. / 16., 2. / 16., 1. / 16.];
    // Saturation, and the cosine and sine of a 53 degree tint, give AppleWin's solid colours.
    const SATURATION: f32 = 1.3;
    const COS: f32 = 0.601_815;
    const SIN: f32 = 0.798_636;
    const SUBCARRIER: [(f32, f32); 4] = [(COS, SIN), (-SIN, COS), (-COS, -SIN), (SIN, -COS)];

    let (mut y, mut i, mut q) = (0., 0., 0.);
    for tap in (0..7).filter(|&tap| samples[tap]) {
        let (cos, sin) = SUBCARRIER[(phase + tap + 1) % 4];
        y += LUMA[tap];
        i += SATURATION * CHROMA[tap] * cos;
        q += SATURATION * CHROMA[tap] * sin;
    }
    [y + 0.956 * i + 0.621 * q, y - 0.272 * i - 0.647 * q, y - 1.105 * i + 1.702 * q, 1.]
        .map(|level: f32| (level.clamp(0., 1.) * 255. + 0.5) as u8)
}

/// A run of four samples is white and a shorter one is coloured. Colour also spreads into a one-dot
/// gap, so that fills are solid.
fn crisp(samples: [bool; 7], phase: usize) -> Color {
    const BY_FIRST_SAMPLE: [Color; 4] = [Color::Violet, Color::Blue, Color::Green, Color::Orange];
    let starting_at = |tap: usize| BY_FIRST_SAMPLE[(phase + tap + 1) % 4];
    match samples {
        [_, _, _, true, ..] => {
            let before = samples[..3].iter().rev().take_while(|&&lit| lit).count();
            let after = samples[4..].iter().take_while(|&&lit| lit).count();
            if before + after >= 3 { Color::White } else { starting_at(3 - before) }
        }
        [false, true, true, false, false, true, true] => starting_at(1),
        [true, true, false, false, true, true, false] => starting_at(4),
        _ => Color::Black,
    }
}

/// A byte's 14 samples: every dot twice, and one sample late if the palette bit is set. While a
/// delayed byte waits, the signal holds the `previous` byte's last dot.
#[inline]
pub fn samples_of(byte: u8, previous: u8) -> u16 {
    // Unlike a table, this lets eight bytes be worked on at once.
    let mut spaced = u16::from(byte & DOTS);
    for (shift, mask) in [(4, 0x0F0F), (2, 0x3333), (1, 0x5555)] {
        spaced = (spaced | spaced << shift) & mask;
    }
    let samples = spaced | spaced << 1;
    if byte & PALETTE_BIT == 0 { samples } else { samples << 1 & 0x3FFF | u16::from(previous >> 6 & 1) }
}

/// The colour that the crisp monitor shows at dot `x` of a line.
pub fn flat_color(line: &Line, x: i32) -> Color {
    let byte = |column: i32| line.get(column as usize).copied().unwrap_or(0);
    let sample =
        |at: i32| samples_of(byte(at.div_euclid(14)), byte(at.div_euclid(14) - 1)) >> at.rem_euclid(14) & 1 == 1;
    // A dot's second sample is its own, whether or not its byte is delayed.
    let middle = 2 * x + 1;
    crisp(from_fn(|tap| sample(middle + tap as i32 - 3)), middle as usize % 4)
}

/// Turns lines of the page into groups of four pixels, each stored as a `T`.
pub struct Decoder<T> {
    table: Box<[T; 1024]>,
}

impl<T: Copy> Decoder<T> {
    /// A decoder for `monitor`, which stores what `convert` makes of each group.
    pub fn new(monitor: Monitor, convert: impl Fn([Rgba; 4]) -> T) -> Self {
        let group = |samples: usize| convert(from_fn(|phase| monitor.pixel(samples >> phase & 0x7F, phase)));
        Self { table: Box::new(from_fn(group)) }
    }

    /// Decodes `line` into `groups`, which must have room for 140.
    #[inline]
    pub fn decode(&self, line: &Line, groups: &mut [T]) {
        // The last pixels look into two dark bytes beyond the line.
        let mut samples = [0; COLUMNS as usize + 2];
        for (column, samples) in samples.iter_mut().enumerate().take(line.len()) {
            *samples = samples_of(line[column], if column == 0 { 0 } else { line[column - 1] });
        }
        // Two bytes are 28 samples: seven whole groups.
        let pair = |index: usize| u64::from(samples[2 * index]) | u64::from(samples[2 * index + 1]) << 14;
        let mut window = pair(0) << 3;
        for (index, groups) in groups[..SAMPLES / 4].as_chunks_mut::<7>().0.iter_mut().enumerate() {
            window |= pair(index + 1) << 31;
            for (place, group) in groups.iter_mut().enumerate() {
                *group = self.table[(window >> (4 * place)) as usize & 1023];
            }
            window >>= 28;
        }
    }
}

/// What a monitor shows: 560x192 pixels.
pub struct Picture {
    monitor: Monitor,
    decoder: Decoder<[Rgba; 4]>,
    shown: Box<Page>,
    lines: Box<[Scanline]>,
}

impl Picture {
    /// A black picture on `monitor`.
    pub fn new(monitor: Monitor) -> Self {
        let lines = vec![[Color::Black.rgba(); SAMPLES]; HEIGHT as usize].into();
        Self { monitor, decoder: Decoder::new(monitor, |group| group), shown: Box::default(), lines }
    }

    /// The monitor that it is shown on.
    pub fn monitor(&self) -> Monitor {
        self.monitor
    }

    /// Shows `page`, decoding only the lines that have changed. Returns which those are.
    pub fn show(&mut self, page: &Page) -> [bool; HEIGHT as usize] {
        let mut changed = [false; HEIGHT as usize];
        for ((y, scanline), changed) in (0..).zip(&mut self.lines).zip(&mut changed) {
            let (line, shown) = (page.line(y), self.shown.line_mut(y));
            *changed = line != shown;
            if *changed {
                *shown = *line;
                self.decoder.decode(line, scanline.as_chunks_mut().0);
            }
        }
        changed
    }

    /// Line `y` of the picture.
    pub fn line(&self, y: usize) -> &Scanline {
        &self.lines[y]
    }

    /// All the lines, top first.
    pub fn lines(&self) -> &[Scanline] {
        &self.lines
    }
}
