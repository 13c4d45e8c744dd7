//! The last four steps as 84x84 pictures, which is what networks made for Atari games take.

use std::sync::Arc;

use ackack_apple2::{HEIGHT, Line, Page};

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
    /// Oldest first. Copies of the stack share them.
    pictures: [Arc<Picture>; DEPTH],
}

impl GrayStack {
    /// The shape of its array.
    pub const SHAPE: [usize; 3] = [DEPTH, SIDE, SIDE];

    /// Four pictures of `page`.
    pub fn new(page: &Page) -> Self {
        let mut picture = [[0; SIDE]; SIDE];
        shrink(page, &mut picture);
        Self { pictures: std::array::repeat(Arc::new(picture)) }
    }

    /// What [`Self::write`] writes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; DEPTH * size_of::<Picture>()];
        self.write(&mut bytes);
        bytes
    }

    /// Reads what [`Self::write`] wrote, if it is of that size.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let pictures: &[Picture; DEPTH] = bytes.as_chunks().0.as_chunks().0.try_into().ok()?;
        Some(Self { pictures: pictures.map(Arc::new) })
    }

    /// Adds a picture of `page` in place of the oldest.
    pub fn push(&mut self, page: &Page) {
        self.pictures.rotate_left(1);
        shrink(page, Arc::make_mut(&mut self.pictures[DEPTH - 1]));
    }

    /// Writes the pictures, oldest first.
    pub fn write(&self, out: &mut [u8]) {
        for (out, picture) in out.chunks_mut(size_of::<Picture>()).zip(&self.pictures) {
            out.copy_from_slice(picture.as_flattened());
        }
    }
}

/// Each row of the picture stands for two or three lines.
fn shrink(page: &Page, picture: &mut Picture) {
    let first_line = |row: usize| (row * HEIGHT as usize / SIDE) as i32;
    for row in 0..SIDE {
        let lines = first_line(row)..first_line(row + 1);
        // Most rows are sky, black or blue, and are just like the row above.
        if row > 0 && (first_line(row - 1)..lines.end - 1).all(|y| is_same(page.line(y), page.line(y + 1))) {
            picture[row] = picture[row - 1];
            continue;
        }
        let mut twelfths = None;
        for line in lines.clone().map(|y| page.line(y)).filter(|line| !is_blank(line)) {
            add_coverage(line, twelfths.get_or_insert([0; GROUPS]));
        }
        picture[row] = twelfths.as_ref().map_or([0; SIDE], |twelfths| shade(twelfths, lines.len() as u16));
    }
}

/// Unlike `==`, this calls nothing.
#[inline]
fn is_same(a: &Line, b: &Line) -> bool {
    is_blank(&std::array::from_fn(|column| a[column] ^ b[column]))
}

#[inline]
fn add_coverage(line: &Line, twelfths: &mut [u32; GROUPS]) {
    // Ten bytes hold seven whole groups: five in the first eight bytes, and two in the last eight.
    for (bytes, twelfths) in line.as_chunks::<10>().0.iter().zip(twelfths.as_chunks_mut::<7>().0) {
        let [first, last] = [0, 2].map(|start| dots_of(std::array::from_fn(|index| bytes[start + index])));
        for (group, sum) in twelfths.iter_mut().enumerate() {
            let dots = if group < 5 { first >> (10 * group) } else { last >> (10 * group - 14) };
            *sum += COVERAGE[dots as usize & 1023];
        }
    }
}

/// The 56 dots of eight bytes, with the gaps of the palette bits closed.
#[inline]
fn dots_of(bytes: [u8; 8]) -> u64 {
    let halves = [(1, 0x007F_007F_007F_007F), (2, 0x0000_3FFF_0000_3FFF), (4, 0x0FFF_FFFF)];
    halves.iter().fold(u64::from_le_bytes(bytes), |dots, &(gap, low)| dots & low | dots >> gap & low << (7 * gap))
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
