//! What a file holds, of the kinds that need no decoder.

use ackack_apple2::Page;
use ackack_games::phantoms::Map;
use ackack_maps::{PictureError, Source};
use ackack_replay::{Replay, decode_text};
use ackack_storage::Backup;

pub enum Opened {
    Map(Map),
    Replay(Box<Replay>),
    Backup(Backup),
}

/// What is wrong with a file, in words for the player.
pub struct OpeningError(pub String);

impl<E: std::error::Error> From<E> for OpeningError {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

pub fn open(name: &str, bytes: &[u8]) -> Result<Opened, OpeningError> {
    Ok(match Source::of(name, bytes) {
        Some(Source::Map) => Opened::Map(Map::from_bytes(bytes)?),
        Some(Source::Page) => Opened::Map(ackack_maps::from_page(&Page::from_bytes(bytes)?)),
        // A host decodes the pictures that it can before they come here.
        Some(Source::Picture) => return Err(PictureError::Damaged.into()),
        None => match decode_text(bytes) {
            text if Backup::is_backup(&text) => Opened::Backup(Backup::parse(&text)?),
            text => Opened::Replay(Box::new(ackack_replay::open(&text)?)),
        },
    })
}

/// What to call the map that a file makes.
pub fn map_name(file_name: &str) -> &str {
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}
