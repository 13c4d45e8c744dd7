//! The player's settings, as names and words. How they are written down is the host's affair.

use ackack_apple2::Monitor;
use ackack_games::{GameId, Rules, Setup, SetupError, pick};

use crate::Control;
use crate::controls::Bindings;

const VERSION: &str = "1";
const SWITCH: &[&str] = &["false", "true"];

/// A setting that is one of a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Monitor,
    Scanlines,
    Glow,
    Dots,
    Volume,
    Muted,
    Speed,
    ReducedFlashing,
    RawPaddle,
}

pub struct Description {
    key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    values: &'static [&'static str],
    default: usize,
}

impl Preference {
    pub const ALL: [Self; 9] = [
        Self::Monitor,
        Self::Scanlines,
        Self::Glow,
        Self::Dots,
        Self::Volume,
        Self::Muted,
        Self::Speed,
        Self::ReducedFlashing,
        Self::RawPaddle,
    ];

    pub const fn description(self) -> Description {
        const VOLUMES: &[&str] = &["10", "20", "30", "40", "50", "60", "70", "80", "90", "100"];
        const SPEEDS: &[&str] = &["25", "50", "75", "100", "125", "150", "200"];
        let (key, label, help, values, default) = match self {
            Self::Monitor => ("monitor", "Monitor", "What the Apple is plugged into", &Monitor::NAMES as &[_], 0),
            Self::Scanlines => {
                ("scanlines", "Scanlines", "Dark gaps between lines, in a large enough window", SWITCH, 1)
            }
            Self::Glow => ("glow", "Phosphor glow", "A soft halo around lit dots", SWITCH, 1),
            Self::Dots => {
                ("dots", "Picture shape", "5:4 as on a real monitor, or square dots", &["5:4", "square"] as &[_], 0)
            }
            Self::Volume => ("volume", "Volume", "How loud the speaker is, in per cent", VOLUMES, 5),
            Self::Muted => ("muted", "Mute", "No sound at all", SWITCH, 0),
            Self::Speed => ("speed", "Game speed", "In per cent. Only games at 100 set records", SPEEDS, 3),
            Self::ReducedFlashing => {
                ("reduced_flashing", "Reduced flashing", "Banners and gunfire hold steady", SWITCH, 0)
            }
            Self::RawPaddle => ("raw_paddle", "Raw paddles", "The originals' ranges, with both axes live", SWITCH, 0),
        };
        Description { key, label, help, values, default }
    }
}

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
            _ => (*chosen + count).saturating_add_signed(step) % count,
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
        let keys: Vec<_> = self.texts(self).into_iter().map(|text| text.key).collect();
        let (section, _) = key.split_once('.').unwrap_or_default();
        let in_section = |known: &&String| known.split_once('.').unwrap_or_default().0.eq_ignore_ascii_case(section);
        let mut accepted: Vec<_> = keys.iter().filter(in_section).collect();
        if accepted.is_empty() {
            accepted = keys.iter().collect();
        }
        let key = accepted[pick("setting", key, &accepted).map_err(|error| error.to_string())?];
        let (section, name) = key.split_once('.').unwrap_or(("", key));

        if let Some(control) = Control::named(name).filter(|_| section == "keys") {
            return self.bindings.bind_names(control, value);
        }
        match name {
            "version" if value == VERSION => {}
            "version" => {
                return Err(format!("these settings are from a newer Ack-Ack: this one reads version {VERSION}"));
            }
            "initials" if super::scores::are_initials(value) => self.initials = value.to_ascii_uppercase(),
            "initials" => return Err("initials are one to three letters, digits or dashes".into()),
            _ => self.set_choice(section, name, value).map_err(|error| error.to_string())?,
        }
        Ok(())
    }

    fn set_choice(&mut self, section: &str, name: &str, value: &str) -> Result<(), SetupError> {
        if let Some(preference) = Preference::ALL.into_iter().find(|preference| preference.description().key == name) {
            self.chosen[preference as usize] = pick(name, value, preference.description().values)?;
        } else {
            let setup = self.setup(GameId::named(section)?);
            self.set_setup(if name == "rules" {
                setup.with_rules(Rules::named(value)?)
            } else {
                setup.with(name, value)?
            });
        }
        Ok(())
    }

    /// Every setting, marked by whether it differs from `before`.
    pub fn texts(&self, before: &Self) -> Vec<SettingText> {
        let mut texts = self.unmarked_texts();
        texts.iter_mut().zip(before.unmarked_texts()).for_each(|(text, old)| text.is_changed = text.value != old.value);
        texts
    }

    fn unmarked_texts(&self) -> Vec<SettingText> {
        let mut texts = Vec::new();
        let mut add = |key: &str, value: &str, help: &str, values: &[&str]| {
            let comment =
                if values.is_empty() { format!("{help}.") } else { format!("{help}. One of: {}", values.join(", ")) };
            texts.push(SettingText { key: key.into(), value: value.into(), comment, is_changed: false });
        };
        add("version", VERSION, "The layout of these settings. Leave it as it is", &[]);
        for preference in Preference::ALL {
            let Description { key, help, values, .. } = preference.description();
            add(key, self.word(preference), help, values);
        }
        add("initials", &self.initials, "What goes in the score table", &[]);
        for (control, name, label, _) in Control::ALL {
            add(
                &format!("keys.{name}"),
                &self.bindings.names(control),
                &format!("{label}: key names, with spaces between"),
                &[],
            );
        }
        for setup in &self.setups {
            let about = setup.game.about();
            if about.has_rule_sets {
                add(&format!("{}.rules", about.name), setup.rules.name(), "The rule set", &Rules::NAMES);
            }
            for (choice, value) in setup.options().filter(|(choice, _)| !choice.practice) {
                add(
                    &format!("{}.{}", about.name, choice.key),
                    value,
                    choice.label.trim_end_matches('?'),
                    choice.values,
                );
            }
        }
        texts
    }
}
