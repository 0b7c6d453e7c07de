//! Bots for the demo and for tests. In play they choose only among what a phone would offer.

mod repertoire;

use adjudicator_engine::{BotContext, BotMove, Bots, SeatId, reading};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use self::repertoire::*;
use super::command::Command;
use super::episode::Phase;
use super::pitch::{BackgroundPrompt, COMPLICATIONS, THEMES};
use super::scene::Mode;
use super::state::{Lakkar, moderator};

const EPISODES: usize = 3;
const SCENES: usize = 14;
const THREADS_KEPT: usize = 3;

impl Bots for Lakkar {
    fn demo() -> (&'static str, Value) {
        ("The Lakkar Cell", json!({"players": PLAYERS.map(|name| json!({"name": name}))}))
    }

    fn next_move(&self, context: &BotContext) -> Option<BotMove> {
        let rng = &mut ChaCha8Rng::seed_from_u64(context.seed);
        let mut bots: Vec<_> =
            self.present().map(|it| it.id.clone()).filter(|id| !context.taken.contains(id)).collect();
        bots.shuffle(rng);
        // Last, so that the players have their say before the moderator moves things on.
        bots.extend((!context.attendance.console).then(moderator));
        let petition = self.scene.as_ref().and_then(|scene| scene.petition.as_ref());
        let is_visitors = petition.is_some_and(|petition| context.taken.iter().any(|seat| petition.is_party(seat)));
        bots.into_iter().find_map(|bot| {
            let command = match self.player(&bot) {
                _ if self.phase() == Phase::Over => None,
                Some(_) if self.is_paused => None,
                Some(_) if self.phase() == Phase::Cell => make_a_character(self, &bot),
                Some(_) => play(self, &bot, rng),
                None => moderate(self, rng).or_else(|| play(self, &bot, rng)),
            };
            // A visitor says for themself how their scene ended.
            let command = command.filter(|command| !is_visitors || command["type"] != "settle")?;
            Some(BotMove { actor: self.actor_for(&bot), command })
        })
    }
}

fn make_a_character(game: &Lakkar, bot: &SeatId) -> Option<Value> {
    let seat = game.players.iter().position(|player| player.id == *bot)?;
    if game.players[seat].character.role.is_none() {
        let (character, role, desire, pole, counterpole) = CHARACTERS.get(seat)?;
        let sheet =
            json!({"character": character, "role": role, "desire": desire, "pole": pole, "counterpole": counterpole});
        return Some(json!({"type": "describe", "sheet": sheet}));
    }
    if game.cell.pasts.iter().all(|past| past.between.first() != Some(bot)) {
        let next = &game.players[(seat + 1) % game.players.len()].id;
        return Some(json!({"type": "recall", "with": [next], "text": PASTS.get(seat)?}));
    }
    let from = game.candidates(bot).into_iter().find(|other| game.cell.want(bot, other).is_none())?;
    let (want, obstacle) = WANTS[game.cell.wants.len() % WANTS.len()];
    Some(json!({"type": "want", "from": from, "want": want, "obstacle": obstacle}))
}

fn moderate(game: &Lakkar, rng: &mut ChaCha8Rng) -> Option<Value> {
    let (episodes, scenes) = (game.episodes.len(), game.episodes.last().map_or(0, |it| it.scenes.len()));
    let unanswered =
        BackgroundPrompt::ALL.into_iter().zip(ANSWERS).find(|(prompt, _)| !game.cell.answers.contains_key(prompt));
    Some(match (game.phase(), unanswered, RECURRING.get(game.cell.recurring.len())) {
        _ if game.is_paused => json!({"type": "resume"}),
        (Phase::Cell, Some((prompt, text)), _) => json!({"type": "answer", "prompt": prompt, "text": text}),
        (Phase::Cell, _, Some((name, text))) => json!({"type": "introduce", "name": name, "text": text}),
        (Phase::Cell, ..) if game.cell.ship.is_none() => json!({"type": "name-ship", "name": SHIP}),
        (Phase::Cell, ..) => json!({"type": "start"}),
        (Phase::Interval, ..) if episodes >= EPISODES => json!({"type": "finish"}),
        (Phase::Interval, ..) => json!({"type": "open-episode", "theme": THEMES[episodes % THEMES.len()].name}),
        (Phase::Calling, ..) if scenes >= SCENES => json!({"type": "open-vote"}),
        (Phase::Calling, ..) if game.threads.len() > THREADS_KEPT => {
            json!({"type": "tie-up", "number": game.threads[0].number})
        }
        (Phase::Calling, ..) if game.threads.iter().all(|it| it.about.is_some()) && rng.random_ratio(1, 2) => {
            let idea = COMPLICATIONS.choose(rng)?;
            json!({"type": "complicate", "name": idea.name, "text": idea.text})
        }
        _ => return None,
    })
}

