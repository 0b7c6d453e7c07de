//! The button, which passes, and the standings on the e-ink board.

use adjudicator_engine::Devices;
use adjudicator_engine::placard::{Body, Cue, Placard, Standing, Standings};
use serde_json::{Value, json};

use super::command::Command;
use super::side::Side;
use super::state::{OneNight, Stage};

impl Devices for OneNight {
    fn button(&self) -> Value {
        json!(Command::Pass {})
    }

    fn unblanked_placard(&self) -> Placard {
        let cue = |label: &str, text: &str| Cue { label: label.into(), text: text.into() };
        // Not who is being asked a question, or the panel would refresh for every card.
        let (heading, cue) = match (self.ending, self.stage) {
            (Some(ending), _) => (
                "The end".into(),
                ending.winner.map_or(cue("Result", "A draw"), |side| cue("Winner", self.name(side).as_str())),
            ),
            (_, Stage::Turns) => (
                format!("Round {} of {}", self.turn.round, self.rounds),
                cue(if self.turn.is_bonus { "Bonus turn" } else { "To play" }, self.name(self.turn.side).as_str()),
            ),
            _ => ("Before the night".into(), cue("Both players", "Build and place")),
        };
        let row = |side: Side| Standing {
            name: self.name(side).clone(),
            figures: vec![self.held(side).len() as u32, self.total_strength(side)],
            is_out: self.has_won(!side),
        };
        let standings =
            Standings { columns: vec!["Provinces".into(), "Strength".into()], rows: self.ranked().map(row).into() };
        Placard { heading, cue: Some(cue), body: Body::Standings(standings), ..Placard::default() }
    }
}
