//! The fixed starts that keep records of their own.

use alloc::vec::Vec;
use core::fmt;

use ackack_apple2::Cycles;

use crate::{Challenge, Day, GameId, SetupError, pick};

/// A start that is the same for everyone, and so is fair although its seed is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contest {
    /// A challenge.
    Challenge(&'static Challenge),
    /// The daily game of this day.
    Daily(Day),
    /// A race against a game that began from this seed.
    Race(u64),
}

impl Contest {
    /// How long a daily game lasts.
    pub const DAILY_SECONDS: u32 = 120;

    /// Reads what it prints as, in any letter case. A challenge must be one of `game`'s.
    pub fn named(game: GameId, name: &str) -> Result<Self, SetupError> {
        let name = name.trim();
        let after = |prefix: &str| name.split_at_checked(prefix.len()).filter(|it| it.0.eq_ignore_ascii_case(prefix));
        if let Some((_, date)) = after("daily-") {
            return Ok(Self::Daily(date.parse()?));
        }
        if let Some(seed) = after("race-").and_then(|(_, seed)| seed.parse().ok()) {
            return Ok(Self::Race(seed));
        }
        if let Some(other) = Challenge::all().find(|it| it.game != game && it.name.eq_ignore_ascii_case(name)) {
            return Err(SetupError::OtherGame(other));
        }
        let names: Vec<_> = game.challenges().iter().map(|it| it.name).chain(["daily-YYYY-MM-DD"]).collect();
        Ok(Self::Challenge(&game.challenges()[pick("challenge", name, &names)?]))
    }

    /// The challenge, if it is one.
    pub fn challenge(self) -> Option<&'static Challenge> {
        if let Self::Challenge(challenge) = self { Some(challenge) } else { None }
    }

    /// Whether it decides the rules, the options and the map, as well as the seed.
    pub fn decides_setup(self) -> bool {
        !matches!(self, Self::Race(_))
    }

    /// The game time after which it ends.
    pub fn time_limit(self) -> Option<Cycles> {
        let seconds = match self {
            Self::Challenge(challenge) => challenge.seconds,
            Self::Daily(_) => Self::DAILY_SECONDS,
            Self::Race(_) => return None,
        };
        Some(Cycles::millis(1000 * u64::from(seconds)))
    }
}

/// A challenge's name, `daily-2027-01-02` or `race-12345`.
impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Challenge(challenge) => f.write_str(challenge.name),
            Self::Daily(day) => write!(f, "daily-{day}"),
            Self::Race(seed) => write!(f, "race-{seed}"),
        }
    }
}
