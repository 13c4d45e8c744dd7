//! The window's layout, on every screen that clicking can reach.

use std::collections::HashSet;
use std::time::Duration;

use ackack_cabinet::display::FRAME;
use ackack_cabinet::{App, Event};

use super::*;
use crate::home::Home;

/// Clicks at random, and calls `look` with each view.
fn wander(clicks: usize, mut look: impl FnMut(&View)) {
    let home = tempfile::tempdir().unwrap();
    let (mut app, mut now, mut seen) = (App::new(Box::new(Home::at(home.path()))), Duration::ZERO, HashSet::new());
    for click in 0..clicks {
        now += Duration::from_secs(1);
        app.advance(now);
        let view = app.view();
        look(&view);
        let items = view.menu.iter().flat_map(|menu| menu.items()).chain(view.bar.iter().flat_map(|bar| &bar.buttons));
        let items: Vec<_> = items.filter(|item| item.action != Action::Control(Control::Clip)).collect();
        let title = view.menu.as_ref().map(|menu| menu.title.clone());
        let untried = items.iter().find(|item| !seen.contains(&(title.clone(), item.label.clone())));
        match untried.or(items.get(click * 7919 / 13 % items.len().max(1))) {
            Some(item) => {
                seen.insert((title, item.label.clone()));
                app.handle(Event::Choose(item.action.clone(), Step::Forward), now);
            }
            None => app.handle(Event::Interrupt, now),
        }
    }
    assert!(seen.len() > clicks.min(1000) / 12, "only {} items were reached", seen.len());
}

#[test]
fn no_text_of_a_menu_leaves_the_frame_or_runs_into_another_or_the_picture() {
    wander(2000, |view| {
        for piece in view.menu.iter().flat_map(menu_layout::lay_out) {
            let bounds = |(corner, words, size, _): &(Point, String, ackack_cabinet::display::Size, _)| {
                Rect::new(corner.x, corner.y, size.width_of(words), 1)
            };
            let boxes: Vec<_> = piece.texts.iter().map(bounds).collect();
            for (index, area) in boxes.iter().enumerate() {
                let fits = area.x >= piece.area.x && area.right() <= piece.area.right().min(FRAME.width);
                let picture = view.menu.as_ref().and_then(menu_layout::inset);
                assert!(picture.is_none_or(|picture| !picture.meets(*area)), "{}", piece.texts[index].1);
                assert!(fits && !boxes[..index].iter().any(|other| other.meets(*area)), "{}", piece.texts[index].1);
            }
        }
    });
}

#[test]
fn the_launcher_never_needs_scrolling() {
    let mut with_continue = 0;
    wander(2000, |view| {
        if let Some(menu) = view.menu.as_ref().filter(|menu| menu.kind == ackack_cabinet::MenuKind::Launcher) {
            assert!(menu_layout::lay_out(menu).iter().all(|piece| piece.area.bottom() <= FRAME.height), "{menu}");
            with_continue += usize::from(menu.items().any(|item| matches!(item.action, Action::Continue(_))));
        }
    });
    assert!(with_continue > 0);
}

#[test]
fn the_strip_and_the_panel_never_cover_the_picture_at_any_size() {
    let sizes =
        [(1, 2), (2, 1), (90, 70), (640, 480), (500, 900), (1120, 848), (1920, 1080)].map(|(x, y)| Point::new(x, y));
    let (mut interface, mut sizes) = (Interface::default(), sizes.into_iter().cycle());
    wander(300, |view| {
        let size = sizes.next().unwrap();
        let Arrangement { layout, strip, panel, controls, gauges, .. } = Arrangement::new(view, size);
        assert!(
            [strip]
                .iter()
                .chain(&panel)
                .chain(&controls)
                .chain(gauges.iter().map(|(area, _)| area))
                .all(|area| !area.meets(layout.picture)),
            "{size:?}"
        );
        interface.paint(view, size, &mut vec![0; (size.x * size.y) as usize], 0);
    });
}

#[test]
fn in_fullscreen_a_game_has_the_whole_height() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::new(Box::new(Home::at(home.path())));
    app.play(ackack_games::Setup::new(ackack_games::GameId::Bomber), false);
    for (width, height) in [(1920, 1080), (1920, 1200), (1366, 768), (3840, 2160)] {
        assert_eq!(Arrangement::new(&app.view(), Point::new(width, height)).layout.picture.height, height);
    }
}

#[test]
fn repainting_only_what_changed_gives_the_same_pixels() {
    let size = Point::new(420, 340);
    let (mut interfaces, mut buffers) = (<[Interface; 2]>::default(), [(); 3].map(|()| vec![0; 420 * 340]));
    let mut paints = 0;
    wander(300, |view| {
        let [even, odd, fresh] = &mut buffers;
        let buffer = if paints % 2 == 0 { even } else { odd };
        interfaces[0].paint(view, size, buffer, if paints < 2 { 0 } else { 2 });
        interfaces[1].paint(view, size, fresh, 0);
        assert!(buffer == fresh, "paint {paints}");
        paints += 1;
    });
}

#[test]
fn the_longest_offer_to_continue_fits_its_row() {
    let home = tempfile::tempdir().unwrap();
    let mut menu = App::new(Box::new(Home::at(home.path()))).view().menu.unwrap();
    let mut button = menu.items().last().unwrap().clone();
    button.label = "Continue Phantoms Five daily: 12340 at 1:58".into();
    (menu.blocks, menu.chosen) = (vec![ackack_cabinet::Block::Row(vec![button])], Default::default());
    let piece = &menu_layout::lay_out(&menu)[0];
    let (corner, words, size, _) = &piece.texts[0];
    assert!(corner.x >= 0 && corner.x + size.width_of(words) <= FRAME.width);
}
