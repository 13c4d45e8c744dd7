//! Results and recordings as files, and which recordings stay.

use ackack_games::{Contest, Day, GameId, Medal, Play};
use ackack_replay::{Eligibility, Replay};
use ackack_storage::{Backup, Library, Progress, Recording, ResultId, Save, Store};

use crate::{one_bomb, open, phantoms};

/// A file of `count` results, with ids from `first`.
fn results_file(first: u64, count: u64) -> Vec<u8> {
    let line = |id| format!("bomber classic 10 --- 2027-01-02 finished fair started 9 9 {id} 0 {id:x} {id:x} -\n");
    String::from_iter(["ackack scores 2\n\n".into()].into_iter().chain((first..first + count).map(line))).into()
}

#[test]
fn a_result_reads_back_as_it_was_and_its_recording_is_named_after_it() {
    let (store, mut library) = open();
    let mut save = one_bomb(0xAB, phantoms());
    save.replay.started = Some("2027-01-02-193000".into());
    let score = save.end.score();
    library.add(save);
    let reopened = Library::open(store, 2);
    assert_eq!(reopened.catalog().listings[0].result.tally.shots, 1);
    assert_eq!(reopened.catalog(), library.catalog());
    let expected = format!("replays/auto/2027-01-02_phantoms_{score}_00000000000000ab.replay");
    assert_eq!(reopened.location(&Recording::Result(ResultId(0xAB))), Some(expected));
}

#[test]
fn a_save_copies_small_files_and_leaves_a_large_one_until_the_others_are_half_its_size() {
    for (small, files_left) in [(100, 2), (200, 1)] {
        let (store, mut library) = open();
        store.write("results/large.txt", &results_file(1000, 400)).unwrap();
        store.write("results/small.txt", &results_file(2000, small)).unwrap();
        library.add(one_bomb(1, phantoms()));
        assert_eq!((store.list("results").unwrap().len(), library.take_problems()), (files_left, vec![]));
        assert_eq!(Library::open(store, 2).catalog().statistics.of(GameId::Bomber).games, 400 + small as u32);
    }
}

#[test]
fn other_files_among_the_results_are_neither_read_nor_deleted() {
    let (store, mut library) = open();
    let names = ["results/.draft.txt", "results/notes.bak"];
    names.iter().for_each(|name| store.write(name, &results_file(7, 1)).unwrap());
    library.add(one_bomb(1, phantoms()));
    assert_eq!(library.catalog().statistics.of(GameId::Bomber).games, 0);
    assert!(names.iter().all(|name| store.read(name).unwrap().is_some()));
}

#[test]
fn only_the_thirty_latest_daily_bests_keep_their_recordings_but_every_best_stays() {
    let (_, mut library) = open();
    let daily = |day| Contest::Daily(Day::at(86_400 * day as i64));
    (1..=35).for_each(|day| library.add(one_bomb(day, phantoms().with_contest(daily(day)))));
    let catalog = library.catalog();
    assert!(catalog.listings.iter().map(|listing| listing.result.id.0).eq((6..=35).rev()));
    assert!((1..=35).all(|day| catalog.best(GameId::Phantoms, daily(day)).is_some()));
}

#[test]
fn continue_passes_over_a_challenge_and_a_ranked_game_that_has_been_finished() {
    let (_, mut library) = open();
    let unfinished = |id, setup| Save { progress: Progress::Unfinished, ..one_bomb(id, setup) };
    let offered = |library: &Library| library.catalog().to_continue(None).unwrap().result.id.0;
    library.add(unfinished(1, phantoms()));
    library.add(unfinished(2, GameId::Phantoms.challenges()[0].setup()));
    let finished = one_bomb(3, phantoms());
    library.add(finished.clone());
    library.add(Save { attempt: finished.attempt, ..unfinished(4, phantoms()) });
    assert_eq!(offered(&library), 1);

    // This is how a game goes on after X-ray has ended its ranked part.
    let mut rest = Save { attempt: finished.attempt, ..unfinished(5, phantoms()) };
    rest.replay.eligibility = Eligibility::Assisted;
    library.add(rest);
    assert_eq!(offered(&library), 5);
}

#[test]
fn a_kept_replay_from_a_backup_does_not_replace_another_of_the_same_name() {
    let [mut here, mut there] = [open().1, open().1];
    let (own, mut other) = (one_bomb(1, phantoms()).replay, one_bomb(1, phantoms()).replay);
    other.eligibility = Eligibility::Assisted;
    here.keep(&own).unwrap();
    there.keep(&other).unwrap();
    let backup = Backup::parse(&there.back_up().to_string()).unwrap();
    (0..2).for_each(|_| here.restore(&backup).unwrap());
    let files = here.catalog().files;
    let kept: Vec<_> = files.iter().map(|file| here.replay(&file.recording).unwrap()).collect();
    assert!(kept.len() == 2 && kept.contains(&own) && kept.contains(&other));

    here.delete(&files[0].recording).unwrap();
    assert_eq!(here.catalog().files, files[1..]);
}

#[test]
fn a_medal_needs_a_replay_that_has_checksums_and_plays_to_its_count() {
    let challenge = &GameId::Phantoms.challenges()[0];
    let (mut replay, mut end) = (Replay::new(challenge.setup()), Play::new(challenge.setup()));
    let mut demonstration = challenge.demonstration();
    while !end.is_over() {
        let input = demonstration.fly(end.game());
        replay.record(&mut end, input, &mut ());
    }
    let typed = String::from_iter(replay.to_string().lines().filter_map(|line| {
        let words: Vec<_> = line.split(' ').filter(|word| !word.starts_with("check=")).collect();
        (words.len() > 1).then(|| {
            words.join(" ")
                + "
"
        })
    }));
    let other = one_bomb(1, challenge.setup()).replay.to_string();
    for (text, medal) in [(replay.to_string(), Some(Medal::Gold)), (typed, None), (other, None)] {
        let (store, mut library) = open();
        library.add(Save { replay: replay.clone(), end: end.clone(), ..one_bomb(1, phantoms()) });
        let recording = Recording::Result(ResultId(1));
        store.write(&library.location(&recording).unwrap(), text.as_bytes()).unwrap();
        let mut library = Library::open(store, 2);
        assert!(library.replay(&recording).is_ok() && library.catalog().medal(challenge) == Some(Medal::Gold));
        library.check_medals();
        assert_eq!(library.catalog().medal(challenge), medal);
    }
}
