//! Slips to fold in half, with a player's shield and name on each side.

use std::rc::Rc;

use adjudicator_engine::stationery::Flags;

use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Letterhead, Page, Pen, Style};

const GRID: (usize, usize) = (3, 12);

pub fn pages(job: &PrintJob, title: &str, flags: &Flags) -> anyhow::Result<Vec<Page>> {
    let letterhead = Letterhead::offcut(job.size.upright(), title, &flags.directions);
    let size = Area::sized(letterhead.body.width() / GRID.0 as f32, letterhead.body.height() / GRID.1 as f32);
    let designs = job.players().map(|(index, seat)| Rc::new(flag(size, index, seat.name.as_str())));
    letterhead.copies(GRID, designs.collect(), flags.each)
}

fn flag(area: Area, seat: usize, name: &str) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.divide(area, Pen::FOLD);
    for side in area.grid(2, 1, 0.0) {
        let mut side = side.inset(2.0, 1.2);
        Style::bold(9.0).at_least(5.5).centred().write(&mut drawing, side.cut_bottom(5.2), name);
        drawing.shield(side.inset(0.0, 0.4), seat);
    }
    drawing
}
