//! The 128 points. A place is two bytes, so they fill exactly 256, and the field is 256 dots wide.

use core::ops::Range;

use ackack_apple2::{Page, Point, Shape};

use crate::Observer;
use crate::observer::canvas;

/// How many there are.
pub const POINTS: usize = 128;
/// One dot a frame, as an 8.8 velocity.
pub const DOT: i16 = 256;
/// The blank strip at each side of the 280-dot screen.
pub const MARGIN: i32 = 12;

/// X and Y.
pub type Place = [u8; 2];
/// Along X and Y, in 8.8 fixed point.
pub type Velocity = [i16; 2];

/// What a point is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The plane.
    Plane,
    /// The tank, whole or in fragments.
    Tank,
    /// The bomb.
    Bomb,
}

impl Owner {
    /// The numbers of its points.
    pub const fn points(self) -> Range<usize> {
        match self {
            Self::Plane => 0..55,
            Self::Tank => 55..126,
            Self::Bomb => 126..POINTS,
        }
    }
}

/// The dot that shows a place.
pub fn on_screen([x, y]: Place) -> Point {
    Point::new(MARGIN + i32::from(x), y.into())
}

/// The lit dots of a picture, row by row.
pub(super) fn dots_of(shape: &'static Shape<'static>, [left, top]: Place) -> impl Iterator<Item = Place> {
    let dots = (0..shape.rows).flat_map(|y| (0..shape.columns * 7).map(move |x| Point::new(x, y)));
    dots.filter(|&dot| shape.at(0, 0).covers(dot))
        .map(move |Point { x, y }| [left.wrapping_add(x as u8), top + y as u8])
}

/// Every point's position and velocity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream {
    /// In 8.8: the high bytes are the places, and the low bytes the fractions of a dot.
    pub positions: [[u16; 2]; POINTS],
    /// What is added to each position in a frame.
    pub velocities: [Velocity; POINTS],
}

impl Stream {
    pub(super) const fn new() -> Self {
        Self { positions: [[0; 2]; POINTS], velocities: [[0; 2]; POINTS] }
    }

    /// Where a point is, in whole dots.
    pub fn place(&self, point: usize) -> Place {
        self.positions[point].map(|position| (position >> 8) as u8)
    }

    /// The 256 bytes.
    pub fn places(&self) -> [Place; POINTS] {
        core::array::from_fn(|point| self.place(point))
    }

    pub(super) fn put(&mut self, point: usize, place: Place, velocity: Velocity) {
        self.positions[point] = place.map(|whole| u16::from(whole) << 8);
        self.velocities[point] = velocity;
    }

    pub(super) fn arrange(&mut self, owner: Owner, places: impl Iterator<Item = Place>, velocity: Velocity) {
        owner.points().zip(places).for_each(|(point, place)| self.put(point, place, velocity));
    }

    /// Moves every point, whoever owns it. X wraps by overflowing.
    pub(super) fn advance(&mut self) {
        for (position, velocity) in self.positions.as_flattened_mut().iter_mut().zip(self.velocities.as_flattened()) {
            *position = position.wrapping_add_signed(*velocity);
        }
    }

    /// Erases each point from where it was `shown`, and plots it where it is.
    pub(super) fn redraw(&self, shown: &[Place; POINTS], page: &mut Page, observer: &mut impl Observer) {
        for (owner, label) in [(Owner::Plane, "move plane"), (Owner::Tank, "move tank"), (Owner::Bomb, "move bomb")] {
            let mut canvas = canvas(page, observer, label);
            for point in owner.points() {
                canvas.xor_dot(on_screen(shown[point]));
                canvas.xor_dot(on_screen(self.place(point)));
            }
        }
    }
}
