use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use adjudicator_engine::{Millis, Name, SeatId, Seq, Status, TerritoryId};
use adjudicator_floor::{Floor, Terrain};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::bank::Basket;
use super::battle::{Battle, BattleRequest};
use super::clash::OpenClash;
use super::clock::Clock;
use super::dice::{Cast, DiceCall};
use super::double::{Double, RecentMove};
use super::effect::Progress;
use super::ending::Ending;
use super::house_rule::HouseRule;
use super::invention::RuleNumber;
use super::options::Options;
use super::plant::Plant;
use super::rulebook::Rulebook;
use super::units::{Force, Piece};
use super::veto::{Challenge, LastVeto};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mornington {
    pub chart: Arc<Chart>,
    pub options: Options,
    pub status: Status,
    pub ending: Option<Ending>,
    pub clock: Clock,
    pub players: BTreeMap<SeatId, Player>,
    pub territories: BTreeMap<TerritoryId, Territory>,
    pub rules: Rulebook,
    pub house_rules: Arc<[HouseRule]>,
    pub struck_house_rules: BTreeSet<RuleNumber>,
    pub progress: Progress,
    /// All the fruit there is, in play or in the bank.
    pub supply: Basket,
    /// What every player began with, prizes aside.
    pub common_start: Basket,
    /// Whether a census has been closed since the hub last lost sight of the floor.
    pub is_counted: bool,
    pub last_battle: Option<Battle>,
    pub clashes: Vec<OpenClash>,
    pub last_veto: Option<LastVeto>,
    pub requests: Vec<BattleRequest>,
    pub calls: Vec<DiceCall>,
    pub calls_made: u32,
    pub last_cast: Option<Cast>,
    pub challenges: Vec<Challenge>,
    pub recent_moves: Vec<RecentMove>,
    pub doubles: Vec<Double>,
}

/// The floor, which never changes, indexed.
#[derive(Debug, Default, PartialEq)]
pub struct Chart {
    pub floor: Arc<Floor>,
    pub neighbours: BTreeMap<TerritoryId, BTreeSet<TerritoryId>>,
    labels: BTreeMap<TerritoryId, Name>,
}

impl Chart {
    pub fn of(floor: Floor) -> Self {
        let labels = floor.territories.iter().map(|region| (region.id.clone(), region.label.clone())).collect();
        Self { neighbours: floor.neighbours(), labels, floor: Arc::new(floor) }
    }
}

