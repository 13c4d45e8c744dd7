//! The view, in the parts that the page shows. `site/model.d.ts` gives their types there.

use ackack_apple2::text;
use ackack_cabinet::display::Layout;
use ackack_cabinet::{Action, CalendarDay, Control, Emphasis, ItemKind, MenuKind, Urgency, View};
use ackack_games::Medal;
use ackack_games::xray::Subject;
use serde::Serialize;

use crate::article::{Article, adjuster_buttons};
use crate::figures::{self, Entry, Graph, Mark};

/// Names an item to the page: which part it is in, and its place there.
pub fn id(part: &str, index: usize) -> String {
    format!("{part}:{index}")
}

/// What the item with this id does.
pub fn action(view: &View, id: &str) -> Option<Action> {
    let (part, index) = id.split_once(':').and_then(|(part, index)| Some((part, index.parse::<usize>().ok()?)))?;
    match part {
        "menu" => Some(view.menu.as_ref()?.items().nth(index)?.action.clone()),
        "bar" => Some(view.bar.as_ref()?.buttons.get(index)?.action.clone()),
        "layer" => Some(Action::Layer(*view.panel.as_ref()?.layers.get(index)?)),
        "adjust" => Some(adjuster_buttons(view.article.as_ref()?).nth(index)?.action.clone()),
        _ => None,
    }
}

/// The subject of a row of the panel, counted through all its tables.
pub fn subject(view: &View, row: usize) -> Option<Subject> {
    view.panel.as_ref()?.tables.iter().flat_map(|table| &table.rows).nth(row)?.subject
}

