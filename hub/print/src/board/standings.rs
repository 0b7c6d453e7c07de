//! A table of players, in two blocks when one would be too long. Whoever is out is struck through.

use std::ops::RangeInclusive;

use adjudicator_engine::placard::{Standing, Standings};
use adjudicator_hardware::panel::Picture;

use super::area::Area;
use super::faces::{BOLD, Family, LIGHT};
use super::lettering::Lettering;
use super::marks;

/// In pixels.
pub struct Measures {
    head: i32,
    row: RangeInclusive<i32>,
    gap: i32,
    labels: (Family, i8),
    capitals: RangeInclusive<i8>,
    /// Whether two blocks still leave room for whole words over the figures.
    has_room: bool,
}

pub const LARGE: Measures =
    Measures { head: 28, row: 37..=76, gap: 10, labels: (BOLD, 14), capitals: 19..=35, has_room: true };
pub const SMALL: Measures =
    Measures { head: 12, row: 11..=24, gap: 2, labels: (LIGHT, 8), capitals: 8..=12, has_room: false };

struct RowLayout<'a> {
    measures: &'a Measures,
    names: Lettering,
    figures: Lettering,
    widths: Vec<i32>,
}

pub fn draw(picture: &mut Picture, area: Area, table: &Standings, measures: &Measures) {
    let room = ((area.height - measures.head) / measures.row.start()).max(1) as usize;
    let blocks = if table.rows.len() > room { 2 } else { 1 };
    let depth = table.rows.len().div_ceil(blocks).clamp(1, room);
    let height = ((area.height - measures.head) / depth as i32).min(*measures.row.end());
    // The last line says how many are left off.
    let listed = if table.rows.len() > blocks * depth { blocks * depth - 1 } else { table.rows.len() };
    let letters = if blocks == 1 || measures.has_room { usize::MAX } else { 1 };
    let labels: Vec<String> = table.columns.iter().map(|label| label.chars().take(letters).collect()).collect();
    let heads = Lettering::new(measures.labels.0, measures.labels.1..=measures.labels.1).centred();
    let line = Area { width: (area.width + measures.gap) / blocks as i32 - measures.gap, height, ..area };
    let layout = RowLayout::new(measures, table, line, labels.iter().map(|label| heads.width(label)));

    let mut rows = table.rows[..listed].iter();
    for mut block in area.columns(blocks, measures.gap) {
        let mut head = block.cut_top(measures.head);
        marks::fill(picture, head, measures.gap as u32 / 2);
        for (label, &width) in labels.iter().zip(&layout.widths).rev() {
            heads.clone().white_if(true).write(picture, head.cut_right(width), label);
        }
        for place in 0..depth {
            let line = block.cut_top(height);
            if place > 0 {
                marks::dots(picture, line);
            }
            if let Some(row) = rows.next() {
                layout.draw(picture, line, row);
            } else if listed < table.rows.len() {
                heads.write(picture, line, &format!("and {} more", table.rows.len() - listed));
            }
        }
    }
}

impl<'a> RowLayout<'a> {
    fn new(measures: &'a Measures, table: &Standings, line: Area, heads: impl Iterator<Item = i32>) -> Self {
        let (least, most) = (*measures.capitals.start(), *measures.capitals.end());
        let tallest = (line.height * 7 / 10).clamp(least.into(), most.into()) as i8;
        let figures = Lettering::new(BOLD, least..=tallest);
        let width = |(column, head): (usize, i32)| {
            let entries = table.rows.iter().filter_map(|row| row.figures.get(column));
            entries.map(|entry| figures.width(&entry.to_string())).fold(head, i32::max) + measures.gap + 4
        };
        let widths: Vec<_> = heads.enumerate().map(width).collect();
        let names: Vec<_> = table.rows.iter().map(|row| row.name.as_str()).collect();
        let names = figures.suited_to(&names, line.width - widths.iter().sum::<i32>() - measures.gap);
        Self { measures, names, figures: figures.centred(), widths }
    }

    fn draw(&self, picture: &mut Picture, mut line: Area, row: &Standing) {
        line.cut_top(1);
        for (figure, &width) in row.figures.iter().zip(&self.widths).rev() {
            self.figures.write(picture, line.cut_right(width), &figure.to_string());
        }
        line.cut_left(self.measures.gap);
        self.names.clone().struck_if(row.is_out).write(picture, line, row.name.as_str());
    }
}
