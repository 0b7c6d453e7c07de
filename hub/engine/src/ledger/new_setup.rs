//! Gives a game that has not started another setup. The game keeps its id, and as much of its log as still fits.

use std::sync::Arc;

use serde_json::Value;

use super::parsed_command::ParsedCommand;
use super::redecision::{Again, Redecision};
use super::{DeskCommand, Entry, Ledger, Outcome};
use crate::reading::{json, read_part};
use crate::{AllParts, Circumstances, Denial, Refusal, Seat, Seq, Status};

impl<G: AllParts> Ledger<G> {
    pub(super) fn set_up(&mut self, mut own: Entry, setup: &Value, world: &Circumstances) -> Result<Outcome, Denial> {
        if self.game().status() != Status::Setup {
            let detail = "The game has started, so its seats and floor are settled. A seat can still be handed over.";
            return Err(Refusal::new("started", detail).into());
        }
        let (before, [a, b, c, d, ..]) = (self.game().seats(), world.seed);
        let opening = G::prepare(read_part("setup", &with_ids(setup, &before))?, u32::from_le_bytes([a, b, c, d]))?;
        let (stored, mut game): (_, G) = (json(&opening), opening.into());

        let after = game.seats();
        let is_in = |seats: &[Seat], seat: &Seat| seats.iter().any(|it| (&it.id, &it.name) == (&seat.id, &seat.name));
        let changed = before.iter().chain(&after).filter(|seat| !is_in(&before, seat) || !is_in(&after, seat));
        let mut reseated: Vec<_> = changed.map(|seat| seat.id.clone()).collect();
        reseated.sort();
        reseated.dedup();

        let mut redecision = Redecision::<G>::without(&own);
        for entry in self.standing_after(Seq(0)) {
            let player = ParsedCommand::<G>::of(entry).and_then(|parsed| parsed.envelope.player);
            let fits = match entry.kind() {
                DeskCommand::DEAL => reseated.is_empty(),
                _ if !entry.is_the_games() => true,
                // A setup says who plays and under which options, so it replaces these.
                kind if entry.is_naming() || kind == "configure" => false,
                _ if player.is_some_and(|player| reseated.contains(&player)) => false,
                _ => matches!(redecision.decide(&game, entry), Again::Same),
            };
            if fits { entry.apply_to(&mut game) } else { own.undoes.push(entry.seq) }
        }
        let own = Arc::new(own);
        *self = Self::replay(stored, self.stored().chain([&own]).cloned().collect())?;
        Ok(Outcome { is_retold: true, rewritten: Some(vec![]), reseated, ..Outcome::of(own, vec![]) })
    }
}

/// Whoever has a seat keeps its id, and so their code, button and pad. A newcomer gets the first id that is free.
fn with_ids(setup: &Value, seats: &[Seat]) -> Value {
    let mut setup = setup.clone();
    let players = setup.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten();
    let mut players: Vec<_> = players.filter(|player| player.is_object()).collect();
    for player in players.iter_mut().filter(|player| player["id"].is_null()) {
        player["id"] = json(&seats.iter().find(|seat| player["name"] == seat.name.as_str()).map(|seat| &seat.id));
    }
    let taken: Vec<_> = players.iter().map(|player| player["id"].clone()).collect();
    let free = (1..).map(|number| Value::from(format!("p{number}"))).filter(|id| !taken.contains(id));
    players.iter_mut().filter(|player| player["id"].is_null()).zip(free).for_each(|(player, id)| player["id"] = id);
    setup
}
