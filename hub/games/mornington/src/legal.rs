//! What a player may do now, so that no screen has to know a rule.

use std::collections::BTreeMap;

use adjudicator_engine::{SeatId, Status, TerritoryId};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::effect::Situation;
use super::invention::{RuleNumber, RuleStatus};
use super::options::Tracking;
use super::sortie::Sortie;
use super::state::{Mornington, Player};
use super::units::{Force, Kind};

/// Terrain's delays are not counted here, since they end with no new entry: see a territory's `leave_at`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct Legal {
    /// By each territory that the player holds.
    pub from: BTreeMap<TerritoryId, Sortie>,
    /// Their territories, in the groups within which units may travel freely.
    pub realms: Vec<Vec<TerritoryId>>,
    /// In `holders` tracking, the empty territories that they border on.
    pub claims: Vec<TerritoryId>,
    /// The kinds that they can afford.
    pub buys: Vec<Kind>,
    /// The rules that they could invoke, or have.
    pub invokes: Vec<RuleNumber>,
    pub amend: Option<Amendable>,
    pub propose: bool,
    /// The open rules that they could veto, newest first.
    pub vetoes: Vec<RuleNumber>,
    /// The adopted rules that they could ask to veto.
    pub late_vetoes: Vec<RuleNumber>,
}

impl Legal {
    /// Everywhere that the usual force may go from a territory.
    pub fn moves<'a>(&'a self, from: &'a TerritoryId) -> impl Iterator<Item = &'a TerritoryId> {
        let sortie = self.from.get(from);
        let realm = sortie.and_then(|sortie| self.realms.get(sortie.realm?));
        sortie
            .into_iter()
            .flat_map(|sortie| &sortie.expansions)
            .chain(realm.into_iter().flatten())
            .filter(move |to| *to != from && sortie.is_some_and(|sortie| !sortie.barred.contains(to)))
    }
}

/// The player's latest move.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Amendable {
    pub from: TerritoryId,
    pub to: TerritoryId,
    pub took: Force,
    /// The most that it could have taken.
    pub available: Force,
}

impl Mornington {
    pub fn legal(&self, id: &SeatId) -> Legal {
        Legal { late_vetoes: self.late_vetoes(id), ..self.legal_without_late_vetoes(id) }
    }

    fn in_play(&self, id: &SeatId) -> Option<&Player> {
        self.players.get(id).filter(|player| self.status == Status::Playing && !player.is_out())
    }

    pub fn may_veto(&self, id: &SeatId) -> bool {
        self.in_play(id).is_some() && self.has_pepper(id)
    }

    /// The one part of `Legal` that grows with the book of rules.
    pub fn late_vetoes(&self, id: &SeatId) -> Vec<RuleNumber> {
        let rules = self.may_veto(id).then(|| self.rules.iter()).into_iter().flatten();
        let vetoable = rules.rev().filter(|rule| rule.status == RuleStatus::Adopted && rule.player != *id);
        vetoable.map(|rule| rule.number).collect()
    }

    pub fn legal_without_late_vetoes(&self, id: &SeatId) -> Legal {
        let Some(player) = self.in_play(id) else { return Legal::default() };
        let (tracking, grapes) = (self.options.tracking, player.purse.grapes);
        let in_force = self.in_force();
        let is_claimable = |at: &&TerritoryId| {
            let is_open = tracking == Tracking::Holders && self.holder(at).is_none();
            is_open
                && in_force.on_claim(id, at).is_some_and(|consequences| in_force.obstacle(&consequences, 0).is_none())
        };
        let buys = Vec::from_iter(
            Kind::ALL.into_iter().filter(|&kind| tracking == Tracking::Units && self.price(kind) <= grapes),
        );
        let held = self.held_by(id).filter(|_| tracking > Tracking::Rules);
        let mut realms: Vec<Vec<TerritoryId>> = vec![];
        for (at, _) in self.held_by(id).filter(|_| tracking == Tracking::Units) {
            if !realms.iter().any(|realm| realm.contains(at)) {
                realms.push(self.realm(at).into_iter().cloned().collect());
            }
        }
        Legal {
            from: held.map(|(at, territory)| (at.clone(), in_force.sortie(id, at, territory, &realms))).collect(),
            realms,
            claims: self.territories.keys().filter(is_claimable).cloned().collect(),
            buys,
            invokes: in_force.invocable(Situation::of(id, None, None), |_| true),
            amend: self.amendable_move(id).map(|latest| Amendable {
                from: latest.from.clone(),
                to: latest.to.clone(),
                took: latest.units.clone(),
                available: self.force(&latest.from).plus(&latest.units),
            }),
            propose: self.open_rule_of(id).is_none(),
            vetoes: self.open_to(id).filter(|_| self.has_pepper(id)).map(|rule| rule.number).collect(),
            late_vetoes: vec![],
        }
    }
}
