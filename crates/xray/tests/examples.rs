//! Each lesson's scene from a game does what its text says.

use ackack_apple2::{Color, Page, Point};
use ackack_games::xray::{Figure, Table, Tone};
use ackack_games::{Event, GameId, Observer, Play, Rules, Setup, TraceKind};
use ackack_xray::{Diagram, Exhibit, GameLayer, Layer, Lens, PhantomsLayer};

/// All that happened within a scene's frames.
#[derive(Default)]
struct Scene {
    events: Vec<String>,
    writes: Vec<(&'static str, i32)>,
    traces: Vec<(usize, TraceKind, Point)>,
    edges: usize,
    frames: Vec<Play>,
}

impl Observer for Scene {
    fn edge(&mut self, _: ackack_apple2::Cycles) {
        self.edges += 1;
    }

    fn event(&mut self, event: Event) {
        self.events.push(event.describe().to_string());
    }

    fn wants_writes(&self) -> bool {
        true
    }

    fn write(&mut self, label: &'static str, offset: usize, _: u8) {
        self.writes.push((label, Page::place(offset).unwrap().1));
    }

    fn trace(&mut self, kind: TraceKind, point: Point) {
        self.traces.push((self.frames.len(), kind, point));
    }
}

fn view(play: &Play, layer: &str) -> Diagram {
    match Layer::all(play.setup().game).into_iter().find(|known| known.name() == layer).unwrap() {
        Layer::Game(layer) => layer.diagram(play.game(), &Lens::default()),
        _ => Diagram::default(),
    }
}

fn table(play: &Play, layer: &str, title: &str) -> Table {
    view(play, layer).tables.into_iter().find(|table| table.title == title).unwrap()
}

impl Scene {
    fn under(rules: Rules, name: &str) -> Self {
        let exhibit = Exhibit::named(name).unwrap().example.as_ref().unwrap();
        assert!(exhibit.rules.contains(&rules));
        let (mut play, mut scene) = (Play::new(exhibit.setup(rules)), Self::default());
        for (frame, input) in (1..).zip(exhibit.inputs()) {
            if frame == *exhibit.frames.start() {
                scene = Self::default();
            }
            play.step(input, &mut scene);
            scene.frames.push(play.clone());
        }
        scene
    }

    fn of(name: &str) -> Self {
        Self::under(Rules::Classic, name)
    }

    fn events(&self, prefix: &str) -> Vec<&str> {
        self.events.iter().filter_map(|event| event.strip_prefix(prefix)).map(str::trim).collect()
    }

    fn last(&self) -> &Play {
        self.frames.last().unwrap()
    }

