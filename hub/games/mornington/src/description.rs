//! A sentence for a command that put no line on the feed: one that is for officials only, or was overruled to no effect.
//! It quotes nobody, since the public may read it.

use super::command::Command;
use super::sanction::Sanction::{Exclude, Fine, Warn};

impl Command {
    pub fn described(&self, who: &str) -> String {
        use Command::*;
        let deed = match self {
            Start {} => "starts the game",
            Pause {} => "pauses the game",
            Resume {} => "resumes play",
            Finish { .. } => "ends the game",
            Proclaim {} => "makes a proclamation",
            Configure { .. } => "changes the game’s options",
            Rename { .. } => "is renamed",
            Join { .. } => "seats a latecomer",
            HandOver { .. } => "takes over a seat",

            Move { .. } => "makes a move",
            Amend { .. } => "changes what their move took",
            Claim { leave: Some(true), .. } => "leaves a territory",
            Claim { .. } => "takes a territory",
            Battle { .. } => "declares battle",
            AddForces { .. } => "gives a battle its forces",
            Decline { .. } => "calls off a battle",
            Resolve { .. } => "settles a battle",
            Call { .. } => "is called on to roll",
            Roll { .. } => "rolls the dice",
            Casualty { .. } => "chooses another casualty",
            Reinforce { unit, .. } => &format!("buys {unit}"),
            Transform { rule, .. } => &format!("turns one unit into another, under rule {rule}"),
            Invoke { rule, .. } => &format!("tries to invoke rule {rule}"),
            Trade { .. } => "makes a trade",

            Propose { .. } => "proposes a rule",
            Release {} => "has the countdown on their rule started",
            Extend { rule } => &format!("extends the window on rule {rule}"),
            Word { rule, .. } | Hear { rule, .. } => &format!("changes the words of rule {rule}"),
            Adopt { rule } | Expire { rule } => &format!("adopts rule {rule}"),
            Strike { rule } => &format!("strikes down rule {rule}"),
            Veto { rule: Some(rule) } => &format!("tries to veto rule {rule}"),
            Veto { rule: None } | Press {} => "tries to veto a rule",
            Uphold { .. } => "has their challenge upheld",
            Dismiss {} => "has their challenge dismissed",

            Appoint { .. } => "names a Plant Manager",
            Design { .. } => "proposes a new unit",
            Build { .. } => "declares a plant’s unit built",
            Terrain { .. } => "changes a territory’s terrain",
            Harvest { .. } => "claims a territory’s yield",

            Sanction { sanction: Warn, .. } => "is warned",
            Sanction { sanction: Fine, .. } => "is fined",
            Sanction { sanction: Exclude, .. } => "is excluded",
            Eliminate {} => "leaves the floor",

            Correct { .. } | Census { .. } => "corrects the record",
            Sight { .. } | Doubt { .. } => "reads a label",
            Keep { .. } => "keeps a move that looked like a double",
            Interrupt {} => "restarts",
            Chime {} | Tick {} => "calls the time",
        };
        format!("{who} {deed}.")
    }
}
