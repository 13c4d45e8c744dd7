//! What Sabotage reports.

use crate::Description;
use crate::tally::Counts;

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
    /// A shell struck something.
    Hit,
    /// A shell left the screen without striking anything.
    Miss,
    /// Shrapnel struck an aircraft, or a man who was not already falling to his death.
    ShrapnelHit,
    /// Something that scores was destroyed.
    Kill(Victim),
    /// A man lost his canopy.
    Canopy,
    /// A falling man killed the one that he fell on.
    Crush,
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
    /// What it scores.
    pub const fn points(self) -> u32 {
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
    pub(crate) fn describe(self) -> Description {
        let lost = |cause: &'static str| Description::new("lost").with("cause", cause);
        let kill = |victim: &'static str| Description::new("kill").with("victim", victim);
        match self {
            Self::Helicopter(lane) => Description::new("helicopter").with("lane", lane),
            Self::Jet(lane) => Description::new("jet").with("lane", lane),
            Self::Trooper(column) => Description::new("trooper").with("column", column),
            Self::Bomb => Description::new("bomb"),
            Self::Lane(lanes) => Description::new("lane").with("lanes", lanes),
            Self::BomberPhase => Description::new("bomber-phase"),
            Self::Level(level) => Description::new("level").with("level", i32::from(level)),
            Self::Shot(position) => Description::new("shot").with("position", position),
            Self::Hit => Description::new("hit"),
            Self::Miss => Description::new("miss"),
            Self::ShrapnelHit => Description::new("shrapnel-hit"),
            Self::Kill(Victim::Aircraft) => kill("aircraft"),
            Self::Kill(Victim::Bomb) => kill("bomb"),
            Self::Kill(Victim::Trooper) => kill("trooper"),
            Self::Canopy => Description::new("canopy"),
            Self::Crush => Description::new("crush"),
            Self::Landing(column) => Description::new("landing").with("column", column),
            Self::Attack => Description::new("attack"),
            Self::Lost(Cause::Foundation) => lost("foundation"),
            Self::Lost(Cause::Stack) => lost("stack"),
            Self::Lost(Cause::Four) => lost("four"),
            Self::Lost(Cause::Bomb) => lost("bomb"),
        }
    }

    pub(crate) fn counts(self) -> Counts {
        let (shot, kill) = (matches!(self, Self::Shot(_)), matches!(self, Self::Kill(_)));
        Counts { shot, hit: self == Self::Hit, kill, scores: kill, loss: matches!(self, Self::Lost(_)) }
    }
}
