//! Made-up storage, of either host's kind, that can fill up, and whose user can be killed.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use ackack_storage::{Catalog, Library, Store, StoreError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Every instance sees a change at once.
    #[default]
    Disk,
    /// A tab sees another's changes only when it catches up.
    Browser,
}

type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(Default)]
pub struct Shared {
    pub files: Files,
    /// Every change, in order.
    log: Vec<(String, Option<Arc<[u8]>>)>,
    /// Writes fail if their paths begin with this.
    pub is_full_at: Option<&'static str>,
    /// The most bytes that it holds.
    pub room: Option<usize>,
    /// In seconds. It is what the player's clock says, which may be set back.
    pub days_passed: i32,
    pub clock: u64,
    pub draws: u64,
    /// Each file of results that has been written since this was last emptied.
    pub results_written: Vec<Arc<[u8]>>,
    pub exports: Vec<(String, Vec<u8>)>,
}

/// Clones are the same storage.
#[derive(Clone, Default)]
pub struct Disk {
    pub kind: Kind,
    shared: Arc<Mutex<Shared>>,
}

impl Disk {
    pub fn of(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub fn with_settings(settings: &[(&str, &str)]) -> Self {
        let (disk, settings) = (Self::default(), BTreeMap::from_iter(settings.iter().copied()));
        disk.put(
            "settings.toml",
            String::from_iter(settings.iter().map(|(key, value)| format!("{key} = '{value}'\n"))),
        );
        disk
    }

    pub fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap()
    }

    fn change(&self, path: &str, bytes: Option<Arc<[u8]>>) {
        let shared = &mut *self.shared();
        apply(&mut shared.files, path, &bytes);
        shared.results_written.extend(bytes.clone().filter(|_| path.starts_with("results/")));
        shared.log.extend((self.kind == Kind::Browser).then(|| (path.into(), bytes)));
    }

    pub fn put(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.change(path, Some(bytes.as_ref().into()));
    }

    pub fn bytes(&self, path: &str) -> Option<Vec<u8>> {
        self.shared().files.get(path).map(|bytes| bytes.to_vec())
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.bytes(path).unwrap_or_default()).unwrap()
    }

    pub fn names(&self, prefix: &str) -> Vec<String> {
        self.shared().files.keys().filter(|name| name.starts_with(prefix)).cloned().collect()
    }

    /// A new instance's way in.
    pub fn connect(&self) -> Arc<Connection> {
        let shared = self.shared();
        let state = State { files: shared.files.clone(), seen: shared.log.len(), changes_left: None };
        Arc::new(Connection { disk: self.clone(), state: Mutex::new(state) })
    }

    /// What an instance that starts now would find.
    pub fn library(&self) -> Library {
        Library::open(self.connect(), 0)
    }

    pub fn catalog(&self) -> Catalog {
        self.library().catalog()
    }

    /// Each entry of each top ten, as its score and initials.
    pub fn scores(&self) -> Vec<String> {
        let tables = self.catalog().tables.into_iter().filter(|table| table.variant.contest.is_none());
        let entries = tables.flat_map(|table| table.entries);
        entries.map(|it| format!("{} {}", it.score, ackack_storage::Initials::or_dashes(&it.initials))).collect()
    }
}

fn apply(files: &mut Files, path: &str, bytes: &Option<Arc<[u8]>>) {
    match bytes {
        Some(bytes) => files.insert(path.into(), bytes.clone()),
        None => files.remove(path),
    };
}

struct State {
    /// A tab's view.
    files: Files,
    seen: usize,
    changes_left: Option<u32>,
}

pub struct Connection {
    disk: Disk,
    state: Mutex<State>,
}

impl Connection {
    pub fn catch_up(&self) {
        let (state, shared) = (&mut *self.state.lock().unwrap(), self.disk.shared());
        shared.log[state.seen..].iter().for_each(|(path, bytes)| apply(&mut state.files, path, bytes));
        state.seen = shared.log.len();
    }

    /// After so many more changes, nothing that its user does reaches the storage.
    pub fn die_after(&self, changes: u32) {
        self.state.lock().unwrap().changes_left = Some(changes);
    }

    fn view<T>(&self, look: impl FnOnce(&Files) -> T) -> T {
        match self.disk.kind {
            Kind::Disk => look(&self.disk.shared().files),
            Kind::Browser => look(&self.state.lock().unwrap().files),
        }
    }

    fn change(&self, path: &str, bytes: Option<Arc<[u8]>>) -> Result<(), StoreError> {
        let state = &mut *self.state.lock().unwrap();
        if let Some(left) = &mut state.changes_left {
            *left = left.checked_sub(1).ok_or(StoreError::System("it has been killed".into()))?;
        }
        apply(&mut state.files, path, &bytes);
        self.disk.change(path, bytes);
        Ok(())
    }
}

impl Store for Connection {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.view(|files| files.get(path).map(|bytes| bytes.to_vec())))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let is_full = {
            let shared = self.disk.shared();
            let needed = || shared.files.values().map(|file| file.len()).sum::<usize>() + bytes.len();
            shared.is_full_at.is_some_and(|prefix| path.starts_with(prefix))
                || shared.room.is_some_and(|room| needed() > room)
        };
        if is_full { Err(StoreError::Full) } else { self.change(path, Some(bytes.into())) }
    }

    fn remove(&self, path: &str) -> Result<(), StoreError> {
        self.change(path, None)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let folder = format!("{folder}/");
        Ok(self.view(|files| files.keys().filter_map(|path| Some(path.strip_prefix(&folder)?.into())).collect()))
    }

    fn is_small(&self) -> bool {
        self.disk.kind == Kind::Browser
    }
}
