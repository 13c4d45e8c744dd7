//! Challenges: short games from a fixed start, each with a goal that is judged from events.

use core::cmp::Ordering;

use crate::{AnyGame, Contest, Event, GameId, Input, Setup};

/// A prize for a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// Most players win it in a few tries.
    Bronze,
    /// It takes the skill that the challenge teaches.
    Silver,
    /// It takes practice too.
    Gold,
}

impl Medal {
    /// Every one, from the lowest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Its name in commands and files.
    pub const fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

/// What a challenge counts. A count never falls, so a medal is never lost by playing on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    /// What each event adds.
    Events(fn(Event) -> u32),
    /// Each time that an event of the second kind follows one of the first.
    Pairs(fn(Event) -> bool, fn(Event) -> bool),
    /// Whole seconds until the end.
    Seconds,
}

/// A start and a goal. Medals are stored as replays, so a change to either needs a new name.
#[derive(Debug)]
pub struct Challenge {
    /// Its name in commands, files and links.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// What to do, in one line.
    pub goal: &'static str,
    /// The skill or the secret that wins it.
    pub tip: &'static str,
    /// What it counts, for one and for many.
    pub unit: [&'static str; 2],
    /// The counts that win bronze, silver and gold.
    pub medals: [u32; 3],
    /// Its time limit.
    pub seconds: u32,
    /// How many shots or bombs it allows, if it has a limit. After the last, the button does nothing.
    pub shots: Option<u32>,
    /// Its game.
    pub game: GameId,
    pub(crate) seed: u64,
    pub(crate) options: &'static [(&'static str, &'static str)],
    /// Puts things in place before the first frame.
    pub(crate) arrange: fn(&mut AnyGame),
    pub(crate) measure: Measure,
    /// Whether an event ends it. Losing the gun or a plane always does.
    pub(crate) ends_at: fn(Event) -> bool,
    /// Input that wins gold, as [`Demonstration`] reads it.
    pub(crate) demonstration: &'static str,
}

impl Challenge {
    /// What a challenge of `game` is, wherever it does not say otherwise.
    pub(crate) const fn of(game: GameId) -> Self {
        Self {
            name: "",
            title: "",
            goal: "",
            tip: "",
            unit: ["", ""],
            medals: [0; 3],
            seconds: 0,
            shots: None,
            game,
            seed: 0,
            options: &[],
            arrange: |_| {},
            measure: Measure::Seconds,
            ends_at: |_| false,
            demonstration: "",
        }
    }

    /// Every one, by game and then from the easiest.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        GameId::ALL.iter().flat_map(|game| game.challenges())
    }

    /// The game that it is played as.
    pub fn setup(&'static self) -> Setup {
        Setup::new(self.game).with_contest(Contest::Challenge(self))
    }

    /// The medal that a count wins.
    pub fn medal_for(&self, count: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| count >= self.medals[medal as usize])
    }

    /// A player that wins gold, if it plays from the first frame.
    pub fn demonstration(&self) -> Demonstration {
        Demonstration { words: self.demonstration.split_ascii_whitespace(), frames_left: 0, notch: 0, fire: false }
    }
}

impl PartialEq for Challenge {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Challenge {}

impl PartialOrd for Challenge {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Challenge {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name.cmp(other.name)
    }
}

/// Recorded input. In its text, `24x9` holds the dial at notch 24 for 9 frames, and `24!9` does so with
/// the button down. With no first number the dial stays where it is, and with no second it is one frame.
#[derive(Clone, Debug)]
pub struct Demonstration {
    words: core::str::SplitAsciiWhitespace<'static>,
    frames_left: u32,
    notch: i32,
    fire: bool,
}

impl Demonstration {
    /// What to do in the next frame. After its last word, it leaves the dial still and the button up.
    pub fn fly(&mut self, game: &AnyGame) -> Input {
        if self.frames_left == 0 {
            let word = self.words.next().unwrap_or_default();
            let (notch, frames) = word.split_once(['x', '!']).unwrap_or_default();
            self.notch = notch.parse().unwrap_or(self.notch);
            self.frames_left = frames.parse().unwrap_or(1);
            self.fire = word.contains('!');
        }
        self.frames_left -= 1;
        game.operate(self.notch, self.fire)
    }
}
