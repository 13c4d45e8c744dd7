//! Seeking in and verifying an hour of play, and ten hours.

use ackack_apple2::Cycles;
use ackack_games::{AnyPilot, GameId, Report, Setup, Undrawn};
use ackack_replay::{Replay, Timeline};
use criterion::Criterion;

fn flown_for(setup: Setup, hours: u64) -> Timeline {
    let (mut timeline, mut pilot) = (Timeline::new(Replay::new(setup.clone())), AnyPilot::new(setup.game, 1));
    let mut report = Report::default();
    while timeline.head().time() < Cycles::millis(hours * 3_600_000) {
        timeline.record(pilot.fly(timeline.head().game()), &mut report);
    }
    timeline
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for (game, key, endless) in [
        (GameId::Sabotage, "invincible", "yes"),
        (GameId::Phantoms, "invincible", "yes"),
        (GameId::Bomber, "edition", "1978"),
    ] {
        for hours in [1, 10] {
            let timeline = flown_for(Setup::new(game).with_seed(77).with(key, endless).expect("a valid option"), hours);
            let (name, text) = (format!("{}/{hours}h", game.about().name), timeline.replay().to_string());
            println!(
                "{name}: the timeline holds {:.1} MB, the file {:.1} MB",
                timeline.bytes() as f64 / 1e6,
                text.len() as f64 / 1e6
            );
            // The frame before a snapshot is the furthest from one.
            let mut worst_frames = (383..timeline.head().frame()).step_by(384).cycle();
            criterion.bench_function(&format!("seek/{name}"), |b| {
                b.iter(|| worst_frames.next().map(|frame| timeline.seek(frame)))
            });
            criterion.bench_function(&format!("read and verify/{name}"), |b| {
                b.iter(|| text.parse::<Replay>().map(|replay| replay.verify_with(&mut Undrawn)))
            });
        }
    }
    criterion.final_summary();
}
