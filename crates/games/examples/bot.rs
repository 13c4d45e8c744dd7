//! A bot for Sabotage that shoots at the lowest thing in the sky.

use ackack_games::ObjectKind::{Bomb, Helicopter, Jet, Trooper};
use ackack_games::sabotage::Sabotage;
use ackack_games::{Game, GameId, Input, Setup, Undrawn};

fn bot(game: &Sabotage) -> Input {
    let enemies = game.objects().filter(|object| [Bomb, Helicopter, Jet, Trooper].contains(&object.kind));
    let Some(lowest) = enemies.max_by_key(|enemy| enemy.area.y) else { return game.operate(24, false) };
    // A shell climbs about ten lines in a frame, so aim at where the enemy will be by then.
    let flight = (170 - lowest.area.y) / 10 + 2;
    let notch = game.notch_at(lowest.center_after(flight));
    // Each shot costs a point.
    game.operate(notch, game.frame().is_multiple_of(8))
}

fn main() {
    let mut game = Sabotage::new(&Setup::new(GameId::Sabotage).with_seed(1));
    while !game.status().over {
        game.step(bot(&game), &mut Undrawn);
    }
    let score = game.status().score.unwrap_or(0);
    println!("The bot scores {score} in {} frames.", game.frame());
    assert!(score > 100);
}
