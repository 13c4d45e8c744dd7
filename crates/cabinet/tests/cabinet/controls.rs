//! Keys, mouse, sticks and fingers.

use ackack_apple2::Point;
use ackack_cabinet::{Event, Modifiers, PadButton, TouchPhase};
use ackack_games::GameId::{Bomber, Phantoms, Sabotage};
use ackack_games::{Key, Paddle};

use crate::rig::{Disk, Rig};

const SAFE: (&str, &str) = ("invincible", "yes");
const FIGHT: (&str, &str) = ("start", "dogfight");

fn paddle(rig: &Rig) -> u8 {
    rig.inputs().last().unwrap().paddles[0].0
}

#[test]
fn every_device_spans_each_phase_and_never_recentres_the_guns() {
    let devices: [fn(&mut Rig, bool); 4] = [
        |rig, right| rig.hold(if right { "ArrowRight" } else { "ArrowLeft" }, 3000),
        |rig, right| rig.send(Event::Stick(if right { 1. } else { -1. }, 0.)),
        |rig, right| rig.point(if right { 9000 } else { -9000 }, 191),
        |rig, right| rig.send(Event::Strip(if right { 1. } else { 0. })),
    ];
    for (game, options, ends) in
        [(Sabotage, &[SAFE][..], [34, 226]), (Phantoms, &[SAFE], [0, 71]), (Phantoms, &[SAFE, FIGHT], [5, 125])]
    {
        for turn in devices {
            let mut rig = Rig::playing(game, options);
            for right in [false, true, false] {
                turn(&mut rig, right);
                rig.wait(2500);
                assert_eq!(paddle(&rig), ends[usize::from(right)]);
            }
        }
    }
}

#[test]
fn a_tap_moves_one_notch_holding_sweeps_and_letting_go_keeps_the_place() {
    let mut rig = Rig::playing(Sabotage, &[SAFE]);
    for notch in (0..48).rev() {
        rig.hold("ArrowLeft", 90);
        rig.wait(100);
        assert_eq!(rig.notch(), notch);
    }
    rig.hold("ArrowRight", 600);
    rig.wait(100);
    let swept = rig.notch();
    rig.wait(2000);
    assert!((15..25).contains(&swept) && rig.notch() == swept);
}

#[test]
fn d_and_f_have_the_last_word_until_a_device_moves() {
    let mut rig = Rig::playing(Sabotage, &[SAFE]);
    rig.point(134, 0);
    rig.wait(200);
    rig.tap("KeyD KeyD");
    rig.wait(500);
    assert_eq!(rig.notch(), 12);
    rig.tap("ArrowRight");
    rig.wait(200);
    assert_eq!((rig.notch(), rig.count("shot")), (13, 0));
}

#[test]
fn a_change_of_phase_centres_keyed_guns_and_leaves_pointed_ones_at_the_pointer() {
    let [mut keyed, mut pointed] = [(); 2].map(|()| Rig::playing(Phantoms, &[SAFE]));
    keyed.hold("ArrowRight", 4000);
    pointed.point(40, 91);
    for rig in [&mut keyed, &mut pointed] {
        rig.wait(30_000);
    }
    assert_eq!([keyed, pointed].map(|rig| rig.inputs()[624].paddles[0].0 / 4), [16, 16 - 12]);
}

#[test]
fn a_worn_stick_neither_turns_the_gun_nor_takes_it_from_the_mouse() {
    let mut rig = Rig::playing(Sabotage, &[SAFE]);
    for (x, notch) in [(134, 24), (279, 39)] {
        rig.point(x, 80);
        for lean in [0.2, -0.2, 0.2, 0.2, 0.1].repeat(8) {
            rig.send(Event::Stick(lean, -lean));
            rig.wait(30);
        }
        assert!(
            (notch..=notch + 3).contains(&rig.notch())
                && rig.notch() == rig.showing().game().notch_at(Point::new(x, 80))
        );
    }
}

#[test]
fn losing_focus_pauses_and_lets_go_and_coming_back_fires_nothing() {
    let mut rig = Rig::playing(Sabotage, &[SAFE]);
    for code in ["AltLeft", "Tab", "ShiftLeft", "ControlRight", "MetaLeft", "CapsLock"] {
        rig.tap(code);
    }
    rig.send(Event::KeyDown { code: "KeyZ", key: "z", modifiers: Modifiers { ctrl: true, system: false } });
    rig.wait(300);
    assert_eq!(rig.count("shot"), 0);
    rig.down("KeyZ");
    rig.down("ArrowLeft");
    rig.wait(50);
    rig.send(Event::Focus(false));
    let before = (rig.showing().clone(), rig.count("shot"));
    rig.wait(5000);
    rig.send(Event::Focus(true));
    rig.send(Event::Choose(ackack_cabinet::Action::Resume, ackack_cabinet::Step::Forward));
    assert!(rig.menu().contains(">[Resume]") && *rig.showing() == before.0);
    let notch = rig.notch();
    rig.choose(&["Resume"]);
    rig.wait(1000);
    assert!(rig.app.is_playing());
    assert_eq!((rig.count("shot"), rig.notch()), (before.1, notch));
}

