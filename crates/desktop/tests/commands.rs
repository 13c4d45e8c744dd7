//! The command line.

mod shell;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};
use shell::Shell;

#[test]
fn run_prints_a_line_for_each_seed() {
    let lines = Shell::new().ok("run bomber --frames 300 --runs 3 --seed 7 --rules fixed");
    for (seed, line) in (7..).zip(lines.lines()) {
        let mut game: Value = serde_json::from_str(line).unwrap();
        assert_eq!(game["checksum"].take().as_str().unwrap().len(), 8);
        let expected = json!({
            "game": "bomber", "rules": "fixed", "seed": seed, "frames": 300, "seconds": 10.0, "score": 0, "level": 1,
            "over": false, "checksum": null,
        });
        assert_eq!(game, expected);
    }
    assert_eq!(lines.lines().count(), 3);
}

#[test]
fn run_lists_events_and_stops_at_game_over() {
    let game = Shell::new().json("run phantoms --paddle 255 --events");
    assert_eq!((&game["frames"], &game["over"]), (&json!(1050), &json!(true)));
    let events = game["events"].as_array().unwrap();
    assert_eq!(events[2], json!({"frame": 115, "kind": "plane-lost", "cause": "flak"}));
    assert_eq!((&events[3]["frame"], events[3].get("target")), (&json!(150), Some(&Value::Null)));
}

#[test]
fn run_prints_the_documented_line_byte_for_byte() {
    let command = "run bomber --pilot --frames 100 --events";
    let mut docs = include_str!("../../../docs/command-line.md").lines();
    docs.find(|line| line.ends_with(command));
    assert_eq!(Shell::new().ok(command), format!("{}\n", docs.next().unwrap()));
}

#[test]
fn many_runs_print_what_each_would_alone_in_the_same_order() {
    let (shell, command) = (Shell::new(), "run sabotage --events");
    let alone: String = (5..45).map(|seed| shell.ok(&format!("{command} --seed {seed}"))).collect();
    assert!(shell.ok(&format!("{command} --seed 5 --runs 40")) == alone);
}

#[test]
#[cfg(target_os = "linux")]
fn many_runs_show_progress_on_a_terminal_and_keep_it_out_of_the_lines() {
    let shell = Shell::new();
    // util-linux's `script` gives a command a terminal.
    let mut script = std::process::Command::new("script");
    script.args(["-qec", "\"$ACKACK\" run bomber --frames 9 --runs 3 >lines", "/dev/null"]).current_dir(&shell.0);
    script
        .env("ACKACK", env!("CARGO_BIN_EXE_ackack"))
        .env("TERM", "xterm")
        .env("SHELL", "/bin/sh")
        .env_remove("NO_COLOR");
    let terminal = String::from_utf8(script.output().unwrap().stdout).unwrap();
    assert!(terminal.contains("0 of 3 games"), "{terminal}");
    assert_eq!(shell.read("lines"), shell.ok("run bomber --frames 9 --runs 3").as_bytes());
}

