//! Which column holds what, and so whom each row names.

use std::collections::{BTreeMap, BTreeSet};

use adjudicator_types::{Name, PrizeKind};
use encoding_rs::Encoding;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::headings::{self, Holds};
use super::sheet::{Row, Sheet};
use super::{cells, prize};

/// In characters, for the table.
pub const CELL_LIMIT: usize = 60;

/// What the organiser has chosen in place of the hub's guess. Sheets and columns count from 0.
#[derive(Default)]
pub struct Choices {
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<usize>,
    /// The number of the row of headings, or 0 for none.
    pub headings: Option<usize>,
    pub name: Option<Vec<usize>>,
    /// Whether to give the table. What is in doubt is then marked in it, and not refused.
    pub table: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct RosterEntry {
    pub name: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pronouns: Option<Name>,
    /// By the ruleset's name for each thing. Nothing is listed as 0.
    pub prize: BTreeMap<&'static str, u16>,
}

pub enum Verdict {
    Player,
    LeftOut(String),
    /// It may be a player, but cannot be read for certain.
    Refused(String),
}

pub struct Columns<'a> {
    pub heading: Option<&'a Row>,
    pub body: &'a [Row],
    /// Why the guess is not to be trusted until somebody has seen it.
    pub doubt: Option<String>,
    holds: Vec<(usize, Holds)>,
    /// Each is the columns that make up a name. A row's name is the first of them that it has filled in.
    names: Vec<Vec<usize>>,
    prizes: &'static [PrizeKind],
    is_text: bool,
}

impl<'a> Columns<'a> {
    pub fn find(
        sheet: &'a Sheet,
        prizes: &'static [PrizeKind],
        choices: &Choices,
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let rows = &sheet.rows[..];
        let index = match choices.headings {
            Some(0) => None,
            Some(number) => {
                Some(rows.iter().position(|row| row.number == number).ok_or(format!("row {number} is blank"))?)
            }
            None => headings::heading_in(rows, prizes)
                .map(|(index, _)| index)
                .or_else(|| headings::begins_with_other_headings(rows).then_some(0)),
        };
        let above = rows[..index.unwrap_or(0)].iter();
        notes.extend(above.map(|row| format!("Row {} is above the headings, and is left out.", row.number)));
        let (heading, body) = (index.map(|index| &rows[index]), &rows[index.map_or(0, |index| index + 1)..]);
        let mut columns =
            Self { heading, body, doubt: None, holds: vec![], names: vec![], prizes, is_text: sheet.is_text };
        columns.read_headings();
        match &choices.name {
            Some(name) if name.iter().any(|&column| column >= sheet.width()) => {
                return Err(format!("`name` is a column from 1 to {}", sheet.width()));
            }
            Some(name) => columns.names = vec![name.clone()],
            None => columns.guess_names(sheet.width(), notes),
        }
        notes.extend((0..sheet.width()).filter_map(|column| columns.note_if_passed_over(column)));
        Ok(columns)
    }

    fn note_if_passed_over(&self, column: usize) -> Option<String> {
        let is_blank = self.heading.is_none_or(|row| row.cell(column).is_empty()) && self.filled(column).count() == 0;
        let is_used = self.name().contains(&column)
            || self.holds.iter().any(|(used, holds)| *used == column && !holds.is_name())
            || self.filled(column).any(cells::says_cancelled);
        let title = self.title(column);
        match self.names.iter().flatten().any(|used| *used == column) {
            _ if is_blank || is_used => None,
            true => Some(format!("The column “{title}” is used only where “{}” is blank.", self.title(self.name()[0]))),
            false => Some(format!("The column “{title}” is not used.")),
        }
    }

