//! Sabotage's tactics: pick a target, point the gun where it will be, wait for it, and fire.

use ackack_games::sabotage::Sabotage;
use ackack_games::sabotage::aircraft::Aircraft;
use ackack_games::sabotage::bombs::Bomb;
use ackack_games::sabotage::ground::Side;
use ackack_games::sabotage::gun::{self, LEFTMOST, TURN_RATE, UNIT};
use ackack_games::sabotage::shells::Shell;
use ackack_games::sabotage::troopers::{Descent, Trooper};
use ackack_games::{AnyGame, Point};

use super::{Mind, Tactic};
use crate::Hand;

/// Frames that it will wait for a target to cross one of the gun's lines of fire.
const PATIENCE: i32 = 8;
/// Frames between its corrections to a steerable shell, or to a stream of shells.
const STEERING_GAP: i32 = 4;
/// Frames for which it lets a steerable shell rise, before it turns it toward the target.
const CLIMB: i32 = 8;
const UPRIGHT: i32 = LEFTMOST / 2;
/// How far down a man's picture his middle and his canopy are.
const MIDDLE: i32 = 5;
const CANOPY: i32 = 0;

/// How much it wants to shoot a thing, which is given as it will be when the shell gets there.
type Appeal = fn(&Sabotage, Thing) -> Option<i32>;

pub(super) fn tactic(name: &str) -> Option<Box<dyn Tactic>> {
    let (appeal, press_frames): (Appeal, _) = match name {
        "first-shots" => (low_aircraft, 1),
        "steer-the-shell" => (|_, it| it.is_overhead(70).then_some(0), 1),
        "lowest-first" => (|_, it| it.man().map(|man| man.y), 1),
        "stop-the-bombs" => (|_, it| it.bomb().filter(|bomb| bomb.place.y >= 85).map(|bomb| bomb.place.y), 16),
        "wreckage" => (aircraft_short_of_men, 1),
        "three-landed" => (worst_threat, 1),
        "drop-a-man" => (|_, it| it.man().filter(|man| man.y >= 105).map(|man| man.y), 1),
        "five-with-one" => (|_, it| it.is_overhead(4).then_some(0), 1),
        "no-misses" => (sure_shot, 1),
        _ => return None,
    };
    let depth = if name == "drop-a-man" { CANOPY } else { MIDDLE };
    Some(Box::new(Gunner { appeal, press_frames, depth, positions: Vec::new(), plan: None, claimed_until: [0; _] }))
}

fn low_aircraft(_: &Sabotage, thing: Thing) -> Option<i32> {
    thing.aircraft().filter(|_| thing.is_overhead(80)).map(|aircraft| aircraft.lane)
}

fn aircraft_short_of_men(game: &Sabotage, thing: Thing) -> Option<i32> {
    let aircraft = thing.aircraft().filter(|_| thing.is_overhead(100))?;
    let is_ahead = |man: &&Trooper| man.y < 120 && (man.column * 7 - aircraft.after(22).x - 7).abs() < 22;
    Some(game.troopers().iter().flatten().filter(is_ahead).count() as i32).filter(|&men| men > 1)
}

fn worst_threat(game: &Sabotage, thing: Thing) -> Option<i32> {
    let Some(man) = thing.man() else { return low_aircraft(game, thing) };
    let has_room = man.column > Side::Right.edge() && game.ground().men_on(Side::Right) < 3;
    Some(if has_room { man.y / 2 - 45 } else { man.y })
}

fn sure_shot(_: &Sabotage, thing: Thing) -> Option<i32> {
    thing.bomb().map_or(thing.is_overhead(15).then_some(0), |bomb| (bomb.place.y >= 112).then_some(bomb.place.y))
}

#[derive(Clone, Copy)]
enum Thing {
    Aircraft(Aircraft),
    Bomb(Bomb),
    Man(Trooper),
}

const SLOTS: usize = 4 + 2 + 8;

