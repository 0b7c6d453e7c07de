//! The opening speech, in type large enough to read at arm's length.

use crate::paper::Order;
use crate::paper::press::{Ink, Letterhead, Page, Style};

pub fn pages(order: &Order) -> Vec<Page> {
    let directions = "To be read aloud, slowly, with more dignity than the occasion deserves.";
    let mut letterhead =
        Letterhead::new(order.size.upright(), "The Adjudicator’s briefing", order.title.as_str(), directions);
    letterhead.body.cut_top(3.0);
    let mut galley = letterhead.galley(1);
    for passage in &order.stationery.briefing {
        galley.space(5.5);
        galley.heading(Style::heading(14.0), &passage.title);
        galley.heading(Style::aside(12.5).inked(Ink::PEPPER), &passage.direction);
        galley.space(0.8);
        galley.paragraph(Style::body(16.0), &passage.speech);
    }
    letterhead.flow(galley)
}
