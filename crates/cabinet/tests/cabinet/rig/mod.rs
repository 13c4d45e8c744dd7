//! An app with a made-up host, a made-up clock and a made-up player.

mod store;

use std::sync::Arc;
use std::time::Duration;

use ackack_apple2::{Point, Rect, Scanline};
use ackack_cabinet::display::{Layout, PixelOrder, Surface};
use ackack_cabinet::{
    Action, App, Capabilities, Display, Event, Host, Modifiers, MouseButton, Pointer, Request, Step, View,
};
use ackack_games::{Day, GameId, Input, Play, Setup};
use ackack_replay::{Eligibility, Replay};
use ackack_storage::{KeyedSettings, SettingsFormat, Store, StoreError, TomlSettings};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub use store::{Connection, Disk, Kind};

struct MadeUpHost(Disk, Arc<Connection>);

impl Host for MadeUpHost {
    fn capabilities(&self) -> Capabilities {
        let is_page = self.0.kind == Kind::Browser;
        let (address_bar, menus_beside_picture, touch_controls) = (is_page, is_page, is_page);
        Capabilities {
            quit: !is_page,
            paste: !is_page,
            address_bar,
            fullscreen: true,
            threads: false,
            menus_beside_picture,
            touch_controls,
        }
    }

    fn store(&self) -> Arc<dyn Store> {
        self.1.clone()
    }

    fn settings_format(&self) -> &'static dyn SettingsFormat {
        if self.0.kind == Kind::Browser { &KeyedSettings } else { &TomlSettings }
    }

    fn timestamp(&mut self) -> String {
        let clock = &mut self.0.shared().clock;
        *clock += 1;
        format!("2027-01-02-{clock:06}-000")
    }

    fn today(&mut self) -> Day {
        "2027-01-02".parse::<Day>().unwrap().plus(self.0.shared().days_passed)
    }

    fn random(&mut self) -> u64 {
        let draws = &mut self.0.shared().draws;
        *draws += 1;
        Pcg32::new(*draws, 7).next_u64()
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        self.0.shared().exports.push((name.into(), bytes.into()));
        Ok(name.into())
    }

    fn export_picture(&mut self, name: &str, rows: &[Scanline]) -> Result<String, StoreError> {
        self.export(name, rows.as_flattened().as_flattened())
    }
}

pub struct Rig {
    pub app: App,
    pub disk: Disk,
    pub connection: Arc<Connection>,
    pub now: Duration,
    pub size: Point,
    pub display: Display,
    pixels: Vec<u32>,
}

pub fn setup(game: GameId, options: &[(&str, &str)]) -> Setup {
    Setup::new(game).with_known(options)
}

/// A key going down, by its W3C code, on a US keyboard.
pub fn key(code: &str) -> Event<'_> {
    let key = match code {
        "Space" => " ",
        _ => code.trim_start_matches("Key").trim_start_matches("Digit"),
    };
    let key = ["Shift", "Control", "Alt", "Meta"].into_iter().find(|name| code.starts_with(name)).unwrap_or(key);
    Event::KeyDown { code, key, modifiers: Modifiers::default() }
}

/// How many rounds a model test runs: `usual`, unless `ACKACK_SOAK` says otherwise.
pub fn soak(usual: u64) -> u64 {
    std::env::var("ACKACK_SOAK").map_or(usual, |count| count.parse().unwrap())
}

pub fn pick<T: Clone>(random: &mut Pcg32, choices: &[T]) -> T {
    choices[random.next_u32() as usize % choices.len()].clone()
}

impl Rig {
    /// At the launcher, in a window that has had the keyboard for a moment.
    pub fn on(disk: &Disk) -> Self {
        let connection = disk.connect();
        let app = App::new(Box::new(MadeUpHost(disk.clone(), connection.clone())));
        let (size, display) = (Point::new(700, 560), Display::default());
        let mut rig =
            Self { app, disk: disk.clone(), connection, now: Duration::ZERO, size, display, pixels: Vec::new() };
        rig.send(Event::Focus(true));
        rig.wait(400);
        rig
    }

    pub fn new() -> Self {
        Self::on(&Disk::default())
    }

    /// As a player who has had a first dogfight explained.
    pub fn briefed() -> Self {
        Self::on(&Disk::with_settings(&[("lessons_seen", "first-dogfight")]))
    }

    pub fn playing(game: GameId, options: &[(&str, &str)]) -> Self {
        Self::briefed().play(game, options)
    }

    pub fn play(mut self, game: GameId, options: &[(&str, &str)]) -> Self {
        self.start(setup(game, options));
        self
    }

    pub fn start(&mut self, setup: Setup) {
        self.app.play(setup, false);
        self.app.advance(self.now);
    }

    pub fn send(&mut self, event: Event<'_>) {
        self.app.handle(event, self.now);
        self.app.advance(self.now);
    }

    /// Lets time pass as a host does: it sleeps until the app wants to be woken.
    pub fn wait(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while self.now < end {
            let soonest = self.now + Duration::from_micros(50);
            self.now = self.app.next_wake().map_or(end, |wake| wake.clamp(soonest, end.max(soonest)));
            self.app.advance(self.now);
        }
    }

