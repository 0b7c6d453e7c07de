//! Draws a board of squares. Hazards share one strip, and a stake with `is_dear` is white on black.

use adjudicator_engine::placard::{Square, Stake};
use adjudicator_hardware::panel::Picture;

use super::area::Area;
use super::faces::{BOLD, LIGHT, SERIF};
use super::lettering::Lettering;
use super::marks;

const GAP: i32 = 5;
const CORNER: u32 = 8;

fn odds(Square { odds: (ways, out_of), .. }: &Square) -> String {
    format!("{ways}/{out_of}")
}

pub fn draw_large(picture: &mut Picture, mut area: Area, squares: &[Square]) {
    let (hazards, open): (Vec<_>, Vec<_>) = squares.iter().partition(|square| square.is_hazard);
    let upper = area.cut_top((area.height - 48) / 2);
    let lower = area.cut_bottom(upper.height);
    let cells = [upper, lower].into_iter().flat_map(|row| row.columns(open.len().div_ceil(2), GAP));
    cells.zip(&open).for_each(|(cell, square)| large_square(picture, cell, square));
    let cells = area.inset(0, GAP).columns(hazards.len(), GAP);
    cells.zip(&hazards).for_each(|(cell, square)| large_hazard(picture, cell, square));
}

fn large_square(picture: &mut Picture, mut cell: Area, square: &Square) {
    marks::outline(picture, cell, CORNER, if square.was_rolled { 5 } else { 2 });
    let mut head = cell.cut_top(58);
    let number = head.cut_left(60);
    if square.was_rolled {
        marks::fill(picture, number, CORNER);
        marks::fill(picture, { number }.cut_bottom(CORNER as i32), 0);
    }
    if square.stake.as_ref().is_some_and(|stake| stake.is_dear) {
        // Squares the corners where the stake meets the head.
        marks::fill(picture, Area { height: CORNER as i32, ..cell }, 0);
    }
    let figures = Lettering::new(BOLD, 30..=31).centred().white_if(square.was_rolled);
    figures.write(picture, number, &square.number.to_string());
    head = head.inset(6, 4);
    Lettering::new(SERIF, 12..=18).write(picture, head.cut_top(26), &square.label);
    Lettering::new(BOLD, 19..=19).write(picture, head, &odds(square));
    match &square.stake {
        Some(stake) => large_stake(picture, cell, stake),
        None => marks::dots(picture, cell.inset(8, 0)),
    }
}

fn large_stake(picture: &mut Picture, area: Area, stake: &Stake) {
    match stake.is_dear {
        true => marks::fill(picture, area, CORNER),
        false => marks::dots(picture, area.inset(8, 0)),
    }
    let mut area = area.inset(8, 3);
    area.cut_top(1);
    let price = format!("{} {}", stake.amount, stake.currency);
    let lettering = |heights| Lettering::new(BOLD, heights).centred().white_if(stake.is_dear);
    lettering(19..=31).write(picture, area.cut_top(39), &price);
    lettering(14..=25).write(picture, area, stake.owner.as_str());
}

fn large_hazard(picture: &mut Picture, mut cell: Area, square: &Square) {
    marks::outline(picture, cell, 0, 2);
    for end in [cell.cut_left(18), cell.cut_right(18)] {
        marks::stripes(picture, end, 12);
        marks::outline(picture, end, 0, 2);
    }
    if square.was_rolled {
        marks::fill(picture, cell, 0);
    }
    let lettering = |family, heights| Lettering::new(family, heights).white_if(square.was_rolled);
    lettering(BOLD, 25..=25).centred().write(picture, cell.cut_left(50), &square.number.to_string());
    lettering(BOLD, 19..=19).centred().write(picture, cell.cut_right(64), &odds(square));
    lettering(SERIF, 12..=18).write(picture, cell, &square.label);
}

pub fn draw_small(picture: &mut Picture, area: Area, squares: &[Square]) {
    let open: Vec<_> = squares.iter().filter(|square| !square.is_hazard).collect();
    marks::fill(picture, area.centred(1, area.height), 0);
    let cells = area.columns(2, 3).flat_map(|column| column.rows(open.len().div_ceil(2), 0));
    for (mut cell, square) in cells.zip(&open) {
        marks::dots(picture, cell);
        cell.cut_top(1);
        let number = cell.cut_left(20);
        if square.was_rolled {
            marks::fill(picture, number, 3);
        }
        let figures = Lettering::new(BOLD, 12..=12).centred().white_if(square.was_rolled);
        figures.write(picture, number, &square.number.to_string());
        let head = cell.cut_top(11).inset(2, 0);
        Lettering::new(LIGHT, 8..=8).write(picture, head, &square.label);
        Lettering::new(LIGHT, 8..=8).flush_right().write(picture, head, &odds(square));
        if let Some(Stake { owner, amount, currency, is_dear }) = &square.stake {
            if *is_dear {
                marks::fill(picture, cell, 2);
            }
            let initial: String = currency.chars().take(1).collect();
            let lettering = Lettering::new(BOLD, 8..=8).white_if(*is_dear);
            lettering.write(picture, cell.inset(2, 0), &format!("{amount}{initial} {owner}"));
        }
    }
}

pub fn draw_small_hazards(picture: &mut Picture, area: Area, squares: &[Square]) {
    let hazards: Vec<_> = squares.iter().filter(|square| square.is_hazard).collect();
    for (mut cell, square) in area.columns(hazards.len(), -1).zip(&hazards) {
        marks::outline(picture, cell, 0, 1);
        if square.was_rolled {
            marks::fill(picture, cell, 0);
        }
        let lettering = |family| Lettering::new(family, 8..=8).white_if(square.was_rolled);
        cell = cell.inset(4, 1);
        lettering(BOLD).write(picture, cell, &format!("{} {}", square.number, square.label));
        lettering(LIGHT).flush_right().write(picture, cell, &odds(square));
    }
}
