//! The tank, and the explosion that is made of its own points.

use super::stream::{DOT, Owner, Place, Stream, Velocity, dots_of};
use super::{Bomber, Event, FLOOR, GRAVITY, art};
use crate::Observer;

pub(super) const FIRST_SPEED: i16 = -DOT;
/// Its speeds in the 1979 edition. Each is a dot a frame or more from the plane's, so they meet.
const SPEEDS: [i16; 7] = [-5 * DOT / 2, -2 * DOT, -3 * DOT / 2, -DOT, DOT / 2, DOT, 3 * DOT];
/// The width of its box.
pub const WIDTH: u8 = 19;
/// The top line of its box.
pub const TOP: u8 = FLOOR - 6;
/// The dot of the picture that is its first point: the corner of the hatch.
const HATCH: u8 = 10;
/// Frames for which the fragments lie still, and then take to gather.
const REST_FRAMES: u8 = 6;
const GATHER_FRAMES: i16 = 16;

/// What a hit gives each of its points, row by row. There are three fans, one inside another: the
/// turret goes highest and the tracks widest. Neighbours share a velocity, so they fly as white
/// scraps among the coloured sparks, and the hatch and the barrel go up whole.
#[rustfmt::skip]
pub(super) const FOUNTAIN: [Velocity; 71] = [
    [31, -1549], [31, -1549], [31, -1549], [31, -1549], [-141, -1331], [-141, -1331], [-141, -1331],
    [-141, -1331], [-141, -1331], [-229, -1398], [-229, -1398], [-142, -1455], [-49, -1504], [-49, -1504],
    [94, -1444], [94, -1444], [185, -1417], [185, -1417], [255, -1296], [0, -1519], [144, -1479],
    [144, -1479], [229, -1398], [229, -1398], [292, -1266], [-288, -1246], [-288, -1246], [-266, -1352],
    [-183, -1405], [-183, -1405], [-96, -1475], [-96, -1475], [47, -1463], [47, -1463], [-148, -1149],
    [-148, -1149], [-75, -1168], [78, -1223], [78, -1223], [219, -1127], [219, -1127], [336, -1015],
    [-396, -981], [-396, -981], [286, -1092], [387, -957], [-340, -1025], [-340, -1025], [-293, -1121],
    [-293, -1121], [-227, -1166], [-227, -1166], [0, -1206], [150, -1169], [459, -674], [459, -674],
    [-524, -543], [-524, -543], [-451, -663], [-451, -663], [-341, -750], [-214, -819], [-214, -819],
    [-73, -854], [-73, -854], [74, -864], [74, -864], [215, -821], [215, -821], [337, -742],
    [528, -546],
];

/// What state the tank is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tank {
    /// It is whole, and can be hit.
    Rolling {
        /// Its travel to the right in a frame, in 256ths of a dot.
        speed: i16,
    },
    /// Its points are flying apart, or lying where they fell.
    Exploding {
        /// The speed that it had.
        speed: i16,
        /// Frames since the hit.
        frames: u8,
        /// Frames since the last point landed.
        frames_at_rest: u8,
    },
    /// Its points are flying to the edge, to be a tank again.
    Gathering {
        /// The speed that it will have.
        speed: i16,
        /// Frames until it is whole.
        frames_left: i16,
    },
}

impl Tank {
    pub(super) const FIRST: Self = Self::Rolling { speed: FIRST_SPEED };
}

/// A tank at the edge that it enters from, facing the way that it goes.
fn at_the_edge(speed: i16) -> impl Iterator<Item = Place> {
    dots_of(&art::TANK, [WIDTH.wrapping_neg(), TOP]).map(move |[x, y]| [if speed < 0 { x } else { u8::MAX - x }, y])
}

/// What a hit on a tank of this speed scores.
pub fn points_for(speed: i16) -> u32 {
    (10 * u32::from(speed.unsigned_abs()) / DOT as u32).max(10)
}

