//! `ackack inspect`: what happened in a replay, or X-ray's tables for one of its frames.

use std::io::{self, Write};
use std::path::Path;

use ackack_games::xray::Table;
use ackack_games::{Play, Report, Undrawn};
use ackack_replay::{Replay, Timeline};
use ackack_xray::Inspection;
use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::summary::{Summary, TimedEvent};
use crate::disk;

pub fn inspect(source: &Path, frame: Option<u32>) -> Result<()> {
    let (replay, name) = (disk::read_replay(source)?, disk::replay_name(source));
    match frame {
        Some(frame) => print_tables(replay, frame, &name),
        None => replay.verify_with(&mut Undrawn).context(name).and_then(|_| print_events(&replay)),
    }
}

fn print_events(replay: &Replay) -> Result<()> {
    let (mut play, mut report, mut events) = (Play::new(replay.setup.clone()), Report::default(), Vec::new());
    while replay.advance(&mut play, &mut report).is_some() {
        events.extend(report.events.iter().map(|&event| TimedEvent { frame: play.frame(), event }));
        report.clear();
    }
    Ok(Summary::new(&play, Some(events)).print()?)
}

fn print_tables(replay: Replay, frame: u32, name: &str) -> Result<()> {
    let mut timeline = Timeline::new(replay);
    timeline.build(if frame == 0 { u32::MAX } else { frame });
    let reached = timeline.head().frame();
    ensure!(frame > 0 && frame == reached, "there is no frame {frame}: {name} has frames 1 to {reached}");
    timeline.mismatch().map_or(Ok(()), Err).with_context(|| name.to_owned())?;

    let table = |Table { title, columns, rows }| {
        let rows: Vec<_> = rows.into_iter().map(|row| row.cells).collect();
        json!({ "title": title, "columns": columns, "rows": rows })
    };
    let tables: Vec<_> = Inspection::new(&timeline, frame).tables().into_iter().map(table).collect();
    let game = timeline.replay().setup.game.about().name;
    Ok(writeln!(io::stdout(), "{}", json!({ "game": game, "frame": frame, "tables": tables }))?)
}
