//! Pictures as the page wants them: rows of whole bytes.

use crate::{Color, DOTS, Point, Rect};

/// A picture that starts on a byte boundary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape<'a> {
    /// Bytes in each row.
    pub columns: i32,
    /// Rows.
    pub rows: i32,
    /// The rows, top first.
    pub bytes: &'a [u8],
}

impl<'a> Shape<'a> {
    /// The shape whose rows are `columns` bytes each.
    pub const fn new(columns: i32, bytes: &'a [u8]) -> Self {
        Self { columns, rows: bytes.len() as i32 / columns, bytes }
    }

    /// The shape with its top left byte at `column` of line `y`.
    #[inline]
    pub const fn at(self, column: i32, y: i32) -> Sprite<'a> {
        Sprite { shape: self, column, y, tint: None, pitch: 1 }
    }

    /// Its width in dots, as far as the last that is lit, and its height in rows.
    pub const fn size(&self) -> Point {
        let (mut width, mut index) = (0, 0);
        while index < self.bytes.len() {
            let dots = (u8::BITS - (self.bytes[index] & DOTS).leading_zeros()) as i32;
            let reach = index as i32 % self.columns * 7 + dots;
            if dots > 0 && reach > width {
                width = reach;
            }
            index += 1;
        }
        Point::new(width, self.rows)
    }

    /// One row's bytes.
    #[inline]
    pub fn row(&self, row: i32) -> &'a [u8] {
        &self.bytes[(row * self.columns) as usize..][..self.columns as usize]
    }
}

/// A picture in seven forms, each further right within its bytes, since shifting while drawing was
/// too slow. The forms need not be alike: where they differ, moving the thing animates it for free.
#[derive(Clone, Copy, Debug)]
pub struct Shifted<'a> {
    /// The forms, leftmost first.
    pub forms: [Shape<'a>; 7],
    /// Dots from one form to the next. At 2, dots keep their parity, and so their colour.
    pub stride: i32,
}

impl<'a> Shifted<'a> {
    /// Which form is shown at `x`.
    #[inline]
    pub const fn form(&self, x: i32) -> usize {
        self.steps(x).rem_euclid(7) as usize
    }

    /// The width and height of a box at its top left dot that holds every form.
    pub const fn size(&self) -> Point {
        let (mut size, mut form) = (Point::new(0, self.forms[0].rows), 0);
        while form < self.forms.len() {
            let width = self.forms[form].size().x - form as i32 * self.stride;
            if width > size.x {
                size.x = width;
            }
            form += 1;
        }
        size
    }

    /// The picture with its top left dot at `x`, `y`.
    #[inline]
    pub const fn at(&self, x: i32, y: i32) -> Sprite<'a> {
        self.forms[self.form(x)].at(self.steps(x).div_euclid(7) * self.stride, y)
    }

    #[inline]
    const fn steps(&self, x: i32) -> i32 {
        if self.stride == 2 { x >> 1 } else { x }
    }
}

/// A shape at a place on the screen, or partly off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite<'a> {
    /// What is drawn.
    pub shape: Shape<'a>,
    /// The column of its leftmost bytes.
    pub column: i32,
    /// The line of its top row.
    pub y: i32,
    tint: Option<Color>,
    pitch: i32,
}

impl Sprite<'_> {
    /// The sprite with only those of its dots that show as `color`.
    #[inline]
    pub const fn tinted(self, color: Color) -> Self {
        Self { tint: Some(color), ..self }
    }

    /// The sprite with its rows on every other line.
    #[inline]
    pub const fn on_alternate_lines(self) -> Self {
        Self { pitch: 2, ..self }
    }

    /// The box of whole bytes that it covers.
    #[inline]
    pub const fn bounds(&self) -> Rect {
        Rect::new(self.column * 7, self.y, self.shape.columns * 7, self.line_of(self.shape.rows - 1) + 1 - self.y)
    }

    /// Whether it lights the dot at `point`.
    #[inline]
    pub fn covers(&self, point: Point) -> bool {
        self.bounds().contains(point) && self.dots(point.x.div_euclid(7), point.y) >> point.x.rem_euclid(7) & 1 == 1
    }

    /// Whether the two sprites light any dot in common.
    #[inline]
    pub fn overlaps(&self, other: &Sprite<'_>) -> bool {
        let (ours, theirs) = (self.bounds(), other.bounds());
        if !ours.meets(theirs) {
            return false;
        }
        let columns = ours.x.max(theirs.x) / 7..ours.right().min(theirs.right()) / 7;
        (ours.y.max(theirs.y)..ours.bottom().min(theirs.bottom()))
            .any(|y| columns.clone().any(|column| self.dots(column, y) & other.dots(column, y) != 0))
    }

    #[inline]
    pub(crate) const fn line_of(&self, row: i32) -> i32 {
        self.y + row * self.pitch
    }

    /// One of the shape's bytes as it appears in `column`.
    #[inline]
    pub(crate) fn paint(&self, byte: u8, column: i32) -> u8 {
        let Some(color) = self.tint else { return byte };
        let dots = byte & color.byte(column) & DOTS;
        if dots == 0 { 0 } else { dots | color.byte(column) & !DOTS }
    }

    /// The dots in one byte of the screen, which must lie within the bounds.
    #[inline]
    fn dots(&self, column: i32, y: i32) -> u8 {
        let row = (y - self.y) / self.pitch;
        if self.line_of(row) != y {
            return 0;
        }
        self.paint(self.shape.row(row)[(column - self.column) as usize], column) & DOTS
    }
}
