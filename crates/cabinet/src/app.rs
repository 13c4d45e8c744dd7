//! The one place where screens change, games are saved, and sound and pace are reset.

use std::time::Duration;

use ackack_games::phantoms::Map;
use ackack_games::{GameId, Play, Setup};
use ackack_replay::Replay;
use ackack_storage::{Control, Problem, StoreError};

use crate::attempt::Attempt;
use crate::capture::{Captures, screenshot};
use crate::command::Command;
use crate::input::{InputMapper, InputMode};
use crate::navigation::screen_for;
use crate::notices::Notices;
use crate::pacer::{Pace, Pacer};
use crate::saver::Saver;
use crate::screens::{Context, Environment, LauncherScreen, Screen};
use crate::sound::Mixer;
use crate::transition::{Destination, Start, Transition};
use crate::{Address, Event, Host, Request, Sound, Urgency, View, opening, sharing};

/// The most play that a crash can cost, less the time that a save may take.
const AUTOSAVE_GAP: Duration = Duration::from_millis(9500);

/// Three games, and all that surrounds them.
pub struct App {
    host: Box<dyn Host>,
    screen: Screen,
    environment: Environment,
    input: InputMapper,
    saver: Saver,
    next_autosave: Duration,
    pacer: Pacer,
    mixer: Mixer,
    captures: Captures,
    notices: Notices,
    requests: Vec<Request>,
    has_changed: bool,
}

/// A macro, so that it borrows only the fields that it names, and the screen stays free to change.
macro_rules! context {
    ($app:expr) => {
        &Context {
            settings: $app.saver.settings(),
            catalog: $app.saver.catalog(),
            device: $app.input.device(),
            environment: &$app.environment,
        }
    };
}

impl App {
    /// At the launcher, at time zero, with whatever `host` has stored.
    pub fn new(mut host: Box<dyn Host>) -> Self {
        let (environment, input) = (Environment::new(host.capabilities(), host.today()), InputMapper::default());
        let (seed, saver) = (host.random(), Saver::open(&mut *host));
        let context = Context {
            settings: saver.settings(),
            catalog: saver.catalog(),
            device: input.device(),
            environment: &environment,
        };
        let mut app = Self {
            screen: Screen::Launcher(LauncherScreen::first(seed, &context)),
            environment,
            input,
            saver,
            host,
            next_autosave: Duration::ZERO,
            pacer: Pacer::default(),
            mixer: Mixer::new(),
            captures: Captures::default(),
            notices: Notices::default(),
            requests: Vec::new(),
            has_changed: true,
        };
        app.apply(Transition::Jump);
        app
    }

    /// Takes in something that happened at `now`, which counts from the app's making. Call
    /// [`Self::advance`] afterward.
    pub fn handle(&mut self, event: Event<'_>, now: Duration) {
        self.environment.now = now;
        match event {
            Event::ReduceMotion(is_reduced) => self.environment.reduced_motion = is_reduced,
            Event::StorageChanged | Event::Focus(true) => self.saver.mark_stale(),
            Event::StoragePersists { persists, was_asked } => {
                self.environment.storage_may_be_erased = !persists;
                if was_asked && !persists && self.notices.showing().is_none() {
                    self.notify(Urgency::Info, "This browser may erase your scores. Settings has a Backup.".into());
                }
            }
            _ => {}
        }
        let may_be_behind = matches!(event, Event::StorageChanged | Event::Focus(true));
        let (device, is_movement) = (self.input.device(), matches!(event, Event::Pointer(_) | Event::Stick(..)));
        match self.input.map(event, self.saver.settings(), now) {
            Some(command) => self.send(command),
            None if is_movement || self.is_playing() => self.has_changed |= self.input.device() != device,
            None => self.apply(Transition::Stay),
        }
        if may_be_behind && !self.is_playing() {
            self.catch_up();
        }
    }

    /// Leaves a game that another window has played on from. Ending it here could lower its entry.
    fn catch_up(&mut self) {
        let Some(&later) = self.screen.attempt().and_then(|it| it.successor(self.saver.catalog())) else { return };
        let (destination, news) = if later.is_finished() {
            (Destination::Launcher(later.variant.game, None), "That game was finished in another window.")
        } else {
            (Destination::Continue(later.id), "This game went on in another window, and is now up to date here.")
        };
        self.apply(Transition::Go(destination));
        self.send(Command::Interrupt);
        self.notify(Urgency::Info, news.into());
    }

