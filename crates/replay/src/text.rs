//! The replay format: a heading of `NAME VALUE` lines, and then lines that begin with a frame.

use std::fmt::{self, Display};
use std::str::FromStr;

use ackack_games::phantoms::{Map, MapId};
use ackack_games::{Contest, GameId, Input, Key, Paddle, Quirk, Rules, Setup, SetupError, pick, quotable};

use crate::{Eligibility, Replay};

/// The largest replay that is read.
pub const MAX_BYTES: usize = 128_000_000;
const VERSION: u32 = 1;
const PADDLES: [&str; 2] = ["paddle", "paddle1"];
const BUTTONS: [&str; 2] = ["button", "button1"];
const BUTTON_STATES: [&str; 2] = ["up", "down"];
const NAMED_KEYS: [(&str, Key); 2] = [("space", Key::SPACE), ("return", Key::RETURN)];

/// Why a text is not a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// Where, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { game, revision, rules, seed, .. } = self.setup;
        writeln!(f, "ackack replay {VERSION}\ngame {}\nrevision {revision}", game.about().name)?;
        self.setup.contest().map_or(Ok(()), |contest| writeln!(f, "challenge {contest}"))?;
        if !self.setup.contest().is_some_and(Contest::decides_setup) {
            writeln!(f, "rules {}\nseed {seed}", rules.name())?;
            self.setup.options().try_for_each(|(choice, value)| writeln!(f, "set {}={value}", choice.key))?;
        }
        for (quirk, is_on) in self.setup.switches() {
            writeln!(f, "quirk {}={}", quirk.name(), Quirk::STATES[usize::from(is_on)])?;
        }
        if self.setup.map().id() != MapId::default() {
            writeln!(f, "map {}", self.setup.map().to_word())?;
        }
        if let Some(started) = &self.started {
            writeln!(f, "started {started}")?;
        }
        writeln!(f, "standing {}\n", self.eligibility.name())?;

        let mut checks = self.checks.iter().peekable();
        let mut held = Input::default();
        for &(frame, input) in &self.changes {
            while let Some((at, sum)) = checks.next_if(|&&(at, _)| at < frame) {
                writeln!(f, "{at} check={sum:08x}")?;
            }
            write!(f, "{frame}")?;
            write_change(f, held, input)?;
            held = input;
        }
        checks.try_for_each(|(at, sum)| writeln!(f, "{at} check={sum:08x}"))?;
        match self.score {
            Some(score) => writeln!(f, "{} score={score} end", self.frames),
            None => writeln!(f, "{} end", self.frames),
        }
    }
}

/// A replay's text without its input, and without the headings that have their default values.
pub(crate) struct Outline<'a>(pub &'a Replay);

impl Display for Outline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Replay { setup, eligibility, started, checks, frames, score, .. } = self.0;
        let (eligibility, started, checks) = (*eligibility, started.clone(), checks.clone());
        let outline =
            Replay { eligibility, started, checks, frames: *frames, score: *score, ..Replay::new(setup.clone()) };
        let mut plain = Setup::new(setup.game);
        plain.revision = 1;
        let defaults = Replay::new(plain).to_string();
        let defaults: Vec<_> = defaults.lines().skip(2).take_while(|line| !line.is_empty()).chain([""]).collect();
        outline.to_string().lines().filter(|line| !defaults.contains(line)).try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn write_change(f: &mut fmt::Formatter<'_>, old: Input, new: Input) -> fmt::Result {
    for hand in 0..2 {
        if old.paddles[hand] != new.paddles[hand] {
            write!(f, " {}={}", PADDLES[hand], new.paddles[hand].0)?;
        }
        if old.buttons[hand] != new.buttons[hand] {
            write!(f, " {}={}", BUTTONS[hand], BUTTON_STATES[usize::from(new.buttons[hand])])?;
        }
    }
    match new.key.map(|key| (key, NAMED_KEYS.iter().find(|(_, named)| *named == key))) {
        Some((_, Some((name, _)))) => writeln!(f, " key={name}"),
        Some((key, None)) => writeln!(f, " key={}", key.character()),
        None => writeln!(f),
    }
}

