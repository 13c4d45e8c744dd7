//! The real program under a Wayland compositor that has no screen. This needs Sway, so it runs only
//! when asked for: `cargo test --test wayland -- --ignored`.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the other tests use the rest")]
mod desk;

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use ackack_replay::Replay;
use desk::{Running, eventually};

const NOBODY: u32 = 65_534;

#[test]
#[ignore = "needs Sway"]
fn play_goes_on_through_frames_that_change_nothing() {
    // Any user can reach this folder, and a socket's path must be short.
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let (home, socket) = (folder.path(), folder.path().join("wayland-1"));
    fs::write(home.join("config"), "xwayland disable\n").unwrap();
    let mut sway = Command::new("sway");
    sway.arg("--config").arg(home.join("config")).stderr(Stdio::null());
    sway.env("XDG_RUNTIME_DIR", home).env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
    // Sway does not run as root.
    if home.metadata().unwrap().uid() == 0 {
        chown(home, Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let _sway = Running(sway.spawn().expect("Sway is installed"));
    eventually("the compositor", 20, || socket.exists().then_some(()));

    // Sabotage's sky is empty for its first 29 frames.
    let mut program = Command::new(env!("CARGO_BIN_EXE_ackack"));
    program.args(["play", "sabotage"]).env_remove("DISPLAY").env("WAYLAND_DISPLAY", socket).stderr(Stdio::null());
    program.env("ACKACK_HOME", home).env("PULSE_SERVER", format!("unix:{}", home.join("silence").display()));
    let mut program = Running(program.spawn().unwrap());
    sleep(Duration::from_secs(7));
    program.terminate();

    let recording = fs::read_dir(home.join("replays/auto")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(recording).unwrap().parse::<Replay>().unwrap().frames() > 29);
}
