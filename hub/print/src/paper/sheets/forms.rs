//! Tables to fill in by hand.

use adjudicator_engine::stationery::{Form, FormRow};

use crate::paper::PrintJob;
use crate::typeset::{Cell, Letterhead, Page, Table};

/// Room for handwriting.
const LEAST_ROW: f32 = 9.0;
const TALLEST_ROW: f32 = 22.0;

pub fn pages(job: &PrintJob, form: &Form) -> Vec<Page> {
    let letterhead = Letterhead::new(job.size.sideways(), &form.title, job.title.as_str(), &form.directions);
    let room = letterhead.body.height() - Table::HEAD;
    let row_height = (room / form.rows.len() as f32).clamp(LEAST_ROW, TALLEST_ROW);
    let cells = |row: &FormRow| {
        let player = row.seat.as_ref().and_then(|id| job.seat(id));
        let player = player.map(|(index, seat)| Cell::Player(index, seat.name.to_string()));
        player.into_iter().chain(row.cells.iter().cloned().map(Cell::Text)).collect()
    };
    let mut flow = letterhead.flow(1);
    Table { columns: &form.columns, row_height, points: 11.0 }.set(&mut flow, form.rows.iter().map(cells));
    letterhead.paginate(flow)
}
