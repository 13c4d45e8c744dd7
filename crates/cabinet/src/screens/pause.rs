//! The menus of a paused game. In each question, the answer that changes nothing comes first.

use ackack_games::Quirk;

use super::Context;
use crate::attempt::{Attempt, Unranked};
use crate::menus::{add_capture_buttons, add_settings_buttons};
use crate::words::{clock, controls, counted, dogfight_legend};
use crate::{Action, Block, Control, Emphasis, Menu};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    Pause,
    Restart,
    /// What matters in a dogfight, before the first.
    Briefing,
    /// Whether to do something that ends a game's ranked part.
    Unrank(Unranked),
}

impl Prompt {
    pub fn menu(self, attempt: &Attempt, has_xray: bool, context: &Context<'_>) -> Menu {
        match self {
            Self::Pause => pause(attempt, has_xray, context),
            Self::Briefing => briefing(attempt, context),
            Self::Restart => {
                let mut menu = Menu::new("Restart?");
                menu.text(Emphasis::Body, "This game is saved. You can continue it later, from Replays.");
                menu.buttons([("No", Action::Back), ("Restart", Action::Confirm)]);
                menu
            }
            Self::Unrank(reason) => unrank(reason, attempt, context),
        }
    }
}

fn pause(attempt: &Attempt, has_xray: bool, context: &Context<'_>) -> Menu {
    let mut menu = Menu::new("Paused");
    if let Some(challenge) = attempt.session().head().setup().challenge() {
        menu.text(Emphasis::Body, challenge.goal);
    }
    menu.button("Resume", Action::Resume);
    menu.button(if attempt.is_challenge() { "Retry" } else { "Restart" }, Action::Restart);
    let xray = if has_xray { "Close X-ray" } else { "X-ray" };
    menu.buttons([(xray, Action::Control(Control::Xray)), ("Step through", Action::StepThrough)]);
    menu.button("Share link", Action::Share);
    add_capture_buttons(&mut menu, true, context);
    add_settings_buttons(&mut menu);
    menu.button(if attempt.is_challenge() { "Challenges" } else { "Save and quit" }, Action::Launcher);
    menu
}

fn briefing(attempt: &Attempt, context: &Context<'_>) -> Menu {
    let mut menu = Menu::new("Fighters ahead");
    menu.blocks.push(Block::Legend(dogfight_legend()));
    menu.text(Emphasis::Body, "You can't dodge. Shoot the one that fires before it gets close.");
    let misses = if attempt.session().head().setup().has(Quirk::ShotsPass) {
        "Most shots miss, even if well aimed. "
    } else {
        ""
    };
    menu.text(Emphasis::Body, format!("{misses}One press fires four bullets, so keep pressing."));
    let steering = controls(attempt.session().game(), context).into_iter();
    menu.facts(steering.zip(["aim", "fire"]).map(|((how, _), verb)| (how, verb)));
    menu.button("Resume", Action::Resume);
    menu
}

fn unrank(reason: Unranked, attempt: &Attempt, context: &Context<'_>) -> Menu {
    let session = attempt.session();
    let (title, deed) = match reason {
        Unranked::Xray => ("Open X-ray?".into(), "Open X-ray".into()),
        Unranked::Speed => ("Change speed?".into(), format!("Play at {}%", context.settings.speed)),
        Unranked::Rewind => {
            let time = clock(session.current().time().duration().as_secs() as u32);
            (format!("Go back to {time}?"), format!("Play on from {time}"))
        }
        _ => (String::from("Step through?"), String::from("Step through")),
    };
    let mut menu = Menu::new(title);
    if session.is_finished() {
        menu.text(Emphasis::Body, "Your result stands. What you play from here is not ranked.");
        menu.button("Back to the result", Action::Back);
    } else {
        let points = session.head().points();
        let warning = match session.head().setup().challenge() {
            Some(challenge) => {
                format!("That ends this try, at {}. You can play on, for no medal.", counted(points, challenge.unit))
            }
            None => format!("That ends your ranked game, at a score of {points}. You can play on, unranked."),
        };
        menu.text(Emphasis::Body, warning);
        menu.button("No, stay ranked", Action::Back);
    }
    menu.button(deed, Action::Confirm);
    menu
}
