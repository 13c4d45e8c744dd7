//! Each rule of Sabotage, on a stage with only what the rule needs.

mod air;
mod bombs;
mod debris;
mod gunnery;
mod men;
mod sounds;
mod whole;

use alloc::vec::Vec;

use super::aircraft::{Heading, Kind};
use super::troopers::Descent;
use super::*;
use crate::GameId;
use crate::testing::*;

fn game(rules: Rules, seed: u64, options: &[(&str, &str)]) -> Sabotage {
    Sabotage::new(&setup(GameId::Sabotage, rules, options).with_seed(seed))
}

/// A game into which nothing comes of itself for 255 frames.
fn stage() -> Sabotage {
    stage_under(Rules::Classic)
}

fn stage_under(rules: Rules) -> Sabotage {
    let mut game = game(rules, 0, &[]);
    game.schedule.pause = u8::MAX;
    game
}

fn with_men(columns: &[i32]) -> Sabotage {
    let mut game = stage();
    for &column in columns {
        game.ground.push(column);
    }
    game
}

const fn trooper(column: i32, y: i32, descent: Descent) -> Option<Trooper> {
    Some(Trooper { column, y, descent })
}

const fn craft(kind: Kind, heading: Heading, lane: i32, x: i32) -> Option<Aircraft> {
    Some(Aircraft { kind, heading, lane, x })
}

const fn helicopter(lane: i32, x: i32) -> Option<Aircraft> {
    craft(Kind::Helicopter, Heading::Right, lane, x)
}

/// A shell going straight up.
const fn rising(x: i32, y: i32) -> Option<Shell> {
    Some(Shell::at(Point::new(x, y), 24))
}

fn count<T>(slots: &[Option<T>]) -> usize {
    slots.iter().flatten().count()
}

fn own(events: impl IntoIterator<Item = (u32, crate::Event)>) -> Vec<(u32, Event)> {
    let own = |(frame, event)| {
        if let crate::Event::Sabotage(event) = event { Some((frame, event)) } else { None }
    };
    events.into_iter().filter_map(own).collect()
}

fn loss(game: &mut Sabotage, frames: u32) -> Option<(u32, Cause)> {
    own(hold(game, IDLE, frames)).into_iter().find_map(|(frame, event)| match event {
        Event::Lost(cause) => Some((frame, cause)),
        _ => None,
    })
}
