//! The layout for a small panel, which has no room for the title.

use adjudicator_engine::placard::{Body, Placard};
use adjudicator_hardware::panel::Picture;

use super::area::Area;
use super::faces::{BOLD, LIGHT};
use super::lettering::Lettering;
use super::{marks, squares, standings};

/// Two pixels a module for the usual link, which is 29 modules and the margin.
const CODE_SIDE: i32 = 74;

pub fn draw(picture: &mut Picture, mut page: Area, placard: &Placard, link: &str) {
    if let Some(notice) = &placard.notice {
        let mut foot = page.cut_bottom(26);
        marks::fill(picture, foot, 0);
        foot = foot.inset(3, 1);
        Lettering::new(LIGHT, 8..=8).white_if(true).write(picture, foot.cut_top(12), &notice.label);
        Lettering::new(BOLD, 8..=8).white_if(true).write(picture, foot, &notice.text);
    }
    if let Body::Squares(squares) = &placard.body {
        squares::draw_small_hazards(picture, page.cut_bottom(14), squares);
    }

    let mut side = page.cut_right(CODE_SIDE);
    let code = side.cut_top(CODE_SIDE);
    if !placard.dice.is_empty() {
        let mut tray = side.cut_bottom(19).centred(20 * placard.dice.len() as i32, 19);
        marks::dice(picture, &mut tray, &placard.dice, 17);
    }
    Lettering::new(BOLD, 8..=8).centred().write(picture, side.inset(2, 0), &placard.heading);
    // The code is drawn after the heading, whose accents may rise into its margin.
    marks::qr_code(picture, code, link);

    if let Some(cue) = &placard.cue {
        let mut line = page.cut_top(18).inset(2, 0);
        let taken = Lettering::new(LIGHT, 8..=8).write(picture, line, &cue.label);
        line.cut_left(taken + 5);
        Lettering::new(BOLD, 8..=12).write(picture, line, &cue.text);
    }
    match &placard.body {
        Body::Empty => {}
        Body::Squares(squares) => squares::draw_small(picture, page, squares),
        Body::Standings(table) => standings::draw(picture, page, table, &standings::SMALL),
    }
}
