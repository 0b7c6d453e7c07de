//! The standings, for the e-ink panel.

use adjudicator_engine::placard::{Body, Cue, Placard, Standing, Standings};

use super::side::Side;
use super::state::{OneNight, Stage};

pub(super) fn of(game: &OneNight) -> Placard {
    let cue = |label: &str, text: &str| Cue { label: label.into(), text: text.into() };
    // Not who is being asked a question, or the panel would refresh for every card.
    let (heading, cue) = match (game.ending, game.stage) {
        (Some(ending), _) => (
            "The end".into(),
            ending.winner.map_or(cue("Result", "A draw"), |side| cue("Winner", game.name(side).as_str())),
        ),
        (_, Stage::Turns) => (
            format!("Round {} of {}", game.turn.round, game.rounds),
            cue(if game.turn.is_bonus { "Bonus turn" } else { "To play" }, game.name(game.turn.side).as_str()),
        ),
        _ => ("Before the night".into(), cue("Both players", "Build and place")),
    };
    let row = |side: Side| Standing {
        name: game.name(side).clone(),
        figures: vec![game.held(side).len() as u32, game.total_strength(side)],
        is_out: game.has_won(!side),
    };
    let standings =
        Standings { columns: vec!["Provinces".into(), "Strength".into()], rows: game.ranked().map(row).into() };
    Placard { heading, cue: Some(cue), body: Body::Standings(standings), ..Placard::default() }
}
