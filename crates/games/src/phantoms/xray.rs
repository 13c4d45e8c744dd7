//! What X-ray shows of Phantoms Five.

use alloc::{format, vec};

use ackack_apple2::{COLUMNS, DOTS, HEIGHT, Point, Rect, WIDTH};

use super::bombing::{DOGFIGHT_AT, QUIET_FROM, Run};
use super::bombs::Bomb;
use super::dogfight::{Dogfight, Enemy, KILLS_TO_WIN};
use super::fighters::{STRIKE_ZONE, Slot};
use super::terrain::{self, Cell, LINES, MapLine, Target, Worth};
use super::{FIELD_TOP, Phantoms, Phase, World, flak, plane};
use crate::xray::{Figure, Layer, Lens, Row, Subject, Table, Tone, View, dots_of};

pub const LAYERS: &[Layer] = &[
    Layer {
        name: "Value",
        legend: "Each byte of ground by what a bomb on it scores: gold 30, teal 20, bare 10. Point at one for its bits.",
    },
    Layer {
        name: "Targets",
        legend: "A special target is a dot at the edge of the map, for its lines, and a fixed range of columns. The bar is the whole map.",
    },
    Layer {
        name: "Bomb",
        legend: "One byte decides a bomb's score. It is boxed in red once a bomb is falling, and in gold where the next would land.",
    },
    Layer {
        name: "Flak",
        legend: "The chance, in per cent, that a burst hits a plane whose left edge stays in that column. The gold box is where ours can be hit.",
    },
    Layer { name: "Odd lines", legend: "The odd lines alone: the ground, and the blasts and pops that ride on it." },
    Layer { name: "Even lines", legend: "The even lines alone: the plane, its bomb and the bursts, on plain black." },
    Layer {
        name: "Fighters",
        legend: "In a dogfight: a primary kills if the corner of its box is in the red zone. Bullets are tested only at the small squares: gold for the primary, teal for the secondary.",
    },
];

const FIGHTERS: &str = "Fighter slots";
const TARGETS: [Target; 4] = [Target::Pow, Target::Hq, Target::Hospital, Target::Fuel];

fn tone_of(target: Target) -> Tone {
    if target.is_fair_game() { Tone::Good } else { Tone::Danger }
}

impl Phantoms {
    pub(super) fn view(&self, lens: &Lens<'_>) -> View {
        let mut view = View::default();
        match &self.phase {
            Phase::Dogfight(dogfight) => dogfight.show(&self.world, lens, &mut view),
            Phase::Bombing(run) => run.show(&self.world, lens, &mut view),
            _ => {}
        }
        view
    }
}

impl Run {
    fn show(&self, world: &World, lens: &Lens<'_>, view: &mut View) {
        let bomb = self.bomb.filter(|_| self.crash.is_none());
        let doomed = match bomb {
            Some(bomb) => Point::new(bomb.column, bomb.doomed_y(self.frame)),
            None => Point::new(Bomb::released_by(&self.plane).column, Bomb::released_by(&self.plane).doomed_y(0)),
        };
        let examine = |view: &mut View, Point { x: column, y }, tone| {
            view.mark(Figure::Outline(Rect::new(column * 7, y, 7, 1).grown(1)), tone);
            view.tables.push(byte_table(world.newest.shown_at(y).cell(column), world));
        };
        match lens.layer {
            "Value" => {
                wash_cells(world, view, |cell| {
                    [None, Some(Tone::Cool), Some(Tone::Warm)][cell.judged(&world.quirks).worth as usize]
                });
                let pointed =
                    lens.pointer.filter(|&dot| Rect::new(0, FIELD_TOP, WIDTH, HEIGHT - FIELD_TOP).contains(dot));
                examine(view, pointed.map_or(doomed, |dot| Point::new(dot.x / 7, dot.y | 1)), Tone::Danger);
            }
            "Targets" => {
                mark_targets(world, view);
                examine(view, doomed, Tone::Warm);
                view.tables.push(map_table(world));
            }
            "Bomb" => examine(view, doomed, if bomb.is_some() { Tone::Danger } else { Tone::Warm }),
            "Flak" => self.mark_flak(view),
            "Odd lines" => view.only_lines = Some(1),
            "Even lines" => view.only_lines = Some(0),
            _ => view.label(4, 12, "No fighters until the dogfight", Tone::Faint),
        }
        view.tables.push(self.timer_table());
    }

