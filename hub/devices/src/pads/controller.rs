//! Manages every pad for one game. It does no I/O: bytes, the time and randomness are arguments.

use std::collections::BTreeMap;

use adjudicator_dice::Share;
use adjudicator_engine::PadThrow;
use adjudicator_hardware::pads::{Links, PadEvent, PortName};
use adjudicator_protocol::frame::Frame;
use adjudicator_protocol::message::{FromPad, Role};
use adjudicator_protocol::{Delivery, Millis, PadId};
use adjudicator_types::SeatId;
use serde_json::Value;

use super::conversation::{Conversation, Wanted};
use super::pairing::{Pairing, Pairs};
use super::prompts::{Prompts, SeatPrompt};

/// A veto that took longer than this to arrive is out of date, and is ignored.
const VETO_AGE_LIMIT: Millis = 2000;

#[derive(Debug, PartialEq)]
pub enum PlayerAction {
    /// The caller must answer with `settle`.
    Throw {
        pad: PadId,
        seat: SeatId,
        command: Value,
        throw: PadThrow,
    },
    Veto {
        pad: PadId,
        seat: SeatId,
        age: Millis,
    },
    /// The caller must save the pair, and then call `set_pairs`, or `refuse_pairing` if that fails.
    Pair {
        pad: PadId,
        seat: SeatId,
    },
}

#[derive(Default)]
pub struct Controller {
    pub links: Links,
    pub failed_ports: BTreeMap<PortName, String>,
    pub pairing: Option<Pairing>,
    prompts: Option<Prompts>,
    pairs: Pairs,
    conversations: BTreeMap<PadId, Conversation>,
}

impl Controller {
    pub fn prompts(&self) -> Option<&Prompts> {
        self.prompts.as_ref()
    }

    pub fn pairs(&self) -> &Pairs {
        &self.pairs
    }

    pub fn conversation(&self, pad: PadId) -> Option<&Conversation> {
        self.conversations.get(&pad)
    }

    pub fn has_roll(&self, pad: PadId) -> bool {
        self.conversation(pad).is_some_and(Conversation::has_roll)
    }

    pub fn prompt_of(&self, pad: PadId) -> Option<&SeatPrompt> {
        self.prompts.as_ref()?.for_seat(self.pairs.seat_of(pad)?)
    }

    /// Switches to another game, and voids every ticket from the last one.
    pub fn change_game(&mut self, prompts: Option<Prompts>, pairs: Pairs) {
        (self.prompts, self.pairs, self.pairing) = (prompts, pairs, None);
        self.conversations.values_mut().for_each(|conversation| conversation.keep_only(None));
    }

    /// Updates the prompts after a change to the same game.
    pub fn follow(&mut self, prompts: Prompts) {
        for (pad, conversation) in &mut self.conversations {
            let prompt = self.pairs.seat_of(*pad).and_then(|seat| prompts.for_seat(seat));
            conversation.keep_only(prompt.and_then(|prompt| prompt.cue.call.as_ref()));
        }
        self.prompts = Some(prompts);
    }

    /// A pad whose seat changes loses its ticket. The invitation ends once its claimant is paired.
    pub fn set_pairs(&mut self, pairs: Pairs) {
        let has_moved = |pad: PadId| pairs.seat_of(pad) != self.pairs.seat_of(pad);
        self.conversations.iter_mut().filter(|(pad, _)| has_moved(**pad)).for_each(|(_, moved)| moved.keep_only(None));
        self.pairing.take_if(|pairing| pairing.claimant.is_some_and(|pad| pairs.pad_of(&pairing.seat) == Some(pad)));
        self.pairs = pairs;
    }

    /// Tells a pad that its pair could not be saved. The invitation stays open.
    pub fn refuse_pairing(&mut self, pad: PadId, reason: &str) {
        self.pairing.as_mut().and_then(|pairing| pairing.claimant.take_if(|claimant| *claimant == pad));
        self.conversations.entry(pad).or_default().refuse(None, reason);
    }

    pub fn settle(&mut self, pad: PadId, verdict: Result<(), &str>) {
        self.conversations.entry(pad).or_default().settle(verdict);
    }

    pub fn receive(&mut self, port: &PortName, bytes: &[u8], random: [u8; 2], now: Millis) -> Vec<PlayerAction> {
        let events = self.links.receive(port, bytes, random, now);
        let take = |(pad, event)| match event {
            PadEvent::NewSession => {
                self.conversations.entry(pad).or_default().begin_again();
                None
            }
            PadEvent::Message(delivery) => self.take(pad, delivery, now),
        };
        events.into_iter().filter_map(take).collect()
    }

    fn take(&mut self, pad: PadId, Delivery { message, age }: Delivery<FromPad>, now: Millis) -> Option<PlayerAction> {
        let seat = self.prompt_of(pad).map(|prompt| prompt.seat.id.clone());
        let conversation = self.conversations.entry(pad).or_default();
        let reason = match (&self.prompts, &seat) {
            (None, _) => "No game",
            (_, None) => "Not paired",
            _ => "Not your turn",
        };
        match (message, seat, &mut self.pairing) {
            (FromPad::Health(health), ..) => conversation.health = health,
            (FromPad::Disputed { .. }, ..) => conversation.has_disputed = true,
            // Only an unpaired pad can accept an invitation, so that presses on the other pads still count as play.
            (FromPad::Slap | FromPad::Veto, None, Some(pairing)) => {
                if pairing.claim(pad, now.saturating_sub(age)) {
                    return Some(PlayerAction::Pair { pad, seat: pairing.seat.clone() });
                } else if pairing.claimant != Some(pad) {
                    conversation.refuse(None, reason);
                }
            }
            (FromPad::Veto, Some(seat), _) => {
                return (age <= VETO_AGE_LIMIT).then_some(PlayerAction::Veto { pad, seat, age });
            }
            (FromPad::Slap | FromPad::Veto, ..) => conversation.refuse(None, reason),
            (FromPad::Throw { ticket, pad_share, held }, seat, _) => {
                match seat.zip(conversation.take_throw(pad, ticket, pad_share, held)) {
                    Some((seat, (command, throw))) => return Some(PlayerAction::Throw { pad, seat, command, throw }),
                    None => conversation.refuse(Some(ticket), reason),
                }
            }
        }
        None
    }

    /// The frames to write. Call it after anything else, and every 10 ms or so.
    pub fn poll(&mut self, now: Millis, mut draw_share: impl FnMut() -> Option<Share>) -> Vec<(PortName, Frame)> {
        let Self { links, pairing, prompts, pairs, conversations, .. } = self;
        pairing.take_if(|pairing| pairing.time_left(now) == 0);
        conversations.retain(|pad, _| links.all().contains_key(pad));
        let game_time = prompts.as_ref().map(|prompts| prompts.game_time(now)).unwrap_or_default();
        let prompt = |seat| prompts.as_ref()?.for_seat(seat);
        let invited = pairing.as_ref().and_then(|pairing| prompt(&pairing.seat));
        for (pad, conversation) in conversations {
            let wanted = match (pairs.seat_of(*pad).and_then(prompt), invited) {
                (Some(own), _) => {
                    let (role, status) = (Role::Player(own.name.clone()), own.status(game_time));
                    Wanted { role, status, call: own.cue.call.as_ref(), game_time }
                }
                (None, Some(invited)) => Wanted { role: Role::Pairing(invited.name.clone()), ..Wanted::default() },
                (None, None) => Wanted::default(),
            };
            links.offer(*pad, now, || conversation.next(&wanted, &mut draw_share));
        }
        links.poll(now)
    }
}
