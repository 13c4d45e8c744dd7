//! A full decode of a random page, beside a plain copy of its output.

use std::hint::black_box;

use ackack_apple2::{Monitor, Page, Picture};
use criterion::Criterion;

fn noise(seed: u64) -> Page {
    let states = std::iter::successors(Some(seed), |state| Some(state.wrapping_mul(0x5851_F42D_4C95_7F2D) + 1));
    let bytes: Vec<u8> = states.map(|state| (state >> 56) as u8).take(Page::SIZE).collect();
    Page::from_bytes(&bytes).expect("the length is a page's")
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut picture = Picture::new(Monitor::Color);
    // Pages take turns, so that no line is skipped as unchanged.
    let pages = [noise(1), noise(2)];
    let mut turns = pages.iter().cycle();
    criterion.bench_function("page/decode", |b| b.iter(|| turns.next().map(|page| picture.show(black_box(page)))));
    let mut copy = picture.lines().to_vec();
    criterion.bench_function("page/copy", |b| b.iter(|| black_box(&mut copy).copy_from_slice(picture.lines())));
    criterion.final_summary();
}
