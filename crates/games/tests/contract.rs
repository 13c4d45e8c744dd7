//! What every game promises, whatever it is.

use ackack_apple2::{Cycles, Page, Point};
use ackack_games::phantoms::Map;
use ackack_games::{AnyPilot, GameId, Input, Key, Paddle, Play, Quirk, Report, Rules, Setup, Undrawn};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Frames for each game and rule set. `ACKACK_SOAK=10000000` makes this the long soak.
fn soak_frames() -> u32 {
    std::env::var("ACKACK_SOAK").map_or(40_000, |frames| frames.parse().unwrap())
}

fn below(random: &mut Pcg32, count: usize) -> usize {
    random.next_u32() as usize % count
}

fn any_setup(game: GameId, rules: Rules, random: &mut Pcg32) -> Setup {
    let setup = Setup::new(game).with_rules(rules).with_seed(random.next_u64());
    game.about()
        .choices
        .iter()
        .fold(setup, |setup, choice| setup.with(choice.key, choice.values[below(random, choice.values.len())]).unwrap())
}

fn any_input(random: &mut Pcg32) -> Input {
    let [a, b, buttons, key] = random.next_u32().to_le_bytes();
    let paddles = [Paddle(a >> (buttons >> 6)), Paddle(b)];
    Input { paddles, buttons: [buttons & 1 == 1, buttons & 2 == 2], key: Key::typed(key.into()) }
}

/// Plays games of random options, the pilot and a random hand taking turns.
fn soak(game: GameId, rules: Rules, mut after_step: impl FnMut(&Play, Input, &Report, Cycles)) {
    let mut random = Pcg32::new(1, rules as u64);
    let mut play = Play::new(any_setup(game, rules, &mut random));
    let (mut pilot, mut hand, mut report) = (AnyPilot::new(game, 0), None, Report::default());
    for _ in 0..soak_frames() {
        if play.is_over() || below(&mut random, 30_000) == 0 {
            play = Play::new(any_setup(game, rules, &mut random));
            pilot = AnyPilot::new(game, 0);
        }
        if below(&mut random, if hand.is_some() { 8 } else { 300 }) == 0 {
            hand = (below(&mut random, 20) > 0).then(|| any_input(&mut random));
        }
        let input = hand.unwrap_or_else(|| pilot.fly(play.game()));
        report.clear();
        let length = play.step(input, &mut report);
        after_step(&play, input, &report, length);
    }
}

fn every_game_and_rule_set() -> impl Iterator<Item = (GameId, Rules)> {
    GameId::ALL.iter().flat_map(|&game| Rules::ALL.map(|rules| (game, rules)))
}

#[test]
fn steps_keep_their_bounds_and_no_game_sticks() {
    for (game, rules) in every_game_and_rule_set() {
        let mut last_event = 0;
        soak(game, rules, |play, _, report, length| {
            assert!((Cycles::millis(16)..=Cycles::millis(500)).contains(&length), "{game:?} took {length:?}");
            assert!(report.edges.is_sorted() && report.edges.iter().all(|&edge| edge < length));
            if !report.events.is_empty() || play.frame() == 1 {
                last_event = play.frame();
            }
            // An invincible player who cannot aim may sit in a dogfight for a while.
            assert!(play.frame() - last_event < 3000, "{:?} is stuck", play.setup());
        });
    }
}

#[test]
fn a_clone_continues_exactly_whoever_observes_it() {
    for (game, rules) in every_game_and_rule_set() {
        let mut clone: Option<Play> = None;
        soak(game, rules, |play, input, _, _| match &mut clone {
            Some(clone) if play.frame() % 200 != 1 => {
                clone.step(input, &mut ());
                assert!(play.frame() % 200 != 0 || clone == play);
                assert_eq!(clone.checksum(), play.checksum());
            }
            _ => clone = Some(play.clone()),
        });
    }
}

#[test]
fn an_undrawn_game_plays_the_same_and_never_touches_its_page() {
    for (game, rules) in every_game_and_rule_set() {
        let mut undrawn = Play::new(Setup::new(game));
        let mut first_page = Page::new();
        soak(game, rules, |play, input, _, length| {
            if play.frame() == 1 {
                undrawn = Play::new(play.setup().clone());
                first_page = undrawn.game().page().clone();
            }
            assert_eq!(undrawn.step(input, &mut Undrawn), length);
            assert_eq!((undrawn.checksum(), undrawn.game().objects()), (play.checksum(), play.game().objects()));
            assert!(*undrawn.game().page() == first_page);
        });
    }
}

