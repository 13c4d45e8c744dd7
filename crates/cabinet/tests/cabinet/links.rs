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
    let menus = ["tour", "scores", "replays", "settings", "about"].map(|name| format!("menu={name}"));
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

#[test]
fn the_address_of_a_finished_contest_leads_to_where_it_began() {
    for (link, label, title) in
        [("challenge=first-shots", "Play", "# First shots"), ("challenge=daily", "Bomber", "# Daily game")]
    {
        let mut rig = Rig::new();
        rig.app.follow(link);
        rig.choose(&[label]);
        rig.wait(125_000);
        let (address, mut reloaded) = (rig.app.address().to_string(), Rig::on(&rig.disk));
        reloaded.app.follow(&address);
        assert!(address.starts_with("play=") && reloaded.menu().starts_with(title), "{}", reloaded.menu());
    }
}
