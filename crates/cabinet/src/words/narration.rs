//! The events that are turns in a game's story.

use ackack_games::phantoms::terrain::Target;
use ackack_games::{Event, bomber, phantoms, sabotage};

pub struct Headline {
    pub text: &'static str,
    /// Whether the player lost a gun, a plane or points by it.
    pub is_setback: bool,
}

pub fn headline(event: Event) -> Option<Headline> {
    let news = |text| Some(Headline { text, is_setback: false });
    let setback = |text| Some(Headline { text, is_setback: true });
    match event {
        Event::Sabotage(event) => match event {
            sabotage::Event::Lane(_) => news("A lower lane opens"),
            sabotage::Event::BomberPhase => news("Bombers are coming"),
            sabotage::Event::Level(_) => news("The bombers leave"),
            sabotage::Event::Landing(_) => news("A man has landed"),
            sabotage::Event::Lost(sabotage::Cause::Foundation) => setback("A man landed on the gun's base"),
            sabotage::Event::Lost(sabotage::Cause::Stack) => setback("Three men stacked up by the gun"),
            sabotage::Event::Lost(sabotage::Cause::Four) => setback("Four men landed on one side"),
            sabotage::Event::Lost(sabotage::Cause::Bomb) => setback("A bomb got through"),
            _ => None,
        },
        Event::Phantoms(event) => match event {
            phantoms::Event::Impact { target: Some(target), .. } => match target {
                Target::Hq => news("Headquarters hit"),
                Target::Fuel => news("Fuel dump hit"),
                Target::Pow => setback("POW camp hit"),
                Target::Hospital => setback("Hospital hit"),
            },
            phantoms::Event::Warning => news("Air attack warning"),
            phantoms::Event::Dogfight => news("Dogfight"),
            phantoms::Event::DogfightWon => news("Dogfight won"),
            phantoms::Event::PlaneLost(phantoms::Cause::Flak) => setback("Hit by flak"),
            phantoms::Event::PlaneLost(phantoms::Cause::Fighter) => setback("Shot down by a fighter"),
            _ => None,
        },
        Event::Bomber(bomber::Event::Hit(_)) => news("A hit"),
        Event::Bomber(_) => None,
    }
}

/// Why a challenge has ended, by the event that ended it.
pub fn mistake(event: Event) -> &'static str {
    match event {
        Event::Sabotage(sabotage::Event::Miss) => "A shell missed",
        Event::Sabotage(sabotage::Event::Attack) => "The men on the ground attacked",
        Event::Phantoms(phantoms::Event::Secondary) => "You hit the fighter that does not fire",
        _ => headline(event).map_or("The challenge is over", |headline| headline.text),
    }
}
