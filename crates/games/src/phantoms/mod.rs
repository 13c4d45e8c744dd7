//! Phantoms Five (Nasir Gebelli, 1980): bombing runs over a scrolling map, and dogfights.
//!
//! During a run the screen is two pictures shuffled together. The ground has the odd lines, and
//! scrolls by copying; the plane and all else in the air have the even ones. Neither needs to know
//! of the other, and hardly anything is erased. Nothing in the game is random.

pub mod bombing;
pub mod bombs;
pub mod bullets;
mod challenges;
pub mod dogfight;
mod events;
pub mod fighters;
pub mod flak;
mod map;
pub mod plane;
mod quirks;
pub mod scoreboard;
mod sound;
mod starts;
mod state;
pub mod study;
mod survey;
pub mod terrain;
mod title;

#[cfg(test)]
mod tests;

mod art {
    include!(concat!(env!("OUT_DIR"), "/phantoms.rs"));
}

use ackack_apple2::{Canvas, Color, Cycles, HEIGHT, Page, Point};

use crate::observer::canvas;
use crate::{About, Choice, Dial, DialKind, Game, Input, Object, Observer, Paddle, Setup, Status};
use bombing::Run;
pub(crate) use challenges::CHALLENGES;
use dogfight::Dogfight;
pub use events::{Cause, Event};
pub use map::{Map, MapError, MapId};
use quirks::Quirks;
use scoreboard::Scoreboard;
use sound::Beeper;
pub use survey::{Survey, Warning, flak_odds};
use terrain::MapLine;

const LEVEL: Choice = Choice { key: "level", label: "Level", values: &["1", "2", "3", "4", "5"], practice: true };
const START: Choice = Choice { key: "start", label: "Start with", values: &["bombing", "dogfight"], practice: true };

/// The first line under the status row.
pub const FIELD_TOP: i32 = 8;
const TOP_LEVEL: u8 = 5;
/// What it costs to draw a whole screen.
const REDRAW: Cycles = Cycles::millis(120);

/// A game of Phantoms Five.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phantoms {
    world: World,
    phase: Phase,
}

/// What the player is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Flying over the map.
    Bombing(Run),
    /// Facing the fighters.
    Dogfight(Dogfight),
    /// The canopy has cracked, and the plane is lost in the next frame.
    ShotDown,
    /// The last plane is lost.
    Over,
}

/// How a phase ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    FightersArrive,
    DogfightWon,
    CanopyCracked,
    PlaneLost,
}

/// All that outlasts a phase.
#[derive(Clone, Debug, PartialEq, Eq)]
struct World {
    page: Page,
    quirks: Quirks,
    invincible: bool,
    board: Scoreboard,
    map: Map,
    /// The number of the map's line at the top of the screen.
    top_line: i32,
    shows_sight: bool,
    /// Bullets left in this press of the button.
    rounds: u8,
    /// Each slot's next entry in the start table.
    next_start: [usize; 2],
}

