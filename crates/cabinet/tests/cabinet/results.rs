//! What a result says of where its game stands, and where its buttons and keys lead.

use ackack_cabinet::{Block, Emphasis, Event};
use ackack_games::GameId::{Bomber, Phantoms};

use crate::rig::{Rig, setup};

fn praise(rig: &mut Rig) -> Vec<String> {
    let text = |block| if let Block::Text(Emphasis::Praise, text) = block { Some(text) } else { None };
    rig.view().menu.unwrap().blocks.into_iter().filter_map(text).collect()
}

/// Bombs the road for a while, and then loses.
fn bomb_for(rig: &mut Rig, millis: u64) {
    rig.send(Event::Strip(0.87));
    rig.hold("KeyZ", millis);
    rig.lose();
}

#[test]
fn a_daily_game_is_praised_only_as_a_new_best_and_otherwise_gives_the_best() {
    let mut rig = Rig::briefed();
    rig.app.follow("challenge=daily-2027-01-01");
    rig.choose(&["Phantoms"]);
    bomb_for(&mut rig, 20_000);
    let best = rig.showing().score();
    assert_eq!(praise(&mut rig), ["Your best so far"]);
    rig.choose(&["Play again"]);
    rig.lose();
    assert!(praise(&mut rig).is_empty() && rig.menu().contains(&format!("Your best is {best}\n")));

    rig.app.follow("challenge=daily-2027-01-01");
    rig.choose(&["Bomber"]);
    rig.wait(123_000);
    assert_eq!((rig.showing().score(), praise(&mut rig)), (0, vec![]));
}

#[test]
fn a_race_is_praised_only_if_it_is_won() {
    let mut rig = Rig::briefed();
    rig.app.play(setup(Bomber, &[]).with_seed(3), true);
    rig.hold("KeyZ", 120_000);
    let rival = rig.showing().score();
    rig.choose(&["Beat this"]);
    rig.hold("KeyZ", 120_000);
    assert!(rig.menu().contains(&format!("The race is a tie, at {rival}")) && praise(&mut rig).is_empty());

    rig.app.play(setup(Phantoms, &[]).with_seed(3), true);
    rig.lose();
    let rival = rig.showing().score();
    rig.choose(&["Beat this"]);
    bomb_for(&mut rig, 20_000);
    assert_eq!(praise(&mut rig), [format!("You won the race, {} to {rival}", rig.showing().score())]);
}

#[test]
fn a_challenge_that_is_lost_gives_its_tip_and_leads_to_a_retry_the_next_one_and_the_list() {
    let mut rig = Rig::new();
    rig.app.follow("challenge=first-shots");
    rig.choose(&["Play"]);
    assert!(rig.status().ends_with("Backspace: retry"));
    rig.tap("Escape");
    rig.choose(&["Retry"]);
    rig.wait(33_000);
    assert!(rig.menu().contains("Tip: "));
    rig.tap("Backspace");
    assert!(rig.app.is_playing() && rig.is_ranked() && rig.showing().frame() == 1);
    rig.wait(33_000);
    rig.choose(&["Watch"]);
    rig.choose(&["Result", "Next"]);
    assert!(rig.menu().starts_with("# Lowest first"));
    rig.choose(&["Back"]);
    assert!(rig.menu().contains(">[Lowest first]"));
}

#[test]
fn initials_can_be_changed_and_xray_opens_on_the_last_frame() {
    let mut rig = Rig::new();
    rig.finish_a_game(2);
    rig.wait(750);
    rig.tap("KeyA KeyC KeyE Enter");
    rig.choose(&["Initials"]);
    rig.tap("KeyB KeyO KeyB Enter");
    assert_eq!(rig.disk.scores(), [format!("{} BOB", rig.showing().score())]);
    rig.wait(750);
    rig.tap("Digit1");
    assert!(rig.view().panel.is_some() && rig.showing().is_over());
    rig.tap("KeyT");
    assert!(rig.status().contains("The game is over here") && !rig.app.is_playing());
}

#[test]
fn the_launcher_then_suggests_the_daily_game_and_after_that_a_challenge() {
    let mut rig = Rig::new();
    rig.finish_a_game(1);
    rig.choose(&["Done", "Launcher", "Play today's"]);
    rig.choose(&["Bomber"]);
    rig.wait(123_000);
    assert!(rig.menu().starts_with("# Bomber daily"));
    rig.choose(&["Launcher", "Next challenge: First shots"]);
}

#[test]
fn a_results_screenshot_has_its_caption_in_the_middle_of_the_bottom_row() {
    let mut rig = Rig::new();
    rig.finish_a_game(1);
    rig.choose(&["Done", "Screenshot"]);
    let (_, pixels) = rig.disk.shared().exports.pop().unwrap();
    // A screenshot has two pixels to a dot each way, and a row of text is eight dots high.
    let bottom = pixels.as_chunks::<4>().0[560 * (384 - 16)..].iter().enumerate();
    let inked = bottom.filter(|(_, pixel)| pixel[0] > 150).map(|(place, _)| place % 560);
    let (left, right) = (inked.clone().min().unwrap(), 559 - inked.max().unwrap());
    assert!(left > 100 && left.abs_diff(right) < 12, "{left} and {right}");
}
