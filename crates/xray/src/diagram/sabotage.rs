//! Sabotage's layers, and the marks that each lays over the picture.

use ackack_apple2::{COLUMNS, Point, Rect, Sprite, WIDTH};
use ackack_games::TraceKind;
use ackack_games::sabotage::aircraft::{Heading, Kind, lane_y};
use ackack_games::sabotage::ground::standing_y;
use ackack_games::sabotage::phases::LANES;
use ackack_games::sabotage::shrapnel::LARGE_FLOOR;
use ackack_games::sabotage::{Sabotage, bombs, troopers};
use ackack_games::xray::{Figure, Subject, Table, Tone};

use super::{Diagram, Lens, sabotage_tables as tables};

/// One way of looking into the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SabotageLayer {
    /// The lanes that aircraft fly in.
    Lanes,
    /// Where men can jump.
    Drops,
    /// The height of each column.
    Ground,
    /// The dots that can be hit.
    Masks,
    /// Each of a shell's moves.
    Shells,
    /// Release zones and paths.
    Bombs,
    /// Which pieces destroy things.
    Shrapnel,
}

/// The tables that go with a layer's marks.
type Tables = &'static [fn(&Sabotage) -> Table];

/// Each occupied slot, with the subject of its row.
fn occupants<T>(subject: fn(usize) -> Subject, slots: &[Option<T>]) -> impl Iterator<Item = (Subject, &T)> {
    slots.iter().enumerate().filter_map(move |(slot, thing)| Some((subject(slot), thing.as_ref()?)))
}

pub fn diagram(game: &Sabotage, layer: SabotageLayer, lens: &Lens<'_>) -> Diagram {
    let mut diagram = Diagram::default();
    let tables = match layer {
        SabotageLayer::Lanes => mark_lanes(game, &mut diagram),
        SabotageLayer::Drops => mark_drops(game, &mut diagram),
        SabotageLayer::Ground => mark_ground(game, &mut diagram),
        SabotageLayer::Masks => mark_masks(game, &mut diagram, lens),
        SabotageLayer::Shells => mark_shells(game, &mut diagram, lens),
        SabotageLayer::Bombs => mark_bombs(game, &mut diagram, lens),
        SabotageLayer::Shrapnel => mark_shrapnel(game, &mut diagram),
    };
    diagram.tables = tables.iter().map(|table| table(game)).collect();
    diagram
}

fn mark_lanes(game: &Sabotage, diagram: &mut Diagram) -> Tables {
    for lane in 0..LANES {
        let is_open = lane < game.schedule().open_lanes();
        let tone = if is_open { Tone::Cool } else { Tone::Faint };
        diagram.mark(Figure::Wash(Rect::new(0, lane_y(lane), WIDTH, 10)), tone);
        diagram.label(272, lane_y(lane) + 3, format!("{lane}"), tone);
    }
    for (subject, aircraft) in occupants(Subject::Aircraft, game.aircraft()) {
        diagram.outline(subject, aircraft.sprite().bounds(), Tone::Warm);
    }
    &[tables::clock, tables::odds, tables::aircraft]
}

fn mark_drops(game: &Sabotage, diagram: &mut Diagram) -> Tables {
    for lane in (0..game.schedule().open_lanes()).filter(|_| !game.schedule().is_bombing()) {
        let (first, last) = game.drop_zone(lane).into_inner();
        diagram.mark(Figure::Wash(Rect::new(first * 7, lane_y(lane), (last + 1 - first) * 7, 10)), Tone::Warm);
    }
    for helicopter in game.aircraft().iter().flatten().filter(|aircraft| aircraft.kind == Kind::Helicopter) {
        let column = troopers::drop_column(helicopter);
        if game.drop_zone(helicopter.lane).contains(&column) {
            let [top, bottom] =
                [lane_y(helicopter.lane) + 10, surface(game, column)].map(|y| Point::new(column * 7 + 3, y));
            diagram.mark(Figure::Line(top, bottom), if game.has_room(column) { Tone::Warm } else { Tone::Faint });
        }
    }
    outline_troopers(game, diagram);
    &[tables::odds, tables::trooper]
}

/// The line on which a column's next man would stand.
fn surface(game: &Sabotage, column: i32) -> i32 {
    standing_y(game.ground().height(column)) + 10
}

