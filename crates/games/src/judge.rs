//! Keeps a contest's count, and says when it has ended.

use ackack_apple2::Cycles;

use crate::challenge::Measure;
use crate::{Challenge, Contest, Event, GameId, Input, Tally};

/// How long the last shot that is allowed has to do its work.
const fn last_shot_time(game: GameId) -> Cycles {
    match game {
        // The shell's flight, then its shrapnel's, and then the fall of a man who has lost his canopy.
        GameId::Sabotage => Cycles::millis(4500),
        // A bomb is counted only as it lands.
        GameId::Phantoms => Ending::AFTERMATH,
        // The fall, and the best of the explosion.
        GameId::Bomber => Cycles::millis(3500),
    }
}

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
    /// Whether the first event of a [`Measure::Pairs`] is waiting for its second.
    is_pair_open: bool,
    /// When it will end, and why.
    end: Option<(Cycles, Ending)>,
}

impl Judge {
    pub fn new(contest: Option<Contest>) -> Self {
        let end = contest.and_then(Contest::time_limit).map(|limit| (limit, Ending::TimeUp));
        Self { challenge: contest.and_then(Contest::challenge), count: 0, is_pair_open: false, end }
    }

    /// `input`, without whatever would fire once the shots are spent. So a button that is held too long
    /// does not spoil the last shot.
    #[inline]
    pub fn allowed(&self, input: Input, tally: &Tally) -> Input {
        let Some(challenge) = self.challenge.filter(|challenge| is_out_of_shots(challenge, tally)) else {
            return input;
        };
        let key = input.key.filter(|key| match challenge.game {
            GameId::Sabotage => matches!(key.character(), 'D' | 'F'),
            GameId::Phantoms => true,
            GameId::Bomber => false,
        });
        Input { buttons: [false; 2], key, ..input }
    }

    /// `tally` already has the event in it, and `now` is the start of its frame.
    pub fn note(&mut self, event: Event, tally: &Tally, now: Cycles) {
        let Some(challenge) = self.challenge.filter(|_| self.is_counting(now)) else { return };
        match challenge.measure {
            Measure::Events(worth) => self.count += worth(event),
            Measure::Pairs(opens, _) if opens(event) => self.is_pair_open = true,
            Measure::Pairs(_, closes) if closes(event) => {
                self.count += u32::from(core::mem::take(&mut self.is_pair_open));
            }
            Measure::Pairs(..) | Measure::Seconds => {}
        }
        let Some((end, _)) = self.end else { return };
        let last_shot_done = now + last_shot_time(challenge.game);
        if event.is_loss() || (challenge.ends_at)(event) {
            self.end = Some((end.min(now + Ending::AFTERMATH), Ending::Event(event)));
        } else if is_out_of_shots(challenge, tally) && last_shot_done < end {
            self.end = Some((last_shot_done, Ending::OutOfShots));
        }
    }

    /// Notes a frame that lasted from `start` to `now`.
    #[inline]
    pub fn note_time(&mut self, start: Cycles, now: Cycles) {
        if matches!(self.challenge, Some(Challenge { measure: Measure::Seconds, .. })) && self.is_counting(start) {
            self.count = (now.0 / Cycles::SECOND.0) as u32;
        }
    }

    #[inline]
    pub fn ending(&self, now: Cycles) -> Option<Ending> {
        self.end.filter(|&(end, _)| now >= end).map(|(_, ending)| ending)
    }

    /// Nothing counts in the aftermath of an event, or after the end.
    fn is_counting(&self, now: Cycles) -> bool {
        self.end.is_some_and(|(end, ending)| now < end && !matches!(ending, Ending::Event(_)))
    }
}

fn is_out_of_shots(challenge: &Challenge, tally: &Tally) -> bool {
    challenge.shots.is_some_and(|shots| tally.shots >= shots)
}
