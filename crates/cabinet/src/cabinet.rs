//! The cabinet's state, and how time moves it on.

use std::ops::RangeInclusive;
use std::time::Duration;

use ackack_apple2::{Cycles, Page, Point, Speaker};
use ackack_games::{GameId, Input, Play, Title};
use ackack_replay::{GifClip, Replay};

use crate::controls::{Control, Hands};
use crate::display::{Display, Layout};
use crate::menus::{Menu, MenuPage};
use crate::notices::{Notices, Urgency};
use crate::pacer::Pacer;
use crate::reel::{Mode, Reel, Stop};
use crate::routing::Routing;
use crate::storage::{Archive, Preference, Settings};
use crate::xray::Xray;
use crate::{Host, Panel, Platform, Request, SAMPLE_RATE, Sound};

/// How often the picture is redone when something moves that has no frames of its own.
const ANIMATION: Duration = Duration::from_millis(25);
/// The shortest sleep between frames that come faster than any screen shows them.
const BREATH: Duration = Duration::from_millis(8);
/// How long the launcher waits before it turns into a shop window, and how long each demo shows.
const PATIENCE: Duration = Duration::from_secs(25);
/// How long the last frame of an exhibit stays.
const ENCORE: Duration = Duration::from_millis(1800);
/// Frames of an opened replay that are played ahead in one go: a few milliseconds' work.
const BUILD_FRAMES: u32 = 4000;
/// Outside these speeds a replay is watched in silence.
const AUDIBLE_SPEEDS: RangeInclusive<u32> = 25..=200;

/// What fills the screen behind any menu.
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Scene {
    Title(Box<dyn Title>),
    Reel(Reel),
}

/// The arcade cabinet: three games, and all that surrounds them.
pub struct Cabinet {
    pub(crate) host: Box<dyn Host>,
    pub(crate) now: Duration,
    pub(crate) settings: Settings,
    /// The settings as they were last stored, unless what is stored must be left alone.
    pub(crate) stored_settings: Option<Settings>,
    pub(crate) archive: Archive,
    pub(crate) has_failed_to_save: bool,

    pub(crate) scene: Scene,
    /// Topmost last.
    pub(crate) menus: Vec<Menu>,
    pub(crate) xray: Option<Xray>,
    pub(crate) clip: Option<(GifClip<Vec<u8>>, Replay)>,
    pub(crate) pacer: Pacer,
    /// When the player last did anything, or the shop window last changed its demo.
    pub(crate) stirred_at: Duration,

    pub(crate) hands: Hands,
    pub(crate) routing: Routing,
    pub(crate) size: Point,
    pub(crate) display: Display,
    pub(crate) panel: Option<Panel>,
    pub(crate) needs_paint: bool,
    /// Whether the system asks for less motion.
    pub(crate) is_calm: bool,
    pub(crate) notices: Notices,
    pub(crate) requests: Vec<Request>,
    pub(crate) sound: Sound,
    speaker: Speaker,
    samples: Vec<f32>,
}

impl Cabinet {
    /// A cabinet at its launcher, at time zero, with whatever `host` has stored.
    pub fn new(host: Box<dyn Host>) -> Self {
        let mut cabinet = Self {
            host,
            now: Duration::ZERO,
            settings: Settings::default(),
            stored_settings: None,
            archive: Archive::default(),
            has_failed_to_save: false,
            scene: Scene::Reel(Reel::new(Replay::new(Settings::default().setup(GameId::ALL[0])), Mode::Live)),
            menus: Vec::new(),
            xray: None,
            clip: None,
            pacer: Pacer::default(),
            stirred_at: Duration::ZERO,
            hands: Hands::default(),
            routing: Routing::default(),
            size: Point::new(1, 1),
            display: Display::new(),
            panel: None,
            needs_paint: true,
            is_calm: false,
            notices: Notices::default(),
            requests: Vec::new(),
            sound: Sound::default(),
            speaker: Speaker::new(SAMPLE_RATE),
            samples: Vec::new(),
        };
        cabinet.load_settings();
        cabinet.sync_scores();
        cabinet.go_to_launcher(GameId::ALL[0]);
        cabinet
    }

    /// Plays whatever has fallen due by `now`, which counts from the cabinet's making.
    pub fn advance(&mut self, now: Duration) {
        self.needs_paint |= self.bar_deadline().is_some_and(|deadline| now >= deadline);
        self.now = now;
        self.build_timeline();
        self.write_clip();
        self.mind_the_shop_window();
        self.run_mode();
        while self.is_running() && self.pacer.is_due(now) {
            self.step();
            self.needs_paint = true;
        }
        if !self.samples.is_empty() {
            // Half of the way up is a quarter of the amplitude, which is how ears hear it.
            let gain = (self.settings.percent(Preference::Volume) as f32 / 60.).powi(2);
            self.sound.push(self.samples.drain(..).map(|sample| sample * gain));
        }
        self.needs_paint |= self.notices.advance(now) || self.is_animated();
    }

