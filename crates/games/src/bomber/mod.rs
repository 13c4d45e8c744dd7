//! Bomber (Bob Bishop, 1978 and 1979): drop a bomb on a tank, and watch.
//!
//! There are no sprites. Plane, tank and bomb are one stream of 128 points, each with a velocity of
//! its own. That is a costly way to slide two shapes past each other, and it pays for itself at the
//! moment of a hit, when the tank's points are simply given new velocities.

pub mod bomb;
mod challenges;
mod state;
pub mod stream;
pub mod study;
pub mod tank;
mod title;

#[cfg(test)]
mod tests;

mod art {
    include!(concat!(env!("OUT_DIR"), "/bomber.rs"));
}

use ackack_apple2::{Canvas, Color, Cycles, Page};

use crate::observer::canvas;
use crate::random::Random;
use crate::tally::Counts;
use crate::{About, Choice, Description, Game, Input, Object, Observer, Setup, Status, TraceKind};
use bomb::Bomb;
pub(crate) use challenges::CHALLENGES;
use stream::{DOT, Owner, Stream};
use tank::Tank;

const EDITION: Choice = Choice { key: "edition", label: "Edition", values: &["1979", "1978"], practice: false };

const FRAME: Cycles = Cycles(Cycles::SECOND.0 / 30);
const PLANE_Y: u8 = 18;
/// How fast the plane flies to the right, in 256ths of a dot a frame.
pub const PLANE_SPEED: i16 = 2 * DOT;
/// The lowest line that a point can rest on.
const FLOOR: u8 = 179;
/// Added to the downward speed of whatever falls, each frame.
const GRAVITY: i16 = 38;
const BOMBS: u8 = 20;

/// Something that happened in Bomber.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The bomb was released.
    Drop,
    /// It struck the tank, which is worth this many points in the edition that keeps score.
    Hit(u32),
    /// The bomb that is about to hit went off the right edge as it fell, and came back at the left.
    WrappedHit,
    /// It struck the ground.
    Miss,
}

impl Event {
    pub(crate) fn describe(self) -> Description {
        match self {
            Self::Drop => Description::new("drop"),
            Self::Hit(_) => Description::new("hit"),
            Self::WrappedHit => Description::new("wrapped-hit"),
            Self::Miss => Description::new("miss"),
        }
    }

    pub(crate) fn counts(self) -> Counts {
        let hit = matches!(self, Self::Hit(_));
        Counts { shot: self == Self::Drop, hit, kill: hit, scores: hit, loss: false }
    }
}

/// What the 1979 edition keeps count of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tally {
    score: u32,
    bombs_left: u8,
}

/// A game of Bomber.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bomber {
    page: Page,
    random: Random,
    stream: Stream,
    bomb: Bomb,
    tank: Tank,
    /// The 1978 edition has none. It is also silent, and its tank never changes.
    tally: Option<Tally>,
}

impl Game for Bomber {
    const ABOUT: &'static About = &About {
        name: "bomber",
        title: "Bomber",
        year: 1978,
        author: "Bob Bishop",
        press_frames: 1,
        choices: &[EDITION],
        has_rule_sets: false,
        has_maps: false,
        fresh_seed: true,
        revision: 1,
        checked_events: &["drop", "hit", "miss"],
    };
    type Pilot = crate::pilots::Bombardier;
    type Title = title::TitleScene;

    fn new(setup: &Setup) -> Self {
        let mut game = Self {
            page: Page::new(),
            random: Random::for_rules(setup.seed),
            stream: Stream::new(),
            bomb: Bomb::Stowed,
            tank: Tank::FIRST,
            tally: (setup.chosen(&EDITION) == 0).then_some(Tally { score: 0, bombs_left: BOMBS }),
        };
        game.stream.arrange(Owner::Plane, stream::dots_of(&art::PLANE, [0, PLANE_Y]), [PLANE_SPEED, 0]);
        game.set_tank_rolling(tank::FIRST_SPEED);
        game.stow_bomb();
        game.page = game.drawn_afresh();
        game
    }

    fn step(&mut self, input: Input, observer: &mut impl Observer) -> Cycles {
        let (shown, tally) = (self.stream.places(), self.tally);
        self.release_bomb(input, observer);
        self.stream.advance();
        self.run_tank(observer);
        self.run_bomb(observer);
        self.stream.redraw(&shown, &mut self.page, observer);
        for (owner, kind) in [(Owner::Tank, TraceKind::Tank), (Owner::Bomb, TraceKind::Bomb)] {
            owner.points().for_each(|point| observer.trace(kind, stream::on_screen(self.stream.place(point))));
        }
        if self.tally != tally {
            draw_tally(&mut canvas(&mut self.page, observer, "draw score"), self.tally);
        }
        FRAME
    }

    fn page(&self) -> &Page {
        &self.page
    }

    fn slots(&self) -> impl Iterator<Item = Option<Object>> {
        state::slots(self)
    }

    fn status(&self) -> Status {
        let over = self.is_ready() && self.tally.is_some_and(|tally| tally.bombs_left == 0);
        Status { score: self.tally.map(|tally| tally.score), rolled_over: 0, level: 1, over }
    }

    fn generator(&self) -> u32 {
        self.random.peek()
    }
}

impl Bomber {
    /// Whether there is a bomb to drop and a tank to drop it on.
    pub fn is_ready(&self) -> bool {
        self.bomb == Bomb::Stowed && matches!(self.tank, Tank::Rolling { .. })
    }

    /// Flips the speaker `count` times, `gap` cycles apart, from `start` within the frame.
    fn click(&self, start: u64, count: u64, gap: u64, observer: &mut impl Observer) {
        if self.tally.is_some() {
            (0..count).for_each(|flip| observer.edge(Cycles(start + flip * gap)));
        }
    }

    fn drawn_afresh(&self) -> Page {
        let mut page = Page::new();
        let mut canvas = Canvas::new(&mut page);
        canvas.fill(2..38, [1, 2].map(|below| i32::from(FLOOR) + below), Color::Green);
        draw_tally(&mut canvas, self.tally);
        self.stream.places().into_iter().for_each(|place| canvas.xor_dot(stream::on_screen(place)));
        page
    }
}

fn draw_tally(canvas: &mut Canvas<impl FnMut(usize, u8)>, tally: Option<Tally>) {
    const Y: i32 = 184;
    let Some(Tally { score, bombs_left }) = tally else { return };
    for (column, label, number, digits) in [(2, "SCORE", score, 3), (23, "BOMBS", bombs_left.into(), 2)] {
        canvas.print(column, Y, label, Color::Orange);
        for (column, place) in (column + 11..).step_by(2).zip((0..digits).rev()) {
            let digit = (number / 10_u32.pow(place) % 10) as usize;
            canvas.print(column, Y, &"0123456789"[digit..=digit], Color::White);
        }
    }
}
