//! A game being played.

use std::time::Duration;

use ackack_apple2::Cycles;
use ackack_games::{DialKind, Quirk};

use super::dashboard::Dashboard;
use super::inspector::{Inspector, game_tools};
use super::pause::Prompt;
use super::{ANIMATION, Behaviour, Context};
use crate::attempt::{Attempt, Unranked};
use crate::command::{Command, Nav};
use crate::ghost::Ghost;
use crate::input::{Controller, InputMode};
use crate::menus::{Menus, Response};
use crate::pacer::Pace;
use crate::playback::{self, Rewind, step_button};
use crate::session::Session;
use crate::transition::{Destination, Transition};
use crate::words::{Activity, Instructions, controls, hint, rewind_hint};
use crate::{Action, Address, Bar, Control, Device, Item, Step, Tool, View};

const COUNT: Duration = Duration::from_millis(600);
const COUNTDOWN: Duration = COUNT.saturating_mul(3);
/// How long the controls are shown for.
const HINT_TIME: Duration = Duration::from_secs(12);
/// The name under which the settings remember that the dogfight has been explained.
const BRIEFING: &str = "first-dogfight";

pub struct PlayScreen {
    attempt: Attempt,
    phase: Phase,
    inspector: Inspector,
    dashboard: Dashboard,
    /// A speed that the player has already turned down for this game.
    declined_speed: Option<u32>,
    hint_until: Duration,
}

enum Phase {
    /// A stored game is being brought up to its last frame.
    Loading {
        then_pause: bool,
    },
    Countdown {
        until: Duration,
    },
    Live,
    Rewinding(Rewind),
    /// Stopped and uncovered, to be gone through frame by frame.
    Stepping,
    Paused(Prompt, Menus),
}

impl PlayScreen {
    fn in_phase(attempt: Attempt, phase: Phase, now: Duration) -> Self {
        let inspector = Inspector::new(attempt.session().game(), false);
        Self {
            dashboard: Dashboard::new(&attempt),
            attempt,
            phase,
            inspector,
            declined_speed: None,
            hint_until: now + HINT_TIME,
        }
    }

    pub fn new(mut attempt: Attempt, with_countdown: bool, context: &Context<'_>) -> Self {
        if context.settings.speed != 100 {
            attempt.unrank(Unranked::Speed);
        }
        if with_countdown {
            Self::counting_down(attempt, context.now())
        } else {
            Self::in_phase(attempt, Phase::Live, context.now())
        }
    }

    /// Gives the gauges the player's best game to compare with.
    pub fn compare_with(&mut self, best: Ghost) {
        self.dashboard.best = Some(best);
    }

    pub fn loading(attempt: Attempt) -> Self {
        Self::in_phase(attempt, Phase::Loading { then_pause: false }, Duration::ZERO)
    }

    pub fn counting_down(attempt: Attempt, now: Duration) -> Self {
        Self::in_phase(attempt, Phase::Countdown { until: now + COUNTDOWN }, now)
    }

    pub fn rewinding(mut attempt: Attempt, now: Duration) -> Self {
        let rewind = Rewind::begin(attempt.session_mut(), now);
        Self::in_phase(attempt, Phase::Rewinding(rewind), Duration::ZERO)
    }

    fn enter(&mut self, phase: Phase) -> Transition {
        self.phase = phase;
        Transition::Jump
    }

    fn ask(&mut self, prompt: Prompt) -> Transition {
        self.enter(Phase::Paused(prompt, Menus::default()))
    }

    /// Goes on from the frame that is showing. Every way back into play comes through here.
    fn resume(&mut self, with_countdown: bool, context: &Context<'_>) -> Transition {
        let speed = context.settings.speed;
        if self.attempt.is_ranked() && speed != 100 && self.declined_speed != Some(speed) {
            return self.ask(Prompt::Unrank(Unranked::Speed));
        }
        self.attempt.branch();
        if with_countdown {
            self.hint_until = context.now() + HINT_TIME;
        }
        self.enter(if with_countdown { Phase::Countdown { until: context.now() + COUNTDOWN } } else { Phase::Live })
    }

