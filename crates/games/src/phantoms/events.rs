//! What Phantoms Five reports.

use super::terrain::{Target, Worth};
use crate::Description;
use crate::tally::Counts;

/// Something that happened in Phantoms Five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A bomb, or the wreck of the plane, hit the ground.
    Impact {
        /// What the cell is worth, apart from any special target.
        points: u32,
        /// The special target that was hit.
        target: Option<Target>,
        /// Whether it was the wreck.
        is_wreck: bool,
    },
    /// Deadly flak was aimed, and will hit the plane unless it moves.
    InLine,
    /// Deadly flak was launched, in this column.
    Burst(i32),
    /// A burst left the screen, in this column, with the plane still flying.
    Passed(i32),
    /// The warning of an air attack began.
    Warning,
    /// A dogfight began.
    Dogfight,
    /// A bullet was fired, this many notches right of straight ahead.
    Shot(i32),
    /// The primary fighter was shot down.
    Kill,
    /// The secondary fighter was shot down, which counts for nothing.
    Secondary,
    /// The two fighters changed slots.
    Swap,
    /// The seventh primary was shot down.
    DogfightWon,
    /// The level changed to this.
    Level(u8),
    /// The plane was hit.
    PlaneLost(Cause),
}

/// What brought the plane down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A burst, during a bombing run.
    Flak,
    /// Gunfire, during a dogfight.
    Fighter,
}

impl Event {
    pub(crate) fn describe(self) -> Description {
        let lost = |cause: &'static str| Description::new("plane-lost").with("cause", cause);
        match self {
            Self::Impact { points, target, .. } => {
                Description::new("impact").with("points", points as i32).with("target", target.map(Target::name))
            }
            Self::Burst(column) => Description::new("burst").with("column", column),
            Self::InLine => Description::new("in-line"),
            Self::Passed(column) => Description::new("passed").with("column", column),
            Self::Warning => Description::new("warning"),
            Self::Dogfight => Description::new("dogfight"),
            Self::Shot(aim) => Description::new("shot").with("aim", aim),
            Self::Kill => Description::new("kill"),
            Self::Secondary => Description::new("secondary"),
            Self::Swap => Description::new("swap"),
            Self::DogfightWon => Description::new("dogfight-won"),
            Self::Level(level) => Description::new("level").with("level", i32::from(level)),
            Self::PlaneLost(Cause::Flak) => lost("flak"),
            Self::PlaneLost(Cause::Fighter) => lost("fighter"),
        }
    }

    pub(crate) fn counts(self) -> Counts {
        match self {
            Self::Impact { points, target, is_wreck } => {
                let is_good = target.map_or(points > Worth::Low.points(), Target::is_fair_game);
                Counts { shot: !is_wreck, hit: is_good && !is_wreck, scores: true, ..Counts::default() }
            }
            Self::Shot(_) => Counts { shot: true, ..Counts::default() },
            Self::Kill => Counts { hit: true, kill: true, scores: true, ..Counts::default() },
            Self::Secondary => Counts { hit: true, ..Counts::default() },
            _ => Counts { loss: matches!(self, Self::PlaneLost(_)), ..Counts::default() },
        }
    }
}
