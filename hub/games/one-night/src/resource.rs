//! Barracks, fortresses, universities and temples.

use std::fmt;

use adjudicator_engine::Ruled;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::map::Province;
use super::piece::{Colour, Unit};
use super::side::Side;
use super::{Decision, Event, OneNight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightWorks)]
#[ts(rename = "NightWorks")]
pub enum Works {
    Barracks,
    Fortress,
    University,
    Temple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[schema(as = NightResource)]
#[ts(rename = "NightResource")]
pub struct Resource {
    pub kind: Works,
    pub province: Province,
    pub side: Side,
    pub is_upgraded: bool,
}

impl Works {
    pub const ALL: [Self; 4] = [Self::Barracks, Self::Fortress, Self::University, Self::Temple];

    pub fn serves(self) -> Colour {
        [Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow][self as usize]
    }

    fn bonus(self) -> u32 {
        if matches!(self, Self::Barracks | Self::Fortress) { 1 } else { 2 }
    }

    pub fn cost(self, is_upgraded: bool) -> u32 {
        self.bonus() + if is_upgraded { 2 } else { 0 }
    }
}

impl fmt::Display for Works {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["barracks", "fortress", "university", "temple"][*self as usize])
    }
}

impl OneNight {
    pub fn resource(&self, province: Province, kind: Works) -> Option<&Resource> {
        self.resources.iter().find(|it| it.province == province && it.kind == kind)
    }

    pub fn resource_bonus(&self, unit: &Unit) -> u32 {
        let serves = |it: &&Resource| {
            unit.is(it.side, it.kind.serves())
                && (it.province == unit.province || it.is_upgraded && self.map.are_adjacent(it.province, unit.province))
        };
        self.resources.iter().filter(serves).map(|it| it.kind.bonus()).sum()
    }

    pub fn upgraded(&self, side: Side, kind: Works) -> impl Iterator<Item = &Resource> {
        self.resources.iter().filter(move |it| it.side == side && it.kind == kind && it.is_upgraded)
    }

    /// What so many points would build here, or upgrade.
    pub fn buildable(&self, side: Side, province: Province, points: u32) -> Vec<Works> {
        let is_within_means = |kind: &Works| match self.resource(province, *kind) {
            None => kind.cost(false) <= points,
            Some(plain) => plain.side == side && !plain.is_upgraded && kind.cost(true) <= points,
        };
        Works::ALL.into_iter().filter(is_within_means).collect()
    }

    pub fn seizable(&self, side: Side, province: Province, points: u32) -> Vec<Works> {
        let here = self.resources.iter().filter(|it| it.province == province && it.side != side);
        here.filter(|it| it.kind.cost(it.is_upgraded) <= points).map(|it| it.kind).collect()
    }
}

impl Decision<'_, '_> {
    pub fn build(&mut self, side: Side, province: Province, kind: Works) -> Ruled {
        let is_upgraded = self.game.resource(province, kind).is_some();
        self.emit(Event::Built { resource: Resource { kind, province, side, is_upgraded } })
    }
}
