//! Everything that is stored, as one text file that either host can write and read.

use std::fmt;

use ackack_games::phantoms::Map;
use ackack_games::quotable;
use ackack_replay::{Replay, link};

use crate::maps::plain_name;
use crate::order::sorted;
use crate::result::union;
use crate::{GameResult, KeptMap, Recording, ResultId, RivalId};

const SIGNATURE: &str = "ackack backup";
const VERSION: u32 = 1;
const LONGEST_NAME: usize = 120;

/// Why a file is not a backup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// This line, which begins with these words, can't be read.
    #[error("this backup is damaged at line {0}, '{1}'")]
    Damaged(usize, String),
    /// Its last line is missing.
    #[error("this backup was cut short")]
    CutShort,
    /// A later release made it.
    #[error("this backup is from a newer Ack-Ack")]
    Newer,
}

/// Settings, results, replays and maps. It prints as its file.
#[derive(Default)]
pub struct Backup {
    /// Each setting's name and value.
    pub settings: Vec<(String, String)>,
    /// By id.
    results: Vec<GameResult>,
    links: Vec<(Recording, String)>,
    maps: Vec<KeptMap>,
}

impl Backup {
    pub(crate) fn new(
        results: Vec<GameResult>,
        replays: impl Iterator<Item = (Replay, Recording)>,
        maps: Vec<KeptMap>,
    ) -> Self {
        let links = replays.map(|(replay, recording)| (recording, link::full_fragment(&replay))).collect();
        Self { settings: Vec::new(), results: union(results), links, maps }
    }

    /// Whether `text` is meant as a backup, damaged or not.
    pub fn is_backup(text: &str) -> bool {
        text.trim_start().starts_with(SIGNATURE)
    }

    /// Reads one, and checks all of it.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        let mut backup = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [] => {}
                ["ackack", "backup", version] if version.parse().is_ok_and(|version: u32| version > VERSION) => {
                    return Err(BackupError::Newer);
                }
                ["end"] => return Ok(Self { results: union(backup.results), ..backup }),
                ref words => backup.take_line(words).ok_or_else(|| BackupError::Damaged(number, quotable(line)))?,
            }
        }
        Err(BackupError::CutShort)
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        let checked = |link: &str| link::open(link).is_ok().then(|| link.to_owned());
        match words {
            ["ackack", "backup", "1"] => {}
            ["setting", key, value @ ..] => self.settings.push(((*key).into(), value.join(" "))),
            ["result", result @ ..] => self.results.push(GameResult::parse(result)?),
            ["recording", link, id] => {
                self.links.push((Recording::Result(ResultId(u64::from_str_radix(id, 16).ok()?)), checked(link)?))
            }
            ["rival", link, id] => self.links.push((Recording::Rival(RivalId::parse(id)?), checked(link)?)),
            ["kept", link, name @ ..] => self.links.push((Recording::Kept(file_name(&name.join(" "))), checked(link)?)),
            ["map", word, name @ ..] => {
                self.maps.push(KeptMap { name: name.join(" "), map: Map::from_word(word).ok()? })
            }
            _ => return None,
        }
        Some(())
    }

    /// Its results.
    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    pub(crate) fn maps(&self) -> &[KeptMap] {
        &self.maps
    }

    pub(crate) fn result(&self, id: ResultId) -> Option<&GameResult> {
        self.results.binary_search_by_key(&id, |result| result.id).ok().map(|index| &self.results[index])
    }

    /// Unpacks one at a time, so that memory does not grow with their number.
    pub(crate) fn replays(&self) -> impl Iterator<Item = (Recording, Replay)> {
        self.links.iter().filter_map(|(recording, link)| Some((recording.clone(), link::open(link).ok()?)))
    }
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{SIGNATURE} {VERSION}")?;
        self.settings.iter().try_for_each(|(key, value)| writeln!(f, "setting {key} {value}"))?;
        let results = sorted(self.results.iter().collect(), |result| result.number);
        results.iter().try_for_each(|result| writeln!(f, "result {result}"))?;
        self.links.iter().try_for_each(|(recording, link)| match recording {
            Recording::Result(id) => writeln!(f, "recording {link} {:x}", id.0),
            Recording::Rival(id) => writeln!(f, "rival {link} {:x}", id.0),
            Recording::Kept(name) | Recording::Stray(name) => writeln!(f, "kept {link} {}", file_name(name)),
        })?;
        self.maps.iter().try_for_each(|kept| writeln!(f, "map {} {}", kept.map.to_word(), plain_name(&kept.name)))?;
        writeln!(f, "end")
    }
}

/// A name that stays within its folder on any system.
fn file_name(name: &str) -> String {
    let name = name.replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), "_");
    let stem = name.strip_suffix(".replay").unwrap_or(&name).trim_matches(['.', ' ']);
    format!("{}.replay", if stem.is_empty() { "kept" } else { &stem[..stem.floor_char_boundary(LONGEST_NAME)] })
}
