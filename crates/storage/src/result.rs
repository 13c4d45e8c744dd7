//! How far a game had got when it was saved, and the line of text that says so.

use std::fmt;

use ackack_games::phantoms::MapId;
use ackack_games::{Challenge, Contest, GameId, Rules, Setup, Tally, Variant};
use ackack_replay::Eligibility;
use arrayvec::ArrayString;

use crate::Initials;
use crate::order::sorted;

/// Names one result, and its recording. It is random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ResultId(pub u64);

/// Names one game, however often it is saved and continued. It is random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttemptId(pub u64);

/// Names the stored replay of a rival. It is random, and a rematch has the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RivalId(pub u32);

impl RivalId {
    pub(crate) fn parse(hex: &str) -> Option<Self> {
        u32::from_str_radix(hex, 16).ok().map(Self)
    }
}

/// The game that a race is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    /// The score to beat.
    pub score: u32,
    /// Its replay, which is stored for as long as the race's own recording is.
    pub id: RivalId,
}

/// Whether a result is final.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The game ended, or its ranked part did.
    Finished,
    /// It can be continued, for as long as its recording is there.
    Unfinished,
}

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player started it.
    Started,
    /// The player took over a demo, a lesson or a replay.
    TakenOver,
    /// The player started a daily game on another day than its own, so it adds nothing to a streak.
    OffDay,
}

/// One save of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Its own name.
    pub id: ResultId,
    /// The game's.
    pub attempt: AttemptId,
    /// The unfinished result that it was played on from.
    pub replaces: Option<ResultId>,
    /// One more than that of any result known when it was saved. This, not the clock, gives the order.
    pub number: u32,
    /// The table that it belongs in.
    pub variant: Variant,
    /// Whether it may enter that table.
    pub eligibility: Eligibility,
    /// Whether it is final.
    pub progress: Progress,
    /// How the game began.
    pub origin: Origin,
    /// The whole score, or a challenge's count.
    pub score: u32,
    /// Its shots, hits and kills.
    pub tally: Tally,
    /// What it is against, if it is a race.
    pub rival: Option<Rival>,
    /// The frames played.
    pub frames: u32,
    /// The game time played.
    pub seconds: u32,
    /// The day on which the game began, to be shown and nothing more.
    pub date: ArrayString<10>,
    /// Who played it.
    pub initials: Option<Initials>,
    /// How often its initials have been changed. Of two copies, the more often signed stands.
    pub signings: u16,
}

/// The words that head the columns of a file of results.
pub const COLUMNS: &str = "game rules options score initials date progress standing origin frames seconds number signings id game-id replaces counts";
const PROGRESS: [(&str, Progress); 2] = [("finished", Progress::Finished), ("unfinished", Progress::Unfinished)];
const ORIGINS: [(&str, Origin); 3] =
    [("started", Origin::Started), ("taken-over", Origin::TakenOver), ("off-day", Origin::OffDay)];

