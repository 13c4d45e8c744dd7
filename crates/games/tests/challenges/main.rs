//! The challenges: that each can be won, that it takes skill, and that it is judged as its goal says.
//!
//! `ACKACK_BLESS=1` records the demonstrations anew, and rewrites the tables in docs/challenges.md.

mod contests;
mod counts;
mod judging;
mod medals;
mod mindless;
mod model;
mod recording;
mod starts;

use ackack_games::{Challenge, Contest, Event, Input, Play, Report, Setup, Undrawn};

/// The dial and the button, in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Hand {
    notch: i32,
    fire: bool,
}

fn is_blessing() -> bool {
    std::env::var_os("ACKACK_BLESS").is_some()
}

fn named(name: &str) -> &'static Challenge {
    Challenge::all().find(|challenge| challenge.name == name).unwrap()
}

fn start(challenge: &'static Challenge) -> Play {
    Play::new(Setup::new(challenge.game).with_contest(Contest::Challenge(challenge)))
}

/// Plays a challenge to its end.
fn played(challenge: &'static Challenge, mut player: impl FnMut(&Play) -> Hand) -> Play {
    let mut play = start(challenge);
    while !play.is_over() {
        let Hand { notch, fire } = player(&play);
        play.step(play.game().operate(notch, fire), &mut Undrawn);
    }
    play
}

/// Plays one frame, and gives its events.
fn step(play: &mut Play, input: Input) -> Vec<Event> {
    let mut report = Report::default();
    play.step(input, &mut report);
    report.events
}
