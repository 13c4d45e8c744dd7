//! Why a game ended, and what cost it most.

use ackack_apple2::Cycles;
use ackack_games::phantoms::terrain::Target;
use ackack_games::{Ending, Event, GameId, phantoms};
use ackack_replay::{Milestone, Timeline};

use super::{clock, headline, mistake};

/// How many of the latest penalties are compared. Each takes a seek.
const PENALTIES: usize = 30;

pub struct Story {
    pub text: String,
    /// When the thing happened that ended the game.
    pub climax: Cycles,
}

impl Story {
    pub fn of(timeline: &Timeline) -> Self {
        let end = timeline.head();
        let loss = timeline.milestones().iter().rfind(|milestone| milestone.event.is_loss());
        let lost = |loss: &Milestone| (headline(loss.event).map_or("", |it| it.text), loss.time);
        let (cause, climax) = match (end.ending(), loss) {
            (Some(Ending::Event(event)), Some(loss)) if event.is_loss() => lost(loss),
            (Some(Ending::Event(event)), _) => (mistake(event), end.time() - Ending::AFTERMATH),
            (Some(Ending::OutOfShots), _) => ("You have used all your shots", end.time() - Ending::AFTERMATH),
            (Some(Ending::TimeUp), _) => ("Time is up", end.time()),
            _ if !end.is_over() => ("The recording is full", end.time()),
            _ if end.setup().game == GameId::Bomber => ("That was the last bomb", end.time() - Cycles::SECOND),
            (None, loss) => loss.map_or(("The game is over", end.time()), lost),
        };
        let penalty = end.setup().challenge().is_none().then(|| costliest_penalty(timeline)).flatten();
        Self { text: format!("{cause}.{}", penalty.unwrap_or_default()), climax }
    }
}

fn costliest_penalty(timeline: &Timeline) -> Option<String> {
    let penalty = |milestone: &Milestone| {
        let Event::Phantoms(phantoms::Event::Impact { target: Some(target), is_wreck, .. }) = milestone.event else {
            return None;
        };
        let place = match target {
            Target::Pow => "POW camp",
            Target::Hospital => "hospital",
            Target::Hq | Target::Fuel => return None,
        };
        let after = timeline.seek_time(milestone.time);
        let (from, to) = (timeline.seek(after.frame() - 1).score(), after.score());
        let (what, when) =
            (if is_wreck { "a wreck" } else { "a bomb" }, clock(after.time().duration().as_secs() as u32));
        let text = format!(" At {when} {what} fell on the {place}, and cut your score from {from} to {to}.");
        (from > to).then(|| (from - to, text))
    };
    let penalties = timeline.milestones().iter().rev().filter_map(penalty).take(PENALTIES);
    penalties.max_by_key(|&(cost, _)| cost).map(|(_, text)| text)
}
