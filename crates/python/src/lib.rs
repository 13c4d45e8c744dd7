//! The native part of the `ackack` Python package.
//!
//! An [`Episode`] is a game that remembers its input. An [`Environment`] plays episodes by the conventions
//! of reinforcement learning, and a [`Batch`] steps many of those at once. None of them knows of Python:
//! `bindings` checks Python's arguments and wraps the three, and `python/ackack` adds Gymnasium's classes.

mod action;
mod batch;
#[cfg(feature = "bindings")]
mod bindings;
mod environment;
mod episode;
mod input_log;
pub mod observation;

pub use action::{Action, ActionType, Steer};
pub use batch::Batch;
pub use environment::{Config, Environment};
pub use episode::Episode;
