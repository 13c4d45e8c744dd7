//! What the gauges beside a game say. All of it is on the screen or could be counted by the player,
//! so a ranked game may have them.

use ackack_games::phantoms::terrain::Target;
use ackack_games::{AnyGame, Event, Medal, Play, bomber, phantoms};

use super::clock;
use super::contests::seconds_left;
use crate::Gauge;

/// `rival` and `best` are the points that those games had at this time.
pub fn gauges(play: &Play, rival: Option<u32>, best: Option<u32>) -> Vec<Gauge> {
    let lead = |label, other: u32| {
        let lead = i64::from(play.points()) - i64::from(other);
        Gauge { is_alarming: lead < 0, ..Gauge::new(label, format!("{lead:+}")) }
    };
    let mut gauges = Vec::from_iter(rival.map(|rival| lead("On the rival", rival)));
    gauges.extend(contest_gauges(play));
    gauges.extend(game_gauges(play.game()));
    gauges.push(Gauge::new("Accuracy", play.tally().accuracy().map_or("-".into(), |share| format!("{share}%"))));
    if play.game().status().score.is_some() && play.setup().challenge().is_none() {
        gauges.push(play.last_hit().map_or(Gauge::new("Last hit", "-".into()), last_hit));
    }
    gauges.extend(best.map(|best| lead("On your best", best)));
    gauges
}

fn contest_gauges(play: &Play) -> impl Iterator<Item = Gauge> {
    let limit = play.setup().contest().and_then(|it| it.time_limit()).map(|limit| limit.duration().as_secs() as u32);
    let time = seconds_left(play).zip(limit).map(|(left, limit)| Gauge {
        is_alarming: left <= 5,
        ..Gauge::new("Time left", clock(left)).filled(left, limit)
    });
    let medal = play.setup().challenge().map(|challenge| {
        let next = Medal::ALL.into_iter().find(|&medal| Some(medal) > play.medal()).unwrap_or(Medal::Gold);
        let label = ["For bronze", "For silver", "For gold"][next as usize];
        out_of(label, play.points(), challenge.medals[next as usize])
    });
    time.into_iter().chain(medal)
}

fn out_of(label: &'static str, count: u32, whole: u32) -> Gauge {
    Gauge::new(label, format!("{count} of {whole}")).filled(count, whole)
}

fn game_gauges(_game: &AnyGame) -> Vec<Gauge> {
    Vec::new()
}

fn last_hit(event: Event) -> Gauge {
    let (value, is_alarming) = match event {
        Event::Phantoms(phantoms::Event::Impact { target: Some(Target::Pow), .. }) => ("Half lost".into(), true),
        Event::Phantoms(phantoms::Event::Impact { target: Some(Target::Hospital), .. }) => ("All lost".into(), true),
        event => (format!("+{}", points_of(event)), false),
    };
    Gauge { is_alarming, ..Gauge::new("Last hit", value) }
}

fn points_of(event: Event) -> u32 {
    match event {
        Event::Sabotage(ackack_games::sabotage::Event::Kill(victim)) => victim.points(),
        Event::Phantoms(phantoms::Event::Impact { points, target, .. }) => {
            points + target.map_or(0, |_| phantoms::study::BONUS as u32)
        }
        Event::Phantoms(phantoms::Event::Kill) => phantoms::study::FIGHTER_POINTS,
        Event::Bomber(bomber::Event::Hit(points)) => points,
        _ => 0,
    }
}
