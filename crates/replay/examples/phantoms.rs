//! A bot for Phantoms Five that sidesteps the flak, bombs rich ground, and keeps its guns on the primary.

use ackack_games::phantoms::bombing::Run;
use ackack_games::phantoms::bombs::Bomb;
use ackack_games::phantoms::dogfight::Dogfight;
use ackack_games::phantoms::fighters::Slot;
use ackack_games::phantoms::terrain::{Target, Worth};
use ackack_games::phantoms::{Phantoms, Phase, flak, plane};
use ackack_games::{Game, GameId, Input, Setup};
use ackack_replay::evaluate;

/// The position that it flies at: to the right of the camp and the hospital.
const HOME: i32 = 40;

/// What to do in the next frame.
pub fn bot(game: &Phantoms) -> Input {
    match game.phase() {
        Phase::Bombing(run) => bomb(game, run),
        Phase::Dogfight(dogfight) => fight(game, dogfight),
        Phase::ShotDown | Phase::Over => Input::default(),
    }
}

fn bomb(game: &Phantoms, run: &Run) -> Input {
    let position = run.flak.threatened_column().map_or(HOME, |column| {
        let is_clear = |&position: &i32| !flak::exposed_columns(plane::column_of(position)).contains(&column);
        (0..=plane::RIGHTMOST).filter(is_clear).min_by_key(|clear| (clear - run.plane.position).abs()).unwrap_or(HOME)
    });
    let verdict = game.verdict(Bomb::released_by(&run.plane).doomed_cell(0, game.top_line().ahead(1)));
    game.operate(position, verdict.target.map_or(verdict.worth > Worth::Low, Target::is_fair_game))
}

fn fight(game: &Phantoms, dogfight: &Dogfight) -> Input {
    let Some(primary) = dogfight.fighter(Slot::Primary) else { return Input::default() };
    // Letting go of the button reloads.
    game.operate(game.notch_at(primary.hit_box().center()), game.rounds() > 0)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let evaluation = evaluate(&Setup::new(GameId::Phantoms), 0..1000, 108_000, |_seed| bot)?;
    println!("{evaluation}");
    std::fs::write("phantoms.replay", evaluation.best().to_string())?;
    Ok(())
}
