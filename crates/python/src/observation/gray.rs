//! The last four steps as 84x84 pictures, which is what networks made for Atari games take.

use ackack_apple2::{DOTS, HEIGHT, Line, Page};

use super::is_blank;

const SIDE: usize = 84;
const DEPTH: usize = 4;
/// Every ten dots of a line make three pixels, of three, four and three dots.
const GROUPS: usize = SIDE / 3;
/// A pixel with any dot lit is brighter than this. A plain average would all but lose a one-dot shell.
const DIMMEST: u16 = 63;

type Picture = [[u8; SIDE]; SIDE];

/// For each ten dots, a byte for each of their pixels: how many twelfths of it are lit.
static COVERAGE: [u32; 1024] = {
    let (mut table, mut dots) = ([0; 1024], 0_u32);
    while dots < 1024 {
        let [left, middle, right] = [(dots & 7).count_ones(), (dots >> 3 & 15).count_ones(), (dots >> 7).count_ones()];
        table[dots as usize] = (4 * left) | (3 * middle) << 8 | (4 * right) << 16;
        dots += 1;
    }
    table
};

/// Four small pictures, one from each of the last four steps.
#[derive(Clone, Debug)]
pub struct GrayStack {
    /// A ring, so that a step moves none of them.
    pictures: Box<[Picture; DEPTH]>,
    oldest: usize,
}

impl GrayStack {
    /// The shape of its array.
    pub const SHAPE: [usize; 3] = [DEPTH, SIDE, SIDE];

    /// Four pictures of `page`.
    pub fn new(page: &Page) -> Self {
        let mut picture = [[0; SIDE]; SIDE];
        shrink(page, &mut picture);
        Self { pictures: Box::new([picture; DEPTH]), oldest: 0 }
    }

    /// What [`Self::write`] writes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; size_of_val(&*self.pictures)];
        self.write(&mut bytes);
        bytes
    }

    /// Reads what [`Self::write`] wrote, if it is of that size.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let pictures: &[Picture] = bytes.as_chunks().0.as_chunks().0;
        Some(Self { pictures: Box::new(pictures.try_into().ok()?), oldest: 0 })
    }

    /// Adds a picture of `page` in place of the oldest.
    pub fn push(&mut self, page: &Page) {
        shrink(page, &mut self.pictures[self.oldest]);
        self.oldest = (self.oldest + 1) % DEPTH;
    }

    /// Writes the pictures, oldest first.
    pub fn write(&self, out: &mut [u8]) {
        for (age, out) in out.chunks_mut(size_of::<Picture>()).enumerate() {
            out.copy_from_slice(self.pictures[(self.oldest + age) % DEPTH].as_flattened());
        }
    }
}

/// Each row of the picture stands for two or three lines.
fn shrink(page: &Page, picture: &mut Picture) {
    let first_line = |row: usize| (row * HEIGHT as usize / SIDE) as i32;
    for (row, pixels) in picture.iter_mut().enumerate() {
        let lines = first_line(row)..first_line(row + 1);
        let (mut twelfths, mut is_lit) = ([0; GROUPS], false);
        for line in lines.clone().map(|y| page.line(y)).filter(|line| !is_blank(line)) {
            add_coverage(line, &mut twelfths);
            is_lit = true;
        }
        *pixels = if is_lit { shade(&twelfths, lines.len() as u16) } else { [0; SIDE] };
    }
}

#[inline]
fn add_coverage(line: &Line, twelfths: &mut [u32; GROUPS]) {
    // Ten bytes hold seven whole groups.
    for (bytes, twelfths) in line.as_chunks::<10>().0.iter().zip(twelfths.as_chunks_mut::<7>().0) {
        let dots = bytes.iter().rev().fold(0_u128, |dots, &byte| dots << 7 | u128::from(byte & DOTS));
        for (group, sum) in twelfths.iter_mut().enumerate() {
            *sum += COVERAGE[(dots >> (10 * group)) as usize & 1023];
        }
    }
}

#[inline]
fn shade(twelfths: &[u32; GROUPS], lines: u16) -> [u8; SIDE] {
    // Each group's fourth byte is written over by the next.
    let mut sums = [0; SIDE + 1];
    for (group, sum) in twelfths.iter().enumerate() {
        sums[3 * group..][..4].copy_from_slice(&sum.to_le_bytes());
    }
    let gain = (255 - DIMMEST) * 36 / (12 * lines);
    std::array::from_fn(|x| if sums[x] == 0 { 0 } else { (DIMMEST + u16::from(sums[x]) * gain / 36) as u8 })
}
