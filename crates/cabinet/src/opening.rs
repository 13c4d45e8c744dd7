//! What comes of opening a file, of the kinds that need no decoder.

use std::error::Error;
use std::fmt::Display;

use ackack_apple2::Page;
use ackack_games::phantoms::Map;
use ackack_maps::{PictureError, Source};
use ackack_replay::decode_text;
use ackack_storage::Backup;

use crate::transition::{Destination, Transition};

/// What is wrong with a file, in words for the player.
struct Cause(String);

impl<E: Error> From<E> for Cause {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

pub fn file(name: &str, bytes: &[u8]) -> Transition {
    read(name, bytes).unwrap_or_else(|Cause(cause)| refusal(name, &cause))
}

fn read(name: &str, bytes: &[u8]) -> Result<Transition, Cause> {
    Ok(match Source::of(name, bytes) {
        Some(Source::Map) => map(name, Map::from_bytes(bytes)?),
        Some(Source::Page) => map(name, ackack_maps::from_page(&Page::from_bytes(bytes)?)),
        // A host decodes the pictures that it can before they come here.
        Some(Source::Picture) => return Err(PictureError::Damaged.into()),
        None => match decode_text(bytes) {
            text if Backup::is_backup(&text) => Transition::Restore(Box::new(Backup::parse(&text)?)),
            text => Transition::Go(Destination::Replay(Box::new(ackack_replay::open(&text)?))),
        },
    })
}

/// The map is called after its file.
pub fn map(name: &str, map: Map) -> Transition {
    Transition::ImportMap(name.rsplit_once('.').map_or(name, |(stem, _)| stem).into(), map)
}

pub fn refusal(name: &str, cause: &dyn Display) -> Transition {
    Transition::Warn(format!("Can't open {name}: {cause}."))
}
