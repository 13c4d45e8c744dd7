//! The six colours, and the dot patterns that make them.

use crate::{DOTS, PALETTE_BIT};

/// Red, green, blue and alpha.
pub type Rgba = [u8; 4];

/// A hi-res colour. The page holds no colours, only dots: a lone dot's hue comes from the parity of
/// its x and from its byte's palette bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// No dots.
    Black,
    /// Odd dots, palette bit clear.
    Green,
    /// Even dots, palette bit clear.
    Violet,
    /// Odd dots, palette bit set.
    Orange,
    /// Even dots, palette bit set.
    Blue,
    /// Neighbouring dots.
    White,
}

impl Color {
    /// The byte that paints this colour in `column`. Seven is odd, so neighbouring columns differ.
    #[inline]
    pub const fn byte(self, column: i32) -> u8 {
        let even_dots = if column & 1 == 0 { 0x55 } else { 0x2A };
        match self {
            Self::Black => 0,
            Self::Green => even_dots ^ DOTS,
            Self::Violet => even_dots,
            Self::Orange => even_dots ^ DOTS | PALETTE_BIT,
            Self::Blue => even_dots | PALETTE_BIT,
            Self::White => DOTS,
        }
    }

    /// The colour of a dot at `x` with no lit neighbour.
    pub const fn of_lone_dot(x: i32, palette_bit: bool) -> Self {
        match (x & 1 == 0, palette_bit) {
            (true, false) => Self::Violet,
            (true, true) => Self::Blue,
            (false, false) => Self::Green,
            (false, true) => Self::Orange,
        }
    }

    /// How a solid fill looks.
    pub const fn rgba(self) -> Rgba {
        match self {
            Self::Black => [0, 0, 0, 255],
            Self::Green => [0x43, 0xC8, 0x00, 255],
            Self::Violet => [0xBB, 0x36, 0xFF, 255],
            Self::Orange => [0xF9, 0x56, 0x1D, 255],
            Self::Blue => [0x07, 0xA8, 0xE0, 255],
            Self::White => [255; 4],
        }
    }

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::Green => "green",
            Self::Violet => "violet",
            Self::Orange => "orange",
            Self::Blue => "blue",
            Self::White => "white",
        }
    }
}
