//! The example bots play well.
#![cfg(feature = "evaluate")]
#![allow(dead_code, reason = "each example has a main of its own")]

use ackack_games::{AnyPilot, GameId, GameType, Input, Setup};
use ackack_replay::evaluate;

#[path = "../examples/bomber.rs"]
mod bomber;
#[path = "../examples/phantoms.rs"]
mod phantoms;
#[path = "../examples/sabotage.rs"]
mod sabotage;

fn share_of_the_pilots_score<G: GameType>(game: GameId, bot: fn(&G) -> Input) -> f64 {
    let example = evaluate(&Setup::new(game), 0..10, 6000, |_| bot).unwrap();
    example.mean() / evaluate(&Setup::new(game), 0..10, 6000, |seed| AnyPilot::new(game, seed)).unwrap().mean()
}

#[test]
fn each_example_scores_half_as_much_as_the_pilot_in_the_same_time() {
    assert!(share_of_the_pilots_score(GameId::Sabotage, sabotage::bot) > 0.5);
    assert!(share_of_the_pilots_score(GameId::Phantoms, phantoms::bot) > 0.5);
    assert!(share_of_the_pilots_score(GameId::Bomber, bomber::bot) > 0.5);
}
