//! The real program in a real window. These need Xvfb, openbox, xdotool and PulseAudio, so they run
//! only when asked for: `cargo test --release --test window -- --ignored`.

#![cfg(target_os = "linux")]

mod desk;

use std::f32::consts::TAU;
use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use desk::{Desk, Running, eventually};

const SCREEN: &str = "1400x900";

fn is_white(desk: &Desk, x: usize, y: usize) -> bool {
    desk.picture()[y * 560 + 2 * x][..3].iter().all(|&level| level > 150)
}

fn quit_from_play(desk: &mut Desk) {
    desk.press("Escape Up Return");
    desk.wait_for("Replays", 10);
    desk.press("End Return");
    desk.wait_for_exit();
}

fn only_recording(desk: &Desk) -> String {
    let mut files: Vec<_> = fs::read_dir(desk.home.path().join("ackack/replays/auto")).unwrap().collect();
    assert_eq!(files.len(), 1);
    fs::read_to_string(files.remove(0).unwrap().path()).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn sabotage_is_aimed_by_the_mouse_and_by_keys_and_the_first_click_fires() {
    let mut desk = Desk::new(SCREEN);
    desk.start("play sabotage --seed 1");
    eventually("the barrel, lowered to the right", 10, || is_white(&desk, 143, 164).then_some(()));
    desk.xdo("mousemove --window W 540 40 click 1");
    eventually("the barrel, upright", 10, || (is_white(&desk, 133, 159) && !is_white(&desk, 143, 164)).then_some(()));
    desk.press("d d d d");
    eventually("the barrel, lowered to the left", 10, || is_white(&desk, 122, 164).then_some(()));
    quit_from_play(&mut desk);
    let recording = only_recording(&desk);
    assert_eq!([recording.matches("=down").count(), recording.matches("key=D").count()], [1, 4]);
}

#[test]
#[ignore = "needs Xvfb"]
fn from_the_launcher_through_each_game_to_a_score_that_is_there_next_time() {
    let mut desk = Desk::new(SCREEN);
    desk.start("");
    for (keys, goal) in
        [("Return", "Keep the paratroopers"), ("Down Down Return", "Drop the bomb"), ("Up Return", "Bomb buildings")]
    {
        desk.wait_for("Phantoms Five", 10);
        desk.press(keys);
        desk.wait_for("Press any key", 10);
        desk.press("a");
        desk.wait_for(goal, 10);
        desk.press("Return z z");
        desk.wait_for("Esc: pause", 10);
        desk.press("Escape");
        desk.wait_for("Resume", 10);
        desk.press(if goal == "Bomb buildings" { "Return" } else { "Up Return" });
    }
    desk.xdo("mousemove --window W 1030 300 mousedown 1");
    desk.wait_for("Game over", 120);
    desk.xdo("mouseup 1");
    sleep(Duration::from_secs(1));
    desk.press("a c e");
    desk.wait_for("Initials: ACE", 10);
    desk.press("Escape End Return");
    desk.wait_for_exit();

    let printed = desk.command(env!("CARGO_BIN_EXE_ackack")).args(["scores", "--json"]).output().unwrap().stdout;
    let scores: Vec<serde_json::Value> = serde_json::from_slice(&printed).unwrap();
    let entry = scores.iter().find(|entry| entry["game"] == "phantoms").unwrap();
    desk.start("");
    desk.wait_for(&format!("Best {} ACE", entry["score"]), 10);
    let verified = desk
        .command(env!("CARGO_BIN_EXE_ackack"))
        .args(["verify", entry["replay"].as_str().unwrap()])
        .output()
        .unwrap();
    assert!(verified.status.success());
}

/// The strongest pitch, to the nearest 200 Hz, in the next three seconds that have any sound.
fn strongest_pitch(desk: &Desk) -> u32 {
    let mut command = desk.command("parec");
    command.args([
        "--raw",
        "--format=s16le",
        "--channels=1",
        "--rate=48000",
        "--latency-msec=50",
        "--device=null.monitor",
    ]);
    let mut recorder = Running(command.stdout(Stdio::piped()).spawn().expect("parec is installed"));
    let samples = eventually("sound", 40, || {
        let mut bytes = vec![0; 3 * 48_000 * 2];
        recorder.0.stdout.as_mut()?.read_exact(&mut bytes).unwrap();
        let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair))).collect();
        (samples.iter().filter(|sample| sample.abs() > 1000.).count() > 3000).then_some(samples)
    });
    let power = |hertz: &u32| {
        let part = |block: &[f32], wave: fn(f32) -> f32| {
            (0..).zip(block).map(|(n, sample)| sample * wave(TAU * (n * hertz) as f32 / 48_000.)).sum::<f32>().powi(2)
        };
        samples.chunks(240).map(|block| part(block, f32::sin) + part(block, f32::cos)).sum::<f32>() as u64
    };
    (1000..12_000).step_by(200).max_by_key(power).unwrap()
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn falling_bombs_whistle_at_their_pitch_and_the_game_outlives_its_sound_server() {
    let mut desk = Desk::new(SCREEN);
    let server = desk.start_sound_server();
    let script = desk.home.path().join("bombs.replay");
    fs::write(&script, "ackack replay 1\ngame sabotage\nset start=bombers\nset level=5\nset invincible=yes\n9000 end")
        .unwrap();
    desk.start(&format!("watch {}", script.display()));
    sleep(Duration::from_secs(3));
    assert!(strongest_pitch(&desk).abs_diff(4800) <= 200);

    drop(server);
    let before = desk.picture();
    sleep(Duration::from_secs(1));
    assert!(desk.picture() != before);
    let server = desk.start_sound_server();
    assert!(strongest_pitch(&desk).abs_diff(4800) <= 200, "sound comes back");
    drop(server);
    quit_from_play(&mut desk);
}

