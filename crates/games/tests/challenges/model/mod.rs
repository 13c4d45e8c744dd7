//! A model of a player with a person's limits. The medals are set by how often it wins them.
//!
//! A tactic sees the game and says what it wants of the hand. That happens a quarter of a second later,
//! with the dial a little off. So a tactic must work out where things will be by then, and it works that
//! out wrongly by a [`Misjudgment`]. It uses only what the screen shows: no chance, and no timer of the flak.

mod bomber;
mod dogfight;
mod plane;
mod sabotage;

use std::collections::VecDeque;
use std::f64::consts::TAU;

use ackack_apple2::Cycles;
use ackack_games::{AnyGame, Challenge, DialKind, GameId, Input, Undrawn};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{Hand, start};

/// How good a player is. Each error is the standard deviation of a normal distribution.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Seconds from seeing to doing.
    pub delay: f64,
    /// Dots by which the aim is off, at the top of the screen.
    pub aim_error: f64,
    /// Seconds for which the aim stays off in much the same way.
    pub aim_drift: f64,
    /// Seconds by which a press is early or late.
    pub press_error: f64,
    /// The share by which it misjudges how far a thing will move while a shot is on its way.
    pub motion_error: f64,
    /// Seconds, on top of the delay, that it takes to be sure of a flash that it did not expect.
    pub hesitation: f64,
    /// The least and most seconds that it takes to turn to a new target, on top of the delay.
    pub pause: [f64; 2],
}

/// The limits that every medal is set by.
pub const PERSON: Limits = Limits {
    delay: 0.25,
    aim_error: 5.,
    aim_drift: 0.5,
    press_error: 0.05,
    motion_error: 0.08,
    hesitation: 0.1,
    pause: [0.25, 0.55],
};

/// The demonstrations' player, which is no quicker but is steadier.
pub const EXPERT: Limits = Limits { aim_error: 0., motion_error: 0.02, hesitation: 0., ..PERSON };

/// One way of playing a challenge.
trait Tactic {
    /// What the hand should do, [`Mind::lead`] frames after `game`.
    fn decide(&mut self, game: &AnyGame, mind: &mut Mind) -> Hand;
}

/// How one shot is misjudged.
#[derive(Clone, Copy, Default)]
struct Misjudgment {
    /// Frames by which the press is late.
    late: i32,
    /// What the motion of the target, and of a bomb, is multiplied by.
    motion: [f64; 2],
}

/// What a tactic knows of time, and its source of errors.
struct Mind {
    limits: Limits,
    random: Pcg32,
    frame_seconds: f64,
    /// Frames seen.
    now: i32,
    /// Frames from the one that it sees to the one that its decision is played in.
    lead: i32,
}

impl Mind {
    fn uniform(&mut self) -> f64 {
        (f64::from(self.random.next_u32()) + 0.5) / 2_f64.powi(32)
    }

    /// By the Box-Muller transform.
    fn normal(&mut self) -> f64 {
        (-2. * self.uniform().ln()).sqrt() * (TAU * self.uniform()).cos()
    }

    fn frames(&self, seconds: f64) -> i32 {
        (seconds / self.frame_seconds).round() as i32
    }

    /// Frames that it takes to turn to a new target.
    fn pause(&mut self) -> i32 {
        let [least, most] = self.limits.pause;
        let seconds = least + (most - least) * self.uniform();
        self.frames(seconds)
    }

    fn hesitation(&mut self) -> i32 {
        let seconds = self.limits.hesitation * self.normal().abs();
        self.frames(seconds)
    }

    fn misjudge(&mut self) -> Misjudgment {
        let late = self.limits.press_error * self.normal();
        Misjudgment { late: self.frames(late), motion: [(); 2].map(|()| 1. + self.limits.motion_error * self.normal()) }
    }
}

/// One try at a challenge.
pub struct Player {
    tactic: Box<dyn Tactic>,
    mind: Mind,
    /// What it has decided and not yet done.
    pending: VecDeque<Hand>,
    /// How far off its aim is, in standard deviations. No tactic knows it.
    unsteadiness: f64,
}

impl Player {
    pub fn new(challenge: &'static Challenge, limits: Limits, seed: u64) -> Self {
        let mut play = start(challenge);
        let notch = play.game().dial().map_or(0, |dial| dial.home);
        let frame_seconds = play.step(Input::default(), &mut Undrawn).0 as f64 / Cycles::SECOND.0 as f64;
        let delay = (limits.delay / frame_seconds).ceil() as usize;
        let mut mind = Mind { limits, random: Pcg32::new(seed, 1), frame_seconds, now: 0, lead: delay as i32 + 1 };
        let tactic = match challenge.game {
            GameId::Sabotage => sabotage::tactic(challenge.name),
            GameId::Phantoms => plane::tactic(challenge.name, notch).or_else(|| dogfight::tactic(challenge.name)),
            GameId::Bomber => bomber::tactic(challenge.name),
        };
        Self {
            tactic: tactic.unwrap_or_else(|| panic!("{} needs a tactic", challenge.name)),
            pending: vec![Hand { notch, fire: false }; delay].into(),
            unsteadiness: mind.normal(),
            mind,
        }
    }

    pub fn act(&mut self, game: &AnyGame) -> Hand {
        self.pending.push_back(self.tactic.decide(game, &mut self.mind));
        self.mind.now += 1;
        let hand = self.pending.pop_front().unwrap();
        let Some(dial) = game.dial() else { return hand };

        let kept = (-self.mind.frame_seconds / self.mind.limits.aim_drift).exp();
        self.unsteadiness = kept * self.unsteadiness + (1. - kept * kept).sqrt() * self.mind.normal();
        let dots_per_notch = if dial.kind == DialKind::Plane { 4. } else { 9. };
        let error = (self.unsteadiness * self.mind.limits.aim_error / dots_per_notch).round() as i32;
        Hand { notch: (hand.notch + error).clamp(0, dial.last), ..hand }
    }
}
