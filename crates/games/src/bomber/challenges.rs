//! Bomber's challenges.

use crate::Challenge;

pub static CHALLENGES: &[Challenge] = &[];
