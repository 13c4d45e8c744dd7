//! The interface as data. It has no pixels and no wrapped lines: each host lays it out.

mod article;
mod bar;
mod figures;
mod menu;

use ackack_apple2::{Monitor, Page, Point};
use ackack_games::xray::{Mark, Subject};
use ackack_storage::{Control, PictureShape};
use ackack_xray::Panel;

pub use article::{Adjuster, AdjusterButton, Article, Track};
pub(crate) use bar::event_marks;
pub use bar::{Bar, BarMark};
pub use figures::{CalendarDay, Graph, Illustration, LegendEntry, MedalTarget};
pub use menu::{Block, Emphasis, Item, ItemKind, Menu, MenuKind};

use crate::screens::Context;

/// All that a host should show. Only the scene is the game's: the rest goes beside it, though a
/// menu may cover a game that has stopped.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The picture.
    pub scene: Scene,
    /// The menu that is open.
    pub menu: Option<Menu>,
    /// The game's time, while it is watched or rewound.
    pub bar: Option<Bar>,
    /// X-ray's tables.
    pub panel: Option<Panel>,
    /// A lesson's prose and controls. It takes the panel's place.
    pub article: Option<Article>,
    /// Timers and counts, to show if there is room for them beside the whole picture.
    pub gauges: Vec<Gauge>,
    /// The game that is being raced against, to show small on the same terms.
    pub rival: Option<Box<Scene>>,
    /// A hint or a message.
    pub status: Status,
    /// The controls that can be used now, for a host that has buttons for them.
    pub tools: Vec<Tool>,
    /// What a finger needs, while it plays a game.
    pub touch_controls: Option<TouchControls>,
}

/// The picture, and how to show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The dots.
    pub page: Page,
    /// X-ray's marks.
    pub marks: Vec<Mark>,
    /// The subject whose marks should stand out.
    pub picked: Option<Subject>,
    /// The line of fire, where the game has no sight of its own.
    pub aim: Option<[Point; 2]>,
    /// The screen.
    pub monitor: Monitor,
    /// Whether there are dark gaps between lines.
    pub scanlines: bool,
    /// Whether lit dots have a halo.
    pub glow: bool,
    /// Its proportions.
    pub shape: PictureShape,
}

/// A named reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauge {
    /// Its name, of twelve characters at most.
    pub label: &'static str,
    /// What it reads.
    pub value: String,
    /// How full its bar is, in per cent, if it has one.
    pub fill: Option<u8>,
    /// Whether that is bad news.
    pub is_alarming: bool,
}

impl Gauge {
    pub(crate) fn new(label: &'static str, value: String) -> Self {
        Self { label, value, fill: None, is_alarming: false }
    }

    pub(crate) fn filled(self, part: u32, whole: u32) -> Self {
        Self { fill: Some((100 * part.min(whole) / whole.max(1)) as u8), ..self }
    }
}

/// How much a line of status matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// How to use the screen.
    #[default]
    Hint,
    /// What has just been done.
    Info,
    /// What could not be done.
    Error,
    /// A fault in storage. It is seen out, even if the screen changes.
    Warning,
}

/// The line beside the picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// A few words on the state of things, such as that a game is unranked.
    pub tag: String,
    /// The hint or the message.
    pub text: String,
    /// Which it is.
    pub urgency: Urgency,
}

/// A control that a host may show as a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tool {
    /// Which.
    pub control: Control,
    /// What pressing it would do now.
    pub label: &'static str,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
}

/// The words for a finger's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TouchControls {
    /// What the strip does, if the game has a dial.
    pub strip: Option<&'static str>,
    /// What the button does.
    pub button: &'static str,
    /// What the space bar does, if anything but fire.
    pub space_bar: Option<&'static str>,
}

impl View {
    /// Only a page, with the tools that every screen has.
    pub(crate) fn of(page: &Page, context: &Context<'_>) -> Self {
        let settings = context.settings;
        let sound = if settings.muted { "Sound off" } else { "Sound on" };
        let mut tools = vec![Tool { control: Control::Mute, label: sound, is_on: Some(!settings.muted) }];
        tools.extend(context.can().fullscreen.then_some(Tool::new(Control::Fullscreen, "Fullscreen")));
        let scene = Scene {
            page: page.clone(),
            marks: Vec::new(),
            picked: None,
            aim: None,
            monitor: settings.monitor,
            scanlines: settings.scanlines,
            glow: settings.glow,
            shape: settings.shape,
        };
        Self {
            scene,
            menu: None,
            bar: None,
            panel: None,
            article: None,
            gauges: Vec::new(),
            rival: None,
            status: Status::default(),
            tools,
            touch_controls: None,
        }
    }

    /// Puts a screen's own tools before the others.
    pub(crate) fn add_tools(&mut self, tools: impl IntoIterator<Item = Tool>) {
        self.tools.splice(..0, tools);
    }
}

impl Tool {
    pub(crate) const fn new(control: Control, label: &'static str) -> Self {
        Self { control, label, is_on: None }
    }
}
