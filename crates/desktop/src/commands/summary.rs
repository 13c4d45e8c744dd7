//! The line of JSON that describes a game.

use std::io::{self, Write};

use ackack_games::{Event, Medal, Play, Value};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// Where a game has got to, and on request what happened on the way.
#[derive(Serialize)]
pub struct Summary {
    game: &'static str,
    rules: &'static str,
    seed: u64,
    frames: u32,
    seconds: f64,
    score: u32,
    level: u32,
    over: bool,
    checksum: String,
    #[serde(flatten)]
    contest: Option<ContestSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<TimedEvent>>,
}

#[derive(Serialize)]
struct ContestSummary {
    challenge: String,
    count: u32,
    medal: Option<&'static str>,
}

/// An event and its frame. A long game has millions, so each is described only as it is written.
pub struct TimedEvent {
    pub frame: u32,
    pub event: Event,
}

impl Summary {
    /// Describes `play` as it stands.
    pub fn new(play: &Play, events: Option<Vec<TimedEvent>>) -> Self {
        Self {
            game: play.setup().game.about().name,
            rules: play.setup().rules.name(),
            seed: play.setup().seed,
            frames: play.frame(),
            seconds: (play.time().duration().as_secs_f64() * 1000.).round() / 1000.,
            score: play.score(),
            level: play.game().status().level.into(),
            over: play.is_over(),
            checksum: format!("{:08x}", play.checksum()),
            contest: play.setup().contest().map(|contest| ContestSummary {
                challenge: contest.to_string(),
                count: play.points(),
                medal: play.medal().map(Medal::name),
            }),
            events,
        }
    }

    /// Writes it to standard output, as one line.
    pub fn print(&self) -> io::Result<()> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, self)?;
        writeln!(out)?;
        out.flush()
    }
}

impl Serialize for TimedEvent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (description, mut map) = (self.event.describe(), serializer.serialize_map(None)?);
        map.serialize_entry("frame", &self.frame)?;
        map.serialize_entry("kind", description.kind)?;
        for (name, value) in description.details() {
            match value {
                Value::Nothing => map.serialize_entry(name, &())?,
                Value::Number(number) => map.serialize_entry(name, &number)?,
                Value::Word(word) => map.serialize_entry(name, word)?,
            }
        }
        map.end()
    }
}
