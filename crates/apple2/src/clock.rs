//! Time, as the processor counted it.

use core::ops::{Add, AddAssign, Sub};
use core::time::Duration;

/// A span of processor cycles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycles(pub u64);

impl Cycles {
    /// One second at the mean rate of an NTSC machine.
    pub const SECOND: Self = Self(1_020_484);

    /// That many milliseconds.
    pub const fn millis(millis: u64) -> Self {
        Self(Self::SECOND.0 * millis / 1000)
    }

    /// The gap between speaker flips that sounds this pitch.
    pub const fn half_period(hertz: u64) -> Self {
        Self((Self::SECOND.0 + hertz) / (2 * hertz))
    }

    /// How long the span lasts in real time.
    pub const fn duration(self) -> Duration {
        let second = Self::SECOND.0;
        Duration::new(self.0 / second, (self.0 % second * 1_000_000_000 / second) as u32)
    }
}

impl Add for Cycles {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Cycles {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// Stops at zero.
impl Sub for Cycles {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
