//! The whole of Ack-Ack's interface, written once for every host.
//!
//! A host passes [`Event`]s and the time to a [`Cabinet`], has it paint into a buffer, plays its
//! [`Sound`], draws its X-ray [`Panel`], and keeps what it is given through the [`Host`] trait. The
//! cabinet has no window, file or clock of its own, so tests drive it exactly as a player would.

mod actions;
mod cabinet;
mod controls;
mod display;
mod host;
mod hud;
mod keeping;
mod menus;
mod notices;
mod pacer;
mod reel;
mod routing;
mod sound;
mod storage;
mod transport;
mod xray;

pub use cabinet::Cabinet;
pub use controls::{Control, PadButton};
pub use display::{Layout, PixelOrder, Surface, tone_color};
pub use host::{Event, Host, Platform, Request, StoredSetting, TouchPhase};
pub use sound::{SAMPLE_RATE, Sound};
pub use storage::{Entry, SCORES_FILE, ScoreTable, SettingText};
pub use xray::Panel;
