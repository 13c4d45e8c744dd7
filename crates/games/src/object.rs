//! Everything in play as one kind of value, for a program that would treat all the games alike.

use ackack_apple2::{Point, Rect};

/// Something in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object {
    /// What it is.
    pub kind: ObjectKind,
    /// Its box, in dots. It may lie partly or wholly off the screen.
    pub area: Rect,
    /// Its travel in a frame, to the right and down. One dot is [`Self::UNIT`].
    pub velocity: Point,
    /// One more fact about it, which its kind names. Otherwise it is 0.
    pub detail: i32,
}

impl Object {
    /// The velocity of one dot a frame.
    pub const UNIT: i32 = 256;

    #[inline]
    pub(crate) const fn new(kind: ObjectKind, area: Rect) -> Self {
        Self { kind, area, velocity: Point::new(0, 0), detail: 0 }
    }

    /// The same, travelling this far in a frame, where `per_dot` is one dot.
    #[inline]
    pub(crate) const fn moving(self, across: i32, down: i32, per_dot: i32) -> Self {
        Self { velocity: Point::new(across * Self::UNIT / per_dot, down * Self::UNIT / per_dot), ..self }
    }

    #[inline]
    pub(crate) const fn with_detail(self, detail: i32) -> Self {
        Self { detail, ..self }
    }

    /// Where its middle will be in `frames`, if it keeps its velocity.
    pub const fn center_after(&self, frames: i32) -> Point {
        let Point { x, y } = self.area.center();
        Point::new(x + self.velocity.x * frames / Self::UNIT, y + self.velocity.y * frames / Self::UNIT)
    }
}

macro_rules! kinds {
    ($($(#[$doc:meta])+ $kind:ident: $name:literal,)*) => {
        /// What an [`Object`] is. Trained bots depend on the order, so a new kind goes last.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ObjectKind {
            $($(#[$doc])+ $kind),*
        }

        impl ObjectKind {
            /// Their names, in order.
            pub const NAMES: &[&str] = &[$($name),*];

            /// Its name.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}

kinds! {
    /// The dot that shots start from. In Sabotage its detail is the notch that it points at, and in a
    /// dogfight it is the rounds left in this press of the button.
    Gun: "gun",
    /// A helicopter. Its detail is its lane.
    Helicopter: "helicopter",
    /// A jet. Its detail is its lane.
    Jet: "jet",
    /// A bomb: the enemy's in Sabotage, and the player's elsewhere. In Bomber its detail is 1 while it is stowed.
    Bomb: "bomb",
    /// A man who will land alive. His detail is 1 once his canopy is open.
    Trooper: "trooper",
    /// A man who has lost his canopy.
    FallingMan: "falling_man",
    /// A shell from Sabotage's gun.
    Shell: "shell",
    /// A piece of debris that is large enough to destroy things.
    Shrapnel: "shrapnel",
    /// The men who stand in one column. Its detail is their number.
    LandedMen: "landed_men",
    /// The man who is on his way to the gun.
    Walker: "walker",
    /// The player's plane. In Phantoms Five its detail is the notch that it is at, and in Bomber it is the
    /// bombs that are left, or -1 if they never run out.
    Plane: "plane",
    /// The ground that a bomb released now would hit. Its detail is the points that it is worth.
    Sight: "sight",
    /// Where a burst of flak is about to be launched. Its detail is the frames until then.
    AimedFlak: "aimed_flak",
    /// A burst of deadly flak.
    Flak: "flak",
    /// Headquarters, which pays a bonus.
    Hq: "hq",
    /// The fuel dump, which pays a bonus.
    Fuel: "fuel",
    /// The prisoner-of-war camp, which costs half the score.
    Pow: "pow",
    /// The hospital, which costs all of it.
    Hospital: "hospital",
    /// The player's bullet in a dogfight.
    Bullet: "bullet",
    /// The fighter that fires, and that counts. Its detail is its stage: it is nearest at 7.
    Primary: "primary",
    /// The other fighter, with the same detail.
    Secondary: "secondary",
    /// Bomber's tank, while it is whole. Its detail is the points for a hit.
    Tank: "tank",
}
