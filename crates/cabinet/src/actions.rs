//! What the player can make happen: going from scene to scene, and what each step entails.

use std::time::Duration;

use ackack_games::{Exhibit, GameId, Setup, SetupError, pick};
use ackack_replay::{Replay, Standing};

use crate::cabinet::Scene;
use crate::controls::{Control, Device};
use crate::menus::{Menu, MenuPage, Outcome};
use crate::reel::{Mode, Reel, Stop};
use crate::storage::{Listing, Preference};
use crate::xray::Xray;
use crate::{Cabinet, Request};

const COUNTDOWN: Duration = Duration::from_millis(1800);

impl Cabinet {
    /// Starts a game at once. Without `is_seeded`, the setup's seed gives way to the game's usual one.
    pub fn play(&mut self, mut setup: Setup, is_seeded: bool) {
        if !is_seeded {
            setup.seed = if setup.game.about().fresh_seed { self.host.entropy() } else { 0 };
        }
        let mut replay = Replay::new(setup);
        // This tells one game from another in the score table, even if two begin at the same moment.
        replay.started = Some(format!("{}-{}", self.host.timestamp(), self.host.entropy() % 10_000));
        replay.standing = if is_seeded { Standing::Seeded } else { Standing::Fair };
        self.change_scene(Scene::Reel(Reel { chosen_seed: is_seeded, ..Reel::new(replay, Mode::Live) }));
        if setup.is_practice() {
            self.mark_assisted();
        }
        self.go_live();
        self.tell(self.hint(setup.game));
    }

    /// Shows a replay from its beginning. A game in progress is kept, to be continued.
    pub fn watch(&mut self, replay: Replay) {
        self.change_scene(Scene::Reel(Reel::new(replay, Mode::Watching { paused: false, speed: 100 })));
        self.show_bar();
        self.tell(self.transport_hint());
    }

    /// Shows the replay that is written in `text`, or says what is wrong with `name`.
    pub fn watch_text(&mut self, name: &str, text: &str) {
        match text.parse() {
            Ok(replay) => self.watch(replay),
            Err(error) => self.warn(format!("{name}: {error}")),
        }
    }

    /// Goes to the title of the game called `name`.
    pub fn open_game(&mut self, name: &str) -> Result<(), SetupError> {
        self.go_to_title(GameId::named(name)?);
        Ok(())
    }

    /// Goes to the stop of the tour called `name`.
    pub fn open_exhibit(&mut self, name: &str) -> Result<(), SetupError> {
        self.go_to_stop(pick("exhibit", name, &Exhibit::all().map(|exhibit| exhibit.name).collect::<Vec<_>>())?);
        Ok(())
    }

    /// Pauses a game in progress and stores it, with its score. Call it before the program ends, or
    /// whenever it may be ended without warning.
    pub fn suspend(&mut self) {
        self.interrupt();
        self.file_game(true);
    }

    /// Everything that leaves a scene comes through here, so no game goes unrecorded.
    fn change_scene(&mut self, scene: Scene) {
        self.file_game(true);
        (self.scene, self.xray, self.routing.is_scrubbing) = (scene, None, false);
        self.menus.clear();
        self.notices.drop_passing();
        self.sound.hush();
        self.pacer.resume_at(self.now);
        self.routing.bar_until = Duration::ZERO;
        self.needs_paint = true;
    }

    pub(crate) fn show_demo(&mut self, game: GameId) {
        let (menus, seed) = (std::mem::take(&mut self.menus), self.host.entropy());
        self.change_scene(Scene::Reel(Reel::demo(game, seed)));
        self.menus = menus;
    }

    pub(crate) fn go_to_launcher(&mut self, game: GameId) {
        self.menus.clear();
        self.show_demo(game);
        self.open_at(MenuPage::Launcher, game as usize);
        self.stirred_at = self.now;
    }

    pub(crate) fn go_to_title(&mut self, game: GameId) {
        self.change_scene(Scene::Title(game.title()));
        self.open(MenuPage::Title(game));
    }

