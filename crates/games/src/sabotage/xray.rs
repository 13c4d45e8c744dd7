//! What X-ray shows of Sabotage.

use alloc::format;
use alloc::string::String;

use ackack_apple2::{COLUMNS, Point, Rect, Sprite, WIDTH};

use super::aircraft::{Aircraft, Heading, Kind, lane_y};
use super::bombs::{self, Bomb};
use super::ground::{ENOUGH_MEN, ENOUGH_STACKED, Side, standing_y};
use super::phases::{self, LANES, PERIOD, Phase};
use super::saboteurs::Fate;
use super::shrapnel::LARGE_FLOOR;
use super::troopers::{self, Descent};
use super::{Sabotage, art};
use crate::xray::{Figure, Layer, Lens, Subject, Table, Tone, View};

pub const LAYERS: &[Layer] = &[
    Layer {
        name: "Lanes",
        legend: "Aircraft fly in six lanes. The teal ones are open; every 768 frames a lower one joins them.",
    },
    Layer {
        name: "Drops",
        legend: "A man can jump only within his lane's gold band. The line shows the column that he would fall in.",
    },
    Layer {
        name: "Ground",
        legend: "Landed men are only a height for each column. The gun and its base are high ground.",
    },
    Layer {
        name: "Masks",
        legend: "Each box is the bytes that a shape covers, and its number is the shifted form in use. Only the red dots can be hit.",
    },
    Layer {
        name: "Shells",
        legend: "A shell moves one dot at a time and is tested at each. The gold steps are this frame's.",
    },
    Layer {
        name: "Bombs",
        legend: "Jets release only in the gold zones. Each box is where a bomb will be in a later frame.",
    },
    Layer {
        name: "Shrapnel",
        legend: "Large pieces, boxed in red, destroy what they touch and fly on. They burn out at the line.",
    },
];

const AIRCRAFT: &str = "Aircraft";
const TROOPERS: &str = "Paratroopers";
const SHELLS: &str = "Shells";
const BOMBS: &str = "Bombs";
const SHRAPNEL: &str = "Shrapnel";

/// The tables that go with a layer's marks.
type Tables = &'static [fn(&Sabotage) -> Table];

/// Each occupied slot, with the subject of its row.
fn occupants<'a, T>(title: &'static str, slots: &'a [Option<T>]) -> impl Iterator<Item = (Subject, &'a T)> {
    slots.iter().enumerate().filter_map(move |(slot, thing)| Some((Subject(title, slot), thing.as_ref()?)))
}

fn heading(heading: Heading) -> &'static str {
    if heading == Heading::Left { "left" } else { "right" }
}

fn form(aircraft: &Aircraft) -> usize {
    art::HELICOPTER_LEFT.form(aircraft.x) + 1
}

impl Sabotage {
    pub(super) fn view(&self, lens: &Lens<'_>) -> View {
        let mut view = View::default();
        let tables = match lens.layer {
            "Lanes" => self.mark_lanes(&mut view),
            "Drops" => self.mark_drops(&mut view),
            "Ground" => self.mark_ground(&mut view),
            "Masks" => self.mark_masks(&mut view, lens),
            "Shells" => self.mark_shells(&mut view, lens),
            "Bombs" => self.mark_bombs(&mut view, lens),
            _ => self.mark_shrapnel(&mut view),
        };
        view.tables = tables.iter().map(|table| table(self)).collect();
        view
    }

    fn mark_lanes(&self, view: &mut View) -> Tables {
        for lane in 0..LANES {
            let is_open = lane < self.schedule.open_lanes();
            let tone = if is_open { Tone::Cool } else { Tone::Faint };
            view.mark(Figure::Wash(Rect::new(0, lane_y(lane), WIDTH, 10)), tone);
            view.label(272, lane_y(lane) + 3, format!("{lane}"), tone);
        }
        for (subject, aircraft) in occupants(AIRCRAFT, &self.aircraft) {
            view.outline(subject, aircraft.sprite().bounds(), Tone::Warm);
        }
        &[Self::clock_table, Self::odds_table, Self::aircraft_table]
    }

    fn mark_drops(&self, view: &mut View) -> Tables {
        for lane in (0..self.schedule.open_lanes()).filter(|_| !self.schedule.is_bombing()) {
            let (first, last) = self.drop_zone(lane).into_inner();
            view.mark(Figure::Wash(Rect::new(first * 7, lane_y(lane), (last + 1 - first) * 7, 10)), Tone::Warm);
        }
        for helicopter in self.aircraft.iter().flatten().filter(|aircraft| aircraft.kind == Kind::Helicopter) {
            let column = troopers::drop_column(helicopter);
            if self.drop_zone(helicopter.lane).contains(&column) {
                let [top, bottom] =
                    [lane_y(helicopter.lane) + 10, self.surface(column)].map(|y| Point::new(column * 7 + 3, y));
                view.mark(Figure::Line(top, bottom), if self.has_room(column) { Tone::Warm } else { Tone::Faint });
            }
        }
        self.outline_troopers(view);
        &[Self::odds_table, Self::trooper_table]
    }

