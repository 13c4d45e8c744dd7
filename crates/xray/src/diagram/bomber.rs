//! What X-ray shows of Bomber.

use ackack_apple2::{Point, Rect};
use ackack_games::TraceKind;
use ackack_games::bomber::Bomber;
use ackack_games::bomber::stream::{DOT, Owner, POINTS, on_screen};
use ackack_games::xray::{Figure, Row, Subject, Table, Tone};

use super::{Diagram, Lens, Trace};

/// One way of looking into the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BomberLayer {
    /// Each point's velocity.
    Velocities,
    /// Where the points have just been.
    Trails,
}

const OWNERS: [(Owner, &str, Tone); 3] =
    [(Owner::Plane, "plane", Tone::Cool), (Owner::Tank, "tank", Tone::Warm), (Owner::Bomb, "bomb", Tone::Danger)];
const POINTS_PER_ROW: usize = 7;

/// An 8.8 value, in hexadecimal and in dots.
fn fixed_point(value: i32) -> String {
    let hundredths = value.abs() * 100 / i32::from(DOT);
    let sign = if value < 0 { "-" } else { "" };
    format!("${:02X}.{:02X} = {sign}{}.{:02}", (value >> 8) as u8, value as u8, hundredths / 100, hundredths % 100)
}

pub fn diagram(game: &Bomber, layer: BomberLayer, lens: &Lens<'_>) -> Diagram {
    let (mut diagram, stream) = (Diagram::default(), game.stream());
    let dot = |point| on_screen(stream.place(point));
    let distance = |point, to: Point| (dot(point).x - to.x).abs() + (dot(point).y - to.y).abs();
    let nearest = lens.pointer.and_then(|pointer| (0..POINTS).min_by_key(|&point| distance(point, pointer)));
    let chosen = nearest.unwrap_or(Owner::Tank.points().start);

    let mut rows = vec![];
    for (owner, name, tone) in OWNERS {
        for point in owner.points().filter(|_| layer == BomberLayer::Velocities) {
            let [across, down] = stream.velocities[point].map(|speed| 4 * i32::from(speed) / i32::from(DOT));
            diagram.mark(Figure::Line(dot(point), Point::new(dot(point).x + across, dot(point).y + down)), tone);
        }
        let is_trail = |trace: &&Trace| match trace.kind {
            TraceKind::Tank => owner == Owner::Tank,
            _ => owner == Owner::Bomb,
        };
        for trace in lens.traces.iter().filter(is_trail).filter(|trace| layer == BomberLayer::Trails && trace.age > 0) {
            diagram.mark(Figure::Dot(trace.point), if trace.age < 6 { tone } else { Tone::Faint });
        }
        for first in owner.points().step_by(POINTS_PER_ROW) {
            let points = first..owner.points().end.min(first + POINTS_PER_ROW);
            let subject = Subject::Points(first);
            if points.contains(&chosen) {
                diagram.outline(subject, Rect::new(dot(chosen).x, dot(chosen).y, 1, 1).grown(2), Tone::Good);
            }
            let bytes: String =
                points.map(|point| format!("{:04X} ", u16::from_be_bytes(stream.place(point)))).collect();
            rows.push(Row::new(Some(subject), &[&name, &bytes.trim_end()]));
        }
    }
    let [x, y] = stream.positions[chosen].map(|position| fixed_point(position.into()));
    let [across, down] = stream.velocities[chosen].map(|speed| fixed_point(speed.into()));
    diagram.tables = vec![
        Table::facts("One point", &[("Number", &chosen), ("X", &x), ("Y", &y), ("Across", &across), ("Down", &down)]),
        Table { title: "The 256 bytes", columns: &["owner", "X and Y of each point"], rows },
    ];
    diagram
}
