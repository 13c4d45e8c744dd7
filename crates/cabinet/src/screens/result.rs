//! A game that has ended: its report, its last seconds, and what to do next.

use ackack_apple2::{Color, Cycles, HEIGHT, Point, Rect, WIDTH};
use ackack_games::xray::{Figure, Mark, Tone};
use ackack_games::{Challenge, Contest};
use ackack_storage::{Catalog, GameResult, Initials};

use super::inspector::{game_tools, plain_view};
use super::last_seconds::LastSeconds;
use super::report::Report;
use super::{Behaviour, Context};
use crate::attempt::Attempt;
use crate::command::Command;
use crate::input::{Controller, InputMode};
use crate::menus::{InitialsField, Menus, Response, add_capture_buttons};
use crate::pacer::Pace;
use crate::session::Session;
use crate::transition::{Destination, Transition};
use crate::words::{self, Activity, hint, rewind_hint};
use crate::{Action, Address, Control, Menu, MenuKind, MenuPage, Scene, View};

pub struct ResultScreen {
    attempt: Attempt,
    report: Report,
    last_seconds: LastSeconds,
    /// While it is there, it is all that can be used.
    field: Option<InitialsField>,
    menus: Menus,
}

impl ResultScreen {
    /// Asks for initials, if the game is in the top ten and has not been asked about before.
    pub fn new(mut attempt: Attempt, catalog: &Catalog) -> Self {
        attempt.session_mut().seek_head();
        let field = signable(&attempt, catalog).map(InitialsField::new).filter(|_| attempt.first_offer_to_sign());
        let report = Report::of(&attempt);
        let last_seconds = LastSeconds::around(report.story.climax, attempt.session().timeline());
        Self { attempt, report, last_seconds, field, menus: Menus::at(Action::Play) }
    }

    fn menu(&self, context: &Context<'_>) -> Menu {
        let (attempt, setup) = (&self.attempt, self.attempt.session().head().setup());
        let title = match (setup.contest(), attempt.rival_points()) {
            (Some(_), _) => words::game_name(&setup.variant()),
            (None, Some(_)) => "Race over".into(),
            (None, None) => "Game over".into(),
        };
        let mut menu = Menu { kind: MenuKind::Summary, ..Menu::new(title) };
        self.report.add_to(&mut menu, attempt, context);
        if let Some(field) = &self.field {
            field.add_to(&mut menu);
            return menu;
        }
        let share = ("Share link", Action::Share);
        if let Some(challenge) = setup.challenge() {
            let next = Challenge::all().cycle().skip_while(|&it| it != challenge).nth(1).unwrap_or(challenge);
            menu.buttons([
                ("Watch", Action::WatchAgain),
                ("Screenshot", Action::Control(Control::Screenshot)),
                ("Challenges", Action::Back),
            ]);
            menu.buttons([("Retry", Action::Play), ("Next", Action::Challenge(next)), share]);
            return menu;
        }
        let records = match setup.contest() {
            Some(Contest::Daily(day)) => ("Calendar", MenuPage::Daily(Some(day))),
            Some(_) => ("Races", MenuPage::Races),
            None => ("Scores", MenuPage::Scores(Some(setup.variant()))),
        };
        if let Some(entry) = signable(attempt, context.catalog) {
            menu.button(format!("Initials: {}", Initials::or_dashes(&entry.initials)), Action::Initials);
        }
        menu.buttons([
            ("Watch the replay", Action::WatchAgain),
            ("Beat this", Action::Race(None)),
            (records.0, Action::Open(records.1)),
        ]);
        add_capture_buttons(&mut menu, true, context);
        menu.buttons([("Play again", Action::Play), share, ("Launcher", Action::Launcher)]);
        menu
    }

    fn is_uncovered(&self) -> bool {
        !self.menus.has_page_open()
    }
}

/// The game's entry in a top ten, unless it was signed in another sitting.
fn signable<'a>(attempt: &Attempt, catalog: &'a Catalog) -> Option<&'a GameResult> {
    let (_, entry) = catalog.entry_of(attempt.id()).filter(|(_, entry)| entry.variant.contest.is_none())?;
    (Some(entry.id) == attempt.ranked_result() || entry.initials.is_none()).then_some(entry)
}

impl Behaviour for ResultScreen {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition {
        if let Some(field) = &mut self.field {
            let (transition, is_done) = field.update(&command);
            if is_done {
                (self.field, self.menus) = (None, Menus::at(Action::Play));
            }
            return transition;
        }
        Transition::Go(match self.menus.update(command, self.menu(context), context) {
            Response::Done(transition) => return transition,
            Response::Chosen(Action::Play, _) => Destination::NewGame(self.attempt.start()),
            Response::Chosen(Action::WatchAgain, _) => Destination::WatchAgain { xray: false },
            Response::Chosen(Action::Launcher | Action::Back, _) => {
                Destination::after(self.attempt.session().head().setup())
            }
            Response::Chosen(Action::Initials, _) => {
                self.field = signable(&self.attempt, context.catalog).map(InitialsField::new);
                return Transition::Stay;
            }
            Response::Unused(Command::Control(Control::Rewind)) if self.attempt.is_challenge() => {
                Destination::NewGame(self.attempt.start())
            }
            Response::Unused(Command::Control(Control::Rewind)) => Destination::Rewind,
            Response::Unused(Command::Control(Control::Xray)) => Destination::WatchAgain { xray: true },
            _ => return Transition::Stay,
        })
    }

    fn view(&mut self, context: &Context<'_>) -> View {
        let shown =
            if context.environment.reduced_motion { &self.last_seconds.still } else { &self.last_seconds.shown };
        let mut view = plain_view(shown, context);
        self.menus.show(self.menu(context), &mut view, context);
        if self.field.is_some() {
            view.menu = Some(self.menu(context));
            view.status.text = hint(Activity::Signing, context);
        } else if self.is_uncovered() {
            view.status.text = rewind_hint(self.attempt.is_challenge(), context).unwrap_or_default();
            view.add_tools(game_tools(false, self.attempt.is_challenge()));
        }
        view
    }

    /// The moment that ended the game, with what it came to written under it.
    fn screenshot(&mut self, context: &Context<'_>) -> Scene {
        let (mut scene, caption) =
            (plain_view(&self.last_seconds.still, context).scene, words::caption(self.attempt.session().head()));
        let corner = Point::new((WIDTH - 6 * caption.len() as i32) / 2, HEIGHT - 8);
        let figures =
            [Figure::Paint(Rect::new(0, corner.y - 1, WIDTH, 9), Color::Black), Figure::Text(corner, caption)];
        scene.marks = figures.map(|figure| Mark { figure, tone: Tone::Warm, subject: None }).into();
        scene
    }

    fn address(&self) -> Address {
        Address::of_attempt(&self.attempt)
    }

    fn menus(&self) -> Option<&Menus> {
        Some(&self.menus)
    }

    fn input_mode(&self) -> InputMode {
        if self.field.is_some() { InputMode::Text } else { self.menus.input_mode() }
    }

    fn pace(&self, context: &Context<'_>) -> Option<Pace> {
        (self.is_uncovered() && !context.environment.reduced_motion).then_some(Pace::BACKDROP)
    }

    fn step(&mut self, _: &mut Controller, _: &Context<'_>) -> Result<Cycles, Transition> {
        Ok(self.last_seconds.step(self.attempt.session().timeline().replay()))
    }

    fn session(&self) -> Option<&Session> {
        Some(self.attempt.session())
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }
}
