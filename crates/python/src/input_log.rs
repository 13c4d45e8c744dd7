//! An episode's input, kept so that a copy costs little however long the episode is.

use std::sync::Arc;

use ackack_games::Input;

const CHUNK: usize = 256;

/// An input, and the frames for which it was held.
type Run = (Input, u16);

#[derive(Clone, Debug, Default)]
pub struct InputLog {
    /// Copies share these.
    full: Arc<Vec<Arc<[Run]>>>,
    latest: Vec<Run>,
}

impl InputLog {
    #[inline]
    pub fn push(&mut self, input: Input) {
        match self.latest.last_mut() {
            Some((last, frames)) if *last == input && *frames < u16::MAX => *frames += 1,
            _ => {
                if self.latest.len() == CHUNK {
                    Arc::make_mut(&mut self.full).push(self.latest.drain(..).collect());
                }
                self.latest.push((input, 1));
            }
        }
    }

    /// The input of each frame.
    pub fn iter(&self) -> impl Iterator<Item = Input> {
        let runs = self.full.iter().flat_map(|chunk| chunk.iter()).chain(&self.latest);
        runs.flat_map(|&(input, frames)| std::iter::repeat_n(input, frames.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_and_its_original_each_give_back_what_was_put_in() {
        let inputs = |frames: usize, hold: usize| (0..frames).map(move |n| Input::hand((n / hold) as u8, false));
        let mut original = InputLog::default();
        inputs(1000, 3).for_each(|input| original.push(input));
        let mut copy = original.clone();
        inputs(900, 1).for_each(|input| original.push(input));
        inputs(70_000, 70_000).for_each(|input| copy.push(input));
        assert!(original.iter().eq(inputs(1000, 3).chain(inputs(900, 1))));
        assert!(copy.iter().eq(inputs(1000, 3).chain(inputs(70_000, 70_000))));
    }
}
