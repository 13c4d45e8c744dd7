//! Flak: harmless pops, and the deadly bursts that some of them foretell.

use core::ops::Range;

use ackack_apple2::{Cycles, HEIGHT, Sprite};

use super::bombing::{DOGFIGHT_AT, QUIET_FROM, Run};
use super::plane::Crash;
use super::sound::{Beeper, LAUNCH_CHIRP, POP_CHIRP};
use super::terrain::MapLine;
use super::{Cause, Event, World, art};
use crate::Observer;

/// The frame of a run in which flak is first aimed.
pub const FIRST_ATTACK: u32 = 96;
/// Frames between attacks, by level.
pub const ATTACK_GAP: [u32; 5] = [176, 144, 112, 80, 48];
/// Frames from an attack to its pop.
pub const POP_DELAY: u32 = 2;
/// Frames from an attack to its burst.
pub const LAUNCH_DELAY: u32 = 16;
/// Frames for which a pop shows.
pub const POP_FRAMES: u8 = 2;
const DECOY_GAP: u32 = 64;
/// When the warning comes at level 1, under rules that give one.
const LEVEL_ONE_WARNING: u32 = 528;
const FLASH_GAP: u32 = 8;
/// Lines that a burst comes down in a frame.
pub const BURST_SPEED: i32 = 8;
const BURST_COST: Cycles = Cycles(6700);
/// A plane in this column or beyond is always aimed at.
pub const DEATH_ZONE: i32 = 32;
/// How far down from its top the plane can be hit.
pub const EXPOSED_HEIGHT: i32 = 48;

/// The columns in which a burst hits a plane whose picture starts at `column`.
pub fn exposed_columns(column: i32) -> Range<i32> {
    let left = (column - 2).max(0);
    left..left + 8
}

/// Where an attack is aimed.
pub fn aimed_column(newest: MapLine<'_>, plane_column: i32) -> i32 {
    if plane_column >= DEATH_ZONE {
        return DEATH_ZONE + 2;
    }
    MapLine::flak_aim(newest.number(), newest.cell(MapLine::FLAK_COLUMN).byte())
}

fn even_column_from(line: MapLine<'_>, column: i32) -> i32 {
    i32::from(line.cell(column).byte() & MapLine::FLAK_BITS)
}

/// A burst that is aimed, and not yet launched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The column that it will come down.
    pub column: i32,
    plane_y: i32,
    frame: u32,
}

impl Attack {
    /// The frame of the run in which it is launched.
    pub const fn launch_frame(&self) -> u32 {
        self.frame + LAUNCH_DELAY
    }

    /// The burst as it will be then.
    pub const fn burst(&self) -> Burst {
        Burst { column: self.column, y: self.plane_y - 14, age: 0 }
    }
}

/// Deadly flak, on its way down the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burst {
    /// The column that it comes down.
    pub column: i32,
    /// Its top line.
    pub y: i32,
    /// Frames since its launch.
    pub age: u8,
}

impl Burst {
    /// Its picture.
    pub fn sprite(&self) -> Sprite<'static> {
        let picture = usize::from(self.age / 3).min(art::BURST.len() - 1);
        art::BURST[picture].at(self.column, self.y).on_alternate_lines()
    }
}

/// A flash XORed onto the ground's lines, so it must be erased where the scrolling has taken it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pop {
    /// Its first column.
    pub column: i32,
    /// Its top line.
    pub y: i32,
    age: u8,
}

impl Pop {
    pub(super) fn scroll(&mut self) {
        (self.y, self.age) = (self.y + 2, self.age + 1);
    }

    pub(super) fn sprite(&self) -> Sprite<'static> {
        art::POP.at(self.column, self.y).on_alternate_lines()
    }

    fn toggle(&self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        world.field("XOR pop", beeper.observer).xor(self.sprite());
        beeper.chirp(POP_CHIRP);
    }
}

/// All the flak of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flak {
    /// The frame of the run in which the next attack falls due.
    pub next_attack: u32,
    /// The burst that is about to be launched.
    pub attack: Option<Attack>,
    /// The burst in the air.
    pub burst: Option<Burst>,
    /// The attack's pop, and two decoys.
    pub pops: [Option<Pop>; 3],
    warned_at: Option<u32>,
}