    /// When [`Self::advance`] next has something to do. If never, only an event can change anything.
    pub fn next_wake(&self) -> Option<Duration> {
        let is_busy = self.clip.is_some() || self.reel().is_some_and(|reel| !reel.timeline.is_built());
        let wakes = [
            is_busy.then_some(self.now),
            self.is_running()
                .then(|| self.pacer.due().max(if self.speed() > 200 { self.now + BREATH } else { self.now })),
            self.is_animated().then_some(self.now + ANIMATION),
            self.notices.next_change(),
            self.bar_deadline(),
        ];
        wakes.into_iter().flatten().min()
    }

    /// Whether the picture or the panel has changed since the last paint.
    pub fn needs_paint(&self) -> bool {
        self.needs_paint
    }

    /// Where things go on the surface.
    pub fn layout(&self) -> Layout {
        let has_panel = self.xray.is_some() && self.host.platform() == Platform::Desktop;
        Layout::new(self.size.x, self.size.y, self.settings.is_on(Preference::Dots), has_panel)
    }

    /// X-ray's panel as of the last paint, if X-ray is open.
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    /// The sound, for the host's audio device to pull from.
    pub fn sound(&self) -> Sound {
        self.sound.clone()
    }

    /// Whether sound is being made. If not, the host can rest its audio device.
    pub fn is_audible(&self) -> bool {
        let is_heard = self.reel().is_some_and(|reel| matches!(reel.mode, Mode::Live | Mode::Watching { .. }));
        is_heard && self.is_running() && !self.is_muted() && AUDIBLE_SPEEDS.contains(&self.speed())
    }

    /// Whether the player has turned the sound off.
    pub fn is_muted(&self) -> bool {
        self.settings.is_on(Preference::Muted)
    }

    /// Whether the player is at the controls of a game, so that the pointer should be kept in.
    pub fn is_playing(&self) -> bool {
        self.menus.is_empty() && self.reel().is_some_and(Reel::is_played)
    }

    /// The replay of the game that is showing, as far as it has gone.
    pub fn replay(&self) -> Option<&Replay> {
        self.reel().map(|reel| reel.timeline.replay())
    }

    /// The game that is showing, at the frame that is showing.
    pub fn showing(&self) -> Option<&Play> {
        self.reel().map(|reel| &reel.now)
    }

    /// What the host has been asked to do since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Shows a message that the player must not miss.
    pub fn warn(&mut self, text: String) {
        self.requests.push(Request::Warn(text.clone()));
        self.notices.add(text, Urgency::Important);
        self.needs_paint = true;
    }

    /// Shows a passing message.
    pub fn tell(&mut self, text: String) {
        self.announce(text, Urgency::Passing);
    }

    pub(crate) fn announce(&mut self, text: String, urgency: Urgency) {
        self.requests.push(Request::Announce(text.clone()));
        self.notices.add(text, urgency);
        self.needs_paint = true;
    }

    pub(crate) fn reel(&self) -> Option<&Reel> {
        if let Scene::Reel(reel) = &self.scene { Some(reel) } else { None }
    }

    pub(crate) fn reel_mut(&mut self) -> Option<&mut Reel> {
        if let Scene::Reel(reel) = &mut self.scene { Some(reel) } else { None }
    }

    pub(crate) fn page(&self) -> &Page {
        match &self.scene {
            Scene::Title(title) => title.page(),
            Scene::Reel(reel) => reel.now.game().page(),
        }
    }

    pub(crate) fn top_page(&self) -> Option<&MenuPage> {
        self.menus.last().map(|menu| &menu.page)
    }

    /// Whether frames are being played.
    fn is_running(&self) -> bool {
        let is_uncovered =
            self.top_page().is_none_or(|page| matches!(page, MenuPage::Launcher | MenuPage::Title(_)) && !self.is_calm);
        let moves =
            |reel: &Reel| matches!(reel.mode, Mode::Live | Mode::Demo(_) | Mode::Watching { paused: false, .. });
        is_uncovered && !self.routing.is_scrubbing && self.reel().is_none_or(moves)
    }

    /// When the replay bar will step aside.
    fn bar_deadline(&self) -> Option<Duration> {
        let is_watching =
            self.menus.is_empty() && self.reel().is_some_and(|reel| matches!(reel.mode, Mode::Watching { .. }));
        Some(self.routing.bar_until).filter(|&until| is_watching && until > self.now)
    }

