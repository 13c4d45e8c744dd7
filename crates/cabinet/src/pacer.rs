//! Keeps game time in step with real time, whatever the screen's rate.

use std::time::Duration;

use ackack_apple2::Cycles;

/// Time that is further behind than this is written off, so a stall brings no burst of frames.
const STALL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    due: Duration,
}

impl Pacer {
    /// When the next frame begins.
    pub fn due(&self) -> Duration {
        self.due
    }

    pub fn is_due(&mut self, now: Duration) -> bool {
        if now > self.due + STALL {
            self.due = now;
        }
        now >= self.due
    }

    /// Notes that a frame of `length` has begun, at `speed` per cent.
    pub fn spend(&mut self, length: Cycles, speed: u32) {
        self.due += length.duration() * 100 / speed;
    }

    /// Puts the next frame at `time`.
    pub fn resume_at(&mut self, time: Duration) {
        self.due = time;
    }
}
