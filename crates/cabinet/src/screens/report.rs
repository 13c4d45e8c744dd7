//! What a result says of its game: how it went, and where it stands.

use ackack_apple2::Cycles;
use ackack_games::{Challenge, Contest, Medal};
use ackack_storage::Origin;

use super::Context;
use crate::attempt::Attempt;
use crate::view::event_marks;
use crate::words::{self, Story, clock, days};
use crate::{Block, Emphasis, Graph, Menu};

/// The steps that a graph's time is divided into.
const STEPS: u64 = 100;

pub struct Report {
    pub story: Story,
    graph: Graph,
}

impl Report {
    pub fn of(attempt: &Attempt) -> Self {
        let (timeline, length) = (attempt.session().timeline(), attempt.session().head().time());
        let moments = || (0..=STEPS).map(|step| Cycles(length.0 * step / STEPS));
        let own: Vec<_> = moments().map(|time| timeline.seek_time(time).points()).collect();
        let rival =
            attempt.start().ghost.map_or(Vec::new(), |mut it| moments().map(|time| it.at(time).points()).collect());
        let peak = own.iter().copied().max().unwrap_or(0);
        let top = rival.iter().copied().fold(peak.max(1), u32::max);
        let heights = |points: &[u32]| points.iter().map(|&it| (100 * u64::from(it) / u64::from(top)) as u8).collect();
        let unit = timeline.head().setup().challenge().map(|challenge| challenge.unit);
        let what = unit.map_or(format!("Score, peak {peak}"), |unit| format!("Peak {}", words::counted(peak, unit)));
        let graph = Graph {
            heights: heights(&own),
            rival: heights(&rival),
            marks: event_marks(timeline),
            caption: what + if rival.is_empty() { "" } else { ". Grey: the rival" },
            length: clock(length.duration().as_secs() as u32),
        };
        Self { story: Story::of(timeline), graph }
    }

    pub fn add_to(&self, menu: &mut Menu, attempt: &Attempt, context: &Context<'_>) {
        let end = attempt.session().head();
        menu.text(Emphasis::Figure, words::points(end));
        menu.text(Emphasis::Body, &self.story.text);
        attempt.unranked().into_iter().for_each(|reason| menu.text(Emphasis::Note, words::unranked(reason)));
        if let Some(rival) = attempt.rival_points() {
            menu.text(
                if end.points() > rival { Emphasis::Praise } else { Emphasis::Note },
                words::verdict(end.points(), rival),
            );
        }
        match end.setup().contest() {
            None => add_rank(menu, attempt, context),
            Some(contest) => add_record(menu, contest, attempt, context),
        }
        let (tally, challenge) = (end.tally(), end.setup().challenge());
        let accuracy = ("Accuracy", words::accuracy(tally));
        match challenge {
            Some(challenge) => {
                menu.blocks.push(words::medals(challenge, if attempt.is_ranked() { end.points() } else { 0 }))
            }
            None => menu.facts([accuracy, ("Kills", tally.kills.to_string()), ("Time", self.graph.length.clone())]),
        }
        menu.blocks.push(Block::Graph(self.graph.clone()));
        if let Some(Challenge { tip, .. }) = challenge.filter(|_| end.medal() != Some(Medal::Gold)) {
            menu.text(Emphasis::Body, format!("Tip: {tip}"));
        }
    }
}

fn add_rank(menu: &mut Menu, attempt: &Attempt, context: &Context<'_>) {
    let best = context.catalog.top_ten(attempt.session().head().setup().variant()).first();
    match (context.catalog.entry_of(attempt.id()), best) {
        (Some((place, entry)), _) => {
            let is_best = place == 1 && attempt.rival_points().is_none();
            let rank = if is_best { "the best so far".into() } else { format!("number {place} in the top ten") };
            let is_this_score = attempt.is_ranked() && Some(entry.id) == attempt.ranked_result();
            let whose = if is_this_score { "That".into() } else { format!("Its ranked score, {},", entry.score) };
            menu.text(Emphasis::Praise, format!("{whose} is {rank}"));
        }
        (None, Some(best)) => menu.text(Emphasis::Note, format!("The best is {}", best.score)),
        (None, None) => {}
    }
}

fn add_record(menu: &mut Menu, contest: Contest, attempt: &Attempt, context: &Context<'_>) {
    let (end, catalog) = (attempt.session().head(), context.catalog);
    let medal = end.medal().filter(|_| attempt.is_ranked());
    match (catalog.top_ten(end.setup().variant()).first(), medal) {
        (Some(best), _) if best.attempt != attempt.id() || !attempt.is_ranked() => {
            menu.text(Emphasis::Note, format!("Your best is {}", best.score))
        }
        (Some(_), Some(medal)) => menu.text(Emphasis::Praise, format!("Your best: {}!", medal.name())),
        (Some(_), None) if attempt.rival_points().is_none() && end.points() > 0 => {
            menu.text(Emphasis::Praise, "Your best so far")
        }
        _ => {}
    }
    match (contest, attempt.origin()) {
        (Contest::Daily(day), Origin::Started) if let streak @ 1.. = catalog.statistics.streak(day) => {
            menu.text(Emphasis::Praise, format!("Streak: {}", days(streak)))
        }
        (Contest::Daily(day), Origin::OffDay) => menu.text(Emphasis::Note, format!("The game of {day}")),
        _ => {}
    }
}
