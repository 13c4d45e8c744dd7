//! Places on the screen, in dots, with y downward.

/// A dot's place. It may lie off the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Dots from the left edge.
    pub x: i32,
    /// Lines from the top.
    pub y: i32,
}

impl Point {
    /// The dot at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

/// A box, by its top left corner and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The extent to the right.
    pub width: i32,
    /// The extent downward.
    pub height: i32,
}

impl Rect {
    /// The box with its top left corner at `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The box of one dot.
    pub const fn dot(Point { x, y }: Point) -> Self {
        Self::new(x, y, 1, 1)
    }

    /// The first x beyond the box.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first y below the box.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle, rounded to the right and down.
    pub const fn center(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The box with `margin` added on every side.
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)
    }

    /// Whether `point` is inside.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.y >= self.y && point.y < self.bottom() && point.x >= self.x && point.x < self.right()
    }

    /// Whether the two boxes share any dot.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        // One branch on the whole is easier for the processor to predict than one on each side.
        (self.y < other.bottom()) & (other.y < self.bottom()) & (self.x < other.right()) & (other.x < self.right())
    }
}
