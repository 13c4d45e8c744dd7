//! Whatever is thrown at the cabinet, it does not panic, and all that it stores reads back.

use ackack_apple2::Point;
use ackack_cabinet::{Control, Event, PadButton, ScoreTable, TouchPhase};
use ackack_replay::Replay;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::rig::{Disk, Rig};

const KEYS: &str = "Enter Enter Enter Space Escape Backspace ArrowLeft ArrowRight ArrowUp ArrowDown ArrowDown KeyZ KeyD KeyT KeyY Digit0 Digit1 Digit2 Digit4 F11 PageUp PageDown Home End Tab";

fn pick<T: Copy>(random: &mut Pcg32, choices: &[T]) -> T {
    choices[random.next_u32() as usize % choices.len()]
}

/// `ACKACK_SOAK=1000000` makes this the long soak.
#[test]
fn random_events_break_nothing() {
    let events = std::env::var("ACKACK_SOAK").map_or(20_000, |events| events.parse().unwrap());
    let (mut rig, random, keys) =
        (Rig::on(&Disk::default()), &mut Pcg32::new(1, 1), KEYS.split(' ').collect::<Vec<_>>());
    rig.finish_a_game(1);
    for _ in 0..events {
        let layout = rig.cabinet.layout();
        let mut along = |length: i32| {
            if random.next_u32() % 50 == 0 {
                random.next_u32() as i32
            } else {
                (random.next_u32() % length as u32) as i32
            }
        };
        let at = Point::new(along(layout.width), along(layout.height));
        let (is_down, lean) = (pick(random, &[true, false]), pick(random, &[-9., -1., -0.4, 0., 0.7, 1., f32::NAN]));
        match random.next_u32() % 40 {
            0..10 => rig.tap(pick(random, &keys)),
            10 => rig.down(pick(random, &keys)),
            11..14 => rig.send(Event::KeyUp(pick(random, &keys))),
            14..18 => rig.send(Event::Pointer(at)),
            18..21 => rig.send(Event::Click(is_down)),
            21 => rig.send(Event::SecondClick(is_down)),
            22..25 => rig.send(Event::Touch(
                is_down.into(),
                pick(random, &[TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel]),
                at,
            )),
            25 => rig.send(Event::Pad(
                pick(random, &[PadButton::South, PadButton::East, PadButton::Start, PadButton::LeftShoulder]),
                is_down,
            )),
            26 => rig.send(pick(
                random,
                &[Event::Stick(lean, -lean), Event::Strip(lean), Event::PadGone, Event::ScoresChanged],
            )),
            27 => rig.send(pick(
                random,
                &[
                    Event::Layer(at.x as usize),
                    Event::Button(Control::Rewind, is_down),
                    Event::Focus(true),
                    Event::Focus(is_down),
                ],
            )),
            28 => {
                rig.send(Event::Resize(pick(random, &[0, 1, 2, 3, 97, 320]), pick(random, &[0, 1, 2, 5, 240, 601])));
                rig.pixels.clear();
            }
            29 => _ = rig.paint(),
            30 if random.next_u32() % 30 == 0 => rig.wait(60_000),
            31 if random.next_u32() % 30 == 0 => rig.cabinet.suspend(),
            32 if random.next_u32() % 300 == 0 => rig.tap("Digit3"),
            _ => rig.wait(pick(random, &[1, 20, 300])),
        }
        rig.cabinet.take_requests();
        rig.disk.0.borrow_mut().exports.clear();
    }
    assert_eq!(ScoreTable::parse(&rig.disk.file("scores.txt").unwrap()).unwrap().1, None);
    assert!(rig.disk.names("replays").len() >= 20);
    for name in rig.disk.names("replays") {
        assert!(rig.disk.file(&name).unwrap().parse::<Replay>().unwrap().verify().is_ok(), "{name}");
    }
    assert_eq!(Rig::on(&rig.disk).warnings(), [""; 0]);
}
