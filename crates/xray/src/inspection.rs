//! One frame under X-ray. It is played again with an observer that keeps everything, so a game that
//! is not being looked into pays nothing.

use ackack_apple2::{DOTS, Page, Point, Rect};
use ackack_games::xray::{Figure, Row, Subject, Table, Tone};
use ackack_games::{Event, Play, Report, Write};
use ackack_replay::Timeline;

use crate::{Diagram, Layer, Lens, Trace, magnifier};

/// How many frames back the traces and the event log reach.
const TRACE_FRAMES: u32 = 12;
const LOG_FRAMES: u32 = 256;
const TABLE_ROWS: usize = 18;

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
            traces.extend(report.traces.iter().flatten().map(|&(kind, point)| Trace { age, kind, point }));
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
    pub fn diagram(&self, layer: Layer, pointer: Option<Point>, drawn: Option<usize>) -> Diagram {
        match layer {
            Layer::Magnifier => magnifier::diagram(self.play.game().page(), pointer),
            Layer::Drawing => self.drawing(drawn),
            Layer::Events => Diagram { tables: vec![self.log()], ..Diagram::default() },
            Layer::Game(layer) => layer.diagram(self.play.game(), &Lens { pointer, traces: &self.traces }),
        }
    }

    /// The tables of every layer, each once.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables: Vec<Table> = Vec::new();
        for table in
            Layer::all(self.play.setup().game).into_iter().flat_map(|layer| self.diagram(layer, None, None).tables)
        {
            if !tables.contains(&table) {
                tables.push(table);
            }
        }
        tables
    }

    fn log(&self) -> Table {
        let row = |(frame, event): &(u32, Event)| Row::new(None, &[frame, &event.describe()]);
        Table {
            title: "Events",
            columns: &["frame", "event"],
            rows: self.log.iter().rev().take(TABLE_ROWS).map(row).collect(),
        }
    }

    fn drawing(&self, drawn: Option<usize>) -> Diagram {
        let byte_box = |write: &Write| {
            Page::place(write.offset).map_or(Rect::default(), |(column, y)| Rect::new(column * 7, y, 7, 1))
        };
        let (mut diagram, mut rows, mut done, mut current) = (Diagram::default(), Vec::new(), 0, 0);
        let mut page = self.before.clone();
        for (index, job) in self.jobs().enumerate() {
            let stored = drawn.map_or(job.len(), |drawn| drawn.saturating_sub(done).min(job.len()));
            let is_current = drawn.is_some_and(|drawn| (done..done + job.len()).contains(&drawn));
            let tone = if only_erases(job, &mut page) { Tone::Danger } else { Tone::Cool };
            if is_current {
                let area = byte_box(&job[stored]);
                job[stored.saturating_sub(120)..stored]
                    .iter()
                    .for_each(|write| diagram.mark(Figure::Wash(byte_box(write)), tone));
                diagram.outline(Subject::Job(index), area.grown(1), Tone::Warm);
                diagram.label((area.right() + 4).min(215), area.y - 1, job[0].label, Tone::Warm);
                current = index;
            } else if drawn.is_none() {
                job.iter().for_each(|write| diagram.mark(Figure::Wash(byte_box(write)), tone));
            }
            let arrow = if is_current { ">" } else { "" };
            rows.push(Row::new(
                Some(Subject::Job(index)),
                &[&arrow, &job[0].label, &format!("{stored} of {}", job.len())],
            ));
            done += job.len();
        }
        // A busy frame has more jobs than fit, so the table follows the current one.
        let rows = rows.into_iter().skip((current + 2).saturating_sub(TABLE_ROWS)).take(TABLE_ROWS).collect();
        diagram.tables.push(Table { title: "Writes to the page", columns: &["now", "job", "bytes"], rows });
        diagram
    }
}

/// Stores a job's bytes, and says whether they put dots out and lit none.
fn only_erases(job: &[Write], page: &mut Page) -> bool {
    let (mut lit, mut cleared) = (0, 0);
    for write in job {
        let old = page.bytes()[write.offset];
        (lit, cleared) = (lit | write.byte & !old, cleared | old & !write.byte);
        page.poke(write.offset, write.byte);
    }
    lit & DOTS == 0 && cleared & DOTS != 0
}
