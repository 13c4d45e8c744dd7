//! An impatient player, as one screen gives way to another.

use ackack_cabinet::{Action, Control, Event, PadButton, Step};
use ackack_games::GameId::{Bomber, Phantoms, Sabotage};

use crate::rig::{Disk, Rig, setup};

fn click_on(rig: &mut Rig, action: Action) {
    rig.send(Event::Choose(action, Step::Forward));
}

/// Holds nothing, but presses a key every `gap` until the game is over and `more` times after that.
fn fire_past_the_end(rig: &mut Rig, code: &str, gap: u64, more: usize) {
    rig.start(setup(Phantoms, &[]));
    rig.send(Event::Strip(1.));
    let mut left = more;
    while left > 0 {
        left -= usize::from(!rig.app.is_playing());
        rig.tap(code);
        rig.wait(gap);
    }
}

#[test]
fn a_firing_click_just_after_esc_chooses_nothing() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.wait(1000);
    rig.tap("Escape");
    rig.wait(150);
    rig.point_over(140, 50, Some(Action::Restart));
    click_on(&mut rig, Action::Restart);
    assert!(rig.menu().contains(">[Resume]"));
}

#[test]
fn restart_asks_first_and_like_quitting_leaves_the_game_to_be_continued() {
    for buttons in [&["Restart", "Restart"][..], &["Save and quit"]] {
        let mut rig = Rig::playing(Bomber, &[]);
        rig.wait(5000);
        let frames = rig.showing().frame();
        rig.tap("Escape ArrowDown Enter Enter");
        assert!(rig.menu().starts_with("# Paused") && rig.showing().frame() == frames);
        rig.choose(buttons);
        assert!(rig.disk.catalog().unfinished().any(|listing| listing.result.frames == frames));
    }
}

#[test]
fn a_menu_never_follows_a_pointer_that_has_not_moved() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.point(140, 50);
    rig.send(Event::Focus(false));
    rig.wait(5000);
    rig.send(Event::Focus(true));
    for wait in [0, 2000] {
        rig.wait(wait);
        rig.point_over(140, 50, Some(Action::Restart));
        assert!(rig.menu().contains(">[Resume]"));
    }
    rig.point_over(143, 50, Some(Action::Restart));
    assert!(rig.menu().contains(">[Restart]"));
}

#[test]
fn a_pointer_that_has_not_moved_does_not_steer() {
    let mut rig = Rig::playing(Phantoms, &[]);
    for x in [9000, 270] {
        rig.send(Event::PointerDisplaced);
        rig.point(x, 90);
        rig.wait(1000);
        rig.point(x, 90);
    }
    rig.wait(200);
    assert!(rig.inputs().iter().all(|input| input.paddles[0].0 == 0));
    rig.point(265, 90);
    rig.wait(100);
    assert_eq!(rig.inputs().last().unwrap().paddles[0].0, 71);
}

#[test]
fn a_double_click_or_a_double_enter_on_resume_fires_nothing() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.tap("Escape");
    rig.choose(&["Resume"]);
    rig.wait(200);
    rig.click();
    rig.tap("Escape Enter");
    rig.wait(200);
    rig.tap("Enter");
    rig.wait(500);
    assert_eq!(rig.count("shot"), 0);
    rig.click();
    rig.wait(100);
    assert_eq!(rig.count("shot"), 1);
}

#[test]
fn initials_count_at_once_while_the_tail_of_the_firing_does_not() {
    let mut rig = Rig::new();
    fire_past_the_end(&mut rig, "KeyZ Space", 200, 10);
    rig.tap("KeyA KeyZ KeyC KeyE");
    assert!(rig.disk.scores()[0].ends_with(" ACE"));
}

#[test]
fn however_slow_the_firing_it_does_not_start_another_game_unsigned() {
    for (code, gap) in [("Space", 300), ("Space", 1000), ("ArrowUp", 2000), ("Enter", 300)] {
        let mut rig = Rig::new();
        fire_past_the_end(&mut rig, code, gap, 8);
        assert!(rig.menu().contains(">[Your initials: ]"), "{code}: {}", rig.menu());
    }
}

