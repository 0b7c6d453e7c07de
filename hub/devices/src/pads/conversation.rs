//! What one pad has been told, and what it is told next. It does no I/O and reads no clock.

use adjudicator_dice::{Share, commit};
use adjudicator_engine::PadThrow;
use adjudicator_engine::pad::PadCall;
use adjudicator_protocol::PadId;
use adjudicator_protocol::message::{Call, Health, Role, Ticket, ToPad};
use adjudicator_types::Millis;
use serde_json::Value;

use super::prompts::{Status, pad_text};

/// What the pad should know by now.
#[derive(Default)]
pub struct Wanted<'a> {
    pub role: Role,
    pub status: Status,
    pub call: Option<&'a PadCall>,
    pub game_time: Millis,
}

/// The state of a pad's roll. The hub's share exists only here, and is never reused for another roll.
#[derive(Default)]
enum Roll {
    #[default]
    None,
    Committed {
        share: Share,
        call: PadCall,
    },
    Called {
        share: Share,
        call: PadCall,
    },
    /// The game is deciding it.
    Thrown {
        share: Share,
    },
    /// The game is deciding it, but the pad has since restarted and expects no answer.
    Orphaned,
}

#[derive(Default)]
pub struct Conversation {
    pub health: Health,
    pub has_disputed: bool,
    role: Option<Role>,
    status: Option<Status>,
    roll: Roll,
    ticket: u16,
    /// Whether the pad is showing a call for a roll.
    shows_call: bool,
    verdict: Option<ToPad>,
    /// Only the latest refusal is kept, since a player may slap faster than refusals can be sent.
    refusal: Option<ToPad>,
}

impl Conversation {
    pub fn begin_again(&mut self) {
        let roll = if matches!(self.roll, Roll::Thrown { .. } | Roll::Orphaned) { Roll::Orphaned } else { Roll::None };
        *self = Self { roll, ticket: self.ticket, has_disputed: self.has_disputed, ..Self::default() };
    }

    pub fn has_roll(&self) -> bool {
        !matches!(self.roll, Roll::None | Roll::Orphaned)
    }

    /// Voids the ticket as soon as the game wants anything else, whether or not the pad can be told.
    pub fn keep_only(&mut self, wanted: Option<&PadCall>) {
        if matches!(&self.roll, Roll::Committed { call, .. } | Roll::Called { call, .. } if Some(call) != wanted) {
            self.roll = Roll::None;
        }
    }

    /// The most urgent message that brings the pad closer to `wanted`.
    pub fn next(&mut self, wanted: &Wanted, draw_share: impl FnOnce() -> Option<Share>) -> Option<ToPad> {
        if let Some(answer) = self.verdict.take().or_else(|| self.refusal.take()) {
            return Some(answer);
        }
        if self.role.as_ref() != Some(&wanted.role) {
            return Some(ToPad::Role(self.role.insert(wanted.role.clone()).clone()));
        }
        if self.status != Some(wanted.status) {
            return Some(ToPad::Standing(self.status.insert(wanted.status).standing(wanted.game_time)));
        }
        match (&self.roll, wanted.call) {
            (Roll::None, Some(call)) => {
                let share = draw_share()?;
                (self.roll, self.shows_call) = (Roll::Committed { share, call: call.clone() }, false);
                Some(ToPad::Commit(commit(&share)))
            }
            (Roll::Committed { share, call }, _) => {
                (self.ticket, self.shows_call) = (self.ticket.wrapping_add(1), true);
                let message = Call {
                    ticket: Ticket(self.ticket),
                    dice: call.dice.iter().copied().take(adjudicator_dice::DICE_LIMIT).collect(),
                    purpose: pad_text(call.slap.purpose),
                    held_purpose: call.held.as_ref().map(|held| pad_text(held.purpose)),
                };
                self.roll = Roll::Called { share: *share, call: call.clone() };
                Some(ToPad::Call(message))
            }
            (Roll::None, None) => std::mem::take(&mut self.shows_call).then_some(ToPad::Rest),
            _ => None,
        }
    }

    /// The command for a throw, if it has the current ticket. This uses the ticket up.
    pub fn take_throw(
        &mut self,
        pad: PadId,
        ticket: Ticket,
        pad_share: Share,
        held: bool,
    ) -> Option<(Value, PadThrow)> {
        let Roll::Called { share, call } = &self.roll else { return None };
        if ticket != Ticket(self.ticket) {
            return None;
        }
        let command = call.held.as_ref().filter(|_| held).unwrap_or(&call.slap).command.clone();
        let throw = PadThrow { pad_id: pad.to_string(), hub_share: *share, pad_share, dice: call.dice.clone() };
        (self.roll, self.shows_call) = (Roll::Thrown { share: *share }, false);
        Some((command, throw))
    }

    /// The share is revealed only for a roll that is on the disk.
    pub fn settle(&mut self, verdict: Result<(), &str>) {
        let Roll::Thrown { share } = std::mem::take(&mut self.roll) else { return };
        let ticket = Ticket(self.ticket);
        self.verdict = Some(match verdict {
            Ok(()) => ToPad::Landed { ticket, hub_share: share },
            Err(reason) => ToPad::Refused { ticket: Some(ticket), reason: pad_text(reason) },
        });
    }

    pub fn refuse(&mut self, ticket: Option<Ticket>, reason: &str) {
        // The pad waits for the answer to a throw, so the refusal of a mere slap must not replace it.
        if ticket.is_some() || !matches!(self.refusal, Some(ToPad::Refused { ticket: Some(_), .. })) {
            self.refusal = Some(ToPad::Refused { ticket, reason: pad_text(reason) });
        }
    }
}
