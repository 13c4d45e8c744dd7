//! The list of objects, against the picture and against what happens next.

use ackack_games::ObjectKind::*;
use ackack_games::{AnyGame, AnyPilot, GameId, Input, Object, Play, Point, Rect, Setup};

fn slots(game: &AnyGame) -> Vec<Option<Object>> {
    let mut slots = Vec::new();
    game.for_each_slot(|slot| slots.push(slot));
    slots
}

/// Shows `check` the game before and after each frame. The pilot plays for a while, and then lets go.
fn each_frame(game: GameId, mut check: impl FnMut(&AnyGame, &AnyGame)) {
    for seed in 0..4 {
        let (mut play, mut pilot) = (Play::new(Setup::new(game).with_seed(seed)), AnyPilot::new(game, seed));
        while !play.is_over() && play.frame() < 8000 {
            let before = play.game().clone();
            play.step(if play.frame() < 1500 * seed as u32 { pilot.fly(&before) } else { Input::default() }, &mut ());
            check(&before, play.game());
        }
    }
}

fn dots(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

#[test]
fn a_game_keeps_its_number_of_slots_and_the_three_use_every_kind() {
    let mut seen = std::collections::BTreeSet::new();
    for &game in GameId::ALL {
        each_frame(game, |before, after| {
            assert_eq!(slots(before).len(), slots(after).len());
            seen.extend(after.objects().iter().map(|object| object.kind.name()));
        });
    }
    assert_eq!(seen, ackack_games::ObjectKind::NAMES.iter().copied().collect());
}

#[test]
fn every_dot_in_sabotages_sky_belongs_to_an_object_or_to_harmless_debris() {
    each_frame(GameId::Sabotage, |_, game| {
        let AnyGame::Sabotage(sabotage) = game else { unreachable!() };
        if sabotage.frame() % 16 == 0 {
            let debris = sabotage.shrapnel().iter().flatten().filter(|piece| !piece.is_large());
            let areas: Vec<_> = game.objects().iter().map(|it| it.area).chain(debris.map(|it| it.area())).collect();
            let mut lit = dots(Rect::new(0, 0, 280, 150)).filter(|&dot| game.page().dot(dot));
            assert_eq!(lit.find(|&dot| !areas.iter().any(|area| area.contains(dot))), None);
        }
    });
}

#[test]
fn every_dot_of_bombers_plane_bomb_and_tank_is_in_its_box() {
    each_frame(GameId::Bomber, |_, game| {
        let areas: Vec<_> = game.objects().iter().map(|object| object.area).collect();
        let AnyGame::Bomber(bomber) = game else { unreachable!() };
        if bomber.is_ready() {
            for dot in bomber.stream().places().map(ackack_games::bomber::stream::on_screen) {
                let wrapped = Point::new(dot.x + 256, dot.y);
                assert!(areas.iter().any(|area| area.contains(dot) || area.contains(wrapped)), "{dot:?} {areas:?}");
            }
        }
    });
}

#[test]
fn what_moves_steadily_is_next_found_where_its_velocity_says() {
    for &game in GameId::ALL {
        each_frame(game, |before, after| {
            for pair in slots(before).into_iter().zip(slots(after)) {
                let (Some(old), Some(new)) = pair else { continue };
                if [Helicopter, Jet, Trooper, FallingMan, Flak, Tank].contains(&old.kind)
                    && old.velocity == new.velocity
                {
                    let (x, y) = (new.area.x - old.area.x, new.area.y - old.area.y);
                    let error = (x as i8 as i32 * Object::UNIT - old.velocity.x, y * Object::UNIT - old.velocity.y);
                    // A slot that is emptied, by a kill, a landing or the edge, may be filled again in the same frame.
                    let is_another = before.status() != after.status() || y < 0 || old.kind != Tank && x.abs() > 200;
                    assert!(is_another || error.0.abs() < Object::UNIT && error.1 == 0, "{old:?} became {new:?}");
                }
            }
        });
    }
}

#[test]
fn a_targets_box_holds_just_the_cells_that_count_for_it() {
    each_frame(GameId::Phantoms, |_, game| {
        let AnyGame::Phantoms(phantoms) = game else { unreachable!() };
        let objects = game.objects();
        if objects.iter().any(|object| object.kind == Plane) && phantoms.top_line().number() % 16 == 0 {
            for (column, y) in (0..40).flat_map(|column| (9..192).step_by(2).map(move |y| (column, y))) {
                let target = phantoms.verdict(phantoms.top_line().shown_at(y).cell(column)).target;
                let targets = objects.iter().filter(|object| [Hq, Fuel, Pow, Hospital].contains(&object.kind));
                let boxed = targets.into_iter().find(|object| object.area.contains(Point::new(column * 7, y)));
                assert_eq!(boxed.map(|object| object.kind.name()), target.map(|target| target.name()));
            }
        }
    });
}
