//! A bot over many seeds.
#![cfg(feature = "evaluate")]

use ackack_games::bomber::Bomber;
use ackack_games::{AnyGame, AnyPilot, Bot, Game, GameId, Input, Play, Setup};
use ackack_replay::{Eligibility, EvaluateError, Outcome, Replay, evaluate};

const BOMBER: Setup = Setup::new(GameId::Bomber);

#[test]
fn each_outcome_is_that_of_the_same_game_played_alone() {
    for &game in GameId::ALL {
        let alone = |seed| {
            let (mut play, mut pilot) = (Play::new(Setup::new(game).with_seed(seed)), AnyPilot::new(game, seed));
            while !play.is_over() && play.frame() < 2000 {
                play.step(pilot.fly(play.game()), &mut ());
            }
            Outcome { seed, score: play.score(), frames: play.frame(), over: play.is_over() }
        };
        let evaluation = evaluate(&Setup::new(game), (0..12).rev(), 2000, |seed| AnyPilot::new(game, seed)).unwrap();
        assert_eq!(evaluation.outcomes(), Vec::from_iter((0..12).rev().map(alone)));
    }
}

#[test]
fn the_best_replay_has_the_best_score_and_is_marked_as_a_bots() {
    let evaluation = evaluate(&BOMBER, 0..20, 9999, |seed| AnyPilot::new(GameId::Bomber, seed)).unwrap();
    let text = evaluation.best().to_string();
    let replay: Replay = text.parse().unwrap();
    assert!(text.contains("\nstanding bot\n") && replay.eligibility == Eligibility::Bot);
    assert_eq!(Some(replay.verify().unwrap().end.score()), evaluation.outcomes().iter().map(|it| it.score).max());
}

#[test]
fn the_summary_counts_every_game_and_the_first_of_equals_is_best() {
    // The first tank is the same in every game, and a bomb let go in frame 32 hits it for 10 points.
    let hits_on_odd_seeds = |seed: u64| {
        let mut frames = 1..;
        move |_: &Bomber| Input::hand(0, frames.next() == Some(32) && seed % 2 == 1)
    };
    let summary = |seeds| evaluate(&BOMBER, seeds, 200, hits_on_odd_seeds).unwrap().to_string();
    assert_eq!(summary(0..4), "games 4, mean 5.0, median 5, worst 0, best 10 (seed 1)");
    assert_eq!(summary(2..7), "games 5, mean 4.0, median 0, worst 0, best 10 (seed 3)");
}

#[test]
fn a_bot_that_reads_the_page_finds_it_drawn() {
    struct Watcher;
    impl Bot<Bomber> for Watcher {
        const READS_PAGE: bool = true;

        fn act(&mut self, game: &Bomber) -> Input {
            assert!(game.page().dot(ackack_games::bomber::stream::on_screen(game.bomb_place())));
            Input::default()
        }
    }
    assert_eq!(evaluate(&BOMBER, [0], 100, |_| Watcher).unwrap().outcomes()[0].frames, 100);
}

#[test]
fn no_seeds_and_another_games_bot_are_refused() {
    assert_eq!(evaluate(&BOMBER, [], 9, |_| |_: &AnyGame| Input::default()), Err(EvaluateError::NoSeeds));
    let refusal = evaluate(&Setup::new(GameId::Sabotage), 0..9, 9, |_| |_: &Bomber| Input::default()).unwrap_err();
    assert_eq!(refusal.to_string(), "the setup is of Sabotage, but the bot plays another game");
}
