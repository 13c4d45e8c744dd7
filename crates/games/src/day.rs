//! A day of the calendar, by UTC.

use core::fmt;
use core::str::FromStr;

use time::{Date, Month};

use crate::random::Random;
use crate::{SetupError, quotable};

const UNIX_EPOCH: i32 = 2_440_588;
/// That of 9999-12-31, counted from the epoch.
const LAST_DAY: i64 = 2_932_896;

/// A date from 1970 to 9999. It reads from and prints as `2027-01-02`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// The day that holds this moment, in seconds from the start of 1970.
    pub fn at(unix_seconds: i64) -> Self {
        let days = (unix_seconds / 86_400).clamp(0, LAST_DAY) as i32;
        Self(Date::from_julian_day(UNIX_EPOCH + days).unwrap_or(Date::MAX))
    }

    /// The day so many later, or earlier.
    pub fn plus(self, days: i32) -> Self {
        Self::at(86_400 * (i64::from(self.number()) + i64::from(days)))
    }

    /// Its day of the month, from 1.
    pub fn of_month(self) -> u8 {
        self.0.day()
    }

    /// Its month, from 1 for January.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    /// Its day of the week, from 0 for Monday.
    pub fn of_week(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// The seed of its daily games.
    pub fn seed(self) -> u64 {
        Random::for_rules(self.number() as u64).peek().into()
    }

    fn number(self) -> i32 {
        self.0.to_julian_day() - UNIX_EPOCH
    }
}

impl FromStr for Day {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let date = || {
            let mut numbers = text.splitn(3, '-').map(|number| number.parse::<u16>().ok());
            let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
            let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
            Date::from_calendar_date(year.into(), month, day.try_into().ok()?).ok().filter(|_| year >= 1970)
        };
        date().map(Self).ok_or_else(|| SetupError::NotADate(quotable(text)))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.0.year(), self.month(), self.of_month())
    }
}
