//! What a benny buys. Crashing a scene with one, or stopping a crash, is in `scene`.

use adjudicator_engine::{Refusal, Ruled, SeatId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::episode::Phase;
use super::hand::Token;
use super::{Decision, Event, Lakkar};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "for", rename_all = "kebab-case", deny_unknown_fields)]
#[schema(as = BennyBoon)]
#[ts(rename = "BennyBoon")]
pub enum Boon {
    Drama,
    /// One that has been spent comes back.
    Procedural {
        token: Token,
    },
    Card,
    /// In place of the player's next turn.
    NextCall,
    BurnDrama {
        whose: SeatId,
    },
    BurnProcedural {
        whose: SeatId,
        token: Token,
    },
}

impl Lakkar {
    pub fn take_benny_from(&mut self, player: &SeatId) {
        let hand = self.hand_mut(player);
        hand.bennies = hand.bennies.saturating_sub(1);
        self.benny_spenders.insert(player.clone());
    }

    pub fn take_boon(&mut self, player: &SeatId, boon: &Boon) {
        self.take_benny_from(player);
        match boon {
            Boon::Drama => self.hand_mut(player).earn(1),
            Boon::Procedural { token } => self.hand_mut(player).regain(*token),
            Boon::Card => {}
            Boon::NextCall => self.precedence.jumper = Some(player.clone()),
            Boon::BurnDrama { whose } => self.hand_mut(whose).pay(1),
            Boon::BurnProcedural { whose, token } => self.hand_mut(whose).spend(*token),
        }
    }
}

impl Decision<'_, '_> {
    pub fn needs_benny(&mut self, player: &SeatId) -> Ruled {
        let name = self.game.subject(player).to_owned();
        match self.game.player(player) {
            None => Err(Refusal::new("bad-tokens", "The moderator has no bennies.")),
            Some(it) if it.hand.bennies == 0 => self.object("no-benny", format!("{name} has no benny.")),
            Some(_) if self.game.benny_spenders.contains(player) => {
                self.object("one-benny", format!("{name} has spent a benny in this scene already."))
            }
            Some(_) => Ok(()),
        }
    }

    pub fn spend_benny(&mut self, boon: &Boon) -> Ruled {
        self.in_phase(&[Phase::Calling, Phase::Scene])?;
        let player = self.named_player()?;
        self.needs_benny(&player)?;
        if let Boon::BurnDrama { whose } | Boon::BurnProcedural { whose, .. } = boon {
            self.needs_present(whose)?;
        }
        let useless = |detail: &str| Err(Refusal::new("nothing-to-buy", detail));
        let precedence = &self.game.precedence;
        match boon {
            Boon::Procedural { token } if self.game.hand(&player).has(*token) => useless("That token is unspent."),
            Boon::Card => self.needs_part_in_procedure(&player),
            Boon::NextCall if precedence.caller() == Some(&player) => useless("The next call is yours anyway."),
            Boon::NextCall if precedence.jumper.is_some() => useless("The next call has been bought."),
            Boon::BurnDrama { whose } | Boon::BurnProcedural { whose, .. } if self.known_player(whose)? == player => {
                useless("A benny burns another player’s token.")
            }
            Boon::BurnDrama { whose } if self.game.hand(whose).drama == 0 => useless("They have no drama token."),
            Boon::BurnProcedural { whose, token } if !self.game.hand(whose).has(*token) => {
                useless("That token is spent.")
            }
            _ => Ok(()),
        }?;
        self.emit(Event::BennySpent { player: player.clone(), boon: boon.clone() })?;
        if *boon == Boon::Card { self.draw(&player, None) } else { Ok(()) }
    }
}