#[test]
fn the_field_owns_the_keyboard() {
    let mut rig = Rig::on(&Disk::with_settings(&[("keys.rewind", "R Backspace")]));
    rig.finish_a_game(2);
    let score = rig.showing().score();
    for (keys, initials) in
        [("Backspace KeyR Digit1 Digit3", "R13"), ("KeyQ", "R13"), ("Backspace Backspace Digit0", "R0")]
    {
        rig.tap(keys);
        assert_eq!(rig.disk.scores(), [format!("{score} {initials}")]);
    }
    let view = rig.view();
    assert!(
        view.panel.is_none()
            && view.tools.iter().any(|tool| tool.label == "Sound on")
            && rig.disk.shared().exports.is_empty()
    );

    rig.tap("Enter");
    rig.wait(200);
    rig.tap("Enter");
    assert!(rig.menu().contains("That is the best so far\n") && rig.menu().contains("[Initials: R0]"));
    rig.wait(400);
    rig.tap("Enter");
    assert!(rig.app.is_playing() && rig.showing().frame() == 1);
}

#[test]
fn initials_are_remembered_replaced_by_typing_and_can_be_put_to_an_unsigned_entry() {
    let mut rig = Rig::new();
    for (bombs, keys) in [(1, "Escape"), (2, "KeyA KeyC KeyE Enter"), (3, "Enter"), (4, "KeyB Enter")] {
        rig = Rig::on(&rig.disk);
        rig.finish_a_game(bombs);
        rig.tap(keys);
    }
    let initials = |rig: &Rig| {
        let mut entries = rig.disk.catalog().tables.remove(0).entries;
        entries.sort_by_key(|entry| entry.number);
        entries.iter().map(|entry| entry.initials.map(|it| it.to_string()).unwrap_or_default()).collect::<Vec<_>>()
    };
    assert_eq!(initials(&rig), ["", "ACE", "ACE", "B"]);
    let place = 1 + rig.disk.scores().iter().position(|entry| entry.ends_with("---")).unwrap();
    rig.choose(&["Scores", &format!("{place}."), "Add your initials", "Done"]);
    assert_eq!(initials(&rig), ["B", "ACE", "ACE", "B"]);
}

#[test]
fn a_stray_letter_is_not_remembered() {
    let mut rig = Rig::new();
    for (bombs, keys) in [(1, "KeyA KeyC KeyE Enter"), (2, "KeyQ"), (3, "")] {
        rig = Rig::on(&rig.disk);
        rig.finish_a_game(bombs);
        keys.split_whitespace().for_each(|key| rig.tap(key));
    }
    assert!(rig.menu().contains("Your initials: ACE"));
}

#[test]
fn binding_a_key_that_a_game_reads_says_so_and_the_hint_follows() {
    let mut rig = Rig::new();
    rig.choose(&["Settings", "Controls", "Fire"]);
    rig.tap("Space");
    assert!(rig.status().ends_with("In Phantoms Five, Space can no longer show the bomb sight."));
    let mut rig = rig.play(Phantoms, &[]);
    assert!(rig.status().contains("Space: fire · Right click: sight"), "{}", rig.status());
}

#[test]
fn a_gamepad_can_sign() {
    use PadButton::{Down, South, Up};
    let mut rig = Rig::new();
    rig.finish_a_game(1);
    for button in [Up, South, Up, Up, South, Down, South] {
        [true, false].into_iter().for_each(|is_down| rig.send(Event::Pad(button, is_down)));
    }
    assert!(rig.menu().contains("[Initials: AB9]"), "{}", rig.menu());
}

#[test]
fn xray_asks_before_it_unranks_and_then_banks_the_score() {
    let [mut plain, mut seen] = [(); 2].map(|()| Rig::playing(Phantoms, &[]));
    [&mut plain, &mut seen].into_iter().for_each(|rig| rig.hold("KeyZ", 2000));
    seen.tap("Digit1 Digit1 Enter");
    assert!(seen.is_ranked() && seen.view().panel.is_none() && seen.app.is_playing());
    seen.tap("Digit1");
    let banked = [format!("{} ---", seen.showing().score())];
    seen.choose(&["Open X-ray"]);
    seen.hold("KeyZ", 9000);
    seen.app.close();
    assert!(seen.status().starts_with("Unranked: X-ray used") && seen.view().panel.is_some());
    assert_eq!(seen.disk.scores(), banked);
}

#[test]
fn under_xray_space_and_resume_go_on_from_where_the_game_stopped() {
    for ways_back in ["Space", "Escape Enter", "Escape Escape", "KeyT"] {
        let mut rig = Rig::playing(Bomber, &[]);
        rig.wait(3000);
        rig.tap("Digit1 ArrowDown Enter");
        rig.wait(2000);
        rig.tap("Escape");
        rig.send(Event::Focus(false));
        rig.send(Event::Focus(true));
        let frame = rig.showing().frame();
        assert!(rig.view().menu.is_none() && frame > 90);
        rig.tap(ways_back);
        rig.wait(2000);
        assert!(rig.app.is_playing() && rig.showing().frame() > frame, "{ways_back}");
    }
}