/// One part of the page. A part that has gone holds nothing.
#[derive(Serialize)]
#[serde(tag = "part", content = "model", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Part<'a> {
    Shape(f64),
    Menu(Option<Menu<'a>>),
    Bar(Option<Bar<'a>>),
    Time {
        at: f32,
        time: &'a str,
        frame: u32,
        speed: Option<&'a str>,
    },
    Panel(Option<Side<'a>>),
    /// Whether there is a rival's picture, and the gauges.
    Gauges(Option<(bool, Vec<Gauge<'a>>)>),
    Tools(Vec<Switch>),
    Status {
        tag: &'a str,
        text: &'a str,
        is_hint: bool,
        is_error: bool,
    },
    Thumbs(Option<[Option<&'a str>; 3]>),
    Address {
        fragment: String,
        is_step: bool,
    },
}

/// A gauge's label, its value, how full its bar is, and whether it is alarming.
type Gauge<'a> = (&'a str, &'a str, Option<u8>, bool);

/// What the page's panel holds.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Side<'a> {
    Xray(Panel<'a>),
    Article(Article<'a>),
}

impl<'a> Side<'a> {
    fn of(view: &'a View) -> Option<Self> {
        let article = view.article.as_ref().map(Article::new).map(Self::Article);
        article.or(view.panel.as_ref().map(Panel::new).map(Self::Xray))
    }
}

/// The parts of `view` that differ from those of the `last`.
pub fn changes<'a>(last: Option<&View>, view: &'a View) -> Vec<Part<'a>> {
    let differs = |is_same: fn(&View, &View) -> bool| last.is_none_or(|last| !is_same(last, view));
    let has_same_bar: fn(&View, &View) -> bool = |a, b| {
        let [a, b] = [a, b].map(|view| view.bar.as_ref().map(|bar| (&bar.marks, &bar.buttons)));
        a == b
    };
    let ((across, down), status) = (Layout::proportions(view.scene.shape), &view.status);
    let tool = |it: &ackack_cabinet::Tool| {
        let icon = match it.control {
            Control::Mute if it.is_on == Some(false) => "silent",
            Control::Pause if view.menu.is_some() => "resume",
            control => control.name(),
        };
        Switch { id: it.control.name().into(), label: it.label, icon, is_on: it.is_on }
    };
    let gauges = || view.gauges.iter().map(|it| (it.label, &it.value[..], it.fill, it.is_alarming)).collect();
    let parts = [
        differs(|a, b| a.scene.shape == b.scene.shape).then(|| Part::Shape(across as f64 / down as f64)),
        differs(|a, b| a.menu == b.menu).then(|| Part::Menu(view.menu.as_ref().map(Menu::new))),
        differs(has_same_bar).then(|| Part::Bar(view.bar.as_ref().map(Bar::new))),
        view.bar.as_ref().filter(|_| differs(|a, b| a.bar == b.bar)).map(|bar| Part::Time {
            at: bar.position,
            time: &bar.time,
            frame: bar.frame,
            speed: bar.speed.as_deref(),
        }),
        differs(|a, b| a.panel == b.panel && a.article == b.article).then(|| Part::Panel(Side::of(view))),
        differs(|a, b| a.gauges == b.gauges && a.rival.is_some() == b.rival.is_some()).then(|| {
            Part::Gauges((view.rival.is_some() || !view.gauges.is_empty()).then(|| (view.rival.is_some(), gauges())))
        }),
        differs(|a, b| a.tools == b.tools).then(|| Part::Tools(view.tools.iter().map(tool).collect())),
        differs(|a, b| a.status == b.status).then(|| Part::Status {
            tag: &status.tag,
            text: &status.text,
            is_hint: status.urgency == Urgency::Hint,
            is_error: status.urgency >= Urgency::Error,
        }),
        differs(|a, b| a.touch_controls == b.touch_controls)
            .then(|| Part::Thumbs(view.touch_controls.map(|it| [it.strip, Some(it.button), it.space_bar]))),
    ];
    parts.into_iter().flatten().collect()
}

/// A tool or a layer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Switch {
    id: String,
    label: &'static str,
    icon: &'static str,
    is_on: Option<bool>,
}

/// Words in the Apple's font, as an SVG path with a unit for each dot.
#[derive(Serialize)]
struct Lettering<'a> {
    text: &'a str,
    path: String,
    width: u32,
}

impl<'a> Lettering<'a> {
    fn new(words: &'a str) -> Self {
        let mut path = String::new();
        for (character, left) in words.chars().zip((0..).step_by(6)) {
            for (y, dots) in text::glyph(character).iter().enumerate() {
                path.extend((0..5).filter(|x| dots >> (x + 1) & 1 == 1).map(|x| format!("M{} {y}h1v1h-1z", left + x)));
            }
        }
        Self { text: words, path, width: (6 * words.chars().count() as u32).saturating_sub(1) }
    }
}

#[derive(Serialize)]
struct Item<'a> {
    id: String,
    kind: &'static str,
    label: &'a str,
    value: &'a str,
    details: &'a [String],
    lettering: Option<Lettering<'a>>,
}

impl<'a> Item<'a> {
    fn new(item: &'a ackack_cabinet::Item, id: String) -> Self {
        let plain = Self { id, kind: "button", label: &item.label, value: "", details: &[], lettering: None };
        match &item.kind {
            ItemKind::Button => plain,
            ItemKind::Suggestion => Self { kind: "suggestion", ..plain },
            ItemKind::Challenge(medal) => Self { kind: "challenge", value: medal.map_or("", Medal::name), ..plain },
            ItemKind::Sign(value) => Self { kind: "sign", value, ..plain },
            ItemKind::Choice(value) => Self { kind: "choice", value, ..plain },
            ItemKind::Field { text, .. } => Self { kind: "field", value: text, ..plain },
            ItemKind::Entry(details) => Self { kind: "entry", details, ..plain },
            ItemKind::Card(details) => {
                Self { kind: "card", details, lettering: Some(Lettering::new(&item.label)), ..plain }
            }
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Block<'a> {
    /// Its class, and its words.
    Text([&'a str; 2]),
    Link(&'a str),
    Facts(&'a [(String, String)]),
    Legend(Vec<Entry>),
    Graph(Graph<'a>),
    Medals([(&'a str, u32, bool); 3]),
    Calendar([&'a str; 7], Vec<(&'a str, bool, bool)>),
    Row(Vec<Item<'a>>),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Menu<'a> {
    is_launcher: bool,
    title: Lettering<'a>,
    blocks: Vec<Block<'a>>,
    chosen: String,
}

impl<'a> Menu<'a> {
    fn new(menu: &'a ackack_cabinet::Menu) -> Self {
        use ackack_cabinet::Block::{self as Model, Calendar, Facts, Legend, Link, Medals, Row, Text};
        let class = |emphasis| match emphasis {
            Emphasis::Body => "body",
            Emphasis::Note => "note",
            Emphasis::Footnote => "footnote",
            Emphasis::Heading => "heading",
            Emphasis::Figure => "figure",
            Emphasis::Praise => "praise",
        };
        let mut places = 0..;
        let block = |block: &'a _| match block {
            Text(emphasis, text) => Block::Text([class(*emphasis), text]),
            Link(url) => Block::Link(url),
            Facts(facts) => Block::Facts(facts),
            Legend(entries) => Block::Legend(entries.iter().map(Entry::new).collect()),
            Model::Graph(graph) => Block::Graph(Graph::new(graph)),
            Medals(targets) => Block::Medals(targets.map(figures::medal)),
            Calendar(days) => Block::Calendar(CalendarDay::WEEKDAYS, days.iter().map(figures::day).collect()),
            Row(items) => {
                Block::Row(items.iter().zip(&mut places).map(|(it, at)| Item::new(it, id("menu", at))).collect())
            }
        };
        Self {
            is_launcher: menu.kind == MenuKind::Launcher,
            title: Lettering::new(&menu.title),
            blocks: menu.blocks.iter().map(block).collect(),
            chosen: id("menu", menu.chosen),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Bar<'a> {
    is_timed: bool,
    marks: Vec<Mark<'a>>,
    buttons: Vec<Item<'a>>,
}

impl<'a> Bar<'a> {
    fn new(bar: &'a ackack_cabinet::Bar) -> Self {
        Self {
            is_timed: bar.is_timed,
            marks: figures::marks(&bar.marks),
            buttons: bar.buttons.iter().enumerate().map(|(place, item)| Item::new(item, id("bar", place))).collect(),
        }
    }
}

#[derive(Serialize)]
struct Table<'a> {
    title: &'a str,
    columns: &'a [&'a str],
    /// Each one's cells, and whether it is picked out.
    rows: Vec<(&'a [String], bool)>,
}

#[derive(Serialize)]
pub struct Panel<'a> {
    title: &'a str,
    text: &'a str,
    legend: &'a str,
    layers: Vec<Switch>,
    tables: Vec<Table<'a>>,
}

impl<'a> Panel<'a> {
    fn new(panel: &'a ackack_xray::Panel) -> Self {
        let layer = |(place, &layer): (usize, &ackack_xray::Layer)| Switch {
            id: id("layer", place),
            label: layer.name(),
            icon: "",
            is_on: Some(layer == panel.layer),
        };
        let table = |table: &'a ackack_games::xray::Table| Table {
            title: table.title,
            columns: table.columns,
            rows: table
                .rows
                .iter()
                .map(|row| (&row.cells[..], row.subject.is_some() && row.subject == panel.picked))
                .collect(),
        };
        Self {
            title: &panel.title,
            text: &panel.text,
            legend: panel.layer.legend(),
            layers: panel.layers.iter().enumerate().map(layer).collect(),
            tables: panel.tables.iter().map(table).collect(),
        }
    }
}
