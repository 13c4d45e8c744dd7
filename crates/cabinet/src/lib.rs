//! The whole of Ack-Ack's interface, written once for every host.
//!
//! ```text
//! Event -> InputMapper -> Command -> Screen::update -> Transition -> App::apply
//! Screen::view -> View -> the host
//! ```
//!
//! A host passes [`Event`]s and the time to an [`App`], presents its [`View`], and plays its
//! [`Sound`]. A [`Display`] scales the view's picture to any size. Nothing here has a window, a file
//! or a clock, so tests drive it exactly as a player would.

mod address;
mod app;
mod attempt;
mod capture;
mod command;
pub mod display;
mod ghost;
mod host;
mod input;
mod menus;
mod navigation;
mod notices;
mod opening;
mod pacer;
mod playback;
mod saver;
mod screens;
mod session;
mod sharing;
mod sound;
mod transition;
mod view;
mod words;

pub use ackack_storage::Control;
pub use address::Address;
pub use app::App;
pub use command::{Action, Step};
pub use display::Display;
pub use host::{Capabilities, Host, Request};
pub use input::{Device, Event, Modifiers, MouseButton, PadButton, Pointer, TouchPhase};
pub use menus::MenuPage;
pub use sound::{SAMPLE_RATE, Sound};
pub use view::{
    Adjuster, AdjusterButton, Article, Bar, BarMark, Block, CalendarDay, Emphasis, Gauge, Graph, Illustration, Item,
    ItemKind, LegendEntry, MedalTarget, Menu, MenuKind, Scene, Status, Tool, TouchControls, Track, Urgency, View,
};
pub use words::variant_name;
