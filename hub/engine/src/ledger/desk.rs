//! The commands of the commentators' desk, which every game has.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Ledger, Pinned, PointId};
use crate::{AllParts, Name, Prose, Refusal, SeatId, Seq, Verse, Viewer};

/// The most that one player holds.
pub const PREMISES_IN_HAND: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(optional_fields)]
pub enum DeskCommand {
    /// A comment, which with a `speaker` is a quotation.
    Post {
        text: Prose,
        #[ts(optional)]
        speaker: Option<Name>,
        /// The speaker is asking it.
        #[ts(optional)]
        asks: Option<bool>,
        #[ts(optional)]
        pinned: Option<bool>,
        /// The comment that this is an edit of.
        #[ts(optional)]
        replaces: Option<Seq>,
        /// The talking points that it uses.
        #[ts(optional)]
        points: Option<Vec<PointId>>,
    },
    /// Takes a comment away, with all its earlier wordings.
    Retract {
        seq: Seq,
    },
    /// Keeps a comment on the screens. Without `seq`, none is kept.
    Pin {
        #[ts(optional)]
        seq: Option<Seq>,
    },
    DealPremises {
        cards: Vec<Premise>,
    },
}

/// A card in a player's hand: a character, and what they believe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Premise {
    pub player: SeatId,
    pub character: Name,
    pub text: Verse,
}

/// The desk's part of every game's `state`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct Billboard {
    pub pinned: Option<Pinned>,
    /// For a player, their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Premise>>", optional)]
    pub premises: Vec<Premise>,
}

impl DeskCommand {
    pub(super) const DEAL: &str = "deal-premises";
    pub(super) const TYPES: [&str; 4] = ["post", "retract", "pin", Self::DEAL];
}

impl Billboard {
    pub(super) fn seen_by(&self, viewer: &Viewer) -> Self {
        let is_own = |card: &&Premise| matches!(viewer, Viewer::Seat(seat) if *seat == card.player);
        Self { pinned: self.pinned.clone(), premises: self.premises.iter().filter(is_own).cloned().collect() }
    }
}

impl<G: AllParts> Ledger<G> {
    pub(super) fn check_deal(&self, cards: &[Premise]) -> Result<(), Refusal> {
        let seats = self.game().seats();
        if cards.is_empty() || cards.iter().any(|card| card.character.is_blank() || card.text.is_blank()) {
            return Err(Refusal::new("blank-text", "A deal needs cards, each with a character and a premise."));
        }
        for Premise { player, .. } in cards {
            let unknown = || Refusal::new("unknown-player", format!("There is no player {player}."));
            let name = &seats.iter().find(|seat| seat.id == *player).ok_or_else(unknown)?.name;
            let hand = self.position.billboard.premises.iter().chain(cards).filter(|card| card.player == *player);
            if hand.count() > PREMISES_IN_HAND {
                let detail = format!("{name} can hold {PREMISES_IN_HAND} premises at most.");
                return Err(Refusal::new("too-many-cards", detail));
            }
        }
        Ok(())
    }
}
