//! The gun, and the paddles and keys that work it.

use ackack_apple2::{Point, Sprite};

use super::{Sabotage, art};
use crate::{Input, Observer, Paddle};

/// Positions run from 0, which is 10 degrees above the right horizon, in steps of 10/3 degrees.
pub const LEFTMOST: i32 = 48;
/// The most positions that it turns in a frame.
pub const TURN_RATE: i32 = 4;
pub(super) const BURST_CORNER: Point = Point::new(128, 164);
const UPRIGHT: i32 = LEFTMOST / 2;
/// The point that the lines of fire spread from.
const PIVOT: Point = Point::new(133, 167);
const KEY_STEP: i32 = 6;
/// How far a reading must move to be believed, since paddles jitter.
const DEAD_BAND: i32 = 2;
/// A held button fires every 13/3 frames.
const HEAT_PER_SHOT: u8 = 13;
const COOLING: u8 = 3;

/// A whole dot, in the units of [`direction`].
pub const UNIT: i32 = 256;
/// The cosine and sine of each position up to upright.
#[rustfmt::skip]
const DIRECTIONS: [(i32, i32); 25] = [
    (252, 44), (249, 59), (245, 73), (241, 88), (235, 101), (229, 115), (222, 128), (214, 141), (205, 153),
    (196, 165), (186, 176), (176, 186), (165, 196), (153, 205), (141, 214), (128, 222), (115, 229),
    (101, 235), (88, 241), (73, 245), (59, 249), (44, 252), (30, 254), (15, 256), (0, 256),
];

/// The barrel's tip in each of its pictures, which are 10 degrees apart.
#[rustfmt::skip]
const MUZZLES: [(i32, i32); 17] = [
    (146, 164), (146, 162), (145, 160), (145, 159), (144, 158), (141, 157), (139, 156), (136, 156), (134, 156),
    (130, 156), (127, 156), (125, 157), (123, 157), (121, 159), (120, 160), (119, 162), (119, 164),
];

/// One dot's travel from `position`, in 256ths.
#[inline]
pub const fn direction(position: i32) -> Point {
    let (across, up) = DIRECTIONS[(UPRIGHT - (UPRIGHT - position).abs()) as usize];
    Point::new(if position > UPRIGHT { -across } else { across }, -up)
}

const fn picture(position: i32) -> usize {
    (position as usize + 1) / 3
}

/// Where a shell starts when the gun is at `position`.
pub const fn muzzle(position: i32) -> Point {
    let (x, y) = MUZZLES[picture(position)];
    Point::new(x, y)
}

pub(super) fn turret() -> Sprite<'static> {
    art::TURRET.at(18, 169)
}

/// The position whose line of fire passes nearest to `target`.
pub fn position_toward(target: Point) -> i32 {
    let target = Point::new(target.x.clamp(-999, 999), target.y.clamp(-999, PIVOT.y));
    // Close to the gun, the muzzles are scattered more widely than the lines of fire.
    let is_close = (target.x - PIVOT.x).abs() + (target.y - PIVOT.y).abs() < 30;
    let leftward_of = |position| {
        let (from, along) = (if is_close { PIVOT } else { muzzle(position) }, direction(position));
        along.y * (target.x - from.x) - along.x * (target.y - from.y)
    };
    let (mut right, mut left) = (0, LEFTMOST);
    while left - right > 1 {
        let middle = (left + right) / 2;
        if leftward_of(middle) > 0 { right = middle } else { left = middle }
    }
    if leftward_of(right) + leftward_of(left) > 0 { left } else { right }
}

fn position_of(paddle: Paddle) -> i32 {
    LEFTMOST - (i32::from(paddle.0) / 4 - 8).clamp(0, LEFTMOST)
}

fn paddle_for(position: i32) -> Paddle {
    Paddle(((LEFTMOST - position.clamp(0, LEFTMOST) + 8) * 4 + 2) as u8)
}

/// The player's gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gun {
    /// Where it points, from 0 at the right to [`LEFTMOST`].
    pub position: i32,
    /// The position that it is turning to.
    pub target: i32,
    /// The paddle that moved first.
    pub paddle: Option<usize>,
    /// The last reading that was believed. Until a paddle is chosen, that of an untouched one.
    accepted: i32,
    heat: u8,
}

impl Gun {
    pub(super) fn new() -> Self {
        Self { position: 0, target: 0, paddle: None, accepted: position_of(Paddle::default()), heat: 0 }
    }

    /// The barrel's picture.
    pub fn sprite(&self) -> Sprite<'static> {
        art::BARREL[picture(self.position)].at(17, 156)
    }

    /// Whether the button, held or freshly pressed, fires in this frame.
    fn pull_trigger(&mut self, held: bool) -> bool {
        let fires = held && self.heat < COOLING;
        self.heat = if held { self.heat + if fires { HEAT_PER_SHOT } else { 0 } - COOLING } else { 0 };
        fires
    }
}

impl Sabotage {
    /// The two are read in turn until one of them moves.
    pub(super) fn paddle_read_in(&self, frame: u32) -> usize {
        self.gun.paddle.unwrap_or(usize::from(frame.is_multiple_of(2)))
    }

    pub(super) fn read_controls(&mut self, input: Input, observer: &mut impl Observer) {
        let paddle = self.paddle_read_in(self.frame);
        let gun = &mut self.gun;
        let reading = position_of(input.paddles[paddle]);
        let band = if gun.paddle.is_none() || self.quirks.lasting_dead_band { DEAD_BAND } else { 1 };
        if (reading - gun.accepted).abs() >= band {
            (gun.paddle, gun.accepted, gun.target) = (Some(paddle), reading, reading);
        }

        let mut fires = gun.pull_trigger(gun.paddle.is_some_and(|paddle| input.buttons[paddle]));
        match input.key.map(|key| key.character()) {
            Some('D') => gun.target = (gun.target + KEY_STEP).min(LEFTMOST),
            Some('F') => gun.target = (gun.target - KEY_STEP).max(0),
            Some(_) => fires = true,
            None => {}
        }
        if fires && self.fate.has_gun() {
            self.fire_shell(observer);
        }
    }

    pub(super) fn turn_gun(&mut self, observer: &mut impl Observer) {
        let old = self.gun;
        self.gun.position += (old.target - old.position).clamp(-TURN_RATE, TURN_RATE);
        if self.fate.has_gun() && picture(old.position) != picture(self.gun.position) {
            self.xor(old.sprite(), "erase barrel", observer);
            self.xor(self.gun.sprite(), "draw barrel", observer);
        }
    }

    /// The input that aims at `position` with whichever paddle the next frame will read. It moves an
    /// unchosen paddle far enough to choose it, so that the very first press of the button fires.
    pub fn input_for(&self, position: i32, fire: bool) -> Input {
        let limit = if self.gun.paddle.is_some() { LEFTMOST } else { self.gun.accepted - DEAD_BAND };
        let (reading, idle) = (paddle_for(position.min(limit)), Paddle::default());
        match self.paddle_read_in(self.frame + 1) {
            0 => Input::hand(reading.0, fire),
            _ => Input { paddles: [idle, reading], buttons: [false, fire], key: None },
        }
    }
}
