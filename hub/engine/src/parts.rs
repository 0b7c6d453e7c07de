//! The optional parts of a game. Every method has a default, so a game that lacks a part writes an empty `impl`.
//!
//! The parts that name none of a game's types are handed to the hub as they are, by [`AnyGame`](crate::AnyGame).

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::chronicle::{Chronicle, Deed, Holdings};
use crate::pad::PadCue;
use crate::placard::Placard;
use crate::show::{Commission, Feat, Forecast, Memory, Scoreboard, TalkingPoint, Topic};
use crate::stationery::Stationery;
use crate::{Actor, Attendance, Die, Game, Millis, Name, SeatId, Sentence, TerritoryId, Viewer, reading};

pub trait AllParts: Narration + Timers + Devices + Audience + Commentary + Paper + Bots + Secrets + Replay {}

impl<G: Narration + Timers + Devices + Audience + Commentary + Paper + Bots + Secrets + Replay> AllParts for G {}

pub trait Narration: Game {
    /// The feed's line for an event that is about to be applied.
    fn narrate(&self, _event: &Self::Event) -> Option<Sentence> {
        None
    }
}

pub trait Timers {
    /// The timer that ends first.
    fn next_timer(&self, _attendance: Attendance) -> Option<Timer> {
        None
    }

    /// The command that the hub gives on finding this game after a restart.
    fn after_restart(&self) -> Option<Value> {
        None
    }

    /// Gives back the time that an undo would otherwise lose. `before` is the state that the undo replaced.
    fn restore_timers(&self, _before: &Self, _undone_at: Millis, _now: Millis) -> Vec<Self::Event>
    where
        Self: Game,
    {
        vec![]
    }
}

/// Buttons, dice pads, microphones, cameras and the e-ink board. A lamp is part of its [`Seat`](crate::Seat).
pub trait Devices {
    /// The command that a player's button gives. Null is refused, so the button does nothing.
    fn button(&self) -> Value {
        Value::Null
    }

    /// What a seat's dice pad shows, and what a slap of it would do.
    fn pad(&self, _seat: &SeatId) -> PadCue {
        PadCue::default()
    }

    /// The words and names, besides the players', that a microphone is likelier to hear in this game. None is secret.
    fn vocabulary(&self) -> Vec<String> {
        vec![]
    }

    /// A number for whatever is now being said for the live microphone to write down, such as a rule.
    fn dictation(&self) -> Option<u32> {
        None
    }

    /// The hub's command that writes that down.
    fn dictated(&self, _subject: u32, _text: &str) -> Value {
        Value::Null
    }

    /// The territories whose labels a camera can read, in the order of their markers.
    fn labels(&self) -> Vec<Label> {
        vec![]
    }

    /// Whether a change of flag should be entered now. Otherwise it waits.
    fn heeds_cameras(&self) -> bool {
        false
    }

    /// A camera's command on seeing a label's flag change, if it needs one. It has the fields `territory` and `flag`.
    fn sighted(&self, _label: &Label, _flag: Option<&SeatId>) -> Option<Value> {
        None
    }

    /// What the e-ink board shows. The hub asks [`AnyGame::placard`](crate::AnyGame::placard), which heeds blanking.
    fn unblanked_placard(&self) -> Placard {
        Placard::default()
    }
}

/// What spectators can follow, predict and take part in.
pub trait Audience {
    fn scoreboard(&self) -> Scoreboard {
        Scoreboard::default()
    }

    /// Whether the game is over, and the hall has yet to be told who won.
    fn is_result_awaited(&self) -> bool {
        false
    }

    fn feats(&self) -> Vec<Feat> {
        vec![]
    }

    /// Every question that the crowd has been able to predict, settled or not.
    fn forecasts(&self) -> Vec<Forecast> {
        vec![]
    }

    fn commissions(&self) -> Vec<Commission> {
        vec![]
    }

    /// Whether a spectator can enter a player's moves. A scribe gets that player's view, so it must hold no secret.
    fn takes_scribes(&self) -> bool {
        false
    }

    /// The command that gives a commission to a spectator.
    fn appointment(&self, _commission: &Commission, _manager: Name) -> Option<Value> {
        None
    }
}

/// What the automatic commentator says. It must give away no secret.
pub trait Commentary: Game {
    const TOPICS: &[Topic] = &[];
    /// The lines for those topics, in the format of a [`Grammar`](crate::show::Grammar).
    const GRAMMAR: &str = "";

