//! `ackack scores`: the top tens. It only reads.

use std::io::{self, Write};
use std::sync::Arc;

use ackack_cabinet::variant_name;
use ackack_storage::{Initials, Library, Recording, Table};
use anyhow::{Error, Result};
use serde_json::{Map, Value, json};

use crate::home::Home;

pub fn scores(as_json: bool) -> Result<()> {
    let mut library = Library::open(Arc::new(Home::find()?), 0);
    let (mut out, mut listed) = (io::stdout().lock(), Vec::new());
    let catalog = library.catalog();
    for Table { variant, entries } in catalog.tables.iter().filter(|table| table.variant.contest.is_none()) {
        if !as_json {
            writeln!(out, "{} ({})", variant.game.about().title, variant_name(variant, &catalog))?;
        }
        for (place, entry) in (1..).zip(entries) {
            let (options, initials) = (variant.options(), Initials::or_dashes(&entry.initials));
            listed.push(json!({
                "game": variant.game.about().name,
                "rules": variant.rules.name(),
                "options": options.map(|(choice, value)| (choice.key.into(), value.into())).collect::<Map<_, _>>(),
                "map": variant.game.about().has_maps.then(|| variant.map.to_string()),
                "place": place,
                "score": entry.score,
                "initials": initials,
                "date": entry.date.as_str(),
                "replay": library.location(&Recording::Result(entry.id)),
                "finished": entry.is_finished(),
            }));
            if !as_json {
                let progress = if entry.is_finished() { "" } else { "  unfinished" };
                writeln!(out, "{place:4}  {initials:3} {:7}  {}{progress}", entry.score, entry.date)?;
            }
        }
    }
    if as_json {
        writeln!(out, "{}", Value::from(listed))?;
    } else if listed.is_empty() {
        writeln!(out, "No scores yet.")?;
    }
    library.take_problems().into_iter().next().map_or(Ok(()), |problem| Err(Error::new(problem)))
}