impl Thing {
    /// It cannot tell where a canopy will open, so it leaves a man until his has.
    fn in_slot(game: &Sabotage, slot: usize) -> Option<Self> {
        match slot {
            0..4 => game.aircraft()[slot].filter(|it| (-10..260).contains(&it.x)).map(Self::Aircraft),
            4..6 => game.bombs()[slot - 4].map(Self::Bomb),
            _ => game.troopers()[slot - 6].filter(|it| it.descent == Descent::Floating && it.y >= 0).map(Self::Man),
        }
    }

    fn aircraft(self) -> Option<Aircraft> {
        if let Self::Aircraft(aircraft) = self { Some(aircraft) } else { None }
    }

    fn bomb(self) -> Option<Bomb> {
        if let Self::Bomb(bomb) = self { Some(bomb) } else { None }
    }

    fn man(self) -> Option<Trooper> {
        if let Self::Man(man) = self { Some(man) } else { None }
    }

    /// Whether it is an aircraft within so many dots of the gun, across the screen.
    fn is_overhead(self, dots: i32) -> bool {
        self.aircraft().is_some_and(|aircraft| (aircraft.x + 10 - 134).abs() <= dots)
    }

    /// Where shells find it so many frames on. Men move before the shells do, and the rest after.
    fn after(self, frames: i32) -> Self {
        match self {
            Self::Aircraft(aircraft) => Self::Aircraft(aircraft.after(frames - 1)),
            Self::Bomb(bomb) => Self::Bomb((1..frames).fold(bomb, |bomb, _| bomb.fallen())),
            Self::Man(man) => Self::Man(Trooper { y: man.y + frames, ..man }),
        }
    }

    fn spot(self, depth: i32) -> Point {
        match self {
            Self::Aircraft(aircraft) => aircraft.area().center(),
            Self::Bomb(bomb) => bomb.area().center(),
            Self::Man(man) => Point::new(man.column * 7 + 3, man.y + depth),
        }
    }
}

/// A shot that it means to take.
#[derive(Clone, Copy)]
struct Plan {
    slot: usize,
    position: i32,
    press_at: i32,
    /// Frames that the shell will take.
    flight: i32,
    /// Where it expects the hit.
    spot: Point,
}

struct Gunner {
    appeal: Appeal,
    press_frames: i32,
    /// How far down a man it aims.
    depth: i32,
    /// Where it has meant the gun to be, in each frame so far.
    positions: Vec<i32>,
    plan: Option<Plan>,
    /// For each slot, the frame in which it will see whether its shot has hit.
    claimed_until: [i32; SLOTS],
}

impl Tactic for Gunner {
    fn decide(&mut self, game: &AnyGame, mind: &mut Mind) -> Hand {
        let AnyGame::Sabotage(game) = game else { unreachable!() };
        let mut position = self.positions.last().copied().unwrap_or(game.gun().target);
        self.plan = self.plan.filter(|plan| {
            let is_steering = game.is_steerable() && mind.now < plan.press_at + plan.flight;
            Thing::in_slot(game, plan.slot).is_some() && (is_steering || mind.now < plan.press_at + self.press_frames)
        });
        if self.plan.is_none() && mind.now % 2 == 0 {
            self.plan = self.choose(game, position, mind);
        }
        let mut fire = false;
        if let Some(plan) = self.plan {
            let since_press = mind.now - plan.press_at;
            fire = (0..self.press_frames).contains(&since_press);
            if fire {
                self.claimed_until[plan.slot] = plan.press_at + mind.lead + plan.flight;
            }
            if since_press <= 0 {
                position = plan.position;
            } else if fire && since_press % STEERING_GAP == 0 {
                position = self.follow(game, plan, mind).unwrap_or(position);
            } else if game.is_steerable() && since_press >= CLIMB && since_press % STEERING_GAP == 0 {
                position = self.steer(game, plan, mind).unwrap_or(position);
            }
        }
        self.positions.push(position);
        Hand { notch: LEFTMOST - position, fire }
    }
}

