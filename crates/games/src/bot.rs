//! The trait that a bot implements.

use crate::{AnyGame, AnyPilot, Input};

/// Plays a game of type `G` by reading its state. Any function from `&G` to [`Input`] is one.
///
/// `G` is one of the three games, or [`AnyGame`] for a bot that plays them all.
pub trait Bot<G> {
    /// Whether it looks at the game's page. If not, whoever runs it may leave the page undrawn.
    const READS_PAGE: bool = false;

    /// What to do in the next frame.
    fn act(&mut self, game: &G) -> Input;
}

impl<G, F: FnMut(&G) -> Input> Bot<G> for F {
    fn act(&mut self, game: &G) -> Input {
        self(game)
    }
}

impl Bot<AnyGame> for AnyPilot {
    fn act(&mut self, game: &AnyGame) -> Input {
        self.fly(game)
    }
}

/// A type that an [`AnyGame`] can be seen as: the game that it holds, or itself.
pub trait GameType {
    /// `game` as this type, unless it is another game.
    fn of(game: &AnyGame) -> Option<&Self>;
}

impl GameType for AnyGame {
    fn of(game: &AnyGame) -> Option<&Self> {
        Some(game)
    }
}
