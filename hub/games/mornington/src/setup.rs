//! From what the organiser asks for to the opening position.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_engine::seating::{self, Lineup};
use adjudicator_engine::{Millis, Name, Refusal, SeatId, TerritoryId, bad_setup};
use adjudicator_floor::{Floor, FloorPlan, Layout, Survey, Terrain};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

use super::bank::{Basket, Helping};
use super::house_rule::{self, CarriedRule, HouseRule};
use super::options::{OptionChanges, Options, STANDARD_START, Tracking};
use super::planning::{homes_on, plants_on};
use super::plant::Plant;
use super::state::{Chart, Mornington, Player, Territory};

pub const PLAYER_LIMIT: usize = 16;

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MorningtonSetup {
    pub players: Vec<Entrant>,
    /// Left out, a floor of bricks from a fresh seed.
    pub floor: Option<FloorPlan>,
    /// In place of `floor`: a saved floor, with its homes, plants and terrain.
    pub layout: Option<Layout>,
    /// Left out, the hub places about three for every two players.
    pub plants: Option<Vec<TerritoryId>>,
    pub terrain: Option<BTreeMap<TerritoryId, Terrain>>,
    pub options: Option<OptionChanges>,
    /// What every player starts with.
    pub start: Option<Helping>,
    pub bank: Option<Helping>,
    /// In force from the start.
    pub house_rules: Option<Vec<CarriedRule>>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Entrant {
    /// Left out, `p1`, `p2` and so on.
    pub id: Option<SeatId>,
    pub name: Name,
    /// Give every player a home, or none.
    pub home: Option<TerritoryId>,
    /// Won in a pre-game, on top of the common start.
    pub prize: Option<Helping>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    floor: Floor,
    players: Vec<Starter>,
    plants: Vec<TerritoryId>,
    terrain: BTreeMap<TerritoryId, Terrain>,
    options: Options,
    bank: Basket,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    house_rules: Vec<HouseRule>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct Starter {
    id: SeatId,
    name: Name,
    home: TerritoryId,
    start: Basket,
}

impl MorningtonSetup {
    pub fn settle(self, seed: u32) -> Result<Opening, Refusal> {
        let count = self.players.len();
        check_count(count)?;
        let is_drawn = self.layout.is_some();
        let (floor, layout) = match (self.floor, self.layout) {
            (Some(_), Some(_)) => return Err(bad_setup("A game has either a `floor` or a `layout`.")),
            (None, Some(layout)) => (layout.floor()?, layout),
            (plan, None) => {
                let floor = floor_for(count, plan.unwrap_or_default(), seed)?;
                let bare = Layout::of(&floor);
                (floor, bare)
            }
        };
        let survey = Survey::of(&floor);
        // A seed gives the homes that it always has.
        let usual = || if is_drawn { homes_on(&layout, count, &survey) } else { survey.homes(count) };
        let homes = homes(&self.players, usual)?;
        let plants = self.plants.unwrap_or_else(|| plants_on(&layout, &homes, &survey));
        let mut terrain = layout.terrain();
        terrain.extend(self.terrain.unwrap_or_default());
        if let Some(stray) = homes.iter().chain(&plants).chain(terrain.keys()).find(|id| !survey.has(id)) {
            return Err(bad_setup(format!("The floor has no territory {stray}.")));
        }
        terrain.values().try_for_each(Terrain::check)?;

        let start = STANDARD_START.with(&self.start.unwrap_or_default());
        let players = starters(self.players, homes, start)?;
        let options = Options::default().with(&self.options.unwrap_or_default()).checked()?;
        let bank = Basket::standard_bank(count).with(&self.bank.unwrap_or_default());
        let house_rules = house_rule::carry(self.house_rules.unwrap_or_default(), &floor)?;
        Ok(Opening { floor, players, plants, terrain, options, bank, house_rules })
    }
}

pub fn check_count(players: usize) -> Result<(), Refusal> {
    seating::check_size(players, 2..=PLAYER_LIMIT)
}

pub fn plants_for(players: usize) -> usize {
    (3 * players).div_ceil(2)
}

/// The numbers of territories worth trying: the smallest first, since somebody has to tape them.
pub fn sizes_for(players: usize) -> impl Iterator<Item = usize> {
    let least = 6 * players + 6;
    (least..2 * least).step_by(4)
}

/// Whether no home need be next to another, or to a plant.
pub fn has_room(floor: &Floor, players: usize) -> bool {
    let survey = Survey::of(floor);
    let homes = survey.homes(players);
    let apart = |a| homes.iter().all(|b| a == b || survey.moves(a, b) != Some(1));
    homes.iter().all(apart) && survey.plants(plants_for(players), &homes).len() == plants_for(players)
}

fn floor_for(players: usize, plan: FloorPlan, seed: u32) -> Result<Floor, Refusal> {
    match plan {
        FloorPlan { territories: Some(territories), borders, pattern: None, seed: None } => {
            Floor::given(territories, borders)
        }
        FloorPlan { territories: None, borders: None, pattern, seed: chosen } => {
            let generate = |size| Floor::generate(pattern.unwrap_or_default(), size, chosen.unwrap_or(seed));
            let floor = sizes_for(players).map(generate).find(|floor| has_room(floor, players));
            floor.ok_or_else(|| bad_setup("That seed gives no floor with room for the plants. Try another."))
        }
        _ => Err(bad_setup("A floor has either `territories` and `borders`, or a `pattern` and a `seed`.")),
    }
}

fn homes(entrants: &[Entrant], otherwise: impl FnOnce() -> Vec<TerritoryId>) -> Result<Vec<TerritoryId>, Refusal> {
    let given: Vec<_> = entrants.iter().filter_map(|entrant| entrant.home.clone()).collect();
    let homes = if given.is_empty() { otherwise() } else { given };
    match homes.len() == entrants.len() {
        true => Ok(homes),
        false => {
            Err(bad_setup("Every player needs a home. Name all of them or none, on a floor with enough territories."))
        }
    }
}

fn starters(entrants: Vec<Entrant>, homes: Vec<TerritoryId>, common: Basket) -> Result<Vec<Starter>, Refusal> {
    let (mut lineup, mut starters) = (Lineup::default(), Vec::<Starter>::new());
    for (Entrant { id, name, prize, .. }, home) in entrants.into_iter().zip(homes) {
        let id = lineup.admit(id, &name)?;
        let start = common.plus(Basket::default().with(&prize.unwrap_or_default()));
        if starters.iter().any(|other| other.home == home) {
            return Err(bad_setup(format!("Two players have their home in {home}.")));
        }
        if start.force().is_empty() {
            return Err(bad_setup(format!("{name} would start with no units.")));
        }
        starters.push(Starter { id, name, home, start });
    }
    Ok(starters)
}

impl From<Opening> for Mornington {
    fn from(mut opening: Opening) -> Self {
        let territory = |id: &TerritoryId| Territory {
            plant: opening.plants.contains(id).then(Plant::default),
            terrain: opening.terrain.remove(id),
            ..Territory::default()
        };
        let ids = opening.floor.territories.iter().map(|region| &region.id);
        let mut game = Self {
            territories: ids.clone().cloned().zip(ids.map(territory)).collect(),
            supply: opening.players.iter().fold(opening.bank, |supply, player| supply.plus(player.start)),
            // The opening holds each start with its prize, so the common part is the least of each sort.
            common_start: opening.players.iter().map(|player| player.start).reduce(Basket::least).unwrap_or_default(),
            is_counted: opening.options.tracking == Tracking::Units,
            house_rules: opening.house_rules.into(),
            chart: Arc::new(Chart::of(opening.floor)),
            options: opening.options,
            ..Self::default()
        };
        for (seat, Starter { id, name, home, start }) in (0..).zip(opening.players) {
            game.put(&home, Some(&id), start.force());
            game.players.insert(id, Player::new(seat, name, home, start));
        }
        for rule in game.house_rules.clone().iter() {
            game.restart_effect(rule.number, Millis::ZERO);
        }
        game
    }
}

impl Mornington {
    pub fn as_setup(&self, at_start: &Self) -> Value {
        let mut layout = Layout::with_borders_of(&self.chart.floor);
        for plot in &mut layout.territories {
            let Territory { plant, terrain, .. } = at_start.territories.get(&plot.id).cloned().unwrap_or_default();
            plot.home = self.players.values().any(|player| player.home == plot.id);
            (plot.plant, plot.terrain) = (plant.is_some(), terrain);
        }
        // A latecomer may have been given the home of a player who had left it.
        let has_own_homes = layout.homes().len() == self.players.len();
        let entrant = |(_, Player { name, home, start, .. }): (_, &Player)| json!({"name": name, "home": has_own_homes.then_some(home), "prize": start.minus(self.common_start)});
        let players: Vec<_> = self.in_seat_order().into_iter().map(entrant).collect();
        let carried = |HouseRule { name, text, effect, author, origin, .. }: &HouseRule| json!({"name": name, "text": text, "effect": effect, "author": author, "origin": origin});
        let has_substance = |rule: &&HouseRule| rule.name.is_some() || rule.text.is_some() || rule.effect.is_some();
        let house_rules: Vec<_> = self.house_rules.iter().filter(has_substance).map(carried).collect();
        let bank = at_start.players.values().fold(at_start.supply, |bank, player| bank.minus(player.start));
        json!({
            "players": players,
            "layout": layout,
            "options": self.options,
            "start": self.common_start,
            "bank": (bank != Basket::standard_bank(at_start.players.len())).then_some(bank),
            "house_rules": house_rules,
        })
    }
}
