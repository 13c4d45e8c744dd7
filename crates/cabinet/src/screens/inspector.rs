//! Shows a session's picture, plainly or under X-ray.

use ackack_games::{GameId, Play};
use ackack_xray::{Layer, Xray};

use super::Context;
use crate::command::Command;
use crate::session::Session;
use crate::{Action, Control, Tool, View};

/// X-ray keeps its layer while it is closed.
pub struct Inspector {
    pub is_open: bool,
    pub xray: Xray,
}

impl Inspector {
    pub fn new(game: GameId, is_open: bool) -> Self {
        Self { is_open, xray: Xray::new(game) }
    }

    /// Returns whether `command` was for it. Opening and closing are the screen's business.
    pub fn update(&mut self, command: &Command, context: &Context<'_>) -> bool {
        match *command {
            Command::Point(dot) => self.xray.pointer = dot,
            Command::HoverRow(subject) => self.xray.hovered = subject,
            Command::Control(Control::Layer) if self.is_open => self.xray.choose_next(context.now()),
            Command::Choose(Action::Layer(layer), _) => self.xray.choose(layer, context.now()),
            _ => return false,
        }
        true
    }

    /// Whether its picture moves even though the game has stopped.
    pub fn draws_slowly(&self) -> bool {
        self.is_open && self.xray.layer() == Layer::Drawing
    }

    pub fn view(&mut self, session: &Session, is_stopped: bool, context: &Context<'_>) -> View {
        let mut view = plain_view(session.current(), context);
        if self.is_open {
            let look = self.xray.look(session.timeline(), session.current(), is_stopped, context.now());
            let scene = &mut view.scene;
            (scene.page, scene.marks, scene.picked) = (look.page, look.marks, look.panel.picked);
            // Its small marks need every pixel.
            (scene.scanlines, scene.glow) = (false, false);
            view.panel = Some(look.panel);
        }
        view
    }
}

pub fn game_tools(has_xray: bool, can_retry: bool) -> [Tool; 4] {
    [
        Tool::new(Control::Rewind, if can_retry { "Retry" } else { "Rewind" }),
        Tool { is_on: Some(has_xray), ..Tool::new(Control::Xray, "X-ray") },
        Tool::new(Control::Screenshot, "Screenshot"),
        Tool::new(Control::Clip, "GIF"),
    ]
}

pub fn plain_view(play: &Play, context: &Context<'_>) -> View {
    let game = play.game();
    let mut view = View::of(game.page(), context);
    if context.settings.reduced_flashing || context.environment.reduced_motion {
        game.steady(&mut view.scene.page);
    }
    view
}
