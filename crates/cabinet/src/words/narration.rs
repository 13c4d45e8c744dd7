//! The events that are turns in a game's story.

use ackack_games::phantoms::terrain::Target;
use ackack_games::{Event, bomber, phantoms, sabotage};

pub struct Headline {
    pub text: &'static str,
    /// Whether the player lost a gun or a plane by it.
    pub is_loss: bool,
}

pub fn headline(event: Event) -> Option<Headline> {
    let news = |text| Some(Headline { text, is_loss: false });
    let loss = |text| Some(Headline { text, is_loss: true });
    match event {
        Event::Sabotage(event) => match event {
            sabotage::Event::Lane(_) => news("A lower lane opens"),
            sabotage::Event::BomberPhase => news("Bombers are coming"),
            sabotage::Event::Level(_) => news("The bombers leave"),
            sabotage::Event::Landing(_) => news("A man has landed"),
            sabotage::Event::Lost(sabotage::Cause::Foundation) => loss("A man landed on the gun's base"),
            sabotage::Event::Lost(sabotage::Cause::Stack) => loss("Three men stacked up by the gun"),
            sabotage::Event::Lost(sabotage::Cause::Four) => loss("Four men landed on one side"),
            sabotage::Event::Lost(sabotage::Cause::Bomb) => loss("A bomb got through"),
            _ => None,
        },
        Event::Phantoms(event) => match event {
            phantoms::Event::Impact { target: Some(target), .. } => news(match target {
                Target::Hq => "Headquarters hit",
                Target::Fuel => "Fuel dump hit",
                Target::Pow => "POW camp hit",
                Target::Hospital => "Hospital hit",
            }),
            phantoms::Event::Warning => news("Air attack warning"),
            phantoms::Event::Dogfight => news("Dogfight"),
            phantoms::Event::DogfightWon => news("Dogfight won"),
            phantoms::Event::PlaneLost(phantoms::Cause::Flak) => loss("Hit by flak"),
            phantoms::Event::PlaneLost(phantoms::Cause::Fighter) => loss("Shot down by a fighter"),
            _ => None,
        },
        Event::Bomber(bomber::Event::Hit(_)) => news("A hit"),
        Event::Bomber(_) => None,
    }
}
