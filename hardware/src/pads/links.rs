//! Turns ports' bytes into pads' messages, and back. It does no I/O and reads no clock.

use std::collections::BTreeMap;

use adjudicator_protocol::frame::{Decoder, Frame};
use adjudicator_protocol::message::{FromPad, ToPad};
use adjudicator_protocol::{Delivery, Hello, Millis, Packet, PadId};

use super::{Connection, PortName, Station};

/// Past this many, the pad that has been unplugged longest is forgotten.
const STATION_LIMIT: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadEvent {
    /// The pad knows nothing of what went before.
    NewSession,
    Message(Delivery<FromPad>),
}

#[derive(Default)]
struct Line {
    decoder: Decoder,
    /// The id in the latest hello from this port.
    claim: Option<PadId>,
}

#[derive(Default)]
pub struct Exchange {
    lines: BTreeMap<PortName, Line>,
    stations: BTreeMap<PadId, Station>,
}

impl Exchange {
    /// `random` names any session that these bytes open.
    pub fn hear(&mut self, port: &PortName, bytes: &[u8], random: [u8; 2], now: Millis) -> Vec<(PadId, PadEvent)> {
        let decoder = &mut self.lines.entry(port.clone()).or_default().decoder;
        let packets: Vec<Packet<FromPad>> = bytes.iter().filter_map(|byte| decoder.push(*byte)?.ok()).collect();
        let take = |packet| match packet {
            Packet::Hello(hello) => self.greet(port, &hello, random, now).then_some((hello.id, PadEvent::NewSession)),
            Packet::Beat { .. } | Packet::Data { .. } => {
                let (id, station) = self.station_on(port)?;
                station.heard_at = now;
                Some((*id, PadEvent::Message(station.end.hear(packet, now)?)))
            }
            Packet::Welcome(_) | Packet::Unwelcome { .. } => None,
        };
        packets.into_iter().filter_map(take).collect()
    }

    fn station_on(&mut self, port: &PortName) -> Option<(&PadId, &mut Station)> {
        self.stations.iter_mut().find(|(_, station)| station.port.as_ref() == Some(port))
    }

    /// An id stays with its port for as long as it is heard there, so a second claimant cannot take its rolls.
    fn greet(&mut self, port: &PortName, hello: &Hello, random: [u8; 2], now: Millis) -> bool {
        self.lines.entry(port.clone()).or_default().claim = Some(hello.id);
        if let Some((_, former)) = self.station_on(port).filter(|(id, _)| **id != hello.id) {
            former.port = None;
        }
        if !self.stations.contains_key(&hello.id) {
            self.make_room();
        }
        let station = self.stations.entry(hello.id).or_insert_with(|| Station::new(now));
        let is_taken = station.is_heard(now) && station.port.as_ref() != Some(port);
        !is_taken && station.greet(port, hello, random, now)
    }

    fn make_room(&mut self) {
        let unplugged = self.stations.iter().filter(|(_, station)| station.port.is_none());
        let oldest = unplugged.min_by_key(|(_, station)| station.heard_at).map(|(id, _)| *id);
        if let Some(id) = oldest.filter(|_| self.stations.len() >= STATION_LIMIT) {
            self.stations.remove(&id);
        }
    }

    /// The pad's link is kept, for whichever port it returns on.
    pub fn close(&mut self, port: &PortName) {
        self.lines.remove(port);
        self.station_on(port).into_iter().for_each(|(_, station)| station.port = None);
    }

    pub fn stations(&self) -> &BTreeMap<PadId, Station> {
        &self.stations
    }

    /// The ports that are ignored, since the id that they give is in use on another.
    pub fn doubles(&self) -> impl Iterator<Item = (&PortName, PadId)> {
        let claims = self.lines.iter().filter_map(|(port, line)| Some((port, line.claim?)));
        claims.filter(|(port, id)| {
            self.stations.get(id).and_then(|station| station.port.as_ref()).is_some_and(|holder| holder != *port)
        })
    }

    /// Asks for a message only once the pad has acknowledged the last, so none is stale and no queue fills.
    pub fn offer(&mut self, id: PadId, now: Millis, next: impl FnOnce() -> Option<ToPad>) {
        let is_ready = |station: &&mut Station| station.connection(now) == Connection::Linked && station.end.is_idle();
        if let Some(station) = self.stations.get_mut(&id).filter(is_ready)
            && let Some(message) = next()
        {
            // An idle link has room.
            station.end.post(message, now).ok();
        }
    }

    /// The frames to write, none of them for a port that has not said hello. Call it every 10 ms or so.
    pub fn poll(&mut self, now: Millis) -> Vec<(PortName, Frame)> {
        let mut frames = vec![];
        for Station { port, end, .. } in self.stations.values_mut() {
            let Some(port) = port else { continue };
            frames.extend(std::iter::from_fn(|| end.poll(now)).map(|frame| (port.clone(), frame)));
        }
        frames
    }
}
