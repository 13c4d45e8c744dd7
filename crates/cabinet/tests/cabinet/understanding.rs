//! The gauges, the first dogfight's briefing, and the result's story.

use ackack_cabinet::{Block, Event};
use ackack_games::GameId::{Bomber, Phantoms, Sabotage};
use ackack_games::{GameId, Play, Report, phantoms};

use crate::rig::{Disk, Rig, setup};

fn gauge(rig: &mut Rig, label: &str) -> Option<String> {
    rig.view().gauges.into_iter().find(|gauge| gauge.label == label).map(|gauge| gauge.value)
}

#[test]
fn the_gauges_count_the_men_on_each_side() {
    let mut rig = Rig::playing(Sabotage, &[]);
    while rig.count("landing") < 3 {
        rig.wait(200);
    }
    let (mut play, mut report) = (Play::new(rig.replay().setup.clone()), Report::default());
    while rig.replay().advance(&mut play, &mut report).is_some() {}
    for (label, columns) in [("Men on left", 0..16), ("Men on right", 22..40)] {
        let landed = |event: &&ackack_games::Event| matches!(event, ackack_games::Event::Sabotage(ackack_games::sabotage::Event::Landing(column)) if columns.contains(column));
        assert_eq!(gauge(&mut rig, label), Some(format!("{} of 4", report.events.iter().filter(landed).count())));
    }
    assert!(rig.is_ranked());
}

#[test]
fn the_dogfight_comes_when_its_gauge_says_and_then_the_kills_are_counted() {
    let mut rig = Rig::playing(Phantoms, &[("invincible", "yes")]);
    rig.wait(7000);
    let seconds: u64 = gauge(&mut rig, "Dogfight in").unwrap()[2..].parse().unwrap();
    rig.wait(1000 * (seconds - 3));
    assert_eq!(gauge(&mut rig, "Fighters"), None);
    rig.wait(4000);
    while rig.count("kill") < 2 {
        rig.hold("KeyZ", 400);
        rig.wait(100);
    }
    assert_eq!(gauge(&mut rig, "Fighters"), Some(format!("{} of 7", rig.count("kill"))));
    assert_eq!(gauge(&mut rig, "Last hit").unwrap(), "+40");
}

#[test]
fn accuracy_and_the_pace_against_the_best_game_are_shown_unless_gauges_are_off() {
    let mut rig = Rig::new();
    rig.finish_a_game(3);
    let best = rig.replay().clone();
    rig.start(setup(Phantoms, &[]));
    assert_eq!(gauge(&mut rig, "Accuracy").unwrap(), "-");
    rig.wait(3000);
    let mut play = Play::new(best.setup.clone());
    while play.time() < rig.showing().time() && best.advance(&mut play, &mut ()).is_some() {}
    assert!(play.score() > 0 && gauge(&mut rig, "Vs your best") == Some(format!("-{}", play.score())));

    rig.start(setup(Bomber, &[]));
    rig.hold("KeyZ", 40_000);
    assert_eq!(gauge(&mut rig, "Accuracy"), Some(format!("{}%", 100 * rig.count("hit") / rig.count("drop"))));

    let mut rig = Rig::on(&Disk::with_settings(&[("gauges", "false")])).play(Sabotage, &[]);
    assert_eq!(rig.view().gauges, []);
}

#[test]
fn only_the_first_dogfight_stops_to_explain_and_firing_does_not_dismiss_it() {
    let mut rig = Rig::new().play(Phantoms, &[]);
    rig.send(Event::Strip(0.87));
    for _ in 0..150 {
        rig.click();
        rig.tap("Space");
        rig.wait(220);
    }
    assert!(rig.menu().starts_with("# Fighters ahead") && rig.showing().frame() == 624);
    rig.choose(&["Resume"]);
    rig.wait(2500);
    assert!(rig.is_ranked() && rig.showing().frame() > 624);

    let mut later = Rig::on(&rig.disk).play(Phantoms, &[("start", "dogfight")]);
    later.wait(500);
    assert!(later.app.is_playing());
}

#[test]
fn a_result_tells_what_a_crash_on_the_camp_cost() {
    let mut rig = Rig::new();
    rig.finish_a_game(4);
    let (mut play, mut costs) = (Play::new(rig.replay().setup.clone()), Vec::new());
    loop {
        let (before, mut report) = (play.score(), Report::default());
        let Some(_) = rig.replay().advance(&mut play, &mut report) else { break };
        let is_wreck =
            |it: &_| matches!(it, ackack_games::Event::Phantoms(phantoms::Event::Impact { is_wreck: true, .. }));
        costs.extend((play.score() < before && report.events.iter().any(is_wreck)).then_some((before, play.score())));
    }
    let (from, to) = costs.into_iter().max_by_key(|(from, to)| from - to).expect("a wreck fell on the camp");
    let menu = rig.menu();
    assert!(
        menu.contains("Hit by flak. At 0:")
            && menu.contains(&format!("a wreck fell on the POW camp, and cut your score from {from} to {to}."))
    );
    let graph = rig
        .view()
        .menu
        .unwrap()
        .blocks
        .into_iter()
        .find_map(|it| if let Block::Graph(it) = it { Some(it) } else { None })
        .unwrap();
    assert!(
        graph.heights[0] == 0 && graph.heights.contains(&100) && graph.heights.windows(2).any(|pair| pair[1] < pair[0])
    );
    assert_eq!(graph.marks.iter().filter(|mark| mark.text == "Hit by flak").count(), 5);
}

#[test]
fn a_result_shows_the_loss_again_and_again_in_silence_and_holds_still_if_asked() {
    let mut rig = Rig::playing(Sabotage, &[]);
    while rig.app.is_playing() {
        rig.wait(100);
    }
    // The turret is orange, and is there until the gun explodes.
    let mut has_turret = Vec::new();
    for _ in 0..160 {
        rig.wait(100);
        has_turret.push(rig.view().scene.page.line(172)[18..20] != [0, 0]);
    }
    has_turret.dedup();
    assert!(has_turret.starts_with(&[true, false]) && has_turret.len() >= 5 && !rig.app.is_audible());
    rig.send(Event::ReduceMotion(true));
    assert_eq!(rig.app.next_wake(), None);
}

#[test]
fn every_shape_in_the_instructions_has_a_picture() {
    for game in GameId::ALL {
        let mut rig = Rig::new();
        rig.choose(&[game.about().title, "Start"]);
        let legend = rig
            .view()
            .menu
            .unwrap()
            .blocks
            .into_iter()
            .find_map(|it| if let Block::Legend(it) = it { Some(it) } else { None });
        for entry in legend.unwrap() {
            let size = entry.picture.size;
            assert!(
                entry.picture.runs.len() >= 4 && (4..=70).contains(&size.x) && (4..=46).contains(&size.y),
                "{}",
                entry.name
            );
        }
    }
}
