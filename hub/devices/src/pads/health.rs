//! How the pads are, for the organiser, the officials and the rules.

use std::collections::{BTreeMap, BTreeSet};

use adjudicator_hardware::pads::Connection;
use adjudicator_live::presence::SeatPad;
use adjudicator_protocol::{Millis, PadId, VERSION};
use adjudicator_types::{GameId, Name, SeatId, SeatSet};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::controller::Controller;
use super::pairing::PadSerial;

#[derive(Serialize, TS, ToSchema)]
pub struct PadList {
    /// The game that has the buttons, and so the pads.
    pub game: Option<GameId>,
    pub pairing: Option<OpenPairing>,
    /// Those that are plugged in, and those that are paired in this game.
    pub pads: Vec<PadReport>,
    /// What is wrong with ports, rather than with pads.
    pub faults: Vec<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct OpenPairing {
    pub seat: SeatId,
    pub seconds_left: u32,
}

#[derive(Serialize, TS, ToSchema)]
pub struct PadReport {
    pub id: PadSerial,
    pub port: Option<String>,
    pub state: PadState,
    /// Such as "0.1.0". Unknown for a pad that has not been plugged in since the hub started.
    pub firmware: Option<String>,
    pub seat: Option<SeatId>,
    /// Whoever has that seat.
    pub player: Option<Name>,
    /// Each follows the pad's name, as in "is unplugged".
    pub faults: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PadState {
    Ready,
    /// It has said hello, and is about to be ready.
    Connecting,
    /// It is plugged in, but has stopped talking or listening.
    Silent,
    /// Its firmware speaks another version of the protocol.
    Incompatible,
    Absent,
}

/// The pads' part of a game's `Presence`.
#[derive(Default, PartialEq)]
pub struct Summary {
    pub seats: BTreeMap<SeatId, SeatPad>,
    pub working: SeatSet,
    pub faults: Vec<String>,
}

impl Controller {
    pub fn list(&self, game: Option<GameId>, now: Millis) -> PadList {
        let plugged = self.links.all().iter().filter(|(_, link)| link.port.is_some());
        let seats = self.prompts().into_iter().flat_map(|prompts| &prompts.seats);
        let paired = seats.filter_map(|prompt| self.pairs().pad_of(&prompt.seat.id));
        let pads: BTreeSet<_> = plugged.map(|(pad, _)| *pad).chain(paired).collect();
        let failed_ports = self.failed_ports.iter().map(|(port, reason)| format!("{port} cannot be opened: {reason}."));
        let duplicate = |(port, pad)| format!("The pad on {port} is ignored: another pad has the same id, {pad}.");
        PadList {
            game,
            pairing: self.pairing.as_ref().map(|pairing| OpenPairing {
                seat: pairing.seat.clone(),
                seconds_left: pairing.time_left(now).div_ceil(1000) as u32,
            }),
            pads: pads.into_iter().map(|pad| self.report(pad, now)).collect(),
            faults: failed_ports.chain(self.links.duplicates().map(duplicate)).collect(),
        }
    }

    pub fn summary(&self, now: Millis) -> Summary {
        let mut summary = Summary::default();
        for (number, prompt) in (0..).zip(self.prompts().into_iter().flat_map(|prompts| &prompts.seats)) {
            let Some(pad) = self.pairs().pad_of(&prompt.seat.id) else { continue };
            let can_roll = self.connection(pad, now) == Connection::Linked
                && self.conversation(pad).is_some_and(|conversation| !conversation.health.roll_stuck);
            summary.seats.insert(prompt.seat.id.clone(), if can_roll { SeatPad::Ready } else { SeatPad::Offline });
            summary.working = if can_roll { summary.working.with(number) } else { summary.working };
            summary
                .faults
                .extend(self.faults(pad, now).iter().map(|fault| format!("{}'s pad {fault}.", prompt.seat.name)));
        }
        summary
    }

    fn connection(&self, pad: PadId, now: Millis) -> Connection {
        self.links.all().get(&pad).map_or(Connection::Unplugged, |link| link.connection(now))
    }

    fn report(&self, pad: PadId, now: Millis) -> PadReport {
        let link = self.links.all().get(&pad);
        PadReport {
            id: PadSerial(pad),
            port: link.and_then(|link| link.port.as_deref()).map(str::to_owned),
            state: match self.connection(pad, now) {
                Connection::Linked => PadState::Ready,
                Connection::Greeting => PadState::Connecting,
                Connection::Silent => PadState::Silent,
                Connection::Foreign { .. } => PadState::Incompatible,
                Connection::Unplugged => PadState::Absent,
            },
            firmware: link.map(|link| link.firmware.map(|part| part.to_string()).join(".")),
            seat: self.prompt_of(pad).map(|prompt| prompt.seat.id.clone()),
            player: self.prompt_of(pad).map(|prompt| prompt.seat.name.clone()),
            faults: self.faults(pad, now),
        }
    }

    fn faults(&self, pad: PadId, now: Millis) -> Vec<String> {
        match (self.connection(pad, now), self.conversation(pad)) {
            (Connection::Unplugged, _) => vec!["is unplugged".into()],
            (Connection::Silent, _) => vec!["has gone silent".into()],
            (Connection::Foreign { version }, _) => {
                vec![format!("needs other firmware: it speaks protocol {version}, and the hub speaks {VERSION}")]
            }
            (Connection::Linked, Some(conversation)) => {
                let health = conversation.health;
                let complaints = [
                    (conversation.has_disputed, "has disputed a roll: the hub's share did not match its commitment"),
                    (health.roll_stuck, "has its roll button stuck down"),
                    (
                        health.veto_stuck && !self.prompts().is_some_and(|prompts| prompts.is_anonymous),
                        "has its veto button stuck down",
                    ),
                    (health.screen_missing, "cannot find its screen"),
                    (health.bitten, "hung, and was restarted by its watchdog"),
                ];
                complaints.into_iter().filter(|(holds, _)| *holds).map(|(_, fault)| fault.into()).collect()
            }
            _ => vec![],
        }
    }
}
