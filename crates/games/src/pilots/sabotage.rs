//! A good gunner: it picks the worst threat, leads it, and fires only when the shot looks true.

use ackack_apple2::{Point, Sprite};

use crate::random::Random;
use crate::sabotage::aircraft::{Aircraft, Kind};
use crate::sabotage::bombs::Bomb;
use crate::sabotage::ground::standing_y;
use crate::sabotage::shells::Shell;
use crate::sabotage::troopers::{Descent, Trooper};
use crate::sabotage::{Sabotage, gun};
use crate::{Input, Pilot};

/// Bombs, then troopers, then aircraft.
const SLOTS: usize = 2 + 8 + 4;
/// No shell flies for longer.
const LONGEST_FLIGHT: i32 = 21;
/// Higher bombs cross the line of fire too fast to be worth a shell.
const BOMB_CEILING: i32 = 45;

/// Something worth shooting.
#[derive(Clone, Copy)]
enum Quarry {
    Bomb(Bomb),
    Trooper(Trooper),
    Aircraft(Aircraft),
}

impl Quarry {
    fn in_slot(game: &Sabotage, slot: usize) -> Option<Self> {
        match slot {
            0..2 => game.bombs()[slot].map(Self::Bomb),
            2..10 => game.troopers()[slot - 2].map(Self::Trooper),
            _ => game.aircraft()[slot - 10].map(Self::Aircraft),
        }
    }

    /// Where shells will find it a frame later.
    fn next(self) -> Self {
        match self {
            Self::Bomb(bomb) => Self::Bomb(bomb.fallen()),
            Self::Trooper(trooper) => Self::Trooper(trooper.fallen()),
            Self::Aircraft(aircraft) => Self::Aircraft(aircraft.after(1)),
        }
    }

    fn middle(self) -> Point {
        match self {
            Self::Bomb(bomb) => Point::new(bomb.place.x, bomb.place.y + 2),
            Self::Trooper(trooper) => Point::new(trooper.column * 7 + 3, trooper.y + 5),
            Self::Aircraft(aircraft) => Point::new(aircraft.x + 10, aircraft.sprite().y + 5),
        }
    }

    fn sprites(self) -> [Option<Sprite<'static>>; 2] {
        match self {
            Self::Bomb(bomb) => [Some(bomb.sprite()), None],
            Self::Trooper(trooper) => [Some(trooper.body()), trooper.canopy()],
            Self::Aircraft(aircraft) => [Some(aircraft.sprite()), None],
        }
    }

    /// How badly it needs shooting, if at all.
    fn urgency(self, game: &Sabotage) -> Option<i32> {
        match self {
            Self::Bomb(bomb) => Some(1000 + bomb.place.y),
            Self::Trooper(trooper) => {
                let to_fall = standing_y(game.ground().height(trooper.column)) - trooper.y;
                // The gun cannot point low enough for a man who is nearly down.
                let lowest = 160 - (trooper.column * 7 - 130).abs() / 6;
                (trooper.descent != Descent::Plummeting && trooper.y < lowest).then_some(200 - to_fall)
            }
            Self::Aircraft(aircraft) => {
                let ahead = aircraft.after(12).x;
                let worth = if aircraft.kind == Kind::Jet { 40 } else { 75 };
                ((10..240).contains(&ahead) && (0..250).contains(&aircraft.x)).then_some(worth + aircraft.lane)
            }
        }
    }
}

/// Sabotage's pilot.
#[derive(Clone)]
pub struct Gunner {
    random: Random,
    /// The slot that it is tracking.
    chosen: Option<usize>,
    /// For each slot, the frame until which a shell is on its way there.
    claimed_until: [u32; SLOTS],
    /// It leaves the gun alone until this frame: a moment's thought, or a steerable shell in flight.
    still_until: u32,
}

impl Pilot<Sabotage> for Gunner {
    fn new(seed: u64) -> Self {
        Self { random: Random::for_pilot(seed), chosen: None, claimed_until: [0; SLOTS], still_until: 0 }
    }

    fn fly(&mut self, game: &Sabotage) -> Input {
        let hold = |fire| game.input_for(game.gun().position, fire);
        if game.frame() < self.still_until {
            return hold(false);
        }
        let Some((slot, quarry)) = self.choose(game) else { return hold(false) };
        // A shell fired in the next frame first moves in the one after. By then a trooper has moved
        // twice, but bombs and aircraft, which move after the shells, only once.
        let mut first_met = quarry.next();
        if matches!(quarry, Quarry::Trooper(_)) {
            first_met = first_met.next();
        }
        let (flight, met) = intercept(game, first_met);
        let aim = gun::position_toward(met.next().middle());
        let is_too_high = matches!(met, Quarry::Bomb(bomb) if bomb.place.y < BOMB_CEILING);
        if is_too_high || (aim - game.gun().position).abs() > gun::TURN_RATE || !would_hit(game, flight, met) {
            return game.input_for(aim, false);
        }
        self.claimed_until[slot] = game.frame() + flight as u32 + 2;
        self.chosen = None;
        self.still_until = if game.is_steerable() { self.claimed_until[slot] } else { game.frame() + 2 };
        self.still_until += self.random.below(3) as u32;
        hold(true)
    }
}

impl Gunner {
    /// It stays with its quarry unless another is clearly more pressing.
    fn choose(&mut self, game: &Sabotage) -> Option<(usize, Quarry)> {
        const LOYALTY: i32 = 25;
        let rated = (0..SLOTS).filter(|&slot| game.frame() >= self.claimed_until[slot]).filter_map(|slot| {
            let quarry = Quarry::in_slot(game, slot)?;
            Some((quarry.urgency(game)? + if self.chosen == Some(slot) { LOYALTY } else { 0 }, slot))
        });
        self.chosen = rated.max().map(|(_, slot)| slot);
        Some((self.chosen?, Quarry::in_slot(game, self.chosen?)?))
    }
}

/// The frame of a shell's flight in which it would get as far as `quarry`, and the quarry by then.
fn intercept(game: &Sabotage, mut quarry: Quarry) -> (i32, Quarry) {
    let muzzle = gun::muzzle(game.gun().position);
    for frames in 1..LONGEST_FLIGHT {
        let at = quarry.middle();
        if (at.x - muzzle.x).pow(2) + (at.y - muzzle.y).pow(2) <= (frames * game.shell_speed()).pow(2) {
            return (frames, quarry);
        }
        quarry = quarry.next();
    }
    (LONGEST_FLIGHT, quarry)
}

/// Whether a shell fired as the gun stands would strike `quarry` in that frame of its flight.
fn would_hit(game: &Sabotage, flight: i32, quarry: Quarry) -> bool {
    let shell = Shell::fired(game.gun().position).after((flight - 1) * game.shell_speed());
    let on_path = |sprite: &Sprite<'_>| (1..=game.shell_speed()).any(|step| sprite.covers(shell.after(step).place()));
    quarry.sprites().iter().flatten().any(on_path)
}
