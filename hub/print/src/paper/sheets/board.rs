//! A board to put real coins on, laid out as it is on the screens.

use adjudicator_engine::placard::Square;
use adjudicator_engine::stationery::Board;

use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Ink, Letterhead, Page, Pen, Style};

const GAP: f32 = 4.0;

pub fn page(job: &PrintJob, board: &Board) -> Page {
    let Letterhead { mut page, mut body } =
        Letterhead::new(job.size.sideways(), &board.title, job.title.as_str(), &board.note);
    let (hazards, squares): (Vec<_>, Vec<_>) = board.squares.iter().partition(|square| square.is_hazard);
    if !hazards.is_empty() {
        draw_hazards(&mut page.drawing, body.cut_top(24.0), &hazards, &board.hazard);
        body.cut_top(GAP);
    }
    for (area, square) in body.grid(squares.len().div_ceil(2), 2, GAP).zip(squares) {
        let drawing = &mut page.drawing;
        drawing.frame(area, 3.0, Pen::new(Ink::AUBERGINE, 0.6));
        drawing.frame(area.inset(1.3, 1.3), 1.9, Pen::new(Ink::GOLD, 0.2));
        let mut inside = area.inset(4.0, 4.0);
        let mut head = inside.cut_top(13.0);
        draw_number(drawing, head.cut_left(13.0), square, Ink::AUBERGINE);
        Style::heading(19.0).write(drawing, head.inset(2.0, 0.0), &square.label);
        let mut foot = inside.cut_bottom(5.0);
        Style::italic(10.0).flush_right().write(drawing, foot.cut_right(20.0), &odds(square));
        for _ in 0..square.odds.0 {
            drawing.disc(foot.cut_left(3.2).centre(), 1.0, Some(Ink::GOLD), None);
        }
    }
    page
}

fn odds(square: &Square) -> String {
    format!("{} in {}", square.odds.0, square.odds.1)
}

fn draw_number(drawing: &mut Drawing, area: Area, square: &Square, ink: Ink) {
    drawing.disc(area.centre(), 6.0, None, Some(Pen::new(ink, 0.5)));
    Style::bold(20.0).inked(ink).centred().write(drawing, area.square(), &square.number.to_string());
}

fn draw_hazards(drawing: &mut Drawing, area: Area, hazards: &[&Square], rule: &str) {
    drawing.frame(area, 3.0, Pen::new(Ink::PEPPER, 0.6));
    let mut inside = area.inset(5.0, 2.5);
    Style::heading(24.0).inked(Ink::PEPPER).write(drawing, inside.cut_left(44.0), &hazards[0].label);
    for square in hazards {
        let mut cell = inside.cut_left(17.0);
        Style::italic(10.0).centred().write(drawing, cell.cut_bottom(5.0), &odds(square));
        draw_number(drawing, cell, square, Ink::PEPPER);
    }
    inside.cut_left(6.0);
    Style::body(13.0).write(drawing, inside, rule);
}
