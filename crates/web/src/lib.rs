//! The cabinet, as the page's script sees it. Times are milliseconds since the [`Arcade`] was made,
//! and places are the canvas's pixels.

mod packing;
mod page;

use std::time::Duration;

use ackack_apple2::Point;
use ackack_cabinet::{
    Cabinet, Control, Event, PadButton, Panel, PixelOrder, Request, SAMPLE_RATE, Surface, TouchPhase,
};
use ackack_replay::{MAX_BYTES, Timeline};
use wasm_bindgen::prelude::*;

use page::{BrowserHost, Page, PanelView, Shelf};

/// The Gamepad API's standard layout, by button number.
#[rustfmt::skip]
const PAD_BUTTONS: [Option<PadButton>; 16] = {
    use PadButton::*;
    [
        Some(South), Some(East), Some(West), Some(North), Some(LeftShoulder), Some(RightShoulder), Some(Trigger),
        Some(Trigger), None, Some(Start), None, None, Some(Up), Some(Down), Some(Left), Some(Right),
    ]
};
/// Samples that let a sound which was cut off fade out.
const TAIL: usize = 1024;

/// The whole arcade.
#[wasm_bindgen]
pub struct Arcade {
    cabinet: Cabinet,
    page: Page,
    now: Duration,
    pixels: Vec<u32>,
    shown_panel: Option<Panel>,
    was_audible: bool,
}

#[wasm_bindgen]
impl Arcade {
    /// An arcade that stores things on `shelf`, and asks `page` for what only a page can do.
    #[wasm_bindgen(constructor)]
    pub fn new(shelf: Shelf, page: Page) -> Self {
        let cabinet = Cabinet::new(Box::new(BrowserHost { shelf, page: page.clone() }));
        Self { cabinet, page, now: Duration::ZERO, pixels: Vec::new(), shown_panel: None, was_audible: false }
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
        self.cabinet.handle(event, self.now);
    }

    /// A key went down. Returns whether the browser should leave it alone.
    pub fn key_down(&mut self, code: &str, text: &str, is_chord: bool) -> bool {
        self.send(Event::KeyDown { code, text, is_chord });
        !is_chord && self.cabinet.wants_key(code, text)
    }

    /// A key came up.
    pub fn key_up(&mut self, code: &str) {
        self.send(Event::KeyUp(code));
    }

    /// The mouse moved.
    pub fn pointer(&mut self, x: i32, y: i32) {
        self.send(Event::Pointer(Point::new(x, y)));
    }

    /// A mouse button, by the DOM's number for it, went down or up.
    pub fn click(&mut self, button: u8, is_down: bool) {
        match button {
            0 => self.send(Event::Click(is_down)),
            2 => self.send(Event::SecondClick(is_down)),
            _ => {}
        }
    }

    /// A finger on the canvas made a pointer event of this type.
    pub fn touch(&mut self, finger: u32, event_type: &str, x: i32, y: i32) {
        let phase = match event_type {
            "pointerdown" => TouchPhase::Start,
            "pointermove" => TouchPhase::Move,
            "pointerup" => TouchPhase::End,
            _ => TouchPhase::Cancel,
        };
        self.send(Event::Touch(finger.into(), phase, Point::new(x, y)));
    }

    /// One of the page's buttons, by its control's name, went down or up. `space` is the space bar.
    pub fn button(&mut self, name: &str, is_down: bool) {
        self.send(Control::named(name).map_or(Event::SpaceBar(is_down), |control| Event::Button(control, is_down)));
    }

    /// The aiming strip was touched this far along.
    pub fn strip(&mut self, along: f32) {
        self.send(Event::Strip(along));
    }

    /// A gamepad's button went down or up.
    pub fn pad(&mut self, button: usize, is_down: bool) {
        if let Some(&Some(button)) = PAD_BUTTONS.get(button) {
            self.send(Event::Pad(button, is_down));
        }
    }

    /// A gamepad's stick moved.
    pub fn stick(&mut self, x: f32, y: f32) {
        self.send(Event::Stick(x, y));
    }

    /// A gamepad was unplugged.
    pub fn pad_gone(&mut self) {
        self.send(Event::PadGone);
    }

    /// An X-ray layer was chosen.
    pub fn layer(&mut self, layer: usize) {
        self.send(Event::Layer(layer));
    }

    /// The pointer is on this row of the panel, counted through all its tables, or on none.
    pub fn hover(&mut self, row: Option<usize>) {
        let mut rows = self.shown_panel.iter().flat_map(|panel| &panel.tables).flat_map(|table| &table.rows);
        let subject = row.and_then(|row| rows.nth(row)?.subject);
        drop(rows);
        self.send(Event::PanelHover(subject));
    }

