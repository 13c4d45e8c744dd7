//! The window: it passes events and the time to the cabinet, and shows what comes back.

#[cfg(target_os = "linux")]
mod alsa_messages;
mod audio;
mod clipboard;
#[cfg(target_os = "linux")]
mod evdev_pad;
mod file_chooser;
#[cfg_attr(target_os = "linux", path = "gamepad_evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gamepad_gilrs.rs")]
mod gamepad;
mod interface;
mod keyboard;
mod placement;
mod pointing;
mod screen_saver;
mod surface;
mod triggers;
#[cfg(target_os = "linux")]
mod wayland;

use std::path::PathBuf;
use std::time::Instant;

use ackack_apple2::Point;
use ackack_cabinet::{App, Event, MouseButton, Request, TouchPhase, Urgency};
use ackack_maps::Source;
use anyhow::{Context, Error, Result, anyhow};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{self, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use crate::home::Home;
use crate::{disk, map_source};
use audio::Audio;
use clipboard::Clipboard;
use file_chooser::FileChooser;
use interface::Interface;
use placement::Placement;
use pointing::Pointing;
use surface::WindowSurface;

/// Opens the window, lets `begin` choose what it shows first, and returns when it is closed.
pub fn open(fullscreen: bool, begin: impl FnOnce(&mut App) -> Result<()>) -> Result<()> {
    let home = Home::find()?;
    let placement = Placement::load(home.path(placement::FILE), fullscreen);
    let mut app = App::new(Box::new(home));
    begin(&mut app)?;
    let event_loop = EventLoop::<Message>::with_user_event().build().map_err(|error| {
        // winit begins with the place in its own source, which means nothing to a player.
        let cause = error.to_string();
        let cause = cause.split_once(": ").map_or(&*cause, |(_, cause)| cause).trim_end_matches('.').to_owned();
        anyhow!("there is no display to open a window on ({cause}). 'ackack run' plays without one")
    })?;
    let proxy = event_loop.create_proxy();
    gamepad::listen(move |event| _ = proxy.send_event(Message::Pad(event)));
    let proxy = event_loop.create_proxy();
    ctrlc::set_handler(move || _ = proxy.send_event(Message::Quit))?;

    let mut desktop = Desktop {
        audio: Audio::new(app.sound()),
        app,
        surface: None,
        interface: Interface::default(),
        pointing: Pointing::default(),
        placement,
        chooser: FileChooser::default(),
        clipboard: Clipboard::default(),
        proxy: event_loop.create_proxy(),
        epoch: Instant::now(),
        modifiers: ModifiersState::empty(),
        has_focus: true,
        failure: None,
    };
    let ended = event_loop.run_app(&mut desktop);
    // A lost display ends the loop without a word to `exiting`.
    desktop.app.close();
    desktop.failure.map_or(ended.context("the window lost its connection to the display"), Err)
}

/// What other threads have to say.
enum Message {
    Pad(Event<'static>),
    /// The file chooser's reply.
    File(Result<PathBuf>),
    /// Ctrl-C, or the system closing the program. The game is saved first.
    Quit,
}

struct Desktop {
    app: App,
    surface: Option<WindowSurface>,
    interface: Interface,
    pointing: Pointing,
    placement: Placement,
    chooser: FileChooser,
    clipboard: Clipboard,
    proxy: EventLoopProxy<Message>,
    audio: Audio,
    epoch: Instant,
    modifiers: ModifiersState,
    has_focus: bool,
    failure: Option<Error>,
}

fn point(position: PhysicalPosition<f64>) -> Point {
    Point::new(position.x.floor() as i32, position.y.floor() as i32)
}

impl Desktop {
    fn send(&mut self, event: Event<'_>) {
        self.app.handle(event, self.epoch.elapsed());
    }

    fn key(&mut self, event: &KeyEvent) {
        let (code, key) = keyboard::names(event);
        if keyboard::is_fullscreen_chord(event, self.modifiers) {
            self.surface.iter().for_each(WindowSurface::toggle_fullscreen);
        } else if event.state.is_pressed() {
            self.send(Event::KeyDown { code: &code, key: &key, modifiers: keyboard::modifiers(self.modifiers) });
        } else {
            self.send(Event::KeyUp(&code));
        }
    }

    fn point(&mut self, event: WindowEvent) {
        let (pointing, interface) = (&mut self.pointing, &mut self.interface);
        let moves_only = matches!(event, WindowEvent::CursorMoved { .. });
        let events = match event {
            WindowEvent::CursorMoved { position, .. } => pointing.move_mouse(point(position), interface),
            WindowEvent::MouseInput { state, button, .. } => match button {
                event::MouseButton::Left => pointing.click(MouseButton::Main, state.is_pressed(), interface),
                event::MouseButton::Middle => pointing.click(MouseButton::Middle, state.is_pressed(), interface),
                event::MouseButton::Right => pointing.click(MouseButton::Second, state.is_pressed(), interface),
                _ => return,
            },
            WindowEvent::MouseWheel { delta, .. } => {
                let lines = match delta {
                    MouseScrollDelta::LineDelta(_, notches) => 3. * notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / 16.,
                };
                interface.scroll(pointing.place, -lines);
                Vec::new()
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    event::TouchPhase::Started => TouchPhase::Start,
                    event::TouchPhase::Moved => TouchPhase::Move,
                    event::TouchPhase::Ended | event::TouchPhase::Cancelled => TouchPhase::End,
                };
                pointing.touch(touch.id, phase, point(touch.location), interface)
            }
            _ => return,
        };
        // It may have scrolled something, which the cabinet knows nothing of.
        self.surface.iter_mut().filter(|_| !moves_only && !self.app.is_playing()).for_each(WindowSurface::expose);
        events.into_iter().for_each(|event| self.send(event));
    }

    fn open_file(&mut self, file: Result<PathBuf>) {
        let read = |path: PathBuf| Ok((disk::read(&path).with_context(|| path.display().to_string())?, path));
        match file.and_then(read) {
            Ok((bytes, path)) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                match Source::of(&name, &bytes) {
                    Some(Source::Picture) => {
                        self.app.open_map(&name, map_source::from_picture(&bytes).map_err(|error| format!("{error:#}")))
                    }
                    _ => self.app.open_file(&name, &bytes),
                }
            }
            Err(error) => self.app.notify(Urgency::Error, format!("{error:#}")),
        }
    }

    fn obey_requests(&mut self, event_loop: &ActiveEventLoop) {
        for request in self.app.take_requests() {
            match request {
                Request::Fullscreen => self.surface.iter().for_each(WindowSurface::toggle_fullscreen),
                Request::Quit => event_loop.exit(),
                Request::Warn(warning) => eprintln!("ackack: {warning}"),
                Request::ChooseFile => {
                    let (parent, proxy) = (self.surface.as_ref().map(|surface| &*surface.window), self.proxy.clone());
                    self.chooser.open(parent, move |file| _ = proxy.send_event(Message::File(file)));
                }
                Request::Share { text, link } => match self.clipboard.copy(format!("{text} {link}").trim_start()) {
                    Ok(()) => {
                        self.app.notify(Urgency::Info, "Copied. A friend can open it with Replays, Paste link.".into())
                    }
                    Err(error) => self.app.notify(Urgency::Error, format!("Can't copy the link: {error:#}.")),
                },
                Request::Paste => match self.clipboard.paste() {
                    Ok(text) => self.app.open_link(&text),
                    Err(error) => self.app.notify(Urgency::Error, format!("Can't paste: {error}.")),
                },
                Request::Announce(_) | Request::PersistStorage => {}
            }
        }
    }

    /// Plays what is due, and shows it.
    fn update(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.epoch.elapsed();
        self.app.advance(now);
        self.obey_requests(event_loop);
        let Some(surface) = self.surface.as_mut().filter(|_| !event_loop.exiting()) else { return };
        if surface.confine_pointer(self.app.is_playing()) {
            self.app.handle(Event::PointerDisplaced, now);
        }
        surface.saver.set_inhibited(self.app.is_running());
        let shown = surface.show(&mut self.app, &mut self.interface);
        self.stop_on_failure(event_loop, shown);
    }

    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if let Err(error) = result {
            self.failure = Some(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for Desktop {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = WindowSurface::open(event_loop, &mut self.placement).map(|it| self.surface = Some(it));
            self.stop_on_failure(event_loop, opened);
            self.send(Event::PointerDisplaced);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            // A gamepad speaks to every program at once, so it is heeded only while we have the keyboard.
            Message::Pad(event) if self.has_focus => self.send(event),
            Message::Pad(_) => {}
            Message::File(file) => self.open_file(file),
            Message::Quit => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => {
                self.surface.iter().for_each(|surface| self.placement.note(&surface.window));
                self.surface.iter_mut().for_each(WindowSurface::expose);
                self.send(Event::PointerDisplaced);
            }
            // While Windows resizes a window, this is the only chance to paint.
            WindowEvent::RedrawRequested => {
                self.surface.iter_mut().for_each(WindowSurface::expose);
                self.update(event_loop);
            }
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                self.send(Event::Focus(has_focus));
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are keys that were already down when the window gained focus.
            WindowEvent::KeyboardInput { event, is_synthetic, .. } if !(is_synthetic && event.state.is_pressed()) => {
                self.key(&event)
            }
            WindowEvent::DroppedFile(path) => self.open_file(Ok(path)),
            event => self.point(event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.update(event_loop);
        let audio_wake = self.audio.tend(self.app.is_audible(), self.epoch.elapsed());
        let wake = self.app.next_wake().into_iter().chain(audio_wake).min();
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, |wake| ControlFlow::WaitUntil(self.epoch + wake)));
    }

    /// After Cmd-Q on macOS or a shutdown on Windows, nothing later runs.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.app.close();
        self.obey_requests(event_loop);
        if let Some(Err(error)) = self.surface.as_ref().map(|surface| self.placement.save(&surface.window)) {
            eprintln!("ackack: {error:#}");
        }
    }
}
