//! Episodes played by the conventions of the Arcade Learning Environment: skipped frames, sticky actions,
//! and a stack of small pictures.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::observation::{self, GrayStack, ObsType};
use crate::{Action, ActionType, Episode};

/// Streams of chance that are apart from each other, and from the games' own.
const STICKY_STREAM: u64 = 1;
const SEED_STREAM: u64 = 2;

/// How an environment is seen and worked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    /// What a learner sees.
    pub obs_type: ObsType,
    /// How it acts.
    pub action_type: ActionType,
    /// Frames in a step.
    pub frameskip: u32,
    /// The chance, in each frame, that the last frame's action is repeated in place of the new one.
    pub repeat_action_probability: f64,
}

/// One episode after another. All of its chance follows from the episode's seed, so it plays the same
/// alone, in a batch, or on any thread. A clone is a snapshot.
#[derive(Clone, Debug)]
pub struct Environment {
    config: Config,
    episode: Episode,
    /// One number is drawn from it in each frame.
    sticky: Pcg32,
    last_action: Action,
    stack: Option<GrayStack>,
}

impl Environment {
    /// An environment that goes on from `episode`.
    pub fn new(config: Config, mut episode: Episode) -> Self {
        let mut sticky = Pcg32::new(episode.play().setup().seed, STICKY_STREAM);
        sticky.advance(episode.play().frame().into());
        let stack = (config.obs_type == ObsType::Gray84).then(|| GrayStack::new(episode.page()));
        Self { config, episode, sticky, last_action: Action::default(), stack }
    }

    /// What it remembers that its episode does not: the last frame's action, and the stack of pictures.
    pub fn memory(&self) -> (Action, Option<&GrayStack>) {
        (self.last_action, self.stack.as_ref())
    }

    /// Puts back what [`Self::memory`] gave.
    pub fn set_memory(&mut self, last_action: Action, stack: Option<GrayStack>) {
        self.last_action = last_action;
        if let (Some(own), Some(stack)) = (&mut self.stack, stack) {
            *own = stack;
        }
    }

    /// How it is seen and worked.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Whether `other` plays the same game, and is seen and worked in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        self.config == other.config && self.episode.play().setup().game == other.episode.play().setup().game
    }

    /// The episode that is being played.
    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    /// Starts a new episode from `seed`, or else from a seed that follows from the last one.
    pub fn reset(&mut self, seed: Option<u64>) {
        let seed = seed.unwrap_or_else(|| Pcg32::new(self.episode.play().setup().seed, SEED_STREAM).next_u64());
        *self = Self::new(self.config, self.episode.restarted(seed));
    }

    /// Plays one step, and gives its reward. Once the episode is done, nothing changes.
    pub fn step(&mut self, action: Action) -> i64 {
        if self.episode.is_done() {
            return 0;
        }
        let threshold = (self.config.repeat_action_probability * (1_u64 << u32::BITS) as f64) as u64;
        let reward = self.episode.act(self.config.frameskip, || {
            if u64::from(self.sticky.next_u32()) >= threshold {
                self.last_action = action;
            }
            self.last_action
        });
        if let Some(stack) = &mut self.stack {
            stack.push(self.episode.page());
        }
        reward
    }

    /// Whether the game has ended, and whether it has been stopped at the limit of frames instead.
    pub fn terminated_and_truncated(&self) -> (bool, bool) {
        let is_over = self.episode.play().is_over();
        (is_over, !is_over && self.episode.is_done())
    }

    /// The shape of an observation of this game.
    pub fn shape(&self, obs_type: ObsType) -> Vec<usize> {
        obs_type.shape(self.episode.play().game())
    }

    /// Writes the observation over `out`, which must be zeroed and of the right size.
    pub fn observe(&mut self, out: &mut [u8]) {
        match (&self.stack, self.config.obs_type) {
            (Some(stack), _) => stack.write(out),
            (_, ObsType::Page) => observation::write_page(self.episode.page(), out),
            (_, ObsType::Rgb) => self.render(out),
            _ => observation::write_objects(self.episode.play().game(), out),
        }
    }

    /// Writes the screen in colour, on the same terms.
    pub fn render(&mut self, out: &mut [u8]) {
        observation::write_rgb(self.episode.page(), out);
    }
}
