//! A game as its setup and its input, with checksums to prove that it plays the same again.

use ackack_apple2::Cycles;
use ackack_games::{Input, Observer, Play, Setup, Undrawn};

/// Frames between the checksums of a recording.
const CHECK_GAP: u32 = 64;
/// The most words that a recording may hold. Written out, they come to less than
/// [`crate::MAX_BYTES`], so whatever is recorded can be read again.
const MAX_WORDS: u32 = 5_800_000;

/// Whether a game may set a record, and if not, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Eligibility {
    /// It was played unaided.
    #[default]
    Fair,
    /// The player chose its seed.
    Seeded,
    /// It was rewound, taken over, X-rayed, played at another speed, or had a practice option or a switch.
    Assisted,
    /// A fixed hand played it, or the pilot did as a demonstration.
    Demo,
    /// A program played it: a user's bot, or the pilot.
    Bot,
}

impl Eligibility {
    /// Every one, in the order of [`Self::NAMES`].
    pub const ALL: [Self; 5] = [Self::Fair, Self::Seeded, Self::Assisted, Self::Demo, Self::Bot];
    /// Their names in files.
    pub const NAMES: [&str; 5] = ["fair", "seeded", "assisted", "demo", "bot"];

    /// Its name in files.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A whole game, or its beginning. It reads from and prints as the replay format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// What the game began from.
    pub setup: Setup,
    /// Whether it may set a record.
    pub eligibility: Eligibility,
    /// When it began, as one word such as `2027-01-02-193000`, if that is known.
    pub started: Option<String>,
    /// Each change of input, by rising frame. Paddles and buttons hold until the next; a key is
    /// pressed in that frame alone.
    pub(crate) changes: Vec<(u32, Input)>,
    /// Checksums, by rising frame.
    pub(crate) checks: Vec<(u32, u32)>,
    pub(crate) frames: u32,
    pub(crate) score: Option<u32>,
    /// How many words the changes take to write.
    pub(crate) words: u32,
}

/// Where a replay parts from the game that it claims to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// A checksum is wrong.
    #[error("frame {frame} is the first whose checksum differs; it agrees up to frame {agreed}")]
    Checksum {
        /// The first checked frame that differs.
        frame: u32,
        /// The checked frame before it, or 0.
        agreed: u32,
    },
    /// The game ends before the replay's checksums or score.
    #[error("the game is over at frame {0}, but the replay goes on")]
    OverEarly(u32),
    /// The final score is wrong.
    #[error("at frame {frame} the score is {actual}, but the replay says {claimed}")]
    Score {
        /// The last frame.
        frame: u32,
        /// What the game scored.
        actual: u32,
        /// What the replay says.
        claimed: u32,
    },
}

/// A replay that played as it claims.
#[derive(Clone, Debug)]
pub struct Verified {
    /// The game at its end.
    pub end: Play,
    /// How many checksums were confirmed.
    pub checksums: usize,
}

impl Replay {
    /// The longest replay: 24 hours of the quickest frames, which are a dogfight's.
    pub const MAX_FRAMES: u32 = 5_400_000;

    /// A replay of no frames.
    pub fn new(setup: Setup) -> Self {
        let (changes, checks) = (Vec::new(), Vec::new());
        Self { setup, eligibility: Eligibility::Fair, started: None, changes, checks, frames: 0, score: None, words: 0 }
    }

    /// The game that a bot played with these inputs, one to a frame, or as much of it as a replay holds.
    pub fn of_bot(setup: Setup, inputs: impl IntoIterator<Item = Input>) -> Self {
        let mut play = Play::new(setup.clone());
        let mut replay = Self { eligibility: Eligibility::Bot, ..Self::new(setup) };
        for input in inputs {
            if replay.is_full() || play.is_over() {
                break;
            }
            replay.record(&mut play, input, &mut Undrawn);
        }
        replay
    }

    /// How many frames it has.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// The score that it claims to end with.
    pub fn score(&self) -> Option<u32> {
        self.score
    }

    /// Whether it has reached a limit, and must record no more.
    pub fn is_full(&self) -> bool {
        self.frames >= Self::MAX_FRAMES || self.words >= MAX_WORDS
    }

    /// The input in `frame`.
    pub fn input_at(&self, frame: u32) -> Input {
        match self.changes[..self.changes.partition_point(|&(from, _)| from <= frame)] {
            [.., (from, input)] if from == frame => input,
            [.., (_, input)] => input.with_key(None),
            [] => Input::default(),
        }
    }

    /// Plays the next frame of `play` as recorded, unless the replay or the game has ended.
    pub fn advance(&self, play: &mut Play, observer: &mut impl Observer) -> Option<Cycles> {
        (!self.ends_at(play)).then(|| play.step(self.input_at(play.frame() + 1), observer))
    }

