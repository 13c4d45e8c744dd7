//! Each rule of Bomber.

use alloc::vec::Vec;

use ackack_apple2::Point;
use proptest::prelude::*;

use super::stream::Place;
use super::*;
use crate::testing::*;
use crate::{GameId, Rules};

const PRESS: Input = Input::hand(0, true);

fn game(edition: &str, seed: u64) -> Bomber {
    Bomber::new(&setup(GameId::Bomber, Rules::Classic, &[("edition", edition)]).with_seed(seed))
}

fn places(game: &Bomber, owner: Owner) -> Vec<Place> {
    game.stream.places()[owner.points()].into()
}

fn just_hit(edition: &str, seed: u64) -> Bomber {
    let mut game = game(edition, seed);
    flown(&mut game, seed, |game| matches!(game.tank, Tank::Exploding { .. }));
    game
}

#[test]
fn plane_tank_and_bomb_are_55_71_and_2_points_in_256_bytes() {
    for (owner, picture, count) in
        [(Owner::Plane, &art::PLANE, 55), (Owner::Tank, &art::TANK, 71), (Owner::Bomb, &art::BOMB, 2)]
    {
        assert_eq!((owner.points().len(), stream::dots_of(picture, [0, 0]).count()), (count, count));
    }
    let game = game("1978", 0);
    assert_eq!(size_of_val(&game.stream.places()), 256);
    assert_eq!((0..280 * 180).filter(|dot| game.page.dot(Point::new(dot % 280, dot / 280))).count(), 128);
}

#[test]
fn plane_and_tank_pass_each_other_and_wrap_point_by_point() {
    let start = game("1978", 0);
    let mut game = start.clone();
    for frames in 1..300 {
        assert_eq!(game.step(IDLE, &mut ()), Cycles(34_016), "thirty a second");
        for (owner, speed) in [(Owner::Plane, 2), (Owner::Tank, -1), (Owner::Bomb, 2)] {
            let moved = places(&start, owner)
                .into_iter()
                .map(|[x, y]| [(i32::from(x) + speed * frames).rem_euclid(256) as u8, y]);
            assert!(moved.eq(places(&game, owner)));
        }
    }
}

#[test]
fn any_key_or_button_drops_the_bomb_in_a_parabola_of_a_second_and_a_half() {
    for press in [PRESS, key('Q'), Input { buttons: [false, true], ..IDLE }] {
        let mut game = game("1978", 0);
        let [x, y] = places(&game, Owner::Bomb)[0];
        let mut drops = 0;
        for frames in 1..=45_u8 {
            drops += step(&mut game, press).events.len();
            let fallen = 38 * u32::from(frames) * u32::from(frames - 1) / 2 / 256;
            assert_eq!(places(&game, Owner::Bomb)[0], [x + 2 * frames, y + fallen as u8]);
        }
        assert_eq!(drops, 1, "one at a time");
        assert!(until(&mut game, IDLE, "miss") <= 2);
    }
}

#[test]
fn the_tank_is_as_easy_to_hit_wherever_it_is_even_across_the_wrap() {
    let hits = |speed: i16, shift: u16, wait: u32| {
        let mut game = game("1978", 0);
        game.set_tank_rolling(speed);
        game.stream.positions.iter_mut().for_each(|[x, _]| *x = x.wrapping_add(shift << 8));
        hold(&mut game, IDLE, wait);
        !frames_of(&hold(&mut game, PRESS, 48), "hit").is_empty()
    };
    for (speed, window) in [(-DOT, 7..=8), (DOT, 20..=22)] {
        let timely: Vec<_> =
            (0..256 * 256 / (PLANE_SPEED - speed) as u32).filter(|&wait| hits(speed, 0, wait)).collect();
        assert!(window.contains(&timely.len()), "a box of 19 and a bomb of 2, at the closing speed: {timely:?}");
        assert!((0..256).all(|shift| hits(speed, shift, timely[0]) && !hits(speed, shift, timely[0] - 1)));
    }
}

