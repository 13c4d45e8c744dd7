//! The names of contests, and the days of daily games.

use ackack_games::{Challenge, Contest, Day, GameId, SetupError};

use crate::named;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

#[test]
fn a_contest_reads_what_it_prints_in_any_letter_case() {
    let challenges = Challenge::all().map(|challenge| (challenge.game, Contest::Challenge(challenge)));
    let others = [Contest::Daily(day("2027-01-02")), Contest::Race(0), Contest::Race(u64::MAX)];
    for (game, contest) in challenges.chain(others.map(|contest| (GameId::Bomber, contest))) {
        assert_eq!(Contest::named(game, &contest.to_string()), Ok(contest));
        assert_eq!(Contest::named(game, &format!(" {contest} ").to_uppercase()), Ok(contest));
    }
}

#[test]
fn another_games_challenge_is_answered_with_its_game() {
    let error = Contest::named(GameId::Bomber, "five-with-one").unwrap_err();
    assert_eq!(error, SetupError::OtherGame(named("five-with-one")));
    assert_eq!(error.to_string(), "five-with-one is a challenge of sabotage");
}

#[test]
fn an_unknown_name_is_answered_with_the_games_own() {
    for name in ["", "tank", "race-", "race--1", "race-18446744073709551616", "dail\u{e9}-2027-01-02"] {
        let message = Contest::named(GameId::Bomber, name).unwrap_err().to_string();
        assert!(GameId::Bomber.challenges().iter().all(|challenge| message.contains(challenge.name)), "{message}");
        assert!(message.contains("daily-YYYY-MM-DD") && !message.contains("first-shots"), "{message}");
    }
}

#[test]
fn a_date_that_does_not_exist_is_refused() {
    let bad = ["", "2027", "2027-01", "2027-13-01", "2027-00-10", "2027-04-31", "2027-01-257", "2027-01-02-03"];
    for text in bad.into_iter().chain(["2027-02-29", "2100-02-29", "1969-12-31", "10000-01-01", "2027/01/02"]) {
        let error = Err(SetupError::NotADate(text.into()));
        assert_eq!(Contest::named(GameId::Bomber, &format!("daily-{text}")), error);
    }
}

#[test]
fn a_day_runs_from_midnight_to_midnight_by_utc() {
    let known = [(0, "1970-01-01"), (86_399, "1970-01-01"), (86_400, "1970-01-02"), (1_000_000_000, "2001-09-09")];
    for (seconds, date) in known.into_iter().chain([(951_782_400, "2000-02-29"), (1 << 31, "2038-01-19")]) {
        assert_eq!(Day::at(seconds).to_string(), date);
    }
}

#[test]
fn a_clock_that_is_far_out_gives_the_first_day_or_the_last() {
    assert_eq!([Day::at(i64::MIN), Day::at(i64::MAX)], [day("1970-01-01"), day("9999-12-31")]);
    assert_eq!(day("1970-01-02").plus(i32::MIN), day("1970-01-01"));
}

#[test]
fn weekdays_count_from_monday() {
    assert_eq!(["2024-01-01", "1970-01-01", "2000-01-01", "2001-09-09"].map(|date| day(date).of_week()), [0, 3, 5, 6]);
}

#[test]
fn only_a_leap_year_has_a_day_after_the_28th_of_february() {
    let next = ["2027", "2028", "2000", "2100"].map(|year| day(&format!("{year}-02-28")).plus(1).of_month());
    assert_eq!(next, [1, 29, 29, 1]);
}

#[test]
fn each_day_of_ten_years_reads_what_it_prints_and_has_its_own_seed() {
    let days: Vec<_> = (0..3653).map(|days| day("2027-01-01").plus(days)).collect();
    assert_eq!(days.last(), Some(&day("2036-12-31")));
    assert!(days.iter().all(|&it| day(&it.to_string()) == it));
    assert_eq!(days.iter().map(|it| it.seed()).collect::<std::collections::BTreeSet<_>>().len(), days.len());
}
