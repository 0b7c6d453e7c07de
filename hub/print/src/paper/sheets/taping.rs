//! How to mark the floor out: its runs of tape, numbered on a map and measured in a table.

use adjudicator_floor::{Floor, Point, Run, Tape};

use super::plan::{metres, page_for};
use crate::paper::PrintJob;
use crate::typeset::{Area, Cell, Drawing, Ink, Letterhead, Map, Page, Pen, Style, Table};

/// Between the lines of the grid, on paper.
const LEAST_SPACING: f32 = 11.0;
const GRID: Pen = Pen::new(Ink(0xd9d3de), 0.15);

pub fn pages(job: &PrintJob, floor: &Floor) -> Vec<Page> {
    let tape = floor.tape();
    [vec![diagram(job, floor, &tape)], measurements(job, &tape)].concat()
}

fn diagram(job: &PrintJob, floor: &Floor, tape: &Tape) -> Page {
    let (length, runs, minutes) = (metres(tape.length.into()), tape.runs.len(), tape.minutes);
    let directions = format!(
        "{length} of tape in {runs} runs: about {minutes} minutes for two. Choose the corner marked 0, and measure from it."
    );
    let Letterhead { mut page, mut body } =
        Letterhead::new(page_for(job, floor), "Taping the floor", job.title.as_str(), &directions);
    let drawing = &mut page.drawing;
    Style::italic(8.5).write(drawing, body.cut_bottom(8.0), &tape.basis);
    body.cut_left(8.0);
    body.cut_top(4.0);
    let map = Map::new(floor, body.inset(5.0, 3.0));
    draw_grid(drawing, &map, floor);
    for run in &tape.runs {
        drawing.line(map.at(run.from), map.at(run.to), Pen::new(Ink::AUBERGINE, 0.45));
    }
    let crowding = (map.area.width() * map.area.height() / runs.max(1) as f32).sqrt();
    let style = Style::bold((crowding * 0.5).clamp(5.5, 9.0)).inked(Ink::PEPPER).centred();
    let mut taken = vec![];
    for (number, run) in (1..).map(|number: usize| number.to_string()).zip(&tape.runs) {
        let size = (style.width(&number) + 0.8, style.line_height());
        if let Some(tag) = clear_place(&map, *run, size, &taken) {
            drawing.patch(tag, 1.0, Ink::WHITE);
            style.write(drawing, tag, &number);
            taken.push(tag);
        }
    }
    page
}

/// Finds a free spot near the middle of a run for its number. A run with none is still in the table.
fn clear_place(map: &Map, run: Run, (width, height): (f32, f32), taken: &[Area]) -> Option<Area> {
    let (from, to) = (map.at(run.from), map.at(run.to));
    let along = |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
    let places = [0.5, 0.4, 0.6, 0.25, 0.75].into_iter().map(|share| Area::around(along(share), width, height));
    places.into_iter().find(|place| taken.iter().all(|other| !place.overlaps(*other)))
}

fn draw_grid(drawing: &mut Drawing, map: &Map, floor: &Floor) {
    let mut steps = [100, 200, 500, 1000, 2000, 5000, 10_000].into_iter();
    let step = steps.find(|&step| step as f32 * map.scale >= LEAST_SPACING).unwrap_or(20_000);
    let (Area { left, top, right, bottom }, style) = (map.area, Style::body(9.0).inked(Ink::QUIET));
    let reading = |centimetres: i32| if centimetres == 0 { "0".into() } else { format!("{} m", centimetres / 100) };
    for across in (0..=floor.width).step_by(step) {
        let (x, _) = map.at(Point(across, 0));
        drawing.line((x, top - 2.5), (x, bottom), GRID);
        style.centred().write(drawing, Area::around((x, top - 4.8), 10.0, 4.0), &reading(across));
    }
    for down in (0..=floor.height).step_by(step) {
        let (_, y) = map.at(Point(0, down));
        drawing.line((left - 2.5, y), (right, y), GRID);
        style.flush_right().write(drawing, Area::around((left - 8.0, y), 9.0, 4.0), &reading(down));
    }
}

fn measurements(job: &PrintJob, tape: &Tape) -> Vec<Page> {
    let directions = "In centimetres. Each end is so far across, then so far down, from the corner marked 0.";
    let letterhead = Letterhead::new(job.size.upright(), "Runs of tape", job.title.as_str(), directions);
    let columns =
        [("Run", 4), ("From", 7), ("To", 7), ("Length", 5), ("Laid", 4)].map(|(it, share)| (it.into(), share));
    let place = |Point(across, down)| format!("{across}, {down}");
    let rows = (1_usize..).zip(&tape.runs).map(|(number, run)| {
        [number.to_string(), place(run.from), place(run.to), format!("{:.0}", run.length())].map(Cell::Text).into()
    });
    let mut flow = letterhead.flow(2);
    Table { columns: &columns, row_height: 5.6, points: 10.0 }.set(&mut flow, rows);
    letterhead.paginate(flow)
}
