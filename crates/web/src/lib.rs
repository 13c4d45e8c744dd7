//! The cabinet, as the page's scripts see it. Times are milliseconds since the [`Arcade`] was made.

mod article;
mod figures;
mod host;
mod model;
mod pad;

use std::time::Duration;

use ackack_apple2::{Point, Rect};
use ackack_cabinet::display::{Layout, PixelOrder, Surface, Thumbnail};
use ackack_cabinet::{
    Action, Address, App, Control, Device, Display, Event, Modifiers, MouseButton, Pointer, Request, SAMPLE_RATE, Step,
    TouchPhase, Urgency, View,
};
use ackack_games::Undrawn;
use ackack_maps::{Pixels, Source};
use ackack_replay::MAX_BYTES;
use wasm_bindgen::prelude::*;

use model::Part;

/// Samples that let a sound which was cut off fade out.
const TAIL: usize = 1024;

/// The whole arcade.
#[wasm_bindgen]
pub struct Arcade {
    app: App,
    now: Duration,
    /// What the page shows.
    view: Option<View>,
    /// What the address bar shows, unless the visitor has just changed that.
    address: Option<Address>,
    display: Display,
    /// It is large, and only a race needs it.
    rival: Option<Thumbnail>,
    size: Point,
    pixels: Vec<u32>,
    needs_paint: bool,
    keys_down: Vec<String>,
    was_audible: bool,
}

#[wasm_bindgen]
impl Arcade {
    /// At the launcher.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only the page makes one")]
    pub fn new() -> Self {
        Self {
            app: App::new(Box::new(host::Browser)),
            now: Duration::ZERO,
            view: None,
            address: None,
            display: Display::default(),
            rival: None,
            size: Point::new(1, 1),
            pixels: Vec::new(),
            needs_paint: true,
            keys_down: Vec::new(),
            was_audible: false,
        }
    }

    /// Samples a second.
    pub fn sample_rate() -> u32 {
        SAMPLE_RATE
    }

    /// Sets the time at which the events that follow happen.
    pub fn set_time(&mut self, millis: f64) {
        self.now = self.now.max(Duration::from_micros((millis * 1000.) as u64));
    }

    fn send(&mut self, event: Event<'_>) {
        self.app.handle(event, self.now);
    }

    fn layout(&self) -> Option<Layout> {
        // The canvas already has the picture's shape, to within a pixel.
        let whole = Rect::new(0, 0, self.size.x, self.size.y);
        Some(Layout { picture: whole, ..Layout::new(self.size, whole, self.view.as_ref()?.scene.shape) })
    }

    fn dot_at(&self, x: i32, y: i32) -> Point {
        self.layout().map_or(Point::default(), |layout| layout.dot_at(Point::new(x, y)))
    }

    /// A key went down. Returns whether the arcade took it, so that the browser should not.
    pub fn key_down(&mut self, code: &str, key: &str, ctrl: bool, system: bool) -> bool {
        let event = Event::KeyDown { code, key, modifiers: Modifiers { ctrl, system } };
        let is_wanted = self.app.wants_key(&event, self.now);
        if is_wanted {
            self.keys_down.retain(|down| down != code);
            self.keys_down.push(code.into());
            self.send(event);
        }
        is_wanted
    }

    /// A key came up. While Cmd is down, macOS tells of no other key's doing so.
    pub fn key_up(&mut self, code: &str) {
        let released: Vec<_> = self.keys_down.extract_if(.., |down| down == code || code.starts_with("Meta")).collect();
        released.iter().for_each(|code| self.send(Event::KeyUp(code)));
    }

    /// The mouse is at this place on the screen, at this pixel of the canvas, and on this item.
    pub fn pointer(&mut self, screen_x: i32, screen_y: i32, x: i32, y: i32, item: &str) {
        let over = self.view.as_ref().and_then(|view| model::action(view, item));
        self.send(Event::Pointer(Pointer { place: Point::new(screen_x, screen_y), dot: self.dot_at(x, y), over }));
    }

    /// A mouse button, by the DOM's number for it, went down or up.
    pub fn mouse(&mut self, button: usize, is_down: bool) {
        if let Some(&button) = [MouseButton::Main, MouseButton::Middle, MouseButton::Second].get(button) {
            self.send(Event::Mouse(button, is_down));
        }
    }

    /// A finger on the canvas made a pointer event of this type.
    pub fn touch(&mut self, finger: u32, event_type: &str, x: i32, y: i32) {
        let phase = match event_type {
            "pointerdown" => TouchPhase::Start,
            "pointermove" => TouchPhase::Move,
            _ => TouchPhase::End,
        };
        self.send(Event::Touch(finger.into(), phase, self.dot_at(x, y)));
    }

