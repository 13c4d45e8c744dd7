//! The list of games, and the types that can hold any one of them.

use alloc::boxed::Box;
use alloc::vec::Vec;

use ackack_apple2::{Cycles, Page, Point};

use crate::{
    About, Description, Dial, Game, Input, Object, Observer, Paddle, Pilot, Setup, SetupError, Status, Title, pick,
};

macro_rules! roster {
    ($($game:ident in $module:ident),* $(,)?) => {
        /// Names a game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum GameId {
            $(#[doc = concat!("[`crate::", stringify!($module), "`]")] $game),*
        }

        /// Any game. Each method is that of [`Game`].
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[allow(clippy::large_enum_variant, reason = "each is mostly its page")]
        pub enum AnyGame {
            $(#[doc = concat!("[`crate::", stringify!($module), "`]")] $game(crate::$module::$game)),*
        }

        /// Any game's pilot.
        #[derive(Clone)]
        pub enum AnyPilot {
            $(#[doc = concat!("[`crate::", stringify!($module), "`]")] $game(<crate::$module::$game as Game>::Pilot)),*
        }

        /// Something that a game's rules decided.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Event {
            $(#[doc = concat!("[`crate::", stringify!($module), "`]")] $game(crate::$module::Event)),*
        }

        $(impl From<crate::$module::Event> for Event {
            fn from(event: crate::$module::Event) -> Self {
                Self::$game(event)
            }
        })*

        $(impl crate::GameType for crate::$module::$game {
            fn of(game: &AnyGame) -> Option<&Self> {
                if let AnyGame::$game(game) = game { Some(game) } else { None }
            }
        })*

        /// Runs `$body` with `$inner` bound to what an enum of this module holds.
        macro_rules! each {
            ($value:expr, $inner:ident => $body:expr) => {
                match $value { $(Self::$game($inner) => $body),* }
            };
        }

        impl GameId {
            /// Every game, in the launcher's order.
            pub const ALL: &[Self] = &[$(Self::$game),*];

            /// Its name, origin and options.
            pub const fn about(self) -> &'static About {
                match self { $(Self::$game => crate::$module::$game::ABOUT),* }
            }

            /// Its challenges, from the easiest.
            pub fn challenges(self) -> &'static [crate::Challenge] {
                match self { $(Self::$game => crate::$module::CHALLENGES),* }
            }

            /// Its title scene.
            pub fn title(self) -> Box<dyn Title> {
                match self { $(Self::$game => Box::<<crate::$module::$game as Game>::Title>::default()),* }
            }

            /// The game called `name`.
            pub fn named(name: &str) -> Result<Self, SetupError> {
                Ok(Self::ALL[pick("game", name, &[$(crate::$module::$game::ABOUT.name),*])?])
            }
        }

        impl AnyGame {
            /// See [`Game::new`].
            pub fn new(setup: &Setup) -> Self {
                match setup.game { $(GameId::$game => Self::$game(Game::new(setup))),* }
            }
        }

        impl AnyPilot {
            /// A pilot for `game`.
            pub fn new(game: GameId, seed: u64) -> Self {
                match game { $(GameId::$game => Self::$game(Pilot::new(seed))),* }
            }

            /// What to do in the next frame. Shown another game than its own, it does nothing.
            pub fn fly(&mut self, game: &AnyGame) -> Input {
                #[allow(unreachable_patterns)]
                match (self, game) {
                    $((Self::$game(pilot), AnyGame::$game(game)) => pilot.fly(game),)*
                    _ => Input::default(),
                }
            }
        }
    };
}

roster! {
    Sabotage in sabotage,
    Phantoms in phantoms,
    Bomber in bomber,
}

impl Event {
    /// The event in a form that needs no knowledge of its game.
    pub fn describe(self) -> Description {
        each!(self, event => event.describe())
    }

    /// Whether the player has lost the gun or a plane by it.
    pub fn is_loss(self) -> bool {
        self.counts().loss
    }

    pub(crate) fn counts(self) -> crate::tally::Counts {
        each!(self, event => event.counts())
    }
}

impl AnyGame {
    /// See [`Game::step`].
    pub fn step(&mut self, input: Input, observer: &mut impl Observer) -> Cycles {
        each!(self, game => game.step(input, observer))
    }

    /// See [`Game::page`].
    pub fn page(&self) -> &Page {
        each!(self, game => game.page())
    }

    /// See [`Game::status`].
    pub fn status(&self) -> Status {
        each!(self, game => game.status())
    }

    /// Calls `visit` with each of [`Game::slots`].
    pub fn for_each_slot(&self, visit: impl FnMut(Option<Object>)) {
        each!(self, game => game.slots().for_each(visit));
    }

    /// See [`Game::objects`].
    pub fn objects(&self) -> Vec<Object> {
        each!(self, game => game.objects().collect())
    }

    /// See [`Game::generator`].
    pub fn generator(&self) -> u32 {
        each!(self, game => game.generator())
    }

    /// See [`Game::dial`].
    pub fn dial(&self) -> Option<Dial> {
        each!(self, game => game.dial())
    }

    /// See [`Game::notch_at`].
    pub fn notch_at(&self, pointer: Point) -> i32 {
        each!(self, game => game.notch_at(pointer))
    }

    /// See [`Game::operate`].
    pub fn operate(&self, notch: i32, fire: bool) -> Input {
        each!(self, game => game.operate(notch, fire))
    }

    /// See [`Game::line_of_fire`].
    pub fn line_of_fire(&self, paddle: Paddle) -> Option<[Point; 2]> {
        each!(self, game => game.line_of_fire(paddle))
    }

    /// See [`Game::steady`].
    pub fn steady(&self, page: &mut Page) {
        each!(self, game => game.steady(page));
    }
}
