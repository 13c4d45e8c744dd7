//! The pages on the way into a game and out of it.

use ackack_apple2::{Point, Rect};
use ackack_games::{GameId, Rules};
use ackack_replay::Standing;

use super::form::{Form, Item, MARGIN, ROW};
use super::{Action, DEMO_WINDOW, MenuPage, Outcome};
use crate::controls::Control;
use crate::display::{FRAME, Ink, Size};
use crate::reel::Reel;
use crate::{Cabinet, Platform, Request};

pub fn title(game: GameId) -> Form {
    let mut form =
        Form { shaded: Rect::new(0, FRAME.height - 32, FRAME.width, 32), y: FRAME.height - 29, ..Form::default() };
    form.buttons([("Press any key", Action::Open(MenuPage::Briefing(game))), ("Back", Action::Close)]);
    form
}

impl Cabinet {
    pub(super) fn launcher(&self) -> Form {
        const NAME: &str = "ACK-ACK";
        let logo = Some((Point::new(Size::times(7).centered(NAME, 0).x - 2, 14), NAME));
        let mut form = Form { logo, frames: vec![DEMO_WINDOW], ..Form::default() };
        let height = (DEMO_WINDOW.height + 12) / GameId::ALL.len() as i32;
        for (&game, y) in GameId::ALL.iter().zip((DEMO_WINDOW.y - 6..).step_by(height as usize)) {
            let (about, area) = (game.about(), Rect::new(2, y, 260, height));
            form.items.push(Item { area, label: about.title.into(), value: None, action: Action::Title(game) });
            form.text_at(9, y + 27, format!("{} {}", about.year, about.author), Ink::Grey);
            if let Some(best) = self.archive.scores.top_ten(self.settings.setup(game).variant()).next() {
                form.text_at(9, y + 45, format!("Best {} {}", best.score, best.initials), Ink::GREEN);
            }
        }
        let shown = self.reel().map_or(GameId::ALL[0], Reel::game);
        form.y = DEMO_WINDOW.bottom() + 16;
        form.centered(shown.about().pitch, Ink::ORANGE);

        form.y = FRAME.height - 2 * ROW - 6;
        let unfinished = self.archive.unfinished(None).and_then(|listing| Some((listing, listing.particulars()?.game)));
        match unfinished {
            Some((listing, game)) => {
                form.button(format!("Continue {}", game.about().title), Action::Continue(listing.clone()))
            }
            None => form.y += ROW / 2,
        }
        let last_played =
            self.archive.recordings.first().and_then(|listing| listing.particulars()).map_or(shown, |it| it.game);
        let pages = [
            ("Tour", MenuPage::Tour(0)),
            ("Scores", MenuPage::Scores(self.settings.setup(last_played).variant())),
            ("Replays", MenuPage::Replays(0)),
            ("Settings", MenuPage::Settings),
        ];
        let quit = (self.host.platform() == Platform::Desktop).then_some(("Quit", Action::Ask(Request::Quit)));
        form.buttons(pages.map(|(label, page)| (label, Action::Open(page))).into_iter().chain(quit));
        form
    }

    pub(super) fn briefing(&self, game: GameId) -> Form {
        let (about, setup) = (game.about(), self.settings.setup(game));
        let keys = |control| self.settings.bindings.listed(control);
        let mut form = Form::page(&format!("{} · {} · {}", about.title, about.author, about.year));

        form.paragraph(about.goal, Ink::WHITE);
        form.y += 12;
        let (turn, press) = (
            format!("Mouse, {}, {}", keys(Control::Left), keys(Control::Right)),
            format!("Click, {}", keys(Control::Fire)),
        );
        let controls =
            about.paddle.map(|verb| (turn.as_str(), verb)).into_iter().chain([(press.as_str(), about.button)]);
        form.pairs(&controls.chain(about.keys.iter().copied()).collect::<Vec<_>>(), 1, Ink::BLUE);
        form.y += 12;
        form.pairs(about.points, 2, Ink::GREEN);

        let options: Vec<_> = setup.variant_options().collect();
        let rows = 2 + options.len() as i32 + i32::from(about.has_rule_sets);
        form.y = FRAME.height - rows * ROW - 22;
        let play = (if setup.is_practice() { "Play (practice)" } else { "Play" }, Action::Play(game));
        let unfinished =
            self.archive.unfinished(Some(game)).map(|listing| ("Continue", Action::Continue(listing.clone())));
        form.buttons([play].into_iter().chain(unfinished));
        for (choice, value) in options {
            form.option(choice.label, value, Action::Choice(game, choice));
        }
        if about.has_rule_sets {
            form.option("Rules", setup.rules.name(), Action::Rules(game));
            let meaning = match setup.rules {
                Rules::Classic => "As documented, bugs included",
                Rules::Measured => "As the original program behaves",
                Rules::Fixed => "With the bugs mended",
            };
            form.text_at(MARGIN, form.y, meaning, Ink::Grey);
        }
        form.y += 20;
        let practice = about
            .choices
            .iter()
            .any(|choice| choice.practice)
            .then_some(("Practice", Action::Open(MenuPage::Practice(game))));
        form.buttons(
            practice
                .into_iter()
                .chain([("Scores", Action::Open(MenuPage::Scores(setup.variant()))), ("Back", Action::Close)]),
        );
        form
    }

