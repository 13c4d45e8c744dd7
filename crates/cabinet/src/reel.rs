//! A game on the screen: a timeline, a place in it, and who or what is moving that place.

use std::time::Duration;

use ackack_apple2::Cycles;
use ackack_games::{AnyPilot, Exhibit, GameId, Input, Play, Report, Rules, Setup};
use ackack_replay::{Replay, Standing, Timeline};

use crate::controls::round_from;

/// Frames that a demo has already run when it appears, so that there is something to see.
const DEMO_HEAD_START: u32 = 70;

pub enum Mode {
    /// The player is playing.
    Live,
    /// The player is about to, at this time.
    Countdown(Duration),
    /// An unfinished game is being brought up to its last frame, to be continued.
    Loading,
    /// It has been running backward since `since`, from game time `from`.
    Rewinding { since: Duration, from: Cycles, then_live: bool },
    /// The recorded past is being played or stepped through.
    Watching { paused: bool, speed: u32 },
    /// The pilot is playing.
    Demo(AnyPilot),
}

/// A stop of the tour, and which of its rule sets is playing.
#[derive(Clone, Copy)]
pub struct Stop {
    pub index: usize,
    pub exhibit: &'static Exhibit,
    pub turn: usize,
}

impl Stop {
    /// The index of the stop after it, or with -1 the one before.
    pub fn neighbour(&self, step: isize) -> usize {
        round_from(self.index, step, Exhibit::all().count())
    }

    /// Whether left and right step its frames, as they do once the visitor has stopped it. Otherwise
    /// they lead to the other stops.
    pub fn is_stepped(&self, is_paused: bool) -> bool {
        is_paused && self.exhibit.frames.start() != self.exhibit.frames.end()
    }

    pub fn rules(&self) -> Rules {
        self.exhibit.rules[self.turn % self.exhibit.rules.len()]
    }
}

pub struct Reel {
    pub timeline: Timeline,
    /// The moment that is showing.
    pub now: Play,
    pub mode: Mode,
    pub stop: Option<Stop>,
    /// What happened in the last frame played.
    pub report: Report,
    /// Whether the player has played frames that no file holds.
    pub is_unsaved: bool,
    /// The file that holds this game as unfinished, which its next save replaces.
    pub unfinished_file: Option<String>,
    /// The file that holds its last fair part, whose score the player may sign.
    pub fair_file: Option<String>,
    /// Whether the player has played any of it since it was opened.
    pub is_own: bool,
    pub has_advised: bool,
    /// Whether a restart should use the same seed.
    pub chosen_seed: bool,
}

impl Reel {
    pub fn new(replay: Replay, mode: Mode) -> Self {
        let timeline = Timeline::new(replay);
        let (now, report) = (timeline.head().clone(), Report::default());
        Self {
            timeline,
            now,
            mode,
            stop: None,
            report,
            is_unsaved: false,
            unfinished_file: None,
            fair_file: None,
            is_own: false,
            has_advised: false,
            chosen_seed: false,
        }
    }

    pub fn demo(game: GameId, seed: u64) -> Self {
        let mut reel = Self::new(Replay::new(Setup::demo(game).with_seed(seed)), Mode::Demo(AnyPilot::new(game, seed)));
        reel.timeline.relabel(Standing::Demo, None);
        (0..DEMO_HEAD_START).for_each(|_| _ = reel.step(Input::default()));
        reel
    }

    pub fn exhibit(stop: Stop) -> Self {
        let Exhibit { frames, speed, .. } = stop.exhibit;
        let mode = Mode::Watching { paused: frames.start() == frames.end(), speed: *speed };
        let mut reel = Self { stop: Some(stop), ..Self::new(Replay::new(stop.exhibit.setup(stop.rules())), mode) };
        reel.timeline.relabel(Standing::Demo, None);
        for input in stop.exhibit.inputs() {
            reel.timeline.record(input, &mut reel.report);
        }
        reel.now = reel.timeline.seek(*frames.start());
        reel
    }

    pub fn game(&self) -> GameId {
        self.now.setup().game
    }

    pub fn standing(&self) -> Standing {
        self.timeline.replay().standing
    }

    /// Whether the player is at the controls, or about to be.
    pub fn is_played(&self) -> bool {
        matches!(self.mode, Mode::Live | Mode::Countdown(_) | Mode::Rewinding { then_live: true, .. })
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.mode, Mode::Watching { paused: true, .. })
    }

    /// Whether the game, as recorded so far, can go no further.
    pub fn is_finished(&self) -> bool {
        self.timeline.head().is_over() || self.timeline.replay().is_full()
    }

    /// Plays one frame, unless there is none to play. `hands` counts only in a live game.
    pub fn step(&mut self, hands: Input) -> Option<Cycles> {
        let input = match &mut self.mode {
            Mode::Live => hands,
            Mode::Demo(pilot) => pilot.fly(self.now.game()),
            _ => {
                self.report.clear();
                return self.timeline.replay().advance(&mut self.now, &mut self.report);
            }
        };
        if self.is_finished() {
            return None;
        }
        self.is_unsaved |= matches!(self.mode, Mode::Live);
        self.is_own |= self.is_unsaved;
        let length = self.timeline.record(input, &mut self.report);
        self.now = self.timeline.head().clone();
        Some(length)
    }

    /// Shows where rewinding has got to. It starts gently, and gathers speed so that even the first
    /// frame of a long game is only seconds away.
    pub fn rewind(&mut self, now: Duration) {
        if let Mode::Rewinding { since, from, .. } = self.mode {
            let held = now.saturating_sub(since).as_millis().min(60_000) as u64;
            let back = Cycles::millis(100 + 3 * held / 2 + held.pow(4) / 3_000_000_000);
            self.now = self.timeline.seek_time((from - back).max(Cycles(1)));
        }
    }

    /// Makes the moment that is showing the present, for the player to go on from.
    pub fn branch(&mut self, mode: Mode) {
        self.timeline.cut(self.now.frame());
        (self.mode, self.stop) = (mode, None);
    }
}
