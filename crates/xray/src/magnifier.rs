//! The byte under the pointer, and why its dots have their colours.

use ackack_apple2::{Color, HEIGHT, PALETTE_BIT, Page, Point, Rect, WIDTH};
use ackack_games::xray::{Figure, Table, Tone, dots_of};

use crate::Diagram;

/// The enlarged dots: three bytes by five lines, this many times their size.
const ZOOM: i32 = 6;
const SPAN: Point = Point::new(21, 5);

pub fn diagram(page: &Page, pointer: Option<Point>) -> Diagram {
    let screen = Rect::new(0, 0, WIDTH, HEIGHT);
    let dot = pointer.filter(|&dot| screen.contains(dot)).unwrap_or(screen.center());
    let mut diagram = Diagram { tables: vec![describe(page, dot)], ..Diagram::default() };

    let first = Point::new(dot.x / 7 * 7 - 7, dot.y - SPAN.y / 2);
    let top = if dot.y < HEIGHT / 2 { dot.y + 24 } else { dot.y - 24 - SPAN.y * ZOOM };
    let glass =
        Rect::new((dot.x - SPAN.x * ZOOM / 2).clamp(3, WIDTH - 3 - SPAN.x * ZOOM), top, SPAN.x * ZOOM, SPAN.y * ZOOM);
    let enlarged =
        |x, y, width| Rect::new(glass.x + (x - first.x) * ZOOM, glass.y + (y - first.y) * ZOOM, width * ZOOM, ZOOM);
    diagram.mark(Figure::Line(dot, glass.center()), Tone::Warm);
    diagram.mark(Figure::Paint(glass.grown(2), Color::Black), Tone::Faint);
    for (x, y) in (first.y..first.y + SPAN.y).flat_map(|y| (first.x..first.x + SPAN.x).map(move |x| (x, y))) {
        match color_of(page, Point::new(x, y)) {
            Color::Black => diagram.mark(Figure::Dot(enlarged(x, y, 1).center()), Tone::Faint),
            color => diagram.mark(
                Figure::Paint(Rect { width: ZOOM - 1, height: ZOOM - 1, ..enlarged(x, y, 1) }, color),
                Tone::Faint,
            ),
        }
    }
    diagram.mark(Figure::Outline(glass.grown(2)), Tone::Faint);
    diagram.mark(Figure::Outline(enlarged(first.x + 7, dot.y, 7)), Tone::Warm);
    diagram.mark(Figure::Outline(enlarged(dot.x, dot.y, 1).grown(1)), Tone::Good);
    diagram.mark(Figure::Outline(Rect::new(first.x + 7, dot.y, 7, 1).grown(1)), Tone::Warm);
    diagram
}

fn byte_at(page: &Page, dot: Point) -> u8 {
    page.line(dot.y)[dot.x as usize / 7]
}

fn lit_neighbours(page: &Page, dot: Point) -> usize {
    [-1, 1].into_iter().filter(|side| page.dot(Point::new(dot.x + side, dot.y))).count()
}

pub fn color_of(page: &Page, dot: Point) -> Color {
    match (page.dot(dot), lit_neighbours(page, dot)) {
        (false, _) => Color::Black,
        (true, 0) => Color::of_lone_dot(dot.x, byte_at(page, dot) & PALETTE_BIT != 0),
        (true, _) => Color::White,
    }
}

fn describe(page: &Page, dot: Point) -> Table {
    let byte = byte_at(page, dot);
    let palette_bit = byte & PALETTE_BIT != 0;
    let (color, reason) = match (page.dot(dot), lit_neighbours(page, dot)) {
        (true, 0) if dot.x % 2 == 0 => (color_of(page, dot), "lit alone, at an even x"),
        (true, 0) => (color_of(page, dot), "lit alone, at an odd x"),
        (true, _) => (Color::White, "lit beside another"),
        (false, 2) => (Color::of_lone_dot(dot.x + 1, palette_bit), "dark, but between two lit dots"),
        (false, _) => (Color::Black, "dark"),
    };
    let dots = dots_of(byte);
    Table::facts(
        "Under the magnifier",
        &[
            ("Dot", &format!("{}, {}", dot.x, dot.y)),
            ("Address", &format!("${:04X}", Page::ADDRESS + Page::offset(dot.y) + dot.x as usize / 7)),
            ("Byte", &format!("${byte:02X} = {byte:08b}")),
            ("Dots", &format!("{dots} (bit 0 first)")),
            ("Palette bit", &if palette_bit { "1: blue and orange" } else { "0: violet and green" }),
            ("Colour", &color.name()),
            ("Because", &reason),
        ],
    )
}