    pub fn down(&mut self, code: &str) {
        self.send(key(code));
    }

    /// Presses and releases each key, with no time passing.
    pub fn tap(&mut self, codes: &str) {
        for code in codes.split(' ') {
            self.down(code);
            self.send(Event::KeyUp(code));
        }
    }

    pub fn hold(&mut self, code: &str, millis: u64) {
        self.down(code);
        self.wait(millis);
        self.send(Event::KeyUp(code));
    }

    /// Reports the mouse on a dot of the picture, and on an item of the menu.
    pub fn point_over(&mut self, x: i32, y: i32, over: Option<Action>) {
        self.send(Event::Pointer(Pointer { place: Point::new(4 * x, 4 * y), dot: Point::new(x, y), over }));
    }

    pub fn point(&mut self, x: i32, y: i32) {
        self.point_over(x, y, None);
    }

    pub fn click(&mut self) {
        [true, false].into_iter().for_each(|is_down| self.send(Event::Mouse(MouseButton::Main, is_down)));
    }

    pub fn view(&mut self) -> View {
        self.app.view()
    }

    pub fn menu(&mut self) -> String {
        self.view().menu.map_or(String::new(), |menu| menu.to_string())
    }

    /// What is written beside the picture.
    pub fn status(&mut self) -> String {
        let status = self.view().status;
        format!("{} | {}", status.tag, status.text)
    }

    /// The item of the menu or the bar whose label begins with `label`.
    pub fn find(&mut self, label: &str) -> Option<Action> {
        let view = self.view();
        let items = view.menu.iter().flat_map(|menu| menu.items()).chain(view.bar.iter().flat_map(|bar| &bar.buttons));
        let matching = items.filter(|item| item.label.trim_start().starts_with(label));
        matching.min_by_key(|item| item.label != label).map(|item| item.action.clone())
    }

    /// Clicks an item, after a wait that shows it to be no stray click.
    pub fn act(&mut self, action: Action) {
        self.wait(750);
        self.send(Event::Choose(action, Step::Forward));
    }

    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            let Some(action) = self.find(label) else { panic!("no {label} in:\n{}", self.menu()) };
            self.act(action);
        }
    }

    pub fn showing(&self) -> &Play {
        self.app.showing().expect("a game is showing")
    }

    pub fn replay(&self) -> &Replay {
        self.app.replay().expect("a game is showing")
    }

    pub fn is_ranked(&self) -> bool {
        self.replay().eligibility == Eligibility::Fair
    }

    pub fn inputs(&self) -> Vec<Input> {
        (1..=self.replay().frames()).map(|frame| self.replay().input_at(frame)).collect()
    }

    /// How many events of `kind` the game has had.
    pub fn count(&self, kind: &str) -> usize {
        let (mut play, mut report) = (Play::new(self.replay().setup.clone()), ackack_games::Report::default());
        while self.replay().advance(&mut play, &mut report).is_some() {}
        report.events.iter().filter(|event| event.describe().kind == kind).count()
    }

    /// The notch that the game's own dial stands at.
    pub fn notch(&self) -> i32 {
        self.showing().game().dial().unwrap().home
    }

    pub fn warnings(&mut self) -> Vec<String> {
        let warning = |request| if let Request::Warn(warning) = request { Some(warning) } else { None };
        self.app.take_requests().into_iter().filter_map(warning).collect()
    }

    /// The line and the link that were last shared.
    pub fn shared(&mut self) -> String {
        let line =
            |request| if let Request::Share { text, link } = request { Some(format!("{text} {link}")) } else { None };
        self.app.take_requests().into_iter().filter_map(line).next_back().expect("something was shared")
    }

    pub fn layout(&mut self) -> Layout {
        Layout::new(self.size, Rect::new(0, 0, self.size.x, self.size.y), self.view().scene.shape)
    }

    /// The place on the surface of a dot of the picture.
    pub fn at(&mut self, x: i32, y: i32) -> Point {
        let area = self.layout().picture;
        Point::new(area.x + (2 * x + 1) * area.width / 560, area.y + (2 * y + 1) * area.height / 384)
    }

    pub fn paint(&mut self) -> &[u32] {
        let (size, layout, scene) = ((self.size.x * self.size.y) as usize, self.layout(), self.view().scene);
        let age = u32::from(self.pixels.len() == size);
        self.pixels.resize(size, 0);
        self.display.paint(&scene, layout, |_| {}, Surface { pixels: &mut self.pixels, order: PixelOrder::Xrgb, age });
        &self.pixels
    }

    /// Flies Phantoms Five into the death zone, and stays there until the game is over.
    pub fn lose(&mut self) {
        self.send(Event::Strip(1.));
        while self.app.is_playing() {
            self.wait(20);
        }
    }

    /// Plays Phantoms Five for about `bombs` bombs and then loses it, as a ranked game.
    pub fn finish_a_game(&mut self, bombs: u64) {
        self.start(setup(GameId::Phantoms, &[]));
        self.send(Event::Strip(1.));
        self.hold("KeyZ", 830 * bombs);
        self.lose();
    }
}
