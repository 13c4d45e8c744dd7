//! What all of a player's games add up to. It is derived from the results, and never stored.

use std::collections::HashMap;

use ackack_games::{Contest, Day, GameId, Tally};
use ackack_replay::Eligibility;

use crate::order::sorted;
use crate::{GameResult, Origin};

/// The sum of the games of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many were begun, challenges included.
    pub games: u32,
    /// The game time played.
    pub seconds: u32,
    /// Their shots, hits and kills.
    pub tally: Tally,
}

/// A player's lifetime figures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    totals: [Totals; GameId::ALL.len()],
    /// Races that were played to their end, ranked.
    pub races: u32,
    /// Those that were won.
    pub races_won: u32,
    /// In order.
    days: Vec<Day>,
}

impl Statistics {
    /// `results` must not hold one that has been played on from.
    pub(crate) fn new<'a>(results: impl Iterator<Item = &'a GameResult>) -> Self {
        // For each game: its furthest result, and whether it won a race, if it ended one.
        let (mut games, mut days) = (HashMap::<_, (&GameResult, Option<bool>)>::new(), Vec::new());
        // Much of a game that was taken over is somebody else's play.
        for result in results.filter(|result| result.origin != Origin::TakenOver) {
            let (furthest, has_won) = games.entry(result.attempt).or_insert((result, None));
            if (result.frames, result.id) > (furthest.frames, furthest.id) {
                *furthest = result;
            }
            if result.is_finished() && result.eligibility == Eligibility::Fair {
                *has_won = result.rival.map(|rival| result.score > rival.score).max(*has_won);
                if let (Some(Contest::Daily(day)), Origin::Started) = (result.variant.contest, result.origin) {
                    days.push(day);
                }
            }
        }
        let mut statistics = Self { days: sorted(days, |&day| day), ..Self::default() };
        statistics.days.dedup();
        for (result, has_won) in games.into_values() {
            let totals = &mut statistics.totals[result.variant.game as usize];
            totals.games += 1;
            totals.seconds = totals.seconds.saturating_add(result.seconds);
            totals.tally = totals.tally + result.tally;
            statistics.races += u32::from(has_won.is_some());
            statistics.races_won += u32::from(has_won == Some(true));
        }
        statistics
    }

    /// Those of one game.
    pub fn of(&self, game: GameId) -> Totals {
        self.totals[game as usize]
    }

    /// Whether a daily game of `day` was begun on that day, and finished.
    pub fn has_played(&self, day: Day) -> bool {
        self.days.binary_search(&day).is_ok()
    }

    /// Such days in a row, up to today, or up to yesterday while today's game is still to play.
    pub fn streak(&self, today: Day) -> usize {
        let mut runs = self.runs().map(|run| &run[..run.partition_point(|&day| day <= today)]);
        runs.find(|run| run.last().is_some_and(|&last| last >= today.plus(-1))).map_or(0, <[Day]>::len)
    }

    /// The most that there have ever been in a row.
    pub fn longest_streak(&self) -> usize {
        self.runs().map(<[Day]>::len).max().unwrap_or(0)
    }

    fn runs(&self) -> impl Iterator<Item = &[Day]> {
        self.days.chunk_by(|&day, &next| next == day.plus(1))
    }
}
