//! When things are stored or handed over, and what the player is told of it.

use ackack_apple2::{Cycles, Picture};
use ackack_replay::{GifClip, Standing};

use crate::cabinet::Scene;
use crate::notices::Urgency;
use crate::storage::Listing;
use crate::{Cabinet, Request, StoredSetting};

const FAULTS_SHOWN: usize = 3;
const CLIP_LENGTH: Cycles = Cycles::millis(10_000);

impl Cabinet {
    /// Takes every good setting. If any is bad, what is stored stays as the player wrote it.
    pub(crate) fn load_settings(&mut self) {
        let faults = match self.host.load_settings() {
            Err(cause) => vec![cause],
            Ok(stored) => {
                let fault = |StoredSetting { origin, key, value }| {
                    self.settings.set(&key, &value).err().map(|cause| format!("{origin}: {cause}"))
                };
                stored.into_iter().filter_map(fault).collect()
            }
        };
        self.stored_settings = faults.is_empty().then(|| self.settings.clone());
        if !faults.is_empty() {
            faults.into_iter().take(FAULTS_SHOWN).for_each(|fault| self.warn(fault));
            self.warn("Settings will not be saved until that is mended.".into());
        }
    }

    pub(crate) fn save_settings(&mut self) {
        let Some(stored) = &mut self.stored_settings else { return };
        let texts = self.settings.texts(stored);
        if texts.iter().any(|text| text.is_changed) {
            let result = self.host.save_settings(&texts).map(|()| *stored = self.settings.clone());
            self.report_saving(result);
        }
    }

    pub(crate) fn sync_scores(&mut self) {
        let result = self.archive.sync(&mut *self.host);
        self.report_saving(result);
    }

    pub(crate) fn sign_record(&mut self, name: &str) {
        let result = self.archive.sign(&mut *self.host, name, &self.settings.initials);
        self.report_saving(result);
        self.save_settings();
    }

    /// Says once that saving fails. Play goes on either way.
    fn report_saving(&mut self, result: Result<(), String>) {
        std::mem::take(&mut self.archive.news).into_iter().for_each(|news| self.warn(news));
        if let Err(cause) = result
            && !std::mem::replace(&mut self.has_failed_to_save, true)
        {
            self.warn(format!("Can't save: {cause}. You can still play."));
        }
    }

    /// Records the player's game and its score, if there is anything new to record.
    /// With `may_continue`, an unfinished game is offered again later.
    pub(crate) fn file_game(&mut self, may_continue: bool) {
        let Scene::Reel(reel) = &mut self.scene else { return };
        let is_unfinished = may_continue && !reel.is_finished();
        let closes_a_continue = !is_unfinished && reel.unfinished_file.is_some() && reel.timeline.is_built();
        if !std::mem::take(&mut reel.is_unsaved) && !closes_a_continue {
            return;
        }
        let (replay, end) = (reel.timeline.replay(), reel.timeline.head());
        let name = Listing::name_for(&mut *self.host, replay, end, is_unfinished);
        if replay.standing == Standing::Fair {
            reel.fair_file = Some(name.clone());
        }
        let replaced = std::mem::replace(&mut reel.unfinished_file, is_unfinished.then(|| name.clone()));
        let result =
            self.archive.file(&mut *self.host, &name, (replay, end), &self.settings.initials, replaced.as_deref());
        self.report_saving(result);
    }

    pub(crate) fn keep_replay(&mut self) {
        let Scene::Reel(reel) = &self.scene else { return };
        match self.archive.save(&mut *self.host, reel.timeline.replay(), reel.timeline.head()) {
            Ok(()) => self.tell("Kept for good, under Replays.".into()),
            Err(cause) => self.warn(format!("Can't keep the replay: {cause}.")),
        }
    }

    pub(crate) fn share_replay(&mut self) {
        let text = self.replay().map(|replay| replay.clone().thinned().to_string());
        self.requests.extend(text.map(Request::Share));
    }

    pub(crate) fn download_replay(&mut self) {
        let Scene::Reel(reel) = &self.scene else { return };
        let name = Listing::name_for(&mut *self.host, reel.timeline.replay(), reel.timeline.head(), false);
        let result = self.host.export(&name, reel.timeline.replay().to_string().as_bytes());
        self.report_export(result);
    }

    pub(crate) fn take_screenshot(&mut self) {
        let mut picture = Picture::new(self.settings.monitor());
        picture.show(self.page());
        let name = format!("ackack-{}.png", self.host.timestamp());
        let result = self.host.export_picture(&name, &picture);
        self.report_export(result);
    }

    pub(crate) fn begin_clip(&mut self) {
        let Some(reel) = self.reel().filter(|reel| self.clip.is_none() && reel.now.frame() > 0) else {
            return;
        };
        let before = reel.timeline.seek_time(reel.now.time() - CLIP_LENGTH);
        let clip = GifClip::new(Vec::new(), self.settings.monitor(), before, reel.now.frame());
        // The clip has its own copy of the input, so that a rewind meanwhile cannot change it.
        self.clip = clip.ok().map(|clip| (clip, reel.timeline.replay().clone()));
        self.announce("Making a GIF...".into(), Urgency::Aside);
    }

    /// One picture at a time, between the game's frames, so that play never stutters.
    pub(crate) fn write_clip(&mut self) {
        let Some((mut clip, replay)) = self.clip.take() else { return };
        let bytes = match clip.write_next(&replay) {
            Ok(true) => return self.clip = Some((clip, replay)),
            Ok(false) => clip.finish(),
            Err(error) => Err(error),
        };
        let name = format!("ackack-{}.gif", self.host.timestamp());
        let result = bytes.map_err(|error| error.to_string()).and_then(|bytes| self.host.export(&name, &bytes));
        self.report_export(result);
    }

    fn report_export(&mut self, result: Result<String, String>) {
        match result {
            Ok(place) => self.announce(format!("Saved {place}"), Urgency::Aside),
            Err(cause) => self.warn(format!("Can't save: {cause}.")),
        }
    }
}
