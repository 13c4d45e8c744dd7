//! Each kind of picture against a plain statement of what it should hold.

use ackack_apple2::{Canvas, Color, HEIGHT, Monitor, Page, Picture, Point, WIDTH};
use ackack_python::observation::{GrayStack, write_page, write_rgb};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Bands of black, of flat colour and of noise, so that every shortcut is taken.
fn any_page() -> impl Strategy<Value = Page> {
    let line = prop_oneof![Just([0; 40]), any::<u8>().prop_map(|byte| [byte; 40]), any::<[u8; 40]>()];
    prop::collection::vec((line, 1..8_usize), 192).prop_map(|bands| {
        let (mut page, lines) = (Page::new(), bands.iter().flat_map(|(line, count)| std::iter::repeat_n(line, *count)));
        (0..HEIGHT).zip(lines).for_each(|(y, line)| Canvas::new(&mut page).set_line(y, line));
        page
    })
}

fn newest(stack: &GrayStack) -> Vec<u8> {
    stack.to_bytes().split_off(3 * 84 * 84)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_gray_pixel_is_black_or_else_63_and_its_share_of_lit_dots(page in any_page()) {
        let (left, top) = (|x: i32| (x * WIDTH + 42) / 84, |y: i32| y * HEIGHT / 84);
        for (index, pixel) in (0..).zip(newest(&GrayStack::new(&page))) {
            let (x, y) = (index % 84, index / 84);
            let dots: Vec<_> =
                (top(y)..top(y + 1)).flat_map(|y| (left(x)..left(x + 1)).map(move |x| Point::new(x, y))).collect();
            let lit = dots.iter().filter(|&&dot| page.dot(dot)).count();
            prop_assert_eq!(usize::from(pixel), if lit == 0 { 0 } else { 63 + 192 * lit / dots.len() });
        }
    }

    #[test]
    fn rgb_is_the_crisp_monitors_picture_with_one_pixel_to_a_dot(page in any_page()) {
        let (mut picture, mut out) = (Picture::new(Monitor::Crisp), vec![0; 192 * 280 * 3]);
        picture.show(&page);
        write_rgb(&page, &mut out);
        let second_pixels = picture.lines().as_flattened().iter().skip(1).step_by(2);
        prop_assert!(out.iter().eq(second_pixels.flat_map(|pixel| &pixel[..3])));
    }

    #[test]
    fn the_page_is_in_the_order_of_the_screen(page in any_page()) {
        let mut out = vec![0; 192 * 40];
        write_page(&page, &mut out);
        for (offset, &byte) in page.bytes().iter().enumerate() {
            prop_assert!(Page::place(offset).is_none_or(|(column, y)| out[(40 * y + column) as usize] == byte));
        }
    }
}

#[test]
fn the_stack_holds_the_last_four_pictures_oldest_first() {
    let banded = |band: i32| {
        let mut page = Page::new();
        Canvas::new(&mut page).fill(0..40, 16 * band..16 * (band + 1), Color::White);
        page
    };
    let mut stack = GrayStack::new(&banded(0));
    (1..6).for_each(|band| stack.push(&banded(band)));
    assert_eq!(stack.to_bytes(), [2, 3, 4, 5].map(|band| newest(&GrayStack::new(&banded(band)))).concat());
}
