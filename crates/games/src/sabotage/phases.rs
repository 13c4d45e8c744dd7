//! The clock that opens lanes, brings the bombers and raises the difficulty.

use super::{Event, Sabotage};
use crate::Observer;

/// Lanes, once all are open.
pub const LANES: i32 = 6;
/// Frames of play between one step of a helicopter phase and the next.
pub const PERIOD: u16 = 768;
const JET_LANES: i32 = 2;
const LANE_PAUSE: u8 = 6;
const PHASE_PAUSE: u8 = 100;
const FIRST_TICK: u32 = 30;

/// Per cent, by difficulty.
const SPAWN_CHANCE: [i32; 6] = [25, 39, 56, 68, 84, 99];
const DROP_CHANCE: [i32; 6] = [31, 47, 63, 78, 90, 99];

/// The frames on which men jump and bombs fall.
pub fn is_drop_tick(frame: u32) -> bool {
    frame >= FIRST_TICK && (frame - FIRST_TICK).is_multiple_of(21)
}

/// The frames on which aircraft appear.
pub fn is_spawn_tick(frame: u32) -> bool {
    frame >= FIRST_TICK && frame.is_multiple_of(10)
}

/// What is attacking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Helicopters drop men.
    Helicopters {
        /// Lanes that are open.
        lanes: i32,
        /// Frames of the present [`PERIOD`] that have passed.
        clock: u16,
    },
    /// A wave of jets drops bombs.
    Bombers {
        /// Bombs that are still to be released.
        bombs_left: u8,
    },
}

/// How far the attack has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// What is attacking.
    pub phase: Phase,
    /// The difficulty, from 0 to 5.
    pub level: u8,
    /// Frames for which the clock, spawns and drops stand still.
    pub pause: u8,
}

impl Schedule {
    pub(super) fn new(level: u8, lanes: i32, bombers_first: bool) -> Self {
        let phase = if bombers_first { bomber_phase(level) } else { Phase::Helicopters { lanes, clock: 0 } };
        Self { phase, level, pause: 0 }
    }

    /// How many lanes new aircraft can enter, from the top.
    pub fn open_lanes(&self) -> i32 {
        match self.phase {
            Phase::Helicopters { lanes, .. } => lanes,
            Phase::Bombers { .. } => JET_LANES,
        }
    }

    /// Frames until another lane opens or, once all are open, until the jets come. A wave of jets has no clock.
    pub fn frames_to_next_step(&self) -> Option<u32> {
        let Phase::Helicopters { clock, .. } = self.phase else { return None };
        Some(u32::from(self.pause) + u32::from(PERIOD - clock))
    }

    /// Whether the jets have taken over.
    pub fn is_bombing(&self) -> bool {
        matches!(self.phase, Phase::Bombers { .. })
    }

    /// The chance, in per cent, that an aircraft enters when one may.
    pub fn spawn_chance(&self) -> i32 {
        SPAWN_CHANCE[usize::from(self.level)]
    }

    /// The chance, in per cent, that a man jumps when he may.
    pub fn drop_chance(&self) -> i32 {
        DROP_CHANCE[usize::from(self.level)]
    }
}

fn bomber_phase(level: u8) -> Phase {
    Phase::Bombers { bombs_left: (level + 1) * 4 }
}

impl Sabotage {
    pub(super) fn run_phase_clock(&mut self, observer: &mut impl Observer) {
        let schedule = &mut self.schedule;
        if schedule.pause > 0 {
            schedule.pause -= 1;
        } else if let Phase::Helicopters { lanes, clock } = &mut schedule.phase {
            *clock = (*clock + 1) % PERIOD;
            if *clock == 0 && *lanes < LANES {
                *lanes += 1;
                schedule.pause = LANE_PAUSE;
                observer.event(Event::Lane(*lanes).into());
            } else if *clock == 0 {
                schedule.phase = bomber_phase(schedule.level);
                schedule.pause = PHASE_PAUSE;
                observer.event(Event::BomberPhase.into());
            }
        }
    }

    /// The phase ends as its last bomb is released, not as it lands.
    pub(super) fn count_bomb(&mut self, observer: &mut impl Observer) {
        let schedule = &mut self.schedule;
        let Phase::Bombers { bombs_left } = &mut schedule.phase else { return };
        *bombs_left -= 1;
        if *bombs_left == 0 {
            schedule.level = (schedule.level + 1).min(SPAWN_CHANCE.len() as u8 - 1);
            schedule.phase = Phase::Helicopters { lanes: self.quirks.opening_lanes, clock: 0 };
            // This frame is the first of the pause.
            schedule.pause = PHASE_PAUSE - 1;
            observer.event(Event::Level(schedule.level).into());
        }
    }
}
