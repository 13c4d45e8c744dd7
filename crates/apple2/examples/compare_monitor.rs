//! Compares the monitor with AppleWin's pictures of the same pages.
//!
//! `cargo run --example compare_monitor FOLDER`, where FOLDER holds `NAME.hgr`, `NAME.mono.png` and
//! `NAME.tv.png` (560x192) for each name below.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use ackack_apple2::{Monitor, Page, Picture};

/// The mean channel error of an ideal NTSC decoder, out of 255, on each page.
const IDEAL_ERRORS: [(&str, f64); 5] =
    [("bars", 2.6), ("dots", 5.0), ("bytes", 10.7), ("strokes", 6.9), ("oddlines", 2.0)];
const TOLERANCE: f64 = 1.5;

type Pixels = Vec<[u8; 3]>;

fn read_png(path: &Path) -> Result<Pixels, Box<dyn Error>> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("the picture is too large")?];
    let channels = reader.next_frame(&mut bytes)?.color_type.samples();
    Ok(bytes.chunks(channels).map(|p| if channels < 3 { [p[0]; 3] } else { [p[0], p[1], p[2]] }).collect())
}

fn decode(page: &Page, monitor: Monitor) -> Pixels {
    let mut picture = Picture::new(monitor);
    picture.show(page);
    picture.lines().as_flattened().iter().map(|&[r, g, b, _]| [r, g, b]).collect()
}

/// AppleWin's fills ripple every four pixels, so colours are compared as means of four.
fn means_of_four(pixels: &Pixels) -> Vec<f64> {
    let mean = |group: &[[u8; 3]], channel: usize| group.iter().map(|p| f64::from(p[channel])).sum::<f64>() / 4.;
    pixels.chunks(4).flat_map(|group| [0, 1, 2].map(|channel| mean(group, channel))).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder of reference pictures")?);
    for (name, ideal) in IDEAL_ERRORS {
        let page = Page::from_bytes(&fs::read(folder.join(format!("{name}.hgr")))?)?;

        let lit = |pixels: Pixels| pixels.into_iter().map(|pixel| pixel[0] > 127);
        if !lit(decode(&page, Monitor::Mono)).eq(lit(read_png(&folder.join(format!("{name}.mono.png")))?)) {
            return Err(format!("{name}: monochrome differs").into());
        }

        let ours = means_of_four(&decode(&page, Monitor::Color));
        let theirs = means_of_four(&read_png(&folder.join(format!("{name}.tv.png")))?);
        let error = ours.iter().zip(&theirs).map(|(a, b)| (a - b).abs()).sum::<f64>() / ours.len() as f64;
        println!("{name}: monochrome exact, colour error {error:.1}");
        if ours.len() != theirs.len() || error > ideal + TOLERANCE {
            return Err(format!("{name}: the colour error should be at most {}", ideal + TOLERANCE).into());
        }
    }
    Ok(())
}
