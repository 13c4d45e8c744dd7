//! The rules that every challenge is judged by.

use ackack_apple2::Cycles;
use ackack_games::sabotage::{self, Sabotage};
use ackack_games::{Challenge, Ending, Event, GameId, GameType, Input, Key, Medal, Play};

use crate::model::{PERSON, Player};
use crate::{Hand, named, played, start, step};

/// No frame of these games is longer.
const LONGEST_FRAME: f64 = 0.1;

fn seconds(play: &Play) -> f64 {
    play.time().0 as f64 / Cycles::SECOND.0 as f64
}

/// Plays with the hand still until an event of `kind`.
fn hold_until(play: &mut Play, hand: Hand, kind: &str) {
    let happens = |_: &u32| {
        let input = play.game().operate(hand.notch, hand.fire);
        step(play, input).iter().any(|event| event.describe().kind == kind)
    };
    (0..2000).find(happens).unwrap_or_else(|| panic!("no {kind} came"));
}

/// Plays to the end with the hand still, and gives the seconds that took.
fn hold_to_the_end(play: &mut Play, hand: Hand) -> f64 {
    let from = seconds(play);
    while !play.is_over() {
        step(play, play.game().operate(hand.notch, hand.fire));
    }
    seconds(play) - from
}

#[test]
fn a_medal_needs_its_count_exactly() {
    let challenge = named("first-shots");
    let [bronze, silver, gold] = challenge.medals;
    let medals = [bronze - 1, bronze, silver - 1, silver, gold - 1, gold, gold + 1].map(|it| challenge.medal_for(it));
    let [bronze, silver, gold] = Medal::ALL.map(Some);
    assert_eq!(medals, [None, bronze, bronze, silver, silver, gold, gold]);
}

#[test]
fn it_ends_in_the_frame_that_reaches_the_time_limit() {
    let challenge = named("first-shots");
    let play = played(challenge, |_| Hand::default());
    assert_eq!(play.ending(), Some(Ending::TimeUp));
    assert!((0. ..LONGEST_FRAME).contains(&(seconds(&play) - f64::from(challenge.seconds))));
}

#[test]
fn nothing_counts_after_the_time_limit() {
    let mut play = played(named("first-shots"), |_| Hand::default());
    hold_until(&mut play, Hand { notch: 24, fire: true }, "kill");
    assert!(play.tally().kills > 0);
    (0..100).for_each(|_| drop(step(&mut play, Input::hand(130, true))));
    assert_eq!(play.points(), 0);
}

#[test]
fn neither_the_button_nor_a_key_fires_more_than_the_limit() {
    for challenge in Challenge::all().filter(|it| it.shots.is_some_and(|shots| shots < 30)) {
        let mut play = start(challenge);
        for _ in 0..1500 {
            let input = play.game().operate(0, true).with_key(Key::typed('Q'));
            play.step(input, &mut ackack_games::Undrawn);
        }
        assert_eq!(Some(play.tally().shots), challenge.shots, "{}", challenge.name);
    }
}

#[test]
fn the_keys_still_turn_the_gun_after_the_last_shot() {
    let mut play = start(named("five-with-one"));
    step(&mut play, Input::default().with_key(Key::typed('Q')));
    step(&mut play, Input::default().with_key(Key::typed('D')));
    assert_eq!((play.tally().shots, Sabotage::of(play.game()).unwrap().gun().target), (1, 24 + 6));
}

#[test]
fn the_last_shot_has_time_to_land_and_then_it_ends() {
    for (name, last_event) in [("steer-the-shell", "shot"), ("best-roofs", "impact"), ("first-tank", "drop")] {
        let (challenge, hand) = (named(name), Hand { notch: 24, fire: true });
        let mut play = start(challenge);
        (0..challenge.shots.unwrap()).for_each(|_| hold_until(&mut play, hand, last_event));
        let wait = hold_to_the_end(&mut play, hand);
        let expected = match challenge.game {
            GameId::Sabotage => 4.5,
            GameId::Phantoms => 1.5,
            GameId::Bomber => 3.5,
        };
        assert_eq!(play.ending(), Some(Ending::OutOfShots), "{name}");
        assert!((wait - expected).abs() < LONGEST_FRAME, "{name}: {wait}");
    }
}

#[test]
fn after_its_ending_event_it_runs_a_second_and_a_half_and_counts_nothing() {
    let mut play = start(named("lowest-first"));
    hold_until(&mut play, Hand::default(), "landing");
    let landing = play.clone();
    let mut kills = 0;
    for notch in 0..=48 {
        let mut play = landing.clone();
        let wait = hold_to_the_end(&mut play, Hand { notch, fire: true });
        assert!((wait - 1.5).abs() < LONGEST_FRAME, "{wait}");
        assert_eq!(play.ending(), Some(Ending::Event(Event::Sabotage(sabotage::Event::Landing(16)))));
        assert_eq!(play.points(), 0);
        kills += play.tally().kills;
    }
    assert!(kills > 0, "no shot tested it");
}

#[test]
fn losing_the_gun_or_a_plane_ends_it() {
    for name in ["stop-the-bombs", "bait-the-guns", "fast-dogfight"] {
        let play = played(named(name), |_| Hand { notch: 60, fire: false });
        assert!(matches!(play.ending(), Some(Ending::Event(event)) if event.is_loss()), "{name}");
    }
}

#[test]
fn a_count_never_falls() {
    for (challenge, seed) in Challenge::all().flat_map(|challenge| (0..5).map(move |seed| (challenge, seed))) {
        let (mut player, mut counts) = (Player::new(challenge, PERSON, seed), Vec::new());
        played(challenge, |play| {
            counts.push(play.points());
            player.act(play.game())
        });
        assert!(counts.is_sorted(), "{}", challenge.name);
    }
}
