//! Where the player is, as the fragment of a link.

use std::fmt;
use std::mem::discriminant;
use std::rc::Rc;

use ackack_games::phantoms::MapId;
use ackack_games::{Challenge, Contest, GameId, SetupError, pick};
use ackack_replay::link::{self, LinkError};
use ackack_storage::{AttemptId, Catalog};
use ackack_xray::Exhibit;

use crate::MenuPage;
use crate::attempt::Attempt;
use crate::transition::Destination;

/// The launcher's pages, by their names in links.
const MENUS: [(&str, MenuPage); 9] = [
    ("challenges", MenuPage::Challenges),
    ("daily", MenuPage::Daily(None)),
    ("tour", MenuPage::Tour),
    ("scores", MenuPage::Scores(None)),
    ("races", MenuPage::Races),
    ("statistics", MenuPage::Statistics),
    ("replays", MenuPage::Replays),
    ("settings", MenuPage::Settings),
    ("about", MenuPage::About),
];

/// A place that Back, Forward and reloading can return to. It prints as a fragment.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// The launcher, with the name of the page that is open over it.
    Launcher(Option<&'static str>),
    /// A game's title.
    Title(GameId),
    /// A map, before it is flown.
    Map(MapId),
    /// A challenge before it is played, or the page of a day's games.
    Contest(Contest),
    /// The player's own game, or its result. If neither is stored, the link leads to where it was started from.
    Play(GameId, AttemptId, Option<Contest>),
    /// A page of the tour.
    Exhibit(&'static Exhibit),
    /// A lesson's scene from the game.
    Example(&'static Exhibit),
    /// A replay, with its fragment unless it is too long for one.
    Replay(Option<Rc<str>>),
}

/// Why a link leads nowhere.
#[derive(Debug, thiserror::Error)]
pub(crate) enum AddressError {
    #[error(transparent)]
    Name(#[from] SetupError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("there is no such challenge")]
    Challenge,
}

impl Address {
    pub(crate) fn of_attempt(attempt: &Attempt) -> Self {
        let setup = attempt.session().head().setup();
        Self::Play(setup.game, attempt.id(), setup.contest())
    }

    /// That of the last of the open `pages` that has one.
    pub(crate) fn of_launcher<'a>(pages: impl DoubleEndedIterator<Item = &'a MenuPage>) -> Self {
        let address = |page: &MenuPage| match *page {
            MenuPage::Daily(Some(day)) => Some(Self::Contest(Contest::Daily(day))),
            _ => {
                let known = MENUS.iter().find(|(_, known)| discriminant(known) == discriminant(page));
                known.map(|&(name, _)| Self::Launcher(Some(name)))
            }
        };
        pages.rev().find_map(address).unwrap_or(Self::Launcher(None))
    }

    /// The launcher goes on showing the game that was `shown`.
    pub(crate) fn resolve(fragment: &str, shown: GameId, catalog: &Catalog) -> Result<Destination, AddressError> {
        Ok(match fragment.split_once('=') {
            None if ["", "replay"].contains(&fragment) => Destination::Launcher(shown, None),
            Some(("menu", name)) => {
                let (_, page) = &MENUS[pick("menu", name, &MENUS.map(|(name, _)| name))?];
                Destination::Launcher(shown, Some(page.clone()))
            }
            Some(("challenge", name)) => match name.to_ascii_lowercase().strip_prefix("daily") {
                Some("") => Destination::Launcher(shown, Some(MenuPage::Daily(None))),
                Some(date) => {
                    Destination::Launcher(shown, Some(MenuPage::Daily(Some(date.trim_start_matches('-').parse()?))))
                }
                None => Destination::Challenge(
                    Challenge::all().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or(AddressError::Challenge)?,
                ),
            },
            Some(("game", name)) => Destination::Title(GameId::named(name)?),
            // A map that is not kept here leads to those that are.
            Some(("map", id)) => catalog.map(MapId::named(id)?).map_or(Destination::Maps, Destination::Map),
            Some(("exhibit", name)) => Destination::Lesson(Exhibit::named(name)?),
            Some(("example", name)) => Destination::Example(Exhibit::named(name)?),
            Some(("play", game)) => {
                let mut parts = game.split('.');
                let game = GameId::named(parts.next().unwrap_or_default())?;
                let id = parts.next().and_then(|id| u64::from_str_radix(id, 16).ok()).map(AttemptId);
                let contest = parts.next().map(|name| Contest::named(game, name)).transpose()?;
                let mut results = catalog.listings.iter().map(|listing| &listing.result);
                match (results.find(|result| Some(result.attempt) == id), contest) {
                    (Some(result), _) if !result.is_finished() => Destination::Continue(result.id),
                    (Some(result), _) => Destination::StoredResult(result.id),
                    (None, None) => Destination::Title(game),
                    (None, Some(Contest::Challenge(challenge))) => Destination::Challenge(challenge),
                    (None, Some(Contest::Daily(day))) => Destination::Launcher(game, Some(MenuPage::Daily(Some(day)))),
                    (None, Some(Contest::Race(_))) => Destination::Launcher(game, Some(MenuPage::Races)),
                }
            }
            _ => Destination::Replay(Box::new(link::open(fragment)?)),
        })
    }

    /// Whether going here from `last` is a step that Back should undo. One game after another is not,
    /// and nor is turning to another day.
    pub fn is_a_step_from(&self, last: &Self) -> bool {
        !matches!(
            (last, self),
            (Self::Play(..), Self::Play(..)) | (Self::Contest(Contest::Daily(_)), Self::Contest(Contest::Daily(_)))
        )
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Launcher(None) => Ok(()),
            Self::Launcher(Some(page)) => write!(f, "menu={page}"),
            Self::Title(game) => write!(f, "game={}", game.about().name),
            Self::Map(id) => write!(f, "map={id}"),
            Self::Contest(contest) => write!(f, "challenge={contest}"),
            Self::Play(game, id, contest) => {
                write!(f, "play={}.{:x}", game.about().name, id.0)?;
                contest.map_or(Ok(()), |contest| write!(f, ".{contest}"))
            }
            Self::Exhibit(exhibit) => write!(f, "exhibit={}", exhibit.name),
            Self::Example(exhibit) => write!(f, "example={}", exhibit.name),
            Self::Replay(fragment) => f.write_str(fragment.as_deref().unwrap_or("replay")),
        }
    }
}
