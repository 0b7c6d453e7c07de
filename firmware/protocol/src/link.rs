//! One session's messages, each sent until it is acknowledged and only then followed by the next.

use heapless::Deque;

use crate::packet::{Packet, Session};

/// Milliseconds on the caller's own monotonic clock.
pub type Millis = u64;

pub const HEARTBEAT: Millis = 150;
/// An end that has said nothing for this long is taken to be gone.
pub const SILENCE: Millis = 3000;
const RESEND_AFTER: Millis = 25;
/// Each resend goes in one more copy than the last, up to this, so that a noisy line is slow rather than dead.
const COPIES_LIMIT: u8 = 8;
/// A message that comes again shows that its acknowledgement was lost.
const COPIES_OF_REPEATED_ACK: u8 = 4;
const QUEUE_LIMIT: usize = 8;

/// The other end is not taking messages, and too many are waiting. This one was not posted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery<M> {
    pub message: M,
    /// How long it waited to be sent, so that the receiver can tell when it really happened.
    pub age: Millis,
}

#[derive(Clone, Debug)]
pub(crate) struct Link<Out> {
    pub session: Session,
    /// The two ends write the session differently, so that neither takes its own echo for the other.
    written_as: Session,
    /// When a packet last arrived in this session.
    pub received_at: Option<Millis>,
    queue: Deque<(Out, Millis), QUEUE_LIMIT>,
    /// The number of the message at the head of the queue.
    sending: u8,
    expected: u8,
    tries: u8,
    copies_owed: u8,
    beats_owed: u8,
    resend_at: Millis,
    beat_at: Millis,
}

impl<Out: Clone> Link<Out> {
    pub fn for_pad(session: Session) -> Self {
        Self { written_as: session.inverted(), ..Self::for_hub(session) }
    }

    pub fn for_hub(session: Session) -> Self {
        Self {
            session,
            written_as: session,
            received_at: None,
            queue: Deque::new(),
            sending: 0,
            expected: 0,
            tries: 0,
            copies_owed: 0,
            beats_owed: 0,
            resend_at: 0,
            beat_at: 0,
        }
    }

    pub fn post(&mut self, message: Out, now: Millis) -> Result<(), Full> {
        self.queue.push_back((message, now)).map_err(|_| Full)
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn has_received_within(&self, span: Millis, now: Millis) -> bool {
        self.received_at.is_some_and(|received_at| now < received_at + span)
    }

    pub fn receive<In>(&mut self, packet: Packet<In>, now: Millis) -> Option<Delivery<In>> {
        let (Packet::Beat { session, next } | Packet::Data { session, next, .. }) = packet else { return None };
        if session != self.written_as.inverted() {
            return None;
        }
        self.received_at = Some(now);
        if next == self.sending.wrapping_add(1) && self.queue.pop_front().is_some() {
            (self.sending, self.tries, self.copies_owed, self.resend_at) = (next, 0, 0, now);
        }
        let Packet::Data { number, age, message, .. } = packet else { return None };
        if number != self.expected {
            self.beats_owed = COPIES_OF_REPEATED_ACK;
            return None;
        }
        (self.expected, self.beats_owed) = (number.wrapping_add(1), 1);
        Some(Delivery { message, age: age.into() })
    }

    pub fn poll(&mut self, now: Millis) -> Option<Packet<Out>> {
        let (session, next) = (self.written_as, self.expected);
        if now >= self.beat_at {
            (self.beat_at, self.beats_owed) = (now + HEARTBEAT, self.beats_owed.max(1));
        }
        if self.beats_owed > 0 {
            self.beats_owed -= 1;
            return Some(Packet::Beat { session, next });
        }
        // Only heartbeats are sent to a silent end, so that stale copies do not pile up in a buffer.
        let is_there = self.has_received_within(SILENCE, now);
        let (message, posted_at) = self.queue.front().filter(|_| is_there)?;
        if now >= self.resend_at {
            self.tries = (self.tries + 1).min(COPIES_LIMIT);
            (self.copies_owed, self.resend_at) = (self.tries, now + RESEND_AFTER);
        }
        self.copies_owed = self.copies_owed.checked_sub(1)?;
        let age = u16::try_from(now.saturating_sub(*posted_at)).unwrap_or(u16::MAX);
        Some(Packet::Data { session, next, number: self.sending, age, message: message.clone() })
    }
}
