//! What a screen asks of the app.

use ackack_games::phantoms::{Map, MapId};
use ackack_games::{Challenge, Contest, GameId, Setup, Undrawn};
use ackack_replay::Replay;
use ackack_storage::{Backup, Control, Initials, Recording, ResultId, Rival, RivalId, Settings};
use ackack_xray::Exhibit;

use crate::ghost::Ghost;
use crate::{MenuPage, Request};

/// A screen's answer to a command, or to the passing of time.
#[must_use]
pub enum Transition {
    /// Nothing, beyond what the screen has changed in itself.
    Stay,
    /// The picture has jumped to another moment, so sound and pace start afresh.
    Jump,
    Go(Destination),
    Tell(String),
    Warn(String),
    Ask(Request),
    /// New settings, perhaps with a word about them.
    ChangeSettings(Box<Settings>, Option<String>),
    /// Initials are stored as they are typed, and remembered for the next game once they are done.
    Sign {
        id: ResultId,
        initials: Option<Initials>,
        is_done: bool,
    },
    Delete(Recording),
    /// Stores a map, under a name like this.
    KeepMap(String, Map),
    /// The same, and shows it.
    ImportMap(String, Map),
    /// Deletes a kept map, and goes to the list of those that are left.
    DeleteMap(MapId),
    /// Hands over a map, as a picture to paint on.
    ExportMap(Map),
    /// Mute, fullscreen, a screenshot or a GIF, which are the same on every screen.
    Control(Control),
    Keep,
    Share,
    Download,
    BackUp,
    Restore(Box<Backup>),
}

impl Transition {
    pub fn change_settings(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Self {
        let mut changed = Box::new(settings.clone());
        change(&mut changed);
        Self::ChangeSettings(changed, None)
    }
}

/// The next screen. Those from `Result` on are made from the screen that is being left.
pub enum Destination {
    Launcher(GameId, Option<MenuPage>),
    Title(GameId),
    /// Phantoms Five's instructions, with the list of maps open.
    Maps,
    Map(Map),
    /// The list of challenges, at this one.
    Challenges(&'static Challenge),
    Challenge(&'static Challenge),
    NewGame(Start),
    /// A race against a stored replay, or else against the one that is showing.
    Race(Option<Recording>),
    Continue(ResultId),
    /// The result of a game that is over, as it was stored.
    StoredResult(ResultId),
    Recording(Recording),
    Replay(Box<Replay>),
    Lesson(&'static Exhibit),
    Example(&'static Exhibit),
    Result,
    /// Back into a game that has ended, with Rewind held.
    Rewind,
    WatchAgain {
        xray: bool,
    },
    TakeOver,
    /// The launcher's demo, under X-ray.
    InspectDemo,
}

impl Destination {
    /// Where leaving a game leads.
    pub fn after(setup: &Setup) -> Self {
        setup.challenge().map_or(Self::Launcher(setup.game, None), Self::Challenges)
    }
}

/// How to start a game, and to start it again.
#[derive(Clone)]
pub struct Start {
    pub setup: Setup,
    /// Whether the setup's seed was chosen. If not, it gives way to the game's usual one.
    pub is_seeded: bool,
    pub is_practice: bool,
    pub rival: Option<Rival>,
    /// The rival's game, unless its replay has been lost.
    pub ghost: Option<Box<Ghost>>,
}

impl Start {
    pub fn new(setup: Setup) -> Self {
        Self { is_seeded: false, is_practice: setup.is_practice(), setup, rival: None, ghost: None }
    }

    /// The start that `replay` had, with it as the rival, or why it can't be raced.
    pub fn race(replay: Replay, id: RivalId) -> Result<Self, String> {
        let end = replay
            .verify_with(&mut Undrawn)
            .map_err(|it| format!("That replay does not play as it was recorded: {it}."))?
            .end;
        end.game().status().score.ok_or("That game keeps no score, so there is nothing to beat.")?;
        let (setup, about) = (replay.setup.clone(), replay.setup.game.about());
        let is_usual = !about.fresh_seed && (setup.seed, setup.revision) == (0, about.revision);
        let contest = Contest::Race(setup.seed);
        let setup = if is_usual || setup.contest().is_some() { setup } else { setup.with_contest(contest) };
        let (rival, ghost) = (Rival { score: end.points(), id }, Box::new(Ghost::new(replay)));
        Ok(Self { rival: Some(rival), ghost: Some(ghost), ..Self::new(setup) })
    }
}
