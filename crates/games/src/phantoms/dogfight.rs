//! A dogfight. The original ran a tight loop of ticks, in each of which little happened; one step
//! here is forty of them, about a video field.

use ackack_apple2::{Canvas, Color, Cycles, Sprite};

use super::bullets::{self, Bullet, ROUNDS};
use super::fighters::{Fighter, Slot};
use super::sound::{Beeper, FIREBALL_CHIRP, POP_CHIRP};
use super::starts::ENTRIES;
use super::{Cause, Event, Outcome, Quirks, World, art};
use crate::{Input, Observer, TraceKind};

/// Ticks in a frame.
pub const TICKS_PER_STEP: u32 = 40;
/// Primaries that must be shot down.
pub const KILLS_TO_WIN: u8 = 7;

// By level.
pub(super) const TICKS_PER_MOVE: [u32; 5] = [224, 192, 160, 128, 96];
pub(super) const MOVES_PER_STAGE: [i32; 5] = [3, 3, 2, 2, 2];
pub(super) const LETHAL_STAGE: [i32; 5] = [7, 7, 7, 7, 6];
const TICK_COST: [u64; 5] = [416, 425, 439, 459, 492];

const BULLET_COST: u64 = 39;
/// Every timer in a dogfight runs out on a multiple of this many ticks.
const BEAT: u32 = 16;
/// The ticks, out of every 160, on which each slot is tested against the bullet.
pub(super) const HIT_PERIOD: u32 = 160;
pub(super) const HIT_TESTS: [&[u32]; 2] = [&[0, 64], &[112]];
const FIRST_PICTURE_DELAY: u32 = 80;
const TICKS_PER_PICTURE: u32 = 160;
const VICTORY_FLASHES: u32 = 24;
const FLASH_TIME: Cycles = Cycles(Cycles::millis(2700).0 / VICTORY_FLASHES as u64);

/// Whether the bullet is tested against `slot` in this tick.
#[inline]
pub(super) fn is_tested(slot: Slot, tick: u32, quirks: &Quirks) -> bool {
    !quirks.sparse_hit_test || HIT_TESTS[slot as usize].contains(&(tick % HIT_PERIOD))
}

/// What is in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enemy {
    /// A fighter, which shows from its first move.
    Flying(Fighter),
    /// One that has been shot down.
    Exploding {
        /// The fighter as it was hit.
        fighter: Fighter,
        /// The slot that it was in then.
        hit_as: Slot,
        /// Which picture of the fireball is showing, from 1.
        picture: usize,
        /// The tick in which the next one shows.
        next_at: u32,
    },
    /// No more come once the dogfight is won.
    Absent,
}

impl Enemy {
    /// The fighter, if it can be seen and hit.
    pub fn fighter(&self) -> Option<&Fighter> {
        if let Self::Flying(fighter) = self { Some(fighter).filter(|fighter| fighter.moves > 0) } else { None }
    }

    pub(super) fn sprite(&self) -> Option<Sprite<'static>> {
        match self {
            Self::Flying(fighter) | Self::Exploding { fighter, picture: 0, .. } => fighter.sprite(),
            Self::Exploding { fighter, picture, .. } => Some(fighter.centred(art::FIREBALL[picture - 1])),
            Self::Absent => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tide {
    Fighting,
    Won { since: Cycles },
    Lost,
}

/// A dogfight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dogfight {
    /// Ticks since it began.
    pub tick: u32,
    /// The primary, and then the secondary.
    pub enemies: [Enemy; 2],
    /// The player's bullet.
    pub bullet: Option<Bullet>,
    /// Primaries shot down so far.
    pub kills: u8,
    tide: Tide,
}

impl Dogfight {
    /// The fighter in `slot`, if it can be seen and hit.
    pub fn fighter(&self, slot: Slot) -> Option<&Fighter> {
        self.enemies[slot as usize].fighter()
    }

    pub(super) fn begin(world: &mut World, observer: &mut impl Observer) -> Self {
        world.clear_field(Color::Blue, observer);
        if !world.quirks.rounds_carry_over {
            world.rounds = ROUNDS;
        }
        let mut dogfight = Self { tick: 0, enemies: [Enemy::Absent; 2], bullet: None, kills: 0, tide: Tide::Fighting };
        Slot::BOTH.into_iter().for_each(|slot| dogfight.refill(slot, world));
        dogfight
    }

