//! What a player can do in one frame.

/// A paddle's reading. An untouched one reads 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paddle(pub u8);

/// A key, by the code that the Apple's keyboard sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u8);

impl Key {
    /// The space bar.
    pub const SPACE: Self = Self(b' ');
    /// The Return key.
    pub const RETURN: Self = Self(b'\r');

    /// The key for a letter, a digit or a space. The keyboard had capitals only.
    pub const fn typed(character: char) -> Option<Self> {
        if character.is_ascii_alphanumeric() || character == ' ' {
            Some(Self(character.to_ascii_uppercase() as u8))
        } else {
            None
        }
    }

    /// The character that it sends.
    pub const fn character(self) -> char {
        self.0 as char
    }
}

/// The controls during one frame: all that an Apple II had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Where the two paddles are turned to.
    pub paddles: [Paddle; 2],
    /// Whether each paddle's button is down.
    pub buttons: [bool; 2],
    /// The key that was pressed since the last frame.
    pub key: Option<Key>,
}

impl Input {
    /// One hand on the first paddle.
    pub const fn hand(paddle: u8, button: bool) -> Self {
        Self { paddles: [Paddle(paddle), Paddle(0)], buttons: [button, false], key: None }
    }

    /// The same, with a key pressed too.
    pub const fn with_key(self, key: Option<Key>) -> Self {
        Self { key, ..self }
    }
}
