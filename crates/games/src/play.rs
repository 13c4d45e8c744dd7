//! A game in progress, with its frame count, its clock and its checksum.

use ackack_apple2::{Cycles, Point};

use crate::{AnyGame, Event, Input, Observer, Setup, TraceKind, Value};

/// Any game, and how far it has got. A clone is a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    game: AnyGame,
    setup: Setup,
    frame: u32,
    time: Cycles,
    history: Digest,
}

impl Play {
    /// The game before its first frame.
    pub fn new(setup: Setup) -> Self {
        Self { game: AnyGame::new(&setup), setup, frame: 0, time: Cycles(0), history: Digest::EMPTY }
    }

    /// Plays one frame, and says how long it lasts.
    pub fn step(&mut self, input: Input, observer: &mut impl Observer) -> Cycles {
        self.frame += 1;
        let checked = self.setup.game.about().checked_events;
        let mut checksum = ChecksumObserver { observer, checked, frame: self.frame, history: &mut self.history };
        let length = self.game.step(input, &mut checksum);
        self.time += length;
        length
    }

    /// The game itself.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub(crate) fn game_mut(&mut self) -> &mut AnyGame {
        &mut self.game
    }

    /// What it began from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Frames played. The first frame of play is frame 1.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// Game time played.
    pub fn time(&self) -> Cycles {
        self.time
    }

    /// The whole score, or 0 in a game that keeps none.
    pub fn score(&self) -> u32 {
        self.game.status().score.unwrap_or(0)
    }

    /// The score as the game's own digits show it. They roll over, as the original's did.
    pub fn shown_score(&self) -> u32 {
        self.score() - self.game.status().rolled_over
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.status().over
    }

    /// A digest of what the rules have decided: the frame, the shown score, the generator, and each
    /// checked event so far. The page and the layout of the state play no part in it.
    pub fn checksum(&self) -> u32 {
        [self.frame, self.shown_score(), self.game.generator()]
            .iter()
            .fold(self.history, |sum, n| sum.add(&n.to_le_bytes()))
            .0
    }
}

/// 32-bit FNV-1a. Stored replays depend on it, so it is spelt out and not left to a hasher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Digest(u32);

impl Digest {
    const EMPTY: Self = Self(0x811C_9DC5);

    fn add(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)))
    }
}

/// Digests the checked events on their way to the caller's observer.
struct ChecksumObserver<'a, O> {
    observer: &'a mut O,
    checked: &'static [&'static str],
    frame: u32,
    history: &'a mut Digest,
}

impl<O: Observer> Observer for ChecksumObserver<'_, O> {
    #[inline]
    fn edge(&mut self, at: Cycles) {
        self.observer.edge(at);
    }

    fn event(&mut self, event: Event) {
        let description = event.describe();
        if self.checked.contains(&description.kind) {
            let start = self.history.add(&self.frame.to_le_bytes()).add(description.kind.as_bytes());
            *self.history = description.details().fold(start, |sum, (_, value)| match value {
                Value::Nothing => sum,
                Value::Number(number) => sum.add(&number.to_le_bytes()),
                Value::Word(word) => sum.add(word.as_bytes()),
            });
        }
        self.observer.event(event);
    }

    #[inline]
    fn wants_page(&self) -> bool {
        self.observer.wants_page()
    }

    #[inline]
    fn wants_writes(&self) -> bool {
        self.observer.wants_writes()
    }

    #[inline]
    fn write(&mut self, label: &'static str, offset: usize, byte: u8) {
        self.observer.write(label, offset, byte);
    }

    #[inline]
    fn trace(&mut self, kind: TraceKind, point: Point) {
        self.observer.trace(kind, point);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digest_is_fnv_1a() {
        assert_eq!(Digest::EMPTY.add(b"foobar").0, 0xBF9C_F968);
    }
}
