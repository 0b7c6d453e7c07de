//! Workbooks, through calamine. It does not say which rows are hidden, so each format's file here reads that itself.

mod ods;
mod xls;
mod xlsx;
mod xml;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::ops::Range;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::sheet::{CELL_LENGTH_LIMIT, COLUMN_LIMIT, ROW_LIMIT, Row, Sheet};

const UNPACKED_LIMIT: u64 = 32 << 20;
const SHEET_LIMIT: usize = 20;
/// calamine keeps every blank between the cells of an xls or ods file, so one far-off cell could take gigabytes.
const AREA_LIMIT: usize = 2_000_000;

/// What calamine does not say of a sheet. Rows and columns count from 0.
#[derive(Default)]
struct Marks {
    hidden_rows: Vec<Range<usize>>,
    /// Rows, and columns.
    struck: Vec<(Range<usize>, Range<usize>)>,
    /// How many rows and columns it takes to hold every cell.
    extent: (usize, usize),
}

impl Marks {
    fn reach(&mut self, rows: usize, columns: usize) {
        self.extent = (self.extent.0.max(rows), self.extent.1.max(columns));
    }
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(xls::SIGNATURE)
}

fn unreadable(error: impl std::fmt::Display) -> String {
    format!("it is not a whole xlsx, xlsb, xls or ods workbook ({error}). Save it as CSV or xlsx")
}

/// The workbook's sheets that are not blank.
pub fn sheets(bytes: &[u8], notes: &mut Vec<String>) -> Result<Vec<Sheet>, String> {
    // calamine trusts some of the lengths in a file.
    let read = std::panic::AssertUnwindSafe(|| read_sheets(bytes, notes));
    std::panic::catch_unwind(read).unwrap_or_else(|_| Err(unreadable("it is damaged")))
}

fn read_sheets(bytes: &[u8], notes: &mut Vec<String>) -> Result<Vec<Sheet>, String> {
    let (mut book, marks) = open(bytes, notes)?;
    let (mut sheets, unmarked) = (vec![], Marks::default());
    for (index, about) in book.sheets_metadata().to_vec().into_iter().enumerate() {
        if index == SHEET_LIMIT {
            notes.push(format!("Only the first {SHEET_LIMIT} sheets are read."));
            break;
        }
        if about.typ == SheetType::WorkSheet {
            let mut grid = Grid::default();
            grid.fill(&mut book, &about.name).map_err(unreadable)?;
            let (is_too_wide, rows) = (grid.is_too_wide, grid.rows(marks.get(index).unwrap_or(&unmarked)));
            let is_hidden = about.visible != SheetVisible::Visible;
            sheets.extend((!rows.is_empty()).then_some(Sheet {
                name: about.name,
                is_hidden,
                rows,
                is_too_wide,
                is_text: false,
            }));
        }
    }
    Ok(sheets)
}

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

/// Opens a workbook, and reads the `Marks` of each sheet.
fn open<'a>(bytes: &'a [u8], notes: &mut Vec<String>) -> Result<(Book<'a>, Vec<Marks>), String> {
    let check_area = |marks: Vec<Marks>| {
        let areas = marks.iter().map(|sheet| sheet.extent.0.saturating_mul(sheet.extent.1));
        match areas.fold(0, usize::saturating_add) {
            ..=AREA_LIMIT => Ok(marks),
            _ => Err(format!("its sheets spread over more than {AREA_LIMIT} cells. Save it as CSV or xlsx")),
        }
    };
    let file = Cursor::new(bytes);
    if bytes.starts_with(xls::SIGNATURE) {
        let marks = check_area(xls::marks(bytes).map_err(unreadable)?)?;
        return Ok((Sheets::Xls(Reader::new(file).map_err(unreadable)?), marks));
    }
    let mut zip = zip::ZipArchive::new(file.clone()).map_err(unreadable)?;
    check_unpacked_size(&mut zip)?;
    if zip.index_for_name(ods::CONTENT).is_some() {
        let marks = check_area(ods::marks(&mut zip).map_err(unreadable)?)?;
        Ok((Sheets::Ods(Reader::new(file).map_err(unreadable)?), marks))
    } else if zip.index_for_name("xl/workbook.bin").is_some() {
        notes.push("An xlsb file does not show the hub which rows are hidden or struck out.".into());
        Ok((Sheets::Xlsb(Reader::new(file).map_err(unreadable)?), vec![]))
    } else {
        Ok((Sheets::Xlsx(Reader::new(file).map_err(unreadable)?), xlsx::marks(&mut zip).map_err(unreadable)?))
    }
}

/// It unpacks every part, since the sizes that a zip declares may be false.
fn check_unpacked_size(zip: &mut xml::Zip) -> Result<(), String> {
    let mut room = UNPACKED_LIMIT;
    for index in 0..zip.len() {
        let mut part = std::io::Read::take(zip.by_index(index).map_err(unreadable)?, room + 1);
        let size = std::io::copy(&mut part, &mut std::io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(|| format!("it unpacks to more than {UNPACKED_LIMIT} bytes"))?;
    }
    Ok(())
}

/// One sheet's cells, by row, as far as the limits.
#[derive(Default)]
struct Grid {
    rows: BTreeMap<usize, Row>,
    is_too_wide: bool,
}

impl Grid {
    /// Cell by cell where calamine can, so that one far-off cell costs nothing.
    fn fill(&mut self, book: &mut Book, name: &str) -> Result<(), calamine::Error> {
        match book {
            Sheets::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(name)?;
                while let Some((cell, style)) = cells.next_cell_with_style_id()? {
                    let font = cells.styles().get(style).and_then(|style| style.font.as_ref());
                    self.put(
                        cell.get_position(),
                        &cell.get_value().clone().into(),
                        font.is_some_and(|font| font.strikethrough),
                    );
                }
            }
            Sheets::Xlsb(book) => {
                let mut cells = book.worksheet_cells_reader(name)?;
                while let Some(cell) = cells.next_cell()? {
                    self.put(cell.get_position(), &cell.get_value().clone().into(), false);
                }
            }
            _ => {
                let cells = book.worksheet_range(name)?;
                let (top, left) = cells.start().unwrap_or_default();
                for (row, column, value) in cells.used_cells() {
                    self.put((top + row as u32, left + column as u32), value, false);
                }
            }
        }
        Ok(())
    }

    fn put(&mut self, (row, column): (u32, u32), value: &Data, is_struck: bool) {
        let (row, column) = (row as usize, column as usize);
        let text = match value {
            // A date is stored as a number of days, which must not be read as a count.
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            value => value.to_string().chars().take(CELL_LENGTH_LIMIT).collect(),
        };
        if text.trim().is_empty() || self.rows.len() > ROW_LIMIT {
            return;
        }
        self.is_too_wide |= column >= COLUMN_LIMIT;
        if column < COLUMN_LIMIT {
            let row = self.rows.entry(row).or_default();
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = text;
            row.struck.extend(is_struck.then_some(column));
        }
    }

    fn rows(self, marks: &Marks) -> Vec<Row> {
        let marked = |(index, Row { cells, mut struck, .. }): (usize, Row)| {
            let in_this_row = marks.struck.iter().filter(|(rows, _)| rows.contains(&index));
            struck.extend(in_this_row.flat_map(|(_, columns)| columns.start..columns.end.min(COLUMN_LIMIT)));
            let is_hidden = marks.hidden_rows.iter().any(|rows| rows.contains(&index));
            Some(Row { is_hidden, struck, ..Row::new(index + 1, cells)? })
        };
        self.rows.into_iter().filter_map(marked).collect()
    }
}
