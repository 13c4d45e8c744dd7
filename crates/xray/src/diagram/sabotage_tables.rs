//! The tables beside Sabotage's layers.

use std::fmt::Display;

use ackack_games::sabotage::Sabotage;
use ackack_games::sabotage::aircraft::{Heading, Kind};
use ackack_games::sabotage::ground::{ENOUGH_MEN, ENOUGH_STACKED, Side};
use ackack_games::sabotage::phases::{self, PERIOD, Phase};
use ackack_games::sabotage::saboteurs::Fate;
use ackack_games::sabotage::troopers::Descent;
use ackack_games::xray::{Row, Subject, Table};

pub fn clock(game: &Sabotage) -> Table {
    let mut table = match game.schedule().phase {
        Phase::Helicopters { lanes, clock } => Table::facts(
            "Phase clock",
            &[("Phase", &"helicopters"), ("Clock", &format!("{clock} of {PERIOD}")), ("Open lanes", &lanes)],
        ),
        Phase::Bombers { bombs_left } => {
            Table::facts("Phase clock", &[("Phase", &"bombers"), ("Bombs to come", &bombs_left)])
        }
    };
    table.rows.push(Row::new(None, &[&"Pause", &game.schedule().pause]));
    table.rows.push(Row::new(None, &[&"Level", &game.schedule().level]));
    table
}

pub fn odds(game: &Sabotage) -> Table {
    let wait = |is_tick: fn(u32) -> bool| (1..).find(|&frames| is_tick(game.frame() + frames)).unwrap_or(0);
    let (spawn, jump) = (game.schedule().spawn_chance(), game.schedule().drop_chance());
    let (spawn_in, jump_in) = (wait(phases::is_spawn_tick), wait(phases::is_drop_tick));
    Table::facts(
        "Odds",
        &[
            ("A new aircraft", &format!("{spawn}%, tried in {spawn_in}")),
            ("Each jump", &format!("{jump}%, tried in {jump_in}")),
        ],
    )
}

pub fn threat(game: &Sabotage) -> Table {
    let mut table = Table::facts("How near to sabotage", &[]);
    for (name, side) in [("Left", Side::Left), ("Right", Side::Right)] {
        let counts = [
            ("men down", game.ground().men_on(side), ENOUGH_MEN),
            ("by the base", game.ground().men(side.edge() + side.outward()), ENOUGH_STACKED),
            ("on the base", game.ground().men(side.edge()), 1),
        ];
        for (place, men, enough) in counts {
            table.rows.push(Row::new(None, &[&format!("{name}: {place}"), &format!("{men} of {enough}")]));
        }
    }
    let (subject, state) = match game.fate() {
        Fate::Safe => ("The gun is", "safe"),
        Fate::Threatened(_) => ("The men are", "waiting for a clear sky"),
        Fate::Attacked { .. } => ("The men are", "on their way"),
        Fate::Destroyed { .. } => ("The gun is", "lost"),
    };
    table.rows.push(Row::new(None, &[&subject, &state]));
    table
}

pub fn gun(game: &Sabotage) -> Table {
    let paddle = game.gun().paddle.map_or("neither yet", |paddle| ["0", "1"][paddle]);
    let (position, target, steps) = (game.gun().position, game.gun().target, game.shell_speed());
    Table::facts("Gun", &[("Position", &position), ("Target", &target), ("Paddle", &paddle), ("Steps a frame", &steps)])
}

pub fn aircraft(game: &Sabotage) -> Table {
    slot_table(
        "Aircraft",
        &["#", "kind", "lane", "x", "going", "form"],
        Subject::Aircraft,
        game.aircraft(),
        |aircraft| {
            let kind = if aircraft.kind == Kind::Jet { "jet" } else { "copter" };
            cells_of(&[&kind, &aircraft.lane, &aircraft.x, &heading(aircraft.heading), &(aircraft.form() + 1)])
        },
    )
}

pub fn trooper(game: &Sabotage) -> Table {
    slot_table("Paratroopers", &["#", "column", "y", "state"], Subject::Trooper, game.troopers(), |trooper| {
        let state = match trooper.descent {
            Descent::Jumping { .. } => "jumping",
            Descent::Floating => "floating",
            Descent::Plummeting => "plummeting",
        };
        cells_of(&[&trooper.column, &trooper.y, &state])
    })
}

pub fn shell(game: &Sabotage) -> Table {
    slot_table("Shells", &["#", "x", "y", "course"], Subject::Shell, game.shells(), |shell| {
        cells_of(&[&shell.place().x, &shell.place().y, &shell.course])
    })
}

pub fn bomb(game: &Sabotage) -> Table {
    slot_table("Bombs", &["#", "x", "y", "age", "falls by"], Subject::Bomb, game.bombs(), |bomb| {
        cells_of(&[&bomb.place.x, &bomb.place.y, &bomb.age, &(bomb.fallen().place.y - bomb.place.y)])
    })
}

pub fn shrapnel(game: &Sabotage) -> Table {
    slot_table("Shrapnel", &["#", "x", "y", "size", "colour", "kills"], Subject::Shrapnel, game.shrapnel(), |piece| {
        let kills = if piece.is_large() { "yes" } else { "no" };
        cells_of(&[&piece.place().x, &piece.place().y, &piece.size, &piece.color.name(), &kills])
    })
}

fn heading(heading: Heading) -> &'static str {
    if heading == Heading::Left { "left" } else { "right" }
}

fn cells_of(values: &[&dyn Display]) -> Vec<String> {
    Row::new(None, values).cells
}

/// A numbered row for each slot, full or empty.
fn slot_table<T>(
    title: &'static str,
    columns: &'static [&'static str],
    subject: fn(usize) -> Subject,
    slots: &[Option<T>],
    describe: fn(&T) -> Vec<String>,
) -> Table {
    let row = |(slot, occupant): (usize, &Option<T>)| {
        let mut row = Row::new(Some(subject(slot)), &[&slot]);
        row.cells.extend(occupant.as_ref().map_or_else(|| cells_of(&[&"-"]), describe));
        row.cells.resize(columns.len(), String::new());
        row
    };
    Table { title, columns, rows: slots.iter().enumerate().map(row).collect() }
}
