//! The pages that are lists: scores, replays and the tour's stops.

use ackack_games::{AnyGame, Exhibit, GameId, Rules, Setup};

use super::form::{Form, ROW};
use super::{Action, MenuPage};
use crate::controls::round_from;
use crate::display::{FRAME, Ink, TEXT_WIDTH};
use crate::storage::{Listing, ScoreTable};
use crate::{Cabinet, Platform, Request};

const PER_SHEET: usize = 10;

/// Every score table that there can be, in order.
fn variants() -> Vec<Setup> {
    let mut variants = Vec::new();
    for (&game, rules) in GameId::ALL.iter().flat_map(|game| Rules::ALL.map(|rules| (game, rules))) {
        let setup = Setup::new(game).with_rules(rules);
        let varied = game
            .about()
            .choices
            .iter()
            .flat_map(|choice| choice.values.iter().flat_map(|value| setup.with(choice.key, value)));
        for variant in varied.map(|setup| setup.variant()) {
            // A game that keeps no score has no table.
            if !variants.contains(&variant) && AnyGame::new(&variant).status().score.is_some() {
                variants.push(variant);
            }
        }
    }
    variants
}

/// One sheet of `rows`, and a way to the others.
fn sheet_of(form: &mut Form, rows: Vec<(String, Action)>, sheet: usize, page: fn(usize) -> MenuPage) {
    let sheets = rows.len().div_ceil(PER_SHEET).max(1);
    let sheet = sheet.min(sheets - 1);
    for (label, action) in rows.into_iter().skip(sheet * PER_SHEET).take(PER_SHEET) {
        form.button(format!("{label:TEXT_WIDTH$.TEXT_WIDTH$}"), action);
    }
    form.y = FRAME.height - 2 * ROW - 4;
    if sheets > 1 {
        let others = [-1, 1].map(|step| page(round_from(sheet, step, sheets)));
        form.option("Page", format!("{} of {sheets}", sheet + 1), Action::Turn(others.into()));
    }
    form.y = FRAME.height - ROW - 4;
}

pub fn tour(sheet: usize) -> Form {
    let mut form = Form::page("A tour of the insides");
    form.centered("In a stop, ◀ and ▶ go to the others", Ink::Grey);
    form.y += 4;
    let rows = Exhibit::all()
        .enumerate()
        .map(|(index, exhibit)| (format!("{:2} {}", index + 1, exhibit.title), Action::Stop(index)));
    sheet_of(&mut form, rows.collect(), sheet, MenuPage::Tour);
    form.button("Back", Action::Close);
    form
}

impl Cabinet {
    pub(super) fn scores_page(&self, variant: Setup) -> Form {
        let variants = variants();
        let index = variants.iter().position(|known| *known == variant).unwrap_or(variants.len() - 1);
        let (variant, count) = (variants[index], variants.len());
        let mut form = Form::page("Top ten");
        let others = [-1, 1].map(|step| MenuPage::Scores(variants[round_from(index, step, count)]));
        form.option(variant.game.about().title, ScoreTable::variant_name(&variant), Action::Turn(others.into()));
        form.y += 6;
        for (place, entry) in (1..).zip(self.archive.scores.top_ten(variant)) {
            let label = format!("{place:2}  {:3}  {:7}   {}  ▶", entry.initials, entry.score, entry.date());
            form.button(label, Action::Watch(Listing::automatic(&entry.replay)));
        }
        if form.items.len() == 1 {
            form.y += 3 * ROW;
            form.centered("No scores yet", Ink::Grey);
        }
        form.y = FRAME.height - ROW - 4;
        form.button("Back", Action::Close);
        form
    }

    pub(super) fn replays_page(&self, sheet: usize) -> Form {
        let mut form = Form::page("Replays");
        let hint = if self.archive.recordings.is_empty() {
            "Every game that you play is recorded"
        } else {
            "● kept for good"
        };
        form.centered(hint, Ink::Grey);
        form.y += 4;
        let row = |listing: &Listing| {
            let mark = if listing.is_saved { '●' } else { ' ' };
            let label = listing.particulars().map_or(listing.name.clone(), |it| {
                let part = |range| it.time.get(range).unwrap_or("");
                let note = if it.is_unfinished { "continue" } else { it.standing.trim_start_matches("fair") };
                format!(
                    "{} {}:{} {:8} {:>6} {note}",
                    part(5..10),
                    part(11..13),
                    part(13..15),
                    it.game.about().name,
                    it.score
                )
            });
            let is_unfinished = listing.particulars().is_some_and(|it| it.is_unfinished);
            (format!("{mark}{label}"), if is_unfinished { Action::Continue } else { Action::Watch }(listing.clone()))
        };
        sheet_of(&mut form, self.archive.recordings.iter().map(row).collect(), sheet, MenuPage::Replays);
        let open =
            (self.host.platform() == Platform::Browser).then_some(("Open a file", Action::Ask(Request::ChooseFile)));
        form.buttons(open.into_iter().chain([("Back", Action::Close)]));
        form
    }
}
