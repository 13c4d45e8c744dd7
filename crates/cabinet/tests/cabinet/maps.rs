//! Opening, flying, sharing and deleting maps, and switching bugs.

use ackack_cabinet::Event;
use ackack_games::GameId::{Bomber, Phantoms};
use ackack_games::Quirk;
use ackack_games::phantoms::Map;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::rig::{Disk, Kind, Rig, setup};

/// Every cell is worth 30.
const ROOFS: [u8; 40 * 100] = [0x80; _];

fn over_roofs(kind: Kind) -> Rig {
    let mut rig = Rig::on(&Disk::of(kind));
    rig.app.open_file("My roofs.map", &ROOFS);
    rig
}

#[test]
fn an_opened_map_shows_at_once_with_its_values_and_warnings() {
    let mut rig = over_roofs(Kind::Disk);
    rig.wait(5000);
    assert_eq!(rig.view().scene.page.line(191), &[0x80; 40]);
    assert_eq!(rig.status(), "My roofs | Warning: Flak never hits a plane in columns 28, 30");
    assert!(!rig.view().scene.marks.is_empty());
    rig.choose(&["Hide values"]);
    assert!(rig.view().scene.marks.is_empty());
    rig.choose(&["Report"]);
    assert!(rig.menu().contains("Ground that scores 30: 100%"), "{}", rig.menu());
}

#[test]
fn a_flown_map_is_ranked_in_its_own_table_and_deleting_it_costs_neither_score_nor_replay() {
    for kind in [Kind::Disk, Kind::Browser] {
        let mut rig = over_roofs(kind);
        rig.choose(&["Fly"]);
        rig.lose();
        // Each of the five wrecks lands on a roof.
        assert!(rig.is_ranked() && rig.showing().score() == 150);
        let (variant, mut later) = (rig.replay().setup.variant(), Rig::on(&rig.disk));
        later.choose(&["Phantoms", "Start", "Maps"]);
        assert!(later.menu().contains("[My roofs | best 150]") && later.menu().contains("[airfield | ]"));
        later.choose(&["My roofs", "Report", "Delete", "Delete"]);
        assert!(later.menu().starts_with("# Maps") && later.find("My roofs").is_none());
        assert_eq!(later.disk.catalog().top_ten(variant)[0].score, 150);

        later.choose(&["Back", "Back", "Scores", "1.", "Watch", "Menu", "See its map", "Report", "Keep"]);
        assert_eq!(later.disk.catalog().maps[0].map.bytes(), ROOFS);
    }
}

#[test]
fn a_link_carries_its_map_to_someone_who_has_not_got_it() {
    let mut rig = over_roofs(Kind::Browser);
    rig.choose(&["Fly"]);
    rig.hold("KeyZ", 3000);
    rig.tap("Escape");
    rig.choose(&["Share link"]);
    let mut friend = Rig::on(&Disk::of(Kind::Browser));
    friend.app.open_link(&rig.shared());
    friend.wait(9000);
    assert_eq!(friend.showing(), rig.showing());
}

#[test]
fn a_game_too_long_for_a_link_is_handed_over_as_its_file() {
    let (mut rig, mut random) = (Rig::on(&Disk::of(Kind::Browser)), Pcg32::new(1, 1));
    // Two random bytes a frame can't be packed into fewer than the 375,000 that a link holds.
    let frames = (1..=200_000)
        .map(|frame| format!("{frame} paddle={} paddle1={}\n", random.next_u32() % 256, random.next_u32() % 256));
    let text = format!("ackack replay 1\ngame bomber\nset edition=1978\n{}200000 end", String::from_iter(frames));
    rig.app.open_file("long.replay", text.as_bytes());
    rig.choose(&["Menu", "Share link"]);
    let (_, file) = rig.disk.shared().exports.pop().unwrap();
    assert!(String::from_utf8(file).unwrap().parse().as_ref() == Ok(rig.replay()));
    assert!(rig.status().contains("too long for a link"));
}

#[test]
fn opening_a_map_saves_the_game_in_hand_and_a_bad_one_only_says_why() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(2000);
    rig.app.open_file("short.map", &[0; 400]);
    assert_eq!(rig.warnings(), ["Can't open short.map: a map has at least 92 lines, and this has 10."]);
    let frames = rig.replay().frames();
    rig.app.open_map("a.png", Ok(Map::from_bytes(&ROOFS).unwrap()));
    assert_eq!(rig.disk.catalog().to_continue(Some(Bomber)).unwrap().result.frames, frames);
}

#[test]
fn a_switched_bug_is_recorded_and_unranked_and_one_switched_back_is_neither() {
    for (presses, expected) in [(1, vec![(Quirk::ShotsPass, false)]), (2, vec![])] {
        let mut rig = Rig::new();
        rig.choose(&["Phantoms", "Start", "Bugs"]);
        (0..presses).for_each(|_| rig.choose(&["Most true shots"]));
        rig.choose(&["Play"]);
        rig.lose();
        assert_eq!(rig.replay().setup.switches().collect::<Vec<_>>(), expected);
        assert_eq!(rig.disk.catalog().tables.len(), usize::from(expected.is_empty()));
        assert_eq!(rig.menu().contains("Unranked: bugs switched"), !expected.is_empty());
    }
}

#[test]
fn a_new_game_is_always_of_the_latest_revision() {
    let (mut rig, mut old) = (Rig::new(), setup(Phantoms, &[]));
    old.revision = 1;
    rig.start(old);
    assert_eq!(rig.replay().setup.revision, 2);
}

#[test]
fn page_up_and_down_move_along_a_map_and_it_can_be_saved_to_paint_on() {
    let mut rig = Rig::new();
    rig.send(Event::ReduceMotion(true));
    rig.app.follow("map=desert");
    let first = rig.view().scene.page;
    // A press is 23 of the map's lines, which are on every second line of the screen.
    rig.tap("PageUp");
    assert_eq!(rig.view().scene.page.line(101 + 46), first.line(101));
    rig.tap("PageDown");
    assert!(rig.view().scene.page == first);
    rig.choose(&["Report", "Save to paint on"]);
    assert_eq!(rig.disk.shared().exports[0].1, ackack_maps::editable_png(&Map::named("desert").unwrap()));
}
