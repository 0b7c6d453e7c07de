//! How a bot wages war: grab land, buy fruit, gather it, and fight only when the sum is good.

use adjudicator_engine::{Millis, SeatId, TerritoryId};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::legal::Legal;
use crate::units::Force;
use crate::{Command, Mornington};

/// For this long bots only skirmish, so that a visitor finds all ten still in.
const SKIRMISHING: Millis = Millis::minutes(3);

pub(super) fn campaign(game: &Mornington, player: &SeatId, now: Millis, rng: &mut ChaCha8Rng) -> Option<Command> {
    let legal = game.legal(player);
    let army = legal.from.keys().max_by_key(|at| game.force(at).size())?;
    harvest(game, player, now)
        .or_else(|| rng.random_ratio(1, 3).then(|| attack(game, player, &legal, now, rng))?)
        .or_else(|| rng.random_ratio(1, 3).then(|| buy(&legal, army, rng))?)
        .or_else(|| expand(game, &legal, rng))
        .or_else(|| advance(game, &legal, army, rng))
        .or_else(|| attack(game, player, &legal, now, rng))
        .or_else(|| gather(game, &legal, army, rng))
        .or_else(|| (is_open_war(game, now) && rng.random_ratio(1, 4)).then(|| charge(&legal, army, rng))?)
}

fn is_open_war(game: &Mornington, now: Millis) -> bool {
    game.clock.reading(now) >= SKIRMISHING
}

fn battle(from: &TerritoryId, to: &TerritoryId) -> Command {
    let (from, to) = (from.clone(), to.clone());
    Command::Battle { from, to, enemy: None, forces: None, result: None, bonus: None, expect: None }
}

fn march(from: &TerritoryId, to: &TerritoryId, units: Force) -> Command {
    Command::Move { from: from.clone(), to: to.clone(), units: Some(units), onward: None }
}

fn harvest(game: &Mornington, player: &SeatId, now: Millis) -> Option<Command> {
    let reading = game.clock.reading(now);
    let (at, _) =
        game.held_by(player).find(|(_, territory)| territory.harvest_at().is_some_and(|due| due <= reading))?;
    Some(Command::Harvest { at: at.clone() })
}

fn attack(game: &Mornington, player: &SeatId, legal: &Legal, now: Millis, rng: &mut ChaCha8Rng) -> Option<Command> {
    let fronts = legal.from.iter().flat_map(|(from, sortie)| sortie.attacks.iter().map(move |to| (from, to)));
    let wins = |&(from, to): &(&TerritoryId, &TerritoryId)| {
        game.line_up(from, to, None, None).is_some_and(|battle| {
            let is_skirmish = battle.defender.units.size() < 4 && game.held_by(&battle.defender.player).count() > 3;
            battle.winner.as_ref() == Some(player) && (is_skirmish || is_open_war(game, now))
        })
    };
    let is_waiting = game.requests.iter().any(|request| request.player == *player);
    fronts.filter(|_| !is_waiting).filter(wins).choose(rng).map(|(from, to)| battle(from, to))
}

/// With nothing better to do, so that no game stalls.
fn charge(legal: &Legal, army: &TerritoryId, rng: &mut ChaCha8Rng) -> Option<Command> {
    legal.from[army].attacks.choose(rng).map(|to| battle(army, to))
}

fn buy(legal: &Legal, army: &TerritoryId, rng: &mut ChaCha8Rng) -> Option<Command> {
    let kinds = legal.from[army].prices.as_ref().map_or(legal.buys.clone(), |prices| prices.keys().copied().collect());
    kinds.choose(rng).map(|&unit| Command::Reinforce { unit, at: army.clone() })
}

fn expand(game: &Mornington, legal: &Legal, rng: &mut ChaCha8Rng) -> Option<Command> {
    let (from, sortie) = legal.from.iter().filter(|(at, _)| game.force(at).size() > 1).choose(rng)?;

    let to = sortie
        .expansions
        .iter()
        .max_by_key(|to| (game.plant(to).is_some_and(|plant| !plant.built), rng.random::<u8>()))?;
    Some(march(from, to, sortie.takes.clone()))
}

/// Takes the army to a frontier, or across open ground if it has none.
fn advance(game: &Mornington, legal: &Legal, army: &TerritoryId, rng: &mut ChaCha8Rng) -> Option<Command> {
    let sortie = &legal.from[army];
    let is_frontier =
        |at: &&TerritoryId| game.neighbours(at).into_iter().any(|next| game.holder(next) != game.holder(army));
    let stays = !sortie.attacks.is_empty() && rng.random_ratio(3, 4);
    let to = legal.moves(army).filter(|_| !stays).filter(is_frontier).choose(rng)?;
    Some(march(army, to, sortie.takes.clone()))
}

fn gather(game: &Mornington, legal: &Legal, army: &TerritoryId, rng: &mut ChaCha8Rng) -> Option<Command> {
    let joined = legal.from.iter().filter(|(from, _)| legal.moves(from).any(|to| to == army));
    let (from, sortie) = joined.max_by_key(|(at, _)| (game.force(at).size(), rng.random::<u8>()))?;
    Some(march(from, army, sortie.takes.clone()))
}
