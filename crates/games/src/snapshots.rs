//! A tripwire for what no rule fixes, such as the exact dots and clicks. These digests were recorded
//! from this code, so after a deliberate change to art or sound, look, listen, and paste in the new
//! ones. The stored replays, which pin the rules, are never renewed.

use crate::play::Digest;
use crate::{AnyPilot, GameId, Input, Play, Report, Setup};

/// Every page, edge and frame length of a game that the pilot starts and a still hand then loses.
fn digest(game: GameId) -> u32 {
    let (mut play, mut pilot, mut digest) = (Play::new(Setup::demo(game)), AnyPilot::new(game, 0), Digest::EMPTY);
    while !play.is_over() {
        let mut report = Report::default();
        let input = if play.frame() < 4600 { pilot.fly(play.game()) } else { Input::hand(40, true) };
        let length = play.step(input, &mut report);
        digest = report.edges.iter().chain([&length]).fold(digest, |digest, time| digest.add(&time.0.to_le_bytes()));
        if play.frame().is_multiple_of(3) {
            digest = digest.add(play.game().page().bytes());
        }
    }
    digest.add(&play.checksum().to_le_bytes()).0
}

#[test]
fn each_game_looks_and_sounds_as_it_did() {
    assert_eq!(
        [GameId::Sabotage, GameId::Phantoms, GameId::Bomber].map(digest),
        [1_322_562_514, 671_580_627, 4_077_520_794]
    );
}
