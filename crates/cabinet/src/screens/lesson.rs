//! A page of the tour: prose, and a figure for the reader to work.

use ackack_apple2::Cycles;
use ackack_games::GameId;
use ackack_xray::{Exhibit, with_numbers};

use super::worked_figure::WorkedFigure;
use super::{Behaviour, Context};
use crate::command::{Command, Nav};
use crate::input::{Controller, InputMode};
use crate::menus::{Menus, Response, add_settings_buttons};
use crate::pacer::Pace;
use crate::session::Session;
use crate::transition::{Destination, Transition};
use crate::words::{Activity, hint};
use crate::{Action, Address, Article, Bar, Control, Item, Menu, MenuPage, Step, Tool, View};

pub struct LessonScreen {
    exhibit: &'static Exhibit,
    figure: WorkedFigure,
    menus: Option<Menus>,
}

/// The way in which `command` turns the tour's pages, if it does.
pub fn page_turn(command: &Command, arrows_turn: bool) -> Option<Step> {
    match *command {
        Command::Choose(Action::Turn(step), _) => Some(step),
        Command::Nav(Nav::Earlier) => Some(Step::Back),
        Command::Nav(Nav::Later) => Some(Step::Forward),
        Command::Nav(Nav::Left) if arrows_turn => Some(Step::Back),
        Command::Nav(Nav::Right) if arrows_turn => Some(Step::Forward),
        _ => None,
    }
}

pub fn turn_button(step: Step) -> Item {
    Item::button(if step == Step::Back { "Previous" } else { "Next" }, Action::Turn(step))
}

pub fn add_tour_buttons(menu: &mut Menu, context: &Context<'_>) {
    let share = context.can().address_bar.then_some(("Share link", Action::Share));
    menu.buttons([("All lessons", Action::Open(MenuPage::Tour))].into_iter().chain(share));
}

impl LessonScreen {
    pub fn new(exhibit: &'static Exhibit) -> Self {
        Self { exhibit, figure: WorkedFigure::new(&exhibit.figure), menus: None }
    }

    fn menu(&self, context: &Context<'_>) -> Menu {
        let mut menu = Menu::new(self.exhibit.title);
        menu.button("Resume", Action::Resume);
        add_tour_buttons(&mut menu, context);
        add_settings_buttons(&mut menu);
        menu.button("Quit to launcher", Action::Launcher);
        menu
    }

    fn game(&self) -> GameId {
        self.exhibit.example.as_ref().map_or(GameId::ALL[0], |example| example.game)
    }

    /// Beyond either end of the tour are its contents.
    fn turn(&self, step: Step) -> Transition {
        Transition::Go(match self.exhibit.neighbour(step as isize) {
            _ if step == Step::Forward && self.exhibit.example.is_some() => Destination::Example(self.exhibit),
            Some(exhibit) if step == Step::Back && exhibit.example.is_some() => Destination::Example(exhibit),
            Some(exhibit) => Destination::Lesson(exhibit),
            None => Destination::Launcher(self.game(), Some(MenuPage::Tour)),
        })
    }
}

impl Behaviour for LessonScreen {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition {
        let menu = self.menu(context);
        if let Some(menus) = &mut self.menus {
            match menus.update(command, menu, context) {
                Response::Done(transition) => return transition,
                Response::Chosen(Action::Launcher, _) => {
                    return Transition::Go(Destination::Launcher(self.game(), None));
                }
                Response::Chosen(..) => self.menus = None,
                Response::Unused(_) => {}
            }
        } else if let Some(step) = page_turn(&command, !self.figure.has_focus()) {
            return self.turn(step);
        } else {
            match command {
                Command::Nav(Nav::Back) | Command::Control(Control::Pause) | Command::Choose(Action::Back, _) => {
                    self.menus = Some(Menus::default())
                }
                Command::Choose(Action::Open(MenuPage::Tour), _) => {
                    return Transition::Go(Destination::Launcher(self.game(), Some(MenuPage::Tour)));
                }
                command => self.figure.update(&command),
            }
        }
        Transition::Stay
    }

    fn view(&mut self, context: &Context<'_>) -> View {
        let (exhibit, sheet) = (self.exhibit, self.figure.sheet());
        let mut view = View::of(&sheet.page, context);
        (view.scene.marks, view.scene.scanlines, view.scene.glow) = (sheet.marks.clone(), false, false);
        view.add_tools([Tool::new(Control::Screenshot, "Screenshot")]);
        view.article = Some(Article {
            title: exhibit.heading(),
            idea: with_numbers(exhibit.idea),
            task: with_numbers(exhibit.task),
            adjusters: self.figure.adjusters(),
            readout: sheet.readout.clone(),
            reason: with_numbers(exhibit.reason),
            link: exhibit.link(),
        });
        if let Some(menus) = &self.menus {
            menus.show(self.menu(context), &mut view, context);
            return view;
        }
        let mut buttons = vec![turn_button(Step::Back)];
        buttons.extend(self.figure.play_button());
        buttons.push(turn_button(Step::Forward));
        buttons.extend([Item::button("Contents", Action::Open(MenuPage::Tour)), Item::button("Menu", Action::Back)]);
        view.bar = Some(Bar::of_buttons(buttons));
        let (has_controls, is_adjusting) = (!exhibit.figure.knobs.is_empty(), self.figure.has_focus());
        view.status.text =
            hint(Activity::Reading { has_controls, is_adjusting, select: self.figure.select_verb() }, context);
        view
    }

    fn address(&self) -> Address {
        Address::Exhibit(self.exhibit)
    }

    fn menus(&self) -> Option<&Menus> {
        self.menus.as_ref()
    }

    fn input_mode(&self) -> InputMode {
        self.menus.as_ref().map_or(InputMode::Figure, Menus::input_mode)
    }

    fn pace(&self, _: &Context<'_>) -> Option<Pace> {
        (self.figure.is_playing() && self.menus.is_none()).then_some(Pace::watched(100))
    }

    fn step(&mut self, _: &mut Controller, _: &Context<'_>) -> Result<Cycles, Transition> {
        self.figure.advance().ok_or(Transition::Stay)
    }

    fn edges(&self) -> &[Cycles] {
        self.figure.sheet().sound.as_ref().map_or(&[], |(edges, _)| edges)
    }

    fn session(&self) -> Option<&Session> {
        None
    }
}
