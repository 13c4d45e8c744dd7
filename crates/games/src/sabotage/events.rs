//! What Sabotage reports.

use crate::Record;

/// Something that happened in Sabotage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A helicopter entered this lane.
    Helicopter(i32),
    /// A jet entered this lane.
    Jet(i32),
    /// A man jumped, in this column.
    Trooper(i32),
    /// A jet released a bomb.
    Bomb,
    /// Another lane opened, making this many.
    Lane(i32),
    /// The jets took over from the helicopters.
    BomberPhase,
    /// A bomber phase ended, and this is the difficulty now.
    Level(u8),
    /// The gun fired, from this position.
    Shot(i32),
    /// Something that scores was destroyed.
    Kill(Victim),
    /// A man lost his canopy.
    Canopy,
    /// A man landed safely, in this column.
    Landing(i32),
    /// The men on the ground began to move on the gun.
    Attack,
    /// The gun exploded.
    Lost(Cause),
}

/// Something that scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victim {
    /// A helicopter or a jet.
    Aircraft,
    /// A bomb.
    Bomb,
    /// A paratrooper, however he died.
    Trooper,
}

impl Victim {
    pub(super) const fn points(self) -> u32 {
        match self {
            Self::Aircraft => 5,
            Self::Bomb => 25,
            Self::Trooper => 2,
        }
    }
}

/// Why the gun was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A man landed on its foundation.
    Foundation,
    /// Three men stood one on another beside the foundation.
    Stack,
    /// Four men landed on one side.
    Four,
    /// A bomb got through.
    Bomb,
}

impl Event {
    pub(crate) fn record(self) -> Record {
        let lost = |cause: &'static str, headline| Record::new("lost").with("cause", cause).loss(headline);
        let kill = |victim: &'static str| Record::new("kill").with("victim", victim);
        match self {
            Self::Helicopter(lane) => Record::new("helicopter").with("lane", lane),
            Self::Jet(lane) => Record::new("jet").with("lane", lane),
            Self::Trooper(column) => Record::new("trooper").with("column", column),
            Self::Bomb => Record::new("bomb"),
            Self::Lane(lanes) => Record::new("lane").with("lanes", lanes).told_as("A lower lane opens"),
            Self::BomberPhase => Record::new("bomber-phase").told_as("Bombers are coming"),
            Self::Level(level) => Record::new("level").with("level", i32::from(level)).told_as("The bombers leave"),
            Self::Shot(position) => Record::new("shot").with("position", position),
            Self::Kill(Victim::Aircraft) => kill("aircraft"),
            Self::Kill(Victim::Bomb) => kill("bomb"),
            Self::Kill(Victim::Trooper) => kill("trooper"),
            Self::Canopy => Record::new("canopy"),
            Self::Landing(column) => Record::new("landing").with("column", column).told_as("A man has landed"),
            Self::Attack => Record::new("attack"),
            Self::Lost(Cause::Foundation) => lost("foundation", "A man landed on the gun's base"),
            Self::Lost(Cause::Stack) => lost("stack", "Three men stacked up by the gun"),
            Self::Lost(Cause::Four) => lost("four", "Four men landed on one side"),
            Self::Lost(Cause::Bomb) => lost("bomb", "A bomb got through"),
        }
    }
}
