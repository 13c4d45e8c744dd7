//! A menu as data: text, and rows of items.

use std::fmt;

use ackack_games::Medal;

use super::{CalendarDay, Graph, LegendEntry, MedalTarget};
use crate::Action;
use crate::command::Nav;

/// A page of text and items.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    /// How it goes with the picture.
    pub kind: MenuKind,
    /// Its heading.
    pub title: String,
    /// What is in it, from the top.
    pub blocks: Vec<Block>,
    /// The highlighted item's place among [`Self::items`].
    pub chosen: usize,
}

/// How a menu goes with the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKind {
    /// The picture is a demo of the highlighted game.
    Launcher,
    /// The picture is a title, and should all be seen.
    Title,
    /// The picture is a title that has been seen, and should be hidden if it is covered.
    Instructions,
    /// The picture is a game that the menu tells of, and should be seen with it.
    Summary,
    /// The picture has stopped, and may be covered.
    Page,
}

/// A part of a menu.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A paragraph.
    Text(Emphasis, String),
    /// The address of a web page.
    Link(&'static str),
    /// Names, each with its value.
    Facts(Vec<(String, String)>),
    /// A game's shapes, and what they mean.
    Legend(Vec<LegendEntry>),
    /// A game's score over time.
    Graph(Graph),
    /// A challenge's medals, from the lowest.
    Medals([MedalTarget; 3]),
    /// Days in order, from a Monday.
    Calendar(Vec<CalendarDay>),
    /// Items side by side.
    Row(Vec<Item>),
}

/// What a paragraph is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// Reading.
    Body,
    /// An aside.
    Note,
    /// Small print.
    Footnote,
    /// Heading what follows.
    Heading,
    /// The main fact of the page.
    Figure,
    /// Good news.
    Praise,
}

/// Something that can be chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// What it does.
    pub action: Action,
    /// Its words.
    pub label: String,
    /// What else it shows.
    pub kind: ItemKind,
}

/// The kinds of item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// Only its label.
    Button,
    /// A button that stands out, as the thing to do next.
    Suggestion,
    /// A button that shows this sign in place of its label.
    Sign(&'static str),
    /// A value, which left and right change.
    Choice(String),
    /// A line of a list, with these columns after its label.
    Entry(Vec<String>),
    /// A line of a list, with the medal that has been won.
    Challenge(Option<Medal>),
    /// A game, with these lines under its name.
    Card(Vec<String>),
    /// A field for initials.
    Field {
        /// What it holds.
        text: String,
        /// The place of the next letter, or None while typing would replace them all.
        caret: Option<usize>,
    },
}

impl Item {
    pub(crate) fn new(label: impl Into<String>, action: Action, kind: ItemKind) -> Self {
        Self { action, label: label.into(), kind }
    }

    pub(crate) fn button(label: impl Into<String>, action: Action) -> Self {
        Self::new(label, action, ItemKind::Button)
    }

    pub(crate) fn sign(sign: &'static str, label: &str, action: Action) -> Self {
        Self::new(label, action, ItemKind::Sign(sign))
    }
}

impl Menu {
    pub(crate) fn new(title: impl Into<String>) -> Self {
        Self { kind: MenuKind::Page, title: title.into(), blocks: Vec::new(), chosen: 0 }
    }

    pub(crate) fn text(&mut self, emphasis: Emphasis, text: impl Into<String>) {
        self.blocks.push(Block::Text(emphasis, text.into()));
    }

    pub(crate) fn facts(&mut self, facts: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) {
        self.blocks.push(Block::Facts(facts.into_iter().map(|(name, value)| (name.into(), value.into())).collect()));
    }

    pub(crate) fn row(&mut self, items: impl IntoIterator<Item = Item>) {
        let items: Vec<_> = items.into_iter().collect();
        self.blocks.extend((!items.is_empty()).then_some(Block::Row(items)));
    }

