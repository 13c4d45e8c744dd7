//! Sabotage's challenges.

use super::{Event, Victim};
use crate::challenge::Measure;
use crate::{Challenge, Event as AnyEvent, GameId};

pub static CHALLENGES: &[Challenge] = &[Challenge {
    name: "first-kills",
    title: "First kills",
    goal: "Shoot down helicopters for 30 seconds.",
    tip: "A shell takes half a second to get there. Aim a helicopter's length ahead.",
    unit: ["helicopter", "helicopters"],
    medals: [3, 8, 12],
    seconds: 30,
    shots: None,
    game: GameId::Sabotage,
    seed: 1,
    options: &[("level", "3"), ("invincible", "yes")],
    arrange: |_| {},
    measure: Measure::Events(|event| (event == AnyEvent::Sabotage(Event::Kill(Victim::Aircraft))).into()),
    ends_at: |_| false,
    demonstration: "24!600",
}];
