//! What commentators decide about submissions. They take turns, so each decision is checked against the one before.

use std::collections::HashSet;

use adjudicator_engine::AnyGame;
use adjudicator_engine::ledger::{DeskCommand, PREMISES_IN_HAND, Premise};
use adjudicator_live::game::{CommandResult, LiveGame};
use adjudicator_types::{Actor, Problem};
use rand::seq::SliceRandom;
use serde::Deserialize;
use serde_json::json;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Crowd, Gift, Submission};

/// Where a moderator saw a submission.
#[derive(Clone, Copy, PartialEq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "OfferingStatus")]
#[schema(as = OfferingStatus)]
pub enum SubmissionStatus {
    Waiting,
    Approved,
    /// Approved, and in the pile of premises.
    Undealt,
}

impl Crowd {
    /// The approved premises that are still to be dealt, each once, oldest first.
    pub fn pile(&self, state: &dyn AnyGame) -> Vec<Submission> {
        let (dealt, submissions) = (state.premises(), self.submissions());
        let mut seen: HashSet<_> = dealt.iter().map(|card| (card.character.as_str(), card.text.as_str())).collect();
        let is_new = submissions.iter().filter(|submission| match &submission.gift {
            Gift::Premise { character, text } => {
                submission.approved && seen.insert((character.as_str(), text.as_str()))
            }
            _ => false,
        });
        is_new.cloned().collect()
    }

    /// Returns a submission, or refuses as `changed` if its status is no longer the one that the moderator saw.
    fn as_seen(&self, game: &LiveGame, number: u32, saw: Option<SubmissionStatus>) -> Result<Submission, Problem> {
        let is_undealt = || self.pile(&*game.saved().state).iter().any(|card| card.number == number);
        let news = match (self.submission(number), saw) {
            (found, None) => return found,
            (Err(_), Some(SubmissionStatus::Waiting)) => "has been declined",
            (Err(_), _) => "has been removed",
            (Ok(Submission { approved: true, gift: Gift::Question { .. }, .. }), Some(SubmissionStatus::Waiting)) => {
                "has been put on air"
            }
            (Ok(Submission { approved: true, .. }), Some(SubmissionStatus::Waiting)) => "has been approved",
            (Ok(Submission { approved: false, .. }), Some(SubmissionStatus::Approved)) => "has gone back to wait",
            (Ok(_), Some(SubmissionStatus::Undealt)) if !is_undealt() => "has left the pile",
            (found, _) => return found,
        };
        Err(Problem::refused("changed", format!("That {news} since you saw it, so nothing was done.")))
    }

    pub async fn approve(&self, game: &LiveGame, number: u32, saw: Option<SubmissionStatus>) -> Result<(), Problem> {
        let _turn = self.writing.lock().await;
        self.as_seen(game, number, saw)?;
        self.set_approved(number, true).await
    }

    /// Deletes a submission, whether or not it is approved.
    pub async fn decline(&self, game: &LiveGame, number: u32, saw: Option<SubmissionStatus>) -> Result<(), Problem> {
        let _turn = self.writing.lock().await;
        self.as_seen(game, number, saw)?;
        self.delete(number).await
    }

    /// Approves a question that is waiting, and posts it in its sender's name.
    pub async fn air(&self, game: &LiveGame, actor: Actor, number: u32) -> CommandResult {
        let _turn = self.writing.lock().await;
        let Submission { gift: Gift::Question { text }, fan, .. } =
            self.as_seen(game, number, Some(SubmissionStatus::Waiting))?
        else {
            return Err(Problem::refused("no-question", "Only a question can be put on air."));
        };
        let speaker = self.names_by_number(fan.as_slice()).concat();
        // It is approved first, so that a failure cannot leave it both posted and waiting.
        self.set_approved(number, true).await?;
        let post = json!({"type": "post", "text": text, "speaker": speaker, "asks": true});
        let posted = game.submit(game.request(actor, post)).await;
        if posted.is_err() {
            self.set_approved(number, false).await?;
        }
        posted
    }

    /// Shuffles the pile, and deals it as far as it goes, to the emptiest hands first.
    pub async fn deal(&self, game: &LiveGame, actor: Actor) -> CommandResult {
        let _turn = self.writing.lock().await;
        let cards = self.shuffled_hands(&*game.saved().state);
        if cards.is_empty() {
            return Err(Problem::refused("nothing-to-deal", "The pile is empty, or every hand is full."));
        }
        game.submit(game.request(actor, json!(DeskCommand::DealPremises { cards }))).await
    }

    fn shuffled_hands(&self, state: &dyn AnyGame) -> Vec<Premise> {
        let (mut pile, mut seats, dealt) = (self.pile(state), state.seats(), state.premises());
        pile.shuffle(&mut rand::rng());
        seats.shuffle(&mut rand::rng());
        let held = |seat: &_| dealt.iter().filter(|card| card.player == *seat).count();
        let round = |round| seats.iter().filter(move |seat| !seat.out && held(&seat.id) <= round);
        let hands = (0..PREMISES_IN_HAND).flat_map(round).zip(pile).filter_map(|(seat, card)| match card.gift {
            Gift::Premise { character, text } => Some(Premise { player: seat.id.clone(), character, text }),
            _ => None,
        });
        hands.collect()
    }
}