fn outline_troopers(game: &Sabotage, diagram: &mut Diagram) {
    for (subject, trooper) in occupants(Subject::Trooper, game.troopers()) {
        diagram.outline(subject, trooper.area(), Tone::Cool);
    }
}

fn mark_ground(game: &Sabotage, diagram: &mut Diagram) -> Tables {
    for column in 0..COLUMNS {
        let (height, y) = (game.ground().height(column), surface(game, column));
        let tone = match (game.ground().men(column), height) {
            (1.., _) => Tone::Danger,
            (_, 1..) => Tone::Cool,
            _ => Tone::Faint,
        };
        diagram.mark(Figure::Wash(Rect::new(column * 7, y - 1, 7, 191 - y)), tone);
        diagram.label(column * 7 + 2, 150, format!("{height}"), tone);
    }
    outline_troopers(game, diagram);
    &[tables::threat, tables::trooper]
}

fn mark_masks(game: &Sabotage, diagram: &mut Diagram, lens: &Lens<'_>) -> Tables {
    let mut mask = |subject, sprite: Sprite<'_>| {
        let area = sprite.bounds();
        diagram.outline(subject, area, Tone::Cool);
        let dots = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
        dots.filter(|&dot| sprite.covers(dot)).for_each(|dot| diagram.mark(Figure::Dot(dot), Tone::Danger));
    };
    occupants(Subject::Aircraft, game.aircraft()).for_each(|(subject, aircraft)| mask(subject, aircraft.sprite()));
    occupants(Subject::Bomb, game.bombs()).for_each(|(subject, bomb)| mask(subject, bomb.sprite()));
    for (subject, trooper) in occupants(Subject::Trooper, game.troopers()) {
        trooper.sprites().for_each(|part| mask(subject, part));
    }
    for aircraft in game.aircraft().iter().flatten() {
        let area = aircraft.sprite().bounds();
        diagram.label(area.x, area.bottom() + 2, format!("form {}", aircraft.form() + 1), Tone::Cool);
    }
    mark_steps(diagram, lens);
    &[tables::aircraft, tables::trooper]
}

fn mark_shells(game: &Sabotage, diagram: &mut Diagram, lens: &Lens<'_>) -> Tables {
    mark_steps(diagram, lens);
    for (subject, shell) in occupants(Subject::Shell, game.shells()) {
        diagram.outline(subject, Rect::dot(shell.place()).grown(2), Tone::Cool);
    }
    &[tables::gun, tables::shell]
}

fn mark_bombs(game: &Sabotage, diagram: &mut Diagram, lens: &Lens<'_>) -> Tables {
    for heading in [Heading::Left, Heading::Right] {
        let (first, last) = bombs::release_zone(heading).into_inner();
        diagram.mark(Figure::Wash(Rect::new(first, lane_y(0), last + 1 - first, lane_y(2) - 8)), Tone::Warm);
    }
    for (subject, &bomb) in occupants(Subject::Bomb, game.bombs()) {
        let path = core::iter::successors(Some(bomb), |bomb| (!bomb.has_arrived()).then(|| bomb.fallen()));
        path.skip(1).for_each(|later| diagram.mark(Figure::Outline(later.area()), Tone::Faint));
        diagram.outline(subject, bomb.area(), Tone::Danger);
    }
    mark_steps(diagram, lens);
    &[tables::clock, tables::bomb]
}

fn mark_shrapnel(game: &Sabotage, diagram: &mut Diagram) -> Tables {
    diagram.mark(Figure::Line(Point::new(0, LARGE_FLOOR), Point::new(WIDTH, LARGE_FLOOR)), Tone::Faint);
    for (subject, piece) in occupants(Subject::Shrapnel, game.shrapnel()) {
        let area = Rect { x: piece.place().x, width: 1 + piece.sprite().shape.rows, ..piece.sprite().bounds() };
        diagram.outline(subject, area, if piece.is_large() { Tone::Danger } else { Tone::Faint });
    }
    &[tables::shrapnel]
}

fn mark_steps(diagram: &mut Diagram, lens: &Lens<'_>) {
    for trace in lens.traces {
        match (trace.kind, trace.age) {
            (TraceKind::Hit, _) => diagram.mark(Figure::Outline(Rect::dot(trace.point).grown(3)), Tone::Good),
            (_, 0) => diagram.mark(Figure::Dot(trace.point), Tone::Warm),
            (_, 1..4) => diagram.mark(Figure::Dot(trace.point), Tone::Faint),
            _ => {}
        }
    }
}
