//! The window's pixels, drawn by the processor alone.

use std::num::NonZeroU32;
use std::ops::Range;
use std::rc::Rc;

use ackack_apple2::Point;
use ackack_cabinet::App;
use anyhow::{Context, Result, anyhow};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{CursorGrabMode, CursorIcon, Fullscreen, Window};

use super::interface::Interface;
use super::placement::Placement;
use super::screen_saver::ScreenSaver;

/// Four pixels to each of the Apple's lines, with room for square dots, and the strip below.
const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1120., 848.);

pub struct WindowSurface {
    pub window: Rc<Window>,
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    size: PhysicalSize<u32>,
    /// Whether the system has lost what was shown, and wants all of it again.
    is_exposed: bool,
    is_confined: bool,
    pub saver: ScreenSaver,
}

/// softbuffer's errors cannot cross threads, as `anyhow`'s must.
fn drawing(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("can't draw in the window: {error}")
}

impl WindowSurface {
    pub fn open(event_loop: &ActiveEventLoop, placement: &mut Placement) -> Result<Self> {
        let monitor =
            event_loop.primary_monitor().map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
        let shrink = if monitor.is_some_and(|room| room.height < USUAL_SIZE.height + 50.) { 0.75 } else { 1. };
        let attributes = Window::default_attributes()
            .with_title("Ack-Ack")
            .with_inner_size(LogicalSize::new(USUAL_SIZE.width * shrink, USUAL_SIZE.height * shrink));
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "ackack", "ackack");
        let attributes = placement.restore(attributes, event_loop);
        let window = Rc::new(event_loop.create_window(attributes).context("can't open a window")?);
        #[cfg(target_os = "linux")]
        super::wayland::avoid_weston_crash(&window);
        let context = softbuffer::Context::new(window.clone()).map_err(drawing)?;
        let surface = softbuffer::Surface::new(&context, window.clone()).map_err(drawing)?;
        Ok(Self {
            saver: ScreenSaver::new(&window),
            window,
            surface,
            size: PhysicalSize::default(),
            is_exposed: true,
            is_confined: false,
        })
    }

    pub fn expose(&mut self) {
        self.is_exposed = true;
    }

    pub fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }

    /// Returns whether it has just been confined, which may have moved it.
    pub fn confine_pointer(&mut self, is_wanted: bool) -> bool {
        let was_confined = std::mem::replace(&mut self.is_confined, is_wanted);
        if was_confined != is_wanted {
            // macOS cannot confine a pointer. It plays all the same.
            _ = self.window.set_cursor_grab(if is_wanted { CursorGrabMode::Confined } else { CursorGrabMode::None });
            self.window.set_cursor(if is_wanted { CursorIcon::Crosshair } else { CursorIcon::Default });
        }
        is_wanted && !was_confined
    }

    /// Brings the window up to date, if anything has changed.
    pub fn show(&mut self, app: &mut App, interface: &mut Interface) -> Result<()> {
        let is_exposed = std::mem::take(&mut self.is_exposed);
        // Asking for the size is a round trip to the display server, so it waits for a resize.
        let size = if is_exposed { self.window.inner_size() } else { self.size };
        let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        if std::mem::replace(&mut self.size, size) != size {
            self.surface.resize(width, height).map_err(drawing)?;
        }
        if !is_exposed && !app.has_changed() {
            return Ok(());
        }
        let mut buffer = self.surface.buffer_mut().map_err(drawing)?;
        let age = if is_exposed { 0 } else { buffer.age().into() };
        let mut bands =
            interface.paint(&app.view(), Point::new(size.width as i32, size.height as i32), &mut buffer, age);
        if bands.is_empty() {
            // Most of a dogfight's frames change nothing, and presenting one is a round trip to an X server.
            if !self.window.window_handle().is_ok_and(|it| matches!(it.as_raw(), RawWindowHandle::Wayland(_))) {
                return Ok(());
            }
            // Told of no damage, a Wayland compositor may keep the last buffer, and the next paint
            // would wait for it for ever.
            bands.push(0..1);
        }
        let damage = |rows: Range<usize>| {
            Some(softbuffer::Rect { x: 0, y: rows.start as u32, width, height: NonZeroU32::new(rows.len() as u32)? })
        };
        buffer.present_with_damage(&bands.into_iter().filter_map(damage).collect::<Vec<_>>()).map_err(drawing)
    }
}
