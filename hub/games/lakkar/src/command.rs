use adjudicator_engine::{GameCommand, LastingSecret, Name, Prose, Role, SeatId, Secret, Verse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::benny::Boon;
use super::cell::Character;
use super::hand::Token;
use super::pitch::BackgroundPrompt;
use super::scene::{Fee, Mode};

/// A command of Lakkar Cell. The envelope's `player` says whom it is by, or about; without one, it is the moderator's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(optional_fields)]
#[schema(as = LakkarCommand)]
#[ts(rename = "LakkarCommand")]
pub enum Command {
    /// Changes the parts of a sheet that are given. A blank text clears one.
    Describe {
        sheet: Character,
    },
    /// Adds an event that the player went through with others.
    Recall {
        with: Vec<SeatId>,
        text: Verse,
    },
    Forget {
        number: u32,
    },
    /// What the player wants from another character, and why they cannot have it. A blank `want` takes it away.
    Want {
        from: SeatId,
        want: Verse,
        obstacle: Verse,
    },
    Answer {
        prompt: BackgroundPrompt,
        text: Prose,
    },
    NameShip {
        name: Name,
    },
    /// Adds a recurring character, or with an `id` changes one.
    Introduce {
        id: Option<SeatId>,
        name: Name,
        text: Option<Verse>,
    },
    /// Writes a recurring character out of the series, or back in.
    Retire {
        id: SeatId,
        retired: bool,
    },

    /// Opens the first episode.
    Start {
        theme: Option<Name>,
    },
    OpenEpisode {
        theme: Name,
    },
    Call {
        mode: Mode,
        cast: Vec<SeatId>,
        place: Name,
        /// What is going on, or what the cast is attempting.
        text: Option<Verse>,
        petitioner: Option<SeatId>,
        granter: Option<SeatId>,
    },
    /// Lets the call go to whoever is next.
    Pass {},
    /// The caller lets somebody in or out, for nothing.
    Recast {
        cast: Vec<SeatId>,
    },
    Duck {},
    Crash {
        fee: Fee,
    },
    KeepOut {
        crasher: SeatId,
        fee: Fee,
    },
    /// Ends a scene with no more tokens earned. It works during a pause.
    EndScene {},

    /// Says who is asking whom.
    Petition {
        petitioner: SeatId,
        granter: SeatId,
    },
    /// Puts tokens towards a force: the petitioner as many as it needs, a helper one.
    Force {},
    /// The same towards a block.
    Block {},
    /// Says how the petition ended. That ends the scene, unless it is to `go_on`.
    Settle {
        granted: bool,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        go_on: bool,
    },

    /// The moderator spends a token in secret, and the target card is turned.
    Oppose {
        #[schema(value_type = Token)]
        difficulty: Secret<Token>,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        real_deck: bool,
    },
    Spend {
        token: Token,
    },
    /// Shows the moderator's token, and ends the scene. `success` is for a real deck.
    Reveal {
        success: Option<bool>,
    },

    Benny {
        boon: Boon,
    },
    /// Adds a complication, or an advantage, to the story. It may be one `player`'s.
    Complicate {
        name: Name,
        text: Option<Verse>,
        advantage: Option<bool>,
    },
    TieUp {
        number: u32,
    },

    OpenVote {},
    /// Every other player who is present, best first. It replaces an earlier ballot.
    Vote {
        #[schema(value_type = Vec<SeatId>)]
        ranking: LastingSecret<Vec<SeatId>>,
    },
    /// Counts the ballots, awards the bennies, and ends the episode.
    Count {},

    /// Stops the scene. Who sent it is kept nowhere.
    Pause {},
    Resume {},

    /// Adds a private note, or with a `number` changes one. A blank one is thrown away.
    Note {
        number: Option<u32>,
        #[schema(value_type = Prose)]
        note: Secret<Prose>,
    },
    /// For a preview only: the moderator's notes and secret token.
    Consult {},
    /// For a preview only: some names.
    Invent {},

    Correct {
        drama: Option<u16>,
        bennies: Option<u16>,
        procedural: Option<Vec<Token>>,
    },
    /// A player who is away makes no move, and is left out of the calling order and the vote.
    Attend {
        present: bool,
    },
    Rename {
        name: Name,
    },
    Join {
        name: Name,
    },
    /// Gives the player's seat, with its character and tokens, to somebody new.
    HandOver {
        name: Name,
    },
    /// Ends the series.
    Finish {},
}

impl Command {
    /// Whether it moves the story on, which a pause forbids.
    pub fn is_play(&self) -> bool {
        use Command::*;
        matches!(self, Call { .. } | Pass {} | Duck {} | Crash { .. } | KeepOut { .. } | Benny { .. })
            || matches!(self, Petition { .. } | Force {} | Block {} | Settle { .. })
            || matches!(self, Oppose { .. } | Spend { .. } | Reveal { .. })
    }

    /// Whether it is only for a player who is at the table. One who is away can still write, and pause.
    pub fn needs_presence(&self) -> bool {
        self.is_play() || matches!(self, Self::Recast { .. } | Self::EndScene {})
    }
}

impl GameCommand for Command {
    fn is_permitted_to(&self, role: Role) -> bool {
        use Command::*;
        match self {
            Oppose { .. } | Reveal { .. } | Note { .. } | Consult {} | Complicate { .. } | TieUp { .. } => {
                role.presides()
            }
            Introduce { .. } | Retire { .. } | OpenEpisode { .. } | OpenVote {} | Count {} => role.presides(),
            Rename { .. } | Join { .. } | HandOver { .. } | Finish {} => role.presides(),
            Start { .. } | Resume {} | Correct { .. } | Attend { .. } => role.is_official(),
            _ => role.is_official() || role == Role::Player,
        }
    }

    /// Nothing that turns a card.
    fn player_may_undo(&self) -> bool {
        !matches!(self, Command::Spend { .. } | Command::Benny { boon: Boon::Card })
    }

    /// Every other command has a line on the feed.
    fn describe(&self, who: &str) -> String {
        match self {
            Command::Note { number: None, .. } => "The moderator keeps a private note.".into(),
            Command::Note { number: Some(number), .. } => format!("The moderator changes private note {number}."),
            Command::Pause {} => "Play stays paused.".into(),
            Command::EndScene {} => "The scene ends.".into(),
            _ => format!("{who} makes a move."),
        }
    }

    fn is_anonymous(&self) -> bool {
        matches!(self, Command::Pause {})
    }
}
