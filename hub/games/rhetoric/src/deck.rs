//! The undealt cards. Nothing is shuffled in advance: a card is drawn when it is dealt, and a built-in card gets each
//! word only when it is shown. So the log holds no secret but the words that players wrote.

use std::sync::Arc;

use adjudicator_engine::{Name, Refusal, Ruled, Secret, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::options::CardSource;
use super::{Decision, Event};

pub const CARDS_EACH: usize = 7;
/// Room for a word and a note on how it is said, as in "wound (as a spring)".
const WORD_LIMIT: usize = 40;
/// Words that are never dealt, but may be face up in a stored game. Each is turned over as the word beside it would be.
const WITHDRAWN: [(&str, &str); 4] = [("slave", "cave"), ("thrall", "call"), ("lust", "crust"), ("hell", "shell")];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RhymePair {
    pub face: Name,
    pub back: Name,
}

/// Seven slots for each seat, in seat order. One that nobody has written is a built-in card.
#[derive(Clone, Debug, Default)]
pub struct Deck {
    written: Arc<Vec<Option<RhymePair>>>,
    undealt: Vec<usize>,
}

impl Deck {
    pub fn for_table_of(players: usize) -> Self {
        Self { written: Arc::new(vec![None; players * CARDS_EACH]), undealt: (0..players * CARDS_EACH).collect() }
    }

    pub fn add_a_seat(&mut self) {
        let slots = self.written.len()..self.written.len() + CARDS_EACH;
        Arc::make_mut(&mut self.written).resize(slots.end, None);
        self.undealt.extend(slots);
    }

    pub fn left(&self) -> usize {
        self.undealt.len()
    }

    pub fn dealt(&self) -> usize {
        self.written.len() - self.left()
    }

    pub fn pair_in(&self, slot: usize) -> Option<&RhymePair> {
        self.written.get(slot)?.as_ref()
    }

    /// The seat that wrote a slot's card.
    pub fn author_of(&self, slot: usize) -> Option<usize> {
        self.pair_in(slot).map(|_| slot / CARDS_EACH)
    }

    pub fn written_by(&self, seat: usize) -> usize {
        self.written.iter().skip(seat * CARDS_EACH).take(CARDS_EACH).flatten().count()
    }

    pub fn write(&mut self, seat: usize, keep: &[usize], pairs: Vec<RhymePair>) {
        let kept = (0..CARDS_EACH).filter(|card| keep.contains(card));
        let mut hand: Vec<_> = kept.filter_map(|card| self.pair_in(seat * CARDS_EACH + card).cloned()).collect();
        hand.extend(pairs);
        let slots = Arc::make_mut(&mut self.written).iter_mut().skip(seat * CARDS_EACH).take(CARDS_EACH);
        slots.enumerate().for_each(|(index, slot)| *slot = hand.get(index).cloned());
    }

    pub fn discard_written(&mut self) {
        Arc::make_mut(&mut self.written).fill(None);
    }

    pub fn remove(&mut self, slot: usize) {
        self.undealt.retain(|undealt| *undealt != slot);
    }
}

/// The built-in words, a family of rhymes to a line.
fn families() -> impl Iterator<Item = &'static str> {
    include_str!("rhymes.txt").lines()
}

fn holds(family: &str, word: &Name) -> bool {
    family.split(' ').any(|member| member.eq_ignore_ascii_case(word.as_str()))
}

impl Decision<'_, '_> {
    pub fn pen(&mut self, pairs: &[RhymePair], keep: &[usize]) -> Ruled {
        let courtier = self.named_courtier()?;
        if self.game.options.cards != CardSource::Written {
            return Err(wrong_phase("In this game the players do not write cards on the hub."));
        }
        let count = keep.len() + pairs.len();
        if count > CARDS_EACH {
            let detail = format!("A player writes {CARDS_EACH} cards at most, and these are {count}.");
            return Err(Refusal::new("too-many-cards", detail));
        }
        let written = self.game.seat_of(&courtier.id).map_or(0, |seat| self.game.deck.written_by(seat));
        if keep.iter().any(|&card| card >= written) {
            return Err(Refusal::new("bad-card", format!("{} has not handed in a card to keep there.", courtier.name)));
        }
        for (number, RhymePair { face, back }) in (1..).zip(pairs) {
            if face.is_blank() || back.is_blank() {
                return Err(Refusal::new("bad-card", format!("Card {number} needs a word on each side.")));
            }
            if [face, back].iter().any(|word| word.as_str().chars().count() > WORD_LIMIT) {
                return Err(Refusal::new("bad-card", format!("A side of card {number} is over {WORD_LIMIT} letters.")));
            }
        }
        self.emit(Event::Penned { player: courtier.id, pairs: Some(Secret(pairs.to_vec())), keep: keep.to_vec() })
    }

    /// Deals until the table has this many cards, or the deck has none.
    pub fn deal_up_to(&mut self, count: usize) -> Ruled {
        while self.game.spread.len() < count
            && let Some(slot) = self.any_of(self.game.deck.undealt.clone())
        {
            let face = match self.game.deck.pair_in(slot) {
                Some(pair) => pair.face.clone(),
                None => self.built_in_face(),
            };
            self.emit(Event::Dealt { slot, face })?;
        }
        Ok(())
    }

    /// A word whose rhyme no card has had yet. There are more families than a full table has cards.
    fn built_in_face(&mut self) -> Name {
        let held = self.game.courtiers.iter().flat_map(|courtier| &courtier.cards);
        let faces: Vec<_> = held.chain(&self.game.spread).map(|card| card.face.as_str().to_lowercase()).collect();
        let unused = families().filter(|family| !family.split(' ').any(|word| faces.iter().any(|face| face == word)));
        let family = self.any_of(unused.collect()).unwrap_or_default();
        Name::known(self.any_of(family.split(' ').collect()).unwrap_or_default())
    }

    pub fn far_side(&mut self, slot: usize, face: &Name) -> Option<Name> {
        if let Some(pair) = self.game.deck.pair_in(slot) {
            return Some(pair.back.clone());
        }
        let successor = WITHDRAWN.iter().find(|(word, _)| holds(word, face)).map(|(_, word)| Name::known(word));
        let face = successor.as_ref().unwrap_or(face);
        let rhymes = families().find(|family| holds(family, face))?.split(' ').filter(|word| !holds(word, face));
        self.any_of(rhymes.collect()).map(Name::known)
    }

    fn any_of<T: Copy>(&mut self, choices: Vec<T>) -> Option<T> {
        let count = u32::try_from(choices.len()).ok().filter(|count| *count > 0)?;
        choices.get((self.context.lot(count) as usize).saturating_sub(1)).copied()
    }
}
