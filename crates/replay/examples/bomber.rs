//! A bot for Bomber that lets go when the bomb and the tank will meet.

use ackack_games::bomber::Bomber;
use ackack_games::{Game, GameId, Input, ObjectKind, Setup};
use ackack_replay::evaluate;

/// Frames that a bomb takes to come down.
const FALL: i32 = 46;

/// What to do in the next frame.
pub fn bot(game: &Bomber) -> Input {
    let x_at_landing = |kind| game.objects().find(|object| object.kind == kind).map(|it| it.center_after(FALL).x);
    let (Some(bomb), Some(tank)) = (x_at_landing(ObjectKind::Bomb), x_at_landing(ObjectKind::Tank)) else {
        return Input::default();
    };
    // The field is 256 dots wide, and wraps round.
    Input::hand(0, (bomb - tank + 3).rem_euclid(256) <= 6)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let evaluation = evaluate(&Setup::new(GameId::Bomber), 0..1000, 108_000, |_seed| bot)?;
    println!("{evaluation}");
    std::fs::write("bomber.replay", evaluation.best().to_string())?;
    Ok(())
}
