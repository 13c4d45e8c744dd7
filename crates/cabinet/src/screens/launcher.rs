//! The first screen: the games, with a demo of the highlighted one.

use std::time::Duration;

use ackack_apple2::Cycles;
use ackack_games::{AnyPilot, Challenge, GameId, Input};
use ackack_replay::{Eligibility, Replay};

use super::inspector::plain_view;
use super::{Behaviour, Context};
use crate::command::Command;
use crate::input::Controller;
use crate::menus::{Menus, Response, continue_label};
use crate::pacer::Pace;
use crate::session::Session;
use crate::transition::{Destination, Transition};
use crate::words::{Activity, Instructions, demo_start, game_name, hint};
use crate::{Action, Address, Control, Emphasis, Item, ItemKind, Menu, MenuKind, MenuPage, Step, View};

/// How long the launcher waits before the demo fills the screen, and how long each game then has.
const ATTRACT_DELAY: Duration = Duration::from_secs(25);

pub struct LauncherScreen {
    demo: Session,
    pilot: AnyPilot,
    /// None in attract mode, where the demo has the screen to itself.
    menus: Option<Menus>,
    last_input_at: Duration,
}

impl LauncherScreen {
    pub fn new(game: GameId, page: Option<MenuPage>, seed: u64, now: Duration) -> Self {
        let seed = seed >> 32;
        let (setup, [flown, rested]) = demo_start(game, seed);
        let mut replay = Replay::new(setup);
        replay.eligibility = Eligibility::Demo;
        let (mut demo, mut pilot) = (Session::new(replay), AnyPilot::new(game, seed));
        (0..flown).for_each(|_| _ = demo.record_pilot(&mut pilot));
        (0..rested).for_each(|_| _ = demo.record(Input::default()));
        let mut menus = Menus::at(page.clone().map_or(Action::Title(game), Action::Open));
        page.into_iter().for_each(|page| menus.open(page));
        Self { demo, pilot, menus: Some(menus), last_input_at: now }
    }

    /// The first screen of all. A newcomer has the suggestion highlighted.
    pub fn first(seed: u64, context: &Context<'_>) -> Self {
        let mut launcher = Self::new(GameId::ALL[0], None, seed, context.now());
        launcher.menus = launcher.menus.map(|menus| if is_newcomer(context) { Menus::default() } else { menus });
        launcher
    }

    pub fn at_challenge(challenge: &'static Challenge, seed: u64, now: Duration) -> Self {
        let mut menus = Menus::at(Action::Open(MenuPage::Challenges));
        menus.open_at(MenuPage::Challenges, Action::Challenge(challenge));
        Self { menus: Some(menus), ..Self::new(challenge.game, None, seed, now) }
    }

    fn change_demo(&mut self, game: GameId) {
        let seed = self.demo.head().setup().seed.wrapping_add(1) << 32;
        let Self { demo, pilot, .. } = Self::new(game, None, seed, self.last_input_at);
        (self.demo, self.pilot) = (demo, pilot);
    }

    fn is_covered(&self) -> bool {
        self.menus.as_ref().is_some_and(Menus::has_page_open)
    }
}

fn is_newcomer(context: &Context<'_>) -> bool {
    GameId::ALL.iter().all(|&game| context.catalog.statistics.of(game).games == 0)
}

/// One thing to do next.
fn suggestion(context: &Context<'_>) -> Item {
    let (statistics, today) = (&context.catalog.statistics, context.environment.today);
    let easiest =
        Challenge::all().min_by_key(|challenge| context.catalog.medal(challenge)).expect("there are challenges");
    let (label, action) = match statistics.streak(today) {
        _ if is_newcomer(context) => {
            (format!("New here? Try a {}-second challenge", easiest.seconds), Action::Challenge(easiest))
        }
        _ if statistics.has_played(today) => (format!("Next challenge: {}", easiest.title), Action::Challenge(easiest)),
        0 => ("Play today's daily game".into(), Action::Today),
        streak => (format!("Play today, to keep a {streak}-day streak"), Action::Today),
    };
    Item::new(label, action, ItemKind::Suggestion)
}

