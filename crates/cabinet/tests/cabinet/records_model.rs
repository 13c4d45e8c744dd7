//! Three instances share one store. They play games, challenges, daily games and races, and pause, rewind, quit, continue, sign and delete at
//! random, while the clock jumps, days pass, writes fail and they are killed in the middle of saving. After every
//! step, what a fresh instance would find is held to the promises.
//!
//! `ACKACK_SOAK=200` makes this the long soak: that many sequences for each kind of storage.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ackack_cabinet::{Action, Address, Event, MenuPage};
use ackack_games::GameId::Phantoms;
use ackack_games::{Challenge, Contest, Day};
use ackack_storage::{AttemptId, Catalog, Recording, ResultId};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::rig::{Disk, Kind, Rig, pick, setup, soak};

const STEPS: usize = 450;
/// Ten seconds of Phantoms Five's quickest frames.
const TEN_SECONDS: u32 = 620;

/// A stored line, read without the library.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Line {
    contest: Option<Contest>,
    /// Whether it was begun on its own day, and by the player.
    is_started: bool,
    shots: u32,
    attempt: u64,
    score: u32,
    frames: u32,
    seconds: u32,
    is_finished: bool,
    is_ranked: bool,
    replaces: Option<u64>,
}

fn stored_lines(disk: &Disk) -> BTreeMap<u64, Line> {
    lines_of(&disk.names("results/").iter().map(|name| disk.text(name)).collect::<String>())
}

fn lines_of(text: &str) -> BTreeMap<u64, Line> {
    let line = |line: &str| {
        let value = |key: &str| line.split(' ').find_map(|word| word.strip_prefix(key));
        let contest = value("challenge=").map(|name| Contest::named(Phantoms, name).unwrap());
        let shots = value("shots=").map_or(0, |shots| shots.parse().unwrap());
        let words: Vec<_> = line.split(' ').filter(|word| !word.contains('=')).collect();
        let (hex, number) =
            (|at: usize| u64::from_str_radix(words[at], 16).ok(), |at: usize| words[at].parse().unwrap());
        let (is_finished, is_ranked) = (words[5] == "finished", words[6] == "fair");
        let (score, frames, seconds) = (number(2), number(8), number(9));
        (
            hex(12).unwrap(),
            Line {
                contest,
                is_started: words[7] == "started",
                shots,
                attempt: hex(13).unwrap(),
                score,
                frames,
                seconds,
                is_finished,
                is_ranked,
                replaces: hex(14),
            },
        )
    };
    text.lines().filter(|line| line.starts_with("phantoms")).map(line).collect()
}

#[derive(Default)]
struct Model {
    /// Every result that has ever been stored.
    ever: BTreeMap<u64, Line>,
    /// Those that have ever had their recordings, and those whose recordings a player deleted.
    recorded: BTreeSet<u64>,
    deleted: BTreeSet<u64>,
    verified: BTreeSet<u64>,
}

impl Model {
    fn check(&mut self, disk: &Disk) {
        let (lines, library) = (stored_lines(disk), disk.library());
        let (catalog, names) = (library.catalog(), disk.names("replays/auto"));
        let has_recording = |id: u64| names.iter().any(|name| name.ends_with(&format!("{id:016x}.replay")));
        for (id, line) in self.ever.iter().filter(|(_, line)| line.is_finished) {
            assert_eq!(lines.get(id), Some(line), "a finished result changed or vanished");
        }
        for file in std::mem::take(&mut disk.shared().results_written) {
            self.ever.extend(lines_of(str::from_utf8(&file).unwrap()));
        }
        self.recorded.extend(lines.keys().filter(|&&id| has_recording(id)));

        let replaced: BTreeSet<_> = self.ever.values().filter_map(|line| line.replaces).collect();
        for (id, line) in self.ever.iter().filter(|(id, line)| !line.is_finished && !replaced.contains(id)) {
            let is_spared = line.seconds < 60 || self.deleted.contains(id) || !self.recorded.contains(id);
            assert!(is_spared || catalog.listing(ResultId(*id)).is_some(), "a long unfinished game was lost");
        }

        // A game stands by its best finished result, or else by its furthest unfinished one.
        let mut standing = BTreeMap::new();
        for (&id, line) in lines.iter().filter(|(_, line)| line.is_ranked && line.contest.is_none()) {
            if line.is_finished || has_recording(id) && !replaced.contains(&id) {
                let rank = (line.is_finished, if line.is_finished { 0 } else { line.frames }, line.score);
                standing.entry(line.attempt).and_modify(|best| *best = rank.max(*best)).or_insert(rank);
            }
        }
        let mut expected: Vec<_> = standing.values().map(|&(.., score)| score).filter(|&score| score > 0).collect();
        expected.sort_by_key(|&score| Reverse(score));
        expected.truncate(10);
        let table = catalog.top_ten(setup(Phantoms, &[]).variant());
        assert_eq!(table.iter().map(|entry| entry.score).collect::<Vec<_>>(), expected, "the table is wrong");

        for entry in table.iter().filter(|entry| self.recorded.contains(&entry.id.0)) {
            assert!(has_recording(entry.id.0), "a table entry lost its replay");
            if self.verified.insert(entry.id.0) {
                let replay = library.replay(&Recording::Result(entry.id)).unwrap();
                assert_eq!(replay.verify().unwrap().end.score(), entry.score);
            }
        }
        self.check_medals(&catalog, &replaced);
        check_statistics(
            &catalog,
            lines.iter().filter(|(id, line)| line.is_finished || !replaced.contains(id)).map(|(_, line)| line),
        );
    }

