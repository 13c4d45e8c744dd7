//! The bomb, and the blasts that it leaves on the ground.

use ackack_apple2::{Cycles, HEIGHT, Sprite};

use super::bombing::Run;
use super::plane::Plane;
use super::sound::Beeper;
use super::terrain::{Cell, MapLine, Target, Worth};
use super::{Event, World, art};
use crate::Observer;

/// It falls a row on every other frame, and lands on the ninth.
const MOVES: i32 = 9;
const FLIGHT_FRAMES: i32 = 2 * MOVES - 1;
/// How far below the top of the plane it starts, and lands.
const START_DEPTH: i32 = 52;
const IMPACT_DEPTH: i32 = 69;
/// The time that drawing one stage of a blast takes.
const BLAST_COST: Cycles = Cycles(3000);

/// The column that a bomb falls in. It is byte-aligned, so it seldom quite lines up with the plane.
pub const fn column_from(position: i32) -> i32 {
    3 + 4 * position / 7
}

/// A falling bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bomb {
    /// The column that it falls in.
    pub column: i32,
    plane_y: i32,
    moves: i32,
}

impl Bomb {
    /// The bomb that `plane` would release now.
    pub fn released_by(plane: &Plane) -> Self {
        Self { column: column_from(plane.position), plane_y: plane.y, moves: 0 }
    }

    /// The screen line of the ground that it will hit, as things stand in `frame` of the run.
    pub fn doomed_y(&self, frame: u32) -> i32 {
        let frames_flown = (2 * self.moves - frame as i32 % 2).max(0);
        self.plane_y + IMPACT_DEPTH - 2 * (FLIGHT_FRAMES - frames_flown)
    }

    /// The cell that it will hit.
    pub fn doomed_cell<'m>(&self, frame: u32, newest: MapLine<'m>) -> Cell<'m> {
        newest.shown_at(self.doomed_y(frame)).cell(self.column)
    }

    /// Its picture has a black row on top, which erases it as it falls.
    pub fn sprite(&self) -> Sprite<'static> {
        let picture = art::BOMB[(self.moves * art::BOMB.len() as i32 / MOVES) as usize];
        picture.at(self.column, self.plane_y + START_DEPTH + 2 * self.moves - 2).on_alternate_lines()
    }
}

/// An explosion on the ground. Its size tells the player what the hit was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    /// The column that was hit.
    pub column: i32,
    /// The screen line of the ground that was hit.
    pub y: i32,
    /// Which of its pictures is showing, from 1.
    pub stage: u8,
    last_stage: u8,
}

impl Blast {
    fn new(column: i32, y: i32, worth: Worth) -> Self {
        Self { column, y, stage: 1, last_stage: [4, 8, 14][worth as usize] }
    }

    /// It rides with the ground, and is forgotten as it leaves the screen.
    pub(super) fn scrolled(self) -> Option<Self> {
        Some(Self { y: self.y + 2, ..self }).filter(|blast| blast.y - 9 < HEIGHT)
    }

    pub(super) fn sprite(&self) -> Sprite<'static> {
        art::BLAST[usize::from(self.stage) - 1].at(self.column - 3, self.y - 18).on_alternate_lines()
    }

    /// Stamped, so that the ground shows around it without a mask.
    fn draw(&self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        world.field("stamp blast", beeper.observer).stamp(self.sprite());
        beeper.click();
        beeper.work(BLAST_COST);
    }
}

impl Run {
    pub(super) fn move_bomb(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        let Some(bomb) = &mut self.bomb else { return };
        bomb.moves += 1;
        if let Some(bomb) = self.bomb.take_if(|bomb| bomb.moves == MOVES) {
            self.strike_ground(bomb.column, bomb.plane_y + IMPACT_DEPTH, false, world, beeper);
        }
    }

    pub(super) fn strike_ground(
        &mut self,
        column: i32,
        y: i32,
        is_wreck: bool,
        world: &mut World,
        beeper: &mut Beeper<impl Observer>,
    ) {
        let verdict = world.newest().shown_at(y).cell(column).judged(&world.quirks);
        world.board.count_impact(verdict, &world.quirks);
        beeper
            .observer
            .event(Event::Impact { points: verdict.worth.points(), target: verdict.target, is_wreck }.into());
        match verdict.target {
            Some(Target::Hospital) => beeper.hospital(),
            Some(Target::Pow) => beeper.camp(),
            _ => {}
        }
        if let Some(slot) = self.blasts.iter_mut().find(|slot| slot.is_none()) {
            slot.insert(Blast::new(column, y, verdict.worth)).draw(world, beeper);
        }
    }

    /// Each blast grows to its full size, and then flickers through its last three stages.
    pub(super) fn burn(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        for blast in self.blasts.iter_mut().flatten() {
            blast.stage = if blast.stage == blast.last_stage { blast.stage - 2 } else { blast.stage + 1 };
            blast.draw(world, beeper);
        }
    }
}
