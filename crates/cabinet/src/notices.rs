//! Messages that show over the picture for a while, one after another.

use std::collections::VecDeque;
use std::time::Duration;

const MOST_WAITING: usize = 6;

#[derive(Default)]
pub struct Notices {
    /// Each with whether it must be seen out, and not replaced by the next.
    waiting: VecDeque<(String, bool)>,
    until: Option<Duration>,
}

impl Notices {
    pub fn add(&mut self, text: String, is_important: bool) {
        self.drop_passing();
        if self.waiting.len() < MOST_WAITING && self.waiting.iter().all(|(waiting, _)| *waiting != text) {
            self.waiting.push_back((text, is_important));
        }
    }

    /// Forgets hints and confirmations, which mean nothing once the scene has changed.
    pub fn drop_passing(&mut self) {
        if self.waiting.front().is_some_and(|&(_, is_important)| !is_important) {
            self.until = None;
        }
        self.waiting.retain(|&(_, is_important)| is_important);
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

    pub fn showing(&self) -> Option<&str> {
        self.waiting.front().map(|(text, _)| text.as_str())
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.showing().map(|_| self.until.unwrap_or_default())
    }
}
