//! Lays a menu's blocks out from the top, as on a page of any length.

use ackack_apple2::{Point, Rect, text};
use ackack_cabinet::display::{FRAME, Ink, Size};
use ackack_cabinet::{Block, Emphasis, Item, ItemKind, Menu, MenuKind, Step};
use ackack_storage::Initials;

use super::piece::Piece;
use super::{Target, figures};

const MARGIN: i32 = 14;
const CHARACTER: i32 = 14;
const COLUMNS: usize = ((FRAME.width - 2 * MARGIN) / CHARACTER) as usize;
pub const ROW: i32 = 24;
pub const LINE: i32 = 18;
const GAP: i32 = 8;
pub const TOP: i32 = 34;
/// Where a launcher's blocks begin, under its name.
const LAUNCHER_TOP: i32 = 46;

/// Where a menu has the picture, at half size, unless it covers it.
pub fn inset(menu: &Menu) -> Option<Rect> {
    match menu.kind {
        MenuKind::Launcher => {
            // It stands beside the cards, which follow the suggestion and any lines before that.
            let lines = menu.blocks.iter().take_while(|block| matches!(block, Block::Text(..))).count() as i32;
            Some(Rect::new(274, LAUNCHER_TOP + lines * (LINE + 2) + ROW + 6, 280, 192))
        }
        MenuKind::Summary => Some(Rect::new(274, TOP, 280, 192)),
        _ => None,
    }
}

pub fn lay_out(menu: &Menu) -> Vec<Piece> {
    let top = if menu.kind == MenuKind::Launcher { LAUNCHER_TOP } else { TOP };
    let mut page =
        Page { menu, pieces: Vec::new(), room: Rect::new(MARGIN, top, FRAME.width - 2 * MARGIN, 0), is_beside: false };
    let mut blocks: Vec<_> = menu.blocks.iter().collect();
    if let (MenuKind::Summary, Some(inset)) = (menu.kind, inset(menu)) {
        // Prose and buttons go under the picture, and all else beside it.
        let beside: Vec<_>;
        (blocks, beside) =
            blocks.into_iter().partition(|it| matches!(it, Block::Text(Emphasis::Body, _) | Block::Row(_)));
        let whole = std::mem::replace(&mut page.room, Rect::new(MARGIN, top, inset.x - MARGIN - 12, inset.height));
        page.is_beside = true;
        page.add_all(&beside);
        (page.room, page.is_beside) = (Rect { y: page.room.y.max(inset.bottom() + GAP), ..whole }, false);
    }
    page.add_all(&blocks);
    page.pieces
}

struct Page<'a> {
    menu: &'a Menu,
    pieces: Vec<Piece>,
    /// What is left. Only beside the picture does it have a height.
    room: Rect,
    is_beside: bool,
}

