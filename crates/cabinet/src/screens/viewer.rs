//! What watching a replay and taking a lesson have in common.

use std::time::Duration;

use ackack_replay::Replay;

use super::inspector::{Inspector, game_tools};
use super::{ANIMATION, Context};
use crate::command::{Command, Nav};
use crate::menus::{Menus, Response, add_settings_buttons};
use crate::pacer::Pace;
use crate::playback::Playback;
use crate::session::Session;
use crate::transition::{Destination, Transition};
use crate::{Action, Bar, Control, Item, Menu, View};

pub struct Viewer {
    pub session: Session,
    pub playback: Playback,
    pub inspector: Inspector,
    pub menus: Option<Menus>,
}

impl Viewer {
    pub fn new(session: Session, speed: u32, has_xray: bool) -> Self {
        Self {
            inspector: Inspector::new(session.game(), has_xray),
            session,
            playback: Playback::new(speed),
            menus: None,
        }
    }

    /// Its menu, with a screen's own items in the middle.
    pub fn menu(&self, title: &str, add_own: impl FnOnce(&mut Menu)) -> Menu {
        let mut menu = Menu::new(title);
        menu.button("Resume", Action::Resume);
        let xray = if self.inspector.is_open { "Close X-ray" } else { "X-ray" };
        menu.buttons([("Take over here", Action::TakeOver), (xray, Action::Control(Control::Xray))]);
        add_own(&mut menu);
        add_settings_buttons(&mut menu);
        menu.button("Quit to launcher", Action::Launcher);
        menu
    }

    pub fn update(&mut self, command: Command, menu: Menu, context: &Context<'_>) -> Transition {
        if self.inspector.update(&command, context) {
            return Transition::Stay;
        }
        let action = match (&mut self.menus, command) {
            (Some(menus), command) => match menus.update(command, menu, context) {
                Response::Done(transition) => return transition,
                Response::Chosen(action, _) => action,
                Response::Unused(Command::Control(control)) => Action::Control(control),
                Response::Unused(_) => return Transition::Stay,
            },
            (None, command) if self.playback.update(&command, &mut self.session, context.now()) => {
                return if command == Command::Interrupt { Transition::Stay } else { Transition::Jump };
            }
            (None, Command::Nav(Nav::Back) | Command::Control(Control::Pause)) => Action::Back,
            (None, Command::Type('T')) => Action::TakeOver,
            (None, Command::Control(control)) => Action::Control(control),
            (None, Command::Choose(action, _)) => action,
            (None, _) => return Transition::Stay,
        };
        match action {
            Action::Back if self.menus.is_none() => {
                self.playback.let_go();
                self.menus = Some(Menus::default());
            }
            Action::Back | Action::Resume => self.menus = None,
            Action::Control(Control::Xray) => (self.inspector.is_open, self.menus) = (!self.inspector.is_open, None),
            Action::TakeOver
                if self.session.current().is_over() || self.session.current().frame() >= Replay::MAX_FRAMES =>
            {
                return Transition::Tell("The game is over here. Go back a little first.".into());
            }
            Action::TakeOver => return Transition::Go(Destination::TakeOver),
            // The menus open only the maps that are kept.
            Action::Map(_) => return Transition::Go(Destination::Map(self.session.head().setup().map().clone())),
            Action::Launcher => return Transition::Go(Destination::Launcher(self.session.game(), None)),
            Action::Race(None) => return Transition::Go(Destination::Race(None)),
            _ => {}
        }
        Transition::Stay
    }

    /// With its menu if that is open, and otherwise with a bar that has `buttons`.
    pub fn view(&mut self, menu: Menu, buttons: Vec<Item>, hint: String, context: &Context<'_>) -> View {
        let mut view = self.inspector.view(&self.session, self.playback.is_stopped, context);
        view.add_tools(game_tools(self.inspector.is_open, false));
        match &self.menus {
            Some(menus) => menus.show(menu, &mut view, context),
            None => (view.bar, view.status.text) = (Some(Bar::new(&self.session, self.playback.speed, buttons)), hint),
        }
        view
    }

    pub fn pace(&self) -> Option<Pace> {
        self.playback.pace().filter(|_| self.menus.is_none())
    }

    pub fn tick(&mut self, now: Duration) -> Option<Transition> {
        self.next_tick(now)?;
        self.playback.tick(&mut self.session, now);
        let is_built = self.session.timeline().is_built();
        Some(match (!is_built).then(|| self.session.build()).flatten() {
            Some(mismatch) => Transition::Warn(format!("This replay does not play as it was recorded: {mismatch}.")),
            None => Transition::Stay,
        })
    }

    pub fn next_tick(&self, now: Duration) -> Option<Duration> {
        let is_drawing = self.inspector.draws_slowly() && self.playback.is_stopped && self.menus.is_none();
        let is_built = self.session.timeline().is_built();
        if is_built { (is_drawing || self.playback.is_rewinding()).then_some(now + ANIMATION) } else { Some(now) }
    }
}
