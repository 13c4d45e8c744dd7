//! The top ten of each game, rule set and variant, and the text in which they are stored.

use std::cmp::Reverse;
use std::fmt;

use ackack_games::{GameId, Rules, Setup};

const SIGNATURE: &str = "ackack scores";
const VERSION: u32 = 1;
const PLACES: usize = 10;

pub fn are_initials(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// One game's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The table that it belongs in: see [`Setup::variant`].
    pub variant: Setup,
    /// What it scored.
    pub score: u32,
    /// Who played it.
    pub initials: String,
    /// When it began. A game that is continued keeps this, and so keeps its one entry.
    pub started: String,
    /// The name of its recording.
    pub replay: String,
}

impl Entry {
    /// The day on which it was played.
    pub fn date(&self) -> &str {
        self.started.get(..10).unwrap_or(&self.started)
    }

    /// Its recording's file, among the host's.
    pub fn replay_path(&self) -> String {
        super::Listing::automatic(&self.replay).path()
    }

    fn parse(line: &str) -> Option<Self> {
        let [game, rules, ref options @ .., score, initials, started, replay] =
            line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let setup = Setup::new(GameId::named(game).ok()?).with_rules(Rules::named(rules).ok()?);
        let setup = options.iter().try_fold(setup, |setup, option| {
            let (key, value) = option.split_once('=')?;
            setup.with(key, value).ok()
        })?;
        let is_plain = |word: &str| word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
        (are_initials(initials) && is_plain(started) && is_plain(replay)).then_some(Self {
            variant: setup.variant(),
            score: score.parse().ok()?,
            initials: initials.into(),
            started: started.into(),
            replay: replay.into(),
        })
    }
}

/// Every table, each best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreTable(Vec<Entry>);

impl ScoreTable {
    /// Reads what can be read of a score file, and gives the first line that cannot be, if any. A
    /// file from a newer release is an error.
    pub fn parse(text: &str) -> Result<(Self, Option<usize>), String> {
        let mut lines =
            (1..).zip(text.trim_start_matches('\u{FEFF}').lines()).filter(|(_, line)| !line.trim().is_empty());
        let version =
            lines.clone().next().and_then(|(_, line)| line.strip_prefix(SIGNATURE)?.trim().parse::<u32>().ok());
        let (mut table, mut damage) = (Self::default(), None);
        match version {
            Some(VERSION) => _ = lines.next(),
            Some(newer) if newer > VERSION => {
                return Err("the scores are from a newer Ack-Ack".into());
            }
            _ => damage = Some(1),
        }
        for (number, line) in lines {
            match Entry::parse(line) {
                Some(entry) => table.enter(entry),
                None => damage = damage.or(Some(number)),
            }
        }
        Ok((table, damage))
    }

    /// Adds a result, in place of an earlier one of the same game. Entering it again does nothing.
    pub fn enter(&mut self, entry: Entry) {
        let is_same_game = |old: &Entry| old.variant == entry.variant && old.started == entry.started;
        // A recording's name begins with the time that it was saved.
        if self.0.iter().any(|old| is_same_game(old) && old.replay > entry.replay) {
            return;
        }
        self.0.retain(|old| !is_same_game(old));
        let rank = |entry: &Entry| (entry.variant, Reverse(entry.score), entry.started.clone());
        let (variant, place) = (entry.variant, self.0.partition_point(|old| rank(old) < rank(&entry)));
        if entry.score > 0 {
            self.0.insert(place, entry);
        }
        let mut places = 0..PLACES;
        self.0.retain(|entry| entry.variant != variant || places.next().is_some());
    }

    /// Every entry, table by table.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// One table.
    pub fn top_ten(&self, variant: Setup) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |entry| entry.variant == variant)
    }

    /// The words that tell a variant's table from the others of its game.
    pub fn variant_name(variant: &Setup) -> String {
        let rules = variant.game.about().has_rule_sets.then(|| variant.rules.name().to_string());
        let options = variant.variant_options().filter_map(|(choice, value)| match value {
            "no" => None,
            "yes" => Some(choice.key.to_string()),
            _ => Some(format!("{value} {}", choice.key)),
        });
        rules.into_iter().chain(options).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for ScoreTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{SIGNATURE} {VERSION}")?;
        for Entry { variant, score, initials, started, replay } in &self.0 {
            write!(f, "{} {}", variant.game.about().name, variant.rules.name())?;
            for (choice, value) in variant.variant_options() {
                write!(f, " {}={value}", choice.key)?;
            }
            writeln!(f, " {score} {initials} {started} {replay}")?;
        }
        Ok(())
    }
}
