//! Gamepads on Linux, straight from the kernel, so that building needs no udev.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use ackack_cabinet::{Event, PadButton};
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode};

const DEVICES: &str = "/dev/input";
const SONY: u16 = 0x054C;
const NINTENDO: u16 = 0x057E;
const SCAN_GAP: Duration = Duration::from_secs(1);

/// Watches for gamepads for as long as the program runs.
pub fn listen(send: impl Fn(Event<'static>) + Clone + Send + 'static) {
    let open = Arc::new(Mutex::new(HashSet::<PathBuf>::new()));
    thread::spawn(move || {
        let mut last_change = None;
        loop {
            // Opening every device is slow, so wait for the folder to change. A new device's
            // permissions are set a moment after it appears, hence the pause before looking.
            let change = fs::metadata(DEVICES).and_then(|folder| folder.modified()).ok();
            if std::mem::replace(&mut last_change, change) != change {
                thread::sleep(SCAN_GAP / 2);
                for (path, device) in evdev::enumerate().filter(|(_, device)| is_gamepad(device)) {
                    if open.lock().unwrap_or_else(PoisonError::into_inner).insert(path.clone()) {
                        let (send, open) = (send.clone(), open.clone());
                        thread::spawn(move || {
                            _ = relay(device, &send);
                            open.lock().unwrap_or_else(PoisonError::into_inner).remove(&path);
                            send(Event::PadGone);
                        });
                    }
                }
            }
            thread::sleep(SCAN_GAP);
        }
    });
}

fn is_gamepad(device: &Device) -> bool {
    device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER))
}

/// Passes on a device's events until it is unplugged.
fn relay(mut device: Device, send: &impl Fn(Event<'static>)) -> io::Result<()> {
    let ranges: Vec<_> = device.get_absinfo()?.collect();
    let lean = |axis: Axis, value: i32| {
        let range = ranges
            .iter()
            .find(|(known, _)| *known == axis)
            .map(|(_, range)| (range.minimum() as f32, range.maximum() as f32));
        range.map_or(0., |(least, most)| (value as f32 - least) / (most - least) * 2. - 1.)
    };
    let vendor = device.input_id().vendor();
    let (mut stick, mut is_triggered) = ((0., 0.), false);
    loop {
        for event in device.fetch_events()? {
            let cross = |ways: [PadButton; 2], value: i32| {
                [value < 0, value > 0].into_iter().zip(ways).for_each(|(is_down, way)| send(Event::Pad(way, is_down)))
            };
            match event.destructure() {
                EventSummary::Key(_, key, value @ 0..=1) => {
                    button(key, vendor).into_iter().for_each(|button| send(Event::Pad(button, value == 1)))
                }
                EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, value) => {
                    cross([PadButton::Left, PadButton::Right], value)
                }
                EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, value) => cross([PadButton::Up, PadButton::Down], value),
                EventSummary::AbsoluteAxis(_, Axis::ABS_RZ, value)
                    if (lean(Axis::ABS_RZ, value) > 0.5) != is_triggered =>
                {
                    is_triggered = !is_triggered;
                    send(Event::Pad(PadButton::Trigger, is_triggered));
                }
                EventSummary::AbsoluteAxis(_, axis @ (Axis::ABS_X | Axis::ABS_Y), value) => {
                    *(if axis == Axis::ABS_X { &mut stick.0 } else { &mut stick.1 }) = lean(axis, value);
                    send(Event::Stick(stick.0, stick.1));
                }
                _ => {}
            }
        }
    }
}

fn button(key: KeyCode, vendor: u16) -> Option<PadButton> {
    // The kernel's code for north is also its code for X, which an Xbox pad has in the west.
    // Sony's and Nintendo's drivers go by the compass.
    let goes_by_compass = [SONY, NINTENDO].contains(&vendor);
    Some(match key {
        KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER => PadButton::South,
        KeyCode::BTN_EAST | KeyCode::BTN_THUMB => PadButton::East,
        KeyCode::BTN_WEST if goes_by_compass => PadButton::West,
        KeyCode::BTN_NORTH if goes_by_compass => PadButton::North,
        KeyCode::BTN_WEST => PadButton::North,
        KeyCode::BTN_NORTH => PadButton::West,
        KeyCode::BTN_TL => PadButton::LeftShoulder,
        KeyCode::BTN_TR => PadButton::RightShoulder,
        KeyCode::BTN_TR2 => PadButton::Trigger,
        KeyCode::BTN_START => PadButton::Start,
        KeyCode::BTN_DPAD_UP => PadButton::Up,
        KeyCode::BTN_DPAD_DOWN => PadButton::Down,
        KeyCode::BTN_DPAD_LEFT => PadButton::Left,
        KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_left_and_top_buttons_are_found_on_each_makers_pad() {
        const MICROSOFT: u16 = 0x045E;
        let (x, y) = (KeyCode::new(0x133), KeyCode::new(0x134));
        for (vendor, left, top) in [(MICROSOFT, x, y), (SONY, y, x), (NINTENDO, y, x)] {
            assert_eq!([left, top].map(|key| button(key, vendor)), [Some(PadButton::West), Some(PadButton::North)]);
        }
    }
}
