//! The strip beside the picture: the bar, its buttons, and the hint or message.

use ackack_apple2::{Point, Rect, text};
use ackack_cabinet::{Bar, Control, Item, ItemKind, MenuKind, Step, Urgency, View};

use super::Target;
use super::pen::{ACCENT, CELL, DANGER, GOOD, INK, PALE, PAPER, Pen, RAISED};

/// The strip's height under the picture, in lines.
pub const ROWS: i32 = 4;
const BLACK: u32 = 0;

/// Words in a line, which may be a button.
#[derive(PartialEq)]
struct Span {
    words: String,
    ink: u32,
    paper: u32,
    target: Option<Target>,
}

impl Span {
    fn plain(words: &str, ink: u32) -> Self {
        Self { words: words.into(), ink, paper: BLACK, target: None }
    }

    fn length(&self) -> i32 {
        self.words.chars().count() as i32
    }
}

/// It is laid out for each paint, and drawn only if it differs from the last.
#[derive(PartialEq)]
pub struct Strip {
    area: Rect,
    scale: i32,
    boxes: Vec<(Rect, u32)>,
    spans: Vec<(Rect, Span)>,
    track: Option<Rect>,
}

impl Strip {
    pub fn new(view: &View, area: Rect, scale: i32, hovered: Option<&Target>) -> Self {
        let (cell, is_margin) = (Point::new(CELL.x * scale, CELL.y * scale), area.height > area.width);
        let columns = (area.width / cell.x - 2).max(1);
        let mut lines = flow(controls(view, hovered), columns);
        lines.extend(status_lines(view, columns as usize, is_margin));
        let rows = lines.len() as i32 + i32::from(view.bar.is_some());

        let mut strip = Self { area, scale, boxes: Vec::new(), spans: Vec::new(), track: None };
        let line_height = if is_margin { cell.y * 3 / 2 } else { cell.y };
        let mut y =
            area.y + if view.bar.is_some() && !is_margin { 0 } else { (area.height - rows * line_height).max(0) / 2 };
        if let Some(bar) = &view.bar {
            if bar.is_timed {
                strip.add_track(bar, Rect::new(area.x + cell.x, y, area.width - 2 * cell.x, cell.y));
            }
            y += line_height;
        }
        for line in lines {
            let length = line.iter().map(|span| span.length() + 1).sum::<i32>() - 1;
            let mut x = area.x + (area.width - length * cell.x) / 2;
            for span in line {
                let place = Rect::new(x, y, span.length() * cell.x, cell.y);
                x = place.right() + cell.x;
                strip.spans.push((place, span));
            }
            y += line_height;
        }
        strip
    }

    fn add_track(&mut self, bar: &Bar, row: Rect) {
        let scale = self.scale;
        let x_of = |along: f32| row.x + (along * row.width as f32) as i32;
        let line = Rect::new(row.x, row.y + 4 * scale, row.width, 2 * scale);
        let upright =
            |along, width: i32| Rect::new(x_of(along) - width * scale / 2, row.y + scale, width * scale, 8 * scale);
        self.boxes.extend([(line, RAISED), (Rect { width: x_of(bar.position) - row.x, ..line }, ACCENT)]);
        self.boxes
            .extend(bar.marks.iter().map(|it| (upright(it.position, 1), if it.is_setback { DANGER } else { GOOD })));
        self.boxes.push((upright(bar.position, 3), INK));
        self.track = (!bar.buttons.is_empty()).then_some(row);
    }

    pub fn targets(&self) -> Vec<(Rect, Target)> {
        let buttons =
            self.spans.iter().filter_map(|(place, span)| Some((place.grown(self.scale), span.target.clone()?)));
        let track =
            self.track.map(|track| (Rect { x: self.area.x, width: self.area.width, ..track }, Target::Track(track)));
        track.into_iter().chain(buttons).collect()
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        pen.fill(self.area, BLACK);
        self.boxes.iter().for_each(|&(area, color)| pen.fill(area, color));
        for (place, span) in &self.spans {
            pen.fill(Rect { height: place.height - self.scale / 2, ..*place }, span.paper);
            pen.write(Point::new(place.x, place.y + self.scale), &span.words, self.scale, span.ink);
        }
    }
}

/// The bar's time and buttons, a title's buttons, or a finger's way to pause.
fn controls(view: &View, hovered: Option<&Target>) -> Vec<Span> {
    let button = |words: &str, target: Target, is_chosen: bool| {
        let (ink, paper) = if is_chosen { (PAPER, INK) } else { (INK, RAISED) };
        Span { words: format!(" {words} "), ink, paper, target: Some(target) }
    };
    let target_of = |item: &Item| Target::Item(item.action.clone(), Step::Forward);
    let mut spans = Vec::new();
    if let Some(bar) = &view.bar {
        // Padded, so that the buttons stay still as the numbers grow.
        let speed = bar.speed.as_deref().unwrap_or_default();
        spans.extend(bar.is_timed.then(|| Span::plain(&bar.time, INK)));
        spans.extend(
            (bar.is_timed && !bar.buttons.is_empty())
                .then(|| Span::plain(&format!("frame {:<6} {speed:5}", bar.frame), PALE)),
        );
        for item in &bar.buttons {
            let words = if let ItemKind::Sign(sign) = item.kind { sign } else { &item.label };
            spans.push(button(words, target_of(item), hovered == Some(&target_of(item))));
        }
    }
    if let Some(menu) = view.menu.as_ref().filter(|menu| menu.kind == MenuKind::Title) {
        spans.extend(menu.items().map(|item| button(&item.label, target_of(item), item == menu.chosen_item())));
    }
    if view.touch_controls.is_some() {
        spans.push(button("  Pause  ", Target::Control(Control::Pause), false));
    }
    spans
}

fn flow(spans: Vec<Span>, columns: i32) -> Vec<Vec<Span>> {
    let (mut lines, mut used) = (Vec::<Vec<Span>>::new(), 0);
    for span in spans {
        used += span.length() + 1;
        match lines.last_mut() {
            Some(line) if used <= columns + 1 => line.push(span),
            _ => {
                used = span.length() + 1;
                lines.push(vec![span]);
            }
        }
    }
    lines
}

fn status_lines(view: &View, columns: usize, is_margin: bool) -> Vec<Vec<Span>> {
    let status = &view.status;
    let ink = match status.urgency {
        Urgency::Hint => PALE,
        Urgency::Info => INK,
        Urgency::Error | Urgency::Warning => DANGER,
    };
    let [tag, words] =
        [&status.tag, &status.text].map(|it| if is_margin { it.replace(" · ", "\n") } else { it.clone() });
    let lines = |words, ink| text::wrap(words, columns).map(move |line| vec![Span::plain(line, ink)]);
    // A message that is long needs the tag's line too.
    let has_room = is_margin || view.bar.is_none() || lines(&words, ink).count() <= 1;
    lines(&tag, ACCENT).filter(|_| has_room).chain(lines(&words, ink)).collect()
}
