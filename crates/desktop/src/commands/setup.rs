//! Turns the options that `play` and `run` share into a setup.

use ackack_games::{Contest, Setup, SetupError};
use anyhow::{Context, Result, ensure};

use crate::cli::SetupOptions;
use crate::{home, map_source};

pub fn setup(options: &SetupOptions) -> Result<Setup> {
    if let Some(name) = &options.challenge {
        let is_todays = name.trim().eq_ignore_ascii_case("daily");
        let contest = if is_todays { Ok(Contest::Daily(home::today())) } else { Contest::named(options.game, name) };
        return Ok(Setup::new(options.game).with_contest(contest.context("--challenge")?));
    }
    let setup = Setup::new(options.game).with_rules(options.rules).with_seed(options.seed.unwrap_or(0));
    let setup = with_each(setup, "--set", &options.options, Setup::with)?;
    let setup = with_each(setup, "--quirk", &options.quirks, Setup::with_quirk)?;
    match &options.map {
        Some(source) => setup.with_map(map_source::find(source)?).context("--map"),
        None => Ok(setup),
    }
}

/// Applies each `KEY=VALUE` of a repeatable flag, and refuses two that contradict each other.
fn with_each(
    setup: Setup,
    flag: &str,
    pairs: &[String],
    with: fn(Setup, &str, &str) -> Result<Setup, SetupError>,
) -> Result<Setup> {
    let apply = |setup: Setup, pair: &String| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        with(setup, key, value).with_context(|| format!("{flag} {}", pair.escape_debug()))
    };
    let setup = pairs.iter().try_fold(setup, apply)?;
    for pair in pairs {
        ensure!(apply(setup.clone(), pair)? == setup, "{flag} {pair} is contradicted by a later {flag}");
    }
    Ok(setup)
}
