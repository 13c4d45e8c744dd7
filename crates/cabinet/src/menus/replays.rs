//! The stored replays, and backups.

use ackack_games::Contest;
use ackack_replay::Eligibility;
use ackack_storage::{GameResult, Recording, ReplayFile, Summary};

use super::scores::entry;
use crate::screens::Context;
use crate::words::{clock, game_name, variant_name};
use crate::{Action, Emphasis, Item, Menu, MenuPage};

const MAY_BE_ERASED: &str = "This browser has not promised to keep your scores and replays. \
    Safari erases them after seven days without a visit. A backup keeps them safe.";

fn ranking(eligibility: Eligibility) -> &'static str {
    if eligibility == Eligibility::Fair { "ranked" } else { "unranked" }
}

fn summary_of(result: &GameResult) -> Summary {
    Summary { variant: result.variant, eligibility: result.eligibility, score: result.score, seconds: result.seconds }
}

fn add_entry(menu: &mut Menu, summary: Summary, recording: Recording) {
    let columns = vec![summary.score.to_string(), clock(summary.seconds), ranking(summary.eligibility).into()];
    menu.entry(game_name(&summary.variant), columns, Action::Open(MenuPage::Replay(recording)));
}

pub fn list(context: &Context<'_>) -> Menu {
    let (catalog, mut menu) = (context.catalog, Menu::new("Replays"));
    for (heading, are_finished) in [("Unfinished", false), ("Recent and top ten", true)] {
        let results = catalog.listings.iter().map(|it| &it.result).filter(|it| it.is_finished() == are_finished);
        for (index, result) in results.enumerate() {
            (index == 0).then(|| menu.text(Emphasis::Heading, heading));
            add_entry(&mut menu, summary_of(result), Recording::Result(result.id));
        }
    }
    for (index, ReplayFile { recording, name, summary }) in catalog.files.iter().enumerate() {
        (index == 0).then(|| menu.text(Emphasis::Heading, "Kept"));
        match summary {
            Some(Ok(summary)) => add_entry(&mut menu, *summary, recording.clone()),
            _ => menu.entry(name, Vec::new(), Action::Open(MenuPage::Replay(recording.clone()))),
        }
    }
    if menu.blocks.is_empty() {
        menu.text(Emphasis::Note, "Every game that you play is recorded, and appears here.");
    }
    if context.environment.storage_may_be_erased {
        menu.text(Emphasis::Note, MAY_BE_ERASED);
    }
    let paste = context.can().paste.then_some(("Paste link", Action::Paste));
    let others = [("Backup", Action::Open(MenuPage::Backup)), ("Back", Action::Back)];
    menu.buttons([("Open a file", Action::OpenFile)].into_iter().chain(paste).chain(others));
    menu
}

/// A table's entry may have no recording, and so no listing.
fn result_of<'a>(recording: &Recording, context: &Context<'a>) -> Option<&'a GameResult> {
    let &Recording::Result(id) = recording else { return None };
    context.catalog.listing(id).map(|listing| &listing.result).or_else(|| entry(id, context))
}

fn add_facts(menu: &mut Menu, Summary { variant, eligibility, score, seconds }: Summary, context: &Context<'_>) {
    menu.title = game_name(&variant);
    let score = format!("{score}, {}", ranking(eligibility));
    let kind = match variant.contest {
        Some(Contest::Challenge(_)) => ("Game", variant.game.about().title.into()),
        Some(Contest::Daily(day)) => ("The game of", day.to_string()),
        _ => ("Rules", variant_name(&variant, context.catalog)),
    };
    menu.facts([kind, ("Score", score), ("Length", clock(seconds))]);
}

pub fn one(recording: &Recording, context: &Context<'_>) -> Menu {
    let (catalog, mut menu) = (context.catalog, Menu::new("Replay"));
    let watch = [
        Item::button("Watch", Action::Watch(recording.clone())),
        Item::button("Beat this", Action::Race(Some(recording.clone()))),
    ];
    let delete = Item::button("Delete", Action::Open(MenuPage::Delete(recording.clone())));
    if let Some(result) = result_of(recording, context) {
        // The buttons come first, since a small screen has no room for them after the facts.
        let listing = catalog.listing(result.id);
        let play_on = (!result.is_finished()).then(|| Item::button("Continue", Action::Continue(result.id)));
        menu.row(play_on.into_iter().chain(watch).filter(|_| listing.is_some()));
        if let Some(rival) = result.rival.map(|rival| Recording::Rival(rival.id)).filter(|_| listing.is_some()) {
            menu.buttons([("Rematch", Action::Race(Some(rival.clone()))), ("Watch the rival", Action::Watch(rival))]);
        }
        let can_sign =
            result.initials.is_none() && result.variant.contest.is_none() && entry(result.id, context).is_some();
        menu.row(can_sign.then(|| Item::button("Add your initials", Action::Open(MenuPage::Sign(result.id)))));
        add_facts(&mut menu, summary_of(result), context);
        let rival = result.rival.map(|rival| ("The rival's score", rival.score.to_string()));
        let by = result.initials.map(|initials| ("By", initials.to_string()));
        menu.facts(rival.into_iter().chain([("Played", result.date.to_string())]).chain(by));
        match listing {
            None => menu.text(Emphasis::Note, "Its replay is not stored."),
            Some(listing) if listing.is_top_ten && result.challenge().is_some() => {
                menu.text(Emphasis::Note, "A challenge keeps its best replay.")
            }
            Some(listing) if listing.is_top_ten => menu.text(Emphasis::Note, "A top-ten game keeps its replay."),
            Some(_) => menu.row([delete]),
        }
    } else if let Some(file) = catalog.files.iter().find(|file| file.recording == *recording) {
        menu.row(watch);
        match &file.summary {
            Some(Ok(summary)) => add_facts(&mut menu, *summary, context),
            Some(Err(cause)) => menu.text(Emphasis::Body, format!("It can't be opened: {cause}.")),
            None => {}
        }
        menu.text(Emphasis::Note, &file.name);
        menu.row([delete]);
    } else {
        menu.text(Emphasis::Body, "It is no longer here. Another window may have played on from it.");
    }
    menu.button("Back", Action::Back);
    menu
}

pub fn delete(recording: &Recording, context: &Context<'_>) -> Menu {
    let mut menu = Menu::new("Delete this replay?");
    let loss = match result_of(recording, context).map(GameResult::is_finished) {
        Some(true) => "Its score stays. ",
        Some(false) => "The game can't be continued after that, and its score no longer counts. ",
        None => "",
    };
    menu.text(Emphasis::Body, format!("{loss}This can't be undone."));
    menu.buttons([("No", Action::Back), ("Delete", Action::Delete(recording.clone()))]);
    menu
}

pub fn backup(context: &Context<'_>) -> Menu {
    let mut menu = Menu::new("Backup");
    menu.text(
        Emphasis::Body,
        "A backup is one file with your scores, replays, maps and settings. It opens in the browser and on the desktop.",
    );
    menu.text(Emphasis::Body, "Opening one adds its scores, replays and maps to yours, and takes its settings.");
    if context.environment.storage_may_be_erased {
        menu.text(Emphasis::Note, MAY_BE_ERASED);
    }
    menu.buttons([("Save a backup", Action::BackUp), ("Open a backup", Action::OpenFile)]);
    menu.button("Back", Action::Back);
    menu
}
