//! The screens. Each owns its state, takes commands, and answers with a transition. It can read the
//! settings and the catalog, but can't reach the host, the storage or another screen.

mod challenge;
mod dashboard;
mod example;
mod inspector;
mod last_seconds;
mod launcher;
mod lesson;
mod map;
mod pause;
mod play;
mod report;
mod result;
mod title;
mod viewer;
mod watch;
mod worked_figure;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use ackack_apple2::Cycles;
use ackack_games::Day;
use ackack_storage::{Catalog, Settings};

pub use challenge::ChallengeScreen;
pub use example::ExampleScreen;
pub use launcher::LauncherScreen;
pub use lesson::LessonScreen;
pub use map::MapScreen;
pub use play::PlayScreen;
pub use result::ResultScreen;
pub use title::TitleScreen;
pub use watch::WatchScreen;

use crate::attempt::Attempt;
use crate::command::Command;
use crate::input::{Controller, InputMode};
use crate::menus::Menus;
use crate::pacer::Pace;
use crate::session::Session;
use crate::transition::Transition;
use crate::{Address, Capabilities, Device, Scene, View};

/// How often the view is redone when something moves that has no frames of its own.
const ANIMATION: Duration = Duration::from_millis(25);

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Screen {
    Launcher(LauncherScreen),
    Title(TitleScreen),
    Map(MapScreen),
    Challenge(ChallengeScreen),
    Play(PlayScreen),
    Result(ResultScreen),
    Watch(WatchScreen),
    Lesson(LessonScreen),
    Example(ExampleScreen),
}

/// What every screen does.
pub trait Behaviour {
    fn update(&mut self, command: Command, context: &Context<'_>) -> Transition;

    fn view(&mut self, context: &Context<'_>) -> View;

    /// What a screenshot shows.
    fn screenshot(&mut self, context: &Context<'_>) -> Scene {
        self.view(context).scene
    }

    fn address(&self) -> Address;

    /// The menus that are open, if any.
    fn menus(&self) -> Option<&Menus>;

    fn input_mode(&self) -> InputMode {
        self.menus().map_or(InputMode::Menu, Menus::input_mode)
    }

    /// Whether it lists the replay files, which must then be read.
    fn needs_summaries(&self) -> bool {
        self.menus().is_some_and(Menus::lists_replays)
    }

    /// How its frames should be played, if they should.
    fn pace(&self, _context: &Context<'_>) -> Option<Pace> {
        None
    }

    /// Plays a frame and gives its length, or else says what happens now that there are no more.
    fn step(&mut self, _controller: &mut Controller, _context: &Context<'_>) -> Result<Cycles, Transition> {
        Err(Transition::Stay)
    }

    /// When the speaker flipped, in the frame that was last played.
    fn edges(&self) -> &[Cycles] {
        self.session().map_or(&[], |session| &session.report().edges)
    }

    /// Does whatever goes by real time and not by frames. Gives nothing if nothing has changed.
    fn tick(&mut self, _context: &Context<'_>) -> Option<Transition> {
        None
    }

    /// When [`Self::tick`] next has something to do.
    fn next_tick(&self, _context: &Context<'_>) -> Option<Duration> {
        None
    }

    /// The game that is showing.
    fn session(&self) -> Option<&Session>;

    /// The player's own game, if the screen has one.
    fn attempt(&self) -> Option<&Attempt> {
        None
    }

    /// The same, if it can have anything unsaved.
    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        None
    }
}

macro_rules! each {
    ($screen:expr) => {
        match $screen {
            Screen::Launcher(screen) => screen,
            Screen::Title(screen) => screen,
            Screen::Map(screen) => screen,
            Screen::Challenge(screen) => screen,
            Screen::Play(screen) => screen,
            Screen::Result(screen) => screen,
            Screen::Watch(screen) => screen,
            Screen::Lesson(screen) => screen,
            Screen::Example(screen) => screen,
        }
    };
}

impl Deref for Screen {
    type Target = dyn Behaviour;

    fn deref(&self) -> &Self::Target {
        each!(self)
    }
}

impl DerefMut for Screen {
    fn deref_mut(&mut self) -> &mut Self::Target {
        each!(self)
    }
}

/// What the host has said of itself and of the time.
pub struct Environment {
    pub now: Duration,
    pub today: Day,
    pub capabilities: Capabilities,
    pub reduced_motion: bool,
    pub storage_may_be_erased: bool,
}

impl Environment {
    pub fn new(capabilities: Capabilities, today: Day) -> Self {
        Self { now: Duration::ZERO, today, capabilities, reduced_motion: false, storage_may_be_erased: false }
    }
}

/// All that a screen may read.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub catalog: &'a Catalog,
    pub device: Device,
    pub environment: &'a Environment,
}

impl Context<'_> {
    pub fn now(&self) -> Duration {
        self.environment.now
    }

    pub fn can(&self) -> Capabilities {
        self.environment.capabilities
    }
}
