//! What is written, and when: with storage full, on later starts, and from a backup.

use std::sync::Arc;

use ackack_storage::{AttemptId, Backup, Initials, Library, Progress, Recording, ResultId, Save, Store};

use crate::{Memory, one_bomb, open, phantoms};

/// A save of game 1, in the place of the save before it.
fn unfinished(id: u64) -> Save {
    let replaces = (id > 1).then(|| ResultId(id - 1));
    Save { attempt: AttemptId(1), replaces, progress: Progress::Unfinished, ..one_bomb(id, phantoms()) }
}

fn listed(library: &Library) -> Vec<u64> {
    library.catalog().listings.iter().map(|listing| listing.result.id.0).collect()
}

fn stored_lines(store: &Memory) -> usize {
    let files = store.files.lock().unwrap();
    let texts = files.iter().filter(|(path, _)| path.starts_with("results/"));
    texts.map(|(_, text)| String::from_utf8_lossy(text).matches("phantoms").count()).sum()
}

#[test]
fn with_storage_full_games_can_be_watched_and_signed_and_are_stored_once_there_is_room() {
    let (store, mut library) = open();
    *store.is_full_at.lock().unwrap() = Some("");
    let saves = [one_bomb(1, phantoms()), one_bomb(2, phantoms().with_seed(7))];
    for save in &saves {
        library.add(save.clone());
    }
    library.sign(ResultId(1), Initials::new("ACE"));
    assert!(library.has_unwritten() && listed(&library) == [2, 1]);
    for save in &saves {
        assert_eq!(library.replay(&Recording::Result(save.id)).as_ref(), Ok(&save.replay));
    }
    *store.is_full_at.lock().unwrap() = None;
    library.flush();
    assert!(!library.has_unwritten() && Library::open(store, 2).catalog() == library.catalog());
}

#[test]
fn an_unfinished_save_waits_for_its_recording_so_that_the_one_before_can_still_be_continued() {
    let (store, mut library) = open();
    library.add(unfinished(1));
    *store.is_full_at.lock().unwrap() = Some("replays");
    (2..=3).for_each(|id| library.add(unfinished(id)));
    assert_eq!(listed(&Library::open(store.clone(), 2)), [1]);
    *store.is_full_at.lock().unwrap() = None;
    library.flush();
    assert_eq!(listed(&Library::open(store, 3)), [3]);
}

#[test]
fn the_saves_of_a_long_game_do_not_pile_up_and_an_old_backup_does_not_bring_one_back() {
    let (store, mut library) = open();
    library.add(unfinished(1));
    let backup = Backup::parse(&library.back_up().to_string()).unwrap();
    library.add(unfinished(2));
    library.restore(&backup).unwrap();
    assert_eq!(listed(&library), [2]);
    (3..30).for_each(|id| library.add(unfinished(id)));
    assert!(stored_lines(&store) <= 3 && store.list("replays/auto").unwrap().len() == 1);
}

#[test]
fn an_old_table_is_converted_once_and_later_starts_have_nothing_to_write() {
    let store = Arc::new(Memory::default());
    store.write("scores.txt", b"ackack scores 1\nphantoms classic 90 ACE 2026-12-01-120000-000 gone.replay\n").unwrap();
    let mut library = Library::open(store.clone(), 1);
    assert!(library.has_unwritten());
    library.flush();
    let mut later = Library::open(store, 2);
    assert!(!later.has_unwritten() && later.take_problems().is_empty());
    assert_eq!(later.catalog().top_ten(phantoms().variant())[0].score, 90);
}

#[test]
fn a_recording_whose_result_was_never_stored_is_no_score() {
    let store = Arc::new(Memory::default());
    let text = one_bomb(1, phantoms()).replay.to_string();
    store.write("replays/auto/2027-01-02_phantoms_30_0000000000000001.replay", text.as_bytes()).unwrap();
    let mut library = Library::open(store, 2);
    library.add(one_bomb(2, phantoms()));
    assert_eq!((listed(&library), library.catalog().files.len()), (vec![2], 1));
}
