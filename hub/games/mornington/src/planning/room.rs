//! Fitting a floor into a room.

use adjudicator_engine::{Refusal, bad_setup};
use adjudicator_floor::{Floor, Grid, Pattern};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::setup::{has_room, sizes_for};

const CENTIMETRES_IN_A_FOOT: f64 = 30.48;
/// A kilometre.
const SIDE_LIMIT: f64 = 100_000.0;

/// How a floor is fitted, from roomy to tight. All are in centimetres.
const FITS: [Fit; 4] = [
    Fit { walkway: 100, cell: Grid::CELL },
    Fit { walkway: 50, cell: Grid::CELL },
    Fit { walkway: 50, cell: (110, 90) },
    Fit { walkway: 50, cell: (100, 80) },
];

#[derive(Clone, Copy, Debug, Default, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LengthUnit {
    #[default]
    Metres,
    Feet,
}

/// The clear floor, in the brief's unit.
#[derive(Clone, Copy, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    length: f64,
    width: f64,
}

/// A room in centimetres, with its long side across.
#[derive(Clone, Copy)]
pub(super) struct Space {
    across: i32,
    down: i32,
    unit: LengthUnit,
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    walkway: i32,
    cell: (i32, i32),
}

impl LengthUnit {
    /// Rounded up to a tenth.
    pub(super) fn say(self, centimetres: i32) -> String {
        let tenths = (f64::from(centimetres) * 10.0 / self.centimetres()).ceil();
        format!("{} {}", tenths / 10.0, self.symbol())
    }

    pub(super) fn symbol(self) -> &'static str {
        match self {
            Self::Metres => "m",
            Self::Feet => "ft",
        }
    }

    pub(super) fn centimetres(self) -> f64 {
        match self {
            Self::Metres => 100.0,
            Self::Feet => CENTIMETRES_IN_A_FOOT,
        }
    }
}

impl Room {
    pub(super) fn measured(self, unit: LengthUnit) -> Result<Space, Refusal> {
        let [across, down] =
            [self.length.max(self.width), self.length.min(self.width)].map(|it| it * unit.centimetres());
        match down > 0.0 && across <= SIDE_LIMIT {
            true => Ok(Space { across: across.round() as i32, down: down.round() as i32, unit }),
            false => {
                Err(bad_setup(format!("A room's sides are above 0, and at most {}.", unit.say(SIDE_LIMIT as i32))))
            }
        }
    }
}

impl Space {
    /// The roomiest floor that fits, and of those the least to tape.
    pub(super) fn fit(self, players: usize, pattern: Pattern, seed: u32) -> Option<(Floor, Fit)> {
        FITS.into_iter().find_map(|fit| {
            let within = (self.across - 2 * fit.walkway, self.down - 2 * fit.walkway);
            let grids = sizes_for(players).filter_map(|size| Grid::within(within, size, fit.cell));
            let floor = grids.map(|grid| Floor::on(grid, pattern, seed)).find(|floor| has_room(floor, players))?;
            Some((floor, fit))
        })
    }

    pub(super) fn too_small(self, players: usize, pattern: Pattern, seed: u32) -> Refusal {
        let most = (2..players).rev().find(|&fewer| self.fit(fewer, pattern, seed).is_some());
        let holds = most.map_or("That room is too small for a game.".into(), |most| {
            format!("That room holds {most} players, and not {players}.")
        });
        let hall = Self { across: SIDE_LIMIT as i32, down: SIDE_LIMIT as i32, ..self };
        let needs = hall.fit(players, pattern, seed).map(|(floor, fit)| {
            let [across, down] = [floor.width, floor.height].map(|side| self.unit.say(side + 2 * fit.walkway));
            format!(" {players} players are comfortable in {across} by {down}.")
        });
        Refusal::new("room-too-small", holds + &needs.unwrap_or_default())
    }

    /// How a floor lies in the room, turned whichever way suits.
    pub(super) fn note(self, floor: &Floor) -> String {
        let spare = (self.across - floor.width.max(floor.height)).min(self.down - floor.width.min(floor.height));
        match spare {
            ..0 => format!("This floor does not fit the room: it is {} too large.", self.unit.say(-spare)),
            _ => {
                format!("In the middle of the room it leaves about {} or more on every side.", self.unit.say(spare / 2))
            }
        }
    }
}

impl Fit {
    pub(super) fn note(self, unit: LengthUnit) -> Option<String> {
        let [across, down] = [self.cell.0, self.cell.1].map(|side| unit.say(side));
        (self.cell != Grid::CELL)
            .then(|| format!("The room is tight, so territories are smaller than usual: about {across} by {down}."))
    }
}
