//! The tokens in front of one participant.

use std::fmt;

use adjudicator_engine::show::tally;
use adjudicator_engine::{Refusal, Ruled, SeatId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Decision, Event};

const COUNT_LIMIT: u16 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = ProceduralToken)]
#[ts(rename = "ProceduralToken")]
pub enum Token {
    Green,
    Yellow,
    Red,
}

impl Token {
    pub const ALL: [Self; 3] = [Self::Green, Self::Yellow, Self::Red];
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["green", "yellow", "red"][*self as usize])
    }
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[schema(as = LakkarHand)]
#[ts(rename = "LakkarHand")]
pub struct Hand {
    pub drama: u16,
    /// Those that are unspent. The moderator's secret one is here until it is revealed.
    pub procedural: Vec<Token>,
    pub bennies: u16,
}

impl Default for Hand {
    fn default() -> Self {
        Self { drama: 0, procedural: Token::ALL.into(), bennies: 0 }
    }
}

impl Hand {
    pub fn has(&self, token: Token) -> bool {
        self.procedural.contains(&token)
    }

    /// All three come back as the last is spent.
    pub fn spend(&mut self, token: Token) {
        self.procedural.retain(|held| *held != token);
        if self.procedural.is_empty() {
            self.procedural = Token::ALL.into();
        }
    }

    pub fn regain(&mut self, token: Token) {
        self.procedural = Token::ALL.into_iter().filter(|it| *it == token || self.has(*it)).collect();
    }

    pub fn earn(&mut self, drama: u16) {
        self.drama = self.drama.saturating_add(drama);
    }

    pub fn pay(&mut self, drama: u16) {
        self.drama = self.drama.saturating_sub(drama);
    }
}

pub fn drama_tokens(count: u16) -> String {
    tally(count, "drama token", "drama tokens")
}

impl Decision<'_, '_> {
    pub fn needs_drama(&mut self, payer: &SeatId, purpose: &str) -> Ruled {
        if self.game.hand(payer).drama > 0 {
            return Ok(());
        }
        self.object("no-token", format!("{purpose} takes a drama token, and {} has none.", self.game.name(payer)))
    }

    pub fn needs_token(&mut self, payer: &SeatId, token: Token) -> Ruled {
        if self.game.hand(payer).has(token) {
            return Ok(());
        }
        self.object("no-token", format!("{} has spent the {token} token.", self.game.subject(payer)))
    }

    pub fn correct(&mut self, drama: Option<u16>, bennies: Option<u16>, procedural: Option<&[Token]>) -> Ruled {
        let who = self.participant()?;
        if drama.max(bennies) > Some(COUNT_LIMIT) {
            return Err(Refusal::new("too-many", format!("A hand holds {COUNT_LIMIT} of a kind at most.")));
        }
        if procedural.is_some_and(<[_]>::is_empty) {
            return Err(Refusal::new("bad-tokens", "One procedural token at least is always unspent."));
        }
        if bennies > Some(0) && self.game.player(&who).is_none() {
            return Err(Refusal::new("bad-tokens", "The moderator has no bennies."));
        }
        let procedural = procedural.map(|held| Token::ALL.into_iter().filter(|it| held.contains(it)).collect());
        self.emit(Event::Corrected { who, drama, bennies, procedural })
    }
}
