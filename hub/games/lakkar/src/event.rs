use std::collections::BTreeMap;

use adjudicator_engine::{LastingSecret, Name, Prose, SeatId, Secret, Verse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::benny::Boon;
use super::cards::Card;
use super::cell::Character;
use super::hand::Token;
use super::petition::{Side, Verdict};
use super::pitch::BackgroundPrompt;
use super::scene::{Fee, Mode};

/// A fact. This is the stored format: kinds and fields may be added, never changed. A secret field is optional, since
/// an export leaves it out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Described {
        player: SeatId,
        sheet: Character,
    },
    Recalled {
        number: u32,
        between: Vec<SeatId>,
        text: Verse,
    },
    Forgot {
        number: u32,
    },
    Wanted {
        player: SeatId,
        from: SeatId,
        want: Verse,
        obstacle: Verse,
    },
    Answered {
        prompt: BackgroundPrompt,
        text: Prose,
    },
    ShipNamed {
        name: Name,
    },
    Introduced {
        id: SeatId,
        name: Name,
        text: Option<Verse>,
    },
    Retired {
        id: SeatId,
        retired: bool,
    },

    EpisodeOpened {
        theme: Name,
        order: Vec<SeatId>,
    },
    /// `absent` is set when the caller pays for not being in it.
    Called {
        caller: SeatId,
        mode: Mode,
        cast: Vec<SeatId>,
        place: Name,
        text: Option<Verse>,
        absent: bool,
    },
    Passed {
        caller: SeatId,
    },
    Recast {
        cast: Vec<SeatId>,
    },
    Ducked {
        who: SeatId,
    },
    /// A duck has left nothing to play, so the caller calls again.
    Abandoned,
    Crashed {
        player: SeatId,
        fee: Fee,
    },
    KeptOut {
        crasher: SeatId,
        fee: Fee,
    },
    SceneEnded,

    Petitioned {
        petitioner: SeatId,
        granter: SeatId,
    },
    Staked {
        who: SeatId,
        side: Side,
        count: u16,
    },
    /// `from_kitty` is set when whoever owes the token has none.
    Settled {
        verdict: Verdict,
        from_kitty: bool,
    },

    Opposed {
        difficulty: Option<Secret<Token>>,
        target: Option<Card>,
    },
    Spent {
        player: SeatId,
        token: Token,
    },
    /// Without a `token`, it was bought with a benny.
    Drew {
        player: SeatId,
        card: Card,
        token: Option<Token>,
    },
    KnockedOut {
        card: Card,
    },
    Revealed {
        opposition: Token,
        success: bool,
    },

    BennySpent {
        player: SeatId,
        boon: Boon,
    },
    Complicated {
        number: u32,
        about: Option<SeatId>,
        advantage: bool,
        name: Name,
        text: Option<Verse>,
    },
    TiedUp {
        number: u32,
    },

    VoteOpened,
    Voted {
        voter: SeatId,
        ranking: Option<LastingSecret<Vec<SeatId>>>,
    },
    /// Each player's sum of ranks, and the tokens that come off it.
    Counted {
        scores: BTreeMap<SeatId, (u16, u16)>,
        /// Where ballots were missing, how many ranked each player. Their sum is scaled to a full vote.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        ranked_on: BTreeMap<SeatId, u16>,
        winners: Vec<SeatId>,
    },

    Paused,
    Resumed,
    Noted {
        number: u32,
        note: Option<Secret<Prose>>,
    },

    Corrected {
        who: SeatId,
        drama: Option<u16>,
        bennies: Option<u16>,
        procedural: Option<Vec<Token>>,
    },
    Attended {
        player: SeatId,
        present: bool,
    },
    Renamed {
        player: SeatId,
        name: Name,
    },
    Joined {
        player: SeatId,
        name: Name,
    },
    HandedOver {
        player: SeatId,
        name: Name,
    },
    Finished,
}
