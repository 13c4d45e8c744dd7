//! Phantoms Five's challenges. Each text file here is a demonstration.

mod starts;

use super::Event;
use super::flak::DEATH_ZONE;
use super::scoreboard::BONUS;
use super::terrain::{Target, Worth};
use crate::Event::Phantoms;
use crate::challenge::Measure;
use crate::{Challenge, GameId};

const DEFAULTS: Challenge = Challenge::of(GameId::Phantoms);

/// What an impact adds to the score. The camp and the hospital add nothing.
fn points_won(event: crate::Event) -> u32 {
    match event {
        Phantoms(Event::Impact { points, target: None, .. }) => points,
        Phantoms(Event::Impact { points, target: Some(target), .. }) if target.is_fair_game() => points + BONUS,
        _ => 0,
    }
}

pub static CHALLENGES: &[Challenge] = &[
    Challenge {
        name: "best-roofs",
        title: "The best roofs",
        goal: "Drop bombs that score 30 points. Nothing can hurt you here.",
        tip: "Buildings outlined in orange score 30, but not on their letters. A bomb hits the ground that is between your wings when you press.",
        unit: ["bomb", "bombs"],
        medals: [7, 14, 16],
        seconds: 25,
        shots: Some(16),
        seed: 10,
        arrange: |game| starts::NO_FLAK.arrange(game),
        measure: Measure::Events(|event| {
            (matches!(event, Phantoms(Event::Impact { points, target: None, .. }) if points == Worth::High.points()))
                .into()
        }),
        demonstration: include_str!("best-roofs.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "four-bullets",
        title: "Four to a press",
        goal: "Shoot down the fighters that fire. They cannot hurt you here.",
        tip: "One press fires four bullets, and most pass through. Stay on the fighter, and let go and press again twice a second.",
        unit: ["fighter", "fighters"],
        medals: [3, 6, 7],
        seconds: 9,
        seed: 22,
        options: &[("start", "dogfight"), ("invincible", "yes")],
        measure: Measure::Events(|event| matches!(event, Phantoms(Event::Kill)).into()),
        ends_at: |event| matches!(event, Phantoms(Event::DogfightWon)),
        demonstration: include_str!("four-bullets.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "fuel-dump",
        title: "The fuel dump",
        goal: "Bomb the fuel dumps. Only hits that earn the bonus count.",
        tip: "The left half of the round white tank earns no bonus. Line up the nose with its right edge, and press when it is between your wings.",
        unit: ["hit", "hits"],
        medals: [3, 8, 10],
        seconds: 25,
        shots: Some(10),
        seed: 0,
        arrange: |game| starts::FUEL_DUMPS.arrange(game),
        measure: Measure::Events(|event| {
            matches!(event, Phantoms(Event::Impact { target: Some(Target::Fuel), .. })).into()
        }),
        demonstration: include_str!("fuel-dump.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "spare-the-camp",
        title: "Spare the camp",
        goal: "Bomb for points. Hitting the POW camp or the hospital ends it.",
        tip: "HQ and the fuel dump add 100 each. The camp is the fenced yard with huts marked P, O and W. Stop bombing there, or fly beside it.",
        unit: ["point", "points"],
        medals: [400, 700, 920],
        seconds: 25,
        seed: 130,
        arrange: |game| starts::ORDINARY.arrange(game),
        measure: Measure::Events(points_won),
        ends_at: |event| matches!(event, Phantoms(Event::Impact { target: Some(Target::Pow | Target::Hospital), .. })),
        demonstration: include_str!("spare-the-camp.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "dodge-the-flak",
        title: "Dodge the flak",
        goal: "Be in the way when flak is aimed, then dodge. Being hit ends it.",
        tip: "One orange flash shows where flak will fall, but two together are harmless. It often falls in the same place again, so go back there.",
        unit: ["dodge", "dodges"],
        medals: [1, 4, 9],
        seconds: 23,
        seed: 7,
        options: &[("level", "5")],
        arrange: |game| starts::IN_THE_WAY.arrange(game),
        measure: Measure::Pairs(
            |event| matches!(event, Phantoms(Event::InLine)),
            |event| matches!(event, Phantoms(Event::Passed(_))),
        ),
        demonstration: include_str!("dodge-the-flak.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "headquarters",
        title: "Headquarters",
        goal: "Bomb HQ under fire. It ends if you hit the hospital or flak hits you.",
        tip: "The hospital lies just beyond HQ, so early is safer than late. Press once, as HQ reaches your wings. Dodge at a single orange flash.",
        unit: ["hit", "hits"],
        medals: [3, 8, 10],
        seconds: 25,
        seed: 0,
        options: &[("level", "5")],
        arrange: |game| starts::HEADQUARTERS.arrange(game),
        measure: Measure::Events(|event| {
            matches!(event, Phantoms(Event::Impact { target: Some(Target::Hq), .. })).into()
        }),
        ends_at: |event| matches!(event, Phantoms(Event::Impact { target: Some(Target::Hospital), .. })),
        demonstration: include_str!("headquarters.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "bait-the-guns",
        title: "Bait the guns",
        goal: "Make the guns aim at the right edge, then dodge. Being hit ends it.",
        tip: "Right of the green road, the guns always aim at you. Wait there, and at the single orange flash move just left of the road. Then go back.",
        unit: ["dodge", "dodges"],
        medals: [2, 6, 10],
        seconds: 23,
        seed: 1,
        options: &[("level", "5")],
        arrange: |game| starts::GREEN_ROAD.arrange(game),
        measure: Measure::Events(|event| {
            matches!(event, Phantoms(Event::Passed(column)) if column >= DEATH_ZONE).into()
        }),
        demonstration: include_str!("bait-the-guns.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "right-fighter",
        title: "The right fighter",
        goal: "Shoot only the fighter that fires. Hitting the other one ends it.",
        tip: "Only one of the two ever fires, and only it counts. Wait until its guns flash and the other is out of your way. It cannot hurt you here.",
        unit: ["fighter", "fighters"],
        medals: [2, 5, 7],
        seconds: 20,
        seed: 11,
        options: &[("start", "dogfight"), ("invincible", "yes")],
        measure: Measure::Events(|event| matches!(event, Phantoms(Event::Kill)).into()),
        ends_at: |event| matches!(event, Phantoms(Event::Secondary | Event::DogfightWon)),
        demonstration: include_str!("right-fighter.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "the-swap",
        title: "The swap",
        goal: "Shoot the fighter that does not fire. It ends if you are shot down.",
        tip: "When the harmless fighter explodes, the other one stops firing for good. Then a new one attacks, so shoot the one that you silenced.",
        unit: ["swap", "swaps"],
        medals: [2, 6, 13],
        seconds: 25,
        seed: 17,
        options: &[("start", "dogfight")],
        measure: Measure::Events(|event| matches!(event, Phantoms(Event::Swap)).into()),
        ends_at: |event| matches!(event, Phantoms(Event::DogfightWon)),
        demonstration: include_str!("the-swap.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "fast-dogfight",
        title: "Fast dogfight",
        goal: "Shoot down fast fighters that fire. It ends if you are shot down.",
        tip: "The next one that counts appears as the last explosion ends. Fire at once, since a tiny fighter is as easy to hit as a close one.",
        unit: ["fighter", "fighters"],
        medals: [2, 5, 7],
        seconds: 10,
        seed: 15,
        options: &[("start", "dogfight"), ("level", "3")],
        measure: Measure::Events(|event| matches!(event, Phantoms(Event::Kill)).into()),
        ends_at: |event| matches!(event, Phantoms(Event::DogfightWon)),
        demonstration: include_str!("fast-dogfight.txt"),
        ..DEFAULTS
    },
];
