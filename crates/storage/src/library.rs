//! Results and recordings together, and the order of writing that keeps them in step.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use ackack_games::phantoms::{Map, MapId};
use ackack_games::{Play, Undrawn};
use ackack_replay::{Eligibility, Replay};

use crate::catalog::replaced;
use crate::maps::MapFiles;
use crate::migration::Migration;
use crate::recordings::{Recordings, id_of, in_order, seconds_of, stable_hash};
use crate::result::date_of;
use crate::result_files::ResultFiles;
use crate::{
    AttemptId, Backup, Catalog, GameResult, Initials, Origin, Problem, Progress, Recording, ResultId, Rival, Store,
    StoreError,
};

/// How often to read again while another instance keeps changing the files.
const MOST_READS: usize = 5;

/// A game as far as it has got, to be stored.
#[derive(Clone)]
pub struct Save {
    /// A new id for the result.
    pub id: ResultId,
    /// The game's id.
    pub attempt: AttemptId,
    /// The unfinished result that this one was played on from.
    pub replaces: Option<ResultId>,
    /// Whether it is final.
    pub progress: Progress,
    /// How the game began.
    pub origin: Origin,
    /// Who is playing.
    pub initials: Option<Initials>,
    /// What it is against, if it is a race.
    pub rival: Option<Rival>,
    /// That rival's replay, unless it has been lost.
    pub rival_replay: Option<Replay>,
    /// The recording.
    pub replay: Replay,
    /// The game at the recording's end.
    pub end: Play,
}

/// Every result, recording and map. What can't be written stays here, and is tried again at each change.
pub struct Library {
    store: Arc<dyn Store>,
    files: ResultFiles,
    recordings: Recordings,
    maps: MapFiles,
    migration: Migration,
    unwritten_results: Vec<GameResult>,
    unwritten_replays: Vec<(GameResult, Replay)>,
    /// For each result of a challenge that has been checked, whether its recording bears it out.
    checked: HashMap<ResultId, bool>,
    last_file_name: u64,
    /// Whether the last write failed, so that the player has been told.
    is_failing: bool,
    problems: Vec<Problem>,
}

impl Library {
    /// Reads what is stored, in any released format. It writes nothing. `random` must differ from
    /// one instance to the next.
    pub fn open(store: Arc<dyn Store>, random: u64) -> Self {
        let mut library = Self {
            files: ResultFiles::new(store.clone()),
            recordings: Recordings::new(store.clone()),
            maps: MapFiles::new(store.clone()),
            store,
            migration: Migration::Unknown,
            unwritten_results: Vec::new(),
            unwritten_replays: Vec::new(),
            checked: HashMap::new(),
            last_file_name: random,
            is_failing: false,
            problems: Vec::new(),
        };
        if let Err(error) = library.read() {
            library.problems.push(Problem::CannotRead(error));
        }
        library
    }

    /// Takes in what other instances have stored.
    pub fn refresh(&mut self) {
        _ = self.read();
    }

    fn read(&mut self) -> Result<(), StoreError> {
        self.files.refresh(&mut self.problems)?;
        // A save replaces both a file of results and a recording, so the two are read until they agree.
        for _ in 0..MOST_READS {
            self.recordings.refresh()?;
            if !self.files.refresh(&mut self.problems)? {
                break;
            }
        }
        if self.migration == Migration::Unknown {
            let (migration, results) =
                Migration::read(&*self.store, &self.recordings, self.files.results(), &mut self.problems)?;
            self.migration = migration;
            self.unwritten_results.extend(results);
        }
        self.maps.refresh(&mut self.problems)
    }

    /// What the player has not yet been told.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    /// Every result, with this instance's changes in place of what is stored.
    fn results(&self) -> Vec<&GameResult> {
        let changed: HashSet<_> = self.unwritten_results.iter().map(|result| result.id).collect();
        let unchanged = self.files.results().iter().filter(|result| !changed.contains(&result.id));
        unchanged.chain(&self.unwritten_results).collect()
    }

    fn unwritten_replay(&self, id: ResultId) -> Option<&Replay> {
        self.unwritten_replays.iter().find(|(result, _)| result.id == id).map(|(_, replay)| replay)
    }

    /// The tables and lists, as they stand.
    pub fn catalog(&self) -> Catalog {
        let results = self.results();
        Catalog {
            files: in_order(self.recordings.files(|id| results.iter().any(|result| result.id == id))),
            maps: self.maps.all(),
            ..Catalog::new(&results, |id| self.recordings.has(id) || self.unwritten_replay(id).is_some(), &self.checked)
        }
    }

    /// Plays the recording of one of the catalog's `unchecked` results. If that does not bear the result
    /// out, the catalog passes over it from now on.
    pub fn check(&mut self, result: &GameResult) {
        let replay = self.replay(&Recording::Result(result.id)).ok().filter(|it| it.eligibility == Eligibility::Fair);
        let end = replay
            .and_then(|replay| replay.verify_with(&mut Undrawn).ok())
            .filter(|it| it.checksums > 0)
            .map(|it| it.end);
        self.checked.insert(
            result.id,
            end.is_some_and(|end| (end.setup().variant(), end.points()) == (result.variant, result.score)),
        );
    }

