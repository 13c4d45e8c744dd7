//! Phantoms Five's pictures, figures and rules, to be studied one at a time.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use ackack_apple2::{Canvas, Page, Point, Rect, Sprite};

use super::bullets::{self, Bullet};
use super::fighters::{self, Fighter, Slot};
use super::flak::{self, Burst};
use super::plane::{self, Plane};
use super::terrain::{self, MapLine, Target};
use super::{Map, Quirks, art, bombing, bombs, dogfight, starts, survey};
use crate::{Paddle, Rules};

/// Lines of the map that are on the screen at once.
pub const VISIBLE_LINES: i32 = terrain::VISIBLE;
/// Lines in the airfield's map.
pub const MAP_LINES: i32 = art::AIRFIELD.len() as i32;
/// What headquarters and the fuel dump add.
pub const BONUS: i32 = super::scoreboard::BONUS as i32;
/// The screen line that shows the newest of them.
pub const GROUND_TOP: i32 = terrain::TOP;
/// Cycles that one scroll takes.
pub const SCROLL_CYCLES: i32 = bombing::SCROLL_COST.0 as i32;
/// The plane's last position. Positions are four dots apart, from 0.
pub const RIGHTMOST: i32 = plane::RIGHTMOST;
/// The frame of a run in which flak is first aimed.
pub const FIRST_ATTACK: i32 = flak::FIRST_ATTACK as i32;
/// Frames between attacks, by level.
pub const ATTACK_GAP: [u32; 5] = flak::ATTACK_GAP;
/// Frames from an attack to its pop.
pub const POP_DELAY: i32 = flak::POP_DELAY as i32;
/// Frames from an attack to its burst.
pub const LAUNCH_DELAY: i32 = flak::LAUNCH_DELAY as i32;
/// Frames for which a pop shows.
pub const POP_FRAMES: i32 = flak::POP_FRAMES as i32;
/// The frame from which no deadly flak is fired.
pub const QUIET_FROM: i32 = bombing::QUIET_FROM as i32;
/// The frame in which the dogfight begins.
pub const DOGFIGHT_AT: i32 = bombing::DOGFIGHT_AT as i32;
/// Primaries that must be shot down.
pub const KILLS_TO_WIN: i32 = dogfight::KILLS_TO_WIN as i32;
/// Ticks after which the hit tests repeat.
pub const HIT_PERIOD: i32 = dogfight::HIT_PERIOD as i32;
/// Tests of the primary in that time.
pub const HIT_TESTS: i32 = dogfight::HIT_TESTS[Slot::Primary as usize].len() as i32;
/// The height of the box in which a fighter can be hit.
pub const FIGHTER_HEIGHT: i32 = fighters::BOX_HEIGHT;
/// Entries in the fighters' table.
pub const STARTS: i32 = starts::ENTRIES as i32;
/// The corner of a primary's box must be in here for its fire to be lethal.
pub const STRIKE_ZONE: Rect = fighters::STRIKE_ZONE;
/// Pictures of a growing blast.
pub const BLAST_STAGES: i32 = art::BLAST.len() as i32;

/// The plane, at one of its positions.
pub fn plane(position: i32, y: i32) -> Sprite<'static> {
    Plane { position, target: position, y }.sprite(false)
}

/// The bomb that it would release there.
pub fn bomb(position: i32, y: i32) -> Sprite<'static> {
    bombs::Bomb::released_by(&Plane { position, target: position, y }).sprite()
}

/// A burst of flak that was launched at line `y`, `age` frames ago.
pub fn burst(column: i32, y: i32, age: i32) -> Sprite<'static> {
    Burst { column, y: y + flak::BURST_SPEED * age, age: age as u8 }.sprite()
}

/// A pop of flak.
pub fn pop(column: i32, y: i32) -> Sprite<'static> {
    art::POP.at(column, y).on_alternate_lines()
}

/// A blast, at a stage from 1 to [`BLAST_STAGES`].
pub fn blast(stage: i32, column: i32, y: i32) -> Sprite<'static> {
    art::BLAST[stage as usize - 1].at(column, y).on_alternate_lines()
}

/// Whether storing `new` wipes out all of `old`.
pub fn border_suffices(old: Sprite<'_>, new: Sprite<'_>) -> bool {
    bombing::border_suffices(old, new)
}

/// Moves the ground down, and adds `newest` at the top.
pub fn scroll(page: &mut Page, newest: MapLine<'_>) {
    terrain::scroll(&mut Canvas::new(page), newest.cells());
}

/// The columns in which a hit on a target's lines counts.
pub fn target_columns(target: Target, rules: Rules) -> RangeInclusive<i32> {
    target.columns(&Quirks::under(rules))
}

/// The position that a paddle sends the plane to.
pub fn position_of(paddle: Paddle) -> i32 {
    plane::position_of(paddle)
}

/// The chance, in per cent, that a burst hits a plane which stays at `position`.
pub fn flak_odds(map: &Map, position: i32) -> u32 {
    survey::flak_odds(map, plane::column_of(position))
}

/// Where a paddle points the guns, in notches right of straight ahead, and the line of fire.
pub fn aim_of(paddle: Paddle, rules: Rules) -> (i32, [Point; 2]) {
    let aim = bullets::aim_of(paddle, &Quirks::under(rules));
    (aim, bullets::line_of_fire(aim))
}

/// Where a bullet that is fired straight ahead in tick `fired` is tested against the primary.
pub fn tested_places(fired: i32, rules: Rules) -> Vec<Point> {
    let quirks = Quirks::under(rules);
    let flight = core::iter::successors(Some(Bullet::fired(0)), |bullet| bullet.moved()).zip(fired as u32..);
    flight.filter(|&(_, tick)| dogfight::is_tested(Slot::Primary, tick, &quirks)).map(|(it, _)| it.tip()).collect()
}

/// A primary fighter, after one of its moves.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// Its picture.
    pub sprite: Sprite<'static>,
    /// That of its guns firing.
    pub gun_flash: Sprite<'static>,
    /// Where it can be hit.
    pub hit_box: Rect,
    /// Whether it is firing.
    pub is_firing: bool,
    /// Whether that fire kills.
    pub is_lethal: bool,
}

/// The whole flight, at level 1, of the primary that starts from `entry` of the table.
pub fn flight(entry: usize) -> Vec<Pass> {
    let (mut fighter, mut passes) = (Fighter::new(starts::STARTS[entry], Slot::Primary), Vec::new());
    while !fighter.is_gone() {
        fighter.advance(dogfight::MOVES_PER_STAGE[0]);
        passes.extend(fighter.sprite().map(|sprite| Pass {
            sprite,
            gun_flash: fighter.centred(art::GUN_FLASH),
            hit_box: fighter.hit_box(),
            is_firing: fighter.is_in_range(),
            is_lethal: fighter.is_lethal(dogfight::LETHAL_STAGE[0]),
        }));
    }
    passes
}
