//! Premises cards that were written on paper or in a form: a character and a premise to each row.

use adjudicator_types::{Name, Verse};

use super::fault::Fault;
use super::sheet::{Row, Sheet};
use super::{text, workbook};

const CHARACTER: [&str; 3] = ["character", "characters", "character name"];
const PREMISE: [&str; 4] = ["premise", "premises", "text", "aphorism"];
const DIVIDERS: [&str; 4] = [":", " – ", " — ", " - "];

pub fn read(bytes: &[u8]) -> Result<Vec<(Name, Verse)>, Fault> {
    let sheet = match workbook::is_one(bytes) {
        true => only_visible(workbook::sheets(bytes, &mut vec![])?)?,
        false => Sheet { rows: rows_in(&text::plain(bytes, None)?), ..Sheet::default() },
    };
    sheet.check_length()?;
    Ok(cards_in(sheet.rows)?)
}

fn only_visible(mut sheets: Vec<Sheet>) -> Result<Sheet, String> {
    sheets.retain(|sheet| !sheet.is_hidden);
    match &sheets[..] {
        [first, second, ..] => Err(format!(
            "the sheets “{}” and “{}” could each be it. Paste the one that you mean",
            first.name, second.name
        )),
        _ => Ok(sheets.pop().unwrap_or_default()),
    }
}

fn cards_in(rows: Vec<Row>) -> Result<Vec<(Name, Verse)>, String> {
    let heading = heading_in(&rows);
    let card = |row: &Row| {
        let at = |fault: String| format!("in row {}, {fault}", row.number);
        let (character, premise) = match (heading, &row.filled().collect::<Vec<_>>()[..]) {
            (Some((_, character, premise)), _) => (row.cell(character), row.cell(premise)),
            (None, [(_, character), (_, premise)]) => (*character, *premise),
            (None, [(_, line)]) => divided(line).unwrap_or((line, "")),
            (None, _) => return Err(at("there are over two columns. Head two of them Character and Premise".into())),
        };
        if character.is_empty() || premise.is_empty() {
            return Err(at("a card needs a character and a premise, as in “The Gardener: all things ripen”".into()));
        }
        Ok((character.parse().map_err(at)?, premise.parse().map_err(at)?))
    };
    let body = rows.iter().skip(heading.map_or(0, |(index, ..)| index + 1));
    let is_heading = |row: &Row| heading_in(std::slice::from_ref(row)).is_some();
    let cards = body.filter(|row| !row.is_remark() && !is_heading(row)).map(card).collect::<Result<Vec<_>, _>>()?;
    if cards.is_empty() { Err("there are none".into()) } else { Ok(cards) }
}

/// The index of the row of headings, and the indices of the character and premise columns.
fn heading_in(rows: &[Row]) -> Option<(usize, usize, usize)> {
    rows.iter().enumerate().take(10).find_map(|(index, row)| {
        let column = |names: &[&str]| row.cells.iter().position(|cell| names.contains(&&*cell.to_lowercase()));
        Some((index, column(&CHARACTER)?, column(&PREMISE)?))
    })
}

fn divided(line: &str) -> Option<(&str, &str)> {
    let halves = DIVIDERS.iter().filter_map(|divider| line.split_once(divider));
    halves.min_by_key(|(character, _)| character.len()).map(|(character, premise)| (character.trim(), premise.trim()))
}

/// A premise is a sentence, so a comma divides a line only where nothing else has.
fn rows_in(text: &str) -> Vec<Row> {
    let [by_tab, others @ ..] = text::SEPARATORS.map(|separator| text::table(text, separator));
    let is_typed = |row: &Row| divided(row.cell(0)).is_some_and(|(character, _)| !character.contains([',', ';', '|']));
    let is_two_wide = |rows: &&Vec<Row>| rows.iter().all(|row| row.filled().count() == 2);
    let headed = [&by_tab].into_iter().chain(&others).find(|rows| heading_in(rows).is_some());
    let is_settled = is_two_wide(&&by_tab) || by_tab.iter().any(is_typed);
    headed.or_else(|| others.iter().find(is_two_wide).filter(|_| !is_settled)).unwrap_or(&by_tab).clone()
}
