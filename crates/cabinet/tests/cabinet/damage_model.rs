//! Stored files and backups with random damage. Whatever they say, every list opens, and the next
//! game is kept.
//!
//! `ACKACK_SOAK=3000` makes this the long soak.

use ackack_cabinet::Action;
use ackack_games::GameId::{Bomber, Phantoms};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::rig::{Disk, Kind, Rig, pick, setup, soak};

/// Words at the limits of their fields, and words that belong in other fields.
const WORDS: &str = "0 1 -1 65535 2147483647 2147483648 4294967295 18446744073709551615 ffffffffffffffff - = é <b> \
    0000-01-01 9999-12-31 2027-02-30 daily-0000-01-01 daily-9999-12-31 race-18446744073709551615 first-shots \
    finished unfinished fair bot off-day taken-over sabotage phantoms bomber fixed end";

/// Storage with one of everything, and its backup.
fn one_of_everything(kind: Kind) -> (Disk, Vec<u8>) {
    let mut rig = Rig::on(&Disk::of(kind));
    rig.finish_a_game(2);
    rig.tap("KeyA KeyC KeyE Enter Digit0");
    rig.choose(&["Keep", "Beat this"]);
    rig.lose();
    rig.app.open_file("Roofs.map", &[0x80; 40 * 100]);
    rig.choose(&["Fly"]);
    rig.lose();
    for (link, label) in [("challenge=daily", "Phantoms"), ("challenge=first-shots", "Play")] {
        rig.app.follow(link);
        rig.choose(&[label]);
        rig.hold("KeyZ", 5000);
        rig.lose();
    }
    rig.start(setup(Phantoms, &[]));
    rig.hold("KeyZ", 2000);
    rig.tap("Escape");
    rig.choose(&["Settings", "Backup", "Save a backup"]);
    let backup = rig.disk.shared().exports.remove(0).1;
    (rig.disk, backup)
}

/// Replaces a few words, values or bytes.
fn damage(bytes: &[u8], random: &mut Pcg32) -> Vec<u8> {
    let words: Vec<_> = WORDS.split_whitespace().collect();
    let mut pieces: Vec<_> = bytes.split_inclusive(|byte| b" =\n".contains(byte)).map(<[u8]>::to_vec).collect();
    for _ in 0..=random.next_u32() % 3 {
        let (at, noise) = (random.next_u32() as usize % pieces.len(), random.next_u32());
        let piece = &mut pieces[at];
        let length = piece.len();
        if noise.is_multiple_of(4) {
            piece[noise as usize / 4 % length] = (noise >> 24) as u8;
        } else {
            piece.splice(..length - 1, pick(random, &words).bytes());
        }
    }
    pieces.concat()
}

/// Opens each list of what is stored, and then follows random items from it.
fn look_around(rig: &mut Rig, random: &mut Pcg32) {
    rig.app.follow("menu=scores");
    rig.choose(&["Statistics", "Back", "Races"]);
    for place in ["", "menu=scores", "menu=replays", "menu=challenges", "challenge=daily", "game=phantoms"] {
        rig.app.follow(place);
        assert!(!rig.menu().is_empty(), "#{place}");
        for _ in 0..3 {
            let items: Vec<_> = rig.view().menu.iter().flat_map(|menu| menu.items().cloned()).collect();
            let actions: Vec<_> = items.into_iter().map(|item| item.action).chain([Action::Confirm]).collect();
            rig.act(pick(random, &actions));
        }
    }
}

/// Plays Bomber, of which nothing was stored, and looks for that game's replay.
fn assert_the_next_game_is_kept(disk: &Disk) {
    let mut rig = Rig::on(disk);
    rig.start(setup(Bomber, &[]));
    rig.hold("KeyZ", 1500);
    rig.tap("Escape");
    let (frames, mut next) = (rig.replay().frames(), Rig::on(disk));
    assert!(next.app.continue_game(Bomber) && next.replay().frames() == frames);
}

#[test]
fn damage_to_a_stored_file_or_a_backup_stops_nothing() {
    for kind in [Kind::Disk, Kind::Browser] {
        let (whole, backup) = one_of_everything(kind);
        let (names, mut refused) = (whole.names(""), 0);
        let rounds = soak(100);
        for seed in 0..rounds {
            println!("{kind:?}, seed {seed}");
            let (disk, random) = (Disk::of(kind), &mut Pcg32::new(seed, 1));
            disk.shared().draws = 1000;
            let mut rig = if seed.is_multiple_of(2) {
                let damaged = pick(random, &[whole.names("results/"), names.clone()]);
                let damaged = pick(random, &damaged);
                for name in &names {
                    let bytes = whole.bytes(name).unwrap();
                    disk.put(name, if *name == damaged { damage(&bytes, random) } else { bytes });
                }
                Rig::on(&disk)
            } else {
                let mut rig = Rig::on(&disk);
                rig.app.open_file("a.backup", &damage(&backup, random));
                refused += u64::from(disk.names("").is_empty());
                assert!(!disk.names("").is_empty() || !rig.warnings().is_empty(), "a refusal gives its cause");
                rig
            };
            look_around(&mut rig, random);
            rig.app.close();
            assert_the_next_game_is_kept(&disk);
        }
        assert!((1..rounds / 2).contains(&refused), "some backups are refused, and some are read");
    }
}
