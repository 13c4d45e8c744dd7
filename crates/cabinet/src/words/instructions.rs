//! How each game is introduced.

use ackack_games::{GameId, Setup};
use ackack_storage::{KeyName, NamedKey};

use crate::TouchControls;

pub struct Instructions {
    /// Why to play it, in one line of the text screen.
    pub pitch: &'static str,
    pub goal: &'static str,
    /// What each control does, as a verb.
    pub verbs: TouchControls,
    /// Keys that the game reads itself, and what they do.
    pub keys: &'static [(&'static str, &'static str)],
    /// What its legend leaves unsaid.
    pub footnote: &'static str,
}

impl Instructions {
    pub const fn of(game: GameId) -> Self {
        match game {
            GameId::Sabotage => Self {
                pitch: "One gun against a sky of paratroopers.",
                goal: "Keep the paratroopers off your gun. One on its base, or four on one side, will blow it up. So will any bomb that you miss.",
                verbs: TouchControls { strip: Some("aim"), button: "fire", space_bar: None },
                keys: &[("D, F", "turn by steps")],
                footnote: "Each shot costs 1 point. The score is on the gun's base.",
            },
            GameId::Phantoms => Self {
                pitch: "Bomb the base, then fight for the sky.",
                goal: "Bomb buildings, and dodge the flak that follows an orange pop. Then turn and shoot down seven fighters.",
                verbs: TouchControls { strip: Some("steer"), button: "fire", space_bar: Some("sight") },
                keys: &[],
                footnote: "On the top row, L is the level, H the fighters shot down, and T the targets hit.",
            },
            GameId::Bomber => Self {
                pitch: "One key, one bomb, one grand blast.",
                goal: "Drop the bomb on the tank. It keeps the plane's speed, so let go early. The 1979 edition keeps score over 20 bombs; 1978 is silent and endless.",
                verbs: TouchControls { strip: None, button: "drop", space_bar: None },
                keys: &[("Any letter", "drop")],
                footnote: "The tank changes its speed and direction after each hit.",
            },
        }
    }
}

/// The game at its liveliest. Before it is shown, the pilot plays so many frames, and then rests for so many.
pub fn demo_start(game: GameId, seed: u64) -> (Setup, [u32; 2]) {
    match game {
        // Three lanes are open, and the sky fills while the gun rests.
        GameId::Sabotage => (Setup::new(game).with_seed(seed).with_known(&[("level", "4")]), [800, 85]),
        // The runways are in view, and headquarters is next.
        GameId::Phantoms => (Setup::new(game).with_seed(70 + seed % 20), [90, 0]),
        // The first tank has just been hit.
        GameId::Bomber => (Setup::new(game).with_seed(seed), [85, 0]),
    }
}

/// The game that has its own use for a key, and that use. Binding the key takes it away.
pub fn use_in_games(key: KeyName) -> Option<(&'static str, &'static str)> {
    match key {
        KeyName::Named(NamedKey::Space) => Some((GameId::Phantoms.about().title, "show the bomb sight")),
        KeyName::Character('D' | 'F') => Some((GameId::Sabotage.about().title, "turn the gun")),
        _ => None,
    }
}