    pub(crate) fn go_to_stop(&mut self, index: usize) {
        let Some(exhibit) = Exhibit::all().nth(index) else { return };
        let reel = Reel::exhibit(Stop { index, exhibit, turn: 0 });
        let xray = Xray::new(reel.game(), exhibit.layer, self.now);
        self.change_scene(Scene::Reel(reel));
        (self.xray, self.routing.pointer) = (Some(xray), None);
        self.requests.push(Request::Announce(format!("{}. {}", exhibit.title, exhibit.text)));
    }

    pub(crate) fn open(&mut self, page: MenuPage) {
        self.open_at(page, 0);
    }

    pub(crate) fn open_at(&mut self, page: MenuPage, cursor: usize) {
        self.menus.push(Menu { page, cursor });
        self.notices.drop_passing();
        self.hands.release_all();
        self.sound.hush();
        self.announce_menu(true);
        self.needs_paint = true;
    }

    /// Goes back one page.
    pub(crate) fn close(&mut self) {
        match self.top_page() {
            Some(MenuPage::Launcher) | None => {}
            Some(&MenuPage::Title(game)) => self.go_to_launcher(game),
            Some(MenuPage::GameOver(outcome)) => self.go_to_launcher(outcome.game),
            Some(_) => {
                self.menus.pop();
                self.pacer.resume_at(self.now);
                self.announce_menu(true);
                match self.reel().map(|reel| &reel.mode).filter(|_| self.menus.is_empty()) {
                    Some(Mode::Live) => self.mind_the_speed(),
                    Some(Mode::Countdown(_)) => self.count_down(),
                    _ => {}
                }
            }
        }
    }

    /// Stops a game that the player may not be attending to.
    pub(crate) fn interrupt(&mut self) {
        self.hands.release_all();
        if self.is_playing() {
            self.open(MenuPage::Pause);
        }
    }

    /// With X-ray open, a menu would hide the very thing that the player stopped to look at. From
    /// the replay of a game just lost, the way out is back to its result.
    pub(crate) fn pause(&mut self) {
        let is_looking_in = self.is_playing() && self.xray.is_some();
        match self.reel_mut() {
            Some(reel) if reel.is_own && reel.is_finished() && !reel.is_played() => {
                (reel.now, reel.mode) = (reel.timeline.head().clone(), Mode::Live);
                self.end_game();
            }
            _ if is_looking_in => self.review(),
            _ => self.open(MenuPage::Pause),
        }
    }

    /// Stops the game that is showing, to step through it.
    pub(crate) fn review(&mut self) {
        if self.reel().is_some_and(|reel| reel.is_played() && !reel.is_finished()) {
            self.mark_assisted();
        }
        if let Some(reel) = self.reel_mut() {
            reel.mode = Mode::Watching { paused: true, speed: 100 };
        }
        self.menus.clear();
        self.sound.hush();
        self.tell(self.transport_hint());
    }

    pub(crate) fn go_live(&mut self) {
        if let Some(reel) = self.reel_mut() {
            reel.branch(Mode::Live);
        }
        self.mind_the_speed();
        self.hands.take_up();
        self.pacer.resume_at(self.now);
        self.needs_paint = true;
    }

    pub(crate) fn count_down(&mut self) {
        let until = self.now + COUNTDOWN;
        if let Some(reel) = self.reel_mut() {
            reel.branch(Mode::Countdown(until));
        }
        self.menus.clear();
        self.sound.hush();
    }

    /// Lets the player go on from the frame that is showing. The replay's own file is not touched.
    pub(crate) fn take_over(&mut self) {
        let Some(reel) = self.reel() else { return };
        if reel.now.is_over() || reel.now.frame() >= Replay::MAX_FRAMES {
            return self.tell("The game is over here. Go back a little first.".into());
        }
        let game = reel.game();
        self.mark_assisted();
        self.count_down();
        self.tell(self.hint(game));
    }

    pub(crate) fn begin_rewind(&mut self) {
        let Some(reel) = self.reel() else { return };
        let (then_live, from, since) = (reel.is_played(), reel.now.time(), self.now);
        if matches!(reel.mode, Mode::Loading) || reel.now.frame() == 0 {
            return;
        }
        if then_live {
            self.mark_assisted();
        }
        if let Some(reel) = self.reel_mut() {
            reel.mode = Mode::Rewinding { since, from, then_live };
            reel.rewind(since);
        }
        self.menus.clear();
        self.sound.hush();
    }

