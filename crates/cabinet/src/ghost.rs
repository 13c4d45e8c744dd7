//! A recorded game that runs beside the player's, by game time: a race's rival, or the player's best.

use ackack_apple2::Cycles;
use ackack_games::Play;
use ackack_replay::Replay;

use crate::session::Session;

/// Beyond this, it is quicker to seek than to play every frame between.
const NEAR: Cycles = Cycles::millis(1000);

#[derive(Clone)]
pub struct Ghost {
    session: Session,
}

impl Ghost {
    pub fn new(replay: Replay) -> Self {
        Self { session: Session::new(replay) }
    }

    pub fn replay(&self) -> &Replay {
        self.session.timeline().replay()
    }

    /// Its game at `time`, or at its end if that is sooner.
    pub fn at(&mut self, time: Cycles) -> &Play {
        let session = &mut self.session;
        while session.head().time() < time && !session.timeline().is_built() {
            session.build();
        }
        let (shown, wanted) = (session.current().time(), time.min(session.head().time()));
        if shown > wanted + Cycles::millis(100) || shown + NEAR < wanted {
            session.seek_time(wanted);
        }
        while session.current().time() < wanted && session.play_back().is_some() {}
        session.current()
    }
}
