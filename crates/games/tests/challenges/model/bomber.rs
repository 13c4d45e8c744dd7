//! Bomber's tactic: press when the bomb and the tank seem bound for the same place.

use ackack_games::AnyGame;
use ackack_games::bomber::stream::DOT;
use ackack_games::bomber::{PLANE_SPEED, tank};

use super::{Mind, Misjudgment, Tactic};
use crate::Hand;

const FALL_FRAMES: f64 = 46.;
const FIELD: f64 = 256.;

pub(super) fn tactic(name: &str) -> Option<Box<dyn Tactic>> {
    let must_wrap = match name {
        "first-tank" | "overtaken" | "every-speed" => false,
        "across-the-edge" => true,
        _ => return None,
    };
    Some(Box::new(Bombardier { must_wrap, shot: None }))
}

struct Bombardier {
    must_wrap: bool,
    /// The frame from which it is ready for the next shot, and how it will misjudge it.
    shot: Option<(i32, Misjudgment)>,
}

impl Tactic for Bombardier {
    fn decide(&mut self, game: &AnyGame, mind: &mut Mind) -> Hand {
        let AnyGame::Bomber(game) = game else { unreachable!() };
        let Some((left, speed)) = game.tank_course().filter(|_| game.is_ready()) else {
            self.shot = None;
            return Hand::default();
        };
        let (ready_at, error) = *self.shot.get_or_insert_with(|| (mind.now + mind.pause(), mind.misjudge()));
        let [plane_speed, speed] = [PLANE_SPEED, speed].map(|speed| f64::from(speed) / f64::from(DOT));
        let until_release = f64::from(mind.lead - 1 - error.late);
        let release = (f64::from(game.bomb_place()[0]) + plane_speed * until_release) % FIELD;
        let bomb = release + plane_speed * FALL_FRAMES * error.motion[1];
        let tank =
            f64::from(left) + f64::from(tank::WIDTH / 2) + speed * (until_release + FALL_FRAMES * error.motion[0]);

        let gap = (bomb - tank + FIELD / 2.).rem_euclid(FIELD) - FIELD / 2.;
        let is_best_frame = gap.abs() <= (plane_speed - speed).abs() / 2.;
        Hand { notch: 0, fire: mind.now >= ready_at && is_best_frame && (bomb >= FIELD || !self.must_wrap) }
    }
}
