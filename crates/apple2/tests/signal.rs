//! The monitor and the speaker.

use ackack_apple2::{Canvas, Color, Cycles, Monitor, Page, Picture, Speaker};

fn shown(page: &Page, monitor: Monitor) -> Picture {
    let mut picture = Picture::new(monitor);
    picture.show(page);
    picture
}

fn lit_samples(bytes: [u8; 2]) -> Vec<usize> {
    let mut page = Page::new();
    page.poke(0, bytes[0]);
    page.poke(1, bytes[1]);
    let picture = shown(&page, Monitor::Mono);
    (0..560).filter(|&n| picture.line(0)[n][0] > 0).collect()
}

#[test]
fn the_palette_bit_delays_a_byte_by_half_a_dot() {
    assert_eq!(lit_samples([0x01, 0]), [0, 1]);
    assert_eq!(lit_samples([0x81, 0]), [1, 2]);
    assert_eq!(lit_samples([0x40, 0x80]), [12, 13, 14], "stretched");
    assert_eq!(lit_samples([0xC0, 0x00]), [13], "cut");
    assert_eq!(lit_samples([0xC0, 0x80]), [13, 14]);
}

#[test]
fn solid_fills_are_flat_and_the_right_colour() {
    for color in [Color::Black, Color::Green, Color::Violet, Color::Orange, Color::Blue, Color::White] {
        let mut page = Page::new();
        Canvas::new(&mut page).fill(0..40, [5], color);
        for (monitor, tolerance) in [(Monitor::Color, 4), (Monitor::Crisp, 0)] {
            for pixel in &shown(&page, monitor).line(5)[8..552] {
                let near = pixel.iter().zip(color.rgba()).all(|(a, b)| a.abs_diff(b) <= tolerance);
                assert!(near, "{color:?} on {monitor:?} is {pixel:?}");
            }
        }
    }
}

#[test]
fn only_composite_white_has_fringes() {
    let mut page = Page::new();
    Canvas::new(&mut page).fill(3..5, [0], Color::White);
    let tinted = |monitor| shown(&page, monitor).line(0).iter().any(|[r, g, b, _]| r != g || g != b);
    assert!(tinted(Monitor::Color));
    assert!(!tinted(Monitor::Crisp));
}

#[test]
fn a_picture_follows_a_changing_page() {
    let mut page = Page::new();
    Canvas::new(&mut page).print(0, 0, "AB", Color::White);
    let mut picture = shown(&page, Monitor::Color);
    Canvas::new(&mut page).fill(0..1, [2], Color::Blue);
    let changed = picture.show(&page);
    assert_eq!((0..192).filter(|&y| changed[y]).collect::<Vec<_>>(), [2]);
    assert!(picture.lines() == shown(&page, Monitor::Color).lines());
}

fn one_second(gap: u64, rate: u32, speed: u32) -> Vec<f32> {
    let edges: Vec<_> = (0..Cycles::SECOND.0).step_by(gap as usize).map(Cycles).collect();
    let (mut speaker, mut samples) = (Speaker::new(rate), Vec::new());
    speaker.set_speed(speed);
    speaker.play(&edges, Cycles::SECOND, &mut samples);
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0., |peak, sample| sample.abs().max(peak))
}

#[test]
fn a_one_second_step_keeps_its_length_and_pitch_at_any_rate_and_speed() {
    for (rate, speed) in [(22_050, 100), (44_100, 100), (48_000, 25), (192_000, 200)] {
        let samples = one_second(546, rate, speed);
        assert!(samples.len().abs_diff((rate * 100 / speed) as usize) <= 1);
        // Count a cycle each time that the wave goes well below zero and then well above.
        let swings: Vec<bool> = samples.iter().filter(|s| s.abs() > 0.05).map(|&s| s > 0.).collect();
        let cycles = swings.windows(2).filter(|pair| pair == &[false, true]).count();
        assert!(cycles.abs_diff(935) <= 6, "the ROM beep is 935 Hz, not {cycles}");
        assert!((0.05..0.3).contains(&peak(&samples)), "a kind volume");
    }
}

#[test]
fn a_click_settles_to_exactly_zero() {
    let samples = one_second(Cycles::SECOND.0, 48_000, 100);
    assert!(peak(&samples[..100]) > 0.1);
    assert_eq!(peak(&samples[12_000..]), 0.);
}

#[test]
fn a_tone_beyond_hearing_does_not_alias_into_it() {
    assert!(peak(&one_second(12, 48_000, 100)[4800..]) < 0.005);
}
