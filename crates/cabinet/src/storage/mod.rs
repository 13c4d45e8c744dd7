//! All that is kept between runs.

mod archive;
mod scores;
mod settings;

pub use archive::{Archive, Listing, SCORES_FILE};
pub use scores::{Entry, ScoreTable};
pub use settings::{Preference, SettingText, Settings};
