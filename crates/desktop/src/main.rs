//! The `ackack` program: a window around the cabinet, and a command line around the games.

mod cli;
mod commands;
#[cfg(windows)]
mod console;
mod disk;
mod draft;
mod home;
mod interrupt;
mod map_source;
mod window;

use std::io;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;

use cli::{Cli, Command, WindowOptions};

fn main() -> ExitCode {
    match obey(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had enough, as `head` does.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("ackack: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn obey(Cli { command, window: WindowOptions { fullscreen } }: Cli) -> Result<()> {
    let opens_window = matches!(command, None | Some(Command::Play { .. } | Command::Watch { .. }));
    if opens_window {
        #[cfg(windows)]
        console::close_if_unshared();
    } else {
        ensure!(!fullscreen, "--fullscreen is for the launcher, play and watch: this command opens no window");
        interrupt::delete_drafts_on_signal()?;
    }
    match command {
        None => window::open(fullscreen, |_| Ok(())),
        Some(Command::Play { options, continues, window }) => {
            let setup = commands::setup(&options)?;
            window::open(fullscreen || window.fullscreen, |app| {
                if continues {
                    ensure!(
                        app.continue_game(setup.game),
                        "there is no unfinished game of {}",
                        setup.game.about().title
                    );
                } else {
                    app.play(setup, options.seed.is_some());
                }
                Ok(())
            })
        }
        Some(Command::Watch { replay, window }) => {
            let replay = disk::read_replay(&replay)?;
            window::open(fullscreen || window.fullscreen, |app| {
                app.watch(replay);
                Ok(())
            })
        }
        Some(Command::Run(options)) => commands::run(&options),
        Some(Command::Verify { replays }) => commands::verify(&replays),
        Some(Command::Export(options)) => commands::export(&options),
        Some(Command::Inspect { replay, frame }) => commands::inspect(&replay, frame),
        Some(Command::Link { replay, site }) => commands::link(&replay, site.as_deref()),
        Some(Command::Picture { page, output, monitor }) => commands::picture(&page, &output, monitor.monitor),
        Some(Command::Map(options)) => commands::map(&options),
        Some(Command::Scores { json }) => commands::scores(json),
        Some(Command::Challenges { json }) => commands::challenges(json),
    }
}
