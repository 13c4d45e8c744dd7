//! Decides who gets each event: the cabinet itself, a menu, the replay bar or the game.

use std::time::Duration;

use ackack_apple2::{Point, Rect};
use ackack_games::Key;

use crate::controls::{Control, Device, KeyName, Nav, Press, Source};
use crate::display::FRAME;
use crate::menus::MenuPage;
use crate::reel::Mode;
use crate::storage::Preference;
use crate::{Cabinet, Event, Request, TouchPhase, transport};

/// A click this soon after the window comes back is the click that brought it back.
const REFOCUS: Duration = Duration::from_millis(250);
/// How far over a stick must be to step through a menu, and how far back to step again.
const STICK_STEP: (f32, f32) = (0.6, 0.35);
/// Where a finger pauses the game.
pub const PAUSE_CORNER: Rect = Rect::new(FRAME.width - 56, 18, 56, 50);

#[derive(Default)]
pub struct Routing {
    /// The codes of the keys that are down, so that repeats can be told from presses.
    down: Vec<String>,
    /// Where the mouse or a finger last was, in the frame's pixels.
    pub pointer: Option<Point>,
    aiming_finger: Option<u64>,
    /// Whether that finger came down on a menu.
    is_tapping: bool,
    pub is_scrubbing: bool,
    /// Until when the replay bar shows, if nothing else keeps it there.
    pub bar_until: Duration,
    stick_nav: Option<Nav>,
    has_had_focus: bool,
    ignores_clicks_until: Duration,
}

pub fn dot_at(pointer: Point) -> Point {
    Point::new(pointer.x.div_euclid(2), pointer.y.div_euclid(2))
}

impl Cabinet {
    /// Takes in something that happened at `now`. Call [`Self::advance`] afterward.
    pub fn handle(&mut self, event: Event<'_>, now: Duration) {
        self.now = now;
        // In play, the next frame shows whatever an event has done.
        let was_playing = self.is_playing() && self.xray.is_none();
        match event {
            Event::KeyDown { code, text, .. } if self.routing.down.iter().any(|down| down == code) => {
                return self.repeat_key(code, text);
            }
            Event::KeyDown { code, text, is_chord } => self.key_down(code, text, is_chord),
            Event::KeyUp(code) => {
                self.routing.down.retain(|down| down != code);
                self.hands.release(&Source::Key(code.into()));
            }
            Event::Pointer(at) => return self.move_mouse(self.layout().frame_point(at)),
            Event::Click(_) | Event::SecondClick(_) if now < self.routing.ignores_clicks_until => {}
            Event::Click(true) => self.click(),
            Event::Click(false) => {
                self.hands.release(&Source::Mouse);
                self.routing.is_scrubbing = false;
            }
            Event::SecondClick(is_down) if self.settings.is_on(Preference::RawPaddle) => {
                self.hands.second_button = is_down
            }
            Event::SecondClick(true) => {
                self.press(Source::Mouse, Press { key: Some(Key::SPACE), nav: Some(Nav::Back), control: None })
            }
            Event::SecondClick(false) => {}
            Event::Touch(finger, phase, at) => self.touch(finger, phase, self.layout().frame_point(at)),
            Event::Pad(button, true) => {
                self.hands.device = Device::Pad;
                self.press(Source::Pad(button), button.press());
            }
            Event::Pad(button, false) => self.hands.release(&Source::Pad(button)),
            Event::Stick(x, y) => return self.move_stick(x, y),
            Event::PadGone => {
                self.hands.release_pad();
                if self.hands.device == Device::Pad {
                    self.interrupt();
                }
            }
            Event::Button(control, true) => {
                let nav = (control == Control::Fire).then_some(Nav::Select);
                self.press(Source::Button(control), Press { control: Some(control), nav, key: None });
            }
            Event::Button(control, false) => self.hands.release(&Source::Button(control)),
            Event::SpaceBar(true) => self.press(
                Source::Key("Space".into()),
                Press { key: Some(Key::SPACE), nav: Some(Nav::Select), control: None },
            ),
            Event::SpaceBar(false) => {}
            Event::ReduceMotion(is_reduced) => self.is_calm = is_reduced,
            Event::Strip(along) => self.hands.slide_to(along),
            Event::Layer(layer) => self.xray.iter_mut().for_each(|xray| xray.choose(layer, now)),
            Event::PanelHover(subject) => match &mut self.xray {
                Some(xray) if xray.hovered != subject => xray.hovered = subject,
                _ => return,
            },
            Event::Focus(has_focus) => self.change_focus(has_focus),
            Event::Resize(width, height) => {
                self.size = Point::new(width.clamp(1, 1 << 15) as i32, height.clamp(1, 1 << 15) as i32);
                self.needs_paint = true;
            }
            Event::ScoresChanged => self.sync_scores(),
        }
        self.needs_paint |= !(was_playing && self.is_playing() && self.xray.is_none());
    }