    /// A best is at least any finished try whose recording was ever stored, and at most what was ever played.
    fn check_medals(&self, catalog: &Catalog, replaced: &BTreeSet<u64>) {
        for challenge in Phantoms.challenges() {
            let contest = Contest::Challenge(challenge);
            let tries = || self.ever.iter().filter(|(_, line)| line.contest == Some(contest) && line.is_ranked);
            let sure = tries()
                .filter(|(id, line)| line.is_finished && self.recorded.contains(id) && !self.deleted.contains(id));
            let possible = tries().filter(|(id, line)| line.is_finished || !replaced.contains(id));
            let [least, most] =
                [sure.map(|it| it.1.score).max(), possible.map(|it| it.1.score).max()].map(|it| it.unwrap_or(0));
            let best = catalog.best(Phantoms, contest).map_or(0, |best| best.score);
            assert!((least..=most).contains(&best), "the best in {contest} is {best}, and not {least} to {most}");
        }
    }
}

fn check_statistics<'a>(catalog: &Catalog, lines: impl Iterator<Item = &'a Line>) {
    let (mut furthest, mut days) = (BTreeMap::new(), BTreeSet::new());
    for line in lines {
        let figures = (line.frames, line.seconds, line.shots);
        // The lines come in the order of their ids, which settles a tie between two ways of playing on.
        let known = furthest.entry(line.attempt).or_insert(figures);
        *known = if line.frames >= known.0 { figures } else { *known };
        if let (Some(Contest::Daily(day)), true) = (line.contest, line.is_finished && line.is_ranked && line.is_started)
        {
            days.insert(day);
        }
    }
    let totals = catalog.statistics.of(Phantoms);
    let (seconds, shots) = furthest.values().fold((0, 0), |sums, it| (sums.0 + it.1, sums.1 + it.2));
    assert_eq!((totals.games as usize, totals.seconds, totals.tally.shots), (furthest.len(), seconds, shots));
    let run_to = |last: Day| (0..).take_while(|&back| days.contains(&last.plus(-back))).count();
    assert_eq!(catalog.statistics.longest_streak(), days.iter().map(|&day| run_to(day)).max().unwrap_or(0));
    for today in days.iter().flat_map(|day| [0, 1, 2].map(|later| day.plus(later))) {
        assert_eq!(catalog.statistics.streak(today), run_to(today).max(run_to(today.plus(-1))));
    }
}

struct Instance {
    rig: Rig,
    /// Whether a write may have failed since it started, so that it owes less.
    has_had_trouble: bool,
}

impl Instance {
    fn own_game(&self) -> Option<AttemptId> {
        if let Address::Play(_, attempt, _) = self.rig.app.address() { Some(attempt) } else { None }
    }

    /// Checks that its game is stored to within `allowance` frames of where it stands.
    fn assert_stored(&self, allowance: u32, model: &Model) {
        let (Some(attempt), false) = (self.own_game(), self.has_had_trouble) else { return };
        let (replay, lines) = (self.rig.replay(), stored_lines(&self.rig.disk));
        let is_near = |line: &Line| line.attempt == attempt.0 && line.frames.abs_diff(replay.frames()) <= allowance;
        assert!(
            replay.frames() <= allowance || model.ever.values().chain(lines.values()).any(is_near),
            "play was lost"
        );
    }

    fn choose_if_there(&mut self, labels: &[&str]) {
        for label in labels {
            self.rig.find(label).into_iter().for_each(|action| self.rig.act(action));
        }
    }

    /// Opens one of the stored games' pages, and gives which.
    fn open_any(&mut self, list: &str, random: &mut Pcg32) -> Option<ResultId> {
        self.rig.app.follow(&format!("menu={list}"));
        let menu = self.rig.view().menu?;
        let id = |action: &Action| {
            if let Action::Open(MenuPage::Replay(Recording::Result(id))) = action { Some(*id) } else { None }
        };
        let mut ids: Vec<_> = menu.items().filter_map(|item| id(&item.action)).collect();
        ids.truncate(pick(random, &[1, 3, 99]));
        let id = (!ids.is_empty()).then(|| pick(random, &ids))?;
        self.rig.act(Action::Open(MenuPage::Replay(Recording::Result(id))));
        Some(id)
    }

