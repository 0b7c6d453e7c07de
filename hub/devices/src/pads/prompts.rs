//! What a game wants of each seat's pad, in the pads' own terms.

use std::time::Duration;

use adjudicator_engine::pad::PadCue;
use adjudicator_engine::{AnyGame, Lamp, Seat};
use adjudicator_print::typeface::in_ascii;
use adjudicator_protocol::Millis;
use adjudicator_protocol::message::{self, Standing};
use adjudicator_types::SeatId;

use crate::buttons::SPOTLIGHT;

/// It is computed once for each change to the game, rather than at every poll of every pad.
pub struct Prompts {
    /// In the order of the game's seats.
    pub seats: Vec<SeatPrompt>,
    /// Whether nobody may learn whose veto button is down.
    pub is_anonymous: bool,
    /// A game time, and the pads' time at that moment.
    clocks: (adjudicator_types::Millis, Millis),
}

pub struct SeatPrompt {
    pub seat: Seat,
    pub cue: PadCue,
    pub name: message::Line,
}

/// A `Standing` that does not change as its countdown runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    peppers: Option<u8>,
    lamp: message::Lamp,
    deadline: Option<adjudicator_types::Millis>,
}

impl Prompts {
    pub fn of(state: &dyn AnyGame, game_time: adjudicator_types::Millis, now: Millis) -> Self {
        let prompt = |seat: Seat| SeatPrompt {
            cue: state.devices().pad(&seat.id),
            name: name_of(seat.name.as_str(), seat.id.as_str()),
            seat,
        };
        let is_anonymous = state.has_anonymous_button();
        Self { seats: state.seats().into_iter().map(prompt).collect(), is_anonymous, clocks: (game_time, now) }
    }

    pub fn for_seat(&self, seat: &SeatId) -> Option<&SeatPrompt> {
        self.seats.iter().find(|prompt| prompt.seat.id == *seat)
    }

    pub fn game_time(&self, now: Millis) -> adjudicator_types::Millis {
        self.clocks.0 + adjudicator_types::Millis(now.saturating_sub(self.clocks.1))
    }
}

impl SeatPrompt {
    pub fn status(&self, game_time: adjudicator_types::Millis) -> Status {
        let lamp = match self.seat.lamp {
            Lamp::Won { at, .. } if Duration::from_millis((game_time - at).0) < SPOTLIGHT => message::Lamp::Triumphant,
            Lamp::Ready | Lamp::Won { ready: true, .. } => message::Lamp::Steady,
            Lamp::Dark | Lamp::Won { ready: false, .. } => message::Lamp::Dark,
            Lamp::Open => message::Lamp::Blinking,
        };
        let peppers = self.cue.peppers.map(|peppers| peppers.try_into().unwrap_or(u8::MAX));
        Status { peppers, lamp, deadline: self.cue.deadline }
    }
}

impl Status {
    pub fn standing(self, game_time: adjudicator_types::Millis) -> Standing {
        let countdown = self.deadline.map(|deadline| (deadline - game_time).0.try_into().unwrap_or(u32::MAX));
        Standing { peppers: self.peppers, lamp: self.lamp, countdown }
    }
}

/// Falls back to the seat's id if the name has no ASCII form.
fn name_of(name: &str, seat: &str) -> message::Line {
    [name, seat].into_iter().map(pad_text).find(|line| !line.is_empty()).unwrap_or_else(|| pad_text("?"))
}

/// Converts text to ASCII for the pad's screen, and cuts it to fit.
pub fn pad_text<const LIMIT: usize>(text: &str) -> heapless::String<LIMIT> {
    let ascii = text.chars().map(in_ascii).collect::<String>().replace(|letter: char| letter.is_ascii_control(), " ");
    ascii.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LIMIT).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_a_line_that_a_pad_can_show() {
        let long = "Щ".repeat(120);
        let names = ["Zoë", "Дмитрий", "Σοφία", "李明", "Jo 👑", "a\u{7}\n b", "\u{e000} \u{e000}", &long];
        let shown = ["Zoe", "Dmitriy", "Sofia", "LiMing", "Jo (crown)", "a b", "p1", "ShchShchShchShchShchS"];
        assert_eq!(names.map(|name| name_of(name, "p1").to_string()), shown);
    }
}
