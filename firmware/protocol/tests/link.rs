//! Both ends, over a wire that loses, garbles and is cut, on simulated time.
#![cfg(test)]

use adjudicator_protocol::frame::{self, BadFrame, Decoder, FRAME_LIMIT};
use adjudicator_protocol::message::{Call, FromPad, Ticket, ToPad};
use adjudicator_protocol::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const ID: PadId = PadId(*b"pad-0001");

struct Wire {
    pad: PadEnd,
    hub: HubEnd,
    port: Decoder,
    now: Millis,
    /// The share of bytes that are dropped or garbled, half each.
    noise: f64,
    is_cut: bool,
    rng: StdRng,
    at_hub: Vec<Delivery<FromPad>>,
    at_pad: Vec<PadNews>,
}

impl Wire {
    fn linked(noise: f64) -> Self {
        let (pad, rng) = (PadEnd::new(ID, [0, 1, 0]), StdRng::seed_from_u64(1));
        let (hub, port, at_hub, at_pad) = Default::default();
        let mut wire = Self { pad, hub, port, now: 0, noise, is_cut: false, rng, at_hub, at_pad };
        wire.until(|wire| wire.hub.is_linked(wire.now));
        wire.at_pad.clear();
        wire
    }

    fn carry(&mut self, frame: &[u8]) -> Vec<u8> {
        let spoil = |byte: &u8| match self.rng.random_bool(self.noise) {
            true => self.rng.random_bool(0.5).then(|| byte ^ self.rng.random_range(1..=255_u8)),
            false => Some(*byte),
        };
        if self.is_cut { vec![] } else { frame.iter().filter_map(spoil).collect() }
    }

    fn tick(&mut self) {
        self.now += 10;
        while let Some(frame) = self.pad.poll(self.now) {
            for byte in self.carry(&frame) {
                match self.port.push(byte) {
                    Some(Ok(Packet::Hello(hello))) => drop(self.hub.greet(&hello, self.rng.random())),
                    Some(Ok(packet)) => self.at_hub.extend(self.hub.receive(packet, self.now)),
                    _ => {}
                }
            }
        }
        while let Some(frame) = self.hub.poll(self.now) {
            for byte in self.carry(&frame) {
                self.at_pad.extend(self.pad.receive(byte, self.now));
            }
        }
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let limit = self.now + 60_000;
        while !holds(self) {
            assert!(self.now < limit, "it never happened");
            self.tick();
        }
    }

    fn pass(&mut self, span: Millis) {
        let end = self.now + span;
        self.until(|wire| wire.now >= end);
    }
}

fn throw(number: u16) -> FromPad {
    FromPad::Throw { ticket: Ticket(number), pad_share: [number as u8; 16], held: false }
}

#[test]
fn a_thousand_messages_each_way_arrive_once_and_in_order_through_noise_and_cuts() {
    let mut wire = Wire::linked(0.1);
    for number in 0..1000 {
        wire.pad.post(throw(number), wire.now).unwrap();
        wire.hub.post(ToPad::Commit([number as u8; 32]), wire.now).unwrap();
        if number % 50 == 7 {
            wire.pass(u64::from(number % 3) * 30);
            wire.is_cut = true;
            wire.pass(5000);
            wire.is_cut = false;
        }
        wire.until(|wire| wire.at_hub.len().min(wire.at_pad.len()) > usize::from(number));
    }
    wire.pass(5000);
    assert!(wire.at_hub.iter().map(|heard| heard.message).eq((0..1000).map(throw)));
    let commitment = |news: &PadNews| match news {
        PadNews::Message(Delivery { message: ToPad::Commit(commitment), .. }) => commitment[0],
        other => panic!("{other:?}"),
    };
    assert!(wire.at_pad.iter().map(commitment).eq((0..1000).map(|number| number as u8)));
}