    /// Checks every medal.
    pub fn check_medals(&mut self) {
        while let unchecked @ [_, ..] = &self.catalog().unchecked[..] {
            unchecked.iter().for_each(|result| self.check(result));
        }
    }

    /// Reads up to `count` of the replay files that `catalog` has no summary of, and gives it theirs.
    pub fn summarise(&mut self, catalog: &mut Catalog, count: usize) {
        for file in catalog.files.iter_mut().filter(|file| file.summary.is_none()).take(count) {
            file.summary = Some(self.recordings.summarise(&file.recording));
        }
        catalog.files = in_order(std::mem::take(&mut catalog.files));
    }

    /// Reads a replay.
    pub fn replay(&self, recording: &Recording) -> Result<Replay, StoreError> {
        match recording {
            Recording::Result(id) if let Some(replay) = self.unwritten_replay(*id) => Ok(replay.clone()),
            _ => self.recordings.read(recording),
        }
    }

    /// Where a person would find a replay, if it is stored.
    pub fn location(&self, recording: &Recording) -> Option<String> {
        self.recordings.path(recording).ok().map(|path| self.store.location(&path))
    }

    /// Adds a result and its recording.
    pub fn add(&mut self, save: Save) {
        self.refresh();
        let Save { id, attempt, mut replaces, progress, origin, initials, rival, rival_replay, replay, end } = save;
        // A save that never reached the store gives way to this one, and hands on what it replaced.
        if let Some(unwritten) = self.unwritten_results.iter().find(|it| Some(it.id) == replaces)
            && self.unwritten_replay(unwritten.id).is_some()
        {
            let skipped = unwritten.id;
            replaces = unwritten.replaces;
            self.unwritten_results.retain(|result| result.id != skipped);
        }
        let result = GameResult {
            id,
            attempt,
            replaces,
            number: self.results().iter().map(|result| result.number).max().unwrap_or(0).saturating_add(1),
            variant: replay.setup.variant(),
            eligibility: replay.eligibility,
            progress,
            origin,
            score: end.points(),
            tally: end.tally(),
            rival,
            frames: end.frame(),
            seconds: seconds_of(&end),
            date: date_of(replay.started.as_deref().unwrap_or_default()),
            initials,
            signings: 0,
        };
        self.unwritten_replays.retain(|(old, _)| Some(old.id) != save.replaces);
        self.checked.extend(result.challenge().map(|_| (id, true)));
        self.unwritten_results.push(result);
        self.unwritten_replays.push((result, replay));
        self.flush();
        // It goes last, so that it never takes the room that the race's own record needs.
        if let (Some(rival), Some(replay), false) = (rival, rival_replay, self.is_failing) {
            _ = self.recordings.add_rival(rival.id, &replay);
        }
    }

    /// Puts initials to a result.
    pub fn sign(&mut self, id: ResultId, initials: Option<Initials>) {
        self.refresh();
        let found = self.results().into_iter().find(|result| result.id == id && result.initials != initials);
        let Some(&result) = found else { return };
        self.unwritten_results.retain(|result| result.id != id);
        self.unwritten_results.push(GameResult { initials, signings: result.signings.saturating_add(1), ..result });
        self.flush();
    }

    /// Keeps a replay until the player deletes it.
    pub fn keep(&mut self, replay: &Replay) -> Result<(), StoreError> {
        self.refresh();
        self.recordings.keep(replay)
    }

