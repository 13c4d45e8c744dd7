//! Where the desktop keeps things: the system's usual folders, or `ACKACK_HOME`.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use ackack_apple2::{Scanline, rows_to_png};
use ackack_cabinet::{Capabilities, Host};
use ackack_games::Day;
use ackack_storage::{SETTINGS_FILE, SettingsFormat, Store, StoreError, TomlSettings};
use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs};

use crate::disk;

/// Where screenshots, GIFs and backups go.
const CAPTURES: &str = "captures";

#[derive(Clone)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    pub fn find() -> Result<Self> {
        if let Some(home) = std::env::var_os("ACKACK_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self { config: home.clone().into(), data: home.into() });
        }
        let names = AppStrategyArgs { app_name: "ackack".into(), ..AppStrategyArgs::default() };
        let folders = etcetera::app_strategy::choose_native_strategy(names)
            .context("there is no home folder: set ACKACK_HOME")?;
        Ok(Self { config: folders.config_dir(), data: folders.data_dir() })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        if name == SETTINGS_FILE { &self.config } else { &self.data }.join(name)
    }

    /// A file or folder that is not there is no error.
    fn unless_missing<T>(&self, name: &str, outcome: io::Result<T>) -> Result<Option<T>, StoreError> {
        match outcome {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            outcome => {
                outcome.map(Some).map_err(|error| StoreError::System(format!("{}: {error}", self.location(name))))
            }
        }
    }
}

impl Store for Home {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.unless_missing(path, disk::read(&self.path(path)))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.path(path);
        let folder = path.parent().unwrap_or(&path);
        let made = fs::create_dir_all(folder).with_context(|| format!("making {}", folder.display()));
        made.and_then(|()| disk::write(&path, bytes)).map_err(|error| match error.downcast_ref().map(io::Error::kind) {
            Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => StoreError::Full,
            _ => StoreError::System(format!("{error:#}")),
        })
    }

    fn remove(&self, path: &str) -> Result<(), StoreError> {
        self.unless_missing(path, fs::remove_file(self.path(path))).map(drop)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let entries = fs::read_dir(self.path(folder)).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let entries = self.unless_missing(folder, entries)?.into_iter().flatten();
        let files = entries.filter(|entry| !entry.file_type().is_ok_and(|kind| kind.is_dir()));
        Ok(files.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn is_small(&self) -> bool {
        false
    }

    fn location(&self, path: &str) -> String {
        self.path(path).display().to_string()
    }
}

pub fn today() -> Day {
    Day::at(jiff::Timestamp::now().as_second())
}

impl Host for Home {
    fn capabilities(&self) -> Capabilities {
        Capabilities { quit: true, fullscreen: true, threads: true, paste: true, ..Capabilities::default() }
    }

    fn store(&self) -> Arc<dyn Store> {
        Arc::new(self.clone())
    }

    fn settings_format(&self) -> &'static dyn SettingsFormat {
        &TomlSettings
    }

    fn timestamp(&mut self) -> String {
        jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S-%3f").to_string()
    }

    fn today(&mut self) -> Day {
        today()
    }

    fn random(&mut self) -> u64 {
        RandomState::new().hash_one(0)
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        let path = format!("{CAPTURES}/{name}");
        self.write(&path, bytes).map(|()| self.location(&path))
    }

    fn export_picture(&mut self, name: &str, rows: &[Scanline]) -> Result<String, StoreError> {
        self.export(name, &rows_to_png(rows))
    }
}

#[cfg(test)]
mod tests;