/// Slices of cake and the like, by the territory that yielded them.
pub type Yields = BTreeMap<TerritoryId, u16>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Purse {
    pub grapes: u16,
    pub peppers: u16,
    #[schema(value_type = BTreeMap<String, u16>)]
    pub yields: Yields,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub seat: u8,
    pub name: Name,
    /// The entry at which they took the seat.
    pub since: Seq,
    pub home: TerritoryId,
    /// What they began with, prizes and all.
    pub start: Basket,
    pub victories: usize,
    pub purse: Purse,
    /// Whether the purse is marked for a census.
    pub in_doubt: bool,
    pub warnings: u16,
    pub excluded: bool,
    pub fall: Option<Fall>,
    pub latest_casualty: Option<TerritoryId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fall {
    pub at: Millis,
    pub proclaimed: bool,
    /// Handed back if the fall turns out to be the record's mistake.
    pub forfeited: Purse,
}

impl Player {
    pub fn new(seat: u8, name: Name, home: TerritoryId, start: Basket) -> Self {
        Self {
            seat,
            name,
            since: Seq(0),
            home,
            start,
            victories: 0,
            purse: Purse { grapes: start.grapes, peppers: start.peppers, ..Purse::default() },
            in_doubt: false,
            warnings: 0,
            excluded: false,
            fall: None,
            latest_casualty: None,
        }
    }

    /// Whether they are out, and that has been proclaimed.
    pub fn has_fallen(&self) -> bool {
        self.fall.as_ref().is_some_and(|fall| fall.proclaimed)
    }

    pub fn is_out(&self) -> bool {
        self.fall.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Territory {
    pub holder: Option<SeatId>,
    /// Who last lost it.
    pub former: Option<SeatId>,
    /// The flag that a camera saw on it, for as long as the record disagrees.
    pub sighted: Option<Option<SeatId>>,
    pub units: Force,
    pub plant: Option<Plant>,
    pub terrain: Option<Terrain>,
    /// Whether it is marked for a census.
    pub in_doubt: bool,
    /// The casualty that its holder may still exchange for another.
    pub casualty: Option<Piece>,
    /// By the game clock, like `harvested_at`.
    pub entered_at: Option<Millis>,
    pub harvested_at: Option<Millis>,
}

impl Mornington {
    pub fn name<'a>(&'a self, player: &'a SeatId) -> &'a str {
        self.players.get(player).map_or(player.as_str(), |player| player.name.in_sentence())
    }

    pub fn label<'a>(&'a self, territory: &'a TerritoryId) -> &'a str {
        self.chart.labels.get(territory).map_or(territory.as_str(), Name::in_sentence)
    }

    pub fn in_seat_order(&self) -> Vec<(&SeatId, &Player)> {
        let mut players: Vec<_> = self.players.iter().collect();
        players.sort_by_key(|(_, player)| player.seat);
        players
    }

    pub fn holder(&self, territory: &TerritoryId) -> Option<&SeatId> {
        self.territories.get(territory)?.holder.as_ref()
    }

    pub fn force(&self, territory: &TerritoryId) -> Force {
        self.territories.get(territory).map(|territory| territory.units.clone()).unwrap_or_default()
    }

    pub fn held_by<'a>(&'a self, player: &'a SeatId) -> impl Iterator<Item = (&'a TerritoryId, &'a Territory)> {
        self.territories.iter().filter(move |(_, territory)| territory.holder.as_ref() == Some(player))
    }

    /// By the tape, and by any passage that a rule has opened.
    pub fn neighbours(&self, territory: &TerritoryId) -> BTreeSet<&TerritoryId> {
        self.chart.neighbours.get(territory).into_iter().flatten().chain(self.passages_from(territory)).collect()
    }

    pub fn are_adjacent(&self, a: &TerritoryId, b: &TerritoryId) -> bool {
        self.neighbours(a).contains(b)
    }

    /// Sets what stands in a territory. Every change of force comes through here.
    pub fn put(&mut self, at: &TerritoryId, holder: Option<&SeatId>, units: Force) {
        // There is only one of each invented unit.
        for &rule in &units.invented {
            if let Some(elsewhere) = self.whereabouts(rule).filter(|elsewhere| elsewhere != at) {
                self.remove(&elsewhere, &Force::of(Piece::Invented(rule)));
            }
        }
        let Some(territory) = self.territories.get_mut(at) else { return };
        let changes_hands = territory.holder.as_ref() != holder;
        if changes_hands {
            territory.entered_at = None;
            territory.former = territory.holder.clone().or(territory.former.take());
            territory.sighted.take_if(|flag| flag.as_ref() == holder);
            self.requests.retain(|request| request.from != *at && request.to != *at);
        }
        if changes_hands || territory.units != units {
            (territory.holder, territory.units) = (holder.cloned(), units);
            self.close_choices(at);
        }
    }

    pub fn add(&mut self, at: &TerritoryId, player: &SeatId, units: &Force) {
        self.put(at, Some(player), self.force(at).plus(units));
    }

    pub fn remove(&mut self, at: &TerritoryId, units: &Force) {
        let left = self.force(at).minus(units);
        let holder = self.holder(at).filter(|_| !left.is_empty()).cloned();
        self.put(at, holder.as_ref(), left);
    }

    pub fn with_player(&mut self, player: &SeatId, change: impl FnOnce(&mut Player)) {
        self.players.get_mut(player).map(change);
    }

    pub fn with_territory(&mut self, territory: &TerritoryId, change: impl FnOnce(&mut Territory)) {
        self.territories.get_mut(territory).map(change);
    }

    /// Adds grapes to a purse, or takes them.
    pub fn pay(&mut self, player: &SeatId, grapes: i32) {
        self.with_player(player, |player| {
            player.purse.grapes =
                i32::from(player.purse.grapes).saturating_add(grapes).clamp(0, u16::MAX.into()) as u16;
        });
    }
}