    /// Whether the cabinet would act on this key, so that a browser should not.
    pub fn wants_key(&self, code: &str, text: &str) -> bool {
        let press = KeyName::of(code, text).map(|key| self.settings.bindings.press(&key));
        press.is_some_and(|press| press.control.is_some() || press.nav.is_some() || press.key.is_some())
    }

    fn change_focus(&mut self, has_focus: bool) {
        // Some systems report a new window as unfocused before they focus it.
        if !has_focus && self.routing.has_had_focus {
            self.routing = Routing { has_had_focus: true, ignores_clicks_until: Duration::MAX, ..Routing::default() };
            self.interrupt();
        } else if has_focus && std::mem::replace(&mut self.routing.has_had_focus, true) {
            self.routing.ignores_clicks_until = self.now + REFOCUS;
        }
    }

    /// Only moving about in a menu or a replay repeats.
    fn repeat_key(&mut self, code: &str, text: &str) {
        let nav = KeyName::of(code, text).and_then(|key| self.settings.bindings.press(&key).nav);
        if nav.is_some_and(|nav| !matches!(nav, Nav::Select | Nav::Back | Nav::Erase)) && !self.is_playing() {
            self.press(Source::Key(code.into()), Press { nav, ..Press::default() });
            self.needs_paint = true;
        }
    }

    fn key_down(&mut self, code: &str, text: &str, is_chord: bool) {
        let Some(key) = KeyName::of(code, text).filter(|_| !is_chord) else { return };
        let press = self.settings.bindings.press(&key);
        self.routing.down.push(code.into());
        self.hands.device = Device::Keyboard;
        match self.top_page() {
            Some(&MenuPage::Rebinding(control)) => self.rebind(control, key),
            _ => self.press(Source::Key(code.into()), press),
        }
    }

    fn press(&mut self, source: Source, press: Press) {
        self.stirred_at = self.now;
        let is_menus_own =
            !self.menus.is_empty() && (press.nav.is_some() || self.takes_letters() && press.key.is_some());
        match press
            .control
            .filter(|&control| !is_menus_own || control == Control::Rewind && press.nav != Some(Nav::Select))
        {
            Some(Control::Mute) => self.toggle_mute(),
            Some(Control::Fullscreen) => self.requests.push(Request::Fullscreen),
            Some(Control::Screenshot) => self.take_screenshot(),
            Some(Control::Clip) => self.begin_clip(),
            Some(Control::Xray) => self.toggle_xray(),
            Some(Control::Layer) => self.xray.iter_mut().for_each(|xray| xray.choose_next(self.now)),
            Some(Control::Rewind) if self.may_rewind(press) => {
                self.hands.press(source, Control::Rewind, self.now);
                self.begin_rewind();
            }
            Some(Control::Pause) if !self.menus.is_empty() => self.close(),
            _ if !self.menus.is_empty() => self.press_in_menu(press),
            _ => self.press_in_scene(source, press),
        }
    }

    fn may_rewind(&self, press: Press) -> bool {
        match self.top_page() {
            None => true,
            // There, Backspace has been going back through the menus.
            Some(MenuPage::Pause) => press.nav.is_none(),
            // While initials are being typed, Backspace corrects them.
            Some(MenuPage::GameOver(outcome)) => outcome.typed == 0,
            Some(_) => false,
        }
    }

    fn press_in_scene(&mut self, source: Source, press: Press) {
        let Some(reel) = self.reel() else { return };
        match (&reel.mode, press) {
            (Mode::Demo(_) | Mode::Watching { .. }, Press { key, .. }) if key == Key::typed('T') => self.take_over(),
            (Mode::Demo(_), _) if self.xray.is_none() => self.go_to_launcher(reel.game()),
            (_, Press { control: Some(Control::Pause), .. }) => self.pause(),
            (Mode::Demo(_), Press { nav: Some(Nav::Select), .. }) => self.review(),
            (Mode::Watching { .. }, Press { nav: Some(nav), .. }) => self.press_in_transport(nav),
            (_, Press { control: Some(control), .. }) if reel.is_played() => {
                self.hands.press(source, control, self.now)
            }
            (Mode::Live, Press { key: Some(key), .. }) => self.hands.type_key(key),
            _ => {}
        }
    }

