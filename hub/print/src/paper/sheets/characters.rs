//! A sheet for each player's character: what is known in print, and lines to write the rest on.

use adjudicator_engine::stationery::{CharacterSheet, Topic};

use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Flow, Ink, Letterhead, Page, Pen, Style};

const LABEL: f32 = 6.0;
const HANDWRITING: f32 = 8.0;

pub fn pages(job: &PrintJob) -> Vec<Page> {
    let wanted = job.players().filter_map(|(index, seat)| {
        Some((index, job.stationery.characters.iter().find(|sheet| sheet.seat == seat.id)?))
    });
    wanted.flat_map(|(index, sheet)| pages_of(job, index, sheet)).collect()
}

fn pages_of(job: &PrintJob, seat: usize, sheet: &CharacterSheet) -> Vec<Page> {
    let mut letterhead = Letterhead::new(job.size.upright(), &sheet.title, job.title.as_str(), &sheet.byline);
    let mut foot = letterhead.body.cut_bottom(24.0);
    let drawing = &mut letterhead.page.drawing;
    drawing.line((foot.left, foot.top + 2.0), (foot.right, foot.top + 2.0), Pen::THREAD);
    foot.cut_top(5.0);
    drawing.shield(foot.cut_left(19.0), seat);
    foot.cut_left(4.0);
    for (mut cell, counter) in foot.grid(sheet.counters.len(), 1, 3.0).zip(&sheet.counters) {
        drawing.frame(cell, 2.0, Pen::HAIR);
        Style::bold(9.0).centred().write(drawing, cell.cut_top(LABEL).inset(1.0, 0.5), &counter.title);
        Style::body(13.0).centred().write(drawing, cell.inset(1.0, 1.0), &counter.text);
    }
    let mut flow = letterhead.flow(2);
    sheet.fields.iter().for_each(|field| set(&mut flow, field));
    let columns: Vec<_> = letterhead.body.grid(2, 1, letterhead.body.width() - 2.0 * flow.width).collect();
    let Some(balanced) = flow.balanced(&columns) else { return letterhead.paginate(flow) };
    letterhead.page.drawing.place(balanced, (0.0, 0.0));
    vec![letterhead.page]
}

fn set(flow: &mut Flow, Topic { title, text }: &Topic) {
    let mut label = Drawing::default();
    Style::heading(10.5).inked(Ink::AUBERGINE).write(&mut label, Area::sized(flow.width, LABEL), title);
    flow.space(4.0);
    flow.push(label, LABEL);
    flow.keep_with_next();
    if !text.is_empty() {
        return flow.paragraph(Style::body(12.0), text);
    }
    let mut lines = Drawing::default();
    (1..=3_u8).for_each(|line| lines.underline(Area::sized(flow.width, HANDWRITING * f32::from(line)), Pen::HAIR));
    flow.push(lines, 3.0 * HANDWRITING);
}
