//! Where a game's homes and plants go on a drawn floor, and what is unfair about it.

use adjudicator_engine::{Refusal, TerritoryId};
use adjudicator_floor::{Border, Floor, Layout, Survey, Tape, Warning};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::fairness;
use crate::setup::plants_for;

#[derive(Serialize, TS, ToSchema)]
pub struct LayoutReview {
    /// Those that were found, with the overrides applied.
    #[schema(value_type = Vec<Vec<TerritoryId>>)]
    borders: Vec<Border>,
    warnings: Vec<Warning>,
    /// None until there are two territories.
    tape: Option<Tape>,
}

pub(super) fn review(layout: &Layout) -> Result<LayoutReview, Refusal> {
    if layout.territories.len() < 2 {
        return Ok(LayoutReview { borders: vec![], warnings: vec![], tape: None });
    }
    let floor = layout.floor()?;
    Ok(LayoutReview { warnings: warnings(layout, &floor), tape: Some(floor.tape()), borders: floor.borders })
}

pub(super) fn warnings(layout: &Layout, floor: &Floor) -> Vec<Warning> {
    let survey = Survey::of(floor);
    [survey.flaws(), fairness::warnings(floor, &survey, &layout.homes(), &layout.plants())].concat()
}

/// Clockwise. A floor outlives its roster, so homes are left out or added to suit the players who came.
pub(crate) fn homes_on(layout: &Layout, players: usize, survey: &Survey) -> Vec<TerritoryId> {
    let (marked, plants) = (layout.homes(), layout.plants());
    if marked.is_empty() && plants.is_empty() {
        return survey.evened(&survey.homes(players), plants_for(players));
    }
    let homes = survey.clockwise(survey.more_homes(players, &marked, &plants));
    let count = players.min(homes.len());
    (0..count).map(|seat| homes[seat * homes.len() / count].clone()).collect()
}

/// Those that are marked, or if none is, the usual number.
pub(crate) fn plants_on(layout: &Layout, homes: &[TerritoryId], survey: &Survey) -> Vec<TerritoryId> {
    Some(layout.plants())
        .filter(|marked| !marked.is_empty())
        .unwrap_or_else(|| survey.plants(plants_for(homes.len()), homes))
}

/// As a game of so many players would begin on its floor.
pub(super) fn furnished(mut layout: Layout, players: usize, floor: &Floor) -> Layout {
    let survey = Survey::of(floor);
    let homes = homes_on(&layout, players, &survey);
    let plants = plants_on(&layout, &homes, &survey);
    for plot in &mut layout.territories {
        (plot.home, plot.plant) = (homes.contains(&plot.id), plants.contains(&plot.id));
    }
    layout
}
