//! Many environments, stepped together on any number of threads.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::observation::ObsType;
use crate::{Action, Environment};

/// Waking a thread costs as much as a few hundred undrawn frames, so it must be given more than that.
const FRAMES_PER_THREAD: usize = 512;
/// About how many undrawn frames it costs to draw a step and to make its picture.
const PICTURE_COST: usize = 28;

/// Environments that take one action each in a step.
#[derive(Debug)]
pub struct Batch {
    environments: Vec<Environment>,
    /// With one thread, the caller's does the work.
    pool: Option<ThreadPool>,
}

impl Batch {
    /// With no `threads`, there are as many as it has work and cores for. There are never more than environments.
    pub fn new(environments: Vec<Environment>, threads: Option<usize>) -> Result<Self, ThreadPoolBuildError> {
        let threads = threads.unwrap_or_else(|| useful_threads(&environments)).min(environments.len());
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build()).transpose()?;
        Ok(Self { environments, pool })
    }

    /// The environments, in order.
    pub fn environments(&self) -> &[Environment] {
        &self.environments
    }

    /// One of them, to be looked at.
    pub fn environment_mut(&mut self, index: usize) -> &mut Environment {
        &mut self.environments[index]
    }

    /// Resets each with its own seed, and writes the observations one after another over `out`.
    pub fn reset(&mut self, seeds: &[Option<u64>], out: &mut [u8]) {
        self.map(seeds, out, |environment, seed| environment.reset(seed));
    }

    /// Steps each with its own action, writes the observations, and gives the rewards. One whose episode
    /// is done ignores its action and resets, which is Gymnasium's next-step autoreset.
    pub fn step(&mut self, actions: &[Action], out: &mut [u8]) -> Vec<f64> {
        self.map(actions, out, |environment, action| {
            if environment.episode().is_done() {
                environment.reset(None);
                return 0.;
            }
            environment.step(action) as f64
        })
    }

    fn map<T: Copy + Sync, R: Send>(
        &mut self,
        items: &[T],
        out: &mut [u8],
        change: impl Fn(&mut Environment, T) -> R + Sync,
    ) -> Vec<R> {
        let size = out.len() / self.environments.len();
        let work = |((environment, &item), out): ((&mut Environment, &T), &mut [u8])| {
            let result = change(environment, item);
            environment.observe(out);
            result
        };
        let environments = &mut self.environments;
        match &self.pool {
            Some(pool) => pool
                .install(|| environments.par_iter_mut().zip(items).zip(out.par_chunks_mut(size)).map(work).collect()),
            None => environments.iter_mut().zip(items).zip(out.chunks_mut(size)).map(work).collect(),
        }
    }
}

fn useful_threads(environments: &[Environment]) -> usize {
    let cost = |environment: &Environment| {
        let config = environment.config();
        config.frameskip as usize + if config.obs_type == ObsType::Objects { 0 } else { PICTURE_COST }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    cores.min(environments.iter().map(cost).sum::<usize>() / FRAMES_PER_THREAD)
}