    /// What is worth saying of an event that is about to be applied.
    fn notice(&self, _event: &Self::Event, _memory: &mut Memory) -> impl IntoIterator<Item = TalkingPoint> {
        None
    }

    /// What is worth saying of how things stand, after an entry.
    fn survey(&self, _now: Millis, _memory: &mut Memory) -> Vec<TalkingPoint> {
        vec![]
    }

    /// How much of the game has gone, from 0 to 1. No line is used twice, so some are kept back for the rest of it.
    fn share_played(&self, _now: Millis) -> f32 {
        1.0
    }
}

pub trait Paper {
    /// What there is to print. It holds no secret.
    fn stationery(&self) -> Stationery {
        Stationery::default()
    }
}

/// What is gathered by replaying the whole log: the chronicle, which holds no secret, and the dice to be rechecked.
pub trait Replay: Game {
    /// What the chronicle should keep of an event that is about to be applied.
    fn recount(&self, _event: &Self::Event) -> Option<Deed> {
        None
    }

    /// Who holds each territory, for the chronicle's maps.
    fn holdings(&self) -> Holdings {
        Holdings::new()
    }

    /// What is worth remembering, given all that `recount` kept.
    fn chronicle(&self, _deeds: Vec<Deed>) -> Chronicle {
        Chronicle::default()
    }

    /// The dice, rolled or typed in, that an event about to be applied is the first to hold.
    fn dice_in(&self, _event: &Self::Event) -> Vec<Die> {
        vec![]
    }
}

pub trait Bots {
    /// The title and setup of the game that `demo` shows.
    fn demo() -> (&'static str, Value)
    where
        Self: Sized,
    {
        ("A demonstration", json!({"players": [{"name": "North"}, {"name": "South"}]}))
    }

    fn next_move(&self, _context: &BotContext) -> Option<BotMove> {
        None
    }

    /// Practice for a clerk of this game.
    fn drill(&self) -> Option<DrillPlan> {
        None
    }

    /// A move of the kind that a clerk enters.
    fn drill_move(&self, _seed: u64, _now: Millis) -> Option<BotMove> {
        None
    }

    /// What a clerk must keep true, by name.
    fn drilled_facts(&self) -> BTreeMap<String, String> {
        BTreeMap::new()
    }
}

/// Keeps undo, redaction and imports from giving away what a game's [`Secret`](crate::Secret) fields hold.
pub trait Secrets: Game {
    /// Whether play turns on secrets. Then an entry's draws are secret, and commands are undone only from the latest
    /// back, since deciding later ones again would try them against the secrets.
    const TURNS_ON_SECRETS: bool = false;

    /// The list in the opening whose items were copied from other games. A redaction in such a game reaches them.
    const CARRIED_LIST: Option<&str> = None;

    /// Whether an event of the log told anybody something of a secret, so that it cannot be undone. The answer must
    /// not depend on what the secret is.
    fn shows_secret(&self, _event: &Self::Event) -> bool {
        false
    }

    /// Whether an event holds words that somebody who may redact may not read.
    fn hides_text(_event: &Self::Event) -> bool {
        false
    }

    /// Whether the log came from an export that left secrets out. Such a game can be looked at, and not played.
    fn lacks_secrets(&self) -> bool {
        false
    }

    /// What the replay shows of this moment, once the game is over.
    fn view_in_hindsight(&self) -> Self::View {
        self.view(&Viewer::Public)
    }
}

/// A command that the hub gives when its time comes.
#[derive(Clone, Debug, PartialEq)]
pub struct Timer {
    pub due: Millis,
    pub command: Value,
}

impl Timer {
    pub fn new(due: Millis, command: impl Serialize) -> Self {
        Self { due, command: reading::json(&command) }
    }
}

/// What bots know besides the state.
pub struct BotContext {
    pub seed: u64,
    pub now: Millis,
    pub attendance: Attendance,
    /// The seats that people have taken.
    pub taken: Vec<SeatId>,
}

#[derive(Clone, Debug)]
pub struct BotMove {
    pub actor: Actor,
    pub command: Value,
}

/// The setups of a drill's two games, which begin alike from one seed, and the command that starts each.
pub struct DrillPlan {
    pub played: Value,
    pub entered: Value,
    pub start: Value,
}

/// A territory as the record has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub territory: TerritoryId,
    /// As it is printed, such as C4.
    pub name: Name,
    pub holder: Option<SeatId>,
    /// Who last lost it.
    pub former: Option<SeatId>,
}