    /// A finger is in use, or else a mouse.
    pub fn use_pointer(&mut self, is_finger: bool) {
        self.send(Event::Device(if is_finger { Device::Touch } else { Device::Mouse }));
    }

    /// One of the page's buttons, by its control's name, went down or up. `space` is the space bar.
    pub fn button(&mut self, name: &str, is_down: bool) {
        match Control::ALL.into_iter().find(|control| control.name() == name) {
            Some(control) => self.send(Event::Button(control, is_down)),
            None if is_down => self.send(Event::SpaceBar),
            None => {}
        }
    }

    /// The aiming strip was touched this far along.
    pub fn strip(&mut self, along: f32) {
        self.send(Event::Strip(along));
    }

    /// An item was clicked or tapped, perhaps on the arrow that turns it back.
    pub fn choose(&mut self, item: &str, is_back: bool) {
        if let Some(action) = self.view.as_ref().and_then(|view| model::action(view, item)) {
            self.send(Event::Choose(action, if is_back { Step::Back } else { Step::Forward }));
        }
    }

    /// The figure's slider that has this place was moved to `value`.
    pub fn slide(&mut self, adjuster: usize, value: i32) {
        self.send(Event::Choose(Action::Set(adjuster, value), Step::Forward));
    }

    /// An item has the keyboard's focus.
    pub fn highlight(&mut self, item: &str) {
        if let Some(action) = self.view.as_ref().and_then(|view| model::action(view, item)) {
            self.send(Event::Highlight(action));
        }
    }

    /// The text field now holds this.
    pub fn text(&mut self, text: &str) {
        self.send(Event::Text(text));
        // The field must be put right even if what was typed has been refused.
        self.view.iter_mut().for_each(|view| view.menu.iter_mut().for_each(|menu| menu.title.clear()));
    }

    /// The slider is held this far along, or has been let go.
    pub fn scrub(&mut self, along: Option<f32>) {
        self.send(Event::Scrub(along));
    }

    /// The pointer is on this row of the panel, counted through all its tables, or on none.
    pub fn hover(&mut self, row: Option<usize>) {
        self.send(Event::HoverRow(self.view.as_ref().zip(row).and_then(|(view, row)| model::subject(view, row))));
    }

    /// A gamepad's button went down or up.
    pub fn pad(&mut self, number: usize, is_standard: bool, is_down: bool) {
        pad::button(number, is_standard).into_iter().for_each(|button| self.send(Event::Pad(button, is_down)));
    }

    /// A gamepad's stick moved.
    pub fn stick(&mut self, x: f32, y: f32) {
        self.send(Event::Stick(x, y));
    }

    /// A gamepad was unplugged.
    pub fn pad_gone(&mut self) {
        self.send(Event::PadGone);
    }

    /// The page gained or lost the keyboard.
    pub fn focus(&mut self, has_focus: bool) {
        self.send(Event::Focus(has_focus));
    }

    /// The phone was turned, or fullscreen ended.
    pub fn interrupt(&mut self) {
        self.send(Event::Interrupt);
    }

