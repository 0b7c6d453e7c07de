//! The hub's opponent, and the demo's players. A bot is given one side's view and the map, and so sees no more than a
//! player does.

mod cards;
mod general;

use adjudicator_engine::{Actor, Improvisation, Rehearsal, Role, Status, reading};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use self::general::General;
use super::command::Command;
use super::map::Map;
use super::side::Side;
use super::state::OneNight;
use super::view::View;

pub(super) fn demo() -> (&'static str, Value) {
    let players = json!([{"name": "The Margravine of Noon"}, {"name": "Archduke Vespertine"}]);
    ("A Night at the Board of Form", json!({"players": players, "options": {"rounds": 12}}))
}

pub(super) fn general(view: &View, map: &Map, seed: u64) -> Option<Command> {
    General::new(view, map)?.choose(&mut ChaCha8Rng::seed_from_u64(seed))
}

pub(super) fn improvise(game: &OneNight, rehearsal: &Rehearsal) -> Option<Improvisation> {
    if game.status() == Status::Setup && !rehearsal.attendance.console {
        return Some(Improvisation { actor: Actor::new(Role::Adjudicator), command: json!({"type": "start"}) });
    }
    let is_free = |side: Side| !game.players[side].is_hub && !rehearsal.taken.contains(&game.players[side].id);
    let side = Side::BOTH.into_iter().find(|side| game.awaits(*side) && is_free(*side))?;
    let command = general(&game.seen_by(side), &game.map, rehearsal.seed)?;
    Some(Improvisation { actor: Actor::player(game.players[side].id.clone()), command: reading::json(&command) })
}

impl OneNight {
    pub(super) fn hub_to_play(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| self.players[*side].is_hub && self.awaits(*side) && !self.vault.is_incomplete)
    }
}
