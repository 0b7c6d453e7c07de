//! A battle that the players summed themselves, so that the hub is told only how it came out.

use adjudicator_engine::{Refusal, Ruled, SeatId, Seq, TerritoryId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::battle::Forces;
use super::units::Force;
use super::{Decision, Event, Mornington};

/// How many of the latest can still be given their forces.
const CLASHES_KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BattleResult {
    /// By the attacker.
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Clash {
    pub attacker: SeatId,
    pub defender: SeatId,
    pub from: TerritoryId,
    pub to: TerritoryId,
    pub result: BattleResult,
}

/// A clash that has not been given its forces.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct OpenClash {
    pub seq: Seq,
    pub clash: Clash,
}

impl Clash {
    /// The winner, then the loser. None on a draw.
    pub fn sides(&self) -> Option<[&SeatId; 2]> {
        match self.result {
            BattleResult::Won => Some([&self.attacker, &self.defender]),
            BattleResult::Lost => Some([&self.defender, &self.attacker]),
            BattleResult::Drawn => None,
        }
    }
}

impl Mornington {
    /// Nothing, unless two different players hold the territories.
    pub fn clash(&self, from: &TerritoryId, to: &TerritoryId, result: BattleResult) -> Option<Clash> {
        let (attacker, defender) = (self.holder(from)?.clone(), self.holder(to)?.clone());
        (attacker != defender).then(|| Clash { attacker, defender, from: from.clone(), to: to.clone(), result })
    }

    pub fn open_clash(&self, seq: Seq) -> Option<&Clash> {
        self.clashes.iter().find(|open| open.seq == seq).map(|open| &open.clash)
    }

    pub fn take_clash(&mut self, clash: &Clash, seq: Seq) {
        clash.sides().iter().for_each(|[winner, _]| self.with_player(winner, |player| player.victories += 1));
        for (player, at) in [(&clash.attacker, &clash.from), (&clash.defender, &clash.to)] {
            self.put(at, clash.sides().map(|[winner, _]| winner).filter(|it| *it == player), Force::default());
        }
        self.is_counted = false;
        self.clashes.push(OpenClash { seq, clash: clash.clone() });
        self.clashes.drain(..self.clashes.len().saturating_sub(CLASHES_KEPT));
    }

    pub fn forces_in_words(&self, clash: &Clash, Forces { attacker, defender }: &Forces) -> String {
        let [attack, defence] = [(&clash.attacker, attacker), (&clash.defender, defender)].map(|(player, muster)| {
            let support = (muster.support > 0).then(|| format!(", with {} artillery in support", muster.support));
            format!("{} had {}{}", self.name(player), self.roll_call(&muster.units), support.unwrap_or_default())
        });
        format!("{attack}; {defence}.")
    }
}

impl Decision<'_, '_> {
    pub fn record_clash(&mut self, clash: Clash) -> Ruled {
        let consequences = self.game.in_force().on_clash(&clash);
        self.emit(Event::Clashed { clash })?;
        self.carry_out(consequences)
    }

    /// They are for the record. The hub does no sum, since the rules may have changed since.
    pub fn add_forces(&mut self, battle: Seq, forces: &Forces) -> Ruled {
        if self.game.open_clash(battle).is_none() {
            return Err(Refusal::new("no-choice", "No such battle is waiting for its forces."));
        }
        self.check_musters(forces)?;
        self.emit(Event::ForcesAdded { battle, forces: forces.clone() })
    }
}
