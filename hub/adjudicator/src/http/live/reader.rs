//! The socket of a player or an official. It has a task to itself, beside the game's, and never waits for the crowd.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use adjudicator_types::{Actor, Seq, Viewer};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::Stage;
use crate::access::Access;
use crate::crowd::FanKey;
use crate::feed::{Audience, Frame, Message, Text};
use crate::gallery::{Caller, End, Greeting, Spectacle, Wire};
use crate::game::{Hall, Presence};
use crate::gate::Ticket;
use crate::http::extract;
use crate::show::Follower;

/// A socket that counts as present is pinged when it has been silent this long, and dropped after as long again.
const SILENCE: Duration = Duration::from_secs(6);

struct Reader {
    wire: Wire,
    stage: Stage,
    seen: Option<Seq>,
}

pub(super) async fn serve(stage: Stage, Caller { wire, mut greeting, ticket }: Caller, seen: Option<Seq>) {
    let mut reader = Reader { wire, stage, seen };
    let end = loop {
        tokio::select! {
            followed = reader.follow(greeting, &ticket) => match followed {
                Ok(next) => (greeting, reader.seen) = (next, None),
                Err(end) => break end,
            },
            () = ticket.evicted() => break End::Gone,
        }
    };
    reader.wire.close(end, reader.seen.unwrap_or_default()).await;
}

impl Reader {
    /// Feeds one viewer's changes, until the reader sends a token and so becomes another.
    async fn follow(&mut self, greeting: Greeting, ticket: &Ticket) -> Result<Greeting, End> {
        let Greeting { token, station, public, show, .. } = greeting;
        let (Stage { hub, game, .. }, token) = (self.stage.clone(), token.unwrap_or_default());
        let bearer = hub.access.bearer(&token)?;
        ticket.vouch();
        extract::viewer(&game, Some(&bearer))?;
        let actor = bearer.actor_in(&game.id).ok();
        let is_spectator = actor.is_none();
        let actor = actor.filter(|_| public != Some(true));
        let viewer = actor.as_ref().map_or(Viewer::Public, Actor::viewer);
        let audience = Audience::of(actor.as_ref());
        let follow_show = || game.show.follow(game.clock, audience.clone());
        let _counted = (viewer == Viewer::Public).then(|| game.feed.watching.clone());
        let presence = actor.and_then(|actor| Presence::enter(&game.hall, &actor, station));
        let mut frames = game.feed.subscribe(&audience);
        frames.mark_changed();
        // Only a screen that names its station is told of the hall, so a script sees views and changes alone.
        let mut hall = (viewer == Viewer::Official && station.is_some()).then(|| game.hall.subscribe());
        hall.iter_mut().for_each(watch::Receiver::mark_changed);
        let mut revoked = std::pin::pin!(hub.access.until_revoked(&token));
        let mut show = (show == Some(true)).then(follow_show);
        let mut pinged_at = None;
        loop {
            let (seq, heard_at) = (self.seen.unwrap_or_default(), self.wire.heard_at);
            let unanswered = pinged_at.filter(|&pinged_at| pinged_at > heard_at);
            tokio::select! {
                biased;
                () = &mut revoked => return Err(Access::bad_token().into()),
                _ = frames.changed() => self.catch_up(&mut frames, is_spectator).await?,
                hall = next_hall(&mut hall) => self.wire.send(Message::Hall { seq, hall: &hall }.text()).await?,
                text = next_show(&mut show) => self.wire.send(text).await?,
                heard = self.wire.hear() => match heard? {
                    Some(greeting) if greeting.token.is_some() => {
                        return Ok(Greeting { show: greeting.show.or(Some(show.is_some())), ..greeting });
                    }
                    Some(Greeting { cheer: Some(seat), fan, .. }) => {
                        self.stage.cheer(FanKey::of(&fan.unwrap_or_default())?, seat);
                    }
                    Some(Greeting { show: Some(wanted), .. }) => {
                        show = wanted.then(|| show.take().unwrap_or_else(follow_show));
                    }
                    Some(_) => {
                        ticket.renew();
                        self.wire.send(self.stage.beat(seq)).await?;
                    }
                    None => {}
                },
                () = sleep_until(unanswered.unwrap_or(heard_at) + SILENCE), if presence.is_some() => match unanswered {
                    Some(_) => return Err(End::Gone),
                    None => {
                        pinged_at = Some(Instant::now());
                        self.wire.ping().await?;
                    }
                },
            }
        }
    }

    async fn catch_up(&mut self, frames: &mut watch::Receiver<Arc<Frame>>, is_spectator: bool) -> Result<(), End> {
        let (seq, text) = {
            let frame = frames.borrow_and_update().clone();
            (frame.seq, frame.text_from(self.seen))
        };
        // After the frame is taken, so that none from after the game's closing can slip through.
        if is_spectator && let Some(refusal) = self.stage.refusal() {
            return Err(refusal.into());
        }
        self.seen = Some(seq);
        match text {
            Some(text) => self.wire.send(text).await,
            None => Ok(()),
        }
    }
}

async fn next_hall(hall: &mut Option<watch::Receiver<Hall>>) -> Hall {
    if let Some(hall) = hall
        && hall.changed().await.is_ok()
    {
        return hall.borrow_and_update().clone();
    }
    pending().await
}

async fn next_show(show: &mut Option<Follower>) -> Text {
    match show {
        Some(show) => show.next().await,
        None => pending().await,
    }
}
