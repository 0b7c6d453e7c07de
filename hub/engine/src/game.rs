use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::api_types::{ApiType, TypeScript};
use crate::{Context, DeviceId, Millis, Refusal, Role, Seat, Seq, Viewer, reading};

/// One game's rules. The [ledger](crate::ledger) adds the log, undo, comments, blanking and redaction to any of them.
pub trait Game: Clone + Send + Sync + 'static {
    /// What an organiser asks for.
    type Setup: DeserializeOwned + ApiType;
    /// The setup with every default and chance settled. It is stored, so its format is permanent.
    type Opening: Into<Self> + Serialize + DeserializeOwned + TS + 'static;
    type Command: GameCommand;
    /// A fact, with its outcome. It is stored, so its format is permanent.
    type Event: Serialize + DeserializeOwned + PartialEq + TS + 'static;
    type View: Serialize + ApiType;

    fn prepare(setup: Self::Setup, seed: u32) -> Result<Self::Opening, Refusal>;

    fn decide(&self, command: &Self::Command, context: &mut Context) -> Result<Vec<Self::Event>, Refusal>;

    /// Must accept any event in any state, since a log may come from a file.
    fn apply(&mut self, event: &Self::Event, stamp: Stamp);

    fn view(&self, viewer: &Viewer) -> Self::View;

    fn seats(&self) -> Vec<Seat>;

    /// It is `Setup` for as long as the players are taking their places.
    fn status(&self) -> Status;

    /// A `Setup` that would make this game again, with the players and options that it has now, and no seat's id.
    fn setup(&self, _at_start: &Self) -> Value {
        let players: Vec<_> = self.seats().iter().map(|seat| json!({"name": seat.name})).collect();
        json!({"players": players})
    }

    /// The view as it was `before`, and as it is. Only their difference is used, so a game whose view grows large may
    /// leave out of both whatever is the same.
    fn views_to_compare(&self, before: &Self, viewer: &Viewer) -> [Value; 2] {
        [before, self].map(|game| reading::json(&game.view(viewer)))
    }

    /// What a command would come to, for a screen to show before it is confirmed.
    fn preview(&self, _command: &Self::Command, _context: &mut Context) -> Result<Value, Refusal> {
        Err(Refusal::no_preview())
    }

    /// Declares, for the screens, any types that only `preview` gives.
    fn declare_previews(_types: &mut TypeScript) {}
}

/// What is true of a game's command whatever the state.
pub trait GameCommand: Serialize + DeserializeOwned + ApiType + Send + Sync {
    fn is_permitted_to(&self, role: Role) -> bool;

    /// Whether a player may take it back, if it is their own latest.
    fn player_may_undo(&self) -> bool {
        false
    }

    /// Whether it only adjusts its player's `earlier` one, so that the two are undone together.
    fn amends(&self, _earlier: &Self) -> bool {
        false
    }

    /// A public sentence for the log, used if it put no line on the feed. `who` is its player, or its sender's role.
    fn describe(&self, who: &str) -> String {
        format!("{who} acts.")
    }

    /// Whether it only marks time, whoever gives it. An undo that changes its outcome undoes it too.
    fn is_timekeeping(&self) -> bool {
        false
    }

    /// Whether nobody may learn who gave it. It is decided and logged as the hub's, with no envelope.
    fn is_anonymous(&self) -> bool {
        false
    }

    /// Whether it races with the buttons, and so is gathered with their presses and taken in order of time.
    fn is_press(&self, _role: Role) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    #[default]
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
