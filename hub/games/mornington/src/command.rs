use std::collections::BTreeMap;

use adjudicator_engine::{Name, Prose, SeatId, Seq, TerritoryId};
use adjudicator_floor::Terrain;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::bank::Helping;
use super::battle::{Forces, Totals};
use super::census::{PurseCount, TerritoryCount};
use super::clash::BattleResult;
use super::effect::Effect;
use super::invention::RuleNumber;
use super::options::OptionChanges;
use super::sanction::Sanction;
use super::state::Yields;
use super::strength::OneOffBonus;
use super::units::{Force, Kind, Piece};

/// A command of Mornington Azad. The envelope's `player` says whom it is by, or about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(optional_fields)]
#[schema(as = MorningtonCommand)]
#[ts(rename = "MorningtonCommand")]
pub enum Command {
    Start {},
    /// Stops the clock, the veto windows and the players' phones.
    Pause {},
    /// Ends a pause, and starts every window that a restart left paused.
    Resume {},
    /// Without `winners`, on the standings.
    Finish {
        winners: Option<Vec<SeatId>>,
    },
    /// Confirms every fall, and any victory, to the hall.
    Proclaim {},
    Configure {
        options: OptionChanges,
    },
    Rename {
        name: Name,
    },
    /// Seats a latecomer, with fruit from the bank. Its preview gives the default `home` and `start`.
    Join {
        name: Name,
        home: Option<TerritoryId>,
        start: Option<Helping>,
        /// On top of `start`.
        prize: Option<Helping>,
    },
    /// Gives the player's seat, with all that it holds, to somebody new.
    HandOver {
        name: Name,
    },

    /// Without `units`, all but one of the cheapest kind.
    Move {
        from: TerritoryId,
        to: TerritoryId,
        units: Option<Force>,
        /// Where it then goes on to, in order, with all but one unit each time.
        onward: Option<Vec<TerritoryId>>,
    },
    /// Changes what the player's latest move took.
    Amend {
        units: Force,
    },
    /// In `holders` tracking, takes a territory; with `leave`, gives it up.
    Claim {
        territory: TerritoryId,
        leave: Option<bool>,
        /// More territories, for the same, in order.
        onward: Option<Vec<TerritoryId>>,
    },
    Battle {
        from: TerritoryId,
        to: TerritoryId,
        /// The defender, if the record may have the wrong one.
        enemy: Option<SeatId>,
        /// In `holders` tracking, a battle has these or a `result`.
        forces: Option<Forces>,
        /// How it came out, when the players did the sum themselves.
        result: Option<BattleResult>,
        bonus: Option<OneOffBonus>,
        /// The sum that was shown, dice aside. If it has changed the battle is refused as `sum-changed`.
        expect: Option<Totals>,
    },
    /// Gives a battle that was entered by its result its forces, for the record. `battle` is that entry.
    AddForces {
        battle: Seq,
        forces: Forces,
    },
    /// Turns down, or withdraws, a battle that a phone asked for.
    Decline {
        from: TerritoryId,
        to: TerritoryId,
    },
    /// Has the player roll dice, for a rule that the hub does not apply. Left out, `count` is 1.
    Call {
        count: Option<u8>,
        sides: u16,
        reason: Option<Name>,
    },
    /// Answers a call: the player's dice or, with no `player`, all that it is owed. `dice` is an official's typing in of
    /// real ones.
    Roll {
        call: Option<u32>,
        dice: Option<Vec<u32>>,
    },
    Casualty {
        unit: Piece,
        at: Option<TerritoryId>,
    },
    Reinforce {
        unit: Kind,
        at: TerritoryId,
    },
    /// Turns one unit into another, as an adopted rule allows.
    Transform {
        rule: RuleNumber,
        at: TerritoryId,
    },
    /// Says that the player has met a condition that only people can judge, for their next battle, move or purchase.
    Invoke {
        rule: RuleNumber,
        withdraw: Option<bool>,
    },
    Trade {
        to: SeatId,
        grapes: Option<u16>,
        peppers: Option<u16>,
        #[schema(value_type = Option<BTreeMap<String, u16>>)]
        yields: Option<Yields>,
    },

