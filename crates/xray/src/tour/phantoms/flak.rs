//! Where the flak is aimed, and when.

use ackack_apple2::{Rect, WIDTH};
use ackack_games::phantoms::study::{
    ATTACK_GAP, DOGFIGHT_AT, FIRST_ATTACK, POP_DELAY, QUIET_FROM, RIGHTMOST, flak_odds,
};
use ackack_games::xray::Tone;
use ackack_games::{Input, Play, Report};

use super::{MAP, Own, example, setup};
use crate::figure::Strip;
use crate::tour::{count, played};
use crate::{Drag, Example, Exhibit, Figure, GameLayer, Knob, Lens, Sheet, State};

pub static DEATH_ZONE: Exhibit = Exhibit {
    name: "death-zone",
    title: "The road and the death zone",
    idea: "A deadly burst of flak runs down one column, and a pop in that column comes {time_to_dodge} frames before it. The column is picked from the map's own bytes, which serve as dice. They seldom pick the far right, so over the green road you are nearly safe.\nBut go any further right and the game stops rolling dice. It aims at you, every time.",
    task: "Drag the plane. Its gold line points down to the chance, in per cent, that a burst hits it. A burst is deadly inside the gold box, and the red line is the column of the next. Then wait at the far right and play, staying or dodging.",
    reason: "The death zone stops a player from hiding at the edge. But the aim is fixed before the pop, so you can use it: wait there as bait, and slide left when you hear it.",
    figure: Figure::new(
        &[
            Knob::slider("The plane's position", 0, RIGHTMOST, 53),
            Knob::switch("At the pop", &["Stay", "Dodge left"]),
            Knob::time("Frames since the aim was taken", 40, 90, 0),
        ],
        draw_odds,
    )
    .dragged(|state, Drag { dot, .. }| state[0] = Play::new(setup()).game().notch_at(dot)),
    example: Some(Example {
        text: "The plane waits in the death zone, and draws the aim: the red line. At the pop it slides left, and the burst comes down where it no longer is.",
        frames: 50..=136,
        speed: 40,
        moment: "burst",
        script: &[(1, Input::hand(255, false)), (99, Input::hand(56, false))],
        ..example(Own::Flak)
    }),
};

fn draw_odds(state: &State, sheet: &mut Sheet) {
    let [position, dodges, frames] = state.values();
    let steer = |play: &Play| {
        let has_popped = play.frame() as i32 >= FIRST_ATTACK + POP_DELAY;
        play.game().operate(if dodges == 1 && has_popped { position - 14 } else { position }, false)
    };
    let (play, report) = played(setup(), FIRST_ATTACK + frames, &steer);
    sheet.page = play.game().page().clone();
    sheet.marks = GameLayer::Phantoms(Own::Flak).diagram(play.game(), &Lens::default()).marks;
    let fate = if count(&report, "plane-lost") > 0 { "has been hit" } else { "is unharmed" };
    sheet.readout = format!("{}% of bursts hit a plane that stays there. This one {fate}.", flak_odds(&MAP, position));
}

pub static WARNING: Exhibit = Exhibit {
    name: "warning",
    title: "The accidental warning",
    idea: "Two timers run while you bomb. One starts a flak attack at a steady beat, which is faster at each level. The other ends the run: after {quiet_from} frames come {quiet_period} quiet ones, with no deadly flak, and then the dogfight.\nThe message AIR ATTACK WARNING has no timer of its own. It starts when a beat of the flak timer falls in the quiet period.",
    task: "Go through the levels. Each mark is a beat, the teal part is the quiet period, and the red part is the warning.",
    reason: "So the warning's length jumps about from level to level. At level 1 the beats are so far apart that none falls in time, and the fighters come unannounced. Whether that was meant, the code does not say.",
    figure: Figure::new(&[Knob::slider("Level", 1, 5, 2)], draw_timers)
        .dragged(|state, Drag { dot, .. }| state[0] = (dot.y - 16) / 32 + 1),
    example: Some(Example {
        text: "This is level 2. Watch the timers in the table: the quiet period begins, the next attack falls due, and the warning appears in its place.",
        options: &[("level", "2"), ("invincible", "yes")],
        frames: 490..=630,
        speed: 60,
        moment: "warning",
        script: &[(1, Input::hand(62, false))],
        ..example(Own::Flak)
    }),
};

/// The frame in which a run at this level gives its warning.
fn warning_at(level: i32) -> Option<i32> {
    let mut play = Play::new(setup().with_known(&[("level", &level.to_string()), ("invincible", "yes")]));
    let mut report = Report::default();
    (1..=DOGFIGHT_AT).find(|_| {
        report.clear();
        play.step(Input::default(), &mut report);
        count(&report, "warning") > 0
    })
}

fn draw_timers(state: &State, sheet: &mut Sheet) {
    sheet.text(12, 4, "Frames of a bombing run", Tone::Faint);
    sheet.text(WIDTH - 50, 4, "quiet", Tone::Cool);
    for (level, gap) in (1..).zip(ATTACK_GAP) {
        let (strip, warning) = (Strip::new(32 * level - 2, 12, DOGFIGHT_AT), warning_at(level));
        let tone = if level == state[0] { Tone::Warm } else { Tone::Faint };
        sheet.text(12, strip.area.y - 11, &format!("Level {level}: a beat every {gap}"), tone);
        sheet.outline(strip.area, tone);
        sheet.wash(strip.span(QUIET_FROM, DOGFIGHT_AT), Tone::Cool);
        if let Some(frame) = warning {
            sheet.block(Rect { y: strip.area.y + 3, height: 6, ..strip.span(frame, DOGFIGHT_AT) }, Tone::Danger);
        }
        (FIRST_ATTACK..=warning.unwrap_or(DOGFIGHT_AT))
            .step_by(gap as usize)
            .for_each(|beat| strip.tick(beat, tone, sheet));
        if level == state[0] {
            sheet.readout = match warning {
                Some(frame) => {
                    format!("A beat falls in frame {frame}, so the warning lasts {} frames.", DOGFIGHT_AT - frame)
                }
                None => "No beat falls in the quiet period, so there is no warning.".into(),
            };
        }
    }
}
