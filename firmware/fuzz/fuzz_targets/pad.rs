//! Whatever a pad hears and however it is handled, it draws, falls quiet, and writes only sound frames.
#![no_main]

use adjudicator_dice::{Share, commit};
use adjudicator_pad_logic::{Input, Pad, Showing};
use adjudicator_protocol::frame::{Decoder, encode};
use adjudicator_protocol::message::{Call, FromPad, Ticket, ToPad};
use adjudicator_protocol::{HubEnd, Millis, Packet, PadId};
use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;

const HUB_SHARE: Share = [7; 16];
const FRAMES_AT_ONCE: usize = 32;

#[derive(Arbitrary, Debug)]
enum Step<'a> {
    Noise(&'a [u8]),
    /// The postcard of any packet, which goes in a sound frame.
    Packet(&'a [u8]),
    /// The postcard of any message, which goes in its turn in the session.
    Message(&'a [u8]),
    /// These two keep to one share, since a fuzzer cannot guess a hash.
    Call {
        dice: Vec<u16>,
        can_be_held: bool,
    },
    Land,
    Roll(bool),
    Knock(bool),
    Veto(bool),
    Wait {
        millis: u16,
        is_plugged: bool,
    },
    RestartHub,
    Draw,
}

struct Desk {
    pad: Pad,
    hub: HubEnd,
    now: Millis,
    is_plugged: bool,
}

fuzz_target!(|steps: Vec<Step>| {
    let pad = Pad::new(PadId([1; 8]), [0; 3], false);
    let mut desk = Desk { pad, hub: HubEnd::default(), now: 0, is_plugged: true };
    for step in steps {
        (0..3).for_each(|_| desk.exchange());
        desk.take(step);
    }
});

impl Desk {
    fn take(&mut self, step: Step) {
        match step {
            Step::Noise(bytes) => self.pad.receive(bytes, self.now),
            Step::Packet(bytes) => {
                if let Ok(packet) = postcard::from_bytes::<Packet<ToPad>>(bytes) {
                    self.pad.receive(&encode(&packet).expect("every packet fits a frame"), self.now);
                }
            }
            Step::Message(bytes) => postcard::from_bytes(bytes).into_iter().for_each(|message| self.tell(message)),
            Step::Call { dice, can_be_held } => {
                let dice = dice.into_iter().take(adjudicator_dice::DICE_LIMIT).collect();
                let held_purpose = can_be_held.then(Default::default);
                self.tell(ToPad::Commit(commit(&HUB_SHARE)));
                self.tell(ToPad::Call(Call { ticket: Ticket(0), dice, purpose: Default::default(), held_purpose }));
            }
            Step::Land => self.tell(ToPad::Landed { ticket: Ticket(0), hub_share: HUB_SHARE }),
            Step::Roll(active) => self.pad.input(Input::Roll, active, self.now),
            Step::Knock(active) => self.pad.input(Input::Knock, active, self.now),
            Step::Veto(active) => self.pad.input(Input::Veto, active, self.now),
            Step::Wait { millis, is_plugged } => (self.now, self.is_plugged) = (self.now + millis as u64, is_plugged),
            Step::RestartHub => self.hub = HubEnd::default(),
            Step::Draw => {
                assert!(self.pad.draw(self.now).bytes().iter().any(|&column| column != 0));
                if let Showing::Landed(roll) = self.pad.showing(self.now) {
                    assert!(roll.dice.iter().all(|die| (1..=die.sides.max(1).into()).contains(&die.face)));
                }
            }
        }
    }

    fn tell(&mut self, message: ToPad) {
        let _ = self.hub.post(message, self.now);
    }

    fn exchange(&mut self) {
        for (count, frame) in std::iter::from_fn(|| self.pad.poll(self.now)).enumerate() {
            assert!(count < FRAMES_AT_ONCE);
            let mut decoder = Decoder::default();
            match frame.iter().find_map(|&byte| decoder.push::<Packet<FromPad>>(byte)) {
                Some(Ok(_)) if !self.is_plugged => {}
                Some(Ok(Packet::Hello(hello))) => drop(self.hub.greet(&hello, [self.now as u8, 0])),
                Some(Ok(packet)) => drop(self.hub.receive(packet, self.now)),
                spoilt => panic!("the pad wrote {spoilt:?}"),
            }
        }
        while let Some(frame) = self.hub.poll(self.now) {
            if self.is_plugged {
                self.pad.receive(&frame, self.now);
            }
        }
    }
}
