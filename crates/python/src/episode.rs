//! One game, with the hand that holds its dial and a record of all its input.

use ackack_games::{Dial, Input, Page, Play, Setup, Undrawn};
use ackack_replay::Replay;

use crate::input_log::InputLog;
use crate::{Action, Steer};

/// A game that can be saved as a replay at any moment, and that is not drawn until someone looks.
/// A clone is a snapshot.
#[derive(Clone, Debug)]
pub struct Episode {
    /// Boxed, since it is 9 kB and is moved several times on its way to Python.
    play: Box<Play>,
    max_frames: u32,
    log: InputLog,
    is_drawn: bool,
    dial: Option<Dial>,
    notch: i32,
}

impl Episode {
    /// The highest limit on its frames. However its input varies, a replay holds this many.
    pub const MAX_FRAMES: u32 = 2_000_000;

    /// The game before its first frame. It stops after `max_frames`, if it has not ended by then.
    pub fn new(setup: Setup, max_frames: u32) -> Self {
        let play = Box::new(Play::new(setup));
        let dial = play.game().dial();
        let notch = dial.map_or(0, |dial| dial.home);
        Self { play, max_frames, log: InputLog::default(), is_drawn: false, dial, notch }
    }

    /// The episode that gave `replay`, with its dial at `notch`.
    pub fn from_replay(replay: &Replay, max_frames: u32, notch: i32) -> Self {
        let mut episode = Self::new(replay.setup.clone(), max_frames);
        while !replay.ends_at(&episode.play) {
            episode.step(replay.input_at(episode.play.frame() + 1));
        }
        episode.steer(Steer::To(notch));
        episode
    }

    /// A new episode of the same game, from `seed`.
    pub fn restarted(&self, seed: u64) -> Self {
        Self::new(self.play.setup().clone().with_seed(seed), self.max_frames)
    }

    /// The game. Its page may be undrawn, so take that from [`Self::page`].
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The limit on its frames.
    pub fn max_frames(&self) -> u32 {
        self.max_frames
    }

    /// The notch that the dial is at, while there is a dial.
    pub fn notch(&self) -> Option<i32> {
        self.dial.map(|_| self.notch)
    }

    /// Whether the game has ended, or has reached the limit.
    #[inline]
    pub fn is_done(&self) -> bool {
        self.play.frame() >= self.max_frames || self.play.is_over()
    }

    /// Plays up to `frames`, with the action that `next` gives for each, and gives the change in the score.
    #[inline]
    pub fn act(&mut self, frames: u32, mut next: impl FnMut() -> Action) -> i64 {
        let before = self.play.score();
        for _ in 0..frames {
            if self.is_done() {
                break;
            }
            let action = next();
            self.steer(action.steer);
            self.step(self.play.game().operate(self.notch, action.fire));
        }
        i64::from(self.play.score()) - i64::from(before)
    }

    #[inline]
    fn steer(&mut self, steer: Steer) {
        if let Some(dial) = self.dial {
            self.notch = steer.turn(dial, self.notch);
        }
    }

    #[inline]
    fn step(&mut self, input: Input) {
        if self.is_drawn {
            self.play.step(input, &mut ());
        } else {
            self.play.step(input, &mut Undrawn);
        }
        self.log.push(input);
        // A notch means something else on another kind of dial, so the hand takes that one up afresh.
        let dial = self.play.game().dial();
        if dial.map(|dial| dial.kind) != self.dial.map(|dial| dial.kind) {
            (self.dial, self.notch) = (dial, dial.map_or(0, |dial| dial.home));
        }
    }

    /// The screen. The first look plays the game so far again to draw it, and it is kept drawn from then on.
    pub fn page(&mut self) -> &Page {
        if !self.is_drawn && self.play.frame() > 0 {
            *self.play = Play::new(self.play.setup().clone());
            for input in self.log.iter() {
                self.play.step(input, &mut ());
            }
        }
        self.is_drawn = true;
        self.play.game().page()
    }

    /// The game so far, marked as a bot's.
    pub fn replay(&self) -> Replay {
        Replay::of_bot(self.play.setup().clone(), self.log.iter())
    }
}
