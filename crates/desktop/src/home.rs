//! The cabinet's shelves on the desktop: the system's usual folders, or `ACKACK_HOME`.

use std::any::Any;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use ackack_apple2::Picture;
use ackack_cabinet::{Host, Platform, SettingText, StoredSetting};
use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs};

use crate::{disk, settings_file};

/// Where screenshots and GIFs go.
const CAPTURES: &str = "captures";

pub struct Home {
    settings: PathBuf,
    data: PathBuf,
}

impl Home {
    pub fn find() -> Result<Self> {
        let (config, data) = match std::env::var_os("ACKACK_HOME").filter(|home| !home.is_empty()) {
            Some(home) => (PathBuf::from(&home), home.into()),
            None => {
                let names = AppStrategyArgs { app_name: "ackack".into(), ..AppStrategyArgs::default() };
                let folders = etcetera::app_strategy::choose_native_strategy(names)
                    .context("there is no home folder: set ACKACK_HOME")?;
                (folders.config_dir(), folders.data_dir())
            }
        };
        Ok(Self { settings: config.join("settings.toml"), data })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    fn capture(&self, name: &str, write: impl FnOnce(&Path) -> Result<()>) -> Result<String, String> {
        let path = self.path(CAPTURES).join(name);
        in_its_folder(&path, write).map(|()| path.display().to_string())
    }
}

/// Makes the folder that `path` is in, and then does something with it.
fn in_its_folder<T>(path: &Path, work: impl FnOnce(&Path) -> Result<T>) -> Result<T, String> {
    let folder = path.parent().unwrap_or(path);
    let made = fs::create_dir_all(folder).with_context(|| format!("making {}", folder.display()));
    made.and_then(|()| work(path)).map_err(|error| format!("{error:#}"))
}

fn read_if_there(path: &Path) -> Result<Option<String>, String> {
    match disk::read_text(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        read => read.map(Some).map_err(|error| format!("reading {}: {error}", path.display())),
    }
}

impl Host for Home {
    fn platform(&self) -> Platform {
        Platform::Desktop
    }

    fn timestamp(&mut self) -> String {
        jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S-%3f").to_string()
    }

    fn entropy(&mut self) -> u64 {
        // Thirty-two bits are plenty, and a seed that short survives any reader of JSON.
        RandomState::new().hash_one(0) >> 32
    }

    fn read(&mut self, name: &str) -> Result<Option<String>, String> {
        read_if_there(&self.path(name))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        in_its_folder(&self.path(name), |path| disk::write(path, text.as_bytes()))
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), String> {
        in_its_folder(&self.path(to), |path| disk::write(path, &fs::read(self.path(from))?))
    }

    fn remove(&mut self, name: &str) {
        _ = fs::remove_file(self.path(name));
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn lock(&mut self) -> Result<Box<dyn Any>, String> {
        in_its_folder(&self.path(".lock"), |path| {
            let file = File::create(path).and_then(|file| file.lock().map(|()| file));
            Ok(Box::new(file.with_context(|| format!("writing in {}", self.data.display()))?) as _)
        })
    }

    fn load_settings(&mut self) -> Result<Vec<StoredSetting>, String> {
        settings_file::read(&self.settings, &read_if_there(&self.settings)?.unwrap_or_default())
    }

    fn save_settings(&mut self, settings: &[SettingText]) -> Result<(), String> {
        let _lock = self.lock()?;
        let text = settings_file::edit(&self.settings, &read_if_there(&self.settings)?.unwrap_or_default(), settings)?;
        in_its_folder(&self.settings, |path| disk::write(path, text.as_bytes()))
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        self.capture(name, |path| disk::write(path, bytes))
    }

    fn export_picture(&mut self, name: &str, picture: &Picture) -> Result<String, String> {
        self.capture(name, |path| disk::write_png(path, picture.lines()))
    }
}

#[cfg(test)]
mod tests;
