//! The ways in which programs changed the page.

use core::ops::Range;

use crate::{COLUMNS, Color, HEIGHT, Line, PALETTE_BIT, Page, Point, Rect, Shape, Sprite, WIDTH, text};

/// Draws on a page, clipped, and tells a watcher of each byte that it stores.
pub struct Canvas<'p, W> {
    page: &'p mut Page,
    watcher: Option<W>,
    top: i32,
    right: i32,
    is_on: bool,
}

impl<'p> Canvas<'p, fn(usize, u8)> {
    /// A canvas that nobody watches.
    #[inline]
    pub fn new(page: &'p mut Page) -> Self {
        Self::watched(page, None)
    }
}

impl<'p, W: FnMut(usize, u8)> Canvas<'p, W> {
    /// A canvas that calls `watcher` with the offset and new value of every byte stored, in order.
    #[inline]
    pub fn watched(page: &'p mut Page, watcher: Option<W>) -> Self {
        Self { page, watcher, top: 0, right: COLUMNS, is_on: true }
    }

    /// Makes it draw nothing at all, unless `is_on`.
    #[inline]
    pub fn only_if(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    /// Keeps sprites out of the lines above `top`.
    #[inline]
    pub fn below(self, top: i32) -> Self {
        Self { top: top.max(0), ..self }
    }

    /// Keeps sprites out of `column` and all to its right.
    #[inline]
    pub fn left_of(self, column: i32) -> Self {
        Self { right: column.min(COLUMNS), ..self }
    }

    /// Flips the sprite's dots. Doing it again restores the page, whatever was drawn in between.
    #[inline]
    pub fn xor(&mut self, sprite: Sprite<'_>) {
        self.blend(sprite, |old, new| Some(old ^ new));
    }

    /// Erases `old` and draws `new` together, row by row, so that neither is ever wholly absent.
    #[inline]
    pub fn xor_both(&mut self, old: Sprite<'_>, new: Sprite<'_>) {
        if !self.is_on {
            return;
        }
        let spans = [(old, self.visible_columns(&old)), (new, self.visible_columns(&new))];
        for row in 0..old.shape.rows.max(new.shape.rows) {
            for (sprite, columns) in spans.iter().filter(|(sprite, _)| row < sprite.shape.rows) {
                self.blend_row(sprite, row, columns.clone(), |old, new| Some(old ^ new));
            }
        }
    }

    /// Replaces every byte under the sprite, so that its own border wipes out what lay there.
    #[inline]
    pub fn overwrite(&mut self, sprite: Sprite<'_>) {
        self.blend(sprite, |_, new| Some(new));
    }

    /// Replaces only the bytes where the sprite's is not zero: a ragged outline without a mask.
    #[inline]
    pub fn stamp(&mut self, sprite: Sprite<'_>) {
        self.blend(sprite, |_, new| (new != 0).then_some(new));
    }

    /// Flips one dot, if it is on the screen.
    #[inline]
    pub fn xor_dot(&mut self, Point { x, y }: Point) {
        if self.is_on && (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y) {
            let offset = Page::offset(y) + x as usize / 7;
            self.store(offset, self.page.0[offset] ^ 1 << (x as usize % 7));
        }
    }

    /// Paints over the bytes of `old` that `new` will not cover: all the erasing that a move needs.
    pub fn erase_trail(&mut self, old: Sprite<'_>, new: Option<Sprite<'_>>, background: Color) {
        if !self.is_on {
            return;
        }
        let (columns, covered) = (self.visible_columns(&old), new.map_or(Rect::default(), |new| new.bounds()));
        for y in (0..old.shape.rows).map(|row| old.line_of(row)) {
            if (covered.y..covered.bottom()).contains(&y) {
                self.fill(columns.start..columns.end.min(covered.x / 7), [y], background);
                self.fill(columns.start.max(covered.right() / 7)..columns.end, [y], background);
            } else {
                self.fill(columns.clone(), [y], background);
            }
        }
    }

    /// Paints whole bytes of the given lines.
    #[inline]
    pub fn fill(&mut self, columns: Range<i32>, lines: impl IntoIterator<Item = i32>, color: Color) {
        if !self.is_on {
            return;
        }
        let columns = columns.start.max(0)..columns.end.min(self.right);
        for y in lines {
            if (self.top..HEIGHT).contains(&y) {
                for column in columns.clone() {
                    self.store(Page::offset(y) + column as usize, color.byte(column));
                }
            }
        }
    }

    /// Replaces line `y`, which must be on the screen.
    #[inline]
    pub fn set_line(&mut self, y: i32, line: &Line) {
        if !self.is_on {
            return;
        }
        *self.page.line_mut(y) = *line;
        if let Some(watcher) = &mut self.watcher {
            (Page::offset(y)..).zip(line).for_each(|(offset, &byte)| watcher(offset, byte));
        }
    }

    /// Scrolls: copies each of `lines`, in their order, over the line `distance` below it. A watcher
    /// is told of it a column at a time from the left, which is how an unrolled loop did it.
    #[inline]
    pub fn copy_lines(&mut self, lines: impl Iterator<Item = i32> + Clone, distance: i32) {
        if !self.is_on {
            return;
        }
        for y in lines.clone() {
            *self.page.line_mut(y + distance) = *self.page.line(y);
        }
        let Some(watcher) = &mut self.watcher else { return };
        for column in 0..COLUMNS as usize {
            for offset in lines.clone().map(|y| Page::offset(y + distance) + column) {
                watcher(offset, self.page.0[offset]);
            }
        }
    }

    /// Writes text with every dot doubled, two columns to a character, so that it can hold a colour.
    pub fn print(&mut self, column: i32, y: i32, words: &str, color: Color) {
        for (column, character) in (column..).step_by(2).zip(words.chars()) {
            let rows = text::glyph(character).map(|row| {
                let doubled = (0..7).fold(0_u16, |dots, dot| dots | (u16::from(row >> dot & 1) * 3) << (2 * dot));
                [0, 1].map(|half| ((doubled >> (7 * half)) as u8 | PALETTE_BIT) & color.byte(column + half))
            });
            self.overwrite(Shape::new(2, rows.as_flattened()).at(column, y));
        }
    }

    #[inline]
    fn store(&mut self, offset: usize, byte: u8) {
        self.page.0[offset] = byte;
        if let Some(watcher) = &mut self.watcher {
            watcher(offset, byte);
        }
    }

    #[inline]
    fn visible_columns(&self, sprite: &Sprite<'_>) -> Range<i32> {
        sprite.column.max(0)..(sprite.column + sprite.shape.columns).min(self.right)
    }

    #[inline]
    fn blend(&mut self, sprite: Sprite<'_>, mix: impl Fn(u8, u8) -> Option<u8> + Copy) {
        if !self.is_on {
            return;
        }
        let columns = self.visible_columns(&sprite);
        for row in 0..sprite.shape.rows {
            self.blend_row(&sprite, row, columns.clone(), mix);
        }
    }

    #[inline]
    fn blend_row(&mut self, sprite: &Sprite<'_>, row: i32, columns: Range<i32>, mix: impl Fn(u8, u8) -> Option<u8>) {
        let y = sprite.line_of(row);
        if y < self.top || y >= HEIGHT || columns.is_empty() {
            return;
        }
        let source = &sprite.shape.row(row)[(columns.start - sprite.column) as usize..];
        let target = &mut self.page.line_mut(y)[columns.start as usize..columns.end as usize];
        for ((old, &new), column) in target.iter_mut().zip(source).zip(columns) {
            if let Some(byte) = mix(*old, sprite.paint(new, column)) {
                *old = byte;
                if let Some(watcher) = &mut self.watcher {
                    watcher(Page::offset(y) + column as usize, byte);
                }
            }
        }
    }
}