impl Game for Phantoms {
    const ABOUT: &'static About = &About {
        name: "phantoms",
        title: "Phantoms Five",
        year: 1980,
        author: "Nasir Gebelli",
        press_frames: 2,
        choices: &[LEVEL, START, Choice::INVINCIBLE],
        has_rule_sets: true,
        has_maps: true,
        fresh_seed: false,
        revision: 2,
        checked_events: &["impact", "burst", "dogfight", "kill", "dogfight-won", "level", "plane-lost", "shot"],
    };
    type Pilot = crate::pilots::Aviator;
    type Title = title::TitleScene;

    fn new(setup: &Setup) -> Self {
        let first_start = (setup.seed % starts::ENTRIES as u64) as usize;
        let mut world = World {
            page: Page::new(),
            quirks: Quirks::of(setup),
            invincible: setup.chosen(&Choice::INVINCIBLE) == 1,
            board: Scoreboard::new(1 + setup.chosen(&LEVEL)),
            map: setup.map().clone(),
            top_line: (setup.seed % setup.map().length() as u64) as i32,
            shows_sight: false,
            rounds: bullets::ROUNDS,
            next_start: [first_start, (first_start + starts::SLOT_GAP) % starts::ENTRIES],
        };
        let phase = match setup.chosen(&START) {
            0 => Phase::Bombing(Run::begin(&mut world, &mut ())),
            _ => Phase::Dogfight(Dogfight::begin(&mut world, &mut ())),
        };
        world.board.draw(&mut Canvas::new(&mut world.page));
        Self { world, phase }
    }

    fn step(&mut self, input: Input, observer: &mut impl Observer) -> Cycles {
        let shown = self.world.board;
        let beeper = &mut Beeper::new(observer);
        let outcome = match &mut self.phase {
            Phase::Bombing(run) => run.step(&mut self.world, input, beeper),
            Phase::Dogfight(dogfight) => dogfight.step(&mut self.world, input, beeper),
            Phase::ShotDown => Some(Outcome::PlaneLost),
            Phase::Over => return REDRAW,
        };
        if let Some(outcome) = outcome {
            self.phase = self.world.next_phase(outcome, beeper);
        }
        if self.world.board.looks_different(&shown) {
            self.world.board.draw(&mut canvas(&mut self.world.page, beeper.observer, "draw status row"));
        }
        beeper.elapsed()
    }

    fn page(&self) -> &Page {
        &self.world.page
    }

    fn slots(&self) -> impl Iterator<Item = Option<Object>> {
        state::slots(self)
    }

    fn status(&self) -> Status {
        let Scoreboard { score, rolled_over, level, .. } = self.world.board;
        Status { score: Some(rolled_over + score), rolled_over, level, over: matches!(self.phase, Phase::Over) }
    }

    fn dial(&self) -> Option<Dial> {
        match &self.phase {
            Phase::Bombing(run) if run.crash.is_none() => {
                Some(Dial { kind: DialKind::Plane, last: plane::RIGHTMOST, home: run.plane.target })
            }
            Phase::Dogfight(_) => Some(Dial { kind: DialKind::Guns, last: 2 * bullets::WIDEST, home: bullets::WIDEST }),
            _ => None,
        }
    }

    fn notch_at(&self, pointer: Point) -> i32 {
        match self.phase {
            Phase::Dogfight(_) => bullets::WIDEST + bullets::aim_toward(pointer),
            _ => plane::position_under(pointer.x),
        }
    }

    fn operate(&self, notch: i32, fire: bool) -> Input {
        let paddle = match self.phase {
            Phase::Dogfight(_) => bullets::paddle_for(notch - bullets::WIDEST),
            _ => plane::paddle_for(notch),
        };
        Input::hand(paddle.0, fire)
    }

    fn line_of_fire(&self, paddle: Paddle) -> Option<[Point; 2]> {
        matches!(self.phase, Phase::Dogfight(_))
            .then(|| bullets::line_of_fire(bullets::aim_of(paddle, &self.world.quirks)))
    }

    fn steady(&self, page: &mut Page) {
        let mut canvas = Canvas::new(page);
        self.world.board.steadied().draw(&mut canvas);
        if let Phase::Dogfight(dogfight) = &self.phase {
            dogfight.draw_gun_flash(&mut canvas);
        }
    }
}

impl World {
    /// The line of the map at the top of the screen.
    #[inline]
    fn newest(&self) -> MapLine<'_> {
        self.map.line(self.top_line)
    }

    fn next_phase(&mut self, outcome: Outcome, beeper: &mut Beeper<impl Observer>) -> Phase {
        let observer = &mut *beeper.observer;
        self.board.banner = None;
        let phase = match outcome {
            Outcome::CanopyCracked => {
                canvas(&mut self.page, observer, "crack canopy").xor(art::CRACKS.at(0, FIELD_TOP));
                beeper.shot_down();
                return Phase::ShotDown;
            }
            Outcome::FightersArrive => {
                observer.event(Event::Dogfight.into());
                Phase::Dogfight(Dogfight::begin(self, observer))
            }
            Outcome::DogfightWon => {
                self.set_level(self.board.level + 1, observer);
                Phase::Bombing(Run::begin(self, observer))
            }
            Outcome::PlaneLost => {
                self.board.planes -= 1;
                self.set_level(self.board.level - 1, observer);
                if self.board.planes > 0 { Phase::Bombing(Run::begin(self, observer)) } else { self.end(observer) }
            }
        };
        beeper.work(REDRAW);
        phase
    }

    fn set_level(&mut self, level: u8, observer: &mut impl Observer) {
        if (1..=TOP_LEVEL).contains(&level) {
            self.board.level = level;
            observer.event(Event::Level(level).into());
        }
    }

    fn end(&mut self, observer: &mut impl Observer) -> Phase {
        self.clear_field(Color::Black, observer);
        canvas(&mut self.page, observer, "write game over").print(11, 96, "GAME OVER", Color::White);
        Phase::Over
    }

    fn clear_field(&mut self, color: Color, observer: &mut impl Observer) {
        let line = core::array::from_fn(|column| color.byte(column as i32));
        let mut canvas = canvas(&mut self.page, observer, "clear screen");
        (FIELD_TOP..HEIGHT).for_each(|y| canvas.set_line(y, &line));
    }

    /// A canvas for everything under the status row.
    #[inline]
    fn field<'a>(
        &'a mut self,
        label: &'static str,
        observer: &'a mut impl Observer,
    ) -> Canvas<'a, impl FnMut(usize, u8)> {
        canvas(&mut self.page, observer, label).below(FIELD_TOP)
    }

    /// The entry for this level in a table of five.
    fn by_level<T: Copy>(&self, table: [T; TOP_LEVEL as usize]) -> T {
        table[usize::from(self.board.level) - 1]
    }
}