    pub(crate) fn toggle_mute(&mut self) {
        self.settings.turn(Preference::Muted, 1);
        self.sound.hush();
        self.save_settings();
        self.tell(if self.is_muted() { "Sound off" } else { "Sound on" }.into());
    }

    fn move_mouse(&mut self, at: Point) {
        if self.routing.pointer != Some(at) {
            self.hands.move_mouse(dot_at(at));
            self.point_at(at);
        }
    }

    fn point_at(&mut self, at: Point) {
        (self.routing.pointer, self.stirred_at) = (Some(at), self.now);
        if !self.menus.is_empty() {
            self.hover_in_menu(at);
        } else if self.routing.is_scrubbing {
            self.scrub_to(at);
        } else if self.hands.device == Device::Mouse
            && (self.xray.is_none() || self.is_bar_showing() && at.y >= transport::TOP)
        {
            self.show_bar();
        }
        self.needs_paint |= !self.is_playing() && (self.xray.is_some() || self.menus.is_empty());
    }

    fn click(&mut self) {
        self.hands.device = Device::Mouse;
        let at = self.routing.pointer;
        // A click on X-ray's panel is not a shot.
        if self.xray.is_some() && !at.is_some_and(|at| FRAME.contains(at)) {
            return;
        }
        match at {
            _ if self.is_playing() => self.hands.press(Source::Mouse, Control::Fire, self.now),
            Some(at) => self.activate_at(at),
            None => {}
        }
    }

    /// A click or a tap, when no game is being played.
    fn activate_at(&mut self, at: Point) {
        self.stirred_at = self.now;
        match self.reel().map(|reel| &reel.mode) {
            _ if !self.menus.is_empty() => self.click_in_menu(at),
            Some(Mode::Watching { .. }) => self.click_in_transport(at),
            _ => self.press_in_scene(Source::Mouse, Press { nav: Some(Nav::Select), ..Press::default() }),
        }
    }

    /// In play, the first finger down aims and any other fires.
    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Point) {
        self.hands.device = Device::Touch;
        let is_aiming = self.routing.aiming_finger == Some(finger);
        let has_dial = self.reel().is_some_and(|reel| reel.now.game().dial().is_some());
        match phase {
            TouchPhase::Start if self.is_playing() && PAUSE_CORNER.contains(at) => self.pause(),
            TouchPhase::Start if self.is_playing() && (self.routing.aiming_finger.is_some() || !has_dial) => {
                self.hands.press(Source::Finger(finger), Control::Fire, self.now);
            }
            TouchPhase::Start => {
                (self.routing.aiming_finger, self.routing.is_tapping) = (Some(finger), !self.is_playing());
                self.touch(finger, TouchPhase::Move, at);
                if self.menus.is_empty() && std::mem::take(&mut self.routing.is_tapping) {
                    self.activate_at(at);
                }
            }
            TouchPhase::Move if is_aiming => {
                self.point_at(at);
                if self.is_playing() {
                    self.hands.point_at(dot_at(at));
                }
            }
            TouchPhase::Move => {}
            TouchPhase::End | TouchPhase::Cancel => {
                self.hands.release(&Source::Finger(finger));
                if is_aiming {
                    (self.routing.aiming_finger, self.routing.is_scrubbing) = (None, false);
                    // A menu acts as the finger lifts, so that it can first slide to the right line.
                    if std::mem::take(&mut self.routing.is_tapping) && phase == TouchPhase::End {
                        self.activate_at(at);
                    }
                }
            }
        }
    }

    fn move_stick(&mut self, x: f32, y: f32) {
        let (x, y) = if x.is_finite() && y.is_finite() { (x, y) } else { (0., 0.) };
        self.hands.move_stick(x, y, self.settings.is_on(Preference::RawPaddle));
        let lean = x.abs().max(y.abs());
        if lean < STICK_STEP.1 {
            self.routing.stick_nav = None;
        } else if lean > STICK_STEP.0 && self.routing.stick_nav.is_none() {
            let ways = if x.abs() > y.abs() { [Nav::Left, Nav::Right] } else { [Nav::Up, Nav::Down] };
            let nav = Some(ways[usize::from(x + y > 0.)]);
            self.routing.stick_nav = nav;
            if !self.is_playing() {
                self.press(Source::Button(Control::Left), Press { nav, ..Press::default() });
                self.needs_paint = true;
            }
        }
    }
}
