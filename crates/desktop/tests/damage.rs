//! Every kind of file that the command line reads, with random damage, under caps on memory and time.
//! Each must be read, or refused with a message.
//!
//! `ACKACK_SOAK=2000` makes this the long soak: that many rounds for each file.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "other tests use the rest")]
mod shell;

use std::fs;
use std::process::Command;

use image::{Rgb, RgbImage};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use shell::Shell;

/// Room for the largest picture that is allowed, and ten seconds of a core.
const CAPS: &str = "ulimit -v 1000000 && ulimit -t 10";
/// Numbers at the limits of their fields, as bytes and as text.
const LIMITS: [&[u8]; 7] =
    [&[0; 4], &[0xFF; 4], &[0x7F, 0xFF], &[0xFF, 0x7F], b"4294967295", b"18446744073709551615", b"\n"];

fn damaged(whole: &[u8], random: &mut Pcg32) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    for _ in 0..=below(3) {
        // Half of the damage goes to the header, where sizes are.
        let reach = [bytes.len(), bytes.len().min(200)][below(2)];
        let (at, limit) = (below(reach), LIMITS[below(LIMITS.len())]);
        match below(6) {
            0 => bytes.truncate(at + 1),
            1 => _ = bytes.splice(at..at, limit.iter().copied()),
            2 | 3 => bytes[at..].iter_mut().zip(limit).for_each(|(byte, new)| *byte = *new),
            _ => bytes[at] ^= 1 << below(8),
        }
    }
    bytes
}

/// Runs `line` again and again, each time with other damage to the file `name`.
fn assert_read_or_refused(shell: &Shell, name: &str, line: &str) {
    let is_read = |seed| {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{CAPS} && exec \"$0\" {line}"), env!("CARGO_BIN_EXE_ackack")]);
        let output = command.current_dir(&shell.0).env("ACKACK_HOME", shell.0.path()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        let is_refused = output.status.code() == Some(1) && message.contains("ackack: ");
        assert!(output.status.success() || is_refused, "{name}, seed {seed:?}: {}, {message}", output.status);
        output.status.success()
    };
    assert!(is_read(None), "{name} is refused whole");
    let (whole, rounds) = (shell.read(name), std::env::var("ACKACK_SOAK").map_or(20, |it| it.parse().unwrap()));
    let refusals = (0..rounds).filter(|&seed| {
        shell.write(name, damaged(&whole, &mut Pcg32::new(seed, 1)));
        !is_read(Some(seed))
    });
    assert!(refusals.count() > 0, "no damage to {name} was noticed");
}

#[test]
fn pictures() {
    let (shell, picture) =
        (Shell::new(), RgbImage::from_fn(40, 30, |x, y| Rgb([6 * x, 8 * y, x * y].map(|it| it as u8))));
    for name in ["a.png", "a.jpg", "a.gif", "a.bmp", "a.webp"] {
        picture.save(shell.0.path().join(name)).unwrap();
        assert_read_or_refused(&shell, name, &format!("map {name}"));
    }
}

#[test]
fn maps_pages_and_replays() {
    let shell = Shell::new();
    shell.ok("map harbour -o a.map");
    shell.ok("map harbour --editable -o a.png");
    shell.write("own.map", &shell.read("a.map")[..40 * 100]);
    shell.command("run phantoms --map own.map --pilot --frames 300 --record a.replay").output().unwrap();
    shell.ok("export a.replay -o a.hgr");
    shell.write("a.link", shell.ok("link a.replay"));
    // A paint program may save it in a format that has no checksum.
    image::open(shell.0.path().join("a.png")).unwrap().into_rgb8().save(shell.0.path().join("a.bmp")).unwrap();
    for (command, name) in
        [("map", "a.map"), ("map", "a.bmp"), ("map", "a.hgr"), ("inspect", "a.replay"), ("inspect", "a.link")]
    {
        assert_read_or_refused(&shell, name, &format!("{command} {name}"));
    }
}

#[test]
fn stored_results() {
    let shell = Shell::new();
    fs::create_dir(shell.0.path().join("results")).unwrap();
    shell.write(
        "results/a.txt",
        "ackack scores 2
        bomber classic edition=1979 65 ACE 2027-01-02 finished fair started 1442 48 1 0 a1 b1 - shots=20 hits=5 kills=5
        sabotage classic steerable=no challenge=daily-2027-01-02 80 --- 2027-01-02 finished fair started 9 9 2 0 a2 b2 a1
        phantoms fixed map=harbour challenge=race-7 300 --- 2027-01-02 finished fair started 9 9 3 1 a3 b3 - rival=90:c1",
    );
    assert_read_or_refused(&shell, "results/a.txt", "scores --json");
}
