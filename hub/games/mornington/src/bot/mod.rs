//! Bots for the demo and for tests: players and an Adjudicator. They give only ordinary commands.

mod repertoire;
mod strategy;

use std::collections::BTreeMap;

use adjudicator_engine::{Actor, BotContext, BotMove, Bots, DrillPlan, Millis, Role, SeatId, Status, reading};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::options::Tracking;
use super::{Command, Mornington};

/// Bots let a countdown be seen before they veto.
const HESITATION: Millis = Millis::seconds(2);

impl Bots for Mornington {
    fn demo() -> (&'static str, Value) {
        let cake = json!({"name": "The Cake", "text": "A city, with icing.", "yields": {"name": "a slice of cake", "every_minutes": 2}});
        let chair = json!({"name": "The Chair", "text": "A mountain, with four legs.", "defence": 2});
        let setup = json!({"players": cast(), "options": {"slot_minutes": 45}, "terrain": {"d5": cake, "b4": chair, "f7": chair}});
        ("The Grand Orchard Tournament", setup)
    }

    fn next_move(&self, context: &BotContext) -> Option<BotMove> {
        let rng = &mut ChaCha8Rng::seed_from_u64(context.seed);
        if !context.attendance.console
            && let Some(command) = adjudicate(self)
        {
            return Some(BotMove { actor: Actor::new(Role::Adjudicator), command });
        }
        if self.status != Status::Playing || self.clock.paused {
            return None;
        }
        let bots = self.players.iter().filter(|(id, player)| !player.is_out() && !context.taken.contains(id));
        let (player, _) = bots.choose(rng)?;
        let command = veto(self, player, context.now, rng)
            .or_else(|| repertoire::proposal(self, player, rng))
            .or_else(|| repertoire::manufacture(self, player, rng))
            .or_else(|| strategy::campaign(self, player, context.now, rng))?;
        Some(BotMove { actor: Actor::player(player.clone()), command: reading::json(&command) })
    }

    /// Bots need to know their forces, whatever the clerk follows.
    fn drill(&self) -> Option<DrillPlan> {
        let setup = |tracking| json!({"players": cast(), "plants": [], "options": {"tracking": tracking}});
        let entered = setup(self.options.tracking.max(Tracking::Holders));
        Some(DrillPlan { played: setup(Tracking::Units), entered, start: json!(Command::Start {}) })
    }

    fn drill_move(&self, seed: u64, now: Millis) -> Option<BotMove> {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let player = self.players.keys().choose(rng)?;
        let command = reading::json(&strategy::campaign(self, player, now, rng)?);
        Some(BotMove { actor: Actor::player(player.clone()), command })
    }

    fn drilled_facts(&self) -> BTreeMap<String, String> {
        let mut facts = BTreeMap::new();
        for (id, territory) in &self.territories {
            facts.insert(format!("holder of {id}"), json!(territory.holder).to_string());
            if self.options.tracking == Tracking::Units {
                facts.insert(format!("units in {id}"), self.roll_call(&territory.units));
            }
        }
        facts
    }
}

fn cast() -> Value {
    repertoire::PLAYERS.iter().map(|name| json!({"name": name})).collect()
}

fn adjudicate(game: &Mornington) -> Option<Value> {
    match game.status {
        Status::Setup => Some(json!({"type": "start"})),
        Status::Playing if game.clock.time_up => Some(json!({"type": "finish"})),
        Status::Playing if game.clock.paused || game.has_paused_window() => Some(json!({"type": "resume"})),
        Status::Playing => {
            let challenge = game.challenges.first()?;
            let upheld = challenge.rule.filter(|_| game.has_pepper(&challenge.player));
            Some(json!({"type": if upheld.is_some() { "uphold" } else { "dismiss" }, "player": challenge.player}))
        }
        Status::Finished => None,
    }
}

fn veto(game: &Mornington, player: &SeatId, now: Millis, rng: &mut ChaCha8Rng) -> Option<Command> {
    let rule = game.open_to(player).find(|rule| rule.opened_at + HESITATION <= now)?;
    (game.has_pepper(player) && rng.random_ratio(1, 8)).then_some(Command::Veto { rule: Some(rule.number) })
}

fn any<'a>(words: &[&'a str], rng: &mut ChaCha8Rng) -> &'a str {
    words.choose(rng).copied().unwrap_or_default()
}
