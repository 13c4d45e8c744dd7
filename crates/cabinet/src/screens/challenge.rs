//! A challenge before it is played: its goal and its medals, beside its demonstration.

use ackack_apple2::Cycles;
use ackack_games::{Challenge, Contest};
use ackack_replay::{Eligibility, Replay};
use ackack_storage::Recording;

use super::inspector::plain_view;
use super::{Behaviour, Context};
use crate::command::Command;
use crate::input::Controller;
use crate::menus::{Menus, Response, play_label};
use crate::pacer::Pace;
use crate::session::Session;
use crate::transition::{Destination, Start, Transition};
use crate::words::{self, clock};
use crate::{Action, Address, Emphasis, Menu, MenuKind, MenuPage, View};

/// The demonstration is first shown this far in, so that a still picture of it has something in it.
const HEAD_START: Cycles = Cycles::millis(500);

pub struct ChallengeScreen {
    challenge: &'static Challenge,
    demonstration: Session,
    menus: Menus,
}

impl ChallengeScreen {
    pub fn new(challenge: &'static Challenge) -> Self {
        let mut replay = Replay::new(challenge.setup());
        replay.eligibility = Eligibility::Demo;
        let (mut demonstration, mut player) = (Session::new(replay), challenge.demonstration());
        while demonstration.record(player.fly(demonstration.head().game())).is_some() {}
        demonstration.seek_time(HEAD_START);
        Self { challenge, demonstration, menus: Menus::default() }
    }

    fn menu(&self, context: &Context<'_>) -> Menu {
        let (challenge, mut menu) =
            (self.challenge, Menu { kind: MenuKind::Summary, ..Menu::new(self.challenge.title) });
        let best = context.catalog.best(challenge.game, Contest::Challenge(challenge));
        menu.text(Emphasis::Body, challenge.goal);
        let facts = [
            Some(("Game", challenge.game.about().title.into())),
            Some(("Time", clock(challenge.seconds))),
            challenge.shots.map(|shots| ("Shots", shots.to_string())),
            Some(("Your best", best.map_or("-".into(), |best| best.score.to_string()))),
        ];
        menu.facts(facts.into_iter().flatten());
        menu.text(Emphasis::Heading, format!("Medals, counted in {}", challenge.unit[1]));
        menu.blocks.push(words::medals(challenge, best.map_or(0, |best| best.score)));
        menu.text(Emphasis::Body, format!("Tip: {}", challenge.tip));
        let (play, best) = (play_label(context), best.map(|best| MenuPage::Replay(Recording::Result(best.id))));
        let buttons = [
            Some((&play[..], Action::Play)),
            Some(("Watch", Action::WatchAgain)),
            best.map(|page| ("Best", Action::Open(page))),
        ];
        menu.buttons(buttons.into_iter().flatten().chain([("Back", Action::Back)]));
        menu
    }
}

impl Behaviour for ChallengeScreen {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition {
        Transition::Go(match self.menus.update(command, self.menu(context), context) {
            Response::Done(transition) => return transition,
            Response::Chosen(Action::Play, _) => Destination::NewGame(Start::new(self.challenge.setup())),
            Response::Chosen(Action::WatchAgain, _) => {
                Destination::Replay(Box::new(self.demonstration.timeline().replay().clone()))
            }
            Response::Chosen(Action::Back, _) => Destination::Challenges(self.challenge),
            _ => return Transition::Stay,
        })
    }

    fn view(&mut self, context: &Context<'_>) -> View {
        let mut view = plain_view(self.demonstration.current(), context);
        self.menus.show(self.menu(context), &mut view, context);
        view.status.tag = format!("Demonstration: {}", words::points(self.demonstration.current()));
        view
    }

    fn address(&self) -> Address {
        Address::Contest(Contest::Challenge(self.challenge))
    }

    fn menus(&self) -> Option<&Menus> {
        Some(&self.menus)
    }

    fn pace(&self, context: &Context<'_>) -> Option<Pace> {
        (!self.menus.has_page_open() && !context.environment.reduced_motion).then_some(Pace::BACKDROP)
    }

    fn step(&mut self, _: &mut Controller, _: &Context<'_>) -> Result<Cycles, Transition> {
        self.demonstration.play_back().ok_or_else(|| {
            self.demonstration.seek(0);
            Transition::Jump
        })
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.demonstration)
    }
}
