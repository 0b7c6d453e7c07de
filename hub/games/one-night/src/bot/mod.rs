//! The hub's opponent, and the demo's players. A bot is given one side's view and the map, and so sees no more than a
//! player does.

mod cards;
mod general;

use adjudicator_engine::{Actor, BotContext, BotMove, Bots, Role, Status, reading};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use self::general::General;
use super::map::Map;
use super::side::Side;
use super::view::OneNightView;
use super::{Command, OneNight};

impl Bots for OneNight {
    fn demo() -> (&'static str, Value) {
        let players = json!([{"name": "The Margravine of Noon"}, {"name": "Archduke Vespertine"}]);
        ("A Night at the Board of Form", json!({"players": players, "options": {"rounds": 12}}))
    }

    fn next_move(&self, context: &BotContext) -> Option<BotMove> {
        if self.progress() == Status::Setup && !context.attendance.console {
            return Some(BotMove { actor: Actor::new(Role::Adjudicator), command: json!({"type": "start"}) });
        }
        let is_free = |side: Side| !self.players[side].is_hub && !context.taken.contains(&self.players[side].id);
        let side = Side::BOTH.into_iter().find(|side| self.awaits(*side) && is_free(*side))?;
        let command = general(&self.seen_by(side), &self.map, context.seed)?;
        Some(BotMove { actor: Actor::player(self.players[side].id.clone()), command: reading::json(&command) })
    }
}

pub fn general(view: &OneNightView, map: &Map, seed: u64) -> Option<Command> {
    General::new(view, map)?.choose(&mut ChaCha8Rng::seed_from_u64(seed))
}

impl OneNight {
    pub fn hub_to_play(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| self.players[*side].is_hub && self.awaits(*side) && !self.vault.is_incomplete)
    }
}
