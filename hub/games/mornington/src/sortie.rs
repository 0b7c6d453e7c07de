//! What a player may do from one of their territories.

use std::collections::BTreeMap;

use adjudicator_engine::{SeatId, TerritoryId};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::effect::{InForce, Moment, Party, Reach, Situation};
use super::invention::RuleNumber;
use super::options::Tracking;
use super::state::Territory;
use super::strength::Stance;
use super::units::{Force, Kind, Piece};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct Sortie {
    /// What a move takes unless changed.
    pub takes: Force,
    /// The empty territories that it may enter, and any of their own that it may leap to.
    pub expansions: Vec<TerritoryId>,
    /// Set if it may regroup: the index in `realms` of the territories that it can reach.
    pub realm: Option<usize>,
    pub attacks: Vec<TerritoryId>,
    /// Where a rule stops it from going or attacking, even within its realm.
    pub barred: Vec<TerritoryId>,
    /// Where the rules let only a part of it go, and that part.
    pub detachments: BTreeMap<TerritoryId, Force>,
    /// Set if a rule makes purchases here differ from the usual. A kind that they cannot buy is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "Partial<Record<Kind, number>>")]
    pub prices: Option<BTreeMap<Kind, u16>>,
    /// The rules that could transform a unit here.
    pub transforms: Vec<RuleNumber>,
    /// The units that could be lost in place of the casualty.
    pub casualties: Vec<Piece>,
}

impl Force {
    /// It without each kind, and each kind alone, the largest first.
    fn detachments(&self) -> Vec<Self> {
        let alone = Kind::ALL.map(|kind| self.only(kind));
        let mut parts = Vec::from_iter(alone.iter().flat_map(|alone| [self.minus(alone), alone.clone()]));
        parts.retain(|part| !part.is_empty() && part != self);
        parts.sort_by_key(|part| std::cmp::Reverse(part.size()));
        parts
    }
}

impl InForce<'_> {
    pub fn sortie(
        &self,
        player: &SeatId,
        at: &TerritoryId,
        territory: &Territory,
        realms: &[Vec<TerritoryId>],
    ) -> Sortie {
        let mut sortie = Sortie::default();
        self.add_attacks(&mut sortie, player, at);
        if self.game.options.tracking < Tracking::Units {
            return sortie;
        }
        let (units, grapes) = (&territory.units, self.game.players.get(player).map_or(0, |it| it.purse.grapes));
        let may_regroup = units.size() > 1 || grapes > 0;
        sortie = Sortie {
            takes: units.usual_march(),
            realm: realms.iter().position(|realm| may_regroup && realm.contains(at)),
            prices: self.prices(player, at, grapes),
            transforms: self.transforms(player, at, grapes),
            casualties: units.pieces().filter(|&piece| territory.casualty.is_some_and(|lost| lost != piece)).collect(),
            ..sortie
        };
        let realm = sortie.realm.map_or(&[][..], |realm| &realms[realm]);
        self.add_moves(&mut sortie, player, at, realm, may_regroup);
        sortie
    }

    fn add_attacks(&self, sortie: &mut Sortie, player: &SeatId, at: &TerritoryId) {
        let game = self.game;
        let units = |at| Some(&game.territories.get(at)?.units).filter(|_| game.options.tracking == Tracking::Units);
        for to in game.within(at, game.longest_reach(Reach::Attack)) {
            let Some(enemy) = game.holder(to).filter(|holder| *holder != player) else { continue };
            let battle = Some((Stance::Attacker, Party { player: enemy, at: Some(to), units: units(to) }));
            let Some(consequences) = self.on_attack(Situation { battle, ..Situation::of(player, Some(at), units(at)) })
            else {
                continue;
            };
            if self.obstacle(&consequences, 0).is_some() { &mut sortie.barred } else { &mut sortie.attacks }
                .push(to.clone());
        }
    }

    fn add_moves(
        &self,
        sortie: &mut Sortie,
        player: &SeatId,
        at: &TerritoryId,
        realm: &[TerritoryId],
        may_regroup: bool,
    ) {
        let (game, neighbours) = (self.game, self.game.neighbours(at));
        if !game.has_effect_at(Moment::Move) {
            return sortie.expansions.extend(neighbours.into_iter().filter(|to| game.holder(to).is_none()).cloned());
        }
        let (present, mut around) = (game.force(at), game.within(at, game.longest_reach(Reach::Move)));
        around.extend(realm.iter().filter(|to| *to != at));
        let parts = present.detachments();
        for to in around.into_iter().filter(|to| game.holder(to).is_none_or(|holder| holder == player && may_regroup)) {
            let is_in_realm = realm.contains(to);
            let is_a_step = is_in_realm || neighbours.contains(to);
            let may_go = |units: &Force| {
                let gain = i32::from(game.holder(to).is_none()) - i32::from(*units == present);
                (is_a_step || self.reach(Reach::Move, Situation::of(player, Some(at), Some(units)), to).is_some())
                    && self.obstacle(&self.on_move(player, at, to, units), gain).is_none()
            };
            if may_go(&sortie.takes) {
                sortie.expansions.extend((!is_in_realm).then(|| to.clone()));
            } else {
                sortie.barred.extend(is_a_step.then(|| to.clone()));
                sortie
                    .detachments
                    .extend(parts.iter().find(|part| may_go(part)).map(|part| (to.clone(), part.clone())));
            }
        }
    }

    fn prices(&self, player: &SeatId, at: &TerritoryId, grapes: u16) -> Option<BTreeMap<Kind, u16>> {
        let here = |kind| {
            let (price, consequences) = self.purchase(player, at, kind);
            Some((kind, price)).filter(|_| price <= grapes && self.obstacle(&consequences, -i32::from(price)).is_none())
        };
        let usual =
            Kind::ALL.into_iter().map(|kind| (kind, self.game.price(kind))).filter(|(_, price)| *price <= grapes);
        let prices = self
            .game
            .has_effect_at(Moment::Purchase)
            .then(|| Vec::from_iter(Kind::ALL.into_iter().filter_map(here)))?;
        (!usual.eq(prices.iter().copied())).then(|| prices.into_iter().collect())
    }
}