impl Page<'_> {
    fn skip(&mut self, height: i32) {
        self.room = Rect { y: self.room.y + height, height: self.room.height - height, ..self.room };
    }

    fn push(&mut self, piece: Piece) {
        self.skip(piece.area.height);
        self.pieces.push(piece);
    }

    fn add_all(&mut self, blocks: &[&Block]) {
        let is_tight = self.menu.kind != MenuKind::Page;
        for (index, &block) in blocks.iter().enumerate() {
            let is_row = |block: &Block| matches!(block, Block::Row(_));
            let follows_row = index > 0 && is_row(blocks[index - 1]) && !is_row(block);
            self.skip(if follows_row && self.menu.kind != MenuKind::Launcher { GAP } else { 0 });
            match block {
                Block::Text(emphasis, words) => self.add_paragraph(words, *emphasis),
                Block::Link(url) => self.add_paragraph(url, Emphasis::Heading),
                Block::Facts(facts) => self.add_facts(facts),
                Block::Legend(entries) => {
                    self.push(figures::legend(entries, Rect { x: 0, width: FRAME.width, ..self.room }))
                }
                Block::Graph(graph) => self.push(figures::graph(graph, self.room)),
                Block::Medals(targets) => self.push(figures::medals(targets, self.room)),
                Block::Calendar(days) => self.push(figures::calendar(days, self.room)),
                Block::Row(items) => self.add_row(items),
            }
            self.skip(match block {
                Block::Row(_) | Block::Graph(_) => 0,
                Block::Text(Emphasis::Heading, _) => 2,
                _ if self.menu.kind == MenuKind::Launcher => 2,
                _ if is_tight => GAP / 2,
                _ => GAP,
            });
        }
    }

    fn add_paragraph(&mut self, words: &str, emphasis: Emphasis) {
        let is_summary = self.menu.kind == MenuKind::Summary;
        let usual = if is_summary || self.menu.kind == MenuKind::Instructions { Size::NARROW } else { Size::NORMAL };
        let largest = [3, 2].map(Size::times).into_iter().find(|size| size.width_of(words) <= self.room.width);
        let (size, ink, is_centred) = match emphasis {
            Emphasis::Body if self.menu.kind == MenuKind::Launcher => (usual, Ink::ORANGE, true),
            Emphasis::Body => (usual, Ink::WHITE, false),
            Emphasis::Heading => (usual, Ink::BLUE, false),
            Emphasis::Note => (usual, Ink::Grey, !is_summary),
            Emphasis::Footnote => (Size::SMALL, Ink::Grey, true),
            Emphasis::Praise => (usual, Ink::GREEN, !is_summary),
            Emphasis::Figure => (largest.unwrap_or(usual), Ink::WHITE, false),
        };
        for line in text::wrap(words, (self.room.width / size.width_of(" ")) as usize) {
            let mut piece = Piece::new(Rect { height: size.line_height() - i32::from(is_summary), ..self.room });
            let indent = if is_centred { (self.room.width - size.width_of(line)) / 2 } else { 0 };
            piece.write(self.room.x + indent, 0, line, size, ink);
            self.push(piece);
        }
    }

    /// Many short facts go two to a line.
    fn add_facts(&mut self, facts: &[(String, String)]) {
        let are_short = facts.iter().all(|(name, value)| name.len() + value.len() + 2 <= COLUMNS / 2);
        let across = if are_short && facts.len() > 3 && !self.is_beside { 2 } else { 1 };
        let size = if self.is_beside { Size::NARROW } else { Size::NORMAL };
        let width = (self.room.width + 2 * CHARACTER) / across;
        for line in facts.chunks(across as usize) {
            let mut piece = Piece::new(Rect { height: LINE - i32::from(self.is_beside), ..self.room });
            for ((name, value), x) in line.iter().zip((self.room.x..).step_by(width as usize)) {
                piece.write(x, 0, name, size, if across == 2 { Ink::GREEN } else { Ink::BLUE });
                piece.write_before(x + width - 2 * CHARACTER, 0, value, size, Ink::WHITE);
            }
            self.push(piece);
        }
    }

    fn add_row(&mut self, items: &[Item]) {
        let cards = self.menu.items().filter(|item| matches!(item.kind, ItemKind::Card(_))).count() as i32;
        let (width, height) = match (&items[0].kind, inset(self.menu)) {
            (ItemKind::Card(_), Some(inset)) => (inset.x - MARGIN, (inset.height + 12) / cards),
            (ItemKind::Field { .. }, _) => (FRAME.width - MARGIN, 3 * ROW),
            _ => (FRAME.width - MARGIN, ROW),
        };
        let width_of = |item: &Item| Size::NORMAL.width_of(&item.label);
        let (count, spare) = (items.len() as i32, width - items.iter().map(width_of).sum::<i32>());
        let are_even = items.iter().all(|item| width_of(item) + CHARACTER <= width / count);
        let mut x = MARGIN / 2;
        for item in items {
            let area = Rect::new(
                x,
                self.room.y,
                if are_even { width / count } else { width_of(item) + spare / count },
                height,
            );
            self.pieces.push(item_piece(item, area, self.menu));
            x = area.right();
        }
        self.skip(height);
    }
}

