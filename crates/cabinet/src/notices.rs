//! Messages that show over the picture for a while, one after another.

use std::collections::VecDeque;
use std::time::Duration;

const MOST_WAITING: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// Of no use to the game in hand, so it keeps out of the way of one.
    Aside,
    Passing,
    /// It is seen out, and not replaced by the next.
    Important,
}

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<(String, Urgency)>,
    until: Option<Duration>,
}

impl Notices {
    pub fn add(&mut self, text: String, urgency: Urgency) {
        self.drop_passing();
        if self.waiting.len() < MOST_WAITING && self.waiting.iter().all(|(waiting, _)| *waiting != text) {
            self.waiting.push_back((text, urgency));
        }
    }

    /// Forgets hints and confirmations, which mean nothing once the scene has changed.
    pub fn drop_passing(&mut self) {
        if self.showing().is_some_and(|(_, urgency)| urgency != Urgency::Important) {
            self.until = None;
        }
        self.waiting.retain(|&(_, urgency)| urgency == Urgency::Important);
    }

    /// Returns whether what shows has changed.
    pub fn advance(&mut self, now: Duration) -> bool {
        let has_expired = self.until.take_if(|until| now >= *until).is_some();
        if has_expired {
            self.waiting.pop_front();
        }
        let (None, Some((text, _))) = (self.until, self.waiting.front()) else {
            return has_expired;
        };
        self.until = Some(now + Duration::from_millis(1500 + 45 * text.len() as u64));
        true
    }

    pub fn showing(&self) -> Option<(&str, Urgency)> {
        self.waiting.front().map(|(text, urgency)| (text.as_str(), *urgency))
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.showing().map(|_| self.until.unwrap_or_default())
    }
}
