//! What X-ray shows of Phantoms Five.

use ackack_apple2::{COLUMNS, DOTS, HEIGHT, Point, Rect, WIDTH};
use ackack_games::TraceKind;
use ackack_games::phantoms::bombing::{DOGFIGHT_AT, QUIET_FROM, Run};
use ackack_games::phantoms::bombs::Bomb;
use ackack_games::phantoms::dogfight::{Dogfight, Enemy, KILLS_TO_WIN};
use ackack_games::phantoms::fighters::{STRIKE_ZONE, Slot};
use ackack_games::phantoms::terrain::{self, Cell, Target, Worth};
use ackack_games::phantoms::{FIELD_TOP, Phantoms, Phase, flak, flak_odds, plane};
use ackack_games::xray::{Figure, Row, Subject, Table, Tone, dots_of};

use super::{Diagram, GameLayer, Lens};

/// One way of looking into the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhantomsLayer {
    /// What each byte of ground scores.
    Value,
    /// The special targets and their stripes.
    Targets,
    /// The byte that decides a bomb's score.
    Bomb,
    /// The odds of being hit.
    Flak,
    /// The ground alone.
    OddLines,
    /// The air alone.
    EvenLines,
    /// The slots and the hit tests of a dogfight.
    Fighters,
}

/// Dots from the left of the plane's picture to its middle.
const MIDDLE: i32 = 21;
const TARGETS: [Target; 4] = [Target::Pow, Target::Hq, Target::Hospital, Target::Fuel];

fn tone_of(target: Target) -> Tone {
    if target.is_fair_game() { Tone::Good } else { Tone::Danger }
}

pub fn diagram(game: &Phantoms, layer: PhantomsLayer, lens: &Lens<'_>) -> Diagram {
    let mut diagram = Diagram::default();
    match game.phase() {
        Phase::Dogfight(dogfight) => show_dogfight(dogfight, game, lens, &mut diagram),
        Phase::Bombing(run) => show_run(run, game, layer, lens, &mut diagram),
        _ => {}
    }
    diagram
}

fn show_run(run: &Run, game: &Phantoms, layer: PhantomsLayer, lens: &Lens<'_>, diagram: &mut Diagram) {
    let bomb = run.bomb.filter(|_| run.crash.is_none());
    let doomed = match bomb {
        Some(bomb) => Point::new(bomb.column, bomb.doomed_y(run.frame)),
        None => Point::new(Bomb::released_by(&run.plane).column, Bomb::released_by(&run.plane).doomed_y(0)),
    };
    // Once a bomb has landed, the byte of interest is the one that it hit.
    let latest = run.blasts.iter().flatten().filter(|blast| blast.y < HEIGHT).min_by_key(|blast| blast.y);
    let scored = latest.filter(|_| bomb.is_none()).map_or(doomed, |blast| Point::new(blast.column, blast.y));
    let examine = |diagram: &mut Diagram, Point { x: column, y }, tone| {
        diagram.mark(Figure::Outline(Rect::new(column * 7, y, 7, 1).grown(1)), tone);
        diagram.tables.push(byte_table(game.top_line().shown_at(y).cell(column), game));
    };
    match layer {
        PhantomsLayer::Value => {
            wash_cells(game, diagram, |cell| {
                [None, Some(Tone::Cool), Some(Tone::Warm)][game.verdict(cell).worth as usize]
            });
            let pointed = lens.pointer.filter(|&dot| Rect::new(0, FIELD_TOP, WIDTH, HEIGHT - FIELD_TOP).contains(dot));
            examine(diagram, pointed.map_or(scored, |dot| Point::new(dot.x / 7, dot.y | 1)), Tone::Danger);
        }
        PhantomsLayer::Targets => {
            mark_targets(game, diagram);
            examine(diagram, scored, Tone::Warm);
            diagram.tables.push(map_table(game));
        }
        PhantomsLayer::Bomb => examine(diagram, doomed, if bomb.is_some() { Tone::Danger } else { Tone::Warm }),
        PhantomsLayer::Flak => mark_flak(run, game, diagram),
        PhantomsLayer::OddLines => diagram.only_lines = Some(1),
        PhantomsLayer::EvenLines => diagram.only_lines = Some(0),
        PhantomsLayer::Fighters => diagram.label(4, 12, "No fighters until the dogfight", Tone::Faint),
    }
    diagram.tables.push(timer_table(run));
}