    fn send(&mut self, command: Command) {
        self.environment.today = self.host.today();
        // In play, the next frame shows where the pointer has gone.
        let is_unseen = matches!(command, Command::Point(_) | Command::HoverRow(_)) && self.is_playing();
        let transition = match command {
            Command::Control(it @ (Control::Mute | Control::Fullscreen | Control::Screenshot | Control::Clip)) => {
                Transition::Control(it)
            }
            command => self.screen.update(command, context!(self)),
        };
        if !is_unseen {
            self.apply(transition);
        }
    }

    /// Does whatever has fallen due by `now`.
    pub fn advance(&mut self, now: Duration) {
        self.environment.now = now;
        if let Some(transition) = self.screen.tick(context!(self)) {
            self.apply(transition);
        }
        while let Some(pace) = self.pacer.due_frame(now) {
            self.play_frame(pace);
        }
        self.mixer.flush();
        if self.pacer.pace().is_some() && now >= self.next_autosave && self.saver.is_idle() {
            self.next_autosave = now + AUTOSAVE_GAP;
            self.saver.save_in_background(self.screen.attempt_mut());
        }
        if self.screen.needs_summaries() {
            self.has_changed |= self.saver.summarise_some();
        }
        if !self.is_running() {
            self.has_changed |= self.saver.check_some_medals();
        }
        if let Some(gif) = self.captures.work() {
            self.export("gif", &gif);
        }
        self.report_problems();
        self.has_changed |= self.notices.advance(now);
    }

    fn play_frame(&mut self, pace: Pace) {
        let (device, controller) = self.input.controller();
        let (settings, catalog) = (self.saver.settings(), self.saver.catalog());
        match self.screen.step(controller, &Context { settings, catalog, device, environment: &self.environment }) {
            Ok(length) => {
                self.pacer.spend(length);
                if self.is_audible() {
                    self.mixer.play(self.screen.edges(), length, pace.speed, settings.volume);
                }
                if let Some(session) = self.screen.session().filter(|_| self.is_playing()) {
                    self.requests.extend(session.headlines().map(|headline| Request::Announce(headline.into())));
                }
                self.has_changed = true;
            }
            Err(transition) => self.apply(transition),
        }
    }

    /// Carries out a transition, and then brings everything else into line with the screen.
    fn apply(&mut self, transition: Transition) {
        let has_jumped = matches!(transition, Transition::Jump | Transition::Go(_));
        match transition {
            Transition::Stay | Transition::Jump => {}
            Transition::Go(destination) => self.go(destination),
            Transition::Tell(text) => self.notify(Urgency::Info, text),
            Transition::Warn(text) => self.notify(Urgency::Error, text),
            Transition::Ask(request) => self.requests.push(request),
            Transition::ChangeSettings(settings, text) => {
                self.saver.change_settings(|old| *old = *settings);
                text.into_iter().for_each(|text| self.notify(Urgency::Info, text));
            }
            Transition::Sign { id, initials, is_done } => self.saver.sign(id, initials, is_done),
            Transition::Delete(recording) => {
                let deleted = self.saver.change(|library| library.delete(&recording));
                self.report(deleted.map(|()| "Deleted.".into()), "Can't delete the replay");
            }
            Transition::KeepMap(name, map) => {
                let kept = self.saver.change(|library| library.keep_map(&name, &map));
                self.report(kept.map(|()| "Kept, under Maps.".into()), "Can't keep the map");
            }
            Transition::ImportMap(name, map) => {
                self.apply(Transition::Go(Destination::Map(map.clone())));
                self.apply(Transition::KeepMap(name, map));
            }
            Transition::DeleteMap(id) => match self.saver.change(|library| library.delete_map(id)) {
                Ok(()) => self.apply(Transition::Go(Destination::Maps)),
                Err(cause) => self.report(Err(cause), "Can't delete the map"),
            },
            Transition::ExportMap(map) => self.export_with("png", |host, name| host.export_map(name, &map)),
            Transition::Control(control) => self.use_control(control),
            Transition::Keep => self.keep(),
            Transition::Share => self.share(),
            Transition::Download => {
                self.replay().map(Replay::to_string).into_iter().for_each(|text| self.export("replay", text.as_bytes()))
            }
            Transition::BackUp => {
                let text = self.saver.back_up().to_string();
                self.export("backup", text.as_bytes());
            }
            Transition::Restore(backup) => {
                self.send(Command::Interrupt);
                let restored = self.saver.restore(&backup);
                let news = "The backup's scores, replays, maps and settings are in.";
                self.report(restored.map(|()| news.into()), "Can't restore the backup");
            }
        }

        let (now, pace) = (self.environment.now, self.screen.pace(context!(self)));
        if has_jumped || pace != self.pacer.pace() {
            self.mixer.silence();
            self.pacer.restart(pace, now);
            self.next_autosave = now + AUTOSAVE_GAP;
            self.input.controller().1.take_up();
        }
        self.input.set_mode(self.screen.input_mode(), now);
        if has_jumped || !(self.is_playing() && pace.is_some()) {
            self.saver.save(self.screen.attempt_mut());
        }
        self.report_problems();
        self.has_changed = true;
    }

