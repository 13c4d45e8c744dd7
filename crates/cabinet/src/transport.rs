//! The bar under a replay or an exhibit: pause, step, speed, scrub and take over.

use std::time::Duration;

use ackack_apple2::{Cycles, Point, Rect};

use ackack_games::xray::Tone;

use crate::Cabinet;
use crate::controls::Nav;
use crate::display::{FRAME, Ink, Overlay, Size};
use crate::reel::{Mode, Reel};

const SPEEDS: [u32; 8] = [10, 25, 50, 100, 200, 400, 800, 1600];
const JUMP: Cycles = Cycles::millis(10_000);
const BAR_TIME: Duration = Duration::from_secs(3);
const BAR_HEIGHT: i32 = 46;
pub const TOP: i32 = FRAME.height - BAR_HEIGHT;
const TRACK: Rect = Rect::new(10, TOP + 9, FRAME.width - 20, 4);
const BUTTON_TOP: i32 = 20;

#[derive(Clone, Copy)]
enum Button {
    Nav(Nav),
    TakeOver,
}

fn buttons(reel: &Reel) -> Vec<(Rect, String, Button)> {
    let speed = match reel.mode {
        Mode::Watching { speed, .. } => speed,
        _ => 100,
    };
    let speed = format!("{}.{:02}", speed / 100, speed % 100);
    let labels = [
        ("◀".into(), 40, Button::Nav(Nav::Left)),
        (if reel.is_paused() { "Play" } else { "Pause" }.into(), 72, Button::Nav(Nav::Select)),
        ("▶".into(), 40, Button::Nav(Nav::Right)),
        ("-".into(), 40, Button::Nav(Nav::Down)),
        (format!("{}x", speed.trim_end_matches('0').trim_end_matches('.')), 76, Button::Nav(Nav::Select)),
        ("+".into(), 40, Button::Nav(Nav::Up)),
        ("Take over".into(), 164, Button::TakeOver),
        ("Menu".into(), 88, Button::Nav(Nav::Back)),
    ];
    let mut left = 0;
    let placed = labels.map(|(label, width, button)| {
        left += width;
        (Rect::new(left - width, TOP + BUTTON_TOP - 3, width, BAR_HEIGHT - BUTTON_TOP + 3), label, button)
    });
    placed.into()
}

