//! What a game's own layers show. They read only its public state, and call its real rule code, so they
//! cannot disagree with the game.

mod bomber;
mod phantoms;
mod sabotage;
mod sabotage_tables;

use ackack_apple2::{Point, Rect};
use ackack_games::xray::{Figure, Mark, Subject, Table, Tone};
use ackack_games::{AnyGame, TraceKind};

pub use bomber::BomberLayer;
pub use phantoms::PhantomsLayer;
pub use sabotage::SabotageLayer;

/// A layer that only one game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameLayer {
    /// One of Sabotage's.
    Sabotage(SabotageLayer),
    /// One of Phantoms Five's.
    Phantoms(PhantomsLayer),
    /// One of Bomber's.
    Bomber(BomberLayer),
}

impl GameLayer {
    /// What it shows of `game`. Of another game than its own, it shows nothing.
    pub fn diagram(self, game: &AnyGame, lens: &Lens<'_>) -> Diagram {
        match (game, self) {
            (AnyGame::Sabotage(game), Self::Sabotage(layer)) => sabotage::diagram(game, layer, lens),
            (AnyGame::Phantoms(game), Self::Phantoms(layer)) => phantoms::diagram(game, layer, lens),
            (AnyGame::Bomber(game), Self::Bomber(layer)) => bomber::diagram(game, layer, lens),
            _ => Diagram::default(),
        }
    }
}

/// What a diagram needs, besides the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lens<'a> {
    /// The dot that is being pointed at.
    pub pointer: Option<Point>,
    /// What the last few steps traced, oldest first.
    pub traces: &'a [Trace],
}

/// One call of [`ackack_games::Observer::trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    /// Frames since then.
    pub age: u32,
    /// What passed.
    pub kind: TraceKind,
    /// Where.
    pub point: Point,
}

/// Marks to lay over the picture, and tables to put beside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// The marks, bottom first.
    pub marks: Vec<Mark>,
    /// The tables.
    pub tables: Vec<Table>,
    /// If set, only the lines whose y has this remainder by 2 are to be shown.
    pub only_lines: Option<i32>,
    /// The layer that it shows whichever is asked for, at a time when the others have nothing to show.
    pub substitute: Option<GameLayer>,
}

impl Diagram {
    /// Adds a mark that belongs to no row.
    pub fn mark(&mut self, figure: Figure, tone: Tone) {
        self.marks.push(Mark { figure, tone, subject: None });
    }

    /// Adds small text.
    pub fn label(&mut self, x: i32, y: i32, text: impl Into<String>, tone: Tone) {
        self.mark(Figure::Label(Point::new(x, y), text.into()), tone);
    }

    /// Outlines a thing that has a row.
    pub fn outline(&mut self, subject: Subject, area: Rect, tone: Tone) {
        self.marks.push(Mark { figure: Figure::Outline(area), tone, subject: Some(subject) });
    }

    /// The subject whose box is under `pointer`, or nearly. The smallest wins.
    pub fn subject_at(&self, pointer: Point) -> Option<Subject> {
        let boxes = self.marks.iter().filter_map(|mark| match mark.figure {
            Figure::Outline(area) if area.grown(3).contains(pointer) => Some((area.width * area.height, mark.subject?)),
            _ => None,
        });
        boxes.min_by_key(|&(size, _)| size).map(|(_, subject)| subject)
    }
}
