//! Random events of every kind, with the promises of the screens checked after each.
//!
//! `ACKACK_SOAK=1000000` makes this the long soak.

use std::collections::BTreeMap;

use ackack_apple2::Point;
use ackack_cabinet::{Action, Address, Control, Event, MouseButton, PadButton, Pointer, Step, TouchPhase, View};
use ackack_games::{Challenge, GameId, Undrawn};
use ackack_replay::Eligibility;
use ackack_storage::{AttemptId, Recording};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::rig::{Disk, Kind, Rig, key, pick, setup, soak};

const KEYS: &str = "Enter Enter Enter Space Escape Escape Backspace ArrowLeft ArrowRight ArrowUp ArrowDown ArrowDown KeyZ \
    KeyD KeyT KeyY Digit0 Digit1 Digit1 Digit2 Digit4 F11 PageUp PageDown Home End Tab";

/// The player's own game, as it stands.
#[derive(Clone, Copy)]
struct OwnGame {
    attempt: AttemptId,
    frames: u32,
    is_ranked: bool,
    is_over: bool,
}

fn own_game(rig: &Rig) -> Option<OwnGame> {
    let Address::Play(_, attempt, _) = rig.app.address() else { return None };
    let is_over = rig.replay().verify_with(&mut Undrawn).is_ok_and(|verified| verified.end.is_over());
    Some(OwnGame { attempt, frames: rig.replay().frames(), is_ranked: rig.is_ranked(), is_over })
}

fn any_event<'a>(view: &View, keys: &[&'a str], random: &mut Pcg32) -> Event<'a> {
    let items = view.menu.iter().flat_map(|menu| menu.items()).chain(view.bar.iter().flat_map(|bar| &bar.buttons));
    let actions: Vec<_> = items.map(|item| item.action.clone()).chain([Action::Confirm]).collect();
    let dot = Point::new(
        pick(random, &[i32::MIN, 0, 40, 140, 279, i32::MAX]),
        pick(random, &[i32::MIN, 5, 100, 191, i32::MAX]),
    );
    let (is_down, lean) = (pick(random, &[true, false]), pick(random, &[-9., -1., -0.4, 0., 0.7, 1., f32::NAN]));
    let pad =
        [PadButton::South, PadButton::East, PadButton::North, PadButton::Start, PadButton::LeftShoulder, PadButton::Up];
    match random.next_u32() % 28 {
        0..12 => key(pick(random, keys)),
        12..17 => Event::Choose(pick(random, &actions), pick(random, &[Step::Back, Step::Forward])),
        17 | 18 => Event::Pointer(Pointer { place: dot, dot, over: is_down.then(|| pick(random, &actions)) }),
        19 | 20 => Event::Mouse(pick(random, &[MouseButton::Main, MouseButton::Middle, MouseButton::Second]), is_down),
        21 => Event::Touch(is_down.into(), pick(random, &[TouchPhase::Start, TouchPhase::Move, TouchPhase::End]), dot),
        22 | 23 => Event::Pad(pick(random, &pad), is_down),
        24 => Event::Button(pick(random, &[Control::Rewind, Control::Xray, Control::Pause, Control::Fire]), is_down),
        25 => {
            pick(random, &[Event::Stick(lean, -lean), Event::Strip(lean), Event::Scrub(Some(lean)), Event::Scrub(None)])
        }
        26 => pick(random, &[Event::Focus(true), Event::Focus(false), Event::Interrupt, Event::PadGone]),
        _ => {
            pick(random, &[Event::Text("é<b>x"), Event::SpaceBar, Event::StorageChanged, Event::ReduceMotion(is_down)])
        }
    }
}

fn assert_esc_and_resume_lead_back_to_play(rig: &mut Rig) {
    let attempt = rig.app.address();
    rig.send(Event::Interrupt);
    for _ in 0..8 {
        rig.wait(10);
        match rig.find("Resume") {
            _ if rig.app.is_playing() => break,
            Some(resume) => rig.act(resume),
            None => rig.tap("Escape"),
        }
    }
    let (frame, menu) = (rig.showing().frame(), rig.menu());
    rig.wait(2400);
    let (address, status) = (rig.app.address(), rig.status());
    let has_moved = address == attempt && (rig.showing().frame() > frame || rig.showing().is_over());
    assert!(has_moved, "from frame {frame} of {attempt} in:\n{menu}\nto {address}, {status} in:\n{}", rig.menu());
}

