//! Lifetime figures, and the records of races.

use ackack_games::{Contest, GameId};
use ackack_storage::{GameResult, Recording, Totals};

use super::contests::medal_count;
use crate::screens::Context;
use crate::words::{accuracy, clock, days};
use crate::{Action, Emphasis, Menu, MenuPage};

/// How many of the latest races are listed.
const RACES: usize = 30;

pub fn statistics(context: &Context<'_>) -> Menu {
    let (statistics, mut menu) = (&context.catalog.statistics, Menu::new("Statistics"));
    for &game in GameId::ALL {
        let Totals { games, seconds, tally } = statistics.of(game);
        menu.text(Emphasis::Heading, game.about().title);
        menu.facts([
            ("Games", games.to_string()),
            ("Time", clock(seconds)),
            ("Kills", tally.kills.to_string()),
            ("Accuracy", accuracy(tally)),
        ]);
    }
    menu.facts([
        ("Medals", medal_count(context.catalog)),
        ("Longest daily streak", days(statistics.longest_streak())),
        ("Races won", format!("{} of {}", statistics.races_won, statistics.races)),
    ]);
    menu.button("Back", Action::Back);
    menu
}

pub fn races(context: &Context<'_>) -> Menu {
    let mut menu = Menu::new("Races");
    let tables = context.catalog.tables.iter().filter(|table| matches!(table.variant.contest, Some(Contest::Race(_))));
    let recorded = context.catalog.listings.iter().map(|listing| &listing.result).filter(|it| it.rival.is_some());
    let mut latest = Vec::new();
    for race in tables.flat_map(|table| &table.entries).chain(recorded) {
        if !latest.contains(&race) {
            latest.insert(latest.partition_point(|later: &&GameResult| later.number > race.number), race);
            latest.truncate(RACES);
        }
    }
    for race in &latest {
        let outcome =
            race.rival.map_or(race.score.to_string(), |rival| format!("you {}, rival {}", race.score, rival.score));
        menu.entry(
            race.variant.game.about().title,
            vec![outcome],
            Action::Open(MenuPage::Replay(Recording::Result(race.id))),
        );
    }
    let note =
        "Any replay, link or score has a Beat this button, which starts a race. Your latest races are listed here.";
    menu.text(Emphasis::Note, note);
    menu.button("Back", Action::Back);
    menu
}
