//! Shrapnel.

use super::*;
use crate::sabotage::shrapnel::{Burst, Piece};

const CORNER: Point = Point::new(100, 100);

fn bursts(burst: Burst) -> Vec<Vec<Piece>> {
    let mut game = stage();
    let mut once = || {
        game.shrapnel = Shrapnel::default();
        game.burst(burst, CORNER, &mut ());
        game.shrapnel.pieces.into_iter().flatten().collect()
    };
    (0..600).map(|_| once()).collect()
}

fn span(values: impl Iterator<Item = i32> + Clone) -> (i32, i32) {
    (values.clone().min().unwrap(), values.max().unwrap())
}

#[test]
fn each_source_has_its_count_sizes_scatter_and_speeds() {
    let recipes = [
        (Burst::trooper(2), [(6, 10), (1, 2), (0, 7), (0, 7), (-15, 15), (1, 31)]),
        (Burst::canopy(0), [(3, 7), (1, 1), (0, 7), (0, 3), (-15, 15), (-15, 15)]),
        (Burst::aircraft(-3), [(11, 14), (1, 6), (0, 15), (0, 7), (-39, -9), (-15, 15)]),
        (Burst::BOMB, [(14, 14), (1, 2), (0, 3), (0, 3), (-30, 30), (-30, 30)]),
        (Burst::GUN, [(14, 14), (1, 6), (0, 7), (0, 7), (-30, 30), (-62, -32)]),
    ];
    for (burst, expected) in recipes {
        let bursts = bursts(burst);
        let of = |measure: fn(&Piece) -> i32| span(bursts.iter().flatten().map(measure));
        let found = [
            span(bursts.iter().map(|pieces| pieces.len() as i32)),
            of(|piece| piece.size.into()),
            of(|piece| piece.place().x - CORNER.x),
            of(|piece| piece.place().y - CORNER.y),
            of(|piece| piece.velocity.x),
            of(|piece| piece.velocity.y),
        ];
        assert_eq!(found, expected);
    }
}

#[test]
fn pieces_fly_away_from_the_middle_and_large_ones_slowly() {
    for piece in bursts(Burst::aircraft(0)).concat() {
        let outward = |velocity: i32, backward| velocity == 0 || (velocity < 0) == backward;
        assert!(outward(piece.velocity.x, piece.place().x < 108) && outward(piece.velocity.y, piece.place().y < 104));
        assert!(piece.size < 3 || piece.velocity.x.abs().max(piece.velocity.y.abs()) <= 7);
    }
}

#[test]
fn three_bursts_in_four_are_of_one_colour() {
    let bursts = bursts(Burst::BOMB);
    let plain = bursts.iter().filter(|pieces| pieces.iter().all(|piece| piece.color == pieces[0].color)).count();
    assert_near(plain as f64 / 600., 0.75, 0.05);
}

#[test]
fn a_large_piece_gives_way_only_to_another_when_all_are_large() {
    let mut game = stage();
    let large = Some(Piece::at(Point::new(9, 9), 6));
    game.shrapnel.pieces[1..].fill(large);
    game.burst(Burst::BOMB, CORNER, &mut ());
    assert!(game.shrapnel.pieces[0].is_some() && game.shrapnel.pieces[1..] == [large; 13]);
    game.shrapnel.pieces[0] = large;
    game.burst(Burst::BOMB, CORNER, &mut ());
    assert_eq!(game.shrapnel.pieces, [large; 14]);
    game.burst(Burst::GUN, CORNER, &mut ());
    assert!(game.shrapnel.pieces != [large; 14] && game.shrapnel.pieces.iter().flatten().all(Piece::is_large));
}

#[test]
fn gravity_adds_a_quarter_each_frame_and_falls_are_rounded_down() {
    let mut piece = Piece::at(CORNER, 1);
    piece.velocity = Point::new(4, -5);
    let path = [0; 7].map(|_| (piece = piece.moved(), (piece.place().x, piece.place().y)).1);
    assert_eq!(path, [(100, 99), (101, 98), (101, 98), (102, 98), (102, 98), (103, 98), (103, 99)]);
}

/// The share of pieces like `piece` that outlive one frame.
fn survival(mut game: Sabotage, piece: Piece) -> f64 {
    let survivors = (0..200).map(|_| {
        game.shrapnel.pieces.fill(Some(piece));
        game.move_shrapnel(&mut ());
        count(&game.shrapnel.pieces)
    });
    survivors.sum::<usize>() as f64 / 2800.
}

#[test]
fn pieces_fade_one_time_in_32_and_vanish_at_the_bounds() {
    let cases = [(7, 0, 1, true), (265, 189, 2, true), (6, 9, 1, false), (266, 9, 1, false), (9, -1, 1, false)];
    let lower = [(9, 190, 1, false), (9, 149, 3, true), (9, 150, 3, false)];
    for (x, y, size, lives) in cases.into_iter().chain(lower) {
        assert_near(survival(stage(), Piece::at(Point::new(x, y), size)), if lives { 31. / 32. } else { 0. }, 0.01);
    }
    let ruined = Sabotage { fate: Fate::Destroyed { frames_left: 9 }, ..stage() };
    assert!(survival(ruined, Piece::at(Point::new(9, 170), 6)) > 0.9);
}

#[test]
fn only_large_pieces_kill_and_they_score_silently_and_fly_on() {
    for (size, score, canopies) in [(2, 0, 2), (3, 7, 0), (6, 7, 0)] {
        let mut game = stage();
        game.aircraft[0] = craft(Kind::Jet, Heading::Right, 0, 20);
        game.troopers[..2].copy_from_slice(&[trooper(10, 60, Descent::Floating), trooper(20, 60, Descent::Floating)]);
        game.bombs[0] = Some(Bomb { place: Point::new(202, 60), heading: Heading::Left, age: 9 });
        for (slot, (x, y)) in [(30, 8), (71, 66), (141, 58), (200, 60)].into_iter().enumerate() {
            game.shrapnel.pieces[slot] = Some(Piece::at(Point::new(x, y), size));
        }
        game.move_shrapnel(&mut ());
        assert_eq!((game.score, game.voice.effect, count(&game.bombs)), (score, None, 1));
        assert_eq!(game.troopers.iter().flatten().filter_map(Trooper::canopy).count(), canopies);
        assert_eq!(game.shrapnel.pieces[0].map(|piece| piece.size), Some(size));
    }
}

#[test]
fn debris_starts_from_the_box_of_what_was_destroyed() {
    let scatter = |destroy: fn(&mut Sabotage)| {
        let pieces = (0..60).flat_map(|seed| {
            let mut game = Sabotage { random: Random::for_rules(seed), ..with_men(&[10]) };
            game.troopers[0] = trooper(10, 174, Descent::Plummeting);
            game.bombs[0] = Some(Bomb { place: CORNER, heading: Heading::Left, age: 9 });
            destroy(&mut game);
            game.shrapnel.pieces.into_iter().flatten().map(|piece| piece.place())
        });
        [span(pieces.clone().map(|place| place.x)), span(pieces.map(|place| place.y))]
    };
    assert_eq!(scatter(|game| game.shoot_bomb(0, &mut ())), [(98, 101), (100, 103)]);
    assert_eq!(scatter(|game| game.move_troopers(&mut ())), [(70, 77), (175, 187)], "a man, and the one under him");
}
