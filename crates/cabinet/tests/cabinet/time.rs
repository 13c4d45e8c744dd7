//! Pace and sound, and going back in time.

use std::time::Duration;

use ackack_apple2::Speaker;
use ackack_cabinet::{Event, SAMPLE_RATE};
use ackack_games::GameId::{Bomber, Phantoms, Sabotage};
use ackack_games::{Play, Report};

use crate::rig::{Disk, Rig};

const SAFE: (&str, &str) = ("invincible", "yes");
const ENDLESS: (&str, &str) = ("edition", "1978");

#[test]
fn a_minute_has_the_same_frames_at_any_refresh_rate() {
    for (game, options) in [(Sabotage, &[SAFE][..]), (Phantoms, &[SAFE, ("start", "dogfight")]), (Bomber, &[ENDLESS])] {
        let frames = [30, 60, 144, 240].map(|hertz| {
            let mut rig = Rig::playing(game, options);
            (1..=60 * hertz).for_each(|tick| rig.app.advance(rig.now + Duration::from_secs(1) * tick / hertz));
            assert!(rig.showing().time().duration().as_millis().abs_diff(60_000) < 80);
            rig.showing().frame()
        });
        assert!(frames.iter().all(|count| count.abs_diff(frames[0]) <= 1));
    }
}

#[test]
fn a_stall_brings_no_burst_of_frames() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.app.advance(Duration::from_secs(3600));
    assert_eq!(rig.showing().frame(), 2);
}

#[test]
fn another_speed_changes_the_pace_and_sets_no_record() {
    for (speed, frames) in [("25", 75), ("200", 600)] {
        let mut rig = Rig::on(&Disk::with_settings(&[("speed", speed)])).play(Bomber, &[]);
        rig.wait(9990);
        assert_eq!((rig.showing().frame(), rig.is_ranked()), (frames, false));
    }
}

#[test]
fn the_sound_queue_stays_short_with_a_slow_device_or_none() {
    for pulled_in_ten_millis in [0, 470, 480, 490] {
        let mut rig = Rig::playing(Sabotage, &[SAFE]);
        let (sound, mut out, mut loudest) = (rig.app.sound(), vec![0.; pulled_in_ten_millis], 0_f32);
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
    rig.wait(10_000);
    assert_eq!((rig.app.next_wake(), rig.app.has_changed(), rig.app.is_audible()), (None, false, false));
    assert_eq!(rig.app.sound().waiting(), 0);
}

#[test]
fn left_alone_the_launcher_shows_each_demo_and_any_can_be_taken_over() {
    let mut rig = Rig::new();
    rig.wait(1000);
    let shown = [(); 4].map(|()| (rig.wait(25_000), rig.replay().setup.game).1);
    assert_eq!((shown, rig.menu()), ([Sabotage, Phantoms, Bomber, Sabotage], String::new()));
    let frame = rig.showing().frame();
    rig.tap("KeyT");
    rig.wait(1700);
    assert_eq!(rig.showing().frame(), frame, "the countdown");
    rig.wait(500);
    assert!(rig.showing().frame() > frame && rig.app.is_playing() && !rig.is_ranked());
}

#[test]
fn pointing_at_a_thing_picks_out_its_row() {
    let mut rig = Rig::new();
    rig.app.follow("example=true-shots");
    rig.point(147, 105);
    let panel = rig.view().panel.unwrap();
    assert_eq!(panel.tables[0].rows.iter().find(|row| row.subject == panel.picked).unwrap().cells[0], "primary");
}

#[test]
fn a_replay_can_be_stepped_sped_scrubbed_and_taken_over_without_being_changed() {
    let mut rig = Rig::new();
    rig.finish_a_game(3);
    let mut rig = Rig::on(&rig.disk);
    let name = rig.disk.names("replays").remove(0);
    let text = rig.disk.text(&name);
    rig.choose(&["Phantoms", "Start", "Scores", "1", "Watch"]);
    rig.tap("Space ArrowRight ArrowRight ArrowRight ArrowLeft");
    rig.wait(1000);
    assert_eq!(rig.showing().frame(), 3);
    rig.tap(&format!("{}Space", "ArrowUp ".repeat(9)));
    rig.wait(1000);
    assert!((15..=16).contains(&rig.showing().time().duration().as_secs()));
    rig.tap("Space End");
    let length = rig.showing().time().0;
    [Some(0.5), None].into_iter().for_each(|along| rig.send(Event::Scrub(along)));
    assert!(rig.showing().time().0.abs_diff(length / 2) < length / 100);
    rig.tap("KeyT");
    rig.lose();
    assert!(
        rig.menu().starts_with("# Game over") && rig.disk.text(&name) == text && rig.disk.names("replays").len() == 2
    );
}

#[test]
fn a_tiny_file_that_claims_a_day_is_played_a_little_at_a_time() {
    let mut rig = Rig::new();
    rig.app.open_file("day", b"ackack replay 1\ngame bomber\nset edition=1978\n5400000 end");
    rig.tap("End");
    assert!(rig.showing().frame() < 20_000);
}

#[test]
fn a_replay_that_is_broken_or_plays_differently_is_reported() {
    let mut rig = Rig::new();
    rig.app.open_file("a.replay", b"ackack replay 1\ngame bomber\n");
    rig.app.open_file("b.replay", b"ackack replay 1\ngame bomber\n9 check=00000000 end");
    rig.wait(10);
    let warnings = rig.warnings();
    assert!(
        warnings[0].starts_with("Can't open a.replay: line 2: it is cut short")
            && warnings[1].contains("frame 9 is the first")
    );
}

#[test]
fn the_last_ten_seconds_become_a_gif_while_play_goes_on() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(15_000);
    rig.tap("Digit3");
    assert!(rig.disk.shared().exports.is_empty());
    rig.wait(1000);
    let (name, bytes) = rig.disk.shared().exports[0].clone();
    let pictures = bytes.windows(3).filter(|window| window == &[0x21, 0xF9, 4]).count();
    assert!(name.ends_with(".gif") && (299..=302).contains(&pictures) && rig.showing().frame() >= 480);
}

