//! `ackack run`: games with no window, as fast as they will go.

use std::io::{self, IsTerminal, Write};

use ackack_apple2::Monitor;
use ackack_games::{AnyPilot, Challenge, Contest, Event, Input, Observer, Play, Setup};
use ackack_replay::{Eligibility, Replay};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output::{self, Kind};
use super::parallel;
use super::summary::{Summary, TimedEvent};
use crate::cli::RunOptions;
use crate::disk;

struct EventLog {
    frame: u32,
    /// None are kept unless they were asked for.
    events: Option<Vec<TimedEvent>>,
    /// Only a PNG needs the page.
    wants_page: bool,
}

impl Observer for EventLog {
    fn event(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(TimedEvent { frame: self.frame, event });
        }
    }

    fn wants_page(&self) -> bool {
        self.wants_page
    }
}

pub fn run(options: &RunOptions) -> Result<()> {
    let setup = super::setup(&options.setup)?;
    let last_seed = setup.seed.checked_add(options.runs - 1).context("--runs goes past the largest seed")?;
    for (flag, path) in [("--png", &options.png), ("--record", &options.record)] {
        ensure!(
            path.is_none() || options.runs == 1,
            "{flag} writes one game, so it cannot go with --runs {}",
            options.runs
        );
    }
    if let Some(record) = &options.record {
        ensure!(options.frames <= Replay::MAX_FRAMES, "a replay holds at most {} frames", Replay::MAX_FRAMES);
        options.png.iter().try_for_each(|png| disk::refuse_same_file(record, png, "the PNG"))?;
        output::check(record, Kind::Replay)?;
    }
    options.png.iter().try_for_each(|png| output::check(png, Kind::Png))?;
    if options.runs == 1 {
        return Ok(run_one(setup, options)?.print()?);
    }

    // It draws nothing unless standard error is a terminal.
    let progress = ProgressBar::new(options.runs)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos} of {len} games, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);
    progress.tick();
    let (options, shares_terminal) = (options.clone(), io::stdout().is_terminal());
    for summary in
        parallel::map_in_order(setup.seed..=last_seed, move |seed| run_one(setup.clone().with_seed(seed), &options))
    {
        let summary = summary?;
        if shares_terminal { progress.suspend(|| summary.print()) } else { summary.print() }?;
        progress.inc(1);
    }
    Ok(())
}

fn run_one(setup: Setup, options: &RunOptions) -> Result<Summary> {
    let (mut play, mut pilot) =
        (Play::new(setup.clone()), options.pilot.then(|| AnyPilot::new(setup.game, setup.seed)));
    let challenge = setup.contest().and_then(Contest::challenge).filter(|_| options.pilot);
    let mut demonstration = challenge.map(Challenge::demonstration);
    let mut log = EventLog { frame: 0, events: options.events.then(Vec::new), wants_page: options.png.is_some() };
    let mut replay = Replay::new(setup);
    replay.eligibility = if options.pilot { Eligibility::Bot } else { Eligibility::Demo };
    while play.frame() < options.frames && !play.is_over() {
        let input = match (&mut demonstration, &mut pilot) {
            (Some(demonstration), _) => demonstration.fly(play.game()),
            (None, Some(pilot)) => pilot.fly(play.game()),
            (None, None) => Input::hand(options.paddle, options.button),
        };
        log.frame += 1;
        if options.record.is_some() {
            ensure!(!replay.is_full(), "the replay is full at frame {}: use a smaller --frames", play.frame());
            replay.record(&mut play, input, &mut log);
        } else {
            play.step(input, &mut log);
        }
    }
    if let Some(path) = &options.record {
        disk::write_with(path, |out| Ok(write!(out, "{replay}")?))?;
    }
    if let Some(path) = &options.png {
        super::write_screen(path, play.game().page(), Monitor::Color)?;
    }
    Ok(Summary::new(&play, log.events))
}
