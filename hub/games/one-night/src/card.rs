//! The deck of 54, and Table II.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const COURT: [&str; 4] = ["Jack", "Queen", "King", "Ace"];
const SUITED: u8 = 52;

/// A rank and a suit, such as `7H`, `10S`, `QD` or `AC`. The jokers are `X1` and `X2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, TS, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String)]
#[schema(as = NightCard)]
#[ts(rename = "NightCard")]
pub struct Card(#[ts(type = "string")] u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Hearts,
    Spades,
    Clubs,
    Diamonds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Number(Suit),
    Jack(Suit),
    Queen(Suit),
    King(Suit),
    Ace(Suit),
    Joker,
}

/// What a card is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightEffect)]
#[ts(rename = "NightEffect")]
pub enum Effect {
    Recruit,
    Demoralise,
    Blind,
    TurnOver,
    Ignore,
    Add,
    Destroy,
    Build,
    /// Turns over a resource in a province of one's own.
    Seize,
    Transform,
    /// The Jack of Diamonds: sees a card of the opponent's hand.
    Spy,
    /// The Queen of Hearts: turns over a resource from afar.
    Annex,
    /// The Queen of Spades.
    Cancel,
    /// The Queen of Clubs: destroys a card of the opponent's stash.
    Raid,
    /// The Queen of Diamonds: gives up a stashed card, and draws three.
    Sacrifice,
    /// The King of Hearts: takes an enemy piece that would fall.
    Capture,
    /// The King of Spades: saves a piece that would fall.
    Rescue,
    /// The King of Clubs: destroys an observer.
    Assassinate,
    /// The King of Diamonds: turns a stashed card face up.
    Uncover,
}

impl Card {
    pub const DECK: u8 = SUITED + 2;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::DECK).map(Self)
    }

    pub fn face(self) -> Face {
        let suits = [Suit::Hearts, Suit::Spades, Suit::Clubs, Suit::Diamonds];
        let Some(&suit) = suits.get(usize::from(self.0 / 13)) else { return Face::Joker };
        match self.0 % 13 {
            9 => Face::Jack(suit),
            10 => Face::Queen(suit),
            11 => Face::King(suit),
            12 => Face::Ace(suit),
            _ => Face::Number(suit),
        }
    }

    /// Its number. Any other card counts 10 in an opening hand.
    pub fn value(self) -> u32 {
        if matches!(self.face(), Face::Number(_)) { u32::from(self.0 % 13) + 2 } else { 10 }
    }

    pub fn effects(self) -> &'static [Effect] {
        use {Effect::*, Face::*, Suit::*};
        match self.face() {
            Number(Hearts) => &[Recruit, Demoralise, Blind, TurnOver],
            Number(Spades) => &[Ignore],
            Number(Clubs) => &[Add, Destroy],
            Number(Diamonds) => &[Build, Seize],
            Jack(Diamonds) => &[Spy],
            Jack(_) | Ace(_) | Joker => &[Transform],
            Queen(Hearts) => &[Annex],
            Queen(Spades) => &[Cancel],
            Queen(Clubs) => &[Raid],
            Queen(Diamonds) => &[Sacrifice],
            King(Hearts) => &[Capture],
            King(Spades) => &[Rescue],
            King(Clubs) => &[Assassinate],
            King(Diamonds) => &[Uncover],
        }
    }

    /// How far it goes when it is played for that.
    pub fn power(self, effect: Effect) -> u32 {
        match effect {
            Effect::TurnOver | Effect::Destroy | Effect::Build => self.value() / 2,
            _ => self.value(),
        }
    }
}

impl Effect {
    /// Table II's mark #.
    pub fn fires_on_the_enemys_turn(self) -> bool {
        use Effect::*;
        !matches!(self, Recruit | Build | Seize | Spy | Annex | Raid | Sacrifice | Uncover)
    }

    pub fn needs_a_combat(self) -> bool {
        matches!(self, Self::Add | Self::Ignore | Self::Capture | Self::Rescue)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Face::*;
        match self.face() {
            Joker => f.write_str("a joker"),
            Number(suit) => write!(f, "the {} of {suit:?}", self.value()),
            Jack(suit) | Queen(suit) | King(suit) | Ace(suit) => {
                write!(f, "the {} of {suit:?}", COURT[usize::from(self.0 % 13 - 9)])
            }
        }
    }
}

impl From<Card> for String {
    fn from(Card(index): Card) -> Self {
        match ["H", "S", "C", "D"].get(usize::from(index / 13)) {
            Some(suit) => [RANKS[usize::from(index % 13)], suit].concat(),
            None => format!("X{}", index - SUITED + 1),
        }
    }
}

impl TryFrom<String> for Card {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        let suited = |(suit, letter): (u8, char)| {
            let rank = code.strip_suffix(letter)?;
            (0..).zip(RANKS).find(|(_, known)| *known == rank).map(|(rank, _)| suit * 13 + rank)
        };
        let index = match code.as_str() {
            "X1" => Some(SUITED),
            "X2" => Some(SUITED + 1),
            _ => (0..).zip("HSCD".chars()).find_map(suited),
        };
        index.map(Self).ok_or("a card is a rank and a suit, such as 7H, 10S or QD, or a joker, X1 or X2")
    }
}