#[test]
fn a_gif_that_is_under_way_is_finished_before_the_program_ends() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(5000);
    rig.tap("Digit3");
    rig.app.close();
    assert_eq!(rig.disk.shared().exports[0].1.last(), Some(&b';'));
}

/// What a page takes, and what a device pulls, is the speaker's sound with nothing added or lost.
#[test]
fn the_samples_that_reach_either_host_are_the_games_own() {
    for is_page in [true, false] {
        let mut rig = Rig::playing(Phantoms, &[SAFE]);
        let (sound, mut heard) = (rig.app.sound(), Vec::new());
        rig.down("KeyZ");
        for _ in 0..2000 {
            let mut period = vec![0.; 240];
            if is_page {
                period = sound.take()
            } else {
                sound.pull(&mut period)
            }
            heard.extend(period);
            rig.wait(5);
        }
        let (mut play, mut speaker, mut expected) =
            (Play::new(rig.replay().setup.clone()), Speaker::new(SAMPLE_RATE), Vec::new());
        let mut report = Report::default();
        while let Some(length) = rig.replay().advance(&mut play, &mut report) {
            speaker.play(&report.edges, length, &mut expected);
            report.clear();
        }
        let from_first_sound =
            |samples: &[f32]| samples.iter().copied().skip_while(|&it| it == 0.).take(400_000).collect::<Vec<_>>();
        assert!(from_first_sound(&heard).len() == 400_000 && from_first_sound(&heard) == from_first_sound(&expected));
    }
}

#[test]
fn a_lesson_keeps_its_speed_through_a_rewind_and_its_layer_through_closing_xray() {
    let mut rig = Rig::new();
    rig.app.follow("example=shifts");
    let before = rig.view();
    rig.tap("Backspace Digit1 Digit1");
    let after = rig.view();
    assert_eq!(after.bar.unwrap().speed.as_deref(), Some("0.15x"));
    assert_eq!(after.panel.unwrap().layer, before.panel.unwrap().layer);
}
