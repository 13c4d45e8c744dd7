//! Turns each event into at most one command, or hands it to the game's controller.

use std::time::Duration;

use ackack_apple2::{HEIGHT, Point, Rect, WIDTH};
use ackack_games::{AnyGame, Paddle};
use ackack_storage::{Control, KeyName, NamedKey, Settings};
use ackack_xray::Drag;

use super::guard::{Guard, POINTER};
use super::pointer::PointerTracker;
use super::press::{Press, Source, key_name};
use super::{Controller, Device, Event, Modifiers, MouseButton, Pointer, TouchPhase};
use crate::command::{Command, Nav};

/// How far over a stick must be to step through a menu, and how far back to step again.
const STICK_STEP: (f32, f32) = (0.6, 0.35);
const PICTURE: Rect = Rect::new(0, 0, WIDTH, HEIGHT);

/// What the screen wants input for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    Game,
    #[default]
    Menu,
    /// As for a menu, and the picture can be dragged.
    Figure,
    /// A text field has the keyboard to itself.
    Text,
    /// The next key is to be bound.
    Binding,
}

#[derive(Default)]
pub struct InputMapper {
    mode: InputMode,
    device: Device,
    controller: Controller,
    guard: Guard,
    pointer: PointerTracker,
    /// The dot that the mouse was last seen on.
    mouse_dot: Option<Point>,
    /// The codes of the keys that are down, so that repeats can be told from presses.
    down: Vec<String>,
    rewinding: Option<Source>,
    aiming_finger: Option<u64>,
    /// Whether the mouse's button went down on a figure, and is still down.
    is_dragging: bool,
    is_stick_leaning: bool,
    has_had_focus: bool,
    /// When the player last pressed something that is not the game's own.
    asked_at: Option<Duration>,
}

impl InputMapper {
    pub fn device(&self) -> Device {
        self.device
    }

    pub fn controller(&mut self) -> (Device, &mut Controller) {
        (self.device, &mut self.controller)
    }

    /// What the first paddle reads, or would in the next frame.
    pub fn paddle(&self, game: &AnyGame, settings: &Settings) -> Paddle {
        self.controller.paddle(game, settings.raw_paddle)
    }

    pub fn set_mode(&mut self, mode: InputMode, now: Duration) {
        match std::mem::replace(&mut self.mode, mode) {
            old if old == mode => return,
            InputMode::Game => self.guard.leave_game(self.asked_at == Some(now), now),
            old if old == InputMode::Text || matches!(mode, InputMode::Game | InputMode::Binding) => {
                self.guard.ignore_repeat(now)
            }
            _ => {}
        }
        self.controller.release_all();
        (self.aiming_finger, self.is_dragging) = (None, false);
        self.pointer.rest();
    }

    pub fn map(&mut self, event: Event<'_>, settings: &Settings, now: Duration) -> Option<Command> {
        match event {
            Event::KeyDown { code, key, modifiers } => self.key_down(code, key, modifiers, settings, now),
            Event::KeyUp(code) => {
                self.down.retain(|down| down != code);
                self.release(Source::Key(code.into()))
            }
            Event::Pointer(pointer) => self.move_mouse(pointer, now),
            Event::PointerDisplaced => {
                self.pointer.displace(now);
                None
            }
            Event::Mouse(MouseButton::Second, is_down) if settings.raw_paddle && self.mode == InputMode::Game => {
                self.controller.second_button = is_down;
                None
            }
            Event::Mouse(MouseButton::Main, is_down) if self.mode == InputMode::Figure => {
                let dot = self.mouse_dot.filter(|&dot| is_down && PICTURE.contains(dot));
                (self.device, self.is_dragging) = (Device::Mouse, dot.is_some());
                dot.map(|dot| drag(dot, true))
            }
            Event::Mouse(button, true) => {
                self.device = Device::Mouse;
                self.mouse_dot.filter(|_| self.mode == InputMode::Game).inspect(|&dot| self.controller.point_at(dot));
                self.press(Source::Mouse(button), Press::of_mouse(button), now)
            }
            Event::Mouse(button, false) => self.release(Source::Mouse(button)),
            Event::Touch(finger, phase, dot) => self.touch(finger, phase, dot, now),
            Event::Pad(button, true) => {
                self.device = Device::Pad;
                self.press(Source::Pad(button), Press::of_pad(button), now)
            }
            Event::Pad(button, false) => self.release(Source::Pad(button)),
            Event::Stick(x, y) if x.is_finite() && y.is_finite() => self.move_stick(x, y, settings, now),
            Event::PadGone => {
                self.controller.release_pad();
                (self.device == Device::Pad).then(|| self.interrupt(now))
            }
            Event::Button(control, true) => self.press(Source::Button(control), Press::of_control(control), now),
            Event::Button(control, false) => self.release(Source::Button(control)),
            Event::SpaceBar => self.press(POINTER, Press::of_space_bar(), now),
            Event::Strip(along) if along.is_finite() => {
                self.controller.slide_to(along);
                None
            }
            Event::Choose(action, step) => {
                self.asked_at = Some(now);
                self.guard.admits(POINTER, now).then_some(Command::Choose(action, step))
            }
            Event::Highlight(action) => Some(Command::Highlight(action)),
            Event::Text(text) => Some(Command::SetText(text.into())),
            Event::Scrub(along) => Some(Command::Scrub(along.filter(|it| it.is_finite()).map(|it| it.clamp(0., 1.)))),
            Event::HoverRow(subject) => Some(Command::HoverRow(subject)),
            Event::Device(device) => {
                self.device = device;
                None
            }
            Event::Focus(true) => {
                // The click that brings the window back is meant for nothing in it.
                if std::mem::replace(&mut self.has_had_focus, true) && self.device != Device::Touch {
                    self.guard.ignore(POINTER, now);
                }
                self.pointer.displace(now);
                None
            }
            // Some systems report a new window as unfocused before they focus it.
            Event::Focus(false) if self.has_had_focus => {
                self.down.clear();
                Some(self.interrupt(now))
            }
            Event::Interrupt => Some(self.interrupt(now)),
            _ => None,
        }
    }

