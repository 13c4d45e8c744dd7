//! The tactics of a bombing run: bomb the best ground in view, and get out of the way of a pop.

use std::ops::RangeInclusive;

use ackack_games::AnyGame;
use ackack_games::phantoms::bombing::Run;
use ackack_games::phantoms::bombs::{Bomb, column_from};
use ackack_games::phantoms::flak::{LAUNCH_DELAY, exposed_columns};
use ackack_games::phantoms::plane::{RIGHTMOST, column_of};
use ackack_games::phantoms::terrain::{Target, Verdict, Worth};
use ackack_games::phantoms::{Phantoms, Phase};

use super::{Mind, Misjudgment, Tactic};
use crate::Hand;

/// Frames from one release to the next, at the least.
const RELOAD: i32 = 18;
/// The ground that it will be over this many frames from now is just on the screen.
const VIEW: i32 = 34;
/// Frames between its looks at the ground. This near to a release, it no longer changes its mind.
const GLANCE: i32 = 6;
/// Frames from a pop until its burst is past the plane.
const DANGER: i32 = LAUNCH_DELAY as i32 + 6;
/// Positions that it keeps between itself and a burst, and between itself and the death zone.
const MARGIN: i32 = 3;
/// Positions by which it must move in from the edge of a burst's path to see that it is in the way.
const WING: i32 = 5;
const LAST_SAFE: i32 = 55 - MARGIN;

pub(super) fn tactic(name: &str, position: i32) -> Option<Box<dyn Tactic>> {
    let nothing = |_| 0;
    let (appeal, post): (fn(Verdict) -> i32, _) = match name {
        "best-roofs" => (|it| if it.worth == Worth::High && it.target.is_none() { 30 } else { -20 }, Post::Anywhere),
        "fuel-dump" => (|it| if it.target == Some(Target::Fuel) { 100 } else { -10 }, Post::At(17)),
        "headquarters" => (|it| if it.target == Some(Target::Hq) { 100 } else { -20 }, Post::At(24)),
        "spare-the-camp" => (points, Post::Anywhere),
        "dodge-the-flak" => (nothing, Post::InLineOfFlak),
        "bait-the-guns" => (nothing, Post::At(57)),
        _ => return None,
    };
    Some(Box::new(Aviator { appeal, post, goal: position, plan: None, ready_at: 0, pop: None, error: None }))
}

fn points(verdict: Verdict) -> i32 {
    verdict.worth.points() as i32 + verdict.target.map_or(0, |target| if target.is_fair_game() { 100 } else { -1000 })
}

/// Where it waits while there is nothing to bomb or dodge.
#[derive(Clone, Copy)]
enum Post {
    Anywhere,
    At(i32),
    /// Just inside the path of the last burst.
    InLineOfFlak,
}

#[derive(Clone, Copy)]
struct Pop {
    column: i32,
    seen_at: i32,
    reacts_at: i32,
    /// The position that it flees to, and those that are safe on that side.
    refuge: i32,
}

struct Aviator {
    /// How much it wants to hit a cell.
    appeal: fn(Verdict) -> i32,
    post: Post,
    goal: i32,
    /// The frame in which it means to press.
    plan: Option<i32>,
    /// The first frame in which it could press again.
    ready_at: i32,
    pop: Option<Pop>,
    error: Option<Misjudgment>,
}

impl Tactic for Aviator {
    fn decide(&mut self, game: &AnyGame, mind: &mut Mind) -> Hand {
        let AnyGame::Phantoms(game) = game else { unreachable!() };
        let Phase::Bombing(run) = game.phase() else { return Hand::default() };
        self.watch_for_pop(run, mind);
        let safe = self.safe_positions(mind.now);
        if !safe.contains(&self.goal) {
            (self.goal, self.plan) = (self.goal.clamp(*safe.start(), *safe.end()), None);
        }
        if mind.now % GLANCE == 0 && self.plan.is_none_or(|press| press > mind.now + GLANCE) {
            self.choose(game, run, &safe, mind);
        }
        if self.plan.is_none() {
            self.goal = self.post_position().clamp(*safe.start(), *safe.end());
        }
        // The button is read on every other frame, so a press lasts two.
        let fire = self.plan.is_some_and(|press| mind.now >= press);
        if self.plan.is_some_and(|press| mind.now > press) {
            (self.plan, self.error, self.ready_at) = (None, None, mind.now + RELOAD.max(mind.pause()) + 1);
        }
        Hand { notch: self.goal, fire }
    }
}

