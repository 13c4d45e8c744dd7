//! A bot for Sabotage that leads the worst threat, and fires only when the gun is on it.

use ackack_games::ObjectKind::{Bomb, Helicopter, Jet, Trooper};
use ackack_games::sabotage::{Sabotage, gun};
use ackack_games::{Game, GameId, Input, Object, Setup};
use ackack_replay::evaluate;

fn urgency(object: &Object) -> Option<i32> {
    match object.kind {
        Bomb => Some(1000 + object.area.y),
        Trooper if object.area.y < 150 => Some(100 + object.area.y),
        Helicopter | Jet if (20..240).contains(&object.center_after(12).x) => Some(object.area.y),
        _ => None,
    }
}

/// What to do in the next frame.
pub fn bot(game: &Sabotage) -> Input {
    let threats = game.objects().filter_map(|object| Some((urgency(&object)?, object)));
    let Some((_, threat)) = threats.max_by_key(|&(urgency, _)| urgency) else { return game.operate(24, false) };

    let muzzle = gun::muzzle(game.gun().position);
    let is_reached_in = |&frames: &i32| {
        let place = threat.center_after(frames);
        (place.x - muzzle.x).pow(2) + (place.y - muzzle.y).pow(2) <= (frames * game.shell_speed()).pow(2)
    };
    let flight = (1..20).find(is_reached_in).unwrap_or(20);
    let position = gun::position_toward(threat.center_after(flight + 1));

    // Each shot costs a point, but a bomb costs the game.
    let gap = if threat.kind == Bomb { 2 } else { 8 };
    game.input_for(position, (position - game.gun().position).abs() <= 1 && game.frame().is_multiple_of(gap))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let evaluation = evaluate(&Setup::new(GameId::Sabotage), 0..1000, 108_000, |_seed| bot)?;
    println!("{evaluation}");
    std::fs::write("sabotage.replay", evaluation.best().to_string())?;
    Ok(())
}