    /// The line on which a column's next man would stand.
    fn surface(&self, column: i32) -> i32 {
        standing_y(self.ground.height(column)) + 10
    }

    fn outline_troopers(&self, view: &mut View) {
        for (subject, trooper) in occupants(TROOPERS, &self.troopers) {
            view.outline(subject, Rect::new(trooper.column * 7, trooper.y, 7, 10), Tone::Cool);
        }
    }

    fn mark_ground(&self, view: &mut View) -> Tables {
        for column in 0..COLUMNS {
            let (height, y) = (self.ground.height(column), self.surface(column));
            let tone = match (self.ground.men(column), height) {
                (1.., _) => Tone::Danger,
                (_, 1..) => Tone::Cool,
                _ => Tone::Faint,
            };
            view.mark(Figure::Wash(Rect::new(column * 7, y - 1, 7, 191 - y)), tone);
            view.label(column * 7 + 2, 150, format!("{height}"), tone);
        }
        self.outline_troopers(view);
        &[Self::threat_table, Self::trooper_table]
    }

    fn mark_masks(&self, view: &mut View, lens: &Lens<'_>) -> Tables {
        let mut mask = |subject, sprite: Sprite<'_>| {
            let area = sprite.bounds();
            view.outline(subject, area, Tone::Cool);
            let dots = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
            dots.filter(|&dot| sprite.covers(dot)).for_each(|dot| view.mark(Figure::Dot(dot), Tone::Danger));
        };
        occupants(AIRCRAFT, &self.aircraft).for_each(|(subject, aircraft)| mask(subject, aircraft.sprite()));
        occupants(BOMBS, &self.bombs).for_each(|(subject, bomb)| mask(subject, bomb.sprite()));
        for (subject, trooper) in occupants(TROOPERS, &self.troopers) {
            trooper.sprites().for_each(|part| mask(subject, part));
        }
        for aircraft in self.aircraft.iter().flatten() {
            let area = aircraft.sprite().bounds();
            view.label(area.x, area.bottom() + 2, format!("form {}", form(aircraft)), Tone::Cool);
        }
        mark_steps(view, lens);
        &[Self::aircraft_table, Self::trooper_table]
    }

    fn mark_shells(&self, view: &mut View, lens: &Lens<'_>) -> Tables {
        mark_steps(view, lens);
        for (subject, shell) in occupants(SHELLS, &self.shells) {
            view.outline(subject, Rect::new(shell.place().x, shell.place().y, 1, 1).grown(2), Tone::Cool);
        }
        &[Self::gun_table, Self::shell_table]
    }

    fn mark_bombs(&self, view: &mut View, lens: &Lens<'_>) -> Tables {
        for heading in [Heading::Left, Heading::Right] {
            let (first, last) = bombs::release_zone(heading).into_inner();
            view.mark(Figure::Wash(Rect::new(first, lane_y(0), last + 1 - first, lane_y(2) - 8)), Tone::Warm);
        }
        let area = |bomb: &Bomb| Rect::new(bomb.place.x - 2, bomb.place.y, 5, art::BOMB.forms[0].rows);
        for (subject, &bomb) in occupants(BOMBS, &self.bombs) {
            let path = core::iter::successors(Some(bomb), |bomb| (!bomb.has_arrived()).then(|| bomb.fallen()));
            path.skip(1).for_each(|later| view.mark(Figure::Outline(area(&later)), Tone::Faint));
            view.outline(subject, area(&bomb), Tone::Danger);
        }
        mark_steps(view, lens);
        &[Self::clock_table, Self::bomb_table]
    }

    fn mark_shrapnel(&self, view: &mut View) -> Tables {
        view.mark(Figure::Line(Point::new(0, LARGE_FLOOR), Point::new(WIDTH, LARGE_FLOOR)), Tone::Faint);
        for (subject, piece) in occupants(SHRAPNEL, &self.shrapnel.pieces) {
            let area = Rect { x: piece.place().x, width: 1 + piece.sprite().shape.rows, ..piece.sprite().bounds() };
            view.outline(subject, area, if piece.is_large() { Tone::Danger } else { Tone::Faint });
        }
        &[Self::shrapnel_table]
    }

    fn clock_table(&self) -> Table {
        let phase = match self.schedule.phase {
            Phase::Helicopters { lanes, clock } => {
                format!("helicopters\nClock|{clock} of {PERIOD}\nOpen lanes|{lanes}")
            }
            Phase::Bombers { bombs_left } => format!("bombers\nBombs to come|{bombs_left}"),
        };
        Table::facts(
            "Phase clock",
            &format!("Phase|{phase}\nPause|{}\nLevel|{}", self.schedule.pause, self.schedule.level),
        )
    }

    fn odds_table(&self) -> Table {
        let wait = |is_tick: fn(u32) -> bool| (1..).find(|&frames| is_tick(self.frame + frames)).unwrap_or(0);
        let (spawn, jump) = (self.schedule.spawn_chance(), self.schedule.drop_chance());
        let (spawn_in, jump_in) = (wait(phases::is_spawn_tick), wait(phases::is_drop_tick));
        Table::facts(
            "Odds",
            &format!("A new aircraft|{spawn}%, tried in {spawn_in}\nEach jump|{jump}%, tried in {jump_in}"),
        )
    }

    fn threat_table(&self) -> Table {
        let mut lines = String::new();
        for (name, side) in [("Left", Side::Left), ("Right", Side::Right)] {
            let (men, stacked) = (self.ground.men_on(side), self.ground.men(side.edge() + side.outward()));
            lines += &format!(
                "{name}: men down|{men} of {ENOUGH_MEN}\n{name}: by the base|{stacked} of {ENOUGH_STACKED}\n{name}: on the base|{} of 1\n",
                self.ground.men(side.edge())
            );
        }
        lines += match self.fate {
            Fate::Safe => "The gun is|safe",
            Fate::Threatened(_) => "The men are|waiting for a clear sky",
            Fate::Attacked { .. } => "The men are|on their way",
            Fate::Destroyed { .. } => "The gun is|lost",
        };
        Table::facts("How near to sabotage", &lines)
    }

    fn gun_table(&self) -> Table {
        let paddle = self.gun.paddle.map_or("neither yet", |paddle| ["0", "1"][paddle]);
        let (position, target, steps) = (self.gun.position, self.gun.target, self.shell_speed());
        Table::facts("Gun", &format!("Position|{position}\nTarget|{target}\nPaddle|{paddle}\nSteps a frame|{steps}"))
    }

    fn aircraft_table(&self) -> Table {
        Table::slots(AIRCRAFT, &["#", "kind", "lane", "x", "going", "form"], &self.aircraft, |aircraft| {
            let kind = if aircraft.kind == Kind::Jet { "jet" } else { "copter" };
            format!("{kind}|{}|{}|{}|{}", aircraft.lane, aircraft.x, heading(aircraft.heading), form(aircraft))
        })
    }

    fn trooper_table(&self) -> Table {
        Table::slots(TROOPERS, &["#", "column", "y", "state"], &self.troopers, |trooper| {
            let state = match trooper.descent {
                Descent::Jumping { .. } => "jumping",
                Descent::Floating => "floating",
                Descent::Plummeting => "plummeting",
            };
            format!("{}|{}|{state}", trooper.column, trooper.y)
        })
    }

    fn shell_table(&self) -> Table {
        Table::slots(SHELLS, &["#", "x", "y", "course"], &self.shells, |shell| {
            format!("{}|{}|{}", shell.place().x, shell.place().y, shell.course)
        })
    }

    fn bomb_table(&self) -> Table {
        Table::slots(BOMBS, &["#", "x", "y", "age", "falls by"], &self.bombs, |bomb| {
            format!("{}|{}|{}|{}", bomb.place.x, bomb.place.y, bomb.age, bomb.fallen().place.y - bomb.place.y)
        })
    }

    fn shrapnel_table(&self) -> Table {
        Table::slots(SHRAPNEL, &["#", "x", "y", "size", "colour", "kills"], &self.shrapnel.pieces, |piece| {
            let kills = if piece.is_large() { "yes" } else { "no" };
            format!("{}|{}|{}|{}|{kills}", piece.place().x, piece.place().y, piece.size, piece.color.name())
        })
    }
}

fn mark_steps(view: &mut View, lens: &Lens<'_>) {
    for trace in lens.traces {
        match (trace.label, trace.age) {
            ("hit", _) => {
                view.mark(Figure::Outline(Rect::new(trace.point.x, trace.point.y, 1, 1).grown(3)), Tone::Good)
            }
            (_, 0) => view.mark(Figure::Dot(trace.point), Tone::Warm),
            (_, 1..4) => view.mark(Figure::Dot(trace.point), Tone::Faint),
            _ => {}
        }
    }
}