    fn play(&mut self, millis: u64, random: &mut Pcg32) {
        if self.own_game().is_none() || self.rig.showing().is_over() {
            match random.next_u32() % 6 {
                0 | 1 => {
                    let challenge: &Challenge = &Phantoms.challenges()[random.next_u32() as usize % 2];
                    self.rig.start(challenge.setup());
                }
                2 => {
                    self.rig
                        .app
                        .follow(pick(random, &["challenge=daily", "challenge=daily", "challenge=daily-2027-01-03"]));
                    self.choose_if_there(&["Phantoms"]);
                }
                3 if self.open_any("replays", random).is_some() && self.rig.find("Beat this").is_some() => {
                    self.choose_if_there(&["Beat this"])
                }
                _ => self.rig.start(setup(Phantoms, &[])),
            }
            self.rig.wait(if self.rig.app.showing().is_some_and(|play| play.frame() == 0) { 1900 } else { 0 });
        }
        self.choose_if_there(&["Resume"]);
        self.rig.send(Event::Strip(pick(random, &[0., 0.2, 0.4, 0.6, 0.87, 0.87])));
        self.rig.hold("KeyZ", millis);
    }
}

fn run(kind: Kind, seed: u64) {
    let (disk, mut model, random) = (Disk::of(kind), Model::default(), &mut Pcg32::new(seed, 1));
    let start = || Instance { rig: Rig::on(&disk), has_had_trouble: false };
    let mut instances = [(); 3].map(|()| start());
    for _ in 0..STEPS {
        let it = &mut instances[random.next_u32() as usize % 3];
        if random.next_u32() % 3 > 0 {
            it.rig.connection.catch_up();
            it.rig.send(Event::StorageChanged);
        }
        it.has_had_trouble |= disk.shared().is_full_at.is_some();
        match random.next_u32() % 24 {
            0..5 => it.play(pick(random, &[500, 3000, 14_000, 70_000]), random),
            5..9 => {
                it.play(pick(random, &[100, 2000, 6000]), random);
                it.rig.lose();
                it.assert_stored(0, &model);
                it.rig.tap(pick(random, &["KeyA Enter", "KeyB KeyC Enter", "Escape"]));
            }
            9 => {
                it.rig.send(pick(random, &[Event::Interrupt, Event::Focus(false)]));
                it.assert_stored(0, &model);
            }
            10 => {
                it.rig.hold("Backspace", 900);
                it.choose_if_there(&[pick(random, &["Play on", "No"]), "Back to the result"]);
            }
            11 | 12 => {
                it.rig.app.close();
                it.assert_stored(0, &model);
                *it = start();
            }
            13 => {
                it.assert_stored(TEN_SECONDS, &model);
                *it = start();
            }
            14 => {
                it.rig.connection.die_after(random.next_u32() % 4);
                it.play(11_000, random);
                it.rig.lose();
                *it = start();
            }
            15..19 => {
                it.open_any("replays", random);
                it.choose_if_there(&["Continue"]);
                it.rig.wait(2000);
            }
            19 => {
                it.open_any("scores", random);
                it.choose_if_there(&["Add your initials", "Done"]);
            }
            20 | 21 => {
                let id = it.open_any("replays", random).filter(|_| it.rig.find("Delete").is_some());
                model.deleted.extend(id.map(|id| id.0));
                it.choose_if_there(&["Delete", "Delete"]);
            }
            22 => {
                disk.shared().clock = (random.next_u32() % 900_000).into();
                disk.shared().days_passed += pick(random, &[-1, 0, 1, 1, 2]);
            }
            _ => {
                disk.shared().is_full_at =
                    pick(random, &[None, None, None, None, Some(""), Some("replays"), Some("results")])
            }
        }
        model.check(&disk);
    }
    let finished = model.ever.values().filter(|line| line.is_finished).count();
    let has = |is_one: fn(Contest) -> bool| {
        model.ever.values().any(|line| line.score > 0 && line.contest.is_some_and(is_one))
    };
    let has_contests = has(|it| it.challenge().is_some()) && has(|it| matches!(it, Contest::Daily(_)));
    assert!(finished > 20 && !model.deleted.is_empty() && has_contests, "the sequence did too little");
}

#[test]
fn no_record_is_ever_lost() {
    let sequences = soak(3);
    for (kind, seed) in
        [Kind::Disk, Kind::Browser].into_iter().flat_map(|kind| (0..sequences).map(move |seed| (kind, seed)))
    {
        println!("{kind:?}, seed {seed}");
        run(kind, seed);
    }
}
