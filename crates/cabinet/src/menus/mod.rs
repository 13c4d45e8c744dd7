//! Moving about in menus, and the pages that any screen can open over its own.

mod about;
mod contests;
mod initials;
mod maps;
mod replays;
mod scores;
mod settings;
mod statistics;

use ackack_games::{Contest, Day, Setup, Variant};
use ackack_storage::{Bindings, Control, GameResult, Recording, ResultId};

pub use initials::InitialsField;

use crate::command::{Command, Nav};
use crate::input::InputMode;
use crate::screens::Context;
use crate::transition::{Destination, Start, Transition};
use crate::words::{Activity, clock, hint};
use crate::{Action, ItemKind, Menu, Request, Step, View};

/// A page that any screen can open.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuPage {
    /// The settings.
    Settings,
    /// The keys.
    Controls,
    /// Waits for a control's new key.
    Rebind(Control),
    /// One score table, or with none that of the last game played.
    Scores(Option<Variant>),
    /// The challenges.
    Challenges,
    /// The daily games of a day, or of whichever day it is.
    Daily(Option<Day>),
    /// The best from each start that has been raced.
    Races,
    /// What all the games add up to.
    Statistics,
    /// Takes the initials for a result.
    Sign(ResultId),
    /// The stored replays.
    Replays,
    /// What can be done with one of them, or with a table's entry.
    Replay(Recording),
    /// Asks whether to delete one.
    Delete(Recording),
    /// Saving everything to a file, and bringing it back.
    Backup,
    /// Phantoms Five's maps.
    Maps,
    /// The lessons.
    Tour,
    /// The credits.
    About,
}

/// What came of a command.
pub enum Response {
    /// The menus have dealt with it.
    Done(Transition),
    /// An item of the screen's own menu was chosen.
    Chosen(Action, Step),
    /// It means nothing to the screen's own menu.
    Unused(Command),
}

struct OpenPage {
    page: MenuPage,
    highlighted: Option<Action>,
}

/// The highlight in a screen's own menu, and the pages that are open over it.
#[derive(Default)]
pub struct Menus {
    highlighted: Option<Action>,
    pages: Vec<OpenPage>,
    /// That of the page for signing.
    field: Option<InitialsField>,
}

impl Menus {
    pub fn at(highlighted: Action) -> Self {
        Self { highlighted: Some(highlighted), ..Self::default() }
    }

    pub fn open(&mut self, page: MenuPage) {
        self.pages.push(OpenPage { page, highlighted: None });
    }

    pub fn open_at(&mut self, page: MenuPage, highlighted: Action) {
        self.pages.push(OpenPage { page, highlighted: Some(highlighted) });
    }

    /// In the screen's own menu.
    pub fn highlighted(&self) -> Option<&Action> {
        self.highlighted.as_ref()
    }

    /// Those that are open, from the lowest.
    pub fn pages(&self) -> impl DoubleEndedIterator<Item = &MenuPage> {
        self.pages.iter().map(|open| &open.page)
    }

    pub fn has_page_open(&self) -> bool {
        !self.pages.is_empty()
    }

    fn top_page(&self) -> Option<&MenuPage> {
        self.pages.last().map(|open| &open.page)
    }

    pub fn lists_replays(&self) -> bool {
        self.top_page() == Some(&MenuPage::Replays)
    }

    pub fn input_mode(&self) -> InputMode {
        match self.top_page() {
            Some(MenuPage::Rebind(_)) => InputMode::Binding,
            Some(MenuPage::Sign(_)) => InputMode::Text,
            _ => InputMode::Menu,
        }
    }

    /// The menu that is on top.
    fn top(&self, own: Menu, context: &Context<'_>) -> Menu {
        let mut menu = match self.top_page() {
            None => own,
            Some(MenuPage::Settings) => settings::settings(context),
            Some(MenuPage::Controls) => settings::controls(context),
            Some(&MenuPage::Rebind(control)) => settings::rebind(control),
            Some(&MenuPage::Scores(variant)) => scores::table(variant, context),
            Some(MenuPage::Challenges) => contests::challenges(context),
            Some(MenuPage::Daily(day)) => contests::daily(day.unwrap_or(context.environment.today), context),
            Some(MenuPage::Races) => statistics::races(context),
            Some(MenuPage::Statistics) => statistics::statistics(context),
            Some(MenuPage::Sign(_)) => scores::sign(self.field.as_ref()),
            Some(MenuPage::Replays) => replays::list(context),
            Some(MenuPage::Replay(recording)) => replays::one(recording, context),
            Some(MenuPage::Delete(recording)) => replays::delete(recording, context),
            Some(MenuPage::Backup) => replays::backup(context),
            Some(MenuPage::Maps) => maps::list(context),
            Some(MenuPage::Tour) => about::tour(context),
            Some(MenuPage::About) => about::about(),
        };
        self.pages.last().map_or(&self.highlighted, |open| &open.highlighted).iter().for_each(|it| menu.highlight(it));
        menu
    }

    /// Puts the menu that is on top into a view, with its hint.
    pub fn show(&self, own: Menu, view: &mut View, context: &Context<'_>) {
        let menu = self.top(own, context);
        view.status.text = match (&menu.chosen_item().action, self.input_mode()) {
            (Action::Preference(preference), _) => preference.help().into(),
            (Action::Challenge(challenge), _) => challenge.goal.into(),
            (_, InputMode::Text) => hint(Activity::Signing, context),
            (_, InputMode::Binding) => String::new(),
            _ => hint(Activity::Choosing, context),
        };
        view.menu = Some(menu);
    }

    fn highlight(&mut self, action: Action) {
        *self.pages.last_mut().map_or(&mut self.highlighted, |open| &mut open.highlighted) = Some(action);
    }

