//! What screens and scripts see. Nothing in Mornington Azad is secret: officials and players get only extra help.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_engine::{Millis, Name, SeatId, Seq, Status, TerritoryId, Viewer};
use adjudicator_floor::{Border, Floor, Terrain};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::bank::Basket;
use super::battle::{Battle, BattleRequest};
use super::clash::OpenClash;
use super::clock::Clock;
use super::dice::{Cast, DiceCall};
use super::double::Double;
use super::effect::EffectState;
use super::house_rule::HouseRuleView;
use super::invention::{Rule, RuleNumber};
use super::legal::Legal;
use super::options::Options;
use super::plant::Plant;
use super::state::{Mornington, Purse, Territory};
use super::units::{Force, Kind, Piece};
use super::veto::{Challenge, LastVeto};

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct MorningtonView {
    pub status: Status,
    pub winners: Vec<SeatId>,
    /// Whether the hall has been told that the game is over.
    pub proclaimed: bool,
    pub options: Options,
    pub clock: Clock,
    pub floor: Arc<Floor>,
    pub players: BTreeMap<SeatId, PlayerView>,
    /// Best first.
    pub standings: Vec<SeatId>,
    pub territories: BTreeMap<TerritoryId, TerritoryView>,
    pub rules: Vec<RuleView>,
    /// Carried over from an earlier game.
    pub house_rules: Vec<HouseRuleView>,
    /// By rule number, for those that have ended, will end, are invoked, or are the table's to apply.
    #[schema(value_type = BTreeMap<String, EffectState>)]
    pub effects: BTreeMap<RuleNumber, EffectState>,
    #[schema(value_type = Vec<Vec<TerritoryId>>)]
    pub passages: Vec<Border>,
    #[ts(type = "Record<Kind, number>")]
    pub prices: BTreeMap<Kind, u16>,
    pub bank: Basket,
    /// What the bank has paid out beyond what it had.
    pub overdraft: Basket,
    /// The latest move that says where it came from.
    pub last_move: Option<MoveView>,
    pub last_battle: Option<Battle>,
    /// The latest battle that has a result and no forces.
    pub last_clash: Option<OpenClash>,
    pub last_veto: Option<LastVeto>,
    pub requests: Vec<BattleRequest>,
    /// Rolls that are waiting for a pad.
    pub calls: Vec<DiceCall>,
    pub last_cast: Option<Cast>,
    pub challenges: Vec<Challenge>,
    /// For a player, their own; for an official, everybody's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub legal: Option<BTreeMap<SeatId, Legal>>,
    /// For officials.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub desk: Option<Desk>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct PlayerView {
    /// From 0, clockwise. It picks the player's colour and shape.
    pub seat: u8,
    pub name: Name,
    pub home: TerritoryId,
    #[serde(flatten)]
    pub purse: Purse,
    pub out: bool,
    /// Whether the hall has been told that they are out.
    pub fallen: bool,
    pub excluded: bool,
    pub warnings: u16,
    pub territories: u32,
    /// The grape value of their units.
    pub worth: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct TerritoryView {
    pub holder: Option<SeatId>,
    /// Kept true only in `units` tracking.
    pub units: Force,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub plant: Option<Plant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub terrain: Option<Terrain>,
    /// A casualty that may still be exchanged.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub casualty: Option<Piece>,
    /// The reading of the game clock from which units may leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub leave_at: Option<Millis>,
    /// The reading of the game clock from which its yield may be claimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub harvest_at: Option<Millis>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct MoveView {
    pub seq: Seq,
    pub from: TerritoryId,
    pub to: TerritoryId,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct RuleView {
    #[serde(flatten)]
    pub rule: Rule,
    /// Its effect, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub effect_text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub suggestion_text: Option<String>,
}

/// What waits for an official.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Desk {
    /// Marked for a census.
    pub doubtful_territories: Vec<TerritoryId>,
    pub doubtful_purses: Vec<SeatId>,
    /// Held, with no count of their units.
    pub uncounted: Vec<TerritoryId>,
    pub doubles: Vec<Double>,
    /// The latest battles that have a result and no forces.
    pub clashes: Vec<OpenClash>,
    /// Rules that still lack their words.
    pub unworded: Vec<RuleNumber>,
    /// Falls waiting to be proclaimed.
    pub falls: Vec<SeatId>,
    /// Who would win on the standings.
    pub leaders: Vec<SeatId>,
}

impl MorningtonView {
    pub fn of(game: &Mornington, viewer: &Viewer) -> Self {
        let mut view = Self::without_rules(game, viewer);
        view.rules = game.rules.iter().map(|rule| RuleView::of(rule, game)).collect();
        view.legal.iter_mut().flatten().for_each(|(id, legal)| legal.late_vetoes = game.late_vetoes(id));
        view
    }

    /// It leaves out `rules` and `late_vetoes`, which grow with the game.
    pub fn without_rules(game: &Mornington, viewer: &Viewer) -> Self {
        let standings = game.standings();
        let players = standings.iter().map(|&(id, fortune)| {
            let player = &game.players[id];
            let view = PlayerView {
                seat: player.seat,
                name: player.name.clone(),
                home: player.home.clone(),
                purse: player.purse.clone(),
                out: player.is_out(),
                fallen: player.has_fallen(),
                excluded: player.excluded,
                warnings: player.warnings,
                territories: fortune.territories,
                worth: fortune.worth,
            };
            (id.clone(), view)
        });
        let legal = |id: &SeatId| (id.clone(), game.legal_without_late_vetoes(id));
        let (bank, overdraft) = game.bank_and_overdraft();
        Self {
            status: game.status,
            winners: game.ending.iter().flat_map(|ending| ending.winners.clone()).collect(),
            proclaimed: game.proclaimed_winners().is_some(),
            options: game.options.clone(),
            clock: game.clock.clone(),
            floor: game.chart.floor.clone(),
            players: players.collect(),
            standings: standings.iter().map(|&(id, _)| id.clone()).collect(),
            territories: game
                .territories
                .iter()
                .map(|(id, territory)| (id.clone(), TerritoryView::of(territory)))
                .collect(),
            rules: vec![],
            house_rules: game.house_rules.iter().map(|rule| game.house_rule_view(rule)).collect(),
            effects: game.effect_states(),
            passages: game.passages().map(|(a, b)| (a.clone(), b.clone())).collect(),
            prices: Kind::ALL.into_iter().map(|kind| (kind, game.price(kind))).collect(),
            bank,
            overdraft,
            last_move: game.recent_moves.last().map(|latest| MoveView {
                seq: latest.seq,
                from: latest.from.clone(),
                to: latest.to.clone(),
            }),
            last_battle: game.last_battle.clone(),
            last_clash: game.clashes.last().cloned(),
            last_veto: game.last_veto.clone(),
            requests: game.requests.clone(),
            calls: game.calls.clone(),
            last_cast: game.last_cast.clone(),
            challenges: game.challenges.clone(),
            legal: match viewer {
                Viewer::Public => None,
                Viewer::Seat(id) => Some([legal(id)].into()),
                Viewer::Official => Some(game.players.keys().map(legal).collect()),
            },
            desk: (*viewer == Viewer::Official).then(|| Desk::of(game)),
        }
    }
}

impl RuleView {
    pub fn of(rule: &Rule, game: &Mornington) -> Self {
        let [effect_text, suggestion_text] =
            [&rule.effect, &rule.suggestion].map(|it| it.as_ref().map(|effect| game.describe(effect)));
        Self { rule: rule.clone(), effect_text, suggestion_text }
    }
}

impl TerritoryView {
    fn of(territory: &Territory) -> Self {
        Self {
            holder: territory.holder.clone(),
            units: territory.units.clone(),
            plant: territory.plant.clone(),
            terrain: territory.terrain.clone(),
            casualty: territory.casualty,
            leave_at: territory.leave_at(),
            harvest_at: territory.harvest_at(),
        }
    }
}

impl Desk {
    fn of(game: &Mornington) -> Self {
        Self {
            doubtful_territories: game
                .territories
                .iter()
                .filter(|(_, it)| it.is_doubtful())
                .map(|(id, _)| id.clone())
                .collect(),
            doubtful_purses: game.players.iter().filter(|(_, it)| it.in_doubt).map(|(id, _)| id.clone()).collect(),
            uncounted: game.uncounted().map(|(id, _)| id.clone()).collect(),
            doubles: game.doubles.clone(),
            clashes: game.clashes.clone(),
            unworded: game.rules.unworded().map(|rule| rule.number).collect(),
            falls: game.unproclaimed_falls().map(|(id, _)| id.clone()).collect(),
            leaders: game.leaders(),
        }
    }
}
