//! The controls of every figure in the tour, worked by the keys.

use ackack_cabinet::{Action, Adjuster, Event};
use ackack_xray::{Exhibit, KnobKind};

use crate::rig::Rig;

fn at(exhibit: &Exhibit) -> Rig {
    let mut rig = Rig::new();
    rig.app.follow(&format!("exhibit={}", exhibit.name));
    rig.wait(1000);
    rig
}

fn adjusters(rig: &mut Rig) -> Vec<Adjuster> {
    rig.view().article.unwrap().adjusters
}

fn places<T>(items: &[T], is_one: impl Fn(&T) -> bool) -> Vec<usize> {
    (0..items.len()).filter(|&place| is_one(&items[place])).collect()
}

#[test]
fn down_visits_each_control_and_right_and_space_work_it_as_its_kind_says() {
    for exhibit in Exhibit::all() {
        let (mut rig, figure) = (at(exhibit), &exhibit.figure);
        for (place, knob) in figure.knobs.iter().enumerate() {
            let (start, (_, max, step)) = (figure.start()[place], knob.range());
            rig.tap("ArrowDown ArrowRight");
            let mut all = adjusters(&mut rig);
            assert_eq!(places(&all, |it| it.has_focus), [place], "{}", exhibit.name);
            let has_cursor = |it: &Adjuster| it.buttons.iter().any(|button| button.has_cursor);
            let is_pressed = matches!(knob.kind, KnobKind::Bits | KnobKind::Buttons(..));
            assert_eq!(places(&all, has_cursor), Vec::from_iter(is_pressed.then_some(place)));
            assert_eq!(rig.status().ends_with("Space: press"), is_pressed);

            let Adjuster { track, buttons, .. } = all.remove(place);
            let lit = |buttons: &[_]| places(buttons, |it: &ackack_cabinet::AdjusterButton| it.is_on == Some(true));
            match knob.kind {
                KnobKind::Switch(_) => assert_eq!(lit(&buttons), [1]),
                KnobKind::Buttons(names, _) => assert_eq!(places(&buttons, |it| it.has_cursor), [1 % names.len()]),
                KnobKind::Bits => {
                    for byte in [start ^ 2, start] {
                        rig.tap("Space");
                        let bits = Vec::from_iter((0..8).filter(|bit| byte >> bit & 1 == 1));
                        assert_eq!(lit(&adjusters(&mut rig)[place].buttons), bits);
                    }
                }
                _ => assert_eq!(track.unwrap().value, max.min(start + step), "{}", exhibit.name),
            }
        }
        rig.tap("ArrowDown");
        assert!(adjusters(&mut rig).iter().all(|it| !it.has_focus));
        assert_eq!(rig.find("Play").is_some(), figure.clock().is_some());
    }
}

#[test]
fn a_clock_runs_to_its_end_rests_begins_again_and_stops_when_the_reader_leaves() {
    // Its clock goes from 0 to 8, and each value lasts 600 ms.
    let mut rig = at(Exhibit::named("fixed-point").unwrap());
    rig.act(Action::Set(1, 6));
    rig.send(Event::Highlight(Action::Set(1, 6)));
    assert!(adjusters(&mut rig)[1].has_focus && rig.status().ends_with("Space: play or stop"));
    rig.tap("Space");
    let mut after = |millis| {
        rig.wait(millis);
        adjusters(&mut rig).remove(1).reading
    };
    assert_eq!([300, 600, 1000, 500, 600].map(&mut after), ["7", "8", "8", "0", "1"]);
    rig.send(Event::Focus(false));
    assert!(rig.find("Play").is_some() && rig.app.next_wake().is_none());
}