    /// Whether the app has a use for a key. In text mode, typing is left to the host's own field.
    pub fn wants_key(&self, event: &Event<'_>, settings: &Settings, now: Duration) -> bool {
        let &Event::KeyDown { code, key, modifiers } = event else { return false };
        let name = key_name(code, key).filter(|_| !is_chord(modifiers, settings));
        let press = name.map_or(Press::default(), |name| Press::of_key(name, &settings.bindings));
        match self.mode {
            InputMode::Binding => true,
            InputMode::Text => {
                let is_stray =
                    self.down.iter().any(|it| it == code) || self.guard.ignores(&Source::Key(code.into()), now);
                is_stray || matches!(press.nav, Some(Nav::Select | Nav::Back))
            }
            InputMode::Game | InputMode::Menu | InputMode::Figure => {
                press.control.is_some() || press.nav.is_some() || press.key.is_some()
            }
        }
    }

    fn interrupt(&mut self, now: Duration) -> Command {
        self.controller.release_all();
        self.is_dragging = false;
        (self.rewinding, self.aiming_finger, self.asked_at) = (None, None, Some(now));
        Command::Interrupt
    }

    fn key_down(
        &mut self,
        code: &str,
        key: &str,
        held: Modifiers,
        settings: &Settings,
        now: Duration,
    ) -> Option<Command> {
        let name = key_name(code, key);
        let press = name.map_or(Press::default(), |name| Press::of_key(name, &settings.bindings));
        if self.down.iter().any(|down| down == code) {
            // Only moving about repeats, and only if the key was not already down in the game.
            let repeats = matches!(self.mode, InputMode::Menu | InputMode::Figure)
                && self.guard.admits(Source::Key(code.into()), now);
            return press.nav.filter(|nav| repeats && !matches!(nav, Nav::Select | Nav::Back)).map(Command::Nav);
        }
        if self.mode != InputMode::Binding && (name.is_none() || is_chord(held, settings)) {
            return None;
        }
        self.down.push(code.into());
        self.device = Device::Keyboard;
        self.pointer.rest();
        let press = match (self.mode, name) {
            (InputMode::Binding, _) => {
                return self.guard.admits(Source::Key(code.into()), now).then_some(Command::Bind(name));
            }
            (InputMode::Text, Some(KeyName::Named(NamedKey::Backspace | NamedKey::Delete))) => {
                Press { nav: Some(Nav::Erase), ..Press::default() }
            }
            (InputMode::Text, Some(KeyName::ESC)) => press,
            (InputMode::Text, Some(KeyName::Named(NamedKey::Enter))) => {
                Press { nav: Some(Nav::Back), ..Press::default() }
            }
            (InputMode::Text, _) => Press { character: press.character, ..Press::default() },
            _ => press,
        };
        self.press(Source::Key(code.into()), press, now)
    }

