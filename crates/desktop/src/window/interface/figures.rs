//! The drawn parts of a menu. Each takes the room that it may have, and is as tall as it needs.

use ackack_apple2::{Rect, text};
use ackack_cabinet::display::{Ink, Size};
use ackack_cabinet::{CalendarDay, Graph, LegendEntry, MedalTarget};
use ackack_games::Medal;
use ackack_games::xray::Tone;

use super::piece::Piece;

const PICTURE_HEIGHT: i32 = 46;
const SMALL_LINE: i32 = 10;
const LINE: i32 = 17;

pub fn medal_ink(medal: Medal) -> Ink {
    match medal {
        Medal::Bronze => Ink::ORANGE,
        Medal::Silver => Ink::WHITE,
        Medal::Gold => Ink::Mark(Tone::Warm),
    }
}

/// A disc of 14 pixels.
pub fn disc(x: i32, y: i32, ink: Ink) -> [(Rect, Ink); 3] {
    [(0, 4), (2, 2), (4, 0)]
        .map(|(across, down)| (Rect::new(x + across, y + down, 14 - 2 * across, 14 - 2 * down), ink))
}

pub fn legend(entries: &[LegendEntry], room: Rect) -> Piece {
    let (width, mut piece) = (room.width / entries.len() as i32, Piece::new(Rect { height: 0, ..room }));
    let (size, line) = if entries.len() > 4 { (Size::SMALL, SMALL_LINE) } else { (Size::NARROW, LINE) };
    for (entry, middle) in entries.iter().zip((room.x + width / 2..).step_by(width as usize)) {
        let dots = entry.picture.size;
        let scale = (PICTURE_HEIGHT / dots.y).min((width - 4) / dots.x).clamp(1, 3);
        let (x, y) = (middle - dots.x * scale / 2, room.y + (PICTURE_HEIGHT - dots.y * scale) / 2);
        let placed = |run: Rect| Rect::new(x + run.x * scale, y + run.y * scale, run.width * scale, run.height * scale);
        piece.boxes.extend(entry.picture.runs.iter().map(|&(run, color)| (placed(run), Ink::Solid(color))));
        let meaning = text::wrap(entry.meaning, (width / size.width_of(" ")) as usize).map(|line| (line, Ink::WHITE));
        for (row, (words, ink)) in (0..).zip([(entry.name, Ink::GREEN)].into_iter().chain(meaning)) {
            piece.write_around(middle, PICTURE_HEIGHT + 3 + row * line, words, size, ink);
            piece.area.height = piece.area.height.max(PICTURE_HEIGHT + 3 + (row + 1) * line);
        }
    }
    piece
}

pub fn graph(graph: &Graph, room: Rect) -> Piece {
    let mut piece = Piece::new(Rect { height: room.height.max(40), ..room });
    let plot = Rect { y: room.y + 2, height: piece.area.height - SMALL_LINE - 4, ..room };
    piece.boxes.push((Rect { y: plot.bottom(), height: 1, ..plot }, Ink::Grey));
    for (heights, ink) in [(&graph.rival, Ink::Grey), (&graph.heights, Ink::BLUE)] {
        let x_of = |step: usize| plot.x + (plot.width - 2) * step as i32 / (heights.len() as i32 - 1);
        let y_of = |height: u8| plot.bottom() - 2 - (plot.height - 2) * i32::from(height) / 100;
        for (step, pair) in heights.windows(2).enumerate() {
            let (left, right, from, to) = (x_of(step), x_of(step + 1), y_of(pair[0]), y_of(pair[1]));
            let (level, rise) =
                (Rect::new(left, from, right - left, 2), Rect::new(right, from.min(to), 2, (from - to).abs() + 2));
            piece.boxes.extend([(level, ink), (rise, ink)]);
        }
    }
    for mark in &graph.marks {
        let tick = Rect::new(plot.x + (mark.position * (plot.width - 2) as f32) as i32, plot.bottom() - 3, 2, 6);
        piece.boxes.push((tick, Ink::Mark(if mark.is_setback { Tone::Danger } else { Tone::Good })));
    }
    let down = plot.bottom() + 4 - room.y;
    piece.write(plot.x, down, &graph.caption, Size::SMALL, Ink::Grey);
    piece.write_before(plot.right(), down, &graph.length, Size::SMALL, Ink::Grey);
    piece
}

pub fn medals(targets: &[MedalTarget], room: Rect) -> Piece {
    let mut piece = Piece::new(Rect { height: LINE * targets.len() as i32, ..room });
    for (target, down) in targets.iter().rev().zip((0..).step_by(LINE as usize)) {
        let ink = if target.is_won { medal_ink(target.medal) } else { Ink::Grey };
        piece.boxes.extend(disc(room.x, room.y + down, medal_ink(target.medal)));
        piece.boxes.extend((!target.is_won).then_some((Rect::new(room.x + 3, room.y + down + 3, 8, 8), Ink::BLACK)));
        piece.write(room.x + 22, down, target.medal.name(), Size::NARROW, ink);
        piece.write_before(room.x + 160, down, &target.count.to_string(), Size::NARROW, ink);
        piece.write_before(room.right(), down, if target.is_won { "won" } else { "" }, Size::NARROW, Ink::GREEN);
    }
    piece
}

pub fn calendar(days: &[CalendarDay], room: Rect) -> Piece {
    const CELL: i32 = 44;
    const ROW: i32 = 21;
    let mut piece = Piece::new(Rect { height: ROW * (1 + days.len().div_ceil(7) as i32), ..room });
    let middle_of = |place: i32| room.center().x + (place % 7 - 3) * CELL;
    for (place, name) in (0..).zip(CalendarDay::WEEKDAYS) {
        piece.write_around(middle_of(place), 3, name, Size::NARROW, Ink::BLUE);
    }
    for (place, day) in (7..).zip(days) {
        let square = Rect::new(middle_of(place) - CELL / 2 + 3, room.y + place / 7 * ROW + 1, CELL - 6, ROW - 3);
        piece.boxes.extend(day.is_shown.then_some((square.grown(2), Ink::WHITE)));
        piece.boxes.push((square, if day.is_played { Ink::GREEN } else { Ink::BLACK }));
        let ink = if day.is_played { Ink::BLACK } else { Ink::Grey };
        piece.write_around(middle_of(place) + 1, square.y + 2 - room.y, &day.label, Size::NARROW, ink);
    }
    piece
}
