//! The working part of `ackack.AckAckVectorEnv`.

use numpy::PyArray1;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};

use super::arguments::{self, refusal};
use super::arrays;
use super::environment::{self, INFO, PyEnvironment};
use super::game::Game;
use crate::{Batch, Environment};

const MAX_ENVIRONMENTS: usize = 65_536;
const MAX_THREADS: usize = 1024;

type Any<'py> = Bound<'py, PyAny>;
type Array<'py, T> = Bound<'py, PyArray1<T>>;
type Step<'py> = (Any<'py>, Array<'py, f64>, Array<'py, bool>, Array<'py, bool>, Bound<'py, PyDict>);

/// Environments that step together, without the interpreter's lock.
#[pyclass(name = "Batch", module = "ackack._native")]
pub struct PyBatch {
    batch: Batch,
    /// As it was asked for: 0 leaves it to the batch.
    threads: usize,
}

#[pymethods]
impl PyBatch {
    #[new]
    fn new(template: &PyEnvironment, num_envs: &Any<'_>, num_threads: &Any<'_>) -> PyResult<Self> {
        let count = arguments::whole("num_envs", num_envs, 1..=MAX_ENVIRONMENTS)?;
        let threads = arguments::whole("num_threads", num_threads, 0..=MAX_THREADS)?;
        let first_seed = template.0.episode().play().setup().seed;
        let mut environments = vec![template.0.clone(); count];
        (0..).zip(&mut environments).for_each(|(index, it)| it.reset(Some(first_seed.wrapping_add(index))));
        Self::of(environments, threads)
    }

    fn game(&self, index: &Any<'_>) -> PyResult<Game> {
        let environments = self.batch.environments();
        Ok(Game(environments[arguments::whole("index", index, 0..=environments.len() - 1)?].episode().clone()))
    }

    fn reset<'py>(&mut self, seed: &Any<'py>) -> PyResult<(Any<'py>, Bound<'py, PyDict>)> {
        let seeds = self.seeds(seed)?;
        let (observations, ()) = self.observed(seed.py(), |batch, out| batch.reset(&seeds, out))?;
        Ok((observations, self.info(seed.py())?))
    }

    fn step<'py>(&mut self, actions: &Any<'py>) -> PyResult<Step<'py>> {
        let (py, environments) = (actions.py(), self.batch.environments());
        let actions = arrays::actions(environments[0].config().action_type, environments.len(), actions)?;
        let (observations, rewards) = self.observed(py, |batch, out| batch.step(&actions, out))?;
        let (terminated, truncated) =
            self.batch.environments().iter().map(Environment::terminated_and_truncated).unzip();
        let [terminated, truncated] = [terminated, truncated].map(|flags| PyArray1::from_vec(py, flags));
        Ok((observations, PyArray1::from_vec(py, rewards), terminated, truncated, self.info(py)?))
    }

    fn render<'py>(&mut self, py: Python<'py>) -> PyResult<Vec<Any<'py>>> {
        let count = self.batch.environments().len();
        (0..count).map(|index| environment::render(py, self.batch.environment_mut(index))).collect()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (PyEnvironment, usize, usize), Vec<PyEnvironment>) {
        let states = Vec::from_iter(self.batch.environments().iter().cloned().map(PyEnvironment));
        (py.get_type::<Self>(), (PyEnvironment(states[0].0.clone()), 1, self.threads), states)
    }

    fn __setstate__(&mut self, states: Vec<PyRef<'_, PyEnvironment>>) -> PyResult<()> {
        if states.is_empty() || !states.iter().all(|state| state.0.is_like(&self.batch.environments()[0])) {
            return Err(arguments::value_error("the pickled environments are not all of one kind"));
        }
        *self = Self::of(states.iter().map(|state| state.0.clone()).collect(), self.threads)?;
        Ok(())
    }
}

impl PyBatch {
    fn of(environments: Vec<Environment>, threads: usize) -> PyResult<Self> {
        let batch = Batch::new(environments, (threads > 0).then_some(threads));
        Ok(Self {
            batch: batch.map_err(|error| PyOSError::new_err(format!("can't start the threads: {error}")))?,
            threads,
        })
    }

    /// Gymnasium's convention: None, a list with one for each, or the first of consecutive seeds.
    fn seeds(&self, seed: &Any<'_>) -> PyResult<Vec<Option<u64>>> {
        let count = self.batch.environments().len();
        match seed.cast::<PyList>() {
            Ok(list) if list.len() == count => list.iter().map(|seed| arguments::optional_seed(&seed)).collect(),
            Ok(_) => Err(refusal("seed", format!("one number, or a list of {count}"), seed)),
            Err(_) if seed.is_none() => Ok(vec![None; count]),
            Err(_) => {
                let first = arguments::whole("seed", seed, 0..=u64::MAX - (count as u64 - 1))?;
                Ok((first..=u64::MAX).take(count).map(Some).collect())
            }
        }
    }

    /// Runs `work` without the interpreter's lock, and gives the observations that it writes.
    fn observed<'py, R: Send>(
        &mut self,
        py: Python<'py>,
        work: impl FnOnce(&mut Batch, &mut [u8]) -> R + Send,
    ) -> PyResult<(Any<'py>, R)> {
        let environments = self.batch.environments();
        let obs_type = environments[0].config().obs_type;
        let shape = [vec![environments.len()], environments[0].shape(obs_type)].concat();
        arrays::observations(py, obs_type, &shape, |out| py.detach(|| work(&mut self.batch, out)))
    }

    /// Beside each key, Gymnasium wants a mask of the environments that have it.
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let plays = self.batch.environments().iter().map(|environment| environment.episode().play());
        let (scores, frames): (Vec<_>, _) =
            plays.map(|play| (i64::from(play.score()), i64::from(play.frame()))).unzip();
        let info = PyDict::new(py);
        for (key, values) in INFO.into_iter().zip([scores, frames]) {
            info.set_item(format!("_{key}"), PyArray1::from_vec(py, vec![true; values.len()]))?;
            info.set_item(key, PyArray1::from_vec(py, values))?;
        }
        Ok(info)
    }
}