fn mark_flak(run: &Run, game: &Phantoms, diagram: &mut Diagram) {
    for column in (0..=plane::column_of(plane::RIGHTMOST)).step_by(2) {
        let percent = flak_odds(game.map(), column) as i32;
        let tone = if percent < 10 { Tone::Good } else { Tone::Danger };
        diagram.mark(Figure::Wash(Rect::new(column * 7 + MIDDLE, 184 - percent / 2, 13, 8 + percent / 2)), tone);
        diagram.label(column * 7 + MIDDLE + 2, 186, format!("{percent}"), Tone::Warm);
    }
    let left = flak::DEATH_ZONE * 7 + MIDDLE;
    diagram.mark(Figure::Wash(Rect::new(left, FIELD_TOP, WIDTH - left, HEIGHT - FIELD_TOP)), Tone::Danger);
    diagram.label(left + 2, 12, "death zone", Tone::Danger);

    let exposed = flak::exposed_columns(run.plane.column());
    diagram.mark(
        Figure::Outline(Rect::new(exposed.start * 7, run.plane.y, exposed.len() as i32 * 7, flak::EXPOSED_HEIGHT)),
        Tone::Warm,
    );
    let middle = 4 * run.plane.position + MIDDLE;
    diagram.mark(Figure::Line(Point::new(middle, run.plane.y), Point::new(middle, 184)), Tone::Warm);
    if let Some(column) = run.flak.threatened_column() {
        diagram.mark(
            Figure::Line(Point::new(column * 7 + 3, FIELD_TOP), Point::new(column * 7 + 3, HEIGHT)),
            Tone::Danger,
        );
    }
}

fn timer_table(run: &Run) -> Table {
    let wait = |frame: u32| frame.saturating_sub(run.frame);
    let aimed = run.flak.threatened_column().map_or("-".into(), |column| format!("column {column}"));
    Table::facts(
        "Timers",
        &[
            ("Frame of the run", &run.frame),
            ("Next attack in", &wait(run.flak.next_attack)),
            ("Flak aimed at", &aimed),
            ("Quiet period in", &wait(QUIET_FROM)),
            ("Dogfight in", &wait(DOGFIGHT_AT)),
            ("Plane's column", &run.plane.column()),
        ],
    )
}

