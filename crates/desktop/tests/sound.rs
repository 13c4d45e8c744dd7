//! What the real program plays through PulseAudio. These run only when asked for:
//! `cargo test --test sound -- --ignored`.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the other tests use the rest")]
mod desk;

use std::io::Read;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use desk::{Desk, Running};

const PIECE: usize = 24_000;
const LOUD: i16 = 1000;

/// The next `seconds` of what the sound server is sent.
fn listen(desk: &Desk, seconds: usize) -> Vec<i16> {
    let mut command = desk.command("parec");
    command.args("--raw --format=s16le --channels=1 --rate=48000 --latency-msec=50 --device=null.monitor".split(' '));
    let mut recorder = Running(command.stdout(Stdio::piped()).spawn().expect("parec is installed"));
    let mut bytes = vec![0; seconds * 48_000 * 2];
    recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}

/// How alike a piece is to the part of `whole` that it is most like, from -1 to 1.
fn correlation(piece: &[i16], whole: &[i16]) -> f64 {
    // A few of its loud samples are enough to find the place.
    let loud: Vec<_> = (0..piece.len()).filter(|&at| piece[at].saturating_abs() > LOUD).collect();
    let probes: Vec<_> = loud.iter().step_by(loud.len() / 40 + 1).collect();
    let distance = |part: &&[i16]| probes.iter().map(|&&at| u32::from(part[at].abs_diff(piece[at]))).sum::<u32>();
    let part = whole.windows(piece.len()).min_by_key(distance).unwrap();
    let dot = |a: &[i16], b: &[i16]| a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum::<f64>();
    dot(piece, part) / (dot(piece, piece) * dot(part, part)).sqrt()
}

/// The median correlation of the half-second pieces that have any sound.
fn likeness(heard: &[i16], whole: &[i16]) -> f64 {
    let pieces = heard.chunks_exact(PIECE).filter(|piece| piece.iter().any(|sample| sample.saturating_abs() > LOUD));
    let mut correlations: Vec<_> = pieces.map(|piece| correlation(piece, whole)).collect();
    assert!(correlations.len() >= 4, "too little was heard");
    correlations.sort_by(f64::total_cmp);
    correlations[correlations.len() / 2]
}

/// Starts a replay of the pilot's, and gives its exported sound.
fn watch(desk: &mut Desk, game: &str, frames: u32) -> Vec<i16> {
    let [replay, wav] = ["a.replay", "a.wav"].map(|name| desk.home.path().join(name).display().to_string());
    for line in [format!("run {game} --pilot --frames {frames} --record {replay}"), format!("export {replay} -o {wav}")]
    {
        assert!(desk.command(env!("CARGO_BIN_EXE_ackack")).args(line.split(' ')).output().unwrap().status.success());
    }
    desk.start(&format!("watch {replay}"));
    hound::WavReader::open(wav).unwrap().samples().map(Result::unwrap).collect()
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn each_game_sounds_as_its_exported_wav_does() {
    let mut desk = Desk::new("1400x900");
    let _server = desk.start_sound_server();
    for game in ["sabotage --set level=4", "phantoms", "bomber"] {
        let exported = watch(&mut desk, game, 500);
        let likeness = likeness(&listen(&desk, 11), &exported);
        println!("{game}: {likeness:.3}");
        assert!(likeness >= 0.95, "{game}: {likeness}");
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_game_outlives_its_sound_server_and_is_heard_again_when_that_comes_back() {
    let mut desk = Desk::new("1400x900");
    let server = desk.start_sound_server();
    let exported = watch(&mut desk, "sabotage --set level=5 --set invincible=yes", 900);
    sleep(Duration::from_secs(3));
    drop(server);
    let before = desk.picture(true);
    sleep(Duration::from_secs(1));
    assert!(desk.picture(true) != before);
    let _server = desk.start_sound_server();
    assert!(likeness(&listen(&desk, 14), &exported) > 0.5);
    desk.program.as_mut().unwrap().terminate();
}