    pub(crate) fn buttons<'a>(&mut self, buttons: impl IntoIterator<Item = (&'a str, Action)>) {
        self.row(buttons.into_iter().map(|(label, action)| Item::button(label, action)));
    }

    pub(crate) fn button(&mut self, label: impl Into<String>, action: Action) {
        self.row([Item::button(label, action)]);
    }

    pub(crate) fn choice(&mut self, label: &str, value: impl Into<String>, action: Action) {
        self.row([Item::new(label, action, ItemKind::Choice(value.into()))]);
    }

    pub(crate) fn entry(&mut self, label: impl Into<String>, columns: Vec<String>, action: Action) {
        self.row([Item::new(label, action, ItemKind::Entry(columns))]);
    }

    fn rows(&self) -> impl Iterator<Item = &[Item]> {
        self.blocks.iter().filter_map(|block| if let Block::Row(items) = block { Some(&items[..]) } else { None })
    }

    /// Every item, in reading order. There is at least one.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.rows().flatten()
    }

    /// The highlighted item.
    pub fn chosen_item(&self) -> &Item {
        self.items().nth(self.chosen).expect("a menu has items")
    }

    /// Highlights the item that does `action`, if there is one.
    pub(crate) fn highlight(&mut self, action: &Action) {
        let place = self.items().position(|item| item.action == *action);
        self.chosen = place.unwrap_or(self.chosen);
    }

    /// The item that lies that way from the highlighted one. Moving off an edge comes round.
    pub(crate) fn neighbour(&self, nav: Nav) -> &Item {
        const PAGE: usize = 8;
        let (rows, items): (Vec<_>, Vec<_>) = (self.rows().collect(), self.items().collect());
        let chosen = items[self.chosen];
        let row = rows.iter().position(|row| row.iter().any(|item| std::ptr::eq(item, chosen))).unwrap_or(0);
        match nav {
            Nav::Left => items[(self.chosen + items.len() - 1) % items.len()],
            Nav::Right => items[(self.chosen + 1) % items.len()],
            Nav::Up => &rows[(row + rows.len() - 1) % rows.len()][0],
            Nav::Down => &rows[(row + 1) % rows.len()][0],
            Nav::Earlier => &rows[row.saturating_sub(PAGE)][0],
            Nav::Later => &rows[(row + PAGE).min(rows.len() - 1)][0],
            Nav::First => items[0],
            Nav::Last => items[items.len() - 1],
            Nav::Select | Nav::Back | Nav::Erase => chosen,
        }
    }
}

/// Plain text, with items in brackets and `>` before the highlighted one.
impl fmt::Display for Menu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# {}", self.title)?;
        let shown = |item: &Item| {
            let mark = if std::ptr::eq(item, self.chosen_item()) { ">" } else { "" };
            let rest = match &item.kind {
                ItemKind::Button | ItemKind::Suggestion | ItemKind::Sign(_) | ItemKind::Challenge(None) => {
                    String::new()
                }
                ItemKind::Challenge(Some(medal)) => format!(" | {}", medal.name()),
                ItemKind::Choice(text) | ItemKind::Field { text, .. } => format!(": {text}"),
                ItemKind::Entry(parts) | ItemKind::Card(parts) => parts.iter().flat_map(|part| [" | ", part]).collect(),
            };
            format!("{mark}[{}{rest}]", item.label)
        };
        self.blocks.iter().try_for_each(|block| match block {
            Block::Text(_, text) => writeln!(f, "{text}"),
            Block::Link(url) => writeln!(f, "{url}"),
            Block::Facts(facts) => facts.iter().try_for_each(|(name, value)| writeln!(f, "  {name}: {value}")),
            Block::Legend(entries) => {
                entries.iter().try_for_each(|it| writeln!(f, "  (picture) {}: {}", it.name, it.meaning))
            }
            Block::Graph(graph) => writeln!(f, "  (graph) {}, over {}", graph.caption, graph.length),
            Block::Medals(medals) => medals.iter().try_for_each(|it| {
                writeln!(f, "  {}: {}{}", it.medal.name(), it.count, if it.is_won { ", won" } else { "" })
            }),
            Block::Calendar(days) => days.chunks(7).try_for_each(|week| {
                week.iter()
                    .try_for_each(|day| write!(f, " {:>3}{}", day.label, if day.is_played { "*" } else { "." }))?;
                writeln!(f)
            }),
            Block::Row(items) => writeln!(f, "{}", items.iter().map(shown).collect::<Vec<_>>().join(" ")),
        })
    }
}
