//! The rules carried over from an earlier game, large enough for a wall.

use crate::paper::PrintJob;
use crate::typeset::{Letterhead, Page, Style};

pub fn pages(job: &PrintJob, title: &str) -> Vec<Page> {
    let directions = "In force from the first move. No veto can touch them.";
    let mut letterhead = Letterhead::new(job.size.upright(), title, job.title.as_str(), directions);
    letterhead.body.cut_top(3.0);
    let mut flow = letterhead.flow(1);
    for rule in &job.stationery.house_rules {
        flow.space(8.0);
        flow.heading(Style::heading(20.0), &rule.title);
        flow.heading(Style::italic(12.5), &rule.byline);
        flow.space(1.0);
        flow.paragraph(Style::body(19.0), &rule.text);
    }
    letterhead.paginate(flow)
}
