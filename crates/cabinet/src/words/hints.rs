//! How to use each screen, on the device that was used last and with the keys as they are bound.

use ackack_games::GameId;
use ackack_storage::{Control, KeyName, NamedKey};

use super::Instructions;
use crate::Device;
use crate::screens::Context;

/// What the player is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Choosing,
    Signing,
    LookingAtTitle,
    LookingAtDemo,
    Playing(GameId),
    Watching,
    Stepping,
    Touring,
    /// At a figure, where Select may do something.
    Reading {
        has_controls: bool,
        is_adjusting: bool,
        select: Option<&'static str>,
    },
}

/// What to press in a game, and what it does.
pub fn controls(game: GameId, context: &Context<'_>) -> Vec<(String, &'static str)> {
    let (verbs, keys) = (Instructions::of(game).verbs, |control| context.settings.bindings.names(control, ", "));
    let is_space_bound = context.settings.bindings.control(KeyName::Named(NamedKey::Space)).is_some();
    let [turn, press, space_bar] = match context.device {
        Device::Touch if context.can().touch_controls => {
            ["Slide on the strip".into(), "Big button".into(), "Small button".into()]
        }
        Device::Touch if verbs.strip.is_none() => [String::new(), "Tap".into(), String::new()],
        Device::Touch => ["Slide".into(), "Second finger".into(), String::new()],
        Device::Pad => ["Stick".into(), "A or trigger".into(), "X".into()],
        Device::Keyboard | Device::Mouse => [
            format!("Mouse, {}, {}", keys(Control::Left), keys(Control::Right)),
            format!("Click, {}", keys(Control::Fire)),
            if context.device == Device::Mouse || is_space_bound { "Right click" } else { "Space" }.into(),
        ],
    };
    let pairs = [(turn, verbs.strip), (press, Some(verbs.button)), (space_bar, verbs.space_bar)];
    pairs.into_iter().filter_map(|(how, verb)| Some((how, verb?)).filter(|(how, _)| !how.is_empty())).collect()
}

pub fn hint(activity: Activity, context: &Context<'_>) -> String {
    let by_device = |keys: &str, pad: &str, touch: &str| match context.device {
        Device::Keyboard | Device::Mouse => keys.to_owned(),
        Device::Pad => pad.to_owned(),
        Device::Touch => touch.to_owned(),
    };
    match activity {
        Activity::Choosing => by_device("Arrows: move · Enter: choose · Esc: back", "A: choose · B: back", ""),
        Activity::Signing => by_device(
            "Type up to three letters, then Enter",
            "Up, down: change the letter · A: next · B: done",
            "Tap the field to type your initials",
        ),
        Activity::LookingAtTitle => by_device("Press any key", "Press A", "Tap Start"),
        Activity::LookingAtDemo => by_device("Any key: menu · T: take over", "Any button: menu", "Tap for the menu"),
        Activity::Playing(game) => {
            let pause = context.settings.bindings.names(Control::Pause, ", ");
            let pause = Some((by_device(&pause, "Start", ""), "pause")).filter(|(how, _)| !how.is_empty());
            let parts = controls(game, context).into_iter().chain(pause).map(|(how, verb)| format!("{how}: {verb}"));
            parts.collect::<Vec<_>>().join(" · ")
        }
        Activity::Watching => by_device(
            "Space: play or stop · Left, Right: step · Up, Down: speed · T: take over",
            "A: play or stop · Left, right: step · Up, down: speed · Start: menu",
            "Drag the bar to go anywhere",
        ),
        Activity::Stepping => by_device(
            "Left, Right: step · Space: play on from here",
            "Left, right: step · A: play on from here",
            "Drag the bar, then tap Play on",
        ),
        Activity::Reading { has_controls: false, .. } => {
            by_device("Left, Right: previous, next", "Left, right: previous, next", "")
        }
        Activity::Reading { is_adjusting, select, .. } => {
            let arrows = match is_adjusting {
                true => "Left, Right: change · Up, Down: other controls",
                false => "Left, Right: previous, next · Down: the controls",
            };
            let with = |button| select.map_or(arrows.into(), |verb| format!("{arrows} · {button}: {verb}"));
            by_device(&with("Space"), &with("A"), "The figure's controls are in the text")
        }
        Activity::Touring => by_device(
            "Left, Right: previous, next · Space: play or stop · T: take over",
            "Left, right: previous, next · A: play or stop · Start: menu",
            "Touch the picture to point at things",
        ),
    }
}

/// How to rewind, or in a challenge to retry, if this device can.
pub fn rewind_hint(is_challenge: bool, context: &Context<'_>) -> Option<String> {
    let what = match context.device {
        Device::Keyboard | Device::Mouse => context.settings.bindings.keys(Control::Rewind).next()?.to_string(),
        Device::Pad if is_challenge => "Left shoulder".into(),
        Device::Pad => "the left shoulder".into(),
        Device::Touch => {
            return (context.can().touch_controls && !is_challenge).then(|| "Hold Rewind to go back".into());
        }
    };
    Some(if is_challenge { format!("{what}: retry") } else { format!("Hold {what} to rewind") })
}
