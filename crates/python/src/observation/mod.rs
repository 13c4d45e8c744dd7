//! What a learner sees of a game. Each writer fills the bytes of a zeroed array, and skips what stays 0.

mod gray;

use std::sync::LazyLock;

use ackack_apple2::{COLUMNS, Decoder, HEIGHT, Line, Monitor, Page, WIDTH};
use ackack_games::{AnyGame, Object};

pub use gray::GrayStack;

/// A kind of observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObsType {
    /// A row of [`OBJECT_COLUMNS`] floats for each of the game's slots.
    Objects,
    /// The bytes of the hi-res page, a row for each line of the screen.
    Page,
    /// A colour for each dot.
    Rgb,
    /// A [`GrayStack`].
    Gray84,
}

impl ObsType {
    /// Every one, in the order of [`Self::NAMES`].
    pub const ALL: [Self; 4] = [Self::Objects, Self::Page, Self::Rgb, Self::Gray84];
    /// What users call them.
    pub const NAMES: [&str; 4] = ["objects", "page", "rgb", "gray84"];

    /// The shape of its array for `game`.
    pub fn shape(self, game: &AnyGame) -> Vec<usize> {
        match self {
            Self::Objects => {
                let mut slots = 0;
                game.for_each_slot(|_| slots += 1);
                vec![slots, OBJECT_COLUMNS.len()]
            }
            Self::Page => vec![HEIGHT as usize, COLUMNS as usize],
            Self::Rgb => vec![HEIGHT as usize, WIDTH as usize, 3],
            Self::Gray84 => GrayStack::SHAPE.into(),
        }
    }
}

/// The name of each column of [`ObsType::Objects`], and the least and the most that it holds.
pub const OBJECT_COLUMNS: [(&str, f32, f32); 8] = [
    ("kind", 0., 63.),
    ("x", -320., 320.),
    ("y", -320., 320.),
    ("width", 0., 280.),
    ("height", 0., 192.),
    ("vx", -64., 64.),
    ("vy", -64., 64.),
    ("detail", -1., 64.),
];

/// An object's row. Kinds count from 1, since 0 is an empty slot.
#[inline]
pub fn row_of(Object { kind, area, velocity, detail }: Object) -> [f32; OBJECT_COLUMNS.len()] {
    let (center, dots) = (area.center(), |speed: i32| speed as f32 / Object::UNIT as f32);
    let [kind, x, y, width, height] = [kind as i32 + 1, center.x, center.y, area.width, area.height].map(|n| n as f32);
    [kind, x, y, width, height, dots(velocity.x), dots(velocity.y), detail as f32]
}

/// Writes [`ObsType::Objects`].
pub fn write_objects(game: &AnyGame, out: &mut [u8]) {
    let mut rows = out.as_chunks_mut::<{ size_of::<f32>() * OBJECT_COLUMNS.len() }>().0.iter_mut();
    game.for_each_slot(|slot| {
        if let (Some(row), Some(object)) = (rows.next(), slot) {
            *row = bytemuck::cast(row_of(object));
        }
    });
}

/// Writes [`ObsType::Page`].
pub fn write_page(page: &Page, out: &mut [u8]) {
    (0..).zip(out.as_chunks_mut().0).for_each(|(y, row)| *row = *page.line(y));
}

/// Writes [`ObsType::Rgb`], in the crisp monitor's six colours.
pub fn write_rgb(page: &Page, out: &mut [u8]) {
    // Of a dot's two pixels, the second shows it whether or not its byte is delayed.
    static DECODER: LazyLock<Decoder<[[u8; 3]; 2]>> = LazyLock::new(|| {
        Decoder::new(Monitor::Crisp, |[_, left, _, right]| [left, right].map(|[r, g, b, _]| [r, g, b]))
    });
    for (y, row) in (0..).zip(out.chunks_mut(3 * WIDTH as usize)) {
        if !is_blank(page.line(y)) {
            DECODER.decode(page.line(y), bytemuck::cast_slice_mut(row));
        }
    }
}

#[inline]
fn is_blank(line: &Line) -> bool {
    line.as_chunks().0.iter().fold(0, |lit, &word| lit | u64::from_ne_bytes(word)) == 0
}
