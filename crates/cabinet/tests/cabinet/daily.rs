//! The daily game, its streak and its calendar.

use ackack_cabinet::Event;
use ackack_games::GameId::{Bomber, Phantoms};
use ackack_games::{Contest, Day};

use crate::rig::{Disk, Kind, Rig};

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

fn begin(rig: &mut Rig, link: &str) {
    rig.app.follow(link);
    rig.choose(&["Bomber"]);
}

fn play_today(rig: &mut Rig) {
    begin(rig, "challenge=daily");
    rig.wait(123_000);
}

fn streak(rig: &mut Rig) -> String {
    rig.app.follow("challenge=daily");
    rig.menu().lines().find(|line| line.to_lowercase().contains("streak")).unwrap().into()
}

#[test]
fn it_is_the_same_on_both_hosts_lasts_two_minutes_and_changes_each_day() {
    let [desktop, browser, tomorrow] = [(Kind::Disk, 0), (Kind::Browser, 0), (Kind::Disk, 1)].map(|(kind, days)| {
        let mut rig = Rig::on(&Disk::of(kind));
        rig.disk.shared().days_passed = days;
        play_today(&mut rig);
        assert!(
            rig.is_ranked() && rig.menu().contains("Time is up") && rig.showing().time().duration().as_secs() == 120
        );
        rig.showing().checksum()
    });
    assert!(desktop == browser && desktop != tomorrow);
}

#[test]
fn a_streak_grows_by_the_day_waits_for_today_and_ends_with_a_gap() {
    let mut rig = Rig::new();
    for (days_passed, plays, expected) in [
        (0, true, "Streak: 1 day. Longest: 1"),
        (0, true, "Streak: 1 day. Longest: 1"),
        (1, true, "Streak: 2 days. Longest: 2"),
        (2, false, "Streak: 2 days. Longest: 2"),
        (3, false, "Your longest streak is 2 days"),
        (3, true, "Streak: 1 day. Longest: 2"),
    ] {
        rig.disk.shared().days_passed = days_passed;
        plays.then(|| play_today(&mut rig));
        assert_eq!(streak(&mut rig), expected);
    }
    assert!(rig.menu().contains("  28.  29.  30.  31. Jan.   2*   3*\n   4.   5*\n"), "{}", rig.menu());
}

#[test]
fn a_game_belongs_to_the_day_on_which_it_began_through_midnight_and_a_kill() {
    let mut rig = Rig::new();
    begin(&mut rig, "challenge=daily");
    rig.wait(70_000);
    rig.disk.shared().days_passed = 1;
    rig.wait(12_000);

    let mut rig = Rig::on(&rig.disk);
    rig.choose(&["Continue Bomber daily"]);
    rig.wait(60_000);
    assert!(rig.is_ranked() && rig.replay().setup.contest() == Some(Contest::Daily(day("2027-01-02"))));
    assert!(rig.menu().contains("Streak: 1 day"));
    let statistics = rig.disk.catalog().statistics;
    assert!(statistics.has_played(day("2027-01-02")) && !statistics.has_played(day("2027-01-03")));
    assert_eq!((statistics.of(Bomber).games, statistics.of(Bomber).seconds), (1, 120));
}

#[test]
fn a_page_that_is_left_open_over_midnight_starts_the_new_days_game() {
    let mut rig = Rig::new();
    rig.choose(&["Daily"]);
    rig.disk.shared().days_passed = 1;
    rig.choose(&["Bomber"]);
    assert_eq!(rig.replay().setup.contest(), Some(Contest::Daily(day("2027-01-03"))));
}

#[test]
fn a_game_that_scores_nothing_has_still_been_played() {
    let mut rig = Rig::new();
    play_today(&mut rig);
    rig.choose(&["Calendar"]);
    assert_eq!((rig.menu().matches("best 0").count(), rig.menu().matches("not played").count()), (1, 2));
}

#[test]
fn an_earlier_days_game_has_its_best_a_later_days_is_unranked_and_neither_adds_to_a_streak() {
    for (date, is_ranked) in [("2027-01-01", true), ("2027-01-03", false)] {
        let mut rig = Rig::new();
        rig.app.follow(&format!("challenge=daily-{date}"));
        rig.choose(&["Phantoms"]);
        rig.send(Event::Strip(0.87));
        rig.hold("KeyZ", 6000);
        rig.lose();
        let catalog = rig.disk.catalog();
        assert_eq!(catalog.best(Phantoms, Contest::Daily(day(date))).is_some(), is_ranked);
        assert!(rig.menu().contains(&format!("The game of {date}")) && rig.disk.scores().is_empty());
        assert_eq!(catalog.statistics.longest_streak(), 0);
    }
}

#[test]
fn its_line_has_the_date_the_score_the_streak_and_a_link_to_beat() {
    let mut rig = Rig::on(&Disk::with_settings(&[("site", "https://example.org/play/#old")]));
    play_today(&mut rig);
    rig.disk.shared().days_passed = 1;
    play_today(&mut rig);
    rig.choose(&["Share link"]);
    let line = rig.shared();
    let expected = "Ack-Ack, Bomber daily 2027-01-03: 0 (2 days in a row). Beat this: https://example.org/play/#watch=";
    assert!(line.starts_with(expected), "{line}");

    let mut friend = Rig::new();
    friend.app.open_link(&line);
    friend.choose(&["Beat this"]);
    assert_eq!(friend.replay().setup, rig.replay().setup);
}
