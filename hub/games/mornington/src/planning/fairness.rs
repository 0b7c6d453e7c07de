//! Whether anybody starts better placed than the others.

use adjudicator_engine::TerritoryId;
use adjudicator_floor::{Floor, Region, Survey, Warning, pairs};

/// So many moves more than another player needs to reach a plant are unfair.
const PLANT_HANDICAP: u32 = 2;
/// So many times more, or less, than an even share of the floor is unfair.
const LAND_HANDICAP: f64 = 2.0;
/// Past a table's worth of faults of one kind, more would say nothing new.
const NAMED: usize = 16;

struct Start<'a> {
    survey: &'a Survey<'a>,
    homes: Vec<&'a Region>,
    plants: Vec<&'a Region>,
}

pub(super) fn warnings(floor: &Floor, survey: &Survey, homes: &[TerritoryId], plants: &[TerritoryId]) -> Vec<Warning> {
    let regions = |ids: &[TerritoryId]| floor.territories.iter().filter(|region| ids.contains(&region.id)).collect();
    let start = Start { survey, homes: regions(homes), plants: regions(plants) };
    let mut warnings: Vec<_> = start.plants_by_homes().take(NAMED).collect();
    warnings.extend(start.neighbours().take(NAMED).chain(start.far_from_plants()).chain(start.uneven_land()));
    warnings
}

impl Start<'_> {
    fn moves(&self, from: &Region, to: &Region) -> Option<u32> {
        self.survey.moves(&from.id, &to.id)
    }

    fn plants_by_homes(&self) -> impl Iterator<Item = Warning> {
        let meetings = self.plants.iter().flat_map(|&plant| self.homes.iter().map(move |&home| (plant, home)));
        meetings.filter_map(|(plant, home)| match self.moves(plant, home)? {
            0 => Warning::about("plant-by-home", &[home], |home| format!("{home} is both a home and a plant.")),
            1 => Warning::about("plant-by-home", &[plant, home], |_| {
                format!("The plant in {} is next to the home in {}.", plant.label, home.label)
            }),
            _ => None,
        })
    }

    fn neighbours(&self) -> impl Iterator<Item = Warning> {
        pairs(&self.homes).filter(|(a, b)| self.moves(a, b) == Some(1)).filter_map(|(a, b)| {
            Warning::about("unfair-start", &[a, b], |homes| {
                format!("An unfair start: the homes in {homes} are neighbours, and can fight before anybody has moved.")
            })
        })
    }

    fn far_from_plants(&self) -> Option<Warning> {
        let to_plant = |home: &Region| self.plants.iter().filter_map(|plant| self.moves(home, plant)).min();
        // A plant that is too near a home has its own warning, and sets no standard.
        let best = self.homes.iter().filter_map(|home| to_plant(home)).min()?.max(2);
        let far = best + PLANT_HANDICAP;
        let homes: Vec<_> = self.homes.iter().copied().filter(|home| to_plant(home) >= Some(far)).collect();
        Warning::about("unfair-start", &homes, |homes| {
            format!(
                "An unfair start: from {homes} a plant is {far} or more moves away, and another home needs only {best}."
            )
        })
    }

    fn uneven_land(&self) -> impl Iterator<Item = Warning> {
        let shares = self.survey.shares(&self.homes.iter().map(|home| home.id.clone()).collect::<Vec<_>>());
        let total: f64 = shares.iter().sum();
        let even = total / shares.len() as f64;
        let uneven =
            self.homes.iter().zip(shares).filter(move |(_, share)| (share / even).max(even / share) > LAND_HANDICAP);
        uneven.take(NAMED).filter_map(move |(home, share)| {
            Warning::about("unfair-start", &[home], |home| {
                let [share, even] = [share, even].map(|land| (100.0 * land / total).round());
                format!("An unfair start: {home} is the nearest home to {share}% of the floor, and an even share is {even}%.")
            })
        })
    }
}
