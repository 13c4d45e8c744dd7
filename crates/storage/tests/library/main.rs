//! The library, over a store in memory. The cabinet's tests drive it as a player would.

mod maps;
mod results;
mod writing;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use ackack_games::{GameId, Input, Play, Setup};
use ackack_replay::Replay;
use ackack_storage::{AttemptId, Library, Origin, Progress, ResultId, Save, Store, StoreError};

#[derive(Default)]
struct Memory {
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// Like a browser's, it then takes only text.
    is_small: bool,
    /// Writes fail if their paths begin with this.
    is_full_at: Mutex<Option<&'static str>>,
}

impl Store for Memory {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.files.lock().unwrap().get(path).cloned())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), StoreError> {
        assert!(!self.is_small || bytes.is_ascii());
        if self.is_full_at.lock().unwrap().is_some_and(|prefix| path.starts_with(prefix)) {
            return Err(StoreError::Full);
        }
        self.files.lock().unwrap().insert(path.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, path: &str) -> Result<(), StoreError> {
        self.files.lock().unwrap().remove(path);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let files = self.files.lock().unwrap();
        Ok(files.keys().filter_map(|path| path.strip_prefix(&format!("{folder}/")).map(String::from)).collect())
    }

    fn is_small(&self) -> bool {
        self.is_small
    }
}

fn open() -> (Arc<Memory>, Library) {
    let store = Arc::new(Memory::default());
    (store.clone(), Library::open(store, 1))
}

fn phantoms() -> Setup {
    Setup::new(GameId::Phantoms)
}

/// A game of one bomb, which lands in frame 19.
fn one_bomb(id: u64, setup: Setup) -> Save {
    let (mut replay, mut end) = (Replay::new(setup.clone()), Play::new(setup));
    (0..20).for_each(|_| _ = replay.record(&mut end, Input::hand(0, true), &mut ()));
    let (progress, origin) = (Progress::Finished, Origin::Started);
    Save {
        id: ResultId(id),
        attempt: AttemptId(id),
        replaces: None,
        progress,
        origin,
        initials: None,
        rival: None,
        rival_replay: None,
        replay,
        end,
    }
}
