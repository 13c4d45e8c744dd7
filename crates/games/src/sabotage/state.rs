//! What anyone can read of a game: its typed state, and the same as a list of objects.

use ackack_apple2::{Point, Rect};

use super::aircraft::{Aircraft, Kind};
use super::bombs::Bomb;
use super::ground::{Ground, STOREY, standing_y};
use super::gun::{self, Gun};
use super::phases::Schedule;
use super::saboteurs::Fate;
use super::shells::Shell;
use super::shrapnel::{EIGHTHS, Piece};
use super::troopers::{Descent, Trooper};
use super::{Sabotage, art};
use crate::{Object, ObjectKind};

/// Slots for piles of landed men. A game is nearly always lost before there are more.
const PILES: usize = 8;

/// Each table has a fixed number of slots, and a thing keeps its slot for as long as it lasts.
impl Sabotage {
    /// Frames played.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// The phase, the level and the clock.
    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// The gun.
    pub fn gun(&self) -> &Gun {
        &self.gun
    }

    /// Whether shells in flight follow the gun as it turns.
    pub fn is_steerable(&self) -> bool {
        self.steerable
    }

    /// The shells in flight.
    pub fn shells(&self) -> &[Option<Shell>] {
        &self.shells
    }

    /// The helicopters and jets.
    pub fn aircraft(&self) -> &[Option<Aircraft>] {
        &self.aircraft
    }

    /// The falling bombs.
    pub fn bombs(&self) -> &[Option<Bomb>] {
        &self.bombs
    }

    /// The men in the air.
    pub fn troopers(&self) -> &[Option<Trooper>] {
        &self.troopers
    }

    /// The flying debris.
    pub fn shrapnel(&self) -> &[Option<Piece>] {
        &self.shrapnel.pieces
    }

    /// The men who have landed.
    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// How near the gun is to being lost.
    pub fn fate(&self) -> Fate {
        self.fate
    }
}

pub fn slots(game: &Sabotage) -> impl Iterator<Item = Option<Object>> {
    let walker = game.fate.walker().map(|walker| {
        Object::new(ObjectKind::Walker, Rect::new(walker.x(), walker.y() + art::CANOPY.rows, 7, art::MAN.rows))
    });
    let mut manned = game.ground.manned_columns();
    [game.fate.has_gun().then(|| gun(&game.gun))]
        .into_iter()
        .chain(game.aircraft.iter().map(|slot| slot.map(aircraft)))
        .chain(game.bombs.iter().map(|slot| slot.map(bomb)))
        .chain(game.troopers.iter().map(|slot| slot.map(trooper)))
        .chain(game.shells.iter().map(|slot| slot.map(|it| shell(it, game.shell_speed()))))
        .chain(game.shrapnel.pieces.iter().map(|slot| slot.filter(Piece::is_large).map(shrapnel)))
        .chain((0..PILES).map(move |_| manned.next().map(|column| pile(&game.ground, column))))
        .chain([walker])
}

fn gun(gun: &Gun) -> Object {
    Object::new(ObjectKind::Gun, Rect::dot(gun::muzzle(gun.position))).with_detail(gun::LEFTMOST - gun.position)
}

fn aircraft(aircraft: Aircraft) -> Object {
    let kind = if aircraft.kind == Kind::Jet { ObjectKind::Jet } else { ObjectKind::Helicopter };
    Object::new(kind, aircraft.area()).moving(aircraft.velocity(), 0, 1).with_detail(aircraft.lane)
}

fn bomb(bomb: Bomb) -> Object {
    let (now, next) = (bomb.place, bomb.fallen().place);
    Object::new(ObjectKind::Bomb, bomb.area()).moving(next.x - now.x, next.y - now.y, 1)
}

fn trooper(trooper: Trooper) -> Object {
    let kind = if trooper.descent == Descent::Plummeting { ObjectKind::FallingMan } else { ObjectKind::Trooper };
    let has_canopy = trooper.descent == Descent::Floating;
    Object::new(kind, trooper.area()).moving(0, trooper.fallen().y - trooper.y, 1).with_detail(has_canopy.into())
}

fn shell(shell: Shell, speed: i32) -> Object {
    let Point { x, y } = gun::direction(shell.course);
    Object::new(ObjectKind::Shell, Rect::dot(shell.place())).moving(x * speed, y * speed, gun::UNIT)
}

fn shrapnel(piece: Piece) -> Object {
    Object::new(ObjectKind::Shrapnel, piece.area()).moving(piece.velocity.x, piece.velocity.y, EIGHTHS)
}

fn pile(ground: &Ground, column: i32) -> Object {
    let (men, top) = (ground.men(column), standing_y(ground.height(column) - 1) + art::CANOPY.rows);
    Object::new(ObjectKind::LandedMen, Rect::new(column * 7, top, 7, men * STOREY)).with_detail(men)
}
