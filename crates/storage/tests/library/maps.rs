//! Imported maps, and the results that are played over them.

use std::sync::Arc;

use ackack_games::phantoms::Map;
use ackack_games::{GameId, Setup};
use ackack_storage::{Backup, Library, Recording, Store};

use crate::{Memory, one_bomb};

fn filled_with(byte: u8) -> Map {
    Map::new(&[[byte; 40]; 92]).unwrap()
}

fn kept(library: &Library) -> Vec<(String, u8)> {
    library.catalog().maps.into_iter().map(|kept| (kept.name, kept.map.bytes()[0])).collect()
}

#[test]
fn a_map_is_kept_once_under_a_name_that_nothing_else_has() {
    for is_small in [false, true] {
        let store = Arc::new(Memory { is_small, ..Memory::default() });
        let mut library = Library::open(store.clone(), 1);
        for (name, byte) in [("cat", 0xF1), ("again", 0xF1), ("Cat", 2), ("harbour", 3), ("../up", 4), (" ", 5)] {
            library.keep_map(name, &filled_with(byte)).unwrap();
        }
        library.keep_map("copy", &Map::AIRFIELD).unwrap();
        let expected = [("cat", 0xF1), ("Cat-2", 2), ("harbour-2", 3), ("map", 5), ("___up", 4)];
        assert_eq!(kept(&Library::open(store, 2)), expected.map(|(name, byte)| (name.into(), byte)));
    }
}

#[test]
fn a_map_has_its_own_table_which_outlasts_it_and_revisions_share_one() {
    let (store, map) = (Arc::new(Memory::default()), filled_with(0x80));
    let (mut first, own) = (Setup::new(GameId::Phantoms), Setup::new(GameId::Phantoms).with_map(map.clone()).unwrap());
    first.revision = 1;
    let mut library = Library::open(store.clone(), 1);
    library.keep_map("roofs", &map).unwrap();
    (1..)
        .zip([first.clone(), Setup::new(GameId::Phantoms), own.clone()])
        .for_each(|(id, it)| library.add(one_bomb(id, it)));
    library.delete_map(map.id()).unwrap();

    let library = Library::open(store, 2);
    let catalog = library.catalog();
    assert_eq!((catalog.top_ten(first.variant()).len(), kept(&library)), (2, vec![]));
    let [result] = catalog.top_ten(own.variant()) else { panic!("it should have one entry") };
    assert!(result.to_string().starts_with(&format!("phantoms classic map={} 30 ", map.id())));
    assert_eq!(library.replay(&Recording::Result(result.id)).unwrap().verify().unwrap().end.setup().map(), &map);
}

#[test]
fn a_backup_carries_maps_between_hosts_and_replaces_none() {
    let mut desktop = Library::open(Arc::new(Memory::default()), 1);
    let mut browser = Library::open(Arc::new(Memory { is_small: true, ..Memory::default() }), 2);
    desktop.keep_map("cat", &filled_with(0xF1)).unwrap();
    browser.keep_map("cat", &filled_with(2)).unwrap();
    let backup = Backup::parse(&desktop.back_up().to_string()).unwrap();
    (0..2).for_each(|_| browser.restore(&backup).unwrap());
    assert_eq!(kept(&browser), [("cat".into(), 2), ("cat-2".into(), 0xF1)]);
}

#[test]
fn a_damaged_map_is_reported_once_and_left_alone() {
    let store = Arc::new(Memory::default());
    store.write("maps/cat.map", b"cut short").unwrap();
    let mut library = Library::open(store.clone(), 1);
    library.keep_map("cat", &filled_with(1)).unwrap();
    let problems: Vec<_> = library.take_problems().iter().map(ToString::to_string).collect();
    assert_eq!(
        problems,
        ["Can't read what is stored: maps/cat.map: a map is whole lines of 40 bytes, and this has 9 bytes."]
    );
    assert_eq!(store.read("maps/cat.map"), Ok(Some(b"cut short".into())));
}

#[test]
fn deleting_a_map_leaves_the_others() {
    let mut library = Library::open(Arc::new(Memory::default()), 1);
    [("cat", 1), ("dog", 2)].into_iter().for_each(|(name, byte)| library.keep_map(name, &filled_with(byte)).unwrap());
    library.delete_map(filled_with(1).id()).unwrap();
    assert_eq!(kept(&library), [("dog".into(), 2)]);
}
