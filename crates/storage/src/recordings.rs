//! The replay files: one for each recent or notable result, their rivals', and those that the player has kept.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use ackack_games::{Play, Undrawn, Variant};
use ackack_replay::{Eligibility, OpenError, Replay, decode_text, link};

use crate::order::sorted;
use crate::{GameResult, ResultId, RivalId, Store, StoreError};

/// Every game is recorded here.
const AUTOMATIC: &str = "replays/auto";
const RIVALS: &str = "replays/rivals";
/// Nothing here is ever pruned.
const KEPT: &str = "replays/saved";
const EXTENSION: &str = ".replay";

/// Names a stored replay.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Recording {
    /// That of a result.
    Result(ResultId),
    /// That of a race's rival.
    Rival(RivalId),
    /// A file that the player kept, or put among the kept ones.
    Kept(String),
    /// A file among the automatic ones that belongs to no result.
    Stray(String),
}

/// What a replay comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// What was played.
    pub variant: Variant,
    /// Whether it was played unaided.
    pub eligibility: Eligibility,
    /// Its whole score, or a challenge's count.
    pub score: u32,
    /// Its length in game time.
    pub seconds: u32,
}

impl Summary {
    fn of(replay: &Replay) -> Self {
        let end = end_of(replay);
        Self {
            variant: replay.setup.variant(),
            eligibility: replay.eligibility,
            score: end.points(),
            seconds: seconds_of(&end),
        }
    }
}

/// The game at its end, with no picture.
pub fn end_of(replay: &Replay) -> Play {
    let mut play = Play::new(replay.setup.clone());
    while replay.advance(&mut play, &mut Undrawn).is_some() {}
    play
}

pub fn seconds_of(play: &Play) -> u32 {
    play.time().duration().as_secs() as u32
}

/// A replay file that is no result's. It can be watched, but never continued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayFile {
    /// Which it is.
    pub recording: Recording,
    /// Its file's name.
    pub name: String,
    /// What it holds, once it has been read.
    pub summary: Option<Result<Summary, StoreError>>,
}

/// By game and then best first. Those with no summary come last.
pub fn in_order(files: Vec<ReplayFile>) -> Vec<ReplayFile> {
    sorted(files, |file| {
        let summary = file.summary.clone().and_then(Result::ok);
        (summary.is_none(), summary.map(|it| (it.variant.game, Reverse((it.score, it.seconds)))), file.name.clone())
    })
}

/// 64-bit FNV-1a. Stored ids depend on it, so it is spelt out.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3))
}

/// The result that a file would belong to: the one that its name ends with. The first release's
/// names have none, so the whole name stands for one.
pub fn id_of(name: &str) -> ResultId {
    let last_part = name.strip_suffix(EXTENSION).and_then(|stem| stem.rsplit('_').next());
    let id = last_part.filter(|part| part.len() == 16).and_then(|part| u64::from_str_radix(part, 16).ok());
    ResultId(id.unwrap_or_else(|| stable_hash(name)))
}

pub struct Recordings {
    store: Arc<dyn Store>,
    automatic: HashMap<ResultId, String>,
    rivals: Vec<RivalId>,
    kept: Vec<String>,
    summaries: HashMap<Recording, Result<Summary, StoreError>>,
}

