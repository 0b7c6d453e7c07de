use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use adjudicator_engine::ledger::{Entry, Outcome};
use adjudicator_engine::{AnyGame, Circumstances};
use adjudicator_types::{Actor, Denial, Problem, ProblemKind, SeatId, Seq};

use super::{Accepted, CommandResult, LiveGame, Request, Save, Services, seating};
use crate::access::Access;
use crate::answers::{self, Answer, Key};
use crate::archive::SavedGame;
use crate::feed::News;
use crate::redactions::{self, Reach, SavedRedaction};
use crate::stored_games;
use crate::summary::Summary;

/// Commands that are applied to a copy of the game. The copy replaces the game only once it is saved.
pub(super) struct Batch {
    game: Arc<LiveGame>,
    services: Services,
    draft: SavedGame,
    /// Those that are new, or rewritten.
    entries: BTreeMap<Seq, Arc<Entry>>,
    answers: Vec<(Key, Answer<Accepted>)>,
    redactions: Vec<SavedRedaction>,
    /// None once readers need a whole view.
    news: Option<News>,
    is_rewritten: bool,
    /// The seats that a new setup has changed.
    reseated: Vec<SeatId>,
}

impl Batch {
    pub fn on(game: &Arc<LiveGame>, services: &Services) -> Self {
        let saved = game.saved();
        let draft = SavedGame { heading: saved.heading.clone(), state: saved.state.fork() };
        let (game, services, news) = (game.clone(), services.clone(), Some(News::default()));
        let (entries, answers, redactions, is_rewritten, reseated) = Default::default();
        Self { game, services, draft, entries, answers, redactions, news, is_rewritten, reseated }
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
        let mut outcome = self.draft.state.play(&request.actor, command, &world).map_err(|denial| {
            let overrulable = matches!(denial, Denial::Refused(_)) && self.would_stand_overruled(request, &world);
            Problem { overrulable, ..denial.into() }
        })?;
        if let Some(mut words) = outcome.redaction.take() {
            let (title, is_carried) = (&mut self.draft.heading.title, command.carried.is_some());
            if !is_carried {
                // A carried rule names the game that it came from.
                words.add_source(title.as_str());
            }
            if !is_carried && !words.is_of_a_person() {
                *title = words.apply(title.as_str()).parse().unwrap_or_else(|_| title.clone());
            }
            self.redactions.push(SavedRedaction {
                game: self.game.id.clone(),
                is_carried,
                words,
                reach: Reach::OneGame,
            });
        }
        self.add(outcome);
        Ok(Accepted { seq: self.draft.state.seq() })
    }

    fn add(&mut self, outcome: Outcome) {
        self.news.take_if(|_| outcome.is_retold);
        self.news.iter_mut().for_each(|news| news.add(&outcome.retracted, &outcome.lines));
        self.is_rewritten |= outcome.rewritten.is_some();
        self.reseated.extend(outcome.reseated);
        outcome.title.into_iter().for_each(|title| self.draft.heading.title = title);
        let entries = outcome.rewritten.into_iter().flatten().chain([outcome.entry]);
        self.entries.extend(entries.map(|entry| (entry.seq, entry)));
    }

    fn texts_outside_the_log(&self) -> Vec<String> {
        [self.game.attachment.texts(), vec![self.draft.heading.title.to_string()]].concat()
    }

    pub fn has_redaction(&self) -> bool {
        !self.redactions.is_empty()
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
        self.state().held_since(seat) != self.game.saved().held_since(seat)
            || self.reseated.contains(seat)
            || !self.services.access.has_token(device)
    }

    /// Saves the batch and publishes it. Returns whether there was anything to write.
    pub async fn save_and_publish(self) -> Result<bool, Problem> {
        let Self { game, services, draft, entries, answers, redactions, news, is_rewritten, reseated } = self;
        let Services { store, access, registry, saves } = services;
        if entries.is_empty() && answers.is_empty() {
            return Ok(false);
        }
        let has_changed = !entries.is_empty();
        let has_ended = draft.state.is_finished() && !game.saved().is_finished();
        let next = Arc::new(draft);
        let (saved, to_save) = (next.clone(), redactions.clone());
        let changed_seats = [seating::changed(&*game.saved().state, &*next.state), reseated].concat();
        let held_codes = if changed_seats.is_empty() { None } else { Some(access.hold_codes().await) };
        let ended_codes = store
            .write(move |db| {
                let SavedGame { heading, state } = &*saved;
                let entries = entries.values().map(Arc::as_ref);
                match is_rewritten {
                    true => stored_games::rewrite(db, &saved, entries)?,
                    false => stored_games::append(db, &heading.id, entries)?,
                }
                if has_changed && state.is_finished() {
                    stored_games::save_summary(db, &Summary::of(&saved, registry))?;
                }
                answers.iter().try_for_each(|(key, answer)| answers::remember(db, key, answer))?;
                to_save.iter().try_for_each(|redaction| redactions::save(db, registry, redaction))?;
                seating::renew_codes(db, &heading.id, &**state, &changed_seats)
            })
            .await?;
        // Tokens are revoked before publishing, so that a departing player's phone sees nothing more.
        if held_codes.is_some() {
            access.end_tokens(&ended_codes);
        }
        let of_words = redactions.iter().filter(|it| !it.is_carried && !it.words.is_of_a_person());
        of_words.for_each(|it| game.attachment.redact(&it.words));
        if has_changed {
            let before = game.saved();
            game.feed.publish(next.clone(), news.as_ref());
            saves.send(Save { before, after: next, at: Instant::now() }).ok();
        }
        // Until now, a code for the event could have been turned into one for a seat that had changed hands.
        drop(held_codes);
        if has_ended {
            store.mark_milestone();
        }
        Ok(true)
    }
}
