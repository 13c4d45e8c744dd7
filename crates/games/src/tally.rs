//! A count of a game's shots and what came of them.

use crate::Event;

/// What a player has fired and hit. A bomb counts as a shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Shots fired.
    pub shots: u32,
    /// Those that struck something worth striking.
    pub hits: u32,
    /// Enemies destroyed, by any means.
    pub kills: u32,
}

/// What an event adds to a [`Tally`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub shot: bool,
    pub hit: bool,
    pub kill: bool,
    /// Whether it is a hit that changes the score.
    pub scores: bool,
    /// Whether the player has lost the gun or a plane.
    pub loss: bool,
}

impl Tally {
    pub(crate) fn note(&mut self, event: Event) {
        let Counts { shot, hit, kill, .. } = event.counts();
        *self = *self + Self { shots: shot.into(), hits: hit.into(), kills: kill.into() };
    }

    /// The share of shots that hit, in per cent, once there has been one.
    pub fn accuracy(&self) -> Option<u32> {
        // One bullet can strike both fighters.
        (100 * u64::from(self.hits)).checked_div(self.shots.into()).map(|share| share.min(100) as u32)
    }
}

impl core::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            shots: self.shots.saturating_add(other.shots),
            hits: self.hits.saturating_add(other.hits),
            kills: self.kills.saturating_add(other.kills),
        }
    }
}
