use std::collections::BTreeMap;

use adjudicator_engine::{Die, Millis, Name, Prose, SeatId, Seq, TerritoryId};
use adjudicator_floor::Terrain;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::bank::Basket;
use super::battle::{Battle, Forces};
use super::census::PurseCount;
use super::clash::{BattleResult, Clash};
use super::dice::{Engagement, Handful};
use super::effect::{Effect, Goods};
use super::invention::RuleNumber;
use super::options::OptionChanges;
use super::plant::Design;
use super::state::Purse;
use super::units::{Force, Kind, Piece};

/// A fact of Mornington Azad. This is the stored format: variants and optional fields may be added, never changed.
///
/// An event holds changes rather than totals where it can, so that undoing an earlier entry leaves it true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    Started,
    Paused,
    Resumed,
    LastCall,
    TimeUp,
    /// An undo has set the clock going again, from the reading that it had.
    ClockRestored {
        reading: Millis,
    },
    Configured {
        changes: OptionChanges,
    },
    Renamed {
        player: SeatId,
        name: Name,
    },
    Joined {
        player: SeatId,
        name: Name,
        home: TerritoryId,
        start: Basket,
    },
    HandedOver {
        player: SeatId,
        name: Name,
    },

    Moved {
        player: SeatId,
        from: TerritoryId,
        to: TerritoryId,
        units: Force,
        grapes: i32,
    },
    Amended {
        player: SeatId,
        from: TerritoryId,
        to: TerritoryId,
        before: Force,
        after: Force,
        grapes: i32,
    },
    Claimed {
        player: SeatId,
        territory: TerritoryId,
    },
    Left {
        territory: TerritoryId,
    },
    BattleAsked {
        player: SeatId,
        from: TerritoryId,
        to: TerritoryId,
        forces: Option<Forces>,
        #[serde(skip_serializing_if = "Option::is_none")]
        result: Option<BattleResult>,
    },
    BattleDeclined {
        from: TerritoryId,
        to: TerritoryId,
    },
    Fought {
        battle: Box<Battle>,
    },
    Clashed {
        clash: Clash,
    },
    ForcesAdded {
        battle: Seq,
        forces: Forces,
    },
    DiceCalled {
        call: u32,
        owed: Vec<Handful>,
        battle: Option<Box<Engagement>>,
        reason: Option<Name>,
    },
    DiceCast {
        call: u32,
        player: SeatId,
        dice: Vec<Die>,
    },
    /// An undo has opened the call again.
    CallRenewed {
        call: u32,
    },
    CallClosed {
        call: u32,
    },
    CasualtyChanged {
        player: SeatId,
        at: TerritoryId,
        spared: Piece,
        lost: Piece,
    },
    Reinforced {
        player: SeatId,
        at: TerritoryId,
        unit: Kind,
        paid: u16,
    },
    Transformed {
        player: SeatId,
        at: TerritoryId,
        rule: RuleNumber,
        from: Kind,
        to: Kind,
        #[serde(skip_serializing_if = "Option::is_none")]
        paid: Option<u16>,
    },
    Traded {
        player: SeatId,
        to: SeatId,
        goods: Purse,
    },

    Proposed {
        rule: RuleNumber,
        player: SeatId,
        window: Millis,
        held: bool,
        /// Held on the proposer's own phone, which is listening, so that the live microphone need not.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        from_phone: bool,
        design: Option<Design>,
    },
    Worded {
        rule: RuleNumber,
        name: Option<Name>,
        text: Option<Prose>,
    },
    Heard {
        rule: RuleNumber,
        text: Prose,
    },
    EffectSet {
        rule: RuleNumber,
        effect: Option<Effect>,
    },
    /// With `by_hand`, the hub is not following that fruit, and only says what is owed.
    Paid {
        rule: RuleNumber,
        goods: Goods,
        changes: BTreeMap<SeatId, i32>,
        by_hand: bool,
    },
    /// A rule may apply, and the hub cannot tell; or its ban was overruled.
    Reminded {
        rule: RuleNumber,
        player: Option<SeatId>,
    },
    Invoked {
        rule: RuleNumber,
        player: SeatId,
        withdrawn: bool,
    },
    Used {
        rule: RuleNumber,
        players: Vec<SeatId>,
    },
    /// The player may use the rule again.
    Rested {
        rule: RuleNumber,
        player: SeatId,
    },
    /// The rule's time to pay has come round.
    Ticked {
        rule: RuleNumber,
    },
    Lapsed {
        rule: RuleNumber,
    },
    Released {
        rule: RuleNumber,
    },
    Extended {
        rule: RuleNumber,
        by: Millis,
    },
    /// The hub has restarted, so every open window waits at its full length.
    Interrupted,
    /// An undo has opened a window again, with the time that it had left.
    WindowRestored {
        rule: RuleNumber,
        left: Millis,
    },
    Adopted {
        rule: RuleNumber,
    },
    Struck {
        rule: RuleNumber,
    },
    /// `pepper` is false if the Adjudicator let a veto stand without one.
    Vetoed {
        rule: RuleNumber,
        player: SeatId,
        pepper: bool,
        pepper_to: Option<SeatId>,
        pressed_at: Millis,
    },
    Challenged {
        player: SeatId,
        rule: Option<RuleNumber>,
        pressed_at: Millis,
    },
    ChallengeDismissed {
        player: SeatId,
    },

    Appointed {
        player: SeatId,
        at: TerritoryId,
        manager: Name,
    },
    Built {
        player: SeatId,
        at: TerritoryId,
        unit: Piece,
    },
    TerrainSet {
        at: TerritoryId,
        terrain: Option<Terrain>,
    },
    Harvested {
        player: SeatId,
        at: TerritoryId,
    },

    Warned {
        player: SeatId,
        reason: Option<Prose>,
    },
    Fined {
        player: SeatId,
        grapes: u16,
        reason: Option<Prose>,
    },
    Excluded {
        player: SeatId,
        reason: Option<Prose>,
    },
    Withdrew {
        player: SeatId,
    },
    /// The player has nothing left on the floor.
    Fell {
        player: SeatId,
    },
    /// A correction has put a fallen player back on the floor.
    Returned {
        player: SeatId,
    },
    FallProclaimed {
        player: SeatId,
    },
    /// `named` is set when the Adjudicator chose the winners, so that no correction reopens the game.
    Finished {
        winners: Vec<SeatId>,
        named: bool,
    },
    EndProclaimed,
    /// A correction has shown that more than one player is still in.
    Reopened,

    /// The hub's own guess, made so that an official's entry can stand. It marks the territory for a census.
    Mended {
        territory: TerritoryId,
        holder: Option<SeatId>,
        units: Force,
    },
    Doubted {
        territory: TerritoryId,
    },
    /// A camera sees this flag, in `units` tracking.
    Sighted {
        territory: TerritoryId,
        flag: Option<SeatId>,
    },
    PurseDoubted {
        player: SeatId,
    },
    Counted {
        territory: TerritoryId,
        holder: Option<SeatId>,
        units: Force,
    },
    PurseCounted {
        player: SeatId,
        count: PurseCount,
    },
    CensusClosed,
    DoubleKept {
        seq: Seq,
    },
}
