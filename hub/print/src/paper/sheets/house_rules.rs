//! The rules carried over from an earlier game, large enough for a wall.

use crate::paper::Order;
use crate::paper::press::{Letterhead, Page, Style};

pub fn pages(order: &Order, title: &str) -> Vec<Page> {
    let directions = "In force from the first move. No veto can touch them.";
    let mut letterhead = Letterhead::new(order.size.upright(), title, order.title.as_str(), directions);
    letterhead.body.cut_top(3.0);
    let mut galley = letterhead.galley(1);
    for rule in &order.stationery.house_rules {
        galley.space(8.0);
        galley.heading(Style::heading(20.0), &rule.title);
        galley.heading(Style::aside(12.5), &rule.byline);
        galley.space(1.0);
        galley.paragraph(Style::body(19.0), &rule.text);
    }
    letterhead.flow(galley)
}