impl FromStr for Replay {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let at = |line| move |Fault(cause)| ReadError { line, cause };
        if text.len() > MAX_BYTES {
            return Err(at(1)(format!("a replay is at most {} MB", MAX_BYTES / 1_000_000).into()));
        }
        let mut lines = numbered_lines(text);
        let (mut number, mut words) = lines.next().unwrap_or((1, Words("")));
        read_signature(&mut words).map_err(at(number))?;
        let mut heading = Heading::default();
        let mut body = None;
        for (line, mut words) in lines {
            number = line;
            if body.is_none() && words.clone().next().is_some_and(|word| word.starts_with(char::is_alphabetic)) {
                heading.read(line, &mut words).map_err(at(line))?;
                continue;
            }
            let body = match &mut body {
                Some(body) => body,
                None => body.insert(Body::new(heading.replay(line)?)),
            };
            body.read(&mut words).map_err(at(line))?;
        }
        match body {
            Some(Body { replay, has_ended: true, .. }) => Ok(replay),
            _ => Err(at(number)("it is cut short: the last line must be like '600 end'".into())),
        }
    }
}

impl Replay {
    /// Whether a text begins as a replay in this release's format does. The rest may be missing.
    pub fn has_signature(text: &str) -> bool {
        numbered_lines(text).next().is_some_and(|(_, mut words)| read_signature(&mut words).is_ok())
    }
}

/// The lines that say anything, without their comments.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, Words<'_>)> {
    let lines = text
        .trim_start_matches('\u{FEFF}')
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(|line| Words(line.split_once('#').map_or(line, |(code, _)| code)));
    (1..).zip(lines).filter(|(_, words)| words.clone().next().is_some())
}

/// What is wrong with a line.
struct Fault(String);

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self(cause)
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        Self(cause.into())
    }
}

impl From<SetupError> for Fault {
    fn from(error: SetupError) -> Self {
        Self(error.to_string())
    }
}

/// The rest of a line. Spaces, `=`, `:` and `,` all separate its words.
#[derive(Clone)]
struct Words<'a>(&'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let is_gap = |character: char| character.is_whitespace() || matches!(character, '=' | ':' | ',');
        let rest = self.0.trim_start_matches(is_gap);
        let word;
        (word, self.0) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        Some(word).filter(|word| !word.is_empty())
    }
}

impl<'a> Words<'a> {
    fn word(&mut self, what: &str) -> Result<&'a str, Fault> {
        self.next().ok_or_else(|| format!("the {what} is missing").into())
    }

    fn number(&mut self, what: &str, most: u64) -> Result<u64, Fault> {
        let word = self.word(what)?;
        let number = word.parse().ok().filter(|&number| number <= most);
        number.ok_or_else(|| format!("the {what} must be a whole number up to {most}, not '{}'", quotable(word)).into())
    }

    fn one_of(&mut self, what: &str, accepted: &[&str]) -> Result<usize, Fault> {
        Ok(pick(what, self.word(what)?, accepted)?)
    }

    fn finish(&mut self) -> Result<(), Fault> {
        self.next().map_or(Ok(()), |extra| Err(format!("'{}' is one word too many", quotable(extra)).into()))
    }
}

fn read_signature(words: &mut Words<'_>) -> Result<(), Fault> {
    if !["ackack", "replay"].iter().all(|expected| words.next().is_some_and(|word| word.eq_ignore_ascii_case(expected)))
    {
        return Err(format!("this is not a replay: one begins 'ackack replay {VERSION}'").into());
    }
    match words.number("format version", u32::MAX.into())? as u32 {
        VERSION => words.finish(),
        0 => Err(format!("there is no format 0: use {VERSION}").into()),
        newer => Err(format!("format {newer} is from a newer Ack-Ack: this one reads format {VERSION}").into()),
    }
}

