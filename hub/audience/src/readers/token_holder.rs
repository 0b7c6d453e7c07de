//! A game's channel on the hub, and the socket of a player or an official.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use adjudicator_live::access::Access;
use adjudicator_live::binding::BoundWatch;
use adjudicator_live::feed::{Frame, Headcount, Message, Recipient};
use adjudicator_live::presence::{Counted, Presence};
use adjudicator_sockets::connections::Slot;
use adjudicator_sockets::socket::End;
use adjudicator_sockets::text::Text;
use adjudicator_types::{Actor, GameId, Problem, SeatId, Seq, Viewer};
use futures_util::future::BoxFuture;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::{Channel, Greeting, Reader};
use crate::crowd::FanKey;
use crate::show::{Follower, Show};

/// A socket that counts as present is pinged when it has been silent this long, and dropped after as long again.
const SILENCE: Duration = Duration::from_secs(6);

pub struct HubChannel {
    pub show: Arc<Show>,
    pub access: Arc<Access>,
    pub bound: BoundWatch,
    pub run: String,
}

impl Channel for HubChannel {
    fn id(&self) -> &GameId {
        &self.show.game.id
    }

    fn run(&self) -> &str {
        &self.run
    }

    fn frames(&self) -> watch::Receiver<Arc<Frame>> {
        self.show.game.feed.subscribe(&Recipient::Spectators)
    }

    fn follow_show(&self) -> Follower {
        self.show.follow(Recipient::Spectators)
    }

    fn headcount(&self) -> &Headcount {
        &self.show.game.feed.watching
    }

    fn refusal(&self) -> Option<Problem> {
        self.show.game.recipient(None).err()
    }

    fn beat(&self, seq: Seq) -> Text {
        let (now, watching) = (self.show.game.clock.now(), self.headcount().others());
        let on = self.bound.on_now_for(&self.show.game);
        Message::Beat { seq, now, run: &self.run, watching, on, stale: None }.text()
    }

    fn cheer(&self, fan: FanKey, seat: SeatId) {
        if self.show.game.saved().held_since(&seat).is_some() {
            self.show.crowd.cheers.raise(fan, seat);
        }
    }

    fn serve_token_holder(&self, mut reader: Reader, mut greeting: Greeting, slot: Arc<Slot>) -> BoxFuture<'_, ()> {
        Box::pin(async move {
            let end = loop {
                tokio::select! {
                    followed = self.follow(&mut reader, greeting, &slot) => match followed {
                        Ok(next) => (greeting, reader.seen) = (next, None),
                        Err(end) => break end,
                    },
                    () = slot.evicted() => break End::Gone,
                }
            };
            reader.close(end).await;
        })
    }
}

impl HubChannel {
    /// Sends one viewer's changes, until the reader sends a token and so becomes another.
    async fn follow(&self, reader: &mut Reader, greeting: Greeting, slot: &Slot) -> Result<Greeting, End> {
        let Greeting { token, station, public, show, .. } = greeting;
        let (game, token) = (&self.show.game, token.unwrap_or_default());
        let bearer = self.access.bearer(&token)?;
        slot.mark_known();
        let is_spectator = game.recipient(Some(&bearer))? == Recipient::Spectators;
        let actor = bearer.actor_in(&game.id).ok().filter(|_| public != Some(true));
        let viewer = actor.as_ref().map_or(Viewer::Public, Actor::viewer);
        let recipient = actor.as_ref().map_or(Recipient::Spectators, |actor| Recipient::Role(actor.viewer()));
        let follow_show = || self.show.follow(recipient.clone());
        let _watching = (viewer == Viewer::Public).then(|| game.feed.watching.clone());
        let counted = actor.and_then(|actor| Counted::enter(&game.presence, &actor, station));
        let mut frames = game.feed.subscribe(&recipient);
        frames.mark_changed();
        // Only a screen that names its station is told who is present, so a script sees views and changes alone.
        let mut presence = (viewer == Viewer::Official && station.is_some()).then(|| game.presence.subscribe());
        presence.iter_mut().for_each(watch::Receiver::mark_changed);
        let mut revoked = std::pin::pin!(self.access.until_revoked(&token));
        reader.show = (show == Some(true)).then(follow_show);
        let mut pinged_at = None;
        loop {
            let (seq, received_at) = (reader.seen.unwrap_or_default(), reader.socket.received_at);
            let unanswered = pinged_at.filter(|&pinged_at| pinged_at > received_at);
            tokio::select! {
                biased;
                () = &mut revoked => return Err(Access::bad_token().into()),
                _ = frames.changed() => {
                    let frame = frames.borrow_and_update().clone();
                    self.catch_up(reader, frame, is_spectator).await?;
                }
                latest = next_presence(&mut presence) => reader.socket.send(Message::Hall { seq, hall: &latest }.text()).await?,
                text = Follower::next(&mut reader.show) => reader.socket.send(text).await?,
                received = reader.socket.receive() => if let Some(text) = received? {
                    slot.renew();
                    if let Some(greeting) = reader.act_on(&text, self, follow_show)? {
                        return Ok(greeting);
                    }
                },
                () = sleep_until(unanswered.unwrap_or(received_at) + SILENCE), if counted.is_some() => match unanswered {
                    Some(_) => return Err(End::Gone),
                    None => {
                        pinged_at = Some(Instant::now());
                        reader.socket.ping().await?;
                    }
                },
            }
        }
    }

    async fn catch_up(&self, reader: &mut Reader, frame: Arc<Frame>, is_spectator: bool) -> Result<(), End> {
        // This comes after the frame is taken, so that no frame from after the game was made private is sent.
        if (is_spectator || self.show.game.is_stopped())
            && let Some(refusal) = self.refusal()
        {
            return Err(refusal.into());
        }
        let text = frame.text_from(reader.seen.replace(frame.seq));
        // A slow socket must not keep an old state of the game in memory.
        drop(frame);
        match text {
            Some(text) => reader.socket.send(text).await,
            None => Ok(()),
        }
    }
}

async fn next_presence(presence: &mut Option<watch::Receiver<Presence>>) -> Presence {
    if let Some(presence) = presence
        && presence.changed().await.is_ok()
    {
        return presence.borrow_and_update().clone();
    }
    pending().await
}
