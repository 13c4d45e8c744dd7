//! X-ray's panel, set in the X Window System's public-domain fixed fonts.

use std::convert::Infallible;

use ackack_apple2::{Point, Rect, text};
use ackack_cabinet::{Layout, Panel, PixelOrder, tone_color};
use ackack_games::xray::{Subject, Table, Tone};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, ascii};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Size};
use embedded_graphics::text::{Baseline, Text};

const PAPER: u32 = 0x0011_141B;
const RAISED: u32 = 0x002A_3140;
const INK: u32 = 0x00E8_EAEE;
const PALE: u32 = PixelOrder::Xrgb.pack(tone_color(Tone::Faint));
const HEADING: u32 = PixelOrder::Xrgb.pack(tone_color(Tone::Cool));
const ACCENT: u32 = PixelOrder::Xrgb.pack(tone_color(Tone::Warm));
const PICKED: u32 = PixelOrder::Xrgb.pack(tone_color(Tone::Good));

const FONTS: [&MonoFont<'_>; 6] =
    [&ascii::FONT_6X10, &ascii::FONT_6X13, &ascii::FONT_7X14, &ascii::FONT_8X13, &ascii::FONT_9X18, &ascii::FONT_10X20];
/// The room that the fullest panel needs, in characters.
const COLUMNS: i32 = 44;
const LINES: i32 = 47;

/// A part of the panel that answers to the pointer.
#[derive(Clone, Copy)]
pub enum Spot {
    Tab(usize),
    Row(Subject),
}

impl Spot {
    pub fn subject(self) -> Option<Subject> {
        if let Self::Row(subject) = self { Some(subject) } else { None }
    }
}

/// Words on a line, from a column.
struct Span {
    column: usize,
    words: String,
    ink: u32,
    paper: u32,
    spot: Option<Spot>,
}

fn plain(words: &str, ink: u32) -> Vec<Span> {
    vec![Span { column: 0, words: words.into(), ink, paper: PAPER, spot: None }]
}

fn lines_of(panel: &Panel, width: usize) -> Vec<Vec<Span>> {
    let paragraph = |words, ink| text::wrap(words, width).map(move |line| plain(line, ink));
    let mut lines: Vec<_> = paragraph(&panel.title, ACCENT).chain(paragraph(panel.text, INK)).collect();
    lines.extend([vec![], vec![]]);
    for (layer, name) in panel.layers.iter().enumerate() {
        let mut column = lines.last().and_then(|line| line.last()).map_or(0, |last| last.column + last.words.len() + 1);
        if column + name.len() + 2 > width {
            lines.push(vec![]);
            column = 0;
        }
        let (ink, paper) = if layer == panel.layer { (PAPER, ACCENT) } else { (INK, RAISED) };
        let tab = Span { column, words: format!(" {name} "), ink, paper, spot: Some(Spot::Tab(layer)) };
        if let Some(line) = lines.last_mut() {
            line.push(tab);
        }
    }
    lines.extend(paragraph(panel.legend, PALE));
    for table in &panel.tables {
        lines.extend([vec![], plain(table.title, HEADING)]);
        lines.extend(table_lines(table, panel.picked, width));
    }
    lines
}

fn table_lines(table: &Table, picked: Option<Subject>, width: usize) -> Vec<Vec<Span>> {
    let heading: Vec<_> = table.columns.iter().map(|&name| name.to_owned()).collect();
    let all_rows = || table.rows.iter().map(|row| &row.cells).chain([&heading]);
    // Columns of numbers are at least three wide, so that they do not jump as the numbers change.
    let width_of = |column: usize| {
        let narrowest = if column > 0 { 3 } else { 1 };
        all_rows().filter_map(|cells| cells.get(column)).map(String::len).fold(narrowest, usize::max)
    };
    let joined = |cells: &[String]| {
        cells.iter().enumerate().map(|(column, cell)| format!("{cell:0$}  ", width_of(column))).collect::<String>()
    };
    let row_lines = table.rows.iter().flat_map(|row| {
        let (ink, paper) = if row.subject.is_some() && row.subject == picked { (PICKED, RAISED) } else { (INK, PAPER) };
        let span =
            |words| Span { column: 0, words: format!("{words:width$}"), ink, paper, spot: row.subject.map(Spot::Row) };
        text::wrap(joined(&row.cells).trim_end(), width).map(|line| vec![span(line.to_owned())]).collect::<Vec<_>>()
    });
    (!heading.is_empty()).then(|| plain(&joined(&heading), PALE)).into_iter().chain(row_lines).collect()
}

/// The type that suits a panel's area.
#[derive(Clone, Copy)]
struct Typesetting {
    font: &'static MonoFont<'static>,
    scale: i32,
    /// Stacks of lines, side by side.
    stacks: i32,
}

impl Typesetting {
    fn cell(self) -> Point {
        let Size { width, height } = self.font.character_size;
        Point::new(width as i32 * self.scale, (height as i32 + 2) * self.scale)
    }

    /// The largest that fits.
    fn for_area(area: Rect) -> Self {
        let all = (1..=3)
            .rev()
            .flat_map(|stacks| (1..=3).rev().flat_map(move |scale| FONTS.map(|font| Self { font, scale, stacks })));
        let fits = |it: &Self| {
            it.cell().x * (COLUMNS + 3) * it.stacks <= area.width
                && it.cell().y * (LINES / it.stacks + 2) <= area.height
        };
        all.filter(fits).max_by_key(|it| it.cell().x * it.cell().y).unwrap_or(Self {
            font: FONTS[0],
            scale: 1,
            stacks: (area.width / 280).clamp(1, 2),
        })
    }
}

#[derive(Default)]
pub struct PanelView {
    spots: Vec<(Rect, Spot)>,
    /// Lines that have been scrolled off the top, in a window too small for them all.
    pub scrolled: f32,
}

impl PanelView {
    pub fn spot_at(&self, at: Point) -> Option<Spot> {
        self.spots.iter().find(|(area, _)| area.contains(at)).map(|&(_, spot)| spot)
    }

    /// Returns whether there was a panel to draw.
    pub fn draw(&mut self, panel: Option<&Panel>, layout: &Layout, pixels: &mut [u32]) -> bool {
        self.spots.clear();
        let (Some(panel), Some(area)) = (panel, layout.panel) else { return false };
        let setting = Typesetting::for_area(area);
        let (cell, stack_width) = (setting.cell(), area.width / setting.stacks);
        let mut pen = Pen {
            pixels,
            stride: layout.width as usize,
            clip: area,
            corner: Point::default(),
            scale: setting.scale,
            ink: INK,
        };
        pen.fill(area, PAPER);
        let lines_per_stack = (area.height / cell.y - 1).max(1);
        let lines = lines_of(panel, (stack_width / cell.x - 3).clamp(1, 70) as usize);
        self.scrolled = self.scrolled.min((lines.len() as i32 - lines_per_stack * setting.stacks) as f32).max(0.);
        for (index, line) in (0..).zip(lines.into_iter().skip(self.scrolled as usize)) {
            let left = area.x + index / lines_per_stack * stack_width + cell.x * 3 / 2;
            let y = area.y + cell.y / 2 + index % lines_per_stack * cell.y;
            for Span { column, words, ink, paper, spot } in line {
                let span = Rect::new(left + column as i32 * cell.x, y, words.len() as i32 * cell.x, cell.y);
                pen.fill(Rect { height: cell.y - setting.scale, ..span }, paper);
                (pen.corner, pen.ink) = (Point::new(span.x, y + setting.scale), ink);
                let style = MonoTextStyle::new(setting.font, BinaryColor::On);
                let Ok(_) = Text::with_baseline(words.trim_end(), (0, 0).into(), style, Baseline::Top).draw(&mut pen);
                self.spots.extend(spot.map(|spot| (span, spot)));
            }
        }
        true
    }
}

/// Draws enlarged dots in the window's buffer.
struct Pen<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    clip: Rect,
    corner: Point,
    scale: i32,
    ink: u32,
}

impl Pen<'_> {
    fn fill(&mut self, area: Rect, color: u32) {
        let [left, right] = [area.x, area.right()].map(|x| x.clamp(self.clip.x, self.clip.right()) as usize);
        for y in area.y.max(self.clip.y)..area.bottom().min(self.clip.bottom()) {
            self.pixels[y as usize * self.stride..][left..right].fill(color);
        }
    }
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(self.clip.width as u32, self.clip.height as u32)
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, dots: I) -> Result<(), Infallible> {
        for Pixel(dot, _) in dots {
            self.fill(
                Rect::new(
                    self.corner.x + dot.x * self.scale,
                    self.corner.y + dot.y * self.scale,
                    self.scale,
                    self.scale,
                ),
                self.ink,
            );
        }
        Ok(())
    }
}