    fn is_animated(&self) -> bool {
        let moves = |reel: &Reel| {
            matches!(reel.mode, Mode::Countdown(_) | Mode::Rewinding { .. })
                || self.xray.as_ref().is_some_and(|xray| xray.is_drawing_slowly(reel))
        };
        self.menus.is_empty() && self.reel().is_some_and(moves)
    }

    fn speed(&self) -> u32 {
        match self.reel().map(|reel| &reel.mode) {
            Some(Mode::Live) => self.settings.percent(Preference::Speed),
            Some(&Mode::Watching { speed, .. }) => speed,
            _ => 100,
        }
    }

    fn build_timeline(&mut self) {
        let Some(reel) = self.reel_mut().filter(|reel| !reel.timeline.is_built()) else { return };
        let known = reel.timeline.mismatch();
        reel.timeline.build(BUILD_FRAMES);
        if let (None, Some(mismatch)) = (known, reel.timeline.mismatch()) {
            self.warn(format!("This replay does not play as it was recorded: {mismatch}."));
        }
        self.needs_paint = true;
    }

    fn mind_the_shop_window(&mut self) {
        let Some(reel @ Reel { mode: Mode::Demo(_), .. }) = self.reel() else { return };
        let is_watched = self.xray.is_some() || !matches!(self.top_page(), None | Some(MenuPage::Launcher));
        if self.now >= self.stirred_at + PATIENCE && !is_watched && !self.is_calm {
            let next = if self.menus.is_empty() { reel.game() as usize + 1 } else { reel.game() as usize };
            self.show_demo(GameId::ALL[next % GameId::ALL.len()]);
            self.menus.clear();
            self.stirred_at = self.now;
        }
    }

    /// Ends the modes that last only for a while.
    fn run_mode(&mut self) {
        let (now, is_rewinding, is_covered) =
            (self.now, self.hands.is_holding(Control::Rewind), !self.menus.is_empty());
        let Some(reel) = self.reel_mut().filter(|_| !is_covered) else { return };
        match reel.mode {
            Mode::Loading if reel.timeline.is_built() => {
                reel.now = reel.timeline.head().clone();
                self.count_down();
            }
            Mode::Countdown(until) if now >= until => self.go_live(),
            Mode::Rewinding { .. } if is_rewinding => reel.rewind(now),
            Mode::Rewinding { then_live: true, .. } => self.go_live(),
            Mode::Rewinding { then_live: false, .. } => {
                reel.mode = Mode::Watching { paused: true, speed: 100 };
                self.needs_paint = true;
            }
            _ => {}
        }
    }

    fn step(&mut self) {
        let (speed, is_raw, is_audible) = (self.speed(), self.settings.is_on(Preference::RawPaddle), self.is_audible());
        let reel = match &mut self.scene {
            Scene::Title(title) => return self.pacer.spend(title.step(), speed),
            Scene::Reel(reel) => reel,
        };
        let is_live = matches!(reel.mode, Mode::Live);
        let press_frames = reel.game().about().press_frames;
        let input = if is_live {
            self.hands.input(reel.now.game(), press_frames, is_raw, speed, self.now)
        } else {
            Input::default()
        };
        let Some(length) = reel.step(input) else { return self.come_to_the_end() };

        let is_last_of_exhibit = reel.stop.is_some() && reel.timeline.replay().ends_at(&reel.now);
        self.pacer.spend(length, speed);
        if is_last_of_exhibit {
            self.pacer.resume_at(self.now + ENCORE);
        }
        if is_audible {
            self.speaker.set_speed(speed);
            self.speaker.play(&reel.report.edges, length, &mut self.samples);
        }
        if is_live {
            let headlines = reel.report.events.iter().filter_map(|event| event.record().headline);
            self.requests.extend(headlines.map(|headline| Request::Announce(headline.into())));
            if let Some(advice) = reel.now.game().advice().filter(|_| !std::mem::replace(&mut reel.has_advised, true)) {
                self.tell(advice.into());
            }
        }
    }

    fn come_to_the_end(&mut self) {
        let Some(reel) = self.reel_mut() else { return };
        match (&mut reel.mode, reel.stop) {
            (Mode::Live, _) => self.end_game(),
            (Mode::Watching { .. }, Some(stop)) => {
                let again = Reel::exhibit(Stop { turn: stop.turn + 1, ..stop });
                *reel = Reel { mode: std::mem::replace(&mut reel.mode, Mode::Live), ..again };
                self.pacer.spend(Cycles::millis(400), 100);
            }
            (Mode::Watching { paused, .. }, None) => *paused = true,
            _ => {
                let game = reel.game();
                self.show_demo(game);
            }
        }
    }
}