impl Aviator {
    /// Decoys come in pairs, so a pop by itself is the real thing.
    fn watch_for_pop(&mut self, run: &Run, mind: &mut Mind) {
        let Some(pop) = run.flak.pops[0].filter(|_| self.pop.is_none_or(|last| mind.now > last.seen_at + DANGER))
        else {
            return;
        };
        let path = path_of(pop.column);
        let sides = [path.start() - 1 - MARGIN, path.end() + 1 + MARGIN];
        let refuge = sides.into_iter().filter(|side| (0..=LAST_SAFE).contains(side));
        let refuge = refuge.min_by_key(|side| (side - run.plane.position).abs()).unwrap();
        let reacts_at = mind.now + mind.hesitation();
        self.pop = Some(Pop { column: pop.column, seen_at: mind.now, reacts_at, refuge });
    }

    fn safe_positions(&self, now: i32) -> RangeInclusive<i32> {
        match self.pop.filter(|pop| (pop.reacts_at..pop.seen_at + DANGER).contains(&now)) {
            Some(pop) if pop.refuge < *path_of(pop.column).start() => 0..=pop.refuge,
            Some(pop) => pop.refuge..=LAST_SAFE,
            None => 0..=RIGHTMOST,
        }
    }

    fn post_position(&self) -> i32 {
        match (self.post, self.pop) {
            (Post::At(position), _) => position,
            (Post::InLineOfFlak, Some(Pop { column, refuge, .. })) => {
                let path = path_of(column);
                refuge.max(path.start() + WING).min(path.end() - WING)
            }
            _ => self.goal,
        }
    }

    /// Plans for the best patch of ground that it can see and reach, if any is worth a bomb.
    fn choose(&mut self, game: &Phantoms, run: &Run, safe: &RangeInclusive<i32>, mind: &mut Mind) {
        let (mut plane, mut best) = (run.plane, (0, None));
        for frames in 1..=VIEW {
            if (run.frame + frames as u32).is_multiple_of(2) {
                plane.drift(run.frame + frames as u32);
            }
            let wait = frames - mind.lead;
            if wait < (self.ready_at - mind.now).max(2) || wait % 2 == 1 {
                continue;
            }
            let line = Bomb::released_by(&plane).doomed_cell(0, game.top_line().ahead(frames)).line;
            let reach = (frames - mind.lead - 2).min(16);
            for position in (run.plane.position - reach..=run.plane.position + reach).chain([self.goal]) {
                if !safe.contains(&position) || !(2..=LAST_SAFE).contains(&position) {
                    continue;
                }
                let patch = [(0, 0), (-1, 0), (1, 0), (-2, -1), (2, 1), (0, -3), (0, 3)].map(|(across, along)| {
                    (self.appeal)(game.verdict(line.ahead(along).cell(column_from(position + across))))
                });
                let appeal = patch.iter().sum::<i32>() - 3 * wait - (position - self.goal).abs();
                if appeal > best.0 {
                    best = (appeal, Some((position, wait)));
                }
            }
        }
        let error = *self.error.get_or_insert_with(|| mind.misjudge());
        let misjudged_fall = (f64::from(RELOAD) * (error.motion[0] - 1.)).round() as i32;
        self.plan = best.1.map(|(_, wait)| mind.now + (wait + error.late + misjudged_fall).max(0));
        self.goal = best.1.map_or(self.goal, |(position, _)| position);
    }
}

/// The positions in which a burst down `column` hits the plane.
fn path_of(column: i32) -> RangeInclusive<i32> {
    let mut exposed = (0..=RIGHTMOST).filter(|&position| exposed_columns(column_of(position)).contains(&column));
    exposed.next().unwrap()..=exposed.next_back().unwrap()
}