impl Flak {
    /// The column that a burst is coming down, or soon will be.
    pub fn threatened_column(&self) -> Option<i32> {
        self.attack.map(|attack| attack.column).or(self.burst.map(|burst| burst.column))
    }

    pub(super) const fn new() -> Self {
        Self { next_attack: FIRST_ATTACK, attack: None, burst: None, pops: [None; 3], warned_at: None }
    }
}

impl Run {
    pub(super) fn run_flak_timer(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        let is_quiet = self.frame >= QUIET_FROM;
        let is_due = self.frame == self.flak.next_attack;
        if is_due && !is_quiet {
            let column = aimed_column(world.newest(), self.plane.column());
            self.flak.attack = Some(Attack { column, plane_y: self.plane.y, frame: self.frame });
            self.flak.next_attack += world.by_level(ATTACK_GAP);
            if exposed_columns(self.plane.column()).contains(&column) {
                beeper.observer.event(Event::InLine.into());
            }
        }
        if let Some(attack @ Attack { column, plane_y, frame }) = self.flak.attack {
            match self.frame - frame {
                POP_DELAY => self.pop(0, column, plane_y - 33, world, beeper),
                LAUNCH_DELAY if is_quiet && !world.quirks.late_burst => self.flak.attack = None,
                LAUNCH_DELAY => self.launch(attack.burst(), beeper),
                _ => {}
            }
        }
        if (QUIET_FROM..DOGFIGHT_AT).contains(&self.frame) {
            self.warn(is_due, world, beeper);
        }
    }

    /// The warning is only an attack that falls due in the quiet period, so its length is an accident.
    fn warn(&mut self, is_due: bool, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        let is_mended = world.board.level == 1 && !world.quirks.unwarned_at_level_one;
        if is_due || is_mended && self.frame == LEVEL_ONE_WARNING {
            self.flak.warned_at = Some(self.frame);
            beeper.observer.event(Event::Warning.into());
        }
        if self.flak.warned_at.is_some_and(|start| (self.frame - start).is_multiple_of(FLASH_GAP)) {
            world.board.flash("AIR ATTACK WARNING");
            beeper.banner();
        }
    }

    fn launch(&mut self, burst: Burst, beeper: &mut Beeper<impl Observer>) {
        (self.flak.attack, self.flak.burst) = (None, Some(burst));
        beeper.observer.event(Event::Burst(burst.column).into());
        beeper.chirp(LAUNCH_CHIRP);
        beeper.chirp(POP_CHIRP);
    }

    pub(super) fn move_burst(&mut self, beeper: &mut Beeper<impl Observer>) {
        let Some(burst) = self.flak.burst else { return };
        self.flak.burst =
            Some(Burst { y: burst.y + BURST_SPEED, age: burst.age + 1, ..burst }).filter(|burst| burst.y < HEIGHT);
        if self.flak.burst.is_none() && self.crash.is_none() {
            beeper.observer.event(Event::Passed(burst.column).into());
        }
        beeper.click();
        beeper.work(BURST_COST);
    }

    pub(super) fn meet_burst(&mut self, world: &World, observer: &mut impl Observer) {
        let hits = |burst: Burst| {
            (self.plane.y..self.plane.y + EXPOSED_HEIGHT).contains(&burst.y)
                && exposed_columns(self.plane.column()).contains(&burst.column)
        };
        if self.flak.burst.is_some_and(hits) && !world.invincible {
            self.crash = Some(Crash::default());
            observer.event(Event::PlaneLost(Cause::Flak).into());
        }
    }

    pub(super) fn fire_decoys(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        if self.frame > DECOY_GAP && self.frame % DECOY_GAP == 1 {
            self.pop(1, even_column_from(world.newest(), 12), self.plane.y - 29, world, beeper);
            self.pop(2, even_column_from(world.newest(), 36), self.plane.y - 37, world, beeper);
        }
    }

    fn pop(&mut self, slot: usize, column: i32, y: i32, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        self.flak.pops[slot].insert(Pop { column, y, age: 0 }).toggle(world, beeper);
    }

    pub(super) fn expire_pops(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        for pop in self.flak.pops.iter_mut().filter_map(|slot| slot.take_if(|pop| pop.age == POP_FRAMES)) {
            pop.toggle(world, beeper);
        }
    }
}