/// The lines before the first frame. They may come in any order, so some wait for the game.
#[derive(Default)]
struct Heading<'a> {
    game: Option<GameId>,
    revision: Option<(usize, u16)>,
    contest: Option<(usize, &'a str)>,
    rules: Option<Rules>,
    seed: Option<u64>,
    options: Vec<(usize, &'a str, &'a str)>,
    switches: Vec<(usize, &'a str, &'a str)>,
    map: Option<(usize, Map)>,
    started: Option<&'a str>,
    eligibility: Eligibility,
    seen: Vec<&'a str>,
}

impl<'a> Heading<'a> {
    const NAMES: [&'static str; 10] =
        ["game", "revision", "challenge", "rules", "seed", "set", "quirk", "map", "started", "standing"];
    /// More than any game has: it bounds the work on a file of nothing else.
    const MAX_OPTIONS: usize = 32;

    fn read(&mut self, line: usize, words: &mut Words<'a>) -> Result<(), Fault> {
        let mut name = Self::NAMES[words.one_of("heading", &Self::NAMES)?];
        match name {
            "game" => self.game = Some(GameId::named(words.word(name)?)?),
            "revision" => self.revision = Some((line, words.number(name, u16::MAX.into())? as u16)),
            "challenge" => self.contest = Some((line, words.word(name)?)),
            "rules" => self.rules = Some(Rules::named(words.word("rule set")?)?),
            "seed" => self.seed = Some(words.number(name, u64::MAX)?),
            "set" if self.options.len() == Self::MAX_OPTIONS => {
                return Err("there are too many options".into());
            }
            "set" => {
                name = words.word("option")?;
                self.options.push((line, name, words.word("option's value")?));
            }
            "quirk" if self.switches.len() == Self::MAX_OPTIONS => return Err("there are too many quirks".into()),
            "quirk" => {
                name = words.word("quirk")?;
                self.switches.push((line, name, words.word("quirk's state")?));
            }
            "map" => self.map = Some((line, Map::from_word(words.word(name)?).map_err(|error| error.to_string())?)),
            "started" => {
                let word = words.word("date")?;
                if word.len() > 32 || !word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') {
                    return Err(format!("the date must be like 2027-01-02-193000, not '{}'", quotable(word)).into());
                }
                self.started = Some(word);
            }
            _ => self.eligibility = Eligibility::ALL[words.one_of(name, &Eligibility::NAMES)?],
        }
        if self.seen.iter().any(|seen| seen.eq_ignore_ascii_case(name)) {
            return Err(format!("'{}' is given twice", quotable(name)).into());
        }
        self.seen.push(name);
        words.finish()
    }

    fn replay(&self, line: usize) -> Result<Replay, ReadError> {
        let game =
            self.game.ok_or_else(|| ReadError { line, cause: "a 'game' line must come before the frames".into() })?;
        let mut setup = Setup::new(game).with_rules(self.rules.unwrap_or_default()).with_seed(self.seed.unwrap_or(0));
        let at = |line| move |error: SetupError| ReadError { line, cause: error.to_string() };
        for &(line, key, value) in &self.options {
            setup = setup.with(key, value).map_err(at(line))?;
        }
        for &(line, name, state) in &self.switches {
            setup = setup.with_quirk(name, state).map_err(at(line))?;
        }
        if let Some((line, map)) = &self.map {
            setup = setup.with_map(map.clone()).map_err(at(*line))?;
        }
        if let Some((line, name)) = self.contest {
            let contest = Contest::named(game, name).map_err(at(line))?;
            let is_set_up =
                self.rules.is_some() || !self.options.is_empty() || !self.switches.is_empty() || self.map.is_some();
            setup = setup.with_contest(contest);
            if is_set_up && contest.decides_setup() || self.seed.is_some_and(|seed| seed != setup.seed) {
                let cause = format!("{contest} has its own start, which other headings can't change");
                return Err(ReadError { line, cause });
            }
        }
        if let Some((line, revision)) = self.revision {
            if !(1..=setup.revision).contains(&revision) {
                let (title, known) = (game.about().title, setup.revision);
                let cause =
                    format!("this Ack-Ack plays {title} up to revision {known}, not {revision}: it may need updating");
                return Err(ReadError { line, cause });
            }
            setup.revision = revision;
        } else {
            // A script means the same in every release.
            setup.revision = 1;
        }
        Ok(Replay { started: self.started.map(String::from), eligibility: self.eligibility, ..Replay::new(setup) })
    }
}

