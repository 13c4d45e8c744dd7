//! The system's clipboard, for links.

use anyhow::{Context, Result};

/// It connects on first use. On Linux, what it copies lasts as long as it does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn connect(&mut self) -> Result<&mut arboard::Clipboard> {
        let connection = self.0.take().map_or_else(arboard::Clipboard::new, Ok).context("there is no clipboard")?;
        Ok(self.0.insert(connection))
    }

    pub fn copy(&mut self, text: &str) -> Result<()> {
        Ok(self.connect()?.set_text(text)?)
    }

    pub fn paste(&mut self) -> Result<String> {
        self.connect()?.get_text().context("the clipboard holds no text")
    }
}
