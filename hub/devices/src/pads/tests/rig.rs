use adjudicator_engine::{AnyGame, Circumstances, PadThrow};
use adjudicator_hardware::pads::PortName;
use adjudicator_hardware::simulated::{Cable, SimulatedPad};
use adjudicator_pad_logic::{Input, Showing};
use adjudicator_protocol::frame::Decoder;
use adjudicator_protocol::message::ToPad;
use adjudicator_protocol::{Millis, Packet, PadId};
use adjudicator_types::{Actor, Attendance, Role, SeatId, SeatSet};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::pads::controller::{Controller, PlayerAction};
use crate::pads::pairing::Pairs;
use crate::pads::prompts::Prompts;

const TICK: Millis = 10;

pub struct Rig {
    pub controller: Controller,
    pub table: Box<dyn AnyGame>,
    pub pads: Vec<(PortName, SimulatedPad)>,
    pub now: Millis,
    pub chance: StdRng,
    /// While this is set, actions wait in `actions`, as they would for a slow disk.
    pub is_stalled: bool,
    pub actions: Vec<PlayerAction>,
    /// If this is set, it gathers every message that the hub sends.
    pub sent_by_hub: Option<Vec<ToPad>>,
}

pub fn seat(name: &str) -> SeatId {
    name.parse().unwrap()
}

pub fn id(pad: usize) -> PadId {
    PadId([pad as u8 + 1; 8])
}

impl Rig {
    /// Three players, of whom the first `paired` have the first of the pads.
    pub fn new(pads: usize, paired: usize) -> Self {
        let players = ["Zoë", "Борис", "Cy"].map(|name| json!({"name": name}));
        let setup = json!({"players": players, "floor": {"seed": 1}, "options": {"veto_seconds": 600}});
        let table = (adjudicator_mornington::RULESET.create)(&setup, 1).unwrap();
        let pads =
            (0..pads).map(|pad| (format!("port {pad}").into(), SimulatedPad::new(id(pad), pad as u64))).collect();
        let (controller, chance) = (Controller::default(), StdRng::seed_from_u64(1));
        let mut rig =
            Self { controller, table, pads, now: 0, chance, is_stalled: false, actions: vec![], sent_by_hub: None };
        let pairs =
            (0..paired).fold(Pairs::default(), |pairs, pad| pairs.with(id(pad), seat(&format!("p{}", pad + 1))));
        rig.controller.change_game(Some(rig.prompts()), pairs);
        rig.command(json!({"type": "start"}));
        (0..rig.pads.len()).for_each(|pad| rig.set_cable(pad, Cable::Working));
        rig.pass(500);
        rig
    }

    pub fn prompts(&self) -> Prompts {
        Prompts::of(&*self.table, adjudicator_types::Millis(self.now), self.now)
    }

    fn submit(&mut self, actor: &Actor, command: &Value, throw: Option<PadThrow>) -> bool {
        let attendance = Attendance { pads: SeatSet::default().with(0).with(1), ..Attendance::default() };
        let now = adjudicator_types::Millis(self.now);
        let world = Circumstances { now, attendance, throw, seed: self.chance.random(), ..Circumstances::default() };
        let is_accepted = self.table.submit(actor, command, &world).is_ok();
        self.controller.follow(self.prompts());
        is_accepted
    }

    #[track_caller]
    pub fn command(&mut self, command: Value) {
        assert!(self.submit(&Actor::new(Role::Adjudicator), &command, None), "{command}");
    }

    pub fn call(&mut self, player: &str, count: usize, sides: usize) {
        self.command(json!({"type": "call", "player": player, "count": count, "sides": sides}));
    }

    pub fn set_cable(&mut self, pad: usize, cable: Cable) {
        let (port, pad) = &mut self.pads[pad];
        pad.set_cable(cable, self.now);
        if cable == Cable::Unplugged {
            self.controller.links.close(port);
        }
    }

    pub fn press(&mut self, pad: usize, input: Input) {
        [true, false].into_iter().for_each(|active| self.pads[pad].1.input(input, active, self.now));
    }

    pub fn showing(&self, pad: usize) -> Showing {
        self.pads[pad].1.showing(self.now).unwrap()
    }

    pub fn tick(&mut self) {
        self.now += TICK;
        for (port, pad) in &mut self.pads {
            let bytes = pad.transmit(self.now);
            if !bytes.is_empty() {
                self.actions.extend(self.controller.receive(port, &bytes, self.chance.random(), self.now));
            }
        }
        if !self.is_stalled {
            std::mem::take(&mut self.actions).into_iter().for_each(|action| self.carry_out(action));
        }
        for (port, frame) in self.controller.poll(self.now, || Some(self.chance.random())) {
            if let Some(sent_by_hub) = &mut self.sent_by_hub
                && let Some(Ok(Packet::Data { message, .. })) = frame.iter().find_map({
                    let mut decoder = Decoder::default();
                    move |byte| decoder.push(*byte)
                })
            {
                sent_by_hub.push(message);
            }
            self.pads.iter_mut().filter(|(own, _)| *own == port).for_each(|(_, pad)| pad.receive(&frame, self.now));
        }
    }

    fn carry_out(&mut self, action: PlayerAction) {
        match action {
            PlayerAction::Throw { pad, seat, command, throw } => {
                let is_accepted = self.submit(&Actor::player(seat), &command, Some(throw));
                self.controller.settle(pad, if is_accepted { Ok(()) } else { Err("Too late") });
            }
            PlayerAction::Veto { seat, .. } => {
                self.submit(&Actor::player(seat), &self.table.devices().button(), None);
            }
            PlayerAction::Pair { pad, seat } => {
                self.controller.set_pairs(self.controller.pairs().clone().with(pad, seat))
            }
        }
    }

    pub fn pass(&mut self, span: Millis) {
        (0..span / TICK).for_each(|_| self.tick());
    }

    #[track_caller]
    pub fn until_shown(&mut self, pad: usize, words: &str) {
        let limit = self.now + 60_000;
        while !self.showing(pad).to_string().contains(words) {
            assert!(self.now < limit, "the pad says {:?}, not {words:?}", self.showing(pad).to_string());
            self.tick();
        }
    }

    /// The faces of each roll that a pad made, oldest first.
    pub fn logged(&self) -> Vec<Vec<u32>> {
        let rolls = self.table.entries().filter_map(|entry| entry.roll.as_ref()).filter(|roll| roll.pad.is_some());
        rolls.map(|roll| roll.dice.iter().map(|die| die.face).collect()).collect()
    }
}
