//! Simulated pads, which run the firmware's own logic and exchange real protocol bytes with the hub.

use std::hash::{DefaultHasher, Hash, Hasher};

use adjudicator_hardware::pads::{PortEvent, PortName};
use adjudicator_hardware::simulated::{Cable, RunningPad, SimulatedPad};
use adjudicator_pad_logic::{Input, Screen};
use adjudicator_protocol::PadId;
use adjudicator_types::Problem;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::PadSerial;

const PAD_LIMIT: usize = 32;
/// The same pad has the same id after a restart, and so finds its seat again.
const FIRST_ID: u64 = 0xBE0C_0000_0000_0001;

#[derive(Serialize, TS, ToSchema)]
pub struct BenchPads {
    pub pads: Vec<BenchPad>,
    /// It changes whenever the picture of their screens does.
    pub screens: String,
}

#[derive(Serialize, TS, ToSchema)]
pub struct BenchPad {
    pub id: PadSerial,
    pub cable: PadCable,
    pub lit: bool,
    /// Its screen, as a sentence.
    pub showing: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PadCable {
    Working,
    /// A tenth of the bytes are dropped or garbled.
    Noisy,
    Silent,
    Unplugged,
}

#[derive(Clone, Copy, Debug, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PadInput {
    Roll,
    Knock,
    Veto,
}

#[derive(Default)]
pub struct PadBench(Mutex<Vec<RunningPad>>);

impl PadBench {
    pub(super) fn add(&self, report: impl Fn(PortName, PortEvent) + Send + 'static) -> Result<PadSerial, Problem> {
        let mut pads = self.0.lock();
        if pads.len() >= PAD_LIMIT {
            return Err(Problem::refused("too-many-pads", format!("The bench holds {PAD_LIMIT} pads at most.")));
        }
        let id = PadId((FIRST_ID + pads.len() as u64).to_be_bytes());
        let port = PortName::from(format!("bench {}", pads.len() + 1));
        pads.push(RunningPad::plug_in(SimulatedPad::new(id, rand::random()), move |event| report(port.clone(), event)));
        Ok(PadSerial(id))
    }

    fn find(&self, PadSerial(id): PadSerial) -> Result<RunningPad, Problem> {
        let found = self.0.lock().iter().find(|pad| pad.with(|pad, _| pad.id() == id)).cloned();
        found.ok_or_else(|| Problem::not_found(format!("There is no pad {id} on the bench.")))
    }

    pub fn set_cable(&self, id: PadSerial, cable: PadCable) -> Result<(), Problem> {
        let cable = match cable {
            PadCable::Working => Cable::Working,
            PadCable::Noisy => Cable::Noisy,
            PadCable::Silent => Cable::Silent,
            PadCable::Unplugged => Cable::Unplugged,
        };
        self.find(id).map(|pad| pad.with(|pad, now| pad.set_cable(cable, now)))
    }

    pub fn set_input(&self, id: PadSerial, input: PadInput, active: bool) -> Result<(), Problem> {
        let input = match input {
            PadInput::Roll => Input::Roll,
            PadInput::Knock => Input::Knock,
            PadInput::Veto => Input::Veto,
        };
        self.find(id).map(|pad| pad.with(|pad, now| pad.input(input, active, now)))
    }

    pub fn look(&self) -> BenchPads {
        let mut digest = DefaultHasher::new();
        self.screens().iter().for_each(|screen| screen.bytes().hash(&mut digest));
        let describe = |pad: &mut SimulatedPad, now| BenchPad {
            id: PadSerial(pad.id()),
            cable: match pad.cable() {
                Cable::Working => PadCable::Working,
                Cable::Noisy => PadCable::Noisy,
                Cable::Silent => PadCable::Silent,
                Cable::Unplugged => PadCable::Unplugged,
            },
            lit: pad.lamp(now),
            showing: pad.showing(now).map_or_else(|| "No power.".into(), |showing| showing.to_string()),
        };
        let pads = self.0.lock().iter().map(|pad| pad.with(describe)).collect();
        BenchPads { pads, screens: format!("{:x}", digest.finish()) }
    }

    fn screens(&self) -> Vec<Screen> {
        let pads = self.0.lock().clone();
        pads.iter().map(|pad| pad.with(|pad, now| pad.screen(now))).collect()
    }

    /// Every screen in one picture, from the top down, so that a full bench costs one request.
    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        let mut screens = self.screens();
        screens.resize(screens.len().max(1), Screen::DARK);
        let mut rows = vec![];
        for (screen, y) in screens.iter().flat_map(|screen| (0..Screen::HEIGHT).map(move |y| (screen, y))) {
            let byte = |left| (left..left + 8).fold(0, |byte, x| byte << 1 | u8::from(screen.pixel(x, y)));
            rows.extend((0..Screen::WIDTH).step_by(8).map(byte));
        }
        adjudicator_print::bitmap::png(Screen::WIDTH as u32, (Screen::HEIGHT * screens.len()) as u32, &rows)
    }
}