fn menu(shown: GameId, context: &Context<'_>) -> Menu {
    let mut menu = Menu { kind: MenuKind::Launcher, ..Menu::new("Ack-Ack") };
    // The window has room for only one of these two lines.
    let unfinished = context.catalog.to_continue(None);
    if unfinished.is_none() {
        menu.text(Emphasis::Note, "Three Apple II war games, made anew");
    }
    menu.row([suggestion(context)]);
    for &game in GameId::ALL {
        let (about, best) = (game.about(), context.catalog.top_ten(context.settings.variant(game)).first());
        let best = best.map(|best| match best.initials {
            Some(initials) => format!("Best {} {initials}", best.score),
            None => format!("Best {}", best.score),
        });
        let lines = [format!("{} {}", about.year, about.author)].into_iter().chain(best).collect();
        menu.row([Item::new(about.title, Action::Title(game), ItemKind::Card(lines))]);
    }
    menu.text(Emphasis::Body, Instructions::of(shown).pitch);
    menu.row(unfinished.map(|listing| {
        Item::button(
            continue_label(&game_name(&listing.result.variant), &listing.result),
            Action::Continue(listing.result.id),
        )
    }));
    let pages = |pages: &[(&'static str, MenuPage)]| -> Vec<_> {
        pages.iter().map(|(label, page)| (*label, Action::Open(page.clone()))).collect()
    };
    menu.buttons(pages(&[
        ("Challenges", MenuPage::Challenges),
        ("Daily", MenuPage::Daily(None)),
        ("Tour", MenuPage::Tour),
        ("Scores", MenuPage::Scores(None)),
    ]));
    let quit = context.can().quit.then_some(("Quit", Action::Quit));
    menu.buttons(
        pages(&[("Replays", MenuPage::Replays), ("Settings", MenuPage::Settings), ("About", MenuPage::About)])
            .into_iter()
            .chain(quit),
    );
    menu
}

impl Behaviour for LauncherScreen {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition {
        self.last_input_at = context.now();
        let (game, is_covered) = (self.demo.game(), self.is_covered());
        match (&mut self.menus, command) {
            (_, Command::Type('T')) if !is_covered => Transition::Go(Destination::TakeOver),
            (_, Command::Control(Control::Xray)) if !is_covered => Transition::Go(Destination::InspectDemo),
            (None, Command::Interrupt | Command::StopRewinding | Command::HoverRow(_)) => Transition::Stay,
            (None, _) => {
                self.menus = Some(Menus::at(Action::Title(game)));
                Transition::Stay
            }
            (Some(menus), command) => {
                let response = menus.update(command, menu(game, context), context);
                if let Some(&Action::Title(highlighted)) = menus.highlighted()
                    && highlighted != game
                {
                    self.change_demo(highlighted);
                }
                match response {
                    Response::Done(transition) => transition,
                    Response::Chosen(Action::Title(game), _) => Transition::Go(Destination::Title(game)),
                    Response::Chosen(Action::Today, _) => {
                        Transition::Go(Destination::Launcher(game, Some(MenuPage::Daily(None))))
                    }
                    _ => Transition::Stay,
                }
            }
        }
    }

    fn view(&mut self, context: &Context<'_>) -> View {
        let mut view = plain_view(self.demo.current(), context);
        match &self.menus {
            Some(menus) => menus.show(menu(self.demo.game(), context), &mut view, context),
            None => {
                let about = self.demo.game().about();
                view.status.tag = format!("{}, {}", about.title, about.year);
                view.status.text = hint(Activity::LookingAtDemo, context);
            }
        }
        view
    }

    fn address(&self) -> Address {
        Address::of_launcher(self.menus.iter().flat_map(Menus::pages))
    }

    fn menus(&self) -> Option<&Menus> {
        self.menus.as_ref()
    }

    fn pace(&self, context: &Context<'_>) -> Option<Pace> {
        (!self.is_covered() && !context.environment.reduced_motion).then_some(Pace::BACKDROP)
    }

    fn step(&mut self, _: &mut Controller, _: &Context<'_>) -> Result<Cycles, Transition> {
        self.demo.record_pilot(&mut self.pilot).ok_or_else(|| {
            self.change_demo(self.demo.game());
            Transition::Jump
        })
    }

    fn tick(&mut self, context: &Context<'_>) -> Option<Transition> {
        self.next_tick(context).filter(|&due| context.now() >= due)?;
        if self.menus.take().is_none() {
            self.change_demo(GameId::ALL[Step::Forward.from(self.demo.game() as usize, GameId::ALL.len())]);
        }
        self.last_input_at = context.now();
        Some(Transition::Jump)
    }

    fn next_tick(&self, context: &Context<'_>) -> Option<Duration> {
        let attracts = self.pace(context).is_some() && !context.can().menus_beside_picture;
        attracts.then_some(self.last_input_at + ATTRACT_DELAY)
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.demo)
    }
}
