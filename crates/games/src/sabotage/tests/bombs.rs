//! Bombs.

use super::*;

fn bombing() -> Sabotage {
    game(Rules::Classic, 0, &[("start", "bombers")])
}

const fn jet(heading: Heading, lane: i32, x: i32) -> Option<Aircraft> {
    craft(Kind::Jet, heading, lane, x)
}

fn released_by(jets: [Option<Aircraft>; 2]) -> Option<Point> {
    let mut game = bombing();
    game.aircraft[..2].copy_from_slice(&jets);
    game.release_bomb(&mut ());
    game.bombs[0].map(|bomb| bomb.place)
}

#[test]
fn a_jet_releases_only_within_its_zone() {
    let zone = |heading| (-14..300).filter(|&x| released_by([jet(heading, 1, x), None]).is_some()).collect::<Vec<_>>();
    assert_eq!(zone(Heading::Right), (28..=55).collect::<Vec<_>>());
    assert_eq!(zone(Heading::Left), (196..=223).collect::<Vec<_>>());
    assert_eq!(released_by([jet(Heading::Right, 0, 30), None]), Some(Point::new(55, 15)));
    assert_eq!(released_by([jet(Heading::Left, 1, 200), None]), Some(Point::new(197, 29)));
}

#[test]
fn an_upper_jet_holds_its_bomb_over_a_lower_one() {
    let blocking = |upper, lower| {
        (-2..42).filter(|column| released_by([upper, jet(lower, 1, column * 7)]).is_none()).collect::<Vec<_>>()
    };
    assert_eq!(blocking(jet(Heading::Right, 0, 35), Heading::Left), (3..=15).collect::<Vec<_>>());
    assert_eq!(blocking(jet(Heading::Left, 0, 210), Heading::Right), (24..=36).collect::<Vec<_>>());
}

#[test]
fn one_bomb_falls_on_a_tick_and_no_more_than_two_are_in_flight() {
    let mut game = bombing();
    game.aircraft[..2].fill(jet(Heading::Right, 1, 30));
    for expected in [1, 2, 2] {
        game.release_bomb(&mut ());
        assert_eq!(count(&game.bombs), expected);
    }
}

#[test]
fn a_bomb_follows_its_curve() {
    let mut bomb = Bomb::from(&jet(Heading::Left, 0, 203).unwrap());
    for age in (1..=50).map(f64::from) {
        bomb = bomb.fallen();
        assert_near(200 - bomb.place.x, (3. * age - 0.0305 * age * age).min(73.), 1.);
        assert_near(bomb.place.y - 15, 0.92 * age + 0.044 * age * age, 1.01);
    }
}

fn stage_with_bomb(lane: i32, x: i32) -> Sabotage {
    let mut game = stage();
    game.bombs[0] = Some(Bomb::from(&jet(Heading::Right, lane, x).unwrap()));
    game
}

#[test]
fn a_bomb_always_destroys_the_gun_and_a_wide_one_takes_three_frames_more() {
    for (lane, x, frames) in [(0, 30, 48), (1, 30, 45), (0, 55, 51), (1, 55, 48)] {
        assert_eq!(loss(&mut stage_with_bomb(lane, x), 60), Some((frames, Cause::Bomb)));
    }
}

#[test]
fn the_world_runs_99_frames_after_the_loss_and_another_bomb_restarts_the_wait() {
    let mut game = stage_with_bomb(0, 30);
    until(&mut game, IDLE, "lost");
    game.bombs = stage_with_bomb(0, 30).bombs;
    let events = hold(&mut game, key('Q'), 48 + 98);
    assert!(events.is_empty(), "the gun is lost only once, and no longer fires");
    assert!(!game.status().over);
    step(&mut game, IDLE);
    assert!(game.status().over);
}

#[test]
fn bombs_burst_harmlessly_on_an_invincible_gun() {
    let mut game = Sabotage { invincible: true, ..stage_with_bomb(0, 30) };
    assert_eq!(loss(&mut game, 48), None);
    assert!(game.bombs[0].is_none() && count(&game.shrapnel.pieces) > 8);
}