/// Gives how many are still flying, and how many have just landed.
pub(super) fn pull_fragments_down(stream: &mut Stream, gravity: i16) -> (u64, u64) {
    let (mut flying, mut landed) = (0, 0);
    for point in Owner::Tank.points() {
        let ([x, y], [_, down]) = (stream.place(point), stream.velocities[point]);
        if y >= FLOOR && down >= 0 {
            stream.put(point, [x, FLOOR], [0, 0]);
            landed += u64::from(down > 0);
        } else {
            stream.velocities[point][1] += gravity;
            flying += 1;
        }
    }
    (flying, landed)
}

impl Bomber {
    pub(super) fn set_tank_rolling(&mut self, speed: i16) {
        self.stream.arrange(Owner::Tank, at_the_edge(speed), [speed, 0]);
        self.tank = Tank::Rolling { speed };
    }

    /// The left side of the tank's box in the field, and its speed, while it is whole.
    pub fn tank_course(&self) -> Option<(u8, i16)> {
        let Tank::Rolling { speed } = self.tank else { return None };
        let [hatch, _] = self.stream.place(Owner::Tank.points().start);
        Some((hatch.wrapping_sub(if speed < 0 { HATCH } else { WIDTH - 1 - HATCH }), speed))
    }

    /// Subtracting in a byte makes this right while the tank straddles the wrap, too.
    pub(super) fn tank_holds(&self, [x, y]: Place) -> bool {
        (TOP..=FLOOR).contains(&y) && self.tank_course().is_some_and(|(left, _)| x.wrapping_sub(left) < WIDTH)
    }

    pub(super) fn blow_up_tank(&mut self, observer: &mut impl Observer) {
        let Tank::Rolling { speed } = self.tank else { return };
        self.stream.velocities[Owner::Tank.points()].copy_from_slice(&FOUNTAIN);
        self.tank = Tank::Exploding { speed, frames: 0, frames_at_rest: 0 };
        if let Some(tally) = &mut self.tally {
            tally.score += points_for(speed);
        }
        observer.event(Event::Hit(points_for(speed)).into());
    }

    pub(super) fn run_tank(&mut self, observer: &mut impl Observer) {
        match self.tank {
            Tank::Rolling { .. } => {}
            Tank::Exploding { speed, frames_at_rest: REST_FRAMES, .. } => self.gather(speed),
            Tank::Exploding { speed, frames, frames_at_rest } => {
                let (flying, landed) = pull_fragments_down(&mut self.stream, GRAVITY);
                self.tank = Tank::Exploding {
                    speed,
                    frames: frames + 1,
                    frames_at_rest: frames_at_rest + u8::from(flying == 0),
                };
                // A roar that thins out, and then a patter as the pieces land.
                let roar = 24_u64.saturating_sub(frames.into());
                self.click(0, roar + landed.min(12), 350 + u64::from(frames) * 617 % 300, observer);
            }
            Tank::Gathering { speed, frames_left: 1 } => self.set_tank_rolling(speed),
            Tank::Gathering { speed, frames_left } => {
                self.tank = Tank::Gathering { speed, frames_left: frames_left - 1 }
            }
        }
    }

    fn gather(&mut self, old_speed: i16) {
        let mut speed = old_speed;
        while self.tally.is_some() && (speed.signum() == old_speed.signum() || speed.abs() == old_speed.abs()) {
            speed = self.random.pick(&SPEEDS);
        }
        for (point, goal) in Owner::Tank.points().zip(at_the_edge(speed)) {
            let place = self.stream.place(point);
            // As a signed byte, the distance goes the short way round.
            let distance = |axis: usize| i16::from(goal[axis].wrapping_sub(place[axis]) as i8);
            self.stream.velocities[point] = [0, 1].map(|axis| distance(axis) * (DOT / GATHER_FRAMES));
        }
        self.tank = Tank::Gathering { speed, frames_left: GATHER_FRAMES };
    }
}
