//! One game's spectators on one thread. A change is sent to them by a plain loop of writes, which wakes no task.

use std::cell::RefCell;
use std::collections::HashMap;
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use adjudicator_live::feed::Frame;
use slab::Slab;
use tokio::sync::{Notify, mpsc, watch};
use tokio::task::{spawn_local, yield_now};

use super::Channel;
use super::spectator::{Arrival, Latest, MainRuntime, Spectator};
use crate::show::Follower;

/// After this many spectators, the loop yields to the thread's other tasks and checks for a newer frame.
const CHUNK: usize = 128;

struct Group {
    channel: Arc<dyn Channel>,
    frames: watch::Receiver<Arc<Frame>>,
    spectators: RefCell<Slab<Spectator>>,
    /// Notified when the last spectator leaves, or when one starts or stops following the show.
    changed: Notify,
}

pub(super) async fn serve_arrivals(mut arrivals: mpsc::UnboundedReceiver<Arrival>, main: MainRuntime) {
    let mut groups: HashMap<_, Weak<Group>> = HashMap::new();
    while let Some(arrival) = arrivals.recv().await {
        let id = arrival.channel.id().clone();
        let open = groups.get(&id).and_then(Weak::upgrade).filter(|group| group.can_take(&*arrival.channel));
        let group = open.unwrap_or_else(|| {
            let group = Group::open(arrival.channel.clone());
            groups.retain(|_, group| group.strong_count() > 0);
            groups.insert(id, Rc::downgrade(&group));
            group
        });
        if let Some(spectator) = Spectator::new(arrival) {
            let number = group.spectators.borrow_mut().insert(spectator);
            spawn_local(group.serve(number, main.clone()));
        }
    }
}

impl Group {
    fn open(channel: Arc<dyn Channel>) -> Rc<Self> {
        let frames = channel.frames();
        let group = Rc::new(Self { channel, frames, spectators: RefCell::default(), changed: Notify::new() });
        spawn_local(group.clone().follow_game());
        group
    }

    /// An empty group is closing, and a mirror's game is replaced when its hub restarts.
    fn can_take(&self, channel: &dyn Channel) -> bool {
        !self.spectators.borrow().is_empty() && self.frames.same_channel(&channel.frames())
    }

    fn latest(&self) -> Latest {
        let frame = self.frames.borrow().clone();
        // The refusal is read after the frame, so that no frame from after the game became private is sent.
        Latest::new(frame, self.channel.refusal())
    }

    /// Reads one spectator's socket, and finishes any write that could not complete at once.
    async fn serve(self: Rc<Self>, number: usize, main: MainRuntime) {
        let leaving = poll_fn(|task| {
            let spectator = &mut self.spectators.borrow_mut()[number];
            spectator.poll(task, &*self.channel, || self.latest(), &self.changed)
        });
        let leaving = leaving.await;
        let spectator = self.spectators.borrow_mut().remove(number);
        if self.spectators.borrow().is_empty() {
            self.changed.notify_one();
        }
        // Boxed, so that a spectator's task stays small.
        Box::pin(spectator.leave(leaving, self.channel.clone(), &main)).await;
    }

    async fn follow_game(self: Rc<Self>) {
        let (mut frames, mut show) = (self.frames.clone(), None::<Follower>);
        while !self.spectators.borrow().is_empty() {
            let is_followed = self.spectators.borrow().iter().any(|(_, spectator)| spectator.follows_show());

            show = is_followed.then(|| show.take().unwrap_or_else(|| self.channel.follow_show()));
            tokio::select! {
                Ok(()) = frames.changed() => {}
                _ = Follower::next(&mut show) => {}
                () = self.changed.notified() => continue,
            }
            self.update_all(&mut frames).await;
        }
    }

    /// Sends the latest frame to every spectator. On a newer frame it continues from the same position in the list.
    async fn update_all(&self, frames: &mut watch::Receiver<Arc<Frame>>) {
        let mut first = 0;
        'afresh: loop {
            frames.mark_unchanged();
            let (mut latest, chunks) = (self.latest(), self.spectators.borrow().capacity().div_ceil(CHUNK));
            for chunk in (first..chunks).chain(0..first) {
                for number in chunk * CHUNK..(chunk + 1) * CHUNK {
                    if let Some(spectator) = self.spectators.borrow_mut().get_mut(number) {
                        spectator.update(&mut latest);
                    }
                }
                yield_now().await;
                if frames.has_changed().unwrap_or(false) {
                    first = chunk + 1;
                    continue 'afresh;
                }
            }
            return;
        }
    }
}