#[test]
fn a_key_does_what_the_system_says_that_it_is() {
    let sent = |code, key| {
        let mut rig = Rig::playing(Sabotage, &[SAFE]);
        rig.send(Event::KeyDown { code, key, modifiers: Modifiers::default() });
        rig.wait(60);
        let input = *rig.inputs().last().unwrap();
        match input.key.map(Key::character) {
            _ if rig.view().panel.is_some() => "X-ray".into(),
            _ if !rig.app.is_playing() => "pause".into(),
            _ if input.buttons[0] => "fire".into(),
            Some(letter) => letter.to_string(),
            None => (if rig.notch() < 48 { "left" } else { "nothing" }).to_string(),
        }
    };
    let cases = [
        (&[("KeyW", "z"), ("Slash", "z"), ("KeyZ", "я"), ("Numpad8", "8"), ("Numpad8", "ArrowUp")][..], "fire"),
        (&[("KeyD", "d"), ("KeyH", "d"), ("KeyD", "в")], "D"),
        (&[("Digit1", "&"), ("Digit1", "1")], "X-ray"),
        (&[("CapsLock", "Escape")], "pause"),
        (&[("Numpad4", "4"), ("Numpad4", "ArrowLeft")], "left"),
        (&[("Escape", "CapsLock"), ("Numpad1", "1"), ("Numpad1", "End"), ("KeyZ", "Control")], "nothing"),
    ];
    for (keys, meaning) in cases {
        keys.iter().for_each(|&(code, key)| assert_eq!(sent(code, key), meaning, "{code} as {key}"));
    }
}

#[test]
fn the_systems_key_repeat_makes_no_difference() {
    let game = |repeats: bool| {
        let mut rig = Rig::playing(Sabotage, &[]);
        for round in 0..40 {
            ["ArrowLeft", "KeyZ", "KeyQ"].into_iter().filter(|_| repeats || round == 0).for_each(|code| rig.down(code));
            rig.wait(30);
        }
        rig.inputs()
    };
    assert_eq!(game(true), game(false));
}

#[test]
fn each_press_between_frames_counts_once() {
    for (game, options, kind) in [
        (Sabotage, &[][..], "shot"),
        (Phantoms, &[], "impact"),
        (Phantoms, &[FIGHT, SAFE], "shot"),
        (Bomber, &[], "drop"),
    ] {
        for delay in [1, 50] {
            let mut rig = Rig::playing(game, options);
            rig.wait(delay);
            rig.click();
            rig.wait(3000);
            assert_eq!(rig.count(kind), 1, "{game:?}");
        }
    }
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.tap("KeyZ KeyZ");
    rig.wait(500);
    rig.tap("Space Enter");
    rig.wait(500);
    assert_eq!(rig.count("shot"), 4);
}

#[test]
fn one_finger_aims_while_another_fires_and_a_cancelled_touch_lets_go() {
    let mut rig = Rig::playing(Sabotage, &[SAFE]);
    rig.send(Event::Touch(7, TouchPhase::Start, Point::new(10, 150)));
    rig.send(Event::Touch(8, TouchPhase::Start, Point::new(250, 150)));
    rig.send(Event::Touch(7, TouchPhase::Move, Point::new(134, 20)));
    rig.wait(900);
    rig.send(Event::Touch(8, TouchPhase::End, Point::new(250, 150)));
    let shots = rig.count("shot");
    rig.wait(1000);
    assert!(shots >= 4 && rig.count("shot") == shots && rig.notch() == 24);
}

#[test]
fn every_device_gets_from_the_launcher_into_a_game() {
    let ways: [&dyn Fn(&mut Rig); 3] = [
        &|rig| rig.tap("ArrowDown ArrowDown Enter Enter Enter"),
        &|rig| rig.choose(&["Phantoms", "Start", "Play"]),
        &|rig| {
            [0.7, 0.9, 0., 0.8, 0.].into_iter().for_each(|lean| rig.send(Event::Stick(0., lean)));
            [true, false].repeat(3).into_iter().for_each(|is_down| rig.send(Event::Pad(PadButton::South, is_down)));
        },
    ];
    for way in ways {
        let mut rig = Rig::new();
        way(&mut rig);
        rig.wait(1500);
        assert!(rig.app.is_playing() && rig.replay().setup.game == Phantoms && rig.count("impact") == 0);
    }
}

#[test]
fn unplugging_the_pad_lets_go_and_pauses() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.send(Event::Pad(PadButton::Trigger, true));
    rig.wait(100);
    rig.send(Event::PadGone);
    rig.choose(&["Resume"]);
    rig.wait(1000);
    assert_eq!(rig.count("shot"), 1);
}

#[test]
fn raw_paddles_have_the_whole_range_on_both_axes() {
    let mut rig = Rig::on(&Disk::with_settings(&[("raw_paddle", "true")])).play(Phantoms, &[]);
    for (event, paddles) in [
        (
            Event::Pointer(ackack_cabinet::Pointer { place: Point::new(9, 9), dot: Point::new(279, 48), over: None }),
            [255, 64],
        ),
        (Event::Stick(-1., 1.), [0, 255]),
        (Event::Stick(0., 0.), [128, 128]),
    ] {
        rig.send(event);
        rig.wait(100);
        assert_eq!(rig.inputs().last().unwrap().paddles, paddles.map(Paddle));
    }
}