fn clock(time: Cycles) -> String {
    let seconds = time.duration().as_secs();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn draw(reel: &Reel, pointer: Option<Point>, overlay: &mut Overlay) {
    let length = reel.timeline.head().time();
    let x_of = |time: Cycles| TRACK.x + (time.0 * TRACK.width as u64 / length.0.max(1)) as i32;
    overlay.fill(Rect::new(0, TOP, FRAME.width, BAR_HEIGHT), Ink::Shade);
    overlay.fill(TRACK, Ink::Grey);
    overlay.fill(Rect { width: x_of(reel.now.time()) - TRACK.x, ..TRACK }, Ink::ORANGE);
    for milestone in reel.timeline.milestones() {
        overlay.fill(
            Rect::new(x_of(milestone.time) - 1, TRACK.y - 4, 2, 12),
            if milestone.is_loss { Ink::Mark(Tone::Danger) } else { Ink::GREEN },
        );
    }
    overlay.fill(Rect::new(x_of(reel.now.time()) - 3, TRACK.y - 5, 6, 14), Ink::WHITE);
    for (area, label, _) in buttons(reel) {
        let ink = if pointer.is_some_and(|pointer| area.contains(pointer)) { Ink::ORANGE } else { Ink::WHITE };
        overlay.text(
            Point::new(area.center().x - Size::NORMAL.width_of(&label) / 2, TOP + BUTTON_TOP + 4),
            &label,
            Size::NORMAL,
            ink,
        );
    }

    let is_pointed_at = |time| pointer.is_some_and(|at| (at.x - x_of(time)).abs() < 5 && (at.y - TRACK.y).abs() < 10);
    let caption = match reel.timeline.milestones().iter().find(|milestone| is_pointed_at(milestone.time)) {
        Some(milestone) => format!("{} {}", clock(milestone.time), milestone.headline),
        None => format!("{} / {}   frame {}", clock(reel.now.time()), clock(length), reel.now.frame()),
    };
    overlay.fill(Rect::new(0, TOP - 11, Size::SMALL.width_of(&caption) + 20, 11), Ink::Shade);
    overlay.text(Point::new(10, TOP - 8), &caption, Size::SMALL, Ink::WHITE);
}

impl Cabinet {
    pub(crate) fn show_bar(&mut self) {
        self.routing.bar_until = self.now + BAR_TIME;
    }

    /// The bar covers the ground, so it steps aside when it is not being used.
    pub(crate) fn is_bar_showing(&self) -> bool {
        self.now < self.routing.bar_until || self.xray.is_none() && self.reel().is_some_and(Reel::is_paused)
    }

    pub(crate) fn press_in_transport(&mut self, nav: Nav) {
        self.show_bar();
        let Some(reel) = self.reel_mut() else { return };
        let Mode::Watching { paused, speed } = &mut reel.mode else { return };
        let (timeline, frame, time) = (&reel.timeline, reel.now.frame(), reel.now.time());
        match (nav, reel.stop) {
            (Nav::Left | Nav::Earlier, Some(stop)) if nav == Nav::Earlier || !stop.is_stepped(*paused) => {
                return self.go_to_stop(stop.neighbour(-1));
            }
            (Nav::Right | Nav::Later, Some(stop)) if nav == Nav::Later || !stop.is_stepped(*paused) => {
                return self.go_to_stop(stop.neighbour(1));
            }
            (Nav::Left, _) => (reel.now, *paused) = (timeline.seek(frame.saturating_sub(1)), true),
            (Nav::Right, _) => (reel.now, *paused) = (timeline.seek(frame + 1), true),
            (Nav::Earlier, _) => reel.now = timeline.seek_time(time - JUMP),
            (Nav::Later, _) => reel.now = timeline.seek_time(time + JUMP),
            (Nav::First, _) => reel.now = timeline.seek(0),
            (Nav::Last, _) => reel.now = timeline.head().clone(),
            (Nav::Up, _) => *speed = SPEEDS.into_iter().find(|faster| faster > speed).unwrap_or(*speed),
            (Nav::Down, _) => *speed = SPEEDS.into_iter().rfind(|slower| slower < speed).unwrap_or(*speed),
            // The player's own game has nothing more to show, so playing on means playing.
            (Nav::Select, None) if reel.is_unsaved && timeline.replay().ends_at(&reel.now) => return self.take_over(),
            (Nav::Select, None) if *paused && timeline.replay().ends_at(&reel.now) => {
                (reel.now, *paused) = (timeline.seek(0), false)
            }
            (Nav::Select, _) => *paused = !*paused,
            (Nav::Back, _) => return self.pause(),
            (Nav::Erase, _) => {}
        }
        self.sound.hush();
        self.pacer.resume_at(self.now);
    }

    pub(crate) fn click_in_transport(&mut self, at: Point) {
        let was_showing = self.is_bar_showing();
        self.show_bar();
        let Some(reel) = self.reel().filter(|_| was_showing) else { return };
        match buttons(reel).into_iter().find(|(area, ..)| area.contains(at)) {
            Some((.., Button::Nav(nav))) => self.press_in_transport(nav),
            Some((.., Button::TakeOver)) => self.take_over(),
            None if at.y >= TOP - 8 => {
                self.routing.is_scrubbing = true;
                self.scrub_to(at);
            }
            None => {}
        }
    }

    pub(crate) fn scrub_to(&mut self, at: Point) {
        self.show_bar();
        if let Some(reel) = self.reel_mut() {
            let along = (at.x - TRACK.x).clamp(0, TRACK.width) as u64;
            reel.now = reel.timeline.seek_time(Cycles(reel.timeline.head().time().0 * along / TRACK.width as u64));
        }
        self.sound.hush();
    }
}
