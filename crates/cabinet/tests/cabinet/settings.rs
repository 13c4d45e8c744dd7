//! Settings and keys, as they are stored and as they are changed.

use ackack_apple2::Monitor;
use ackack_cabinet::{Event, Modifiers};
use ackack_games::GameId::Sabotage;
use ackack_games::Rules;
use ackack_storage::{Bindings, Control, KeyName, Rebound};

use crate::rig::{Disk, Kind, Rig, setup};

fn holding(text: impl AsRef<[u8]>) -> Disk {
    let disk = Disk::default();
    disk.put("settings.toml", text);
    disk
}

#[test]
fn settings_and_variants_persist_but_practice_does_not() {
    for disk in [Kind::Disk, Kind::Browser].map(Disk::of) {
        let mut rig = Rig::on(&disk);
        rig.choose(&[
            "Settings",
            "Monitor",
            "Back",
            "Sabotage",
            "Start",
            "Rules",
            "Steerable",
            "Practice",
            "Invincible",
        ]);
        let mut rig = Rig::on(&disk);
        assert_eq!((rig.warnings(), rig.view().scene.monitor), (vec![], Monitor::Crisp));
        rig.choose(&["Sabotage", "Start", "Play"]);
        assert_eq!(
            rig.replay().setup.clone().with_seed(0),
            setup(Sabotage, &[("steerable", "yes")]).with_rules(Rules::Measured)
        );
    }
}

#[test]
fn a_file_reads_the_same_however_it_is_typed_or_saved() {
    let clean = "glow = false\nmonitor = \"green\"\nspeed = 50\n[keys]\nfire = \"Z Ctrl\"\n";
    let utf16 = format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = [
        "glow = off\nmonitor = green # calm\nspeed = 50%\n[keys]\nfire = Z Ctrl",
        "\u{FEFF}Glow = 'No'\r\nMONITOR = 'Green'\r\nspeed = '50'\r\n[Keys]\r\nfire = ['z', 'ctrl']\r\n",
    ];
    let menus = |bytes: &[u8]| {
        let mut rig = Rig::on(&holding(bytes));
        rig.choose(&["Settings", "Scanlines"]);
        let mut rig = Rig::on(&rig.disk);
        let pages = ["Settings", "Controls"].map(|page| (rig.choose(&[page]), rig.menu()).1);
        (pages.concat(), rig.warnings())
    };
    let (expected, warnings) = menus(clean.as_bytes());
    assert!(["glow: off", "Scanlines: off", "green", "50%", "Z, Ctrl"].iter().all(|words| expected.contains(words)));
    for bytes in typed.map(|text| text.as_bytes().to_vec()).into_iter().chain([utf16]) {
        assert_eq!(menus(&bytes), (expected.clone(), warnings.clone()));
    }
}

#[test]
fn a_bad_line_is_named_and_left_alone_and_all_the_rest_is_used_and_saved() {
    let cases = [
        ("monitor = 'purple'", "unknown monitor 'purple': use color, crisp, mono, green or amber"),
        ("bomber.level = 2", "unknown setting 'bomber.level': use bomber.edition"),
        ("keys.fire = 'Z Alt'", "unknown key 'Alt': use a letter"),
        ("monitor: green", ""),
        ("monitor = \"green", ""),
        ("monitor = [", ""),
        ("glow = true", "duplicate"),
    ];
    for (bad, cause) in cases {
        let mut rig = Rig::on(&holding(format!("glow = false\n{bad}\nscanlines = false\n")));
        let (warnings, scene) = (rig.warnings(), rig.view().scene);
        assert!(
            matches!(&warnings[..], [it] if it.starts_with(&format!("settings.toml, line 2: {cause}"))),
            "{warnings:?}"
        );
        assert!(!scene.glow && !scene.scanlines, "{bad}");
        rig.tap("Digit0");
        let saved = rig.disk.text("settings.toml");
        assert!(saved.contains(&format!("{bad}\n")) && saved.contains("muted = true"), "{saved}");
    }
}

#[test]
fn saving_keeps_comments_byte_for_byte_in_any_encoding() {
    for comment in [&b"# caf\xE9 \x85\n"[..], "# café, 五\n".as_bytes()] {
        let mut rig = Rig::on(&holding([comment, b"muted = false # for now\n"].concat()));
        rig.tap("Digit0");
        assert!(rig.disk.bytes("settings.toml").unwrap().starts_with(&[comment, b"muted = true # for now\n"].concat()));
    }
}

#[test]
fn two_windows_keep_each_others_changes() {
    for disk in [Kind::Disk, Kind::Browser].map(Disk::of) {
        let [mut first, mut second] = [(); 2].map(|()| Rig::on(&disk));
        first.choose(&["Settings", "Phosphor"]);
        second.choose(&["Settings", "Scanlines"]);
        let scene = Rig::on(&disk).view().scene;
        assert!(!scene.glow && !scene.scanlines);
    }
}

#[test]
fn in_a_browser_a_bad_setting_blocks_nothing_and_is_mended_in_the_menu() {
    let disk = Disk::of(Kind::Browser);
    disk.put("settings/monitor", "purple");
    let mut rig = Rig::on(&disk);
    assert!(rig.warnings()[0].contains("unknown monitor 'purple'"));
    rig.choose(&["Settings", "Scanlines", "Monitor"]);
    let mut rig = Rig::on(&disk);
    assert!(rig.warnings().is_empty() && !rig.view().scene.scanlines);
}

