//! What anyone can read of a game: its typed state, and the same as a list of objects.

use core::ops::RangeInclusive;

use ackack_apple2::Rect;

use super::bombing::Run;
use super::bombs::Bomb;
use super::dogfight::{Dogfight, MOVES_PER_STAGE, TICKS_PER_MOVE, TICKS_PER_STEP};
use super::fighters::Slot;
use super::scoreboard::Scoreboard;
use super::terrain::{self, Cell, MapLine, Target, Verdict};
use super::{Map, Phantoms, Phase, World, bullets, flak};
use crate::{Object, ObjectKind};

/// Screen lines that the ground moves down in a frame.
const SCROLL_SPEED: i32 = 2;

impl Phantoms {
    /// The bombing run or the dogfight, with all that is in it.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The score, the level and the planes that are left.
    pub fn scoreboard(&self) -> &Scoreboard {
        &self.world.board
    }

    /// Bullets left in this press of the button. Letting it go between bullets reloads.
    pub fn rounds(&self) -> u8 {
        self.world.rounds
    }

    /// The map that it is played over.
    pub fn map(&self) -> &Map {
        &self.world.map
    }

    /// The line of the map at the top of the screen. [`MapLine::shown_at`] gives any other.
    #[inline]
    pub fn top_line(&self) -> MapLine<'_> {
        self.world.newest()
    }

    /// What a hit on `cell` means, under this game's rules and switches.
    #[inline]
    pub fn verdict(&self, cell: Cell<'_>) -> Verdict {
        cell.judged(&self.world.quirks)
    }

    /// The columns in which a hit on a target's lines counts, on the same terms.
    pub fn target_columns(&self, target: Target) -> RangeInclusive<i32> {
        target.columns(&self.world.quirks)
    }

    /// The box in which a hit counts, for each of [`Target::ALL`] that is on the screen. If a map shows
    /// two of a kind at once, this is the lower.
    pub fn target_areas(&self) -> [Option<Rect>; 4] {
        let (mut areas, lines) = ([None; 4], self.world.map.lines());
        // Down the screen, the map runs backward from the top line, and round to its end.
        let shown = lines[..=self.world.top_line as usize].iter().rev().chain(lines.iter().rev());
        shown.take(terrain::VISIBLE as usize).enumerate().for_each(|(row, line)| {
            let Some(target) = Target::striped_on(line) else { return };
            let (slot, y) = (&mut areas[target as usize], terrain::TOP - 1 + SCROLL_SPEED * row as i32);
            let top = slot.filter(|above: &Rect| above.bottom() == y).map_or(y, |above| above.y);
            let (first, last) = self.target_columns(target).into_inner();
            *slot = Some(Rect::new(first * 7, top, (last + 1 - first) * 7, y + SCROLL_SPEED - top));
        });
        areas
    }
}

/// A run's slots come first and a dogfight's after them, so that a slot always holds the same kind.
pub fn slots(game: &Phantoms) -> impl Iterator<Item = Option<Object>> {
    let (run, dogfight) = match &game.phase {
        Phase::Bombing(run) => (run_slots(run, game), [None; _]),
        Phase::Dogfight(dogfight) => ([None; _], dogfight_slots(dogfight, &game.world)),
        Phase::ShotDown | Phase::Over => ([None; _], [None; _]),
    };
    run.into_iter().chain(dogfight)
}

fn run_slots(run: &Run, game: &Phantoms) -> [Option<Object>; 9] {
    let flying = run.crash.is_none().then_some(run.plane);
    let plane = flying.map(|plane| {
        let slide = 4 * (plane.target - plane.position).signum();
        Object::new(ObjectKind::Plane, plane.area()).moving(slide, 0, 1).with_detail(plane.position)
    });
    let sight = flying.map(|plane| {
        let bomb = Bomb::released_by(&plane);
        let points = game.verdict(bomb.doomed_cell(0, game.top_line())).worth.points();
        Object::new(ObjectKind::Sight, Rect::new(bomb.column * 7, bomb.doomed_y(0), 7, 1)).with_detail(points as i32)
    });
    let bomb = run.bomb.map(|bomb| Object::new(ObjectKind::Bomb, bomb.sprite().bounds()).moving(0, 1, 1));
    let attack = run.flak.attack.map(|attack| {
        Object::new(ObjectKind::AimedFlak, attack.burst().sprite().bounds())
            .with_detail(attack.launch_frame().saturating_sub(run.frame) as i32)
    });
    let burst = run
        .flak
        .burst
        .map(|burst| Object::new(ObjectKind::Flak, burst.sprite().bounds()).moving(0, flak::BURST_SPEED, 1));
    let [hq, fuel, camp, hospital] = game.target_areas();
    let target = |kind, area: Option<Rect>| area.map(|area| Object::new(kind, area).moving(0, SCROLL_SPEED, 1));
    [
        plane,
        sight,
        bomb,
        attack,
        burst,
        target(ObjectKind::Hq, hq),
        target(ObjectKind::Fuel, fuel),
        target(ObjectKind::Pow, camp),
        target(ObjectKind::Hospital, hospital),
    ]
}

fn dogfight_slots(dogfight: &Dogfight, world: &World) -> [Option<Object>; 4] {
    const TICKS: i32 = TICKS_PER_STEP as i32;
    let guns = Object::new(ObjectKind::Gun, Rect::dot(bullets::MUZZLE)).with_detail(world.rounds.into());
    let bullet = dogfight.bullet.map(|bullet| {
        let object = Object::new(ObjectKind::Bullet, Rect::dot(bullet.tip()));
        object.moving(bullet.velocity.x * TICKS, bullet.velocity.y * TICKS, bullets::UNIT)
    });
    // A fighter jumps every few frames, so its velocity is its next jump spread over that time.
    let fighter = |slot, kind| {
        let mut fighter = *dogfight.fighter(slot)?;
        let (area, stage) = (fighter.hit_box(), fighter.stage);
        fighter.advance(world.by_level(MOVES_PER_STAGE));
        let (next, period) = (fighter.hit_box(), world.by_level(TICKS_PER_MOVE) as i32);
        Some(
            Object::new(kind, area)
                .moving((next.x - area.x) * TICKS, (next.y - area.y) * TICKS, period)
                .with_detail(stage),
        )
    };
    [Some(guns), bullet, fighter(Slot::Primary, ObjectKind::Primary), fighter(Slot::Secondary, ObjectKind::Secondary)]
}
