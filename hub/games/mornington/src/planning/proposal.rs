//! From the players and the room to a plan.

use adjudicator_engine::{Refusal, bad_setup};
use adjudicator_floor::{CameraPlan, Floor, Layout, Pattern, Tape, Warning};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::layout::{furnished, warnings};
use super::room::{LengthUnit, Room, Space};
use super::{crew, shopping};
use crate::setup::{check_count, plants_for};

/// How many floors are tried for one with a fair start.
const ATTEMPTS: u32 = 8;

/// With a `layout`, the plan is for that floor. Without, one is made to fit the `room`.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Brief {
    players: usize,
    room: Option<Room>,
    /// Of the room, and of lengths in the answer's sentences. Left out, metres.
    unit: Option<LengthUnit>,
    pattern: Option<Pattern>,
    seed: Option<u32>,
    layout: Option<Layout>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Proposal {
    /// With a home for each player, and the plants.
    layout: Layout,
    /// The same, moved so that its top left corner is at zero, as the tape is measured.
    floor: Floor,
    tape: Tape,
    cameras: CameraPlan,
    shopping: Vec<Need>,
    crew: Vec<Need>,
    notes: Vec<String>,
    warnings: Vec<Warning>,
}

/// A line of a list.
#[derive(Serialize, TS, ToSchema)]
pub struct Need {
    amount: String,
    what: String,
    why: String,
    /// The name of a picture that the screens have.
    icon: Option<&'static str>,
}

impl Need {
    pub(super) fn of(amount: impl ToString, what: impl Into<String>, why: impl Into<String>) -> Self {
        Self { amount: amount.to_string(), what: what.into(), why: why.into(), icon: None }
    }

    pub(super) fn pictured(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

struct Draft {
    layout: Layout,
    floor: Floor,
    notes: Vec<String>,
}

impl Brief {
    pub(super) fn answer(self) -> Result<Proposal, Refusal> {
        let (players, unit) = (self.players, self.unit.unwrap_or_default());
        check_count(players)?;
        let space = self.room.map(|room| room.measured(unit)).transpose()?;
        let Draft { layout, floor, mut notes } = match (self.layout, space) {
            (Some(layout), _) => adapted(layout, players)?,
            (None, Some(space)) => {
                fitted(space, players, self.pattern.unwrap_or_default(), self.seed.unwrap_or(0), unit)?
            }
            (None, None) => return Err(bad_setup("A plan needs a `room` or a `layout`.")),
        };
        notes.extend(space.map(|space| space.note(&floor)));
        let tape = floor.tape();
        Ok(Proposal {
            shopping: shopping::list(players, &layout, &floor, &tape, unit),
            crew: crew::list(players, layout.plants().len(), &tape),
            warnings: warnings(&layout, &floor),
            cameras: floor.camera_plan(),
            layout,
            floor,
            tape,
            notes,
        })
    }
}

fn fitted(space: Space, players: usize, pattern: Pattern, seed: u32, unit: LengthUnit) -> Result<Draft, Refusal> {
    let mut drafts = vec![];
    for (floor, fit) in (0..ATTEMPTS).filter_map(|attempt| space.fit(players, pattern, seed.wrapping_add(attempt))) {
        let layout = furnished(Layout::of(&floor), players, &floor);
        let faults = warnings(&layout, &floor).len();
        drafts.push((faults, Draft { layout, floor, notes: fit.note(unit).into_iter().collect() }));
        if faults == 0 {
            break;
        }
    }
    let best = drafts.into_iter().min_by_key(|(faults, _)| *faults);
    best.map(|(_, draft)| draft).ok_or_else(|| space.too_small(players, pattern, seed))
}

fn adapted(layout: Layout, players: usize) -> Result<Draft, Refusal> {
    let (floor, marked) = (layout.floor()?, layout.homes().len());
    if floor.territories.len() < players {
        let count = floor.territories.len();
        return Err(bad_setup(format!("This floor has {count} territories, too few for {players} players.")));
    }
    let layout = furnished(layout, players, &floor);
    let (plants, usual) = (layout.plants().len(), plants_for(players));
    let notes = [
        (marked > players).then(|| format!("Of the floor's {marked} homes, {players} are used.")),
        (1..players)
            .contains(&marked)
            .then(|| format!("The floor has homes for {marked}, and the hub placed the rest.")),
        (plants != usual)
            .then(|| format!("{players} players usually have {usual} plants, and this floor has {plants}.")),
    ];
    Ok(Draft { layout, floor, notes: notes.into_iter().flatten().collect() })
}
