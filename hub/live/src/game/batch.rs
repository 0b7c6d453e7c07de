use std::sync::Arc;
use std::time::Instant;

use adjudicator_engine::ledger::Entry;
use adjudicator_engine::{AnyGame, Circumstances, Redaction};
use adjudicator_types::{Actor, Denial, Problem, ProblemKind};

use super::{Accepted, CommandResult, LiveGame, Request, Services, seating};
use crate::access::Access;
use crate::answers::{self, Answer, Key};
use crate::archive::SavedGame;
use crate::feed::News;
use crate::redactions::{self, SavedRedaction};
use crate::stored_games;

/// Commands that are applied to a copy of the game. The copy replaces the game only once it is saved.
pub(super) struct Batch {
    game: Arc<LiveGame>,
    services: Services,
    draft: SavedGame,
    entries: Vec<Arc<Entry>>,
    answers: Vec<(Key, Answer<Accepted>)>,
    redactions: Vec<SavedRedaction>,
    news: News,
}

impl Batch {
    pub fn on(game: &Arc<LiveGame>, services: &Services) -> Self {
        let saved = game.saved();
        let draft = SavedGame { heading: saved.heading.clone(), state: saved.state.fork() };
        let (entries, answers, redactions, news) = Default::default();
        Self { game: game.clone(), services: services.clone(), draft, entries, answers, redactions, news }
    }

    pub fn state(&self) -> &dyn AnyGame {
        &*self.draft.state
    }

    pub fn decide(&mut self, request: &Request) -> CommandResult {
        let Some(key) = &request.key else { return self.play(request) };
        if let Some(again) = self.answers.iter().find_map(|(first, answer)| key.repeats(first, answer)) {
            return again;
        }
        let result = self.play(request);
        match &result {
            Ok(accepted) => self.answers.push((key.clone(), Answer::Accepted(*accepted))),
            Err(problem) if problem.kind == ProblemKind::Refused => {
                self.answers.push((key.clone(), Answer::Refused(problem.clone())))
            }
            Err(_) => {}
        }
        result
    }

    fn play(&mut self, request: &Request) -> CommandResult {
        if request.decide_by.is_some_and(|limit| limit < self.game.clock.at(request.at)) {
            return Err(Problem::refused("stale", "That took too long to reach the hub, so it was not played."));
        }
        if self.has_lost_their_seat(&request.actor) {
            return Err(Access::bad_token());
        }
        let command = request.checked.as_ref().map_err(Denial::clone)?;
        let other_texts = if request.is_redaction() { self.texts_outside_the_log() } else { vec![] };
        let world = Circumstances { throw: request.throw.clone(), other_texts, ..self.game.circumstances(request.at) };
        let outcome = self.draft.state.play(&request.actor, command, &world).map_err(|denial| {
            let overrulable = matches!(denial, Denial::Refused(_)) && self.would_stand_overruled(request, &world);
            Problem { overrulable, ..denial.into() }
        })?;
        if let Some(mut words) = outcome.redaction {
            let title = &mut self.draft.heading.title;
            // A carried rule names the game that it came from.
            words.add_source(title.as_str());
            *title = words.apply(title.as_str()).parse().unwrap_or_else(|_| title.clone());
            self.redactions.push(SavedRedaction { game: self.game.id.clone(), is_carried: false, words });
        }
        self.news.add(&outcome.retracted, &outcome.lines);
        self.entries.push(outcome.entry);
        Ok(Accepted { seq: self.draft.state.seq() })
    }

    fn texts_outside_the_log(&self) -> Vec<String> {
        let others = self.game.other_texts.get().into_iter().flat_map(|others| others.texts());
        others.chain([self.draft.heading.title.to_string()]).collect()
    }

    pub fn redact_carried(&mut self, words: &Redaction) {
        if let Some(outcome) = self.draft.state.redact_carried(words, &self.game.circumstances(Instant::now())) {
            self.entries.push(outcome.entry);
            self.redactions.push(SavedRedaction { game: self.game.id.clone(), is_carried: true, words: words.clone() });
        }
    }

    /// Tries the overruled command on a copy, since another refusal that cannot be overruled may follow the first.
    fn would_stand_overruled(&self, Request { actor, command, .. }: &Request, world: &Circumstances) -> bool {
        if !actor.role.presides() || command["overrule"] == true {
            return false;
        }
        let mut overruled = command.clone();
        let Some(fields) = overruled.as_object_mut() else { return false };
        fields.insert("overrule".into(), true.into());
        self.state().fork().submit(actor, &overruled, world).is_ok()
    }

    /// A departing player's last command may be queued behind the hand-over, in this batch or the one before.
    fn has_lost_their_seat(&self, actor: &Actor) -> bool {
        let (Some(seat), Some(device)) = (&actor.seat, actor.device) else { return false };
        self.state().held_since(seat) != self.game.saved().held_since(seat) || !self.services.access.has_token(device)
    }

    /// Saves the batch and publishes it. Returns whether there was anything to write.
    pub async fn save_and_publish(self) -> Result<bool, Problem> {
        let Self { game, services: Services { store, access, registry }, draft, entries, answers, redactions, news } =
            self;
        if entries.is_empty() && answers.is_empty() {
            return Ok(false);
        }
        let (has_changed, is_rewritten) = (!entries.is_empty(), !redactions.is_empty());
        let has_ended = draft.state.is_finished() && !game.saved().is_finished();
        let next = Arc::new(draft);
        let (saved, to_save) = (next.clone(), redactions.clone());
        let changed_seats = seating::changed(&*game.saved().state, &*next.state);
        let held_codes = if changed_seats.is_empty() { None } else { Some(access.hold_codes().await) };
        let ended_codes = store
            .write(move |db| {
                let SavedGame { heading, state } = &*saved;
                match is_rewritten {
                    true => stored_games::rewrite(db, &saved)?,
                    false => stored_games::append(db, &heading.id, entries.iter().map(Arc::as_ref))?,
                }
                answers.iter().try_for_each(|(key, answer)| answers::remember(db, key, answer))?;
                to_save.iter().try_for_each(|redaction| redactions::save(db, registry, redaction))?;
                seating::renew_codes(db, &heading.id, &**state, &changed_seats)
            })
            .await?;
        // Tokens are revoked before publishing, so that a departing player's phone sees nothing more.
        if let Some(_held) = held_codes {
            access.end_tokens(&ended_codes);
        }
        if let Some(others) = game.other_texts.get() {
            redactions.iter().filter(|it| !it.is_carried).for_each(|it| others.redact(&it.words));
        }
        if has_changed {
            game.feed.publish(next, (!is_rewritten).then_some(&news));
        }
        if is_rewritten && let Err(error) = store.forget_old_pages().await {
            tracing::warn!("redacted words may remain in the write-ahead log until it is next emptied. {error}");
        }
        if has_ended || is_rewritten {
            store.mark_milestone();
        }
        Ok(true)
    }
}
