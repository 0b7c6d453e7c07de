//! What can be wrong with a floor that somebody drew.

use std::collections::BTreeMap;

use adjudicator_types::TerritoryId;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Floor, Region, Survey, geometry};

/// In square centimetres: about 60 by 60.
const ROOM_TO_STAND: f64 = 3500.0;
const LABELS_NAMED: usize = 6;
const PAIRS_NAMED: usize = 10;

/// Advice only: a floor with warnings can be saved and played on.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[schema(as = FloorWarning)]
#[ts(rename = "FloorWarning")]
#[non_exhaustive]
pub struct Warning {
    pub code: &'static str,
    pub text: String,
    pub territories: Vec<TerritoryId>,
}

impl Warning {
    /// `say` is given the territories' labels, as a list in words.
    pub fn about(code: &'static str, regions: &[&Region], say: impl FnOnce(&str) -> String) -> Option<Self> {
        let mut labels: Vec<_> = regions.iter().take(LABELS_NAMED).map(|region| region.label.to_string()).collect();
        let last = match regions.len().saturating_sub(LABELS_NAMED) {
            0 => labels.pop()?,
            more => format!("{more} more"),
        };
        let list = if labels.is_empty() { last } else { format!("{} and {last}", labels.join(", ")) };
        Some(Self { code, text: say(&list), territories: regions.iter().map(|region| region.id.clone()).collect() })
    }
}

impl Survey<'_> {
    /// Faults of the floor itself, whatever stands on it.
    pub fn flaws(&self) -> Vec<Warning> {
        let floor = self.floor;
        let those =
            |is_so: &dyn Fn(&Region) -> bool| floor.territories.iter().filter(|it| is_so(it)).collect::<Vec<_>>();
        let reach = |from: &&Region| those(&|to| self.moves(&from.id, &to.id).is_some()).len();
        let mainland = floor.territories.iter().rev().max_by_key(reach);
        let islands = those(&|region| mainland.is_some_and(|main| self.moves(&main.id, &region.id).is_none()));
        let twisted = those(&|region| geometry::crosses_itself(&region.shape));
        let cramped = those(&|region| geometry::area(&region.shape) < ROOM_TO_STAND && !twisted.contains(&region));
        let flaws = [
            Warning::about("unreachable", &islands, |list| {
                format!("{list} cannot be reached from the rest of the floor. Close the gap, or add a border.")
            }),
            Warning::about("twisted", &twisted, |list| format!("The outline crosses itself in {list}.")),
            Warning::about("cramped", &cramped, |list| format!("There is hardly room to stand in {list}.")),
        ];
        flaws.into_iter().flatten().chain(overlaps(floor)).chain(shared_labels(floor)).collect()
    }
}

fn overlaps(floor: &Floor) -> impl Iterator<Item = Warning> {
    super::pairs(&floor.territories)
        .filter(|(a, b)| geometry::overlap(&a.shape, &b.shape))
        .filter_map(|(a, b)| Warning::about("overlap", &[a, b], |list| format!("{list} overlap.")))
        .take(PAIRS_NAMED)
}

fn shared_labels(floor: &Floor) -> impl Iterator<Item = Warning> {
    let mut by_label = BTreeMap::<_, Vec<_>>::new();
    for region in &floor.territories {
        by_label.entry(region.label.as_str().to_uppercase()).or_default().push(region);
    }
    by_label.into_iter().filter(|(_, regions)| regions.len() > 1).filter_map(|(label, regions)| {
        Warning::about("same-label", &regions, |_| format!("{} territories are labelled {label}.", regions.len()))
    })
}
