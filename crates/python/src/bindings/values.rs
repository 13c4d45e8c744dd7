//! The small values of the plain interface.

use ackack_games::{Object, ObjectKind};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::arguments::{refusal, word};
use crate::{Action, Steer};

/// What to do in a frame: turn the dial to `notch`, or with None leave it, and hold the button or not.
#[pyclass(name = "Action", module = "ackack", frozen, eq, get_all)]
#[derive(PartialEq)]
pub struct PyAction {
    pub notch: Option<i32>,
    fire: bool,
}

#[pymethods]
impl PyAction {
    #[new]
    #[pyo3(signature = (notch = None, fire = false))]
    fn new(notch: Option<&Bound<'_, PyAny>>, #[pyo3(from_py_with = flag)] fire: bool) -> PyResult<Self> {
        let read =
            |notch: &Bound<'_, PyAny>| notch.extract().map_err(|_| refusal("notch", "a whole number or None", notch));
        Ok(Self { notch: notch.map(read).transpose()?, fire })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Option<i32>, bool)) {
        (py.get_type::<Self>(), (self.notch, self.fire))
    }

    fn __repr__(&self) -> String {
        let notch = self.notch.map_or("None".into(), |notch| notch.to_string());
        format!("Action(notch={notch}, fire={})", if self.fire { "True" } else { "False" })
    }
}

fn flag(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    value.extract().map_err(|_| refusal("fire", "True or False", value))
}

impl From<&PyAction> for Action {
    fn from(action: &PyAction) -> Self {
        Self { steer: action.notch.map_or(Steer::Hold, Steer::To), fire: action.fire }
    }
}

impl From<Action> for PyAction {
    fn from(Action { steer, fire }: Action) -> Self {
        Self { notch: if let Steer::To(notch) = steer { Some(notch) } else { None }, fire }
    }
}

/// Something in play. `x` and `y` are its middle, in dots from the top left, and `vx` and `vy` are dots a frame.
#[pyclass(name = "Object", module = "ackack", frozen, eq, get_all)]
#[derive(PartialEq)]
pub struct PyGameObject {
    kind: &'static str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    vx: f32,
    vy: f32,
    detail: i32,
}

#[pymethods]
impl PyGameObject {
    #[new]
    #[allow(clippy::too_many_arguments, reason = "Python names them")]
    fn new(
        kind: &Bound<'_, PyAny>,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        vx: f32,
        vy: f32,
        detail: i32,
    ) -> PyResult<Self> {
        Ok(Self {
            kind: ObjectKind::NAMES[word("kind", kind, ObjectKind::NAMES)?],
            x,
            y,
            width,
            height,
            vx,
            vy,
            detail,
        })
    }

    /// Where its middle will be in `frames`, if it keeps its velocity.
    fn after(&self, frames: f32) -> (f32, f32) {
        (self.x as f32 + frames * self.vx, self.y as f32 + frames * self.vy)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let Self { kind, x, y, width, height, vx, vy, detail } = *self;
        Ok((py.get_type::<Self>(), (kind, x, y, width, height, vx, vy, detail).into_pyobject(py)?))
    }

    fn __repr__(&self) -> String {
        let Self { kind, x, y, width, height, vx, vy, detail } = self;
        format!(
            "Object(kind='{kind}', x={x}, y={y}, width={width}, height={height}, vx={vx}, vy={vy}, detail={detail})"
        )
    }
}

impl From<Object> for PyGameObject {
    fn from(object: Object) -> Self {
        let [_, x, y, width, height, vx, vy, _] = crate::observation::row_of(object);
        let [x, y, width, height] = [x, y, width, height].map(|whole| whole as i32);
        Self { kind: object.kind.name(), x, y, width, height, vx, vy, detail: object.detail }
    }
}
