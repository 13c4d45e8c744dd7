//! How a step tells its caller what happened.

use alloc::vec::Vec;
use core::fmt;

use ackack_apple2::{Canvas, Cycles, Page, Point};

use crate::Event;

/// Watches a step. Whatever it leaves to the defaults compiles away, and `()` watches nothing.
#[allow(unused_variables)]
pub trait Observer {
    /// The speaker flipped, this long into the step. Edges come in order.
    fn edge(&mut self, at: Cycles) {}

    /// The rules decided something.
    fn event(&mut self, event: Event) {}

    /// Whether the page is to be drawn. The game plays the same without, and several times faster. A page
    /// is only ever changed, so once a step has left it undrawn it is wrong for the rest of that game.
    fn wants_page(&self) -> bool {
        true
    }

    /// Whether [`Self::write`] is to be called at all. There are thousands to a frame.
    fn wants_writes(&self) -> bool {
        false
    }

    /// A byte of the page was stored, for the purpose that `label` names.
    fn write(&mut self, label: &'static str, offset: usize, byte: u8) {}

    /// Something passed through `point` within the step, as a shell does on each of its moves.
    fn trace(&mut self, kind: TraceKind, point: Point) {}
}

impl Observer for () {}

/// Watches nothing, and has the page left undrawn.
#[derive(Clone, Copy, Debug)]
pub struct Undrawn;

impl Observer for Undrawn {
    #[inline]
    fn wants_page(&self) -> bool {
        false
    }
}

/// What passed through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceKind {
    /// A shell, on one of its moves.
    Shell,
    /// A shell, as it hit something.
    Hit,
    /// A bullet, as it was tested against the primary fighter.
    PrimaryTest,
    /// A bullet, as it was tested against the secondary.
    SecondaryTest,
    /// A point of the tank.
    Tank,
    /// A point of the bomb.
    Bomb,
}

/// Keeps the sound and the events, and on request all else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// When the speaker flipped.
    pub edges: Vec<Cycles>,
    /// What happened.
    pub events: Vec<Event>,
    /// Each byte stored. They are kept only if this is given a list.
    pub writes: Option<Vec<Write>>,
    /// Each trace, on the same terms.
    pub traces: Option<Vec<(TraceKind, Point)>>,
}

/// One call of [`Observer::write`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    /// What it was for.
    pub label: &'static str,
    /// Where in the page.
    pub offset: usize,
    /// What was stored.
    pub byte: u8,
}

impl Report {
    /// Forgets the sound and the events, ready for the next step.
    pub fn clear(&mut self) {
        self.edges.clear();
        self.events.clear();
    }
}

impl Observer for Report {
    fn edge(&mut self, at: Cycles) {
        self.edges.push(at);
    }

    fn event(&mut self, event: Event) {
        self.events.push(event);
    }

    fn wants_writes(&self) -> bool {
        self.writes.is_some()
    }

    #[inline(never)]
    fn write(&mut self, label: &'static str, offset: usize, byte: u8) {
        if let Some(writes) = &mut self.writes {
            writes.push(Write { label, offset, byte });
        }
    }

    #[inline]
    fn trace(&mut self, kind: TraceKind, point: Point) {
        if let Some(traces) = &mut self.traces {
            traces.push((kind, point));
        }
    }
}

/// A canvas whose writes reach `observer` under `label`.
#[inline]
pub(crate) fn canvas<'a>(
    page: &'a mut Page,
    observer: &'a mut impl Observer,
    label: &'static str,
) -> Canvas<'a, impl FnMut(usize, u8)> {
    let is_wanted = observer.wants_page();
    Canvas::watched(page, observer.wants_writes().then_some(move |offset, byte| observer.write(label, offset, byte)))
        .only_if(is_wanted)
}

/// An event in a form that needs no knowledge of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    /// Its kind, such as `lost`.
    pub kind: &'static str,
    details: [Option<(&'static str, Value)>; 2],
}

impl Description {
    pub(crate) const fn new(kind: &'static str) -> Self {
        Self { kind, details: [None; 2] }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.details[usize::from(self.details[0].is_some())] = Some((name, value.into()));
        self
    }

    /// Its details, by name.
    pub fn details(&self) -> impl Iterator<Item = (&'static str, Value)> + use<> {
        self.details.into_iter().flatten()
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind)?;
        self.details().try_for_each(|(name, value)| match value {
            Value::Nothing => Ok(()),
            Value::Number(number) => write!(f, " {name}={number}"),
            Value::Word(word) => write!(f, " {name}={word}"),
        })
    }
}

/// One detail of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It does not apply.
    Nothing,
    /// A count, a score or a place.
    Number(i32),
    /// One of a fixed set of words.
    Word(&'static str),
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<&'static str> for Value {
    fn from(word: &'static str) -> Self {
        Self::Word(word)
    }
}

impl From<Option<&'static str>> for Value {
    fn from(word: Option<&'static str>) -> Self {
        word.map_or(Self::Nothing, Self::Word)
    }
}
