//! Revisions, maps, switches and contests in replays.

use ackack_games::phantoms::Map;
use ackack_games::{AnyPilot, Challenge, Contest, GameId, Play, Quirk, Rules, Setup};
use ackack_replay::{Replay, link};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn flown(setup: Setup, frames: u32) -> Replay {
    let (mut replay, mut pilot) = (Replay::new(setup.clone()), AnyPilot::new(setup.game, setup.seed));
    let mut play = Play::new(setup);
    while play.frame() < frames && !play.is_over() {
        let input = pilot.fly(play.game());
        replay.record(&mut play, input, &mut ());
    }
    replay
}

#[test]
fn a_script_with_no_revision_is_revision_1_and_a_new_game_is_the_latest() {
    let script: Replay = "ackack replay 1\ngame phantoms\n9 end".parse().unwrap();
    assert_eq!(script.setup.revision, 1);
    assert_eq!(
        Replay::new(Setup::new(GameId::Phantoms)).to_string(),
        "ackack replay 1\ngame phantoms\nrevision 2\nrules classic\nseed 0\n\
         set level=1\nset start=bombing\nset invincible=no\nstanding fair\n\n0 end\n"
    );
}

#[test]
fn a_stored_replay_fails_without_the_heading_that_it_is_there_for() {
    let cases = [
        (include_str!("stored/phantoms-revision-2.replay"), "revision "),
        (include_str!("stored/phantoms-own-map.replay"), "map "),
        (include_str!("stored/phantoms-harbour.replay"), "map "),
        (include_str!("stored/phantoms-desert.replay"), "map "),
        (include_str!("stored/phantoms-switched.replay"), "quirk "),
    ];
    for (text, heading) in cases {
        let without: String = text.split_inclusive('\n').filter(|line| !line.starts_with(heading)).collect();
        assert!(without.parse::<Replay>().unwrap().verify().is_err(), "{heading}");
    }
}

#[test]
fn a_damaged_map_gets_its_line_and_cause() {
    let error =
        |word: String| format!("ackack replay 1\ngame phantoms\nmap {word}\n9 end").parse::<Replay>().unwrap_err();
    assert_eq!(error("00".repeat(40 * 91)).to_string(), "line 3: a map has at least 92 lines, and this has 91");
    assert_eq!(error("00".repeat(40 * 2049)).cause, "a map has at most 2048 lines, and this has more");
    assert_eq!(error("0x".repeat(40 * 92)).cause, "a map's bytes must be pairs of hexadecimal digits");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_game_over_any_map_with_any_switches_reproduces_from_its_text_and_its_link(
        bytes in prop_oneof![Just(92), Just(2048), 92..400_usize].prop_flat_map(|lines| prop::collection::vec(any::<u8>(), 40 * lines)),
        switches in prop::collection::vec(any::<Option<bool>>(), Quirk::ALL.len()),
        seed: u64,
    ) {
        let setup = Setup::new(GameId::Phantoms).with_seed(seed).with_map(Map::from_bytes(&bytes).unwrap()).unwrap();
        let setup = Quirk::ALL.iter().zip(switches).fold(setup, |setup, (&quirk, is_on)| setup.with_switch(quirk, is_on));
        let replay = flown(setup, 1500);
        let read: Replay = replay.to_string().to_uppercase().parse().unwrap();
        prop_assert!(read.verify().is_ok());
        prop_assert_eq!(&read, &replay);
        prop_assert_eq!(link::open(&link::fragment(&replay).unwrap()), Ok(replay.thinned()));
    }
}

#[test]
fn a_contest_travels_in_text_and_in_a_link() {
    let contests = Challenge::all()
        .map(|it| (it.game, it.name))
        .chain([(GameId::Bomber, "daily-2028-02-29"), (GameId::Phantoms, "race-77")]);
    for (game, name) in contests {
        let setup = Setup::new(game).with_rules(Rules::Fixed).with_contest(Contest::named(game, name).unwrap());
        let replay = flown(setup, 200);
        assert_eq!(replay.to_string().parse(), Ok(replay.clone()));
        assert_eq!(link::open(&link::fragment(&replay).unwrap()).unwrap().verify().unwrap().end.setup(), &replay.setup);
    }
}

#[test]
fn no_heading_can_change_a_contests_start() {
    for headings in [
        "daily-2027-01-02\nseed 1",
        "daily-2027-01-02\nset invincible=yes",
        "daily-2027-01-02\nmap desert",
        "race-5\nseed 6",
    ] {
        let error =
            format!("ackack replay 1\ngame phantoms\nchallenge {headings}\n9 end").parse::<Replay>().unwrap_err();
        assert!(error.line == 3 && error.cause.contains("has its own start"), "{error}");
    }
}
