//! A floor as an organiser draws, keeps and shares it.

use std::collections::{BTreeMap, BTreeSet};

use adjudicator_types::{Name, Refusal, TerritoryId, bad_setup};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Border, Floor, GivenTerritory, Point, Terrain};

/// Of all the shapes together. The work of finding borders and tape grows with its square.
const CORNER_LIMIT: usize = 4000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub territories: Vec<Plot>,
    /// Borders between territories that do not touch.
    #[serde(default)]
    #[schema(value_type = Vec<Vec<TerritoryId>>)]
    joined: Vec<Border>,
    /// Territories that touch, and yet have no border.
    #[serde(default)]
    #[schema(value_type = Vec<Vec<TerritoryId>>)]
    parted: Vec<Border>,
}

/// A territory, and what stands in it at the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Plot {
    pub id: TerritoryId,
    label: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    #[serde(deserialize_with = "whole_centimetres")]
    shape: Vec<Point>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub home: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub plant: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
}

/// Other programs write 120 as 120.0. A true fraction is refused, since it is likelier to be in metres.
fn whole_centimetres<'de, D: Deserializer<'de>>(shape: D) -> Result<Vec<Point>, D::Error> {
    let whole = |measure: f64| match measure.fract() == 0.0 {
        true => Ok(measure as i32),
        false => Err(serde::de::Error::custom(format!("{measure} is not a whole number of centimetres"))),
    };
    Vec::<(f64, f64)>::deserialize(shape)?.into_iter().map(|(x, y)| Ok(Point(whole(x)?, whole(y)?))).collect()
}

impl Layout {
    pub fn of(floor: &Floor) -> Self {
        let plots = floor.territories.iter().cloned().map(|region| Plot {
            id: region.id,
            label: region.label,
            name: region.name,
            shape: region.shape,
            home: false,
            plant: false,
            terrain: None,
        });
        Self { territories: plots.collect(), joined: vec![], parted: vec![] }
    }

    /// Like `of`, but it keeps borders that the shapes alone would not give.
    pub fn with_borders_of(floor: &Floor) -> Self {
        let bare = Self::of(floor);
        let found = bare.floor().map(|found| found.borders).unwrap_or_default();
        let beyond = |some: &[Border], others: &[Border]| {
            let others: BTreeSet<_> = others.iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
            some.iter().filter(|(a, b)| !others.contains(&(a, b))).cloned().collect()
        };
        Self { joined: beyond(&floor.borders, &found), parted: beyond(&found, &floor.borders), ..bare }
    }

    pub fn floor(&self) -> Result<Floor, Refusal> {
        let corners: usize = self.territories.iter().map(|plot| plot.shape.len()).sum();
        if corners > CORNER_LIMIT {
            return Err(bad_setup(format!("A floor has {CORNER_LIMIT} corners at most, and this has {corners}.")));
        }
        for plot in &self.territories {
            if plot.label.is_blank() {
                return Err(bad_setup(format!("The territory {} has no label.", plot.id)));
            }
            let terrain = plot.terrain.as_ref().map(Terrain::check).transpose();
            terrain.map_err(|refusal| bad_setup(format!("In {}: {refusal}", plot.label)))?;
        }
        let given = self.territories.iter().map(|plot| GivenTerritory {
            id: plot.id.clone(),
            label: Some(plot.label.clone()),
            name: plot.name.clone().filter(|name| !name.is_blank()),
            shape: Some(plot.shape.clone()),
        });
        let given: Vec<_> = given.collect();
        let found = Floor::given(given.clone(), None)?;
        if self.joined.is_empty() && self.parted.is_empty() {
            return Ok(found);
        }
        let is_there = |id: &&TerritoryId| self.territories.iter().any(|plot| plot.id == **id);
        if let Some(stray) = self.parted.iter().flat_map(|(a, b)| [a, b]).find(|id| !is_there(id)) {
            return Err(bad_setup(format!("A border names {stray}, which is no territory.")));
        }
        let parted: BTreeSet<_> = self.parted.iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        if let Some((a, b)) = self.joined.iter().find(|(a, b)| parted.contains(&(a, b))) {
            return Err(bad_setup(format!("{a} and {b} are both joined and parted.")));
        }
        let kept = found.borders.into_iter().filter(|(a, b)| !parted.contains(&(a, b)));
        Floor::given(given, Some(kept.chain(self.joined.iter().cloned()).collect()))
    }

    pub fn homes(&self) -> Vec<TerritoryId> {
        self.territories.iter().filter(|plot| plot.home).map(|plot| plot.id.clone()).collect()
    }

    pub fn plants(&self) -> Vec<TerritoryId> {
        self.territories.iter().filter(|plot| plot.plant).map(|plot| plot.id.clone()).collect()
    }

    pub fn terrain(&self) -> BTreeMap<TerritoryId, Terrain> {
        self.territories.iter().filter_map(|plot| Some((plot.id.clone(), plot.terrain.clone()?))).collect()
    }
}
