//! One bot over many seeds, on every core.

use std::fmt;

use ackack_games::{Bot, GameId, GameType, Input, Play, Setup, Undrawn};
use rayon::prelude::*;

use crate::Replay;

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Its seed.
    pub seed: u64,
    /// Its whole score.
    pub score: u32,
    /// The frames that were played.
    pub frames: u32,
    /// Whether it ended, and was not stopped at the limit of frames.
    pub over: bool,
}

/// How a bot did. It prints as a one-line summary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    outcomes: Vec<Outcome>,
    best: Replay,
}

/// Why a bot can't be evaluated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvaluateError {
    /// There is nothing to play.
    #[error("there are no seeds to play")]
    NoSeeds,
    /// The setup is of this game, and the bot is for another.
    #[error("the setup is of {}, but the bot plays another game", .0.about().title)]
    OtherGame(GameId),
}

/// Plays `setup` from each of `seeds`, for at most `max_frames`. Each game has its own bot, which
/// `new_bot` makes from the seed. The page is drawn only for a bot that [reads it](Bot::READS_PAGE).
///
#[doc = concat!("```no_run\n", include_str!("../examples/bomber.rs"), "```")]
pub fn evaluate<G: GameType, B: Bot<G>>(
    setup: &Setup,
    seeds: impl IntoIterator<Item = u64>,
    max_frames: u32,
    new_bot: impl Fn(u64) -> B + Sync,
) -> Result<Evaluation, EvaluateError> {
    let games = Vec::from_iter(seeds).into_par_iter().map(|seed| {
        let (outcome, inputs) = play(setup.clone().with_seed(seed), max_frames, new_bot(seed))?;
        Ok(Batch { outcomes: vec![outcome], best: outcome, best_inputs: inputs })
    });
    let all = games.try_reduce_with(|left, right| Ok(left.joined(right))).ok_or(EvaluateError::NoSeeds)??;
    let best = Replay::of_bot(setup.clone().with_seed(all.best.seed), all.best_inputs);
    Ok(Evaluation { outcomes: all.outcomes, best })
}

fn play<G: GameType, B: Bot<G>>(
    setup: Setup,
    max_frames: u32,
    mut bot: B,
) -> Result<(Outcome, Vec<Input>), EvaluateError> {
    let (seed, other_game) = (setup.seed, EvaluateError::OtherGame(setup.game));
    let (mut play, mut inputs) = (Play::new(setup), Vec::new());
    while !play.is_over() && play.frame() < max_frames {
        let input = bot.act(G::of(play.game()).ok_or(other_game)?);
        if B::READS_PAGE {
            play.step(input, &mut ());
        } else {
            play.step(input, &mut Undrawn);
        }
        inputs.push(input);
    }
    Ok((Outcome { seed, score: play.score(), frames: play.frame(), over: play.is_over() }, inputs))
}

/// Some games in a row. The best one's input is kept, since a bot need not play the same way twice.
struct Batch {
    outcomes: Vec<Outcome>,
    best: Outcome,
    best_inputs: Vec<Input>,
}

impl Batch {
    fn joined(mut self, later: Self) -> Self {
        self.outcomes.extend(&later.outcomes);
        if later.best.score > self.best.score { Self { outcomes: self.outcomes, ..later } } else { self }
    }
}

impl Evaluation {
    /// Each game, in the order of the seeds.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The replay of the first game with the highest score, marked as a bot's.
    pub fn best(&self) -> &Replay {
        &self.best
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        self.scores().map(f64::from).sum::<f64>() / self.outcomes.len() as f64
    }

    /// The median score.
    pub fn median(&self) -> f64 {
        let mut scores: Vec<_> = self.scores().collect();
        scores.sort_unstable();
        f64::midpoint(scores[(scores.len() - 1) / 2].into(), scores[scores.len() / 2].into())
    }

    fn scores(&self) -> impl Iterator<Item = u32> {
        self.outcomes.iter().map(|outcome| outcome.score)
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, mean, median) = (self.outcomes.len(), self.mean(), self.median());
        let [worst, best] = [self.scores().min(), self.scores().max()].map(Option::unwrap_or_default);
        write!(f, "games {games}, mean {mean:.1}, median {median}, worst {worst}, best {best}")?;
        write!(f, " (seed {})", self.best.setup.seed)
    }
}
