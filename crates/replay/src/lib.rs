//! All of a game's past.
//!
//! The games are deterministic, so a [`Replay`] needs only the setup and the input. A [`Timeline`]
//! adds a snapshot now and then, which puts any frame a fraction of a millisecond away. Rewinding,
//! scrubbing, taking over, X-ray's [`Inspection`] and [`GifClip`]s are all built on that.

mod clip;
mod inspection;
mod magnifier;
mod replay;
mod text;
mod timeline;

pub use clip::GifClip;
pub use inspection::{DRAWING, Inspection, layers};
pub use replay::{Mismatch, Replay, Standing, Verified};
pub use text::{MAX_BYTES, ReadError};
pub use timeline::{Milestone, Timeline};
