//! The menus: which pages there are, and what pressing things in them does.

mod form;
mod game_pages;
mod list_pages;
mod setting_pages;

use std::time::Duration;

use ackack_apple2::{Point, Rect};
use ackack_games::{Choice, GameId, Rules, Setup};

use crate::controls::{Bindings, Control, KeyName, Nav, Press, round_from};
use crate::display::FRAME;
use crate::storage::{Listing, Preference};
use crate::{Cabinet, Request};
use form::Form;

/// Where the launcher shows its demo, at half size.
pub const DEMO_WINDOW: Rect = Rect::new(270, 84, 280, 192);
/// After a game ends, presses count only once there have been none for this long.
const CEASEFIRE: Duration = Duration::from_millis(700);

pub struct Menu {
    pub page: MenuPage,
    pub cursor: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MenuPage {
    Launcher,
    Title(GameId),
    Briefing(GameId),
    Practice(GameId),
    Pause,
    GameOver(Outcome),
    /// For the record that is stored under this name, with so many letters chosen.
    Initials(String, usize),
    Settings,
    Controls,
    Rebinding(Control),
    Scores(Setup),
    /// These two are long, and come a sheet at a time.
    Replays(usize),
    Tour(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub game: GameId,
    /// Its place in the top ten, and the name of its recording.
    pub record: Option<(usize, String)>,
    /// Letters of the initials typed so far.
    pub typed: usize,
    /// When the player last pressed anything, until the ceasefire has held.
    pub quiet_since: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(MenuPage),
    /// Replaces the page with one of these, to the left or to the right.
    Turn(Box<[MenuPage; 2]>),
    Close,
    Launcher,
    Title(GameId),
    Play(GameId),
    Continue(Listing),
    Watch(Listing),
    Stop(usize),
    Restart,
    Review,
    WatchAgain,
    Xray,
    TakeOver,
    Keep,
    Share,
    Download,
    Preference(Preference),
    Rules(GameId),
    Choice(GameId, &'static Choice),
    ResetKeys,
    Letter(char),
    Ask(Request),
}

impl Cabinet {
    pub(crate) fn form(&self, page: &MenuPage) -> Form {
        let form = match page {
            MenuPage::Launcher => self.launcher(),
            MenuPage::Title(game) => game_pages::title(*game),
            MenuPage::Briefing(game) => self.briefing(*game),
            MenuPage::Practice(game) => self.practice(*game),
            MenuPage::Pause => self.pause_menu(),
            MenuPage::GameOver(outcome) => self.game_over(outcome),
            MenuPage::Initials(..) => self.initials(),
            MenuPage::Settings => self.settings_page(),
            MenuPage::Controls => self.controls_page(),
            MenuPage::Rebinding(control) => setting_pages::rebinding(*control),
            MenuPage::Scores(variant) => self.scores_page(*variant),
            MenuPage::Replays(sheet) => self.replays_page(*sheet),
            MenuPage::Tour(sheet) => list_pages::tour(*sheet),
        };
        // A title's large lettering would show through a page's own.
        Form { is_opaque: form.shaded == FRAME && self.reel().is_none(), ..form }
    }

    /// The top page, and the item that its cursor is on.
    fn top_form(&self) -> Option<(Form, usize)> {
        let menu = self.menus.last()?;
        let form = self.form(&menu.page);
        let cursor = menu.cursor.min(form.items.len() - 1);
        Some((form, cursor))
    }

    /// What the open menu says, line by line, with `>` before the chosen item.
    pub fn menu_text(&self) -> Option<String> {
        let (form, cursor) = self.top_form()?;
        let items = form
            .items
            .iter()
            .enumerate()
            .map(|(index, item)| format!("{}{}", if index == cursor { "> " } else { "" }, item.spoken()));
        Some(form.texts.iter().map(|(_, text, _)| text.clone()).chain(items).collect::<Vec<_>>().join("\n"))
    }

    pub(crate) fn announce_menu(&mut self, with_page: bool) {
        let Some((form, cursor)) = self.top_form() else { return };
        let page = form.texts.iter().filter(|_| with_page).map(|(_, text, _)| text.clone());
        let words: Vec<_> =
            page.chain([format!("{}, {} of {}", form.items[cursor].spoken(), cursor + 1, form.items.len())]).collect();
        self.requests.push(Request::Announce(words.join(" ")));
    }

    pub(crate) fn takes_letters(&self) -> bool {
        matches!(self.top_page(), Some(MenuPage::Initials(..) | MenuPage::GameOver(Outcome { record: Some(_), .. })))
    }

    /// Whether a press is only the tail of the firing, and must not skip the result.
    fn is_still_firing(&mut self) -> bool {
        let Some(Menu { page: MenuPage::GameOver(outcome), .. }) = self.menus.last_mut() else {
            return false;
        };
        outcome.quiet_since = outcome.quiet_since.filter(|&since| self.now < since + CEASEFIRE).map(|_| self.now);
        outcome.quiet_since.is_some()
    }

    pub(crate) fn press_in_menu(&mut self, press: Press) {
        let Some((form, cursor)) = self.top_form().filter(|_| !self.is_still_firing()) else {
            return;
        };
        let (item, letter) = (&form.items[cursor], press.key.map(|key| key.character()));
        match (press.nav, self.top_page(), letter) {
            (Some(Nav::Back), ..) => self.close(),
            (Some(Nav::Select), ..) | (_, Some(MenuPage::Title(_)), _) => self.perform(item.action.clone(), 1),
            (Some(Nav::Erase), ..) if self.takes_letters() => self.type_initial(None),
            (Some(Nav::Erase), ..) => self.close(),
            (Some(nav @ (Nav::Left | Nav::Right)), ..) if item.value.is_some() => {
                self.perform(item.action.clone(), if nav == Nav::Left { -1 } else { 1 });
            }
            (Some(nav), ..) => self.move_cursor(&form, form.neighbour(cursor, nav)),
            (None, _, Some(letter @ 'A'..='Z')) if self.takes_letters() => self.type_initial(Some(letter)),
            (None, Some(&MenuPage::Briefing(game)), Some(answer @ ('Y' | 'N'))) => self.answer(game, answer == 'Y'),
            _ => {}
        }
    }

    /// A game whose first option is a question can be started by answering it, as the original was.
    fn answer(&mut self, game: GameId, is_yes: bool) {
        let key = game.about().choices.first().filter(|choice| !choice.practice).map_or("", |choice| choice.key);
        if let Ok(setup) = self.settings.setup(game).with(key, if is_yes { "yes" } else { "no" }) {
            self.settings.set_setup(setup);
            self.perform(Action::Play(game), 1);
        }
    }

    pub(crate) fn hover_in_menu(&mut self, at: Point) {
        if let Some((form, cursor)) = self.top_form() {
            self.move_cursor(&form, form.item_at(at).unwrap_or(cursor));
        }
    }

    pub(crate) fn click_in_menu(&mut self, at: Point) {
        self.hover_in_menu(at);
        let Some((form, cursor)) = self.top_form().filter(|_| !self.is_still_firing()) else {
            return;
        };
        match self.top_page() {
            Some(MenuPage::Launcher) if DEMO_WINDOW.contains(at) => self.menus.clear(),
            page if form.item_at(at).is_some() || matches!(page, Some(MenuPage::Title(_))) => {
                self.perform(form.items[cursor].action.clone(), form.items[cursor].step_at(at));
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, form: &Form, to: usize) {
        if self.menus.last_mut().is_none_or(|menu| std::mem::replace(&mut menu.cursor, to) == to) {
            return;
        }
        if let Action::Title(game) = form.items[to].action
            && self.reel().is_some_and(|demo| demo.game() != game)
        {
            self.show_demo(game);
        }
        self.announce_menu(false);
        self.needs_paint = true;
    }

    pub(crate) fn rebind(&mut self, control: Control, key: KeyName) {
        if !key.is_escape() {
            self.settings.bindings.bind(control, &[key]);
            self.save_settings();
        }
        self.close();
    }

    /// Puts a letter in the next place of the initials, or takes the last one back.
    fn type_initial(&mut self, letter: Option<char>) {
        let Some(menu) = self.menus.last_mut() else { return };
        let (MenuPage::Initials(name, typed) | MenuPage::GameOver(Outcome { record: Some((_, name)), typed, .. })) =
            &mut menu.page
        else {
            return;
        };
        let initials = &mut self.settings.initials;
        initials.truncate(if letter.is_some() { *typed % 3 } else { typed.saturating_sub(1) });
        initials.extend(letter);
        *typed = initials.len();
        *initials = format!("{initials:-<3}");
        let (name, is_complete) = (name.clone(), *typed == 3);
        self.sign_record(&name);
        self.requests.push(Request::Announce(self.settings.initials.clone()));
        if is_complete && matches!(self.top_page(), Some(MenuPage::Initials(..))) {
            self.close();
        }
    }

    /// `step` is which way to turn an item that has a value.
    fn perform(&mut self, action: Action, step: isize) {
        let is_a_value =
            matches!(action, Action::Turn(_) | Action::Preference(_) | Action::Rules(_) | Action::Choice(..));
        match action {
            Action::Open(page) => self.open(page),
            Action::Turn(pages) => {
                let page = pages[usize::from(step > 0)].clone();
                let cursor =
                    self.form(&page).items.iter().position(|item| matches!(item.action, Action::Turn(_))).unwrap_or(0);
                self.menus.pop();
                self.menus.push(Menu { page, cursor });
            }
            Action::Close => self.close(),
            Action::Launcher => self.go_to_launcher(self.reel().map_or(GameId::ALL[0], |reel| reel.game())),
            Action::Title(game) => self.go_to_title(game),
            Action::Play(game) => self.play(self.settings.setup(game), false),
            Action::Continue(listing) => self.open_recording(&listing, true),
            Action::Watch(listing) => self.open_recording(&listing, false),
            Action::Stop(index) => self.go_to_stop(index),
            Action::Restart => self.restart(),
            Action::Review => self.review(),
            Action::WatchAgain => {
                self.review();
                self.press_in_transport(Nav::Select);
            }
            Action::Xray => self.toggle_xray(),
            Action::TakeOver => self.take_over(),
            Action::Keep => self.keep_replay(),
            Action::Share => self.share_replay(),
            Action::Download => self.download_replay(),
            Action::Preference(preference) => self.settings.turn(preference, step),
            Action::Rules(game) => {
                let setup = self.settings.setup(game);
                self.settings
                    .set_setup(setup.with_rules(Rules::ALL[round_from(setup.rules as usize, step, Rules::ALL.len())]));
            }
            Action::Choice(game, choice) => {
                let setup = self.settings.setup(game);
                let value = choice.values[round_from(setup.chosen(choice).into(), step, choice.values.len())];
                self.settings.set_setup(setup.with(choice.key, value).unwrap_or(setup));
            }
            Action::ResetKeys => self.settings.bindings = Bindings::default(),
            Action::Letter(letter) => self.type_initial(Some(letter)),
            Action::Ask(request) => self.requests.push(request),
        }
        self.save_settings();
        if is_a_value {
            self.announce_menu(false);
        }
    }
}
