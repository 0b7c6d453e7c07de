//! Pasted text, and CSV in any of its dialects.

use adjudicator_types::{PrizeKind, text_file};
use encoding_rs::{Encoding, UTF_8};

use super::fault::Fault;
use super::headings::heading_in;
use super::sheet::{CELL_LENGTH_LIMIT, COLUMN_LIMIT, ROW_LIMIT, Row, Sheet};

pub(super) const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

pub(super) fn sheet(text: &str, prizes: &[PrizeKind]) -> Sheet {
    let tables = SEPARATORS.map(|separator| table(text, separator));
    let understood =
        |rows: &Vec<Row>| heading_in(rows, prizes).map(|(index, understood)| (understood, rows[index].cells.len()));
    // Of those that tie the tab wins, so that a comma in a lone column of names stays in its name.
    let headed = tables.iter().rev().filter(|rows| understood(rows).is_some()).max_by_key(|rows| understood(rows));
    let mut rows = headed.cloned().or_else(|| recipients(text)).unwrap_or_else(|| list(text, tables));
    let is_too_wide = rows.iter().any(|row| row.filled().any(|(column, _)| column >= COLUMN_LIMIT));
    for row in &mut rows {
        row.cells =
            row.cells.iter().take(COLUMN_LIMIT).map(|it| it.chars().take(CELL_LENGTH_LIMIT).collect()).collect();
    }
    Sheet { rows, is_too_wide, is_text: true, ..Sheet::default() }
}

/// The text of a file or a paste, with its lines where they were.
pub fn plain(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, Fault> {
    let not_text = || {
        Fault::Content("it holds control characters, so it is neither text nor an xlsx, xlsb, xls or ods workbook. Save it as CSV or xlsx".into())
    };
    let text = text_file::decode_as(encoding.unwrap_or(UTF_8), bytes);
    // No choice of encoding would help a picture or a PDF.
    let text = text.map_err(|fault| {
        if bytes.contains(&0) || bytes.starts_with(b"%PDF") { not_text() } else { Fault::Encoding(fault) }
    })?;
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    if text.starts_with("%PDF") || text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(not_text());
    }
    // Excel's own way of naming the separator.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.find('\n').map(|end| &rest[end..])).unwrap_or(&text);
    // Text that is copied from a chat may include Markdown code fences.
    Ok(text.lines().map(|line| if line.starts_with("```") { "" } else { line }).collect::<Vec<_>>().join("\n"))
}

/// An e-mail's recipients, such as `"Quince, Zoë" <z@example.org>; Baron Russet <b@example.org>`.
fn recipients(text: &str) -> Option<Vec<Row>> {
    let is_address = |rest: &str| rest.split_once('>').is_some_and(|(it, _)| it.contains('@') && !it.contains(' '));
    if text.contains('\t') || !text.split('<').skip(1).any(is_address) {
        return None;
    }
    let lines = (1..).zip(text.lines()).flat_map(|(number, line)| {
        let line = ["To:", "Cc:", "Bcc:"].iter().find_map(|field| line.strip_prefix(field)).unwrap_or(line);
        // A comma may be part of a name, so it divides only after an address.
        let (mut entries, mut is_open) = (Vec::<String>::new(), false);
        for piece in line.split_inclusive([',', ';', '>']) {
            match entries.last_mut().filter(|_| is_open) {
                Some(entry) => entry.push_str(piece),
                None => entries.push(piece.into()),
            }
            is_open = piece.ends_with(',') && !piece.contains('@');
        }
        entries.into_iter().filter_map(move |entry| Row::new(number, [unmarked(entry.trim_matches([' ', ',', ';']))]))
    });
    Some(lines.take(ROW_LIMIT + 1).collect())
}

pub(super) fn table(text: &str, separator: u8) -> Vec<Row> {
    // A quote that is never closed would swallow the rows after it.
    let has_quoting = text.matches('"').count().is_multiple_of(2);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(has_quoting)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is that of the blank lines before it.
        let start = record.position()?;
        let blank = text.get(start.byte() as usize..)?.bytes().take_while(|byte| *byte == b'\n').count();
        Row::new(start.line() as usize + blank, &record)
    };
    reader.records().flatten().filter_map(row).take(ROW_LIMIT + 1).collect()
}

/// Without headings, the text is one name on each line, or one line of names. Anything wider stays a table.
fn list(text: &str, [by_tab, by_semicolon, by_comma, _]: [Vec<Row>; 4]) -> Vec<Row> {
    for rows in [&by_tab, &by_semicolon, &by_comma] {
        match &rows[..] {
            [line] if line.filled().count() > 1 => {
                return line.filled().filter_map(|(_, name)| Row::new(line.number, [name])).collect();
            }
            _ => {}
        }
    }
    let is_wide = |rows: &&Vec<Row>| rows.iter().any(|row| row.cells.len() > 1);
    // "Thimble, Friar" is a name, and "Friar Thimble, 2" is not.
    let is_data = |row: &Row| row.cells.len() > 2 || row.cell(1).contains(|c: char| c.is_ascii_digit() || c == '@');
    let has_no_second_cell = by_comma.iter().all(|row| row.filled().count() == 1);
    // A person types a space after a comma, and a program does not.
    let is_csv = has_no_second_cell
        || by_comma.iter().any(is_data)
        || !text.contains(", ") && by_comma.iter().all(|row| row.cells.len() > 1);
    let rows = [&by_tab, &by_semicolon].into_iter().find(is_wide);
    let rows = rows.unwrap_or(if is_csv { &by_comma } else { &by_tab });
    rows.iter().filter_map(|row| Row::new(row.number, row.cells.iter().map(|cell| unmarked(cell)))).collect()
}

/// Without the bullet or the number of a list.
fn unmarked(line: &str) -> &str {
    let numbered = line
        .strip_prefix(|c: char| c.is_ascii_digit())
        .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
    let marked = numbered.map_or_else(|| line.strip_prefix(['-', '*', '•', '–']), |rest| rest.strip_prefix(['.', ')']));
    marked.filter(|rest| rest.is_empty() || rest.starts_with(' ')).unwrap_or(line)
}
