//! Racing a replay.

use ackack_cabinet::Event;
use ackack_games::GameId::{Bomber, Phantoms, Sabotage};
use ackack_games::phantoms::Map;
use ackack_games::{AnyPilot, Contest, Play, Setup};
use ackack_replay::{Eligibility, Replay};

use crate::rig::{Disk, Kind, Rig, setup};

/// The pilot's game, for so many frames at most.
fn flown(setup: Setup, frames: u32) -> Replay {
    let (mut play, mut pilot) = (Play::new(setup.clone()), AnyPilot::new(setup.game, 1));
    let mut replay = Replay::new(setup);
    replay.eligibility = Eligibility::Bot;
    while play.frame() < frames && !play.is_over() {
        let input = pilot.fly(play.game());
        replay.record(&mut play, input, &mut ());
    }
    replay
}

fn peak_of(replay: &Replay) -> u32 {
    let mut play = Play::new(replay.setup.clone());
    std::iter::from_fn(|| replay.advance(&mut play, &mut ()).map(|_| play.score())).max().unwrap()
}

fn racing(rival: &Replay) -> Rig {
    let mut rig = Rig::briefed();
    rig.app.watch(rival.clone());
    rig.choose(&["Beat this"]);
    rig
}

#[test]
fn the_rivals_score_and_picture_keep_to_game_time_through_a_pause_and_a_rewind() {
    let rival = flown(setup(Sabotage, &[]).with_seed(5), 500);
    let mut rig = racing(&rival);
    let check = |rig: &mut Rig| {
        let (mut play, time) = (Play::new(rival.setup.clone()), rig.showing().time());
        while play.time() < time && rival.advance(&mut play, &mut ()).is_some() {}
        let view = rig.view();
        assert!(view.rival.unwrap().page == *play.game().page());
        assert!(view.status.tag.starts_with(&format!("you 0, rival {}", play.score())), "{}", view.status.tag);
        play.score()
    };
    rig.wait(14_000);
    let score = check(&mut rig);
    rig.tap("Escape");
    rig.wait(5000);
    assert!(score > 0 && check(&mut rig) == score);
    rig.hold("Backspace", 3000);
    assert!(check(&mut rig) < score);
}

#[test]
fn a_seeded_race_is_fair_has_its_own_record_and_its_answer_is_a_link() {
    let own_map = Map::new(&Map::named("desert").unwrap().lines()[..200]).unwrap();
    let rival = flown(setup(Phantoms, &[]).with_map(own_map).unwrap().with_seed(9), 60);
    let (mut rig, target) = (racing(&rival), rival.score().unwrap());
    rig.send(Event::Strip(0.87));
    rig.hold("KeyZ", 15_000);
    rig.lose();
    let score = rig.showing().score();
    assert!(
        rig.is_ranked() && rig.menu().contains(&format!("You won the race, {score} to {target}")),
        "{}",
        rig.menu()
    );
    let catalog = rig.disk.catalog();
    assert_eq!(catalog.tables.iter().map(|it| it.variant.contest).collect::<Vec<_>>(), [Some(Contest::Race(9))]);
    assert_eq!((catalog.statistics.races, catalog.statistics.races_won), (1, 1));

    rig.choose(&["Share link"]);
    let (line, mut friend) = (rig.shared(), Rig::briefed());
    assert!(line.starts_with(&format!("Ack-Ack, Phantoms Five: {score}, against your {target}. Beat this: #watch=")));
    friend.app.open_link(&line);
    friend.choose(&["Beat this"]);
    assert_eq!(friend.replay().setup, rig.replay().setup);
    friend.lose();
    assert!(friend.menu().contains(&format!("The rival won, {score} to ")));
    assert!(friend.menu().contains(&format!("peak {}. Grey", peak_of(friend.replay()))));
    friend.choose(&["Play again"]);
    assert!(friend.view().rival.is_some());
}

#[test]
fn a_race_from_the_usual_start_enters_the_usual_table() {
    let mut rig = Rig::briefed();
    rig.finish_a_game(2);
    rig.choose(&["Done", "Scores", "1.", "Beat this"]);
    rig.send(Event::Strip(0.87));
    rig.hold("KeyZ", 9000);
    rig.lose();
    assert!(rig.menu().contains("You won the race") && rig.disk.scores().len() == 2);
    let score = rig.showing().score();
    assert!(rig.menu().starts_with("# Race over"));
    rig.app.follow("menu=races");
    assert!(rig.menu().contains(&format!("[Phantoms Five | you {score}, rival ")));
}

#[test]
fn a_race_that_is_continued_has_its_rivals_picture_if_that_is_stored_and_always_a_verdict() {
    for (kind, is_full_at) in [(Kind::Disk, None), (Kind::Browser, None), (Kind::Disk, Some("replays/rivals"))] {
        let mut rig = Rig::on(&Disk::of(kind));
        rig.disk.shared().is_full_at = is_full_at;
        rig.app.watch(flown(setup(Bomber, &[]).with_seed(3), 100));
        rig.choose(&["Beat this"]);
        rig.wait(5000);
        rig.app.close();
        let mut rig = Rig::on(&rig.disk);
        rig.choose(&["Continue Bomber race"]);
        assert_eq!(rig.view().rival.is_some(), is_full_at.is_none());
        rig.hold("KeyZ", 120_000);
        assert!(
            rig.is_ranked()
                && rig.menu().contains(
                    "The race is a tie, at 10
"
                ),
            "{}",
            rig.menu()
        );
    }
}

#[test]
fn a_stored_race_can_be_run_again_even_from_a_backup_and_its_rival_goes_with_its_last_recording() {
    let rival = flown(setup(Bomber, &[]).with_seed(3), 100);
    let mut first = racing(&rival);
    first.hold("KeyZ", 120_000);
    first.app.follow("menu=settings");
    first.choose(&["Backup", "Save a backup"]);
    let mut rig = Rig::on(&Disk::of(Kind::Browser));
    rig.app.open_file("a.backup", &first.disk.shared().exports[0].1);

    rig.app.follow("menu=races");
    rig.choose(&["Bomber", "Watch the rival"]);
    assert_eq!(*rig.replay(), rival);
    rig.app.follow("menu=races");
    rig.choose(&["Bomber", "Rematch"]);
    rig.wait(6000);
    assert!(rig.status().starts_with("you 0, rival 10"), "{}", rig.status());

    rig.app.follow("menu=replays");
    for _race in 0..2 {
        assert_eq!(rig.disk.names("replays/rivals").len(), 1);
        rig.choose(&["Bomber", "Delete", "Delete"]);
    }
    assert_eq!(rig.disk.names("replays"), [""; 0]);
}

#[test]
fn a_practice_start_is_raced_unranked_and_a_false_or_scoreless_replay_not_at_all() {
    let rig = racing(&flown(setup(Sabotage, &[("invincible", "yes")]), 100));
    assert!(rig.app.is_playing() && !rig.is_ranked());

    let mut rig = Rig::on(&Disk::default());
    rig.app.watch(flown(setup(Bomber, &[("edition", "1978")]), 100));
    assert_eq!(rig.find("Beat this"), None);

    let boast = flown(setup(Bomber, &[]), 100).to_string().replace("score=10", "score=500");
    let mut rig = racing(&boast.parse().unwrap());
    assert!(!rig.app.is_playing() && rig.status().contains("does not play as it was recorded"));
}
