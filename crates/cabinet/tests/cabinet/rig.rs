//! A cabinet with a made-up host, a made-up clock and a made-up player.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use ackack_apple2::{Picture, Point};
use ackack_cabinet::{Cabinet, Event, Host, PixelOrder, Platform, Request, SettingText, StoredSetting, Surface};
use ackack_games::{GameId, Input, Play, Setup};
use ackack_replay::Replay;

#[derive(Default)]
pub struct Shelves {
    pub files: BTreeMap<String, String>,
    pub settings: BTreeMap<String, String>,
    pub exports: Vec<(String, Vec<u8>)>,
    pub is_full: bool,
    ticks: u64,
}

/// Clones share their shelves, as two instances share a disk.
#[derive(Clone, Default)]
pub struct Disk(pub Rc<RefCell<Shelves>>);

impl Disk {
    pub fn with_settings(settings: &[(&str, &str)]) -> Self {
        let disk = Self::default();
        disk.0.borrow_mut().settings = settings.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        disk
    }

    pub fn file(&self, name: &str) -> Option<String> {
        self.0.borrow().files.get(name).cloned()
    }

    pub fn names(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().files.keys().filter(|name| name.starts_with(prefix)).cloned().collect()
    }
}

impl Host for Disk {
    fn platform(&self) -> Platform {
        Platform::Desktop
    }

    fn timestamp(&mut self) -> String {
        self.0.borrow_mut().ticks += 1;
        format!("2027-01-02-{:06}-000", self.0.borrow().ticks)
    }

    fn entropy(&mut self) -> u64 {
        self.0.borrow().ticks
    }

    fn read(&mut self, name: &str) -> Result<Option<String>, String> {
        Ok(self.file(name))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        let shelves = &mut *self.0.borrow_mut();
        (!shelves.is_full).then(|| _ = shelves.files.insert(name.into(), text.into())).ok_or("the disk is full".into())
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), String> {
        self.write(to, &self.file(from).unwrap())
    }

    fn remove(&mut self, name: &str) {
        self.0.borrow_mut().files.remove(name);
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        self.names(folder).iter().map(|name| name[folder.len() + 1..].into()).collect()
    }

    fn lock(&mut self) -> Result<Box<dyn Any>, String> {
        Ok(Box::new(()))
    }

    fn load_settings(&mut self) -> Result<Vec<StoredSetting>, String> {
        let stored = |(key, value): (&String, &String)| StoredSetting {
            origin: "file".into(),
            key: key.clone(),
            value: value.clone(),
        };
        Ok(self.0.borrow().settings.iter().map(stored).collect())
    }

    fn save_settings(&mut self, settings: &[SettingText]) -> Result<(), String> {
        self.0.borrow_mut().settings.extend(settings.iter().map(|text| (text.key.clone(), text.value.clone())));
        Ok(())
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        self.0.borrow_mut().exports.push((name.into(), bytes.into()));
        Ok(name.into())
    }

    fn export_picture(&mut self, name: &str, picture: &Picture) -> Result<String, String> {
        self.export(name, picture.lines().as_flattened().as_flattened())
    }
}

pub struct Rig {
    pub cabinet: Cabinet,
    pub disk: Disk,
    pub now: Duration,
    pub pixels: Vec<u32>,
}

pub fn setup(game: GameId, options: &[(&str, &str)]) -> Setup {
    options.iter().fold(Setup::new(game), |setup, (key, value)| setup.with(key, value).unwrap())
}

impl Rig {
    /// At the launcher, with square dots off and a surface of 700x560.
    pub fn on(disk: &Disk) -> Self {
        let mut rig = Self {
            cabinet: Cabinet::new(Box::new(disk.clone())),
            disk: disk.clone(),
            now: Duration::ZERO,
            pixels: Vec::new(),
        };
        rig.send(Event::Resize(700, 560));
        rig.send(Event::Focus(true));
        rig
    }

    pub fn playing(game: GameId, options: &[(&str, &str)]) -> Self {
        Self::on(&Disk::default()).play(game, options)
    }

