//! Bomber's challenges. Each text file here is a demonstration.

use super::Event;
use super::stream::{DOT, Owner};
use crate::Event::Bomber;
use crate::challenge::Measure;
use crate::{AnyGame, Challenge, GameId};

const DEFAULTS: Challenge = Challenge::of(GameId::Bomber);
/// The edition whose tank keeps its speed after a hit.
const STEADY_TANK: &[(&str, &str)] = &[("edition", "1978")];
const HITS: Measure = Measure::Events(|event| matches!(event, Bomber(Event::Hit(_))).into());

/// Puts the left ends of the plane and the tank at these places in the field, and sets the tank's speed.
fn start(game: &mut AnyGame, plane_x: u8, speed: i16, tank_x: u8) {
    let AnyGame::Bomber(game) = game else { return };
    game.set_tank_rolling(speed);
    let tank_shift = game.tank_course().map_or(0, |(left, _)| tank_x.wrapping_sub(left));
    for (owner, shift) in [(Owner::Plane, plane_x), (Owner::Bomb, plane_x), (Owner::Tank, tank_shift)] {
        for point in owner.points() {
            let [x, y] = game.stream.place(point);
            game.stream.put(point, [x.wrapping_add(shift), y], game.stream.velocities[point]);
        }
    }
    game.page = game.drawn_afresh();
}

pub static CHALLENGES: &[Challenge] = &[
    Challenge {
        name: "first-tank",
        title: "First tank",
        goal: "Bomb the tank as it comes toward you.",
        tip: "The bomb keeps flying forward as it falls. Press when the tank is about half the screen ahead of the plane.",
        unit: ["hit", "hits"],
        medals: [2, 5, 7],
        seconds: 55,
        shots: Some(7),
        options: STEADY_TANK,
        measure: HITS,
        demonstration: include_str!("first-tank.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "across-the-edge",
        title: "Across the edge",
        goal: "Hit the tank with bombs that go off the right edge and come back.",
        tip: "The two edges of the screen are joined. Press in the last third of the screen, when the tank is a third of the screen behind you.",
        unit: ["hit", "hits"],
        medals: [2, 4, 6],
        seconds: 65,
        shots: Some(6),
        options: STEADY_TANK,
        arrange: |game| start(game, 130, -3 * DOT / 2, 160),
        measure: Measure::Events(|event| matches!(event, Bomber(Event::WrappedHit)).into()),
        demonstration: include_str!("across-the-edge.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "overtaken",
        title: "Overtaken",
        goal: "Bomb a tank that goes your way, and faster than you.",
        tip: "The tank gains on the bomb while it falls. Press while the tank is still behind you, by a little more than two tank lengths.",
        unit: ["hit", "hits"],
        medals: [2, 4, 5],
        seconds: 55,
        shots: Some(5),
        options: STEADY_TANK,
        arrange: |game| start(game, 0, 3 * DOT, 156),
        measure: HITS,
        demonstration: include_str!("overtaken.txt"),
        ..DEFAULTS
    },
    Challenge {
        name: "every-speed",
        title: "Every speed",
        goal: "Bomb a tank that changes its speed and direction after each hit.",
        tip: "The bomb always lands a third of the screen ahead, after a second and a half. Watch that spot, and judge when the tank will reach it.",
        unit: ["hit", "hits"],
        medals: [3, 6, 8],
        seconds: 75,
        shots: Some(8),
        seed: 1,
        arrange: |game| start(game, 0, -2 * DOT, 71),
        measure: HITS,
        demonstration: include_str!("every-speed.txt"),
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
                let AnyGame::Bomber(game) = play.game() else { panic!("{} is another game's", challenge.name) };
                assert!(game.page == game.drawn_afresh(), "{}, frame {}", challenge.name, play.frame());
                play.step(demonstration.fly(play.game()), &mut ());
            }
        }
    }
}
