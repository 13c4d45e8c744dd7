//! Pace and sound, and going back in time.

use std::time::Duration;

use ackack_cabinet::{Event, Request, SAMPLE_RATE};
use ackack_games::Exhibit;
use ackack_games::GameId::{Bomber, Phantoms, Sabotage};
use ackack_replay::Standing;

use crate::rig::{Disk, Rig};

const SAFE: (&str, &str) = ("invincible", "yes");
const ENDLESS: (&str, &str) = ("edition", "1978");

#[test]
fn a_minute_has_the_same_frames_at_any_refresh_rate() {
    for (game, options) in [(Sabotage, &[SAFE][..]), (Phantoms, &[SAFE, ("start", "dogfight")]), (Bomber, &[ENDLESS])] {
        let frames = [30, 60, 144, 240].map(|hertz| {
            let mut rig = Rig::playing(game, options);
            (1..=60 * hertz).for_each(|tick| rig.cabinet.advance(Duration::from_secs(1) * tick / hertz));
            assert!(rig.showing().time().duration().as_millis().abs_diff(60_000) < 80);
            rig.showing().frame()
        });
        assert!(frames.iter().all(|count| count.abs_diff(frames[0]) <= 1));
    }
}

#[test]
fn a_stall_brings_no_burst_of_frames() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.cabinet.advance(Duration::from_secs(3600));
    assert_eq!(rig.showing().frame(), 2);
}

#[test]
fn another_speed_changes_the_pace_and_sets_no_record() {
    for (speed, frames) in [("25", 75), ("200", 600)] {
        let mut rig = Rig::on(&Disk::with_settings(&[("speed", speed)])).play(Bomber, &[]);
        rig.wait(9990);
        assert_eq!((rig.showing().frame(), rig.replay().standing), (frames, Standing::Assisted));
    }
}

#[test]
fn the_sound_queue_stays_short_with_a_slow_device_or_none() {
    for pulled_in_ten_millis in [0, 470, 480, 490] {
        let mut rig = Rig::playing(Sabotage, &[SAFE]);
        let (sound, mut out, mut loudest) = (rig.cabinet.sound(), vec![0.; pulled_in_ten_millis], 0_f32);
        for _ in 0..60_000 {
            rig.wait(10);
            assert!(sound.waiting() < 80 * SAMPLE_RATE as usize / 1000);
            sound.pull(&mut out);
            loudest = out.iter().fold(loudest, |loudest, sample| loudest.max(sample.abs()));
        }
        assert_eq!(loudest > 0.05, pulled_in_ten_millis > 0);
        assert!(rig.showing().time().duration().as_secs().abs_diff(600) <= 1);
    }
}

#[test]
fn paused_it_falls_silent_and_asks_for_nothing() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.hold("KeyZ", 3000);
    rig.tap("Escape");
    rig.paint();
    rig.send(Event::Pointer(rig.at(1, 1)));
    rig.wait(10_000);
    assert_eq!((rig.cabinet.next_wake(), rig.cabinet.needs_paint(), rig.cabinet.is_audible()), (None, false, false));
    assert_eq!(rig.cabinet.sound().waiting(), 0);
}

#[test]
fn left_alone_the_launcher_shows_each_demo_and_any_can_be_taken_over() {
    let mut rig = Rig::on(&Disk::default());
    rig.wait(1000);
    let shown = [(); 4].map(|()| (rig.wait(25_000), rig.replay().setup.game).1);
    assert_eq!((shown, rig.menu()), ([Sabotage, Phantoms, Bomber, Sabotage], String::new()));
    let frame = rig.showing().frame();
    rig.tap("KeyT");
    rig.wait(1700);
    assert_eq!(rig.showing().frame(), frame, "the countdown");
    rig.wait(500);
    assert!(rig.showing().frame() > frame && rig.cabinet.is_playing() && rig.replay().standing == Standing::Assisted);
}

#[test]
fn the_first_dogfight_owns_up_to_its_misses_once() {
    for (rules, times) in [("classic", 1), ("fixed", 0)] {
        let mut rig = Rig::on(&Disk::with_settings(&[("phantoms.rules", rules)]));
        rig.choose(&["Phantoms", "Press", "Practice", "Start with", "Play"]);
        rig.wait(60_000);
        let is_advice =
            |request: &&Request| matches!(request, Request::Announce(text) if text.contains("pass through"));
        assert_eq!(rig.cabinet.take_requests().iter().filter(is_advice).count(), times);
    }
}

#[test]
fn rewinding_banks_the_score_goes_back_as_far_as_the_first_frame_and_plays_on() {
    let mut rig = Rig::playing(Phantoms, &[]);
    rig.hold("KeyZ", 4000);
    let (score, frame) = (rig.showing().score(), rig.showing().frame());
    rig.hold("Backspace", 1000);
    assert!((frame - 55..frame - 30).contains(&rig.showing().frame()));
    rig.hold("Backspace", 3000);
    assert_eq!((rig.showing().frame(), rig.replay().standing), (2, Standing::Assisted));
    rig.hold("KeyZ", 9000);
    rig.cabinet.suspend();
    assert!(rig.replay().verify().is_ok());
    let scores = rig.disk.file("scores.txt").unwrap();
    assert!(scores.lines().count() == 2 && scores.contains(&format!(" {score} ")), "{scores}");
}

