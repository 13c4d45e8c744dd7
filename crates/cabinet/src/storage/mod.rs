//! All that is kept between runs.

mod archive;
mod preference;
mod scores;
mod settings;

pub use archive::{Archive, Listing, SCORES_FILE};
pub use preference::Preference;
pub use scores::{Entry, ScoreTable};
pub use settings::{SettingText, Settings};
