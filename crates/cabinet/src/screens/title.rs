//! A game's title, and then its instructions and options.

use ackack_apple2::Cycles;
use ackack_games::{Choice, GameId, Quirk, Rules, Setup, Title};

use super::{Behaviour, Context};
use crate::command::Command;
use crate::input::Controller;
use crate::menus::{Menus, Response, continue_label, play_label};
use crate::pacer::Pace;
use crate::session::Session;
use crate::transition::{Destination, Start, Transition};
use crate::words::{Activity, Instructions, controls, game_name, hint, legend};
use crate::{Action, Address, Block, Device, Emphasis, Menu, MenuKind, MenuPage, Step, View};

pub struct TitleScreen {
    game: GameId,
    title: Box<dyn Title>,
    page: TitlePage,
    menus: Menus,
}

enum TitlePage {
    Title,
    Instructions,
    /// The practice options last only as long as this page does.
    Practice(Setup),
    /// So do the switches.
    Bugs(Setup),
}

impl TitleScreen {
    pub fn new(game: GameId) -> Self {
        Self { game, title: game.title(), page: TitlePage::Title, menus: Menus::default() }
    }

    /// Phantoms Five's instructions, with the list of maps open.
    pub fn at_maps() -> Self {
        let mut menus = Menus::at(Action::Open(MenuPage::Maps));
        menus.open(MenuPage::Maps);
        Self { page: TitlePage::Instructions, menus, ..Self::new(GameId::Phantoms) }
    }

    fn turn_to(&mut self, page: TitlePage) -> Transition {
        (self.page, self.menus) = (page, Menus::default());
        Transition::Stay
    }

    fn menu(&self, context: &Context<'_>) -> Menu {
        match &self.page {
            TitlePage::Title => {
                let mut menu = Menu { kind: MenuKind::Title, ..Menu::new(self.game.about().title) };
                menu.text(Emphasis::Note, format!("{}, {}", self.game.about().author, self.game.about().year));
                menu.text(Emphasis::Body, Instructions::of(self.game).pitch);
                menu.buttons([("Start", Action::Instructions), ("Back", Action::Back)]);
                menu
            }
            TitlePage::Instructions => instructions(self.game, context),
            TitlePage::Practice(setup) => practice(setup),
            TitlePage::Bugs(setup) => bugs(setup),
        }
    }

    fn choose(&mut self, action: Action, step: Step, context: &Context<'_>) -> Transition {
        let chosen = context.settings.setup(self.game);
        let choose_setup = |setup| Transition::change_settings(context.settings, |it| it.set_setup(&setup));
        match (action, &mut self.page) {
            (Action::Instructions, _) | (Action::Back, TitlePage::Practice(_) | TitlePage::Bugs(_)) => {
                self.turn_to(TitlePage::Instructions)
            }
            (Action::Back, _) => Transition::Go(Destination::Launcher(self.game, None)),
            (Action::Practice, _) => self.turn_to(TitlePage::Practice(chosen)),
            (Action::Bugs, _) => self.turn_to(TitlePage::Bugs(chosen)),
            (Action::Play, TitlePage::Practice(setup)) => {
                Transition::Go(Destination::NewGame(Start { is_practice: true, ..Start::new(setup.clone()) }))
            }
            (Action::Play, TitlePage::Bugs(setup)) => Transition::Go(Destination::NewGame(Start::new(setup.clone()))),
            (Action::Play, _) => Transition::Go(Destination::NewGame(Start::new(chosen))),
            (Action::Option(choice), TitlePage::Practice(setup)) => {
                *setup = turned(setup.clone(), choice, step);
                Transition::Stay
            }
            (Action::Option(choice), _) => choose_setup(turned(chosen, choice, step)),
            (Action::Quirk(quirk), TitlePage::Bugs(setup)) => {
                // A bug that is put back as the rule set has it is no longer switched.
                let switch = Some(!setup.has(quirk)).filter(|&is_on| is_on != quirk.is_on_under(setup.rules));
                *setup = setup.clone().with_switch(quirk, switch);
                Transition::Stay
            }
            (Action::Rules, _) => {
                let rules = Rules::ALL[step.from(chosen.rules as usize, Rules::ALL.len())];
                choose_setup(chosen.with_rules(rules))
            }
            _ => Transition::Stay,
        }
    }
}

fn turned(setup: Setup, choice: &Choice, step: Step) -> Setup {
    let value = choice.values[step.from(setup.chosen(choice).into(), choice.values.len())];
    setup.with_known(&[(choice.key, value)])
}

