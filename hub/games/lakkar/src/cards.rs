//! A deck of playing cards with no jokers. Each is dealt by lot, so there is no order to keep secret.

use std::fmt;

use adjudicator_engine::Context;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::hand::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = LakkarSuit)]
#[ts(rename = "LakkarSuit")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[schema(as = LakkarCard)]
#[ts(rename = "LakkarCard")]
pub struct Card {
    /// From 2 to 14, which is the ace.
    pub value: u8,
    pub suit: Suit,
}

impl Card {
    pub fn deal(dealt: &[Self], context: &mut Context) -> Self {
        let suits = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
        let deck = suits.into_iter().flat_map(|suit| (2..=14).map(move |value| Self { value, suit }));
        let deck: Vec<_> = deck.filter(|card| !dealt.contains(card)).collect();
        let lot = context.lot(deck.len() as u32) as usize;
        deck.get(lot.saturating_sub(1)).copied().unwrap_or(Self { value: 2, suit: Suit::Spades })
    }

    /// The ace is one.
    pub fn is_face(self) -> bool {
        self.value > 10
    }

    fn is_red(self) -> bool {
        matches!(self.suit, Suit::Hearts | Suit::Diamonds)
    }

    /// The moderator's tokens that this card would overcome, hardest first.
    pub fn beats(self, target: Self) -> Vec<Token> {
        let matches = |token: &Token| match token {
            Token::Green => self.value == target.value,
            Token::Yellow => self.suit == target.suit,
            Token::Red => self.is_red() == target.is_red(),
        };
        Token::ALL.into_iter().filter(matches).collect()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = ["spades", "hearts", "diamonds", "clubs"][self.suit as usize];
        match usize::from(self.value).checked_sub(11).and_then(|face| ["jack", "queen", "king", "ace"].get(face)) {
            Some(face) => write!(f, "the {face} of {suit}"),
            None => write!(f, "the {} of {suit}", self.value),
        }
    }
}
