//! The column beside a game: its rival's picture, and its gauges.

use std::ops::Range;

use ackack_apple2::{Point, Rect};
use ackack_cabinet::display::{PixelOrder, Thumbnail};
use ackack_cabinet::{Gauge, View};

use super::pen::{CELL, DANGER, HEADING, INK, PALE, Pen, RAISED};

/// The characters across that it needs: a label, and a margin.
pub const COLUMNS: i32 = 13;
/// A gauge's height, in dots of its text.
const PITCH: i32 = 36;

/// Each gauge is drawn only when it changes, since most do so once a second at most.
#[derive(Default)]
pub struct GaugeColumn {
    /// Each gauge's box and reading, and how many paints ago either changed.
    shown: Vec<(Rect, Option<Gauge>, u32)>,
    /// It is large, and only a race needs it.
    thumbnail: Option<Thumbnail>,
}

impl GaugeColumn {
    /// Gives the bands of rows that were touched. `age` is 0 if the whole column must be drawn.
    pub fn draw(&mut self, view: &View, area: Rect, scale: i32, age: u32, pen: &mut Pen<'_>) -> Vec<Range<usize>> {
        let (margin, mut touched) = (CELL.x * scale / 2, Vec::new());
        let width = (area.width - 2 * margin).min(24 * CELL.x * scale);
        let mut place = Rect::new(area.center().x - width / 2, area.y + 2 * margin, width, PITCH * scale);
        if let Some(scene) = &view.rival {
            let picture = Rect { height: width * 4 / 5, ..place };
            let size = Point::new(picture.width, picture.height);
            pen.fill(picture.grown(1), RAISED);
            pen.copy(picture, self.thumbnail.get_or_insert_default().paint(scene, size, PixelOrder::Xrgb));
            touched.push(picture.grown(1));
            place.y = picture.bottom() + 2 * margin;
        }
        let before = std::mem::take(&mut self.shown);
        for slot in 0..((area.bottom() - place.y) / place.height).max(0) as usize {
            let gauge = view.gauges.get(slot);
            let unchanged = before.get(slot).filter(|(old_place, old, _)| (*old_place, old.as_ref()) == (place, gauge));
            let paints_ago = unchanged.map_or(0, |&(.., paints)| paints.saturating_add(1));
            if age == 0 || paints_ago < age {
                draw_gauge(gauge, place, scale, pen);
                touched.push(place);
            }
            self.shown.push((place, gauge.cloned(), paints_ago));
            place.y += place.height;
        }
        touched.into_iter().map(|area| area.y as usize..area.bottom() as usize).collect()
    }
}

fn draw_gauge(gauge: Option<&Gauge>, place: Rect, scale: i32, pen: &mut Pen<'_>) {
    pen.fill(place, 0);
    let Some(Gauge { label, value, fill, is_alarming }) = gauge else { return };
    let larger = scale + scale.div_euclid(2);
    let value_scale = if value.len() as i32 * CELL.x * larger <= place.width { larger } else { scale };
    pen.write(Point::new(place.x, place.y), label, scale, PALE);
    pen.write(Point::new(place.x, place.y + 11 * scale), value, value_scale, if *is_alarming { DANGER } else { INK });
    if let Some(fill) = *fill {
        let track = Rect { y: place.y + 25 * scale, height: 2 * scale, ..place };
        pen.fill(track, RAISED);
        pen.fill(
            Rect { width: track.width * i32::from(fill) / 100, ..track },
            if *is_alarming { DANGER } else { HEADING },
        );
    }
}
