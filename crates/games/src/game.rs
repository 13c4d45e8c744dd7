//! The contract that every game keeps.

use ackack_apple2::{Cycles, Page, Point};

use crate::{About, Input, Object, Observer, Paddle, Setup};

/// One game, from its first frame of play to game over. A clone is a snapshot.
pub trait Game: Clone {
    /// Its name, origin and options.
    const ABOUT: &'static About;
    /// A good player of it.
    type Pilot: Pilot<Self>;
    /// Its title scene.
    type Title: Title + Default + 'static;

    /// The game, drawn and ready for its first frame.
    fn new(setup: &Setup) -> Self;

    /// Plays one frame, and says how long it took the original.
    fn step(&mut self, input: Input, observer: &mut impl Observer) -> Cycles;

    /// The screen. The rules write it and never read it, so an [`Observer`] may have it left undrawn.
    fn page(&self) -> &Page;

    /// How the game stands.
    fn status(&self) -> Status;

    /// What is in each of its slots. Their number and order never change, so they suit a fixed array.
    fn slots(&self) -> impl Iterator<Item = Option<Object>>;

    /// Everything in play.
    fn objects(&self) -> impl Iterator<Item = Object> {
        self.slots().flatten()
    }

    /// A number that stands for the state of the rules' generator, for checksums.
    fn generator(&self) -> u32 {
        0
    }

    /// The paddle's useful range at this moment, if the paddle does anything.
    fn dial(&self) -> Option<Dial> {
        None
    }

    /// The notch of the dial that aims at `pointer`.
    fn notch_at(&self, _pointer: Point) -> i32 {
        0
    }

    /// The input that turns the dial to `notch` and holds or releases the button.
    fn operate(&self, _notch: i32, fire: bool) -> Input {
        Input::hand(0, fire)
    }

    /// The line that shots would take with the paddle here, where the game itself shows none.
    fn line_of_fire(&self, _paddle: Paddle) -> Option<[Point; 2]> {
        None
    }

    /// Redraws a copy of the page so that what flashes holds steady.
    fn steady(&self, _page: &mut Page) {}
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// The whole score, unless the game keeps none.
    pub score: Option<u32>,
    /// The part of the score that has rolled off the game's own digits.
    pub rolled_over: u32,
    /// The difficulty.
    pub level: u8,
    /// Whether it has ended.
    pub over: bool,
}

/// The positions that the paddle can usefully select, as notches counted from 0 at the left. Any
/// device that turns the dial spans the whole range, however little of the paddle's travel that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    /// What it moves. When this changes, so does the meaning of a notch.
    pub kind: DialKind,
    /// The rightmost notch.
    pub last: i32,
    /// The notch that a hand should take it up at.
    pub home: i32,
}

/// What a dial moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialKind {
    /// The gun on the ground.
    Turret,
    /// The plane, from side to side.
    Plane,
    /// The plane's guns, in a dogfight.
    Guns,
}

/// Plays a game through [`Input`] alone. It reads the game, and can start at any frame.
pub trait Pilot<G>: Clone {
    /// A pilot whose whims follow `seed`.
    fn new(seed: u64) -> Self;

    /// What to do in the next frame.
    fn fly(&mut self, game: &G) -> Input;
}

/// An animated title picture.
pub trait Title {
    /// Moves on one frame, and says how long to show it.
    fn step(&mut self) -> Cycles;

    /// The picture.
    fn page(&self) -> &Page;
}
