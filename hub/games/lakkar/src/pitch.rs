//! What the series pitch offers a table, in our own words.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// There is no drone and no Mind among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CellRole {
    Diplomat,
    Mercenary,
    LocalRecruit,
    Handler,
    Doctor,
    FieldAgent,
    Strategist,
    Attache,
}

/// A question about the setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BackgroundPrompt {
    Contact,
    Cruelty,
    Pastime,
    Threat,
    Relic,
    Isolation,
    Rescue,
    Support,
    Network,
}

#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct PitchIdea {
    pub name: &'static str,
    pub text: &'static str,
}

const fn idea(name: &'static str, text: &'static str) -> PitchIdea {
    PitchIdea { name, text }
}

impl CellRole {
    pub const ALL: [Self; 8] = {
        use CellRole::*;
        [Diplomat, Mercenary, LocalRecruit, Handler, Doctor, FieldAgent, Strategist, Attache]
    };

    pub fn idea(self) -> PitchIdea {
        match self {
            Self::Diplomat => idea("Diplomat", "Speaks for the Culture: from an embassy, or in back rooms."),
            Self::Mercenary => idea("Mercenary", "An outsider on the payroll, who knows how such worlds fight."),
            Self::LocalRecruit => idea("Local recruit", "Born in the Empire, and the newest to be trusted."),
            Self::Handler => idea("Handler", "Trains, pays and answers for a mercenary or a recruit."),
            Self::Doctor => idea("Doctor", "Buys the powerful with extra years of life."),
            Self::FieldAgent => idea("Field agent", "Gets in, does what is needed, and was never there."),
            Self::Strategist => idea("Strategist", "Has the plan, among people who take no orders."),
            Self::Attache => idea("Attaché", "Lent by Quietus, Numina or Restoria, with interests of their own."),
        }
    }
}

impl BackgroundPrompt {
    pub const ALL: [Self; 9] = {
        use BackgroundPrompt::*;
        [Contact, Cruelty, Pastime, Threat, Relic, Isolation, Rescue, Support, Network]
    };

    pub fn idea(self) -> PitchIdea {
        match self {
            Self::Contact => idea("Contact", "Does the Empire know you as an embassy, or do you pass for locals?"),
            Self::Cruelty => idea("The cruelty", "How is the Empire cruel, and to whom: its own, aliens, the dead?"),
            Self::Pastime => idea("The pastime", "What do its people do for fun that you cannot bear to watch?"),
            Self::Threat => idea("The threat", "Could it harm the Culture, or are you here on principle?"),
            Self::Relic => {
                idea("The relic", "What elder machinery sleeps in it, and what if that wakes? Take your time.")
            }
            Self::Isolation => idea("The distance", "Why are you so alone, and how far off must your ship hide?"),
            Self::Rescue => idea("The last resort", "How would the ship pull you out, if cover no longer mattered?"),
            Self::Support => idea("The kit", "Is there a drone or a knife missile with you, or only gadgets?"),
            Self::Network => idea("The network", "How long has Contact been here, and what front has it built?"),
        }
    }
}

pub const THEMES: [PitchIdea; 5] = [
    idea("The Great Game", "The Empire’s favourite sport gets its hooks into you."),
    idea("Archaeotech", "The relic stirs, and nothing may be the same afterwards."),
    idea("UnMothballed", "A huge, crude, forgotten means of transport has to run once more."),
    idea("Going Native", "One of you has begun to think in the Empire’s language."),
    idea("Wheels Within Wheels", "Perhaps the real plan needs you to fail."),
];

pub const COMPLICATIONS: [PitchIdea; 3] = [
    idea("They’re Onto Us", "Imperial spycatchers are at the door of the safe house. Run, fight or talk?"),
    idea(
        "A Clash of Conscience",
        "The secret police have somebody dear to a recruit. A rescue would cost the mission.",
    ),
    idea("Regicide?", "Word comes from the ship: the monarch is to die, and soon. Who will go along with that?"),
];
