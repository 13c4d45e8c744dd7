//! What anyone can read of a game: its typed state, and the same as a list of objects.

use ackack_apple2::{Point, Rect};

use super::bomb::{self, Bomb};
use super::stream::{DOT, Owner, Place, Stream, Velocity, on_screen};
use super::tank::{self, Tank};
use super::{Bomber, PLANE_SPEED, art};
use crate::{Object, ObjectKind};

/// A [`Place`] is in the field, which is 256 dots wide and wraps round.
impl Bomber {
    /// The top left corner of the plane.
    pub fn plane_place(&self) -> Place {
        self.stream.place(Owner::Plane.points().start)
    }

    /// Whether the bomb is stowed, falling or lying on the ground.
    pub fn bomb(&self) -> Bomb {
        self.bomb
    }

    /// The bomb's first point.
    pub fn bomb_place(&self) -> Place {
        self.stream.place(bomb::FIRST_POINT)
    }

    /// Bombs that have not been dropped. The 1978 edition never runs out.
    pub fn bombs_left(&self) -> Option<u8> {
        self.tally.map(|tally| tally.bombs_left)
    }

    /// Whether the tank is rolling or in pieces.
    pub fn tank(&self) -> Tank {
        self.tank
    }

    /// All 128 points.
    pub fn stream(&self) -> &Stream {
        &self.stream
    }
}

pub fn slots(game: &Bomber) -> impl Iterator<Item = Option<Object>> {
    let plane = object(ObjectKind::Plane, game.plane_place(), const { art::PLANE.size() }, [PLANE_SPEED, 0])
        .with_detail(game.bombs_left().map_or(-1, i32::from));
    let velocity = game.stream.velocities[bomb::FIRST_POINT];
    let bomb = object(ObjectKind::Bomb, game.bomb_place(), const { art::BOMB.size() }, velocity)
        .with_detail((game.bomb == Bomb::Stowed).into());
    let tank = game.tank_course().map(|(left, speed)| {
        object(ObjectKind::Tank, [left, tank::TOP], const { art::TANK.size() }, [speed, 0])
            .with_detail(tank::points_for(speed) as i32)
    });
    [Some(plane), Some(bomb), tank].into_iter()
}

fn object(kind: ObjectKind, corner: Place, size: Point, [across, down]: Velocity) -> Object {
    let Point { x, y } = on_screen(corner);
    Object::new(kind, Rect::new(x, y, size.x, size.y)).moving(across.into(), down.into(), DOT.into())
}
