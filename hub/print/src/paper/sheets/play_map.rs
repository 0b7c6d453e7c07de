//! A map to stand pieces on. It is always A3, since the pieces do not shrink with the paper.

use adjudicator_engine::stationery::Plan;

use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Ink, Map, Page, Pen, Style};

const A3: (f32, f32) = (420.0, 297.0);
const HOME_TINT: Ink = Ink(0xf6efdf);

pub fn page(job: &PrintJob, plan: &Plan) -> Page {
    let floor = &plan.floor;
    let (width, height) = if floor.width >= floor.height { A3 } else { (A3.1, A3.0) };
    let mut page = Page { width, height, drawing: Drawing::default() };
    let map = Map::new(floor, page.within_margins().inset(0.5, 0.5));
    let tint = |id| plan.homes.contains_key(id).then_some(HOME_TINT);
    for region in &floor.territories {
        page.drawing.polygon(region.shape.iter().map(|&corner| map.at(corner)), tint(&region.id), None);
    }
    map.draw(&mut page.drawing, Pen::new(Ink::AUBERGINE, 0.8), |_| None);
    for region in &floor.territories {
        // At the head of the territory, which leaves its middle to the pieces.
        let mut room = map.room_in(region);
        let mut head = room.cut_top(room.height().min(14.0));
        if let Some(name) = &region.name {
            let foot = head.cut_bottom(head.height() * 0.42);
            Style::italic(12.0).at_least(5.0).centred().write(&mut page.drawing, foot, name.as_str());
        }
        Style::heading(17.0).at_least(5.0).centred().write(&mut page.drawing, head, region.label.as_str());
        if let Some((seat, _)) = plan.homes.get(&region.id).and_then(|id| job.seat(id)) {
            page.drawing.shield(Area::around(room.centre(), room.width().min(16.0), room.height().min(16.0)), seat);
        }
    }
    page
}
