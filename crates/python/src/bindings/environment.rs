//! The working part of `ackack.AckAckEnv`, which is also what its `clone_state` gives.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use super::arguments::{self, refusal, value_error};
use super::arrays;
use super::game::Game;
use crate::observation::{GrayStack, ObsType};
use crate::{ActionType, Config, Environment};

const ACTION_TYPES: [&str; 2] = ["discrete", "dial"];
const MAX_FRAMESKIP: u32 = 1000;

/// The keys of a step's `info`.
pub const INFO: [&str; 2] = ["score", "episode_frame_number"];

type Any<'py> = Bound<'py, PyAny>;
type Step<'py> = (Any<'py>, f64, bool, bool, Bound<'py, PyDict>);
type Arguments = (Game, &'static str, &'static str, u32, f64);
/// [`Environment::memory`], as a pickle holds it.
type Memory = (Vec<f64>, Vec<u8>);

/// The whole state of an environment.
#[pyclass(name = "Environment", module = "ackack._native")]
pub struct PyEnvironment(pub Environment);

#[pymethods]
impl PyEnvironment {
    #[new]
    fn new(
        game: &Game,
        obs_type: &Any<'_>,
        action_type: &Any<'_>,
        frameskip: &Any<'_>,
        repeat_action_probability: &Any<'_>,
    ) -> PyResult<Self> {
        let chance = repeat_action_probability.extract().ok().filter(|chance| (0.0..=1.0).contains(chance));
        let action_types = [ActionType::discrete(game.0.restarted(0).play().game()), ActionType::Dial];
        let config = Config {
            obs_type: ObsType::ALL[arguments::word("obs_type", obs_type, &ObsType::NAMES)?],
            action_type: action_types[arguments::word("action_type", action_type, &ACTION_TYPES)?],
            frameskip: arguments::whole("frameskip", frameskip, 1..=MAX_FRAMESKIP)?,
            repeat_action_probability: chance.ok_or_else(|| {
                refusal("repeat_action_probability", "a number from 0 to 1", repeat_action_probability)
            })?,
        };
        Ok(Self(Environment::new(config, game.0.clone())))
    }

    fn action_meanings(&self) -> Vec<&'static str> {
        self.0.config().action_type.meanings()
    }

    fn game(&self) -> Game {
        Game(self.0.episode().clone())
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        #[pyo3(from_py_with = arguments::optional_seed)] seed: Option<u64>,
    ) -> PyResult<(Any<'py>, Bound<'py, PyDict>)> {
        self.0.reset(seed);
        Ok((self.observe(py)?, self.info(py)?))
    }

    fn step<'py>(&mut self, action: &Any<'py>) -> PyResult<Step<'py>> {
        let reward = self.0.step(arrays::action(self.0.config().action_type, action)?);
        let (terminated, truncated) = self.0.terminated_and_truncated();
        Ok((self.observe(action.py())?, reward as f64, terminated, truncated, self.info(action.py())?))
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Any<'py>> {
        let obs_type = self.0.config().obs_type;
        Ok(arrays::observations(py, obs_type, &self.0.shape(obs_type), |out| self.0.observe(out))?.0)
    }

    fn render<'py>(&mut self, py: Python<'py>) -> PyResult<Any<'py>> {
        render(py, &mut self.0)
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// Takes on `state`, unless that would change the shape of observations or actions.
    fn restore(&mut self, state: &Any<'_>) -> PyResult<()> {
        let state =
            state.extract::<PyRef<'_, Self>>().map_err(|_| refusal("state", "what clone_state() gave", state))?;
        if !state.0.is_like(&self.0) {
            return Err(value_error(
                "state must come from an environment with the same game, obs_type, action_type, frameskip and \
                 repeat_action_probability",
            ));
        }
        self.0 = state.0.clone();
        Ok(())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Any<'_>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Arguments, Memory) {
        let Config { obs_type, action_type, frameskip, repeat_action_probability } = *self.0.config();
        let names = (ObsType::NAMES[obs_type as usize], ACTION_TYPES[usize::from(action_type == ActionType::Dial)]);
        let (last_action, stack) = self.0.memory();
        let memory = (action_type.write(last_action), stack.map(GrayStack::to_bytes).unwrap_or_default());
        (py.get_type::<Self>(), (self.game(), names.0, names.1, frameskip, repeat_action_probability), memory)
    }

    fn __setstate__(&mut self, state: Memory) {
        let last_action = self.0.config().action_type.read(&state.0).unwrap_or_default();
        self.0.set_memory(last_action, GrayStack::from_bytes(&state.1));
    }
}

impl PyEnvironment {
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (info, play) = (PyDict::new(py), self.0.episode().play());
        info.set_item(intern!(py, INFO[0]), play.score())?;
        info.set_item(intern!(py, INFO[1]), play.frame())?;
        Ok(info)
    }
}

pub fn render<'py>(py: Python<'py>, environment: &mut Environment) -> PyResult<Any<'py>> {
    Ok(arrays::observations(py, ObsType::Rgb, &environment.shape(ObsType::Rgb), |out| environment.render(out))?.0)
}
