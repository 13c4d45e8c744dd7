//! Divides the window among the picture, the strip and X-ray's panel.

use ackack_apple2::{Point, Rect};
use ackack_cabinet::View;
use ackack_cabinet::display::Layout;

use super::pen::CELL;
use super::strip::ROWS;
use super::{gauges, menu_layout};

/// The fewest characters across that make a margin worth writing in.
const NARROWEST_MARGIN: i32 = 15;

pub struct Arrangement {
    pub layout: Layout,
    pub strip: Rect,
    /// Pixels to each dot of the strip's text.
    pub text_scale: i32,
    /// X-ray's panel, or a lesson's prose.
    pub panel: Option<Rect>,
    /// A figure's controls.
    pub controls: Option<Rect>,
    /// The gauges, and the pixels to each dot of their text.
    pub gauges: Option<(Rect, i32)>,
}

impl Arrangement {
    /// The strip goes under the picture. In a wide window it goes in the margin, so that the picture
    /// can have the whole height, unless it has a replay's buttons. A panel goes beside the picture,
    /// or below it in a tall window. Gauges get only what the picture has no use for.
    pub fn new(view: &View, size: Point) -> Self {
        let inset = view.menu.as_ref().and_then(menu_layout::inset);
        let has_gauges = !view.gauges.is_empty() || view.rival.is_some();
        let fitted = |room| Layout { inset, ..Layout::new(size, room, view.scene.shape) };
        let text_scale = ((size.y + 212) / 424).min(size.x / 400).max(1);

        let whole = fitted(Rect::new(0, 0, size.x, size.y));
        let margin = size.x - whole.picture.right();
        let margin_scale = text_scale.min(margin / (NARROWEST_MARGIN * CELL.x));
        let has_text = view.panel.is_some() || view.article.is_some();
        let needs_width = has_text || view.bar.as_ref().is_some_and(|bar| !bar.buttons.is_empty());
        if !needs_width && margin_scale >= (text_scale - 1).max(2) {
            let strip = Rect::new(whole.picture.right(), 0, margin, size.y);
            let gauges = has_gauges.then_some((Rect::new(0, 0, whole.picture.x, size.y), margin_scale));
            return Self { layout: whole, strip, text_scale: margin_scale, panel: None, controls: None, gauges };
        }

        let height = size.y - (ROWS * CELL.y * text_scale).min(size.y / 2);
        let is_lesson = view.article.is_some() || view.panel.as_ref().is_some_and(|panel| !panel.text.is_empty());
        let (mut room, panel) = if !has_text {
            (Rect::new(0, 0, size.x, height), None)
        } else if height > size.x {
            let top = (size.x * 4 / 5).clamp(1, (height / 2).max(1));
            (Rect::new(0, 0, size.x, top), Some(Rect::new(0, top, size.x, height - top)))
        } else {
            let left = size.x - size.x * if is_lesson { 42 } else { 35 } / 100;
            (Rect::new(0, 0, left, height), Some(Rect::new(left, 0, size.x - left, height)))
        };
        let controls = view.article.as_ref().map(|_| {
            let rest = (room.height * 74 / 100).min(room.width * 4 / 5).max(1);
            let below = Rect { y: rest, height: room.height - rest, ..room };
            room.height = rest;
            below
        });
        let spare = room.width - fitted(room).picture.width;
        let gauge_scale = text_scale.min(spare / (gauges::COLUMNS * CELL.x));
        let gauges = (has_gauges && gauge_scale >= (text_scale - 1).max(1)).then(|| {
            // With room on both sides, the picture stays in the middle.
            let needed = gauges::COLUMNS * CELL.x * gauge_scale;
            room.width -= (2 * needed - spare).clamp(0, spare);
            let left = fitted(room).picture.right();
            (Rect::new(left, 0, size.x - left, height), gauge_scale)
        });
        Self {
            gauges,
            controls,
            layout: fitted(room),
            strip: Rect::new(0, height, size.x, size.y - height),
            text_scale,
            panel,
        }
    }
}
