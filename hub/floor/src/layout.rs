//! A floor as an organiser draws, keeps and shares it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::fairness;
use crate::floor::{Border, Floor, GivenTerritory, Point, Survey, Tape, Warning, bad_setup};
use crate::mornington::setup::plants_for;
use crate::mornington::terrain::Terrain;
use crate::{Name, Refusal, TerritoryId};

/// Of all the shapes together. The work of finding borders and tape grows with its square.
const CORNER_LIMIT: usize = 4000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    territories: Vec<Plot>,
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
    id: TerritoryId,
    label: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    #[serde(deserialize_with = "whole_centimetres")]
    shape: Vec<Point>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    home: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    plant: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    terrain: Option<Terrain>,
}

#[derive(Serialize, TS, ToSchema)]
#[schema(as = LayoutReview)]
#[ts(rename = "LayoutReview")]
pub struct Review {
    /// Those that were found, with the overrides applied.
    #[schema(value_type = Vec<Vec<TerritoryId>>)]
    borders: Vec<Border>,
    warnings: Vec<Warning>,
    /// None until there are two territories.
    tape: Option<Tape>,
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
    pub(in crate::mornington) fn of(floor: &Floor) -> Self {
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

    pub(crate) fn floor(&self) -> Result<Floor, Refusal> {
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

    pub(super) fn review(&self) -> Result<Review, Refusal> {
        if self.territories.len() < 2 {
            return Ok(Review { borders: vec![], warnings: vec![], tape: None });
        }
        let floor = self.floor()?;
        Ok(Review { warnings: self.warnings(&floor), tape: Some(floor.tape()), borders: floor.borders })
    }

    pub(super) fn warnings(&self, floor: &Floor) -> Vec<Warning> {
        let survey = Survey::of(floor);
        [survey.flaws(), fairness::warnings(floor, &survey, &self.homes(), &self.plants())].concat()
    }

    pub(super) fn homes(&self) -> Vec<TerritoryId> {
        self.territories.iter().filter(|plot| plot.home).map(|plot| plot.id.clone()).collect()
    }

    pub(super) fn plants(&self) -> Vec<TerritoryId> {
        self.territories.iter().filter(|plot| plot.plant).map(|plot| plot.id.clone()).collect()
    }

    pub(in crate::mornington) fn terrain(&self) -> BTreeMap<TerritoryId, Terrain> {
        self.territories.iter().filter_map(|plot| Some((plot.id.clone(), plot.terrain.clone()?))).collect()
    }

    /// Clockwise. A floor outlives its roster, so homes are left out or added to suit the players who came.
    pub(in crate::mornington) fn homes_for(&self, players: usize, survey: &Survey) -> Vec<TerritoryId> {
        let (marked, plants) = (self.homes(), self.plants());
        if marked.is_empty() && plants.is_empty() {
            return survey.evened(&survey.homes(players), plants_for(players));
        }
        let homes = survey.clockwise(survey.more_homes(players, &marked, &plants));
        let count = players.min(homes.len());
        (0..count).map(|seat| homes[seat * homes.len() / count].clone()).collect()
    }

    /// Those that are marked, or if none is, the usual number.
    pub(in crate::mornington) fn plants_for(&self, homes: &[TerritoryId], survey: &Survey) -> Vec<TerritoryId> {
        Some(self.plants())
            .filter(|marked| !marked.is_empty())
            .unwrap_or_else(|| survey.plants(plants_for(homes.len()), homes))
    }

    /// As a game of so many players would begin on its floor.
    pub(super) fn furnished(mut self, players: usize, floor: &Floor) -> Self {
        let survey = Survey::of(floor);
        let homes = self.homes_for(players, &survey);
        let plants = self.plants_for(&homes, &survey);
        for plot in &mut self.territories {
            (plot.home, plot.plant) = (homes.contains(&plot.id), plants.contains(&plot.id));
        }
        self
    }
}
