//! The bombing run.

use super::*;
use crate::phantoms::flak::Burst;
use crate::phantoms::plane::Plane;

fn flying_at(position: i32, mut game: Phantoms) -> (Phantoms, Input) {
    (run(&mut game).plane.position, run(&mut game).plane.target) = (position, position);
    (game, Input::hand(plane::paddle_for(position).0, false))
}

#[test]
fn the_ground_scrolls_a_column_at_a_time_from_the_bottom_and_then_gains_a_line() {
    let (mut game, mut writes) = (game(Rules::Classic, 345 + 7, &[]), Writes::default());
    game.step(IDLE, &mut writes);
    let scrolled = writes.0.iter().filter(|&&(label, _)| label == "scroll terrain");
    let copies = (0..40).flat_map(|column| (11..192).rev().step_by(2).map(move |y| Point::new(column, y)));
    assert!(scrolled.map(|&(_, place)| place).eq(copies.chain((0..40).map(|column| Point::new(column, 9)))));
    assert_eq!(game.page().line(9), airfield(7 + 92 + 1).cells());
    assert_eq!(game.page().line(191), airfield(7 + 2).cells());
}

#[test]
fn a_third_of_the_paddle_spans_the_screen_and_the_plane_follows_one_position_a_frame() {
    for (reading, position) in [(0, 0), (35, 30), (64, 54), (70, 59), (71, 60), (255, 60)] {
        let mut game = classic(&[]);
        hold(&mut game, Input::hand(reading, false), 12);
        assert_eq!(run(&mut game).plane.position, position.min(10), "the paddle is first read in frame 2");
        hold(&mut game, Input::hand(reading, false), 52);
        assert_eq!(run(&mut game).plane.position, position);
        assert_eq!(game.dial().map(|dial| (dial.home, dial.last)), Some((position, 60)));
    }
}

#[test]
fn every_notch_can_be_flown_to_and_the_pointer_finds_it() {
    for notch in 0..=60 {
        let mut game = classic(&[]);
        let input = game.operate(notch, false);
        hold(&mut game, input, 62);
        let plane = run(&mut game).plane;
        let lit: Vec<_> =
            (0..300).filter(|&x| (0..56).any(|y| plane.sprite(false).covers(Point::new(x, plane.y + y)))).collect();
        assert_eq!((lit[0], lit[lit.len() - 1]), (4 * notch + 2, 4 * notch + 39));
        assert_eq!(game.notch_at(Point::new(4 * notch + 20, 0)), notch);
    }
}

#[test]
fn the_plane_drifts_between_48_and_78() {
    let mut game = classic(&[SAFE]);
    let heights: Vec<_> = (0..200).map(|_| (step(&mut game, IDLE), run(&mut game).plane.y).1).collect();
    assert_eq!(
        [1, 2, 46, 63, 64, 92, 127, 128, 191].map(|frame| heights[frame - 1]),
        [32, 34, 78, 78, 76, 48, 48, 50, 78]
    );
}

#[test]
fn the_plane_is_drawn_without_erasing_except_for_its_left_edge() {
    let erased = |from, to| {
        let ((mut game, _), mut writes) = (flying_at(from, classic(&[])), Writes::default());
        run(&mut game).plane.target = to;
        game.step(IDLE, &mut writes);
        writes.0.iter().filter(|(label, _)| label.starts_with("erase")).map(|(_, place)| place.x).max()
    };
    assert_eq!([erased(2, 3), erased(4, 3), erased(3, 4)], [None, None, Some(1)]);
}

#[test]
fn a_held_button_drops_a_bomb_every_18_frames_and_each_lands_17_later() {
    assert_eq!(frames_of(&hold(&mut classic(&[]), FIRE, 80), "impact"), [19, 37, 55, 73]);
}

