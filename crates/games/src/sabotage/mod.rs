//! Sabotage (Mark Allen, 1981): one gun against helicopters, paratroopers and bombers.
//!
//! [`Sabotage::step`] is the table of contents of a frame, and each of its lines leads to a file.
//! Everything on the screen is drawn by XOR and erased by drawing it again, so the order in which
//! things overlap never matters. The one duty of each file is that whatever is in a slot is on the
//! page exactly once.

pub mod aircraft;
pub mod bombs;
mod challenges;
mod events;
pub mod ground;
pub mod gun;
pub mod phases;
pub mod saboteurs;
mod screen;
pub mod shells;
pub mod shrapnel;
mod sound;
mod state;
pub mod study;
mod title;
pub mod troopers;

#[cfg(test)]
mod tests;

mod art {
    include!(concat!(env!("OUT_DIR"), "/sabotage.rs"));
}

use ackack_apple2::{Cycles, Page, Point};

use crate::random::Random;
use crate::{About, Choice, Dial, DialKind, Game, Input, Object, Observer, Quirk, Rules, Setup, Status};
use aircraft::Aircraft;
use bombs::Bomb;
pub(crate) use challenges::CHALLENGES;
pub use events::{Cause, Event, Victim};
use ground::Ground;
use gun::Gun;
use phases::Schedule;
use saboteurs::Fate;
use shells::Shell;
use shrapnel::Shrapnel;
use sound::Voice;
use troopers::Trooper;

const STEERABLE: Choice =
    Choice { key: "steerable", label: "Steerable shells", values: &["no", "yes"], practice: false };
const LEVEL: Choice = Choice { key: "level", label: "Level", values: &["0", "1", "2", "3", "4", "5"], practice: true };
const START: Choice = Choice { key: "start", label: "Start with", values: &["helicopters", "bombers"], practice: true };

/// The gun's base has room for four digits.
const SCORE_WRAP: u32 = 10_000;

/// Where the rule sets differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Quirks {
    /// Lanes open when a helicopter phase starts. With one, the bombers come a period later.
    opening_lanes: i32,
    /// Quirk: a bomb that moves onto a shell is seldom noticed, so true shots can pass through.
    bomb_meets: bombs::ShellsTested,
    /// Quirk: the paddle ignores a move of one position even after it is chosen, so aim is coarse.
    lasting_dead_band: bool,
}

impl Quirks {
    fn of(setup: &Setup) -> Self {
        use bombs::ShellsTested::{AllAlongThePath, FirstSlot, NoneAtAll};
        let is_measured = setup.rules == Rules::Measured;
        Self {
            opening_lanes: if is_measured { 1 } else { 2 },
            bomb_meets: match setup.has(Quirk::BombHops) {
                true if is_measured => NoneAtAll,
                true => FirstSlot,
                false => AllAlongThePath,
            },
            lasting_dead_band: setup.has(Quirk::DeadBand),
        }
    }
}

/// A game of Sabotage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sabotage {
    page: Page,
    random: Random,
    quirks: Quirks,
    steerable: bool,
    invincible: bool,
    frame: u32,
    /// As the base shows it. The rules see no more, so a shot is free whenever this is 0.
    score: u32,
    rolled_over: u32,
    schedule: Schedule,
    gun: Gun,
    shells: [Option<Shell>; shells::SLOTS],
    aircraft: [Option<Aircraft>; aircraft::SLOTS],
    bombs: [Option<Bomb>; bombs::SLOTS],
    troopers: [Option<Trooper>; troopers::SLOTS],
    shrapnel: Shrapnel,
    ground: Ground,
    fate: Fate,
    voice: Voice,
}