    fn labels(&self) -> Vec<&str> {
        let mut labels: Vec<_> = self.writes.iter().map(|&(label, _)| label).collect();
        labels.dedup();
        labels
    }
}

fn before_and_after(name: &str) -> [Scene; 2] {
    [Rules::Classic, Rules::Fixed].map(|rules| Scene::under(rules, name))
}

#[test]
fn colour() {
    let scene = Scene::of("colour");
    let page = scene.frames[0].game().page();
    assert_eq!([page.line(171)[19], page.line(190)[10]], [Color::Orange.byte(19), Color::Green.byte(10)]);
}

#[test]
fn shifts() {
    let scene = Scene::of("shifts");
    let forms = scene.frames.iter().map(|play| table(play, "Masks", "Aircraft").rows[0].cells[5].clone());
    assert_eq!(forms.collect::<std::collections::BTreeSet<_>>().len(), 7);
}

#[test]
fn xor() {
    let scene = Scene::of("xor");
    assert_eq!(scene.labels()[..2], ["erase trooper", "draw trooper"]);
    assert!(scene.labels().contains(&"move aircraft"));
}

#[test]
fn collision() {
    let scene = Scene::of("collision");
    let is_in_a_box = |&&(frame, _, point): &&(usize, _, Point)| {
        let boxes = view(&scene.frames[frame - 1], "Lanes").marks;
        boxes.iter().any(|mark| matches!(mark.figure, Figure::Outline(area) if area.contains(point)))
    };
    let hit = scene.traces.iter().find(|trace| trace.1 == TraceKind::Hit).unwrap().0;
    assert!(scene.traces.iter().filter(|trace| trace.0 + 5 < hit).filter(is_in_a_box).count() >= 10);
    assert_eq!((scene.events("shot").len(), scene.events("kill")[0]), (2, "victim=aircraft"));
}

#[test]
fn chain() {
    let scene = Scene::of("chain");
    assert_eq!((scene.events("shot").len(), scene.events("kill victim=aircraft").len()), (1, 3));
    assert!(scene.events("kill victim=trooper").len() >= 2);
}

#[test]
fn ground() {
    let scene = Scene::of("ground");
    assert_eq!(scene.events("lost"), ["cause=four"]);
    let facts = table(scene.last(), "Ground", "How near to sabotage").rows;
    assert!(facts.windows(2).any(|pair| pair[0].cells[1] == "2 of 3" && pair[1].cells[1] == "1 of 1"));
}

#[test]
fn bomb_step() {
    let [classic, fixed] = before_and_after("bomb-step");
    assert_eq!((classic.events("lost"), classic.events("kill")), (vec!["cause=bomb"], vec![]));
    assert_eq!((fixed.events("lost"), fixed.events("kill")), (vec![], vec!["victim=bomb"]));
}

#[test]
fn layers() {
    let scene = Scene::of("layers");
    assert!(!scene.events("impact").is_empty() && view(scene.last(), "Even lines").only_lines == Some(0));
    let lines = |wanted| scene.writes.iter().filter(move |(label, _)| *label == wanted).map(|(_, y)| y % 2);
    assert!(lines("draw plane").chain(lines("draw bomb")).all(|parity| parity == 0));
    assert!(lines("scroll terrain").all(|parity| parity == 1));
}

#[test]
fn no_erase() {
    let scene = Scene::of("no-erase");
    assert_eq!(scene.labels(), ["scroll terrain", "draw plane"]);
    assert_eq!([scene.writes[0].1, scene.writes[91 * 40].1], [191, 9]);
}

#[test]
fn value() {
    assert_eq!(Scene::of("value").events("impact points="), ["10", "20", "30"]);
}

#[test]
fn letters() {
    assert_eq!(before_and_after("letters").map(|scene| scene.last().score()), [20, 30]);
}

#[test]
fn stripes() {
    let scene = Scene::of("stripes");
    assert!(scene.events("impact")[0].ends_with("target=hq") && scene.last().score() > 100);
}

#[test]
fn fuel() {
    assert_eq!(before_and_after("fuel").map(|scene| scene.last().score()), [30, 130]);
}

#[test]
fn death_zone() {
    let scene = Scene::of("death-zone");
    assert_eq!(scene.events, ["in-line", "burst column=34", "passed column=34"]);
}

#[test]
fn true_shots() {
    assert_eq!(before_and_after("true-shots").map(|scene| scene.events.join(", ")), ["shot aim=0", "shot aim=0, kill"]);
}

#[test]
fn swap() {
    let endings = before_and_after("swap").map(|scene| scene.events[1..].join(", "));
    assert_eq!(endings, ["secondary, swap", "secondary, plane-lost cause=fighter"]);
}

#[test]
fn points() {
    let scene = Scene::of("points");
    assert_eq!(scene.events, ["hit"]);
    let lines =
        |play| view(play, "Velocities").marks.iter().filter(|mark| matches!(mark.figure, Figure::Line(..))).count();
    assert!(scene.frames.iter().all(|play| lines(play) == 128));
}

#[test]
fn cassette() {
    let scene = Scene::of("cassette");
    assert_eq!((scene.events("hit").len(), scene.edges, scene.last().game().status().score), (1, 0, None));
}

#[test]
fn editions() {
    let scene = Scene::of("editions");
    let speed = |frame: usize| table(&scene.frames[frame], "Trails", "One point").rows[3].cells[1].clone();
    assert!(scene.edges > 0 && scene.last().score() > 0 && speed(0) != speed(200));
}

#[test]
fn every_layer_of_every_game_has_whole_tables_and_rows_for_its_subjects() {
    for (name, exhibit) in Exhibit::all().iter().filter_map(|it| Some((it.name, it.example.as_ref()?))) {
        let layers = Layer::all(exhibit.game);
        assert!(layers.contains(&exhibit.layer));
        for (play, layer) in Scene::of(name).frames.iter().step_by(3).zip(layers.iter().cycle()) {
            let view = view(play, layer.name());
            for table in &view.tables {
                assert!(table.rows.iter().all(|row| row.cells.len() == table.columns.len().max(2)), "{table:?}");
            }
            let mut rows = view.tables.iter().flat_map(|table| &table.rows);
            assert!(view.marks.iter().all(|mark| mark.subject.is_none()) || rows.any(|row| row.subject.is_some()));
        }
    }
}

#[test]
fn the_flak_odds_show_the_safe_road_and_the_death_zone() {
    let marks = view(&Play::new(Setup::new(GameId::Phantoms)), "Flak").marks;
    let odds: Vec<u32> = marks
        .iter()
        .filter_map(|mark| match &mark.figure {
            Figure::Label(_, text) => text.parse().ok(),
            _ => None,
        })
        .collect();
    assert_eq!(odds[15..], [2, 100, 100]);
    assert!(odds[..14].iter().all(|percent| (16..=36).contains(percent)));
}

#[test]
fn the_flak_layer_puts_the_safe_odds_over_the_road_and_the_death_zone_right_of_it() {
    const ROAD: i32 = 235;
    let marks = view(&Play::new(Setup::new(GameId::Phantoms)), "Flak").marks;
    let is_over_road = |figure: &Figure| matches!(figure, Figure::Wash(area) if area.contains(Point::new(ROAD, 190)));
    let tones: Vec<_> = marks.iter().filter(|mark| is_over_road(&mark.figure)).map(|mark| mark.tone).collect();
    assert_eq!(tones, [Tone::Good]);
}

#[test]
fn after_an_impact_the_table_stays_on_the_byte_that_was_hit() {
    for (name, layer) in [("letters", "Value"), ("fuel", "Targets")] {
        let scene = Scene::of(name);
        assert_eq!(table(scene.last(), layer, "The byte"), table(&scene.frames[15], layer, "The byte"));
    }
}

#[test]
fn in_a_dogfight_the_legend_is_that_of_the_fighters() {
    let play = Scene::of("swap").frames.remove(0);
    assert_eq!(view(&play, "Value").substitute, Some(GameLayer::Phantoms(PhantomsLayer::Fighters)));
}

#[test]
fn canopy() {
    let scene = Scene::of("canopy");
    assert_eq!(["shot", "canopy", "kill victim=trooper"].map(|kind| scene.events(kind).len()), [1, 1, 2]);
}

#[test]
fn lanes() {
    assert_eq!(Scene::of("lanes").events("lane "), ["lanes=3"]);
}

#[test]
fn paddles() {
    assert!(Scene::of("paddles").events("shot").is_empty());
}

#[test]
fn warning() {
    assert_eq!(Scene::of("warning").events, ["warning", "dogfight"]);
}

#[test]
fn paddle() {
    assert_eq!(
        before_and_after("paddle").map(|scene| scene.events("shot aim=").pop().unwrap().to_owned()),
        ["0", "15"]
    );
}

#[test]
fn fighters() {
    assert_eq!(Scene::of("fighters").events, ["plane-lost cause=fighter"]);
}

#[test]
fn each_moment_that_is_to_be_slowed_comes_within_its_scene() {
    let example = |name| Exhibit::named(name).unwrap().example.as_ref().unwrap();
    for name in ["collision", "bomb-step", "canopy", "letters", "true-shots", "swap", "explosion"] {
        assert!(example(name).slow_frames().iter().any(|frame| example(name).frames.contains(frame)), "{name}");
    }
}
