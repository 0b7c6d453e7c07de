//! What a reader says as it connects, and afterwards.

use adjudicator_live::presence::Station;
use adjudicator_types::{Problem, SeatId, Seq};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Resumption {
    /// The `seq` of the view that the reader has, to be sent only the gap.
    since: Option<u32>,
    /// The hub's `run` when that view was had. In another run, the reader gets a whole view.
    run: Option<String>,
    /// Send nothing until the token has come.
    greet: Option<bool>,
}

impl Resumption {
    pub(super) fn seen_in(&self, run: &str) -> Option<Seq> {
        self.since.filter(|_| self.run.as_deref() == Some(run)).map(Seq)
    }

    pub(super) fn greets(&self) -> bool {
        self.greet == Some(true)
    }
}

/// What a reader sends: once, its token; and whenever it likes, an empty object as a ping.
#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Greeting {
    pub token: Option<String>,
    pub station: Option<Station>,
    /// The token only lets the reader into a private game, and it is sent what a spectator would be.
    pub public: Option<bool>,
    /// Asks for `show` messages from now on.
    pub show: Option<bool>,
    /// A cheer for this player, from the device whose key is `fan`. It gets no answer.
    pub cheer: Option<SeatId>,
    pub fan: Option<String>,
}

impl Greeting {
    /// Parses a greeting, which is JSON or a bare token.
    pub(super) fn read(text: &str) -> Result<Self, Problem> {
        match text.trim_start().starts_with('{') {
            true => {
                serde_json::from_str(text).map_err(|error| Problem::malformed(format!("That is no greeting: {error}.")))
            }
            false => Ok(Self { token: Some(text.trim().into()), ..Self::default() }),
        }
    }
}