    fn close(&mut self) {
        self.pages.pop();
        self.field = None;
    }

    pub fn update(&mut self, command: Command, own: Menu, context: &Context<'_>) -> Response {
        if let Some(field) = &mut self.field {
            let (transition, is_done) = field.update(&command);
            if is_done {
                self.close();
            }
            return Response::Done(transition);
        }
        let menu = self.top(own, context);
        let (chosen, has) = (menu.chosen_item(), |action: &Action| menu.items().any(|item| item.action == *action));
        let has_value = matches!(chosen.kind, ItemKind::Choice(_));
        let (action, step) = match command {
            Command::Bind(key) if let Some(&MenuPage::Rebind(control)) = self.top_page() => {
                return Response::Done(settings::bind(control, key, context, || self.close()));
            }
            Command::Nav(Nav::Back) | Command::Control(Control::Pause) => (Action::Back, Step::Forward),
            Command::Nav(Nav::Select) => (chosen.action.clone(), Step::Forward),
            Command::Nav(Nav::Left) if has_value => (chosen.action.clone(), Step::Back),
            Command::Nav(Nav::Right) if has_value => (chosen.action.clone(), Step::Forward),
            Command::Choose(action, step) if has(&action) => (action, step),
            Command::Nav(nav) => {
                self.highlight(menu.neighbour(nav).action.clone());
                return Response::Done(Transition::Stay);
            }
            Command::Highlight(action) if has(&action) => {
                self.highlight(action);
                return Response::Done(Transition::Stay);
            }
            command if self.pages.is_empty() => return Response::Unused(command),
            _ => return Response::Done(Transition::Stay),
        };
        if action != Action::Back {
            self.highlight(action.clone());
        }
        self.choose(action, step, context)
    }

    /// Does what means the same on every screen.
    fn choose(&mut self, action: Action, step: Step, context: &Context<'_>) -> Response {
        Response::Done(match action {
            Action::Back if !self.pages.is_empty() => {
                self.close();
                Transition::Stay
            }
            Action::Open(page) => {
                if let MenuPage::Sign(id) = page {
                    self.field = scores::entry(id, context).map(|entry| InitialsField::suggesting(entry, context));
                }
                self.open(page);
                Transition::Stay
            }
            Action::Table => {
                if let Some(OpenPage { page: MenuPage::Scores(variant), .. }) = self.pages.last_mut() {
                    *variant = Some(scores::turned(*variant, step, context));
                }
                Transition::Stay
            }
            Action::Day => {
                if let Some(OpenPage { page: MenuPage::Daily(day), .. }) = self.pages.last_mut() {
                    let today = context.environment.today;
                    *day = Some(day.unwrap_or(today).plus(step as i32)).filter(|&day| day < today);
                }
                Transition::Stay
            }
            Action::Delete(recording) => {
                self.pages.retain(|open| !matches!(open.page, MenuPage::Replay(_) | MenuPage::Delete(_)));
                Transition::Delete(recording)
            }
            Action::Preference(it) => Transition::change_settings(context.settings, |all| it.turn(all, step as isize)),
            Action::ResetKeys => {
                Transition::change_settings(context.settings, |all| all.bindings = Bindings::default())
            }
            Action::Control(it @ (Control::Fullscreen | Control::Screenshot | Control::Clip)) => {
                Transition::Control(it)
            }
            Action::Continue(id) => Transition::Go(Destination::Continue(id)),
            Action::Challenge(challenge) => Transition::Go(Destination::Challenge(challenge)),
            Action::Daily(game, day) => {
                let contest = Contest::Daily(day.unwrap_or(context.environment.today));
                Transition::Go(Destination::NewGame(Start::new(Setup::new(game).with_contest(contest))))
            }
            Action::Race(recording) => Transition::Go(Destination::Race(recording)),
            Action::Watch(recording) => Transition::Go(Destination::Recording(recording)),
            Action::Lesson(exhibit) => Transition::Go(Destination::Lesson(exhibit)),
            Action::Map(id) if let Some(map) = context.catalog.map(id) => Transition::Go(Destination::Map(map)),
            Action::Keep => Transition::Keep,
            Action::Share => Transition::Share,
            Action::Download => Transition::Download,
            Action::BackUp => Transition::BackUp,
            Action::OpenFile => Transition::Ask(Request::ChooseFile),
            Action::Paste => Transition::Ask(Request::Paste),
            Action::Quit => Transition::Ask(Request::Quit),
            action => return Response::Chosen(action, step),
        })
    }
}

/// The ways to take a game away, other than as a link.
pub fn add_capture_buttons(menu: &mut Menu, can_keep: bool, context: &Context<'_>) {
    let files = [
        can_keep.then_some(("Keep replay", Action::Keep)),
        context.can().address_bar.then_some(("Download", Action::Download)),
    ];
    let pictures = [("Screenshot", Action::Control(Control::Screenshot)), ("GIF", Action::Control(Control::Clip))];
    match files {
        [Some(keep), Some(download)] => [[keep, download], pictures].into_iter().for_each(|row| menu.buttons(row)),
        files => menu.buttons(files.into_iter().flatten().chain(pictures)),
    }
}

pub fn play_label(context: &Context<'_>) -> String {
    let speed = context.settings.speed;
    if speed == 100 { "Play".into() } else { format!("Play at {speed}%, unranked") }
}

pub fn add_settings_buttons(menu: &mut Menu) {
    menu.buttons([("Controls", Action::Open(MenuPage::Controls)), ("Settings", Action::Open(MenuPage::Settings))]);
}

/// Such as `Continue Bomber: 35 at 1:02`.
pub fn continue_label(title: &str, result: &GameResult) -> String {
    format!("{}: {} at {}", format!("Continue {title}").trim_end(), result.score, clock(result.seconds))
}
