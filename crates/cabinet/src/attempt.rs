//! The player's own game: whether it is ranked, and what of it is yet to be saved.

use ackack_apple2::Cycles;
use ackack_games::{Contest, Input, Setup};
use ackack_replay::{Eligibility, Replay};
use ackack_storage::{AttemptId, Catalog, GameResult, Initials, Listing, Origin, Progress, ResultId, Save};

use crate::Host;
use crate::ghost::Ghost;
use crate::session::Session;
use crate::transition::Start;

/// Why a game is not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Practice,
    /// A bug is switched.
    Switches,
    ChosenSeed,
    /// It is a daily game whose day has not come.
    FutureDay,
    Speed,
    Rewind,
    Xray,
    Stepping,
    TakenOver,
    /// It was finished once, and has been continued again from before that.
    Retry,
    /// Its recording does not play as it claims.
    Altered,
    /// It was stored as unranked.
    Earlier,
}

#[derive(Clone)]
pub struct Attempt {
    session: Session,
    id: AttemptId,
    origin: Origin,
    /// What Play again does.
    start: Start,
    unranked: Option<Unranked>,
    /// Those that the game was signed with before it was continued.
    initials: Option<Initials>,
    last_result: ResultId,
    /// The stored result that the next save replaces.
    unfinished: Option<ResultId>,
    /// The result that ended its ranked part.
    ranked_result: Option<ResultId>,
    /// That result, until it is handed over.
    banked: Option<Save>,
    is_unsaved: bool,
    is_given_up: bool,
    has_offered_to_sign: bool,
}

impl Attempt {
    fn of(session: Session, id: AttemptId, start: Start, random: u64) -> Self {
        Self {
            session,
            id,
            origin: Origin::Started,
            start,
            unranked: None,
            initials: None,
            last_result: ResultId(random),
            unfinished: None,
            ranked_result: None,
            banked: None,
            is_unsaved: false,
            is_given_up: false,
            has_offered_to_sign: false,
        }
    }

    pub fn new(start: Start, host: &mut dyn Host) -> Self {
        let (setup, about) = (start.setup.clone(), start.setup.game.about());
        let mut replay = Replay::new(match about.fresh_seed {
            _ if start.is_seeded || setup.contest().is_some() => setup,
            // A seed of 32 bits survives any reader of JSON.
            true => setup.with_seed(host.random() >> 32),
            false => setup.with_seed(0),
        });
        // The game that is being played again may have begun in an earlier release.
        if !matches!(start.setup.contest(), Some(Contest::Race(_))) {
            replay.setup.revision = about.revision;
        }
        replay.started = Some(host.timestamp());
        let mut attempt = Self::of(Session::new(replay), AttemptId(host.random()), start.clone(), host.random());
        if let (Some(Contest::Daily(day)), today) = (start.setup.contest(), host.today())
            && day != today
        {
            attempt.origin = Origin::OffDay;
            if day > today {
                attempt.unrank(Unranked::FutureDay);
            }
        }
        if start.setup.switches().next().is_some() {
            attempt.unrank(Unranked::Switches);
        } else if start.is_practice {
            attempt.unrank(Unranked::Practice);
        } else if start.is_seeded {
            attempt.unrank(Unranked::ChosenSeed);
        }
        attempt
    }

    /// A game as it was saved. Its session must be built before it is played.
    pub fn stored(listing: &Listing, replay: Replay, ghost: Option<Ghost>, random: u64) -> Self {
        let (result, setup) = (listing.result, &replay.setup);
        let is_seeded = result.eligibility == Eligibility::Seeded;
        let start = if result.origin != Origin::TakenOver {
            Start { is_seeded, rival: result.rival, ghost: ghost.map(Box::new), ..Start::new(setup.clone()) }
        } else {
            usual(setup)
        };
        let unranked = match replay.eligibility {
            _ if setup.switches().next().is_some() => Some(Unranked::Switches),
            Eligibility::Seeded => Some(Unranked::ChosenSeed),
            eligibility if [eligibility, result.eligibility] != [Eligibility::Fair; 2] => Some(Unranked::Earlier),
            _ if listing.has_finished && !result.is_finished() => Some(Unranked::Retry),
            _ if (replay.frames(), setup.variant()) != (result.frames, result.variant) => Some(Unranked::Altered),
            _ => None,
        };
        let mut attempt = Self::of(Session::new(replay), result.attempt, start, random);
        unranked.into_iter().for_each(|reason| attempt.unrank(reason));
        Self {
            origin: result.origin,
            initials: result.initials,
            unfinished: (!result.is_finished()).then_some(result.id),
            ranked_result: (result.is_finished() && unranked.is_none()).then_some(result.id),
            has_offered_to_sign: result.is_finished() && result.initials.is_some(),
            ..attempt
        }
    }