    /// Its heading, or else its letter.
    pub fn title(&self, column: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        let letters = (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column)]);
        let heading = self.heading.map(|row| row.cell(column)).filter(|heading| !heading.is_empty());
        heading.map_or_else(|| letters.collect(), |heading| heading.chars().take(CELL_LIMIT).collect())
    }

    pub fn name(&self) -> &[usize] {
        self.names.first().map_or(&[], Vec::as_slice)
    }

    fn read_headings(&mut self) {
        for (column, heading) in self.heading.into_iter().flat_map(Row::filled) {
            match headings::meaning(heading, self.prizes) {
                Some(holds @ (Holds::Count(_) | Holds::PrizeInWords)) if self.column_of(holds).is_some() => {
                    self.doubt = Some(format!(
                        "the column “{heading}” holds the same as an earlier one. Rename or delete one of them"
                    ));
                }
                Some(holds) if !holds.is_name() || self.could_hold_names(column) => self.holds.push((column, holds)),
                _ => {}
            }
        }
    }

    fn column_of(&self, wanted: Holds) -> Option<usize> {
        self.holds.iter().find(|(_, holds)| *holds == wanted).map(|(column, _)| *column)
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// A column headed "Player" may hold their numbers, and one headed "Name badge" whether they want one.
    fn could_hold_names(&self, column: usize) -> bool {
        let is_name = |cell: &str| {
            let is_answer = !cell.contains(' ') && (cells::says_yes(cell) || cells::says_no(cell));
            !(is_answer || cells::is_placeholder(cell) || cells::is_contact(cell))
        };
        self.filled(column).any(is_name)
    }

    fn has_repeats(&self, column: usize) -> bool {
        let distinct_rows: BTreeSet<_> =
            self.body.iter().filter(|row| !row.cell(column).is_empty()).map(|row| &row.cells).collect();
        4 * self.filled(column).collect::<BTreeSet<_>>().len() < 3 * distinct_rows.len()
    }

    /// Whether most cells of one column have those of another in them.
    fn includes(&self, whole: usize, part: usize) -> bool {
        let rows = self.body.iter().filter(|row| !row.cell(part).is_empty() && !row.cell(whole).is_empty());
        let has_it = |row: &&Row| row.cell(whole).to_lowercase().contains(&row.cell(part).to_lowercase());
        2 * rows.clone().filter(has_it).count() > rows.count()
    }

    fn guess_names(&mut self, width: usize, notes: &mut Vec<String>) {
        let badge = self.column_of(Holds::PerhapsBadgeName).filter(|&column| !self.has_repeats(column));
        let chosen = [self.column_of(Holds::BadgeName), badge, self.column_of(Holds::PreferredName)];
        let [first, last] = [Holds::FirstName, Holds::LastName].map(|holds| self.column_of(holds));
        let person =
            self.column_of(Holds::Person).filter(|&column| first.or(last).is_none() || !self.has_repeats(column));
        let own = match (first, self.column_of(Holds::WholeName).or(person), last) {
            // Beside "Vorname", "Name" is a surname. Beside "Apellidos", "Nombre" is a first name.
            (Some(first), Some(name), None) if !self.includes(name, first) => vec![vec![first, name]],
            (None, Some(name), Some(last)) if !self.includes(name, last) => vec![vec![name, last]],
            (Some(first), whole, Some(last)) => vec![Vec::from_iter(whole), vec![first, last]],
            (first, whole, last) => vec![Vec::from_iter(whole.or(first).or(last))],
        };
        self.names = chosen.into_iter().map(Vec::from_iter).chain(own).filter(|name| !name.is_empty()).collect();
        if !self.names.is_empty() {
            return;
        }
        let is_data = |&column: &usize| self.filled(column).any(|cell| !cells::is_contact(cell));
        let candidates: Vec<_> = (0..width).filter(is_data).collect();
        let texts = candidates.iter().copied().filter(|&column| self.could_hold_names(column));
        let guess = self.column_of(Holds::SomeOtherName).or(texts.min_by_key(|&column| self.has_repeats(column)));
        self.names = vec![vec![guess.unwrap_or(0)]];
        if candidates.len() > 1 {
            self.doubt =
                Some("it has several columns, and none is headed “Name”. Choose the one with the names".into());
        } else if self.heading.is_some() && !candidates.is_empty() {
            notes.push(format!("The names are taken from the column “{}”.", self.title(guess.unwrap_or(0))));
        }
    }

    /// The player that a row names, and whether to add them.
    pub fn read(&self, row: &Row, notes: &mut Vec<String>) -> (Option<RosterEntry>, Verdict) {
        let written = |columns: &[usize]| {
            let parts = columns.iter().map(|&column| cells::without_contacts(row.cell(column)));
            parts.filter(|part| !cells::is_placeholder(part)).collect::<Vec<_>>().join(" ")
        };
        let columns = self.names.iter().find(|columns| !written(columns).is_empty()).map_or(self.name(), Vec::as_slice);
        let (name, prize) = (written(columns).parse::<Name>(), self.prize(row));
        let player = name.clone().ok().filter(|name| !name.is_blank());
        let refused = |fault: &str| Verdict::Refused(format!("in row {}, {fault}", row.number));
        let verdict = match (self.reason_to_leave_out(row, columns), name, &prize) {
            (Some(reason), ..) => Verdict::LeftOut(reason),
            _ if self.overflows(row) => {
                refused("there are more cells than headings. Put quotes round a name that holds a comma")
            }
            (_, Err(fault), _) => refused(&format!("the name is {fault}")),
            _ if player.is_none() => match columns.iter().map(|&it| row.cell(it)).find(|it| !it.is_empty()) {
                Some(cell) if cells::is_placeholder(cell) => Verdict::LeftOut(format!("“{cell}” is not a name")),
                Some(_) => Verdict::LeftOut("it has an address or a number, and no name".into()),
                None if prize.as_ref().is_ok_and(BTreeMap::is_empty) => Verdict::LeftOut("it has no name".into()),
                None => refused("there is no name"),
            },
            (_, _, Err(fault)) => refused(fault),
            _ => Verdict::Player,
        };
        if let (Some(name), Verdict::Player) = (&player, &verdict) {
            let row_of = format!("Row {} ({name})", row.number);
            if columns != self.name() {
                notes.push(format!("{row_of} has no name under “{}”.", self.title(self.name()[0])));
            }
            if columns.iter().any(|&column| cells::without_contacts(row.cell(column)) != row.cell(column)) {
                notes.push(format!("{row_of} has an address or a number, which is left out."));
            }
        }
        let pronouns = self.column_of(Holds::Pronouns).map(|column| written(&[column]));
        let pronouns =
            pronouns.and_then(|it| it.parse().ok()).filter(|it: &Name| !it.is_blank() && it.could_be_pronouns());
        (player.map(|name| RosterEntry { name, pronouns, prize: prize.unwrap_or_default() }), verdict)
    }

    fn overflows(&self, row: &Row) -> bool {
        self.is_text && self.heading.is_some_and(|heading| row.filled().any(|(at, _)| at >= heading.cells.len()))
    }

    fn reason_to_leave_out(&self, row: &Row, name: &[usize]) -> Option<String> {
        let excuse = |(column, cell): (usize, &str)| {
            let says_so = match self.holds.iter().find(|(at, _)| *at == column) {
                Some((_, Holds::Attending)) => cells::says_no(cell) || cells::says_cancelled(cell),
                Some((_, Holds::Cancelled)) => cells::says_yes(cell) || cells::says_cancelled(cell),
                _ => cells::says_cancelled(cell) && !name.contains(&column),
            };
            says_so.then(|| format!("“{}” says “{cell}”", self.title(column)))
        };
        let reason = match () {
            () if row.is_hidden => "it is hidden or filtered out",
            () if self.names.iter().flatten().any(|column| row.struck.contains(column)) => "it is struck out",
            () if self.heading.is_some_and(|heading| heading.filled().eq(row.filled())) => "it repeats the headings",
            () if row.is_remark() => "it is a total or a remark",
            () => return row.filled().find_map(excuse),
        };
        Some(reason.into())
    }

    fn prize(&self, row: &Row) -> Result<BTreeMap<&'static str, u16>, String> {
        let mut prize = BTreeMap::new();
        for &(column, holds) in &self.holds {
            let won = match holds {
                Holds::Count(kind) => {
                    vec![(kind, prize::count(row.cell(column)).map_err(|fault| format!("under {kind}, {fault}"))?)]
                }
                Holds::PrizeInWords => prize::in_words(row.cell(column), self.prizes)?,
                _ => vec![],
            };
            for (kind, count) in won.into_iter().filter(|(_, count)| *count > 0) {
                prize.entry(kind).and_modify(|sum: &mut u16| *sum = sum.saturating_add(count)).or_insert(count);
            }
        }
        Ok(prize)
    }
}
