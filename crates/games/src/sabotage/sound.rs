//! One voice. The processor could spare only a few flips twice a frame, so every effect is a train
//! of sixteen pitched ticks.

use ackack_apple2::Cycles;

use super::Sabotage;
use super::aircraft::Kind;
use crate::Observer;

/// Four and a half cycles of a square wave.
const FLIPS_PER_TICK: u64 = 9;
const TICK_TIMES: [Cycles; 2] = [Cycles(0), Cycles::millis(10)];
const ROTOR_TIME: Cycles = Cycles::millis(25);
/// In hundreds of hertz, as all pitches here are.
const BOMB_WHISTLE: u8 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Fire,
    AircraftShot,
    TrooperShot,
    CanopyShot,
    Impact,
    Landing,
    BombShot,
    Jets,
}

impl Effect {
    /// 0 is a rest.
    const fn pitches(self) -> [u8; 16] {
        match self {
            Self::Fire => [111, 89, 74, 63, 55, 48, 43, 38, 34, 31, 28, 26, 24, 23, 21, 20],
            Self::AircraftShot => [20, 20, 20, 20, 28, 28, 28, 28, 23, 23, 23, 23, 34, 34, 34, 34],
            Self::TrooperShot => [111, 64, 45, 34, 28, 111, 64, 45, 34, 28, 111, 70, 51, 40, 33, 28],
            Self::CanopyShot => [34, 34, 34, 34, 34, 34, 34, 34, 111, 84, 67, 56, 48, 42, 38, 34],
            Self::Impact => [20, 23, 26, 31, 38, 48, 67, 111, 111, 67, 48, 38, 31, 26, 23, 20],
            Self::Landing => [34, 34, 34, 34, 24, 24, 24, 56, 56, 34, 34, 34, 24, 24, 24, 24],
            Self::BombShot => [20, 74, 28, 111, 23, 48, 89, 21, 56, 31, 111, 24, 67, 20, 43, 26],
            Self::Jets => [111, 74, 0, 89, 56, 0, 111, 63, 74, 0, 56, 89, 0, 111, 67, 0],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub effect: Option<Effect>,
    ticks_played: u8,
}

impl Voice {
    /// Firing interrupts only itself. Anything else interrupts whatever is playing.
    pub fn start(&mut self, effect: Effect) {
        if effect != Effect::Fire || self.effect.is_none_or(|playing| playing == Effect::Fire) {
            *self = Self { effect: Some(effect), ticks_played: 0 };
        }
    }

    fn next_pitch(&mut self) -> u8 {
        let Some(pitches) = self.effect.map(Effect::pitches) else { return 0 };
        let pitch = pitches[usize::from(self.ticks_played)];
        self.ticks_played += 1;
        if usize::from(self.ticks_played) == pitches.len() {
            *self = Self::default();
        }
        pitch
    }
}

impl Sabotage {
    pub(super) fn play_sound(&mut self, observer: &mut impl Observer) {
        let is_bomb_falling = self.bombs.iter().any(Option::is_some);
        for time in TICK_TIMES {
            let is_suspended = is_bomb_falling && self.voice.effect != Some(Effect::BombShot);
            let pitch = if is_suspended { BOMB_WHISTLE } else { self.voice.next_pitch() };
            if pitch > 0 {
                let gap = Cycles::half_period(100 * u64::from(pitch));
                (0..FLIPS_PER_TICK).for_each(|flip| observer.edge(time + Cycles(flip * gap.0)));
            }
        }
        if self.voice.effect.is_none() && self.any_flying(Kind::Jet) {
            self.voice.start(Effect::Jets);
        }
        if self.any_flying(Kind::Helicopter) {
            observer.edge(ROTOR_TIME);
        }
    }
}
