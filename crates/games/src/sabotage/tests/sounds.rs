//! The one voice.

use super::*;
use crate::sabotage::sound::Effect;

/// The pitch of each tick, in kHz, over the next `frames`.
fn ticks(game: &mut Sabotage, frames: u32) -> Vec<f64> {
    let edges = (0..frames).map(|_| step(game, IDLE).edges);
    edges.flat_map(|edges| edges.chunks_exact(9).map(|tick| hertz(tick) / 1000.).collect::<Vec<_>>()).collect()
}

#[test]
fn an_effect_is_sixteen_ticks_two_to_a_frame() {
    let shapes: [(Effect, &[(usize, f64)]); 7] = [
        (Effect::Fire, &[(0, 11.1), (7, 3.8), (15, 2.0)]),
        (Effect::AircraftShot, &[(0, 2.0), (4, 2.8), (8, 2.3), (15, 3.4)]),
        (Effect::TrooperShot, &[(0, 11.1), (4, 2.8), (5, 11.1), (10, 11.1), (15, 2.8)]),
        (Effect::CanopyShot, &[(0, 3.4), (7, 3.4), (8, 11.1), (15, 3.4)]),
        (Effect::Impact, &[(0, 2.0), (7, 11.1), (15, 2.0)]),
        (Effect::Landing, &[(0, 3.4), (5, 2.4), (7, 5.6), (10, 3.4), (15, 2.4)]),
        (Effect::BombShot, &[(0, 2.0), (3, 11.1)]),
    ];
    for (effect, pitches) in shapes {
        let mut game = stage();
        game.voice.start(effect);
        let heard = ticks(&mut game, 8);
        assert_eq!((heard.len(), ticks(&mut game, 4).len()), (16, 0));
        pitches.iter().for_each(|&(tick, pitch)| assert_near(heard[tick], pitch, 0.05));
    }
}

#[test]
fn each_event_starts_its_own_effect() {
    let heard = |arrange: &dyn Fn(&mut Sabotage)| {
        let mut game = stage();
        arrange(&mut game);
        step(&mut game, IDLE);
        game.voice.effect
    };
    let shot_at =
        |shell| heard(&|game| (game.troopers[0], game.shells[0]) = (trooper(10, 99, Descent::Floating), shell));
    assert_eq!(shot_at(rising(73, 112)), Some(Effect::TrooperShot));
    assert_eq!(shot_at(rising(73, 103)), Some(Effect::CanopyShot));
    assert_eq!(heard(&|game| game.troopers[0] = trooper(10, 180, Descent::Floating)), Some(Effect::Landing));
    assert_eq!(heard(&|game| game.troopers[0] = trooper(10, 180, Descent::Plummeting)), Some(Effect::Impact));
    assert_eq!(
        heard(&|game| (game.aircraft[0], game.shells[0]) = (helicopter(0, 0), rising(10, 20))),
        Some(Effect::AircraftShot)
    );
    assert_eq!(heard(&|game| game.fire_shell(&mut ())), Some(Effect::Fire));
    assert_eq!(heard(&|game| game.destroy_gun(Cause::Bomb, &mut ())), None);
}

#[test]
fn helicopters_click_once_a_frame_alongside_the_rest() {
    let mut game = stage();
    game.aircraft[..2].fill(helicopter(0, 0));
    assert_eq!(step(&mut game, IDLE).edges.len(), 1);
    assert_eq!(step(&mut game, key('Q')).edges.len(), 19);
}

#[test]
fn jets_twitter_in_a_loop_that_masks_firing() {
    let mut game = stage();
    game.aircraft[0] = craft(Kind::Jet, Heading::Right, 0, 60);
    let heard = ticks(&mut game, 25);
    assert!((25..48).contains(&heard.len()) && heard.iter().all(|pitch| (5.5..11.2).contains(pitch)));
    step(&mut game, key('Q'));
    assert_eq!(game.voice.effect, Some(Effect::Jets));
}

#[test]
fn a_falling_bomb_suspends_everything_but_a_bomb_shot() {
    let mut game = stage();
    game.bombs.fill(Some(Bomb { place: Point::new(60, 20), heading: Heading::Right, age: 0 }));
    game.voice.start(Effect::Landing);
    ticks(&mut game, 10).into_iter().for_each(|pitch| assert_near(pitch, 4.8, 0.05));
    assert_eq!(game.voice.effect, Some(Effect::Landing));
    game.shoot_bomb(0, &mut ());
    assert_near(ticks(&mut game, 1)[0], 2.0, 0.05);
}
