//! Three Apple II air-war games, each a small, cloneable, deterministic value.
//!
//! A [`Game`] takes one [`Input`] a frame, changes its own hi-res page in place as the original
//! did, and tells an [`Observer`] what happened. It has no clock, file or float, and a step
//! allocates nothing. [`Play`] holds any of the games, and counts its frames and its checksum.
//!
//! # Writing a bot
//!
//! A [`Bot`] makes an [`Input`] from what it can see, and it can see everything: each game's typed
//! state, the same as a list of [`Object`]s, and the page. This one needs no other crate.
//! `ackack_replay::evaluate` plays a bot over many seeds, and gives its best game as a replay.
//!
#![doc = concat!("```\n", include_str!("../examples/bot.rs"), "```")]
#![no_std]

extern crate alloc;

mod about;
mod bot;
mod challenge;
mod contest;
mod day;
mod game;
mod input;
mod judge;
mod object;
mod observer;
mod pilots;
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
pub use ackack_apple2::{Page, Point, Rect};
pub use bot::{Bot, GameType};
pub use challenge::{Challenge, Demonstration, Medal};
pub use contest::Contest;
pub use day::Day;
pub use game::{Dial, DialKind, Game, Pilot, Status, Title};
pub use input::{Input, Key, Paddle};
pub use judge::Ending;
pub use object::{Object, ObjectKind};
pub use observer::{Description, Observer, Report, TraceKind, Undrawn, Value, Write};
pub use play::Play;
pub use quirk::Quirk;
pub use roster::{AnyGame, AnyPilot, Event, GameId};
pub use setup::{Rules, Setup, SetupError, pick, quotable};
pub use tally::Tally;
pub use variant::Variant;
