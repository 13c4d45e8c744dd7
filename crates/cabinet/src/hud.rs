//! Puts the screen together: the page, and all that is laid over it.

use std::ops::Range;

use ackack_apple2::{Point, Rect, text};

use ackack_replay::Standing;

use crate::cabinet::Scene;
use crate::controls::Device;
use crate::display::{FRAME, Ink, Overlay, Size, Style, TEXT_WIDTH};
use crate::menus::{DEMO_WINDOW, MenuPage};
use crate::notices::Urgency;
use crate::reel::{Mode, Reel};
use crate::routing::{PAUSE_CORNER, dot_at};
use crate::storage::Preference;
use crate::{Cabinet, Platform, Surface, transport};

const LINE: i32 = 20;
/// Above the gun and the replay bar.
const CAPTION_BOTTOM: i32 = 290;

impl Cabinet {
    /// Paints the screen, and gives the bands of rows that it touched.
    pub fn paint(&mut self, surface: Surface<'_>) -> Vec<Range<usize>> {
        let mut overlay = self.display.take_overlay();
        let mut page = self.page().clone();
        let pointer = self.routing.pointer.filter(|&at| FRAME.contains(at)).map(dot_at);
        self.panel = None;
        if let Scene::Reel(reel) = &self.scene {
            if let Some(xray) = &mut self.xray {
                let look = xray.look(reel, pointer, self.now);
                look.draw(&mut overlay);
                (page, self.panel) = (look.page, Some(look.panel));
            } else if self.settings.is_on(Preference::ReducedFlashing) || self.is_calm {
                reel.now.game().steady(&mut page);
            }
        }
        match (self.menus.last(), self.reel()) {
            (Some(menu), _) => self.form(&menu.page).draw(menu.cursor, &mut overlay),
            (None, Some(reel)) => self.draw_over_game(reel, &mut overlay),
            (None, None) => {}
        }
        self.draw_notice(&mut overlay);

        let style = Style {
            monitor: self.settings.monitor(),
            // X-ray's small marks need every pixel.
            scanlines: self.settings.is_on(Preference::Scanlines) && self.xray.is_none(),
            glow: self.settings.is_on(Preference::Glow) && self.xray.is_none(),
            inset: (self.top_page() == Some(&MenuPage::Launcher)).then_some(DEMO_WINDOW),
            layout: self.layout(),
        };
        self.needs_paint = false;
        self.display.paint(&page, overlay, style, surface)
    }

    fn draw_notice(&self, overlay: &mut Overlay) {
        let Some((words, urgency)) = self.notices.showing() else { return };
        let played = self.reel().filter(|_| self.is_playing());
        if played.is_some() && urgency == Urgency::Aside {
            return small_caption(overlay, words);
        }
        let bottom = if played.is_some_and(|reel| reel.now.game().needs_whole_screen()) {
            CAPTION_BOTTOM.min(4 + LINE * text::wrap(words, TEXT_WIDTH).count() as i32)
        } else {
            CAPTION_BOTTOM
        };
        caption(overlay, words, bottom, Ink::WHITE);
    }

    fn draw_over_game(&self, reel: &Reel, overlay: &mut Overlay) {
        if reel.is_played() {
            self.draw_aim(reel, overlay);
        }
        match reel.mode {
            Mode::Live if reel.standing() != Standing::Fair => tag(overlay, reel.standing().name()),
            Mode::Live => {}
            Mode::Countdown(until) => {
                let count = (until.saturating_sub(self.now).as_millis() / 600 + 1).min(3).to_string();
                overlay.fill(Rect::new(236, 100, 88, 88), Ink::Shade);
                overlay.text(Size::times(8).centered(&count, 116), &count, Size::times(8), Ink::ORANGE);
            }
            Mode::Loading => caption(overlay, "Catching up...", 200, Ink::WHITE),
            Mode::Rewinding { .. } => caption(overlay, "◀◀ Rewind", 56, Ink::ORANGE),
            Mode::Watching { .. } if self.is_bar_showing() => transport::draw(reel, self.routing.pointer, overlay),
            Mode::Watching { .. } if reel.stop.is_some() => tag(overlay, "◀ ▶ other stops, or click for controls"),
            Mode::Watching { .. } => {}
            Mode::Demo(_) if self.xray.is_some() => tag(overlay, "demo"),
            Mode::Demo(_) => {
                let about = reel.game().about();
                caption(
                    overlay,
                    &format!("{} · {}\nAny key: menu   T: take over", about.title, about.year),
                    CAPTION_BOTTOM,
                    Ink::WHITE,
                );
            }
        }
        if let Some(stop) = reel.stop.filter(|stop| stop.exhibit.rules.len() > 1) {
            caption(overlay, &format!("{} rules", stop.rules().name()), 46, Ink::ORANGE);
        }
        if reel.is_played() && self.hands.device == Device::Touch && self.host.platform() == Platform::Desktop {
            overlay.text(Point::new(PAUSE_CORNER.x + 14, PAUSE_CORNER.y + 10), "‖", Size::times(3), Ink::Grey);
        }
    }

    /// A dotted line, where the game has no sight of its own.
    fn draw_aim(&self, reel: &Reel, overlay: &mut Overlay) {
        const DOTS: i32 = 12;
        let (game, is_raw) = (reel.now.game(), self.settings.is_on(Preference::RawPaddle));
        let Some([from, to]) = game.line_of_fire(self.hands.paddle(game, is_raw)) else { return };
        for step in 1..DOTS {
            let along = |from: i32, to: i32| 2 * from + 2 * (to - from) * step / DOTS;
            let dot = Rect::new(along(from.x, to.x), along(from.y, to.y), 2, 2);
            overlay.fill(dot.grown(1), Ink::BLACK);
            overlay.fill(dot, Ink::WHITE);
        }
    }
}

/// Centred lines on a shaded ground that ends at `bottom`.
fn caption(overlay: &mut Overlay, words: &str, bottom: i32, ink: Ink) {
    let lines: Vec<&str> = text::wrap(words, TEXT_WIDTH).take(13).collect();
    let width = lines.iter().map(|line| Size::NORMAL.width_of(line)).max().unwrap_or(0);
    let top = bottom - LINE * lines.len() as i32;
    overlay.fill(Rect::new((FRAME.width - width) / 2, top, width, bottom - top - 4).grown(6), Ink::Shade);
    for (line, y) in lines.into_iter().zip((top..).step_by(LINE as usize)) {
        overlay.text(Size::NORMAL.centered(line, y), line, Size::NORMAL, ink);
    }
}

/// Small lines, centred under where a caption would be.
fn small_caption(overlay: &mut Overlay, words: &str) {
    let lines = text::wrap(words, (FRAME.width / Size::SMALL.advance - 2) as usize);
    for (line, y) in lines.zip((CAPTION_BOTTOM + 6..).step_by(12)) {
        small_text(overlay, Size::SMALL.centered(line, y), line);
    }
}

/// A few small words at the right, above anything that stands on the ground.
fn tag(overlay: &mut Overlay, words: &str) {
    small_text(overlay, Point::new(FRAME.width - Size::SMALL.width_of(words) - 3, FRAME.height - 62), words);
}

fn small_text(overlay: &mut Overlay, corner: Point, words: &str) {
    overlay.fill(Rect::new(corner.x, corner.y, Size::SMALL.width_of(words), 8).grown(2), Ink::Shade);
    overlay.text(corner, words, Size::SMALL, Ink::Grey);
}
