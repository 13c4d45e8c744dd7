//! Sabotage's challenges. Each text file here is a demonstration.

mod starts;

use super::{Event, Victim};
use crate::Event::Sabotage;
use crate::challenge::Measure;
use crate::{Challenge, GameId};

const DEFAULTS: Challenge = Challenge::of(GameId::Sabotage);

pub static CHALLENGES: &[Challenge] = &[
    Challenge {
        name: "first-shots",
        title: "First shots",
        goal: "Shoot down helicopters. Nothing can hurt you here.",
        tip: "A shell takes time to get there, so aim one or two helicopter lengths ahead. Press once for each shot, and start with the low ones.",
        unit: ["helicopter", "helicopters"],
        medals: [4, 22, 25],
        seconds: 30,
        shots: Some(25),
        seed: 3,
        options: &[("level", "3"), ("invincible", "yes")],
        arrange: |game| starts::LOW_HELICOPTERS.arrange(game),
        measure: Measure::Events(|event| matches!(event, Sabotage(Event::Kill(Victim::Aircraft))).into()),
        demonstration: include_str!("first-shots.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "lowest-first",
        title: "Lowest first",
        goal: "Shoot the paratroopers. It ends if one lands.",
        tip: "The gun cannot reach a man who is near the ground, so take the lowest first. Aim just below his feet, since he sinks as the shell flies.",
        unit: ["man", "men"],
        medals: [3, 7, 8],
        seconds: 12,
        shots: Some(8),
        arrange: |game| starts::EIGHT_MEN.arrange(game),
        measure: Measure::Events(|event| matches!(event, Sabotage(Event::Kill(Victim::Trooper))).into()),
        ends_at: |event| matches!(event, Sabotage(Event::Landing(_))),
        demonstration: include_str!("lowest-first.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "steer-the-shell",
        title: "Steer the shell",
        goal: "Shoot down helicopters with shells that turn when the gun turns.",
        tip: "Fire straight up and watch the shell. Turn the gun to bend its path onto a helicopter, and fire again only after it has hit.",
        unit: ["helicopter", "helicopters"],
        medals: [6, 15, 18],
        seconds: 30,
        shots: Some(15),
        seed: 1,
        options: &[("steerable", "yes"), ("level", "2"), ("invincible", "yes")],
        arrange: |game| starts::HELICOPTERS_AND_MEN.arrange(game),
        measure: Measure::Events(|event| matches!(event, Sabotage(Event::Kill(Victim::Aircraft))).into()),
        demonstration: include_str!("steer-the-shell.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "stop-the-bombs",
        title: "Stop the bombs",
        goal: "Shoot the falling bombs. It ends if one gets through.",
        tip: "Leave the jets alone. Every bomb curves in and falls almost straight onto the gun, so wait for that, point at it and hold the button.",
        unit: ["bomb", "bombs"],
        medals: [2, 9, 12],
        seconds: 40,
        seed: 1,
        options: &[("level", "3"), ("start", "bombers")],
        arrange: |game| starts::JET_WITH_A_BOMB.arrange(game),
        measure: Measure::Events(|event| matches!(event, Sabotage(Event::Kill(Victim::Bomb))).into()),
        demonstration: include_str!("stop-the-bombs.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "three-landed",
        title: "Three have landed",
        goal: "Survive with three men on your left. It ends when the men attack.",
        tip: "They attack when four are on one side or one is on the base. Shoot men over the left and the base first. The right can take three.",
        unit: ["second", "seconds"],
        medals: [20, 40, 70],
        seconds: 70,
        shots: Some(110),
        seed: 3,
        options: &[("level", "5")],
        arrange: |game| starts::THREE_LANDED.arrange(game),
        measure: Measure::Seconds,
        ends_at: |event| matches!(event, Sabotage(Event::Attack)),
        demonstration: include_str!("three-landed.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "drop-a-man",
        title: "Drop a man",
        goal: "Drop paratroopers on the men below them. It ends if they attack.",
        tip: "Hit the parachute and not the man, and he falls on whoever is below. Wait until he is low, so that the shell comes from the side.",
        unit: ["man", "men"],
        medals: [2, 5, 6],
        seconds: 20,
        arrange: |game| starts::MEN_OVER_MEN.arrange(game),
        measure: Measure::Events(|event| matches!(event, Sabotage(Event::Crush)).into()),
        ends_at: |event| matches!(event, Sabotage(Event::Attack)),
        demonstration: include_str!("drop-a-man.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "wreckage",
        title: "Wreckage",
        goal: "Hit men and helicopters with the wreckage of other helicopters.",
        tip: "Wreckage keeps flying forward as it falls. Shoot a helicopter about three lengths before it passes over a group of men.",
        unit: ["hit", "hits"],
        medals: [2, 6, 8],
        seconds: 30,
        shots: Some(6),
        seed: 5,
        options: &[("level", "3"), ("invincible", "yes")],
        arrange: |game| starts::CROWDED_SKY.arrange(game),
        measure: Measure::Events(|event| matches!(event, Sabotage(Event::ShrapnelHit)).into()),
        demonstration: include_str!("wreckage.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "five-with-one",
        title: "Five with one shell",
        goal: "Destroy the helicopter and the men. A miss ends it.",
        tip: "Point straight up, and hit the helicopter as it passes over you. Its wreckage flies on into the men. Your timing decides how many.",
        unit: ["kill", "kills"],
        medals: [3, 4, 5],
        seconds: 9,
        shots: Some(1),
        seed: 16,
        arrange: |game| starts::HELICOPTER_OVER_MEN.arrange(game),
        measure: Measure::Events(|event| matches!(event, Sabotage(Event::Kill(_))).into()),
        ends_at: |event| matches!(event, Sabotage(Event::Miss)),
        demonstration: include_str!("five-with-one.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "no-misses",
        title: "No misses",
        goal: "Shoot jets and bombs. A miss ends it, and so does a bomb on the gun.",
        tip: "Press once for each shot. Fire at a jet that will be straight overhead, and at a bomb only when it is just above the gun.",
        unit: ["kill", "kills"],
        medals: [1, 4, 8],
        seconds: 30,
        seed: 4,
        options: &[("level", "2"), ("start", "bombers")],
        arrange: |game| starts::ONE_JET.arrange(game),
        measure: Measure::Events(|event| matches!(event, Sabotage(Event::Kill(_))).into()),
        ends_at: |event| matches!(event, Sabotage(Event::Miss)),
        demonstration: include_str!("no-misses.txt"),
        ..DEFAULTS
    },
];

#[cfg(test)]
mod tests {
    use crate::{AnyGame, Contest, Play, Setup};

    #[test]
    fn the_page_agrees_with_the_state_from_the_start_of_a_challenge_to_its_end() {
        for challenge in super::CHALLENGES {
            let mut play = Play::new(Setup::new(challenge.game).with_contest(Contest::Challenge(challenge)));
            let mut demonstration = challenge.demonstration();
            while !play.is_over() {
                let AnyGame::Sabotage(game) = play.game() else { panic!("{} is another game's", challenge.name) };
                assert!(game.page == game.drawn_afresh(), "{}, frame {}", challenge.name, play.frame());
                play.step(demonstration.fly(play.game()), &mut ());
            }
        }
    }
}
