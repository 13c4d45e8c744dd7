//! All that decides a game, apart from the player.

use alloc::string::String;
use alloc::vec::Vec;

use crate::phantoms::Map;
use crate::{Challenge, Choice, Contest, GameId, Quirk, Variant};

/// How closely the originals' oddities are followed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    /// As Andy McFadden's analyses describe the games, bugs included.
    #[default]
    Classic,
    /// As the original programs behave, where that differs from the analyses.
    Measured,
    /// With the bugs mended.
    Fixed,
}

impl Rules {
    /// Every rule set, in the order of [`Self::NAMES`].
    pub const ALL: [Self; 3] = [Self::Classic, Self::Measured, Self::Fixed];
    /// Their names in commands and files.
    pub const NAMES: [&str; 3] = ["classic", "measured", "fixed"];

    /// Its name in commands and files.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The rule set called `name`.
    pub fn named(name: &str) -> Result<Self, SetupError> {
        Ok(Self::ALL[pick("rule set", name, &Self::NAMES)?])
    }
}

/// Why a game can't be set up as was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A word is none of those accepted.
    #[error("unknown {what} '{given}': use {accepted}")]
    Unknown {
        /// What it should have named.
        what: String,
        /// The word, escaped.
        given: String,
        /// A list of the right ones.
        accepted: String,
    },
    /// This game was given a map.
    #[error("{} has no map", .0.about().title)]
    NoMaps(GameId),
    /// This game was given a switch.
    #[error("{} has no bugs to switch", .0.about().title)]
    NoQuirks(GameId),
    /// This challenge was asked of another game than its own.
    #[error("{} is a challenge of {}", .0.name, .0.game.about().name)]
    OtherGame(&'static Challenge),
    /// A daily game was given this, escaped, for its date.
    #[error("a daily game's date must be like 2027-01-02, not '{0}'")]
    NotADate(String),
}

/// Escapes and shortens user input for an error message.
pub fn quotable(word: &str) -> String {
    word.escape_debug().take(40).collect()
}

/// Finds `given` among the `accepted` words, in any letter case. `what` names the thing for an error.
pub fn pick(what: &str, given: &str, accepted: &[impl AsRef<str>]) -> Result<usize, SetupError> {
    accepted.iter().position(|word| word.as_ref().eq_ignore_ascii_case(given.trim())).ok_or_else(|| {
        let mut list = String::new();
        for (index, word) in accepted.iter().enumerate() {
            list += match accepted.len() - index {
                _ if index == 0 => "",
                1 => " or ",
                _ => ", ",
            };
            list += word.as_ref();
        }
        SetupError::Unknown { what: what.into(), given: quotable(given), accepted: list }
    })
}

const MAX_CHOICES: usize = 8;

/// The index of each option's value, in the order of the game's `choices`.
pub(crate) type Values = [u8; MAX_CHOICES];

/// A game, its rules, its seed, its options, its map and its switches. A clone shares the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which game.
    pub game: GameId,
    /// Which rule set.
    pub rules: Rules,
    values: Values,
    /// Which revision of the game.
    pub revision: u16,
    /// Where its chance begins.
    pub seed: u64,
    map: Map,
    /// By [`Quirk`]: what overrules the rule set.
    switches: [Option<bool>; Quirk::ALL.len()],
    contest: Option<Contest>,
}

impl Setup {
    /// The game as it comes: classic rules, seed 0 and default options.
    pub const fn new(game: GameId) -> Self {
        Self {
            game,
            rules: Rules::Classic,
            revision: game.about().revision,
            seed: 0,
            values: [0; MAX_CHOICES],
            map: Map::AIRFIELD,
            switches: [None; _],
            contest: None,
        }
    }