fn instructions(game: GameId, context: &Context<'_>) -> Menu {
    let (about, words, variant) = (game.about(), Instructions::of(game), context.settings.variant(game));
    let mut menu = Menu::new(about.title);
    menu.text(Emphasis::Body, words.goal);
    menu.button(play_label(context), Action::Play);
    // A long game must not hide behind one that was only just begun.
    let latest = context.catalog.to_continue(Some(game));
    let unfinished = context.catalog.unfinished().filter(|listing| listing.result.variant.game == game);
    let longest = unfinished.max_by_key(|it| it.result.seconds).filter(|&it| Some(it) != latest);
    for listing in latest.into_iter().chain(longest).filter(|it| it.result.challenge().is_none()) {
        let name = listing.result.variant.contest.map_or(String::new(), |_| game_name(&listing.result.variant));
        menu.button(continue_label(&name, &listing.result), Action::Continue(listing.result.id));
    }
    menu.blocks.push(Block::Legend(legend(game)));
    menu.text(Emphasis::Footnote, words.footnote);
    for (choice, value) in variant.options() {
        menu.choice(choice.label, value, Action::Option(choice));
    }
    if about.has_rule_sets {
        menu.choice("Rules", variant.rules.name(), Action::Rules);
    }
    let keys = words.keys.iter().filter(|_| matches!(context.device, Device::Keyboard | Device::Mouse));
    menu.facts(controls(game, context).into_iter().chain(keys.map(|&(key, verb)| (key.into(), verb))));

    let can_practise = about.choices.iter().any(|choice| choice.practice);
    let buttons = [
        can_practise.then_some(("Practice", Action::Practice)),
        about.has_maps.then_some(("Maps", Action::Open(MenuPage::Maps))),
        Quirk::of(game).next().map(|_| ("Bugs", Action::Bugs)),
        Some(("Scores", Action::Open(MenuPage::Scores(Some(variant))))),
        Some(("Back", Action::Back)),
    ];
    menu.buttons(buttons.into_iter().flatten());
    menu
}

fn bugs(setup: &Setup) -> Menu {
    let mut menu = Menu::new(format!("Bugs under {} rules", setup.rules.name()));
    for quirk in Quirk::of(setup.game) {
        menu.choice(quirk.label(), Quirk::STATES[usize::from(setup.has(quirk))], Action::Quirk(quirk));
    }
    let play = if setup.switches().next().is_some() { "Play, unranked" } else { "Play" };
    menu.buttons([(play, Action::Play), ("Back", Action::Back)]);
    menu
}

fn practice(setup: &Setup) -> Menu {
    let mut menu = Menu::new("Practice");
    menu.text(Emphasis::Body, "Start where you like, or play without fear. A practice game is not ranked.");
    for (choice, value) in setup.options().filter(|(choice, _)| choice.practice) {
        menu.choice(choice.label, value, Action::Option(choice));
    }
    menu.buttons([("Play", Action::Play), ("Back", Action::Back)]);
    menu
}

impl Behaviour for TitleScreen {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition {
        match (self.menus.update(command, self.menu(context), context), &self.page) {
            (Response::Done(transition), _) => transition,
            (Response::Chosen(action, step), _) => self.choose(action, step, context),
            (Response::Unused(Command::Type(_) | Command::Other), TitlePage::Title) => {
                self.turn_to(TitlePage::Instructions)
            }
            // Sabotage began by asking whether its shells should be steerable.
            (Response::Unused(Command::Type(answer @ ('Y' | 'N'))), TitlePage::Instructions) => {
                let steerable =
                    context.settings.setup(self.game).with("steerable", if answer == 'Y' { "yes" } else { "no" });
                steerable.map_or(Transition::Stay, |setup| Transition::Go(Destination::NewGame(Start::new(setup))))
            }
            (Response::Unused(_), _) => Transition::Stay,
        }
    }

    fn view(&mut self, context: &Context<'_>) -> View {
        let mut view = View::of(self.title.page(), context);
        self.menus.show(self.menu(context), &mut view, context);
        if !matches!(self.page, TitlePage::Title) {
            view.menu.iter_mut().for_each(|menu| menu.kind = MenuKind::Instructions);
        }
        let is_on_rules = view.menu.as_ref().is_some_and(|menu| menu.chosen_item().action == Action::Rules);
        match (&self.page, context.settings.variant(self.game).rules) {
            (TitlePage::Title, _) => view.status.text = hint(Activity::LookingAtTitle, context),
            _ if !is_on_rules => {}
            (_, Rules::Classic) => view.status.text = "Classic: the game as documented, bugs included".into(),
            (_, Rules::Measured) => view.status.text = "Measured: as the original program behaves".into(),
            (_, Rules::Fixed) => view.status.text = "Fixed: with the original's bugs mended".into(),
        }
        view
    }

    fn address(&self) -> Address {
        Address::Title(self.game)
    }

    fn menus(&self) -> Option<&Menus> {
        Some(&self.menus)
    }

    fn pace(&self, context: &Context<'_>) -> Option<Pace> {
        let is_seen = matches!(self.page, TitlePage::Title) || context.can().menus_beside_picture;
        (is_seen && !context.environment.reduced_motion).then_some(Pace::BACKDROP)
    }

    fn step(&mut self, _: &mut Controller, _: &Context<'_>) -> Result<Cycles, Transition> {
        Ok(self.title.step())
    }

    fn session(&self) -> Option<&Session> {
        None
    }
}
