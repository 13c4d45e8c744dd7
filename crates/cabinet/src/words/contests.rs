//! How challenges, daily games and races are spoken of.

use ackack_games::{Challenge, Contest, Medal, Play, Variant};

use super::clock;
use crate::{Block, MedalTarget};

/// Such as `3 days`.
pub fn counted(count: u32, [one, many]: [&str; 2]) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn days(count: usize) -> String {
    counted(count as u32, ["day", "days"])
}

/// What a game is called in a list.
pub fn game_name(variant: &Variant) -> String {
    let title = variant.game.about().title;
    match variant.contest {
        None => title.into(),
        Some(Contest::Challenge(challenge)) => challenge.title.into(),
        Some(Contest::Daily(_)) => format!("{title} daily"),
        Some(Contest::Race(_)) => format!("{title} race"),
    }
}

/// Such as `Score 35`, or `4 kills`.
pub fn points(play: &Play) -> String {
    match play.setup().challenge() {
        Some(challenge) => counted(play.points(), challenge.unit),
        None => format!("Score {}", play.points()),
    }
}

pub fn medals(challenge: &Challenge, reached: u32) -> Block {
    let target = |medal: Medal| {
        let count = challenge.medals[medal as usize];
        MedalTarget { medal, count, is_won: reached >= count }
    };
    Block::Medals(Medal::ALL.map(target))
}

/// Whole seconds until a contest's time is up.
pub fn seconds_left(play: &Play) -> Option<u32> {
    let left = play.setup().contest()?.time_limit()? - play.time();
    Some(left.duration().as_millis().div_ceil(1000) as u32)
}

/// All that a player of a contest must know, even with no room for gauges.
pub fn standing(play: &Play, rival: Option<u32>) -> Vec<String> {
    let challenge = play.setup().challenge();
    let shots = challenge.and_then(|it| it.shots).map(|shots| shots.saturating_sub(play.tally().shots));
    let parts = [
        challenge.map(|_| points(play)),
        play.medal().map(|medal| medal.name().into()),
        rival.map(|rival| format!("you {}, rival {rival}", play.points())),
        shots.map(|shots| counted(shots, ["shot left", "shots left"])),
        seconds_left(play).map(clock),
    ];
    parts.into_iter().flatten().collect()
}

pub fn verdict(points: u32, rival: u32) -> String {
    match points.cmp(&rival) {
        std::cmp::Ordering::Greater => format!("You won the race, {points} to {rival}"),
        std::cmp::Ordering::Equal => format!("The race is a tie, at {points}"),
        std::cmp::Ordering::Less => format!("The rival won, {rival} to {points}"),
    }
}

/// A line that says what a game came to, for its picture or its link.
pub fn caption(end: &Play) -> String {
    let (title, points) = (end.setup().game.about().title, end.points());
    match (end.setup().contest(), end.medal()) {
        _ if end.game().status().score.is_none() => title.into(),
        (Some(Contest::Challenge(it)), Some(medal)) => {
            format!("{}: {}, {}", it.title, counted(points, it.unit), medal.name())
        }
        (Some(Contest::Challenge(it)), None) => format!("{}: {}", it.title, counted(points, it.unit)),
        (Some(Contest::Daily(day)), _) => format!("{title} daily {day}: {points}"),
        _ => format!("{title}: {points}"),
    }
}

/// What goes before a link to a game. `streak` is that of the player whose own game it is.
pub fn invitation(end: &Play, rival: Option<u32>, streak: usize) -> String {
    let mut text = format!("Ack-Ack, {}", caption(end));
    text.extend(rival.map(|rival| format!(", against your {rival}")));
    if matches!(end.setup().contest(), Some(Contest::Daily(_))) && streak > 1 {
        text += &format!(" ({} in a row)", days(streak));
    }
    text + if end.game().status().score.is_some() { ". Beat this:" } else { ":" }
}