#[test]
#[ignore = "needs Xvfb"]
fn fullscreen_fills_the_screen_and_gives_the_window_back_and_losing_focus_pauses() {
    let mut desk = Desk::new(SCREEN);
    desk.start("play bomber");
    for size in [(1400, 900), (1120, 768)] {
        desk.press("F11");
        eventually("the new size", 10, || (desk.size() == size).then_some(()));
        sleep(Duration::from_millis(500));
    }
    desk.xdo("windowminimize --sync W windowactivate --sync W");
    desk.wait_for("Resume", 10);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_a_home_that_cannot_be_written_it_plays_and_says_so_once() {
    let mut desk = Desk::new(SCREEN);
    // A file in the folder's place stops even root.
    fs::write(desk.home.path().join("ackack"), "").unwrap();
    desk.start("play phantoms");
    desk.wait_for("Can't save", 10);
    desk.press("z 0 z 0 Escape Up Return End Return");
    desk.wait_for_exit();
    assert_eq!(desk.stderr().matches("Can't save").count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn settings_from_notepad_are_read_and_a_bad_one_is_named_and_left_alone() {
    let mut desk = Desk::new(SCREEN);
    let path = desk.home.path().join("ackack/settings.toml");
    fs::create_dir(path.parent().unwrap()).unwrap();
    for (speed, is_kept) in [("100", false), ("99", true)] {
        let text = format!("\u{FEFF}# mine\r\nmonitor = \"amber\"\r\nspeed = {speed}\r\n");
        fs::write(&path, &text).unwrap();
        desk.start("play sabotage");
        eventually("an amber base", 10, || {
            matches!(desk.picture()[177 * 560 + 240], [..40, 120..190, (200..), _]).then_some(())
        });
        desk.press("0 Escape Up Return End Return");
        desk.wait_for_exit();
        let saved = fs::read_to_string(&path).unwrap();
        assert_eq!(
            (saved == text, saved.contains("muted = true"), saved.contains("# mine")),
            (is_kept, !is_kept, true)
        );
    }
    assert!(desk.stderr().contains("settings.toml, line 3: unknown speed '99': use 25, 50, 75, 100, 125, 150 or 200"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_saved_when_the_system_ends_the_program() {
    let mut desk = Desk::new(SCREEN);
    desk.start("play bomber");
    desk.wait_for("Esc: pause", 10);
    desk.program.as_mut().unwrap().terminate();
    assert!(only_recording(&desk).ends_with("end\n"));
}