struct Body {
    replay: Replay,
    has_ended: bool,
    /// What the latest frame's lines have said of each button.
    buttons: [Option<bool>; 2],
}

/// Notes a value, and says whether a different one was noted before.
fn contradicts<T: Copy + PartialEq>(noted: &mut Option<T>, value: T) -> bool {
    noted.replace(value).is_some_and(|earlier| earlier != value)
}

impl Body {
    const NAMES: [&'static str; 8] = [PADDLES[0], PADDLES[1], BUTTONS[0], BUTTONS[1], "key", "check", "score", "end"];

    fn new(replay: Replay) -> Self {
        Self { replay, has_ended: false, buttons: [None; 2] }
    }

    fn read(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        if self.has_ended {
            return Err("nothing may follow 'end'".into());
        }
        let replay = &mut self.replay;
        let frame = words.number("frame", Replay::MAX_FRAMES.into())? as u32;
        if frame < replay.frames {
            return Err(format!("frame {frame} comes after frame {}: they must be in order", replay.frames).into());
        }
        if frame > replay.frames {
            self.buttons = [None; 2];
        }
        replay.frames = frame;
        // A later line may move a paddle again: only where it ends up matters. A press would be lost.
        let mut paddles = [None; 2];
        let mut input = replay.take_back_input(frame);
        loop {
            let name = Self::NAMES[words.one_of("word", &Self::NAMES)?];
            let hand = usize::from(name.ends_with('1'));
            match name {
                "paddle" | "paddle1" => {
                    input.paddles[hand] = Paddle(words.number("paddle's position", 255)? as u8);
                    if contradicts(&mut paddles[hand], input.paddles[hand]) {
                        return Err(format!("frame {frame} has two positions for '{name}'").into());
                    }
                }
                "button" | "button1" => {
                    input.buttons[hand] = words.one_of("button state", &BUTTON_STATES)? == 1;
                    if contradicts(&mut self.buttons[hand], input.buttons[hand]) {
                        let next = frame + 1;
                        return Err(format!(
                            "frame {frame} has '{name}' both down and up: move the second to frame {next}"
                        )
                        .into());
                    }
                }
                "key" if input.key.is_some() => {
                    return Err(format!("frame {frame} has two keys").into());
                }
                "key" => input.key = Some(read_key(words.word("key")?)?),
                "check" if replay.checks.last().is_some_and(|&(at, _)| at == frame) => {
                    return Err(format!("frame {frame} has two checksums").into());
                }
                "check" => replay.checks.push((frame, read_checksum(words.word("checksum")?)?)),
                "score" => {
                    let score = words.number("score", u32::MAX.into())? as u32;
                    if contradicts(&mut replay.score, score) {
                        return Err(format!("frame {frame} has two scores").into());
                    }
                }
                _ => {
                    self.has_ended = true;
                    words.finish()?;
                }
            }
            if words.clone().next().is_none() {
                break;
            }
        }
        if replay.score.is_some() && !self.has_ended {
            return Err("the score belongs on the last line, before 'end'".into());
        }
        if frame == 0 && input != Input::default() {
            return Err("frames count from 1".into());
        }
        replay.change_input(frame, input);
        Ok(())
    }
}

fn read_key(word: &str) -> Result<Key, Fault> {
    let named = NAMED_KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, key)| key);
    let key = named.or_else(|| Key::typed(word.parse().ok()?));
    key.ok_or_else(|| format!("unknown key '{}': use a letter, a digit, space or return", quotable(word)).into())
}

fn read_checksum(word: &str) -> Result<u32, Fault> {
    let sum = u32::from_str_radix(word, 16).ok().filter(|_| word.len() == 8);
    sum.ok_or_else(|| format!("a checksum is eight hexadecimal digits, not '{}'", quotable(word)).into())
}
