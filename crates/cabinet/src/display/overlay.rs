//! The clear sheet over the page on which X-ray's marks are drawn, and a host's menus.

use ackack_apple2::{Color, Monitor, Point, Rect, Rgba, SAMPLES, Scanline, text};
use ackack_games::xray::Tone;
use embedded_graphics::primitives::{Line, PointsIter};

use super::FRAME;

const ROWS: usize = FRAME.height as usize;
const TONES: [Tone; 5] = [Tone::Faint, Tone::Cool, Tone::Warm, Tone::Good, Tone::Danger];
const COLORS: [Color; 6] = [Color::Black, Color::Green, Color::Violet, Color::Orange, Color::Blue, Color::White];

/// The colour in which X-ray draws a tone.
pub const fn tone_color(tone: Tone) -> Rgba {
    match tone {
        Tone::Faint => [150, 156, 168, 255],
        Tone::Cool => [40, 224, 214, 255],
        Tone::Warm => [255, 208, 64, 255],
        Tone::Good => [120, 255, 120, 255],
        Tone::Danger => [255, 72, 88, 255],
    }
}

/// A colour to draw in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Darkens what is under it, so that text can be read.
    Shade,
    /// For text that matters less.
    Grey,
    /// One of the machine's colours.
    Solid(Color),
    /// One of X-ray's.
    Mark(Tone),
    /// The same, to be seen through.
    Wash(Tone),
}

/// Each ink's colour and opacity, by its code.
pub type Palette = [Rgba; 32];

#[allow(missing_docs, reason = "each constant is that colour")]
impl Ink {
    pub const BLACK: Self = Self::Solid(Color::Black);
    pub const WHITE: Self = Self::Solid(Color::White);
    pub const ORANGE: Self = Self::Solid(Color::Orange);
    pub const GREEN: Self = Self::Solid(Color::Green);
    pub const BLUE: Self = Self::Solid(Color::Blue);

    /// 0 is left for no ink.
    const fn code(self) -> u8 {
        match self {
            Self::Shade => 1,
            Self::Grey => 2,
            Self::Solid(color) => 8 + color as u8,
            Self::Mark(tone) => 16 + tone as u8,
            Self::Wash(tone) => 24 + tone as u8,
        }
    }

    /// Menus belong to the machine, and take on a monochrome monitor's phosphor. X-ray does not.
    pub(super) fn palette(monitor: Monitor) -> Palette {
        let on_monitor = |[r, g, b, alpha]: Rgba| {
            let lit = |level: u8| (u16::from(level) * u16::from(r.max(g).max(b)) / 255) as u8;
            monitor.phosphor().map_or([r, g, b, alpha], |[r, g, b, _]| [lit(r), lit(g), lit(b), alpha])
        };
        let mut palette = [[0; 4]; 32];
        let mut set = |ink: Self, color| palette[usize::from(ink.code())] = color;
        set(Self::Shade, [0, 0, 0, 218]);
        set(Self::Grey, on_monitor([164, 168, 176, 255]));
        COLORS.into_iter().for_each(|color| set(Self::Solid(color), on_monitor(color.rgba())));
        for tone in TONES {
            let [r, g, b, _] = tone_color(tone);
            set(Self::Mark(tone), tone_color(tone));
            set(Self::Wash(tone), [r, g, b, if tone == Tone::Faint { 40 } else { 84 }]);
        }
        palette
    }
}

/// How many overlay pixels each dot of a glyph takes, and how many each character does.
#[derive(Clone, Copy)]
pub struct Size {
    dot: i32,
    advance: i32,
}

impl Size {
    /// That of X-ray's labels.
    pub const SMALL: Self = Self { dot: 1, advance: 6 };
    /// That of a figure's text.
    pub const NARROW: Self = Self { dot: 2, advance: 12 };
    /// That of the 40x24 text screen.
    pub const NORMAL: Self = Self::times(2);

    /// The text screen's, with `dot` pixels to each dot.
    pub const fn times(dot: i32) -> Self {
        Self { dot, advance: 7 * dot }
    }