    /// Deletes a replay. A finished result stays, and an unfinished one no longer counts.
    pub fn delete(&mut self, recording: &Recording) -> Result<(), StoreError> {
        self.read()?;
        let id = match recording {
            Recording::Result(id) => Some(*id),
            Recording::Stray(name) => Some(id_of(name)),
            Recording::Rival(_) | Recording::Kept(_) => None,
        };
        // What is unwritten may never be, so a recording must be outside the top ten without it too.
        let catalogs = [self.catalog(), self.stored_catalog()];
        if catalogs.iter().any(|it| id.and_then(|id| it.listing(id)).is_some_and(|listing| listing.is_top_ten)) {
            return Err(StoreError::InTopTen);
        }
        self.unwritten_replays.retain(|(result, _)| Some(result.id) != id);
        match self.recordings.remove(recording) {
            Ok(()) | Err(StoreError::Missing) => self.flush(),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Keeps a map until the player deletes it, under `name` or one like it.
    pub fn keep_map(&mut self, name: &str, map: &Map) -> Result<(), StoreError> {
        self.maps.refresh(&mut self.problems)?;
        self.maps.add(name, map)
    }

    /// Deletes a kept map. Its results and replays stay.
    pub fn delete_map(&mut self, id: MapId) -> Result<(), StoreError> {
        self.maps.refresh(&mut self.problems)?;
        self.maps.remove(id)
    }

    /// Every result and map, and every replay that can be read. The settings are left for the caller.
    pub fn back_up(&mut self) -> Backup {
        self.refresh();
        let catalog = self.catalog();
        let of_results = catalog.listings.iter().map(|listing| Recording::Result(listing.result.id));
        let of_rivals = self.recordings.rivals().iter().map(|&id| Recording::Rival(id));
        let recordings = of_results.chain(of_rivals).chain(catalog.files.iter().map(|file| file.recording.clone()));
        let replays = recordings.filter_map(|recording| Some((self.replay(&recording).ok()?, recording)));
        Backup::new(self.results().into_iter().copied().collect(), replays, self.maps.all())
    }

    /// Adds all that `backup` has and this library lacks.
    pub fn restore(&mut self, backup: &Backup) -> Result<(), StoreError> {
        self.read()?;
        let replaced = replaced(self.results().into_iter());
        for (recording, replay) in backup.replays() {
            match recording {
                Recording::Result(id) if self.recordings.has(id) || replaced.contains(&id) => {}
                Recording::Result(id) => {
                    backup.result(id).map_or(Ok(()), |result| self.recordings.add(result, &replay))?
                }
                Recording::Rival(id) => self.recordings.add_rival(id, &replay)?,
                Recording::Kept(name) | Recording::Stray(name) => self.recordings.add_kept(&name, &replay)?,
            }
        }
        self.write_results(backup.results())?;
        self.flush();
        backup.maps().iter().try_for_each(|kept| self.maps.add(&kept.name, &kept.map))
    }

    /// Whether anything is yet to be stored.
    pub fn has_unwritten(&self) -> bool {
        let is_migrating = matches!(self.migration, Migration::Pending(Some(_)));
        is_migrating || !self.unwritten_results.is_empty() || !self.unwritten_replays.is_empty()
    }

    /// Writes whatever is unwritten, and prunes the recordings.
    pub fn flush(&mut self) {
        // Pruning may make the room that the first try lacked.
        let outcome = self.write().or_else(|_| {
            self.prune();
            self.write()
        });
        self.prune();
        if let Err(error) = &outcome
            && !self.is_failing
        {
            self.problems.push(Problem::CannotSave(error.clone()));
        }
        self.is_failing = outcome.is_err();
    }

    /// Recordings go first, so that a kill never leaves a result without one. A finished result is
    /// written even if its recording can't be, since the score matters more.
    fn write(&mut self) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        self.unwritten_replays.retain(|(result, replay)| {
            self.recordings.add(result, replay).map_err(|error| outcome = Err(error)).is_err()
        });
        let (ready, waiting): (Vec<_>, Vec<_>) = self
            .unwritten_results
            .iter()
            .partition(|result| result.is_finished() || self.unwritten_replay(result.id).is_none());
        self.write_results(&ready)?;
        self.unwritten_results = waiting;
        if !self.files.results().is_empty() {
            self.migration.finish(&*self.store)?;
        }
        outcome
    }

    fn write_results(&mut self, results: &[GameResult]) -> Result<(), StoreError> {
        if results.is_empty() {
            return Ok(());
        }
        self.last_file_name = stable_hash(&self.last_file_name.to_string());
        let (replaced, recordings) = (replaced(self.files.results().iter()), &self.recordings);
        let is_obsolete = |it: &GameResult| !it.is_finished() && replaced.contains(&it.id) && !recordings.has(it.id);
        self.files.add(results, self.last_file_name, is_obsolete)
    }

    fn stored_catalog(&self) -> Catalog {
        Catalog::new(&self.files.results().iter().collect::<Vec<_>>(), |id| self.recordings.has(id), &self.checked)
    }

    /// Only stored results decide what goes, and only their own recordings and their rivals' ever do.
    fn prune(&mut self) {
        if self.migration != Migration::Done {
            return;
        }
        let (catalog, results) = (self.stored_catalog(), self.files.results());
        let worth_keeping = catalog.worth_keeping();
        let result_of = |id| results.binary_search_by_key(&id, |result| result.id).ok().map(|index| &results[index]);
        // A medal must be sure before the next best goes. A recording that failed its check is evidence.
        let may_go = |result: &&GameResult| {
            !worth_keeping.contains(&result.id)
                && self.checked.get(&result.id) != Some(&false)
                && catalog.unchecked.iter().all(|medal| medal.variant != result.variant)
        };
        let unwanted = self.recordings.automatic().filter_map(|(id, _)| result_of(id)).filter(may_go);
        for id in unwanted.map(|result| result.id).collect::<Vec<_>>() {
            _ = self.recordings.remove(&Recording::Result(id));
        }
        let recorded = catalog.listings.iter().map(|it| &it.result).filter(|it| self.recordings.has(it.id));
        let wanted: Vec<_> = recorded.filter_map(|race| Some(race.rival?.id)).collect();
        for id in self.recordings.rivals().to_vec().into_iter().filter(|id| !wanted.contains(id)) {
            _ = self.recordings.remove(&Recording::Rival(id));
        }
    }
}
