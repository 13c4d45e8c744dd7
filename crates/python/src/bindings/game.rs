//! The plain interface: one game, with named objects.

use ackack_apple2::{Monitor, Point};
use ackack_games::{GameId, ObjectKind, Setup};
use ackack_replay::{GifClip, Replay, link};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple, PyType};

use super::arguments::{self, path, refusal, value_error};
use super::arrays;
use super::values::{PyAction, PyGameObject};
use crate::observation::{self, ObsType};
use crate::{Action, Episode};

/// The Arcade Learning Environment's limit.
const DEFAULT_MAX_FRAMES: u32 = 108_000;

/// A game as a pickle holds it: its replay, its limit on frames, and its dial. No internal state is stored,
/// so a later release can read it.
type Pickled = (String, u32, i32);

/// One game of "sabotage", "phantoms" or "bomber".
#[pyclass(module = "ackack")]
pub struct Game(pub Episode);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (name = "sabotage".into(), seed = 0, *, max_frames = DEFAULT_MAX_FRAMES, **settings))]
    #[pyo3(text_signature = "(name='sabotage', seed=0, *, max_frames=108000, **settings)")]
    fn new(
        #[pyo3(from_py_with = arguments::text)] name: String,
        #[pyo3(from_py_with = arguments::check_seed)] seed: u64,
        #[pyo3(from_py_with = arguments::max_frames)] max_frames: u32,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let mut setup = Setup::new(GameId::named(&name).map_err(value_error)?).with_seed(seed);
        for (name, value) in settings.into_iter().flatten() {
            setup = arguments::with_setting(setup, &name, &value)?;
        }
        Ok(Self(Episode::new(setup, max_frames)))
    }

    /// Which game it is.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.play().setup().game.about().name
    }

    /// Where its chance began.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.play().setup().seed
    }

    /// Frames played.
    #[getter]
    fn frame(&self) -> u32 {
        self.0.play().frame()
    }

    /// The whole score. The 1978 edition of Bomber keeps none, so there it is always 0.
    #[getter]
    fn score(&self) -> u32 {
        self.0.play().score()
    }

    /// The difficulty.
    #[getter]
    fn level(&self) -> u8 {
        self.0.play().game().status().level
    }

    /// Whether it has ended, or has reached its limit on frames.
    #[getter]
    fn over(&self) -> bool {
        self.0.is_done()
    }

    /// The checksum that `ackack run` would print at this frame.
    #[getter]
    fn checksum(&self) -> String {
        format!("{:08x}", self.0.play().checksum())
    }

    /// The notch that the dial is at, from 0 at the left, or None while there is no dial.
    #[getter]
    fn notch(&self) -> Option<i32> {
        self.0.notch()
    }

    /// How many notches the dial has now.
    #[getter]
    fn notches(&self) -> i32 {
        self.0.play().game().dial().map_or(0, |dial| dial.last + 1)
    }

    /// The objects of these kinds, or with no kinds all of them.
    #[pyo3(signature = (*kinds))]
    fn objects(&self, kinds: &Bound<'_, PyTuple>) -> PyResult<Vec<PyGameObject>> {
        let mut is_wanted = [kinds.is_empty(); ObjectKind::NAMES.len()];
        for kind in kinds {
            is_wanted[arguments::word("kind", &kind, ObjectKind::NAMES)?] = true;
        }
        let objects = self.0.play().game().objects().into_iter();
        Ok(objects.filter(|object| is_wanted[object.kind as usize]).map(PyGameObject::from).collect())
    }

    /// The notch that aims at a point of the screen, or that flies the plane over it.
    fn notch_at(&self, x: f64, y: f64) -> i32 {
        self.0.play().game().notch_at(Point::new(x.round() as i32, y.round() as i32))
    }

    /// Holds `action` for `frames`, and gives the change in the score. Once the game is over, nothing changes.
    #[pyo3(signature = (action, frames = 1))]
    fn step(
        &mut self,
        action: &Bound<'_, PyAny>,
        #[pyo3(from_py_with = arguments::frames)] frames: u32,
    ) -> PyResult<i64> {
        let accepted = "an ackack.Action, such as Action(notch=24, fire=True)";
        let action = action.cast::<PyAction>().map_err(|_| refusal("an action", accepted, action))?.get();
        match (action.notch, self.0.play().game().dial()) {
            (Some(notch), Some(dial)) if !(0..=dial.last).contains(&notch) => {
                Err(value_error(format!("notch must be from 0 to {} at this moment, not {notch}", dial.last)))
            }
            _ => Ok(self.0.act(frames, || Action::from(action))),
        }
    }

    /// The screen, as an array of 192 rows, 280 columns and 3 colours.
    fn picture<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let shape = ObsType::Rgb.shape(self.0.play().game());
        Ok(arrays::observations(py, ObsType::Rgb, &shape, |out| observation::write_rgb(self.0.page(), out))?.0)
    }

    /// The text of its replay, which is marked as a bot's.
    fn replay(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.replay().to_string())
    }

    /// Writes its replay to a file, for `ackack watch`.
    fn save_replay(&self, file: &Bound<'_, PyAny>) -> PyResult<()> {
        write(file, self.replay(file.py()).as_bytes())
    }

    /// Writes its last `frames` as an animated GIF.
    #[pyo3(signature = (file, frames = 600))]
    fn save_gif(&self, file: &Bound<'_, PyAny>, #[pyo3(from_py_with = arguments::frames)] frames: u32) -> PyResult<()> {
        let replay = self.0.replay();
        if replay.frames() == 0 {
            return Err(value_error("a GIF needs at least one frame, and none has been played"));
        }
        let mut before = ackack_games::Play::new(replay.setup.clone());
        while before.frame() + frames < replay.frames() && replay.advance(&mut before, &mut ()).is_some() {}
        let mut clip = GifClip::new(Vec::new(), Monitor::Color, before, replay.frames()).map_err(value_error)?;
        while clip.write_next(&replay).map_err(value_error)? {
            file.py().check_signals()?;
        }
        write(file, &clip.finish().map_err(value_error)?)
    }

    /// A link that holds its replay, for the web page at `site` or for `ackack watch`.
    #[pyo3(signature = (site = None))]
    fn link(&self, site: Option<&str>) -> PyResult<String> {
        link::on_site(&self.0.replay(), site).map_err(value_error)
    }

    /// An exact copy, which plays on by itself.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (), Pickled) {
        (py.get_type::<Self>(), (), (self.replay(py), self.0.max_frames(), self.0.notch().unwrap_or(0)))
    }

    fn __setstate__(&mut self, state: Pickled) -> PyResult<()> {
        let (text, max_frames, notch) = state;
        let replay: Replay = text.parse().map_err(value_error)?;
        self.0 = Episode::from_replay(&replay, max_frames.min(Episode::MAX_FRAMES), notch);
        Ok(())
    }

    fn __repr__(&self) -> String {
        format!("<Game {} seed={} frame={} score={}>", self.name(), self.seed(), self.frame(), self.score())
    }
}

fn write(file: &Bound<'_, PyAny>, bytes: &[u8]) -> PyResult<()> {
    path(file)?.call_method1("write_bytes", (PyBytes::new(file.py(), bytes),)).map(drop)
}
