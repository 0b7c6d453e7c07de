use std::sync::Arc;

use adjudicator_live::feed::{Frame, Headcount, Message};
use adjudicator_sockets::connections::Slot;
use adjudicator_sockets::socket::{End, Socket};
use adjudicator_sockets::text::Text;
use adjudicator_types::{GameId, Problem, SeatId, Seq};
use futures_util::future::BoxFuture;
use tokio::sync::watch;

use super::Greeting;
use crate::crowd::FanKey;
use crate::show::Follower;

/// One game's feed, as a hub or a mirror offers it.
pub trait Channel: Send + Sync + 'static {
    fn id(&self) -> &GameId;

    /// The run of the hub that its `seq` numbers belong to.
    fn run(&self) -> &str;

    /// What spectators are sent.
    fn frames(&self) -> watch::Receiver<Arc<Frame>>;

    fn follow_show(&self) -> Follower;

    fn headcount(&self) -> &Headcount;

    /// Why spectators may not watch, if they may not. A new frame is sent whenever this changes.
    fn refusal(&self) -> Option<Problem>;

    /// The answer to a ping.
    fn beat(&self, seq: Seq) -> Text;

    fn cheer(&self, fan: FanKey, seat: SeatId);

    /// Serves a reader whose `greeting` has a token, until they disconnect.
    fn serve_token_holder(&self, reader: Reader, greeting: Greeting, slot: Arc<Slot>) -> BoxFuture<'_, ()>;
}

/// A socket, and what it has been sent.
pub struct Reader {
    pub(super) socket: Socket,
    pub(super) seen: Option<Seq>,
    pub(super) show: Option<Follower>,
}

impl Reader {
    /// Handles a message. A greeting with a token is returned instead, since the reader then becomes another viewer.
    pub(super) fn act_on(
        &mut self,
        text: &str,
        channel: &dyn Channel,
        follow_show: impl FnOnce() -> Follower,
    ) -> Result<Option<Greeting>, Problem> {
        match Greeting::read(text)? {
            greeting if greeting.token.is_some() => {
                return Ok(Some(Greeting { show: greeting.show.or(Some(self.show.is_some())), ..greeting }));
            }
            Greeting { cheer: Some(seat), fan, .. } => channel.cheer(FanKey::of(&fan.unwrap_or_default())?, seat),
            Greeting { show: Some(wanted), .. } => {
                self.show = wanted.then(|| self.show.take().unwrap_or_else(follow_show))
            }
            _ => self.socket.offer(&channel.beat(self.seen.unwrap_or_default())),
        }
        Ok(None)
    }

    pub async fn close(self, end: End) {
        let refusal = match &end {
            End::Refused(Problem { code, detail, .. }) => {
                Some(Message::Refused { seq: self.seen.unwrap_or_default(), code, detail }.text())
            }
            End::Gone => None,
        };
        self.socket.close(refusal).await;
    }
}
