use std::sync::Arc;

use adjudicator_live::blocking::blocking;
use adjudicator_live::games::Games;
use adjudicator_roster::{self as roster, Choices, Roster};
use adjudicator_types::Problem;
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use encoding_rs::Encoding;
use serde::Deserialize;
use utoipa::IntoParams;

use super::body;
use super::extract::{Organiser, Params};
use super::reply::{Reply, json};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RosterFor {
    /// It says which prizes there can be.
    ruleset: String,
    /// For text that is not Unicode, such as `windows-1252` or `macintosh`.
    encoding: Option<String>,
    /// From 1, among those that are not blank.
    sheet: Option<usize>,
    /// The number of the row of headings, or 0 for none.
    headings: Option<usize>,
    /// The column of the names, from 1. Several, such as `2,3`, are joined with spaces.
    name: Option<String>,
    /// Gives the `table` too. What is in doubt is then marked in it, and not refused.
    table: Option<bool>,
}

impl RosterFor {
    fn choices(&self) -> Result<Choices, Problem> {
        let encoding = |label: &str| {
            let unknown = || Problem::malformed("`encoding` is such as `windows-1252`, `macintosh` or `shift_jis`.");
            Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown)
        };
        let sheet = |number: usize| number.checked_sub(1).ok_or_else(|| Problem::malformed("`sheet` counts from 1."));
        let columns = |list: &str| {
            let columns = list.split(',').map(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
            let unread = || Problem::malformed("`name` is up to four columns, counted from 1, such as `2` or `2,3`.");
            columns.collect::<Option<Vec<_>>>().filter(|columns| columns.len() <= 4).ok_or_else(unread)
        };
        Ok(Choices {
            encoding: self.encoding.as_deref().map(encoding).transpose()?,
            sheet: self.sheet.map(sheet).transpose()?,
            headings: self.headings,
            name: self.name.as_deref().map(columns).transpose()?,
            table: self.table.unwrap_or(false),
        })
    }
}

/// Reads pasted text, CSV or a workbook as a list of players. Nothing is kept.
#[utoipa::path(post, path = "/api/roster", operation_id = "read_roster", params(RosterFor), security(("token" = [])),
    request_body(content_type = "application/octet-stream"),
    responses((status = 200, body = Roster), (status = "4XX", body = Problem)))]
pub async fn read(
    State(games): State<Arc<Games>>,
    _: Organiser,
    Params(game): Params<RosterFor>,
    file: Body,
) -> Reply<Json<Roster>> {
    let file = body::bytes(file, roster::SIZE_LIMIT).await?;
    let (prizes, choices) = (games.registry().ruleset(&game.ruleset)?.prizes, game.choices()?);
    json(blocking(move || roster::read(&file, prizes, &choices)).await.map_err(|fault| fault.problem("The roster")))
}
