//! How each challenge is described, and how it begins.

use std::collections::BTreeSet;

use ackack_apple2::{COLUMNS, HEIGHT};
use ackack_games::phantoms::{FIELD_TOP, Phase};
use ackack_games::{AnyGame, Challenge, GameId};

use crate::start;

#[test]
fn names_are_unique_and_cannot_be_taken_for_another_kind_of_contest() {
    let mut names = BTreeSet::new();
    for Challenge { name, .. } in Challenge::all() {
        assert!(names.insert(name), "{name} is used twice");
        assert!(
            name.split('-').all(|word| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase())),
            "{name}"
        );
        assert!(!name.starts_with("daily") && !name.starts_with("race"), "{name}");
    }
}

#[test]
fn the_words_fit_their_places_on_the_screen() {
    for it in Challenge::all() {
        for (words, room) in [(it.title, 20), (it.goal, 70), (it.tip, 150), (it.unit[0], 12), (it.unit[1], 12)] {
            assert!(words.is_ascii() && (1..=room).contains(&words.len()), "{}: {words:?}", it.name);
        }
    }
}

#[test]
fn each_is_under_ninety_seconds_and_has_three_rising_medals() {
    for Challenge { name, seconds, medals: [bronze, silver, gold], .. } in Challenge::all() {
        assert!((1..90).contains(seconds), "{name}");
        assert!(0 < *bronze && bronze < silver && silver < gold, "{name}");
    }
}

#[test]
fn each_game_lists_only_its_own() {
    for &game in GameId::ALL {
        assert!(game.challenges().iter().all(|challenge| challenge.game == game));
    }
}

/// The other games can draw their page afresh, and check it in their own tests.
#[test]
fn a_bombing_run_begins_with_its_own_map_on_the_odd_lines_and_only_the_plane_on_the_even() {
    for challenge in GameId::Phantoms.challenges() {
        let play = start(challenge);
        let AnyGame::Phantoms(game) = play.game() else { unreachable!() };
        let Phase::Bombing(run) = game.phase() else { continue };
        let mut plane_bytes = 0;
        for (y, column) in (FIELD_TOP..HEIGHT).flat_map(|y| (0..COLUMNS).map(move |column| (y, column))) {
            let (byte, area) = (play.game().page().line(y)[column as usize], run.plane.area());
            if y % 2 == 1 {
                assert_eq!(byte, game.top_line().shown_at(y).cell(column).byte(), "{}", challenge.name);
            } else if byte & 0x7F != 0 {
                let is_plane =
                    (area.x / 7..=area.right() / 7).contains(&column) && (area.y..area.bottom()).contains(&y);
                assert!(is_plane, "{}: column {column}, line {y}", challenge.name);
                plane_bytes += 1;
            }
        }
        assert!(plane_bytes > 0, "{}", challenge.name);
    }
}
