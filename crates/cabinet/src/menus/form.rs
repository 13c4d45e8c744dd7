//! A page of a menu as data: text, and items that any device can move among.

use ackack_apple2::{Point, Rect, text};

use super::Action;
use crate::controls::{Nav, round_from};
use crate::display::{FRAME, Ink, Overlay, Size, TEXT_WIDTH};

pub const MARGIN: i32 = 14;
/// The height of an item, which is as near to a fingertip as the screen allows.
pub const ROW: i32 = 26;
const TEXT_LINE: i32 = 18;
const LOGO_INKS: [Ink; 8] =
    [Ink::WHITE, Ink::WHITE, Ink::WHITE, Ink::ORANGE, Ink::ORANGE, Ink::ORANGE, Ink::ORANGE, Ink::ORANGE];

pub struct Item {
    pub area: Rect,
    pub label: String,
    /// If it has one, left and right change it.
    pub value: Option<String>,
    pub action: Action,
}

impl Item {
    /// Which way a click at `at` turns the value: back if it is on the left arrow.
    pub fn step_at(&self, at: Point) -> isize {
        let arrow = self.value.as_ref().map(|value| self.area.right() - Size::NORMAL.width_of(value) - 63);
        if arrow.is_some_and(|arrow| (arrow - 16..arrow + 28).contains(&at.x)) { -1 } else { 1 }
    }

    pub fn spoken(&self) -> String {
        self.value.as_ref().map_or(self.label.clone(), |value| format!("{}: {value}", self.label))
    }
}

#[derive(Default)]
pub struct Form {
    /// What is darkened behind it.
    pub shaded: Rect,
    /// Whether what is behind is hidden altogether.
    pub is_opaque: bool,
    pub frames: Vec<Rect>,
    pub logo: Option<(Point, &'static str)>,
    pub texts: Vec<(Point, String, Ink)>,
    pub items: Vec<Item>,
    /// Where the next line goes.
    pub y: i32,
}

impl Form {
    /// A page that covers the screen, under a heading.
    pub fn page(heading: &str) -> Self {
        let mut form = Self { shaded: FRAME, y: 10, ..Self::default() };
        form.centered(heading, Ink::ORANGE);
        form.y += 8;
        form
    }

    pub fn text_at(&mut self, x: i32, y: i32, text: impl Into<String>, ink: Ink) {
        self.texts.push((Point::new(x, y), text.into(), ink));
    }

    pub fn centered(&mut self, text: &str, ink: Ink) {
        for line in text::wrap(text, TEXT_WIDTH) {
            self.texts.push((Size::NORMAL.centered(line, self.y), line.into(), ink));
            self.y += TEXT_LINE;
        }
    }

    pub fn paragraph(&mut self, text: &str, ink: Ink) {
        for line in text::wrap(text, TEXT_WIDTH) {
            self.text_at(MARGIN, self.y, line, ink);
            self.y += TEXT_LINE;
        }
    }

    /// Names and their values, `columns` to a line.
    pub fn pairs(&mut self, pairs: &[(&str, &str)], columns: usize, ink: Ink) {
        let width = (FRAME.width - 2 * MARGIN + 28) / columns as i32;
        for line in pairs.chunks(columns) {
            for ((name, value), x) in line.iter().zip((MARGIN..).step_by(width as usize)) {
                self.text_at(x, self.y, *name, ink);
                self.text_at(x + width - 28 - Size::NORMAL.width_of(value), self.y, *value, Ink::WHITE);
            }
            self.y += TEXT_LINE;
        }
    }

    /// Items side by side, sharing a line.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = (&'static str, Action)>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let spare = FRAME.width - MARGIN - buttons.iter().map(|(label, _)| Size::NORMAL.width_of(label)).sum::<i32>();
        let (mut x, gap) = (MARGIN / 2, spare / buttons.len().max(1) as i32);
        for (label, action) in buttons {
            let area = Rect::new(x, self.y, Size::NORMAL.width_of(label) + gap, ROW);
            self.items.push(Item { area, label: label.into(), value: None, action });
            x = area.right();
        }
        self.y += ROW;
    }

    pub fn button(&mut self, label: impl Into<String>, action: Action) {
        self.row(label.into(), None, action);
    }

    pub fn option(&mut self, label: &str, value: impl Into<String>, action: Action) {
        self.row(label.into(), Some(value.into()), action);
    }

    fn row(&mut self, label: String, value: Option<String>, action: Action) {
        self.items.push(Item { area: Rect::new(MARGIN / 2, self.y, FRAME.width - MARGIN, ROW), label, value, action });
        self.y += ROW;
    }

    pub fn item_at(&self, at: Point) -> Option<usize> {
        self.items.iter().position(|item| item.area.contains(at))
    }

    /// The item that lies that way from the one at `cursor`. Moving off an edge comes round.
    pub fn neighbour(&self, cursor: usize, nav: Nav) -> usize {
        let (count, from) = (self.items.len(), self.items[cursor].area);
        let rise = match nav {
            Nav::Left => return round_from(cursor, -1, count),
            Nav::Right => return round_from(cursor, 1, count),
            Nav::First | Nav::Earlier => return 0,
            Nav::Last | Nav::Later => return count - 1,
            Nav::Up => -1,
            _ => 1,
        };
        let distance = |index: &usize| {
            let to = self.items[*index].area;
            ((rise * (to.y - from.y) - 1).rem_euclid(2 * FRAME.height), (to.x - from.x).abs())
        };
        (0..count).min_by_key(distance).unwrap_or(cursor)
    }

    pub fn draw(&self, cursor: usize, overlay: &mut Overlay) {
        overlay.fill(self.shaded, if self.is_opaque { Ink::BLACK } else { Ink::Shade });
        self.frames.iter().for_each(|&frame| {
            [1, 2].into_iter().for_each(|margin| overlay.outline(frame.grown(margin + 2), Ink::BLUE))
        });
        if let Some((corner, words)) = self.logo {
            overlay.shaded_text(corner, words, Size::times(7), &LOGO_INKS);
        }
        self.texts.iter().for_each(|(corner, text, ink)| overlay.text(*corner, text, Size::NORMAL, *ink));
        for (index, Item { area, label, value, .. }) in self.items.iter().enumerate() {
            let is_chosen = index == cursor.min(self.items.len() - 1);
            let (ink, value_ink) = if is_chosen { (Ink::BLACK, Ink::BLACK) } else { (Ink::WHITE, Ink::GREEN) };
            if is_chosen {
                overlay.fill(Rect { y: area.y + 2, height: ROW - 4, ..*area }, Ink::WHITE);
            }
            let is_left_aligned = value.is_some() || area.height > ROW;
            let x = if is_left_aligned { area.x + 7 } else { area.center().x - Size::NORMAL.width_of(label) / 2 };
            overlay.text(Point::new(x, area.y + 6), label, Size::NORMAL, ink);
            if let Some(value) = value.as_ref().map(|value| format!("◀ {value} ▶")) {
                overlay.text(
                    Point::new(area.right() - 7 - Size::NORMAL.width_of(&value), area.y + 6),
                    &value,
                    Size::NORMAL,
                    value_ink,
                );
            }
        }
    }
}
