//! Three Apple II air-war games, each a small, cloneable, deterministic value.
//!
//! A [`Game`] takes one [`Input`] a frame, changes its own hi-res page in place as the original
//! did, and tells an [`Observer`] what happened. It has no clock, file or float, and a step
//! allocates nothing. [`Play`] holds any of the games, and counts its frames and its checksum.
//!
//! # Writing a bot
//!
//! A bot is anything that makes an [`Input`] from what it can see. This one sees only the screen.
//!
#![doc = concat!("```\n", include_str!("../examples/bot.rs"), "```")]
#![no_std]

extern crate alloc;

mod about;
mod challenge;
mod contest;
mod day;
mod game;
mod input;
mod judge;
mod observer;
mod play;
mod quirk;
mod random;
mod roster;
mod setup;
mod tally;
mod variant;

pub mod bomber;
pub mod phantoms;
pub mod sabotage;
pub mod xray;

#[cfg(test)]
mod testing;

pub use about::{About, Choice};
pub use challenge::{Challenge, Demonstration, Medal};
pub use contest::Contest;
pub use day::Day;
pub use game::{Dial, DialKind, Game, Pilot, Status, Title};
pub use input::{Input, Key, Paddle};
pub use judge::Ending;
pub use observer::{Description, Observer, Report, TraceKind, Value, Write};
pub use play::Play;
pub use quirk::Quirk;
pub use roster::{AnyGame, AnyPilot, Event, GameId, GameLayer};
pub use setup::{Rules, Setup, SetupError, pick, quotable};
pub use tally::Tally;
pub use variant::Variant;