#[test]
fn a_lost_game_can_be_rewound() {
    let mut rig = Rig::on(&Disk::default());
    rig.finish_a_game(1);
    let scores = rig.disk.file("scores.txt");
    rig.hold("Backspace", 2000);
    assert!(rig.cabinet.is_playing() && !rig.showing().is_over());
    rig.wait(60_000);
    assert!(rig.menu().contains("Your banked score") && rig.disk.file("scores.txt") == scores);
}

#[test]
fn xray_banks_the_score_and_changes_nothing_in_the_game() {
    let [mut plain, mut seen] = [(); 2].map(|()| Rig::playing(Phantoms, &[]));
    for round in 0..24 {
        [&mut plain, &mut seen].into_iter().for_each(|rig| rig.hold("KeyZ", 1000));
        seen.tap(if round == 2 { "Digit1" } else { "Digit4" });
        seen.paint();
        assert_eq!(seen.cabinet.panel().is_some(), round >= 2);
    }
    assert_eq!((seen.showing(), seen.replay().standing), (plain.showing(), Standing::Assisted));
    assert!(seen.disk.file("scores.txt").is_some() && plain.disk.file("scores.txt").is_none());
}

#[test]
fn pointing_at_a_thing_picks_out_its_row() {
    let mut rig = Rig::on(&Disk::default());
    rig.cabinet.open_exhibit("true-shots").unwrap();
    rig.send(Event::Pointer(rig.at(147, 105)));
    rig.paint();
    let panel = rig.cabinet.panel().unwrap();
    assert_eq!(panel.tables[0].rows.iter().find(|row| row.subject == panel.picked).unwrap().cells[0], "primary");
}

#[test]
fn a_replay_can_be_stepped_sped_scrubbed_and_taken_over_without_being_changed() {
    let mut rig = Rig::on(&Disk::default());
    rig.finish_a_game(3);
    let mut rig = Rig::on(&rig.disk);
    let name = rig.disk.names("replays").remove(0);
    let text = rig.disk.file(&name);
    rig.choose(&["Phantoms", "Press", "Scores", "1"]);
    rig.tap("Space ArrowRight ArrowRight ArrowRight ArrowLeft");
    rig.wait(1000);
    assert_eq!(rig.showing().frame(), 3);
    rig.tap(&format!("{}Space", "ArrowUp ".repeat(9)));
    rig.wait(1000);
    assert!((15..=16).contains(&rig.showing().time().duration().as_secs()));
    rig.tap("Space End");
    let length = rig.showing().time().0;
    rig.click(140, 174);
    assert!(rig.showing().time().0.abs_diff(length / 2) < length / 100);
    rig.tap("KeyT");
    rig.wait(90_000);
    assert!(
        rig.menu().starts_with("Game over") && rig.disk.file(&name) == text && rig.disk.names("replays").len() == 2
    );
}

#[test]
fn a_tiny_file_that_claims_a_day_is_played_a_little_at_a_time() {
    let mut rig = Rig::on(&Disk::default());
    rig.cabinet.watch_text("day", "ackack replay 1\ngame bomber\nset edition=1978\n5400000 end");
    rig.tap("End");
    assert!(rig.showing().frame() < 20_000);
}

#[test]
fn a_replay_that_is_broken_or_plays_differently_is_reported() {
    let mut rig = Rig::on(&Disk::default());
    rig.cabinet.watch_text("a.replay", "ackack replay 1\ngame bomber\n");
    rig.cabinet.watch_text("b.replay", "ackack replay 1\ngame bomber\n9 check=00000000 end");
    rig.wait(10);
    let warnings = rig.warnings();
    assert!(
        warnings[0].starts_with("a.replay: line 2: it is cut short") && warnings[1].contains("frame 9 is the first")
    );
}

#[test]
fn the_tour_goes_round_plays_a_bug_both_ways_and_can_be_taken_over() {
    let mut rig = Rig::on(&Disk::default());
    rig.choose(&["Tour", "1"]);
    for exhibit in Exhibit::all() {
        let mut rules = vec![];
        for _ in 0..40 {
            rig.wait(500);
            rules.push(rig.replay().setup.rules);
        }
        rules.dedup();
        rules.truncate(2);
        rig.paint();
        let panel = rig.cabinet.panel().unwrap();
        assert_eq!((panel.text, panel.layers[panel.layer], &rules[..]), (exhibit.text, exhibit.layer, exhibit.rules));
        rig.tap("ArrowRight");
    }
    rig.tap("KeyT");
    rig.wait(3000);
    assert!(rig.cabinet.is_playing());
}

#[test]
fn the_last_ten_seconds_become_a_gif_while_play_goes_on() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(15_000);
    rig.tap("Digit3");
    assert!(rig.disk.0.borrow().exports.is_empty());
    rig.wait(1000);
    let (name, bytes) = rig.disk.0.borrow().exports[0].clone();
    let pictures = bytes.windows(3).filter(|window| window == &[0x21, 0xF9, 4]).count();
    assert!(name.ends_with(".gif") && (299..=302).contains(&pictures) && rig.showing().frame() >= 480);
}

#[test]
fn a_game_stopped_under_xray_plays_on_from_where_it_was() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(3000);
    rig.tap("Digit1 Escape Space");
    rig.wait(2000);
    assert!(rig.cabinet.is_playing() && rig.showing().frame() > 90);
}

#[test]
fn rewind_can_be_held_for_as_long_as_one_likes() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(1000);
    rig.down("Backspace");
    rig.wait(200_000);
    assert_eq!(rig.showing().frame(), 1);
}
