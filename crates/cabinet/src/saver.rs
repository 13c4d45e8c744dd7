//! The library and the settings, and when each is written.

use std::thread::JoinHandle;

use ackack_storage::{
    Backup, Catalog, Initials, Library, Problem, ResultId, Save, Settings, StoreError, StoredSettings,
};

use crate::Host;
use crate::attempt::Attempt;

/// Replay files that are read between one picture and the next.
const READS_AT_ONCE: usize = 4;

/// The library is either here, or with the thread that is writing to it.
enum Place {
    Here(Box<Library>),
    Away(JoinHandle<Box<Library>>),
}

pub struct Saver {
    /// None only for a moment, as it moves.
    library: Option<Place>,
    has_threads: bool,
    catalog: Catalog,
    /// Whether the catalog may lag what is stored.
    is_stale: bool,
    settings: Settings,
    stored_settings: StoredSettings,
    have_settings_failed: bool,
    problems: Vec<Problem>,
    /// Whether a game has been saved, and whether the app knows it.
    first_save: Option<bool>,
}

impl Saver {
    pub fn open(host: &mut dyn Host) -> Self {
        let (stored_settings, settings, mut problems) = StoredSettings::load(host.store(), host.settings_format());
        let mut library = Library::open(host.store(), host.random());
        if library.has_unwritten() {
            library.flush();
        }
        problems.extend(library.take_problems());
        problems.dedup();
        Self {
            catalog: library.catalog(),
            library: Some(Place::Here(Box::new(library))),
            has_threads: host.capabilities().threads,
            is_stale: false,
            settings,
            stored_settings,
            have_settings_failed: false,
            problems,
            first_save: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// Waits for any save that is under way.
    fn take_library(&mut self) -> Box<Library> {
        match self.library.take().expect("it is always put back") {
            Place::Here(library) => library,
            Place::Away(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        }
    }

    fn put_back(&mut self, mut library: Box<Library>) {
        self.problems.extend(library.take_problems());
        self.library = Some(Place::Here(library));
    }

    /// Does something to the library, and brings the catalog up to date.
    pub fn change<T>(&mut self, work: impl FnOnce(&mut Library) -> T) -> T {
        let mut library = self.take_library();
        let outcome = work(&mut library);
        (self.catalog, self.is_stale) = (library.catalog(), false);
        self.put_back(library);
        outcome
    }

    /// Another instance may have stored something.
    pub fn mark_stale(&mut self) {
        self.is_stale = true;
    }

    fn saves_of(&mut self, attempt: Option<&mut Attempt>) -> Vec<Save> {
        let saves = attempt.map_or(Vec::new(), |attempt| attempt.take_saves(self.settings.initials));
        self.first_save = self.first_save.or(saves.first().map(|_| false));
        saves
    }

    /// Stores whatever of the game is unsaved, and leaves the catalog up to date.
    pub fn save(&mut self, attempt: Option<&mut Attempt>) {
        let saves = self.saves_of(attempt);
        if !saves.is_empty() {
            self.change(|library| saves.into_iter().for_each(|save| library.add(save)));
        } else if self.is_stale {
            self.change(Library::refresh);
        }
    }

    pub fn is_idle(&self) -> bool {
        !matches!(&self.library, Some(Place::Away(thread)) if !thread.is_finished())
    }

    /// Stores it without waiting for the disk, where the host has threads.
    pub fn save_in_background(&mut self, attempt: Option<&mut Attempt>) {
        let saves = self.saves_of(attempt);
        if saves.is_empty() {
            return;
        }
        let mut library = self.take_library();
        let work = move || {
            saves.into_iter().for_each(|save| library.add(save));
            library
        };
        self.is_stale = true;
        if self.has_threads {
            self.library = Some(Place::Away(std::thread::spawn(work)));
        } else {
            self.put_back(work());
        }
    }

    pub fn sign(&mut self, id: ResultId, initials: Option<Initials>, remember: bool) {
        self.change(|library| library.sign(id, initials));
        if remember && initials.is_some_and(|initials| Some(initials) != self.settings.initials) {
            self.change_settings(|settings| settings.initials = initials);
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        let failure = self.stored_settings.save(&self.settings).err();
        let had_failed = std::mem::replace(&mut self.have_settings_failed, failure.is_some());
        self.problems.extend(failure.filter(|_| !had_failed).map(Problem::CannotSaveSettings));
    }

    pub fn lacks_summaries(&self) -> bool {
        self.catalog.files.iter().any(|file| file.summary.is_none())
    }

    /// Returns whether there were any to do.
    pub fn summarise_some(&mut self) -> bool {
        let were_any = self.lacks_summaries();
        if were_any {
            // Making the whole catalog anew would take longer than the reading does.
            let mut library = self.take_library();
            library.summarise(&mut self.catalog, READS_AT_ONCE);
            self.put_back(library);
        }
        were_any
    }

    /// Checks a few medals against their recordings, and returns whether there were any to do.
    pub fn check_some_medals(&mut self) -> bool {
        let unchecked: Vec<_> = self.catalog.unchecked.iter().take(READS_AT_ONCE).copied().collect();
        if !unchecked.is_empty() {
            self.change(|library| unchecked.iter().for_each(|result| library.check(result)));
        }
        !unchecked.is_empty()
    }

    pub fn back_up(&mut self) -> Backup {
        let mut backup = self.change(Library::back_up);
        backup.settings = self.settings.to_words();
        backup
    }

    pub fn restore(&mut self, backup: &Backup) -> Result<(), StoreError> {
        self.change(|library| library.restore(backup))?;
        self.change_settings(|settings| settings.take_words(&backup.settings));
        Ok(())
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        if matches!(self.library, Some(Place::Away(_))) && self.is_idle() {
            let library = self.take_library();
            self.put_back(library);
        }
        std::mem::take(&mut self.problems)
    }

    /// True once, after the first game has been saved.
    pub fn take_first_save(&mut self) -> bool {
        self.first_save.as_mut().is_some_and(|is_known| !std::mem::replace(is_known, true))
    }
}
