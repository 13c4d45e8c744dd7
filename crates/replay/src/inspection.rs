//! One frame under X-ray. It is played again with an observer that keeps everything, so a game that
//! is not being looked into pays nothing.

use ackack_apple2::{Page, Point, Rect};
use ackack_games::xray::{Figure, Layer, Lens, Row, Subject, Table, Tone, Trace, View};
use ackack_games::{Event, GameId, Play, Report, Write};

use crate::{Timeline, magnifier};

const MAGNIFIER: Layer =
    Layer { name: "Magnifier", legend: "Point at any dot to see its byte, and why it has its colour." };
/// The layer that shows a frame's writes one after another.
pub const DRAWING: Layer = Layer {
    name: "Drawing",
    legend: "The bytes stored in this frame. Pause, and they are stored again slowly, in their real order.",
};
const EVENTS: Layer = Layer { name: "Events", legend: "What the rules have lately decided, newest first." };

/// How many frames back the traces and the event log reach.
const TRACE_FRAMES: u32 = 12;
const LOG_FRAMES: u32 = 256;
const TABLE_ROWS: usize = 18;

/// A game's own layers, and then those that every game has.
pub fn layers(game: GameId) -> impl Iterator<Item = &'static Layer> + Clone {
    game.about().layers.iter().chain([&MAGNIFIER, &DRAWING, &EVENTS])
}

/// A frame, with all that went into it.
pub struct Inspection {
    play: Play,
    before: Page,
    writes: Vec<Write>,
    traces: Vec<Trace>,
    log: Vec<(u32, Event)>,
}

impl Inspection {
    /// Looks into `frame`, or into the timeline's head if that is sooner.
    pub fn new(timeline: &Timeline, frame: u32) -> Self {
        let frame = frame.min(timeline.head().frame());
        let mut play = timeline.seek(frame.saturating_sub(LOG_FRAMES));
        let (mut before, mut report, mut traces, mut log) =
            (play.game().page().clone(), Report::default(), vec![], vec![]);
        for age in (0..frame - play.frame()).rev() {
            report.traces = (age < TRACE_FRAMES).then(Vec::new);
            if age == 0 {
                (before, report.writes) = (play.game().page().clone(), Some(Vec::new()));
            }
            timeline.replay().advance(&mut play, &mut report);
            traces.extend(report.traces.iter().flatten().map(|&(label, point)| Trace { age, label, point }));
            log.extend(report.events.iter().map(|&event| (play.frame(), event)));
            report.clear();
        }
        Self { play, before, writes: report.writes.unwrap_or_default(), traces, log }
    }

    /// The game after the frame.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// How many bytes the frame stored.
    pub fn writes(&self) -> usize {
        self.writes.len()
    }

    /// How many of those slow drawing shows when it is `permille` of the way through. Long jobs are
    /// hurried, so that short ones can be seen.
    pub fn writes_at(&self, permille: usize) -> usize {
        let weight = |job: &[Write]| 1000 * job.len().isqrt();
        let mut time_left = self.jobs().map(weight).sum::<usize>() / 1000 * permille;
        let done_in = |job: &[Write]| {
            let spent = time_left.min(weight(job));
            time_left -= spent;
            job.len() * spent / weight(job)
        };
        self.jobs().map(done_in).sum()
    }

    /// The writes, in runs that have one label.
    fn jobs(&self) -> impl Iterator<Item = &[Write]> {
        self.writes.chunk_by(|a, b| a.label == b.label)
    }

    /// The page when the first `count` of those had been stored.
    pub fn page_after(&self, count: usize) -> Page {
        let mut page = self.before.clone();
        self.writes.iter().take(count).for_each(|write| page.poke(write.offset, write.byte));
        page
    }

    /// What `layer` shows. `drawn` is how many writes slow drawing has got through, if it is on.
    pub fn view(&self, layer: &Layer, pointer: Option<Point>, drawn: Option<usize>) -> View {
        match *layer {
            MAGNIFIER => magnifier::view(self.play.game().page(), pointer),
            DRAWING => self.drawing(drawn),
            EVENTS => View { tables: vec![self.log()], ..View::default() },
            _ => self.play.game().xray(&Lens { layer: layer.name, pointer, traces: &self.traces }),
        }
    }

    /// The tables of every layer, each once.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables: Vec<Table> = Vec::new();
        for table in layers(self.play.setup().game).flat_map(|layer| self.view(layer, None, None).tables) {
            if tables.iter().all(|known| known.title != table.title) {
                tables.push(table);
            }
        }
        tables
    }

    fn log(&self) -> Table {
        let row = |(frame, event): &(u32, Event)| Row::new(None, &format!("{frame}|{}", event.record()));
        Table {
            title: "Events",
            columns: &["frame", "event"],
            rows: self.log.iter().rev().take(TABLE_ROWS).map(row).collect(),
        }
    }

    fn drawing(&self, drawn: Option<usize>) -> View {
        let byte_box = |write: &Write| {
            Page::place(write.offset).map_or(Rect::default(), |(column, y)| Rect::new(column * 7, y, 7, 1))
        };
        let (mut view, mut rows, mut done, mut current) = (View::default(), Vec::new(), 0, 0);
        for (index, job) in self.jobs().enumerate() {
            let stored = drawn.map_or(job.len(), |drawn| drawn.saturating_sub(done).min(job.len()));
            let is_current = drawn.is_some_and(|drawn| (done..done + job.len()).contains(&drawn));
            let tone = if job[0].label.starts_with("erase") { Tone::Danger } else { Tone::Cool };
            if is_current {
                let area = byte_box(&job[stored]);
                job[stored.saturating_sub(120)..stored]
                    .iter()
                    .for_each(|write| view.mark(Figure::Wash(byte_box(write)), tone));
                view.outline(Subject("job", index), area.grown(1), Tone::Warm);
                view.label((area.right() + 4).min(215), area.y - 1, job[0].label, Tone::Warm);
                current = index;
            } else if drawn.is_none() {
                job.iter().for_each(|write| view.mark(Figure::Wash(byte_box(write)), tone));
            }
            let arrow = if is_current { ">" } else { "" };
            rows.push(Row::new(
                Some(Subject("job", index)),
                &format!("{arrow}|{}|{stored} of {}", job[0].label, job.len()),
            ));
            done += job.len();
        }
        // A busy frame has more jobs than fit, so the table follows the current one.
        let rows = rows.into_iter().skip((current + 2).saturating_sub(TABLE_ROWS)).take(TABLE_ROWS).collect();
        view.tables.push(Table { title: "Writes to the page", columns: &["now", "job", "bytes"], rows });
        view
    }
}
