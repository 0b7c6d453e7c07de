use adjudicator_engine::{GameCommand, LastingSecret, Name, Prose, Role, Verse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::cards::CardId;
use super::claim_veto::Remedy;
use super::deck::RhymePair;
use super::figure::{Column, Figure};
use super::options::CourtOptionChanges;
use super::purse::Currency;
use super::square::{Dice, Square};

/// A command of Blood, Love, and Rhetoric. The envelope's `player` says whom it is by, or about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(optional_fields)]
#[schema(as = RhetoricCommand)]
#[ts(rename = "RhetoricCommand")]
pub enum Command {
    /// Hands in up to seven rhyme cards before the start, in place of any handed in before.
    Pen {
        #[schema(value_type = Vec<RhymePair>)]
        pairs: LastingSecret<Vec<RhymePair>>,
        /// Earlier cards that stay, counting from 0. They come before the new ones.
        keep: Option<Vec<usize>>,
    },
    /// Makes up the deck, deals, and opens the first scene.
    Start {},
    /// Takes a card from the table.
    Pick {
        card: CardId,
    },
    /// Says what the scene is about. Speaking it is enough; this only puts it on the screens.
    SetScene {
        text: Prose,
    },

    /// Plays a line. Without `text` it is on paper.
    Write {
        text: Option<Verse>,
        claims: Option<Vec<Figure>>,
    },
    /// Mends the words of a line already played. Lines count from 1 through the whole poem.
    Reword {
        line: usize,
        text: Verse,
    },
    Bid {
        // Read as text, so that a bid on Caprice is refused by the rules and not by the parser.
        #[ts(as = "Square")]
        #[schema(value_type = Square)]
        square: Name,
        currency: Currency,
        amount: u16,
    },
    /// Asks the Queen's opinion. Without `dice` the hub rolls.
    Beseek {
        dice: Option<Dice>,
        r#final: Option<bool>,
    },
    /// During Caprice, takes back one bid.
    Forswear {
        square: Square,
    },
    /// During Caprice, says that the roll need not wait for this player.
    Hold {},
    /// The next roll during Caprice.
    Roll {
        dice: Option<Dice>,
    },
    /// The winner's choice of a point, which opens the next scene.
    Reward {
        point: Column,
    },

    /// Votes against a claim of the latest line; `claim` counts from 0. With neither field it is a press of the
    /// button: it joins the latest vote, or else asks to strike the last claim.
    Veto {
        claim: Option<usize>,
        remedy: Option<Remedy>,
    },
    /// Moves a stalled table on: a player's vote or, with no `player`, the Adjudicator's word.
    MoveOn {},

    /// Sets a purse or a sheet to what is really on the table.
    Correct {
        low: Option<u16>,
        high: Option<u16>,
        nature: Option<u16>,
        artifice: Option<u16>,
    },
    Configure {
        options: CourtOptionChanges,
    },
    Rename {
        name: Name,
    },
    /// Seats a latecomer: at once while a scene is opening, and otherwise with the next.
    Join {
        name: Name,
    },
    /// Gives the player's seat, with its purse, sheet and poem, to somebody new.
    HandOver {
        name: Name,
    },
    /// Ends the game at once. The `player`, if there is one, is Consort.
    Finish {},

    /// The hub's: the wait for forswearing has run out.
    Expire {},
    /// The hub's: it has restarted during that wait.
    Interrupt {},
    /// Starts that wait again.
    Resume {},
}

impl GameCommand for Command {
    fn is_permitted_to(&self, role: Role) -> bool {
        use Command::*;
        match self {
            Expire {} | Interrupt {} => role == Role::Hub,
            Configure { .. } | Rename { .. } | Join { .. } | HandOver { .. } | Finish {} => role.presides(),
            Start {} | Correct { .. } | Resume {} => role.is_official(),
            Pen { .. }
            | Pick { .. }
            | SetScene { .. }
            | Write { .. }
            | Reword { .. }
            | Bid { .. }
            | Beseek { .. }
            | Forswear { .. }
            | Hold {}
            | Roll { .. }
            | Reward { .. }
            | Veto { .. }
            | MoveOn {} => role.is_official() || role == Role::Player,
        }
    }

    /// Nothing that rolls a die, or deals or turns a card.
    fn player_may_undo(&self) -> bool {
        use Command::*;
        matches!(self, Bid { .. } | Forswear { .. } | Hold {} | Reword { .. } | SetScene { .. } | MoveOn {})
    }

    fn describe(&self, who: &str) -> String {
        match self {
            Self::Configure { .. } => "The options are changed.".into(),
            Self::Resume {} => "The wait for forswearing starts again.".into(),
            _ => format!("{who} acts at court."),
        }
    }

    fn is_timekeeping(&self) -> bool {
        matches!(self, Command::Expire {})
    }
}
