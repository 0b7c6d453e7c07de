//! One game's spectators on one thread. A change goes round them in a plain loop of writes, which wakes no task.

use std::cell::RefCell;
use std::collections::HashMap;
use std::future::{pending, poll_fn};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use slab::Slab;
use tokio::sync::{Notify, mpsc, watch};
use tokio::task::{spawn_local, yield_now};

use super::seat::{Latest, Seat};
use super::{Arrival, Spectacle};
use crate::feed::Frame;
use crate::show::Follower;

/// After this many seats the round looks for a newer frame, and the thread's other work has its turn.
const ROW: usize = 128;

struct Stand {
    spectacle: Arc<dyn Spectacle>,
    frames: watch::Receiver<Arc<Frame>>,
    seats: RefCell<Slab<Seat>>,
    /// The last seat has gone, or somebody has begun to follow the show.
    changed: Notify,
}

pub(super) async fn seat_each(mut arrivals: mpsc::UnboundedReceiver<Arrival>) {
    let mut stands: HashMap<_, Weak<Stand>> = HashMap::new();
    while let Some(arrival) = arrivals.recv().await {
        let identity = arrival.spectacle.identity();
        let open =
            stands.get(&identity).and_then(Weak::upgrade).filter(|stand| stand.has_room_for(&*arrival.spectacle));
        let stand = open.unwrap_or_else(|| {
            let stand = Stand::open(arrival.spectacle.clone());
            stands.retain(|_, stand| stand.strong_count() > 0);
            stands.insert(identity, Rc::downgrade(&stand));
            stand
        });
        if let Some(seat) = Seat::taken_by(arrival) {
            let number = stand.seats.borrow_mut().insert(seat);
            spawn_local(stand.attend(number));
        }
    }
}

impl Stand {
    fn open(spectacle: Arc<dyn Spectacle>) -> Rc<Self> {
        let frames = spectacle.frames();
        let stand = Rc::new(Self { spectacle, frames, seats: RefCell::default(), changed: Notify::new() });
        spawn_local(stand.clone().keep_up());
        stand
    }

    /// An empty stand is closing, and a mirror's game is replaced when its hub restarts.
    fn has_room_for(&self, spectacle: &dyn Spectacle) -> bool {
        !self.seats.borrow().is_empty() && self.frames.same_channel(&spectacle.frames())
    }

    fn latest(&self) -> Latest {
        let frame = self.frames.borrow().clone();
        // After the frame is taken, so that none from after the game's closing can slip through.
        Latest::new(frame, self.spectacle.refusal())
    }

    /// Listens to one seat, and finishes any write that its socket would not take at once.
    async fn attend(self: Rc<Self>, number: usize) {
        let leaving = poll_fn(|task| {
            let seat = &mut self.seats.borrow_mut()[number];
            seat.poll(task, &*self.spectacle, || self.latest(), &self.changed)
        });
        let leaving = leaving.await;
        let seat = self.seats.borrow_mut().remove(number);
        if self.seats.borrow().is_empty() {
            self.changed.notify_one();
        }
        // Boxed, so that a seated spectator's task stays small.
        Box::pin(seat.leave(leaving, &*self.spectacle)).await;
    }

    async fn keep_up(self: Rc<Self>) {
        let (mut frames, mut show) = (self.frames.clone(), None::<Follower>);
        while !self.seats.borrow().is_empty() {
            let is_followed = self.seats.borrow().iter().any(|(_, seat)| seat.follows_show());

            show = is_followed.then(|| show.take().unwrap_or_else(|| self.spectacle.follow_show()));
            let shown = async {
                match &mut show {
                    Some(show) => drop(show.next().await),
                    None => pending().await,
                }
            };
            tokio::select! {
                Ok(()) = frames.changed() => {}
                () = shown => {}
                () = self.changed.notified() => continue,
            }
            self.go_round(&mut frames).await;
        }
    }

    /// When a newer frame comes, it carries on from where it is, so a burst ends one round after its last command.
    async fn go_round(&self, frames: &mut watch::Receiver<Arc<Frame>>) {
        let mut first = 0;
        'afresh: loop {
            frames.mark_unchanged();
            let (mut latest, rows) = (self.latest(), self.seats.borrow().capacity().div_ceil(ROW));
            for row in (first..rows).chain(0..first) {
                for number in row * ROW..(row + 1) * ROW {
                    if let Some(seat) = self.seats.borrow_mut().get_mut(number) {
                        seat.pass_by(&mut latest);
                    }
                }
                yield_now().await;
                if frames.has_changed().unwrap_or(false) {
                    first = row + 1;
                    continue 'afresh;
                }
            }
            return;
        }
    }
}
