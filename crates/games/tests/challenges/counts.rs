//! Each count and the tally, against a reckoning from the game's state and not from its events.

use ackack_games::bomber::Bomber;
use ackack_games::bomber::bomb::Bomb;
use ackack_games::bomber::tank::Tank;
use ackack_games::phantoms::bombing::Run;
use ackack_games::phantoms::dogfight::{Dogfight, Enemy};
use ackack_games::phantoms::fighters::Slot;
use ackack_games::phantoms::{Phantoms, Phase};
use ackack_games::sabotage::Sabotage;
use ackack_games::sabotage::troopers::Descent;
use ackack_games::{Ending, Event, GameType, Play, Tally};

use crate::model::{PERSON, Player};
use crate::{Hand, named, start, step};

const TRIES: u64 = 8;

/// One try by the model, up to the frame in which counting stopped.
struct Try {
    /// The game before each frame, and after the last.
    plays: Vec<Play>,
    events: Vec<Event>,
    count: u32,
}

impl Try {
    fn new(name: &str, seed: u64) -> Self {
        let (mut play, mut player) = (start(named(name)), Player::new(named(name), PERSON, seed));
        let (mut plays, mut frames) = (vec![play.clone()], Vec::new());
        while !play.is_over() {
            let Hand { notch, fire } = player.act(play.game());
            let input = play.game().operate(notch, fire);
            frames.push(step(&mut play, input));
            plays.push(play.clone());
        }
        if let Some(Ending::Event(last)) = play.ending() {
            frames.truncate(1 + frames.iter().position(|events| events.contains(&last)).unwrap());
            plays.truncate(frames.len() + 1);
        }
        Self { plays, events: frames.concat(), count: play.points() }
    }

    fn last(&self) -> &Play {
        self.plays.last().unwrap()
    }

    /// Adds up what `change` makes of the game before and after each frame.
    fn sum<G: GameType>(&self, mut change: impl FnMut(&G, &G) -> u32) -> u32 {
        self.plays.windows(2).map(|pair| change(G::of(pair[0].game()).unwrap(), G::of(pair[1].game()).unwrap())).sum()
    }

    fn events(&self, kind: &str) -> u32 {
        self.events.iter().filter(|event| event.describe().kind == kind).count() as u32
    }
}

/// Asserts that the two figures agree in every try, and are not always 0.
#[track_caller]
fn assert_agree(name: &str, figures: impl Fn(&Try) -> (u32, u32)) {
    let (left, right): (Vec<_>, Vec<_>) = (0..TRIES).map(|seed| figures(&Try::new(name, seed))).unzip();
    assert_eq!(left, right, "{name}");
    assert!(left.iter().any(|&figure| figure > 0), "{name}");
}

fn count<T>(slots: &[Option<T>]) -> u32 {
    slots.iter().flatten().count() as u32
}

fn run(game: &Phantoms) -> &Run {
    let Phase::Bombing(run) = game.phase() else { panic!("it is not bombing") };
    run
}

fn dogfight(game: &Phantoms) -> &Dogfight {
    let Phase::Dogfight(dogfight) = game.phase() else { panic!("it is not fighting") };
    dogfight
}

/// What the score rose by.
fn gain(before: &Phantoms, after: &Phantoms) -> u32 {
    after.scoreboard().score.saturating_sub(before.scoreboard().score)
}

#[test]
fn a_man_is_crushed_when_a_pile_gets_lower() {
    let lowered = |before: &Sabotage, after: &Sabotage| {
        (0..40).filter(|&column| after.ground().men(column) < before.ground().men(column)).count() as u32
    };
    // The last frame may be the attack's first, in which a man steps off his pile.
    assert_agree("drop-a-man", |it| (it.count + it.events("attack"), it.sum(lowered)));
}

#[test]
fn every_shell_hits_or_misses_or_is_still_flying() {
    for name in ["first-shots", "stop-the-bombs"] {
        assert_agree(name, |it| {
            let Tally { shots, hits, .. } = it.last().tally();
            (it.events("miss"), shots - hits - count(Sabotage::of(it.last().game()).unwrap().shells()))
        });
    }
}

#[test]
fn wreckage_is_what_hits_all_that_the_one_shell_does_not_and_each_counts_once() {
    let unharmed = |play: &Play| {
        let game = Sabotage::of(play.game()).unwrap();
        count(game.aircraft())
            + game.troopers().iter().flatten().filter(|man| man.descent == Descent::Floating).count() as u32
    };
    let harmed = |it: &Try| unharmed(&it.plays[0]) - unharmed(it.last()) - it.events("landing");
    assert_agree("five-with-one", |it| (it.events("shrapnel-hit") + it.last().tally().hits, harmed(it)));
    assert_agree("five-with-one", |it| (it.count, harmed(it)));
    assert_agree("five-with-one", |it| (it.last().tally().kills, harmed(it)));
    assert_agree("wreckage", |it| (it.count, it.events("shrapnel-hit")));
}

#[test]
fn survival_is_the_whole_seconds_before_the_attack() {
    assert_agree("three-landed", |it| {
        let last_safe = &it.plays[it.plays.len() - 1 - it.events("attack") as usize];
        (it.count, (last_safe.time().0 / ackack_apple2::Cycles::SECOND.0) as u32)
    });
}