#[test]
fn settings_from_a_newer_release_are_left_untouched() {
    let mut rig = Rig::on(&holding("version = 2\nshiny = true\n"));
    rig.tap("Digit0");
    assert_eq!(rig.disk.text("settings.toml"), "version = 2\nshiny = true\n");
    assert!(matches!(&rig.warnings()[..], [warning] if warning.contains("from a newer Ack-Ack")));
}

#[test]
fn a_rebound_key_is_kept_shown_and_kept_from_the_game() {
    let mut rig = Rig::new();
    rig.choose(&["Settings", "Controls", "Fire"]);
    rig.tap("KeyD");
    rig.choose(&["Mute"]);
    rig.tap("KeyM");
    let mut rig = Rig::on(&rig.disk);
    rig.choose(&["Sabotage", "Start"]);
    assert!(rig.menu().contains("Click, D: fire"));
    rig.tap("KeyN KeyD KeyM Digit2 Digit4 F11");
    rig.wait(500);
    assert!(rig.count("shot") == 1 && rig.inputs().iter().all(|input| input.key.is_none()) && !rig.app.is_audible());
}

#[test]
fn no_control_is_left_without_a_key_unawares() {
    let mut rig = Rig::new();
    rig.choose(&["Settings", "Controls", "Fire"]);
    rig.tap("ArrowLeft");
    assert!(rig.menu().contains("[Left | Up, Z, X]\n[Right | Right]\n>[Fire | Left]"));
    assert!(rig.status().contains("Left, which now has Up, Z, X"));
    rig.choose(&["Pause"]);
    rig.tap("ArrowRight");
    assert!(rig.status().contains("Right is the only key for Right") && rig.menu().contains("Press the key"));
    rig.tap("Tab");
    assert!(rig.status().contains("That key can't be used"));

    let warnings = Rig::on(&Disk::with_settings(&[("keys.fire", "Left")])).warnings();
    assert_eq!(warnings, ["No key is set for Left. Choose one under Settings, Controls."]);
}

#[test]
fn ctrl_and_shift_can_be_bound_and_other_keys_work_while_they_are_held() {
    for code in ["ControlLeft", "ShiftRight"] {
        let mut rig = Rig::new();
        rig.choose(&["Settings", "Controls", "Fire"]);
        rig.tap(code);
        let mut rig = Rig::on(&rig.disk).play(Sabotage, &[]);
        let modifiers = Modifiers { ctrl: code == "ControlLeft", system: false };
        rig.down(code);
        rig.send(Event::KeyDown { code: "ArrowLeft", key: "ArrowLeft", modifiers });
        rig.wait(100);
        assert_eq!((rig.count("shot"), rig.notch()), (1, 47));
    }
}

#[test]
fn a_double_press_of_enter_opens_the_prompt_for_a_key_and_does_not_bind_enter() {
    let mut rig = Rig::new();
    rig.choose(&["Settings", "Controls"]);
    rig.tap("Enter Enter");
    assert!(rig.menu().contains("Press the key"));
    rig.wait(500);
    rig.tap("Enter");
    assert!(rig.menu().contains("| Enter]"), "{}", rig.menu());
}

#[test]
fn the_volume_stops_at_its_top_and_a_new_file_explains_each_setting() {
    let mut rig = Rig::new();
    rig.choose(&["Settings"]);
    rig.choose(&["Volume"; 10]);
    assert!(rig.menu().contains("[Volume: 100%]"));
    let text = rig.disk.text("settings.toml");
    let comment = text.lines().take_while(|line| !line.starts_with("monitor")).last().unwrap();
    assert!(comment.starts_with('#') && comment.contains("amber"), "{text}");
}

#[test]
fn a_key_is_taken_from_a_control_that_has_others_and_esc_from_none() {
    let (mut bindings, z) = (Bindings::default(), KeyName::parse("Z").unwrap());
    assert_eq!(bindings.rebind(Control::Mute, z), Rebound::TakenFrom(Control::Fire));
    bindings.rebind(Control::Pause, KeyName::parse("P").unwrap());
    assert_eq!(bindings.rebind(Control::Fire, KeyName::ESC), Rebound::NeededBy(Control::Pause));
    assert_eq!([Control::Fire, Control::Pause].map(|control| bindings.names(control, " ")), ["Up X", "Esc P"]);
}

#[test]
fn keys_can_be_typed_with_commas_and_a_switch_as_a_word() {
    let mut rig = Rig::on(&Disk::with_settings(&[("keys.fire", "Q, W, ,"), ("scanlines", "No"), ("glow", "yes")]));
    let scene = rig.view().scene;
    rig.choose(&["Settings", "Controls"]);
    assert!(rig.menu().contains("[Fire | Q, W, ,]") && !scene.scanlines && scene.glow);
    let warning = Rig::on(&Disk::with_settings(&[("keys.fire", "Esc")])).warnings().remove(0);
    assert!(warning.contains("Backspace") && warning.matches("Esc").count() == 1, "{warning}");
}
