//! A floor that the organiser supplies.

use std::collections::{BTreeMap, BTreeSet};

use adjudicator_types::{Name, Refusal, TerritoryId, bad_setup};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Border, Floor, Point, Region, geometry, sketch, touching};

const TERRITORY_LIMIT: usize = 400;
const BORDER_LIMIT: usize = 4000;
const CORNER_LIMIT: usize = 64;
/// A kilometre.
const EXTENT_LIMIT: u32 = 100_000;

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct GivenTerritory {
    pub id: TerritoryId,
    pub label: Option<Name>,
    pub name: Option<Name>,
    /// Its corners, in centimetres. Give every territory a shape, or none.
    pub shape: Option<Vec<Point>>,
}

impl Floor {
    pub fn given(territories: Vec<GivenTerritory>, borders: Option<Vec<Border>>) -> Result<Self, Refusal> {
        if !(2..=TERRITORY_LIMIT).contains(&territories.len()) {
            let count = territories.len();
            return Err(bad_setup(format!("A floor has 2 to {TERRITORY_LIMIT} territories, and this has {count}.")));
        }
        let mut places = BTreeMap::new();
        for (index, territory) in territories.iter().enumerate() {
            if places.insert(&territory.id, index).is_some() {
                return Err(bad_setup(format!("Two territories have the id {}.", territory.id)));
            }
        }
        let links = borders.as_deref().map(|borders| links(borders, &places)).transpose()?;
        let shapes = match (territories.iter().any(|territory| territory.shape.is_some()), &links) {
            (true, _) => territories.iter().map(checked_shape).collect::<Result<_, _>>()?,
            (false, Some(links)) => sketch::draw(territories.len(), links),
            (false, None) => return Err(bad_setup("A floor without shapes needs its `borders`.")),
        };

        let (low, high) = geometry::bounds(shapes.iter().flatten());
        let region = |(given, shape): (GivenTerritory, Vec<Point>)| {
            let shape: Vec<_> = shape.iter().map(|point| Point(point.0 - low.0, point.1 - low.1)).collect();
            let label = given.label.unwrap_or_else(|| Name::known(given.id.as_str().to_uppercase()));
            Region { id: given.id, label, name: given.name, centre: geometry::heart(&shape), shape }
        };
        let regions: Vec<_> = territories.into_iter().zip(shapes).map(region).collect();
        let border = |&(a, b): &(usize, usize)| (regions[a].id.clone(), regions[b].id.clone());
        let apart = |&&(a, b): &&(usize, usize)| !geometry::touch(&regions[a].shape, &regions[b].shape);
        let (borders, bridges): (Vec<_>, _) = match &links {
            Some(links) => (links.iter().map(border).collect(), links.iter().filter(apart).map(border).collect()),
            None => (touching(&regions), vec![]),
        };
        if borders.len() > BORDER_LIMIT {
            return Err(bad_setup(format!("A floor has {BORDER_LIMIT} borders at most.")));
        }
        Ok(Self { width: high.0 - low.0, height: high.1 - low.1, territories: regions, borders, bridges })
    }
}

/// The borders as pairs of indexes, each once.
fn links(borders: &[Border], places: &BTreeMap<&TerritoryId, usize>) -> Result<BTreeSet<(usize, usize)>, Refusal> {
    let place =
        |id| places.get(id).copied().ok_or_else(|| bad_setup(format!("A border names {id}, which is no territory.")));
    let mut links = BTreeSet::new();
    for (from, to) in borders {
        let (a, b) = (place(from)?, place(to)?);
        if a == b {
            return Err(bad_setup(format!("A border joins {from} to itself.")));
        }
        links.insert((a.min(b), a.max(b)));
    }
    Ok(links)
}

fn checked_shape(territory: &GivenTerritory) -> Result<Vec<Point>, Refusal> {
    let id = &territory.id;
    let too_far = |point: &Point| point.0.unsigned_abs().max(point.1.unsigned_abs()) > EXTENT_LIMIT;
    match &territory.shape {
        None => Err(bad_setup(format!("{id} has no shape. Give every territory a shape, or none."))),
        Some(shape) if !(3..=CORNER_LIMIT).contains(&shape.len()) => {
            Err(bad_setup(format!("The shape of {id} needs 3 to {CORNER_LIMIT} corners.")))
        }
        Some(shape) if shape.iter().any(too_far) => {
            Err(bad_setup(format!("The shape of {id} reaches past {EXTENT_LIMIT} cm.")))
        }
        Some(shape) => Ok(shape.clone()),
    }
}