    /// The same, under other rules.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, contest: None, ..self }
    }

    /// The same, from another seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, contest: None, ..self }
    }

    /// The same, over another map.
    pub fn with_map(self, map: Map) -> Result<Self, SetupError> {
        if !self.game.about().has_maps {
            return Err(SetupError::NoMaps(self.game));
        }
        Ok(Self { map, contest: None, ..self })
    }

    /// The same, with one of its game's bugs switched on or off, or with None left to the rule set.
    /// Another game's bug changes nothing.
    pub fn with_switch(mut self, quirk: Quirk, is_on: Option<bool>) -> Self {
        self.switches[quirk as usize] = is_on.filter(|_| quirk.game() == self.game);
        Self { contest: None, ..self }
    }

    /// The same, with the bug called `name` switched `on` or `off`.
    pub fn with_quirk(self, name: &str, state: &str) -> Result<Self, SetupError> {
        let quirk = Quirk::named(self.game, name)?;
        Ok(self.with_switch(quirk, Some(pick("state", state, &Quirk::STATES)? == 1)))
    }

    /// The start of a contest. A race keeps the rules, options and map; any other has its own. Setting
    /// any of those afterward, or the seed, makes it an ordinary game again.
    pub fn with_contest(self, contest: Contest) -> Self {
        let start = match contest {
            Contest::Challenge(it) => Self::new(it.game).with_seed(it.seed).with_known(it.options),
            Contest::Daily(day) => Self::new(self.game).with_seed(day.seed()),
            Contest::Race(seed) => self.with_seed(seed),
        };
        Self { contest: Some(contest), ..start }
    }

    /// The challenge, daily game or race that it starts.
    pub fn contest(&self) -> Option<Contest> {
        self.contest
    }

    /// The challenge that it starts.
    pub fn challenge(&self) -> Option<&'static Challenge> {
        self.contest?.challenge()
    }

    /// The map that it is played over, if its game has one.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The bugs that are switched, each with whether it is on.
    pub fn switches(&self) -> impl Iterator<Item = (Quirk, bool)> + use<> {
        Quirk::ALL.iter().zip(self.switches).filter_map(|(&quirk, is_on)| Some((quirk, is_on?)))
    }

    /// Whether a bug is on, by its switch or else by the rule set.
    pub fn has(&self, quirk: Quirk) -> bool {
        self.switches[quirk as usize].unwrap_or_else(|| quirk.is_on_under(self.rules))
    }

    /// The same, with one option set.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, SetupError> {
        let choices = self.game.about().choices;
        let index = pick("option", key, &choices.iter().map(|choice| choice.key).collect::<Vec<_>>())?;
        self.values[index] = pick(choices[index].key, value, choices[index].values)? as u8;
        Ok(Self { contest: None, ..self })
    }

    /// The same, with options that are written in the caller's source. Panics if one is unknown.
    pub fn with_known(self, options: &[(&str, &str)]) -> Self {
        options
            .iter()
            .fold(self, |setup, (key, value)| setup.with(key, value).expect("the tests try every such option"))
    }

    /// Each option, with its value.
    pub fn options(&self) -> impl Iterator<Item = (&'static Choice, &'static str)> + use<> {
        self.game.about().choices.iter().zip(self.values).map(|(choice, value)| (choice, choice.values[value as usize]))
    }

    /// What `choice` is set to.
    pub fn value_of(&self, choice: &Choice) -> &'static str {
        choice.values[usize::from(self.chosen(choice))]
    }

    /// Whether a practice option is in use, other than by a challenge.
    pub fn is_practice(&self) -> bool {
        let has_option = self.options().any(|(choice, value)| choice.practice && value != choice.values[0]);
        has_option && !self.contest.is_some_and(Contest::decides_setup)
    }

    /// The key of its score table.
    pub fn variant(&self) -> Variant {
        let about = self.game.about();
        let mut values = self.values;
        values.iter_mut().zip(about.choices).filter(|(_, choice)| choice.practice).for_each(|(value, _)| *value = 0);
        let rules = if about.has_rule_sets { self.rules } else { Rules::default() };
        Variant { game: self.game, contest: self.contest, map: self.map.id(), rules, values }
    }

    /// An ordinary game of the same variant: the latest revision, with no seed, switch, contest or
    /// practice option.
    pub fn ordinary(&self) -> Self {
        let Variant { game, rules, values, .. } = self.variant();
        Self { rules, values, map: self.map.clone(), ..Self::new(game) }
    }

    /// The place of the chosen value in `choice.values`.
    pub fn chosen(&self, choice: &Choice) -> u8 {
        self.game.about().choices.iter().position(|own| own.key == choice.key).map_or(0, |index| self.values[index])
    }
}
