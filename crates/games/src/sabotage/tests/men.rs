//! Paratroopers, in the air and on the ground.

use super::*;
use crate::sabotage::phases::Phase;
use crate::sabotage::troopers::Descent::{Floating, Plummeting};

/// Where a man jumps from the first of `aircraft`, with six lanes open, if he does at all.
fn jump(mut game: Sabotage, aircraft: [Option<Aircraft>; 2]) -> Option<Trooper> {
    game.schedule = Schedule { phase: Phase::Helicopters { lanes: 6, clock: 0 }, level: 5, pause: 0 };
    game.aircraft[..2].copy_from_slice(&aircraft);
    let y = aircraft[0].unwrap().sprite().y + 10;
    game.drop_troopers(&mut ());
    game.troopers.into_iter().flatten().find(|trooper| trooper.y == y)
}

#[test]
fn men_jump_further_from_the_edges_the_higher_their_lane_and_never_over_the_gun() {
    for (lane, margin) in [(5, 5), (4, 5), (3, 7), (2, 9), (1, 11), (0, 13)] {
        let jumps = (-2..42).filter_map(|column| jump(stage(), [helicopter(lane, column * 7), None]));
        let expected: Vec<_> = (margin..=39 - margin).filter(|column| !(17..=20).contains(column)).collect();
        assert_eq!(jumps.map(|man| man.column).collect::<Vec<_>>(), expected);
    }
    assert_eq!(jump(stage(), [helicopter(5, 76), None]).unwrap().column, 11);
    assert_eq!(jump(stage(), [craft(Kind::Helicopter, Heading::Left, 5, 76), None]).unwrap().column, 12);
    assert_eq!(jump(stage(), [craft(Kind::Jet, Heading::Left, 5, 76), None]), None);
}

#[test]
fn nobody_jumps_onto_an_aircraft_that_is_due_beneath() {
    let blockers = |heading, lane| {
        let is_blocked =
            |column: &i32| jump(stage(), [helicopter(2, 91), craft(Kind::Jet, heading, lane, column * 7)]).is_none();
        (0..40).filter(is_blocked).collect::<Vec<_>>()
    };
    assert_eq!(blockers(Heading::Right, 4), [7, 8, 9, 10, 11, 12]);
    assert_eq!(blockers(Heading::Left, 4), [13, 14, 15, 16, 17, 18]);
    assert_eq!(blockers(Heading::Right, 5), [5, 6, 7, 8, 9, 10]);
    assert_eq!(blockers(Heading::Left, 5), [15, 16, 17, 18, 19, 20]);
    assert_eq!(blockers(Heading::Right, 2), []);
}

#[test]
fn a_column_takes_four_men_counting_those_still_falling_and_the_sky_takes_eight() {
    let over_column_ten = [helicopter(5, 63), None];
    let mut game = Sabotage { invincible: true, ..with_men(&[10, 10, 10]) };
    assert!(jump(game.clone(), over_column_ten).is_some());
    game.troopers[3] = trooper(10, 120, Floating);
    assert!(jump(game, over_column_ten).is_none());
    assert!(jump(Sabotage { troopers: [trooper(30, 120, Floating); 8], ..stage() }, over_column_ten).is_none());
}

#[test]
fn a_man_falls_at_three_until_he_is_clear_of_the_lanes_and_then_at_one() {
    for (lane, frames) in [(5, 6), (0, 29)] {
        let mut man = jump(stage(), [helicopter(lane, 91), None]).unwrap();
        assert_eq!((1..).find(|_| (man = man.fallen(), man.descent == Floating).1), Some(frames));
        assert!((26..=28).contains(&(man.y - 74)));
        assert_eq!(man.fallen().y, man.y + 1);
    }
}

#[test]
fn a_man_lands_on_the_ground_a_pile_or_the_foundation() {
    for (men, column, rest) in [(&[][..], 10, 180), (&[10, 10], 10, 170), (&[], 21, 165)] {
        let mut game = with_men(men);
        game.troopers[0] = trooper(column, 150, Floating);
        assert_eq!(until(&mut game, IDLE, "landing"), rest as u32 - 149);
        assert_eq!(game.ground.sprites().last().unwrap().y, rest + 4);
    }
}

#[test]
fn a_canopy_scores_nothing_until_the_man_hits_the_ground() {
    let mut game = stage();
    game.troopers[0] = trooper(10, 99, Floating);
    game.shells[0] = Some(Shell::at(Point::new(66, 102), 0));
    step(&mut game, IDLE);
    assert_eq!((game.troopers[0], game.score), (trooper(10, 100, Plummeting), 0));
    assert_eq!(until(&mut game, IDLE, "kill"), 27, "81 lines at 3");
    assert_eq!((game.score, game.ground.men(10)), (2, 0));
}

#[test]
fn a_falling_man_crushes_only_the_top_of_a_stack_and_leaves_the_foundation_whole() {
    for (men, column, score, height) in [(&[10, 10, 10][..], 10, 4, 2), (&[], 16, 2, 3)] {
        let mut game = with_men(men);
        game.troopers[0] = trooper(column, 150, Plummeting);
        assert_eq!(loss(&mut game, 30), None);
        assert_eq!((game.score, game.ground.height(column)), (score, height));
    }
}

#[test]
fn canopies_that_are_close_foul_each_other() {
    let fates = [(0, [true, true]), (4, [true, true]), (6, [false, true]), (9, [false, false])];
    for (gap, lost) in fates {
        let mut game = stage();
        game.troopers[..3].copy_from_slice(&[
            trooper(10, 60, Floating),
            trooper(10, 60 + gap, Floating),
            trooper(11, 60, Floating),
        ]);
        step(&mut game, IDLE);
        assert_eq!([0, 1, 2].map(|slot| game.troopers[slot].unwrap().descent == Plummeting), [lost[0], lost[1], false]);
    }
}

