//! X-ray as the player sees it: one layer at a time, over the picture and in a panel.

use std::time::Duration;

use ackack_apple2::{Canvas, Color, HEIGHT, Page, Point, Rect};
use ackack_games::GameId;
use ackack_games::xray::{Figure, Layer, Subject, Table, Tone, View};
use ackack_replay::{DRAWING, Inspection, layers};

use crate::display::{Ink, Overlay, Size};
use crate::reel::Reel;

/// How long slow drawing takes over a frame, and then rests on the result.
const DRAWING_MILLIS: u128 = 8000;
const REST_MILLIS: u128 = 1500;

/// What the host shows beside the picture while X-ray is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    /// The heading: the exhibit's, or the game's.
    pub title: String,
    /// The exhibit's text, if this is a stop of the tour.
    pub text: &'static str,
    /// The names of the layers.
    pub layers: Vec<&'static str>,
    /// Which of them is on.
    pub layer: usize,
    /// How to read it.
    pub legend: &'static str,
    /// Its tables.
    pub tables: Vec<Table>,
    /// What is being pointed at. Its row should stand out.
    pub picked: Option<Subject>,
}

pub struct Xray {
    game: GameId,
    layer: usize,
    /// When slow drawing began.
    since: Duration,
    inspection: Option<Inspection>,
    pub hovered: Option<Subject>,
}

/// One look through X-ray.
pub struct Look {
    pub page: Page,
    pub panel: Panel,
    view: View,
}

impl Xray {
    pub fn new(game: GameId, layer: &str, now: Duration) -> Self {
        let layer = layers(game).position(|known| known.name == layer).unwrap_or(0);
        Self { game, layer, since: now, inspection: None, hovered: None }
    }

    pub fn layer(&self) -> &'static Layer {
        layers(self.game).nth(self.layer).unwrap_or(&DRAWING)
    }

    pub fn choose(&mut self, layer: usize, now: Duration) {
        (self.layer, self.since) = (layer % layers(self.game).count(), now);
    }

    pub fn choose_next(&mut self, now: Duration) {
        self.choose(self.layer + 1, now);
    }

    pub fn is_drawing_slowly(&self, reel: &Reel) -> bool {
        *self.layer() == DRAWING && reel.is_paused()
    }

    pub fn look(&mut self, reel: &Reel, pointer: Option<Point>, now: Duration) -> Look {
        let (layer, is_slow) = (self.layer(), self.is_drawing_slowly(reel));
        if self.inspection.as_ref().is_none_or(|known| *known.play() != reel.now) {
            (self.inspection, self.since) = (None, now);
        }
        let inspection = self.inspection.get_or_insert_with(|| Inspection::new(&reel.timeline, reel.now.frame()));
        let elapsed = now.saturating_sub(self.since).as_millis() % (DRAWING_MILLIS + REST_MILLIS);
        let drawn = is_slow.then(|| inspection.writes_at((elapsed * 1000 / DRAWING_MILLIS) as usize));
        let mut page = inspection.page_after(drawn.unwrap_or(inspection.writes()));

        let pointer = pointer.or(reel.stop.and_then(|stop| stop.exhibit.pointer));
        let mut view = inspection.view(layer, pointer, drawn);
        if let Some(parity) = view.only_lines {
            Canvas::new(&mut page).fill(0..40, (1 - parity..HEIGHT).step_by(2), Color::Black);
        }
        let title = match reel.stop {
            Some(stop) => format!("{}. {}", stop.index + 1, stop.exhibit.title),
            None => format!("Inside {}", self.game.about().title),
        };
        let panel = Panel {
            title,
            text: reel.stop.map_or("", |stop| stop.exhibit.text),
            layers: layers(self.game).map(|layer| layer.name).collect(),
            layer: self.layer,
            legend: layer.legend,
            tables: std::mem::take(&mut view.tables),
            picked: self.hovered.or(pointer.and_then(|pointer| view.subject_at(pointer))),
        };
        Look { page, panel, view }
    }
}

impl Look {
    /// A dot is two overlay pixels each way.
    pub fn draw(&self, overlay: &mut Overlay) {
        let fine = |Point { x, y }| Point::new(2 * x, 2 * y);
        let area = |Rect { x, y, width, height }| Rect::new(2 * x, 2 * y, 2 * width, 2 * height);
        let is_label = |figure: &Figure| matches!(figure, Figure::Label(..));
        let (labels, shapes): (Vec<_>, Vec<_>) = self.view.marks.iter().partition(|mark| is_label(&mark.figure));
        for mark in shapes.into_iter().chain(labels) {
            let ink = Ink::Mark(mark.tone);
            match &mark.figure {
                Figure::Outline(rect) if mark.subject.is_some() && mark.subject == self.panel.picked => {
                    (1..4).for_each(|margin| overlay.outline(area(*rect).grown(margin), Ink::Mark(Tone::Good)));
                }
                Figure::Outline(rect) => overlay.outline(area(*rect).grown(1), ink),
                Figure::Wash(rect) => overlay.fill(area(*rect), Ink::Wash(mark.tone)),
                Figure::Paint(rect, color) => overlay.fill(area(*rect), Ink::Solid(*color)),
                Figure::Line(from, to) => overlay.line(fine(*from), fine(*to), ink),
                Figure::Dot(dot) => overlay.fill(area(Rect::new(dot.x, dot.y, 1, 1)), ink),
                Figure::Label(corner, text) => {
                    let corner = fine(*corner);
                    overlay.fill(Rect::new(corner.x - 1, corner.y - 1, Size::SMALL.width_of(text) + 1, 10), Ink::Shade);
                    overlay.text(corner, text, Size::SMALL, ink);
                }
            }
        }
    }
}