impl Game for Sabotage {
    const ABOUT: &'static About = &About {
        name: "sabotage",
        title: "Sabotage",
        year: 1981,
        author: "Mark Allen",
        press_frames: 1,
        choices: &[STEERABLE, LEVEL, START, Choice::INVINCIBLE],
        has_rule_sets: true,
        has_maps: false,
        fresh_seed: true,
        revision: 1,
        checked_events: &[
            "helicopter",
            "jet",
            "trooper",
            "bomb",
            "lane",
            "bomber-phase",
            "level",
            "lost",
            "shot",
            "kill",
            "landing",
        ],
    };
    type Pilot = crate::pilots::Gunner;
    type Title = title::TitleScene;

    fn new(setup: &Setup) -> Self {
        let quirks = Quirks::of(setup);
        let mut game = Self {
            page: Page::new(),
            random: Random::for_rules(setup.seed),
            quirks,
            steerable: setup.chosen(&STEERABLE) == 1,
            invincible: setup.chosen(&Choice::INVINCIBLE) == 1,
            frame: 0,
            score: 0,
            rolled_over: 0,
            schedule: Schedule::new(setup.chosen(&LEVEL), quirks.opening_lanes, setup.chosen(&START) == 1),
            gun: Gun::new(),
            shells: [None; _],
            aircraft: [None; _],
            bombs: [None; _],
            troopers: [None; _],
            shrapnel: Shrapnel::default(),
            ground: Ground::new(),
            fate: Fate::Safe,
            voice: Voice::default(),
        };
        game.page = game.drawn_afresh();
        game
    }

    fn step(&mut self, input: Input, observer: &mut impl Observer) -> Cycles {
        self.frame += 1;
        let score = self.score;
        self.run_phase_clock(observer);
        self.run_saboteurs(observer);
        self.move_troopers(observer);
        self.move_shells(observer);
        self.move_bombs(observer);
        if phases::is_drop_tick(self.frame) {
            self.drop_troopers(observer);
            self.release_bomb(observer);
        }
        self.move_aircraft(observer);
        self.move_shrapnel(observer);
        if phases::is_spawn_tick(self.frame) {
            self.spawn_aircraft(observer);
        }
        self.read_controls(input, observer);
        self.turn_gun(observer);
        self.redraw_score(score, observer);
        self.play_sound(observer);
        self.frame_length(input)
    }

    fn page(&self) -> &Page {
        &self.page
    }

    fn slots(&self) -> impl Iterator<Item = Option<Object>> {
        state::slots(self)
    }

    fn status(&self) -> Status {
        let Self { score, rolled_over, .. } = *self;
        Status { score: Some(rolled_over + score), rolled_over, level: self.schedule.level, over: self.fate.is_over() }
    }

    fn generator(&self) -> u32 {
        self.random.peek()
    }

    fn dial(&self) -> Option<Dial> {
        Some(Dial { kind: DialKind::Turret, last: gun::LEFTMOST, home: gun::LEFTMOST - self.gun.target })
    }

    fn notch_at(&self, pointer: Point) -> i32 {
        gun::LEFTMOST - gun::position_toward(pointer)
    }

    fn operate(&self, notch: i32, fire: bool) -> Input {
        self.input_for(gun::LEFTMOST - notch, fire)
    }
}

impl Sabotage {
    fn add_score(&mut self, victim: Victim, observer: &mut impl Observer) {
        let sum = self.score + victim.points();
        self.score = sum % SCORE_WRAP;
        self.rolled_over += sum - self.score;
        observer.event(Event::Kill(victim).into());
    }

    /// The original had no frame lock: it slowed as the sky filled, and as the paddle turned up,
    /// since reading one means waiting for it.
    fn frame_length(&self, input: Input) -> Cycles {
        const EMPTY_SKY: u64 = 40_800;
        const PER_PADDLE_STEP: u64 = 11;
        fn cost<T>(slots: &[Option<T>], each: u64) -> u64 {
            each * slots.iter().flatten().count() as u64
        }
        Cycles(
            EMPTY_SKY
                + PER_PADDLE_STEP * u64::from(input.paddles[self.paddle_read_in(self.frame)].0)
                + cost(&self.aircraft, 1900)
                + cost(&self.troopers, 800)
                + cost(&self.shells, 1100)
                + cost(&self.bombs, 900)
                + cost(&self.shrapnel.pieces, 600),
        )
    }
}

/// The first empty slot of a table.
fn free_slot<T>(slots: &[Option<T>]) -> Option<usize> {
    slots.iter().position(Option::is_none)
}
