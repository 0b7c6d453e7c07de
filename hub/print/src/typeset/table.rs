//! Ruled tables, whose headings repeat on every page.

use super::{Area, Drawing, Flow, Ink, Pen, Style};

const PADDING: f32 = 1.5;
const SHIELD_LIMIT: f32 = 9.0;

pub enum Cell {
    Text(String),
    /// A seat's index, and the player's name.
    Player(usize, String),
}

pub struct Table<'a> {
    /// Each heading, with its share of the width.
    pub columns: &'a [(String, u8)],
    pub row_height: f32,
    pub points: f32,
}

impl Table<'_> {
    pub const HEAD: f32 = 8.0;

    /// A row that has too few cells ends in empty ones.
    pub fn set(&self, flow: &mut Flow, rows: impl IntoIterator<Item = Vec<Cell>>) {
        let (mut head, band) = (Drawing::default(), Area::sized(flow.width, Self::HEAD));
        for (cell, (heading, _)) in self.cells(band).zip(self.columns) {
            Style::bold(self.points).write(&mut head, cell.inset(PADDING, 1.0), heading);
        }
        head.underline(band, Pen::new(Ink::AUBERGINE, 0.4));
        flow.under_head(head, Self::HEAD, |flow| {
            for row in rows {
                flow.push(self.row(Area::sized(flow.width, self.row_height), &row), self.row_height);
            }
        });
    }

    fn cells(&self, mut row: Area) -> impl Iterator<Item = Area> {
        let unit = row.width() / self.columns.iter().map(|column| f32::from(column.1)).sum::<f32>();
        self.columns.iter().map(move |column| row.cut_left(unit * f32::from(column.1)))
    }

    fn row(&self, band: Area, cells: &[Cell]) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.underline(band, Pen::HAIR);
        for area in self.cells(band).skip(1) {
            drawing.line((area.left, area.top), (area.left, area.bottom), Pen::HAIR);
        }
        for (area, cell) in self.cells(band).zip(cells) {
            let mut area = area.inset(PADDING, 0.4);
            match cell {
                Cell::Text(text) => Style::body(self.points).write(&mut drawing, area, text),
                Cell::Player(seat, name) => {
                    drawing.shield(area.cut_left(SHIELD_LIMIT.min(area.height() - 1.0)), *seat);
                    area.cut_left(PADDING);
                    Style::bold(self.points + 1.0).write(&mut drawing, area, name);
                }
            }
        }
        drawing
    }
}
