//! Keys, buttons and sticks, and how they become a game's input.

mod hands;
mod keys;

use ackack_games::Key;
pub use hands::{Device, Hands, Source};
pub use keys::{Bindings, KeyName};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Turn the paddle left.
    Left,
    /// Turn it right.
    Right,
    /// The paddle's button.
    Fire,
    /// Open or close the pause menu.
    Pause,
    /// Run backward, while held.
    Rewind,
    /// Open or close X-ray.
    Xray,
    /// Go to X-ray's next layer.
    Layer,
    /// Save a picture.
    Screenshot,
    /// Save the last ten seconds as a GIF.
    Clip,
    /// Turn the sound off or on.
    Mute,
    /// Enter or leave fullscreen.
    Fullscreen,
}

pub(crate) struct Description {
    /// In the settings.
    pub name: &'static str,
    /// In a menu.
    pub label: &'static str,
    pub default_keys: &'static str,
}

impl Control {
    pub(crate) const ALL: [Self; 11] = [
        Self::Left,
        Self::Right,
        Self::Fire,
        Self::Pause,
        Self::Rewind,
        Self::Xray,
        Self::Layer,
        Self::Screenshot,
        Self::Clip,
        Self::Mute,
        Self::Fullscreen,
    ];

    pub(crate) const fn description(self) -> Description {
        let (name, label, default_keys) = match self {
            Self::Left => ("left", "Left", "Left"),
            Self::Right => ("right", "Right", "Right"),
            Self::Fire => ("fire", "Fire", "Up Z X"),
            Self::Pause => ("pause", "Pause", "Esc"),
            Self::Rewind => ("rewind", "Rewind (hold)", "Backspace"),
            Self::Xray => ("xray", "X-ray", "1"),
            Self::Layer => ("layer", "Next X-ray layer", "4"),
            Self::Screenshot => ("screenshot", "Screenshot", "2"),
            Self::Clip => ("gif", "GIF of last 10 s", "3"),
            Self::Mute => ("mute", "Mute", "0"),
            Self::Fullscreen => ("fullscreen", "Fullscreen", "F11"),
        };
        Description { name, label, default_keys }
    }

    /// The control with this name in the settings.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|control| control.description().name == name)
    }
}

/// What a press means in a menu or while watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Select,
    Back,
    Erase,
    Earlier,
    Later,
    First,
    Last,
}

/// All that one press could mean. Where the player is decides which it does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    pub control: Option<Control>,
    pub nav: Option<Nav>,
    /// What it would send to the game.
    pub key: Option<Key>,
}

/// A gamepad's buttons, by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    /// The bottom face button: fire, or select.
    South,
    /// The right one: fire, or back.
    East,
    /// The left one: the space bar.
    West,
    /// The top one: X-ray.
    North,
    /// Rewind.
    LeftShoulder,
    /// X-ray's next layer.
    RightShoulder,
    /// Either trigger: fire.
    Trigger,
    /// Pause.
    Start,
    /// Up on the cross.
    Up,
    /// Down on the cross.
    Down,
    /// Left on the cross.
    Left,
    /// Right on the cross.
    Right,
}

impl PadButton {
    pub(crate) fn press(self) -> Press {
        let (control, nav) = match self {
            Self::South => (Some(Control::Fire), Some(Nav::Select)),
            Self::East => (Some(Control::Fire), Some(Nav::Back)),
            Self::West => return Press { key: Some(Key::SPACE), ..Press::default() },
            Self::North => (Some(Control::Xray), None),
            Self::LeftShoulder => (Some(Control::Rewind), None),
            Self::RightShoulder => (Some(Control::Layer), None),
            Self::Trigger => (Some(Control::Fire), None),
            Self::Start => (Some(Control::Pause), None),
            Self::Up => (None, Some(Nav::Up)),
            Self::Down => (None, Some(Nav::Down)),
            Self::Left => (Some(Control::Left), Some(Nav::Left)),
            Self::Right => (Some(Control::Right), Some(Nav::Right)),
        };
        Press { control, nav, key: None }
    }
}

/// The place one `step` from `index`, either way, among `count` that go round.
pub fn round_from(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}