    /// How wide `text` is.
    pub fn width_of(self, text: &str) -> i32 {
        self.advance * text.chars().count() as i32
    }

    /// How far apart its lines are.
    pub const fn line_height(self) -> i32 {
        9 * self.dot
    }

    /// Where `text` starts if it is centred in the frame.
    pub fn centered(self, text: &str, y: i32) -> Point {
        Point::new((FRAME.width - self.width_of(text)) / 2, y)
    }
}

/// A sheet the size of [`FRAME`].
pub struct Overlay {
    codes: Vec<[u8; SAMPLES]>,
    is_inked: [bool; ROWS],
}

impl Overlay {
    pub(super) fn new() -> Self {
        Self { codes: vec![[0; SAMPLES]; ROWS], is_inked: [false; ROWS] }
    }

    pub(super) fn clear(&mut self) {
        for (row, is_inked) in self.codes.iter_mut().zip(&mut self.is_inked) {
            if std::mem::take(is_inked) {
                row.fill(0);
            }
        }
    }

    /// Fills a box.
    pub fn fill(&mut self, area: Rect, ink: Ink) {
        let [left, right] = [area.x, area.right()].map(|x| x.clamp(0, FRAME.width) as usize);
        for row in (area.y.max(0)..area.bottom().min(FRAME.height)).filter(|_| left < right) {
            self.codes[row as usize][left..right].fill(ink.code());
            self.is_inked[row as usize] = true;
        }
    }

    /// Draws the edge of a box.
    pub fn outline(&mut self, area: Rect, ink: Ink) {
        let (across, down) = (Rect { height: 1, ..area }, Rect { width: 1, ..area });
        for side in [across, Rect { y: area.bottom() - 1, ..across }, down, Rect { x: area.right() - 1, ..down }] {
            self.fill(side, ink);
        }
    }

    pub(super) fn line(&mut self, from: Point, to: Point, ink: Ink) {
        for point in Line::new((from.x, from.y).into(), (to.x, to.y).into()).points() {
            self.fill(Rect::new(point.x, point.y, 1, 1), ink);
        }
    }

    /// Writes a line of text.
    pub fn text(&mut self, corner: Point, words: &str, size: Size, ink: Ink) {
        self.shaded_text(corner, words, size, &[ink; 8]);
    }

    /// Text with an ink for each row of its glyphs.
    pub fn shaded_text(&mut self, corner: Point, words: &str, Size { dot, advance }: Size, inks: &[Ink; 8]) {
        // Large letters are drawn bold, or their diagonals would be a string of beads.
        let weight = if dot > 3 { dot + dot / 2 } else { dot };
        for (character, left) in words.chars().zip((corner.x..).step_by(advance as usize)) {
            for ((row, &dots), &ink) in (0..).zip(text::glyph(character)).zip(inks) {
                for bit in (0..7).filter(|bit| dots >> bit & 1 == 1) {
                    self.fill(Rect::new(left + bit * dot, corner.y + row * dot, weight, dot), ink);
                }
            }
        }
    }

    pub(super) fn is_clear(&self, row: usize) -> bool {
        !self.is_inked[row]
    }

    pub(super) fn row_differs(&self, other: &Self, row: usize) -> bool {
        (self.is_inked[row] || other.is_inked[row]) && self.codes[row] != other.codes[row]
    }

    pub(super) fn blend_row(&self, row: usize, palette: &Palette, under: &mut Scanline) {
        if self.is_clear(row) {
            return;
        }
        for (pixel, &code) in under.iter_mut().zip(&self.codes[row]).filter(|&(_, &code)| code != 0) {
            let ink = palette[usize::from(code) % palette.len()];
            let cover = u32::from(ink[3]) + 1;
            *pixel = super::scaler::mix(u32::from_le_bytes(ink), cover, u32::from_le_bytes(*pixel), 256 - cover)
                .to_le_bytes();
        }
    }
}
