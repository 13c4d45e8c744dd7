//! A good bombardier: it works out where the bomb and the tank will be, and waits until they agree.

use crate::bomber::stream::DOT;
use crate::bomber::{Bomber, PLANE_SPEED, tank};
use crate::random::Random;
use crate::{Input, Pilot};

/// Frames that a bomb takes to fall to the tank's top.
const FALL_FRAMES: i32 = 46;

/// Bomber's pilot.
#[derive(Clone)]
pub struct Bombardier {
    random: Random,
}

impl Pilot<Bomber> for Bombardier {
    fn new(seed: u64) -> Self {
        Self { random: Random::for_pilot(seed) }
    }

    fn fly(&mut self, game: &Bomber) -> Input {
        let Some((left, speed)) = game.tank_course().filter(|_| game.is_ready()) else {
            return Input::default();
        };
        let [x, _] = game.bomb_place();
        let gained = FALL_FRAMES * i32::from(PLANE_SPEED - speed) / i32::from(DOT);
        let error = x.wrapping_add(gained as u8).wrapping_sub(left).wrapping_sub(tank::WIDTH / 2) as i8;
        Input::hand(0, i32::from(error).abs() <= 2 + self.random.below(4))
    }
}
