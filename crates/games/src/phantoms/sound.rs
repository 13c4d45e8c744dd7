//! Sound, and the step's clock. They are one thing, because the action halts while a sound plays.

use ackack_apple2::Cycles;

use crate::Observer;

/// Lengths of chirps, in flips. A longer one starts lower.
pub const POP_CHIRP: u64 = 32;
pub const LAUNCH_CHIRP: u64 = 48;
pub const WRECK_CHIRP: u64 = 26;
pub const FIREBALL_CHIRP: u64 = 23;

/// Keeps the time within one step, and flips the speaker as it passes.
pub struct Beeper<'a, O> {
    pub observer: &'a mut O,
    clock: Cycles,
}

impl<'a, O: Observer> Beeper<'a, O> {
    pub fn new(observer: &'a mut O) -> Self {
        Self { observer, clock: Cycles(0) }
    }

    pub fn elapsed(&self) -> Cycles {
        self.clock
    }

    /// Lets time pass in silence.
    pub fn work(&mut self, cycles: Cycles) {
        self.clock += cycles;
    }

    pub fn click(&mut self) {
        self.flip(Cycles(4));
    }

    fn flip(&mut self, wait: Cycles) {
        self.observer.edge(self.clock);
        self.work(wait);
    }

    /// Each half-cycle is seven cycles shorter than the last, so the pitch rises beyond hearing.
    pub fn chirp(&mut self, flips: u64) {
        for left in (1..=flips).rev() {
            self.flip(Cycles(7 * left + 8));
        }
    }

    fn tone(&mut self, hertz: u64, millis: u64) {
        for _ in 0..2 * hertz * millis / 1000 {
            self.flip(Cycles::half_period(hertz));
        }
    }

    pub fn banner(&mut self) {
        self.tone(2180, 7);
    }

    pub fn hospital(&mut self) {
        self.tone(3000, 4);
    }

    pub fn camp(&mut self) {
        for _ in 0..3 {
            self.tone(283, 13);
            self.work(Cycles(300));
        }
    }

    /// A rasp, two chirps, and half a second in all to look at the cracks.
    pub fn shot_down(&mut self) {
        for dip in [700, 1400, 900, 2000, 700, 1100, 1700, 800] {
            self.tone(4500, 13);
            self.tone(dip, 5);
        }
        for _ in 0..2 {
            self.chirp(LAUNCH_CHIRP);
            self.work(Cycles::millis(164));
        }
    }
}