    pub(crate) fn toggle_xray(&mut self) {
        let Some(reel) = self.reel() else { return };
        let (game, helps) = (reel.game(), reel.is_played() && !reel.is_finished());
        if self.xray.take().is_some() {
            return;
        }
        if helps {
            self.mark_assisted();
        }
        match self.top_page() {
            Some(MenuPage::GameOver(_)) => self.review(),
            Some(_) if helps => self.review(),
            _ => self.menus.clear(),
        }
        self.xray = Some(Xray::new(game, "", self.now));
    }

    fn mind_the_speed(&mut self) {
        if self.settings.percent(Preference::Speed) != 100 {
            self.mark_assisted();
        }
    }

    /// Banks the score so far. What follows is a new recording, which sets no record.
    fn mark_assisted(&mut self) {
        let Some(reel) = self.reel() else { return };
        if reel.standing() == Standing::Assisted && !reel.is_finished() {
            return;
        }
        self.file_game(false);
        let started = self.host.timestamp();
        if let Some(reel) = self.reel_mut() {
            reel.timeline.relabel(Standing::Assisted, Some(started));
            reel.is_unsaved = reel.now.frame() > 0 && !reel.is_finished();
        }
    }

    pub(crate) fn end_game(&mut self) {
        self.file_game(false);
        let Some(reel) = self.reel() else { return };
        let name = reel.fair_file.clone();
        let variant = reel.now.setup().variant();
        let place = self.archive.scores.top_ten(variant).position(|entry| Some(&entry.replay) == name.as_ref());
        let outcome = Outcome { game: reel.game(), record: place.zip(name), typed: 0, quiet_since: Some(self.now) };
        self.xray = None;
        self.open(MenuPage::GameOver(outcome));
    }

    /// Starts the game that is showing afresh.
    pub(crate) fn restart(&mut self) {
        self.file_game(false);
        if let Some(reel) = self.reel() {
            self.play(*reel.now.setup(), reel.chosen_seed);
        }
    }

    pub(crate) fn open_recording(&mut self, listing: &Listing, to_continue: bool) {
        let read = self.host.read(&listing.path()).and_then(|text| text.ok_or("it is no longer there".into()));
        match read.and_then(|text| text.parse::<Replay>().map_err(|error| error.to_string())) {
            Err(cause) => self.warn(format!("{}: {cause}", listing.name)),
            Ok(replay) if to_continue => {
                let unfinished_file = Some(listing.name.clone());
                let chosen_seed = replay.standing == Standing::Seeded;
                self.change_scene(Scene::Reel(Reel {
                    unfinished_file,
                    chosen_seed,
                    ..Reel::new(replay, Mode::Loading)
                }));
            }
            Ok(replay) => self.watch(replay),
        }
    }

    /// The controls in a line or two, for the device that was used last.
    fn hint(&self, game: GameId) -> String {
        let (about, keys) = (game.about(), |control| self.settings.bindings.listed(control));
        let (turn, press, pause) = match self.hands.device {
            Device::Touch => ("Slide".into(), "Tap with another finger".into(), "‖".into()),
            Device::Pad => ("Stick".into(), "A or trigger".into(), "Start".into()),
            Device::Keyboard | Device::Mouse => (
                format!("Mouse or {}, {}", keys(Control::Left), keys(Control::Right)),
                format!("Click or {}", keys(Control::Fire)),
                keys(Control::Pause),
            ),
        };
        match about.paddle {
            Some(verb) => format!("{turn}: {verb}\n{press}: {}\n{pause}: pause", about.button),
            None if self.hands.device == Device::Touch => {
                format!("Tap: {}\n{pause}: pause", about.button)
            }
            None => format!("{press}: {}\n{pause}: pause", about.button),
        }
    }

    fn transport_hint(&self) -> String {
        match self.hands.device {
            Device::Keyboard | Device::Mouse => "Space: play   ◀▶: step   ▲▼: speed\nT: take over".into(),
            Device::Pad => "A: play   ◀▶: step   ▲▼: speed\nStart: menu".into(),
            Device::Touch => "Drag the bar to go anywhere".into(),
        }
    }
}
