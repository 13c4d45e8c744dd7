//! A map before it is flown: the ground scrolls by, with what its cells score.

use ackack_apple2::{COLUMNS, Canvas, Cycles, HEIGHT, Page, Point, Rect, WIDTH};
use ackack_games::phantoms::terrain::{self, MapLine};
use ackack_games::phantoms::{Map, Survey};
use ackack_games::xray::{Figure, Mark, Tone};
use ackack_games::{GameId, Rules, Setup};

use super::{Behaviour, Context};
use crate::command::{Command, Nav};
use crate::input::Controller;
use crate::menus::{Menus, Response};
use crate::pacer::Pace;
use crate::session::Session;
use crate::transition::{Destination, Start, Transition};
use crate::words::map_report;
use crate::{Action, Address, Emphasis, Menu, MenuKind, MenuPage, View};

/// How long each line takes to scroll by: a third of the speed of flight.
const LINE_TIME: Cycles = Cycles::millis(130);
/// Lines that one press of Page Up or Page Down moves it by.
const PAGE_LINES: i32 = 23;
/// Cells are tinted from this screen line down, so that each is first seen as it is.
const TINTED_FROM: i32 = 137;

pub struct MapScreen {
    /// The game that Fly starts.
    setup: Setup,
    survey: Survey,
    top_line: i32,
    shows_values: bool,
    page: MapPage,
    menus: Menus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MapPage {
    Ground,
    Report,
    Delete,
}

impl MapScreen {
    pub fn new(map: Map, context: &Context<'_>) -> Self {
        let setup = context.settings.setup(GameId::Phantoms).with_map(map).expect("Phantoms Five has maps");
        let (survey, length) = (Survey::of(setup.map(), setup.rules), setup.map().length());
        // A picture's subject is mostly near its middle, so that starts above the tints.
        let top_line = (length / 2 + 2 * PAGE_LINES).min(length - 1);
        Self { setup, survey, top_line, shows_values: true, page: MapPage::Ground, menus: Menus::default() }
    }

    fn turn_to(&mut self, page: MapPage) -> Transition {
        (self.page, self.menus) = (page, Menus::default());
        Transition::Stay
    }

    fn scroll(&mut self, lines: i32) {
        self.top_line = self.setup.map().line(self.top_line + lines).number();
    }

    fn is_uncovered(&self) -> bool {
        self.page == MapPage::Ground && !self.menus.has_page_open()
    }

    fn menu(&self, context: &Context<'_>) -> Menu {
        let (map, catalog) = (self.setup.map(), context.catalog);
        let mut menu = Menu::new(catalog.map_name(map.id()));
        match self.page {
            MapPage::Ground => {
                menu.kind = MenuKind::Title;
                menu.button("Fly", Action::Play);
                let values = if self.shows_values { "Hide values" } else { "Show values" };
                menu.buttons([(values, Action::CellValues), ("Report", Action::MapReport), ("Back", Action::Back)]);
            }
            MapPage::Report => {
                map_report::add_to(&mut menu, map, &self.survey);
                let storing = match catalog.map(map.id()) {
                    None => Some(("Keep", Action::KeepMap)),
                    Some(_) => (!map.is_built_in()).then_some(("Delete", Action::DeleteMap)),
                };
                let scores = ("Scores", Action::Open(MenuPage::Scores(Some(self.setup.variant()))));
                let buttons = [("Back", Action::Back), scores, ("Save to paint on", Action::ExportMap)];
                menu.buttons(buttons.into_iter().chain(storing));
            }
            MapPage::Delete => {
                menu.text(Emphasis::Body, "Delete this map? Its scores and its replays stay.");
                menu.buttons([("No", Action::Back), ("Delete", Action::Confirm)]);
            }
        }
        menu
    }

    fn choose(&mut self, action: Action, context: &Context<'_>) -> Transition {
        let map = self.setup.map();
        match (action, self.page) {
            (Action::Play, _) => Transition::Go(Destination::NewGame(Start::new(self.setup.clone()))),
            (Action::CellValues, _) => {
                self.shows_values ^= true;
                Transition::Stay
            }
            (Action::Back, MapPage::Ground) => Transition::Go(Destination::Maps),
            (Action::Back, MapPage::Report) => self.turn_to(MapPage::Ground),
            (Action::MapReport | Action::Back, _) => self.turn_to(MapPage::Report),
            (Action::ExportMap, _) => Transition::ExportMap(map.clone()),
            (Action::KeepMap, _) => Transition::KeepMap(context.catalog.map_name(map.id()), map.clone()),
            (Action::DeleteMap, _) => self.turn_to(MapPage::Delete),
            (Action::Confirm, _) => Transition::DeleteMap(map.id()),
            _ => Transition::Stay,
        }
    }
}

/// The tints of the lower lines, and a key to them where the game has its status row.
fn value_marks(newest: MapLine<'_>, rules: Rules) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut mark = |figure, tone| marks.push(Mark { figure, tone, subject: None });
    for (y, column) in (TINTED_FROM..HEIGHT).step_by(2).flat_map(|y| (0..COLUMNS).map(move |column| (y, column))) {
        if let Some(tone) = ackack_maps::tone_of(newest.shown_at(y).cell(column).verdict(rules)) {
            mark(Figure::Wash(Rect::new(7 * column, y - 1, 7, 2)), tone);
        }
    }
    mark(Figure::Line(Point::new(0, TINTED_FROM - 1), Point::new(WIDTH, TINTED_FROM - 1)), Tone::Faint);
    let key = [
        ("black: 10", Tone::Faint),
        ("teal: 20", Tone::Cool),
        ("gold: 30", Tone::Warm),
        ("green: +100", Tone::Good),
        ("red: penalty", Tone::Danger),
    ];
    for ((words, tone), x) in key.into_iter().zip((4..).step_by(56)) {
        mark(Figure::Label(Point::new(x, 2), words.into()), tone);
    }
    marks
}

impl Behaviour for MapScreen {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition {
        if let (Command::Nav(way @ (Nav::Earlier | Nav::Later)), true) = (&command, self.is_uncovered()) {
            self.scroll(if *way == Nav::Earlier { PAGE_LINES } else { -PAGE_LINES });
            return Transition::Stay;
        }
        match self.menus.update(command, self.menu(context), context) {
            Response::Done(transition) => transition,
            Response::Chosen(action, _) => self.choose(action, context),
            Response::Unused(_) => Transition::Stay,
        }
    }

    fn view(&mut self, context: &Context<'_>) -> View {
        let (map, mut page) = (self.setup.map(), Page::new());
        terrain::draw(&mut Canvas::new(&mut page), map.line(self.top_line));
        let mut view = View::of(&page, context);
        self.menus.show(self.menu(context), &mut view, context);
        if self.is_uncovered() {
            view.scene.marks =
                if self.shows_values { value_marks(map.line(self.top_line), self.setup.rules) } else { Vec::new() };
            view.status.tag = context.catalog.map_name(map.id());
            view.status.text = map_report::in_brief(&self.survey);
        }
        view
    }

    fn address(&self) -> Address {
        Address::Map(self.setup.map().id())
    }

    fn menus(&self) -> Option<&Menus> {
        Some(&self.menus)
    }

    fn pace(&self, context: &Context<'_>) -> Option<Pace> {
        (self.is_uncovered() && !context.environment.reduced_motion).then_some(Pace::BACKDROP)
    }

    fn step(&mut self, _: &mut Controller, _: &Context<'_>) -> Result<Cycles, Transition> {
        self.scroll(1);
        Ok(LINE_TIME)
    }

    fn session(&self) -> Option<&Session> {
        None
    }
}
