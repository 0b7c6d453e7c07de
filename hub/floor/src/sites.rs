//! Where homes and plants go.

use std::collections::{BTreeMap, VecDeque};

use adjudicator_types::TerritoryId;

use super::{Floor, Point, Region, geometry, pairs};

/// How many ways of turning the ring of homes round the rim are compared.
const TURNS: usize = 24;
/// So many centimetres of outline with no neighbour put a territory on the rim, however crooked the floor.
const LEAST_RIM: f64 = 40.0;

/// The number of moves between each pair of territories, or `u32::MAX` where there is no way.
pub(super) fn distances(count: usize, links: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<u32>> {
    let mut neighbours = vec![vec![]; count];
    for (a, b) in links {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let from = |start: usize| {
        let mut moves = vec![u32::MAX; count];
        moves[start] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(here) = queue.pop_front() {
            for &next in &neighbours[here] {
                if moves[next] == u32::MAX {
                    moves[next] = moves[here] + 1;
                    queue.push_back(next);
                }
            }
        }
        moves
    };
    (0..count).map(from).collect()
}

/// A floor, measured.
pub struct Survey<'a> {
    pub(super) floor: &'a Floor,
    places: BTreeMap<&'a TerritoryId, usize>,
    moves: Vec<Vec<u32>>,
}

impl<'a> Survey<'a> {
    pub fn of(floor: &'a Floor) -> Self {
        let places: BTreeMap<_, _> =
            floor.territories.iter().enumerate().map(|(index, region)| (&region.id, index)).collect();
        let links = floor.borders.iter().filter_map(|(a, b)| Some((*places.get(a)?, *places.get(b)?)));
        Self { floor, moves: distances(floor.territories.len(), links), places }
    }

    pub fn has(&self, id: &TerritoryId) -> bool {
        self.places.contains_key(id)
    }

    /// The fewest moves from one territory to another.
    pub fn moves(&self, from: &TerritoryId, to: &TerritoryId) -> Option<u32> {
        Some(self.moves[*self.places.get(from)?][*self.places.get(to)?]).filter(|&moves| moves != u32::MAX)
    }

    /// Homes at even steps clockwise round the rim, in the turn of the ring that keeps neighbours farthest apart.
    pub fn homes(&self, count: usize) -> Vec<TerritoryId> {
        let rim = self.rim();
        let ring = |turn: usize| {
            let mut homes = vec![];
            for home in 0..count {
                let spot = self.on_rim((home as f64 + turn as f64 / TURNS as f64) / count as f64);
                let free = (0..self.moves.len()).filter(|index| !homes.contains(index));
                homes.extend(free.min_by_key(|&index| (!rim[index], self.centre(index).distance(spot) as u32)));
            }
            homes
        };
        let crowding = |homes: &Vec<usize>| {
            let pairs = homes.iter().flat_map(|&a| homes.iter().filter(move |&&b| b != a).map(move |&b| (a, b)));
            pairs.map(|(a, b)| f64::from(self.moves[a][b]).powi(-6)).sum::<f64>()
        };
        let best = (0..TURNS).map(ring).min_by(|a, b| crowding(a).total_cmp(&crowding(b)));
        self.ids(best.unwrap_or_default())
    }

    /// `homes`, and more up to `count`: each on the rim, and as clear of the others and of the plants as may be.
    pub fn more_homes(&self, count: usize, homes: &[TerritoryId], plants: &[TerritoryId]) -> Vec<TerritoryId> {
        let (mut homes, plants, rim) = (self.indexes(homes), self.indexes(plants), self.rim());
        let nearest = |site: usize, others: &[usize]| others.iter().map(|&other| self.moves[site][other]).min();
        for _ in homes.len()..count {
            let merit = |&site: &usize| {
                let (to_home, to_plant) = (nearest(site, &homes).unwrap_or(2), nearest(site, &plants).unwrap_or(2));
                (to_plant > 0, to_home != u32::MAX, rim[site], to_home.min(2), to_plant.min(2), to_home)
            };
            let best = (0..self.moves.len()).filter(|site| !homes.contains(site)).max_by_key(merit);
            homes.extend(best);
        }
        self.ids(homes)
    }

    /// How many territories each home reaches first, with ties shared.
    pub fn shares(&self, homes: &[TerritoryId]) -> Vec<f64> {
        self.shares_at(&self.indexes(homes))
    }

    /// Nudges homes along the rim for as long as that evens their shares, and leaves room for so many plants.
    pub fn evened(&self, homes: &[TerritoryId], plants: usize) -> Vec<TerritoryId> {
        let (mut homes, rim) = (self.indexes(homes), self.rim());
        let faults = |homes: &[usize]| {
            let crowded = pairs(homes).filter(|&(&a, &b)| self.moves[a][b] < 2).count();
            let sites = self.moves.iter().filter(|moves| homes.iter().all(|&home| moves[home] >= 2)).count();
            let unevenness: f64 = self.shares_at(homes).iter().map(|share| share.recip()).sum();
            (crowded, plants.saturating_sub(sites), (1000.0 * unevenness) as u64)
        };
        loop {
            let steps = (0..homes.len()).flat_map(|seat| (0..rim.len()).map(move |site| (seat, site)));
            let nudged = steps.filter(|&(seat, site)| rim[site] && self.moves[homes[seat]][site] == 1);
            let nudged = nudged.map(|(seat, site)| [&homes[..seat], &[site], &homes[seat + 1..]].concat());
            match nudged.min_by_key(|nudged| faults(nudged)).filter(|best| faults(best) < faults(&homes)) {
                Some(better) => homes = better,
                None => return self.ids(homes),
            }
        }
    }

    /// In order round the floor's middle, from the one that is nearest its top left corner.
    pub fn clockwise(&self, ids: Vec<TerritoryId>) -> Vec<TerritoryId> {
        let bearing = |index: usize| {
            let (x, y) = self.centre(index).xy();
            let (across, down) = (x / f64::from(self.floor.width) - 0.5, y / f64::from(self.floor.height) - 0.5);
            down.atan2(across)
        };
        let mut indexes = self.indexes(&ids);
        indexes.sort_by(|&a, &b| bearing(a).total_cmp(&bearing(b)));
        let first = (0..indexes.len()).min_by_key(|&at| self.centre(indexes[at]).distance(Point(0, 0)) as u32);
        indexes.rotate_left(first.unwrap_or(0));
        self.ids(indexes)
    }

    /// Up to `count` territories, none in or next to a home, spread as evenly as may be.
    pub fn plants(&self, count: usize, homes: &[TerritoryId]) -> Vec<TerritoryId> {
        let homes = self.indexes(homes);
        let is_allowed = |&index: &usize| homes.iter().all(|&home| self.moves[home][index] >= 2);
        let allowed: Vec<usize> = (0..self.moves.len()).filter(is_allowed).collect();
        let quietest = |plants: &[usize]| {
            let push = |site: usize, plant: usize| self.centre(site).distance(self.centre(plant)).max(1.0).powi(-4);
            let crowding = |site: usize| plants.iter().map(|&plant| push(site, plant)).sum::<f64>();
            allowed
                .iter()
                .copied()
                .filter(|site| !plants.contains(site))
                .min_by(|&a, &b| crowding(a).total_cmp(&crowding(b)))
        };
        let mut plants = vec![];
        for _ in 0..count {
            plants.extend(quietest(&plants));
        }
        // Each in turn is lifted and put down again, which evens out the early choices.
        for _ in 0..3 * plants.len() {
            plants.remove(0);
            plants.extend(quietest(&plants));
        }
        plants.sort_unstable();
        self.ids(plants)
    }

    /// The point that lies a fraction of the way clockwise round the floor's edge.
    fn on_rim(&self, fraction: f64) -> Point {
        let (width, height) = (f64::from(self.floor.width), f64::from(self.floor.height));
        match fraction * 2.0 * (width + height) {
            along if along < width => Point::nearest(along, 0.0),
            along if along < width + height => Point::nearest(width, along - width),
            along if along < 2.0 * width + height => Point::nearest(2.0 * width + height - along, height),
            along => Point::nearest(0.0, 2.0 * (width + height) - along),
        }
    }

    fn shares_at(&self, homes: &[usize]) -> Vec<f64> {
        let mut shares = vec![0.0; homes.len()];
        for moves in &self.moves {
            let least = homes.iter().map(|&home| moves[home]).filter(|&moves| moves != u32::MAX).min();
            let first: Vec<_> = (0..homes.len()).filter(|&seat| Some(moves[homes[seat]]) == least).collect();
            first.iter().for_each(|&seat| shares[seat] += 1.0 / first.len() as f64);
        }
        shares
    }

    /// Whether each territory is on the rim.
    fn rim(&self) -> Vec<bool> {
        let regions = &self.floor.territories;
        let on_edge = |&Point(x, y): &Point| x == 0 || y == 0 || x == self.floor.width || y == self.floor.height;
        let is_on_rim = |(region, moves): (&Region, &Vec<u32>)| {
            let neighbours = regions.iter().zip(moves).filter(|(_, moves)| **moves == 1);
            let shared = neighbours.map(|(other, _)| geometry::shared_length(&region.shape, &other.shape));
            region.shape.iter().any(on_edge) || geometry::perimeter(&region.shape) - shared.sum::<f64>() >= LEAST_RIM
        };
        regions.iter().zip(&self.moves).map(is_on_rim).collect()
    }

    fn indexes(&self, ids: &[TerritoryId]) -> Vec<usize> {
        ids.iter().filter_map(|id| self.places.get(id).copied()).collect()
    }

    fn centre(&self, index: usize) -> Point {
        self.floor.territories[index].centre
    }

    fn ids(&self, indexes: Vec<usize>) -> Vec<TerritoryId> {
        indexes.into_iter().map(|index| self.floor.territories[index].id.clone()).collect()
    }
}