#[test]
fn xray_cannot_be_opened_while_a_ranked_game_loads() {
    let mut rig = Rig::playing(Bomber, &[("edition", "1978")]);
    rig.wait(400_000);
    rig.app.close();
    let mut rig = Rig::on(&rig.disk);
    rig.app.continue_game(Bomber);
    rig.tap("Digit1");
    rig.wait(3000);
    assert!(rig.app.is_playing() && rig.is_ranked() && rig.view().panel.is_none());
}

#[test]
fn practice_is_unranked_even_with_nothing_changed_and_so_is_playing_it_again() {
    let mut rig = Rig::new();
    rig.choose(&["Phantoms", "Start", "Practice", "Play"]);
    for _ in 0..2 {
        rig.hold("KeyZ", 2000);
        rig.lose();
        assert!(rig.menu().contains("Unranked: practice") && rig.showing().score() > 0 && rig.disk.scores().is_empty());
        rig.choose(&["Play again"]);
    }
}

#[test]
fn a_chosen_seed_is_unranked() {
    let mut rig = Rig::new();
    rig.app.play(setup(Phantoms, &[]).with_seed(9), true);
    rig.hold("KeyZ", 3000);
    rig.app.close();
    assert!(rig.showing().score() > 0 && rig.disk.scores().is_empty() && rig.replay().setup.seed == 9);
}

#[test]
fn changing_speed_in_a_ranked_game_asks_first() {
    for (answer, frames) in [("No", 30), ("Play at 125%", 38)] {
        let mut rig = Rig::playing(Bomber, &[]);
        rig.tap("Escape");
        rig.choose(&["Settings", "Game speed", "Back", "Resume", answer]);
        rig.wait(2790);
        assert_eq!((rig.showing().frame() - 1, rig.is_ranked()), (frames, answer == "No"));
    }
}

#[test]
fn rewinding_shows_its_time_goes_gently_and_can_be_taken_back() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(38_000);
    let frames = rig.showing().frame();
    rig.down("Backspace");
    rig.wait(3000);
    assert_eq!(rig.view().bar.unwrap().time, "0:31 / 0:38");
    rig.send(Event::KeyUp("Backspace"));
    rig.tap("Enter");
    assert!(rig.is_ranked() && rig.showing().frame() == frames);

    rig.hold("Backspace", 200_000);
    rig.choose(&["Play on from 0:00"]);
    assert!(!rig.is_ranked() && rig.showing().frame() == 1);
    rig.wait(5000);
    rig.hold("Backspace", 500);
    assert!(rig.app.is_playing(), "an unranked game has nothing to ask");
}

#[test]
fn after_a_rewind_the_result_gives_both_scores_and_the_ranked_one_can_be_signed() {
    let mut rig = Rig::playing(Phantoms, &[]);
    rig.hold("KeyZ", 4000);
    let banked = rig.showing().score();
    rig.hold("Backspace", 5000);
    rig.choose(&["Play on"]);
    rig.lose();
    let expected = format!("Unranked: rewound\nIts ranked score, {banked}, is the best");
    assert!(rig.menu().contains(&format!("Score {}\n", rig.showing().score())));
    assert!(rig.menu().contains(&expected) && rig.replay().verify().is_ok());
    rig.tap("KeyA");
    assert_eq!(rig.disk.scores(), [format!("{banked} A")]);
}

#[test]
fn a_lost_game_can_be_watched_and_rewound_and_its_result_stands() {
    let mut rig = Rig::new();
    rig.finish_a_game(1);
    rig.tap("KeyA Enter");
    let (scores, result) = (rig.disk.scores(), rig.menu());
    rig.choose(&["Watch the replay"]);
    rig.wait(1000);
    assert!((20..30).contains(&rig.showing().frame()), "it plays from the start");
    rig.tap("Escape Backspace Escape");
    assert_eq!(rig.menu(), result);

    rig.send(Event::Button(Control::Rewind, true));
    rig.wait(3000);
    rig.send(Event::Button(Control::Rewind, false));
    rig.choose(&["Play on"]);
    rig.hold("KeyZ", 3000);
    rig.lose();
    assert!(rig.menu().contains("Unranked: rewound") && rig.disk.scores() == scores);
}

#[test]
fn the_dogfights_advice_lasts_as_long_as_the_dogfight() {
    for (rules, is_advised) in [("classic", true), ("fixed", false)] {
        let mut rig = Rig::on(&Disk::with_settings(&[("phantoms.rules", rules), ("lessons_seen", "first-dogfight")]));
        rig.choose(&["Phantoms", "Start", "Practice", "Start with", "Play"]);
        assert_eq!(rig.status().contains("Most shots miss"), is_advised);
        while rig.count("plane-lost") == 0 {
            rig.wait(100);
        }
        rig.wait(500);
        assert!(!rig.status().contains("Most shots miss"));
    }
}