#[test]
fn a_plummeting_man_takes_the_one_below_with_him() {
    let mut game = stage();
    game.troopers[..2].copy_from_slice(&[trooper(10, 60, Plummeting), trooper(10, 90, Floating)]);
    hold(&mut game, IDLE, 50);
    assert_eq!((game.score, game.ground.men(10)), (4, 0));
}

#[test]
fn each_way_of_sabotage_takes_seven_frames_a_move_and_one_more() {
    let cases: [(&[i32], _); 7] = [
        (&[16], Some((1, Cause::Foundation))),
        (&[21], Some((1, Cause::Foundation))),
        (&[15, 15, 15], Some((8, Cause::Stack))),
        (&[22, 22, 22], Some((8, Cause::Stack))),
        (&[5, 8, 10, 12], Some((176, Cause::Four))),
        (&[32, 29, 27, 25], Some((176, Cause::Four))),
        (&[15, 15, 14, 22, 23, 23], None),
    ];
    for (men, expected) in cases {
        assert_eq!(loss(&mut with_men(men), 200), expected, "{men:?}");
    }
}

#[test]
fn four_men_build_a_staircase_and_the_right_side_goes_first() {
    let mut game = with_men(&[5, 8, 10, 12, 25, 27, 29, 32]);
    until(&mut game, IDLE, "lost");
    assert_eq!([21, 22, 23, 5, 8, 10, 12].map(|column| game.ground.men(column)), [1, 2, 1, 1, 1, 1, 1]);
}

#[test]
fn the_left_side_goes_first_for_the_foundation_and_for_stacks() {
    use ground::Side::{Left, Right};
    assert_eq!(with_men(&[21, 16]).threat(), Some((Cause::Foundation, Left)));
    assert_eq!(with_men(&[22, 22, 22, 15, 15, 15]).threat(), Some((Cause::Stack, Left)));
    assert_eq!(with_men(&[21, 15, 15, 15]).threat(), Some((Cause::Foundation, Right)));
}

#[test]
fn a_man_walks_on_the_flat_and_hops_everywhere_else() {
    let rises = |men: &[i32]| {
        let mut game = with_men(men);
        let ys: Vec<_> =
            (0..20).map_while(|_| (step(&mut game, IDLE), game.fate.walker()).1).map(|man| man.y()).collect();
        (*ys.iter().min().unwrap(), ys.len() + 1)
    };
    assert_eq!(rises(&[5, 6, 7, 12]), (180, 7), "a walk");
    assert_eq!(rises(&[5, 6, 14, 15]), (180 - 7, 7), "up 5, overshooting by 2");
    assert_eq!(rises(&[5, 14, 14, 15]), (175 - 5, 7), "across, 5 high");
    assert_eq!(rises(&[5, 9, 9, 9]), (170 - 2, 10), "down: a small hop, and the last 5 at 2");
}

#[test]
fn a_walker_moves_inward_a_dot_a_frame_and_then_drops_straight_down() {
    for (men, start, inward) in [([5, 9, 9, 9], 63, 1), ([32, 28, 28, 28], 196, -1)] {
        let mut game = with_men(&men);
        let path = [(1, 1), (2, 2), (3, 2), (4, 1), (5, -1), (6, -3), (7, -5), (7, -7), (7, -9)];
        for (along, rise) in path {
            step(&mut game, IDLE);
            assert_eq!(game.fate.walker().unwrap().sprite(), art::WALKER.at(start + inward * along, 174 - rise));
        }
    }
}

#[test]
fn the_attack_waits_for_an_empty_sky_and_meanwhile_nothing_new_comes() {
    let mut game = with_men(&[16]);
    (game.schedule.pause, game.schedule.level) = (0, 5);
    game.aircraft[0] = helicopter(0, -14);
    assert_eq!(own(hold(&mut game, IDLE, 106)), [(106, Event::Attack), (106, Event::Lost(Cause::Foundation))]);
}

#[test]
fn crushing_a_man_in_time_calls_off_the_attack() {
    let mut game = with_men(&[5, 8, 10, 12]);
    game.troopers[0] = trooper(8, 100, Plummeting);
    assert_eq!(loss(&mut game, 240), None);
    assert_eq!(game.fate, Fate::Safe);
}

#[test]
fn the_cause_is_the_condition_that_first_held() {
    let mut game = with_men(&[5, 8, 10, 12]);
    game.troopers[0] = trooper(21, 150, Floating);
    assert_eq!(loss(&mut game, 30), Some((17, Cause::Four)));
}

#[test]
fn with_sabotage_off_the_men_pile_four_high_across_the_field() {
    let mut game = game(Rules::Classic, 0, &[("invincible", "yes"), ("level", "5")]);
    hold(&mut game, IDLE, 3800);
    for column in 0..40 {
        assert_eq!(game.ground.height(column), if (5..=34).contains(&column) { 4 } else { 0 });
    }
}

#[test]
fn a_bomb_that_cuts_an_attack_short_leaves_its_cause_and_its_walker() {
    let mut game = with_men(&[5, 8, 10, 12]);
    game.bombs[0] = Some(Bomb { place: Point::new(130, 140), heading: Heading::Right, age: 45 });
    assert_eq!(loss(&mut game, 30), Some((4, Cause::Four)));
    assert_eq!(game.ground.men(12), 1);
}
