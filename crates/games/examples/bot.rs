//! A bot for Sabotage that shoots at the lowest thing in the sky.

use ackack_apple2::{Page, Point};
use ackack_games::{GameId, Input, Play, Setup};

/// The lowest pair of lit dots above the gun. Shells and shrapnel are lone dots, so they are missed.
fn lowest_target(page: &Page) -> Option<Point> {
    let dots = (0..150).rev().flat_map(|y| (10..260).map(move |x| Point::new(x, y)));
    dots.into_iter().find(|&dot| page.dot(dot) && page.dot(Point::new(dot.x + 1, dot.y)))
}

fn bot(play: &Play) -> Input {
    let game = play.game();
    match lowest_target(game.page()) {
        // The game knows how to turn a point on the screen into a paddle's reading.
        Some(target) => game.operate(game.notch_at(target), true),
        None => game.operate(24, false),
    }
}

fn main() {
    let [bot_frames, idle_frames] = [bot, |_: &Play| Input::default()].map(|player| {
        let mut play = Play::new(Setup::new(GameId::Sabotage).with_seed(1));
        while !play.is_over() && play.frame() < 3000 {
            play.step(player(&play), &mut ());
        }
        play.frame()
    });
    println!("The bot lasts {bot_frames} frames, and an idle gun {idle_frames}.");
    assert!(bot_frames > idle_frames);
}