#[test]
fn a_bomb_hits_the_ground_that_was_just_under_the_sight() {
    for (seed, position) in (0..345).step_by(3).zip((0..=60).cycle()) {
        let (mut game, input) = flying_at(position, game(Rules::Classic, seed, &[]));
        hold(&mut game, Input::hand(input.paddles[0].0, true), 2);
        // In frame 2 the plane is at 34, so the sight is on screen line 69: thirty below the newest.
        let cell = airfield(seed as i32 + 92 + 2 - 30).cell(3 + 4 * position / 7);
        for _ in 2..18 {
            let (frame, newest) = (run(&mut game).frame, airfield(game.world.top_line));
            assert_eq!(run(&mut game).bomb.unwrap().doomed_cell(frame, newest), cell);
            step(&mut game, IDLE);
        }
        let verdict = cell.verdict(Rules::Classic);
        assert_eq!(
            own(hold(&mut game, IDLE, 1)),
            [(1, Event::Impact { points: verdict.worth.points(), target: verdict.target, is_wreck: false })]
        );
    }
}

/// Makes an impact on the first cell of the map that `is_wanted`, at screen line 117.
fn impact_on(is_wanted: impl Fn(terrain::Verdict) -> bool) -> (Phantoms, Vec<Cycles>) {
    let line = (0..345).map(airfield).find(|line| is_wanted(line.cell(15).verdict(Rules::Classic))).unwrap();
    let (mut game, mut report) = (classic(&[]), crate::Report::default());
    game.world.top_line = line.ahead(54).number();
    let Phase::Bombing(run) = &mut game.phase else { unreachable!() };
    run.strike_ground(15, 117, false, &mut game.world, &mut Beeper::new(&mut report));
    (game, report.edges)
}

#[test]
fn a_blast_grows_by_the_cells_worth_flickers_and_rides_off_the_screen() {
    for (points, last) in [(10, 4), (20, 8), (30, 14)] {
        let (mut game, _) = impact_on(|verdict| verdict.worth.points() == points);
        let stages: Vec<_> =
            (0..99).map_while(|_| (step(&mut game, IDLE), run(&mut game).blasts[0]).1).map(|b| b.stage).collect();
        assert_eq!(stages.len(), 41);
        assert!(stages.into_iter().step_by(2).eq((2..=last).chain((last - 2..=last).cycle()).take(21)));
    }
}

#[test]
fn the_hospital_and_the_camp_have_their_own_sounds() {
    assert_near(hertz(&impact_on(|verdict| verdict.target == Some(terrain::Target::Hospital)).1), 3000., 20.);
    assert_near(hertz(&impact_on(|verdict| verdict.target == Some(terrain::Target::Pow)).1), 283., 2.);
    assert_eq!(impact_on(|verdict| verdict.target == Some(terrain::Target::Hq)).1.len(), 1, "only the blast's click");
}

#[test]
fn attacks_come_faster_with_the_level_and_only_measured_launches_one_in_the_quiet_period() {
    for (level, gap, bursts) in [("1", 176, 3), ("2", 144, 3), ("3", 112, 4), ("4", 80, 6), ("5", 48, 9)] {
        for rules in Rules::ALL {
            let events = hold(&mut game(rules, 0, &[SAFE, ("level", level)]), IDLE, 624);
            let expected = (0..bursts).map(|n| 112 + gap * n).filter(|&frame| frame < 512 || rules == Rules::Measured);
            assert_eq!(frames_of(&events, "burst"), expected.collect::<Vec<_>>());
            assert_eq!(frames_of(&events, "dogfight"), [624]);
        }
    }
}

#[test]
fn the_warning_begins_when_an_attack_falls_due_and_only_fixed_warns_at_level_one() {
    let cases = [(Rules::Classic, "1", None), (Rules::Measured, "1", None), (Rules::Fixed, "1", Some((528, 12)))];
    let later = [("2", 528, 12), ("3", 544, 10), ("4", 576, 6), ("5", 528, 12)];
    for (rules, level, expected) in
        cases.into_iter().chain(later.map(|(level, at, n)| (Rules::Classic, level, Some((at, n)))))
    {
        let mut game = game(rules, 0, &[SAFE, ("level", level)]);
        let start = frames_of(&hold(&mut game, IDLE, 623), "warning").pop();
        assert_eq!(start.zip(game.world.board.banner.map(|banner| banner.flashes)), expected);
    }
}

