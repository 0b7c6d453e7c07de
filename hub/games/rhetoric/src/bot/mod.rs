//! Bots for the demo and for tests. They choose only among what a phone would offer.

mod repertoire;

use adjudicator_engine::{Actor, BotContext, BotMove, Bots, Name, Role, Status, reading};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::caprice::Wait;
use super::command::Command;
use super::figure::Column;
use super::offers::Offers;
use super::state::{Courtier, Rhetoric};

impl Bots for Rhetoric {
    fn demo() -> (&'static str, Value) {
        let players: Vec<_> = repertoire::COURTIERS.iter().map(|name| json!({"name": name})).collect();
        let options = json!({"cards": "deck", "claim_veto": true, "queen": {"name": "Gloriosa"}});
        ("The Court of Queen Gloriosa", json!({"players": players, "options": options}))
    }

    fn next_move(&self, context: &BotContext) -> Option<BotMove> {
        let rng = &mut ChaCha8Rng::seed_from_u64(context.seed);
        let by = |role, command| Some(BotMove { actor: Actor::new(role), command });
        let is_paused = self.caprice.as_ref().is_some_and(|caprice| caprice.wait == Wait::Paused);
        match self.status {
            Status::Setup if !context.attendance.console => return by(Role::Adjudicator, json!({"type": "start"})),
            Status::Setup | Status::Finished => return None,
            Status::Playing if is_paused && !context.attendance.console => {
                return by(Role::Adjudicator, json!({"type": "resume"}));
            }
            Status::Playing => {}
        }
        let mut bots: Vec<_> = self.courtiers.iter().filter(|courtier| !context.taken.contains(&courtier.id)).collect();
        bots.shuffle(rng);
        let (bot, command) = bots.into_iter().find_map(|bot| Some((bot, choose(self, bot, rng)?)))?;
        Some(BotMove { actor: Actor::player(bot.id.clone()), command: reading::json(&command) })
    }
}

fn choose(game: &Rhetoric, bot: &Courtier, rng: &mut ChaCha8Rng) -> Option<Command> {
    let offers = game.offers(bot);
    if offers.set_scene && game.matter.is_none() {
        return Some(Command::SetScene { text: repertoire::matter(game, rng)? });
    }
    if let Some(&card) = offers.pick.choose(rng) {
        return Some(Command::Pick { card });
    }
    if offers.hold {
        let square = offers.forswear.choose(rng).filter(|_| rng.random_ratio(1, 4));
        return Some(square.map_or(Command::Hold {}, |&square| Command::Forswear { square }));
    }
    if offers.veto && is_indignant(game, bot, rng) {
        return Some(Command::Veto { claim: None, remedy: None });
    }
    match () {
        () if offers.roll => Some(Command::Roll { dice: None }),
        () if offers.reward => Some(Command::Reward { point: *[Column::Nature, Column::Artifice].choose(rng)? }),
        () if offers.move_on => Some(Command::MoveOn {}),
        () if offers.write && (!offers.beseek || rng.random_ratio(2, 5)) => Some(repertoire::line(game, bot, rng)),
        () if offers.beseek => Some(argue(game, bot, &offers, rng)),
        () => None,
    }
}

/// Seldom the first to object, but quick to join in.
fn is_indignant(game: &Rhetoric, bot: &Courtier, rng: &mut ChaCha8Rng) -> bool {
    game.open_dispute().is_some_and(|(dispute, _)| {
        let odds = if dispute.votes.is_empty() { 40 } else { 1 };
        dispute.votes.iter().all(|vote| vote.player != bot.id) && rng.random_ratio(1, odds)
    })
}

fn argue(game: &Rhetoric, bot: &Courtier, offers: &Offers, rng: &mut ChaCha8Rng) -> Command {
    let held = game.bids_of(&bot.id).count();
    if offers.final_decision && rng.random_ratio(u32::try_from(held).unwrap_or(0).min(3) + 1, 4) {
        return Command::Beseek { dice: None, r#final: Some(true) };
    }
    let rivals = offers.bids.iter().filter(|(square, _)| game.board.get(square).is_none_or(|bid| bid.player != bot.id));
    let bid = rivals.flat_map(|(square, stakes)| stakes.iter().map(move |stake| (square, stake))).choose(rng);
    match bid.filter(|_| held == 0 || rng.random_ratio(4, 5)) {
        Some((square, stake)) => {
            Command::Bid { square: Name::known(square.to_string()), currency: stake.currency, amount: stake.amount }
        }
        None => Command::Beseek { dice: None, r#final: None },
    }
}