    pub(super) fn step(
        &mut self,
        world: &mut World,
        input: Input,
        beeper: &mut Beeper<impl Observer>,
    ) -> Option<Outcome> {
        if self.tide == Tide::Lost {
            return Some(Outcome::CanopyCracked);
        }
        let before = beeper.observer.wants_page().then_some(self.enemies);
        self.xor_bullet("erase bullet", world, beeper.observer);
        let tick_cost = Cycles(world.by_level(TICK_COST));
        let last_tick = self.tick + TICKS_PER_STEP;
        while self.tick < last_tick {
            self.skip_idle_ticks(last_tick, world, input, beeper);
            self.tick += 1;
            beeper.work(tick_cost);
            self.work_guns(world, input, beeper);
            if self.tick.is_multiple_of(BEAT) || !world.quirks.sparse_hit_test {
                self.test_hits(world, beeper.observer);
            }
            if self.tick.is_multiple_of(BEAT) {
                Slot::BOTH.into_iter().for_each(|slot| self.move_enemy(slot, world, beeper));
            }
        }
        if let Some(before) = before.filter(|before| *before != self.enemies) {
            self.draw_enemies(before, world, beeper.observer);
        }
        self.xor_bullet("draw bullet", world, beeper.observer);
        self.celebrate(world, beeper)
    }

    /// Passes at once over the ticks before the next beat, if all that they would do is to move the bullet.
    #[inline]
    fn skip_idle_ticks(&mut self, last_tick: u32, world: &World, input: Input, beeper: &mut Beeper<impl Observer>) {
        let ticks = (self.tick + 1).next_multiple_of(BEAT).min(last_tick) - self.tick - 1;
        let mut tick_cost = world.by_level(TICK_COST);
        match self.bullet.map(|bullet| bullet.after(ticks as i32)) {
            Some(Some(bullet)) if world.quirks.sparse_hit_test => {
                self.bullet = Some(bullet);
                tick_cost += BULLET_COST;
            }
            None if !input.buttons[0] || world.rounds == 0 => {}
            _ => return,
        }
        self.tick += ticks;
        beeper.work(Cycles(u64::from(ticks) * tick_cost));
    }

    /// The paddle is read only at the moment of firing.
    #[inline]
    fn work_guns(&mut self, world: &mut World, input: Input, beeper: &mut Beeper<impl Observer>) {
        if let Some(bullet) = self.bullet {
            self.bullet = bullet.moved();
            beeper.work(Cycles(BULLET_COST));
            if self.tick.is_multiple_of(BEAT) {
                beeper.click();
            }
        } else if !input.buttons[0] {
            world.rounds = ROUNDS;
        } else if world.rounds > 0 {
            world.rounds -= 1;
            let aim = bullets::aim_of(input.paddles[0], &world.quirks);
            self.bullet = Some(Bullet::fired(aim));
            beeper.observer.event(Event::Shot(aim).into());
        }
    }

    /// A hit does not stop the bullet.
    #[inline]
    fn test_hits(&mut self, world: &mut World, observer: &mut impl Observer) {
        let Some(tip) = self.bullet.map(|bullet| bullet.tip()) else { return };
        for slot in Slot::BOTH {
            if !is_tested(slot, self.tick, &world.quirks) {
                continue;
            }
            observer.trace(if slot == Slot::Primary { TraceKind::PrimaryTest } else { TraceKind::SecondaryTest }, tip);
            if self.enemies[slot as usize].fighter().is_some_and(|fighter| fighter.hit_box().contains(tip)) {
                self.shoot_down(slot, world, observer);
            }
        }
    }

    pub(super) fn shoot_down(&mut self, slot: Slot, world: &mut World, observer: &mut impl Observer) {
        let (Enemy::Flying(fighter), false) = (self.enemies[slot as usize], self.tide == Tide::Lost) else {
            return;
        };
        let next_at = self.tick + FIRST_PICTURE_DELAY;
        self.enemies[slot as usize] = Enemy::Exploding { fighter, hit_as: slot, picture: 0, next_at };
        if slot == Slot::Secondary {
            return observer.event(Event::Secondary.into());
        }
        self.kills += 1;
        world.board.count_kill();
        observer.event(Event::Kill.into());
        if self.kills == KILLS_TO_WIN {
            self.tide = Tide::Won { since: Cycles(0) };
            observer.event(Event::DogfightWon.into());
        }
    }

