//! Addresses, and what following one does.

use ackack_cabinet::Request;
use ackack_games::GameId::Phantoms;
use ackack_xray::Exhibit;

use crate::rig::{Disk, Kind, Rig};

fn in_a_browser() -> Rig {
    Rig::on(&Disk::of(Kind::Browser))
}

fn shared(rig: &mut Rig) -> String {
    rig.tap("Escape");
    rig.choose(&["Share link"]);
    let link = |request| if let Request::Share { link, .. } = request { Some(link[1..].to_owned()) } else { None };
    rig.app.take_requests().into_iter().find_map(link).unwrap()
}

#[test]
fn every_address_leads_to_the_screen_that_has_it() {
    let menus =
        ["tour", "scores", "races", "statistics", "replays", "settings", "about"].map(|name| format!("menu={name}"));
    let lessons = Exhibit::all().into_iter().map(|exhibit| format!("exhibit={}", exhibit.name));
    let mut rig = in_a_browser();
    for fragment in menus.into_iter().chain(lessons).chain([
        "example=xor".into(),
        "game=bomber".into(),
        "map=desert".into(),
        String::new(),
    ]) {
        rig.app.follow(&fragment);
        assert_eq!((rig.app.address().to_string(), rig.warnings()), (fragment, vec![]));
    }
}

#[test]
fn a_games_address_brings_it_back_paused_and_to_anyone_else_is_its_title() {
    let mut rig = in_a_browser().play(Phantoms, &[]);
    rig.hold("KeyZ", 3000);
    let (fragment, left) = (rig.app.address().to_string(), rig.showing().clone());
    rig.app.follow("");
    rig.app.follow(&fragment);
    rig.wait(5000);
    assert!(rig.menu().starts_with("# Paused") && *rig.showing() == left && rig.is_ranked());

    let mut stranger = in_a_browser();
    stranger.app.follow(&fragment);
    assert_eq!(stranger.app.address().to_string(), "game=phantoms");
}

#[test]
fn a_shared_game_plays_the_same_and_a_shared_lesson_is_that_lesson() {
    let mut rig = in_a_browser().play(Phantoms, &[]);
    rig.hold("KeyZ", 3000);
    let (fragment, mut friend) = (shared(&mut rig), in_a_browser());
    friend.app.follow(&fragment);
    friend.wait(9000);
    assert_eq!((friend.showing(), friend.app.address().to_string()), (rig.showing(), fragment));

    rig.app.follow("exhibit=xor");
    assert_eq!(shared(&mut rig), "exhibit=xor");
}

#[test]
fn a_link_that_leads_nowhere_says_why_and_costs_the_game_in_hand_nothing() {
    let mut rig = in_a_browser().play(Phantoms, &[]);
    let damaged = "this link is damaged";
    for (fragment, cause) in
        [("watch=AAAA", damaged), ("replay=AAAA", damaged), ("wtch", damaged), ("game=pong", "use sabotage")]
    {
        rig.app.follow(fragment);
        assert!(rig.warnings()[0].contains(cause) && rig.menu().starts_with("# Paused"));
    }
}

/// The browser that `rig` is in, after a reload.
fn reloaded(rig: &Rig) -> Rig {
    let mut reloaded = Rig::on(&rig.disk);
    reloaded.app.follow(&rig.app.address().to_string());
    reloaded
}

#[test]
fn a_result_comes_back_from_its_address_as_it_was_and_can_still_be_signed() {
    let mut rig = in_a_browser();
    rig.finish_a_game(2);
    let mut again = reloaded(&rig);
    assert_eq!((again.menu(), again.app.address()), (rig.menu(), rig.app.address()));
    again.wait(750);
    again.tap("KeyA KeyC KeyE Enter");
    assert_eq!(rig.disk.scores(), [format!("{} ACE", rig.showing().score())]);
    assert_eq!(reloaded(&again).menu(), again.menu());
}

#[test]
fn playing_on_from_a_result_that_came_back_is_unranked_and_leaves_its_entry_alone() {
    let mut rig = in_a_browser();
    rig.finish_a_game(2);
    rig.tap("KeyA KeyC KeyE Enter");
    let (scores, mut again) = (rig.disk.scores(), reloaded(&rig));
    again.hold("Backspace", 2000);
    again.choose(&["Play on"]);
    again.hold("KeyZ", 4000);
    again.lose();
    assert!(!again.is_ranked() && rig.disk.scores() == scores);
    let menu = reloaded(&again).menu();
    assert!(
        menu.contains(&format!(
            "Score {}
",
            again.showing().score()
        )) && menu.contains("Unranked"),
        "{menu}"
    );
}

#[test]
fn a_game_of_which_only_the_ranked_part_is_left_has_no_result_to_show() {
    let mut rig = in_a_browser().play(Phantoms, &[]);
    rig.hold("KeyZ", 3000);
    rig.tap("Digit1");
    rig.choose(&["Open X-ray"]);
    let address = rig.app.address().to_string();
    rig.app.follow("menu=replays");
    rig.choose(&["Phantoms", "Delete", "Delete"]);
    rig.app.follow(&address);
    assert_eq!(rig.app.address().to_string(), "game=phantoms");
}

#[test]
fn a_contests_result_comes_back_and_to_a_stranger_is_where_it_began() {
    for (link, label) in [("challenge=first-shots", "Play"), ("challenge=daily-2027-01-01", "Bomber")] {
        let (mut rig, mut stranger) = (Rig::new(), Rig::new());
        rig.app.follow(link);
        rig.choose(&[label]);
        rig.wait(125_000);
        stranger.app.follow(&rig.app.address().to_string());
        assert_eq!((reloaded(&rig).menu(), stranger.app.address().to_string()), (rig.menu(), link.into()));
    }
}

#[test]
fn a_challenge_that_was_given_up_leads_to_its_page() {
    let mut rig = in_a_browser();
    rig.app.follow("challenge=first-shots");
    rig.choose(&["Play"]);
    rig.wait(4000);
    let address = rig.app.address().to_string();
    rig.tap("Backspace");
    rig.app.follow(&address);
    assert_eq!(rig.app.address().to_string(), "challenge=first-shots");
}

#[test]
fn watching_a_results_replay_and_a_page_within_a_page_are_steps_that_back_can_undo() {
    let mut rig = in_a_browser();
    rig.finish_a_game(2);
    rig.tap("KeyA KeyC KeyE Enter");
    let (result, menu) = (rig.app.address(), rig.menu());
    rig.choose(&["Watch the replay"]);
    assert!(rig.app.address().is_a_step_from(&result) && rig.app.address().to_string().starts_with("watch="));
    rig.app.follow(&result.to_string());
    assert_eq!(rig.menu(), menu);

    rig.choose(&["Launcher", "Scores", "Races"]);
    assert_eq!(rig.app.address().to_string(), "menu=races");
}
