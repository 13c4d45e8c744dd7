//! `ackack export`: a replay as a GIF or a WAV, or one frame of it as a PNG or a page.

use std::io::{Seek, Write};
use std::time::Duration;

use ackack_apple2::Speaker;
use ackack_cabinet::SAMPLE_RATE;
use ackack_games::{Play, Report, Undrawn, pick};
use ackack_replay::{GifClip, Replay};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::output::{self, Kind};
use crate::cli::ExportOptions;
use crate::disk;

const KINDS: [(&str, Kind); 4] = [("gif", Kind::Gif), ("wav", Kind::Wav), ("png", Kind::Png), ("hgr", Kind::Page)];
/// A WAV's header cannot count past 4 GB.
const LONGEST_WAV: Duration = Duration::from_secs(12 * 3600);
/// Fewer frames than this are done before a bar could be read.
const FEWEST_FOR_A_BAR: u32 = 500;

pub fn export(options: &ExportOptions) -> Result<()> {
    let ExportOptions { replay: input, output, from, to, monitor } = options;
    let extension = output.extension().unwrap_or_default().to_string_lossy();
    let known = pick("kind of file", &extension, &KINDS.map(|(extension, _)| extension));
    let (extension, kind) = KINDS[known.with_context(|| output.display().to_string())?];
    disk::refuse_same_file(output, input, "the replay")?;
    output::check(output, kind)?;
    let replay = disk::read_replay(input)?;
    let end = replay.verify_with(&mut Undrawn).with_context(|| disk::replay_name(input))?.end.frame();

    let is_still = matches!(kind, Kind::Png | Kind::Page);
    let last = to.or(from.filter(|_| is_still)).unwrap_or(end);
    let first = from.unwrap_or(if is_still { last } else { 1 });
    for frame in [first, last] {
        ensure!(
            (1..=end).contains(&frame),
            "there is no frame {frame}: {} has frames 1 to {end}",
            disk::replay_name(input)
        );
    }
    ensure!(first <= last, "--from {first} is after --to {last}");
    ensure!(!is_still || first == last, "a .{extension} shows one frame: give --from or --to, not both");

    // It draws nothing unless standard error is a terminal.
    let progress =
        if last - first < FEWEST_FOR_A_BAR { ProgressBar::hidden() } else { ProgressBar::new((last - first).into()) };
    progress.set_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
    let result = match kind {
        Kind::Png => super::write_screen(output, played_to(&replay, last).game().page(), monitor.monitor),
        Kind::Page => disk::write(output, played_to(&replay, last).game().page().bytes()),
        Kind::Wav => {
            disk::write_with(output, |out| write_wav(out, &replay, played_to(&replay, first - 1), last, &progress))
        }
        _ => disk::write_with(output, |out| {
            let mut clip = GifClip::new(out, monitor.monitor, played_to(&replay, first - 1), last)?;
            while clip.write_next(&replay)? {
                progress.set_position((clip.frame() - first).into());
            }
            Ok(clip.finish().map(drop)?)
        }),
    };
    progress.finish_and_clear();
    result
}

fn played_to(replay: &Replay, frame: u32) -> Play {
    let mut play = Play::new(replay.setup.clone());
    while play.frame() < frame && replay.advance(&mut play, &mut ()).is_some() {}
    play
}

fn write_wav(out: impl Write + Seek, replay: &Replay, mut play: Play, last: u32, progress: &ProgressBar) -> Result<()> {
    let length = (played_to(replay, last).time() - play.time()).duration();
    ensure!(length <= LONGEST_WAV, "a WAV holds at most 12 hours: choose a part with --from and --to");
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::new(out, format)?;
    let (mut speaker, mut report, mut samples) = (Speaker::new(SAMPLE_RATE), Report::default(), Vec::new());
    while play.frame() < last
        && let Some(length) = replay.advance(&mut play, &mut report)
    {
        speaker.play(&report.edges, length, &mut samples);
        let mut block = wav.get_i16_writer(samples.len() as u32);
        samples.drain(..).for_each(|sample| block.write_sample((sample * f32::from(i16::MAX)) as i16));
        block.flush()?;
        report.clear();
        progress.inc(1);
    }
    Ok(wav.finalize()?)
}
