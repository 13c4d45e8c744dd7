//! What moves behind each menu, and when the app asks to be woken.

use std::time::Duration;

use ackack_cabinet::Event;
use ackack_games::GameId::Bomber;

use crate::rig::{Disk, Kind, Rig};

/// Whether the picture changes within a few seconds. If it does not, nothing may be running either.
#[track_caller]
fn moves(rig: &mut Rig) -> bool {
    let before = rig.view().scene.page;
    let has_moved = (0..30).any(|_| {
        rig.wait(100);
        rig.view().scene.page != before
    });
    let wait = rig.app.next_wake().map(|wake| wake.saturating_sub(rig.now));
    assert!(if has_moved { wait > Some(Duration::ZERO) } else { wait.is_none() }, "it next wakes in {wait:?}");
    has_moved
}

#[test]
fn a_backdrop_moves_unless_motion_is_reduced() {
    for place in ["", "game=bomber", "map=desert", "challenge=first-tank"] {
        let mut rig = Rig::new();
        rig.app.follow(place);
        assert!(moves(&mut rig), "#{place}");
        rig.send(Event::ReduceMotion(true));
        assert!(!moves(&mut rig), "#{place}");
    }
}

#[test]
fn a_backdrop_rests_while_a_page_covers_it() {
    for (place, page) in [("", "Settings"), ("game=bomber", "Start"), ("map=desert", "Report")] {
        let mut rig = Rig::new();
        rig.app.follow(place);
        rig.choose(&[page]);
        assert!(!moves(&mut rig), "#{place}, {page}");
    }
    let mut rig = Rig::new();
    rig.finish_a_game(1);
    rig.choose(&["Done"]);
    assert!(moves(&mut rig));
    rig.choose(&["Scores"]);
    assert!(!moves(&mut rig));
}

#[test]
fn with_menus_beside_the_picture_a_title_plays_on_and_the_launcher_never_hides_its_menu() {
    let mut rig = Rig::on(&Disk::of(Kind::Browser));
    rig.wait(30_000);
    rig.choose(&["Bomber", "Start"]);
    assert!(moves(&mut rig));
}

#[test]
fn a_stopped_game_or_replay_moves_only_under_the_drawing_layer() {
    let mut game = Rig::playing(Bomber, &[]);
    game.wait(2000);
    game.tap("Escape");
    game.choose(&["Step through", "Step through"]);
    let mut replay = Rig::new();
    replay.app.watch(game.replay().clone());
    replay.wait(1000);
    replay.tap("Space");
    for mut rig in [game, replay] {
        assert!(!moves(&mut rig));
        rig.tap("Digit1");
        assert!(rig.view().panel.is_some() && !moves(&mut rig));
        rig.act(ackack_cabinet::Action::Layer(ackack_xray::Layer::Drawing));
        assert!(moves(&mut rig));
        rig.tap("Escape");
        rig.wait(5000);
        assert_eq!(rig.app.next_wake(), None, "a menu covers it");
    }
}

#[test]
fn the_launchers_demo_follows_the_highlight_and_its_keys_do_nothing_under_a_page() {
    let mut rig = Rig::new();
    rig.send(Event::Highlight(ackack_cabinet::Action::Title(Bomber)));
    assert_eq!(rig.replay().setup.game, Bomber);
    rig.choose(&["Settings"]);
    rig.tap("KeyT Digit1");
    assert!(rig.menu().starts_with("# Settings"));
    rig.tap("Escape Digit1");
    assert!(rig.view().panel.is_some() && rig.replay().setup.game == Bomber);
}
