//! One game, as a mirror has it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use adjudicator_audience::crowd::{Cheers, FanKey, Sums};
use adjudicator_audience::readers::{Channel, Greeting, Reader};
use adjudicator_audience::show::{Follower, ShowStream};
use adjudicator_live::clock::GameClock;
use adjudicator_live::feed::{Frame, GameView, Headcount, Message};
use adjudicator_sockets::connections::Slot;
use adjudicator_sockets::text::Text;
use adjudicator_types::{GameId, Millis, Problem, SeatId, Seq};
use base64::prelude::*;
use bytes::Bytes;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::watch;

use super::fans::{Connection, Fans};
use super::hub::Freshness;
use crate::messages::{Extras, Part};

pub struct MirroredGame {
    pub id: GameId,
    pub run: String,
    pub fans: Fans,
    cheers: Arc<Cheers>,
    pub show: ShowStream,
    pub story: Mutex<Option<Bytes>>,
    pub photos: Mutex<HashMap<u32, Bytes>>,
    /// The bytes so far of each photo that is still arriving.
    arriving: Mutex<HashMap<u32, Vec<u8>>>,
    frames: watch::Sender<Arc<Frame>>,
    extras: Mutex<Arc<Extras>>,
    clock: Mutex<GameClock>,
    watching: Headcount,
    freshness: Arc<Freshness>,
    ending: OnceLock<Problem>,
}

impl MirroredGame {
    /// The cheers are taken over from `before`, so that they survive a restart of the hub.
    pub fn new(
        id: GameId,
        run: String,
        view: GameView,
        freshness: Arc<Freshness>,
        connection: Connection,
        before: Option<&Self>,
    ) -> Self {
        let clock = Mutex::new(GameClock::from(view.feed.last().map_or(Millis::ZERO, |line| line.at)));
        let cheers = before.map(|before| before.cheers.clone()).unwrap_or_default();
        let fans = Fans::new(connection, run.clone(), id.clone());
        let (show, story, photos, arriving, extras, watching, ending) = Default::default();
        let frames = watch::Sender::new(Arc::new(Frame::of(view)));
        Self {
            id,
            run,
            fans,
            cheers,
            show,
            story,
            photos,
            arriving,
            frames,
            extras,
            clock,
            watching,
            freshness,
            ending,
        }
    }

    pub fn frame(&self) -> Arc<Frame> {
        self.frames.borrow().clone()
    }

    pub fn extras(&self) -> Arc<Extras> {
        self.extras.lock().clone()
    }

    pub fn staleness(&self) -> Option<u32> {
        self.freshness.staleness()
    }

    pub fn now(&self) -> Millis {
        self.clock.lock().now()
    }

    pub fn set_clock(&self, now: Millis) {
        *self.clock.lock() = GameClock::from(now);
    }

    /// Applies a part. The stream is reread from its start after each reconnection, so known parts are skipped.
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
            Part::Show(mut extras) => {
                self.photos.lock().retain(|number, _| extras.photos.contains(number));
                self.arriving.lock().retain(|number, _| extras.photos.contains(number));
                let mut show = std::mem::take(&mut extras.show);
                // Nobody outside the hall can be called up.
                if let Some(recruits) = show.get_mut("recruits") {
                    *recruits = Value::Bool(false);
                }

                *self.extras.lock() = Arc::new(extras);
                self.show.publish(frame.seq, show);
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

    pub fn end(&self, reason: Problem) {
        self.ending.set(reason).ok();
        self.frames.send_modify(|_| {});
    }

    pub fn has_ended(&self) -> bool {
        self.ending.get().is_some()
    }

    pub fn has_seat(&self, seat: &SeatId) -> bool {
        let extras = self.extras();
        extras.listing["seats"].as_array().is_some_and(|seats| seats.iter().any(|it| it["id"] == seat.as_str()))
    }

    pub fn sums(&self) -> Sums {
        let cheers = self.cheers.totals().into_iter().map(|(seat, total)| (seat, total as u32)).collect();
        Sums { watching: self.watching.others() as u32, cheers }
    }
}

impl Channel for MirroredGame {
    fn id(&self) -> &GameId {
        &self.id
    }

    fn run(&self) -> &str {
        &self.run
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
        Message::Beat { seq, now: self.now(), run: &self.run, watching, on: self.extras().on.clone(), stale }.text()
    }

    fn cheer(&self, fan: FanKey, seat: SeatId) {
        if self.has_seat(&seat) {
            self.cheers.raise(fan, seat);
        }
    }

    fn serve_token_holder(&self, reader: Reader, _: Greeting, _: Arc<Slot>) -> BoxFuture<'_, ()> {
        let detail = "This is a mirror, which is only for watching. Players and officials use the hub in the hall.";
        Box::pin(reader.close(Problem::forbidden(detail).into()))
    }
}
