//! How to join: the code, and the address for a phone that cannot scan it.

use adjudicator_hardware::panel::Picture;

use super::area::Area;
use super::faces::{BOLD, LIGHT, SERIF};
use super::lettering::Lettering;
use super::marks;

const STEPS: [&str; 3] = ["Join the hall's Wi-Fi", "Turn mobile data off", "Scan the code"];

fn address(link: &str) -> &str {
    link.trim_start_matches("http://")
}

pub fn draw_large(picture: &mut Picture, page: Area, headline: &str, link: &str) {
    marks::outline(picture, page.inset(4, 4), 14, 4);
    marks::outline(picture, page.inset(12, 12), 8, 1);
    let mut page = page.inset(20, 20);
    let foot = page.cut_bottom(76);
    marks::fill(picture, foot, 8);
    Lettering::new(BOLD, 14..=42).centred().white_if(true).write(picture, foot.inset(16, 6), address(link));
    marks::qr_code(picture, page.cut_right(page.height.min(page.width / 2) - 28), link);

    page.cut_left(16);
    page.cut_top(24);
    Lettering::new(SERIF, 25..=25).write(picture, page.cut_top(40), "Adjudicator");
    Lettering::new(BOLD, 25..=42).write(picture, page.cut_top(72), headline);
    marks::fill(picture, page.cut_top(24).inset(0, 10), 0);
    for (number, (mut line, step)) in (1..).zip(page.inset(0, 10).rows(STEPS.len(), 0).zip(STEPS)) {
        let disc = line.cut_left(46).centred(46, 46);
        marks::fill(picture, disc, 23);
        Lettering::new(BOLD, 25..=25).centred().white_if(true).write(picture, disc, &number.to_string());
        line.cut_left(14);
        Lettering::new(BOLD, 14..=25).write(picture, line, step);
    }
}

pub fn draw_small(picture: &mut Picture, mut page: Area, headline: &str, link: &str) {
    let foot = page.cut_bottom(17);
    marks::fill(picture, foot, 0);
    Lettering::new(BOLD, 8..=12).centred().white_if(true).write(picture, foot.inset(2, 0), address(link));
    marks::qr_code(picture, page.cut_right(page.height), link);

    page.cut_left(6);
    page.cut_top(4);
    Lettering::new(LIGHT, 8..=8).write(picture, page.cut_top(12), "Adjudicator");
    Lettering::new(SERIF, 12..=18).write(picture, page.cut_top(28), headline);
    marks::fill(picture, page.cut_top(4).cut_bottom(2), 0);
    for (number, (line, step)) in (1..).zip(page.inset(0, 4).rows(STEPS.len(), 0).zip(STEPS)) {
        Lettering::new(BOLD, 8..=11).write(picture, line, &format!("{number}. {step}"));
    }
}
