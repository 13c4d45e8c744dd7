//! The fighters: where they come from, how they are hit, and their two slots.

use ackack_apple2::{COLUMNS, Canvas, Color, HEIGHT, Point, Rect};
use ackack_games::phantoms::study::{self, FIGHTER_HEIGHT, HIT_PERIOD, STRIKE_ZONE, flight, tested_places};
use ackack_games::xray::{Figure as Shape, Tone};
use ackack_games::{Input, Play};

use super::{Own, example, one_press, setup};
use crate::figure::Strip;
use crate::tour::{RULES, count, played, rules_of};
use crate::{Drag, Example, Exhibit, Figure, GameLayer, Knob, Lens, Sheet, State};

const DOGFIGHT: &[(&str, &str)] = &[("start", "dogfight")];

pub static STARTS: Exhibit = Exhibit {
    name: "fighters",
    title: "Fighters from a table",
    idea: "A dogfight is seen from your cockpit, and you must shoot down {kills} fighters. They seem to come at random, but each one's start and drift is the next of {starts} entries in a table.\nA fighter grows as it comes, and opens fire about half way. No bullets are tracked, and you cannot dodge. If the top left corner of its box is inside a fixed rectangle, the strike zone, when it arrives, you are shot down. If not, it flies off.",
    task: "The small squares are the starts: red if that fighter will kill you, green if not. Choose one, and play its flight.",
    reason: "A few bytes for each entry give variety with no steering code, and its fire is one comparison with a rectangle. The order never changes, so it can be learnt. The entries here are our own.",
    figure: Figure::new(&[Knob::slider("Entry", 1, study::STARTS, 1), Knob::time("Moves", 32, 160, 14)], draw_starts)
        .dragged(choose_start),
    example: Some(Example {
        text: "Nobody is firing back. The fighter marked primary arrives with the corner of its box in the strike zone, and that is the end.",
        options: DOGFIGHT,
        frames: 1..=110,
        speed: 35,
        moment: "plane-lost",
        script: Example::HANDS_OFF,
        ..example(Own::Fighters)
    }),
};

fn corner(pass: &study::Pass) -> Point {
    Point::new(pass.hit_box.x, pass.hit_box.y)
}

fn choose_start(state: &mut State, Drag { dot, .. }: Drag) {
    let distance = |entry: &i32| {
        let start = corner(&flight(*entry as usize - 1)[0]);
        (start.x - dot.x).abs() + (start.y - dot.y).abs()
    };
    state[0] = (1..=study::STARTS).min_by_key(distance).unwrap_or(1);
}

fn draw_starts(state: &State, sheet: &mut Sheet) {
    let [chosen, moves] = state.values();
    sheet.outline(STRIKE_ZONE, Tone::Danger);
    sheet.text(STRIKE_ZONE.x, STRIKE_ZONE.y - 11, "Strike zone", Tone::Danger);
    for entry in 1..=study::STARTS {
        let passes = flight(entry as usize - 1);
        let is_lethal = passes.iter().any(|pass| pass.is_lethal);
        sheet.ring(corner(&passes[0]), if is_lethal { Tone::Danger } else { Tone::Good });
        if entry != chosen {
            continue;
        }
        let flown = &passes[..passes.len().min(moves as usize + 1)];
        let flown = &flown[..flown.iter().position(|pass| pass.is_lethal).map_or(flown.len(), |last| last + 1)];
        let now = flown[flown.len() - 1];
        flown.windows(2).for_each(|pair| sheet.line(corner(&pair[0]), corner(&pair[1]), Tone::Warm));
        let mut canvas = Canvas::new(&mut sheet.page);
        canvas.fill(now.hit_box.x / 7..now.hit_box.right() / 7, now.hit_box.y..now.hit_box.bottom(), Color::Blue);
        canvas.overwrite(now.sprite);
        sheet.outline(now.hit_box, Tone::Warm);
        sheet.paint(Rect::new(now.hit_box.x, now.hit_box.y, 1, 1).grown(1), Color::White);
        let doing = match (now.is_lethal, now.is_firing) {
            (true, _) => "It has shot you down",
            (_, true) => "It is firing",
            _ => "It is not firing",
        };
        let place = if is_lethal { "inside" } else { "outside" };
        sheet.readout = format!("Fighter {entry} arrives {place} the strike zone. {doing}.");
    }
}

pub static TRUE_SHOTS: Exhibit = Exhibit {
    name: "true-shots",
    title: "True shots that pass through",
    idea: "A dogfight runs as a fast loop, and each time round is a tick. Your bullet climbs a line in each tick, so it crosses a fighter's box in {fighter_height}.\nBut it is tested against that box only {hit_tests} times in every {hit_period} ticks. If neither test comes while it is inside, a perfectly aimed shot goes straight through.",
    task: "The aim is always true. Change only the moment of firing, and see the tests, the gold squares, slide along the bullet's path.",
    reason: "Sabotage tests every dot, and this game hardly any. It appears to be on purpose: a way to make you keep firing that needs no random numbers.",
    figure: Figure::new(&[Knob::coarse("Fire in tick", 0, HIT_PERIOD - 1, 4, 20), RULES], draw_tests)
        .dragged(|state, Drag { dot, .. }| state[0] = MOMENTS.place_at(dot)),
    example: Some(Example {
        text: "One true shot is played twice. Under classic rules, which are the original's, no gold test falls in the box, and it passes through. Fixed rules test every tick, and it kills.",
        options: DOGFIGHT,
        frames: 24..=56,
        speed: 10,
        rules: Example::BEFORE_AND_AFTER,
        zoom: Some(Point::new(146, 104)),
        moment: "kill",
        script: &one_press(64, 33),
        ..example(Own::Fighters)
    }),
};