#[test]
fn under_the_warning_bombs_score_but_the_display_waits() {
    let mut game = classic(&[SAFE, ("level", "2")]);
    hold(&mut game, IDLE, 527);
    assert_near(hertz(&step(&mut game, FIRE).edges), 2180., 10.);
    let row = *game.page().line(3);
    hold(&mut game, FIRE, 32);
    assert!(game.world.board.score > 0 && *game.page().line(3) == row);
}

#[test]
fn flak_is_aimed_by_the_map_unless_the_plane_is_in_the_death_zone() {
    assert_eq!([0, 1, 2, 3, 4].map(|line| flak::aimed_column(airfield(line), 30)), [0, 24, 16, 8, 0]);
    assert_eq!(flak::aimed_column(airfield(64), 0), 30, "a crossing");
    let mut crossings = (0..345).map(airfield).filter(|line| line.cell(4).byte() & 30 == 30);
    assert!(crossings.all(|line| flak::aimed_column(line, 0) == 30), "whatever the line's number adds");
    for (position, column) in [(55, 0), (56, 34)] {
        let (mut game, input) = flying_at(position, classic(&[]));
        assert_eq!(own(hold(&mut game, input, 112)).last(), Some(&(112, Event::Burst(column))));
    }
}

#[test]
fn a_pop_foretells_a_burst_in_the_same_column() {
    let mut game = game(Rules::Classic, 1, &[SAFE]);
    hold(&mut game, IDLE, 97);
    let chirp = step(&mut game, IDLE).edges;
    assert_eq!(run(&mut game).flak.pops[0].map(|pop| (pop.column, pop.y)), Some((24, 48 - 33)));
    assert!(chirp.len() == 32 && (hertz(&chirp) - 2200.).abs() < 20. && (hertz(&chirp[16..]) - 4100.).abs() < 200.);
    hold(&mut game, IDLE, 2);
    assert_eq!(run(&mut game).flak.pops, [None; 3]);
    hold(&mut game, IDLE, 11);
    assert_eq!(step(&mut game, IDLE).edges.len(), 48 + 32);
    assert_eq!(step(&mut game, IDLE).edges.len(), 1);
    assert_eq!(run(&mut game).flak.burst, Some(Burst { column: 24, y: 48 - 14 + 8, age: 1 }));
}

#[test]
fn two_decoys_pop_at_frame_65_and_every_64_after() {
    let mut game = classic(&[SAFE]);
    let showing =
        (1..200).filter(|_| (step(&mut game, IDLE), run(&mut game).flak.pops[1..].iter().all(Option::is_some)).1);
    assert_eq!(showing.collect::<Vec<_>>(), [65, 66, 129, 130, 193, 194]);
}

#[test]
fn a_burst_hits_within_eight_columns_and_48_lines() {
    let hits = |position, column, y| {
        let mut game = classic(&[]);
        let Phase::Bombing(run) = &mut game.phase else { unreachable!() };
        (run.plane, run.flak.burst) = (Plane { position, target: position, y: 50 }, Some(Burst { column, y, age: 0 }));
        run.meet_burst(&game.world, &mut ());
        run.crash.is_some()
    };
    assert!((0..40).filter(|&column| hits(35, column, 60)).eq(18..26));
    assert!((0..40).filter(|&column| hits(0, column, 60)).eq(0..8));
    assert!((0..192).filter(|&y| hits(0, 0, y)).eq(50..98));
    assert!(hits(53, 34, 60) && !hits(52, 34, 60), "the death zone's burst reaches column 30");
}

