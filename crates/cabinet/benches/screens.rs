//! How long each screen takes to answer, with a long game and a long history, and with ten times each.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/cabinet/rig/mod.rs"]
mod rig;

use std::time::Instant;

use ackack_apple2::Cycles;
use ackack_games::{AnyPilot, GameId, Play, Setup};
use ackack_replay::Replay;
use rig::{Disk, Kind, Rig};

fn main() {
    for times in [1, 10] {
        println!("A game of {times} h");
        long_game(times);
        println!("{} results, {} kept replays and {} maps", 10_000 * times, 100 * times, 20 * times);
        long_history(times);
    }
}

/// Prints the time from doing something until the app has nothing more to catch up on.
fn timed(what: &str, rig: &mut Rig, work: impl FnOnce(&mut Rig)) {
    let start = Instant::now();
    work(rig);
    rig.view();
    let first = start.elapsed();
    while rig.app.next_wake().is_some_and(|wake| wake <= rig.now) {
        rig.app.advance(rig.now);
        rig.view();
    }
    println!("  {what}: {first:.1?}, and all of it in {:.1?}", start.elapsed());
}

fn choose(label: &str, rig: &mut Rig) {
    let action = rig.find(label).unwrap_or_else(|| panic!("there is no {label}"));
    rig.wait(750);
    timed(label, rig, |rig| {
        rig.app.handle(ackack_cabinet::Event::Choose(action, ackack_cabinet::Step::Forward), rig.now)
    });
}

fn flown(setup: Setup, length: Cycles) -> Replay {
    let (mut play, mut pilot, mut replay) =
        (Play::new(setup.clone()), AnyPilot::new(setup.game, 1), Replay::new(setup));
    while play.time() < length && !play.is_over() {
        let input = pilot.fly(play.game());
        replay.record(&mut play, input, &mut ());
    }
    replay
}

fn long_game(hours: u64) {
    let setup = Setup::new(GameId::Sabotage).with_seed(41);
    let replay = flown(setup, Cycles::millis(3_600_000 * hours));
    let mut rig = Rig::on(&Disk::of(Kind::Browser));
    timed("Watch", &mut rig, |rig| rig.app.watch(replay.clone()));
    rig.tap("Escape");
    ["Share link", "Keep replay", "Beat this"].into_iter().for_each(|label| choose(label, &mut rig));
    rig.wait(3000);
    timed("Pause that race", &mut rig, |rig| rig.tap("Escape"));

    rig.app.watch(replay);
    rig.wait(1000);
    rig.tap("End ArrowLeft KeyT");
    rig.wait(2000);
    timed("Pause, having taken over", &mut rig, |rig| rig.tap("Escape"));
    rig.choose(&["Resume"]);
    rig.lose();
    let (address, mut reloaded) = (rig.app.address().to_string(), Rig::on(&rig.disk));
    timed("Reload its result", &mut reloaded, |rig| rig.app.follow(&address));
}

fn long_history(times: u64) {
    let disk = Disk::default();
    let line = |number: u64| {
        let (id, score) = (number.wrapping_mul(0x9e37_79b9_7f4a_7c15), number * 7919 % 3000);
        // One game in ten is a race, each of which has a table of its own.
        let race = if number.is_multiple_of(10) { format!("challenge=race-{number}") } else { String::new() };
        format!(
            "sabotage classic {race} {score} ACE 2027-01-02 finished fair started 1050 44 {number} 0 {id:x} {id:x} -\n"
        )
    };
    disk.put("results/1.txt", String::from("ackack scores 2\n") + &String::from_iter((1..=10_000 * times).map(line)));
    for seed in 0..100 * times {
        let replay = flown(Setup::new(GameId::Sabotage).with_seed(seed), Cycles::millis(120_000));
        disk.put(&format!("replays/saved/{seed}.replay"), replay.to_string());
    }
    (0..20 * times).for_each(|map| disk.put(&format!("maps/{map}.map"), [map as u8; 40 * 345]));

    let mut rig = Rig::new();
    timed("Start", &mut rig, |rig| *rig = Rig::on(&disk));
    for place in ["menu=scores", "menu=races", "menu=challenges", "menu=replays", "map=0000000000000000"] {
        timed(place, &mut rig, |rig| rig.app.follow(place));
        timed("  a key there", &mut rig, |rig| rig.tap("ArrowDown"));
    }
    timed("Play", &mut rig, |rig| rig.start(Setup::new(GameId::Bomber)));
    rig.wait(1000);
    timed("Pause", &mut rig, |rig| rig.tap("Escape"));
    rig.choose(&["Settings", "Backup"]);
    choose("Save a backup", &mut rig);
    let backup = disk.shared().exports.remove(0).1;
    timed("Open it elsewhere", &mut Rig::new(), |rig| rig.app.open_file("a.backup", &backup));
}
