//! Exile, and what becomes of everybody in the end.

use adjudicator_engine::{Ruled, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::state::{Courtier, Phase, Rhetoric};
use super::{Decision, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Downfall {
    /// No bids, no currency, and the verse written.
    Want,
    /// Their bid was rolled after Caprice at the final decision.
    Caprice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Consort,
    Favoured,
    Fled,
    Executed,
}

impl Rhetoric {
    fn is_destitute(&self, courtier: &Courtier) -> bool {
        courtier.purse.is_empty() && self.bids_of(&courtier.id).next().is_none() && !self.has_lines_left(courtier)
    }

    /// An exile of the endgame knows their fate before the others do.
    pub fn fate_of(&self, courtier: &Courtier) -> Option<Fate> {
        let is_over = self.status == Status::Finished;
        match courtier.downfall {
            _ if self.consort.as_ref() == Some(&courtier.id) => Some(Fate::Consort),
            _ if !is_over && !self.is_endgame() => None,
            Some(Downfall::Want) => Some(Fate::Fled),
            Some(Downfall::Caprice) => Some(Fate::Executed),
            None => is_over.then_some(Fate::Favoured),
        }
    }
}

impl Decision<'_, '_> {
    /// Youngest first, and never the last at court, who wins instead.
    pub fn banish_the_destitute(&mut self) -> Ruled {
        let falling = self.game.youngest_first().into_iter().filter(|courtier| !courtier.is_exiled());
        let falling = falling.filter(|courtier| self.game.is_destitute(courtier)).map(|courtier| courtier.id.clone());
        let falling: Vec<_> = falling.take(self.game.at_court().count().saturating_sub(1)).collect();
        falling.into_iter().try_for_each(|player| self.emit(Event::Exiled { player, cause: Downfall::Want }))?;

        match self.game.at_court().collect::<Vec<_>>().as_slice() {
            [last] if !self.game.has_lines_left(last) => self.win_scene(last.id.clone()),
            _ => Ok(()),
        }
    }

    /// For a change that is nobody's turn, such as a veto. It may still exile the player who was to speak.
    pub fn settle_out_of_turn(&mut self) -> Ruled {
        if !self.game.is_in(Phase::Debate) {
            return Ok(());
        }
        self.banish_the_destitute()?;
        match self.game.turn.clone().filter(|speaker| self.game.exiles.contains(speaker)) {
            Some(speaker) => self.pass_turn(&speaker),
            None => Ok(()),
        }
    }
}
