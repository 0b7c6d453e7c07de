//! The hidden rows, struck cells and extent of each sheet of an OpenDocument spreadsheet.

use std::collections::HashSet;
use std::ops::Range;

use quick_xml::events::BytesStart;

use super::Marks;
use super::xml::{Zip, attribute, each_element};

pub const CONTENT: &str = "content.xml";

/// One element stands for a run of rows or cells that are alike.
fn next_run(last: &Range<usize>, tag: &BytesStart, repeats: &str) -> Range<usize> {
    last.end..last.end.saturating_add(attribute(tag, repeats).and_then(|count| count.parse().ok()).unwrap_or(1))
}

pub fn marks(zip: &mut Zip) -> anyhow::Result<Vec<Marks>> {
    let (mut sheets, mut struck_styles, mut style) = (Vec::<Marks>::new(), HashSet::new(), None);
    let (mut rows, mut columns) = (0..0, 0..0);
    each_element(zip, CONTENT, |element, tag| match (element, sheets.last_mut()) {
        ("style", _) => style = attribute(tag, "name"),
        ("text-properties", _) if attribute(tag, "text-line-through-style").is_some_and(|line| line != "none") => {
            struck_styles.extend(style.take());
        }
        ("table", _) => {
            sheets.push(Marks::default());
            rows = 0..0;
        }
        ("table-row", Some(sheet)) => {
            (rows, columns) = (next_run(&rows, tag, "number-rows-repeated"), 0..0);
            let is_hidden = attribute(tag, "visibility").is_some_and(|visibility| visibility != "visible");
            sheet.hidden_rows.extend(is_hidden.then(|| rows.clone()));
        }
        ("table-cell" | "covered-table-cell" | "p" | "span", Some(sheet)) => {
            if element.ends_with("cell") {
                columns = next_run(&columns, tag, "number-columns-repeated");
            }
            let contents =
                ["value-type", "value", "string-value", "date-value", "time-value", "boolean-value", "formula"];
            if element == "p" || contents.iter().any(|name| attribute(tag, name).is_some()) {
                sheet.reach(rows.end, columns.end);
            }
            let is_struck = attribute(tag, "style-name").is_some_and(|name| struck_styles.contains(&name));
            sheet.struck.extend(is_struck.then(|| (rows.clone(), columns.clone())));
        }
        _ => {}
    })?;
    Ok(sheets)
}