    /// The canvas has this size now, and has been cleared.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.size = Point::new(width.clamp(1, 1 << 14) as i32, height.clamp(1, 1 << 14) as i32);
        self.pixels.clear();
        self.needs_paint = true;
    }

    /// Another tab changed what is stored.
    pub fn storage_changed(&mut self) {
        self.send(Event::StorageChanged);
    }

    /// Whether the browser promises to keep what is stored, and whether it has just been asked to.
    pub fn storage_persists(&mut self, persists: bool, was_asked: bool) {
        self.send(Event::StoragePersists { persists, was_asked });
    }

    /// The page is being hidden, and may never be shown again.
    pub fn close(&mut self) {
        self.app.close();
    }

    /// The visitor's system asks for less motion.
    pub fn reduce_motion(&mut self, is_reduced: bool) {
        self.send(Event::ReduceMotion(is_reduced));
    }

    /// Opens what a link's fragment names, or says why not.
    pub fn follow(&mut self, fragment: &str) {
        self.app.advance(self.now);
        self.app.follow(fragment);
        self.address = None;
    }

    /// Whether a file of this size is worth reading. If not, the player is told.
    pub fn admits_file(&mut self, bytes: f64) -> bool {
        let admits = bytes <= MAX_BYTES as f64;
        if !admits {
            self.warn(format!("That file is over the limit of {} MB.", MAX_BYTES / 1_000_000));
        }
        admits
    }

    /// Opens a replay, a backup or a map. Returns whether it is a picture of an allowed size instead,
    /// which the page must decode and pass to [`Self::open_picture`].
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) -> bool {
        self.app.advance(self.now);
        match (Source::of(name, bytes) == Some(Source::Picture)).then(|| Pixels::check_header(bytes)) {
            Some(Ok(())) => return true,
            Some(Err(cause)) => self.app.open_map(name, Err(cause.to_string())),
            None => self.app.open_file(name, bytes),
        }
        false
    }

    /// Makes a map of a decoded picture.
    pub fn open_picture(&mut self, name: &str, width: u32, height: u32, rgba: &[u8]) {
        self.app.advance(self.now);
        let map = Pixels::new(width, height, rgba).map(|pixels| ackack_maps::from_picture(&pixels));
        self.app.open_map(name, map.map_err(|cause| cause.to_string()));
    }

    /// Tells the player of something that the browser would not do.
    pub fn warn(&mut self, text: String) {
        self.app.notify(Urgency::Error, text);
    }

    /// Plays what is due, and returns the time at which it next has something to do.
    pub fn advance(&mut self) -> Option<f64> {
        self.app.advance(self.now);
        self.app.next_wake().map(|wake| wake.as_secs_f64() * 1000.)
    }

    /// What the page has been asked to do, as an array of names and texts.
    pub fn take_requests(&mut self) -> JsValue {
        let request = |request| match request {
            Request::Fullscreen => Some(("fullscreen", Vec::new())),
            Request::Announce(text) => Some(("announce", vec![text])),
            Request::Share { text, link } => Some(("share", vec![text, link])),
            Request::ChooseFile => Some(("chooseFile", Vec::new())),
            Request::PersistStorage => Some(("persist", Vec::new())),
            Request::Quit | Request::Paste | Request::Warn(_) => None,
        };
        to_js(&self.app.take_requests().into_iter().filter_map(request).collect::<Vec<_>>())
    }

    /// The parts of the page that have changed, as an array.
    pub fn take_changes(&mut self) -> JsValue {
        let (view, address) = (self.app.has_changed().then(|| self.app.view()), self.app.address());
        let mut parts = view.as_ref().map_or(Vec::new(), |view| model::changes(self.view.as_ref(), view));
        if self.address.as_ref() != Some(&address) {
            let is_step = self.address.as_ref().is_some_and(|last| address.is_a_step_from(last));
            parts.push(Part::Address { fragment: address.to_string(), is_step });
            self.address = Some(address);
        }
        let changes = to_js(&parts);
        self.needs_paint |= view.is_some();
        self.view = view.or(self.view.take());
        changes
    }

    /// Paints, if the picture has changed. Returns the top and bottom of each band that did.
    pub fn paint(&mut self) -> Vec<u32> {
        let (Some(layout), Some(view), true) = (self.layout(), &self.view, std::mem::take(&mut self.needs_paint))
        else {
            return Vec::new();
        };
        let age = u32::from(!self.pixels.is_empty());
        self.pixels.resize((layout.width * layout.height) as usize, 0);
        let surface = Surface { pixels: &mut self.pixels, order: PixelOrder::Abgr, age };
        let bands = self.display.paint(&view.scene, layout, |_| {}, surface);
        bands.into_iter().flat_map(|band| [band.start as u32, band.end as u32]).collect()
    }

    /// Paints the rival's picture, if there is one and it may have changed. Returns where in the
    /// module's memory it is, or else 0. Call it before [`Self::paint`].
    pub fn paint_rival(&mut self, width: u16, height: u16) -> *const u32 {
        let scene = self.view.as_ref().and_then(|view| view.rival.as_ref()).filter(|_| self.needs_paint);
        let size = Point::new(width.into(), height.into());
        scene.map_or(std::ptr::null(), |scene| {
            self.rival.get_or_insert_default().paint(scene, size, PixelOrder::Abgr).as_ptr()
        })
    }

    /// Where in the module's memory the pixels are.
    pub fn pixels(&self) -> *const u32 {
        self.pixels.as_ptr()
    }

    /// Takes the sound that is waiting.
    pub fn take_sound(&mut self) -> Vec<f32> {
        let (sound, is_audible) = (self.app.sound(), self.app.is_audible());
        let mut samples = sound.take();
        if std::mem::replace(&mut self.was_audible, is_audible) && !is_audible {
            let length = samples.len();
            samples.resize(length + TAIL, 0.);
            sound.pull(&mut samples[length..]);
        }
        samples
    }

    /// Whether the player is at the controls of a game.
    pub fn is_playing(&self) -> bool {
        self.app.is_playing()
    }
}

fn to_js(value: &impl serde::Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("it is all strings, small numbers and lists")
}

/// Plays a replay through, and returns its last checksum. It throws if the replay does not reproduce.
#[wasm_bindgen]
pub fn verify(text: &str) -> Result<u32, String> {
    let replay = ackack_replay::open(text).map_err(|error| error.to_string())?;
    Ok(replay.verify_with(&mut Undrawn).map_err(|mismatch| mismatch.to_string())?.end.checksum())
}
