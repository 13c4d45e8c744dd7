//! The tour, with keys, a mouse, a pad and a finger.

use ackack_apple2::Point;
use ackack_cabinet::{Action, Article, Event, MouseButton, PadButton, TouchPhase};
use ackack_xray::Exhibit;

use crate::rig::Rig;

fn at(fragment: &str) -> Rig {
    let mut rig = Rig::new();
    rig.app.follow(fragment);
    rig.wait(1000);
    rig
}

fn article(rig: &mut Rig) -> Article {
    rig.view().article.unwrap()
}

fn reading(rig: &mut Rig, adjuster: usize) -> String {
    article(rig).adjusters.remove(adjuster).reading
}

#[test]
fn next_leads_through_every_figure_and_example_to_the_contents_where_all_are_marked_as_seen() {
    let mut rig = at("menu=tour");
    assert!(!rig.menu().contains("seen"));
    rig.tap("Enter");
    for exhibit in Exhibit::all() {
        for part in ["exhibit"].into_iter().chain(exhibit.example.as_ref().map(|_| "example")) {
            assert_eq!(rig.app.address().to_string(), format!("{part}={}", exhibit.name));
            assert!(rig.find("Previous").is_some());
            rig.choose(&["Next"]);
        }
    }
    assert_eq!(rig.app.address().to_string(), "menu=tour");
    let mut later = Rig::on(&rig.disk);
    later.app.follow("menu=tour");
    assert_eq!(later.menu().matches("| seen").count(), Exhibit::all().len());
}

#[test]
fn an_example_plays_a_bug_both_ways_and_can_be_taken_over() {
    let (mut rig, mut rules) = (at("example=letters"), vec![]);
    for _ in 0..30 {
        rules.push(rig.replay().setup.rules.name());
        rig.wait(500);
    }
    rules.dedup();
    assert_eq!(rules[..2], ["classic", "fixed"]);
    rig.tap("KeyT");
    rig.wait(3000);
    assert!(rig.app.is_playing());
}

#[test]
fn keys_and_a_pad_work_sliders_and_bits() {
    let mut rig = at("exhibit=shifts");
    rig.tap("ArrowDown ArrowRight ArrowRight");
    assert_eq!(reading(&mut rig, 0), "12");
    rig.tap("ArrowUp ArrowRight");
    assert_eq!(rig.app.address().to_string(), "example=shifts");

    let mut rig = at("exhibit=colour");
    for button in [PadButton::Down, PadButton::Left, PadButton::South] {
        [true, false].into_iter().for_each(|is_down| rig.send(Event::Pad(button, is_down)));
    }
    assert_eq!(reading(&mut rig, 0), format!("${:02X}", 0x21 | 0x80));
}

#[test]
fn a_figure_follows_a_finger_and_a_mouse_only_while_its_button_is_down() {
    let mut rig = at("exhibit=page");
    rig.point(100, 50);
    assert_eq!(reading(&mut rig, 0), "1");
    rig.send(Event::Mouse(MouseButton::Main, true));
    rig.point(100, 60);
    rig.send(Event::Mouse(MouseButton::Main, false));
    rig.point(100, 90);
    assert_eq!(reading(&mut rig, 0), "60");
    rig.send(Event::Touch(1, TouchPhase::Start, Point::new(5, 20)));
    rig.send(Event::Touch(1, TouchPhase::Move, Point::new(5, i32::MAX)));
    assert_eq!(reading(&mut rig, 0), "191");
}

#[test]
fn a_figure_plays_until_its_clock_is_moved_by_hand() {
    let mut rig = at("exhibit=shifts");
    rig.tap("Space");
    rig.wait(1000);
    assert_ne!(reading(&mut rig, 0), "10");
    rig.act(Action::Set(0, 3));
    rig.wait(1000);
    assert_eq!(reading(&mut rig, 0), "3");
}

#[test]
fn the_speakers_figure_sounds_the_pitch_that_it_names() {
    let mut rig = at("exhibit=speaker");
    rig.act(Action::Set(1, 1000));
    rig.tap("Space");
    let mut heard = vec![];
    for _ in 0..150 {
        rig.wait(10);
        heard.extend(rig.app.sound().take());
    }
    let second = &heard[heard.len() - 48_000..];
    let hertz = second.windows(2).filter(|pair| pair[0] < 0. && pair[1] >= 0.).count();
    assert!(hertz.abs_diff(1_020_484 / 2000) <= 2, "{hertz}");
}

#[test]
fn space_holds_the_slow_drawing() {
    let mut rig = at("example=scroll");
    let moves = |rig: &mut Rig| {
        let before = rig.view().scene.page;
        rig.wait(1000);
        rig.view().scene.page != before
    };
    assert!(moves(&mut rig));
    rig.tap("Space");
    assert!(!moves(&mut rig));
    rig.tap("Space");
    assert!(moves(&mut rig));
}

#[test]
fn a_screenshot_has_the_marks() {
    let mut rig = at("exhibit=loader");
    assert!(rig.view().scene.page.bytes().iter().all(|&byte| byte == 0));
    rig.send(Event::Button(ackack_cabinet::Control::Screenshot, true));
    let (_, pixels) = rig.disk.shared().exports.pop().unwrap();
    assert!(pixels.chunks(4).any(|pixel| pixel[..3] != [0; 3]));
}

#[test]
fn keys_turn_pages_both_ways_but_step_a_scene_that_is_stopped() {
    let mut rig = at("exhibit=canopy");
    for (key, address) in
        [("PageDown", "example=canopy"), ("ArrowLeft", "exhibit=canopy"), ("PageUp", "example=ground")]
    {
        rig.tap(key);
        assert_eq!(rig.app.address().to_string(), address);
    }
    rig.wait(1000);
    rig.tap("Space");
    let frame = rig.showing().frame();
    rig.tap("ArrowLeft");
    assert!(rig.showing().frame() == frame - 1 && rig.find("Play").is_some());
}

#[test]
fn a_scene_holds_its_last_frame_and_says_whose_rules_it_plays() {
    let (mut rig, frames) = (at("example=letters"), Exhibit::named("letters").unwrap().example.clone().unwrap().frames);
    while rig.showing().frame() < *frames.end() {
        rig.wait(10);
    }
    rig.wait(1500);
    assert!(rig.showing().frame() == *frames.end() && rig.status().starts_with("Under classic rules"));
    rig.wait(1500);
    assert!(rig.showing().frame() < *frames.end() && rig.status().starts_with("Under fixed rules"));
}
