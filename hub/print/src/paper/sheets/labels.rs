//! A label to tape down in each territory, with a code that opens it on a phone.

use adjudicator_engine::stationery::Plan;
use adjudicator_floor::Region;

use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Letterhead, Page, Pen, Style};

const DIRECTIONS: &str = "Tape each down by its edges, in a corner of its territory. Shiny tape over a code spoils it.";

pub fn pages(job: &PrintJob, title: &str, plan: &Plan) -> anyhow::Result<Vec<Page>> {
    let places = Vec::from_iter(0..plan.floor.territories.len());
    let letterhead = Letterhead::offcut(job.size.upright(), title, DIRECTIONS);
    letterhead.cut_outs((2, 3), &places, |drawing, cell, &place| draw(drawing, cell.inset(5.0, 4.0), job, plan, place))
}

/// The names, the code and the contents of the territory in that place of the floor's list.
pub fn draw(drawing: &mut Drawing, mut body: Area, job: &PrintJob, plan: &Plan, place: usize) -> anyhow::Result<()> {
    let (region, head) = (&plan.floor.territories[place], body.cut_top(12.0));
    let name = region.name.as_ref().unwrap_or(&job.title);
    Style::heading(17.0).centred().write(drawing, head, name.as_str());
    drawing.underline(head, Pen::THREAD);
    draw_contents(drawing, body.cut_bottom(9.0), job, plan, region);
    body.cut_top(0.5);
    // The link uses the territory's number, since a long id could make the code too fine to scan.
    drawing.code(body.cut_right(50.0), &format!("{}/at/{}/{}", job.origin, job.game, place + 1))?;
    Style::bold(84.0).centred().write(drawing, body, region.label.as_str());
    Ok(())
}

fn draw_contents(drawing: &mut Drawing, foot: Area, job: &PrintJob, plan: &Plan, region: &Region) {
    let home = plan.homes.get(&region.id).and_then(|id| job.seat(id));
    let features: Vec<_> = plan.features.iter().filter(|feature| feature.at == region.id).collect();
    let count = features.len() + usize::from(home.is_some());
    if count == 0 {
        return Style::italic(10.0).centred().write(drawing, foot, "Scan to see who holds this land");
    }
    let mut cells = foot.grid(count, 1, 2.0);
    let mut caption = |drawing: &mut Drawing, text: &str| {
        let (style, cell) = (Style::bold(12.0), cells.next().unwrap_or(foot));
        let mut cell = Area::around(cell.centre(), cell.width().min(style.width(text) + 10.5), cell.height());
        let picture = cell.cut_left(8.0);
        cell.cut_left(2.0);
        style.write(drawing, cell, text);
        picture
    };
    if let Some((index, seat)) = home {
        let picture = caption(drawing, &format!("Home of {}", seat.name));
        drawing.shield(picture, index);
    }
    for feature in features {
        let picture = caption(drawing, &feature.name);
        drawing.emblem(picture, feature.emblem);
    }
}