    fn go(&mut self, destination: Destination) {
        self.saver.mark_stale();
        self.saver.save(self.screen.attempt_mut());
        let (catalog, left) = (self.saver.catalog(), self.screen.attempt().and_then(Attempt::unfinished_result));
        let is_unoffered =
            left.and_then(|id| catalog.listing(id)).is_some_and(|it| Some(it) != catalog.to_continue(None));
        let device = self.input.device();
        match screen_for(destination, &self.screen, &mut self.saver, &mut *self.host, device, &self.environment) {
            Ok(screen) => {
                self.screen = screen;
                self.notices.drop_those_of_last_screen();
            }
            Err(cause) => self.notify(Urgency::Error, cause),
        }
        if is_unoffered && matches!(self.screen, Screen::Launcher(_)) {
            self.notify(Urgency::Info, "That game is saved, under Replays.".into());
        }
    }

    fn use_control(&mut self, control: Control) {
        let monitor = self.saver.settings().monitor;
        match (control, self.screen.session()) {
            (Control::Mute, _) => {
                self.saver.change_settings(|settings| settings.muted ^= true);
                self.mixer.silence();
                self.notify(Urgency::Info, if self.saver.settings().muted { "Sound off" } else { "Sound on" }.into());
            }
            (Control::Fullscreen, _) => self.requests.push(Request::Fullscreen),
            (Control::Screenshot, _) => {
                let picture = screenshot(&self.screen.screenshot(context!(self)));
                self.export_with("png", |host, name| host.export_picture(name, &picture));
            }
            (Control::Clip, Some(session)) if self.captures.begin_gif(session, monitor) => {
                self.notify(Urgency::Info, "Making a GIF...".into())
            }
            _ => {}
        }
    }

    fn keep(&mut self) {
        let Some(session) = self.screen.session() else { return };
        let kept = self.saver.change(|library| library.keep(session.timeline().replay()));
        let caveat =
            if self.environment.storage_may_be_erased { " This browser may erase it: see Backup." } else { "" };
        self.report(kept.map(|()| format!("Kept, under Replays.{caveat}")), "Can't keep the replay");
    }

    fn share(&mut self) {
        match sharing::request(&self.screen, context!(self)) {
            Ok(request) => self.requests.extend(request),
            Err(cause) => {
                self.apply(Transition::Download);
                self.notify(Urgency::Error, format!("Can't share: {cause}. Send its file, which is being saved."));
            }
        }
    }

    fn export(&mut self, extension: &str, bytes: &[u8]) {
        self.export_with(extension, |host, name| host.export(name, bytes));
    }

    fn export_with(&mut self, extension: &str, export: impl FnOnce(&mut dyn Host, &str) -> Result<String, StoreError>) {
        let name = format!("ackack-{}.{extension}", self.host.timestamp());
        let exported = export(&mut *self.host, &name);
        self.report(exported.map(|place| format!("Saved {place}")), "Can't save the file");
    }

    fn report(&mut self, outcome: Result<String, impl std::fmt::Display>, failure: &str) {
        match outcome {
            Ok(text) => self.notify(Urgency::Info, text),
            Err(cause) => self.notify(Urgency::Error, format!("{failure}: {cause}.")),
        }
    }

    fn report_problems(&mut self) {
        for problem in self.saver.take_problems().iter().map(Problem::to_string) {
            self.notify(Urgency::Warning, problem);
        }
        // Some browsers put the question to the player, so it waits for a pause.
        if !self.is_playing() && self.saver.take_first_save() {
            self.requests.push(Request::PersistStorage);
        }
    }

    /// Shows a message beside the picture.
    pub fn notify(&mut self, urgency: Urgency, text: String) {
        self.requests.extend((urgency >= Urgency::Error).then(|| Request::Warn(text.clone())));
        self.notices.add(urgency, text);
        self.has_changed = true;
    }

    /// Starts a game at once. Without `is_seeded`, the setup's seed gives way to the game's usual one.
    pub fn play(&mut self, setup: Setup, is_seeded: bool) {
        self.apply(Transition::Go(Destination::NewGame(Start { is_seeded, ..Start::new(setup) })));
    }

    /// Goes on with the latest unfinished game of this kind, and returns whether there is one.
    pub fn continue_game(&mut self, game: GameId) -> bool {
        let found = self.saver.catalog().to_continue(Some(game)).map(|listing| listing.result.id);
        found.map(|id| self.apply(Transition::Go(Destination::Continue(id)))).is_some()
    }

