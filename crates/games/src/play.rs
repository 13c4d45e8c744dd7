//! A game in progress, with its frame count, its clock and its checksum.

use ackack_apple2::{Cycles, Point};

use crate::judge::Judge;
use crate::{AnyGame, Contest, Ending, Event, Input, Medal, Observer, Setup, Tally, TraceKind, Value};

/// Any game, and how far it has got. A clone is a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    game: AnyGame,
    setup: Setup,
    log: Log,
}

/// What is known of the frames so far.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Log {
    frame: u32,
    time: Cycles,
    history: Digest,
    tally: Tally,
    last_hit: Option<Event>,
    judge: Judge,
}

impl Play {
    /// The game before its first frame.
    pub fn new(setup: Setup) -> Self {
        let mut game = AnyGame::new(&setup);
        setup.contest().and_then(Contest::challenge).inspect(|challenge| (challenge.arrange)(&mut game));
        let (tally, judge) = (Tally::default(), Judge::new(setup.contest()));
        Self {
            game,
            setup,
            log: Log { frame: 0, time: Cycles(0), history: Digest::EMPTY, tally, last_hit: None, judge },
        }
    }

    /// Plays one frame, and says how long it lasts.
    pub fn step(&mut self, input: Input, observer: &mut impl Observer) -> Cycles {
        // A copy of the rules for each kind of observer would add to the site's download.
        #[cfg(target_family = "wasm")]
        let observer: &mut dyn Observer = observer;
        self.log.frame += 1;
        let input = self.log.judge.allowed(input, &self.log.tally);
        let checked = self.setup.game.about().checked_events;
        let length = self.game.step(input, &mut LogObserver { observer, checked, log: &mut self.log });
        self.log.judge.note_time(self.log.time, self.log.time + length);
        self.log.time += length;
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
        self.log.frame
    }

    /// Game time played.
    pub fn time(&self) -> Cycles {
        self.log.time
    }

    /// The whole score, or 0 in a game that keeps none.
    pub fn score(&self) -> u32 {
        self.game.status().score.unwrap_or(0)
    }

    /// The score as the game's own digits show it. They roll over, as the original's did.
    pub fn shown_score(&self) -> u32 {
        self.score() - self.game.status().rolled_over
    }

    /// What a table ranks it by: a challenge's count, or else the score.
    pub fn points(&self) -> u32 {
        if matches!(self.setup.contest(), Some(Contest::Challenge(_))) { self.log.judge.count } else { self.score() }
    }

    /// The medal that it has won so far, if it is a challenge.
    pub fn medal(&self) -> Option<Medal> {
        self.setup.contest()?.challenge()?.medal_for(self.log.judge.count)
    }

    /// Its shots, hits and kills so far.
    pub fn tally(&self) -> Tally {
        self.log.tally
    }

    /// The last hit that changed the score.
    pub fn last_hit(&self) -> Option<Event> {
        self.log.last_hit
    }

    /// Why its contest has ended it, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.log.judge.ending(self.log.time)
    }

    /// Whether the game has ended, by its own rules or by its contest's.
    pub fn is_over(&self) -> bool {
        self.game.status().over || self.ending().is_some()
    }

    /// A digest of what the rules have decided: the frame, the shown score, the generator, and each
    /// checked event so far. The page and the layout of the state play no part in it.
    pub fn checksum(&self) -> u32 {
        [self.log.frame, self.shown_score(), self.game.generator()]
            .iter()
            .fold(self.log.history, |sum, n| sum.add(&n.to_le_bytes()))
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

/// Notes the events on their way to the caller's observer.
struct LogObserver<'a, O: ?Sized> {
    observer: &'a mut O,
    checked: &'static [&'static str],
    log: &'a mut Log,
}

impl<O: Observer + ?Sized> Observer for LogObserver<'_, O> {
    #[inline]
    fn edge(&mut self, at: Cycles) {
        self.observer.edge(at);
    }

    fn event(&mut self, event: Event) {
        let (description, log) = (event.describe(), &mut *self.log);
        if self.checked.contains(&description.kind) {
            let start = log.history.add(&log.frame.to_le_bytes()).add(description.kind.as_bytes());
            log.history = description.details().fold(start, |sum, (_, value)| match value {
                Value::Nothing => sum,
                Value::Number(number) => sum.add(&number.to_le_bytes()),
                Value::Word(word) => sum.add(word.as_bytes()),
            });
        }
        log.tally.note(event);
        log.last_hit = if event.counts().scores { Some(event) } else { log.last_hit };
        log.judge.note(event, &log.tally, log.time);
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