impl Recordings {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, automatic: HashMap::new(), rivals: Vec::new(), kept: Vec::new(), summaries: HashMap::new() }
    }

    pub fn refresh(&mut self) -> Result<(), StoreError> {
        let list = |folder| Ok::<_, StoreError>(self.store.list(folder)?.into_iter().filter(|it| !it.starts_with('.')));
        self.automatic = list(AUTOMATIC)?.map(|name| (id_of(&name), name)).collect();
        let rival_id = |name: String| RivalId::parse(name.strip_suffix(EXTENSION)?);
        self.rivals = list(RIVALS)?.filter_map(rival_id).collect();
        self.kept = list(KEPT)?.collect();
        Ok(())
    }

    pub fn has(&self, id: ResultId) -> bool {
        self.automatic.contains_key(&id)
    }

    pub fn automatic(&self) -> impl Iterator<Item = (ResultId, &str)> {
        self.automatic.iter().map(|(&id, name)| (id, name.as_str()))
    }

    pub fn rivals(&self) -> &[RivalId] {
        &self.rivals
    }

    /// The kept files, and the automatic ones that are not a `known` result's.
    pub fn files(&self, is_known: impl Fn(ResultId) -> bool) -> Vec<ReplayFile> {
        let strays = self.automatic().filter(|&(id, _)| !is_known(id)).map(|(_, it)| (Recording::Stray(it.into()), it));
        let kept = self.kept.iter().map(|name| (Recording::Kept(name.clone()), name.as_str()));
        let file = |(recording, name): (Recording, &str)| ReplayFile {
            summary: self.summaries.get(&recording).cloned(),
            name: name.into(),
            recording,
        };
        kept.chain(strays).map(file).collect()
    }

    pub fn summarise(&mut self, recording: &Recording) -> Result<Summary, StoreError> {
        let summary = self.read(recording).map(|replay| Summary::of(&replay));
        self.summaries.insert(recording.clone(), summary.clone());
        summary
    }

    pub fn path(&self, recording: &Recording) -> Result<String, StoreError> {
        Ok(match recording {
            Recording::Result(id) => format!("{AUTOMATIC}/{}", self.automatic.get(id).ok_or(StoreError::Missing)?),
            Recording::Rival(id) => format!("{RIVALS}/{:x}{EXTENSION}", id.0),
            Recording::Stray(name) => format!("{AUTOMATIC}/{name}"),
            Recording::Kept(name) => format!("{KEPT}/{name}"),
        })
    }

    pub fn read(&self, recording: &Recording) -> Result<Replay, StoreError> {
        let bytes = self.store.read(&self.path(recording)?)?.ok_or(StoreError::Missing)?;
        let text = decode_text(&bytes);
        if self.store.is_small() && !link::is_link(&text) {
            return Ok(link::open_stored_lzw(&text).map_err(OpenError::from)?);
        }
        Ok(ackack_replay::open(&text)?)
    }

    fn write(&self, path: &str, replay: &Replay) -> Result<(), StoreError> {
        let text = if self.store.is_small() { link::full_fragment(replay) } else { replay.to_string() };
        self.store.write(path, text.as_bytes())
    }

    pub fn add(&mut self, result: &GameResult, replay: &Replay) -> Result<(), StoreError> {
        let date: String = result.date.chars().filter(|it| it.is_ascii_digit() || *it == '-').collect();
        let name =
            format!("{date}_{}_{}_{:016x}{EXTENSION}", result.variant.game.about().name, result.score, result.id.0);
        self.write(&format!("{AUTOMATIC}/{name}"), replay)?;
        self.automatic.insert(result.id, name);
        Ok(())
    }

    /// Stores a rival's replay, unless it is there.
    pub fn add_rival(&mut self, id: RivalId, replay: &Replay) -> Result<(), StoreError> {
        if !self.rivals.contains(&id) {
            self.write(&self.path(&Recording::Rival(id))?, replay)?;
            self.rivals.push(id);
        }
        Ok(())
    }

    pub fn remove(&mut self, recording: &Recording) -> Result<(), StoreError> {
        self.store.remove(&self.path(recording)?)?;
        match recording {
            Recording::Result(id) => _ = self.automatic.remove(id),
            Recording::Rival(id) => self.rivals.retain(|rival| rival != id),
            Recording::Stray(name) => _ = self.automatic.remove(&id_of(name)),
            Recording::Kept(name) => self.kept.retain(|kept| kept != name),
        }
        self.summaries.remove(recording);
        Ok(())
    }

    /// Keeps one copy of a game: the longest that it has been asked to keep.
    pub fn keep(&mut self, replay: &Replay) -> Result<(), StoreError> {
        let (end, game) = (end_of(replay), replay.setup.game.about().name);
        let stem = format!("{}_{game}_", replay.started.as_deref().unwrap_or("replay"));
        let mut shorter = Vec::new();
        for recording in self.kept.iter().filter(|name| name.starts_with(&stem)).cloned().map(Recording::Kept) {
            match self.read(&recording) {
                Ok(kept) if kept.eligibility != replay.eligibility => {}
                Ok(kept) if kept.begins_with(replay) => return Ok(()),
                Ok(kept) if replay.begins_with(&kept) => shorter.push(recording),
                _ => {}
            }
        }
        self.add_kept(&format!("{stem}{}{EXTENSION}", end.score()), replay)?;
        shorter.iter().try_for_each(|recording| self.remove(recording))
    }

    /// Keeps a replay under `name`, or under a numbered one if another replay has that.
    pub fn add_kept(&mut self, name: &str, replay: &Replay) -> Result<(), StoreError> {
        let stem = name.strip_suffix(EXTENSION).unwrap_or(name);
        for name in [name.to_owned()].into_iter().chain((2..).map(|copy| format!("{stem}-{copy}{EXTENSION}"))) {
            match self.read(&Recording::Kept(name.clone())) {
                Ok(kept) if kept == *replay => break,
                Err(StoreError::Missing) => {
                    self.write(&format!("{KEPT}/{name}"), replay)?;
                    self.kept.push(name);
                    break;
                }
                Ok(_) | Err(StoreError::NotAReplay(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
