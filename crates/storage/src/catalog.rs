//! Score tables and lists of games. They are derived from the results, and never stored.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use ackack_games::phantoms::{Map, MapId};
use ackack_games::{Challenge, Contest, GameId, Medal, Variant};
use ackack_replay::Eligibility;

use crate::order::sorted;
use crate::{AttemptId, GameResult, KeptMap, Origin, ReplayFile, ResultId, Statistics};

const PLACES: usize = 10;
/// How many of the latest games keep their recordings, whatever they scored.
const RECENT: usize = 20;
/// The same for tries at challenges. They come so fast that they would soon push out all else.
const RECENT_TRIES: usize = 5;
/// How many of the latest bests in daily games and races keep theirs. There are new tables every day.
const RECENT_BESTS: usize = 30;
/// An unfinished game of this length keeps its recording until the player deletes it.
const WORTH_KEEPING_SECONDS: u32 = 60;

/// The top ten of one variant, or the best of a challenge, a daily game or a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Which.
    pub variant: Variant,
    /// One for each game, best first.
    pub entries: Vec<GameResult>,
}

/// A result that has its recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The result.
    pub result: GameResult,
    /// Whether it is among the ten best finished games, or is a challenge's best. If so, its recording can't be deleted.
    pub is_top_ten: bool,
    /// Whether the game has a finished result, so that playing on from an unfinished one is a retry.
    pub has_finished: bool,
}

/// What the menus show of the library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalog {
    /// The tables that have entries.
    pub tables: Vec<Table>,
    /// The games that can be watched or continued, latest first.
    pub listings: Vec<Listing>,
    /// The replays that are no result's, by game and then best first.
    pub files: Vec<ReplayFile>,
    /// The maps that the player has imported, by name.
    pub maps: Vec<KeptMap>,
    /// What all the games add up to.
    pub statistics: Statistics,
    /// The challenges' bests that have yet to be checked against their recordings.
    pub unchecked: Vec<GameResult>,
}

impl Table {
    /// Whether its recordings are kept for good.
    fn is_lasting(&self) -> bool {
        matches!(self.variant.contest, None | Some(Contest::Challenge(_)))
    }
}

/// Of equal scores, the earlier is the better.
fn rank(result: &GameResult) -> impl Ord + use<> {
    (Reverse(result.score), result.number, result.id)
}

/// The best ten games among `results`, for each variant. `by` says which result stands for a game.
fn top_tens<K: Ord>(results: Vec<&GameResult>, by: fn(&GameResult) -> K) -> Vec<Table> {
    let mut results = sorted(results, |result| (result.attempt, by(result)));
    results.dedup_by_key(|result| result.attempt);
    let mut tables = Vec::<Table>::new();
    // A day's game or a race that came to nothing has still been played.
    let counts_at_zero = |it: &GameResult| it.is_finished() && it.variant.contest.is_some() && it.challenge().is_none();
    for result in results.into_iter().filter(|result| result.score > 0 || counts_at_zero(result)) {
        let index = tables.binary_search_by_key(&result.variant, |table| table.variant).unwrap_or_else(|index| {
            tables.insert(index, Table { variant: result.variant, entries: Vec::new() });
            index
        });
        let entries = &mut tables[index].entries;
        let place = entries.partition_point(|better| rank(better) < rank(result));
        let places = if result.variant.contest.is_some() { 1 } else { PLACES };
        if place < places {
            entries.insert(place, *result);
            entries.truncate(places);
        }
    }
    tables
}

/// The unfinished results that have been played on from.
pub fn replaced<'a>(results: impl Iterator<Item = &'a GameResult>) -> HashSet<ResultId> {
    results.filter_map(|result| result.replaces).collect()
}