fn play(game: &Lakkar, bot: &SeatId, rng: &mut ChaCha8Rng) -> Option<Value> {
    let mut offers = game.offers(bot);
    if offers.call && game.episodes.last()?.scenes.len() < SCENES {
        return Some(call(game, bot, rng).unwrap_or_else(|| json!({"type": "pass"})));
    }
    if !offers.ballot.is_empty() && game.ballot_of(bot).is_none() {
        offers.ballot.shuffle(rng);
        return Some(json!({"type": "vote", "ranking": offers.ballot}));
    }
    let is_moderator = game.player(bot).is_none();
    let is_spent = game.scene.as_ref().is_some_and(|scene| scene.mode == Mode::Dramatic && scene.petition.is_none());
    let bennies = offers.moves.iter().filter(|it| matches!(it, Command::Benny { .. })).count() as u32;
    offers.moves.shuffle(rng);
    offers.moves.sort_by_key(|it| matches!(it, Command::Settle { .. }));
    let appeals = |command: &&Command| match command {
        Command::Spend { .. } | Command::Oppose { .. } | Command::Reveal { .. } | Command::Count {} => true,
        Command::Force {} | Command::Block {} => rng.random_ratio(3, 4),
        Command::Settle { .. } => is_moderator,
        Command::EndScene {} => is_spent,
        Command::KeepOut { .. } => rng.random_ratio(1, 4),
        Command::Crash { .. } | Command::Duck {} => rng.random_ratio(1, 9),
        Command::Benny { .. } => rng.random_ratio(1, 16 * bennies),
        _ => false,
    };
    let chosen = offers.moves.iter().find(appeals);
    // With a visitor for a moderator, the bots say how their own petitions ended.
    let own = || offers.moves.iter().find(|it| matches!(it, Command::Settle { .. })).filter(|_| rng.random_ratio(1, 5));
    chosen.or_else(own).map(reading::json)
}

fn call(game: &Lakkar, bot: &SeatId, rng: &mut ChaCha8Rng) -> Option<Value> {
    let duckers = game.precedence.retry.clone().map(|(_, duckers)| duckers).unwrap_or_default();
    let mut others = game.candidates(bot);
    others.retain(|other| !duckers.contains(other));
    others.shuffle(rng);
    let recurring: Vec<_> = game.cell.recurring.iter().filter(|(_, it)| !it.retired).map(|(id, _)| id).collect();
    let own = game.player(bot).map(|_| bot).or_else(|| recurring.choose(rng).copied());
    let cast: Vec<_> = own.into_iter().chain(&others).take(rng.random_range(2..=3)).collect();
    let [petitioner, granter, ..] = cast[..] else { return None };
    if rng.random_ratio(1, 4) {
        let (place, text) = JOBS.choose(rng)?;
        return Some(json!({"type": "call", "mode": "procedural", "cast": cast, "place": place, "text": text}));
    }
    let (place, text) = DRAMAS.choose(rng)?;
    Some(json!({
        "type": "call", "mode": "dramatic", "cast": cast, "place": place, "text": text,
        "petitioner": petitioner, "granter": granter,
    }))
}
