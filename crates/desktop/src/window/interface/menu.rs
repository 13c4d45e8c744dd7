//! A menu in the Apple's text, over the picture.

use ackack_apple2::{Point, Rect};
use ackack_cabinet::display::{FRAME, Ink, Overlay, Size};
use ackack_cabinet::{Menu, MenuKind};

use super::Target;
use super::menu_layout::{LINE, ROW, TOP, inset, lay_out};
use super::piece::Piece;

/// A page that is too long keeps its last row below this, and scrolls the rest.
const FOOT: i32 = FRAME.height - ROW - 4;
const LOGO: [Ink; 8] =
    [Ink::WHITE, Ink::WHITE, Ink::WHITE, Ink::ORANGE, Ink::ORANGE, Ink::ORANGE, Ink::ORANGE, Ink::ORANGE];

/// The menu that is showing, and how far it has been scrolled.
#[derive(Default)]
pub struct MenuView {
    /// Its title, and its highlighted item, when it was last drawn.
    shown: Option<(String, usize)>,
    scrolled: i32,
    targets: Vec<(Rect, Target)>,
}

impl MenuView {
    pub fn is_open(&self) -> bool {
        self.shown.is_some()
    }

    pub fn scroll(&mut self, lines: f32) {
        self.scrolled += (lines * ROW as f32) as i32;
    }

    pub fn target_at(&self, place: Point) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(place)).map(|(_, target)| target.clone())
    }

    pub fn draw(&mut self, menu: Option<&Menu>, overlay: &mut Overlay) {
        self.targets.clear();
        let last = std::mem::replace(&mut self.shown, menu.map(|menu| (menu.title.clone(), menu.chosen)));
        let Some(menu) = menu else { return };
        if menu.kind == MenuKind::Launcher {
            let (name, size) = (menu.title.to_uppercase(), Size::times(5));
            overlay.shaded_text(Point::new(size.centered(&name, 0).x - 2, 4), &name, size, &LOGO);
        } else {
            if inset(menu).is_none() {
                overlay.fill(FRAME, if menu.kind == MenuKind::Page { Ink::Shade } else { Ink::BLACK });
            }
            overlay.text(Size::NORMAL.centered(&menu.title, 10), &menu.title, Size::NORMAL, Ink::ORANGE);
        }
        if let Some(inset) = inset(menu) {
            [3, 4].into_iter().for_each(|margin| overlay.outline(inset.grown(margin), Ink::BLUE));
        }
        if last.as_ref().is_none_or(|(title, _)| *title != menu.title) {
            self.scrolled = 0;
        }

        let pieces = lay_out(menu);
        let last_row = pieces.last().map_or(Rect::default(), |piece| piece.area);
        if last_row.bottom() <= FRAME.height {
            // A short page sits nearer the middle.
            let shift = if inset(menu).is_none() { (FRAME.height - last_row.bottom()) / 4 } else { 0 };
            return pieces.iter().for_each(|piece| self.draw_piece(piece, shift, overlay));
        }
        let (body, foot) = pieces.split_at(pieces.partition_point(|piece| piece.area.y < last_row.y));
        self.draw_scrolled(body, last != self.shown, overlay);
        foot.iter().for_each(|piece| self.draw_piece(piece, FOOT - last_row.y, overlay));
    }

    fn draw_scrolled(&mut self, body: &[Piece], must_show_chosen: bool, overlay: &mut Overlay) {
        let bottom = FOOT - LINE;
        let furthest = (body.last().map_or(0, |piece| piece.area.bottom()) - bottom).max(0);
        if let Some(chosen) = body.iter().find(|piece| piece.is_chosen && must_show_chosen) {
            // The first item brings its heading with it.
            let top = if chosen.area.y < 2 * TOP { TOP } else { chosen.area.y };
            self.scrolled = self.scrolled.min(top - TOP).max(chosen.area.bottom() - bottom);
        }
        self.scrolled = self.scrolled.clamp(0, furthest);
        let shift = -self.scrolled;
        for piece in body.iter().filter(|piece| piece.area.y + shift >= TOP && piece.area.bottom() + shift <= bottom) {
            self.draw_piece(piece, shift, overlay);
        }
        for (is_shown, arrow, x, lines) in
            [(self.scrolled > 0, "▲ more", 150, -8), (self.scrolled < furthest, "▼ more", 326, 8)]
        {
            if is_shown {
                overlay.text(Point::new(x, bottom + 2), arrow, Size::NORMAL, Ink::Grey);
                self.targets.push((Rect::new(x, bottom, Size::NORMAL.width_of(arrow), LINE), Target::Scroll(lines)));
            }
        }
    }

    fn draw_piece(&mut self, piece: &Piece, shift: i32, overlay: &mut Overlay) {
        let shifted = |area: Rect| Rect { y: area.y + shift, ..area };
        piece.boxes.iter().for_each(|&(area, ink)| overlay.fill(shifted(area), ink));
        for (corner, words, size, ink) in &piece.texts {
            overlay.text(Point::new(corner.x, corner.y + shift), words, *size, *ink);
        }
        self.targets.extend(piece.targets.iter().map(|(area, target)| (shifted(*area), target.clone())));
    }
}
