use adjudicator_engine::Role;

use super::command::Command;

impl Command {
    pub(super) fn is_permitted_to(&self, role: Role) -> bool {
        use Command::*;
        let is_player = role == Role::Player;
        match self {
            Expire { .. } | Interrupt {} | Chime {} | Resolve { .. } => role == Role::Hub,
            Roll { dice: None, .. } => role.is_official() || is_player || role == Role::Hub,
            Proclaim {} => role.presides() || role == Role::Hub,

            Battle { bonus: Some(_), .. }
            | Start {}
            | Pause {}
            | Resume {}
            | Finish { .. }
            | Configure { .. }
            | Rename { .. }
            | Join { .. }
            | HandOver { .. }
            | Adopt { .. }
            | Strike { .. }
            | Uphold { .. }
            | Dismiss {}
            | Sanction { .. }
            | Eliminate {} => role.presides(),

            Veto { .. } | Press {} | Extend { .. } => role.presides() || is_player,

            Propose { held: Some(true), .. }
            | Call { .. }
            | Roll { .. }
            | Release {}
            | Terrain { .. }
            | Correct { .. }
            | Census { .. }
            | Keep { .. } => role.is_official(),

            Move { .. }
            | Amend { .. }
            | Claim { .. }
            | Battle { .. }
            | Decline { .. }
            | Casualty { .. }
            | Reinforce { .. }
            | Transform { .. }
            | Trade { .. }
            | Propose { .. }
            | Word { .. }
            | Appoint { .. }
            | Design { .. }
            | Build { .. }
            | Harvest { .. } => role.is_official() || is_player,
        }
    }
}
