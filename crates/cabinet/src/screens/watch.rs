//! A replay being watched.

use std::time::Duration;

use ackack_apple2::Cycles;
use ackack_games::AnyPilot;
use ackack_replay::{Replay, link};

use super::viewer::Viewer;
use super::{Behaviour, Context, Environment};
use crate::attempt::Attempt;
use crate::command::{Command, Nav};
use crate::input::Controller;
use crate::menus::{Menus, add_capture_buttons};
use crate::pacer::Pace;
use crate::playback::step_button;
use crate::session::Session;
use crate::transition::{Destination, Transition};
use crate::words::{self, Activity, hint};
use crate::{Action, Address, Control, Item, Menu, Step, View};

/// How much further a demo is played, to give X-ray something to show.
const DEMO_FRAMES: u32 = 3000;

pub struct WatchScreen {
    viewer: Viewer,
    address: Address,
    is_kept: bool,
    /// The game that has just ended, if this is its replay. The way out is back to its result.
    attempt: Option<Attempt>,
}

fn address_of(replay: &Replay, environment: &Environment) -> Address {
    let fragment = environment.capabilities.address_bar.then(|| link::fragment(replay).ok()).flatten();
    Address::Replay(fragment.map(Into::into))
}

impl WatchScreen {
    pub fn new(replay: Replay, is_kept: bool, environment: &Environment) -> Self {
        let address = address_of(&replay, environment);
        Self { viewer: Viewer::new(Session::new(replay), 100, false), address, is_kept, attempt: None }
    }

    /// From its start, or under X-ray from its end.
    pub fn again(attempt: Attempt, has_xray: bool, environment: &Environment) -> Self {
        let mut viewer = Viewer::new(attempt.session().clone(), 100, has_xray);
        viewer.session.seek(if has_xray { u32::MAX } else { 0 });
        viewer.playback.is_stopped = has_xray;
        let address = address_of(attempt.session().timeline().replay(), environment);
        Self { address, viewer, is_kept: false, attempt: Some(attempt) }
    }

    pub fn demo(mut session: Session) -> Self {
        let (frame, mut pilot) = (session.current().frame(), AnyPilot::new(session.game(), 0));
        (0..DEMO_FRAMES).for_each(|_| _ = session.record_pilot(&mut pilot));
        session.seek(frame);
        Self { viewer: Viewer::new(session, 100, true), address: Address::Replay(None), is_kept: false, attempt: None }
    }

    /// A game that keeps no score can't be raced.
    fn race_button(&self) -> Option<(&'static str, Action)> {
        self.viewer.session.head().game().status().score.map(|_| ("Beat this", Action::Race(None)))
    }

    fn menu(&self, context: &Context<'_>) -> Menu {
        let setup = self.viewer.session.head().setup();
        let title = format!("A replay of {}", words::game_name(&setup.variant()));
        self.viewer.menu(&title, |menu| {
            menu.buttons(self.race_button().into_iter().chain([("Share link", Action::Share)]));
            add_capture_buttons(menu, !self.is_kept, context);
            menu.buttons(setup.challenge().map(|challenge| ("Go to its challenge", Action::Challenge(challenge))));
            // A challenge may have ground of its own.
            let has_map = setup.game.about().has_maps && setup.challenge().is_none();
            menu.buttons(has_map.then_some(("See its map", Action::Map(setup.map().id()))));
        })
    }
}

impl Behaviour for WatchScreen {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition {
        match command {
            Command::Nav(Nav::Back) | Command::Choose(Action::Back, _) | Command::Control(Control::Pause)
                if self.attempt.is_some() =>
            {
                Transition::Go(Destination::Result)
            }
            command => self.viewer.update(command, self.menu(context), context),
        }
    }

    fn view(&mut self, context: &Context<'_>) -> View {
        let playback = &self.viewer.playback;
        let mut buttons = vec![step_button(Step::Back), playback.play_button(), step_button(Step::Forward)];
        buttons.extend(playback.speed_buttons());
        // The bar has room for one of these. The menu has both, and so has the result.
        let (label, action) =
            self.race_button().filter(|_| self.attempt.is_none()).unwrap_or(("Take over", Action::TakeOver));
        buttons.push(Item::button(label, action));
        buttons.push(Item::button(if self.attempt.is_some() { "Result" } else { "Menu" }, Action::Back));
        let mut view = self.viewer.view(self.menu(context), buttons, hint(Activity::Watching, context), context);
        let play = self.viewer.session.current();
        view.status.tag = match play.game().status().score {
            _ if play.setup().contest().is_some() => words::caption(play),
            Some(score) if self.viewer.session.is_at_end() => format!("Final score {score}"),
            Some(score) => format!("Score {score}"),
            None => String::new(),
        };
        view
    }

    fn address(&self) -> Address {
        self.address.clone()
    }

    fn menus(&self) -> Option<&Menus> {
        self.viewer.menus.as_ref()
    }

    fn pace(&self, _: &Context<'_>) -> Option<Pace> {
        self.viewer.pace()
    }

    fn step(&mut self, _: &mut Controller, _: &Context<'_>) -> Result<Cycles, Transition> {
        self.viewer.session.play_back().ok_or_else(|| {
            self.viewer.playback.is_stopped = true;
            Transition::Stay
        })
    }

    fn tick(&mut self, context: &Context<'_>) -> Option<Transition> {
        self.viewer.tick(context.now())
    }

    fn next_tick(&self, context: &Context<'_>) -> Option<Duration> {
        self.viewer.next_tick(context.now())
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.viewer.session)
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }
}
