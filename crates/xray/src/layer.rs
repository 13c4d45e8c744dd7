//! The layers, with the words that name and explain them.

use ackack_games::GameId;

use crate::{BomberLayer, GameLayer, PhantomsLayer, SabotageLayer};

/// One way of looking into a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// One that a single game has.
    Game(GameLayer),
    /// The byte under the pointer.
    Magnifier,
    /// The frame's writes, one after another.
    Drawing,
    /// The latest events.
    Events,
}

impl Layer {
    /// A game's own layers, and then those that every game has.
    pub fn all(game: GameId) -> Vec<Self> {
        let own: Vec<_> = match game {
            GameId::Sabotage => {
                use SabotageLayer::*;
                [Lanes, Drops, Ground, Masks, Shells, Bombs, Shrapnel].map(GameLayer::Sabotage).into()
            }
            GameId::Phantoms => {
                use PhantomsLayer::*;
                [Value, Targets, Bomb, Flak, OddLines, EvenLines, Fighters].map(GameLayer::Phantoms).into()
            }
            GameId::Bomber => {
                use BomberLayer::*;
                [Velocities, Trails].map(GameLayer::Bomber).into()
            }
        };
        own.into_iter().map(Self::Game).chain([Self::Magnifier, Self::Drawing, Self::Events]).collect()
    }

    /// What it is called.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// How to read it.
    pub const fn legend(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Game(GameLayer::Sabotage(layer)) => sabotage_words(layer),
            Self::Game(GameLayer::Phantoms(layer)) => phantoms_words(layer),
            Self::Game(GameLayer::Bomber(layer)) => bomber_words(layer),
            Self::Magnifier => ("Magnifier", "Point at any dot to see its byte, and why it has its colour."),
            Self::Drawing => (
                "Drawing",
                "The bytes stored in this frame. Pause, and they are stored again slowly, in their real order.",
            ),
            Self::Events => ("Events", "What the rules have lately decided, newest first."),
        }
    }
}

const fn sabotage_words(layer: SabotageLayer) -> (&'static str, &'static str) {
    use SabotageLayer::*;
    match layer {
        Lanes => {
            ("Lanes", "Aircraft fly in six lanes. The teal ones are open; every 768 frames a lower one joins them.")
        }
        Drops => (
            "Drops",
            "A man can jump only within his lane's gold band. The line shows the column that he would fall in.",
        ),
        Ground => ("Ground", "Landed men are only a height for each column. The gun and its base are high ground."),
        Masks => (
            "Masks",
            "Each box is the bytes that a shape covers, and its number is the shifted form in use. Only the red dots can be hit.",
        ),
        Shells => ("Shells", "A shell moves one dot at a time and is tested at each. The gold steps are this frame's."),
        Bombs => ("Bombs", "Jets release only in the gold zones. Each box is where a bomb will be in a later frame."),
        Shrapnel => {
            ("Shrapnel", "Large pieces, boxed in red, destroy what they touch and fly on. They burn out at the line.")
        }
    }
}

const fn phantoms_words(layer: PhantomsLayer) -> (&'static str, &'static str) {
    use PhantomsLayer::*;
    match layer {
        Value => (
            "Value",
            "Each byte of ground by what a bomb on it scores: gold 30, teal 20, bare 10. Point at one for its bits.",
        ),
        Targets => (
            "Targets",
            "A special target is a dot at the edge of the map, for its lines, and a fixed range of columns. The bar is the whole map.",
        ),
        Bomb => (
            "Bomb",
            "One byte decides a bomb's score. It is boxed in red once a bomb is falling, and in gold where the next would land.",
        ),
        Flak => (
            "Flak",
            "The chance, in per cent, that a burst hits a plane whose middle stays over that bar. The gold box is where ours can be hit.",
        ),
        OddLines => ("Odd lines", "The odd lines alone: the ground, and the blasts and pops that ride on it."),
        EvenLines => ("Even lines", "The even lines alone: the plane, its bomb and the bursts, on plain black."),
        Fighters => (
            "Fighters",
            "In a dogfight: a primary kills if the corner of its box is in the red zone. Bullets are tested only at the small squares: gold for the primary, teal for the secondary.",
        ),
    }
}

const fn bomber_words(layer: BomberLayer) -> (&'static str, &'static str) {
    use BomberLayer::*;
    match layer {
        Velocities => (
            "Velocities",
            "Every point has a velocity of its own: its line shows four frames of it. Point at one for its numbers.",
        ),
        Trails => ("Trails", "Where each of the tank's and the bomb's points has just been."),
    }
}
