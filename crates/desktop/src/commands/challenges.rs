//! `ackack challenges`: each one's goal and medals, and the player's best. It only reads.

use std::io::{self, Write};
use std::sync::Arc;

use ackack_games::{Challenge, Contest, Medal};
use ackack_storage::{Library, Recording};
use anyhow::{Error, Result};
use serde_json::{Value, json};

use crate::home::Home;

pub fn challenges(as_json: bool) -> Result<()> {
    let mut library = Library::open(Arc::new(Home::find()?), 0);
    library.check_medals();
    let (catalog, mut out, mut listed) = (library.catalog(), io::stdout().lock(), Vec::new());
    for challenge in Challenge::all() {
        let Challenge {
            name, title, goal, tip, seconds, shots, unit: [_, unit], medals: [bronze, silver, gold], ..
        } = challenge;
        let (game, best) = (challenge.game.about().name, catalog.best(challenge.game, Contest::Challenge(challenge)));
        let medal = catalog.medal(challenge).map(Medal::name);
        if as_json {
            listed.push(json!({
                "name": name,
                "game": game,
                "title": title,
                "goal": goal,
                "tip": tip,
                "seconds": seconds,
                "shots": shots,
                "unit": unit,
                "medals": { "bronze": bronze, "silver": silver, "gold": gold },
                "best": best.map(|best| best.score),
                "medal": medal,
                "replay": best.and_then(|best| library.location(&Recording::Result(best.id))),
            }));
        } else {
            let best =
                best.map_or(String::new(), |it| format!(" Your best: {}, {}.", it.score, medal.unwrap_or("no medal")));
            writeln!(
                out,
                "{name} ({game}, {seconds} s)\n  {goal}\n  Bronze {bronze}, silver {silver}, gold {gold} {unit}.{best}"
            )?;
        }
    }
    if as_json {
        writeln!(out, "{}", Value::from(listed))?;
    }
    library.take_problems().into_iter().next().map_or(Ok(()), |problem| Err(Error::new(problem)))
}
