//! What the gauges beside a game say. All of it is on the screen or could be counted by the player,
//! so a ranked game may have them.

use ackack_games::phantoms::bombing::{DOGFIGHT_AT, QUIET_FROM};
use ackack_games::phantoms::dogfight::KILLS_TO_WIN;
use ackack_games::phantoms::scoreboard::{BONUS, FIGHTER_POINTS};
use ackack_games::phantoms::terrain::{Target, Worth};
use ackack_games::sabotage::ground::{ENOUGH_MEN, Side};
use ackack_games::sabotage::phases::{LANES, PERIOD};
use ackack_games::{AnyGame, Event, Medal, Play, bomber, phantoms, sabotage};

use super::contests::{seconds_left, shots_left};
use super::{accuracy, clock};
use crate::Gauge;

/// The games count frames, whose length varies. This is about how many there are in a second.
const FRAME_RATE: u32 = 22;

/// `rival` and `best` are the points that those games had at this time.
pub fn gauges(play: &Play, rival: Option<u32>, best: Option<u32>) -> Vec<Gauge> {
    let lead = |label, other: u32| {
        let lead = i64::from(play.points()) - i64::from(other);
        Gauge { is_alarming: lead < 0, ..Gauge::new(label, format!("{lead:+}")) }
    };
    let mut gauges = Vec::from_iter(rival.map(|rival| lead("Vs rival", rival)));
    gauges.extend(contest_gauges(play));
    gauges.extend(game_gauges(play));
    gauges.push(Gauge::new("Accuracy", accuracy(play.tally())));
    if play.game().status().score.is_some() && play.setup().challenge().is_none() {
        gauges.push(play.last_hit().map_or(Gauge::new("Last hit", "-".into()), last_hit));
    }
    gauges.extend(best.map(|best| lead("Vs your best", best)));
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
    time.into_iter().chain(medal).chain(shots_left(play).map(|shots| Gauge::new("Shots left", shots.to_string())))
}

fn out_of(label: &'static str, count: u32, whole: u32) -> Gauge {
    Gauge::new(label, format!("{count} of {whole}")).filled(count, whole)
}

/// Those of no consequence are left out: in a contest, the jets come too late to matter.
fn game_gauges(play: &Play) -> Vec<Gauge> {
    let (setup, is_timed) = (play.setup(), seconds_left(play).is_some());
    let countdown =
        |label, frames: u32, whole| Gauge::new(label, clock(frames.div_ceil(FRAME_RATE))).filled(frames, whole);
    match play.game() {
        AnyGame::Sabotage(game) => {
            let (schedule, period) = (game.schedule(), u32::from(PERIOD));
            let wave = match schedule.phase {
                sabotage::phases::Phase::Bombers { bombs_left } => {
                    Some(Gauge::new("Bombs left", bombs_left.to_string()))
                }
                sabotage::phases::Phase::Helicopters { lanes, .. } => {
                    schedule.frames_to_next_step().filter(|_| !is_timed).map(|frames| {
                        countdown("Jets in", frames + (LANES - lanes) as u32 * period, (LANES - 1) as u32 * period)
                    })
                }
            };
            let men = [("Men on left", Side::Left), ("Men on right", Side::Right)].map(|(label, side)| {
                let men = game.ground().men_on(side);
                Gauge {
                    is_alarming: men >= ENOUGH_MEN - 1,
                    ..out_of(label, men.min(ENOUGH_MEN) as u32, ENOUGH_MEN as u32)
                }
            });
            let is_invincible = setup.options().any(|(choice, value)| (choice.key, value) == ("invincible", "yes"));
            wave.into_iter().chain(men.into_iter().filter(|_| !is_invincible)).collect()
        }
        AnyGame::Phantoms(_) if setup.challenge().is_some() => Vec::new(),
        AnyGame::Phantoms(game) => vec![match game.phase() {
            phantoms::Phase::Bombing(run) if let Some(frames) = run.frames_to_dogfight() => {
                Gauge { is_alarming: run.frame >= QUIET_FROM, ..countdown("Dogfight in", frames, DOGFIGHT_AT) }
            }
            phantoms::Phase::Dogfight(dogfight) => out_of("Fighters", dogfight.kills.into(), KILLS_TO_WIN.into()),
            _ => Gauge::new("Dogfight in", "-".into()),
        }],
        // Its own picture shows all that there is to know.
        AnyGame::Bomber(_) => Vec::new(),
    }
}

fn last_hit(event: Event) -> Gauge {
    let (value, is_alarming) = match event {
        Event::Phantoms(phantoms::Event::Impact { target: Some(Target::Pow), .. }) => ("Half lost".into(), true),
        Event::Phantoms(phantoms::Event::Impact { target: Some(Target::Hospital), .. }) => ("All lost".into(), true),
        // Accuracy counts it as a miss, so say why.
        Event::Phantoms(phantoms::Event::Impact { points, target: None, .. }) if points == Worth::Low.points() => {
            (format!("+{points} bare"), false)
        }
        event => (format!("+{}", points_of(event)), false),
    };
    Gauge { is_alarming, ..Gauge::new("Last hit", value) }
}

fn points_of(event: Event) -> u32 {
    match event {
        Event::Sabotage(sabotage::Event::Kill(victim)) => victim.points(),
        Event::Phantoms(phantoms::Event::Impact { points, target, .. }) => points + target.map_or(0, |_| BONUS),
        Event::Phantoms(phantoms::Event::Kill) => FIGHTER_POINTS,
        Event::Bomber(bomber::Event::Hit(points)) => points,
        _ => 0,
    }
}
