//! A game's final standings, as JSON or CSV.

use adjudicator_engine::Status;
use adjudicator_engine::chronicle::Course;
use adjudicator_live::archive::SavedGame;
use adjudicator_live::summary::{Placing, placings};
use adjudicator_types::{GameId, Name, Problem, SeatId};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::document_error;

/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 10] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r'];

#[derive(Serialize, ToSchema)]
pub struct Results {
    pub id: GameId,
    pub ruleset: String,
    pub title: Name,
    pub created: String,
    pub status: Status,
    /// From the start of play to its end, or so far.
    pub seconds: u64,
    /// What a score counts.
    pub measure: &'static str,
    pub winners: Vec<SeatId>,
    /// Best first.
    pub players: Vec<Placing>,
}

impl Results {
    pub fn of(SavedGame { heading, state }: &SavedGame, course: &Course) -> Self {
        let (measure, players) = placings(state.as_ref());
        Self {
            id: heading.id.clone(),
            ruleset: heading.ruleset.clone(),
            title: heading.title.clone(),
            created: heading.created.clone(),
            status: state.status(),
            seconds: course.length.whole_seconds_up(),
            measure,
            winners: players.iter().filter(|player| player.won).map(|player| player.id.clone()).collect(),
            players,
        }
    }

    pub fn figure_names(&self) -> impl Iterator<Item = &str> {
        self.players.iter().take(1).flat_map(|player| player.figures.keys().map(String::as_str))
    }

    pub fn json(&self) -> Result<Vec<u8>, Problem> {
        serde_json::to_vec_pretty(self).map_err(document_error)
    }

    /// With the byte-order mark that Excel needs to read it as UTF-8.
    pub fn csv(&self) -> Result<Vec<u8>, Problem> {
        let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
        let headings = ["place", "name", "won", "fate", self.measure].into_iter().chain(self.figure_names());
        file.write_record(headings.chain(["player", "game", "title"])).map_err(document_error)?;
        for Placing { place, id, name, score, fate, won, figures, .. } in &self.players {
            let won = if *won { "yes" } else { "no" };
            let first = [place.to_string(), as_text(name.as_str()), won.into(), as_text(fate), score.to_string()];
            let last = [as_text(id.as_str()), self.id.to_string(), as_text(self.title.as_str())];
            file.write_record(first.into_iter().chain(figures.values().map(Value::to_string)).chain(last))
                .map_err(document_error)?;
        }
        file.into_inner().map_err(document_error)
    }
}

/// Where the decimal sign is a comma, a spreadsheet starts a new cell at each semicolon.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| match part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS) {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
