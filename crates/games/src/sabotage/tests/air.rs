//! Phases, lanes and aircraft.

use super::*;
use crate::sabotage::phases::Phase;

const SAFE: (&str, &str) = ("invincible", "yes");

#[test]
fn classic_and_fixed_open_four_more_lanes_and_then_bring_the_bombers() {
    for rules in [Rules::Classic, Rules::Fixed] {
        let mut game = game(rules, 1, &[SAFE]);
        assert_eq!(game.schedule.open_lanes(), 2);
        let events = hold(&mut game, IDLE, 3900);
        assert_eq!(frames_of(&events, "lane"), [768, 1542, 2316, 3090]);
        assert_eq!(frames_of(&events, "bomber-phase"), [3864]);
    }
}

#[test]
fn measured_starts_with_one_lane_and_brings_the_bombers_a_period_later() {
    let events = hold(&mut game(Rules::Measured, 1, &[SAFE]), IDLE, 7000);
    assert_eq!(frames_of(&events, "lane")[..5], [768, 1542, 2316, 3090, 3864]);
    assert_eq!(frames_of(&events, "bomber-phase"), [4638]);
    assert!(frames_of(&events, "jet")[0] >= 4738, "after a pause of 100");
    let end = frames_of(&events, "level")[0];
    assert!(own(events).contains(&(end + 867, Event::Lane(2))));
}

#[test]
fn a_bomber_phase_ends_as_its_last_bomb_is_released_and_raises_the_level_up_to_five() {
    for (level, bombs, next) in [("0", 4, 1), ("1", 8, 2), ("2", 12, 3), ("3", 16, 4), ("4", 20, 5), ("5", 24, 5)] {
        let mut game = game(Rules::Classic, 2, &[SAFE, ("start", "bombers"), ("level", level)]);
        game.ground.push(8);
        let events = hold(&mut game, IDLE, 3000);
        let (released, end) = (frames_of(&events, "bomb"), frames_of(&events, "level")[0]);
        assert_eq!((released.len(), released.last()), (bombs, Some(&end)));
        assert_eq!(game.schedule.level, next);
        assert!(frames_of(&events, "helicopter")[0] >= end + 99 && frames_of(&events, "trooper")[0] > end);
        assert!(own(events).iter().all(|(_, event)| !matches!(event, Event::Jet(2..))), "jets keep to two lanes");
        assert!(game.ground.men(8) > 0, "landed men stay");
    }
}

#[test]
fn aircraft_and_men_come_only_on_their_ticks() {
    let events = hold(&mut game(Rules::Classic, 3, &[SAFE, ("level", "5")]), IDLE, 1500);
    let (spawns, drops) = (frames_of(&events, "helicopter"), frames_of(&events, "trooper"));
    assert!(spawns[0] == 30 && spawns.iter().all(|frame| frame % 10 == 0));
    assert!(drops.len() > 20 && drops.iter().all(|frame| frame % 21 == 9));
    assert!(!spawns.contains(&770), "a new lane brings a pause of six frames");
}

#[test]
fn spawns_and_drops_grow_likelier_with_the_level() {
    let chances = [(0.25, 0.31), (0.39, 0.47), (0.56, 0.63), (0.68, 0.78), (0.84, 0.9), (0.99, 0.99)];
    for (level, (spawn, drop)) in (0..).zip(chances) {
        let mut game = game(Rules::Classic, 4, &[]);
        game.schedule.level = level;
        let (mut spawns, mut drops) = (0., 0.);
        for _ in 0..4000 {
            (game.aircraft, game.troopers) = ([None; 4], [None; 8]);
            game.spawn_aircraft(&mut ());
            spawns += count(&game.aircraft) as f64;
            game.aircraft = [helicopter(0, 70), None, None, None];
            game.drop_troopers(&mut ());
            drops += count(&game.troopers) as f64;
        }
        assert_near(spawns / 4000., spawn, 0.025);
        assert_near(drops / 4000., drop, 0.025);
    }
}

#[test]
fn a_lane_with_opposing_traffic_passes_a_newcomer_to_the_next_one_down() {
    let mut game = game(Rules::Classic, 5, &[("level", "5")]);
    game.schedule.phase = Phase::Helicopters { lanes: 3, clock: 0 };
    let mut leftward = [0.; 3];
    for _ in 0..3000 {
        game.aircraft = [helicopter(0, 0), helicopter(1, 0), None, None];
        game.spawn_aircraft(&mut ());
        if let Some(Aircraft { heading: Heading::Left, lane, .. }) = game.aircraft[2] {
            leftward[lane as usize] += 1.;
        }
    }
    // Half head left. Two tries reach lane 2 from lanes 1 and 2, but not from lane 0.
    assert_eq!(leftward[..2], [0., 0.]);
    assert_near(leftward[2] / 3000., 1. / 3., 0.03);
}

#[test]
fn aircraft_fly_level_at_three_and_hold_their_slots_off_the_screen() {
    for (heading, start, frames) in [(Heading::Right, -14, 105), (Heading::Left, 266, 96)] {
        let mut game = stage();
        game.aircraft[0] = Some(Aircraft::entering(Kind::Helicopter, heading, 5));
        hold(&mut game, IDLE, frames - 1);
        let last = game.aircraft[0].unwrap();
        assert_eq!((last.x, last.sprite().y), (start + 3 * heading as i32 * (frames as i32 - 1), 74));
        step(&mut game, IDLE);
        assert_eq!(game.aircraft[0], None);
    }
}

#[test]
fn the_shifted_forms_are_different_pictures() {
    for shifted in [&art::HELICOPTER_LEFT, &art::JET_RIGHT, &art::WALKER, &art::SHARD, &art::PLATE] {
        let dots = |x| (0..280).map(|n| shifted.at(x, 0).covers(Point::new(x + n % 28, n / 28))).collect::<Vec<_>>();
        assert!((0..6).all(|x| dots(x) != dots(x + 1)));
    }
}

#[test]
fn an_aircraft_is_erased_and_drawn_together_row_by_row_and_stops_at_x_265() {
    let (mut game, mut writes) = (stage(), Writes::default());
    game.aircraft[0] = helicopter(0, 250);
    game.step(IDLE, &mut writes);
    assert!(writes.0.is_sorted_by_key(|(_, place)| place.y));
    assert_eq!(writes.0.iter().map(|(_, place)| place.x).max(), Some(37));
}

#[test]
fn a_jet_flies_one_line_below_its_lane() {
    for heading in [Heading::Left, Heading::Right] {
        assert_eq!(Aircraft::entering(Kind::Jet, heading, 1).sprite().y, 19);
    }
}
