//! The score and counters, and the status row that shows them unless a banner has its place.

use ackack_apple2::{COLUMNS, Canvas, Color};

use super::terrain::{Target, Verdict, Worth};
use super::{FIELD_TOP, Quirks, art};

const PLANES: u8 = 5;
/// What headquarters and the fuel dump add.
pub const BONUS: u32 = 100;
/// What a primary fighter scores.
pub const FIGHTER_POINTS: u32 = 40;
const SCORE_DIGITS: u32 = 6;
const COUNTER_DIGITS: u32 = 3;

/// Words that flash in place of the status row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Banner {
    /// What it says.
    pub words: &'static str,
    /// Each flash changes its colour.
    pub flashes: u32,
}

/// What the status row shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    /// The score, as far as its six digits go.
    pub score: u32,
    /// The rest of the score.
    pub rolled_over: u32,
    /// The difficulty, from 1 to 5.
    pub level: u8,
    /// Planes left, counting the one in the air.
    pub planes: u8,
    /// H: primary fighters shot down.
    pub hostiles: u32,
    /// T: impacts worth more than the least.
    pub targets: u32,
    /// The banner, while there is one.
    pub banner: Option<Banner>,
}

impl Scoreboard {
    pub(super) fn new(level: u8) -> Self {
        Self { score: 0, rolled_over: 0, level, planes: PLANES, hostiles: 0, targets: 0, banner: None }
    }

    pub(super) fn count_impact(&mut self, Verdict { worth, target }: Verdict, quirks: &Quirks) {
        self.score = match target {
            None => self.score,
            Some(Target::Hq | Target::Fuel) => self.score + BONUS,
            Some(Target::Hospital) => 0,
            Some(Target::Pow) if quirks.halves_each_digit => {
                (0..SCORE_DIGITS).map(|place| digit(self.score, place) / 2 * 10_u32.pow(place)).sum()
            }
            Some(Target::Pow) => self.score / 2,
        };
        self.rolled_over = match target {
            Some(Target::Hospital) => 0,
            Some(Target::Pow) => self.rolled_over / 2,
            _ => self.rolled_over,
        };
        if quirks.points_after_penalty || target.is_none_or(Target::is_fair_game) {
            self.add(worth.points());
        }
        self.targets = (self.targets + u32::from(worth > Worth::Low)) % 10_u32.pow(COUNTER_DIGITS);
    }

    pub(super) fn count_kill(&mut self) {
        self.add(FIGHTER_POINTS);
        self.hostiles = (self.hostiles + 1) % 10_u32.pow(COUNTER_DIGITS);
    }

    fn add(&mut self, points: u32) {
        let sum = self.score + points;
        self.score = sum % 10_u32.pow(SCORE_DIGITS);
        self.rolled_over += sum - self.score;
    }

    /// Shows the banner, or changes its colour.
    pub(super) fn flash(&mut self, words: &'static str) {
        self.banner = Some(Banner { words, flashes: self.banner.map_or(0, |banner| banner.flashes) + 1 });
    }

    pub(super) fn steadied(self) -> Self {
        Self { banner: self.banner.map(|banner| Banner { flashes: 0, ..banner }), ..self }
    }

    pub(super) fn looks_different(&self, other: &Self) -> bool {
        if self.banner.is_some() { self.banner != other.banner } else { self != other }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<impl FnMut(usize, u8)>) {
        (0..FIELD_TOP).for_each(|y| canvas.set_line(y, &[0; COLUMNS as usize]));
        if let Some(Banner { words, flashes }) = self.banner {
            let color = if flashes % 2 == 0 { Color::Orange } else { Color::Blue };
            return canvas.print(COLUMNS / 2 - words.len() as i32, 0, words, color);
        }
        canvas.overwrite(art::LABELS.at(0, 0));
        let numbers = [
            (self.score, SCORE_DIGITS, 11),
            (self.level.into(), 1, 15),
            (self.hostiles, COUNTER_DIGITS, 21),
            (self.targets, COUNTER_DIGITS, 27),
        ];
        for (number, digits, last_column) in numbers {
            for place in 0..digits {
                canvas.overwrite(art::DIGITS[digit(number, place) as usize].at(last_column - place as i32, 0));
            }
        }
        (1..=i32::from(self.planes)).for_each(|plane| canvas.overwrite(art::SPARE_PLANE.at(COLUMNS - 2 * plane, 0)));
    }
}

fn digit(number: u32, place: u32) -> u32 {
    number / 10_u32.pow(place) % 10
}
