//! The commands that need no window.

mod challenges;
mod export;
mod inspect;
mod map;
mod map_picture;
mod output;
mod parallel;
mod run;
mod scores;
mod setup;
mod summary;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ackack_apple2::{Monitor, Page, Picture};
use ackack_games::Undrawn;
use anyhow::{Context, Result, ensure};

use crate::disk;
pub use challenges::challenges;
pub use export::export;
pub use inspect::inspect;
pub use map::map;
pub use run::run;
pub use scores::scores;
pub use setup::setup;

fn write_screen(path: &Path, page: &Page, monitor: Monitor) -> Result<()> {
    let mut picture = Picture::new(monitor);
    picture.show(page);
    disk::write_png(path, picture.lines())
}

pub fn picture(input: &Path, output: &Path, monitor: Monitor) -> Result<()> {
    disk::refuse_same_file(output, input, "the page")?;
    output::check(output, output::Kind::Png)?;
    let read = || -> Result<Page> { Ok(Page::from_bytes(&disk::read_up_to(input, Page::LONGEST_FILE)?)?) };
    write_screen(output, &read().with_context(|| input.display().to_string())?, monitor)
}

pub fn verify(paths: &[PathBuf]) -> Result<()> {
    let mut failures = 0;
    for path in paths {
        let verified = disk::read_replay(path)
            .and_then(|replay| replay.verify_with(&mut Undrawn).with_context(|| disk::replay_name(path)));
        match verified {
            Ok(verified) => {
                let (frames, score) = (verified.end.frame(), verified.end.score());
                let proof = match verified.checksums {
                    0 => "it has no checksums to confirm".into(),
                    count => format!("{count} checksums confirmed"),
                };
                let outcome = verified.end.setup().contest().map_or(String::new(), |it| match verified.end.medal() {
                    Some(medal) => format!(", {} in {it}", medal.name()),
                    None => format!(", {it}"),
                });
                // The exit status must cover every file, even if nobody reads on.
                _ = writeln!(
                    io::stdout(),
                    "{}: ok, {frames} frames, score {score}{outcome}, {proof}",
                    disk::replay_name(path)
                );
            }
            Err(error) => {
                eprintln!("{error:#}");
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} did not reproduce", paths.len());
    Ok(())
}

pub fn link(source: &Path, site: Option<&str>) -> Result<()> {
    let (replay, name) = (disk::read_replay(source)?, disk::replay_name(source));
    replay.verify_with(&mut Undrawn).with_context(|| name.clone())?;
    let link = ackack_replay::link::on_site(&replay, site).context(name)?;
    Ok(writeln!(io::stdout(), "{link}")?)
}