    /// A new game that goes on from the frame that `session` shows.
    pub fn taken_over(mut session: Session, host: &mut dyn Host) -> Self {
        session.cut();
        session.relabel(Eligibility::Assisted, Some(host.timestamp()));
        let start = usual(session.current().setup());
        let attempt = Self::of(session, AttemptId(host.random()), start, host.random());
        Self { origin: Origin::TakenOver, unranked: Some(Unranked::TakenOver), ..attempt }
    }

    pub fn id(&self) -> AttemptId {
        self.id
    }

    pub fn start(&self) -> Start {
        self.start.clone()
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn rival_points(&self) -> Option<u32> {
        self.start.rival.map(|rival| rival.score)
    }

    pub fn is_challenge(&self) -> bool {
        self.start.setup.challenge().is_some()
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// For looking about in the past. Only [`Self::record`] and [`Self::branch`] change the game.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    pub fn is_ranked(&self) -> bool {
        self.unranked.is_none()
    }

    pub fn ranked_result(&self) -> Option<ResultId> {
        self.ranked_result
    }

    /// Its last save, unless that was its end.
    pub fn unfinished_result(&self) -> Option<ResultId> {
        self.unfinished
    }

    /// What became of the game, if another window has played on from its last save.
    pub fn successor<'a>(&self, catalog: &'a Catalog) -> Option<&'a GameResult> {
        self.unfinished.filter(|&id| catalog.listing(id).is_none())?;
        let mut results = catalog.listings.iter().map(|listing| &listing.result);
        results.find(|result| result.attempt == self.id && Some(result.id) != self.ranked_result)
    }

    /// True only the first time, so that coming back to a result does not ask for initials again.
    pub fn first_offer_to_sign(&mut self) -> bool {
        !std::mem::replace(&mut self.has_offered_to_sign, true)
    }

    /// The one way in which a game stops being ranked. The score so far becomes its finished result,
    /// and what follows is recorded apart from that.
    pub fn unrank(&mut self, reason: Unranked) {
        let has_score_to_bank = self.is_ranked() && self.ranked_result.is_none() && self.session.head().frame() > 0;
        if has_score_to_bank && reason != Unranked::Altered {
            self.banked = Some(self.save(Progress::Finished));
            self.is_unsaved = true;
        }
        let eligibility = if reason == Unranked::ChosenSeed { Eligibility::Seeded } else { Eligibility::Assisted };
        let started = self.session.timeline().replay().started.clone();
        self.session.relabel(eligibility, started);
        self.unranked.get_or_insert(reason);
    }

    /// Plays a little further into a stored game, and returns whether that has reached its last frame.
    pub fn build(&mut self) -> bool {
        if self.session.build().is_some() {
            self.unrank(Unranked::Altered);
        }
        let is_built = self.session.timeline().is_built();
        if is_built {
            self.session.seek_head();
        }
        is_built
    }

    /// Plays one more frame, unless the game is over.
    pub fn record(&mut self, input: Input) -> Option<Cycles> {
        self.session.record(input).inspect(|_| self.is_unsaved = true)
    }

    /// Makes what it has reached its finished result, so that it is not offered to be continued.
    pub fn give_up(&mut self) {
        (self.is_given_up, self.is_unsaved) = (true, self.session.head().frame() > 0);
    }

    /// Makes the frame that is showing the last, to be played on from.
    pub fn branch(&mut self) {
        if !self.session.is_at_head() {
            self.unrank(Unranked::Rewind);
            self.session.cut();
            self.is_unsaved = true;
        }
    }

    fn save(&mut self, progress: Progress) -> Save {
        self.last_result.0 = self.last_result.0.wrapping_add(1);
        let (id, is_finished) = (self.last_result, progress == Progress::Finished);
        if is_finished && self.is_ranked() {
            self.ranked_result = Some(id);
        }
        Save {
            id,
            attempt: self.id,
            replaces: std::mem::replace(&mut self.unfinished, (!is_finished).then_some(id)),
            progress,
            origin: self.origin,
            initials: self.initials,
            rival: self.start.rival,
            rival_replay: self.start.ghost.as_ref().map(|ghost| ghost.replay().clone()),
            replay: self.session.timeline().replay().clone(),
            end: self.session.head().clone(),
        }
    }

    /// What has not yet been handed over to be stored. Unsigned saves get the `usual` initials.
    pub fn take_saves(&mut self, usual: Option<Initials>) -> Vec<Save> {
        let progress =
            if self.session.is_finished() || self.is_given_up { Progress::Finished } else { Progress::Unfinished };
        let latest = std::mem::take(&mut self.is_unsaved).then(|| self.save(progress));
        let saves = self.banked.take().into_iter().chain(latest);
        saves.map(|save| Save { initials: save.initials.or(usual), ..save }).collect()
    }
}

/// The same challenge or daily game, or else an ordinary game of the same variant.
fn usual(setup: &Setup) -> Start {
    Start::new(if setup.contest().is_some_and(Contest::decides_setup) { setup.clone() } else { setup.ordinary() })
}
