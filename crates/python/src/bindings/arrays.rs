//! NumPy arrays, out and in.

use numpy::{Element, PyArray, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;

use super::arguments::{refusal, value_error};
use crate::observation::ObsType;
use crate::{Action, ActionType};

/// A new array for observations of `obs_type`, whose bytes `fill` writes, and whatever else that gives.
pub fn observations<'py, R>(
    py: Python<'py>,
    obs_type: ObsType,
    shape: &[usize],
    fill: impl FnOnce(&mut [u8]) -> R,
) -> PyResult<(Bound<'py, PyAny>, R)> {
    if obs_type == ObsType::Objects { filled::<f32, R>(py, shape, fill) } else { filled::<u8, R>(py, shape, fill) }
}

fn filled<'py, T: Element + bytemuck::Pod, R>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [u8]) -> R,
) -> PyResult<(Bound<'py, PyAny>, R)> {
    let mut values = vec![T::zeroed(); shape.iter().product()];
    let result = fill(bytemuck::cast_slice_mut(&mut values));
    let array = numpy::ndarray::Array::from_shape_vec(shape, values).map_err(value_error)?;
    Ok((PyArray::from_owned_array(py, array).into_any(), result))
}

/// One action. It is seldom an array, so NumPy is not troubled with it.
pub fn action(action_type: ActionType, value: &Bound<'_, PyAny>) -> PyResult<Action> {
    let action = match action_type {
        ActionType::Discrete(_) => value.extract::<i64>().ok().and_then(|number| action_type.read(&[number as f64])),
        ActionType::Dial => value.extract::<[f64; 2]>().ok().and_then(|numbers| action_type.read(&numbers)),
    };
    action.ok_or_else(|| refusal("an action", action_type.accepted(), value))
}

/// An action for each of `count` environments.
pub fn actions(action_type: ActionType, count: usize, value: &Bound<'_, PyAny>) -> PyResult<Vec<Action>> {
    let (py, shape) = (value.py(), [&[count], action_type.shape()].concat());
    let array = py
        .import(intern!(py, "numpy"))?
        .call_method1(intern!(py, "ascontiguousarray"), (value, numpy::dtype::<f64>(py)))
        .ok()
        .and_then(|array| array.cast_into::<PyArrayDyn<f64>>().ok())
        .filter(|array| array.shape() == shape)
        .ok_or_else(|| refusal("actions", format!("{count} in all, each {}", action_type.accepted()), value))?;
    let numbers = array.to_vec()?;
    let mut actions = Vec::with_capacity(count);
    for (index, numbers) in numbers.chunks(numbers.len() / count).enumerate() {
        let refuse = || value_error(format!("action {index} must be {}, not {numbers:?}", action_type.accepted()));
        actions.push(action_type.read(numbers).ok_or_else(refuse)?);
    }
    Ok(actions)
}
