//! Python's arguments as Rust's values. Each error says what was given, and what is accepted.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ackack_games::phantoms::Map;
use ackack_games::{Quirk, Setup, pick};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict};

use crate::Episode;

type Any<'py> = Bound<'py, PyAny>;

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The error for a `value` that was given as `name`.
pub fn refusal(name: &str, accepted: impl Display, value: &Any<'_>) -> PyErr {
    let given = value.repr().map(|text| text.to_string()).unwrap_or_default();
    value_error(format!("{name} must be {accepted}, not {given:.60}"))
}

pub fn whole<T: TryFrom<u64> + PartialOrd + Display>(
    name: &str,
    value: &Any<'_>,
    range: RangeInclusive<T>,
) -> PyResult<T> {
    let number = value.extract::<u64>().ok().and_then(|number| T::try_from(number).ok());
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| refusal(name, format!("a whole number from {} to {}", range.start(), range.end()), value))
}

/// The place of `value` among the `accepted` words.
pub fn word(what: &str, value: &Any<'_>, accepted: &[&str]) -> PyResult<usize> {
    pick(what, &text(value)?, accepted).map_err(value_error)
}

pub fn text(value: &Any<'_>) -> PyResult<String> {
    Ok(value.str()?.to_string())
}

/// Gives back a seed as a plain `int`, or raises `ValueError`.
#[pyfunction]
pub fn check_seed(seed: &Any<'_>) -> PyResult<u64> {
    whole("seed", seed, 0..=u64::MAX)
}

pub fn optional_seed(seed: &Any<'_>) -> PyResult<Option<u64>> {
    (!seed.is_none()).then(|| check_seed(seed)).transpose()
}

/// No limit means the highest.
pub fn max_frames(frames: &Any<'_>) -> PyResult<u32> {
    if frames.is_none() {
        Ok(Episode::MAX_FRAMES)
    } else {
        whole("the limit on frames", frames, 1..=Episode::MAX_FRAMES)
    }
}

pub fn frames(frames: &Any<'_>) -> PyResult<u32> {
    whole("frames", frames, 1..=Episode::MAX_FRAMES)
}

/// Applies one of `Game`'s keyword arguments.
pub fn with_setting(setup: Setup, name: &Any<'_>, value: &Any<'_>) -> PyResult<Setup> {
    const NAMES: [&str; 6] = ["rules", "options", "quirks", "map", "seed", "max_frames"];
    match NAMES[word("argument", name, &NAMES)?] {
        _ if value.is_none() => Ok(setup),
        "rules" => Ok(setup.with_rules(ackack_games::Rules::named(&text(value)?).map_err(value_error)?)),
        "options" => pairs("options", value, ["no", "yes"])?
            .iter()
            .try_fold(setup, |setup, (key, value)| setup.with(key, value).map_err(value_error)),
        "quirks" => pairs("quirks", value, Quirk::STATES)?
            .iter()
            .try_fold(setup, |setup, (key, value)| setup.with_quirk(key, value).map_err(value_error)),
        "map" => setup.with_map(map(value)?).map_err(value_error),
        known => Err(refusal("the argument's name", known, name)),
    }
}

/// A dictionary's entries as words. `False` and `True` become the two `booleans`.
fn pairs(name: &str, value: &Any<'_>, booleans: [&str; 2]) -> PyResult<Vec<(String, String)>> {
    let entries = value.cast::<PyDict>().map_err(|_| refusal(name, "a dict of names and values", value))?;
    let word = |value: &Any<'_>| match value.cast::<PyBool>() {
        Ok(flag) => Ok(booleans[usize::from(flag.is_true())].into()),
        Err(_) => text(value),
    };
    entries.iter().map(|(key, value)| Ok((text(&key)?, word(&value)?))).collect()
}

/// A built-in map's name, the path of a `.map` file, or the bytes of one.
fn map(value: &Any<'_>) -> PyResult<Map> {
    if let Ok(bytes) = value.cast::<PyBytes>() {
        return Map::from_bytes(bytes.as_bytes()).map_err(value_error);
    }
    match text(value)? {
        name if name.to_lowercase().ends_with(".map") => map(&path(value)?.call_method0("read_bytes")?),
        name => Map::named(&name).map_err(|error| value_error(format!("{error}, or the path of a .map file"))),
    }
}

/// Files go through `pathlib`, whose errors name the file.
pub fn path<'py>(value: &Any<'py>) -> PyResult<Any<'py>> {
    value.py().import("pathlib")?.call_method1("Path", (value,))
}
