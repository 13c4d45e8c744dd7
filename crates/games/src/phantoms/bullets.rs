//! The player's guns in a dogfight.

use ackack_apple2::{Point, Rect, Sprite};

use super::{FIELD_TOP, Quirks, art};
use crate::Paddle;

/// Bullets in one press of the button.
pub const ROUNDS: u8 = 4;
/// Aims run from this far left of straight ahead to this far right.
pub const WIDEST: i32 = 15;
/// Where every bullet starts.
pub const MUZZLE: Point = Point::new(140, 191);
const SKY: Rect = Rect::new(0, FIELD_TOP, 280, 184);
/// A whole dot, in the units of a bullet's velocity.
pub const UNIT: i32 = 256;

/// A tick's travel across and up for each aim, in 256ths of a dot. The angle grows by 3.3 degrees a
/// notch to the eleventh, and is then 45, 50, 56 and 63.
#[rustfmt::skip]
const VELOCITIES: [(i32, i32); WIDEST as usize + 1] = [
    (0, 256), (14, 248), (28, 241), (41, 233), (53, 225), (65, 218), (76, 210), (86, 202),
    (97, 195), (107, 187), (116, 179), (126, 172), (129, 129), (169, 142), (205, 138), (256, 130),
];

/// Only the left half of the paddle's travel aims.
pub(super) fn aim_of(paddle: Paddle, quirks: &Quirks) -> i32 {
    let aim = i32::from(paddle.0) / 4 - 16;
    if quirks.guns_recentre && aim.abs() > WIDEST { 0 } else { aim.clamp(-WIDEST, WIDEST) }
}

/// The paddle's reading that fires `aim` notches right of straight ahead.
pub fn paddle_for(aim: i32) -> Paddle {
    Paddle(((aim.clamp(-WIDEST, WIDEST) + 16) * 4 + 1) as u8)
}

/// The aim whose line of fire passes nearest to `target`.
pub fn aim_toward(target: Point) -> i32 {
    let (across, up) = (target.x.clamp(-999, 999) - MUZZLE.x, (MUZZLE.y - target.y.clamp(-999, 999)).max(1));
    let is_beyond_halfway = |pair: &&[(i32, i32)]| {
        let [(a, b), (c, d)] = [pair[0], pair[1]];
        2 * across.abs() * b * d > up * (a * d + c * b)
    };
    across.signum() * VELOCITIES.windows(2).take_while(is_beyond_halfway).count() as i32
}

/// Where a bullet with this aim starts and ends.
pub fn line_of_fire(aim: i32) -> [Point; 2] {
    let flight = core::iter::successors(Some(Bullet::fired(aim)), |bullet| bullet.moved());
    [MUZZLE, flight.last().map_or(MUZZLE, |bullet| bullet.tip())]
}

/// The player's bullet. There is one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bullet {
    fine: Point,
    /// Its travel in a tick, in 256ths of a dot.
    pub velocity: Point,
}

impl Bullet {
    /// A bullet as it leaves the guns. Panics if `aim` is beyond [`WIDEST`].
    pub fn fired(aim: i32) -> Self {
        let (across, up) = VELOCITIES[aim.unsigned_abs() as usize];
        let fine = Point::new(MUZZLE.x * UNIT + UNIT / 2, MUZZLE.y * UNIT + UNIT / 2);
        Self { fine, velocity: Point::new(across * aim.signum(), -up) }
    }

    /// One tick on, unless it has left the sky.
    #[inline]
    pub fn moved(self) -> Option<Self> {
        self.after(1)
    }

    /// Some ticks on, unless it has left the sky by then.
    #[inline]
    pub fn after(self, ticks: i32) -> Option<Self> {
        let fine = Point::new(self.fine.x + ticks * self.velocity.x, self.fine.y + ticks * self.velocity.y);
        Some(Self { fine, ..self }).filter(|bullet| SKY.contains(bullet.tip()))
    }

    /// The dot that is tested against the fighters.
    #[inline]
    pub fn tip(&self) -> Point {
        Point::new(self.fine.x.div_euclid(UNIT), self.fine.y.div_euclid(UNIT))
    }

    /// It looks thinner in the far half of its flight.
    pub(super) fn sprite(&self) -> Sprite<'static> {
        let Point { x, y } = self.tip();
        if y < 96 { art::BULLET_FAR.at(x, y) } else { art::BULLET_NEAR.at(x - 2, y) }
    }
}
