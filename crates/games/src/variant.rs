//! The key of a score table.

use crate::phantoms::MapId;
use crate::setup::Values;
use crate::{Choice, Contest, GameId, Rules};

/// All that makes scores unfit to compare. Games of one variant share a score table, whatever their
/// seeds and revisions. [`crate::Setup::variant`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    /// Which game.
    pub game: GameId,
    /// Which challenge, daily game or race, if any.
    pub contest: Option<Contest>,
    /// Which map. A game that has none keeps the default.
    pub map: MapId,
    /// Which rule set.
    pub rules: Rules,
    pub(crate) values: Values,
}

impl Variant {
    /// Each option that is not for practice, with its value.
    pub fn options(&self) -> impl Iterator<Item = (&'static Choice, &'static str)> + use<> {
        let choices = self.game.about().choices.iter().zip(self.values).filter(|(choice, _)| !choice.practice);
        choices.map(|(choice, value)| (choice, choice.values[usize::from(value)]))
    }
}
