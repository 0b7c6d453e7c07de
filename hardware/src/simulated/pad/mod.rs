//! The firmware's own logic, behind a cable that can fail. It does no I/O and reads no clock.

mod finger;
mod running;

use adjudicator_pad_logic::{Input, Pad, Picture, Screen, Showing};
use adjudicator_protocol::{Millis, PadId};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use self::finger::Finger;
pub use self::running::RunningPad;

/// No real firmware has this version.
const FIRMWARE: [u8; 3] = [0, 0, 0];
/// One byte in this many is dropped, and as many are garbled.
const CORRUPT_ONE_IN: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cable {
    Working,
    /// A tenth of the bytes are dropped or garbled, in both directions.
    Noisy,
    /// The pad has power, but no byte gets through.
    Silent,
    /// The pad has no power, and starts afresh when it is plugged in.
    Unplugged,
}

pub struct SimulatedPad {
    id: PadId,
    cable: Cable,
    /// The running pad, and the time that it was powered on, from which its own clock counts.
    powered: Option<(Pad, Millis)>,
    /// The last screen is cached, since drawing is slow and most screens do not change.
    drawn: Option<(Picture, Screen)>,
    finger: Finger,
    rng: SmallRng,
}

impl SimulatedPad {
    /// It is unplugged. `seed` decides its shares and its noise.
    pub fn new(id: PadId, seed: u64) -> Self {
        let rng = SmallRng::seed_from_u64(seed);
        Self { id, cable: Cable::Unplugged, powered: None, drawn: None, finger: Finger::default(), rng }
    }

    pub fn id(&self) -> PadId {
        self.id
    }

    pub fn cable(&self) -> Cable {
        self.cable
    }

    pub fn set_cable(&mut self, cable: Cable, now: Millis) {
        self.cable = cable;
        if cable == Cable::Unplugged {
            (self.powered, self.finger) = Default::default();
        } else if self.powered.is_none() {
            let mut pad = Pad::new(self.id, FIRMWARE, false);
            pad.stir(&self.rng.random::<[u8; 32]>());
            // Until its first poll, a pad takes any press for a stuck button.
            pad.poll(0);
            self.powered = Some((pad, now));
        }
    }

    /// Levels that come faster than a finger could give them are played at a finger's pace.
    pub fn input(&mut self, input: Input, active: bool, now: Millis) {
        if self.powered.is_some() {
            self.finger.intend(input, active);
            self.move_finger(now);
        }
    }

    fn move_finger(&mut self, now: Millis) {
        if let Some(((pad, since), (input, active))) = self.powered.as_mut().zip(self.finger.next(now)) {
            pad.input(input, active, now - *since);
        }
    }

    /// Takes bytes from the hub's end of the cable.
    pub fn receive(&mut self, bytes: &[u8], now: Millis) {
        let bytes = self.carry(bytes.to_vec());
        self.powered.iter_mut().for_each(|(pad, since)| pad.receive(&bytes, now - *since));
    }

    /// The bytes that reach the hub's end. Call it every 10 ms or so.
    pub fn transmit(&mut self, now: Millis) -> Vec<u8> {
        self.move_finger(now);
        let Some((pad, since)) = &mut self.powered else { return vec![] };
        let mut bytes = vec![];
        while let Some(frame) = pad.poll(now - *since) {
            bytes.extend_from_slice(&frame);
        }
        self.carry(bytes)
    }

    fn carry(&mut self, bytes: Vec<u8>) -> Vec<u8> {
        let corrupt = |byte: u8| match self.rng.random_range(0..CORRUPT_ONE_IN) {
            0 => None,
            1 => Some(byte ^ self.rng.random_range(1..=u8::MAX)),
            _ => Some(byte),
        };
        match self.cable {
            Cable::Working => bytes,
            Cable::Noisy => bytes.into_iter().filter_map(corrupt).collect(),
            Cable::Silent | Cable::Unplugged => vec![],
        }
    }

    pub fn lamp(&self, now: Millis) -> bool {
        self.powered.as_ref().is_some_and(|(pad, since)| pad.lamp(now - since))
    }

    /// What the screen shows, or `None` without power.
    pub fn showing(&self, now: Millis) -> Option<Showing> {
        self.powered.as_ref().map(|(pad, since)| pad.showing(now - since))
    }

    pub fn screen(&mut self, now: Millis) -> Screen {
        let Some((pad, since)) = &self.powered else { return Screen::DARK };
        let picture = pad.picture(now - since);
        self.drawn.take_if(|(drawn, _)| *drawn != picture);
        self.drawn.get_or_insert_with(|| (picture.clone(), picture.draw())).1.clone()
    }
}
