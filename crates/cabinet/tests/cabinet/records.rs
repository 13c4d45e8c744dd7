//! Scores and recordings: each way in which one was once lost.

use ackack_cabinet::{Action, Event, MenuPage};
use ackack_games::GameId::{Bomber, Phantoms, Sabotage};
use ackack_games::{AnyPilot, Input, Play, Setup};
use ackack_replay::Replay;
use ackack_storage::{AttemptId, Origin, Progress, Recording, ResultId, Save};

use crate::rig::{Disk, Kind, Rig, setup};

const KINDS: [Kind; 2] = [Kind::Disk, Kind::Browser];

/// Stores a ranked game that `hand` has played for `frames`.
fn store(disk: &Disk, setup: Setup, frames: u32, mut hand: impl FnMut(&Play) -> Input) {
    let (mut replay, mut end) = (Replay::new(setup.clone()), Play::new(setup));
    while end.frame() < frames && !end.is_over() {
        let input = hand(&end);
        replay.record(&mut end, input, &mut ());
    }
    disk.shared().draws += 1;
    let (id, progress) = (disk.shared().draws, if end.is_over() { Progress::Finished } else { Progress::Unfinished });
    let (origin, attempt) = (Origin::Started, AttemptId(id));
    let mut library = ackack_storage::Library::open(disk.connect(), id);
    library.add(Save {
        id: ResultId(id),
        attempt,
        replaces: None,
        progress,
        origin,
        initials: None,
        rival: None,
        rival_replay: None,
        replay,
        end,
    });
}

fn continued(disk: &Disk) -> Rig {
    let mut rig = Rig::on(disk);
    rig.choose(&["Continue"]);
    rig.wait(1900);
    rig
}

fn assert_every_entry_has_its_replay(disk: &Disk) {
    for entry in disk.catalog().tables.iter().flat_map(|table| &table.entries) {
        let replay = disk.library().replay(&Recording::Result(entry.id)).unwrap();
        assert_eq!(replay.verify().unwrap().end.score(), entry.score);
    }
}

#[test]
fn a_score_that_rolls_over_is_ranked_whole() {
    let (disk, mut pilot) = (Disk::default(), AnyPilot::new(Sabotage, 3));
    store(&disk, Setup::new(Sabotage).with_seed(3), 33_000, |play| pilot.fly(play.game()));
    assert_eq!(disk.scores(), ["10194 ---"]);
    let mut rig = continued(&disk);
    rig.wait(60_000);
    let shown = rig.showing().shown_score();
    assert!(rig.menu().contains(&format!("Score {}", 10_000 + shown)));
    assert_eq!(disk.scores(), [format!("{} ---", 10_000 + shown)]);
    assert_every_entry_has_its_replay(&disk);
}

#[test]
fn a_game_is_saved_every_ten_seconds_on_pausing_and_on_losing_focus() {
    for kind in KINDS {
        let mut rig = Rig::on(&Disk::of(kind)).play(Bomber, &[("edition", "1978")]);
        let saved = |rig: &Rig| rig.disk.catalog().listings.first().map_or(0, |listing| listing.result.frames);
        for _ in 0..100 {
            rig.wait(700);
            assert!(rig.showing().frame() - saved(&rig) <= 300);
        }
        for stop in [|rig: &mut Rig| rig.tap("Escape"), |rig: &mut Rig| rig.send(Event::Focus(false))] {
            stop(&mut rig);
            assert_eq!(saved(&rig), rig.showing().frame());
            rig.tap("Escape");
            rig.wait(1000);
        }
        assert_eq!([rig.disk.names("replays").len(), rig.disk.names("results").len()], [1, 1]);
    }
}

#[test]
fn a_continued_game_is_the_same_game() {
    let mut rig = Rig::playing(Phantoms, &[]);
    rig.hold("KeyZ", 3000);
    rig.app.close();
    let left = rig.showing().clone();
    assert_eq!(rig.disk.scores(), [format!("{} ---", left.score())]);

    let mut rig = Rig::on(&rig.disk);
    assert!(!rig.app.continue_game(Bomber) && rig.app.continue_game(Phantoms));
    rig.wait(1000);
    assert_eq!(*rig.showing(), left);
    rig.lose();
    assert_eq!(rig.disk.scores(), [format!("{} ---", rig.showing().score())]);
    assert!(rig.disk.names("replays").len() == 1 && !Rig::on(&rig.disk).menu().contains("Continue"));
}

