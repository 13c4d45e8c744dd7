//! Keeps a contest's count, and says when it has ended.

use ackack_apple2::Cycles;

use crate::challenge::Measure;
use crate::{Challenge, Contest, Event, Tally};

/// How long the last shot that is allowed has to do its work.
const LAST_SHOT: Cycles = Cycles::millis(5000);

/// Why a contest ended before its game did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Its time ran out.
    TimeUp,
    /// Its shots did.
    OutOfShots,
    /// This happened.
    Event(Event),
}

impl Ending {
    /// How long a game runs on after the event that ends its challenge, so that the player sees what happened.
    pub const AFTERMATH: Cycles = Cycles::millis(1500);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judge {
    challenge: Option<&'static Challenge>,
    pub count: u32,
    /// Whether nothing counts any more.
    is_closed: bool,
    /// When it will end, and why.
    end: Option<(Cycles, Ending)>,
}

impl Judge {
    pub fn new(contest: Option<Contest>) -> Self {
        let end = contest.and_then(Contest::time_limit).map(|limit| (limit, Ending::TimeUp));
        Self { challenge: contest.and_then(Contest::challenge), count: 0, is_closed: false, end }
    }

    /// `tally` already has the event in it.
    pub fn note(&mut self, event: Event, tally: &Tally, now: Cycles) {
        let Some(challenge) = self.challenge.filter(|_| !self.is_closed) else { return };
        let shots_left = challenge.shots.map(|shots| shots.checked_sub(tally.shots));
        if shots_left == Some(None) {
            return self.close(now + Ending::AFTERMATH, Ending::OutOfShots);
        }
        if let Measure::Events(worth) = challenge.measure {
            self.count += worth(event);
        }
        if event.is_loss() || (challenge.ends_at)(event) {
            self.close(now + Ending::AFTERMATH, Ending::Event(event));
        } else if shots_left == Some(Some(0)) {
            self.end_by(now + LAST_SHOT, Ending::OutOfShots);
        }
    }

    /// Notes the time at the end of a frame.
    #[inline]
    pub fn note_time(&mut self, now: Cycles) {
        if !self.is_closed && matches!(self.challenge, Some(Challenge { measure: Measure::Seconds, .. })) {
            self.count = (now.0 / Cycles::SECOND.0) as u32;
        }
    }

    #[inline]
    pub fn ending(&self, now: Cycles) -> Option<Ending> {
        self.end.filter(|&(end, _)| now >= end).map(|(_, ending)| ending)
    }

    fn close(&mut self, time: Cycles, ending: Ending) {
        self.is_closed = true;
        self.end = Some((self.end.map_or(time, |(end, _)| end.min(time)), ending));
    }

    fn end_by(&mut self, time: Cycles, ending: Ending) {
        self.end = self.end.filter(|&(end, _)| end <= time).or(Some((time, ending)));
    }
}