    /// Shows a replay from its beginning.
    pub fn watch(&mut self, replay: Replay) {
        self.apply(Transition::Go(Destination::Replay(Box::new(replay))));
    }

    /// Keeps and shows the map that a host has made from the file called `name`, or says why there is none.
    pub fn open_map(&mut self, name: &str, map: Result<Map, String>) {
        self.apply(map.map_or_else(|cause| opening::refusal(name, &cause), |map| opening::map(name, map)));
    }

    /// Shows a replay or a map, restores a backup, or says what is wrong with the file. A picture goes to
    /// [`Self::open_map`] instead, since only the host can decode it.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.apply(opening::file(name, bytes));
    }

    /// Follows the link that is in a piece of text.
    pub fn open_link(&mut self, text: &str) {
        match text.rsplit_once('#').map(|(_, fragment)| fragment.trim()).filter(|fragment| fragment.contains('=')) {
            Some(fragment) => self.follow(fragment),
            None => self.notify(Urgency::Error, "That is not an Ack-Ack link.".into()),
        }
    }

    /// Goes where a link's fragment leads, or says why it can't.
    pub fn follow(&mut self, fragment: &str) {
        if fragment == self.screen.address().to_string() {
            return;
        }
        self.send(Command::Interrupt);
        let shown = self.showing().map_or(GameId::ALL[0], |play| play.setup().game);
        match Address::resolve(fragment, shown, self.saver.catalog()) {
            Ok(destination) => self.apply(Transition::Go(destination)),
            Err(cause) => self.report(Err(cause), "Can't follow the link"),
        }
        // Nobody has asked to play yet.
        self.send(Command::Interrupt);
    }

    /// Pauses, and finishes all writing. Call it before the program ends, or whenever it may be ended
    /// without warning.
    pub fn close(&mut self) {
        self.send(Command::Interrupt);
        self.saver.change(ackack_storage::Library::flush);
        if let Some(gif) = self.captures.finish() {
            self.export("gif", &gif);
        }
        self.report_problems();
    }

    /// When [`Self::advance`] next has something to do. If never, only an event can change anything.
    pub fn next_wake(&self) -> Option<Duration> {
        let now = self.environment.now;
        let has_medals_to_check = !self.is_running() && !self.saver.catalog().unchecked.is_empty();
        let is_busy = has_medals_to_check
            || self.captures.is_busy()
            || self.screen.needs_summaries() && self.saver.lacks_summaries();
        let next_tick = self.screen.next_tick(context!(self));
        [is_busy.then_some(now), self.pacer.next_wake(now), next_tick, self.notices.next_change()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether the view may have changed since it was last taken.
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// All that the host should show.
    pub fn view(&mut self) -> View {
        self.has_changed = false;
        let mut view = self.screen.view(context!(self));
        if let Some(play) = self.showing().filter(|_| self.is_playing()) {
            view.scene.aim = play.game().line_of_fire(self.input.paddle(play.game(), self.saver.settings()));
        }
        if let Some((urgency, text)) = self.notices.showing() {
            (view.status.urgency, view.status.text) = (urgency, text.into());
        }
        view
    }

    /// Where the player is.
    pub fn address(&self) -> Address {
        self.screen.address()
    }

    /// What the host has been asked to do since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Whether the app has a use for this key, so that a browser and its text fields should not.
    pub fn wants_key(&self, event: &Event<'_>, now: Duration) -> bool {
        self.input.wants_key(event, self.saver.settings(), now)
    }

    /// The sound, for the host's audio device to pull from.
    pub fn sound(&self) -> Sound {
        self.mixer.sound()
    }

    /// Whether sound is being made. If not, the host can rest its audio device.
    pub fn is_audible(&self) -> bool {
        self.pacer.pace().is_some_and(Pace::is_audible) && !self.saver.settings().muted
    }

    /// Whether a game or a replay is running, so that the screen should stay awake.
    pub fn is_running(&self) -> bool {
        self.pacer.pace().is_some_and(|pace| pace.is_watched)
    }

    /// Whether the player is at the controls of a game, so that the pointer should be kept in.
    pub fn is_playing(&self) -> bool {
        self.screen.input_mode() == InputMode::Game
    }

    /// The replay of the game that is showing, as far as it has gone.
    pub fn replay(&self) -> Option<&Replay> {
        self.screen.session().map(|session| session.timeline().replay())
    }

    /// The game that is showing, at the frame that is showing.
    pub fn showing(&self) -> Option<&Play> {
        self.screen.session().map(|session| session.current())
    }
}
