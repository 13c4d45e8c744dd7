//! The games' own shapes, each with what it means.

use ackack_apple2::{Canvas, HEIGHT, Page, Rect, Sprite, WIDTH};
use ackack_games::phantoms::terrain::Target;
use ackack_games::phantoms::{self, Map};
use ackack_games::{AnyGame, GameId, Rules, Setup, sabotage};

use crate::{Illustration, LegendEntry};

/// The most of the ground that is shown, in columns and in lines of the map.
const PATCH: (i32, i32) = (9, 22);

fn entry(picture: Illustration, name: &'static str, meaning: &'static str) -> LegendEntry {
    LegendEntry { picture, name, meaning }
}

fn drawn(sprites: &[Sprite<'_>]) -> Illustration {
    let (mut page, area) = (Page::new(), sprites[0].bounds());
    sprites.iter().for_each(|&sprite| Canvas::new(&mut page).stamp(sprite));
    Illustration::of(&page, area, (area.height + 1) / sprites[0].shape.rows)
}

/// Part of the airfield, from its lowest line.
fn ground(column: i32, columns: i32, line: i32, lines: i32) -> Illustration {
    let (map, mut page) = (Map::AIRFIELD, Page::new());
    (0..lines).for_each(|row| Canvas::new(&mut page).set_line(2 * row, map.line(line + lines - 1 - row).cells()));
    Illustration::of(&page, Rect::new(7 * column, 0, 7 * columns, 2 * lines), 2)
}

/// The middle of a target's lines, across the columns in which it is drawn.
fn target(target: Target, margin: i32) -> Illustration {
    let map = Map::AIRFIELD;
    let lines: Vec<_> = map.each_line().filter(|line| line.stripe() == Some(target)).map(|it| it.number()).collect();
    let (first, last) = phantoms::study::target_columns(target, Rules::Fixed).into_inner();
    let (columns, count) = (last + 1 - first + 2 * margin, lines.len() as i32 + 4 * margin);
    let (width, height) = (columns.min(PATCH.0), count.min(PATCH.1));
    ground(first - margin + (columns - width) / 2, width, lines[0] - 2 * margin + (count - height) / 2, height)
}

fn fighter(is_firing: bool) -> Illustration {
    let pass = phantoms::study::flight(0).into_iter().rfind(|pass| pass.is_firing).expect("the first fighter fires");
    let mut picture = drawn(&[pass.sprite, pass.gun_flash][..1 + usize::from(is_firing)]);
    // The sky is part of its picture.
    picture.runs.retain(|&(_, color)| color != ackack_apple2::Color::Blue);
    picture
}

pub fn legend(game: GameId) -> Vec<LegendEntry> {
    match game {
        GameId::Sabotage => vec![
            entry(drawn(&[sabotage::study::helicopter(14, 0)]), "Helicopter", "5 points"),
            entry(drawn(&[sabotage::study::man(2, 0)]), "Paratrooper", "2 points"),
            entry(drawn(&[sabotage::study::jet(14, 0)]), "Jet", "5 points"),
            entry(drawn(&[sabotage::study::bomb(14, 0)]), "Bomb", "25 points"),
        ],
        GameId::Phantoms => vec![
            entry(ground(6, 7, 107, 14), "Building", "30 points"),
            entry(target(Target::Hq, 0), "HQ", "100 extra"),
            entry(target(Target::Fuel, 2), "Fuel dump", "100 extra"),
            entry(target(Target::Pow, 0), "POW camp", "Halves your score"),
            entry(target(Target::Hospital, 0), "Hospital", "Wipes out your score"),
            entry(drawn(&[phantoms::study::pop(2, 0)]), "Pop", "Harmless. Move away"),
            entry(drawn(&[phantoms::study::burst(2, 0, 4)]), "Burst", "Deadly. It follows"),
            entry(fighter(true), "Fighter", "40 points"),
        ],
        GameId::Bomber => {
            let (game, half) = (AnyGame::new(&Setup::new(game)), HEIGHT / 2);
            let part = |top, height| Illustration::of(game.page(), Rect::new(0, top, WIDTH, height), 1);
            vec![
                entry(part(0, half), "Your plane", "It carries the bomb"),
                entry(part(half, 84), "Tank", "10 points, or up to 30 if it is fast"),
            ]
        }
    }
}

pub fn dogfight_legend() -> Vec<LegendEntry> {
    vec![
        entry(fighter(true), "It fires", "Shoot this one. Seven of them win the fight"),
        entry(fighter(false), "It never fires", "Harmless, and worth nothing"),
    ]
}
