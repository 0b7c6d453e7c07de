use adjudicator_engine::{LastingSecret, Millis, Name, Prose, SeatId, Verse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::cards::CardId;
use super::claim_veto::Remedy;
use super::deck::RhymePair;
use super::exile::Downfall;
use super::figure::{Claim, Column, Sheet};
use super::options::CourtOptionChanges;
use super::purse::{Coins, Currency};
use super::square::{Dice, Square};

/// A fact of Blood, Love, and Rhetoric. This is the stored format: variants and optional fields may be added, never
/// changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    Configured {
        options: CourtOptionChanges,
    },
    Renamed {
        player: SeatId,
        name: Name,
    },
    /// A latecomer has a seat, and is in the wings.
    Joined {
        player: SeatId,
        name: Name,
    },
    /// They come from the wings to the court.
    Entered {
        player: SeatId,
        sheet: Sheet,
    },
    HandedOver {
        player: SeatId,
        name: Name,
    },
    Corrected {
        player: SeatId,
        purse: Coins,
        sheet: Sheet,
    },

    /// `pairs` is the game's only secret, and is missing from an export.
    Penned {
        player: SeatId,
        pairs: Option<LastingSecret<Vec<RhymePair>>>,
        /// Places and not words, or an undo could try a guess against them.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        keep: Vec<usize>,
    },
    Started,
    /// The card in that slot of the deck goes to the table.
    Dealt {
        slot: usize,
        face: Name,
    },
    Picked {
        player: SeatId,
        card: CardId,
        scene: u8,
    },
    /// With no `back`, any rhyme will do.
    Turned {
        player: SeatId,
        card: CardId,
        back: Option<Name>,
    },

    /// The board and the purses go back to the bank, and the exiles return.
    SceneOpened {
        scene: u8,
        setter: SeatId,
    },
    SceneSet {
        text: Prose,
    },
    Endowed {
        player: SeatId,
        coins: Coins,
    },
    Wrote {
        player: SeatId,
        text: Option<Verse>,
        claims: Vec<Claim>,
        pay: Coins,
    },
    WroteEarly {
        player: SeatId,
        text: Option<Verse>,
        claims: Vec<Claim>,
    },
    Reworded {
        player: SeatId,
        line: usize,
        text: Verse,
    },
    DebateOpened {
        player: SeatId,
    },
    TurnPassed {
        to: SeatId,
    },

    Bid {
        player: SeatId,
        square: Square,
        currency: Currency,
        amount: u16,
    },
    Rolled {
        player: SeatId,
        dice: Dice,
        #[serde(rename = "final")]
        is_final: bool,
    },
    Favoured {
        player: SeatId,
        coins: Coins,
    },
    /// Caprice begins, and a player's roll waits this long for the bidders.
    Angered {
        player: SeatId,
        #[serde(rename = "final")]
        is_final: bool,
        wait: Millis,
    },
    Held {
        player: SeatId,
    },
    Forswore {
        player: SeatId,
        square: Square,
    },
    WaitExpired,
    WaitInterrupted,
    WaitResumed {
        wait: Millis,
    },
    /// Caprice is over.
    Calmed,
    /// Caprice takes a bid.
    Spurned {
        player: SeatId,
        square: Square,
        must_write: bool,
    },
    Exiled {
        player: SeatId,
        cause: Downfall,
    },

    Objected {
        player: SeatId,
        claim: usize,
        remedy: Remedy,
    },
    /// The claim of a line now scores in `column`, or nowhere. The coins are those that change hands.
    ClaimVetoed {
        player: SeatId,
        line: usize,
        claim: usize,
        column: Option<Column>,
        taken: Coins,
        given: Coins,
    },
    Urged {
        player: SeatId,
    },
    MovedOn,

    SceneWon {
        player: SeatId,
    },
    Rewarded {
        player: SeatId,
        point: Column,
    },
    Ended {
        consort: Option<SeatId>,
    },
}
