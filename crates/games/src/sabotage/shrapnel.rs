//! Debris. The large pieces destroy what they touch and fly on, so kills come in chains.

use ackack_apple2::{Color, Point, Rect, Shifted, Sprite};

use super::troopers::Descent;
use super::{Event, Sabotage, art};
use crate::Observer;
use crate::random::Random;

/// How many pieces can fly at once.
pub const SLOTS: usize = 14;
/// Speeds, and places across the screen, are in eighths of a dot.
pub const EIGHTHS: i32 = 8;
const GRAVITY: i32 = 2;
/// Large pieces burn out here, so they never reach the men on the ground.
pub const LARGE_FLOOR: i32 = 150;
const FLOOR: i32 = 190;
/// The downward speed that a piece gives to a trooper's debris.
const PUSH: i32 = 1;

/// By size.
const PICTURES: [&Shifted<'static>; 6] = [&art::SPECK, &art::CHIP, &art::SHARD, &art::SCRAP, &art::STRUT, &art::PLATE];
const SIZES: [Point; 6] =
    [art::SPECK.size(), art::CHIP.size(), art::SHARD.size(), art::SCRAP.size(), art::STRUT.size(), art::PLATE.size()];
const COLORS: [Color; 4] = [Color::Orange, Color::Green, Color::Blue, Color::Violet];
const TINY: &[u8] = &[1];
const SMALL: &[u8] = &[1, 2];
const MIXED: &[u8] = &[1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6];

/// The recipe for one explosion.
#[derive(Clone, Copy)]
pub(super) struct Burst {
    fewest: i32,
    sizes: &'static [u8],
    scatter: Point,
    /// Whole dots a frame, added to every piece.
    drift: Point,
    violence: i32,
    all_upward: bool,
}

impl Burst {
    pub const BOMB: Self = Self { fewest: 14, scatter: Point::new(4, 4), violence: 2, ..Self::trooper(0) };
    pub const GUN: Self = Self { fewest: 14, sizes: MIXED, violence: 2, all_upward: true, ..Self::trooper(-4) };

    pub const fn trooper(push: i32) -> Self {
        Self {
            fewest: 6,
            sizes: SMALL,
            scatter: Point::new(8, 8),
            drift: Point::new(0, push),
            violence: 1,
            all_upward: false,
        }
    }

    pub const fn canopy(push: i32) -> Self {
        Self { fewest: 3, sizes: TINY, scatter: Point::new(8, 4), ..Self::trooper(push) }
    }

    pub const fn aircraft(velocity: i32) -> Self {
        Self {
            fewest: 11,
            sizes: MIXED,
            scatter: Point::new(16, 8),
            drift: Point::new(velocity, 0),
            ..Self::trooper(0)
        }
    }

    /// Each piece flies away from the middle of the scatter.
    fn piece(&self, corner: Point, color: Color, random: &mut Random) -> Piece {
        let size = random.pick(self.sizes);
        let offset = Point::new(random.below(self.scatter.x), random.below(self.scatter.y));
        let mut speed = |backward: bool, drift: i32| {
            let speed = random.below(if is_large(size) { 8 } else { 16 }) * self.violence;
            drift * EIGHTHS + if backward { -speed } else { speed }
        };
        let velocity = Point::new(
            speed(offset.x < self.scatter.x / 2, self.drift.x),
            speed(offset.y < self.scatter.y / 2 || self.all_upward, self.drift.y),
        );
        Piece { velocity, color, ..Piece::at(Point::new(corner.x + offset.x, corner.y + offset.y), size) }
    }
}

const fn is_large(size: u8) -> bool {
    size >= 3
}

/// A piece of debris.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    fine_x: i32,
    y: i32,
    /// Its travel in a frame, in [`EIGHTHS`] of a dot.
    pub velocity: Point,
    /// From 1 to 6.
    pub size: u8,
    /// Its colour.
    pub color: Color,
}

impl Piece {
    pub(super) const fn at(place: Point, size: u8) -> Self {
        Self { fine_x: place.x * EIGHTHS, y: place.y, velocity: Point::new(0, 0), size, color: Color::Orange }
    }