#[test]
fn a_game_that_is_finished_in_one_window_is_not_undone_by_another() {
    for kind in KINDS {
        let disk = Disk::of(kind);
        store(&disk, Setup::new(Phantoms), 60, |_| Input::hand(0, true));
        let [mut first, mut second] = [(); 2].map(|()| continued(&disk));
        first.hold("KeyZ", 9000);
        first.lose();
        first.tap("KeyA KeyC KeyE Enter");
        let signed = [format!("{} ACE", first.showing().score())];
        second.wait(500);
        second.tap("Escape");
        assert_eq!(disk.scores(), signed);

        let mut retry = continued(&disk);
        assert!(retry.status().starts_with("Unranked: finished once already") && !retry.is_ranked());
        assert_every_entry_has_its_replay(&disk);
    }
}

#[test]
fn a_paused_window_catches_up_with_the_one_that_played_on() {
    for kind in KINDS {
        let disk = Disk::of(kind);
        store(&disk, Setup::new(Phantoms), 60, |_| Input::hand(0, true));
        let mut second = continued(&disk);
        second.tap("Escape");
        let mut first = continued(&disk);
        let mut come_back_after = |first: &mut Rig| {
            second.connection.catch_up();
            second.send(Event::Focus(true));
            second.wait(100);
            (second.status(), second.menu(), second.showing().frame() == first.showing().frame())
        };
        first.hold("KeyZ", 6000);
        first.tap("Escape");
        let (status, menu, is_level) = come_back_after(&mut first);
        assert!(status.contains("went on in another window") && menu.starts_with("# Paused") && is_level, "{status}");

        first.choose(&["Resume"]);
        first.lose();
        let (status, menu, _) = come_back_after(&mut first);
        assert!(status.contains("finished in another window") && !menu.contains("Continue"), "{status} {menu}");
        assert_eq!(disk.scores(), [format!("{} ---", first.showing().score())]);
    }
}

#[test]
fn tenth_place_comes_back_whole_when_an_unfinished_game_leaves_the_table() {
    let disk = Disk::default();
    for _ in 0..10 {
        store(&disk, Setup::new(Phantoms), u32::MAX, |_| Input::hand(255, false));
    }
    let table = disk.scores();
    (0..25).for_each(|_| store(&disk, Setup::new(Bomber), 5, |_| Input::default()));
    let mut rig = Rig::on(&disk).play(Phantoms, &[]);
    rig.hold("KeyZ", 12_000);
    rig.send(Event::Focus(false));
    assert!(table.len() == 10 && disk.scores() != table);

    rig.choose(&["Save and quit", "Replays", "Phantoms", "Delete", "Delete"]);
    assert_eq!(disk.scores(), table);
    assert_every_entry_has_its_replay(&disk);
}

#[test]
fn setting_the_clock_back_changes_nothing() {
    let disk = Disk::default();
    disk.shared().clock = 7200;
    let mut rig = Rig::on(&disk).play(Phantoms, &[]);
    rig.hold("KeyZ", 2000);
    rig.app.close();
    disk.shared().clock = 3600;
    let mut rig = continued(&disk);
    rig.hold("KeyZ", 2000);
    rig.app.close();
    assert_eq!(disk.scores(), [format!("{} ---", rig.showing().score())]);

    disk.shared().clock = 0;
    let mut rig = Rig::on(&disk).play(Bomber, &[]);
    rig.wait(1000);
    rig.app.close();
    assert!(Rig::on(&disk).menu().contains("Continue Bomber"));
}

#[test]
fn results_can_be_edited_by_hand_and_a_line_that_is_spoilt_costs_nothing() {
    let mut rig = Rig::new();
    rig.finish_a_game(2);
    rig.tap("KeyJ KeyO KeyE Enter");
    let (disk, score) = (rig.disk.clone(), rig.showing().score());
    let edit = |from: &str, to: &str| {
        let name = disk.names("results").into_iter().find(|name| disk.text(name).contains(from)).unwrap();
        disk.put(&name, format!("\u{FEFF}{}", disk.text(&name).replace(from, to).replace('\n', "\r\n")));
    };
    let play_many = || {
        let mut rig = Rig::on(&disk);
        for _ in 0..25 {
            rig.start(setup(Bomber, &[]));
        }
        rig.warnings()
    };
    edit("JOE", "Jose");
    assert_eq!((play_many(), disk.scores()), (vec![], vec![format!("{score} JOSE")]));
    edit("JOSE", "JO SE");
    assert!(matches!(&play_many()[..], [warning] if warning.contains("is damaged at line 3")));
    edit("JO SE", "JO");
    assert_eq!(disk.scores(), [format!("{score} JO")]);
    assert_every_entry_has_its_replay(&disk);
}

