//! One spectator's socket.

use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use adjudicator_live::feed::{Frame, Headcount};
use adjudicator_sockets::connections::Connections;
use adjudicator_sockets::socket::{Detached, End};
use adjudicator_sockets::text::Text;
use adjudicator_types::{Problem, Seq};
use tokio::runtime::Handle;
use tokio::sync::{Notify, OwnedSemaphorePermit};

use super::{Channel, Greeting, Reader};
use crate::show::Follower;

/// A spectator who is being handed to a spectators' thread.
pub(super) struct Arrival {
    pub channel: Arc<dyn Channel>,
    pub socket: Detached,
    pub seen: Option<Seq>,
    pub follows_show: bool,
    pub permit: OwnedSemaphorePermit,
}

/// The runtime that a spectator moves to after sending a token.
#[derive(Clone)]
pub(super) struct MainRuntime {
    pub handle: Handle,
    pub connections: Arc<Connections>,
}

pub(super) struct Latest {
    frame: Arc<Frame>,
    refusal: Option<Problem>,
    /// Caches the last text, since most spectators need the same one and the frame's cache takes a shared lock.
    recent: Option<(Option<Seq>, Option<Text>)>,
}

impl Latest {
    pub fn new(frame: Arc<Frame>, refusal: Option<Problem>) -> Self {
        Self { frame, refusal, recent: None }
    }

    fn text_from(&mut self, seen: Option<Seq>) -> Option<&Text> {
        self.recent.take_if(|(from, _)| *from != seen);
        self.recent.get_or_insert_with(|| (seen, self.frame.text_from(seen))).1.as_ref()
    }
}

pub(super) struct Spectator {
    reader: Reader,
    /// Wakes the task that reads its socket.
    waker: Option<Waker>,
    _permit: (OwnedSemaphorePermit, Headcount),
}

pub(super) enum Leaving {
    Ended(End),
    WithToken(Box<Greeting>),
}

impl Spectator {
    pub fn new(Arrival { channel, socket, seen, follows_show, permit }: Arrival) -> Option<Self> {
        let show = follows_show.then(|| channel.follow_show());
        let reader = Reader { socket: socket.attach()?, seen, show };
        Some(Self { reader, waker: None, _permit: (permit, channel.headcount().clone()) })
    }

    pub fn follows_show(&self) -> bool {
        self.reader.show.is_some()
    }

    /// A reader with unsent data is skipped, and later gets all the missed changes as one message.
    pub fn update(&mut self, latest: &mut Latest) {
        if latest.refusal.is_none() {
            if !self.reader.socket.is_clear() {
                return;
            }
            self.catch_up(latest);
        }
        if latest.refusal.is_some() || !self.reader.socket.is_clear() {
            self.waker.iter().for_each(Waker::wake_by_ref);
        }
    }

    fn catch_up(&mut self, latest: &mut Latest) {
        if let Some(text) = latest.text_from(self.reader.seen) {
            self.reader.socket.offer(text);
            self.reader.seen = Some(latest.frame.seq);
        }
        if let Some(text) = self.reader.show.as_mut().and_then(Follower::take) {
            self.reader.socket.offer(&text);
        }
    }

    /// `following` is told when the spectator begins to follow the show.
    pub fn poll(
        &mut self,
        task: &mut Context,
        channel: &dyn Channel,
        latest: impl Fn() -> Latest,
        following: &Notify,
    ) -> Poll<Leaving> {
        if self.waker.is_none() {
            if self.follows_show() {
                following.notify_one();
            }
            // This goes out in one write with the handshake's answer, if that has yet to be sent.
            Some(latest())
                .filter(|latest| latest.refusal.is_none())
                .iter_mut()
                .for_each(|latest| self.catch_up(latest));
        }
        self.waker.get_or_insert_with(|| task.waker().clone());
        let mut serve = || loop {
            ready!(self.reader.socket.poll_flush(task))?;
            let mut latest = latest();
            latest.refusal.take().map_or(Ok(()), Err)?;
            self.catch_up(&mut latest);
            if !self.reader.socket.is_clear() {
                continue;
            }
            let Some(text) = ready!(self.reader.socket.poll_receive(task))? else { continue };
            let was_following = self.follows_show();
            if let Some(greeting) = self.reader.act_on(&text, channel, || channel.follow_show())? {
                return Poll::Ready(Ok(Box::new(greeting)));
            }
            if self.follows_show() != was_following {
                following.notify_one();
            }
        };
        serve().map(|outcome| outcome.map_or_else(Leaving::Ended, Leaving::WithToken))
    }

    pub async fn leave(self, leaving: Leaving, channel: Arc<dyn Channel>, main: &MainRuntime) {
        let greeting = match leaving {
            Leaving::Ended(end) => return self.reader.close(end).await,
            Leaving::WithToken(greeting) => *greeting,
        };
        let (socket, slot) = (self.reader.socket.detach(), main.connections.enter());
        main.handle.spawn(async move {
            let reader = Reader { socket: socket?.attach()?, seen: None, show: None };
            channel.serve_token_holder(reader, greeting, slot).await;
            Some(())
        });
    }
}