fn run(kind: Kind, events: u64) {
    let (mut rig, random) = (Rig::on(&Disk::of(kind)), &mut Pcg32::new(1, kind as u64));
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    // For each game that has had help, how far it had got without any.
    let (mut unaided, mut escapes) = (BTreeMap::<AttemptId, u32>::new(), 0);
    // The frame at which each game was taken over. Until it is played on, none of it is the player's to lose.
    let mut inherited = BTreeMap::<AttemptId, u32>::new();
    for step in 0..events {
        if step % 150 == 0 {
            // Nearly all of the time would otherwise be spent at other speeds, and so unranked.
            rig.app.open_file("speed", b"ackack backup 1\nsetting speed 100\nsetting keys.rewind Backspace\nend");
            rig.start(match step % 600 {
                0 => pick(random, &Challenge::all().collect::<Vec<_>>()).setup(),
                _ => setup(pick(random, GameId::ALL), &[]),
            });
        }
        let (before, view) = (own_game(&rig), rig.view());
        let event = any_event(&view, &keys, random);
        rig.app.handle(event.clone(), rig.now);
        let after = own_game(&rig);

        if let Some(game) = after.filter(|_| rig.status().contains("taken over")) {
            inherited.entry(game.attempt).or_insert(game.frames);
        }
        let is_played = |game: &OwnGame| game.frames > 0 && inherited.get(&game.attempt) != Some(&game.frames);
        if let Some(before) = before.filter(|game| is_played(game) && !game.is_over) {
            let is_stored = || {
                rig.disk
                    .catalog()
                    .listings
                    .iter()
                    .any(|it| (it.result.attempt, it.result.frames) == (before.attempt, before.frames))
            };
            let is_asked =
                view.menu.as_ref().is_some_and(|menu| menu.items().any(|item| item.action == Action::Confirm));
            let is_deleting = view.menu.as_ref().is_some_and(|menu| menu.title.starts_with("Delete"));
            match after.filter(|after| after.attempt == before.attempt) {
                None => assert!(is_stored() || is_deleting, "{event:?} lost a game"),
                Some(after) if before.is_ranked && after.is_ranked => {
                    assert!(after.frames >= before.frames, "{event:?} cut a game")
                }
                Some(_) if before.is_ranked => assert!(is_asked && is_stored(), "{event:?} unranked a game unasked"),
                Some(_) => {}
            }
        }
        if let Some(game) = after.filter(|game| !game.is_over) {
            let was_cut = before.is_some_and(|before| before.attempt == game.attempt && game.frames < before.frames);
            if was_cut || rig.view().panel.is_some() || rig.replay().setup.is_practice() {
                assert!(!game.is_ranked, "{event:?} helped a ranked game");
                unaided
                    .entry(game.attempt)
                    .or_insert(before.map_or(game.frames, |before| before.frames.max(game.frames)));
            }
        }

        if let (Event::KeyDown { code, .. }, true) = (&event, random.next_u32() % 8 > 0) {
            rig.wait(pick(random, &[0, 0, 300]));
            rig.send(Event::KeyUp(code));
        }
        rig.wait(if random.next_u32() % 200 == 0 { 40_000 } else { pick(random, &[0, 20, 450, 800]) });
        if own_game(&rig).is_some_and(|game| !game.is_over) && random.next_u32() % 20 == 0 {
            keys.iter().for_each(|code| rig.send(Event::KeyUp(code)));
            assert_esc_and_resume_lead_back_to_play(&mut rig);
            escapes += 1;
        }
        if step % 100 == 0 {
            let (library, catalog) = (rig.disk.library(), rig.disk.catalog());
            for entry in catalog.tables.iter().flat_map(|table| &table.entries) {
                // Only the latest bests of daily games and races keep their recordings.
                if entry.variant.contest.is_some() && entry.challenge().is_none() && catalog.listing(entry.id).is_none()
                {
                    continue;
                }
                let replay = library.replay(&Recording::Result(entry.id)).unwrap();
                assert!(
                    replay.eligibility == Eligibility::Fair
                        && !replay.setup.is_practice()
                        && replay.verify_with(&mut Undrawn).is_ok()
                );
                assert!(unaided.get(&entry.attempt).is_none_or(|&frames| entry.frames <= frames), "help was ranked");
            }
            rig.paint();
            rig.app.take_requests();
            rig.disk.shared().exports.clear();
        }
    }
    assert!(escapes > events / 100 && unaided.len() as u64 > events / 500, "the events did too little");
}

#[test]
fn no_press_loses_a_game_play_can_always_be_resumed_and_nothing_assisted_is_ranked() {
    let events = soak(5000);
    [Kind::Disk, Kind::Browser].into_iter().for_each(|kind| run(kind, events / 2));
}
