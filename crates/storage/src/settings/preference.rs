//! The settings that are one of a few values.

use ackack_apple2::Monitor;

use super::{PictureShape, Settings};

const VOLUMES: [u32; 10] = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const SPEEDS: [u32; 7] = [25, 50, 75, 100, 125, 150, 200];
const SHAPES: [PictureShape; 2] = [PictureShape::True, PictureShape::Square];
pub(super) const SWITCH: [&str; 2] = ["false", "true"];

/// A field of [`Settings`] that the Settings menu shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is documented as that field")]
pub enum Preference {
    Monitor,
    Scanlines,
    Glow,
    Shape,
    Gauges,
    Volume,
    Muted,
    Speed,
    ReducedFlashing,
    RawPaddle,
}

impl Preference {
    /// All of them, in the menu's order.
    pub const ALL: [Self; 10] = [
        Self::Monitor,
        Self::Scanlines,
        Self::Glow,
        Self::Shape,
        Self::Gauges,
        Self::Volume,
        Self::Muted,
        Self::Speed,
        Self::ReducedFlashing,
        Self::RawPaddle,
    ];

    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Monitor => ["monitor", "Monitor", "What the Apple is plugged into"],
            Self::Scanlines => ["scanlines", "Scanlines", "Dark gaps between lines, in a large enough window"],
            Self::Glow => ["glow", "Phosphor glow", "A soft halo around lit dots"],
            Self::Shape => ["dots", "Picture shape", "5:4 as on a real monitor, or square dots"],
            Self::Gauges => ["gauges", "Gauges", "Timers and counts beside a game, where there is room"],
            Self::Volume => ["volume", "Volume", "How loud the speaker is, in per cent"],
            Self::Muted => ["muted", "Mute", "No sound at all"],
            Self::Speed => ["speed", "Game speed", "In per cent. Only games at 100 are ranked"],
            Self::ReducedFlashing => ["reduced_flashing", "Reduced flashing", "Banners and gunfire hold steady"],
            Self::RawPaddle => ["raw_paddle", "Raw paddles", "The originals' ranges, with both axes live"],
        }
    }

    pub(super) const fn key(self) -> &'static str {
        self.words()[0]
    }

    /// Its name for people.
    pub const fn label(self) -> &'static str {
        self.words()[1]
    }

    /// What it does.
    pub const fn help(self) -> &'static str {
        self.words()[2]
    }

    /// Its values, as they are stored.
    pub(super) fn values(self) -> Vec<String> {
        match self {
            Self::Monitor => Monitor::NAMES.map(String::from).into(),
            Self::Shape => ["5:4", "square"].map(String::from).into(),
            Self::Volume => VOLUMES.map(|percent| percent.to_string()).into(),
            Self::Speed => SPEEDS.map(|percent| percent.to_string()).into(),
            _ => SWITCH.map(String::from).into(),
        }
    }

    /// The place of its value among [`Self::values`].
    pub(super) fn chosen(self, settings: &Settings) -> usize {
        match self {
            Self::Monitor => settings.monitor as usize,
            Self::Scanlines => settings.scanlines.into(),
            Self::Glow => settings.glow.into(),
            Self::Shape => settings.shape as usize,
            Self::Volume => VOLUMES[1..].partition_point(|&volume| volume <= settings.volume),
            Self::Gauges => settings.gauges.into(),
            Self::Muted => settings.muted.into(),
            Self::Speed => SPEEDS[1..].partition_point(|&speed| speed <= settings.speed),
            Self::ReducedFlashing => settings.reduced_flashing.into(),
            Self::RawPaddle => settings.raw_paddle.into(),
        }
    }

    pub(super) fn choose(self, settings: &mut Settings, index: usize) {
        let is_on = index > 0;
        match self {
            Self::Monitor => settings.monitor = Monitor::ALL[index],
            Self::Scanlines => settings.scanlines = is_on,
            Self::Glow => settings.glow = is_on,
            Self::Shape => settings.shape = SHAPES[index],
            Self::Volume => settings.volume = VOLUMES[index],
            Self::Gauges => settings.gauges = is_on,
            Self::Muted => settings.muted = is_on,
            Self::Speed => settings.speed = SPEEDS[index],
            Self::ReducedFlashing => settings.reduced_flashing = is_on,
            Self::RawPaddle => settings.raw_paddle = is_on,
        }
    }

    /// Its value, as a menu shows it.
    pub fn shown(self, settings: &Settings) -> String {
        let (mut values, chosen) = (self.values(), self.chosen(settings));
        match self {
            Self::Monitor | Self::Shape => values.swap_remove(chosen),
            Self::Volume | Self::Speed => format!("{}%", values[chosen]),
            _ => ["off", "on"][chosen].into(),
        }
    }

    /// Moves to the next value, or with -1 the one before. Numbers stop at their ends; words go round.
    pub fn turn(self, settings: &mut Settings, step: isize) {
        let (next, count) = (self.chosen(settings) as isize + step, self.values().len() as isize);
        let index = match self {
            Self::Volume | Self::Speed => next.clamp(0, count - 1),
            _ => next.rem_euclid(count),
        };
        self.choose(settings, index as usize);
    }
}
