//! The link to what a screen shows, and the line that goes with it.

use ackack_replay::link::{self, LinkError};

use crate::screens::{Context, Screen};
use crate::{Address, Request, words};

/// Gives nothing for a screen that has nothing to share.
pub fn request(screen: &Screen, context: &Context<'_>) -> Result<Option<Request>, LinkError> {
    let (text, fragment) = match (screen.address(), screen.session()) {
        (address @ (Address::Exhibit(_) | Address::Example(_)), _) => (String::new(), address.to_string()),
        (_, Some(session)) => {
            let (attempt, timeline) = (screen.attempt(), session.timeline());
            let streak = attempt.map_or(0, |_| context.catalog.statistics.streak(context.environment.today));
            let invitation = || words::invitation(session.head(), attempt.and_then(|it| it.rival_points()), streak);
            // A long replay that has only just been opened does not yet know its score.
            (timeline.is_built().then(invitation).unwrap_or_default(), link::fragment(timeline.replay())?)
        }
        (_, None) => return Ok(None),
    };
    let site = context.settings.site.split('#').next().filter(|_| !context.can().address_bar).unwrap_or_default();
    Ok(Some(Request::Share { text, link: format!("{site}#{fragment}") }))
}