    fn mark_flak(&self, view: &mut View) {
        for column in (0..=plane::column_of(plane::RIGHTMOST)).step_by(2) {
            let hits =
                |line: &i32| flak::exposed_columns(column).contains(&flak::aimed_column(MapLine::new(*line), column));
            let percent = ((0..LINES).filter(hits).count() as i32 * 100 + LINES / 2) / LINES;
            let tone = if percent < 10 { Tone::Good } else { Tone::Danger };
            view.mark(Figure::Wash(Rect::new(column * 7, 184 - percent / 2, 13, 8 + percent / 2)), tone);
            view.label(column * 7 + 2, 186, format!("{percent}"), Tone::Warm);
        }
        let left = flak::DEATH_ZONE * 7;
        view.mark(Figure::Wash(Rect::new(left, FIELD_TOP, WIDTH - left, HEIGHT - FIELD_TOP)), Tone::Danger);
        view.label(left + 12, 12, "death zone", Tone::Danger);

        let exposed = flak::exposed_columns(self.plane.column());
        view.mark(
            Figure::Outline(Rect::new(exposed.start * 7, self.plane.y, exposed.len() as i32 * 7, flak::EXPOSED_HEIGHT)),
            Tone::Warm,
        );
        let edge = self.plane.column() * 7;
        view.mark(Figure::Line(Point::new(edge, self.plane.y), Point::new(edge, 184)), Tone::Warm);
        if let Some(column) = self.flak.threatened_column() {
            view.mark(
                Figure::Line(Point::new(column * 7 + 3, FIELD_TOP), Point::new(column * 7 + 3, HEIGHT)),
                Tone::Danger,
            );
        }
    }

    fn timer_table(&self) -> Table {
        let wait = |frame: u32| frame.saturating_sub(self.frame);
        let aimed = self.flak.threatened_column().map_or("-".into(), |column| format!("column {column}"));
        let lines = format!(
            "Frame of the run|{}\nNext attack in|{}\nFlak aimed at|{aimed}\nQuiet period in|{}\nDogfight in|{}\nPlane's column|{}",
            self.frame,
            wait(self.flak.next_attack),
            wait(QUIET_FROM),
            wait(DOGFIGHT_AT),
            self.plane.column(),
        );
        Table::facts("Timers", &lines)
    }
}

fn wash_cells(world: &World, view: &mut View, tone_of: impl Fn(Cell) -> Option<Tone>) {
    for (y, column) in (terrain::TOP..HEIGHT).step_by(2).flat_map(|y| (0..COLUMNS).map(move |column| (y, column))) {
        if let Some(tone) = tone_of(world.newest.shown_at(y).cell(column)) {
            view.mark(Figure::Wash(Rect::new(column * 7, y - 1, 7, 2)), tone);
        }
    }
}

fn mark_targets(world: &World, view: &mut View) {
    wash_cells(world, view, |cell| cell.judged(&world.quirks).target.map(tone_of));
    for (index, target) in TARGETS.into_iter().enumerate() {
        let mut lines =
            (terrain::TOP..HEIGHT).step_by(2).filter(|&y| world.newest.shown_at(y).stripe() == Some(target));
        let Some(top) = lines.next() else { continue };
        let (height, columns) = (lines.next_back().unwrap_or(top) + 2 - top, target.columns(&world.quirks));
        let zone = Rect::new(columns.start() * 7, top - 1, columns.count() as i32 * 7, height);
        let stripe = Rect { x: if target == Target::Pow { WIDTH - 4 } else { 0 }, width: 4, ..zone };
        view.mark(Figure::Line(stripe.center(), zone.center()), tone_of(target));
        [zone, stripe].into_iter().for_each(|area| view.outline(Subject("target", index), area, tone_of(target)));
    }
    // The whole map, at a quarter of its height, with the part that is on the screen.
    let bar = |line: i32, x, width| Figure::Wash(Rect::new(x, 12 + (LINES - 1 - line) / 4, width, 1));
    view.mark(Figure::Outline(Rect::new(262, 12, 8, LINES / 4 + 1)), Tone::Faint);
    for line in (0..LINES).map(MapLine::new) {
        if world.newest.ahead(-line.number()).number() < terrain::VISIBLE {
            view.mark(bar(line.number(), 262, 2), Tone::Warm);
        }
        view.mark(bar(line.number(), 264, 6), line.stripe().map_or(Tone::Faint, tone_of));
    }
}

