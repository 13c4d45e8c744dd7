//! Scores and recordings on the host's shelves. Another instance may be using them too, so the
//! scores are always locked, read again and merged before they are written.

use ackack_games::{GameId, Play};
use ackack_replay::{Replay, Standing};

use super::{Entry, ScoreTable};
use crate::Host;

/// The name of the file that holds the scores.
pub const SCORES_FILE: &str = "scores.txt";
/// Every game is recorded here. This is the only folder that is ever pruned.
const AUTOMATIC: &str = "replays/auto";
const SAVED: &str = "replays/saved";
const EXTENSION: &str = ".replay";
const UNFINISHED: &str = "unfinished";
const RECENT_KEPT: usize = 20;

/// A recording. What a list shows of it is in its name, so listing reads no files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: String,
    pub is_saved: bool,
}

/// What a name that the archive gave says.
pub struct Particulars<'a> {
    pub time: &'a str,
    pub game: GameId,
    pub score: &'a str,
    pub standing: &'a str,
    pub is_unfinished: bool,
}

impl Listing {
    pub fn automatic(name: &str) -> Self {
        Self { name: name.into(), is_saved: false }
    }

    pub fn path(&self) -> String {
        format!("{}/{}", if self.is_saved { SAVED } else { AUTOMATIC }, self.name)
    }

    pub fn particulars(&self) -> Option<Particulars<'_>> {
        let mut parts = self.name.strip_suffix(EXTENSION)?.split('_');
        let (time, game) = (parts.next()?, GameId::named(parts.next()?).ok()?);
        let (score, standing) = (parts.next()?, parts.next()?);
        let is_ours =
            time.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') && Standing::NAMES.contains(&standing);
        is_ours.then(|| Particulars { time, game, score, standing, is_unfinished: parts.next() == Some(UNFINISHED) })
    }

    /// The name under which a replay that ends at `end` is kept or handed over.
    pub fn name_for(host: &mut dyn Host, replay: &Replay, end: &Play, is_unfinished: bool) -> String {
        let (game, state) =
            (replay.setup.game.about().name, if is_unfinished { format!("_{UNFINISHED}") } else { String::new() });
        format!("{}_{game}_{}_{}{state}{EXTENSION}", host.timestamp(), end.score(), replay.standing.name())
    }
}

#[derive(Default)]
pub struct Archive {
    pub scores: ScoreTable,
    /// Newest first.
    pub recordings: Vec<Listing>,
    /// The results of this run. They stay in the table even if it cannot be stored.
    own: Vec<Entry>,
    /// What the player should be told.
    pub news: Vec<String>,
}

impl Archive {
    /// Reads the scores, merges this run's into them, and stores the result if that differs.
    pub fn sync(&mut self, host: &mut dyn Host) -> Result<(), String> {
        let lock = host.lock();
        let result = self.merge_scores(host, lock.as_ref().err());
        self.relist(host);
        result
    }

    /// `obstacle` is why nothing may be written, if there is a reason.
    fn merge_scores(&mut self, host: &mut dyn Host, obstacle: Option<&String>) -> Result<(), String> {
        self.own.iter().for_each(|entry| self.scores.enter(entry.clone()));
        let (stored, damage) =
            host.read(SCORES_FILE)?.map_or(Ok((ScoreTable::default(), None)), |text| ScoreTable::parse(&text))?;
        self.scores = stored.clone();
        self.own.iter().for_each(|entry| self.scores.enter(entry.clone()));
        if let Some(cause) = obstacle {
            return Err(cause.clone());
        }
        if let Some(line) = damage {
            let aside = format!("scores-damaged-{}.txt", host.timestamp());
            // Copying first means that there is never a moment with no score file.
            host.copy(SCORES_FILE, &aside)?;
            self.news.push(format!(
                "{SCORES_FILE} is damaged at line {line}. It is set aside as {aside}, and its readable scores are kept."
            ));
        }
        if self.scores != stored || damage.is_some() {
            host.write(SCORES_FILE, &self.scores.to_string())
        } else {
            Ok(())
        }
    }

    fn relist(&mut self, host: &mut dyn Host) {
        self.recordings.clear();
        for (folder, is_saved) in [(AUTOMATIC, false), (SAVED, true)] {
            for name in host.list(folder).into_iter().filter(|name| !name.starts_with('.')) {
                let place = self.recordings.partition_point(|listed| listed.name > name);
                self.recordings.insert(place, Listing { name, is_saved });
            }
        }
    }

    /// Files a game that ends at `end` under `name`, with its score if it was fair. `replaces` is
    /// the file that held it before it was continued.
    pub fn file(
        &mut self,
        host: &mut dyn Host,
        name: &str,
        (replay, end): (&Replay, &Play),
        initials: &str,
        replaces: Option<&str>,
    ) -> Result<(), String> {
        if let (Standing::Fair, Some(started)) = (replay.standing, &replay.started) {
            let (variant, score, initials) = (replay.setup.variant(), end.score(), initials.into());
            self.own.push(Entry { variant, score, initials, started: started.clone(), replay: name.into() });
        }
        let lock = host.lock();
        let (path, text) = (Listing::automatic(name).path(), replay.to_string());
        // The recording goes first, so that a crash never leaves a score without one.
        let mut recorded = host.write(&path, &text);
        let mut scored = self.merge_scores(host, lock.as_ref().err());
        if scored.is_err() && recorded.is_ok() {
            // There may be room for only one of the two, and the score matters more.
            host.remove(&path);
            scored = self.merge_scores(host, lock.as_ref().err());
            recorded = host.write(&path, &text);
        }
        if scored.is_ok() {
            self.prune(host, name, replaces.filter(|_| recorded.is_ok()));
        }
        self.relist(host);
        scored.and(recorded)
    }

    /// Keeps the latest games, the top tens, and the last unfinished game of each kind and standing.
    fn prune(&mut self, host: &mut dyn Host, newest: &str, replaced: Option<&str>) {
        self.relist(host);
        let (mut seen, mut continues) = (0, Vec::new());
        for listing in self.recordings.iter().filter(|listing| !listing.is_saved) {
            let Some(Particulars { game, standing, is_unfinished, .. }) = listing.particulars() else { continue };
            if Some(&*listing.name) != replaced {
                seen += 1;
                if is_unfinished && !continues.contains(&(game, standing)) {
                    continues.push((game, standing));
                    continue;
                }
                if seen <= RECENT_KEPT {
                    continue;
                }
            }
            if listing.name != newest && self.scores.entries().iter().all(|entry| entry.replay != listing.name) {
                host.remove(&listing.path());
            }
        }
    }

    /// Keeps a replay for good.
    pub fn save(&mut self, host: &mut dyn Host, replay: &Replay, end: &Play) -> Result<(), String> {
        let listing = Listing { name: Listing::name_for(host, replay, end, false), is_saved: true };
        host.write(&listing.path(), &replay.to_string())?;
        self.relist(host);
        Ok(())
    }

    /// Puts initials to this run's result that is recorded as `name`.
    pub fn sign(&mut self, host: &mut dyn Host, name: &str, initials: &str) -> Result<(), String> {
        self.own.iter_mut().filter(|entry| entry.replay == name).for_each(|entry| entry.initials = initials.into());
        self.sync(host)
    }

    /// The latest unfinished game of one kind, or of any.
    pub fn unfinished(&self, game: Option<GameId>) -> Option<&Listing> {
        let fits = |it: Particulars<'_>| it.is_unfinished && game.is_none_or(|game| game == it.game);
        self.recordings.iter().find(|listing| !listing.is_saved && listing.particulars().is_some_and(fits))
    }
}
