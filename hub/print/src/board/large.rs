//! For a panel that is read across a table: a banner, whose turn it is, and the body under them.

use adjudicator_engine::placard::{Body, Placard};
use adjudicator_hardware::panel::Picture;

use super::area::Area;
use super::faces::{BOLD, SERIF};
use super::lettering::Lettering;
use super::{marks, squares, standings};

/// Four pixels a module for the usual link, which is 29 modules and the margin.
const CODE_SIDE: i32 = 148;

pub fn draw(picture: &mut Picture, mut page: Area, title: &str, placard: &Placard, link: &str) {
    let mut head = page.cut_top(CODE_SIDE);
    marks::qr_code(picture, head.cut_right(CODE_SIDE), link);
    head.cut_left(4);
    head.cut_top(4);
    banner(picture, head.cut_top(46), &placard.heading, title);

    let mut news = head.inset(0, 4);
    news.cut_left(10);
    marks::dice(picture, &mut news, &placard.dice, 71);
    let cue = placard.cue.iter().map(|cue| (&cue.label, &cue.text, 19..=42));
    let notice = placard.notice.iter().map(|notice| (&notice.label, &notice.text, 14..=25));
    let items: Vec<_> = cue.chain(notice).collect();
    if items.is_empty() {
        Lettering::new(BOLD, 19..=31).write(picture, news, "Scan the code to follow along");
    }
    for (mut area, (label, text, heights)) in news.columns(items.len(), 16).zip(items) {
        Lettering::new(SERIF, 14..=18).write(picture, area.cut_top(28), label);
        Lettering::new(BOLD, heights).write(picture, area, text);
    }

    page.cut_bottom(4);
    match &placard.body {
        Body::Empty => {}
        Body::Squares(squares) => squares::draw_large(picture, page.inset(4, 0), squares),
        Body::Standings(table) => standings::draw(picture, page.inset(4, 0), table, &standings::LARGE),
    }
}

fn banner(picture: &mut Picture, area: Area, heading: &str, title: &str) {
    marks::fill(picture, area, 8);
    let mut line = area.inset(12, 4);
    let taken = Lettering::new(SERIF, 18..=25).white_if(true).write(picture, line, heading);
    line.cut_left(taken + 24);
    Lettering::new(SERIF, 14..=14).white_if(true).flush_right().write(picture, line.inset(0, 4), title);
}
