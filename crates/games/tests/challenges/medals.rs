//! Who wins which medal.

use std::fmt::Write;
use std::fs;

use ackack_games::{Challenge, Input, Medal, Undrawn};

use crate::mindless::{Habit, Search, habits};
use crate::model::{PERSON, Player};
use crate::{Hand, is_blessing, played, recording, start};

const TRIES: u64 = 200;
const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/challenges.md");

fn demonstration_path(challenge: &Challenge) -> String {
    format!("{}/src/{}/challenges/{}.txt", env!("CARGO_MANIFEST_DIR"), challenge.game.about().name, challenge.name)
}

#[test]
fn every_demonstration_wins_gold() {
    for challenge in Challenge::all() {
        if is_blessing() {
            // The program has the old one until it is built again.
            fs::write(demonstration_path(challenge), recording::record(challenge)).unwrap();
            continue;
        }
        let (mut play, mut demonstration) = (start(challenge), challenge.demonstration());
        while !play.is_over() {
            play.step(demonstration.fly(play.game()), &mut Undrawn);
        }
        assert_eq!(play.medal(), Some(Medal::Gold), "{}", challenge.name);
    }
}

#[test]
fn the_demonstrations_add_little_to_the_download() {
    let bytes: u64 = Challenge::all().map(|challenge| fs::metadata(demonstration_path(challenge)).unwrap().len()).sum();
    assert!(bytes < 8000, "{bytes} bytes");
}

#[test]
fn doing_nothing_wins_no_medal() {
    for challenge in Challenge::all() {
        let still =
            played(challenge, |play| Hand { notch: play.game().dial().map_or(0, |dial| dial.home), fire: false });
        let mut untouched = start(challenge);
        while !untouched.is_over() {
            untouched.step(Input::default(), &mut Undrawn);
        }
        assert_eq!((still.medal(), untouched.medal()), (None, None), "{}", challenge.name);
    }
}

#[test]
fn mindless_input_does_not_win_silver() {
    let mut wins = Vec::new();
    for challenge in Challenge::all().filter(|challenge| challenge.shots != Some(1)) {
        let counts = habits(challenge, Search::Quick).into_iter().map(|habit| (habit.count(challenge), habit));
        let (count, habit) = counts.max_by_key(|&(count, _)| count).unwrap();
        if challenge.medal_for(count) >= Some(Medal::Silver) {
            wins.push(format!("{habit:?} reaches {count} in {}", challenge.name));
        }
    }
    assert!(wins.is_empty(), "{wins:#?}");
}

/// Among thousands, a few are lucky.
#[test]
#[ignore = "it takes twenty seconds"]
fn under_one_in_a_hundred_of_many_more_habits_wins_silver() {
    for challenge in Challenge::all() {
        let habits = habits(challenge, Search::Wide);
        let is_lucky = |habit: &&Habit| challenge.medal_for(habit.count(challenge)) >= Some(Medal::Silver);
        let lucky = habits.iter().filter(is_lucky).count();
        println!("{}: {lucky} of {}", challenge.name, habits.len());
        assert!(100 * lucky < habits.len());
    }
}

/// With one shell, every way of playing is one notch and one frame, and so some blind shots must win.
#[test]
fn under_one_blind_shot_in_a_hundred_wins_silver() {
    const FRAMES: u32 = 100;
    for challenge in Challenge::all().filter(|challenge| challenge.shots == Some(1)) {
        let notches = 0..=start(challenge).game().dial().unwrap().last;
        let shots: Vec<_> = notches.flat_map(|notch| (0..FRAMES).map(move |frame| (notch, frame))).collect();
        let is_lucky = |&&(notch, frame): &&(i32, u32)| {
            played(challenge, |play| Hand { notch, fire: play.frame() == frame }).medal() >= Some(Medal::Silver)
        };
        let lucky = shots.iter().filter(is_lucky).count();
        println!("{}: {lucky} of {} blind shots win silver or gold", challenge.name, shots.len());
        assert!(100 * lucky < shots.len());
    }
}

/// The per cent of the model's tries that win each medal or a better one.
fn rates(challenge: &'static Challenge) -> [f64; 3] {
    let try_once = |seed| {
        let mut player = Player::new(challenge, PERSON, seed);
        played(challenge, |play| player.act(play.game())).medal()
    };
    let medals: Vec<_> = (0..TRIES).map(try_once).collect();
    Medal::ALL.map(|medal| 100. * medals.iter().filter(|&&won| won >= Some(medal)).count() as f64 / TRIES as f64)
}

#[test]
fn the_model_wins_bronze_on_most_tries_silver_on_some_and_gold_on_few() {
    let mut table = String::from("| Challenge | Bronze | Silver | Gold |\n|---|--:|--:|--:|\n");
    let mut badly_set = Vec::new();
    for challenge in Challenge::all() {
        let [bronze, silver, gold] = rates(challenge);
        writeln!(table, "| `{}` | {bronze:.1}% | {silver:.1}% | {gold:.1}% |", challenge.name).unwrap();
        if !(bronze >= 70. && (15. ..=80.).contains(&silver) && (1. ..=15.).contains(&gold)) {
            badly_set.push(challenge.name);
        }
    }
    println!("{table}");
    assert!(badly_set.is_empty(), "{badly_set:?}");
    assert_in_docs(&table);
}

#[test]
fn the_docs_list_every_challenge() {
    let mut table = String::from("| Game | Name | Goal | Limits | Bronze, silver, gold |\n|---|---|---|---|---|\n");
    for Challenge { game, name, goal, seconds, shots, medals: [bronze, silver, gold], unit, .. } in Challenge::all() {
        let shots = shots.map_or(String::new(), |shots| format!(", {shots} shot{}", if shots == 1 { "" } else { "s" }));
        let (game, unit) = (game.about().title, unit[1]);
        writeln!(table, "| {game} | `{name}` | {goal} | {seconds} s{shots} | {bronze}, {silver}, {gold} {unit} |")
            .unwrap();
    }
    assert_in_docs(&table);
}

/// Compares `table` with the one in the docs that has the same heading.
fn assert_in_docs(table: &str) {
    static FILE: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _one_writer = FILE.lock();
    let mut docs = fs::read_to_string(DOCS).unwrap().replace("\r\n", "\n");
    let from = docs.find(table.lines().next().unwrap()).unwrap();
    let to = from + docs[from..].find("\n\n").unwrap() + 1;
    if is_blessing() {
        docs.replace_range(from..to, table);
        return fs::write(DOCS, docs).unwrap();
    }
    assert_eq!(&docs[from..to], table);
}
