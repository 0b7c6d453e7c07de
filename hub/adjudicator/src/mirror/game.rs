//! One game, as a mirror has it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use adjudicator_types::{Millis, SeatId, Seq};
use axum::body::Bytes;
use base64::prelude::*;
use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::watch;

use super::fans::{Connection, Fans};
use super::hall::Touch;
use crate::crowd::{Cheers, FanKey, Sums};
use crate::feed::{Frame, GameView, Headcount, Message, Text};
use crate::gallery::{Greeting, Loose, Spectacle};
use crate::game::{GameClock, GameId};
use crate::problem::Problem;
use crate::show::{Follower, ShowStream};
use crate::uplink::bulletin::{Part, Sideshow};

pub(super) struct Reflection {
    pub id: GameId,
    pub run: String,
    pub fans: Fans,
    cheers: Arc<Cheers>,
    pub show: ShowStream,
    pub story: Mutex<Option<Bytes>>,
    pub photos: Mutex<HashMap<u32, Bytes>>,
    /// The pieces so far of those that are not yet whole.
    arriving: Mutex<HashMap<u32, Vec<u8>>>,
    frames: watch::Sender<Arc<Frame>>,
    sideshow: Mutex<Arc<Sideshow>>,
    clock: Mutex<GameClock>,
    watching: Headcount,
    touch: Arc<Touch>,
    ending: OnceLock<Problem>,
}

impl Reflection {
    /// Its cheers stay through a restart of the hub.
    pub fn new(
        id: GameId,
        run: String,
        view: GameView,
        touch: Arc<Touch>,
        connection: Connection,
        before: Option<&Self>,
    ) -> Self {
        let clock = Mutex::new(GameClock::from(view.feed.last().map_or(Millis::ZERO, |line| line.at)));
        let cheers = before.map_or_else(|| Arc::new(Cheers::new()), |before| before.cheers.clone());
        let fans = Fans::new(connection, run.clone(), id.clone());
        let (show, story, photos, arriving, sideshow, watching, ending) = Default::default();
        let frames = watch::Sender::new(Arc::new(Frame::of(view)));
        Self { id, run, fans, cheers, show, story, photos, arriving, frames, sideshow, clock, watching, touch, ending }
    }

    pub fn frame(&self) -> Arc<Frame> {
        self.frames.borrow().clone()
    }

    pub fn sideshow(&self) -> Arc<Sideshow> {
        self.sideshow.lock().clone()
    }

    pub fn staleness(&self) -> Option<u32> {
        self.touch.staleness()
    }

    pub fn now(&self) -> Millis {
        self.clock.lock().now()
    }

    pub fn set_clock(&self, now: Millis) {
        *self.clock.lock() = GameClock::from(now);
    }

    /// The stream is read from its start after every break, so what is already here is passed over.
    pub fn take(&self, part: Part) {
        let frame = self.frame();
        let show = |next: Frame| drop(self.frames.send_replace(Arc::new(next)));
        match part {
            Part::View { view, change: Some(change) } if change.from == frame.seq => {
                show(frame.followed_by(Frame::of(view), change));
            }
            Part::View { view, .. } if view.seq > frame.seq => show(Frame::of(view)),
            Part::Change(change) if change.from == frame.seq => show(frame.changed_by(change)),
            Part::View { .. } | Part::Change(_) => {}
            Part::Show(mut sideshow) => {
                self.photos.lock().retain(|number, _| sideshow.photos.contains(number));
                self.arriving.lock().retain(|number, _| sideshow.photos.contains(number));
                let mut show = std::mem::take(&mut sideshow.show);
                // Nobody outside the hall can be called up.
                if let Some(recruits) = show.get_mut("recruits") {
                    *recruits = Value::Bool(false);
                }

                *self.sideshow.lock() = Arc::new(sideshow);
                self.show.present(frame.seq, show);
            }
            Part::Story(story) => *self.story.lock() = (!story.is_null()).then(|| story.to_string().into()),
            Part::Photo { number, length, offset, piece } => {
                let mut arriving = self.arriving.lock();
                let mut file = arriving.remove(&number).filter(|_| offset > 0).unwrap_or_default();
                if file.len() == offset && BASE64_STANDARD.decode_vec(piece, &mut file).is_ok() {
                    match file.len() < length {
                        true => drop(arriving.insert(number, file)),
                        false => drop(self.photos.lock().insert(number, file.into())),
                    }
                }
            }
        }
    }

    /// Sends its spectators away.
    pub fn end(&self, reason: Problem) {
        self.ending.set(reason).ok();
        self.frames.send_modify(|_| {});
    }

    pub fn has_ended(&self) -> bool {
        self.ending.get().is_some()
    }

    pub fn has_seat(&self, seat: &SeatId) -> bool {
        let sideshow = self.sideshow();
        sideshow.listing["seats"].as_array().is_some_and(|seats| seats.iter().any(|it| it["id"] == seat.as_str()))
    }

    pub fn sums(&self) -> Sums {
        let cheers = self.cheers.totals().into_iter().map(|(seat, total)| (seat, total as u32)).collect();
        Sums { watching: self.watching.others() as u32, cheers }
    }
}

impl Spectacle for Reflection {
    fn identity(&self) -> GameId {
        self.id.clone()
    }

    fn frames(&self) -> watch::Receiver<Arc<Frame>> {
        self.frames.subscribe()
    }

    fn follow_show(&self) -> Follower {
        self.show.follow()
    }

    fn headcount(&self) -> &Headcount {
        &self.watching
    }

    fn refusal(&self) -> Option<Problem> {
        self.ending.get().cloned()
    }

    fn beat(&self, seq: Seq) -> Text {
        let (watching, stale) = (self.watching.others(), self.staleness());
        Message::Beat { seq, now: self.now(), run: &self.run, watching, stale }.text()
    }

    fn cheer(&self, fan: FanKey, seat: SeatId) {
        if self.has_seat(&seat) {
            self.cheers.raise(fan, seat);
        }
    }

    fn take_over(&self, wire: Loose, _: Greeting) {
        if let Some(wire) = wire.attach() {
            tokio::spawn(wire.close(no_roles().into(), self.frame().seq));
        }
    }
}

pub(super) fn no_roles() -> Problem {
    Problem::forbidden("This is a mirror, which is only for watching. Players and officials use the hub in the hall.")
}
