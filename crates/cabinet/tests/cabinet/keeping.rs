//! Scores, recordings and settings.

use ackack_cabinet::{Event, ScoreTable};
use ackack_games::GameId::{Bomber, Phantoms, Sabotage};
use ackack_games::Rules;
use ackack_replay::Standing;

use crate::rig::{Disk, Rig, setup};

/// As the first release writes it. Every later one must read it whole.
const FIRST_FORMAT: &str = "ackack scores 1
sabotage classic steerable=no 812 AMF 2027-01-01-101500-250 2027-01-01-102200-017_sabotage_812_fair.replay
sabotage fixed steerable=yes 40 --- 2027-01-01-110000-000 2027-01-01-110100-000_sabotage_40_fair.replay
bomber classic edition=1979 150 BB 2027-01-01-120000-000 2027-01-01-120300-000_bomber_150_fair.replay
";

fn holding(scores: &str) -> Disk {
    let disk = Disk::default();
    disk.0.borrow_mut().files.insert("scores.txt".into(), scores.into());
    disk
}

fn scores(disk: &Disk) -> Vec<(u32, String)> {
    let (table, damage) = ScoreTable::parse(&disk.file("scores.txt").unwrap_or("ackack scores 1".into())).unwrap();
    assert_eq!(damage, None);
    table.entries().iter().map(|entry| (entry.score, entry.initials.clone())).collect()
}

#[test]
fn the_first_formats_scores_read_whole_however_they_were_saved() {
    for text in [FIRST_FORMAT.into(), format!("\u{FEFF}{}", FIRST_FORMAT.replace('\n', "\r\n\r\n"))] {
        let (table, damage) = ScoreTable::parse(&text).unwrap();
        assert_eq!((table.to_string(), damage), (FIRST_FORMAT.into(), None));
    }
}

#[test]
fn a_score_is_saved_at_game_over_and_then_signed() {
    let mut rig = Rig::on(&Disk::default());
    rig.finish_a_game(2);
    let score = rig.showing().score();
    assert_eq!(scores(&rig.disk), [(score, "---".into())]);
    rig.wait(800);
    rig.tap("KeyA KeyQ Backspace KeyZ KeyX");
    assert_eq!(scores(&rig.disk), [(score, "AZX".into())]);
    rig.choose(&["Initials", "C", "A", "B"]);
    assert!(Rig::on(&rig.disk).menu().contains(&format!("Best {score} CAB")));
}

#[test]
fn a_game_left_unfinished_keeps_its_score_and_can_be_continued_as_the_same_game() {
    let mut rig = Rig::playing(Phantoms, &[]);
    rig.hold("KeyZ", 3000);
    rig.cabinet.suspend();
    let left = rig.showing().clone();
    assert_eq!(scores(&rig.disk)[0].0, left.score());

    let mut rig = Rig::on(&rig.disk);
    rig.choose(&["Continue Phantoms Five"]);
    rig.wait(1000);
    assert_eq!(*rig.showing(), left);
    rig.wait(400_000);
    assert_eq!(scores(&rig.disk), [(rig.showing().score(), "---".into())]);
    assert!(rig.disk.names("replays").len() == 1 && !Rig::on(&rig.disk).menu().contains("Continue"));
}

#[test]
fn opening_a_replay_keeps_the_game_that_it_interrupts() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.wait(1000);
    rig.cabinet.watch_text("other", "ackack replay 1\ngame bomber\n99 end");
    assert!(Rig::on(&rig.disk).menu().contains("Continue Sabotage"));
}

#[test]
fn practice_and_a_chosen_seed_are_marked_and_set_no_record() {
    for (options, is_seeded, mark) in [(&[("level", "2")][..], false, "assisted"), (&[], true, "seeded")] {
        let mut rig = Rig::on(&Disk::default());
        rig.cabinet.play(setup(Phantoms, options), is_seeded);
        rig.hold("KeyZ", 3000);
        rig.cabinet.suspend();
        assert!(
            rig.showing().score() > 0 && scores(&rig.disk).is_empty() && rig.disk.names("replays")[0].contains(mark)
        );
    }
}

#[test]
fn only_automatic_recordings_outside_the_last_twenty_and_the_top_ten_are_pruned() {
    let mut rig = Rig::on(&Disk::default());
    rig.disk.0.borrow_mut().files.insert("replays/auto/mine.replay".into(), String::new());
    for bombs in (0..12).rev() {
        rig.finish_a_game(3 * bombs);
    }
    rig.wait(800);
    rig.choose(&["Keep replay"]);
    let top_ten = scores(&rig.disk);
    assert!(top_ten.len() == 10 && top_ten.is_sorted_by(|a, b| a.0 >= b.0));
    rig = rig.play(Bomber, &[]);
    for _ in 0..25 {
        rig.tap("Escape");
        rig.choose(&["Restart"]);
    }
    let count = |word| rig.disk.names("replays/auto").iter().filter(|name| name.contains(word)).count();
    assert_eq!(
        [count("phantoms"), count("bomber"), count("mine"), rig.disk.names("replays/saved").len()],
        [10, 20, 1, 1]
    );
    assert_eq!(scores(&rig.disk), top_ten);
}

#[test]
fn two_instances_keep_each_others_scores() {
    let disk = Disk::default();
    let [mut first, mut second] = [(); 2].map(|()| Rig::on(&disk));
    first.finish_a_game(1);
    second.finish_a_game(3);
    first.finish_a_game(2);
    assert_eq!(scores(&disk).len(), 3);
    // Browser tabs cannot lock, so each puts back what another has overwritten.
    disk.0.borrow_mut().files.insert("scores.txt".into(), "ackack scores 1".into());
    [first, second].iter_mut().for_each(|rig| rig.send(Event::ScoresChanged));
    assert_eq!(scores(&disk).len(), 3);
}

