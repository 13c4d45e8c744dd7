//! The real program in a real window. These need Xvfb, openbox and xdotool, so they run
//! only when asked for: `cargo test --release --test window -- --ignored`.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the other tests use the rest")]
mod desk;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use desk::{Desk, eventually};

const SCREEN: &str = "1400x900";

fn is_white(desk: &Desk, x: usize, y: usize) -> bool {
    desk.picture(true)[y * 560 + 2 * x][..3].iter().all(|&level| level > 150)
}

fn quit_from_play(desk: &mut Desk) {
    desk.press("Escape End Return");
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
    sleep(Duration::from_millis(400));
    desk.xdo("mousemove --window W 464 40 click 1");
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
    for (keys, goal) in [
        ("Down Return", "Keep the paratroopers"),
        ("Down Down Return", "Drop the bomb"),
        ("Up Return", "Bomb buildings"),
    ] {
        desk.wait_for("Phantoms Five", 10);
        desk.press(keys);
        desk.wait_for_hint("Press any key");
        desk.press("a");
        desk.wait_for(goal, 10);
        desk.press("Return z z");
        desk.wait_for_hint("Esc: pause");
        desk.press("Escape");
        desk.wait_for("Resume", 10);
        desk.press(if goal == "Bomb buildings" { "Return" } else { "End Return" });
    }
    sleep(Duration::from_millis(500));
    desk.xdo("mousemove --window W 1030 300 mousedown 1");
    desk.wait_for("Game over", 120);
    desk.xdo("mouseup 1");
    sleep(Duration::from_secs(1));
    desk.press("a c e Return");
    desk.wait_for("Initials: ACE", 10);
    // Any sooner, and the next Enter would count as a double press.
    sleep(Duration::from_millis(500));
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

#[test]
#[ignore = "needs Xvfb"]
fn a_first_challenge_wins_a_medal_and_its_copied_link_can_be_raced() {
    let mut desk = Desk::new(SCREEN);
    desk.start("");
    desk.wait_for("New here?", 10);
    desk.press("Return");
    desk.wait_for("Your best", 10);
    desk.press("Return");
    sleep(Duration::from_secs(2));
    // About two in five of the shots that are fired straight up find a helicopter.
    desk.xdo("mousemove --window W 460 100 click --repeat 25 --delay 550 1");
    desk.wait_for("Retry", 30);
    desk.press("Right Right Return");
    desk.wait_for_hint("Copied");
    desk.press("Escape Escape Down Return");
    desk.wait_for("Paste link", 10);
    desk.press("End Left Left Return");
    desk.wait_for_hint("Beat this");
    desk.press("Escape Down Down Return");
    desk.wait_for_hint("you 0, rival");
    let printed = desk.command(env!("CARGO_BIN_EXE_ackack")).args(["challenges", "--json"]).output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&printed).unwrap()[0]["medal"], "bronze");
}

#[test]
#[ignore = "needs Xvfb"]
fn fullscreen_fills_the_screen_and_gives_the_window_back_and_losing_focus_pauses() {
    let mut desk = Desk::new(SCREEN);
    desk.start("play bomber");
    for size in [(1400, 900), (1120, 848)] {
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
    desk.press("z Escape Escape z Escape");
    desk.wait_for_hint("Can't save");
    desk.press("End Return End Return");
    desk.wait_for_exit();
    assert_eq!(desk.stderr().matches("Can't save").count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn settings_from_notepad_are_read_and_a_bad_one_is_named_and_blocks_nothing() {
    let mut desk = Desk::new(SCREEN);
    let path = desk.home.path().join("ackack/settings.toml");
    fs::create_dir(path.parent().unwrap()).unwrap();
    for speed in ["100", "99"] {
        let text = format!("\u{FEFF}# mine\r\nmonitor = \"amber\"\r\nspeed = {speed}\r\n");
        fs::write(&path, &text).unwrap();
        desk.start("play sabotage");
        eventually("an amber base", 10, || {
            matches!(desk.picture(true)[177 * 560 + 240], [..40, 120..190, (200..), _]).then_some(())
        });
        desk.press("0 Escape End Return End Return");
        desk.wait_for_exit();
        let saved = fs::read_to_string(&path).unwrap();
        assert!(["muted = true", "# mine", &format!("speed = {speed}")].iter().all(|line| saved.contains(line)));
    }
    assert!(desk.stderr().contains("settings.toml, line 3: unknown speed '99': use 25, 50, 75, 100, 125, 150 or 200"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_saved_when_the_system_ends_the_program() {
    let mut desk = Desk::new(SCREEN);
    desk.start("play bomber");
    desk.wait_for_hint("Esc: pause");
    desk.program.as_mut().unwrap().terminate();
    assert!(only_recording(&desk).ends_with("end\n"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kill_costs_at_most_ten_seconds_and_the_game_can_be_continued() {
    let mut desk = Desk::new(SCREEN);
    desk.start("play bomber");
    desk.wait_for_hint("Esc: pause");
    sleep(Duration::from_secs(11));
    desk.start("play bomber --continue");
    desk.wait_for_hint("Esc: pause");
    desk.program.as_mut().unwrap().terminate();
    let replay: ackack_replay::Replay = only_recording(&desk).parse().unwrap();
    assert!(replay.frames() > 270 && replay.eligibility == ackack_replay::Eligibility::Fair);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_mouse_that_rests_on_the_window_does_not_steer() {
    for place in ["700 450", "5 5"] {
        let mut desk = Desk::new(SCREEN);
        desk.xdo(&format!("mousemove {place}"));
        desk.start("play phantoms");
        desk.wait_for_hint("Esc: pause");
        desk.press("F11");
        sleep(Duration::from_secs(1));
        desk.program.as_mut().unwrap().terminate();
        assert!(!only_recording(&desk).contains("paddle="), "{place}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn caps_lock_pauses_where_it_is_esc_the_keypad_steers_and_a_gif_outlasts_quitting() {
    let mut desk = Desk::new(SCREEN);
    assert!(
        desk.command("setxkbmap").args(["-option", "caps:swapescape"]).status().expect("it is installed").success()
    );
    desk.start("play phantoms");
    desk.wait_for_hint("Esc: pause");
    // These are the keys' places: the keypad's 6 and 1, and then Caps Lock.
    desk.press("85 85 87 3 66");
    desk.wait_for("Paused", 10);
    desk.program.as_mut().unwrap().terminate();
    assert!(only_recording(&desk).contains("paddle="));
    assert_eq!(fs::read_dir(desk.home.path().join("ackack/captures")).unwrap().count(), 1);
}
