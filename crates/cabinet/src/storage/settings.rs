//! The player's settings, as names and words. How they are written down is the host's affair.

use ackack_apple2::Monitor;
use ackack_games::{Choice, GameId, Rules, Setup, SetupError, pick};

use super::preference::{Description, Preference};
use super::scores::are_initials;
use crate::Control;
use crate::controls::{Bindings, round_from};

const VERSION: &str = "1";

/// One setting, ready to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingText {
    /// Its name. A dot separates a section's name from its own.
    pub key: String,
    /// Its value.
    pub value: String,
    /// What it does and accepts.
    pub comment: String,
    /// Whether the player has just changed it. If not, a stored value should be left alone.
    pub is_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    chosen: [usize; Preference::ALL.len()],
    pub bindings: Bindings,
    /// Each game's rules and options. Its practice options last only until the program ends.
    setups: Vec<Setup>,
    pub initials: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            chosen: Preference::ALL.map(|preference| preference.description().default),
            bindings: Bindings::default(),
            setups: GameId::ALL.iter().map(|&game| Setup::new(game)).collect(),
            initials: "---".into(),
        }
    }
}

impl Settings {
    fn word(&self, preference: Preference) -> &'static str {
        preference.description().values[self.chosen[preference as usize]]
    }

    pub fn is_on(&self, preference: Preference) -> bool {
        self.chosen[preference as usize] == 1
    }

    pub fn percent(&self, preference: Preference) -> u32 {
        self.word(preference).parse().unwrap_or(100)
    }

    pub fn monitor(&self) -> Monitor {
        Monitor::ALL[self.chosen[Preference::Monitor as usize]]
    }

    /// The value as a menu shows it.
    pub fn shown(&self, preference: Preference) -> String {
        match self.word(preference) {
            "false" => "off".into(),
            "true" => "on".into(),
            number if matches!(preference, Preference::Volume | Preference::Speed) => {
                format!("{number}%")
            }
            word => word.into(),
        }
    }

    /// Moves to the next value, or the one before. Numbers stop at their ends; words go round.
    pub fn turn(&mut self, preference: Preference, step: isize) {
        let (chosen, count) = (&mut self.chosen[preference as usize], preference.description().values.len());
        *chosen = match preference {
            Preference::Volume | Preference::Speed => chosen.saturating_add_signed(step).min(count - 1),
            _ => round_from(*chosen, step, count),
        };
    }

    pub fn setup(&self, game: GameId) -> Setup {
        self.setups[game as usize]
    }

    pub fn set_setup(&mut self, setup: Setup) {
        self.setups[setup.game as usize] = setup;
    }

    /// Takes one stored setting. The error names what would be accepted.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let words = |error: SetupError| error.to_string();
        match Setting::named(key).map_err(words)? {
            Setting::Version if value == VERSION => {}
            Setting::Version => {
                return Err(format!("these settings are from a newer Ack-Ack: this one reads version {VERSION}"));
            }
            Setting::Preference(preference) => {
                let Description { key, values, .. } = preference.description();
                self.chosen[preference as usize] = pick(key, value, values).map_err(words)?;
            }
            Setting::Initials if are_initials(value) => self.initials = value.to_ascii_uppercase(),
            Setting::Initials => return Err("initials are one to three letters, digits or dashes".into()),
            Setting::Keys(control) => self.bindings.bind_names(control, value)?,
            Setting::Rules(game) => self.set_setup(self.setup(game).with_rules(Rules::named(value).map_err(words)?)),
            Setting::Choice(game, choice) => self.set_setup(self.setup(game).with(choice.key, value).map_err(words)?),
        }
        Ok(())
    }

    fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Version => VERSION.into(),
            Setting::Preference(preference) => self.word(preference).into(),
            Setting::Initials => self.initials.clone(),
            Setting::Keys(control) => self.bindings.names(control),
            Setting::Rules(game) => self.setup(game).rules.name().into(),
            Setting::Choice(game, choice) => self.setup(game).value_of(choice).into(),
        }
    }

    /// Every setting, marked by whether it differs from `before`.
    pub fn texts(&self, before: &Self) -> Vec<SettingText> {
        let text = |setting: Setting| {
            let value = self.get(setting);
            SettingText {
                key: setting.key(),
                comment: setting.comment(),
                is_changed: value != before.get(setting),
                value,
            }
        };
        Setting::all().into_iter().map(text).collect()
    }
}

/// Anything that is stored under a name.
#[derive(Clone, Copy)]
enum Setting {
    Version,
    Preference(Preference),
    Initials,
    Keys(Control),
    Rules(GameId),
    Choice(GameId, &'static Choice),
}

impl Setting {
    fn all() -> Vec<Self> {
        let mut all = vec![Self::Version];
        all.extend(Preference::ALL.map(Self::Preference));
        all.push(Self::Initials);
        all.extend(Control::ALL.map(Self::Keys));
        for &game in GameId::ALL {
            if game.about().has_rule_sets {
                all.push(Self::Rules(game));
            }
            all.extend(game.about().choices.iter().filter(|it| !it.practice).map(|choice| Self::Choice(game, choice)));
        }
        all
    }

    /// The error offers the names in the same section, if there is such a section.
    fn named(key: &str) -> Result<Self, SetupError> {
        let (section, _) = key.split_once('.').unwrap_or_default();
        let mut offered = Self::all();
        offered.retain(|setting| setting.section_and_name().0.eq_ignore_ascii_case(section));
        if offered.is_empty() {
            offered = Self::all();
        }
        Ok(offered[pick("setting", key, &offered.iter().map(|setting| setting.key()).collect::<Vec<_>>())?])
    }

    fn section_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Version => ("", "version"),
            Self::Preference(preference) => ("", preference.description().key),
            Self::Initials => ("", "initials"),
            Self::Keys(control) => ("keys", control.description().name),
            Self::Rules(game) => (game.about().name, "rules"),
            Self::Choice(game, choice) => (game.about().name, choice.key),
        }
    }

    fn key(self) -> String {
        match self.section_and_name() {
            ("", name) => name.into(),
            (section, name) => format!("{section}.{name}"),
        }
    }

    fn comment(self) -> String {
        let one_of = |help: &str, values: &[&str]| format!("{help}. One of: {}", values.join(", "));
        match self {
            Self::Version => "The layout of these settings. Leave it as it is.".into(),
            Self::Preference(preference) => one_of(preference.description().help, preference.description().values),
            Self::Initials => "What goes in the score table.".into(),
            Self::Keys(control) => format!("{}: key names, with spaces between.", control.description().label),
            Self::Rules(_) => one_of("The rule set", &Rules::NAMES),
            Self::Choice(_, choice) => one_of(choice.label.trim_end_matches('?'), choice.values),
        }
    }
}
