//! Nim: players in turn take up to three counters, and whoever takes the last wins. Copy this crate to start a game.

use adjudicator_engine::seating::{self, Lineup};
use adjudicator_engine::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

pub static RULESET: Ruleset = Ruleset::of::<Nim>("nim");

const COUNTERS: u8 = 12;
const MOST_TAKEN: u8 = 3;

#[derive(Deserialize, TS, ToSchema)]
pub struct NimSetup {
    players: Vec<NimPlayer>,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct NimPlayer {
    name: Name,
}

#[derive(Serialize, Deserialize, TS)]
pub struct Starter {
    id: SeatId,
    name: Name,
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum NimCommand {
    Take { count: u8 },
}

#[derive(PartialEq, Serialize, Deserialize, TS)]
pub struct Took {
    count: u8,
}

#[derive(Serialize, TS, ToSchema)]
pub struct NimView {
    counters: u8,
    to_play: Option<Name>,
    /// Each has a `label` and a `command`. The plain page shows a button for each.
    moves: Vec<Value>,
}

#[derive(Clone)]
pub struct Nim {
    seats: Vec<Seat>,
    counters: u8,
    turns: usize,
}

impl Nim {
    fn to_play(&self) -> Option<&Seat> {
        self.seats.get(self.turns.checked_rem(self.seats.len())?).filter(|_| self.counters > 0)
    }
}

impl From<Vec<Starter>> for Nim {
    fn from(starters: Vec<Starter>) -> Self {
        let seats = starters.iter().map(|it| Seat::new(&it.id, &it.name, Seq(0), Lamp::Dark)).collect();
        Self { seats, counters: COUNTERS, turns: 0 }
    }
}

impl GameCommand for NimCommand {
    fn is_permitted_to(&self, role: Role) -> bool {
        role == Role::Player || role.is_official()
    }
}

impl Game for Nim {
    type Setup = NimSetup;
    type Opening = Vec<Starter>;
    type Command = NimCommand;
    type Event = Took;
    type View = NimView;

    fn prepare(setup: NimSetup, _seed: u32) -> Result<Vec<Starter>, Refusal> {
        seating::check_size(setup.players.len(), 2..=4)?;
        let mut lineup = Lineup::default();
        setup
            .players
            .into_iter()
            .map(|NimPlayer { name }| Ok(Starter { id: lineup.admit(None, &name)?, name }))
            .collect()
    }

    fn decide(&self, &NimCommand::Take { count }: &NimCommand, context: &mut Context) -> Result<Vec<Took>, Refusal> {
        let due = self.to_play().ok_or_else(|| Refusal::new("finished", "The game is over."))?;
        if *context.named_player()? != due.id {
            return Err(Refusal::new("not-your-turn", format!("It is {}’s turn.", due.name)));
        }
        match MOST_TAKEN.min(self.counters) {
            most if (1..=most).contains(&count) => Ok(vec![Took { count }]),
            most => Err(Refusal::new("bad-amount", format!("Take from 1 to {most}."))),
        }
    }

    fn apply(&mut self, took: &Took, _: Stamp) {
        (self.counters, self.turns) = (self.counters.saturating_sub(took.count), self.turns + 1);
    }

    fn view(&self, viewer: &Viewer) -> NimView {
        let mover = self.to_play().filter(|it| [Viewer::Official, Viewer::Seat(it.id.clone())].contains(viewer));
        let offer = |count| {
            let command = json!({"type": "take", "player": mover?.id, "count": count});
            Some(json!({"label": format!("Take {count}"), "command": command}))
        };
        let moves = (1..=MOST_TAKEN.min(self.counters)).filter_map(offer).collect();
        NimView { counters: self.counters, to_play: self.to_play().map(|seat| seat.name.clone()), moves }
    }

    fn seats(&self) -> Vec<Seat> {
        self.seats.clone()
    }

    fn status(&self) -> Status {
        if self.counters > 0 { Status::Playing } else { Status::Finished }
    }
}

impl Narration for Nim {
    fn narrate(&self, Took { count }: &Took) -> Option<Sentence> {
        let (seat, ending) = (self.to_play()?, if *count >= self.counters { ", and wins" } else { "" });
        Some(Sentence::new("move", format!("{} takes {count}{ending}.", seat.name)).about(&seat.id))
    }
}

impl Audience for Nim {}
impl Bots for Nim {}
impl Commentary for Nim {}
impl Devices for Nim {}
impl Paper for Nim {}
impl Replay for Nim {}
impl Secrets for Nim {}
impl Timers for Nim {}