    /// With `held`, the countdown waits for `release`. Its preview reads an effect back, or suggests one from `text`.
    Propose {
        name: Option<Name>,
        text: Option<Prose>,
        effect: Option<Effect>,
        held: Option<bool>,
    },
    /// Starts the countdown of the player's open rule.
    Release {},
    Extend {
        rule: RuleNumber,
    },
    /// Writes or tweaks a rule. What is left out stays; `no_effect` removes the effect.
    Word {
        rule: RuleNumber,
        name: Option<Name>,
        text: Option<Prose>,
        effect: Option<Effect>,
        no_effect: Option<bool>,
    },
    /// Gives a rule the words that a microphone heard, unless somebody has written it down meanwhile.
    Hear {
        rule: RuleNumber,
        text: Prose,
    },
    Adopt {
        rule: RuleNumber,
    },
    Strike {
        rule: RuleNumber,
    },
    Veto {
        rule: Option<RuleNumber>,
    },
    /// A veto button.
    Press {},
    /// Attaches the player's challenge to a rule, or to a new one that `proposer` only spoke.
    Uphold {
        rule: Option<RuleNumber>,
        proposer: Option<SeatId>,
    },
    Dismiss {},

    /// Names a Plant Manager.
    Appoint {
        at: TerritoryId,
        manager: Name,
    },
    /// Proposes the unit that a plant will build.
    Design {
        at: TerritoryId,
        name: Name,
        text: Option<Prose>,
        strength: Option<u16>,
        fallback: Kind,
    },
    Build {
        at: TerritoryId,
    },
    /// Without `terrain`, takes the object away.
    Terrain {
        at: TerritoryId,
        terrain: Option<Terrain>,
    },
    Harvest {
        at: TerritoryId,
    },

    Sanction {
        sanction: Sanction,
        grapes: Option<u16>,
        reason: Option<Prose>,
    },
    /// Takes a player's units off the floor, with no disgrace: they concede, or fell where the hub was not looking.
    Eliminate {},

    /// Sets one territory, or the player's purse, to what is really there.
    Correct {
        territory: Option<TerritoryId>,
        holder: Option<SeatId>,
        units: Option<Force>,
        grapes: Option<u16>,
        peppers: Option<u16>,
        #[schema(value_type = Option<BTreeMap<String, u16>>)]
        yields: Option<Yields>,
    },
    /// Many corrections as one. `complete` says that everything not listed is right.
    Census {
        territories: Option<BTreeMap<TerritoryId, TerritoryCount>>,
        purses: Option<BTreeMap<SeatId, PurseCount>>,
        complete: Option<bool>,
    },
    /// Lets a move that is flagged as a double stand. With `recount`, its territories and purse are marked for a census.
    Keep {
        seq: Seq,
        recount: Option<bool>,
    },

    /// A camera's, in `holders` tracking: this flag now lies on the territory's label, or none does.
    Sight {
        territory: TerritoryId,
        flag: Option<SeatId>,
    },
    /// The same in `units` tracking. It marks the territory for a census, until the record agrees.
    Doubt {
        territory: TerritoryId,
        flag: Option<SeatId>,
    },

    /// The hub's own: a veto window has run out.
    Expire {
        rule: RuleNumber,
    },
    /// The hub's own: it has restarted with a window open.
    Interrupt {},
    /// The hub's own: the last call or the slot's end is due.
    Chime {},
    /// The hub's own: a rule pays by the clock, ends, or may be used again.
    Tick {},
    /// The hub's own: no official is left to confirm a battle.
    Resolve {
        from: TerritoryId,
        to: TerritoryId,
    },
}
