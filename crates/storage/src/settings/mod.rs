//! The player's settings, and the two forms in which they are stored.

mod keyed;
mod keys;
mod preference;
mod setting;
mod stored;
mod toml;

use ackack_apple2::Monitor;
use ackack_games::{GameId, Setup, Variant};

use crate::Initials;
pub use keyed::KeyedSettings;
pub use keys::{Bindings, Control, KeyName, NamedKey, Rebound};
pub use preference::Preference;
pub use stored::{SettingsFormat, StoredSettings};
pub use toml::{SETTINGS_FILE, TomlSettings};

/// The picture's proportions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureShape {
    /// 5:4, as on a real monitor.
    True,
    /// Square dots.
    Square,
}

/// All that the player has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// What the machine is plugged into.
    pub monitor: Monitor,
    /// Whether there are dark gaps between lines.
    pub scanlines: bool,
    /// Whether lit dots have a halo.
    pub glow: bool,
    /// The picture's proportions.
    pub shape: PictureShape,
    /// In per cent.
    pub volume: u32,
    /// Whether the sound is off.
    pub muted: bool,
    /// In per cent.
    pub speed: u32,
    /// Whether what flashes holds steady.
    pub reduced_flashing: bool,
    /// Whether the paddles have the originals' ranges.
    pub raw_paddle: bool,
    /// Whether gauges are shown beside a game.
    pub gauges: bool,
    /// The address that a desktop puts before a shared link's fragment.
    pub site: String,
    /// The last that were signed with.
    pub initials: Option<Initials>,
    /// The keys.
    pub bindings: Bindings,
    /// The names of the tour's pages and other explanations that have been seen, with spaces between.
    seen: String,
    setups: Vec<Setup>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            monitor: Monitor::Color,
            scanlines: true,
            glow: true,
            shape: PictureShape::True,
            volume: 60,
            muted: false,
            speed: 100,
            reduced_flashing: false,
            raw_paddle: false,
            gauges: true,
            site: String::new(),
            initials: None,
            bindings: Bindings::default(),
            seen: String::new(),
            setups: GameId::ALL.iter().map(|&game| Setup::new(game)).collect(),
        }
    }
}

impl Settings {
    /// Whether the tour's page, or the explanation, of this name has been seen.
    pub fn has_seen(&self, page: &str) -> bool {
        self.seen.split(' ').any(|name| name == page)
    }

    /// Notes that it has.
    pub fn note_seen(&mut self, page: &str) {
        if !self.has_seen(page) {
            self.seen = format!("{} {page}", self.seen).trim().into();
        }
    }

    /// A game under the rules and options that are chosen for it.
    pub fn setup(&self, game: GameId) -> Setup {
        self.setups[game as usize].clone()
    }

    /// The score table of such a game.
    pub fn variant(&self, game: GameId) -> Variant {
        self.setups[game as usize].variant()
    }

    /// Chooses the rules and options. Practice options, the seed, the map and switches are not remembered.
    pub fn set_setup(&mut self, setup: &Setup) {
        let variant = setup.variant();
        let options: Vec<_> = variant.options().map(|(choice, value)| (choice.key, value)).collect();
        self.setups[setup.game as usize] = Setup::new(setup.game).with_rules(variant.rules).with_known(&options);
    }
}
