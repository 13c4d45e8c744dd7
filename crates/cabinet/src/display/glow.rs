//! The halo around lit phosphor.

use ackack_apple2::{SAMPLES, Scanline};
use multiversion::multiversion;

/// How far the blur reaches to each side, in bytes: seven pixels.
const MARGIN: usize = 7 * 4;
/// The most that a halo adds. Any more would wash out dark digits on white.
const BRIGHTEST: u8 = 44;
const PADDED: usize = 4 * SAMPLES + 2 * MARGIN;

/// Rounds up, as the processor's own instruction does, so that whole lines go through it at once.
#[inline]
fn mean(a: u8, b: u8) -> u8 {
    ((u16::from(a) + u16::from(b) + 1) >> 1) as u8
}

/// Lifts each pixel of `line` toward a blur of its surroundings. Flat colour is left as it is.
#[multiversion(targets("x86_64+avx2"))]
pub fn apply(above: &Scanline, line: &Scanline, below: &Scanline, out: &mut Scanline) {
    let [above, line, below] = [above, line, below].map(|line| line.as_flattened());
    let (mut blur, mut spare) = (&mut [0; PADDED], &mut [0; PADDED]);
    for (((blur, &above), &own), &below) in blur[MARGIN..].iter_mut().zip(above).zip(line).zip(below) {
        *blur = mean(mean(above, below), own);
    }
    // Each pass also moves the blur left by half its gap, which uses up the margin.
    for gap in [1, 2, 3, 8] {
        for ((out, &left), &right) in spare.iter_mut().zip(blur.iter()).zip(&blur[4 * gap..]) {
            *out = mean(left, right);
        }
        (blur, spare) = (spare, blur);
    }
    for ((out, &own), &blur) in out.as_flattened_mut().iter_mut().zip(line).zip(blur.iter()) {
        *out = own + (blur.saturating_sub(own) >> 1).min(BRIGHTEST);
    }
}
