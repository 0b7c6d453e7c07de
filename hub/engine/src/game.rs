use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::chronicle::{Chronicle, Deed, Holdings};
use crate::ledger::SecretKeys;
use crate::pad::PadCue;
use crate::placard::Placard;
use crate::published::{Published, TypeScript};
use crate::show::{Commentary, Commission, Forecast, Memory, Scoreboard, TalkingPoint};
use crate::stationery::Stationery;
use crate::{
    Actor, Attendance, Context, DeviceId, Die, Millis, Name, Planner, PrizeKind, Refusal, Role, SeatId, Sentence, Seq,
    TextKeys, Viewer,
};

/// One game's rules. The [ledger](crate::ledger) adds the log, undo, comments, blanking and redaction to any of them.
pub trait Game: Clone + Send + Sync + 'static {
    /// What an organiser asks for.
    type Setup: DeserializeOwned + Published;
    /// The setup with every default and chance settled. It is stored, so its format is permanent.
    type Opening: Serialize + DeserializeOwned;
    type Command: Serialize + DeserializeOwned + Published;
    /// A fact, with its outcome. It is stored, so its format is permanent.
    type Event: Serialize + DeserializeOwned + PartialEq;
    type View: Serialize + Published;

    /// Where the opening, commands and events hold users' words, which redaction must reach.
    const TEXT_KEYS: TextKeys;

    /// What an export leaves out.
    const SECRET_KEYS: SecretKeys = SecretKeys::NONE;

    /// Whether play turns on secrets. Then commands are undone only from the latest back, since deciding later ones
    /// again would try them against the secrets.
    const TURNS_ON_SECRETS: bool = false;

    /// What a player can have won beforehand, for a roster to list. Each is a key of a player's `prize` in the setup.
    const PRIZES: &[PrizeKind] = &[];

    /// For a game on a taped floor: its guided plan, and the floors that are drawn and saved for it.
    const PLANNER: Option<Planner> = None;

    /// Whether a game is hidden from spectators, unless the organiser says otherwise.
    const IS_PRIVATE: bool = false;

    /// What its commentators talk about.
    const COMMENTARY: Commentary = Commentary { topics: &[], grammar: "" };

    fn prepare(setup: Self::Setup, seed: u32) -> Result<Self::Opening, Refusal>;

    fn open(opening: Self::Opening) -> Self;

    /// Whether a role may give a command at all, whatever the state.
    fn permits(role: Role, command: &Self::Command) -> bool;

    /// Whether a player may take back a command of their own.
    fn player_may_undo(command: &Self::Command) -> bool;

    /// Whether a command only adjusts its player's `earlier` one, so that the two are undone together.
    fn amends(_command: &Self::Command, _earlier: &Self::Command) -> bool {
        false
    }

    /// A sentence for a command that put no line on the feed. `who` is its player, or else its sender's role.
    /// Anybody may read it.
    fn describe(command: &Self::Command, who: &str) -> String;

    /// Whether a command only marks time, whoever gives it. An undo that changes it takes it along, and is not refused.
    fn is_timekeeping(command: &Self::Command) -> bool;

    /// Whether nobody may learn who gave a command. It is decided and logged as the hub's, with no envelope.
    fn is_anonymous(_command: &Self::Command) -> bool {
        false
    }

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

    fn decide(&self, command: &Self::Command, context: &mut Context) -> Result<Vec<Self::Event>, Refusal>;

    /// Must accept any event in any state: a log may come from a file.
    fn apply(&mut self, event: &Self::Event, stamp: Stamp);

    /// Speaks of an event that is about to be applied.
    fn narrate(&self, event: &Self::Event) -> Option<Sentence>;

    fn view(&self, viewer: &Viewer) -> Self::View;

    /// The view as it was `before`, and as it is. Whatever is the same in both may be left out of both, or nulled, if
    /// that is quicker: only their difference is used.
    fn views_to_compare(&self, before: &Self, viewer: &Viewer) -> [Value; 2] {
        [before, self].map(|game| crate::reading::json(&game.view(viewer)))
    }

    /// What the replay shows of this moment, once the game is over.
    fn view_in_hindsight(&self) -> Self::View {
        self.view(&Viewer::Public)
    }

    /// What a command would come to, for a screen to show before it is confirmed.
    fn preview(&self, command: &Self::Command, context: &mut Context) -> Result<Value, Refusal>;

    /// Declares, for the screens, any types that only `preview` gives.
    fn declare_previews(_types: &mut TypeScript) {}

    /// The timer that ends first.
    fn next_timer(&self, attendance: Attendance) -> Option<Timer<Self::Command>>;

    /// Gives back the time that an undo would otherwise lose. `before` is the state that the undo replaced.
    fn restore_timers(&self, before: &Self, undone_at: Millis, now: Millis) -> Vec<Self::Event>;

    /// What the hub does on finding this game after a restart.
    fn after_restart(&self) -> Option<Self::Command>;

    /// What a player's veto button means.
    fn button() -> Self::Command;

    /// Whether a command races with buttons, and so is gathered with them and taken in order of time.
    fn is_press(role: Role, command: &Self::Command) -> bool;

    fn seats(&self) -> Vec<Seat>;

    /// The entry at which a seat's present player took it, or 0 if they were in the setup. None if there is no such
    /// seat. When it changes, the hub ends the seat's codes and issues a new one.
    fn held_since(&self, seat: &SeatId) -> Option<Seq> {
        self.seats().iter().any(|known| known.id == *seat).then_some(Seq(0))
    }

    fn is_finished(&self) -> bool;

    /// What the e-ink board shows. Anybody can read it.
    fn placard(&self) -> Placard {
        Placard::default()
    }

    /// What there is to print. It holds no secret.
    fn stationery(&self) -> Stationery {
        Stationery::default()
    }

    /// False while the players are still taking their places.
    fn has_begun(&self) -> bool {
        true
    }

    /// What the chronicle should keep of an event that is about to be applied.
    fn recount(&self, _event: &Self::Event) -> Option<Deed> {
        None
    }

    /// Who holds each territory, for the chronicle's maps.
    fn holdings(&self) -> Holdings {
        Holdings::new()
    }

    /// What is worth remembering, given all that `recount` kept. It holds no secret.
    fn chronicle(&self, _deeds: Vec<Deed>) -> Chronicle {
        Chronicle::default()
    }

    /// What a seat's dice pad shows, and what a slap of it would do.
    fn pad(&self, _seat: &SeatId) -> PadCue {
        PadCue::default()
    }

    /// The dice, rolled or typed in, that an event about to be applied is the first to hold.
    fn dice_in(&self, _event: &Self::Event) -> Vec<Die> {
        vec![]
    }

    /// What is worth saying of an event that is about to be applied. It must give away no secret.
    fn notice(&self, _event: &Self::Event, _memory: &mut Memory) -> Vec<TalkingPoint> {
        vec![]
    }

    /// What is worth saying of how things stand, after an entry.
    fn survey(&self, _now: Millis, _memory: &mut Memory) -> Vec<TalkingPoint> {
        vec![]
    }

    fn scoreboard(&self) -> Scoreboard {
        Scoreboard::default()
    }

    /// Every question that the crowd has been able to predict, settled or not.
    fn forecasts(&self) -> Vec<Forecast> {
        vec![]
    }

    fn commissions(&self) -> Vec<Commission> {
        vec![]
    }

    /// The command that gives a commission to a spectator.
    fn appointment(_commission: &str, _manager: Name) -> Option<Self::Command> {
        None
    }

    /// The title and setup of the game that `demo` shows.
    fn demo() -> (&'static str, Value);

    /// A bot's next command.
    fn improvise(&self, rehearsal: &Rehearsal) -> Option<Improvisation>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Setup,
    Playing,
    Finished,
}

/// Where an event stands in the log.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stamp {
    pub seq: Seq,
    pub at: Millis,
    pub device: Option<DeviceId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timer<C> {
    pub due: Millis,
    pub command: C,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Seat {
    pub id: SeatId,
    pub name: Name,
    /// Whether its player has left the game.
    pub out: bool,
    #[serde(skip)]
    pub lamp: Lamp,
}

/// What a seat's lamp should say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lamp {
    /// A press would do nothing.
    Dark,
    /// The player has a veto in hand.
    Ready,
    /// A press now would count.
    Open,
    /// The player won a veto at this time; after the fanfare they are `ready` or not.
    Won { at: Millis, ready: bool },
}

/// What bots know of the people around them.
pub struct Rehearsal {
    pub seed: u64,
    pub now: Millis,
    pub attendance: Attendance,
    /// The seats that people have taken.
    pub taken: Vec<SeatId>,
}

#[derive(Clone, Debug)]
pub struct Improvisation {
    pub actor: Actor,
    pub command: Value,
}
