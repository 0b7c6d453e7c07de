//! The hidden rows of an xlsx workbook. A filter hides rows in the same way.

use std::collections::HashMap;

use super::xml::{Zip, attribute, each_element};
use super::{Marks, SHEET_LIMIT};

pub fn marks(zip: &mut Zip) -> anyhow::Result<Vec<Marks>> {
    let (mut targets, mut parts) = (HashMap::new(), vec![]);
    each_element(zip, "xl/_rels/workbook.xml.rels", |_, tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    })?;
    each_element(zip, "xl/workbook.xml", |element, tag| {
        if element == "sheet" {
            let target = attribute(tag, "id").and_then(|id| targets.get(&id)).map_or("", String::as_str);
            parts.push(format!("xl/{}", target.trim_start_matches('/').trim_start_matches("xl/")));
        }
    })?;
    parts.iter().take(SHEET_LIMIT).map(|part| hidden_rows(zip, part)).collect()
}

fn hidden_rows(zip: &mut Zip, part: &str) -> anyhow::Result<Marks> {
    let (mut marks, mut number) = (Marks::default(), 0_usize);
    each_element(zip, part, |element, tag| {
        if element == "row" {
            number = attribute(tag, "r").and_then(|number| number.parse().ok()).unwrap_or(number.saturating_add(1));
            let is_hidden = attribute(tag, "hidden").is_some_and(|hidden| hidden == "1" || hidden == "true");
            marks.hidden_rows.extend(is_hidden.then(|| number.saturating_sub(1)..number));
        }
    })?;
    Ok(marks)
}
