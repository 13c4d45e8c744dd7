//! The module `ackack._native`. Its types are declared for Python in `python/ackack/_native.pyi`.

mod arguments;
mod arrays;
mod environment;
mod game;
mod pilot;
mod values;
mod vector;

use pyo3::prelude::*;

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter: build with `--profile python`");

#[pymodule(name = "_native")]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<environment::PyEnvironment>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<pilot::Pilot>()?;
    module.add_class::<values::PyAction>()?;
    module.add_class::<values::PyGameObject>()?;
    module.add_class::<vector::PyBatch>()?;
    module.add_function(wrap_pyfunction!(arguments::check_seed, module)?)?;
    let kinds = ["empty"].iter().chain(ackack_games::ObjectKind::NAMES);
    module.add("KINDS", pyo3::types::PyTuple::new(module.py(), Vec::from_iter(kinds))?)?;
    module.add("OBJECT_COLUMNS", crate::observation::OBJECT_COLUMNS)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))
}
