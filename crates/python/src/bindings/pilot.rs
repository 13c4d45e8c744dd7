//! The built-in pilot, as a bot for the plain interface.

use ackack_games::{AnyPilot, GameId, Play};
use pyo3::prelude::*;

use super::game::Game;
use super::values::PyAction;
use crate::Action;

/// The bot that plays the demos. Call it with a game to get its action, as you would any other.
#[pyclass(module = "ackack")]
#[derive(Default)]
pub struct Pilot {
    /// The pilot, and the game, seed and frame that it last saw.
    flying: Option<(AnyPilot, (GameId, u64), u32)>,
}

#[pymethods]
impl Pilot {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn __call__(&mut self, game: &Game) -> PyAction {
        self.act(game.0.play()).into()
    }

    /// Plays the rest of `game` without coming back to Python between frames.
    fn finish(&mut self, py: Python<'_>, game: &mut Game) {
        py.detach(|| {
            while !game.0.is_done() {
                let action = self.act(game.0.play());
                game.0.act(1, || action);
            }
        });
    }
}

impl Pilot {
    /// It starts afresh when it is shown another game, or an earlier frame.
    fn act(&mut self, play: &Play) -> Action {
        let this_game = (play.setup().game, play.setup().seed);
        self.flying.take_if(|(_, game, frame)| *game != this_game || *frame > play.frame());
        let (pilot, _, frame) =
            self.flying.get_or_insert_with(|| (AnyPilot::new(this_game.0, this_game.1), this_game, 0));
        *frame = play.frame();
        Action::matching(pilot.fly(play.game()), play.game())
    }
}
