//! Half a page for each player and official: who they are, their code, and what they need to know.

use std::rc::Rc;

use adjudicator_engine::stationery::Topic;
use adjudicator_types::{CERTIFICATE_WARNING, Role, SeatId};

use crate::paper::{PrintJob, RoleCode};
use crate::typeset::{Area, Drawing, Flow, Ink, Letterhead, Page, Pen, Style};

const DIRECTIONS: &str = "Cut along the dashes. A code lets anybody in, so hand each card to its owner.";
const OFFICIALS: [(Role, &str); 3] =
    [(Role::Adjudicator, "The Adjudicator"), (Role::Clerk, "Clerk"), (Role::Commentator, "Commentator")];
const ONE_CODE: &str = "Scan once. Your phone then leads you to each of your games.";
const GUTTER: f32 = 5.0;

struct Card<'a> {
    seat: Option<usize>,
    name: &'a str,
    place: &'a str,
    /// A player whose code has been revoked has none.
    pass: Option<&'a RoleCode>,
    topics: &'a [Topic],
}

pub fn for_players(job: &PrintJob, title: &str) -> anyhow::Result<Vec<Page>> {
    let card = |seat, id: &SeatId, name, place| {
        let pass = job.codes.iter().filter(|pass| pass.seat.as_ref() == Some(id)).max_by_key(|pass| pass.number);
        Card { seat, name, place, pass, topics: &job.stationery.crib }
    };
    let place = |id| job.stationery.places.get(id).map_or("", String::as_str);
    let cards: Vec<_> = match &job.people {
        Some(people) => {
            let wanted = people.iter().filter(|(id, _)| job.only.as_ref().is_none_or(|only| id == only));
            wanted.map(|(id, name)| card(None, id, name.as_str(), ONE_CODE)).collect()
        }
        None => job.players().map(|(index, it)| card(Some(index), &it.id, it.name.as_str(), place(&it.id))).collect(),
    };
    pages(job, title, &cards)
}

pub fn for_officials(job: &PrintJob, title: &str) -> anyhow::Result<Vec<Page>> {
    let cards = OFFICIALS.iter().flat_map(|(role, name)| {
        let passes: Vec<_> = job.codes.iter().filter(|pass| pass.role == *role).map(Some).collect();
        let passes = if passes.is_empty() { vec![None] } else { passes };
        let topics = job.stationery.duties.get(role).map_or(&[][..], Vec::as_slice);
        passes.into_iter().map(move |pass| Card { seat: None, name, place: &job.stationery.game, pass, topics })
    });
    pages(job, title, &cards.collect::<Vec<_>>())
}

fn pages(job: &PrintJob, title: &str, cards: &[Card]) -> anyhow::Result<Vec<Page>> {
    let mut latest: Option<(&[Topic], Rc<Drawing>)> = None;
    Letterhead::offcut(job.size.upright(), title, DIRECTIONS).cut_outs((1, 2), cards, |drawing, cell, card| {
        let mut body = cell.inset(6.0, 5.0);
        draw_head(drawing, body.cut_top(21.0), job, card);
        body.cut_top(3.0);
        draw_code(drawing, body.cut_left(48.0), job, card.pass)?;
        drawing.divide(body.cut_left(8.0), Pen::HAIR);
        let advice = format!("{CERTIFICATE_WARNING} On an iPhone, scan with the Camera, so that it opens in Safari.");
        Style::italic(8.5).write(drawing, body.cut_bottom(8.0), &advice);
        body.cut_bottom(1.0);
        // Every player has the same crib, so it is set once.
        latest.take_if(|(topics, _)| !std::ptr::eq(*topics, card.topics));
        let (_, crib) = latest.get_or_insert_with(|| (card.topics, set_to_fit(card.topics, body).into()));
        drawing.place(crib.clone(), (body.left, body.top));
        Ok(())
    })
}

fn draw_head(drawing: &mut Drawing, mut head: Area, job: &PrintJob, card: &Card) {
    drawing.underline(head, Pen::THREAD);
    head.cut_bottom(2.0);
    if let Some(seat) = card.seat {
        drawing.shield(head.cut_left(18.0), seat);
        head.cut_left(3.0);
    }
    let mut corner = head.cut_right(44.0);
    let emblems = &job.stationery.emblems;
    drawing.emblems(corner.cut_top(9.0).cut_right(8.4 * emblems.len() as f32).inset(0.0, 1.5), emblems);
    Style::italic(10.0).flush_right().write(drawing, corner, job.title.as_str());
    head.cut_right(3.0);
    Style::italic(12.0).write(drawing, head.cut_bottom(6.0), card.place);
    Style::heading(24.0).write(drawing, head, card.name);
}

fn draw_code(drawing: &mut Drawing, mut column: Area, job: &PrintJob, pass: Option<&RoleCode>) -> anyhow::Result<()> {
    let words = Style::body(10.0).centred();
    let Some(pass) = pass else {
        words.write(drawing, column, "Ask the organiser for a code.");
        return Ok(());
    };
    let network = job.wifi.as_ref().map_or("the game’s Wi-Fi".into(), |it| format!("the Wi-Fi “{}”", it.name));
    words.write(drawing, column.cut_top(13.0), &format!("Join {network}, turn mobile data off, and scan:"));
    drawing.code(column.cut_top(48.0), &pass.link)?;
    let status = if pass.is_taken { "It is in use already." } else { "It works on one device." };
    Style::italic(8.5).centred().write(drawing, column.cut_bottom(5.0), &format!("Code {}. {status}", pass.number));
    words.write(drawing, column.cut_top(4.5), "Or go to");
    Style::bold(11.0).centred().write(drawing, column.cut_top(6.0), &format!("{}/join", job.address()));
    words.write(drawing, column.cut_top(4.5), "and type");
    Style::bold(24.0).inked(Ink::BLACK).centred().write(drawing, column.cut_top(11.0), &pass.code);
    Ok(())
}

/// In two columns, in the largest type that leaves nothing over.
fn set_to_fit(topics: &[Topic], area: Area) -> Drawing {
    let columns: Vec<_> = Area::sized(area.width(), area.height()).grid(2, 1, GUTTER).collect();
    let set = |points: f32| {
        let mut flow = Flow::new(columns[0].width());
        for topic in topics {
            flow.space(points * 0.2);
            flow.heading(Style::heading(points * 0.95).inked(Ink::PEPPER), &topic.title);
            flow.block(Style::body(points), &topic.text);
        }
        flow.balanced(&columns)
    };
    (12..=26).rev().find_map(|halves| set(halves as f32 / 2.0)).unwrap_or_default()
}
