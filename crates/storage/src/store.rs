//! What a host provides to keep things in, and what can go wrong with it.

use ackack_games::phantoms::MapError;
use ackack_replay::OpenError;

use crate::Control;

/// Named files. A path is relative, with `/` between its parts. Other instances may be using the
/// same files, and their changes may take a moment to show, but they show in order.
pub trait Store: Send + Sync {
    /// A file's bytes, unless there is no such file.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// Replaces or creates a file, wholly or not at all.
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), StoreError>;

    /// Deletes a file, if it is there.
    fn remove(&self, path: &str) -> Result<(), StoreError>;

    /// The names of the files in `folder`.
    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError>;

    /// Whether it holds only a few megabytes, so that replays must be packed.
    fn is_small(&self) -> bool;

    /// Where a person would find the file.
    fn location(&self, path: &str) -> String {
        path.into()
    }
}

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// There is no room.
    #[error("storage is full")]
    Full,
    /// The browser allows the page none.
    #[error("the browser denies this page storage")]
    Denied,
    /// It has been deleted or moved.
    #[error("it is no longer there")]
    Missing,
    /// It should be a replay, and is not.
    #[error(transparent)]
    NotAReplay(#[from] OpenError),
    /// It should be a map, and is not.
    #[error("{location}: {cause}")]
    NotAMap {
        /// The file.
        location: String,
        /// What is wrong with it.
        cause: MapError,
    },
    /// It may not be deleted, because a score table needs it.
    #[error("it belongs to a top-ten score or a medal")]
    InTopTen,
    /// Any other cause, in the system's words.
    #[error("{0}")]
    System(String),
}

/// Something that the player should be told. Play can always go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// Storage could not be read.
    #[error("Can't read what is stored: {0}.")]
    CannotRead(StoreError),
    /// It could not be written. What is unsaved is tried again at each later save.
    #[error("Can't save: {0}. {advice}", advice = advice(.0))]
    CannotSave(StoreError),
    /// The settings could not be written. They hold until the program ends.
    #[error("Can't store the settings: {0}.")]
    CannotSaveSettings(StoreError),
    /// A line of scores means nothing.
    #[error("{location} is damaged at line {line}. That line is skipped, and nothing is deleted.")]
    DamagedLine {
        /// The file.
        location: String,
        /// The first such line, from 1.
        line: usize,
    },
    /// The file at this location is from a later release.
    #[error("{0} is from a newer Ack-Ack, and is left as it is.")]
    Newer(String),
    /// A setting is ignored.
    #[error("{location}: {cause}. The other settings are in use.")]
    BadSetting {
        /// Its file and line, or its name.
        location: String,
        /// What is wrong, and what would be accepted.
        cause: String,
    },
    /// The settings leave a control with no key.
    #[error("No key is set for {}. Choose one under Settings, Controls.", .0.label())]
    NoKey(Control),
}

fn advice(error: &StoreError) -> &'static str {
    if *error == StoreError::Full { "Delete some replays to make room." } else { "You can still play." }
}
