//! Which picture shows, and where.

use ackack_apple2::Sprite;

use super::*;
use crate::phantoms::bullets::Bullet;
use crate::phantoms::dogfight::Enemy;
use crate::phantoms::fighters::Fighter;
use crate::phantoms::flak::Burst;
use crate::phantoms::starts::{Exit, STARTS, Start};

fn lit(sprite: Sprite<'_>) -> impl Iterator<Item = Point> {
    let area = sprite.bounds();
    let dots = (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)));
    dots.filter(move |&dot| sprite.covers(dot))
}

#[test]
fn a_bomb_starts_52_below_the_plane_and_shrinks_through_four_pictures() {
    let mut game = classic(&[]);
    step(&mut game, FIRE);
    for (moves, picture) in (0..).zip([0, 0, 0, 1, 1, 2, 2, 3, 3]) {
        hold(&mut game, FIRE, if moves < 2 { 1 } else { 2 });
        let sprite = run(&mut game).bomb.unwrap().sprite();
        assert_eq!((sprite.shape, lit(sprite).next().unwrap().y), (art::BOMB[picture], 34 + 52 + 2 * moves));
    }
}

#[test]
fn a_blast_is_centred_on_the_cell_that_was_hit() {
    let mut game = classic(&[]);
    until(&mut game, FIRE, "impact");
    let area = run(&mut game).blasts[0].unwrap().sprite().bounds();
    assert_eq!(area.center(), Point::new(3 * 7 + 3, 34 + 69));
}

#[test]
fn a_burst_has_a_new_picture_every_three_frames_and_lasts_until_its_top_leaves_the_screen() {
    let picture = |age| Burst { column: 0, y: 0, age }.sprite().shape;
    assert_eq!([2, 3, 6, 99].map(picture), [art::BURST[0], art::BURST[1], art::BURST[2], *art::BURST.last().unwrap()]);
    for (y, lasts) in [(182, true), (184, false)] {
        let mut game = classic(&[]);
        run(&mut game).flak.burst = Some(Burst { column: 20, y, age: 0 });
        step(&mut game, IDLE);
        assert_eq!(run(&mut game).flak.threatened_column(), lasts.then_some(20));
    }
}

#[test]
fn a_bullet_straddles_its_tip_and_is_thinner_above_line_96() {
    for bullet in core::iter::successors(Some(Bullet::fired(0)), |bullet| bullet.moved()) {
        // It lights only odd dots, since the sky has the even ones.
        let xs = lit(bullet.sprite()).filter(|dot| dot.y == bullet.tip().y).map(|dot| dot.x);
        assert_eq!(xs.collect::<Vec<_>>(), if bullet.tip().y < 96 { &[141][..] } else { &[139, 141] });
    }
}

#[test]
fn a_fighter_has_a_picture_for_each_stage_in_the_middle_of_its_box() {
    for (exit, leaving) in [(Exit::Left, art::BANK_LEFT), (Exit::Straight, art::CLIMB), (Exit::Right, art::BANK_RIGHT)]
    {
        let mut fighter = Fighter::new(Start { exit, ..STARTS[0] }, Slot::Primary);
        assert_eq!((fighter.sprite(), Enemy::Flying(fighter).fighter()), (None, None), "it has yet to move");
        for (stage, picture) in (1..).zip(art::APPROACH.into_iter().chain(leaving)) {
            (fighter.moves, fighter.stage) = (1, stage);
            let sprite = fighter.sprite().unwrap();
            assert_eq!((sprite.shape, sprite.bounds().center()), (picture, fighter.hit_box().center()));
        }
    }
}

#[test]
fn the_primarys_guns_flash_on_every_other_move_or_steadily_if_flashing_is_reduced() {
    for (stage, moves, flashes, flashes_steadily) in [(3, 7, false, false), (4, 9, true, true), (4, 10, false, true)] {
        let mut game = classic(&[("start", "dogfight")]);
        let mut fighter = Fighter::new(STARTS[0], Slot::Primary);
        (fighter.stage, fighter.moves) = (stage, moves);
        dogfight(&mut game).enemies = [Enemy::Flying(fighter), Enemy::Absent];
        let (mut plain, mut page) = (game.page().clone(), game.page().clone());
        Canvas::new(&mut plain).overwrite(fighter.sprite().unwrap());
        dogfight(&mut game).draw_fighters(&mut Canvas::new(&mut page));
        assert_eq!(page != plain, flashes);
        game.steady(&mut page);
        assert_eq!(page != plain, flashes_steadily);
    }
}

#[test]
fn a_banner_is_centred_and_changes_colour_every_eight_frames_unless_steadied() {
    let row_in = |color| {
        let mut page = Page::new();
        Canvas::new(&mut page).print(2, 0, "AIR ATTACK WARNING", color);
        *page.line(3)
    };
    let mut game = classic(&[SAFE, ("level", "2")]);
    hold(&mut game, IDLE, 527);
    for frame in 0..24 {
        step(&mut game, IDLE);
        assert_eq!(*game.page().line(3), row_in([Color::Blue, Color::Orange][frame / 8 % 2]));
        let mut page = game.page().clone();
        game.steady(&mut page);
        assert_eq!(*page.line(3), row_in(Color::Orange));
    }
}

#[test]
fn the_status_row_is_drawn_again_just_when_it_has_changed() {
    let mut game = classic(&[]);
    for frame in 1..40 {
        let mut writes = Writes::default();
        game.step(FIRE, &mut writes);
        assert_eq!(writes.0.iter().any(|(label, _)| *label == "draw status row"), [19, 37].contains(&frame));
    }
}
