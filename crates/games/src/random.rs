//! Seeded chance. Ranges are reduced here, so that no library upgrade can change a game.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn for_rules(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0x1981))
    }

    /// A separate stream, so that a pilot cannot foresee a game with the same seed.
    pub fn for_pilot(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0x1980))
    }

    /// One of `0..count`, evenly.
    pub fn below(&mut self, count: i32) -> i32 {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as i32
    }

    /// True `times` out of `out_of`.
    pub fn chance(&mut self, times: i32, out_of: i32) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as i32) as usize]
    }

    /// The number that would come next, which stands for the state in a checksum.
    pub fn peek(&self) -> u32 {
        self.0.clone().next_u32()
    }
}
