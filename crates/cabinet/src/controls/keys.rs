//! Names for keys that hold on any layout, and what each is bound to.

use ackack_games::{Key, quotable};

use super::{Control, Nav, Press};

/// The keys that type nothing: each one's W3C code, its name here, and its meaning in a menu.
const NAMED: [(&str, &str, Option<Nav>); 15] = [
    ("ArrowLeft", "Left", Some(Nav::Left)),
    ("ArrowRight", "Right", Some(Nav::Right)),
    ("ArrowUp", "Up", Some(Nav::Up)),
    ("ArrowDown", "Down", Some(Nav::Down)),
    ("Space", "Space", Some(Nav::Select)),
    ("Enter", "Enter", Some(Nav::Select)),
    ("NumpadEnter", "Enter", Some(Nav::Select)),
    ("Escape", "Esc", Some(Nav::Back)),
    ("Backspace", "Backspace", Some(Nav::Erase)),
    ("PageUp", "PageUp", Some(Nav::Earlier)),
    ("PageDown", "PageDown", Some(Nav::Later)),
    ("Home", "Home", Some(Nav::First)),
    ("End", "End", Some(Nav::Last)),
    ("Insert", "Insert", None),
    ("Delete", "Delete", None),
];

/// A key, by what is printed on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyName(String);

impl KeyName {
    /// A key is called by the ASCII that it types. The digit row is always digits, since AZERTY
    /// needs Shift for them, and a Cyrillic or Greek letter goes by the Latin one printed beside it.
    /// Modifiers and Tab have no name, and so do nothing.
    pub fn of(code: &str, text: &str) -> Option<Self> {
        let named = NAMED.iter().find(|named| named.0 == code).map(|named| named.1);
        let typed = Some(text).filter(|text| text.len() == 1);
        Self::parse(named.or(code.strip_prefix("Digit")).or(typed).or(code.strip_prefix("Key")).unwrap_or(code))
    }

    fn parse(word: &str) -> Option<Self> {
        let is_function_key = word
            .strip_prefix(['F', 'f'])
            .and_then(|number| number.parse().ok())
            .is_some_and(|n: u8| (1..=12).contains(&n));
        if is_function_key || matches!(word.as_bytes(), [b'!'..=b'~']) {
            return Some(Self(word.to_ascii_uppercase()));
        }
        NAMED.iter().find(|named| named.1.eq_ignore_ascii_case(word)).map(|named| Self(named.1.into()))
    }

    pub fn is_escape(&self) -> bool {
        self.0 == "Esc"
    }

    fn game_key(&self) -> Option<Key> {
        match self.0.as_bytes() {
            b"Space" => Some(Key::SPACE),
            b"Enter" => Some(Key::RETURN),
            &[letter @ b'A'..=b'Z'] => Key::typed(letter.into()),
            _ => None,
        }
    }
}

/// Which key does what. A key does one thing at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(KeyName, Control)>);

impl Default for Bindings {
    fn default() -> Self {
        let keys_of = |control: Control| {
            control.description().default_keys.split(' ').map(move |key| (KeyName(key.into()), control))
        };
        Self(Control::ALL.into_iter().flat_map(keys_of).collect())
    }
}

impl Bindings {
    pub fn press(&self, key: &KeyName) -> Press {
        Press {
            control: self.0.iter().find(|(bound, _)| bound == key).map(|&(_, control)| control),
            nav: NAMED.iter().find(|named| named.1 == key.0).and_then(|named| named.2),
            key: key.game_key(),
        }
    }

    /// Gives `control` these keys and no others, but for Esc, which always pauses.
    pub fn bind(&mut self, control: Control, keys: &[KeyName]) {
        self.0.retain(|(key, bound)| key.is_escape() || (*bound != control && !keys.contains(key)));
        self.0.extend(keys.iter().filter(|key| !key.is_escape()).map(|key| (key.clone(), control)));
    }

    /// Binds from names with spaces between them.
    pub fn bind_names(&mut self, control: Control, names: &str) -> Result<(), String> {
        let parse = |word: &str| {
            let word = word.strip_suffix(',').filter(|word| !word.is_empty()).unwrap_or(word);
            KeyName::parse(word).filter(|key| control == Control::Pause || !key.is_escape()).ok_or_else(|| {
                let word = quotable(word);
                format!("unknown key '{word}': use a letter, a digit, a sign, F1 to F12, Left, Right, Up, Down, Space, Enter, Backspace, PageUp, PageDown, Home, End, Insert or Delete")
            })
        };
        self.bind(control, &names.split_whitespace().map(parse).collect::<Result<Vec<_>, _>>()?);
        Ok(())
    }

    /// The names of a control's keys, as a sentence would list them.
    pub fn listed(&self, control: Control) -> String {
        self.names(control).replace(' ', ", ")
    }

    /// The names of a control's keys, with spaces between them.
    pub fn names(&self, control: Control) -> String {
        self.0
            .iter()
            .filter(|&&(_, bound)| bound == control)
            .map(|(key, _)| key.0.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }
}
