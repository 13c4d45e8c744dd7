//! A good aviator: it reads the ground ahead, heeds the pops, and keeps its guns on the primary.

use crate::phantoms::bombing::Run;
use crate::phantoms::bombs::{self, Bomb};
use crate::phantoms::dogfight::Dogfight;
use crate::phantoms::fighters::Slot;
use crate::phantoms::terrain::{MapLine, Target, Worth};
use crate::phantoms::{Phantoms, Phase, bullets, flak, plane};
use crate::random::Random;
use crate::{Input, Pilot};

/// The last position before the death zone.
const LAST_SAFE: i32 = 55;
/// Frames between its looks at the ground.
const GLANCE: u32 = 10;
/// The screen line, from the top of the plane, whose ground a bomb released now would hit.
const SIGHT_DEPTH: i32 = 35;

/// Phantoms Five's pilot.
#[derive(Clone)]
pub struct Aviator {
    random: Random,
    /// The position that it would like to bomb from.
    goal: i32,
    /// Steps for which it keeps its thumb off the button, to reload.
    rest: i32,
}

impl Pilot<Phantoms> for Aviator {
    fn new(seed: u64) -> Self {
        Self { random: Random::for_pilot(seed), goal: LAST_SAFE / 2, rest: 0 }
    }

    fn fly(&mut self, game: &Phantoms) -> Input {
        match game.phase() {
            Phase::Bombing(run) => self.bomb(run, game),
            Phase::Dogfight(dogfight) => self.fight(dogfight, game),
            Phase::ShotDown | Phase::Over => Input::default(),
        }
    }
}

impl Aviator {
    fn bomb(&mut self, run: &Run, game: &Phantoms) -> Input {
        let sighted = game.top_line().shown_at(run.plane.y + SIGHT_DEPTH);
        if run.frame.is_multiple_of(GLANCE) {
            self.goal = self.choose_goal(sighted, run.plane.position, game);
        }
        let threat = run.flak.threatened_column();
        let position = threat.map_or(self.goal, |column| dodge(column, run.plane.position, self.goal));

        // The bomb would leave in the next frame, from where the plane is by then.
        let mut plane = run.plane;
        plane.slide();
        plane.drift(run.frame + 1);
        let verdict = game.verdict(Bomb::released_by(&plane).doomed_cell(0, game.top_line().ahead(1)));
        let is_saving_it = prize_within(sighted, 18).is_some();
        let drops = verdict.target.map_or(verdict.worth == Worth::High && !is_saving_it, Target::is_fair_game);
        Input::hand(plane::paddle_for(position).0, drops)
    }

    /// A special target if one is coming, or else the richest strip of ground within easy reach.
    fn choose_goal(&mut self, sighted: MapLine<'_>, from: i32, game: &Phantoms) -> i32 {
        let whim = self.random.below(LAST_SAFE);
        let appeal = |position: i32| {
            let (column, distance) = (bombs::column_from(position), (position - from).abs());
            let is_rich = |ahead: &i32| game.verdict(sighted.ahead(distance + ahead).cell(column)).worth == Worth::High;
            16 * [4, 8, 12, 16].into_iter().filter(is_rich).count() as i32 - distance - (position - whim).abs() / 2
        };
        match prize_within(sighted, 45) {
            Some(prize) => (0..LAST_SAFE).find(|&at| bombs::column_from(at) == game.target_columns(prize).start() + 1),
            None => (from % 4..=LAST_SAFE).step_by(4).max_by_key(|&position| appeal(position)),
        }
        .unwrap_or(from)
    }

    fn fight(&mut self, dogfight: &Dogfight, game: &Phantoms) -> Input {
        if game.rounds() == 0 && dogfight.bullet.is_some() {
            self.rest = 1 + self.random.below(2);
        } else if self.rest > 0 {
            self.rest -= 1;
        }
        let quarry = dogfight.fighter(Slot::Primary).filter(|fighter| fighter.y > 0);
        let aim = quarry.map_or(0, |fighter| bullets::aim_toward(fighter.hit_box().center()));
        Input::hand(bullets::paddle_for(aim).0, quarry.is_some() && self.rest == 0 && game.rounds() > 0)
    }
}

fn prize_within(sighted: MapLine<'_>, lines: i32) -> Option<Target> {
    // No built-in map has a target under eight lines long.
    (0..=lines).step_by(6).find_map(|ahead| sighted.ahead(ahead).stripe().filter(|target| target.is_fair_game()))
}

/// Where to be while a burst comes down `column`: clear of it, and without crossing its path.
fn dodge(column: i32, from: i32, goal: i32) -> i32 {
    let is_clear = |position: &i32| !flak::exposed_columns(plane::column_of(*position)).contains(&column);
    if is_clear(&from) {
        let toward_goal = (0..=(goal - from).abs().min(4)).map(|step| from + step * (goal - from).signum());
        return toward_goal.take_while(is_clear).last().unwrap_or(from);
    }
    (0..=plane::RIGHTMOST).filter(is_clear).min_by_key(|position| (position - from).abs()).unwrap_or(from)
}
