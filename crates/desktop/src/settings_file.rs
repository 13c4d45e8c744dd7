//! The settings as TOML. Saving edits the file, so the player's comments and layout survive.

use std::path::Path;

use ackack_cabinet::{SettingText, StoredSetting};
use toml_edit::{Document, Item, TableLike, Value};

fn origin(path: &Path, text: &str, offset: Option<std::ops::Range<usize>>) -> String {
    format!("{}, line {}", path.display(), text[..offset.map_or(0, |span| span.start)].matches('\n').count() + 1)
}

fn parse<'a>(path: &Path, text: &'a str) -> Result<Document<&'a str>, String> {
    Document::parse(text).map_err(|error| format!("{}: {}", origin(path, text, error.span()), error.message().trim()))
}

/// A value as the cabinet's word for it. A list of keys is those keys with spaces between.
fn word(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Array(values) => values.iter().map(word).collect::<Vec<_>>().join(" "),
        other => other.clone().decorated("", "").to_string(),
    }
}

pub fn read(path: &Path, text: &str) -> Result<Vec<StoredSetting>, String> {
    fn collect(prefix: &str, table: &dyn TableLike, found: &mut dyn FnMut(String, &Item)) {
        for (key, item) in table.iter() {
            match item.as_table_like() {
                Some(section) => collect(&format!("{prefix}{key}."), section, found),
                None => found(format!("{prefix}{key}"), item),
            }
        }
    }
    let mut settings = Vec::new();
    collect("", parse(path, text)?.as_table(), &mut |key, item| {
        settings.push(StoredSetting {
            origin: origin(path, text, item.span()),
            key,
            value: item.as_value().map_or(String::new(), word),
        });
    });
    Ok(settings)
}

pub fn edit(path: &Path, text: &str, settings: &[SettingText]) -> Result<String, String> {
    let mut document = parse(path, text)?.into_mut();
    for SettingText { key, value, comment, is_changed } in settings {
        let (table, name) = match key.split_once('.') {
            Some((section, name)) => {
                (document.entry(section).or_insert_with(toml_edit::table).as_table_like_mut(), name)
            }
            None => (Some(document.as_table_mut() as &mut dyn TableLike), key.as_str()),
        };
        let table = table.ok_or_else(|| format!("{}: the section of {key} is not a table", path.display()))?;
        // Initials such as 007 must stay text.
        let typed = value
            .parse::<Value>()
            .ok()
            .filter(|typed| (typed.is_bool() || typed.is_integer()) && !key.starts_with("keys."));
        let mut new = typed.unwrap_or_else(|| value.into());
        let old = table.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name));
        match old.and_then(|(_, item)| item.as_value_mut()) {
            Some(old) if *is_changed => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            Some(_) => {}
            None => {
                table.insert(name, Item::Value(new));
                if let Some(mut key) = table.key_mut(name) {
                    key.leaf_decor_mut().set_prefix(format!("# {comment}\n"));
                }
            }
        }
    }
    Ok(document.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(text: &str) -> Vec<String> {
        let settings = read(Path::new("s.toml"), text).unwrap();
        settings.iter().map(|it| format!("{}: {}={}", it.origin, it.key, it.value)).collect()
    }

    fn setting(key: &str, value: &str, is_changed: bool) -> SettingText {
        SettingText { key: key.into(), value: value.into(), comment: "Why.".into(), is_changed }
    }

    #[test]
    fn values_of_any_type_are_words_with_their_lines() {
        let text = "glow = false # no\r\n\r\nspeed = 50\r\n[keys]\r\nfire = ['Z', 5]\r\n";
        assert_eq!(
            pairs(text),
            ["s.toml, line 1: glow=false", "s.toml, line 3: speed=50", "s.toml, line 5: keys.fire=Z 5"]
        );
    }

    #[test]
    fn a_syntax_error_has_its_line() {
        assert!(
            read(Path::new("s.toml"), "glow = true\nmonitor = green\n").unwrap_err().starts_with("s.toml, line 2: ")
        );
    }

    #[test]
    fn saving_keeps_comments_and_whatever_else_the_player_wrote() {
        let settings =
            [setting("glow", "false", true), setting("speed", "100", false), setting("keys.mute", "0", false)];
        let saved = edit(Path::new("s.toml"), "# mine\nglow = true # too soft?\nspeed = 50\n", &settings).unwrap();
        assert_eq!(saved, "# mine\nglow = false # too soft?\nspeed = 50\n\n[keys]\n# Why.\nmute = \"0\"\n");
    }

    #[test]
    fn what_is_saved_reads_back_in_any_style_of_table() {
        for text in ["", "keys = { left = 'A' }\n", "keys.left = 'A'\n"] {
            let saved =
                edit(Path::new("s.toml"), text, &[setting("initials", "007", true), setting("keys.fire", "#", true)])
                    .unwrap();
            let read = pairs(&saved).join("\n");
            assert!(read.contains("initials=007") && read.contains("keys.fire=#"), "{saved}");
        }
    }
}
