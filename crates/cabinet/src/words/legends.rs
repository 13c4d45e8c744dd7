//! The games' own shapes, each with what it means.

use std::ops::Range;

use ackack_apple2::{Canvas, Color, HEIGHT, Page, Rect, Sprite, WIDTH};
use ackack_games::phantoms::{self, Map};
use ackack_games::{AnyGame, GameId, Setup, sabotage};

use crate::{Illustration, LegendEntry};

fn entry(picture: Illustration, name: &'static str, meaning: &'static str) -> LegendEntry {
    LegendEntry { picture, name, meaning }
}

fn drawn(sprites: &[Sprite<'_>]) -> Illustration {
    let (mut page, area) = (Page::new(), sprites[0].bounds());
    sprites.iter().for_each(|&sprite| Canvas::new(&mut page).stamp(sprite));
    Illustration::of(&page, area, (area.height + 1) / sprites[0].shape.rows)
}

/// Part of the airfield. A tall part is shown at half its height.
fn ground(columns: Range<i32>, lines: Range<i32>) -> Illustration {
    let (map, mut page, pitch) = (Map::AIRFIELD, Page::new(), if lines.len() > 20 { 1 } else { 2 });
    let area = Rect::new(7 * columns.start, 0, 7 * columns.len() as i32, pitch * lines.len() as i32);
    for (row, line) in (0..).zip(lines.rev()) {
        Canvas::new(&mut page).set_line(pitch * row, map.line(line).cells());
    }
    Illustration::of(&page, area, pitch)
}

fn fighter(is_firing: bool) -> Illustration {
    let pass = phantoms::study::flight(0).into_iter().rfind(|pass| pass.is_firing).expect("the first fighter fires");
    let mut picture = drawn(&[pass.sprite, pass.gun_flash][..1 + usize::from(is_firing)]);
    // The sky is part of its picture.
    picture.runs.retain(|&(_, color)| color != Color::Blue);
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
            entry(ground(6..13, 108..123), "Building", "30 points"),
            entry(ground(13..21, 252..265), "HQ", "100 extra"),
            entry(ground(10..15, 313..326), "Fuel dump", "100 extra"),
            entry(ground(11..21, 2..37), "POW camp", "Halves your score"),
            entry(ground(14..20, 266..278), "Hospital", "Wipes out your score"),
            entry(drawn(&[phantoms::study::pop(2, 0)]), "Pop", "Warns of a burst"),
            entry(drawn(&[phantoms::study::burst(2, 0, 4)]), "Burst", "Deadly. Move away"),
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