#[test]
fn the_wreck_scores_as_a_bomb_and_the_next_plane_starts_afresh() {
    for (position, seed, column) in [(0, 0, 21), (60, 0, 21), (35, 1, 7), (28, 2, 37)] {
        let (mut game, input) = flying_at(position, game(Rules::Classic, seed, &[("level", "3")]));
        assert_eq!(until(&mut game, input, "plane-lost"), 115);
        // By frame 35 of the crash, screen line 48 + 43 shows the line 41 below the newest.
        let verdict = airfield(seed as i32 + 92 + 115 + 35 - 41).cell(column).verdict(Rules::Classic);
        let impact = Event::Impact { points: verdict.worth.points(), target: verdict.target, is_wreck: true };
        assert_eq!(own(hold(&mut game, FIRE, 95)), [(35, impact), (95, Event::Level(2))]);
        assert_eq!((game.world.board.planes, game.world.newest()), (4, airfield(seed as i32 + 92 + 210 + 92)));
        assert_eq!((run(&mut game).plane, run(&mut game).frame), (Plane::new(), 0));
    }
}

#[test]
fn a_bomb_that_is_falling_when_the_plane_is_hit_lands_a_frame_late_except_in_revision_1() {
    // The plane is hit in frame 115, and a bomb falls for 17 frames.
    for (revision, delay) in [(1, 0), (2, 1)] {
        for release in (98..=114).step_by(2) {
            let mut setup = Setup::new(GameId::Phantoms);
            setup.revision = revision;
            let mut game = Phantoms::new(&setup);
            hold(&mut game, IDLE, release - 1);
            step(&mut game, FIRE);
            assert_eq!(frames_of(&hold(&mut game, IDLE, 20), "impact"), [17 + delay], "released in frame {release}");
        }
    }
}

#[test]
fn five_planes_and_then_the_game_is_over() {
    let mut game = classic(&[]);
    assert_eq!(frames_of(&hold(&mut game, Input::hand(255, false), 1049), "plane-lost").len(), 5);
    assert!(!game.status().over);
    step(&mut game, IDLE);
    assert!(game.status().over && game.status().level == 1);
    assert!((8..192).all(|y| (game.page().line(y) != &[0; 40]) == (96..103).contains(&y)));
}

#[test]
fn space_toggles_the_sight_but_under_measured_the_first_press_shows_the_plane() {
    for (rules, expected) in
        [(Rules::Classic, [true, false]), (Rules::Fixed, [true, false]), (Rules::Measured, [false, true])]
    {
        let mut game = game(rules, 0, &[]);
        step(&mut game, IDLE);
        let mut press = || (step(&mut game, key(' ')), step(&mut game, IDLE), game.world.shows_sight).2;
        assert_eq!([press(), press()], expected);
    }
}

#[test]
fn the_wreck_breaks_up_in_nine_pictures_over_seventeen_chirping_steps() {
    let mut game = classic(&[]);
    until(&mut game, IDLE, "plane-lost");
    for frame in 1..95 {
        let is_chirping = step(&mut game, IDLE).edges.len() >= 26;
        assert_eq!(is_chirping, frame % 2 == 0 && frame < 35);
        let Run { crash, plane, .. } = *run(&mut game);
        let expected =
            (frame < 35).then(|| art::WRECK[frame as usize / 4].at(frame / 2, 48 + frame / 2 * 2).on_alternate_lines());
        assert_eq!(crash.unwrap().sprite(&plane), expected);
        assert_eq!(game.dial(), None, "there is no control");
    }
}

#[test]
fn decoys_pop_29_and_37_above_the_plane() {
    let mut game = classic(&[]);
    hold(&mut game, IDLE, 65);
    assert_eq!(run(&mut game).flak.pops.map(|pop| pop.map(|pop| pop.y)), [None, Some(76 - 29), Some(76 - 37)]);
}
