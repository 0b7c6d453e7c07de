//! From a request to a WebSocket, and what a reader may say on it.

use std::sync::Arc;

use adjudicator_types::{SeatId, Seq};
use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{End, Wire};
use crate::game::Station;
use crate::gate::{PATIENCE, Stream, Ticket};
use crate::problem::Problem;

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
    pub fn seen_in(&self, run: &str) -> Option<Seq> {
        self.since.filter(|_| self.run.as_deref() == Some(run)).map(Seq)
    }

    pub fn greets(&self) -> bool {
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
    /// A bare token will do.
    pub(super) fn read(text: &str) -> Result<Self, Problem> {
        match text.trim_start().starts_with('{') {
            true => {
                serde_json::from_str(text).map_err(|error| Problem::malformed(format!("That is no greeting: {error}.")))
            }
            false => Ok(Self { token: Some(text.trim().into()), ..Self::default() }),
        }
    }
}

/// A reader at the door.
pub struct Caller {
    pub wire: Wire,
    pub greeting: Greeting,
    pub ticket: Arc<Ticket>,
}

/// Answers the handshake. The socket goes to `receive`, once it has sent its greeting if the server `waits` for one.
pub fn upgrade<Received: Future<Output = ()> + Send>(
    mut request: Request,
    waits: bool,
    receive: impl FnOnce(Caller) -> Received + Send + 'static,
) -> Result<Response, Problem> {
    let answer = tungstenite::handshake::server::create_response_with_body(&request, Body::empty)
        .map_err(|fault| Problem::malformed(format!("That address is a WebSocket. {fault}.")))?;
    let (upgrading, ticket) = (hyper::upgrade::on(&mut request), request.extensions_mut().remove::<Arc<Ticket>>());
    tokio::spawn(async move {
        let mut wire = {
            let parts = upgrading.await.ok()?.downcast::<TokioIo<Stream>>().ok()?;
            Wire::new(parts.io.into_inner(), &parts.read_buf)
        };
        let ticket = ticket?;
        match if waits { greeting(&mut wire, &ticket).await } else { Ok(Greeting::default()) } {
            Ok(greeting) => receive(Caller { wire, greeting, ticket }).await,
            Err(end) => wire.close(end, Seq::default()).await,
        }
        Some(())
    });
    Ok(answer)
}

async fn greeting(wire: &mut Wire, ticket: &Ticket) -> Result<Greeting, End> {
    let heard = async {
        loop {
            if let Some(greeting) = wire.hear().await? {
                return Ok(greeting);
            }
        }
    };
    tokio::select! {
        heard = heard => heard,
        () = tokio::time::sleep(PATIENCE) => Err(Problem::unauthorised("No token came.").into()),
        () = ticket.evicted() => Err(End::Gone),
    }
}