#[test]
fn bombs_are_counted_by_what_they_add_to_the_score() {
    assert_agree("spare-the-camp", |it| (it.count, it.sum(gain)));
    assert_agree("best-roofs", |it| (it.count, it.sum(|before, after| (gain(before, after) == 30).into())));
    for name in ["fuel-dump", "headquarters"] {
        assert_agree(name, |it| (it.count, it.sum(|before, after| (gain(before, after) > 100).into())));
    }
}

/// Bursts that left the screen, having been aimed while `was_risky` held of the plane's column and theirs.
fn dodges(it: &Try, was_risky: fn(i32, i32) -> bool) -> u32 {
    let mut is_dodging = false;
    it.sum(|before: &Phantoms, after| {
        let (before, after) = (run(before), run(after));
        if let (None, Some(attack)) = (before.flak.attack, after.flak.attack) {
            is_dodging = was_risky(after.plane.column(), attack.column);
        }
        (is_dodging && before.flak.burst.is_some() && after.flak.burst.is_none()).into()
    })
}

#[test]
fn a_dodge_is_a_burst_that_would_have_hit_and_did_not() {
    let is_in_the_way = |plane: i32, burst| (0..8).contains(&(burst - (plane - 2).max(0)));
    assert_agree("dodge-the-flak", |it| (it.count, dodges(it, is_in_the_way)));
    assert_agree("bait-the-guns", |it| (it.count, dodges(it, |plane, _| plane >= 32)));
}

#[test]
fn fighters_are_counted_as_the_status_row_counts_them() {
    for name in ["four-bullets", "right-fighter", "fast-dogfight"] {
        assert_agree(name, |it| (it.count, Phantoms::of(it.last().game()).unwrap().scoreboard().hostiles));
    }
}

#[test]
fn a_swap_puts_the_harmless_fighters_explosion_in_the_other_slot() {
    let has_swapped = |game: &Phantoms| {
        matches!(dogfight(game).enemies[0], Enemy::Exploding { hit_as: Slot::Secondary, picture: 1, .. })
    };
    assert_agree("the-swap", |it| {
        (it.count, it.sum(|before, after| (!has_swapped(before) && has_swapped(after)).into()))
    });
}

fn has_exploded(before: &Bomber, after: &Bomber) -> bool {
    matches!((before.tank(), after.tank()), (Tank::Rolling { .. }, Tank::Exploding { .. }))
}

#[test]
fn a_hit_is_across_the_edge_if_the_bomb_jumped_to_the_left_as_it_fell() {
    let wrapped_hits = |it: &Try| {
        let mut has_wrapped = false;
        it.sum(|before: &Bomber, after| {
            // Its place is read before the frame, since a hit stows it again.
            has_wrapped = (has_wrapped && before.bomb() == Bomb::Falling) || before.bomb_place()[0] >= 254;
            (has_wrapped && has_exploded(before, after)).into()
        })
    };
    assert_agree("across-the-edge", |it| (it.count, wrapped_hits(it)));
    assert_agree("every-speed", |it| (it.events("wrapped-hit"), wrapped_hits(it)));
}

#[test]
fn bombers_tally_is_the_bombs_used_and_the_tanks_blown_up() {
    let exploded = |it: &Try| it.sum(|before, after| has_exploded(before, after).into());
    let used = |it: &Try| 20 - u32::from(Bomber::of(it.last().game()).unwrap().bombs_left().unwrap());
    assert_agree("every-speed", |it| (it.last().tally().shots, used(it)));
    assert_agree("every-speed", |it| (it.last().tally().hits, exploded(it)));
    assert_agree("every-speed", |it| (it.last().tally().kills, exploded(it)));
    assert_agree("every-speed", |it| (it.count, exploded(it)));
}

#[test]
fn a_runs_tally_is_the_bombs_that_landed_and_those_that_the_status_row_calls_targets() {
    let landed = |before: &Phantoms, after: &Phantoms| (run(before).bomb.is_some() && run(after).bomb.is_none()).into();
    let targets = |it: &Try| Phantoms::of(it.last().game()).unwrap().scoreboard().targets;
    assert_agree("best-roofs", |it| (it.last().tally().shots, it.sum(landed)));
    assert_agree("best-roofs", |it| (it.last().tally().hits, targets(it)));
}

#[test]
fn a_dogfights_tally_counts_a_hit_on_either_fighter_and_a_kill_only_of_the_one_that_fires() {
    let fired = |before: &Phantoms, after: &Phantoms| before.rounds().saturating_sub(after.rounds()).into();
    let explosions = |game: &Phantoms, slot| {
        let is_new = |enemy: &&Enemy| matches!(enemy, Enemy::Exploding { picture: 0, hit_as, .. } if *hit_as == slot);
        dogfight(game).enemies.iter().filter(is_new).count() as u32
    };
    let hit = |it: &Try, slot| it.sum(|before, after| explosions(after, slot).saturating_sub(explosions(before, slot)));
    assert_agree("the-swap", |it| (it.last().tally().shots, it.sum(fired)));
    assert_agree("the-swap", |it| (it.last().tally().hits, hit(it, Slot::Primary) + hit(it, Slot::Secondary)));
    assert_agree("the-swap", |it| (it.last().tally().kills, hit(it, Slot::Primary)));
}

#[test]
fn accuracy_is_a_whole_per_cent_of_at_most_a_hundred() {
    let accuracy = |shots, hits| Tally { shots, hits, kills: 0 }.accuracy();
    assert_eq!([accuracy(0, 0), accuracy(3, 2), accuracy(1, 2)], [None, Some(66), Some(100)]);
}
