//! What the player is told about the games. The games themselves hold only rules and facts.

mod contests;
mod gauges;
mod hints;
mod instructions;
mod legends;
pub mod map_report;
mod narration;
mod story;

use ackack_games::phantoms::MapId;
use ackack_games::{Tally, Variant};
use ackack_storage::Catalog;

use crate::attempt::Unranked;
pub use contests::{caption, counted, days, game_name, invitation, medals, points, standing, verdict};
pub use gauges::gauges;
pub use hints::{Activity, controls, hint, rewind_hint};
pub use instructions::{Instructions, demo_start, use_in_games};
pub use legends::{dogfight_legend, legend};
pub use narration::{headline, mistake};
pub use story::Story;

/// Such as `3:07`, or `1:03:07`.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Such as `62%`, or a dash before the first shot.
pub fn accuracy(tally: Tally) -> String {
    tally.accuracy().map_or("-".into(), |share| format!("{share}%"))
}

/// The words that tell a variant's table from the others of its game.
pub fn variant_name(variant: &Variant, catalog: &Catalog) -> String {
    let map = (variant.map != MapId::default()).then(|| catalog.map_name(variant.map));
    let rules = variant.game.about().has_rule_sets.then(|| variant.rules.name().to_string());
    let options = variant.options().filter_map(|(choice, value)| match choice.values {
        ["no", "yes"] => (value == "yes").then(|| choice.key.to_string()),
        _ => Some(format!("{value} {}", choice.key)),
    });
    rules.into_iter().chain(options).chain(map).collect::<Vec<_>>().join(", ")
}

/// Such as `Unranked: practice`.
pub fn unranked(reason: Unranked) -> &'static str {
    match reason {
        Unranked::Practice => "Unranked: practice",
        Unranked::Switches => "Unranked: bugs switched",
        Unranked::ChosenSeed => "Unranked: chosen seed",
        Unranked::FutureDay => "Unranked: a day still to come",
        Unranked::Speed => "Unranked: speed changed",
        Unranked::Rewind => "Unranked: rewound",
        Unranked::Xray => "Unranked: X-ray used",
        Unranked::Stepping => "Unranked: stepped through",
        Unranked::TakenOver => "Unranked: taken over",
        Unranked::Retry => "Unranked: finished once already",
        Unranked::Altered => "Unranked: its recording was changed",
        Unranked::Earlier => "Unranked",
    }
}
