//! One spectator's socket.

use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use adjudicator_types::Seq;
use tokio::sync::{Notify, OwnedSemaphorePermit};

use super::{Arrival, End, Greeting, Spectacle, Wire};
use crate::crowd::FanKey;
use crate::feed::{Frame, Headcount, Text};
use crate::problem::Problem;
use crate::show::Follower;

pub(super) struct Latest {
    frame: Arc<Frame>,
    refusal: Option<Problem>,
    /// Neighbours mostly need the same text, and the frame's own store of them is shared between threads.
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

pub(super) struct Seat {
    wire: Wire,
    seen: Option<Seq>,
    show: Option<Follower>,
    /// Of the task that attends it.
    waker: Option<Waker>,
    _place: (OwnedSemaphorePermit, Headcount),
}

pub(super) enum Leaving {
    Ended(End),
    WithToken(Box<Greeting>),
}

impl Seat {
    pub fn taken_by(Arrival { spectacle, wire, seen, follows_show, place }: Arrival) -> Option<Self> {
        let show = follows_show.then(|| spectacle.follow_show());
        Some(Self { wire: wire.attach()?, seen, show, waker: None, _place: (place, spectacle.headcount().clone()) })
    }

    pub fn follows_show(&self) -> bool {
        self.show.is_some()
    }

    /// A reader who has yet to take the last message is passed over, and later gets the whole gap as one.
    pub fn pass_by(&mut self, latest: &mut Latest) {
        if latest.refusal.is_none() {
            if !self.wire.is_clear() {
                return;
            }
            self.catch_up(latest);
        }
        if latest.refusal.is_some() || !self.wire.is_clear() {
            self.waker.iter().for_each(Waker::wake_by_ref);
        }
    }

    fn catch_up(&mut self, latest: &mut Latest) {
        if let Some(text) = latest.text_from(self.seen) {
            self.wire.offer(text);
            self.seen = Some(latest.frame.seq);
        }
        if let Some(text) = self.show.as_mut().and_then(Follower::take) {
            self.wire.offer(&text);
        }
    }

    /// `following` is told when the seat begins to follow the show.
    pub fn poll(
        &mut self,
        task: &mut Context,
        spectacle: &dyn Spectacle,
        latest: impl Fn() -> Latest,
        following: &Notify,
    ) -> Poll<Leaving> {
        if self.waker.is_none() && self.follows_show() {
            following.notify_one();
        }
        self.waker.get_or_insert_with(|| task.waker().clone());
        let mut attend = || loop {
            ready!(self.wire.poll_flush(task))?;
            let mut latest = latest();
            latest.refusal.take().map_or(Ok(()), Err)?;
            self.catch_up(&mut latest);
            if !self.wire.is_clear() {
                continue;
            }
            match ready!(self.wire.poll_hear(task))? {
                Some(greeting) if greeting.token.is_some() => {
                    let show = greeting.show.or(Some(self.follows_show()));
                    return Poll::Ready(Ok(Box::new(Greeting { show, ..greeting })));
                }
                Some(Greeting { cheer: Some(seat), fan, .. }) => {
                    spectacle.cheer(FanKey::of(&fan.unwrap_or_default())?, seat);
                }
                Some(Greeting { show: Some(wanted), .. }) => {
                    self.show = wanted.then(|| self.show.take().unwrap_or_else(|| spectacle.follow_show()));
                    following.notify_one();
                }
                Some(_) => self.wire.offer(&spectacle.beat(self.seen.unwrap_or_default())),
                None => {}
            }
        };
        attend().map(|outcome| outcome.map_or_else(Leaving::Ended, Leaving::WithToken))
    }

    pub async fn leave(self, leaving: Leaving, spectacle: &dyn Spectacle) {
        match leaving {
            Leaving::Ended(end) => self.wire.close(end, self.seen.unwrap_or_default()).await,
            Leaving::WithToken(greeting) => {
                if let Some(wire) = self.wire.detach() {
                    spectacle.take_over(wire, *greeting);
                }
            }
        }
    }
}