#[test]
fn the_tanks_own_points_fly_in_parabolas_past_half_the_screen_and_come_to_rest() {
    let mut game = just_hit("1979", 0);
    let start = game.stream.clone();
    assert!(start.velocities[Owner::Tank.points()].iter().all(|&[_, down]| down < 0));
    let (mut frames, mut highest) = (0, FLOOR);
    while matches!(game.tank, Tank::Exploding { frames_at_rest: 0, .. }) {
        step(&mut game, IDLE);
        frames += 1;
        for point in Owner::Tank.points() {
            let free = i32::from(start.positions[point][1])
                + frames * i32::from(start.velocities[point][1])
                + 38 * frames * (frames - 1) / 2;
            assert_eq!(i32::from(game.stream.place(point)[1]), (free / 256).min(179));
            highest = highest.min(game.stream.place(point)[1]);
        }
    }
    assert!((60..=90).contains(&frames) && highest <= 179 - 96, "{frames} frames, up to {highest}");
    assert_eq!(just_hit("1978", 5).stream.velocities[Owner::Tank.points()], start.velocities[Owner::Tank.points()]);
}

#[test]
fn in_1978_the_tank_forms_again_as_it_was_and_nothing_sounds_scores_or_ends() {
    let mut hit = just_hit("1978", 1);
    while !hit.is_ready() {
        assert_eq!(step(&mut hit, PRESS), crate::Report::default());
    }
    assert_eq!((places(&hit, Owner::Tank), hit.tank), (places(&game("1978", 0), Owner::Tank), Tank::FIRST));
    assert!((0..5000).all(|_| step(&mut hit, PRESS).edges.is_empty()));
    assert_eq!(hit.status(), Status { score: None, rolled_over: 0, level: 1, over: false });
}

#[test]
fn in_1979_a_hit_scores_by_the_tanks_speed_and_changes_it() {
    let mut speeds = Vec::new();
    for seed in 0..40 {
        let mut game = just_hit("1979", seed);
        assert_eq!(game.status().score, Some(10));
        flown(&mut game, seed, Bomber::is_ready);
        let speed = game.tank_course().unwrap().1;
        assert!(speed > 0 && speed != DOT && (speed - 2 * DOT).abs() >= DOT);
        game.blow_up_tank(&mut ());
        assert_eq!(game.status().score, Some(10 + (speed.unsigned_abs() as u32 * 10 / 256).max(10)));
        speeds.push(speed);
    }
    assert!(speeds.iter().any(|&speed| speed != speeds[0]), "the seed chooses");
}

#[test]
fn in_1979_the_release_the_fall_and_the_explosion_click_and_twenty_bombs_end_it() {
    let mut game = game("1979", 0);
    assert!(step(&mut game, IDLE).edges.is_empty());
    assert!(step(&mut game, PRESS).edges.len() > step(&mut game, IDLE).edges.len());
    assert!(!step(&mut game, IDLE).edges.is_empty() && !step(&mut just_hit("1979", 0), IDLE).edges.is_empty());
    assert_eq!(frames_of(&hold(&mut game, PRESS, 5000), "drop").len(), 19);
    assert!(game.status().over);
}