impl Catalog {
    pub(crate) fn new(
        results: &[&GameResult],
        has_recording: impl Fn(ResultId) -> bool,
        checked: &HashMap<ResultId, bool>,
    ) -> Self {
        let replaced = replaced(results.iter().copied());
        let counts =
            |result: &&GameResult| result.is_finished() || !replaced.contains(&result.id) && has_recording(result.id);
        let current = || results.iter().copied().filter(counts);
        // A medal is its replay.
        let is_proven =
            |it: &GameResult| it.challenge().is_none() || has_recording(it.id) && checked.get(&it.id) != Some(&false);
        let fair = || current().filter(|result| result.eligibility == Eligibility::Fair && is_proven(result));

        // An unfinished game can lose its points again. So what it pushes out of a table must stay whole.
        let finished_tables = top_tens(fair().filter(|result| result.is_finished()).collect(), rank);
        let top_ten: HashSet<_> = finished_tables
            .iter()
            .filter(|table| table.is_lasting())
            .flat_map(|table| &table.entries)
            .map(|it| it.id)
            .collect();
        let tables = top_tens(fair().collect(), |result| {
            (!result.is_finished(), Reverse(if result.is_finished() { 0 } else { result.frames }), rank(result))
        });

        let listings = current()
            .filter(|result| has_recording(result.id))
            .map(|&result| Listing { result, is_top_ten: top_ten.contains(&result.id), has_finished: false })
            .collect();
        let mut listings = sorted(listings, |listing| Reverse((listing.result.number, listing.result.id)));
        let finished: HashSet<_> = current().filter(|result| result.is_finished()).map(|it| it.attempt).collect();
        listings.iter_mut().for_each(|listing| listing.has_finished = finished.contains(&listing.result.attempt));
        let entries = tables.iter().flat_map(|table| &table.entries).copied();
        let unchecked = entries.filter(|it| it.challenge().is_some() && !checked.contains_key(&it.id)).collect();
        let statistics =
            Statistics::new(results.iter().copied().filter(|it| it.is_finished() || !replaced.contains(&it.id)));
        Self { tables, listings, statistics, unchecked, ..Self::default() }
    }

    /// The best result in a challenge or a daily game.
    pub fn best(&self, game: GameId, contest: Contest) -> Option<&GameResult> {
        let table = self.tables.iter().find(|it| (it.variant.game, it.variant.contest) == (game, Some(contest)));
        table?.entries.first()
    }

    /// The medal that has been won in a challenge.
    pub fn medal(&self, challenge: &'static Challenge) -> Option<Medal> {
        challenge.medal_for(self.best(challenge.game, Contest::Challenge(challenge))?.score)
    }

    /// One table, best first.
    pub fn top_ten(&self, variant: Variant) -> &[GameResult] {
        self.tables.iter().find(|table| table.variant == variant).map_or(&[], |table| &table.entries)
    }

    /// A game's entry in its table, with its place from 1.
    pub fn entry_of(&self, attempt: AttemptId) -> Option<(usize, &GameResult)> {
        self.tables.iter().flat_map(|table| (1..).zip(&table.entries)).find(|(_, entry)| entry.attempt == attempt)
    }

    /// A built-in or kept map.
    pub fn map(&self, id: MapId) -> Option<Map> {
        Map::BUILT_IN.into_iter().chain(self.maps.iter().map(|kept| kept.map.clone())).find(|map| map.id() == id)
    }

    /// What to call a map. One that is not kept goes by the start of its id.
    pub fn map_name(&self, id: MapId) -> String {
        match (self.maps.iter().find(|kept| kept.map.id() == id), id) {
            (Some(kept), _) => kept.name.clone(),
            (None, MapId::Own(hash)) => format!("map {:06x}", hash >> 40),
            (None, _) => id.to_string(),
        }
    }

    /// The listing of a result, if it has its recording.
    pub fn listing(&self, id: ResultId) -> Option<&Listing> {
        self.listings.iter().find(|listing| listing.result.id == id)
    }

    /// The games that can be continued, latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(|listing| !listing.result.is_finished())
    }

    /// The game that Continue means, of one kind or of any. One that was taken over, has already been
    /// finished or is only a challenge comes after all others.
    pub fn to_continue(&self, game: Option<GameId>) -> Option<&Listing> {
        let candidates = self.unfinished().filter(|it| game.is_none_or(|game| game == it.result.variant.game));
        candidates.min_by_key(|it| {
            it.result.origin == Origin::TakenOver
                || it.result.challenge().is_some()
                || it.has_finished && it.result.eligibility == Eligibility::Fair
        })
    }

    /// The results whose recordings must stay.
    pub(crate) fn worth_keeping(&self) -> HashSet<ResultId> {
        let entries_of =
            |is_lasting| self.tables.iter().filter(move |it| it.is_lasting() == is_lasting).flat_map(|it| &it.entries);
        let bests = sorted(entries_of(false).collect(), |result| Reverse((result.number, result.id)));
        let entries = entries_of(true).chain(bests.into_iter().take(RECENT_BESTS));
        let recent = |are_tries, count| {
            self.listings.iter().filter(move |it| it.result.challenge().is_some() == are_tries).take(count)
        };
        let is_notable = |listing: &&Listing| {
            listing.is_top_ten || !listing.result.is_finished() && listing.result.seconds >= WORTH_KEEPING_SECONDS
        };
        let continues = GameId::ALL.iter().filter_map(|&game| self.to_continue(Some(game)));
        let listings = recent(false, RECENT)
            .chain(recent(true, RECENT_TRIES))
            .chain(self.listings.iter().filter(is_notable))
            .chain(continues);
        listings.map(|listing| &listing.result).chain(entries).map(|result| result.id).collect()
    }
}