impl Gunner {
    fn choose(&self, game: &Sabotage, from: i32, mind: &mut Mind) -> Option<Plan> {
        // It judges the targets as they will be after its longest pause.
        let pause = mind.frames(mind.limits.pause[1]);
        let slots = (0..SLOTS).filter(|&slot| mind.now >= self.claimed_until[slot]);
        let (_, slot) = slots
            .filter_map(|slot| {
                let thing = Thing::in_slot(game, slot)?;
                let (flight, _) = self.meeting(game, thing, mind.lead + pause)?;
                Some(((self.appeal)(game, thing.after(mind.lead + pause + flight))?, slot))
            })
            .max()?;

        let (thing, pause, error) = (Thing::in_slot(game, slot)?, mind.pause(), mind.misjudge());
        let plans = (pause..pause + PATIENCE).filter_map(|wait| {
            let (flight, _) = self.meeting(game, thing, mind.lead + wait)?;
            let judged_flight = (f64::from(flight) * error.motion[0]).round() as i32;
            let spot = thing.after(mind.lead + wait + judged_flight).spot(self.depth);
            let position = if game.is_steerable() { UPRIGHT } else { gun::position_toward(spot) };
            let plan = Plan { slot, position, press_at: mind.now + wait + error.late, flight, spot };
            let is_unwanted = (self.appeal)(game, thing.after(mind.lead + wait + flight)).is_none();
            let miss = if game.is_steerable() { 0 } else { distance_from_line(gun::muzzle(position), position, spot) };
            ((position - from).abs() <= TURN_RATE * (wait - 2)).then_some((is_unwanted, miss / 2, plan))
        });
        plans.min_by_key(|&(is_unwanted, miss, _)| (is_unwanted, miss)).map(|(_, _, plan)| plan)
    }

    /// The flight of a shell that is fired at `thing` so many frames from now, and where the two meet,
    /// unless that is lower than the gun can point.
    fn meeting(&self, game: &Sabotage, thing: Thing, frames: i32) -> Option<(i32, Point)> {
        let climb = if game.is_steerable() { CLIMB } else { 0 };
        let from = Shell::fired(UPRIGHT).after(climb * game.shell_speed()).place();
        let is_reached = |&(flight, spot): &(i32, Point)| {
            (spot.x - from.x).pow(2) + (spot.y - from.y).pow(2) <= ((flight - climb) * game.shell_speed()).pow(2)
        };
        let meeting =
            (climb + 1..30).map(|flight| (flight, thing.after(frames + flight).spot(self.depth))).find(is_reached);
        meeting.filter(|(_, spot)| spot.y < from.y + 4 - (spot.x - from.x).abs() / 6)
    }

    /// The position that keeps a held button's shells on their target.
    fn follow(&self, game: &Sabotage, plan: Plan, mind: &Mind) -> Option<i32> {
        let (_, spot) = self.meeting(game, Thing::in_slot(game, plan.slot)?, mind.lead + STEERING_GAP / 2)?;
        Some(gun::position_toward(spot))
    }

    /// The position that points its shell at the target, from where the shell will be when the gun turns.
    fn steer(&self, game: &Sabotage, plan: Plan, mind: &Mind) -> Option<i32> {
        let mut shell = *game.shells().iter().flatten().max_by_key(|shell| shell.place().y)?;
        for &position in &self.positions[self.positions.len() - mind.lead as usize..] {
            shell.course = position;
            shell = shell.after(game.shell_speed());
        }
        let place = Some(shell.place()).filter(|place| place.y > plan.spot.y + 8)?;
        (0..=LEFTMOST).min_by_key(|&position| distance_from_line(place, position, plan.spot))
    }
}

/// How far `spot` is from the line that runs from `start` in the direction of the gun's `position`.
fn distance_from_line(start: Point, position: i32, spot: Point) -> i32 {
    let along = gun::direction(position);
    (along.y * (spot.x - start.x) - along.x * (spot.y - start.y)).abs() / UNIT
}
