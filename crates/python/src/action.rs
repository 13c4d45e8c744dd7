//! What a bot does in a frame, and the numbers by which a learner says it.

use ackack_games::{AnyGame, Dial, Input};

/// What to do with the dial and the button.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Action {
    /// Where the dial goes.
    pub steer: Steer,
    /// Whether the button is down.
    pub fire: bool,
}

/// Where the dial goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steer {
    /// It stays where it is.
    #[default]
    Hold,
    /// One notch to the left.
    Left,
    /// One notch to the right.
    Right,
    /// To this notch.
    To(i32),
    /// To a place in its range, from -1 at the left to 1 at the right.
    Across(f32),
}

impl Steer {
    /// The notch that it turns `dial` to, from `notch`.
    #[inline]
    pub fn turn(self, dial: Dial, notch: i32) -> i32 {
        let wanted = match self {
            Self::Hold => notch,
            Self::Left => notch - 1,
            Self::Right => notch + 1,
            Self::To(notch) => notch,
            Self::Across(place) => ((place + 1.) / 2. * dial.last as f32 + 0.5) as i32,
        };
        wanted.max(0).min(dial.last)
    }
}

impl Action {
    /// The action that works the controls of `game` as `input` does.
    pub fn matching(input: Input, game: &AnyGame) -> Self {
        let fire = input.buttons.contains(&true);
        let notch = game.dial().and_then(|dial| (0..=dial.last).find(|&notch| game.operate(notch, fire) == input));
        Self { steer: notch.map_or(Steer::Hold, Steer::To), fire }
    }
}

/// The discrete actions, with the names and the order that the Arcade Learning Environment gives them.
const DISCRETE: [(&str, Steer, bool); 6] = [
    ("NOOP", Steer::Hold, false),
    ("FIRE", Steer::Hold, true),
    ("RIGHT", Steer::Right, false),
    ("LEFT", Steer::Left, false),
    ("RIGHTFIRE", Steer::Right, true),
    ("LEFTFIRE", Steer::Left, true),
];

/// How an environment's actions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionType {
    /// One whole number, below this count.
    Discrete(usize),
    /// Two numbers from -1 to 1: the dial's place, and the button, which is down above 0.
    Dial,
}

impl ActionType {
    /// The discrete actions of a new `game`. One with no dial has only the first two.
    pub fn discrete(game: &AnyGame) -> Self {
        Self::Discrete(if game.dial().is_some() { DISCRETE.len() } else { 2 })
    }

    /// The shape of one action.
    pub fn shape(self) -> &'static [usize] {
        if self == Self::Dial { &[2] } else { &[] }
    }

    /// The name of each discrete action.
    pub fn meanings(self) -> Vec<&'static str> {
        let count = if let Self::Discrete(count) = self { count } else { 0 };
        DISCRETE[..count].iter().map(|&(name, ..)| name).collect()
    }

    /// The action that `numbers` stand for, if they stand for one.
    #[inline]
    pub fn read(self, numbers: &[f64]) -> Option<Action> {
        match (self, numbers) {
            (Self::Discrete(count), &[number]) => {
                let index = number as usize;
                let &(_, steer, fire) = DISCRETE[..count].get(index).filter(|_| index as f64 == number)?;
                Some(Action { steer, fire })
            }
            (Self::Dial, &[place, button]) if place.abs() <= 1. && button.abs() <= 1. => {
                Some(Action { steer: Steer::Across(place as f32), fire: button > 0. })
            }
            _ => None,
        }
    }

    /// The numbers that [`Self::read`] takes for `action`. Doing nothing to a dial has none.
    pub fn write(self, action: Action) -> Vec<f64> {
        match (self, action.steer) {
            (Self::Dial, Steer::Across(place)) => vec![place.into(), action.fire.into()],
            (Self::Dial, _) => vec![],
            (Self::Discrete(count), _) => {
                (0..count).map(|index| index as f64).filter(|&number| self.read(&[number]) == Some(action)).collect()
            }
        }
    }

    /// What it accepts, for an error message.
    pub fn accepted(self) -> String {
        match self {
            Self::Discrete(count) => format!("a whole number from 0 to {} ({})", count - 1, self.meanings().join(", ")),
            Self::Dial => "two numbers from -1 to 1 (the dial and the button)".into(),
        }
    }
}
