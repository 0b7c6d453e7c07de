//! Labels and flags that a camera can read, and that the audience can see from its seats.

use std::rc::Rc;

use adjudicator_engine::stationery::Plan;
use adjudicator_markers::{MARKER_SIDE, Marker, SPACING};
use anyhow::Context;

use super::labels;
use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Ink, Letterhead, Page, Pen, Style};

const FLAG_DIRECTIONS: &str =
    "Cut along the dashes. Lay one on the label of each territory that you take, and lift it as you leave.";
/// The white that a marker needs round it: one of its eight cells.
const CLEARANCE: f32 = MARKER_SIDE / 8.0;
/// From the top of a label to the middle of its markers.
const MARKER_LEVEL: f32 = 68.0;
/// From the top of a flag to the middle of its marker.
const FLAG_MARKER_LEVEL: f32 = MARKER_SIDE / 2.0 + CLEARANCE + 1.5;

fn draw_marker(drawing: &mut Drawing, centre: (f32, f32), marker: Marker) -> anyhow::Result<()> {
    let cells = marker.cells().context("there are too few markers")?;
    drawing.modules(Area::around(centre, MARKER_SIDE, MARKER_SIDE), &cells);
    Ok(())
}

/// The middles of a label's two markers.
fn places(label: &Page) -> [(f32, f32); 2] {
    [-0.5, 0.5].map(|side| (label.width / 2.0 + side * SPACING, MARKER_LEVEL))
}

/// The label of the territory in that place of the floor's list.
pub fn label(job: &PrintJob, plan: &Plan, place: usize) -> anyhow::Result<Page> {
    let mut page = job.size.sideways();
    let ([own, vacant], mut body) = (places(&page), page.within_margins());
    draw_marker(&mut page.drawing, own, Marker::Territory(place))?;
    draw_marker(&mut page.drawing, vacant, Marker::Vacant)?;
    body.cut_top(MARKER_LEVEL + MARKER_SIDE / 2.0 + CLEARANCE - body.top);
    let [left, mut right] =
        [own, vacant].map(|(x, _)| Area::around((x, body.centre().1), MARKER_SIDE + 8.0, body.height()));
    labels::draw(&mut page.drawing, left, job, plan, place)?;
    page.drawing.frame(right, 3.0, Pen::THREAD);
    right = right.inset(6.0, 6.0);
    let advice = "Print at full size. Tape it flat by its edges, near the middle of its territory. Shiny tape over a marker spoils it.";
    Style::italic(10.0).centred().write(&mut page.drawing, right.cut_bottom(15.0), advice);
    Style::heading(34.0).centred().write(&mut page.drawing, right.cut_top(20.0), "Vacant");
    Style::body(15.0).centred().write(&mut page.drawing, right, "Whoever takes it lays their flag over this half.");
    Ok(page)
}

fn flag_sheet(job: &PrintJob, title: &str) -> (Letterhead, Area) {
    let letterhead = Letterhead::offcut(job.size.sideways(), title, FLAG_DIRECTIONS);
    let size = Area::sized(letterhead.body.width() / 2.0, letterhead.body.height());
    (letterhead, size)
}

fn flag(job: &PrintJob, mut area: Area, seat: usize) -> anyhow::Result<Rc<Drawing>> {
    let mut drawing = Drawing::default();
    draw_marker(&mut drawing, (area.centre().0, FLAG_MARKER_LEVEL), Marker::Flag(seat))?;
    area.cut_top(2.0 * FLAG_MARKER_LEVEL);
    drawing.patch(area.inset(1.0, 1.0), 3.0, Ink::of_seat(seat));
    let mut band = area.inset(5.0, 5.0);
    drawing.seat_symbol(band.cut_left(band.height()), seat);
    band.cut_left(3.0);
    let name = job.seats.get(seat).context("there is no such seat")?.name.as_str();
    Style::bold(34.0).inked(Ink::BLACK).centred().write(&mut drawing, band, name);
    Ok(drawing.into())
}

pub fn flags(job: &PrintJob, title: &str, each: usize) -> anyhow::Result<Vec<Page>> {
    let (letterhead, size) = flag_sheet(job, title);
    let designs = job.players().map(|(seat, _)| flag(job, size, seat)).collect::<anyhow::Result<Vec<_>>>()?;
    letterhead.copies((2, 1), designs, each)
}

/// Lays a player's flag in its place.
pub fn lay_flag(job: &PrintJob, label: &mut Page, seat: usize) -> anyhow::Result<()> {
    let ([_, (x, y)], (_, size)) = (places(label), flag_sheet(job, ""));
    let mut card = Drawing::default();
    card.patch(size, 0.0, Ink::WHITE);
    card.place(flag(job, size, seat)?, (0.0, 0.0));
    label.drawing.place(card, (x - size.width() / 2.0, y - FLAG_MARKER_LEVEL));
    Ok(())
}