    /// Whether `play` has no more of this replay to go.
    pub fn ends_at(&self, play: &Play) -> bool {
        play.frame() >= self.frames || play.is_over()
    }

    /// Plays and records one more frame. `play` must be the game at this replay's end.
    pub fn record(&mut self, play: &mut Play, input: Input, observer: &mut impl Observer) -> Cycles {
        let length = play.step(input, observer);
        self.checks.pop_if(|(frame, _)| *frame == 0 || !frame.is_multiple_of(CHECK_GAP));
        self.change_input(play.frame(), input);
        self.end_at(play);
        length
    }

    /// Forgets all that comes after `play`, which must be a moment of this replay.
    pub fn cut_at(&mut self, play: &Play) {
        self.take_back_input(play.frame() + 1);
        self.checks.truncate(self.checks.partition_point(|&(frame, _)| frame < play.frame()));
        self.end_at(play);
    }

    /// Drops its date, and all checksums but the last, which still vouches for the whole game.
    pub fn thinned(mut self) -> Self {
        self.started = None;
        self.checks.drain(..self.checks.len().saturating_sub(1));
        self
    }

    /// Whether this is `other`, or `other` played further.
    pub fn begins_with(&self, other: &Self) -> bool {
        let shared = self.changes.partition_point(|&(frame, _)| frame <= other.frames);
        self.setup == other.setup && self.frames >= other.frames && self.changes[..shared] == other.changes
    }

    /// Plays it through, confirming its checksums and its score.
    pub fn verify(&self) -> Result<Verified, Mismatch> {
        self.verify_with(&mut ())
    }

    /// The same, for an observer. With [`Undrawn`] it is several times faster, and the game at the end has no picture.
    pub fn verify_with(&self, observer: &mut impl Observer) -> Result<Verified, Mismatch> {
        let mut play = Play::new(self.setup.clone());
        self.audit(&play)?;
        while self.advance(&mut play, observer).is_some() {
            self.audit(&play)?;
        }
        Ok(Verified { end: play, checksums: self.checks.len() })
    }

    /// Whether the replay's claims about this one frame hold.
    pub(crate) fn audit(&self, play: &Play) -> Result<(), Mismatch> {
        let frame = play.frame();
        if let Ok(index) = self.checks.binary_search_by_key(&frame, |&(frame, _)| frame)
            && self.checks[index].1 != play.checksum()
        {
            let agreed = index.checked_sub(1).map_or(0, |previous| self.checks[previous].0);
            return Err(Mismatch::Checksum { frame, agreed });
        }
        if !self.ends_at(play) {
            return Ok(());
        }
        match self.score {
            _ if self.checks.last().is_some_and(|&(last, _)| last > frame) => Err(Mismatch::OverEarly(frame)),
            // The first release wrote the score as it was shown.
            Some(claimed) if ![play.score(), play.shown_score()].contains(&claimed) => {
                Err(Mismatch::Score { frame, actual: play.score(), claimed })
            }
            _ => Ok(()),
        }
    }

    /// The paddles and buttons as they stand at the end.
    fn last_input(&self) -> Input {
        self.changes.last().map_or(Input::default(), |(_, input)| input.with_key(None))
    }

    /// Removes the changes from `frame` on, and gives the input that `frame` had.
    pub(crate) fn take_back_input(&mut self, frame: u32) -> Input {
        let mut taken = None;
        while let Some((at, input)) = self.changes.pop_if(|(at, _)| *at >= frame) {
            self.words -= words_between(self.last_input(), input);
            taken = Some(input).filter(|_| at == frame);
        }
        taken.unwrap_or(self.last_input())
    }

    pub(crate) fn change_input(&mut self, frame: u32, input: Input) {
        let words = words_between(self.last_input(), input);
        if words > 0 {
            self.changes.push((frame, input));
            self.words += words;
        }
    }

    fn end_at(&mut self, play: &Play) {
        self.checks.push((play.frame(), play.checksum()));
        (self.frames, self.score) = (play.frame(), Some(play.score()));
    }
}

fn words_between(old: Input, new: Input) -> u32 {
    let differences = |hand: usize| {
        u32::from(old.paddles[hand] != new.paddles[hand]) + u32::from(old.buttons[hand] != new.buttons[hand])
    };
    differences(0) + differences(1) + u32::from(new.key.is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fullest_recording_is_within_the_size_that_can_be_read() {
        let words = (MAX_WORDS as usize + 5) * "5400000 button1=down\n".len();
        let checks = (Replay::MAX_FRAMES / CHECK_GAP + 1) as usize * "5400000 check=12345678\n".len();
        assert!(1000 + 2 * ackack_games::phantoms::Map::MAX_BYTES + words + checks <= crate::MAX_BYTES);
    }
}