#[test]
fn silence_is_noticed_at_both_ends_and_a_message_that_waited_says_how_long() {
    let mut wire = Wire::linked(0.0);
    wire.is_cut = true;
    wire.pad.post(FromPad::Veto, wire.now).unwrap();
    wire.pass(SILENCE);
    assert_eq!((wire.hub.is_linked(wire.now), wire.pad.contact(wire.now)), (false, Contact::Alone));
    wire.is_cut = false;
    wire.until(|wire| !wire.at_hub.is_empty());
    assert!(wire.at_hub[0].age >= SILENCE && wire.at_pad.is_empty());
}

#[test]
fn a_restart_of_either_end_opens_a_new_session_and_replays_nothing() {
    for restart in
        [|wire: &mut Wire| wire.hub = HubEnd::default(), |wire: &mut Wire| wire.pad = PadEnd::new(ID, [0; 3])]
    {
        let mut wire = Wire::linked(0.0);
        wire.pad.post(throw(1), wire.now).unwrap();
        wire.pass(100);
        wire.pad.post(throw(2), wire.now).unwrap();
        restart(&mut wire);
        wire.until(|wire| wire.at_pad == [PadNews::NewSession]);
        wire.pad.post(throw(3), wire.now).unwrap();
        wire.pass(500);
        assert_eq!(wire.at_hub.iter().map(|heard| heard.message).collect::<Vec<_>>(), [throw(1), throw(3)]);
    }
}

#[test]
fn a_pad_of_another_version_is_told_so_and_gets_no_session() {
    let (mut hub, mut pad) = (HubEnd::default(), PadEnd::new(ID, [0; 3]));
    assert!(!hub.greet(&Hello { version: VERSION + 1, id: ID, firmware: [9; 3], session: None }, [1, 2]));
    hub.poll(0).unwrap().into_iter().for_each(|byte| assert_eq!(pad.receive(byte, 0), None));
    assert_eq!((pad.contact(0), hub.post(ToPad::Rest, 0)), (Contact::Unwelcome { version: VERSION }, Err(Full)));
}

#[test]
fn the_hub_says_nothing_before_a_hello() {
    assert_eq!(HubEnd::default().poll(10_000), None);
}

#[test]
fn the_handshake_keeps_its_bytes_for_ever() {
    let hello =
        Packet::<FromPad>::Hello(Hello { version: 1, id: ID, firmware: [1, 2, 3], session: Some(Session([4, 5])) });
    let bytes = |packet: &Packet<FromPad>| postcard::to_slice(packet, &mut [0; 32]).unwrap().to_vec();
    assert_eq!(bytes(&hello), b"\x00\x01pad-0001\x01\x02\x03\x01\x04\x05");
    assert_eq!(bytes(&Packet::Welcome(Session([4, 5]))), [1, 4, 5]);
    assert_eq!(bytes(&Packet::Unwelcome { version: 7 }), [2, 7]);
}

#[test]
fn the_longest_packet_is_read_after_a_modems_chatter_a_flood_or_any_cut_frame() {
    let word = || "0123456789".try_into().unwrap();
    let call =
        Call { ticket: Ticket(u16::MAX), dice: [u16::MAX; 12].into(), purpose: word(), held_purpose: Some(word()) };
    let packet =
        Packet::Data { session: Session([9; 2]), next: 9, number: 9, age: u16::MAX, message: ToPad::Call(call) };
    let whole = frame::encode(&packet).unwrap();
    let cuts = (2..whole.len() - 1).map(|length| whole[..length].to_vec());
    for noise in cuts.chain([b"AT+GCAP\r".to_vec(), vec![0xff; 10 * FRAME_LIMIT]]) {
        let mut decoder = Decoder::default();
        let read: Vec<Result<Packet<ToPad>, BadFrame>> =
            noise.iter().chain(&whole).filter_map(|byte| decoder.push(*byte)).collect();
        assert!(read.len() == 2 && read[0].is_err() && read[1] == Ok(packet.clone()), "{read:?}");
    }
}