fn named<T: Copy>(names: &[(&str, T)], word: &str) -> Option<T> {
    names.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

/// The day in a time such as `2027-01-02-193000`.
pub fn date_of(time: &str) -> ArrayString<10> {
    let day: String = time.chars().filter(char::is_ascii_graphic).take(10).collect();
    ArrayString::from(if day.is_empty() { "-" } else { &day }).unwrap_or_default()
}

/// Reads a game, its rule set and its options, as in `sabotage classic steerable=no` or
/// `phantoms fixed map=harbour`.
pub fn parse_variant(words: &[&str]) -> Option<Variant> {
    let [game, rules, options @ ..] = words else { return None };
    let mut setup = Setup::new(GameId::named(game).ok()?).with_rules(Rules::named(rules).ok()?);
    let (mut map, mut contest) = (MapId::default(), None);
    for option in options {
        match option.split_once('=')? {
            (key, id) if key.eq_ignore_ascii_case("map") && setup.game.about().has_maps => {
                map = MapId::named(id).ok()?
            }
            (key, name) if key.eq_ignore_ascii_case("challenge") => {
                contest = Some(Contest::named(setup.game, name).ok()?)
            }
            (key, value) => setup = setup.with(key, value).ok()?,
        }
    }
    let mut variant = setup.variant();
    (variant.map, variant.contest) = (map, contest);
    Some(variant)
}

impl GameResult {
    /// Whether it is final.
    pub fn is_finished(&self) -> bool {
        self.progress == Progress::Finished
    }

    /// The challenge that it was a try at.
    pub fn challenge(&self) -> Option<&'static Challenge> {
        self.variant.contest?.challenge()
    }

    pub(crate) fn parse(words: &[&str]) -> Option<Self> {
        let (words, counts) = words.split_at(words.iter().rposition(|word| !word.contains('='))? + 1);
        let (mut tally, mut rival) = (Tally::default(), None);
        let hex = |word| u64::from_str_radix(word, 16).ok();
        for (name, value) in counts.iter().filter_map(|count| count.split_once('=')) {
            match &name.to_ascii_lowercase()[..] {
                "shots" => tally.shots = value.parse().ok()?,
                "hits" => tally.hits = value.parse().ok()?,
                "kills" => tally.kills = value.parse().ok()?,
                "rival" => {
                    let (score, id) = value.split_once(':')?;
                    rival = Some(Rival { score: score.parse().ok()?, id: RivalId::parse(id)? })
                }
                _ => return None,
            }
        }
        let (variant, fields) = words.split_last_chunk()?;
        let [
            score,
            initials,
            date,
            progress,
            eligibility,
            origin,
            frames,
            seconds,
            number,
            signings,
            id,
            attempt,
            replaces,
        ] = *fields;
        Some(Self {
            id: ResultId(hex(id)?),
            attempt: AttemptId(hex(attempt)?),
            replaces: if replaces == "-" { None } else { Some(ResultId(hex(replaces)?)) },
            number: number.parse().ok()?,
            variant: parse_variant(variant)?,
            eligibility: Eligibility::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(eligibility))?,
            progress: named(&PROGRESS, progress)?,
            origin: named(&ORIGINS, origin)?,
            score: score.parse().ok()?,
            tally,
            rival,
            frames: frames.parse().ok()?,
            seconds: seconds.parse().ok()?,
            date: date_of(date),
            initials: Initials::new(initials),
            signings: signings.parse().ok()?,
        })
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { variant, score, date, frames, seconds, number, signings, .. } = self;
        write!(f, "{} {}", variant.game.about().name, variant.rules.name())?;
        variant.options().try_for_each(|(choice, value)| write!(f, " {}={value}", choice.key))?;
        if variant.map != MapId::default() {
            write!(f, " map={}", variant.map)?;
        }
        variant.contest.map_or(Ok(()), |contest| write!(f, " challenge={contest}"))?;
        let (progress, origin) = (PROGRESS[self.progress as usize].0, ORIGINS[self.origin as usize].0);
        write!(f, " {score} {} {date} {progress} {}", Initials::or_dashes(&self.initials), self.eligibility.name())?;
        write!(f, " {origin} {frames} {seconds} {number} {signings} {:x} {:x} ", self.id.0, self.attempt.0)?;
        match self.replaces {
            Some(id) => write!(f, "{:x}", id.0),
            None => f.write_str("-"),
        }?;
        let Tally { shots, hits, kills } = self.tally;
        if self.tally != Tally::default() {
            write!(f, " shots={shots} hits={hits} kills={kills}")?;
        }
        self.rival.map_or(Ok(()), |rival| write!(f, " rival={}:{:x}", rival.score, rival.id.0))
    }
}

/// Makes `results` a set in the order of their ids. This is the only way in which results are merged.
pub fn union(results: Vec<GameResult>) -> Vec<GameResult> {
    let mut results = sorted(results, |result| (result.id, std::cmp::Reverse((result.signings, result.initials))));
    results.dedup_by_key(|result| result.id);
    results
}
