//! The list of challenges, and the page of a day's games.

use ackack_games::{Challenge, Contest, Day, GameId, Medal};
use ackack_storage::Catalog;

use crate::screens::Context;
use crate::words::days;
use crate::{Action, Block, CalendarDay, Emphasis, Item, ItemKind, Menu};

const WEEKS: i32 = 4;
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// Such as `3 gold, 0 silver, 1 bronze`.
pub fn medal_count(catalog: &Catalog) -> String {
    let count = |medal| Challenge::all().filter(|it| catalog.medal(it) == Some(medal)).count();
    [Medal::Gold, Medal::Silver, Medal::Bronze].map(|medal| format!("{} {}", count(medal), medal.name())).join(", ")
}

pub fn challenges(context: &Context<'_>) -> Menu {
    let mut menu = Menu::new("Challenges");
    menu.text(Emphasis::Note, medal_count(context.catalog));
    for game in GameId::ALL {
        menu.text(Emphasis::Heading, game.about().title);
        for challenge in game.challenges() {
            let kind = ItemKind::Challenge(context.catalog.medal(challenge));
            menu.row([Item::new(challenge.title, Action::Challenge(challenge), kind)]);
        }
    }
    menu.button("Back", Action::Back);
    menu
}

pub fn daily(day: Day, context: &Context<'_>) -> Menu {
    let (today, statistics) = (context.environment.today, &context.catalog.statistics);
    let mut menu = Menu::new("Daily game");
    let rule = match day == today {
        true => "Two minutes from the same start for everyone. It changes at midnight UTC.",
        false => "This is not today's game, so it adds nothing to your streak.",
    };
    menu.text(Emphasis::Body, rule);
    for &game in GameId::ALL {
        let best = context.catalog.best(game, Contest::Daily(day));
        let best = best.map_or("not played".into(), |best| format!("best {}", best.score));
        menu.entry(game.about().title, vec![best], Action::Daily(game, (day != today).then_some(day)));
    }
    menu.choice("Day", if day == today { "today".into() } else { day.to_string() }, Action::Day);
    match (statistics.streak(today), statistics.longest_streak()) {
        (0, 0) => menu.text(Emphasis::Note, "Finish one each day for a streak"),
        (0, longest) => menu.text(Emphasis::Note, format!("Your longest streak is {}", days(longest))),
        (streak, longest) => menu.text(Emphasis::Praise, format!("Streak: {}. Longest: {longest}", days(streak))),
    }
    // It ends today, unless the day is not among the last few weeks.
    let monday_before = |last: Day| last.plus(-i32::from(last.of_week()) - 7 * (WEEKS - 1));
    let last = if (monday_before(today)..=today).contains(&day) { today } else { day };
    let dates =
        (0..7 * WEEKS).map(|offset| monday_before(last).plus(offset)).take_while(|&date| date <= last.max(today));
    let square = |date: Day| CalendarDay {
        label: match date.of_month() {
            1 => MONTHS[usize::from(date.month()) - 1].into(),
            number => number.to_string(),
        },
        is_played: statistics.has_played(date),
        is_shown: date == day,
    };
    menu.blocks.push(Block::Calendar(dates.map(square).collect()));
    menu.button("Back", Action::Back);
    menu
}
