//! The score tables.

use ackack_games::phantoms::MapId;
use ackack_games::{AnyGame, GameId, Rules, Setup, Variant};
use ackack_storage::{Catalog, GameResult, Initials, Recording, ResultId};

use super::InitialsField;
use crate::screens::Context;
use crate::words::variant_name;
use crate::{Action, Emphasis, Menu, MenuPage, Step};

/// Every score table of the usual maps, those of other maps that have scores, and `wanted`, in order.
fn variants(wanted: Variant, catalog: &Catalog) -> Vec<Variant> {
    let mut setups = Vec::new();
    for (&game, rules) in GameId::ALL.iter().flat_map(|game| Rules::ALL.map(|rules| (game, rules))) {
        let setup = &Setup::new(game).with_rules(rules);
        for choice in game.about().choices {
            setups
                .extend(choice.values.iter().map(|value| setup.clone().with_known(&[(choice.key, value)]).ordinary()));
        }
    }
    setups.dedup();
    // A game that keeps no score has no table.
    let usual = setups.iter().filter(|setup| AnyGame::new(setup).status().score.is_some()).map(Setup::variant);
    let others =
        catalog.tables.iter().map(|table| table.variant).chain([wanted]).filter(|variant| variant.contest.is_none());
    let mut variants = Vec::new();
    for variant in usual.chain(others.filter(|variant| variant.map != MapId::default())) {
        if let Err(place) = variants.binary_search(&variant) {
            variants.insert(place, variant);
        }
    }
    variants
}

/// The tables, and the place among them of `variant` or else of the last game played.
fn find(variant: Option<Variant>, context: &Context<'_>) -> (Vec<Variant>, usize) {
    let last_played =
        context.catalog.listings.iter().map(|listing| listing.result.variant).find(|it| it.contest.is_none());
    let wanted = variant.or(last_played).unwrap_or(context.settings.variant(GameId::ALL[0]));
    let variants = variants(wanted, context.catalog);
    let index = variants.iter().position(|&it| it == wanted).or(variants.iter().position(|it| it.game == wanted.game));
    (variants, index.unwrap_or(0))
}

pub fn turned(variant: Option<Variant>, step: Step, context: &Context<'_>) -> Variant {
    let (variants, index) = find(variant, context);
    variants[step.from(index, variants.len())]
}

pub fn entry<'a>(id: ResultId, context: &Context<'a>) -> Option<&'a GameResult> {
    context.catalog.tables.iter().flat_map(|table| &table.entries).find(|entry| entry.id == id)
}

pub fn table(variant: Option<Variant>, context: &Context<'_>) -> Menu {
    let (variants, index) = find(variant, context);
    let (variant, mut menu) = (variants[index], Menu::new("Top ten"));
    // A map's name is too long to share the line with the game's.
    let mut on_usual_map = variant;
    on_usual_map.map = MapId::default();
    menu.choice(variant.game.about().title, variant_name(&on_usual_map, context.catalog), Action::Table);
    if variant != on_usual_map {
        menu.facts([("Map", context.catalog.map_name(variant.map))]);
    }
    let entries = context.catalog.top_ten(variant);
    for (place, entry) in (1..).zip(entries) {
        let when = if entry.is_finished() { &entry.date } else { "unfinished" };
        let columns = vec![entry.score.to_string(), when.into()];
        let page = MenuPage::Replay(Recording::Result(entry.id));
        menu.entry(format!("{place:2}. {}", Initials::or_dashes(&entry.initials)), columns, Action::Open(page));
    }
    if entries.is_empty() {
        menu.text(Emphasis::Note, "No scores yet");
    }
    let pages = [("Races", MenuPage::Races), ("Statistics", MenuPage::Statistics)];
    menu.buttons(pages.map(|(label, page)| (label, Action::Open(page))).into_iter().chain([("Back", Action::Back)]));
    menu
}

pub fn sign(field: Option<&InitialsField>) -> Menu {
    let mut menu = Menu::new("Sign this score");
    match field {
        Some(field) => field.add_to(&mut menu),
        None => menu.button("Back", Action::Back),
    }
    menu
}