const MOMENTS: Strip = Strip::new(14, 8, HIT_PERIOD);

fn draw_tests(state: &State, sheet: &mut Sheet) {
    let (fired, rules, target) = (state[0], rules_of(state[1]), flight(0)[11]);
    let hits = |fired: i32| tested_places(fired, rules).iter().any(|&tip| target.hit_box.contains(tip));
    let mut canvas = Canvas::new(&mut sheet.page);
    canvas.fill(0..COLUMNS, target.hit_box.y..target.hit_box.y + FIGHTER_HEIGHT, Color::Blue);
    canvas.overwrite(target.sprite);
    sheet.outline(target.hit_box, Tone::Danger);
    sheet.upright(140, 30, HEIGHT, Tone::Faint);
    for tip in tested_places(fired, rules).into_iter().filter(|tip| tip.y > 30) {
        sheet.ring(tip, Tone::Warm);
    }
    sheet.text(12, 2, "Green: moments at which a shot would hit", Tone::Good);
    MOMENTS.draw(sheet);
    let good: Vec<_> = (0..HIT_PERIOD).filter(|&tick| hits(tick)).collect();
    good.iter().for_each(|&tick| sheet.paint(MOMENTS.span(tick, tick + 1), Color::Green));
    MOMENTS.tick(fired, Tone::Warm, sheet);
    let outcome = if hits(fired) { "hits" } else { "passes through" };
    sheet.text(148, 170, outcome, Tone::Warm);
    sheet.readout = format!("This shot {outcome}. Of the {HIT_PERIOD} moments to fire, {} hit.", good.len());
}

pub static SWAP: Exhibit = Exhibit {
    name: "swap",
    title: "The slot swap",
    idea: "Two fighters come at once, each in its own slot. Only the one in the first slot, the primary, can shoot, and only it earns points. The secondary is for show.\nBut when you hit the secondary, a bug swaps the two slots. The wreck becomes the primary, and the fighter that was firing at you becomes the secondary, which cannot shoot.",
    task: "Play it through. Then hold your fire, or fix the rules, and see who survives.",
    reason: "The code suggests that the second fighter was added late. The result is a strange tactic: shooting the harmless fighter saves your life.",
    figure: Figure::new(
        &[Knob::time("Frame", 55, 110, 10), Knob::switch("Your guns", &["Hit the secondary", "Hold fire"]), RULES],
        draw_swap,
    ),
    example: Some(Example {
        text: "The same shot at the secondary is played twice. Under classic rules, which are the original's, the labels swap and the firing stops. Under fixed rules it goes on.",
        options: DOGFIGHT,
        frames: SWAP_FROM..=99,
        speed: 20,
        rules: Example::BEFORE_AND_AFTER,
        moment: "swap",
        script: &one_press(SWAP_PADDLE, SWAP_SHOT),
        ..example(Own::Fighters)
    }),
};

/// The frame that the story starts in, and the shot that hits the secondary.
const SWAP_FROM: u32 = 44;
const SWAP_SHOT: u32 = 58;
const SWAP_PADDLE: u8 = 112;

fn draw_swap(state: &State, sheet: &mut Sheet) {
    let [frame, holds_fire, rules] = state.values();
    let fire = |play: &Play| Input::hand(SWAP_PADDLE, holds_fire == 0 && play.frame() + 1 == SWAP_SHOT);
    let (play, report) =
        played(setup().with_rules(rules_of(rules)).with_known(DOGFIGHT), SWAP_FROM as i32 + frame, &fire);
    sheet.page = play.game().page().clone();
    sheet.marks = GameLayer::Phantoms(Own::Fighters).diagram(play.game(), &Lens::default()).marks;
    sheet.marks.retain(|mark| !matches!(mark.figure, Shape::Label(corner, _) if corner.y < 28));
    let mut slots = ["the attacker", if count(&report, "secondary") > 0 { "the one you hit" } else { "the other" }];
    slots.rotate_left(count(&report, "swap") % 2);
    sheet.paint(Rect::new(0, 0, 280, 28), Color::Black);
    sheet.text(12, 3, &format!("Primary, can shoot: {}", slots[0]), Tone::Warm);
    sheet.text(12, 15, &format!("Secondary, cannot:  {}", slots[1]), Tone::Cool);
    let fate = if count(&report, "plane-lost") > 0 { "have been shot down" } else { "are still flying" };
    sheet.readout = format!("The primary slot holds {}. You {fate}.", slots[0]);
}
