//! The floor as it is set out: every territory, who starts where, and what stands in it.

use adjudicator_engine::stationery::{Feature, Plan};
use adjudicator_floor::{Floor, Region};

use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Ink, Letterhead, Map, Page, Pen, Style};

const KEY_COLUMNS: usize = 5;
const KEY_ROW: f32 = 6.5;

/// A page in the orientation that fits the floor best.
pub fn page_for(job: &PrintJob, floor: &Floor) -> Page {
    if floor.width >= floor.height { job.size.sideways() } else { job.size.upright() }
}

pub fn metres(centimetres: f64) -> String {
    format!("{:.1} m", centimetres / 100.0)
}

pub fn page(job: &PrintJob, plan: &Plan) -> Page {
    let floor = &plan.floor;
    let (width, depth) = (metres(floor.width.into()), metres(floor.height.into()));
    let directions = format!("{} territories, on {width} by {depth}. A shield marks a home.", floor.territories.len());
    let Letterhead { mut page, mut body } =
        Letterhead::new(page_for(job, floor), "The floor", job.title.as_str(), &directions);
    draw_key(&mut page.drawing, &mut body, job, plan);
    let map = Map::new(floor, body.inset(1.0, 2.0));
    map.draw(&mut page.drawing, Pen::new(Ink::AUBERGINE, 0.45), |_| None);
    // A crowded map has no names at all, rather than a few here and there.
    let rooms: Vec<_> = floor.territories.iter().map(|region| map.room_in(region)).collect();
    let has_names = rooms.iter().filter(|room| holds_a_name(room)).count() * 4 >= rooms.len() * 3;
    for (region, room) in floor.territories.iter().zip(rooms) {
        let mut room = Area::around(room.centre(), room.width(), room.height().min(20.0));
        if let Some(name) = region.name.as_ref().filter(|_| has_names && holds_a_name(&room)) {
            let foot = room.cut_bottom(room.height() * 0.38);
            Style::italic(8.0).at_least(5.0).centred().write(&mut page.drawing, foot, name.as_str());
        }
        draw_territory(&mut page.drawing, room, job, plan, region);
    }
    page
}

fn holds_a_name(room: &Area) -> bool {
    room.height() > 10.0 && room.width() > 14.0
}

fn draw_territory(drawing: &mut Drawing, room: Area, job: &PrintJob, plan: &Plan, region: &Region) {
    let home = plan.homes.get(&region.id).and_then(|id| job.seat(id));
    let features: Vec<_> = plan.features.iter().filter(|feature| feature.at == region.id).collect();
    let (style, count) = (Style::bold(15.0).at_least(3.0).centred(), features.len() + usize::from(home.is_some()));
    let side = room.height().min(8.0).min(room.width() / (count as f32 + 1.2));
    let width = side * count as f32 + style.width(region.label.as_str()) + 1.5;
    let mut line = Area::around(room.centre(), width.min(room.width()), room.height());
    if let Some((index, _)) = home {
        drawing.shield(line.cut_left(side), index);
    }
    for feature in features {
        drawing.emblem(line.cut_left(side).inset(0.3, 0.3), feature.emblem);
    }
    style.write(drawing, line, region.label.as_str());
}

fn draw_key(drawing: &mut Drawing, body: &mut Area, job: &PrintJob, plan: &Plan) {
    let mut kinds: Vec<&Feature> = vec![];
    for feature in &plan.features {
        if kinds.iter().all(|known| known.kind != feature.kind) {
            kinds.push(feature);
        }
    }
    let rows = (job.seats.len() + kinds.len()).div_ceil(KEY_COLUMNS);
    let mut cells = body.cut_bottom(rows as f32 * KEY_ROW).grid(KEY_COLUMNS, rows, 0.0);
    let mut caption = |drawing: &mut Drawing, text: &str| {
        let mut cell = cells.next()?;
        let picture = cell.cut_left(5.2);
        Style::body(10.0).write(drawing, cell.inset(1.5, 0.3), text);
        Some(picture)
    };
    for (index, seat) in job.seats.iter().enumerate() {
        caption(drawing, seat.name.as_str()).inspect(|&picture| drawing.shield(picture, index));
    }
    for feature in kinds {
        caption(drawing, &feature.kind).inspect(|&picture| drawing.emblem(picture, feature.emblem));
    }
}
