//! The cabinet, driven as players drive it. Most tests answer a fault that players have reported of
//! emulators and ports.

mod controls;
mod keeping;
mod picture;
mod rig;
mod soak;
mod time;
