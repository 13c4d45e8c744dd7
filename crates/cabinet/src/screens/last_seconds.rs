//! The moment that ended a game, played over and over.

use ackack_apple2::Cycles;
use ackack_games::Play;
use ackack_replay::{Replay, Timeline};

const BEFORE: Cycles = Cycles::millis(3500);
const AFTER: Cycles = Cycles::millis(2500);
/// How long after it a still picture is taken, so that an explosion has opened.
const STILL: Cycles = Cycles::millis(250);
/// How long the last frame stays.
const HOLD: Cycles = Cycles::millis(1000);

pub struct LastSeconds {
    first: Play,
    until: Cycles,
    pub shown: Play,
    pub still: Play,
}

impl LastSeconds {
    pub fn around(climax: Cycles, timeline: &Timeline) -> Self {
        // Phantoms Five's very last frame is only the words "game over".
        let until = timeline.seek(timeline.head().frame().saturating_sub(1)).time().min(climax + AFTER);
        let first = timeline.seek_time(climax - BEFORE);
        Self { shown: first.clone(), first, until, still: timeline.seek_time((climax + STILL).min(until)) }
    }

    /// Shows the next frame, and says how long it lasts.
    pub fn step(&mut self, replay: &Replay) -> Cycles {
        if self.shown.time() >= self.until {
            self.shown = self.first.clone();
        }
        let length = replay.advance(&mut self.shown, &mut ()).filter(|_| self.shown.time() < self.until);
        length.unwrap_or(HOLD)
    }
}
