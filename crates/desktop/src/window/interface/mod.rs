//! Draws the cabinet's view in the window, and says what is under the pointer.

mod arrangement;
mod article;
mod figures;
mod gauges;
mod menu;
mod menu_layout;
mod panel;
mod pen;
mod piece;
mod strip;
mod typeface;

#[cfg(test)]
mod tests;

use std::ops::Range;

use ackack_apple2::{Point, Rect};
use ackack_cabinet::display::{Layout, PixelOrder, Surface};
use ackack_cabinet::{Action, Control, Display, MenuKind, Step, View};
use ackack_games::xray::Subject;

use arrangement::Arrangement;
use gauges::GaugeColumn;
use menu::MenuView;
use panel::PanelView;
use pen::Pen;
use strip::Strip;

/// A part of the window that answers to the pointer.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Item(Action, Step),
    Control(Control),
    /// The bar's track, which has this box.
    Track(Rect),
    /// A figure's slider: its track, its control's place, and the values at its two ends.
    Slider(Rect, usize, i32, i32),
    Row(Subject),
    /// An arrow that moves a long menu by so many lines.
    Scroll(i32),
    /// The rest of the panel, where a click is not a shot.
    Panel,
}

#[derive(Default)]
pub struct Interface {
    display: Display,
    layout: Option<Layout>,
    menu: MenuView,
    panel: PanelView,
    gauges: GaugeColumn,
    /// Whether the last paint had gauges, and a rival.
    had_gauges: (bool, bool),
    /// That of the panel or the article. A new one is shown from its top.
    title: Option<String>,
    /// What the strip shows, and how many paints ago that changed.
    strip: Option<(Strip, u32)>,
    targets: Vec<(Rect, Target)>,
    pub hovered: Option<Target>,
}

impl Interface {
    /// Gives the bands of rows that were touched. `age` is as in [`Surface`].
    pub fn paint(&mut self, view: &View, size: Point, pixels: &mut [u32], age: u32) -> Vec<Range<usize>> {
        let Arrangement { layout, strip: strip_area, text_scale, panel: panel_area, controls, gauges } =
            Arrangement::new(view, size);
        let title = view.article.as_ref().map(|it| &it.title).or(view.panel.as_ref().map(|it| &it.title));
        if title != self.title.as_ref() {
            (self.title, self.panel.scrolled) = (title.cloned(), 0.);
        }
        let covering = view.menu.as_ref().filter(|menu| menu.kind != MenuKind::Title);
        // They can come and go with no change in the picture's place.
        let has_gauges = (gauges.is_some(), view.rival.is_some());
        if std::mem::replace(&mut self.had_gauges, has_gauges) != has_gauges {
            self.display.repaint();
        }
        let surface = Surface { pixels, order: PixelOrder::Xrgb, age };
        let mut bands = self.display.paint(&view.scene, layout, |overlay| self.menu.draw(covering, overlay), surface);
        let was_cleared = bands.first() == Some(&(0..size.y as usize));
        let rows = |area: Rect| area.y as usize..area.bottom() as usize;

        let strip = Strip::new(view, strip_area, text_scale, self.hovered.as_ref());
        self.targets = strip.targets();
        let paints_ago = self.strip.take().filter(|(shown, _)| *shown == strip).map_or(0, |(_, paints)| paints + 1);
        if was_cleared || paints_ago < age {
            strip.draw(&mut Pen::new(pixels, size.x, strip_area));
            bands.push(rows(strip_area));
        }
        if let Some((area, scale)) = gauges {
            let age = if was_cleared { 0 } else { age };
            bands.extend(self.gauges.draw(view, area, scale, age, &mut Pen::new(pixels, size.x, area)));
        }
        if let Some((panel, area)) = view.panel.as_ref().zip(panel_area) {
            self.targets.extend(self.panel.draw(panel, area, &mut Pen::new(pixels, size.x, area)));
            bands.push(rows(area));
        }
        if let (Some(article), Some(prose), Some(controls)) = (&view.article, panel_area, controls) {
            article::draw_prose(article, prose, &mut self.panel.scrolled, &mut Pen::new(pixels, size.x, prose));
            self.targets.extend(article::draw_controls(article, controls, &mut Pen::new(pixels, size.x, controls)));
            self.targets.push((prose, Target::Panel));
            bands.extend([prose, controls].map(rows));
        }
        (self.strip, self.layout) = (Some((strip, paints_ago.min(u8::MAX.into()))), Some(layout));
        bands
    }

    /// The picture's dot at a place in the window, once there is a picture.
    pub fn dot_at(&self, place: Point) -> Option<Point> {
        self.layout.map(|layout| layout.dot_at(place))
    }

    pub fn target_at(&self, place: Point) -> Option<Target> {
        let beside = self.targets.iter().find(|(area, _)| area.contains(place)).map(|(_, target)| target.clone());
        beside.or_else(|| self.menu.target_at(self.layout?.frame_point(place)))
    }

    /// Moves the panel if the pointer is on it or there is no menu, and otherwise the menu.
    pub fn scroll(&mut self, place: Point, lines: f32) {
        if self.menu.is_open() && !matches!(self.target_at(place), Some(Target::Panel | Target::Row(_))) {
            self.menu.scroll(lines);
        } else {
            self.panel.scrolled += lines;
        }
    }
}
