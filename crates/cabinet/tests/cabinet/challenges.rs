//! Challenges, from the launcher to a medal that lasts.

use ackack_cabinet::{Action, Address, Control, Event};
use ackack_games::GameId::Bomber;
use ackack_games::{Challenge, Contest, Medal};
use ackack_storage::Recording;

use crate::rig::{Disk, Kind, Rig, setup};

fn first() -> &'static Challenge {
    Challenge::all().next().unwrap()
}

fn begin(rig: &mut Rig, challenge: &Challenge) {
    rig.app.follow(&format!("challenge={}", challenge.name));
    rig.choose(&["Play"]);
}

/// Works the strip and the button as the demonstration does, until `is_done` or the end.
fn demonstrate(rig: &mut Rig, challenge: &Challenge, is_done: impl Fn(&Rig) -> bool) {
    let (mut demonstration, mut was_firing) = (challenge.demonstration(), false);
    while rig.app.is_playing() && !is_done(rig) {
        let (frame, game) = (rig.showing().frame(), rig.showing().game().clone());
        let input = demonstration.fly(&game);
        let fires = input.buttons.contains(&true);
        if let Some(dial) = game.dial() {
            let notch = (0..=dial.last).rfind(|&notch| game.operate(notch, fires) == input).unwrap();
            rig.app.handle(Event::Strip(notch as f32 / dial.last as f32), rig.now);
        }
        if std::mem::replace(&mut was_firing, fires) != fires {
            rig.app.handle(Event::Button(Control::Fire, fires), rig.now);
        }
        while rig.app.is_playing() && rig.showing().frame() == frame {
            rig.wait(2);
        }
    }
}

fn with_gold(disk: &Disk) -> Rig {
    let mut rig = Rig::on(disk);
    begin(&mut rig, first());
    demonstrate(&mut rig, first(), |_| false);
    rig
}

#[test]
fn every_challenges_gold_can_be_won_with_the_real_controls_and_is_kept() {
    for kind in [Kind::Disk, Kind::Browser] {
        let mut rig = Rig::on(&Disk::of(kind));
        for challenge in Challenge::all() {
            begin(&mut rig, challenge);
            demonstrate(&mut rig, challenge, |_| false);
            assert!(rig.menu().contains("Your best: gold!"), "{}", rig.menu());
        }
        let mut later = Rig::on(&rig.disk);
        later.choose(&["Challenges"]);
        assert!(later.menu().contains(&format!("{} gold, 0 silver, 0 bronze", Challenge::all().count())));
    }
}

#[test]
fn a_newcomer_is_two_presses_from_the_first_challenge() {
    let mut rig = Rig::new();
    rig.tap("Enter");
    assert!(rig.menu().contains(first().goal) && rig.app.address() == Address::Contest(Contest::Challenge(first())));
    rig.tap("Enter");
    rig.wait(2000);
    assert!(rig.is_ranked() && rig.showing().frame() > 0 && rig.replay().setup == first().setup());
}

#[test]
fn a_retry_is_instant_and_keeps_the_medal_that_was_reached() {
    let mut rig = Rig::new();
    begin(&mut rig, first());
    demonstrate(&mut rig, first(), |rig| rig.showing().medal().is_some());
    rig.tap("Backspace");
    assert!(rig.app.is_playing() && rig.is_ranked() && rig.showing().frame() == 1 && rig.showing().points() == 0);
    let catalog = rig.disk.catalog();
    assert_eq!((catalog.medal(first()), catalog.to_continue(None)), (Some(Medal::Bronze), None));
}

#[test]
fn many_retries_push_out_neither_the_medal_nor_an_ordinary_game() {
    let mut rig = with_gold(&Disk::default());
    rig.start(setup(Bomber, &[]));
    rig.wait(3000);
    rig.start(setup(Bomber, &[]));
    rig.wait(3000);
    begin(&mut rig, first());
    for _ in 0..40 {
        rig.wait(2500);
        rig.tap("Backspace");
    }
    let catalog = rig.disk.catalog();
    assert_eq!(catalog.medal(first()), Some(Medal::Gold));
    assert_eq!(catalog.listings.iter().filter(|it| it.result.variant.game == Bomber).count(), 2);
    assert!(catalog.listings.len() < 10 && rig.disk.scores().is_empty());
}

#[test]
fn a_medal_whose_replay_does_not_win_it_is_no_medal() {
    let mut rig = Rig::new();
    begin(&mut rig, first());
    demonstrate(&mut rig, first(), |rig| rig.showing().medal().is_some());
    rig.tap("Backspace");
    rig.wait(3000);
    rig.tap("Backspace");
    let (disk, name) = (&rig.disk, first().name);
    let file = disk.names("results/").remove(0);
    disk.put(&file, disk.text(&file).replace(&format!("={name} 0 "), &format!("={name} 999 ")));
    assert_eq!(disk.catalog().medal(first()), Some(Medal::Gold), "the line was not forged");

    let mut later = Rig::on(disk);
    later.choose(&["Challenges"]);
    assert!(later.menu().contains("0 gold, 0 silver, 1 bronze"));
}

#[test]
fn a_medals_replay_cannot_be_deleted() {
    let mut rig = with_gold(&Disk::default());
    let best = Recording::Result(rig.disk.catalog().best(first().game, Contest::Challenge(first())).unwrap().id);
    rig.app.follow(&format!("challenge={}", first().name));
    rig.choose(&["Best"]);
    assert!(rig.find("Delete").is_none() && rig.disk.library().delete(&best).is_err());
}

#[test]
fn a_slowed_game_and_a_demonstration_that_is_taken_over_win_nothing() {
    let slowed = with_gold(&Disk::with_settings(&[("speed", "50")]));
    assert!(slowed.showing().medal() == Some(Medal::Gold) && slowed.disk.catalog().medal(first()).is_none());

    let mut rig = Rig::new();
    rig.app.follow(&format!("challenge={}", first().name));
    rig.choose(&["Watch"]);
    rig.tap("End ArrowLeft KeyT");
    rig.wait(5000);
    assert!(rig.showing().medal() == Some(Medal::Gold) && rig.disk.catalog().medal(first()).is_none());
    rig.act(Action::Play);
    assert!(rig.is_ranked() && rig.replay().setup == first().setup());
}

#[test]
fn a_link_to_no_challenge_says_so() {
    for (link, cause) in
        [("challenge=nonesuch", "no such challenge"), ("challenge=daily-2027-02-30", "like 2027-01-02")]
    {
        let mut rig = Rig::new();
        rig.app.follow(link);
        assert!(rig.status().contains(cause), "{}", rig.status());
    }
}
