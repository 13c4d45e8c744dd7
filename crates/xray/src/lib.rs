//! Looking into a frame, and the tour.
//!
//! An [`Inspection`] plays one frame again and keeps all that went into it. A [`Layer`] is one way
//! of showing that. [`Xray`] follows a game from frame to frame, and gives a [`Look`] at each: marks
//! for the picture and a [`Panel`] for beside it.
//!
//! An [`Exhibit`] is a page of the tour. Its [`Figure`] turns the values of a few [`Knob`]s into a
//! [`Sheet`], by running the games' own code, and its [`Example`] shows the same idea in play.

mod diagram;
mod figure;
mod inspection;
mod layer;
mod look;
mod magnifier;
mod tour;

pub use diagram::{BomberLayer, Diagram, GameLayer, Lens, PhantomsLayer, SabotageLayer, Trace};
pub use figure::{Drag, Figure, Knob, KnobKind, Sheet, State};
pub use inspection::Inspection;
pub use layer::Layer;
pub use look::{Look, Panel, Xray};
pub use tour::{Chapter, Example, Exhibit, with_numbers};
