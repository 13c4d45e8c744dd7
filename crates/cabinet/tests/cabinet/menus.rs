//! Every menu as text, in `tests/snapshots`. After a deliberate change, run with `ACKACK_BLESS=1` and
//! read the difference.

use std::fmt::Write;
use std::fs;

use ackack_cabinet::{Device, Event};

use crate::released::first_release;
use crate::rig::{Kind, Rig};

/// Each line is the buttons that lead to the next screen.
const WALK: &str = "
    Challenges
    Back, Daily
    Back, Scores
    Races
    Back, Statistics
    Back, 1.
    Back, Back, Replays
    Phantoms
    Back, Backup
    Back, Back, About
    Back, Settings
    Controls
    Fire
    Cancel (Esc), Back, Back, Tour
    5.
    Next
    Menu
    Quit to launcher, Sabotage
    Start
    Practice
    Back, Back, Bomber, Start
    Back, Phantoms, Start
    Bugs
    Back, Maps
    harbour
    Report
    Back, Back, Back, Play
    (pause)
    Restart
    No, X-ray
    No, (rewind)
    No, (lose)
    Done
    Watch the replay
    Take over
    (pause), Step through
    Menu, Save and quit, Replays, Phantoms, Delete
    No, Watch, Menu";

fn walk(kind: Kind, device: Device) -> String {
    let (mut rig, mut text) = (Rig::on(&first_release(kind)), String::new());
    for line in WALK.lines() {
        for step in line.trim().split_terminator(", ") {
            match step {
                "(pause)" => {
                    rig.hold("KeyZ", 4000);
                    rig.send(Event::Interrupt);
                }
                "(rewind)" => rig.hold("Backspace", 500),
                "(lose)" => rig.lose(),
                label => rig.choose(&[label]),
            }
        }
        rig.send(Event::Device(device));
        let view = rig.view();
        text += &rig.menu();
        if let Some(bar) = &view.bar {
            let buttons = String::from_iter(bar.buttons.iter().map(|item| format!("[{}] ", item.label)));
            _ = writeln!(text, "bar: {buttons}{}", bar.time);
        }
        let tools = view.tools.iter().map(|tool| tool.label).collect::<Vec<_>>().join(", ");
        _ = writeln!(text, "{}\ntools: {tools}\n", format!("status: {}", rig.status().trim_matches([' ', '|'])).trim());
    }
    text
}

#[test]
fn every_menu_reads_as_it_did() {
    for (name, kind, device) in [("desktop", Kind::Disk, Device::Keyboard), ("phone", Kind::Browser, Device::Touch)] {
        let (path, text) = (format!("{}/tests/snapshots/{name}.txt", env!("CARGO_MANIFEST_DIR")), walk(kind, device));
        if std::env::var_os("ACKACK_BLESS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let expected = fs::read_to_string(path).unwrap();
        let difference = (1..).zip(text.lines().zip(expected.lines())).find(|(_, (line, expected))| line != expected);
        assert!(text == expected, "{name}.txt differs, first at {difference:?}");
    }
}

#[test]
fn no_hint_speaks_of_keys_to_a_finger_or_a_pad() {
    for (kind, device) in [(Kind::Browser, Device::Touch), (Kind::Disk, Device::Touch), (Kind::Disk, Device::Pad)] {
        for hint in walk(kind, device).lines().filter(|line| line.starts_with("status:")) {
            let words = ["any key", "Any key", "Esc", "Enter", "Space", "Backspace", "Click", "Mouse"];
            assert!(!words.iter().any(|word| hint.contains(word)), "{device:?}: {hint}");
        }
    }
}
