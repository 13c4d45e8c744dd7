//! Episodes and environments, with no Python.

use ackack_games::{AnyPilot, GameId, Input, Play, Rules, Setup};
use ackack_python::observation::{OBJECT_COLUMNS, ObsType, row_of};
use ackack_python::{Action, ActionType, Config, Environment, Episode, Steer};

fn every_setup() -> impl Iterator<Item = Setup> {
    GameId::ALL.iter().flat_map(|&game| Rules::ALL.map(|rules| Setup::new(game).with_rules(rules).with_seed(3)))
}

#[test]
fn the_pilots_input_as_actions_plays_the_pilots_game_and_a_late_look_draws_it() {
    for setup in every_setup() {
        let (mut play, mut pilot) = (Play::new(setup.clone()), AnyPilot::new(setup.game, 0));
        let mut episode = Episode::new(setup, 3000);
        while !episode.is_done() {
            let input = pilot.fly(play.game());
            let action = Action::matching(input, play.game());
            episode.act(1, || action);
            play.step(input, &mut ());
            if play.frame() % 700 == 0 {
                assert_eq!(episode.clone().page(), play.game().page());
            }
        }
        assert_eq!(episode.play().checksum(), play.checksum());
    }
}

#[test]
fn every_object_is_within_the_declared_bounds() {
    for (setup, seed) in every_setup().flat_map(|setup| (0..32).map(move |seed| (setup.clone(), seed))) {
        let setup = setup.clone().with("invincible", "yes").unwrap_or(setup).with_seed(seed);
        let setup = setup.clone().with("level", ["1", "5"][seed as usize % 2]).unwrap_or(setup);
        let mut play = Play::new(setup);
        while play.frame() < 2500 {
            play.step(Input::hand((play.frame() / 3) as u8, play.frame() % 7 < 3), &mut ackack_games::Undrawn);
            for object in play.game().objects() {
                let is_within = |(value, (_, low, high))| (low..=high).contains(&value);
                assert!(row_of(object).into_iter().zip(OBJECT_COLUMNS).all(is_within), "{object:?}");
            }
        }
    }
}

#[test]
fn the_dial_is_taken_up_at_its_middle_when_a_dogfight_begins() {
    let mut episode = Episode::new(Setup::new(GameId::Phantoms).with_known(&[("invincible", "yes")]), 9999);
    episode.act(623, || Action { steer: Steer::Right, fire: false });
    assert_eq!(episode.notch(), Some(60));
    episode.act(1, Action::default);
    assert_eq!(episode.notch(), Some(15));
}

#[test]
fn a_new_action_is_ignored_as_often_as_was_asked() {
    let config = |repeat_action_probability| Config {
        obs_type: ObsType::Objects,
        action_type: ActionType::Dial,
        frameskip: 1,
        repeat_action_probability,
    };
    for (chance, expected) in [(0., 0..=0), (0.25, 900..=1100), (1., 4000..=4000)] {
        let setup = Setup::new(GameId::Sabotage).with_known(&[("invincible", "yes")]);
        let mut environment = Environment::new(config(chance), Episode::new(setup, 9999));
        let is_ignored = |_: &i32| {
            let notch = environment.episode().notch().map(|notch| (notch + 7) % 49).unwrap();
            environment.step(Action { steer: Steer::To(notch), fire: false });
            environment.episode().notch() != Some(notch)
        };
        assert!(expected.contains(&(0..4000).filter(is_ignored).count()));
    }
}
