//! Cards to write on. Each folds in half, so that it needs no two-sided printer and its back does not show through.

use std::rc::Rc;

use adjudicator_engine::stationery::Blanks;

use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Letterhead, Page, Pen, Style};

const WRITING_LINE: f32 = 9.5;

pub fn pages(job: &PrintJob, blanks: &Blanks) -> anyhow::Result<Vec<Page>> {
    let directions = format!("{} Fold on the dots.", blanks.directions);
    let letterhead = Letterhead::offcut(job.size.upright(), &blanks.title, &directions);
    let (across, down) = if blanks.are_large { (1, 5) } else { (2, 7) };
    let size = Area::sized(letterhead.body.width() / across as f32, letterhead.body.height() / down as f32);
    let design = Rc::new(card(size, blanks));
    let cards = vec![design; blanks.count.next_multiple_of(across * down)];
    letterhead.cut_outs((across, down), &cards, |drawing, cell, card| {
        drawing.place(card.clone(), (cell.left, cell.top));
        Ok(())
    })
}

fn card(area: Area, blanks: &Blanks) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.divide(area, Pen::FOLD);
    for (side, prompt) in area.grid(2, 1, 0.0).zip(&blanks.prompts) {
        let border = side.inset(3.0, 3.0);
        drawing.frame(border, 2.0, Pen::THREAD);
        let mut body = border.inset(4.0, 2.0);
        Style::heading(8.5).centred().write(&mut drawing, body.cut_top(5.0), prompt);
        body.cut_bottom(3.0);
        for _ in 0..if blanks.are_large { 3 } else { 1 } {
            drawing.underline(body.cut_bottom(WRITING_LINE), Pen::HAIR);
        }
    }
    drawing
}