    pub fn play(mut self, game: GameId, options: &[(&str, &str)]) -> Self {
        self.cabinet.play(setup(game, options), false);
        self.cabinet.advance(self.now);
        self
    }

    pub fn send(&mut self, event: Event<'_>) {
        self.cabinet.handle(event, self.now);
        self.cabinet.advance(self.now);
    }

    /// Lets time pass as a host does: it sleeps until the cabinet wants to be woken.
    pub fn wait(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while self.now < end {
            self.now = self.cabinet.next_wake().map_or(end, |wake| {
                wake.clamp(self.now + Duration::from_micros(50), end.max(self.now + Duration::from_micros(50)))
            });
            self.cabinet.advance(self.now);
        }
    }

    pub fn down(&mut self, code: &str) {
        self.send(Event::KeyDown { code, text: "", is_chord: false });
    }

    /// Presses and releases each key, by its W3C code, with no time passing.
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

    /// The place on the surface of a dot of the picture.
    pub fn at(&self, x: i32, y: i32) -> Point {
        let area = self.cabinet.layout().picture;
        Point::new(area.x + (2 * x + 1) * area.width / 560, area.y + (2 * y + 1) * area.height / 384)
    }

    pub fn click(&mut self, x: i32, y: i32) {
        [Event::Pointer(self.at(x, y)), Event::Click(true), Event::Click(false)]
            .into_iter()
            .for_each(|event| self.send(event));
    }

    pub fn menu(&self) -> String {
        self.cabinet.menu_text().unwrap_or_default()
    }

    /// Moves the cursor to the item that begins with `label`.
    pub fn go_to(&mut self, label: &str) {
        for _ in 0..40 {
            let menu = self.menu();
            let chosen = menu.lines().find_map(|line| line.strip_prefix("> ")).expect("a menu is open");
            if chosen.trim_start().starts_with(label) {
                return;
            }
            // Right changes a value, so those lines are left downward. Initials has none.
            self.tap(if chosen.contains(": ") && !chosen.starts_with("Initials") { "ArrowDown" } else { "ArrowRight" });
        }
        panic!("no {label} in:\n{}", self.menu());
    }

    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.go_to(label);
            self.tap("Enter");
        }
    }

    pub fn showing(&self) -> &Play {
        self.cabinet.showing().expect("a game is showing")
    }

    pub fn replay(&self) -> &Replay {
        self.cabinet.replay().expect("a game is showing")
    }

    pub fn inputs(&self) -> Vec<Input> {
        (1..=self.replay().frames()).map(|frame| self.replay().input_at(frame)).collect()
    }

    /// How many events of `kind` the game has had.
    pub fn count(&self, kind: &str) -> usize {
        let (mut play, mut report) = (Play::new(self.replay().setup), ackack_games::Report::default());
        while self.replay().advance(&mut play, &mut report).is_some() {}
        report.events.iter().filter(|event| event.record().kind == kind).count()
    }

    /// The notch that the game's own dial stands at.
    pub fn notch(&self) -> i32 {
        self.showing().game().dial().unwrap().home
    }

    pub fn warnings(&mut self) -> Vec<String> {
        let warning = |request| if let Request::Warn(warning) = request { Some(warning) } else { None };
        self.cabinet.take_requests().into_iter().filter_map(warning).collect()
    }

    pub fn paint(&mut self) -> &[u32] {
        let layout = self.cabinet.layout();
        let size = (layout.width * layout.height) as usize;
        let age = u32::from(self.pixels.len() == size);
        self.pixels.resize(size, 0);
        self.cabinet.paint(Surface { pixels: &mut self.pixels, order: PixelOrder::Xrgb, age });
        &self.pixels
    }

    /// Plays Phantoms Five for about `bombs` bombs and then loses it, as a fair game.
    pub fn finish_a_game(&mut self, bombs: u64) {
        self.cabinet.play(setup(GameId::Phantoms, &[]), false);
        self.send(Event::Pointer(self.at(278, 90)));
        self.send(Event::Pointer(self.at(279, 90)));
        self.hold("KeyZ", 830 * bombs);
        while self.cabinet.is_playing() {
            self.wait(20);
        }
    }
}