fn byte_table(cell: Cell, world: &World) -> Table {
    let (byte, verdict) = (cell.byte(), cell.judged(&world.quirks));
    let dots = dots_of(byte);
    let reason = match (verdict.worth, byte) {
        (Worth::Low, _) => "all black",
        (Worth::Medium, _) => "some dots, no palette bit",
        (Worth::High, DOTS) => "all white",
        (Worth::High, 0x80..) => "the palette bit is set",
        (Worth::High, _) => "a letter on a roof",
    };
    let lines = format!(
        "Line, column|{}, {}\nByte|${byte:02X}\nDots|{dots}\nPalette bit|{}\nWorth|{}\nBecause|{reason}\nSpecial|{}",
        cell.line.number(),
        cell.column,
        byte >> 7,
        verdict.worth.points(),
        verdict.target.map_or("-", Target::name),
    );
    Table::facts("The byte", &lines)
}

fn map_table(world: &World) -> Table {
    let mut rows = vec![Row::new(None, &format!("top of screen|{} of {LINES}|", world.newest.number()))];
    for (index, target) in TARGETS.into_iter().enumerate() {
        let mut lines = (0..LINES).filter(|&line| MapLine::new(line).stripe() == Some(target));
        let (first, last) = (lines.next().unwrap_or(0), lines.next_back().unwrap_or(0));
        let (left, right) = target.columns(&world.quirks).into_inner();
        rows.push(Row::new(
            Some(Subject("target", index)),
            &format!("{}|{first}-{last}|{left}-{right}", target.name()),
        ));
    }
    Table { title: "The whole map", columns: &["place", "lines", "columns"], rows }
}

impl Dogfight {
    fn show(&self, world: &World, lens: &Lens<'_>, view: &mut View) {
        if lens.layer != "Fighters" {
            view.label(4, HEIGHT - 8, "A dogfight has no ground, so this shows the Fighters layer", Tone::Faint);
        }
        view.mark(Figure::Outline(STRIKE_ZONE), Tone::Danger);
        view.label(STRIKE_ZONE.x + 2, STRIKE_ZONE.y + 2, "strike zone", Tone::Danger);
        let mut rows = vec![];
        for (slot, name, tone) in [(Slot::Primary, "primary", Tone::Warm), (Slot::Secondary, "secondary", Tone::Cool)] {
            let (subject, enemy) = (Subject(FIGHTERS, slot as usize), &self.enemies[slot as usize]);
            let text = match (enemy.fighter(), enemy) {
                (Some(fighter), _) => {
                    let area = fighter.hit_box();
                    view.outline(subject, area, tone);
                    view.mark(Figure::Outline(Rect { width: 1, height: 1, ..area }), tone);
                    view.label(area.x, area.bottom() + 2, name, tone);
                    let state = match (fighter.is_leaving(), slot == Slot::Primary && fighter.is_in_range()) {
                        (true, _) => "leaving",
                        (_, true) => "firing",
                        _ => "closing",
                    };
                    format!("{name}|{state}|{}|{}|{}", fighter.stage, fighter.column, fighter.y)
                }
                (_, Enemy::Exploding { .. }) => format!("{name}|exploding|||"),
                _ => format!("{name}|-|||"),
            };
            rows.push(Row::new(Some(subject), &text));
        }
        for trace in lens.traces {
            let tone = if trace.label == "primary test" { Tone::Warm } else { Tone::Cool };
            view.mark(Figure::Outline(Rect::new(trace.point.x, trace.point.y, 1, 1).grown(1)), tone);
        }
        let timers = format!(
            "Tick|{}\nRounds in this press|{}\nKills|{} of {KILLS_TO_WIN}",
            self.tick, world.rounds, self.kills
        );
        view.tables = vec![
            Table { title: FIGHTERS, columns: &["slot", "state", "stage", "column", "y"], rows },
            Table::facts("Timers", &timers),
        ];
    }
}
