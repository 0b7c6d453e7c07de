//! Who may give each command, and how undo and the buttons treat it.

use adjudicator_engine::{GameCommand, Role};

use super::command::Command;

impl GameCommand for Command {
    fn is_permitted_to(&self, role: Role) -> bool {
        use Command::*;
        let is_player = role == Role::Player;
        match self {
            Expire { .. } | Interrupt {} | Chime {} | Tick {} | Resolve { .. } => role == Role::Hub,
            Sight { .. } | Doubt { .. } => role == Role::Camera,
            Roll { dice: None, .. } | Hear { .. } => role.is_official() || is_player || role == Role::Hub,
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

            Call { .. }
            | Roll { .. }
            | Terrain { .. }
            | Correct { .. }
            | Census { .. }
            | Keep { .. }
            | AddForces { .. } => role.is_official(),

            Move { .. }
            | Amend { .. }
            | Claim { .. }
            | Battle { .. }
            | Decline { .. }
            | Casualty { .. }
            | Reinforce { .. }
            | Transform { .. }
            | Invoke { .. }
            | Harvest { .. } => role.is_official() || is_player || role == Role::Scribe,

            Trade { .. }
            | Propose { .. }
            | Release {}
            | Word { .. }
            | Appoint { .. }
            | Design { .. }
            | Build { .. } => role.is_official() || is_player,
        }
    }

    fn player_may_undo(&self) -> bool {
        use Command::*;
        matches!(self, Move { .. } | Amend { .. } | Claim { .. } | Reinforce { .. } | Transform { .. })
    }

    fn amends(&self, earlier: &Self) -> bool {
        matches!((self, earlier), (Command::Amend { .. }, Command::Move { .. } | Command::Amend { .. }))
    }

    fn describe(&self, who: &str) -> String {
        self.described(who)
    }

    fn is_timekeeping(&self) -> bool {
        use Command::*;
        matches!(self, Release {} | Proclaim {} | Expire { .. } | Chime {} | Tick {} | Doubt { .. })
    }

    fn is_press(&self, role: Role) -> bool {
        matches!((role, self), (_, Command::Press {}) | (Role::Player, Command::Veto { .. }))
    }
}