    /// Its top left dot.
    pub const fn place(&self) -> Point {
        Point::new(self.fine_x.div_euclid(EIGHTHS), self.y)
    }

    /// The box that its dots stay within.
    #[inline]
    pub const fn area(&self) -> Rect {
        let Point { x: width, y: height } = SIZES[self.size as usize - 1];
        Rect::new(self.place().x, self.y, width, height)
    }

    /// Whether it destroys what it touches.
    pub const fn is_large(&self) -> bool {
        is_large(self.size)
    }

    /// Its picture. Each shifted form is turned a little further, so it tumbles as it flies.
    #[inline]
    pub fn sprite(&self) -> Sprite<'static> {
        PICTURES[usize::from(self.size) - 1].at(self.place().x, self.y).tinted(self.color)
    }

    /// Where it will be next frame, unless it burns out.
    pub const fn moved(self) -> Self {
        let velocity = Point::new(self.velocity.x, self.velocity.y + GRAVITY);
        Self { fine_x: self.fine_x + velocity.x, y: self.y + velocity.y.div_euclid(EIGHTHS), velocity, ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shrapnel {
    pub pieces: [Option<Piece>; SLOTS],
    next: usize,
}

impl Shrapnel {
    /// Slots are taken in rotation. A large piece gives way only to another, when all are large.
    pub fn claim_slot(&mut self, for_large: bool) -> Option<usize> {
        let slots = self.pieces.len();
        let mut in_turn = (self.next..slots).chain(0..self.next);
        let slot = in_turn.find(|&slot| self.pieces[slot].is_none_or(|piece| !piece.is_large()));
        let slot = slot.or(for_large.then_some(self.next))?;
        self.next = (slot + 1) % slots;
        Some(slot)
    }
}

impl Sabotage {
    pub(super) fn burst(&mut self, burst: Burst, corner: Point, observer: &mut impl Observer) {
        let count = burst.fewest + self.random.below(4) + self.random.below(2);
        let one_color = self.random.chance(3, 4).then(|| self.random.pick(&COLORS));
        for _ in 0..count {
            let color = one_color.unwrap_or_else(|| self.random.pick(&COLORS));
            let piece = burst.piece(corner, color, &mut self.random);
            if let Some(slot) = self.shrapnel.claim_slot(piece.is_large()) {
                self.set_piece(slot, Some(piece), observer);
            }
        }
    }

    pub(super) fn move_shrapnel(&mut self, observer: &mut impl Observer) {
        for slot in 0..self.shrapnel.pieces.len() {
            let Some(piece) = self.shrapnel.pieces[slot].map(Piece::moved) else { continue };
            let floor = if piece.is_large() && self.fate.has_gun() { LARGE_FLOOR } else { FLOOR };
            let Point { x, y } = piece.place();
            let survives = !self.random.chance(1, 32) && (7..266).contains(&x) && (0..floor).contains(&y);
            self.set_piece(slot, survives.then_some(piece), observer);
            if survives && piece.is_large() && self.is_target_within(piece.area()) {
                self.cut_through(&piece.sprite(), observer);
            }
        }
    }

    fn cut_through(&mut self, piece: &Sprite<'static>, observer: &mut impl Observer) {
        for slot in 0..self.aircraft.len() {
            if self.aircraft[slot].is_some_and(|aircraft| piece.overlaps(&aircraft.sprite())) {
                observer.event(Event::ShrapnelHit.into());
                self.destroy_aircraft(slot, observer);
            }
        }
        for slot in 0..self.troopers.len() {
            if let Some(part) = self.troopers[slot].and_then(|trooper| trooper.part(|part| piece.overlaps(part))) {
                if self.troopers[slot].is_some_and(|trooper| trooper.descent != Descent::Plummeting) {
                    observer.event(Event::ShrapnelHit.into());
                }
                self.hit_trooper(slot, part, PUSH, observer);
            }
        }
    }

    #[inline]
    fn set_piece(&mut self, slot: usize, new: Option<Piece>, observer: &mut impl Observer) {
        let old = core::mem::replace(&mut self.shrapnel.pieces[slot], new);
        self.swap([old, new], Piece::sprite, ["erase shrapnel", "draw shrapnel"], observer);
    }
}
