//! From what the organiser asks for to a laid table.

use std::ops::RangeInclusive;

use adjudicator_engine::seating::Lineup;
use adjudicator_engine::{Name, Refusal, SeatId, TerritoryId, bad_setup};
use adjudicator_floor::{Floor, FloorPlan, Layout};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

use super::map::{self, Map, Province};
use super::state::{OneNight, Player};

const ROUNDS: RangeInclusive<u16> = 1..=200;
const USUAL_ROUNDS: u16 = 20;
const LEAST_PROVINCES: usize = 8;
/// What a floor made from a seed has.
const USUAL_PROVINCES: usize = 30;

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct OneNightSetup {
    /// Two; or one, to play against the hub.
    pub players: Vec<NightEntrant>,
    /// Left out, the game's own map.
    pub floor: Option<FloorPlan>,
    /// In place of `floor`: one from the floor editor.
    pub layout: Option<Layout>,
    pub options: Option<NightOptions>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NightEntrant {
    /// Left out, `p1` and `p2`.
    pub id: Option<SeatId>,
    pub name: Name,
    /// Give both players' or neither's.
    pub homes: Option<[TerritoryId; 3]>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NightOptions {
    /// From 1 to 200. Left out, 20.
    pub rounds: Option<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    floor: Floor,
    players: [Starter; 2],
    rounds: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct Starter {
    id: SeatId,
    name: Name,
    homes: [Province; 3],
    is_hub: bool,
}

impl OneNightSetup {
    pub fn settle(self, seed: u32) -> Result<Opening, Refusal> {
        let rounds = self.options.as_ref().and_then(|options| options.rounds).unwrap_or(USUAL_ROUNDS);
        if !ROUNDS.contains(&rounds) {
            return Err(bad_setup(format!("A game has {} to {} rounds.", ROUNDS.start(), ROUNDS.end())));
        }
        let hub = NightEntrant { id: Some(SeatId::known("hub")), name: Name::known("The hub"), homes: None };
        let entrants = match self.players.as_slice() {
            [alone] => [alone, &hub],
            [south, north] => [south, north],
            others => {
                let count = others.len();
                return Err(bad_setup(format!(
                    "A game takes two players, or one against the hub, and this has {count}."
                )));
            }
        };
        let map = Map::of(self.choose_floor(seed)?);
        check_floor(&map)?;
        let homes = match entrants.map(|entrant| &entrant.homes) {
            [None, None] if self.floor.is_none() && self.layout.is_none() => {
                [[28, 29, 30], [1, 2, 3]].map(|homes| homes.map(Province))
            }
            [None, None] => far_apart(&map),
            [Some(south), Some(north)] => given_homes(&map, [south, north])?,
            _ => return Err(bad_setup("Give both players their homes, or neither.")),
        };
        let mut lineup = Lineup::default();
        let mut starter = |place: usize| {
            let NightEntrant { id, name, .. } = entrants[place].clone();
            let is_hub = place >= self.players.len();
            lineup.admit(id, &name).map(|id| Starter { id, name, homes: homes[place], is_hub })
        };
        let players = [starter(0)?, starter(1)?];
        Ok(Opening { floor: map.floor.as_ref().clone(), players, rounds })
    }

    fn choose_floor(&self, seed: u32) -> Result<Floor, Refusal> {
        match (self.floor.clone(), &self.layout) {
            (None, None) => map::our_own(),
            (None, Some(layout)) => layout.floor(),
            (Some(_), Some(_)) => Err(bad_setup("Give a `floor` or a `layout`, and not both.")),
            (Some(FloorPlan { territories: Some(territories), borders, pattern: None, seed: None }), None) => {
                Floor::given(territories, borders)
            }
            (Some(FloorPlan { territories: None, borders: None, pattern, seed: given }), None) => {
                Ok(Floor::generate(pattern.unwrap_or_default(), USUAL_PROVINCES, given.unwrap_or(seed)))
            }
            (Some(_), None) => Err(bad_setup("A floor has `territories` and `borders`, or a `pattern` and a `seed`.")),
        }
    }
}

fn check_floor(map: &Map) -> Result<(), Refusal> {
    let count = map.provinces().count();
    if count < LEAST_PROVINCES {
        return Err(bad_setup(format!("A map needs {LEAST_PROVINCES} provinces, and this has {count}.")));
    }
    let joined = map.within(u32::MAX, [Province(1)]);
    match map.provinces().find(|province| !joined.contains(province)) {
        Some(apart) => Err(bad_setup(format!("No road leads from {} to {}.", map.name(Province(1)), map.name(apart)))),
        None => Ok(()),
    }
}

/// The two provinces that are furthest apart, each with its two nearest.
fn far_apart(map: &Map) -> [[Province; 3]; 2] {
    let furthest = |from| map.spread([from]).pop().map(|(to, distance)| (distance, from, to));
    let (_, south, north) = map.provinces().filter_map(furthest).max().unwrap_or((0, Province(1), Province(1)));
    let mut taken = vec![south, north];
    [south, north].map(|capital| {
        let mut near = map.within(u32::MAX, [capital]);
        near.retain(|province| !taken.contains(province));
        taken.extend(&near[..2]);
        [capital, near[0], near[1]]
    })
}

fn given_homes(map: &Map, ids: [&[TerritoryId; 3]; 2]) -> Result<[[Province; 3]; 2], Refusal> {
    let mut homes = vec![];
    for id in ids.into_iter().flatten() {
        let home = map.numbered(id).ok_or_else(|| bad_setup(format!("The home {id} is no province.")))?;
        if homes.contains(&home) {
            return Err(bad_setup(format!("{id} is given as a home twice.")));
        }
        homes.push(home);
    }
    Ok([0, 3].map(|first| [0, 1, 2].map(|place| homes[first + place])))
}

impl OneNight {
    pub fn as_setup(&self) -> Value {
        let floor = &*self.map.floor;
        let layout = (map::our_own().as_ref() != Ok(floor)).then(|| Layout::with_borders_of(floor));
        let people = self.players.0.iter().filter(|player| !player.is_hub);
        let players: Vec<_> = people.map(|player| json!({"name": player.name})).collect();
        json!({"players": players, "layout": layout, "options": {"rounds": self.rounds}})
    }
}

impl From<Opening> for OneNight {
    fn from(opening: Opening) -> Self {
        let player = |Starter { id, name, homes, is_hub }| Player::new(id, name, homes, is_hub);
        Self::new(Map::of(opening.floor), opening.players.map(player), opening.rounds)
    }
}
