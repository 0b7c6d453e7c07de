//! The provinces, and the map that comes with the game.

use std::fmt;
use std::sync::Arc;

use adjudicator_engine::{Name, Refusal, TerritoryId};
use adjudicator_floor::{Floor, GivenTerritory, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// Provinces in each row, from the north.
const ROWS: [i32; 7] = [3, 4, 5, 6, 5, 4, 3];
const RADIUS: f64 = 70.0;
const NAMES: &str = "Frostgate, High Lantern, Owl Keep, Tern Reach, Slate Stair, Bellwater, Cinder Moor, Grey Orchard, \
    Heron Flats, Tin Crown, Whisper Pass, Amber Shelf, Far Sallow, Glass Fen, West Mirror, East Mirror, Salt Loom, \
    Last Ferry, Opal Sound, Moth Hollow, Brass Crown, Reed Market, Red Terrace, Ember Heath, Cicada Wells, Fig Stair, \
    Coral Reach, Ibis Keep, Low Lantern, Sungate";

/// A province's number: its place, from 1, in the floor's list of territories.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, TS, ToSchema)]
#[schema(as = NightProvince)]
#[ts(rename = "NightProvince")]
pub struct Province(pub u16);

impl Province {
    fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }
}

impl fmt::Display for Province {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug)]
pub struct Map {
    pub floor: Arc<Floor>,
    neighbours: Vec<Vec<Province>>,
}

impl Map {
    pub fn of(floor: Floor) -> Self {
        let mut map = Self { neighbours: vec![vec![]; floor.territories.len()], floor: Arc::new(floor) };
        for (a, b) in &map.floor.clone().borders {
            if let Some((a, b)) = map.numbered(a).zip(map.numbered(b)) {
                map.neighbours[a.index()].push(b);
                map.neighbours[b.index()].push(a);
            }
        }
        map.neighbours.iter_mut().for_each(|around| around.sort());
        map
    }

    pub fn provinces(&self) -> impl Iterator<Item = Province> + use<> {
        (1..=u16::MAX).take(self.neighbours.len()).map(Province)
    }

    pub fn has(&self, province: Province) -> bool {
        province.index() < self.neighbours.len()
    }

    pub fn numbered(&self, id: &TerritoryId) -> Option<Province> {
        self.provinces().zip(&self.floor.territories).find(|(_, region)| region.id == *id).map(|(number, _)| number)
    }

    pub fn id(&self, province: Province) -> Option<&TerritoryId> {
        self.floor.territories.get(province.index()).map(|region| &region.id)
    }

    /// "Glass Fen (14)".
    pub fn name(&self, province: Province) -> String {
        let Some(region) = self.floor.territories.get(province.index()) else { return format!("province {province}") };
        let label = &region.label;
        region.name.as_ref().map_or_else(|| format!("province {label}"), |name| format!("{name} ({label})"))
    }

    pub fn around(&self, province: Province) -> &[Province] {
        self.neighbours.get(province.index()).map_or(&[], Vec::as_slice)
    }

    pub fn are_adjacent(&self, a: Province, b: Province) -> bool {
        self.around(a).contains(&b)
    }

    pub fn are_near(&self, a: Province, b: Province) -> bool {
        a == b || self.are_adjacent(a, b)
    }

    /// Every province that can be reached from these, nearest first, with its distance.
    pub fn spread(&self, from: impl IntoIterator<Item = Province>) -> Vec<(Province, u32)> {
        let mut is_reached = vec![false; self.neighbours.len()];
        let mut is_new =
            |province: &Province| is_reached.get_mut(province.index()).is_some_and(|it| !std::mem::replace(it, true));
        let mut reached: Vec<_> = from.into_iter().filter(&mut is_new).map(|province| (province, 0)).collect();
        let mut next = 0;
        while let Some(&(province, distance)) = reached.get(next) {
            reached.extend(self.around(province).iter().copied().filter(&mut is_new).map(|it| (it, distance + 1)));
            next += 1;
        }
        reached
    }

    pub fn within(&self, steps: u32, from: impl IntoIterator<Item = Province>) -> Vec<Province> {
        self.spread(from).into_iter().take_while(|(_, distance)| *distance <= steps).map(|(it, _)| it).collect()
    }
}

/// Thirty provinces, the same seen from either end: a half turn takes province N to 31 − N.
pub fn our_own() -> Result<Floor, Refusal> {
    // Corners, and the middles of edges, in quarters of a hexagon's width and eighths of its height.
    const OUTLINE: [(i32, i32); 12] =
        [(0, -4), (1, -3), (2, -2), (2, 0), (2, 2), (1, 3), (0, 4), (-1, 3), (-2, 2), (-2, 0), (-2, -2), (-1, -3)];
    let centres =
        (-3..).zip(ROWS).flat_map(|(row, count)| (0..count).map(move |at| (4 * at - 2 * (count - 1), 6 * row)));
    let province = |((number, (x, y)), name): ((u16, (i32, i32)), &str)| GivenTerritory {
        id: TerritoryId::known(number.to_string()),
        label: None,
        name: Some(Name::known(name)),
        shape: Some(OUTLINE.iter().map(|(across, down)| weathered(x + across, y + down)).collect()),
    };
    Floor::given((1..).zip(centres).zip(NAMES.split(", ")).map(province).collect(), None)
}

/// Sines are odd functions, so the half turn survives.
fn weathered(across: i32, down: i32) -> Point {
    let (x, y) = (f64::from(across) * RADIUS * 3_f64.sqrt() / 4.0, f64::from(down) * RADIUS / 4.0);
    let drift_x = 7.0 * (0.011 * x + 0.019 * y).sin() + 4.0 * (0.083 * x - 0.071 * y).sin();
    let drift_y = 7.0 * (0.017 * x - 0.009 * y).sin() + 4.0 * (0.067 * x + 0.097 * y).sin();
    Point((x + drift_x).round() as i32, (y + drift_y).round() as i32)
}
