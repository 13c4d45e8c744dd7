//! What Phantoms Five reports.

use super::terrain::Target;
use crate::Record;

/// Something that happened in Phantoms Five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A bomb, or the wreck of the plane, hit the ground.
    Impact {
        /// What the cell is worth, apart from any special target.
        points: u32,
        /// The special target that was hit.
        target: Option<Target>,
    },
    /// Deadly flak was launched, in this column.
    Burst(i32),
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
    pub(crate) fn record(self) -> Record {
        let lost = |cause: &'static str, headline| Record::new("plane-lost").with("cause", cause).loss(headline);
        match self {
            Self::Impact { points, target } => {
                let mut record =
                    Record::new("impact").with("points", points as i32).with("target", target.map(Target::name));
                record.headline = target.map(|target| match target {
                    Target::Hq => "Headquarters hit",
                    Target::Fuel => "Fuel dump hit",
                    Target::Pow => "POW camp hit",
                    Target::Hospital => "Hospital hit",
                });
                record
            }
            Self::Burst(column) => Record::new("burst").with("column", column),
            Self::Warning => Record::new("warning").told_as("Air attack warning"),
            Self::Dogfight => Record::new("dogfight").told_as("Dogfight"),
            Self::Shot(aim) => Record::new("shot").with("aim", aim),
            Self::Kill => Record::new("kill"),
            Self::Secondary => Record::new("secondary"),
            Self::Swap => Record::new("swap"),
            Self::DogfightWon => Record::new("dogfight-won").told_as("Dogfight won"),
            Self::Level(level) => Record::new("level").with("level", i32::from(level)),
            Self::PlaneLost(Cause::Flak) => lost("flak", "Hit by flak"),
            Self::PlaneLost(Cause::Fighter) => lost("fighter", "Shot down by a fighter"),
        }
    }
}
