//! Turns ports' bytes into pads' messages, and back. It does no I/O and reads no clock.

use std::collections::BTreeMap;

use adjudicator_protocol::frame::{Decoder, Frame};
use adjudicator_protocol::message::{FromPad, ToPad};
use adjudicator_protocol::{Delivery, Hello, Millis, Packet, PadId};

use super::{Connection, PadLink, PortName};

/// Past this many, the pad that has been unplugged longest is forgotten.
const PAD_LIMIT: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadEvent {
    /// A new session has begun, so the pad must be sent everything again.
    NewSession,
    Message(Delivery<FromPad>),
}

#[derive(Default)]
struct PortState {
    decoder: Decoder,
    /// The id in the latest hello from this port.
    claim: Option<PadId>,
}

#[derive(Default)]
pub struct Links {
    ports: BTreeMap<PortName, PortState>,
    links: BTreeMap<PadId, PadLink>,
}

impl Links {
    /// Decodes bytes from a port. `random` is the id for any session that they open.
    pub fn receive(&mut self, port: &PortName, bytes: &[u8], random: [u8; 2], now: Millis) -> Vec<(PadId, PadEvent)> {
        let decoder = &mut self.ports.entry(port.clone()).or_default().decoder;
        let packets: Vec<Packet<FromPad>> = bytes.iter().filter_map(|byte| decoder.push(*byte)?.ok()).collect();
        let take = |packet| match packet {
            Packet::Hello(hello) => self.greet(port, &hello, random, now).then_some((hello.id, PadEvent::NewSession)),
            Packet::Beat { .. } | Packet::Data { .. } => {
                let (id, link) = self.link_on(port)?;
                link.received_at = now;
                Some((*id, PadEvent::Message(link.end.receive(packet, now)?)))
            }
            Packet::Welcome(_) | Packet::Unwelcome { .. } => None,
        };
        packets.into_iter().filter_map(take).collect()
    }

    fn link_on(&mut self, port: &PortName) -> Option<(&PadId, &mut PadLink)> {
        self.links.iter_mut().find(|(_, link)| link.port.as_ref() == Some(port))
    }

    /// An id stays with its port while that port is active, so a second pad with the same id cannot take its rolls.
    fn greet(&mut self, port: &PortName, hello: &Hello, random: [u8; 2], now: Millis) -> bool {
        self.ports.entry(port.clone()).or_default().claim = Some(hello.id);
        if let Some((_, former)) = self.link_on(port).filter(|(id, _)| **id != hello.id) {
            former.port = None;
        }
        if !self.links.contains_key(&hello.id) {
            self.make_room();
        }
        let link = self.links.entry(hello.id).or_insert_with(|| PadLink::new(now));
        let is_taken = link.is_active(now) && link.port.as_ref() != Some(port);
        !is_taken && link.greet(port, hello, random, now)
    }

    fn make_room(&mut self) {
        let unplugged = self.links.iter().filter(|(_, link)| link.port.is_none());
        let oldest = unplugged.min_by_key(|(_, link)| link.received_at).map(|(id, _)| *id);
        if let Some(id) = oldest.filter(|_| self.links.len() >= PAD_LIMIT) {
            self.links.remove(&id);
        }
    }

    /// The pad's link is kept, for whichever port it returns on.
    pub fn close(&mut self, port: &PortName) {
        self.ports.remove(port);
        self.link_on(port).into_iter().for_each(|(_, link)| link.port = None);
    }

    pub fn all(&self) -> &BTreeMap<PadId, PadLink> {
        &self.links
    }

    /// The ports that are ignored, since the id that they give is in use on another.
    pub fn duplicates(&self) -> impl Iterator<Item = (&PortName, PadId)> {
        let claims = self.ports.iter().filter_map(|(port, state)| Some((port, state.claim?)));
        claims.filter(|(port, id)| {
            self.links.get(id).and_then(|link| link.port.as_ref()).is_some_and(|holder| holder != *port)
        })
    }

    /// Asks for a message only once the pad has acknowledged the last, so none is stale and no queue fills.
    pub fn offer(&mut self, id: PadId, now: Millis, next: impl FnOnce() -> Option<ToPad>) {
        let is_ready = |link: &&mut PadLink| link.connection(now) == Connection::Linked && link.end.is_idle();
        if let Some(link) = self.links.get_mut(&id).filter(is_ready)
            && let Some(message) = next()
        {
            // An idle link has room.
            link.end.post(message, now).ok();
        }
    }

    /// The frames to write. A port that has sent no hello gets none. Call it every 10 ms or so.
    pub fn poll(&mut self, now: Millis) -> Vec<(PortName, Frame)> {
        let mut frames = vec![];
        for PadLink { port, end, .. } in self.links.values_mut() {
            let Some(port) = port else { continue };
            frames.extend(std::iter::from_fn(|| end.poll(now)).map(|frame| (port.clone(), frame)));
        }
        frames
    }
}