    /// Does something that a ranked game may not. In one, it asks first.
    fn assist(&mut self, reason: Unranked, context: &Context<'_>) -> Transition {
        if self.attempt.is_ranked() { self.ask(Prompt::Unrank(reason)) } else { self.unrank(reason, context) }
    }

    fn unrank(&mut self, reason: Unranked, context: &Context<'_>) -> Transition {
        self.attempt.unrank(reason);
        self.inspector.is_open |= reason == Unranked::Xray;
        match (reason, &self.phase) {
            (Unranked::Stepping, _) | (Unranked::Xray, Phase::Paused(Prompt::Pause, _)) => self.enter(Phase::Stepping),
            (_, Phase::Paused(..)) => self.resume(true, context),
            _ => Transition::Stay,
        }
    }

    fn stop_rewinding(&mut self, is_interrupted: bool, context: &Context<'_>) -> Transition {
        match self.attempt.session() {
            session if self.attempt.is_ranked() || session.is_finished() => self.ask(Prompt::Unrank(Unranked::Rewind)),
            _ if is_interrupted => self.ask(Prompt::Pause),
            _ => self.resume(false, context),
        }
    }

    fn choose(&mut self, action: Action, prompt: Prompt, context: &Context<'_>) -> Transition {
        match (action, prompt) {
            (Action::Confirm, Prompt::Restart) => self.restart(),
            (Action::Restart, _) if self.attempt.is_challenge() => self.restart(),
            (Action::Confirm, Prompt::Unrank(reason)) => self.unrank(reason, context),
            (Action::Back, Prompt::Restart) => self.ask(Prompt::Pause),
            (Action::Back, Prompt::Unrank(_)) => {
                self.declined_speed = Some(context.settings.speed);
                self.attempt.session_mut().seek_head();
                if self.attempt.session().is_finished() {
                    Transition::Go(Destination::Result)
                } else {
                    self.resume(true, context)
                }
            }
            (Action::Back | Action::Resume, _) => {
                self.resume(prompt == Prompt::Briefing || !self.attempt.session().is_at_head(), context)
            }
            (Action::Restart, _) => self.ask(Prompt::Restart),
            (Action::StepThrough, _) => self.assist(Unranked::Stepping, context),
            (Action::Control(Control::Xray), _) => self.toggle_xray(context),
            (Action::Launcher, _) => self.leave(Destination::after(self.attempt.session().head().setup())),
            _ => Transition::Stay,
        }
    }

    /// A challenge is too short to come back to, so what it has reached stands as its result.
    fn leave(&mut self, destination: Destination) -> Transition {
        if self.attempt.is_challenge() {
            self.attempt.give_up();
        }
        Transition::Go(destination)
    }

    fn restart(&mut self) -> Transition {
        self.leave(Destination::NewGame(self.attempt.start()))
    }

    fn toggle_xray(&mut self, context: &Context<'_>) -> Transition {
        if std::mem::take(&mut self.inspector.is_open) {
            Transition::Stay
        } else {
            self.assist(Unranked::Xray, context)
        }
    }

    fn begin_rewinding(&mut self, now: Duration) -> Transition {
        if self.attempt.is_challenge() {
            return self.restart();
        }
        if self.attempt.session().head().frame() <= 1 {
            return Transition::Stay;
        }
        let rewind = Rewind::begin(self.attempt.session_mut(), now);
        self.enter(Phase::Rewinding(rewind))
    }

    fn is_dogfight(&self) -> bool {
        self.attempt.session().current().game().dial().is_some_and(|dial| dial.kind == DialKind::Guns)
    }

