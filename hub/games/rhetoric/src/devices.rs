//! The veto button, the dice pad, and the bids on the e-ink board.

use std::cmp::Reverse;

use adjudicator_engine::pad::PadCue;
use adjudicator_engine::placard::{Body, Cue, Placard, Square, Stake, Standing, Standings};
use adjudicator_engine::{Devices, Name, SeatId, Status};
use serde_json::{Value, json};

use super::command::Command;
use super::purse::Currency;
use super::square::{Dice, Outcome};
use super::state::{Courtier, Phase, Rhetoric};

impl Devices for Rhetoric {
    fn button(&self) -> Value {
        json!(Command::Veto { claim: None, remedy: None })
    }

    fn pad(&self, seat: &SeatId) -> PadCue {
        PadCue { peppers: None, deadline: self.roll_waits_until(), call: self.pad_call(seat) }
    }

    fn unblanked_placard(&self) -> Placard {
        let scene = self.scene_name(self.scene);
        let heading = match (self.status, self.phase) {
            (Status::Setup, _) => "The court assembles".into(),
            (Status::Playing, Phase::Caprice) => format!("{scene}: Caprice!"),
            (Status::Playing, _) => scene,
            (Status::Finished, _) => "The end".into(),
        };
        let is_over = self.status == Status::Finished;
        Placard {
            heading,
            cue: cue(self),
            dice: self.last_roll.iter().filter(|_| !is_over).flat_map(|roll| roll.dice.0).collect(),
            body: if is_over {
                standings(self)
            } else {
                Body::Squares(Outcome::all().map(|it| square(self, it)).collect())
            },
            ..Placard::default()
        }
    }
}

fn cue(game: &Rhetoric) -> Option<Cue> {
    let cue = |label: &str, text: &str| Some(Cue { label: label.into(), text: text.into() });
    if let Some(consort) = &game.consort {
        return cue("Consort", game.name(consort));
    }
    let awaited = game.awaited();
    let first = awaited.first()?;
    match game.phase {
        // The same words for everybody, so that the panel is not refreshed for each answer.
        Phase::Opening => cue("Everybody", "First lines"),
        Phase::Caprice if game.awaited_bidders().next().is_some() => cue("Bidders", "Hold or forswear"),
        Phase::Caprice => cue("To roll", first.name.as_str()),
        Phase::Debate if game.must_write(first) => cue("Must write", first.name.as_str()),
        Phase::Debate => cue("To play", first.name.as_str()),
        Phase::Reward => cue("Wins the scene", first.name.as_str()),
    }
}

pub fn square(game: &Rhetoric, Outcome { number, square, ways }: Outcome) -> Square {
    Square {
        number,
        label: square.map_or("Caprice".into(), |square| square.to_string()),
        odds: (ways, Dice::THROWS),
        is_hazard: square.is_none(),
        was_rolled: game.last_roll.as_ref().is_some_and(|roll| roll.total == number),
        stake: square.and_then(|square| game.board.get(&square)).map(|bid| Stake {
            owner: Name::known(game.name(&bid.player)),
            amount: bid.stake.amount.into(),
            currency: bid.stake.currency.to_string(),
            is_dear: bid.stake.currency == Currency::High,
        }),
    }
}

fn standings(game: &Rhetoric) -> Body {
    let mut courtiers: Vec<_> = game.courtiers.iter().collect();
    courtiers.sort_by_key(|courtier| (Reverse(game.consort.as_ref() == Some(&courtier.id)), courtier.is_exiled()));
    let row = |courtier: &Courtier| Standing {
        name: courtier.name.clone(),
        figures: vec![courtier.sheet.nature.into(), courtier.sheet.artifice.into()],
        is_out: courtier.is_exiled(),
    };
    Body::Standings(Standings {
        columns: vec!["Nature".into(), "Artifice".into()],
        rows: courtiers.into_iter().map(row).collect(),
    })
}
