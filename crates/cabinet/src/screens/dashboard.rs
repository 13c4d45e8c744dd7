//! All that stands beside a game in play: its state in words, its gauges, and its rival's picture.

use super::Context;
use super::inspector::plain_view;
use crate::View;
use crate::attempt::Attempt;
use crate::ghost::Ghost;
use crate::words;

pub struct Dashboard {
    rival: Option<Box<Ghost>>,
    /// The player's best game of the same kind.
    pub best: Option<Ghost>,
}

impl Dashboard {
    pub fn new(attempt: &Attempt) -> Self {
        Self { rival: attempt.start().ghost, best: None }
    }

    pub fn add_to(&mut self, view: &mut View, attempt: &Attempt, context: &Context<'_>) {
        let play = attempt.session().current();
        let rival = self.rival.as_mut().map(|rival| rival.at(play.time()));
        // If the rival's replay has been lost, there is still its final score.
        let rival_points = rival.map(|rival| rival.points()).or(attempt.rival_points());
        let mut standing = words::standing(play, rival_points);
        standing.extend(attempt.unranked().map(|reason| words::unranked(reason).into()));
        view.status.tag = standing.join(" · ");
        if view.panel.is_none() {
            view.rival = rival.map(|rival| Box::new(plain_view(rival, context).scene));
            if context.settings.gauges {
                view.gauges =
                    words::gauges(play, rival_points, self.best.as_mut().map(|best| best.at(play.time()).points()));
            }
        }
    }
}
