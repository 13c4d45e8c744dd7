//! What the player asks of a screen, whichever device it came from.

use ackack_apple2::Point;
use ackack_games::phantoms::MapId;
use ackack_games::xray::Subject;
use ackack_games::{Challenge, Choice, Day, GameId, Quirk};
use ackack_storage::{Control, KeyName, Preference, Recording, ResultId};
use ackack_xray::{Drag, Exhibit, Layer};

use crate::MenuPage;

/// One thing that the player wants.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A control that is not the game's own was pressed.
    Control(Control),
    /// Rewind was let go.
    StopRewinding,
    Nav(Nav),
    /// A capital letter, a digit or a dash was typed.
    Type(char),
    /// The host's own text field now holds this.
    SetText(String),
    /// This key was pressed, to be bound. If it has no name, it can't be.
    Bind(Option<KeyName>),
    /// Something in the view was clicked or tapped.
    Choose(Action, Step),
    /// The pointer or the keyboard's focus moved onto something in the view.
    Highlight(Action),
    /// The pointer moved to this dot of the picture, or off it.
    Point(Option<Point>),
    /// A mouse or a finger is down on a figure.
    Drag(Drag),
    HoverRow(Option<Subject>),
    /// The bar is held this far along, or has been let go.
    Scrub(Option<f32>),
    /// Any other press.
    Other,
    /// The player may not be attending.
    Interrupt,
}

/// What a press means in a menu or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Select,
    Back,
    Erase,
    Earlier,
    Later,
    First,
    Last,
}

/// Which way to turn a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the one before.
    Back = -1,
    /// To the next.
    Forward = 1,
}

impl Step {
    /// The place one step from `index`, among `count` that go round.
    pub(crate) fn from(self, index: usize, count: usize) -> usize {
        (index + count).saturating_add_signed(self as isize) % count
    }
}

/// What an item of a menu or a bar does. It also identifies the item.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Opens a page over the menu.
    Open(MenuPage),
    /// Leaves the page, or the screen.
    Back,
    /// Does what this control's key does.
    Control(Control),

    /// Goes to the launcher.
    Launcher,
    /// Goes to a game's title.
    Title(GameId),
    /// Shows the game's instructions and options.
    Instructions,
    /// Shows its practice options.
    Practice,
    /// Shows its bugs' switches.
    Bugs,
    /// Shows a map.
    Map(MapId),
    /// Starts a game.
    Play,
    /// Goes to a challenge.
    Challenge(&'static Challenge),
    /// Goes to today's daily games.
    Today,
    /// Starts the daily game of a day, or of the day that it now is.
    Daily(GameId, Option<Day>),
    /// Starts a race against a stored replay, or against the one that is showing.
    Race(Option<Recording>),
    /// Plays on from a stored result.
    Continue(ResultId),
    /// Shows a stored replay.
    Watch(Recording),
    /// Goes to a page of the tour.
    Lesson(&'static Exhibit),
    /// Goes to the tour's previous or next page.
    Turn(Step),
    /// Gives a value to the figure's control that has this place.
    Set(usize, i32),

    /// Goes on with what was paused.
    Resume,
    /// Asks whether to start afresh.
    Restart,
    /// Stops the game, to go through it frame by frame.
    StepThrough,
    /// Answers yes to the question that is showing.
    Confirm,
    /// Plays on from the frame that is showing, as a new game.
    TakeOver,
    /// Shows the game that has just ended, or a demonstration.
    WatchAgain,

    /// Plays or stops a replay.
    PlayOrStop,
    /// Moves it by one frame.
    StepFrame(Step),
    /// Changes its speed.
    Speed(Step),
    /// Turns X-ray to a layer.
    Layer(Layer),

    /// Shows or hides what a map's cells score.
    CellValues,
    /// Shows a map's figures.
    MapReport,
    /// Hands over the map as a picture to paint on.
    ExportMap,
    /// Keeps the map until it is deleted.
    KeepMap,
    /// Asks whether to delete the map.
    DeleteMap,

    /// Keeps the replay until it is deleted.
    Keep,
    /// Offers a link to what is showing.
    Share,
    /// Hands over the replay as a file.
    Download,
    /// Deletes a stored replay.
    Delete(Recording),
    /// Asks for a replay, a backup or something to make a map from.
    OpenFile,
    /// Opens the link that is on the clipboard.
    Paste,
    /// Hands over everything that is stored.
    BackUp,
    /// Ends the program.
    Quit,

    /// Turns a setting.
    Preference(Preference),
    /// Turns the rule set.
    Rules,
    /// Turns one of the game's options.
    Option(&'static Choice),
    /// Switches one of its bugs.
    Quirk(Quirk),
    /// Turns to another score table.
    Table,
    /// Turns to another day.
    Day,
    /// Gives every control its usual keys.
    ResetKeys,
    /// The field for initials, or the button that brings it back.
    Initials,
}
