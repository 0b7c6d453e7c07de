//! The hidden rows, struck cells and extent of each sheet of an xls workbook, from the records that [MS-XLS] describes.

use std::io::{Cursor, Read};

use super::Marks;

pub const SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

const EOF: usize = 0x0a;
const FONT: usize = 0x31;
const BOUND_SHEET: usize = 0x85;
const XF: usize = 0xe0;
const ROW: usize = 0x208;
const BOF: usize = 0x809;
/// Formula, MulRk, RString, LabelSst, Number, Label, BoolErr and RK. Each begins with its row, column and format.
const CELLS: [usize; 8] = [0x06, 0xbd, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];
const STRUCK_FONT: usize = 1 << 3;
const HIDDEN_ROW: usize = 1 << 5;

/// The two bytes at an offset.
fn number(bytes: &[u8], at: usize) -> usize {
    bytes.get(at..at + 2).map_or(0, |pair| u16::from_le_bytes([pair[0], pair[1]]).into())
}

/// The kind and body of each, to the end of the part that they begin. A chart is a part within a sheet's.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let record = stream.split_off(..4 + number(stream, 2))?;
        let kind = number(record, 0);
        depth += i32::from(kind == BOF) - i32::from(kind == EOF);
        (kind != EOF || depth > 0).then(|| (kind, &record[4..]))
    })
}

pub fn marks(bytes: &[u8]) -> anyhow::Result<Vec<Marks>> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes))?, vec![]);
    anyhow::ensure!(!file.exists("EncryptedPackage"), "it has a password");
    file.open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))?
        .take(bytes.len() as u64)
        .read_to_end(&mut stream)?;
    let bodies = |wanted| records(&stream).filter(move |(kind, _)| *kind == wanted).map(|(_, body)| body);
    let struck_fonts: Vec<_> = bodies(FONT).map(|font| number(font, 2) & STRUCK_FONT != 0).collect();
    // There is no font 4.
    let is_struck = |font: usize| struck_fonts.get(font - usize::from(font > 4)) == Some(&true);
    let struck_formats: Vec<_> = bodies(XF).map(|format| is_struck(number(format, 0))).collect();
    let sheet = |listing| {
        let mut marks = Marks::default();
        for (kind, body) in records(stream.get(number(listing, 0) + (number(listing, 2) << 16)..).unwrap_or_default()) {
            let (row, column) = (number(body, 0), number(body, 2));
            if kind == ROW && number(body, 12) & HIDDEN_ROW != 0 {
                marks.hidden_rows.push(row..row + 1);
            } else if CELLS.contains(&kind) {
                // A MulRk has six bytes for each of its cells.
                marks.reach(row + 1, column + 1 + body.len() / 6);
                let is_struck = struck_formats.get(number(body, 4)) == Some(&true);
                marks.struck.extend(is_struck.then_some((row..row + 1, column..column + 1)));
            }
        }
        marks
    };
    Ok(bodies(BOUND_SHEET).map(sheet).collect())
}