    fn live_hint(&self, context: &Context<'_>) -> String {
        match self.attempt.session().current().setup() {
            // A finger's controls have their names on them.
            setup if let Some(challenge) = setup.challenge().filter(|_| context.device == Device::Touch) => {
                challenge.goal.into()
            }
            setup if self.attempt.is_challenge() => {
                let parts = controls(setup.game, context).into_iter().map(|(how, verb)| format!("{how}: {verb}"));
                parts.chain(rewind_hint(true, context)).collect::<Vec<_>>().join(" · ")
            }
            setup if self.is_dogfight() && setup.has(Quirk::ShotsPass) => {
                "Most shots miss, as in 1980. Keep firing".into()
            }
            setup if context.now() < self.hint_until => hint(Activity::Playing(setup.game), context),
            _ => String::new(),
        }
    }
}

impl Behaviour for PlayScreen {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition {
        if self.inspector.update(&command, context) {
            return Transition::Stay;
        }
        match (&mut self.phase, command) {
            (Phase::Loading { then_pause }, command) => {
                *then_pause |= matches!(command, Command::Interrupt | Command::Control(Control::Pause));
                Transition::Stay
            }
            (Phase::Rewinding(_), Command::StopRewinding) => self.stop_rewinding(false, context),
            (Phase::Rewinding(_), Command::Interrupt | Command::Control(Control::Pause)) => {
                self.stop_rewinding(true, context)
            }
            (Phase::Rewinding(_), _) => Transition::Stay,

            (Phase::Paused(prompt, menus), command) => {
                let (prompt, menu) = (*prompt, prompt.menu(&self.attempt, self.inspector.is_open, context));
                let is_pause_control = command == Command::Control(Control::Pause);
                match menus.update(command, menu, context) {
                    _ if is_pause_control && prompt == Prompt::Pause => self.choose(Action::Resume, prompt, context),
                    Response::Done(transition) => transition,
                    Response::Chosen(action, _) => self.choose(action, prompt, context),
                    Response::Unused(Command::Control(Control::Xray)) if prompt == Prompt::Pause => {
                        self.toggle_xray(context)
                    }
                    Response::Unused(Command::Control(Control::Rewind)) => self.begin_rewinding(context.now()),
                    Response::Unused(_) => Transition::Stay,
                }
            }

            (_, Command::Control(Control::Xray)) => self.toggle_xray(context),
            (_, Command::Control(Control::Rewind)) => self.begin_rewinding(context.now()),

            (Phase::Stepping, Command::Nav(Nav::Select) | Command::Type('T') | Command::Choose(Action::Resume, _)) => {
                self.resume(true, context)
            }
            (
                Phase::Stepping,
                Command::Nav(Nav::Back) | Command::Choose(Action::Back, _) | Command::Control(Control::Pause),
            ) => self.ask(Prompt::Pause),
            (Phase::Stepping, command) => {
                playback::seek(self.attempt.session_mut(), &command);
                Transition::Stay
            }

            // A menu would hide the very thing that the player has stopped to look at.
            (_, Command::Control(Control::Pause) | Command::Interrupt) if self.inspector.is_open => {
                self.enter(Phase::Stepping)
            }
            (_, Command::Control(Control::Pause) | Command::Interrupt) => self.ask(Prompt::Pause),
            _ => Transition::Stay,
        }
    }