/// The widest text in one column of a menu's entries.
fn column_width(menu: &Menu, column: usize) -> usize {
    let cells =
        menu.items().filter_map(|item| if let ItemKind::Entry(cells) = &item.kind { cells.get(column) } else { None });
    cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
}

fn item_piece(item: &Item, area: Rect, menu: &Menu) -> Piece {
    const SIZE: Size = Size::NORMAL;
    let mut piece = Piece { is_chosen: std::ptr::eq(item, menu.chosen_item()), ..Piece::new(area) };
    let is_inverse = piece.is_chosen && !matches!(item.kind, ItemKind::Field { .. });
    piece.boxes.extend(is_inverse.then_some((Rect { y: area.y + 1, height: ROW - 2, ..area }, Ink::WHITE)));
    let or_inverse = |ink| if is_inverse { Ink::BLACK } else { ink };
    let (ink, value_ink) = (or_inverse(Ink::WHITE), or_inverse(Ink::GREEN));
    let (left, right, middle) = (area.x + 7, area.right() - 7, area.center().x);
    match &item.kind {
        ItemKind::Button | ItemKind::Sign(_) => {
            let size = if SIZE.width_of(&item.label) > area.width { Size::NARROW } else { SIZE };
            piece.write_around(middle, 5, &item.label, size, ink)
        }
        ItemKind::Suggestion => piece.write_around(middle, 5, &item.label, SIZE, value_ink),
        ItemKind::Choice(value) => {
            let value = format!("◀{value}▶");
            piece.write(left, 5, &item.label, SIZE, ink);
            piece.write_before(right, 5, &value, SIZE, value_ink);
            let arrow = Rect { x: right - SIZE.width_of(&value) - 20, width: 44, ..area };
            piece.targets.push((arrow, Target::Item(item.action.clone(), Step::Back)));
        }
        ItemKind::Entry(columns) => {
            let padded =
                columns.iter().enumerate().map(|(column, text)| format!(" {text:>0$}", column_width(menu, column)));
            let columns: String = padded.collect();
            let room = COLUMNS.saturating_sub(columns.chars().count());
            piece.write(left, 5, &format!("{:.room$}", item.label), SIZE, ink);
            piece.write_before(right, 5, &columns, SIZE, value_ink);
        }
        ItemKind::Challenge(medal) => {
            piece.write(left, 5, &item.label, SIZE, ink);
            if let Some(medal) = *medal {
                piece.write_before(right - 22, 5, medal.name(), SIZE, or_inverse(figures::medal_ink(medal)));
                piece.boxes.push((Rect::new(right - 17, area.y + 2, 20, 20), Ink::BLACK));
                piece.boxes.extend(figures::disc(right - 14, area.y + 5, figures::medal_ink(medal)));
            }
        }
        ItemKind::Card(lines) => {
            piece.write(left, 5, &item.label, SIZE, ink);
            for ((line, ink), down) in lines.iter().zip([Ink::Grey, Ink::GREEN]).zip((27..).step_by(LINE as usize)) {
                piece.write(left, down, &format!("{line:.18}"), SIZE, ink);
            }
        }
        ItemKind::Field { text, caret } => {
            let (size, letters) = (Size::times(4), format!("{text:_<0$}", Initials::LENGTH));
            piece.write_around(middle, 5, &item.label, SIZE, Ink::Grey);
            let Point { x, .. } = size.centered(&letters, 0);
            for (place, letter) in letters.chars().enumerate() {
                let ink = if caret.is_none_or(|caret| caret == place) { Ink::ORANGE } else { Ink::WHITE };
                piece.write(x + place as i32 * size.width_of(" "), 30, &letter.to_string(), size, ink);
            }
        }
    }
    piece.targets.push((area, Target::Item(item.action.clone(), Step::Forward)));
    piece
}
