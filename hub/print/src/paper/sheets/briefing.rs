//! The opening speech, in type large enough to read at arm's length.

use crate::paper::PrintJob;
use crate::typeset::{Ink, Letterhead, Page, Style};

pub fn pages(job: &PrintJob) -> Vec<Page> {
    let directions = "To be read aloud, slowly, with more dignity than the occasion deserves.";
    let mut letterhead =
        Letterhead::new(job.size.upright(), "The Adjudicator’s briefing", job.title.as_str(), directions);
    letterhead.body.cut_top(3.0);
    let mut flow = letterhead.flow(1);
    for passage in &job.stationery.briefing {
        flow.space(5.5);
        flow.heading(Style::heading(14.0), &passage.title);
        flow.heading(Style::italic(12.5).inked(Ink::PEPPER), &passage.direction);
        flow.space(0.8);
        flow.paragraph(Style::body(16.0), &passage.speech);
    }
    letterhead.paginate(flow)
}
