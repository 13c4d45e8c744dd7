//! The settings that the Settings page shows.

use ackack_apple2::Monitor;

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
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub values: &'static [&'static str],
    /// A place in `values`.
    pub default: usize,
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
