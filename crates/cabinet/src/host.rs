//! What passes between the cabinet and the window or page around it.

use std::any::Any;

use ackack_apple2::{Picture, Point};
use ackack_games::xray::Subject;

use crate::{Control, PadButton, SettingText};

/// Something that the player or the system did. Places are in the pixels of the painted surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<'a> {
    /// A key went down, or repeated.
    KeyDown {
        /// Its place on the keyboard, by its W3C name, such as `KeyZ`.
        code: &'a str,
        /// What it types in the player's layout, if anything.
        text: &'a str,
        /// Whether Ctrl, Alt or the system key is held, which makes it the system's business.
        is_chord: bool,
    },
    /// The key with this W3C code came up.
    KeyUp(&'a str),
    /// The mouse moved.
    Pointer(Point),
    /// The main mouse button went down or up.
    Click(bool),
    /// The other mouse button did.
    SecondClick(bool),
    /// A finger, by its number, did something on the picture.
    Touch(u64, TouchPhase, Point),
    /// A gamepad's button went down or up.
    Pad(PadButton, bool),
    /// A gamepad's stick is this far right and down, each from -1 to 1.
    Stick(f32, f32),
    /// A gamepad was unplugged.
    PadGone,
    /// A button that the host itself shows went down or up.
    Button(Control, bool),
    /// A space bar that the host shows went down or up.
    SpaceBar(bool),
    /// An aiming strip that the host shows was touched this far along, from 0 to 1.
    Strip(f32),
    /// An X-ray layer was chosen, by its place in [`crate::Panel::layers`].
    Layer(usize),
    /// The pointer is on the panel's row for this subject, or on none.
    PanelHover(Option<Subject>),
    /// The window gained or lost the keyboard.
    Focus(bool),
    /// The surface is now this wide and high.
    Resize(u32, u32),
    /// The system asks for less motion, or no longer does. The launcher and the titles then hold
    /// still, and flashing is reduced.
    ReduceMotion(bool),
    /// Another tab or instance wrote the scores.
    ScoresChanged,
}

/// A moment in a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// The finger came down.
    Start,
    /// It moved.
    Move,
    /// It lifted.
    End,
    /// The system took the touch away.
    Cancel,
}

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Enter or leave fullscreen.
    Fullscreen,
    /// Close the window. All is saved.
    Quit,
    /// Say this through a screen reader.
    Announce(String),
    /// Pass on this fault, which the screen is showing too.
    Warn(String),
    /// Offer a link to the replay with this text.
    Share(String),
    /// Ask the player for a replay file.
    ChooseFile,
}

/// What kind of host it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// It can quit, and draws X-ray's panel in the same surface as the picture.
    Desktop,
    /// It can share links and choose files, and has the panel elsewhere.
    Browser,
}

/// A setting as it was stored, which may be anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSetting {
    /// Where it stands, such as a file and line, for a message.
    pub origin: String,
    /// Its name, such as `keys.fire`.
    pub key: String,
    /// Its value.
    pub value: String,
}

/// Storage and the calendar. Files are named by relative paths with `/`, and an error is a cause
/// that can be shown to the player.
pub trait Host {
    /// What kind of host it is.
    fn platform(&self) -> Platform;

    /// The local time, as `2027-01-02-193000-123`.
    fn timestamp(&mut self) -> String;

    /// An unpredictable number, to seed a game.
    fn entropy(&mut self) -> u64;

    /// A file's text, unless there is no such file.
    fn read(&mut self, name: &str) -> Result<Option<String>, String>;

    /// Replaces or creates a file, wholly or not at all.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String>;

    /// Copies a file, byte for byte.
    fn copy(&mut self, from: &str, to: &str) -> Result<(), String>;

    /// Deletes a file, if it can.
    fn remove(&mut self, name: &str);

    /// The names, without the folder, of the files in `folder`.
    fn list(&mut self, folder: &str) -> Vec<String>;

    /// Keeps other instances from the files until the result is dropped.
    fn lock(&mut self) -> Result<Box<dyn Any>, String>;

    /// The settings that are stored.
    fn load_settings(&mut self) -> Result<Vec<StoredSetting>, String>;

    /// Stores those of the settings that have changed, and any that are not yet stored.
    fn save_settings(&mut self, settings: &[SettingText]) -> Result<(), String>;

    /// Hands a file to the player, and says where it went.
    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, String>;

    /// Hands a picture to the player as a PNG, and says where it went.
    fn export_picture(&mut self, name: &str, picture: &Picture) -> Result<String, String>;
}