fn wash_cells(game: &Phantoms, diagram: &mut Diagram, tone_of: impl Fn(Cell<'_>) -> Option<Tone>) {
    for (y, column) in (terrain::TOP..HEIGHT).step_by(2).flat_map(|y| (0..COLUMNS).map(move |column| (y, column))) {
        if let Some(tone) = tone_of(game.top_line().shown_at(y).cell(column)) {
            diagram.mark(Figure::Wash(Rect::new(column * 7, y - 1, 7, 2)), tone);
        }
    }
}

fn mark_targets(game: &Phantoms, diagram: &mut Diagram) {
    wash_cells(game, diagram, |cell| game.verdict(cell).target.map(tone_of));
    for (index, target) in TARGETS.into_iter().enumerate() {
        let mut lines =
            (terrain::TOP..HEIGHT).step_by(2).filter(|&y| game.top_line().shown_at(y).stripe() == Some(target));
        let Some(top) = lines.next() else { continue };
        let (height, columns) = (lines.next_back().unwrap_or(top) + 2 - top, game.target_columns(target));
        let zone = Rect::new(columns.start() * 7, top - 1, columns.count() as i32 * 7, height);
        let stripe = Rect { x: if target == Target::Pow { WIDTH - 4 } else { 0 }, width: 4, ..zone };
        diagram.mark(Figure::Line(stripe.center(), zone.center()), tone_of(target));
        [zone, stripe].into_iter().for_each(|area| diagram.outline(Subject::Target(index), area, tone_of(target)));
    }
    // The whole map in 87 rows at most, with the part that is on the screen.
    let (length, newest) = (game.map().length(), game.top_line());
    let scale = (length + 86) / 87;
    let bar = |line: i32, x, width| Figure::Wash(Rect::new(x, 12 + (length - 1 - line) / scale, width, 1));
    diagram.mark(Figure::Outline(Rect::new(262, 12, 8, (length - 1) / scale + 1)), Tone::Faint);
    for line in game.map().each_line() {
        if newest.ahead(-line.number()).number() < terrain::VISIBLE {
            diagram.mark(bar(line.number(), 262, 2), Tone::Warm);
        }
        diagram.mark(bar(line.number(), 264, 6), line.stripe().map_or(Tone::Faint, tone_of));
    }
}

fn byte_table(cell: Cell<'_>, game: &Phantoms) -> Table {
    let (byte, verdict) = (cell.byte(), game.verdict(cell));
    let dots = dots_of(byte);
    let reason = match (verdict.worth, byte) {
        (Worth::Low, _) => "all black",
        (Worth::Medium, _) => "some dots, no palette bit",
        (Worth::High, DOTS) => "all white",
        (Worth::High, 0x80..) => "the palette bit is set",
        (Worth::High, _) => "a letter on a roof",
    };
    Table::facts(
        "The byte",
        &[
            ("Line, column", &format!("{}, {}", cell.line.number(), cell.column)),
            ("Byte", &format!("${byte:02X}")),
            ("Dots", &dots),
            ("Palette bit", &(byte >> 7)),
            ("Worth", &verdict.worth.points()),
            ("Because", &reason),
            ("Special", &verdict.target.map_or("-", Target::name)),
        ],
    )
}

fn map_table(game: &Phantoms) -> Table {
    let mut rows = vec![Row::new(
        None,
        &[&"top of screen", &format!("{} of {}", game.top_line().number(), game.map().length()), &""],
    )];
    for (index, target) in TARGETS.into_iter().enumerate() {
        let mut lines = game.map().each_line().filter(|line| line.stripe() == Some(target)).map(|line| line.number());
        let span = lines.next().map_or("-".into(), |first| format!("{first}-{}", lines.next_back().unwrap_or(first)));
        let (left, right) = game.target_columns(target).into_inner();
        rows.push(Row::new(Some(Subject::Target(index)), &[&target.name(), &span, &format!("{left}-{right}")]));
    }
    Table { title: "The whole map", columns: &["place", "lines", "columns"], rows }
}

fn show_dogfight(dogfight: &Dogfight, game: &Phantoms, lens: &Lens<'_>, diagram: &mut Diagram) {
    // A dogfight has no ground for the other layers to show.
    diagram.substitute = Some(GameLayer::Phantoms(PhantomsLayer::Fighters));
    diagram.mark(Figure::Outline(STRIKE_ZONE), Tone::Danger);
    diagram.label(STRIKE_ZONE.x + 2, STRIKE_ZONE.y + 2, "strike zone", Tone::Danger);
    let mut rows = vec![];
    for (slot, name, tone) in [(Slot::Primary, "primary", Tone::Warm), (Slot::Secondary, "secondary", Tone::Cool)] {
        let (subject, enemy) = (Subject::Fighter(slot as usize), &dogfight.enemies[slot as usize]);
        rows.push(match (enemy.fighter(), enemy) {
            (Some(fighter), _) => {
                let area = fighter.hit_box();
                diagram.outline(subject, area, tone);
                diagram.mark(Figure::Outline(Rect { width: 1, height: 1, ..area }), tone);
                diagram.label(area.x, area.bottom() + 2, name, tone);
                let state = match (fighter.is_leaving(), slot == Slot::Primary && fighter.is_in_range()) {
                    (true, _) => "leaving",
                    (_, true) => "firing",
                    _ => "closing",
                };
                Row::new(Some(subject), &[&name, &state, &fighter.stage, &fighter.column, &fighter.y])
            }
            (_, Enemy::Exploding { .. }) => Row::new(Some(subject), &[&name, &"exploding", &"", &"", &""]),
            _ => Row::new(Some(subject), &[&name, &"-", &"", &"", &""]),
        });
    }
    for trace in lens.traces {
        let tone = if trace.kind == TraceKind::PrimaryTest { Tone::Warm } else { Tone::Cool };
        diagram.mark(Figure::Outline(Rect::new(trace.point.x, trace.point.y, 1, 1).grown(1)), tone);
    }
    let kills = format!("{} of {KILLS_TO_WIN}", dogfight.kills);
    diagram.tables = vec![
        Table { title: "Fighter slots", columns: &["slot", "state", "stage", "column", "y"], rows },
        Table::facts(
            "Timers",
            &[("Tick", &dogfight.tick), ("Rounds in this press", &game.rounds()), ("Kills", &kills)],
        ),
    ];
}
