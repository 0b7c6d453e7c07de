//! Tables to fill in by hand.

use adjudicator_engine::stationery::{Form, FormRow};

use crate::paper::Order;
use crate::paper::press::{Cell, Letterhead, Page, Table};

/// Room for handwriting.
const LEAST_ROW: f32 = 9.0;
const TALLEST_ROW: f32 = 22.0;

pub fn pages(order: &Order, form: &Form) -> Vec<Page> {
    let letterhead = Letterhead::new(order.size.sideways(), &form.title, order.title.as_str(), &form.directions);
    let room = letterhead.body.height() - Table::HEAD;
    let row_height = (room / form.rows.len() as f32).clamp(LEAST_ROW, TALLEST_ROW);
    let cells = |row: &FormRow| {
        let player = row.seat.as_ref().and_then(|id| order.seat(id));
        let player = player.map(|(index, seat)| Cell::Player(index, seat.name.to_string()));
        player.into_iter().chain(row.cells.iter().cloned().map(Cell::Text)).collect()
    };
    let mut galley = letterhead.galley(1);
    Table { columns: &form.columns, row_height, points: 11.0 }.set(&mut galley, form.rows.iter().map(cells));
    letterhead.flow(galley)
}
