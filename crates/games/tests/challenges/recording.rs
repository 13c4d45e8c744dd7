//! Records a demonstration: the best of an expert's tries, with every needless move taken out.

use std::cmp::Reverse;
use std::fmt::Write;

use ackack_games::{Challenge, Ending, Medal, Play};

use crate::model::{EXPERT, Player};
use crate::{Hand, played};

const TRIES: u64 = 200;

/// The text of a demonstration that wins gold.
pub fn record(challenge: &'static Challenge) -> String {
    let tries = (0..TRIES).filter_map(|seed| {
        let (mut player, mut hands) = (Player::new(challenge, EXPERT, seed), Vec::new());
        let play = played(challenge, |play| *hands.push_mut(player.act(play.game())));
        (play.medal() == Some(Medal::Gold)).then_some((play, hands))
    });
    // One that ends in a loss would teach the wrong thing.
    let best = tries.min_by_key(|(play, hands)| (has_ended_badly(play), Reverse(play.points()), text(hands).len()));
    let (_, hands) = best.unwrap_or_else(|| panic!("no try at {} won gold", challenge.name));
    text(&simplified(challenge, hands))
}

fn has_ended_badly(play: &Play) -> bool {
    matches!(play.ending(), Some(Ending::Event(event)) if event.describe().kind != "dogfight-won")
}

/// Where the dial is turned twice with no press between, it goes straight to the second place, if the
/// result is the same.
fn simplified(challenge: &'static Challenge, mut hands: Vec<Hand>) -> Vec<Hand> {
    let result = |hands: &[Hand]| {
        let play = played(challenge, |play| hands.get(play.frame() as usize).copied().unwrap_or_default());
        (play.points(), play.tally(), play.ending())
    };
    let (wanted, mut start) = (result(&hands), 0);
    for end in 1..hands.len() {
        if hands[end] == hands[end - 1] {
            continue;
        }
        let mut merged = hands.clone();
        merged[start..end].fill(hands[end]);
        if !hands[start].fire && !hands[end].fire && result(&merged) == wanted {
            hands = merged;
        } else {
            start = end;
        }
    }
    hands
}

fn text(hands: &[Hand]) -> String {
    let (mut text, mut notch) = (String::new(), 0);
    for hold in hands.chunk_by(|a, b| a == b) {
        if hold[0].notch != notch {
            notch = hold[0].notch;
            write!(text, "{notch}").unwrap();
        }
        text.push(if hold[0].fire { '!' } else { 'x' });
        if hold.len() > 1 {
            write!(text, "{}", hold.len()).unwrap();
        }
        let line_length = text.len() - text.rfind('\n').unwrap_or(0);
        text.push(if line_length > 100 { '\n' } else { ' ' });
    }
    format!("{}\n", text.trim_end())
}