#[test]
fn any_pointer_selects_a_notch_of_the_dial() {
    for &game in GameId::ALL {
        let mut far = [i32::MIN, -1, 0, 140, 191, 279, i32::MAX].into_iter().cycle();
        soak(game, Rules::Classic, |play, _, _, _| {
            let pointer = Point::new(far.next().unwrap(), far.nth(play.frame() as usize % 7).unwrap());
            if let Some(dial) = play.game().dial() {
                assert!([dial.home, play.game().notch_at(pointer)].iter().all(|notch| (0..=dial.last).contains(notch)));
            }
        });
    }
}

#[test]
fn every_title_moves() {
    for &game in GameId::ALL {
        let mut title = game.title();
        for _ in 0..400 {
            let before = title.page().clone();
            title.step();
            assert!(*title.page() != before);
        }
    }
}

#[test]
fn a_wrong_word_is_answered_with_the_right_ones() {
    let message = |key, value| Setup::new(GameId::Bomber).with(key, value).unwrap_err().to_string();
    assert_eq!(message("edition", "1980"), "unknown edition '1980': use 1979 or 1978");
    assert_eq!(message("level", "1"), "unknown option 'level': use edition");
    assert_eq!(GameId::named("pong").unwrap_err().to_string(), "unknown game 'pong': use sabotage, phantoms or bomber");
    assert_eq!(GameId::named(" Sabotage"), Ok(GameId::Sabotage));
}

#[test]
fn a_variant_keeps_only_what_makes_a_different_contest() {
    let steerable = Setup::new(GameId::Sabotage).with_rules(Rules::Fixed).with("steerable", "yes").unwrap();
    let practice = steerable.clone().with_seed(9).with("level", "3").unwrap();
    assert_eq!(
        (practice.variant(), practice.is_practice(), steerable.is_practice()),
        (steerable.variant(), true, false)
    );
    assert_ne!(steerable.variant(), Setup::new(GameId::Sabotage).with_rules(Rules::Fixed).variant());
    assert_eq!(practice.with_switch(Quirk::BombHops, Some(true)).ordinary(), steerable);
    assert_eq!(Setup::new(GameId::Bomber).with_rules(Rules::Fixed).variant(), Setup::new(GameId::Bomber).variant());
}

#[test]
fn a_table_carries_on_across_revisions_and_each_map_has_its_own() {
    let (latest, mut first) = (Setup::new(GameId::Phantoms), Setup::new(GameId::Phantoms));
    first.revision = 1;
    assert_eq!(first.variant(), latest.variant());
    assert_ne!(first.with_map(Map::named("harbour").unwrap()).unwrap().variant(), latest.variant());
}

/// What happens in some games that the pilot and a random hand share.
fn history(setup: &Setup) -> Vec<(u32, u32, usize)> {
    let game = |seed| {
        let setup = setup.clone().with_seed(seed).with("level", ["1", "4"][seed as usize % 2]).unwrap();
        let (mut pilot, mut random, mut report) =
            (AnyPilot::new(setup.game, 0), Pcg32::new(seed, 0), Report::default());
        let (mut play, mut hand) = (Play::new(setup.with("invincible", "yes").unwrap()), None);
        let mut sum = 0_u32;
        for _ in 0..6000 {
            if below(&mut random, 20) == 0 {
                let key = (below(&mut random, 4) == 0).then_some(Key::SPACE);
                hand = (below(&mut random, 2) == 0).then(|| any_input(&mut random).with_key(key));
            }
            let length = play.step(hand.unwrap_or_else(|| pilot.fly(play.game())), &mut report);
            sum = sum.wrapping_mul(31).wrapping_add(play.checksum() ^ length.0 as u32);
        }
        (play.score(), sum, report.events.len())
    };
    (0..12).map(game).collect()
}

#[test]
fn every_switch_changes_its_game_and_switching_all_off_gives_the_fixed_rules() {
    for game in [GameId::Sabotage, GameId::Phantoms] {
        let fixed = Setup::new(game).with_rules(Rules::Fixed);
        let mended = Quirk::of(game).fold(Setup::new(game), |setup, quirk| setup.with_switch(quirk, Some(false)));
        let plain = history(&fixed);
        assert_eq!(history(&mended), plain);
        for quirk in Quirk::of(game) {
            assert_ne!(history(&fixed.clone().with_switch(quirk, Some(true))), plain, "{quirk:?}");
        }
    }
}