    pub(super) fn practice(&self, game: GameId) -> Form {
        let mut form = Form::page("Practice");
        form.paragraph("Start where you like, or play without fear. A practice game sets no record.", Ink::WHITE);
        form.y += ROW;
        for (choice, value) in self.settings.setup(game).options().filter(|(choice, _)| choice.practice) {
            form.option(choice.label, value, Action::Choice(game, choice));
        }
        form.y += ROW;
        form.buttons([("Play", Action::Play(game)), ("Back", Action::Close)]);
        form
    }

    pub(super) fn pause_menu(&self) -> Form {
        let mut form = Form::page("Paused");
        form.y += ROW;
        form.button("Resume", Action::Close);
        match self.reel() {
            Some(reel) if reel.is_played() => {
                form.button("Restart", Action::Restart);
                form.button("Step through (assisted)", Action::Review);
            }
            reel => {
                form.button("Take over here", Action::TakeOver);
                if let Some(stop) = reel.and_then(|reel| reel.stop) {
                    form.button("Next stop", Action::Stop(stop.neighbour(1)));
                    form.button("All stops", Action::Open(MenuPage::Tour(0)));
                }
            }
        }
        form.button(if self.xray.is_some() { "Close X-ray" } else { "X-ray" }, Action::Xray);
        form.button("Controls", Action::Open(MenuPage::Controls));
        form.button("Settings", Action::Open(MenuPage::Settings));
        self.replay_buttons(&mut form);
        form.button("Quit to launcher", Action::Launcher);
        form
    }

    fn replay_buttons(&self, form: &mut Form) {
        let shareable = [("Share link", Action::Share), ("Download", Action::Download)];
        let shareable = shareable.into_iter().filter(|_| self.host.platform() == Platform::Browser);
        form.buttons([("Keep replay", Action::Keep)].into_iter().chain(shareable));
    }

    pub(super) fn game_over(&self, outcome: &Outcome) -> Form {
        let mut form = Form::page("Game over");
        if let Some(reel) = self.reel() {
            let loss = reel.timeline.milestones().iter().rfind(|milestone| milestone.is_loss);
            let ending =
                if reel.now.is_over() { loss.map_or("", |loss| loss.headline) } else { "The recording is full" };
            form.centered(ending, Ink::Grey);
            form.y += 14;
            form.centered(&format!("Score {}", reel.now.score()), Ink::WHITE);
            let best = self.archive.scores.top_ten(reel.now.setup().variant()).next();
            let verdict = match (&outcome.record, reel.standing(), best) {
                (Some(_), Standing::Assisted, _) => "Your banked score is in the top ten. Type your initials.".into(),
                (Some((0, _)), ..) => "A new best! Type your initials.".into(),
                (Some((place, _)), ..) => format!("Number {}! Type your initials.", place + 1),
                (None, Standing::Fair, Some(best)) => format!("The best is {}", best.score),
                (None, Standing::Fair, None) => String::new(),
                (None, standing, _) => format!("No record: this game was {}", standing.name()),
            };
            form.centered(&verdict, Ink::GREEN);
        }
        form.y = 138;
        form.button("Play again", Action::Restart);
        if let Some((_, name)) = &outcome.record {
            form.button(
                format!("Initials: {}", self.settings.initials),
                Action::Open(MenuPage::Initials(name.clone(), 0)),
            );
        }
        form.button("Watch the replay", Action::WatchAgain);
        self.replay_buttons(&mut form);
        if let Some(reel) = self.reel() {
            form.button("Scores", Action::Open(MenuPage::Scores(reel.now.setup().variant())));
        }
        form.button("Launcher", Action::Launcher);
        form.y = FRAME.height - 34;
        if outcome.typed == 0 {
            form.centered(&format!("Hold {} to rewind", self.settings.bindings.names(Control::Rewind)), Ink::Grey);
        }
        form
    }

    pub(super) fn initials(&self) -> Form {
        const PER_ROW: i32 = 9;
        let mut form = Form::page("Your initials");
        form.y += ROW;
        form.centered(&self.settings.initials, Ink::GREEN);
        for (index, letter) in (0..).zip(('A'..='Z').chain(['-'])) {
            let area = Rect::new(28 + index % PER_ROW * 56, 120 + index / PER_ROW * 48, 56, ROW);
            form.items.push(Item { area, label: letter.into(), value: None, action: Action::Letter(letter) });
        }
        form.y = 290;
        form.button("Done", Action::Close);
        form
    }
}
