//! Whole games, against figures measured on the original.

use ackack_apple2::Shape;
use proptest::prelude::*;

use super::*;

#[test]
fn left_alone_the_gun_is_lost_when_and_how_the_original_loses_it() {
    let lose = |seed| {
        let mut game = game(Rules::Measured, seed, &[]);
        (0..).find_map(|_| loss(&mut game, 1)).map(|(_, cause)| (game.frame, cause)).unwrap()
    };
    let mut losses: Vec<_> = (0..500).map(lose).collect();
    losses.sort_by_key(|&(frame, _)| frame);
    assert_near(losses[250].0, 732., 73.2);
    for (cause, share) in [(Cause::Four, 59.), (Cause::Foundation, 41.), (Cause::Stack, 0.), (Cause::Bomb, 0.)] {
        assert_near(losses.iter().filter(|loss| loss.1 == cause).count() as f64 / 5., share, 8.);
    }
}

#[test]
fn frames_slow_with_the_paddle_and_the_load() {
    assert_near(mean_length(&mut stage(), IDLE, 20), 40_800., 1.);
    assert_near(mean_length(&mut stage(), Input::hand(255, false), 20), 43_600., 10.);
    let mean = |lead_in, input| {
        let lengths = (0..20).map(|seed| {
            let mut game = game(Rules::Measured, seed, &[("invincible", "yes")]);
            hold(&mut game, input, lead_in);
            mean_length(&mut game, input, 700)
        });
        lengths.sum::<f64>() / 20.
    };
    assert_near(mean(0, Input::hand(128, false)), 46_000., 2300.);
    assert_near(mean(3900, Input::hand(128, true)), 52_500., 2625.);
}

#[test]
fn the_scenery_is_where_the_original_has_it() {
    let page = stage().page;
    let span = |y| {
        let mut lit = (0..280).filter(|&x| page.dot(Point::new(x, y)));
        lit.next().zip(lit.next_back())
    };
    assert_eq!(
        [191, 190, 189, 175, 174, 169].map(span),
        [(7, 257), (7, 257), (113, 152), (113, 152), (127, 139), (127, 139)].map(Some)
    );
    assert!((119..140).all(|x| page.dot(Point::new(x, 183))) && !page.dot(Point::new(141, 183)), "a lone dark 0");
}

#[test]
fn the_pilot_outlives_the_first_bomber_wave() {
    let survives = |&seed: &u64| {
        let mut game = game(Rules::Classic, seed, &[]);
        flown(&mut game, seed, |game| game.schedule.level == 1 && game.schedule.pause == 0);
        game.fate.has_gun()
    };
    assert!((0..200).filter(survives).count() >= 160);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn xor_leaves_no_residue(
        seed: u64, rules in any_rules(), steerable: bool, level in 0..6_u8, bombers: bool, inputs in any_inputs(),
    ) {
        let mut game = Sabotage { steerable, schedule: Schedule::new(level, 2, bombers), ..game(rules, seed, &[]) };
        for input in inputs {
            game.step(input, &mut ());
            prop_assert_eq!(&game.page, &game.drawn_afresh());
            prop_assert!((0..40).all(|column| game.ground.height(column) <= 4));
        }
    }
}

#[test]
fn the_score_is_right_aligned_without_leading_zeros() {
    for (score, digits) in [(7, [None, None, None, Some(7)]), (9030, [9, 0, 3, 0].map(Some))] {
        let page = Sabotage { score, ..stage() }.drawn_afresh();
        let shows = |column: usize, digit: &Shape<'_>| {
            (0..7).all(|row| page.line(180 + row)[column] == !digit.row(row)[0] & 0x7F)
        };
        assert_eq!([17, 18, 19, 20].map(|column| art::DIGITS.iter().position(|digit| shows(column, digit))), digits);
    }
}

#[test]
fn each_live_thing_adds_its_own_share_to_a_frame() {
    type Addition = fn(&mut Sabotage);
    let shares: [(Addition, u64); 5] = [
        (|game| game.aircraft[..2].fill(helicopter(0, 0)), 1900),
        (|game| game.troopers[..2].fill(trooper(10, 60, Descent::Floating)), 800),
        (|game| game.shells[..2].fill(rising(9, 9)), 1100),
        (|game| game.bombs.fill(Some(Bomb::from(&helicopter(0, 0).unwrap()))), 900),
        (|game| game.shrapnel.pieces[..2].fill(Some(shrapnel::Piece::at(Point::new(9, 9), 1))), 600),
    ];
    for (add_two, share) in shares {
        let mut game = stage();
        add_two(&mut game);
        assert_eq!(game.frame_length(IDLE), Cycles(40_800 + 2 * share));
    }
}