#[test]
fn the_pilot_nearly_always_hits_and_a_held_button_seldom_does() {
    let share = |events: Vec<crate::Event>| {
        let count = |kind| events.iter().filter(|event| event.describe().kind == kind).count() as f64;
        count("hit") / count("drop")
    };
    for (edition, seed) in (0..20).map(|seed| ("1979", seed)).chain([("1978", 0)]) {
        let mut frames = 0..20_000;
        assert!(share(flown(&mut game(edition, seed), seed, |_| frames.next().is_none())) >= 0.9);
        assert!(
            share(hold(&mut game(edition, seed), PRESS, 20_000).into_iter().map(|(_, event)| event).collect()) < 0.5
        );
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_stray_dot_is_left_and_the_margins_stay_blank(seed: u64, edition in 0..2_usize, inputs in any_inputs()) {
        let mut game = just_hit(EDITION.values[edition], seed);
        for input in inputs {
            game.step(input, &mut ());
            prop_assert_eq!(&game.page, &game.drawn_afresh());
            prop_assert!((0..192).map(|y| game.page.line(y)).all(|line| line[0] | line[1] & 0x1F | line[38] & 0x7C | line[39] == 0));
        }
    }
}

#[test]
fn the_fragments_gather_to_where_the_next_tank_starts() {
    let mut game = just_hit("1978", 0);
    flown(&mut game, 0, |game| matches!(game.tank, Tank::Gathering { frames_left: 1, .. }));
    let mut arrived = game.stream.clone();
    arrived.advance();
    step(&mut game, IDLE);
    assert_eq!(arrived.places()[Owner::Tank.points()], places(&game, Owner::Tank));
}

#[test]
fn the_fountain_is_as_wide_to_the_left_as_to_the_right() {
    let velocities = &just_hit("1978", 0).stream.velocities[Owner::Tank.points()];
    let widest = |side: i16| f64::from(velocities.iter().map(|&[across, _]| side * across).max().unwrap());
    assert_near(widest(-1) / widest(1), 1., 0.1);
}

#[test]
fn a_tank_enters_from_the_edge_behind_it_facing_forward_and_its_box_fits_it() {
    let rolling = |speed| {
        let mut game = game("1978", 0);
        game.set_tank_rolling(speed);
        game
    };
    for (speed, box_of) in [(-DOT, 237..=255), (DOT, 0..=18)] {
        let game = rolling(speed);
        let xs = places(&game, Owner::Tank).into_iter().map(|[x, _]| x);
        assert_eq!(xs.clone().min().unwrap()..=xs.max().unwrap(), box_of);
        assert!((0..=255).filter(|&x| game.tank_holds([x, FLOOR])).eq(box_of));
    }
    let mirrored: Vec<_> = places(&rolling(DOT), Owner::Tank).into_iter().map(|[x, y]| [255 - x, y]).collect();
    assert_eq!(places(&rolling(-DOT), Owner::Tank), mirrored);
}

#[test]
fn a_bomb_hits_where_its_path_crossed_the_box_and_not_where_it_ended() {
    // The box is x 237-255 and y 173-179. The bomb is two dots wide, and has come 2 across and 6 down.
    let hits = |y: u8| {
        let is_a_hit = |&x: &u8| {
            let mut game = Bomber { bomb: Bomb::Falling, ..game("1978", 0) };
            game.stream.arrange(Owner::Bomb, stream::dots_of(&art::BOMB, [x, y]), [2 * DOT, 6 * DOT]);
            game.run_bomb(&mut ());
            game.tank_course().is_none()
        };
        (200..=255).chain(0..9).filter(is_a_hit).collect::<Vec<_>>()
    };
    assert_eq!(hits(172), []);
    assert_eq!(hits(173), (236..=255).collect::<Vec<_>>());
    assert_eq!(hits(185), (237..=255).chain([0]).collect::<Vec<_>>(), "it was a dot further left");
}

#[test]
fn each_new_tank_turns_round_and_is_worth_ten_for_each_dot_of_its_speed() {
    let (mut game, mut seen) = (game("1979", 0), Vec::new());
    for _ in 0..60 {
        let (speed, score) = (game.tank_course().unwrap().1, game.tally.unwrap().score);
        game.blow_up_tank(&mut ());
        seen.push((f32::from(speed) / 256., game.tally.unwrap().score - score));
        flown(&mut game, 0, Bomber::is_ready);
    }
    assert!(seen.windows(2).all(|pair| pair[0].0 * pair[1].0 < 0.));
    seen.sort_by(|a, b| a.0.total_cmp(&b.0));
    seen.dedup();
    assert_eq!(seen, [(-2.5, 25), (-2., 20), (-1.5, 15), (-1., 10), (0.5, 10), (1., 10), (3., 30)]);
}

#[test]
fn the_bottom_row_shows_the_score_and_the_bombs_left() {
    let (mut page, mut expected) = (Page::new(), Page::new());
    draw_tally(&mut Canvas::new(&mut page), Some(Tally { score: 235, bombs_left: 7 }));
    for (column, words, color) in
        [(2, "SCORE", Color::Orange), (13, "235", Color::White), (23, "BOMBS", Color::Orange), (34, "07", Color::White)]
    {
        Canvas::new(&mut expected).print(column, 184, words, color);
    }
    assert_eq!(page, expected);
}

#[test]
fn the_whistle_sinks_and_the_roar_thins_out_to_a_patter() {
    let mut game = game("1979", 0);
    step(&mut game, PRESS);
    let pitches: Vec<_> = (0..40).map(|_| hertz(&step(&mut game, IDLE).edges)).collect();
    assert!(pitches.is_sorted_by(|a, b| a >= b) && pitches[0] > 2. * pitches[39]);

    let mut game = just_hit("1979", 0);
    let flips: Vec<_> = (0..100).map(|_| step(&mut game, IDLE).edges.len()).collect();
    assert!(flips[..25].iter().copied().eq((0..=24).rev()));
    assert!((60..=71).contains(&flips[25..].iter().sum::<usize>()), "one for each piece, unless too many land at once");
}
