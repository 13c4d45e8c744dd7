//! From score format 1, which was one table in `scores.txt`, to results.
//!
//! Every id is derived from what the old files say, so a migration that is killed or run twice comes
//! to the same results. No recording is moved.

use ackack_games::{Tally, Variant};
use ackack_replay::{Eligibility, decode_text};

use crate::order::sorted;
use crate::recordings::{Recordings, end_of, id_of, seconds_of, stable_hash};
use crate::result::{date_of, parse_variant};
use crate::result_files::{VERSION, heading, parse};
use crate::{AttemptId, GameResult, Initials, Origin, Problem, Progress, Recording, ResultId, Store, StoreError};

/// Once it is migrated, this file only says so. That also stops the first release from pruning.
const SCORES_FILE: &str = "scores.txt";

#[derive(PartialEq, Eq)]
pub enum Migration {
    /// The store could not be read.
    Unknown,
    /// `scores.txt` is yet to be replaced. These are its bytes.
    Pending(Option<Vec<u8>>),
    Done,
    /// A later release has the store, so nothing in it may be pruned.
    Newer,
}

/// A line of format 1.
struct OldEntry {
    variant: Variant,
    score: u32,
    initials: Option<Initials>,
    started: String,
    replay: String,
}

impl OldEntry {
    fn parse(words: &[&str]) -> Option<Self> {
        let (variant, &[score, initials, started, replay]) = words.split_last_chunk()?;
        let (variant, score, initials) = (parse_variant(variant)?, score.parse().ok()?, Initials::new(initials));
        Some(Self { variant, score, initials, started: started.into(), replay: replay.into() })
    }
}

impl Migration {
    /// Gives the results that the old files hold, other than those of games that are `known`.
    pub fn read(
        store: &dyn Store,
        recordings: &Recordings,
        known: &[GameResult],
        problems: &mut Vec<Problem>,
    ) -> Result<(Self, Vec<GameResult>), StoreError> {
        let bytes = store.read(SCORES_FILE)?;
        let table = parse(&decode_text(bytes.as_deref().unwrap_or_default()), OldEntry::parse);
        let location = store.location(SCORES_FILE);
        match table.version {
            Some(VERSION) => return Ok((Self::Done, Vec::new())),
            Some(newer) if newer > VERSION => {
                problems.push(Problem::Newer(location));
                return Ok((Self::Newer, Vec::new()));
            }
            _ => problems.extend(table.damage.map(|line| Problem::DamagedLine { location, line })),
        }
        let mut results = convert(&table.entries, recordings);
        results.retain(|result| known.iter().all(|known| known.attempt != result.attempt));
        Ok((Self::Pending(bytes), results))
    }

    /// Sets the old table aside. Its results must be stored first.
    pub fn finish(&mut self, store: &dyn Store) -> Result<(), StoreError> {
        let Self::Pending(old) = self else { return Ok(()) };
        if let Some(bytes) = old {
            store.write(&format!("scores-1-{:08x}.txt", stable_hash(&decode_text(bytes)) as u32), bytes)?;
        }
        store.write(SCORES_FILE, (heading() + "# The scores are in the folder 'results'.\n").as_bytes())?;
        *self = Self::Done;
        Ok(())
    }
}

fn convert(entries: &[OldEntry], recordings: &Recordings) -> Vec<GameResult> {
    // Those names begin with the time of saving, which is the only order that format 1 has.
    let names = recordings.automatic().map(|(_, name)| name).filter(|name| is_old_name(name)).collect();
    let names = sorted(names, |&name| name);
    let mut results: Vec<_> = names.into_iter().filter_map(|name| from_recording(name, recordings)).collect();

    for (index, entry) in entries.iter().enumerate() {
        let (id, attempt) = (id_of(&entry.replay), attempt_of(entry.variant, &entry.started));
        let same_game = results.iter_mut().filter(|(result, _)| result.attempt == attempt);
        same_game.for_each(|(result, _)| result.initials = entry.initials);
        // A recording knows the whole score, where the table may have only the digits that showed.
        if !results.iter().any(|(it, shown)| (it.id, it.attempt, *shown) == (id, attempt, entry.score)) {
            results.retain(|(result, _)| (result.id, result.attempt) != (id, attempt));
            let is_taken = results.iter().any(|(result, _)| result.id == id);
            let id = if is_taken { ResultId(stable_hash(&format!("{} {index}", entry.replay))) } else { id };
            let result =
                GameResult { score: entry.score, initials: entry.initials, ..blank(id, entry.variant, &entry.started) };
            results.push((result, entry.score));
        }
    }
    (1..).zip(results).map(|(number, (result, _))| GameResult { number, ..result }).collect()
}

/// Such as `2027-01-02-193000-123_bomber_35_fair_unfinished.replay`.
fn is_old_name(name: &str) -> bool {
    let standing = name.strip_suffix(".replay").and_then(|stem| stem.split('_').nth(3));
    standing.is_some_and(|standing| Eligibility::NAMES.contains(&standing))
}

fn attempt_of(variant: Variant, started: &str) -> AttemptId {
    AttemptId(stable_hash(&format!("{} {} {started}", variant.game.about().name, variant.rules.name())))
}

/// Gives the result, and its score as the game showed it.
fn from_recording(name: &str, recordings: &Recordings) -> Option<(GameResult, u32)> {
    let replay = recordings.read(&Recording::Result(id_of(name))).ok()?;
    let end = end_of(&replay);
    let result = GameResult {
        eligibility: replay.eligibility,
        progress: if name.ends_with("_unfinished.replay") { Progress::Unfinished } else { Progress::Finished },
        score: end.score(),
        tally: end.tally(),
        frames: end.frame(),
        seconds: seconds_of(&end),
        ..blank(id_of(name), replay.setup.variant(), replay.started.as_deref().unwrap_or(name))
    };
    Some((result, end.shown_score()))
}

fn blank(id: ResultId, variant: Variant, started: &str) -> GameResult {
    GameResult {
        id,
        attempt: attempt_of(variant, started),
        replaces: None,
        number: 0,
        variant,
        eligibility: Eligibility::Fair,
        progress: Progress::Finished,
        origin: Origin::Started,
        score: 0,
        tally: Tally::default(),
        rival: None,
        frames: 0,
        seconds: 0,
        date: date_of(started),
        initials: None,
        signings: 0,
    }
}