    fn move_enemy(&mut self, slot: Slot, world: &mut World, beeper: &mut Beeper<impl Observer>) {
        let period = world.by_level(TICKS_PER_MOVE);
        let turn = if slot == world.quirks.first_fighter { period / 2 } else { 0 };
        match &mut self.enemies[slot as usize] {
            Enemy::Flying(fighter) if self.tick % period == turn => {
                fighter.advance(world.by_level(MOVES_PER_STAGE));
                let fighter = *fighter;
                if fighter.is_gone() {
                    self.refill(slot, world);
                } else if slot == Slot::Primary && fighter.is_in_range() {
                    self.come_under_fire(&fighter, world, beeper);
                }
            }
            Enemy::Exploding { picture, next_at, hit_as, .. } if self.tick >= *next_at => {
                (*picture, *next_at) = (*picture + 1, *next_at + TICKS_PER_PICTURE);
                if *picture > art::FIREBALL.len() {
                    return self.refill(slot, world);
                }
                (0..*picture).for_each(|_| beeper.chirp(FIREBALL_CHIRP));
                if *picture == 1 && *hit_as == Slot::Secondary && world.quirks.slots_swap {
                    self.enemies.swap(0, 1);
                    beeper.observer.event(Event::Swap.into());
                }
            }
            _ => {}
        }
    }

    /// There is no dodging: where the fighter is decides everything.
    fn come_under_fire(&mut self, fighter: &Fighter, world: &World, beeper: &mut Beeper<impl Observer>) {
        beeper.chirp(POP_CHIRP);
        let is_lethal = fighter.is_lethal(world.by_level(LETHAL_STAGE));
        if is_lethal && !world.invincible && self.tide == Tide::Fighting {
            self.tide = Tide::Lost;
            beeper.observer.event(Event::PlaneLost(Cause::Fighter).into());
        }
    }

    fn refill(&mut self, slot: Slot, world: &mut World) {
        let next = &mut world.next_start[slot as usize];
        self.enemies[slot as usize] = Enemy::Absent;
        if self.kills < KILLS_TO_WIN {
            self.enemies[slot as usize] = Enemy::Flying(Fighter::new(world.quirks.starts[*next], slot));
            *next = (*next + 1) % ENTRIES;
        }
    }

    fn celebrate(&mut self, world: &mut World, beeper: &mut Beeper<impl Observer>) -> Option<Outcome> {
        let Tide::Won { since } = &mut self.tide else { return None };
        let flashes = world.board.banner.map_or(0, |banner| banner.flashes);
        if since.0 >= u64::from(flashes) * FLASH_TIME.0 {
            if flashes == VICTORY_FLASHES {
                return Some(Outcome::DogfightWon);
            }
            world.board.flash("RETURN TO BOMBING");
            beeper.banner();
        }
        *since += beeper.elapsed();
        None
    }

    fn xor_bullet(&self, label: &'static str, world: &mut World, observer: &mut impl Observer) {
        if let Some(bullet) = self.bullet.filter(|_| observer.wants_page()) {
            world.field(label, observer).xor(bullet.sprite());
        }
    }

    /// The sky is part of each picture, so only what a fighter has left behind needs painting blue.
    fn draw_enemies(&self, before: [Enemy; 2], world: &mut World, observer: &mut impl Observer) {
        for (old, new) in before.iter().zip(&self.enemies).filter(|(old, new)| old != new) {
            if let Some(old) = old.sprite() {
                world.field("erase behind fighter", observer).erase_trail(old, new.sprite(), Color::Blue);
            }
        }
        self.draw_fighters(&mut world.field("draw fighter", observer));
    }

    pub(super) fn draw_fighters(&self, canvas: &mut Canvas<impl FnMut(usize, u8)>) {
        self.enemies.iter().rev().filter_map(Enemy::sprite).for_each(|sprite| canvas.overwrite(sprite));
        if self.enemies[0].fighter().is_some_and(|primary| primary.moves % 2 == 1) {
            self.draw_gun_flash(canvas);
        }
    }

    /// It lies within the fighter's own picture, which is what erases it.
    pub(super) fn draw_gun_flash(&self, canvas: &mut Canvas<impl FnMut(usize, u8)>) {
        if let Some(primary) = self.enemies[0].fighter().filter(|primary| primary.is_in_range()) {
            canvas.stamp(primary.centred(art::GUN_FLASH));
        }
    }
}
