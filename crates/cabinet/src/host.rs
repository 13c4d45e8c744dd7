//! What the cabinet needs of the window or page around it.

use std::sync::Arc;

use ackack_apple2::Scanline;
use ackack_games::Day;
use ackack_games::phantoms::Map;
use ackack_storage::{SettingsFormat, Store, StoreError};

/// What a host can do. The menus offer only that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    /// End the program.
    pub quit: bool,
    /// Show the scene's [`crate::Address`], and make a whole link of a fragment.
    pub address_bar: bool,
    /// Read the clipboard.
    pub paste: bool,
    /// Fill the screen.
    pub fullscreen: bool,
    /// Start threads, so that saving need not hold up a frame.
    pub threads: bool,
    /// Show a menu beside the whole picture, and not over it.
    pub menus_beside_picture: bool,
    /// Show a finger an aiming strip and a fire button.
    pub touch_controls: bool,
}

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Enter or leave fullscreen.
    Fullscreen,
    /// Call [`crate::App::close`], and end the program.
    Quit,
    /// Say this through a screen reader.
    Announce(String),
    /// Log this fault, which the view shows too.
    Warn(String),
    /// Pass on a link.
    Share {
        /// A line to go before it, or nothing.
        text: String,
        /// The link, or only its `#` and its fragment.
        link: String,
    },
    /// Pass the clipboard's text to [`crate::App::open_link`].
    Paste,
    /// Ask the player for a file, and pass it to [`crate::App::open_file`].
    ChooseFile,
    /// The player now has something stored. Ask the system not to erase it.
    PersistStorage,
}

/// Storage, the calendar and chance.
pub trait Host {
    /// What it can do.
    fn capabilities(&self) -> Capabilities;

    /// Where things are kept.
    fn store(&self) -> Arc<dyn Store>;

    /// How the settings are written there.
    fn settings_format(&self) -> &'static dyn SettingsFormat;

    /// The local time, as `2027-01-02-193000-123`. It is only ever shown, and used in names.
    fn timestamp(&mut self) -> String;

    /// The date by UTC, which decides the daily game.
    fn today(&mut self) -> Day;

    /// An unpredictable number.
    fn random(&mut self) -> u64;

    /// Hands a file to the player, and says where it went.
    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError>;

    /// The same for a picture, as a PNG.
    fn export_picture(&mut self, name: &str, rows: &[Scanline]) -> Result<String, StoreError>;

    /// The same for a map, as a PNG of [`ackack_maps::editable_pixels`].
    fn export_map(&mut self, name: &str, map: &Map) -> Result<String, StoreError> {
        self.export(name, &ackack_maps::editable_png(map))
    }
}