#[test]
fn what_a_newer_release_stored_is_left_untouched() {
    let disk = Disk::default();
    let newer = ["scores.txt", "results/a.txt"].map(|name| (name, "ackack scores 3\nanything"));
    newer.iter().for_each(|(name, text)| disk.put(name, text));
    let mut rig = Rig::on(&disk);
    rig.finish_a_game(1);
    assert!(newer.iter().all(|&(name, text)| disk.text(name) == text));
    assert_eq!(rig.warnings().iter().filter(|warning| warning.contains("from a newer Ack-Ack")).count(), 2);
}

#[test]
fn pruning_spares_the_last_twenty_the_top_ten_long_unfinished_games_and_files_that_are_not_ours() {
    let mut rig = Rig::playing(Bomber, &[("edition", "1978")]);
    rig.disk.put("replays/auto/mine.replay", "");
    rig.wait(61_000);
    for bombs in (0..12).rev() {
        rig.finish_a_game(3 * bombs);
    }
    let top_ten = rig.disk.scores();
    for _ in 0..26 {
        rig.start(setup(Sabotage, &[]));
    }
    let count = |word| rig.disk.names("replays/auto").iter().filter(|name| name.contains(word)).count();
    assert_eq!(["bomber", "phantoms", "sabotage", "mine"].map(count), [1, 10, 20, 1]);
    assert!(top_ten.len() == 10 && rig.disk.scores() == top_ten);
    assert_every_entry_has_its_replay(&rig.disk);
}

#[test]
fn a_game_that_was_taken_over_does_not_displace_continue() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.wait(5000);
    rig.app.follow("example=shifts");
    rig.tap("KeyT");
    rig.wait(3000);
    rig.tap("Escape");
    rig.choose(&["Save and quit"]);
    assert!(rig.status().ends_with("That game is saved, under Replays."));
    rig.choose(&["Continue Sabotage"]);
    rig.wait(100);
    assert!(rig.is_ranked() && rig.disk.catalog().unfinished().count() == 2);
}

#[test]
fn a_long_game_is_still_offered_after_a_restart() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(30_000);
    rig.tap("Escape");
    rig.choose(&["Restart", "Restart"]);
    rig.wait(2000);
    rig.tap("Escape");
    rig.choose(&["Save and quit", "Bomber", "Start"]);
    assert!(rig.menu().contains("[Continue: 0 at 0:02]\n[Continue: 0 at 0:30]"));
}

#[test]
fn a_copy_of_an_unfinished_game_opens_only_for_watching() {
    let mut rig = Rig::playing(Phantoms, &[]);
    rig.hold("KeyZ", 3000);
    rig.app.close();
    let (disk, name) = (rig.disk, "2027-01-02-000001-000_phantoms_60_fair_unfinished.replay");
    disk.put(&format!("replays/saved/{name}"), disk.text(&disk.names("replays")[0]));
    let (mut rig, scores) = (Rig::on(&disk), disk.scores());
    rig.choose(&["Replays"]);
    rig.act(Action::Open(MenuPage::Replay(Recording::Kept(name.into()))));
    assert_eq!(rig.find("Continue"), None);
    rig.choose(&["Watch", "Menu", "Take over"]);
    rig.lose();
    assert_eq!(disk.scores(), scores);
}

#[test]
fn a_recording_that_was_changed_is_not_continued_as_ranked() {
    let mut rig = Rig::playing(Phantoms, &[]);
    rig.hold("KeyZ", 3000);
    rig.app.close();
    let name = &rig.disk.names("replays")[0];
    rig.disk.put(name, rig.disk.text(name).replace("button=down", "button=up"));
    assert!(continued(&rig.disk).status().starts_with("Unranked: its recording was changed"));
}

#[test]
fn keeping_makes_one_copy_which_has_a_summary_and_can_be_deleted() {
    for kind in KINDS {
        let mut rig = Rig::on(&Disk::of(kind)).play(Phantoms, &[]);
        for _ in 0..2 {
            rig.hold("KeyZ", 1600);
            rig.tap("Escape");
            rig.choose(&["Keep", "Keep", "Resume"]);
        }
        let score = rig.showing().score();
        assert_eq!(rig.disk.names("replays/saved").len(), 1);
        let mut rig = Rig::on(&rig.disk);
        rig.choose(&["Replays"]);
        rig.wait(1);
        assert!(rig.menu().contains(&format!("Kept\n[Phantoms Five | {score} | 0:03 | ranked]")), "{}", rig.menu());
        rig.tap("ArrowDown Enter");
        rig.choose(&["Delete", "Delete"]);
        assert!(rig.disk.names("replays/saved").is_empty() && rig.menu().starts_with("# Replays"));
    }
}

