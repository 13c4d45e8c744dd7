//! A good player of each game.
//!
//! They stand outside the games' modules, so the compiler holds them to what any other bot can see.

mod bomber;
mod phantoms;
mod sabotage;

pub use bomber::Bombardier;
pub use phantoms::Aviator;
pub use sabotage::Gunner;
