use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightSide)]
#[ts(rename = "NightSide")]
pub enum Side {
    /// The first player of the setup, who starts at the bottom of our map.
    South,
    North,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::South, Self::North];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::South { Self::North } else { Self::South }
    }
}

/// A value for each side.
#[derive(Clone, Debug, Default)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Index<Side> for Pair<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for Pair<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