#[test]
fn a_full_disk_is_mentioned_once_loses_nothing_and_is_caught_up_with() {
    let mut rig = Rig::on(&holding(FIRST_FORMAT));
    rig.disk.0.borrow_mut().is_full = true;
    rig.finish_a_game(1);
    rig.finish_a_game(2);
    assert_eq!(rig.warnings(), ["Can't save: the disk is full. You can still play."]);
    assert_eq!(rig.disk.file("scores.txt").unwrap(), FIRST_FORMAT);
    rig.disk.0.borrow_mut().is_full = false;
    rig.finish_a_game(3);
    assert_eq!(scores(&rig.disk).len(), 6);
}

#[test]
fn a_damaged_score_file_is_set_aside_and_its_readable_scores_kept() {
    let damaged = FIRST_FORMAT.replace(" 40 ", " 4\0\0 ");
    let mut rig = Rig::on(&holding(&damaged));
    assert!(rig.warnings()[0].starts_with("scores.txt is damaged at line 3"));
    assert_eq!(rig.disk.file(&rig.disk.names("scores-damaged")[0]), Some(damaged));
    assert_eq!(scores(&rig.disk), [(812, "AMF".into()), (150, "BB".into())]);
}

#[test]
fn scores_from_a_newer_release_are_left_untouched() {
    let mut rig = Rig::on(&holding("ackack scores 2\nanything"));
    rig.finish_a_game(1);
    assert_eq!(rig.disk.file("scores.txt").unwrap(), "ackack scores 2\nanything");
    assert!(rig.warnings()[0].contains("from a newer Ack-Ack"));
}

#[test]
fn settings_and_variants_persist_but_practice_does_not() {
    let mut rig = Rig::on(&Disk::default());
    rig.choose(&["Settings", "Monitor", "Back", "Sabotage", "Press", "Rules", "Practice", "Invincible", "Back"]);
    rig.tap("KeyY");
    let mut rig = Rig::on(&rig.disk);
    assert_eq!(rig.warnings(), [""; 0]);
    rig.choose(&["Settings"]);
    assert!(rig.menu().contains("Monitor: crisp"));
    rig.choose(&["Back", "Sabotage", "Press", "Play"]);
    assert_eq!(rig.replay().setup.with_seed(0), setup(Sabotage, &[("steerable", "yes")]).with_rules(Rules::Measured));
}

#[test]
fn a_bad_setting_is_named_the_rest_are_used_and_nothing_is_overwritten() {
    let cases = [
        (("monitor", "purple"), "file: unknown monitor 'purple': use color, crisp, mono, green or amber"),
        (("bomber.level", "2"), "file: unknown setting 'bomber.level': use bomber.edition"),
        (("keys.fire", "Z Ctrl"), "file: unknown key 'Ctrl': use a letter"),
        (("version", "2"), "file: these settings are from a newer Ack-Ack"),
    ];
    for (bad, message) in cases {
        let mut rig = Rig::on(&Disk::with_settings(&[bad, ("Muted", "TRUE")]));
        assert!(rig.warnings()[0].starts_with(message) && rig.cabinet.is_muted());
        rig.choose(&["Settings", "Scanlines"]);
        assert_eq!(rig.disk.0.borrow().settings.len(), 2);
    }
}

#[test]
fn a_record_that_was_banked_can_be_signed_when_the_assisted_game_ends() {
    let mut rig = Rig::on(&Disk::default());
    rig.finish_a_game(2);
    let score = rig.showing().score();
    rig.hold("Backspace", 500);
    rig.wait(60_000);
    rig.choose(&["Watch the replay"]);
    rig.wait(1000);
    assert!((20..30).contains(&rig.showing().frame()), "it plays from the start");
    rig.tap("Escape");
    rig.wait(800);
    rig.tap("KeyA KeyB KeyC");
    assert_eq!(scores(&rig.disk), [(score, "ABC".into())]);
}

#[test]
fn a_fair_unfinished_game_can_be_continued_after_any_number_of_assisted_ones() {
    let mut rig = Rig::playing(Bomber, &[]);
    rig.wait(1000);
    for _ in 0..25 {
        rig.cabinet.play(setup(Bomber, &[]), true);
        rig.wait(100);
    }
    let mut rig = Rig::on(&rig.disk);
    rig.choose(&["Replays", "Page", "Page"]);
    rig.tap("Home Enter");
    rig.wait(2000);
    assert!(rig.cabinet.is_playing() && rig.replay().standing == Standing::Fair && rig.showing().frame() > 30);
}

#[test]
fn a_game_that_was_being_stepped_through_can_be_continued() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.wait(1000);
    rig.tap("Escape");
    rig.choose(&["Step through"]);
    rig.tap("Escape");
    rig.choose(&["Quit"]);
    assert!(rig.menu().contains("Continue Sabotage"));
}

#[test]
fn backing_out_of_the_menus_costs_a_fair_game_nothing() {
    let mut rig = Rig::playing(Sabotage, &[]);
    rig.tap("Escape");
    rig.choose(&["Settings"]);
    rig.tap("Backspace Backspace");
    assert!(rig.cabinet.is_playing() && rig.replay().standing == Standing::Fair);
}
