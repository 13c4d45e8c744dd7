//! The real files, under the worst that can happen to them. The test program is its own victim.

use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use ackack_cabinet::{Cabinet, Entry, Event, Request, SCORES_FILE, ScoreTable};
use ackack_games::{GameId, Rules, Setup};

use super::*;

const VICTIM: &str = "home::tests::saving_forever";

/// Plays and stores games that score more and more, under rules that the parent chooses.
#[test]
#[ignore = "the other tests here run it"]
fn saving_forever() {
    let Ok(rules) = std::env::var("VICTIM_RULES") else { return };
    let (mut cabinet, mut now) = (Cabinet::new(Box::new(Home::find().unwrap())), Duration::ZERO);
    for round in 0..std::env::var("VICTIM_GAMES").unwrap().parse().unwrap() {
        cabinet.play(Setup::new(GameId::Phantoms).with_rules(Rules::named(&rules).unwrap()), false);
        cabinet.handle(Event::KeyDown { code: "KeyZ", text: "z", is_chord: false }, now);
        for _ in 0..20 + std::process::id() % 80 + round % 9 {
            now += Duration::from_millis(50);
            cabinet.advance(now);
        }
        cabinet.handle(Event::KeyUp("KeyZ"), now);
        cabinet.suspend();
    }
}

fn victim(mut command: Command, home: &Path, rules: Rules, games: u32) -> Child {
    command.args(["--ignored", "--exact", VICTIM]).stdout(Stdio::null()).env("ACKACK_HOME", home);
    command.env("VICTIM_RULES", rules.name()).env("VICTIM_GAMES", games.to_string()).spawn().unwrap()
}

fn this_program() -> Command {
    Command::new(std::env::current_exe().unwrap())
}

fn entries(home: &Path) -> Vec<Entry> {
    let (table, damage) = ScoreTable::parse(&fs::read_to_string(home.join(SCORES_FILE)).unwrap()).unwrap();
    assert_eq!(damage, None);
    table.entries().into()
}

/// `ACKACK_SOAK=100` makes this the long soak: two hundred kills.
#[test]
fn killing_two_instances_as_they_save_loses_no_earlier_score_or_replay() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let both = |games| [Rules::Classic, Rules::Fixed].map(|rules| victim(this_program(), home, rules, games));
    assert!(both(10).iter_mut().all(|child| child.wait().unwrap().success()));
    assert_eq!(entries(home).len(), 20, "neither overwrote the other");

    for round in 0..std::env::var("ACKACK_SOAK").map_or(10, |rounds| rounds.parse().unwrap()) {
        let before = entries(home);
        for mut child in both(100_000) {
            sleep(Duration::from_micros(10_000 + round * 1777 % 30_000));
            child.kill().and_then(|()| child.wait()).unwrap();
        }
        for (old, new) in before.iter().zip(entries(home)) {
            assert!(new.variant == old.variant && new.score >= old.score);
        }
        for entry in entries(home) {
            assert!(disk::read_replay(&home.join(entry.replay_path())).unwrap().verify().is_ok());
        }
    }
}

#[test]
#[cfg(unix)]
fn when_no_more_can_be_written_what_is_there_stays_whole() {
    let home = tempfile::tempdir().unwrap();
    victim(this_program(), home.path(), Rules::Classic, 10).wait().unwrap();
    let before = entries(home.path());
    // With a limit on the size of a file, writes fail part of the way through, as on a full disk.
    let mut cramped = Command::new("sh");
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\""]).arg(std::env::current_exe().unwrap());
    assert!(victim(cramped, home.path(), Rules::Fixed, 30).wait().unwrap().success());
    assert_eq!(entries(home.path()), before);
    assert!(before.iter().all(|entry| home.path().join(entry.replay_path()).exists()));
}

/// These files are never renewed: they stand for what players already have.
#[test]
fn the_first_releases_settings_and_scores_open_whole() {
    let (folder, stored) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1"));
    for name in ["settings.toml", SCORES_FILE] {
        fs::copy(stored.join(name), folder.path().join(name)).unwrap();
    }
    let home = Home { settings: folder.path().join("settings.toml"), data: folder.path().into() };
    let mut cabinet = Cabinet::new(Box::new(home));
    assert!(!cabinet.take_requests().iter().any(|request| matches!(request, Request::Warn(_))));
    // The launcher shows the best scores under the stored rules and options.
    let launcher = cabinet.menu_text().unwrap();
    assert!(cabinet.is_muted() && launcher.contains("Best 120 ACE") && launcher.contains("Best 480 B-2"), "{launcher}");
    assert_eq!(entries(folder.path()).iter().map(|entry| entry.score).collect::<Vec<_>>(), [120, 480, 35]);
}