    fn view(&mut self, context: &Context<'_>) -> View {
        let session = self.attempt.session();
        let mut view = self.inspector.view(session, matches!(self.phase, Phase::Stepping), context);
        let pause = match self.phase {
            Phase::Paused(Prompt::Pause | Prompt::Briefing, _) => "Resume",
            Phase::Paused(..) => "Back",
            Phase::Stepping => "Menu",
            _ => "Pause",
        };
        view.add_tools(game_tools(self.inspector.is_open, self.attempt.is_challenge()));
        view.add_tools([Tool::new(Control::Pause, pause)]);
        self.dashboard.add_to(&mut view, &self.attempt, context);
        let is_touched = self.input_mode() == InputMode::Game && context.device == Device::Touch;
        view.touch_controls = is_touched.then_some(Instructions::of(session.game()).verbs);
        match &self.phase {
            Phase::Loading { .. } => view.status.text = "Catching up with your game...".into(),
            Phase::Countdown { until } => {
                let count = until.saturating_sub(context.now()).as_millis().div_ceil(COUNT.as_millis()).max(1);
                (view.status.tag, view.status.text) = (format!("Get ready: {count}"), self.live_hint(context));
            }
            Phase::Live => view.status.text = self.live_hint(context),
            Phase::Rewinding(_) => {
                (view.bar, view.status.tag) = (Some(Bar::new(session, 100, Vec::new())), "Rewinding".into())
            }
            Phase::Stepping => {
                let (play_on, menu) = (Item::button("Play on", Action::Resume), Item::button("Menu", Action::Back));
                view.bar = Some(Bar::new(
                    session,
                    100,
                    vec![step_button(Step::Back), play_on, step_button(Step::Forward), menu],
                ));
                view.status.text = hint(Activity::Stepping, context);
            }
            Phase::Paused(prompt, menus) => {
                menus.show(prompt.menu(&self.attempt, self.inspector.is_open, context), &mut view, context)
            }
        }
        view
    }

    fn address(&self) -> Address {
        Address::of_attempt(&self.attempt)
    }

    fn menus(&self) -> Option<&Menus> {
        if let Phase::Paused(_, menus) = &self.phase { Some(menus) } else { None }
    }

    fn input_mode(&self) -> InputMode {
        match &self.phase {
            Phase::Stepping => InputMode::Menu,
            Phase::Paused(_, menus) => menus.input_mode(),
            _ => InputMode::Game,
        }
    }

    fn pace(&self, context: &Context<'_>) -> Option<Pace> {
        let speed = if self.attempt.is_ranked() { 100 } else { context.settings.speed };
        matches!(self.phase, Phase::Live).then_some(Pace::watched(speed))
    }

    fn step(&mut self, controller: &mut Controller, context: &Context<'_>) -> Result<Cycles, Transition> {
        // A challenge has its own advice.
        if self.is_dogfight() && !self.attempt.is_challenge() && !context.settings.has_seen(BRIEFING) {
            self.phase = Phase::Paused(Prompt::Briefing, Menus::default());
            return Err(Transition::change_settings(context.settings, |settings| settings.note_seen(BRIEFING)));
        }
        let (play, speed) = (self.attempt.session().head(), self.pace(context).map_or(100, |pace| pace.speed));
        let press_frames = play.setup().game.about().press_frames;
        let input = controller.input(play.game(), press_frames, context.settings.raw_paddle, speed, context.now());
        self.attempt.record(input).ok_or(Transition::Go(Destination::Result))
    }

    fn tick(&mut self, context: &Context<'_>) -> Option<Transition> {
        let now = context.now();
        match self.phase {
            Phase::Loading { then_pause } => {
                if self.attempt.build() {
                    return Some(if then_pause { self.ask(Prompt::Pause) } else { self.resume(true, context) });
                }
            }
            Phase::Countdown { until } if now >= until => return Some(self.enter(Phase::Live)),
            Phase::Rewinding(rewind) => rewind.show(self.attempt.session_mut(), now),
            _ => _ = self.next_tick(context)?,
        }
        Some(Transition::Stay)
    }

    fn next_tick(&self, context: &Context<'_>) -> Option<Duration> {
        match self.phase {
            Phase::Loading { .. } => Some(context.now()),
            Phase::Countdown { .. } | Phase::Rewinding(_) => Some(context.now() + ANIMATION),
            Phase::Stepping if self.inspector.draws_slowly() => Some(context.now() + ANIMATION),
            _ => None,
        }
    }

    fn session(&self) -> Option<&Session> {
        Some(self.attempt.session())
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        Some(&mut self.attempt)
    }
}
