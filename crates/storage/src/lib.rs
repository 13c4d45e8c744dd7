//! All that is kept between runs: settings, results, recordings and maps.
//!
//! A host provides a [`Store`] of named files. A [`Library`] adds [`GameResult`]s to it, and never
//! takes one away. Score tables and lists of replays are a [`Catalog`], which is derived from the
//! results. So any number of windows can share a store with no lock, and none can undo another's
//! work.

mod backup;
mod catalog;
mod initials;
mod library;
mod maps;
mod migration;
mod order;
mod recordings;
mod result;
mod result_files;
mod settings;
mod statistics;
mod store;

pub use backup::{Backup, BackupError};
pub use catalog::{Catalog, Listing, Table};
pub use initials::Initials;
pub use library::{Library, Save};
pub use maps::KeptMap;
pub use recordings::{Recording, ReplayFile, Summary};
pub use result::{AttemptId, GameResult, Origin, Progress, ResultId, Rival, RivalId};
pub use settings::{
    Bindings, Control, KeyName, KeyedSettings, NamedKey, PictureShape, Preference, Rebound, SETTINGS_FILE, Settings,
    SettingsFormat, StoredSettings, TomlSettings,
};
pub use statistics::{Statistics, Totals};
pub use store::{Problem, Store, StoreError};
