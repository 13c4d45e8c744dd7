//! The bar that shows a game's time.

use ackack_apple2::Cycles;
use ackack_replay::Timeline;

use super::Item;
use crate::session::Session;
use crate::words::{clock, headline};

/// Marks closer together than one part in this many are shown as one.
const PLACES: f32 = 200.;

/// A game's length, the moment that is showing, and the buttons that move it.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// Whether there is a game to show the time of. If not, it has only buttons.
    pub is_timed: bool,
    /// How far along that moment is, from 0 to 1.
    pub position: f32,
    /// Such as `0:31 / 1:02`.
    pub time: String,
    /// Its frame.
    pub frame: u32,
    /// Such as `2x`, unless the speed is the true one.
    pub speed: Option<String>,
    /// The notable events.
    pub marks: Vec<BarMark>,
    /// Its buttons. With none, it only shows the time, and can't be dragged.
    pub buttons: Vec<Item>,
}

/// A notable event.
#[derive(Clone, Debug, PartialEq)]
pub struct BarMark {
    /// How far along it is.
    pub position: f32,
    /// What happened.
    pub text: &'static str,
    /// Whether a gun, a plane or points were lost.
    pub is_setback: bool,
}

impl Bar {
    pub(crate) fn of_buttons(buttons: Vec<Item>) -> Self {
        Self { is_timed: false, position: 0., time: String::new(), frame: 0, speed: None, marks: Vec::new(), buttons }
    }

    pub(crate) fn new(session: &Session, speed: u32, buttons: Vec<Item>) -> Self {
        let (now, length) = (session.current().time(), session.head().time());
        let seconds = |time: Cycles| clock(time.duration().as_secs() as u32);
        Self {
            is_timed: true,
            position: along(now, length),
            time: format!("{} / {}", seconds(now), seconds(length)),
            frame: session.current().frame(),
            speed: (speed != 100).then(|| times(speed)),
            marks: event_marks(session.timeline()),
            buttons,
        }
    }
}

fn along(time: Cycles, length: Cycles) -> f32 {
    (time.0 as f64 / length.0.max(1) as f64).min(1.) as f32
}

pub fn event_marks(timeline: &Timeline) -> Vec<BarMark> {
    let mut marks: Vec<BarMark> = Vec::new();
    for milestone in timeline.milestones() {
        let Some(headline) = headline(milestone.event) else { continue };
        let position = (along(milestone.time, timeline.head().time()) * PLACES).round() / PLACES;
        let is_taken = marks.last().is_some_and(|last| last.position == position);
        if headline.is_setback || !is_taken {
            marks.truncate(marks.len() - usize::from(is_taken));
            marks.push(BarMark { position, text: headline.text, is_setback: headline.is_setback });
        }
    }
    marks
}

/// Such as `0.25x` for 25 per cent.
fn times(percent: u32) -> String {
    format!("{}.{:02}", percent / 100, percent % 100).trim_end_matches('0').trim_end_matches('.').to_owned() + "x"
}
