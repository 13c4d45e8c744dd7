//! All of a game's past.
//!
//! The games are deterministic, so a [`Replay`] needs only the setup and the input. A [`Timeline`]
//! adds a snapshot now and then, which puts any frame a fraction of a millisecond away. Rewinding,
//! scrubbing, taking over, X-ray and [`GifClip`]s are all built on that.
//!
//! `evaluate` plays a bot over many seeds, and keeps its best game as a replay.

mod clip;
#[cfg(feature = "evaluate")]
mod evaluate;
pub mod link;
mod open;
mod packed;
mod range_coder;
mod replay;
mod text;
mod timeline;

pub use clip::GifClip;
#[cfg(feature = "evaluate")]
pub use evaluate::{EvaluateError, Evaluation, Outcome, evaluate};
pub use open::{OpenError, decode_text, open};
pub use replay::{Eligibility, Mismatch, Replay, Verified};
pub use text::{MAX_BYTES, ReadError};
pub use timeline::{Milestone, Timeline};
