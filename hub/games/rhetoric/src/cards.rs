//! Picking cards from the table, turning them, and the words that they give a line to end on.

use adjudicator_engine::{Name, Refusal, Ruled, Status, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::form::{PoemForm, sestina_words};
use super::options::CardSource;
use super::state::{Courtier, Phase, Rhetoric};
use super::{Decision, Event};

/// Cards are numbered as they are dealt, which tells nothing of who wrote them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct CardId(pub usize);

/// A card out of the deck. It holds only what has been seen, so no view can show more.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct RhymeCard {
    pub id: CardId,
    pub face: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back: Option<Name>,
    #[serde(skip)]
    pub slot: usize,
    /// The scene that it was picked for.
    #[serde(skip)]
    pub scene: u8,
}

/// What a line should end on. It is a hint, and never grounds for a refusal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Ending {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<Name>,
    /// Where the word itself is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rhymes_with: Option<Name>,
    /// The other word of a line of the envoi.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<Name>,
}

impl Courtier {
    pub fn cards_in(&self, scene: u8) -> impl Iterator<Item = &RhymeCard> {
        self.cards.iter().filter(move |card| card.scene == scene)
    }

    /// With paper cards, the poem is all that the hub knows of them.
    fn last_word(&self, scene: u8, line: usize) -> Option<Name> {
        let text = self.poem.iter().filter(|line| line.scene == scene).nth(line)?.text.as_ref()?;
        let words = text.as_str().split(|c: char| !c.is_alphanumeric() && !"'’".contains(c));
        words.rev().map(|word| word.trim_matches(['\'', '’'])).find(|word| !word.is_empty())?.parse().ok()
    }
}

impl Rhetoric {
    /// Lines count from 0 within their scene.
    pub fn ending(&self, courtier: &Courtier, scene: u8, line: usize) -> Ending {
        // One who missed a sestina's first scene has no words of their own, and takes the first seat's.
        let has_no_words = self.options.form == PoemForm::Sestina && self.scene > 1 && courtier.lines_in(1) == 0;
        let courtier = self.courtiers.first().filter(|_| has_no_words).unwrap_or(courtier);
        let face = |scene, index| {
            courtier
                .cards_in(scene)
                .nth(index)
                .map(|card| card.face.clone())
                .or_else(|| courtier.last_word(scene, index))
        };
        if self.options.form == PoemForm::Sestina {
            let (within, last) = sestina_words(scene, line);
            return Ending { word: face(1, last), within: within.and_then(|word| face(1, word)), rhymes_with: None };
        }
        let Some(pair) = line.checked_sub(self.options.form.lines_in(scene) / 2) else {
            return Ending { word: face(scene, line), ..Ending::default() };
        };
        match courtier.cards_in(scene).nth(pair).and_then(|card| card.back.clone()) {
            Some(back) => Ending { word: Some(back), ..Ending::default() },
            None => Ending { rhymes_with: face(scene, pair), ..Ending::default() },
        }
    }

    /// How many cards a player takes in a scene: before their first line, and after it.
    pub fn picks_in(&self, scene: u8) -> (usize, usize) {
        if self.options.cards == CardSource::Paper { (0, 0) } else { self.options.form.picks_in(scene) }
    }

    pub fn lacks_first_cards(&self, courtier: &Courtier, scene: u8) -> bool {
        courtier.cards_in(scene).count() < self.picks_in(scene).0
    }

    /// Who picks next in this opening, though they may have their first line to write before they can.
    pub fn next_to_pick(&self) -> Option<&Courtier> {
        let (before, after) = self.picks_in(self.scene);
        let held = |courtier: &&Courtier| courtier.cards_in(self.scene).count();
        let next = self.picking_order().into_iter().min_by_key(held);
        next.filter(|courtier| self.is_in(Phase::Opening) && held(courtier) < before + after)
    }

    fn picking_order(&self) -> Vec<&Courtier> {
        let mut order = self.youngest_first();
        if self.is_endgame() {
            let fell = |courtier: &&Courtier| self.exiles_of_last_scene.iter().position(|exile| *exile == courtier.id);
            order.sort_by_key(|courtier| fell(courtier).unwrap_or(usize::MAX));
        } else {
            let youngest = order.first().and_then(|youngest| self.seat_of(&youngest.id)).unwrap_or(0);
            order = self.courtiers.iter().collect();
            order.rotate_left(youngest);
        }
        order
    }

    /// The scene for which this courtier may pick a card now.
    pub fn may_pick_for(&self, courtier: &Courtier) -> Option<u8> {
        if let Some(scene) = self.may_write_ahead(courtier) {
            return self.lacks_first_cards(courtier, scene).then_some(scene);
        }
        let is_ready = self.lacks_first_cards(courtier, self.scene) || courtier.lines_in(self.scene) > 0;
        let is_next = self.status == Status::Playing && self.next_to_pick().is_some_and(|next| next.id == courtier.id);
        (is_ready && is_next).then_some(self.scene)
    }

    /// The cards that others wrote, while there are any.
    pub fn cards_offered_to(&self, courtier: &Courtier) -> Vec<CardId> {
        let seat = self.seat_of(&courtier.id);
        let (own, others): (Vec<_>, Vec<_>) =
            self.spread.iter().partition(|card| self.deck.author_of(card.slot) == seat);
        if others.is_empty() { own } else { others }.iter().map(|card| card.id).collect()
    }
}

impl Decision<'_, '_> {
    pub fn pick(&mut self, card: CardId) -> Ruled {
        let courtier = self.named_courtier()?;
        let scene = self.game.may_pick_for(&courtier).ok_or_else(|| match self.game.next_to_pick() {
            Some(next) if next.id == courtier.id => wrong_phase("The first line comes before the second card."),
            Some(next) => Refusal::new("not-your-turn", format!("It is {}’s pick.", next.name)),
            None => wrong_phase("There is no card to pick just now."),
        })?;
        if self.game.spread.iter().all(|on_table| on_table.id != card) {
            return Err(Refusal::new("unknown-card", "That card is not on the table."));
        }
        if !self.game.cards_offered_to(&courtier).contains(&card) {
            self.object("own-card", "Take a card that somebody else wrote, while there is one.")?;
        }
        if courtier.lines_in(scene) > 0 {
            self.turn_latest_card(&courtier)?;
        }
        self.emit(Event::Picked { player: courtier.id, card, scene })?;
        self.deal_up_to(self.game.courtiers.len())?;
        self.open_debate_when_ready()
    }

    pub fn turn_latest_card(&mut self, courtier: &Courtier) -> Ruled {
        let Some(card) = courtier.cards.last() else { return Ok(()) };
        let back = self.far_side(card.slot, &card.face);
        self.emit(Event::Turned { player: courtier.id.clone(), card: card.id, back })
    }
}
