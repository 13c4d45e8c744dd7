//! The tactics of a dogfight: point at one fighter, and press again and again.

use ackack_games::AnyGame;
use ackack_games::phantoms::Phase;
use ackack_games::phantoms::bullets::{MUZZLE, WIDEST, aim_toward};
use ackack_games::phantoms::dogfight::Dogfight;
use ackack_games::phantoms::fighters::{Fighter, Slot};

use super::{Mind, Tactic};
use crate::Hand;

/// Seconds for which it holds the button, and then lets go.
const PRESS: f64 = 0.35;
const RELEASE: f64 = 0.12;

pub(super) fn tactic(name: &str) -> Option<Box<dyn Tactic>> {
    // A person can tell the two apart before either fires, by which explosion each one follows.
    let choose: fn(&Dogfight) -> Option<&Fighter> = match name {
        "four-bullets" | "fast-dogfight" => |fight| fight.fighter(Slot::Primary),
        "right-fighter" => |fight| {
            fight
                .fighter(Slot::Primary)
                .filter(|it| (it.is_in_range() || it.is_leaving()) && is_clear_shot(it, fight.fighter(Slot::Secondary)))
        },
        "the-swap" => |fight| fight.fighter(Slot::Secondary),
        _ => return None,
    };
    Some(Box::new(Gunner {
        choose,
        target: None,
        ready_at: 0,
        hand: Hand { notch: WIDEST, fire: false },
        change_at: 0,
    }))
}

/// Whether `other` is well away from the line of fire to `target`. A hit does not stop a bullet.
fn is_clear_shot(target: &Fighter, other: Option<&Fighter>) -> bool {
    let Some(other) = other else { return true };
    let (spot, area) = (target.hit_box().center(), other.hit_box());
    let x_at = |y: i32| MUZZLE.x + (spot.x - MUZZLE.x) * (MUZZLE.y - y) / (MUZZLE.y - spot.y).max(1);
    (x_at(area.center().y) - area.center().x).abs() > 30
}

struct Gunner {
    choose: fn(&Dogfight) -> Option<&Fighter>,
    /// The age of the fighter that it is after, by which it knows when that is a new one.
    target: Option<i32>,
    /// The frame by which it has turned to that fighter.
    ready_at: i32,
    hand: Hand,
    /// The frame at which it next presses or lets go.
    change_at: i32,
}

impl Tactic for Gunner {
    fn decide(&mut self, game: &AnyGame, mind: &mut Mind) -> Hand {
        let AnyGame::Phantoms(game) = game else { unreachable!() };
        let Phase::Dogfight(fight) = game.phase() else { return Hand { fire: false, ..self.hand } };
        let fighter = (self.choose)(fight).filter(|fighter| fighter.y > 0);
        if fighter.is_some_and(|fighter| self.target.is_none_or(|age| fighter.moves < age)) {
            self.ready_at = mind.now + mind.pause();
        }
        self.target = fighter.map(|fighter| fighter.moves);

        let Some(fighter) = fighter.filter(|_| mind.now >= self.ready_at) else {
            self.hand.fire = false;
            return self.hand;
        };
        if mind.now >= self.change_at {
            self.hand.fire = !self.hand.fire;
            let frames = mind.frames(if self.hand.fire { PRESS } else { RELEASE });
            self.change_at = mind.now + frames + mind.misjudge().late;
            if self.hand.fire {
                self.hand.notch = WIDEST + aim_toward(fighter.hit_box().center());
            }
        }
        self.hand
    }
}
