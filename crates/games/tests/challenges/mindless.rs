//! Ways of playing that never look at the screen.

use ackack_games::{Challenge, GameId};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{Hand, played, start};

/// How many habits to try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Quick,
    Wide,
}

/// The button: down for the last `down` frames of every `period`.
#[derive(Clone, Copy, Debug)]
struct Rhythm {
    period: u32,
    down: u32,
}

impl Rhythm {
    fn is_down(self, frame: u32) -> bool {
        frame % self.period >= self.period - self.down
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Habit(Dial, Rhythm);

#[derive(Clone, Copy, Debug)]
enum Dial {
    Fixed(i32),
    /// From end to end and back, in this many frames.
    Sweeping(u32),
    /// From this seed, the dial and the button both change at random.
    Random(u64),
}

/// Every habit that is tried on `challenge`.
pub fn habits(challenge: &'static Challenge, search: Search) -> Vec<Habit> {
    let rhythm = |(period, down)| Rhythm { period, down };
    let rhythms: Vec<_> = match challenge.game {
        // From a held button to one press in ten seconds.
        GameId::Bomber => (1..=300).map(|period| rhythm((period, 1))).collect(),
        _ if search == Search::Wide => {
            (3..=70).flat_map(|period| [(period, 2), (period, period * 3 / 4)]).map(rhythm).collect()
        }
        _ => [(1, 1), (6, 2), (13, 2), (30, 24), (31, 2), (50, 2)].map(rhythm).into(),
    };
    let dials: Vec<_> = match start(challenge).game().dial() {
        Some(dial) => (0..=dial.last).map(Dial::Fixed).chain([25, 60, 110, 200].map(Dial::Sweeping)).collect(),
        None => vec![Dial::Fixed(0)],
    };
    let steady = dials.iter().flat_map(|&dial| rhythms.iter().map(move |&rhythm| Habit(dial, rhythm)));
    let random_hands = if search == Search::Wide { 400 } else { 40 };
    steady.chain((0..random_hands).map(|seed| Habit(Dial::Random(seed), rhythms[0]))).collect()
}

impl Habit {
    /// The count that it reaches.
    pub fn count(self, challenge: &'static Challenge) -> u32 {
        let Self(dial, rhythm) = self;
        let last = start(challenge).game().dial().map_or(0, |dial| dial.last as u32);
        let mut random = Pcg32::new(if let Dial::Random(seed) = dial { seed } else { 0 }, 2);
        let mut hand = Hand::default();
        let play = played(challenge, |play| {
            let (frame, fire) = (play.frame(), rhythm.is_down(play.frame()));
            hand = match dial {
                Dial::Fixed(notch) => Hand { notch, fire },
                Dial::Sweeping(period) => {
                    Hand { notch: (frame % period * 2 * last / period).abs_diff(last) as i32, fire }
                }
                Dial::Random(_) if !random.next_u32().is_multiple_of(8) => hand,
                Dial::Random(_) => {
                    Hand { notch: (random.next_u32() % (last + 1)) as i32, fire: random.next_u32().is_multiple_of(2) }
                }
            };
            hand
        });
        play.points()
    }
}