#[test]
fn an_old_error_does_not_outlast_a_good_replay_which_ends_with_its_score() {
    let mut rig = Rig::new();
    rig.app.open_file("a.replay", b"ackack replay 1\ngame bomber\n");
    assert!(rig.status().contains("Can't open a.replay: line 2: it is cut short"));
    rig.app.open_file("b.replay", b"ackack replay 1\ngame bomber\n32 key=A\n99 end");
    rig.wait(4000);
    assert!(rig.status().starts_with("Final score 10 | Space: play"));
}

#[test]
fn losing_the_keyboard_in_the_middle_of_a_rewind_pauses() {
    let mut rig = Rig::playing(Phantoms, &[("invincible", "yes")]);
    rig.wait(5000);
    rig.down("Backspace");
    rig.wait(500);
    rig.send(Event::Focus(false));
    let frame = rig.showing().frame();
    rig.wait(2000);
    assert!(rig.menu().starts_with("# Paused") && rig.showing().frame() == frame);
    rig.send(Event::Focus(true));
    rig.choose(&["Resume"]);
    assert!(rig.status().starts_with("Get ready"), "the player is somewhere new");
}

#[test]
fn stepping_through_moves_by_frames() {
    let mut rig = Rig::playing(Phantoms, &[("invincible", "yes")]);
    rig.wait(2000);
    rig.tap("Escape");
    rig.choose(&["Step through"]);
    let frame = rig.showing().frame();
    rig.tap("ArrowLeft ArrowLeft ArrowRight");
    assert_eq!(rig.showing().frame(), frame - 1);
}

#[test]
fn a_finger_has_its_controls_only_in_play_and_the_hint_on_them_fades() {
    let mut rig = Rig::playing(Phantoms, &[("invincible", "yes")]);
    assert_eq!(rig.view().touch_controls, None);
    rig.send(Event::Device(ackack_cabinet::Device::Touch));
    assert!(rig.view().touch_controls.is_some() && rig.status().contains("steer"));
    rig.wait(13_000);
    assert!(!rig.status().contains("steer"));
    rig.send(Event::Interrupt);
    assert_eq!(rig.view().touch_controls, None);
}

#[test]
fn y_and_n_answer_sabotages_question_about_steerable_shells() {
    for (key, answer) in [("KeyY", "yes"), ("KeyN", "no")] {
        let mut rig = Rig::new();
        rig.choose(&["Sabotage", "Start"]);
        rig.tap(key);
        assert_eq!(rig.replay().setup.variant(), setup(Sabotage, &[("steerable", answer)]).variant());
    }
}

#[test]
fn a_replays_menu_closes_again_and_can_take_a_key_to_bind() {
    let mut rig = Rig::new();
    for (place, buttons) in [("challenge=first-tank", &["Watch"][..]), ("example=canopy", &[])] {
        rig.app.follow(place);
        rig.choose(buttons);
        rig.choose(&["Menu", "Controls", "Reset", "Mute"]);
        rig.wait(750);
        rig.tap("KeyM");
        assert!(rig.menu().contains("[Mute | M]") && rig.find("See its map").is_none());
        rig.tap("Escape Escape");
        assert_eq!(rig.menu(), "");
        rig.choose(&["Menu", "Resume"]);
        assert_eq!(rig.menu(), "");
    }
}

#[test]
fn the_layer_key_turns_xray_only_while_it_is_open() {
    let mut rig = Rig::playing(Bomber, &[("edition", "1978")]);
    rig.app.watch(rig.replay().clone());
    rig.tap("Digit4 Digit1");
    assert_eq!(rig.view().panel.unwrap().layer.name(), "Velocities");
    rig.tap("Digit4");
    assert_eq!(rig.view().panel.unwrap().layer.name(), "Trails");
}

#[test]
fn a_key_that_pauses_also_resumes_and_the_xray_key_works_in_the_pause_menu() {
    let mut rig = Rig::on(&Disk::with_settings(&[("keys.pause", "F5")])).play(Bomber, &[]);
    rig.wait(1000);
    rig.tap("F5");
    rig.choose(&["Settings"]);
    rig.tap("F5");
    assert!(rig.app.is_playing());
    rig.tap("F5");
    rig.wait(750);
    rig.tap("Digit1");
    assert!(rig.menu().starts_with("# Open X-ray?"));
}
