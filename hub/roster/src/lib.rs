//! A list of players, from whatever an organiser pastes or saves. The hub guesses, and says what it has passed over. The
//! organiser may choose otherwise.

mod cells;
mod columns;
mod fault;
mod headings;
pub mod premises;
mod prize;
mod sheet;
mod text;
mod workbook;

use std::cmp::Reverse;

use adjudicator_types::PrizeKind;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use self::columns::{CELL_LIMIT, Columns, Verdict};
pub use self::columns::{Choices, RosterEntry};
pub use self::fault::Fault;
use self::headings::{TITLE_ROWS_LIMIT, heading_in};
use self::sheet::Sheet;
pub use self::text::plain;

pub const SIZE_LIMIT: usize = 2 << 20;

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Roster {
    pub players: Vec<RosterEntry>,
    /// Each sheet, column or row that was passed over, and why.
    pub notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub table: Option<RosterTable>,
}

/// The file as it was read. Sheets, columns and rows count from 1.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct RosterTable {
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// The rows that could hold the headings.
    pub top_rows: Vec<usize>,
    /// The one that is taken to, or 0.
    pub headings: usize,
    pub columns: Vec<String>,
    /// The columns that make up a name.
    pub name: Vec<usize>,
    pub rows: Vec<RosterRow>,
    /// The notes that are not about one of `rows`.
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct RosterRow {
    pub number: usize,
    pub cells: Vec<String>,
    /// Whom it would add, if it has a name.
    pub player: Option<RosterEntry>,
    /// Why the hub would not.
    pub left_out: Option<String>,
}

pub fn read(bytes: &[u8], prizes: &'static [PrizeKind], choices: &Choices) -> Result<Roster, Fault> {
    let mut notes = vec![];
    let sheets = match workbook::is_one(bytes) {
        true => workbook::sheets(bytes, &mut notes)?,
        false => vec![text::sheet(&plain(bytes, choices.encoding)?, prizes)],
    };
    let (index, sheet) = chosen_sheet(&sheets, prizes, choices.sheet)?;
    sheet.check_length()?;
    if sheet.rows.is_empty() {
        return Err(Fault::Content("it names nobody".into()));
    }
    let others = sheets.iter().enumerate().filter(|(other, _)| *other != index);
    notes.extend(others.map(|(_, other)| format!("The sheet “{}” is not used.", other.name)));
    notes.extend(sheet.is_too_wide.then(|| format!("Only the first {} columns are read.", sheet::COLUMN_LIMIT)));

    let columns = Columns::find(sheet, prizes, choices, &mut notes)?;
    match &columns.doubt {
        Some(doubt) if choices.table => notes.insert(0, format!("Check this: {doubt}.")),
        Some(doubt) => return Err(doubt.clone().into()),
        None => {}
    }
    let (mut roster, mut rows) = (Roster { players: vec![], notes: notes.clone(), table: None }, vec![]);
    for row in columns.body {
        let (player, verdict) = columns.read(row, &mut roster.notes);
        let left_out = match roster.admit(row.number, player.as_ref(), verdict) {
            Verdict::Player => None,
            Verdict::Refused(fault) if !choices.table => return Err(fault.into()),
            Verdict::LeftOut(reason) | Verdict::Refused(reason) => {
                let who = player.as_ref().map(|player| format!(" ({})", player.name)).unwrap_or_default();
                roster.notes.push(format!("Row {}{who} is left out: {reason}.", row.number));
                Some(reason)
            }
        };
        if choices.table {
            let cells = row.cells.iter().map(|cell| cell.chars().take(CELL_LIMIT).collect()).collect();
            rows.push(RosterRow { number: row.number, cells, player, left_out });
        }
    }
    if !choices.table && roster.players.is_empty() {
        let notes = roster.notes.iter().take(3).map(|note| format!(". {}", note.trim_end_matches('.')));
        return Err(format!("it names nobody{}", notes.collect::<String>()).into());
    }
    roster.table = choices.table.then(|| RosterTable {
        sheets: sheets.iter().map(|sheet| sheet.name.clone()).collect(),
        sheet: index + 1,
        top_rows: sheet.rows.iter().take(TITLE_ROWS_LIMIT).map(|row| row.number).collect(),
        headings: columns.heading.map_or(0, |row| row.number),
        columns: (0..sheet.width()).map(|column| columns.title(column)).collect(),
        name: columns.name().iter().map(|column| column + 1).collect(),
        rows,
        notes,
    });
    Ok(roster)
}

/// By default it is the first visible sheet with a heading for names, or else the longest visible one.
fn chosen_sheet<'a>(
    sheets: &'a [Sheet],
    prizes: &[PrizeKind],
    chosen: Option<usize>,
) -> Result<(usize, &'a Sheet), String> {
    let mut sheets = sheets.iter().enumerate();
    match chosen {
        Some(index) => sheets.nth(index).ok_or_else(|| format!("it has no sheet {}", index + 1)),
        None => sheets
            .min_by_key(|(_, sheet)| {
                (sheet.is_hidden, Reverse(heading_in(&sheet.rows, prizes).map_or(sheet.rows.len(), |_| usize::MAX)))
            })
            .ok_or_else(|| "it names nobody".into()),
    }
}

impl Roster {
    fn admit(&mut self, row: usize, entry: Option<&RosterEntry>, verdict: Verdict) -> Verdict {
        let (Some(entry), Verdict::Player) = (entry, &verdict) else { return verdict };
        let name = entry.name.as_str().to_lowercase();
        match self.players.iter().find(|earlier| earlier.name.as_str().to_lowercase() == name) {
            None => {
                self.players.push(entry.clone());
                verdict
            }
            Some(earlier) if earlier.prize == entry.prize => Verdict::LeftOut("an earlier row has this name".into()),
            Some(earlier) => Verdict::Refused(format!(
                "row {row} names {} again, with another prize. If they are two people, tell them apart",
                earlier.name
            )),
        }
    }
}