    fn press(&mut self, source: Source, press: Press, now: Duration) -> Option<Command> {
        let is_games_own = matches!(press.control, None | Some(Control::Left | Control::Right | Control::Fire));
        let guarded = match source {
            Source::Finger(_) | Source::Button(Control::Fire) => POINTER,
            _ => source.clone(),
        };
        // A control such as Pause always answers at once.
        if !self.guard.admits(guarded.clone(), now) && is_games_own {
            return None;
        }
        match (self.mode, press) {
            (InputMode::Game, _) if is_games_own => {
                self.guard.note_firing(guarded, now);
                match press.control {
                    Some(control) => self.controller.press(source, control, now),
                    None => press.key.into_iter().for_each(|key| self.controller.type_key(key)),
                }
                None
            }
            (
                InputMode::Menu | InputMode::Figure | InputMode::Text | InputMode::Binding,
                Press { nav: Some(nav), .. },
            ) => Some(Command::Nav(nav)),
            (_, Press { control: Some(control), .. }) if !is_games_own => {
                self.asked_at = Some(now);
                if control == Control::Rewind {
                    self.rewinding = Some(source);
                }
                Some(Command::Control(control))
            }
            _ => Some(press.character.map_or(Command::Other, Command::Type)),
        }
    }

    fn release(&mut self, source: Source) -> Option<Command> {
        self.controller.release(&source);
        self.rewinding.take_if(|rewinding| *rewinding == source).map(|_| Command::StopRewinding)
    }

    fn move_mouse(&mut self, Pointer { place, dot, over }: Pointer, now: Duration) -> Option<Command> {
        self.mouse_dot = Some(dot);
        if self.is_dragging {
            return Some(drag(dot, false));
        }
        if !self.pointer.has_moved_to(place, now) {
            return None;
        }
        self.device = Device::Mouse;
        if self.mode == InputMode::Game {
            self.controller.point_at(dot);
        }
        match over {
            Some(action) => (!self.guard.ignores(&POINTER, now)).then_some(Command::Highlight(action)),
            None => Some(Command::Point(PICTURE.contains(dot).then_some(dot))),
        }
    }

    /// In a game with a dial, the first finger down aims and any other fires.
    fn touch(&mut self, finger: u64, phase: TouchPhase, dot: Point, now: Duration) -> Option<Command> {
        self.device = Device::Touch;
        if self.mode == InputMode::Figure {
            return (phase != TouchPhase::End).then(|| drag(dot, phase == TouchPhase::Start));
        }
        let can_aim = self.mode != InputMode::Game || self.aiming_finger.is_none() && self.controller.has_dial();
        match phase {
            TouchPhase::Start if can_aim => self.aiming_finger = Some(finger),
            TouchPhase::Start => return self.press(Source::Finger(finger), Press::of_control(Control::Fire), now),
            TouchPhase::Move if self.aiming_finger == Some(finger) => {}
            TouchPhase::Move => return None,
            TouchPhase::End => {
                let was_a_tap =
                    self.aiming_finger.take_if(|it| *it == finger).is_some() && self.mode != InputMode::Game;
                return if was_a_tap {
                    self.press(POINTER, Press::default(), now)
                } else {
                    self.release(Source::Finger(finger))
                };
            }
        }
        if self.mode == InputMode::Game {
            self.controller.point_at(dot);
        }
        Some(Command::Point(PICTURE.contains(dot).then_some(dot)))
    }

    fn move_stick(&mut self, x: f32, y: f32, settings: &Settings, now: Duration) -> Option<Command> {
        if self.controller.move_stick(x, y, settings.raw_paddle) {
            self.device = Device::Pad;
        }
        let lean = x.abs().max(y.abs());
        let threshold = if self.is_stick_leaning { STICK_STEP.1 } else { STICK_STEP.0 };
        let was_leaning = std::mem::replace(&mut self.is_stick_leaning, lean > threshold);
        let ways = if x.abs() > y.abs() { [Nav::Left, Nav::Right] } else { [Nav::Up, Nav::Down] };
        let press = Press { nav: Some(ways[usize::from(x + y > 0.)]), ..Press::default() };
        (self.is_stick_leaning && !was_leaning).then(|| self.press(Source::Stick, press, now))?
    }
}

/// Beyond the picture, a drag goes along its edge.
fn drag(Point { x, y }: Point, is_start: bool) -> Command {
    Command::Drag(Drag { dot: Point::new(x.clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1)), is_start })
}

/// Whether a key is the system's business.
fn is_chord(held: Modifiers, settings: &Settings) -> bool {
    held.system || held.ctrl && settings.bindings.control(KeyName::Named(NamedKey::Ctrl)).is_none()
}