#[test]
fn a_top_ten_replay_cannot_be_deleted() {
    let mut rig = Rig::new();
    rig.finish_a_game(1);
    rig.choose(&["Done", "Scores", "1."]);
    assert!(rig.find("Delete").is_none() && rig.find("Watch").is_some());
    let id = rig.disk.catalog().listings[0].result.id;
    assert!(rig.disk.library().delete(&Recording::Result(id)).is_err());
}

#[test]
fn full_storage_is_mentioned_once_and_deleting_a_replay_makes_room_for_what_waits() {
    for kind in KINDS {
        let disk = Disk::of(kind);
        disk.put("replays/saved/big.replay", [b' '; 9000]);
        disk.shared().room = Some(9000);
        let mut rig = Rig::on(&disk);
        rig.finish_a_game(1);
        rig.finish_a_game(3);
        assert_eq!(rig.warnings(), ["Can't save: storage is full. Delete some replays to make room."]);
        rig.choose(&["Done", "Launcher", "Replays", "big", "Delete", "Delete"]);
        assert_eq!(disk.scores().len(), 2);
        assert_every_entry_has_its_replay(&disk);
    }
}

#[test]
fn with_room_for_a_score_but_not_its_replay_the_score_is_stored_and_says_so() {
    let mut rig = Rig::new();
    rig.disk.shared().is_full_at = Some("replays");
    rig.finish_a_game(1);
    let mut rig = Rig::on(&rig.disk);
    rig.choose(&["Scores"]);
    (0..9).for_each(|_| _ = rig.find("1.").is_none().then(|| rig.tap("ArrowRight")));
    rig.choose(&["1."]);
    assert!(rig.menu().contains("Its replay is not stored") && rig.find("Watch").is_none());
}

#[test]
fn a_backup_carries_everything_from_either_host_to_the_other_and_only_adds() {
    for [from, to] in [KINDS, [Kind::Browser, Kind::Disk]].map(|kinds| kinds.map(Disk::of)) {
        let mut rig = Rig::on(&from);
        rig.finish_a_game(2);
        rig.tap("KeyA KeyC KeyE Enter Digit0");
        rig.choose(&["Keep", "Play again"]);
        rig.wait(1000);
        rig.tap("Escape");
        rig.choose(&["Settings", "Backup", "Save a backup"]);
        let backup = from.shared().exports.remove(0).1;

        to.shared().draws = 1000;
        let mut rig = Rig::on(&to);
        rig.finish_a_game(1);
        let expected = [from.scores(), to.scores()].concat();
        for _ in 0..2 {
            rig.app.open_file("a.backup", &backup);
        }
        assert_eq!((to.scores(), to.names("replays/saved").len(), rig.warnings()), (expected, 1, vec![]));
        assert!(continued(&to).is_ranked() && rig.view().tools.iter().any(|tool| tool.label == "Sound off"));
        assert_every_entry_has_its_replay(&to);
    }
}

#[test]
fn a_damaged_backup_adds_nothing_and_its_names_stay_in_their_folder() {
    let link = ackack_replay::link::full_fragment(&Replay::new(Setup::new(Bomber)));
    let backup = format!("ackack backup 1\nkept {link} ../../a/b\nend\n");
    let mut rig = Rig::new();
    for (from, to, cause) in
        [("end", "", "cut short"), ("watch=", "watch=A", "damaged at line 2"), (" 1", " 2", "newer")]
    {
        rig.app.open_file("b", backup.replacen(from, to, 1).as_bytes());
        assert!(rig.warnings()[0].contains(cause) && rig.disk.names("").is_empty());
    }
    rig.app.open_file("b", backup.as_bytes());
    assert_eq!(rig.disk.names(""), ["replays/saved/_.._a_b.replay"]);
}

#[test]
fn two_ways_of_playing_on_from_one_moment_are_both_kept() {
    let mut rig = Rig::playing(Phantoms, &[("invincible", "yes")]);
    for key in ["KeyZ", "ArrowLeft"] {
        rig.hold(key, 3000);
        rig.tap("Escape");
        rig.choose(&["Keep"]);
        rig.hold("Backspace", 1500);
    }
    assert_eq!(rig.disk.names("replays/saved").len(), 2);
}
