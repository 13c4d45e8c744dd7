//! What a map is like to play, worked out by the game's own rules.

use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use ackack_apple2::{COLUMNS, DOTS, WIDTH};

use super::terrain::Target;
use super::{Map, Quirks, bombs, flak, plane};
use crate::Rules;

/// With more of the dots lit than this many per cent, the plane and the flak are lost among them.
const BRIGHTEST: u32 = 45;

/// A map's figures. Shares and odds are in whole per cent, and only never is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The shares of low, medium and high cells.
    pub shares: [u32; 3],
    /// The share of dots that are lit.
    pub lit: u32,
    /// Each run of lines that has a stripe, in flying order.
    pub targets: Vec<(Target, RangeInclusive<i32>)>,
    /// Each column that the plane can be in, outside the death zone, with the odds that a burst hits it there.
    pub flak_odds: Vec<(i32, u32)>,
    /// What spoils it as a game.
    pub warnings: Vec<Warning>,
}

/// Something that spoils a map. It can still be flown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A plane in these columns is never hit.
    SafeColumns(Vec<i32>),
    /// No cell that a bomb can reach is worth more than another.
    NothingToAimAt,
    /// Too many dots are lit.
    TooBright,
    /// The camp and the hospital lie across more than half of the lines.
    MostlyPenalties,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SafeColumns(columns) => {
                f.write_str(if columns.len() == 1 {
                    "Flak never hits a plane in column"
                } else {
                    "Flak never hits a plane in columns"
                })?;
                columns
                    .iter()
                    .enumerate()
                    .try_for_each(|(n, column)| write!(f, "{} {column}", if n > 0 { "," } else { "" }))
            }
            Self::NothingToAimAt => f.write_str("Every bomb scores the same, so there is nothing to aim at"),
            Self::TooBright => f.write_str("The ground is so bright that the plane and the flak are hard to see"),
            Self::MostlyPenalties => f.write_str("The camp and the hospital lie across most of the map"),
        }
    }
}

fn percent(part: usize, whole: usize) -> u32 {
    ((100 * part + whole / 2) / whole).max(part.min(1)) as u32
}

/// The odds, in per cent, that a burst hits a plane which stays in `column`, over all the lines that can aim it.
pub fn flak_odds(map: &Map, column: i32) -> u32 {
    let hits =
        map.each_line().filter(|&line| flak::exposed_columns(column).contains(&flak::aimed_column(line, column)));
    percent(hits.count(), map.lines().len())
}

impl Survey {
    /// Surveys `map`, with cells valued as `rules` value them.
    pub fn of(map: &Map, rules: Rules) -> Self {
        let (quirks, length) = (&Quirks::under(rules), map.lines().len());
        let verdicts = |columns: RangeInclusive<i32>| {
            map.each_line().flat_map(move |line| columns.clone().map(move |column| line.cell(column).judged(quirks)))
        };
        let mut counts = [0; 3];
        verdicts(0..=COLUMNS - 1).for_each(|verdict| counts[verdict.worth as usize] += 1);
        let lit_dots = map.bytes().iter().map(|byte| (byte & DOTS).count_ones() as usize).sum();
        let lit = percent(lit_dots, length * WIDTH as usize);

        let mut targets: Vec<(Target, RangeInclusive<i32>)> = Vec::new();
        for (target, number) in map.each_line().filter_map(|line| Some((line.stripe()?, line.number()))) {
            match targets.last_mut() {
                Some((last, lines)) if *last == target && lines.end() + 1 == number => *lines = *lines.start()..=number,
                _ => targets.push((target, number..=number)),
            }
        }
        let flak_odds: Vec<_> =
            (0..flak::DEATH_ZONE).step_by(2).map(|column| (column, flak_odds(map, column))).collect();

        let safe: Vec<_> = flak_odds.iter().filter(|&&(_, odds)| odds == 0).map(|&(column, _)| column).collect();
        let mut reachable = verdicts(bombs::column_from(0)..=bombs::column_from(plane::RIGHTMOST));
        let first = reachable.next();
        let penalties = map.each_line().filter(|line| line.stripe().is_some_and(|target| !target.is_fair_game()));
        let warnings = [
            (!safe.is_empty()).then_some(Warning::SafeColumns(safe)),
            reachable.all(|verdict| Some(verdict) == first).then_some(Warning::NothingToAimAt),
            (lit > BRIGHTEST).then_some(Warning::TooBright),
            (2 * penalties.count() > length).then_some(Warning::MostlyPenalties),
        ];
        let shares = counts.map(|count| percent(count, map.bytes().len()));
        Self { shares, lit, targets, flak_odds, warnings: warnings.into_iter().flatten().collect() }
    }
}
