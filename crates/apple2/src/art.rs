//! Turns dot pictures, typed as text, into page bytes.
//!
//! | Mark | Dot | Palette bit of its byte |
//! |---|---|---|
//! | `.` | dark | left alone |
//! | `#` | lit | left alone |
//! | `_` | dark | set |
//! | `@` | lit | set |
//! | `v`, `g` | violet, green: lit where x is even, odd | left alone |
//! | `b`, `o` | blue, orange: lit where x is even, odd | set |

use alloc::vec;
use alloc::vec::Vec;

use crate::{PALETTE_BIT, Shape};

/// Why a dot picture cannot be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArtError {
    /// A character outside the legend.
    #[error("row {0} has '{1}', which is none of . # _ @ v g b o")]
    UnknownMark(usize, char),
    /// A row that differs in length from the first, or no dots at all.
    #[error("row {0} is empty, or not as long as the first")]
    Ragged(usize),
}

/// A picture packed into bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    columns: usize,
    bytes: Vec<u8>,
}

impl Bitmap {
    /// Packs `rows`, moved `shift` dots to the right of an even column's edge.
    pub fn pack(rows: &[impl AsRef<str>], shift: usize) -> Result<Self, ArtError> {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        if width == 0 {
            return Err(ArtError::Ragged(1));
        }
        let columns = (shift + width).div_ceil(7);
        let mut bytes = vec![0; columns * rows.len()];
        for ((number, row), packed) in (1..).zip(rows).zip(bytes.chunks_mut(columns)) {
            if row.as_ref().len() != width {
                return Err(ArtError::Ragged(number));
            }
            for (x, mark) in (shift..).zip(row.as_ref().chars()) {
                let lit = match mark {
                    '.' | '_' => false,
                    '#' | '@' => true,
                    'v' | 'b' => x % 2 == 0,
                    'g' | 'o' => x % 2 == 1,
                    _ => return Err(ArtError::UnknownMark(number, mark)),
                };
                let palette = if matches!(mark, '_' | '@' | 'b' | 'o') { PALETTE_BIT } else { 0 };
                packed[x / 7] |= u8::from(lit) << (x % 7) | palette;
            }
        }
        Ok(Self { columns, bytes })
    }

    /// The picture, ready to draw.
    pub fn shape(&self) -> Shape<'_> {
        Shape::new(self.columns as i32, &self.bytes)
    }
}