    /// The canvas gained or lost the keyboard.
    pub fn focus(&mut self, has_focus: bool) {
        self.send(Event::Focus(has_focus));
    }

    /// The canvas has this size now, and has been cleared.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.send(Event::Resize(width, height));
        self.pixels.clear();
    }

    /// Another tab changed what is stored.
    pub fn storage_changed(&mut self) {
        self.send(Event::ScoresChanged);
    }

    /// The page is being hidden, and may never be shown again.
    pub fn suspend(&mut self) {
        self.cabinet.suspend();
    }

    /// The visitor's system asks for less motion.
    pub fn reduce_motion(&mut self, is_reduced: bool) {
        self.send(Event::ReduceMotion(is_reduced));
    }

    /// Opens what a link's fragment names, or says why not.
    pub fn follow(&mut self, fragment: &str) {
        let opened = match fragment.split_once('=') {
            Some(("game", name)) => self.cabinet.open_game(name).map_err(|error| error.to_string()),
            Some(("exhibit", name)) => self.cabinet.open_exhibit(name).map_err(|error| error.to_string()),
            Some(("replay", packed)) => {
                packing::from_link(packed).map(|text| self.cabinet.watch_text("The link's replay", &text))
            }
            _ => Ok(()),
        };
        if let Err(cause) = opened {
            self.cabinet.warn(format!("Can't follow the link: {cause}."));
        }
    }

    /// Whether a file of this size is worth reading. If not, the player is told.
    pub fn admits_file(&mut self, bytes: f64) -> bool {
        let admits = bytes <= MAX_BYTES as f64;
        if !admits {
            self.cabinet.warn(format!("That file is over the limit of {} MB for a replay.", MAX_BYTES / 1_000_000));
        }
        admits
    }

    /// Opens a replay file.
    pub fn watch(&mut self, name: &str, text: &str) {
        self.cabinet.watch_text(name, text);
    }

    /// Plays what is due, and returns the time at which it next has something to do.
    pub fn advance(&mut self) -> Option<f64> {
        self.cabinet.advance(self.now);
        for request in self.cabinet.take_requests() {
            match request {
                Request::Fullscreen => self.page.toggle_fullscreen(),
                Request::Announce(text) => self.page.announce(&text),
                Request::Warn(text) => self.page.warn(&text),
                Request::Share(text) => match packing::to_link(&text) {
                    Ok(packed) => self.page.share(&format!("replay={packed}")),
                    Err(cause) => self.cabinet.warn(cause),
                },
                Request::ChooseFile => self.page.choose_file(),
                Request::Quit => {}
            }
        }
        self.cabinet.next_wake().map(|wake| wake.as_secs_f64() * 1000.)
    }

    /// Paints, if anything has changed. Returns the top and bottom of each band that did.
    pub fn paint(&mut self, view: &PanelView) -> Vec<u32> {
        if !self.cabinet.needs_paint() {
            return Vec::new();
        }
        let (layout, age) = (self.cabinet.layout(), u32::from(!self.pixels.is_empty()));
        self.pixels.resize((layout.width * layout.height) as usize, 0);
        let bands = self.cabinet.paint(Surface { pixels: &mut self.pixels, order: PixelOrder::Abgr, age });
        if self.cabinet.panel() != self.shown_panel.as_ref() {
            self.shown_panel = self.cabinet.panel().cloned();
            view.show(self.shown_panel.as_ref());
        }
        bands.into_iter().flat_map(|band| [band.start as u32, band.end as u32]).collect()
    }

    /// Where in the module's memory the pixels are.
    pub fn pixels(&self) -> *const u32 {
        self.pixels.as_ptr()
    }

    /// Takes the sound that is waiting.
    pub fn take_sound(&mut self) -> Vec<f32> {
        let (sound, is_audible) = (self.cabinet.sound(), self.cabinet.is_audible());
        let has_stopped = std::mem::replace(&mut self.was_audible, is_audible) && !is_audible;
        let mut samples = vec![0.; sound.waiting() + if has_stopped { TAIL } else { 0 }];
        sound.pull(&mut samples);
        samples
    }

    /// Whether the player has turned the sound off.
    pub fn is_muted(&self) -> bool {
        self.cabinet.is_muted()
    }

    /// Whether the player is at the controls of a game.
    pub fn is_playing(&self) -> bool {
        self.cabinet.is_playing()
    }
}

/// Plays a replay through, and returns its last checksum. It throws if the replay does not reproduce.
#[wasm_bindgen]
pub fn verify(text: &str) -> Result<u32, String> {
    let mut timeline = Timeline::new(text.parse().map_err(|error| format!("{error}"))?);
    timeline.build(u32::MAX);
    timeline.mismatch().map_or(Ok(timeline.head().checksum()), |mismatch| Err(mismatch.to_string()))
}