/// Whether a bomb that falls 5 is destroyed by a shell resting `depth` under its top.
fn meets_shell(rules: Rules, slot: usize, depth: i32) -> bool {
    let mut game = stage_under(rules);
    game.bombs[0] = Some(Bomb { place: Point::new(130, 100), heading: Heading::Right, age: 48 });
    game.shells[slot] = rising(130, 100 + depth);
    game.move_bombs(&mut ());
    assert_eq!(game.bombs[0].is_none(), game.shells[slot].is_none());
    game.score == 25
}

#[test]
fn a_moving_bomb_meets_shells_as_the_rule_set_says() {
    let outcomes =
        |rules| [(0, 6), (1, 6), (0, 4), (7, 4), (0, 9)].map(|(slot, depth)| meets_shell(rules, slot, depth));
    assert_eq!(outcomes(Rules::Classic), [true, false, false, false, false]);
    assert_eq!(outcomes(Rules::Measured), [false; 5]);
    assert_eq!(outcomes(Rules::Fixed), [true, true, true, true, false]);
}

#[test]
fn any_shell_that_steps_into_a_bomb_scores_25() {
    let mut game = stage_under(Rules::Measured);
    game.bombs[1] = Some(Bomb { place: Point::new(130, 100), heading: Heading::Right, age: 40 });
    game.shells[5] = rising(130, 110);
    step(&mut game, IDLE);
    assert_eq!((game.score, count(&game.bombs), count(&game.shells)), (25, 0, 0));
}

#[test]
fn under_fixed_rules_a_bomb_meets_a_shell_in_any_dot_that_it_sweeps_and_no_other() {
    for age in [0, 20, 45] {
        let bomb = Bomb { place: Point::new(100, 60), heading: Heading::Right, age };
        let end = bomb.fallen();
        let meets = |x, y| {
            let mut game = stage_under(Rules::Fixed);
            (game.bombs[0], game.shells[3]) = (Some(bomb), rising(x, y));
            game.move_bombs(&mut ());
            game.score == 25
        };
        assert!((61..end.place.y + 4).all(|y| meets(end.place.x - 1, y)));
        assert!(!meets(end.place.x, end.place.y + 4) && !meets(end.place.x + 3, end.place.y + 1) && !meets(97, 62));
    }
}

#[test]
fn no_bomb_is_released_in_a_pause_or_by_a_jet_left_over_from_its_phase() {
    let mut paused = bombing();
    paused.schedule.pause = 1;
    for mut game in [paused, game(Rules::Classic, 0, &[])] {
        game.aircraft[0] = jet(Heading::Right, 0, 30);
        game.release_bomb(&mut ());
        assert_eq!(game.bombs, [None; 2]);
    }
}

#[test]
fn under_fixed_rules_a_bomb_sweeps_one_dot_at_a_time_along_its_slant() {
    for (heading, age) in [Heading::Left, Heading::Right].into_iter().flat_map(|way| [0, 12, 30].map(|age| (way, age)))
    {
        let bomb = Bomb { place: Point::new(100, 60), heading, age };
        let (across, down) = (bomb.fallen().place.x - 100, bomb.fallen().place.y - 60);
        let steps = across.abs().max(down);
        let at = |step| Bomb { place: Point::new(100 + across * step / steps, 60 + down * step / steps), ..bomb };
        for dot in (92..109).flat_map(|x| (58..70).map(move |y| Point::new(x, y))) {
            let mut game = stage_under(Rules::Fixed);
            (game.bombs[0], game.shells[3]) = (Some(bomb), rising(dot.x, dot.y));
            game.move_bombs(&mut ());
            assert_eq!(game.score == 25, (1..=steps).any(|step| at(step).sprite().covers(dot)), "{bomb:?}, {dot:?}");
        }
    }
}