#[test]
fn run_ends_quietly_when_its_reader_does() {
    let shell = Shell::new();
    let mut child = shell
        .command("run bomber --frames 1 --runs 99999999")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_mistake_is_refused_with_what_would_be_accepted() {
    let shell = Shell::new();
    shell.ok("run bomber --frames 50 --record a.replay");
    shell.write("short.hgr", [0; 100]);
    shell.write("page.png", [0; 8192]);
    let cases = [
        ("run pong", "sabotage, phantoms, bomber"),
        ("run bomber --rules new", "classic, measured, fixed"),
        ("run sabotage --set speed=9", "use steerable, level, start or invincible"),
        ("play phantoms --set level=0", "use 1, 2, 3, 4 or 5"),
        ("run sabotage --set steerable", "use no or yes"),
        ("run sabotage --set level=1 --set level=2", "contradicted"),
        ("--fullscreen run bomber", "opens no window"),
        ("run bomber --pilot --button", "cannot be used with"),
        ("run bomber --runs 2 --png a.png", "cannot go with --runs 2"),
        ("run bomber --png b --record ./b", "is also the PNG"),
        ("run bomber --seed 18446744073709551615 --runs 2", "largest seed"),
        ("run bomber --frames 6000000 --record b", "at most 5400000 frames"),
        ("run bomber --frames 1 --png missing/a.png", "writing missing/a.png"),
        ("picture short.hgr -o a.png", "short.hgr: a hi-res page is 8192 bytes long, or 8184"),
        ("picture page.png -o ./page.png", "is also the page"),
        ("picture page.png -o a.png --monitor sepia", "color, crisp, mono, green, amber"),
        ("export a.replay -o a.mp4", "use gif, wav, png or hgr"),
        ("export a.replay -o a.gif --to 51", "has frames 1 to 50"),
        ("export a.replay -o a.gif --from 9 --to 8", "--from 9 is after --to 8"),
        ("export a.replay -o a.png --from 8 --to 9", "shows one frame"),
        ("inspect a.replay --frame 0", "has frames 1 to 50"),
        ("watch short.hgr", "short.hgr: line 1: this is not a replay"),
    ];
    cases.into_iter().for_each(|(line, cause)| shell.fails(line, cause));
    assert_eq!(shell.names(), ["a.replay", "page.png", "short.hgr"], "nothing was written");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_run() {
    Shell::new().fails("", "'ackack run' plays without one");
}

#[test]
fn the_pilots_recording_is_marked_as_a_bots_and_a_fixed_hands_as_a_demo() {
    let shell = Shell::new();
    for (hand, mark) in [("--pilot", "standing bot"), ("--button", "standing demo")] {
        shell.ok(&format!("run bomber {hand} --frames 9 --record a.replay"));
        assert!(String::from_utf8(shell.read("a.replay")).unwrap().lines().any(|line| line == mark));
    }
}

#[test]
fn a_recording_verifies_and_exports_the_same_last_frame() {
    let shell = Shell::new();
    let game = shell.json("run sabotage --pilot --frames 640 --record a.replay --png run.png");
    assert_eq!(
        shell.ok("verify a.replay"),
        format!("a.replay: ok, 640 frames, score {}, 10 checksums confirmed\n", game["score"])
    );
    shell.ok("export a.replay -o export.PNG");
    shell.ok("export a.replay -o a.hgr --to 640");
    shell.write("disk.hgr", &shell.read("a.hgr")[..8184]);
    shell.ok("picture disk.hgr -o picture.png");
    assert!(
        shell.png("run.png").0 == 384
            && shell.png("run.png") == shell.png("export.PNG")
            && shell.png("run.png") == shell.png("picture.png")
    );
    shell.ok("picture disk.hgr -o green.png --monitor green");
    assert_eq!(shell.png("green.png").1[354 * 560 + 240], [0x33, 0xFF, 0x55]);

    shell.write("b.replay", String::from_utf8(shell.read("a.replay")).unwrap().replace("seed 0", "seed 1"));
    shell.fails("verify b.replay a.replay", "b.replay: frame 64 is the first whose checksum differs");
}

#[test]
fn a_wav_lasts_as_long_as_its_frames() {
    let shell = Shell::new();
    shell.ok("run bomber --pilot --frames 200 --record a.replay");
    shell.ok("export a.replay -o a.wav --from 31 --to 120");
    let samples: Vec<i16> =
        hound::WavReader::new(&shell.read("a.wav")[..]).unwrap().samples().map(Result::unwrap).collect();
    assert!(samples.len().abs_diff(3 * 48_000) < 5);
    assert!(
        samples[..1500].iter().all(|&sample| sample == 0)
            && samples[1500..3200].iter().any(|sample| sample.abs() > 3000)
    );
}

#[test]
fn the_documented_script_plays_as_the_docs_say_in_any_encoding() {
    let (shell, docs) = (Shell::new(), include_str!("../../../docs/formats.md"));
    let script =
        docs.split("```").find(|block| block.starts_with("text\nackack replay")).unwrap().trim_start_matches("text\n");
    let utf16: Vec<u8> = format!("\u{FEFF}{script}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [script.as_bytes(), &utf16, &[script.as_bytes(), b"# caf\xE9"].concat()] {
        shell.write("hit.replay", bytes);
        let verdict = shell.ok("verify hit.replay");
        assert!(verdict.contains("score 10, it has no checksums") && docs.contains(&verdict));
    }
}

#[test]
fn an_oversized_file_is_refused_without_being_read() {
    let shell = Shell::new();
    fs::File::create(shell.0.path().join("big.replay")).unwrap().set_len(128_000_001).unwrap();
    shell.fails("verify big.replay", "over the limit of 128 MB");
}

#[test]
fn inspect_prints_every_table() {
    let shell = Shell::new();
    shell.ok("run sabotage --frames 100 --record a.replay");
    let tables = shell.json("inspect a.replay --frame 50")["tables"].take();
    let rows = |title: &str| {
        tables.as_array().unwrap().iter().find(|table| table["title"] == title).unwrap()["rows"].as_array().unwrap()
    };
    assert_eq!(
        ["Shells", "Aircraft", "Bombs", "Paratroopers", "Shrapnel"].map(|title| rows(title).len()),
        [8, 4, 2, 8, 14]
    );
    assert_eq!(rows("Phase clock")[1], json!(["Clock", "50 of 768"]));
}

#[test]
fn the_annotated_map_tints_cells_by_their_verdicts() {
    let shell = Shell::new();
    shell.ok("map -o plain.png");
    shell.ok("map -o tinted.png --annotate");
    let ((height, plain), (with_legend, tinted)) = (shell.png("plain.png"), shell.png("tinted.png"));
    assert!(height == 690 && with_legend > height);
    let at = |line: usize, column: usize| 2 * (344 - line) * 560 + 14 * column + 7;
    assert_eq!([plain[at(115, 7)], plain[at(200, 0)], tinted[at(200, 0)]], [[0; 3]; 3]);
    assert!(
        matches!([tinted[at(115, 7)], tinted[at(253, 15)]], [[(90..), (70..), ..40], [..60, (90..), ..60]]),
        "a gold roof, a green HQ"
    );
}

#[test]
fn scores_prints_the_tables() {
    let shell = Shell::new();
    assert_eq!((shell.ok("scores"), shell.json("scores --json")), ("No scores yet.\n".into(), json!([])));
    shell.write("scores.txt", "ackack scores 1\nsabotage fixed steerable=yes 812 AMF 2027-01-01-101500-250 a.replay\n");
    assert_eq!(shell.ok("scores"), "Sabotage (fixed, steerable)\n   1  AMF     812  2027-01-01\n");
    assert_eq!(shell.json("scores --json")[0]["options"], json!({"steerable": "yes"}));
    shell.write("scores.txt", "ackack scores 1\nnonsense\n");
    shell.fails("scores", "damaged at line 2");
}

#[test]
fn a_link_does_wherever_a_replay_does() {
    let shell = Shell::new();
    let run = shell.ok("run phantoms --pilot --frames 900 --events --record a.replay");
    let (fragment, link) = (shell.ok("link a.replay"), shell.ok("link a.replay --site https://example.org/a/#old"));
    assert!(fragment.starts_with("#watch=") && link == format!("https://example.org/a/{fragment}"));
    shell.write("link.txt", &link);
    for source in ["a.replay", "link.txt", &link, &fragment, &fragment[1..]] {
        assert_eq!([shell.ok(&format!("inspect {source}")), shell.ok(&format!("link {source}"))], [&*run, &fragment]);
        shell.ok(&format!("export {source} -o a.png"));
    }
    assert!(shell.ok(&format!("verify {link}")).starts_with("the link: ok, 900 frames"));
    shell.fails(&format!("verify {}", fragment.replacen("=A", "=B", 1)), "this link is damaged");
}

#[test]
fn continuing_needs_an_unfinished_game_and_takes_no_setup() {
    Shell::new().fails("play bomber --continue", "there is no unfinished game of Bomber");
    Shell::new().fails("play bomber --continue --seed 3", "cannot be used with");
}

#[test]
fn a_score_that_has_rolled_over_is_whole_and_the_first_releases_claim_of_it_still_verifies() {
    let shell = Shell::new();
    assert_eq!(shell.json("run sabotage --pilot --seed 3 --frames 33000")["score"], 10_194);
    let old =
        include_str!("../../storage/tests/stored/1/disk/replays/auto/2027-01-02-132252-517_sabotage_199_fair.replay");
    shell.write("old.replay", old);
    assert!(old.ends_with("score=199 end\n") && shell.ok("verify old.replay").contains("score 10199"));
}
