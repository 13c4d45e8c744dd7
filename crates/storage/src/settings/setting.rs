//! Each setting as a name and a word, which is how both forms store it.

use ackack_games::{Choice, GameId, Rules, SetupError, pick};

use super::preference::SWITCH;
use super::{Control, Preference, Settings};
use crate::Initials;

pub const VERSION: u32 = 1;

/// Anything that is stored under a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Version,
    Preference(Preference),
    Initials,
    Site,
    Seen,
    Keys(Control),
    Rules(GameId),
    Choice(GameId, &'static Choice),
}

impl Setting {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Version];
        all.extend(Preference::ALL.map(Self::Preference));
        all.extend([Self::Initials, Self::Site, Self::Seen]);
        all.extend(Control::ALL.map(Self::Keys));
        for &game in GameId::ALL {
            all.extend(game.about().has_rule_sets.then_some(Self::Rules(game)));
            all.extend(game.about().choices.iter().filter(|it| !it.practice).map(|choice| Self::Choice(game, choice)));
        }
        all
    }

    /// The error offers the names in the same section, if there is such a section.
    pub fn named(key: &str) -> Result<Self, SetupError> {
        let (section, _) = key.split_once('.').unwrap_or_default();
        let mut offered = Self::all();
        offered.retain(|setting| setting.section().unwrap_or_default().eq_ignore_ascii_case(section));
        if offered.is_empty() {
            offered = Self::all();
        }
        Ok(offered[pick("setting", key, &offered.iter().map(|setting| setting.key()).collect::<Vec<_>>())?])
    }

    pub fn section(self) -> Option<&'static str> {
        match self {
            Self::Version | Self::Preference(_) | Self::Initials | Self::Site | Self::Seen => None,
            Self::Keys(_) => Some("keys"),
            Self::Rules(game) | Self::Choice(game, _) => Some(game.about().name),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Version => "version",
            Self::Preference(preference) => preference.key(),
            Self::Initials => "initials",
            Self::Site => "site",
            Self::Seen => "lessons_seen",
            Self::Keys(control) => control.name(),
            Self::Rules(_) => "rules",
            Self::Choice(_, choice) => choice.key,
        }
    }

    /// Its section and its name, with a dot between.
    pub fn key(self) -> String {
        self.section().map_or(self.name().into(), |section| format!("{section}.{}", self.name()))
    }

    pub fn comment(self) -> String {
        let one_of = |help: &str, values: String| format!("{help}. One of: {values}");
        match self {
            Self::Version => "The layout of these settings. Leave it as it is.".into(),
            Self::Preference(preference) => one_of(preference.help(), preference.values().join(", ")),
            Self::Initials => "What goes in the score table.".into(),
            Self::Site => "The web address of a copy of Ack-Ack. Links that you share begin with it.".into(),
            Self::Seen => "The pages of the tour, and other explanations, that you have seen.".into(),
            Self::Keys(control) => format!("{}: key names, with spaces between.", control.label()),
            Self::Rules(_) => one_of("The rule set", Rules::NAMES.join(", ")),
            Self::Choice(_, choice) => one_of(choice.label, choice.values.join(", ")),
        }
    }

    pub fn get(self, settings: &Settings) -> String {
        match self {
            Self::Version => VERSION.to_string(),
            Self::Preference(preference) => preference.values().swap_remove(preference.chosen(settings)),
            Self::Initials => Initials::or_dashes(&settings.initials).into(),
            Self::Site => settings.site.clone(),
            Self::Seen => settings.seen.clone(),
            Self::Keys(control) => settings.bindings.names(control, " "),
            Self::Rules(game) => settings.setup(game).rules.name().into(),
            Self::Choice(game, choice) => settings.setup(game).value_of(choice).into(),
        }
    }

    /// The error says what would be accepted.
    pub fn set(self, settings: &mut Settings, value: &str) -> Result<(), String> {
        let one_of = |values: &[&str]| {
            let by_meaning = || values.iter().position(|known| truth(known).is_some() && truth(known) == truth(value));
            let by_word = || pick(self.name(), value.trim_end_matches('%'), values).map_err(|error| error.to_string());
            by_meaning().map_or_else(by_word, Ok)
        };
        match self {
            Self::Version => _ = one_of(&[&VERSION.to_string()])?,
            Self::Preference(preference) => {
                let values = preference.values();
                preference.choose(settings, one_of(&values.iter().map(String::as_str).collect::<Vec<_>>())?)
            }
            Self::Initials => settings.initials = Initials::new(value),
            Self::Site => settings.site = value.trim().into(),
            Self::Seen => settings.seen = value.into(),
            Self::Keys(control) => settings.bindings.bind_names(control, value)?,
            Self::Rules(game) => {
                settings.set_setup(&settings.setup(game).with_rules(Rules::ALL[one_of(&Rules::NAMES)?]))
            }
            Self::Choice(game, choice) => {
                let value = choice.values[one_of(choice.values)?];
                settings.set_setup(&settings.setup(game).with_known(&[(choice.key, value)]));
            }
        }
        Ok(())
    }
}

/// The menus say on and yes where the file says true, so a person may type any of them.
fn truth(word: &str) -> Option<bool> {
    let pairs = [SWITCH, ["off", "on"], ["no", "yes"]];
    pairs.iter().find_map(|pair| pair.iter().position(|it| it.eq_ignore_ascii_case(word.trim()))).map(|index| index > 0)
}
