//! The chronicle as a booklet.

use adjudicator_engine::chronicle::{Contender, Deed, Poem};
use adjudicator_print::typeset::pdf::{self, Chapter};
use adjudicator_print::typeset::{Area, Cell, Drawing, Flow, Ink, Letterhead, Page, PaperSize, Pen, Style, Table};
use adjudicator_types::{Problem, SeatId};

use super::ChronicleFile;
use crate::history::document_error;

const PAPER_LINE: &str = ". . . . . . . . . . . . . . . . . . . . . . . .";

fn framed(size: PaperSize) -> (Page, Area) {
    let mut page = size.upright();
    let border = page.within_margins();
    page.drawing.double_frame(border);
    (page, border.inset(10.0, 10.0))
}

/// Adds a row that stays in the same column as what follows.
fn strip(flow: &mut Flow, height: f32, draw: impl FnOnce(&mut Drawing, Area)) {
    let mut drawing = Drawing::default();
    draw(&mut drawing, Area::sized(flow.width, height));
    flow.push(drawing, height);
    flow.keep_with_next();
}

fn rule_off(flow: &mut Flow) {
    let mut drawing = Drawing::default();
    drawing.underline(Area::sized(flow.width, 2.0), Pen::HAIR);
    flow.push(drawing, 2.0);
    flow.space(2.4);
}

impl ChronicleFile {
    pub fn pdf(&self, size: PaperSize) -> Result<Vec<u8>, Problem> {
        let mut chapters = vec![Chapter { title: "The result".into(), pages: vec![self.cover(size)] }];
        let mut add = |title: &str, preface: &str, columns, set: &dyn Fn(&mut Flow)| {
            let letterhead = Letterhead::new(size.upright(), title, self.results.title.as_str(), preface);
            let mut flow = letterhead.flow(columns);
            set(&mut flow);
            chapters.push(Chapter { title: title.into(), pages: letterhead.paginate(flow) });
        };
        add("The story", "As the commentators told it.", 2, &|flow| self.set_story(flow));
        let preface = format!("Each player’s {}, as the game went on.", self.results.measure);
        add("The race", &preface, 1, &|flow| self.set_figures(flow));
        for section in &self.chronicle.sections {
            add(&section.title, &section.preface, 2, &|flow| {
                section.deeds.iter().for_each(|deed| self.set_deed(flow, deed));
            });
        }
        add("The premises", "What each player was dealt to live by.", 2, &|flow| self.set_premises(flow));
        let poems = self.poems().into_iter().flat_map(|poem| self.poem_pages(size, poem)).collect();
        chapters.push(Chapter { title: "The poems".into(), pages: poems });

        for (number, page) in (1..).zip(chapters.iter_mut().flat_map(|chapter| &mut chapter.pages)).skip(1) {
            let foot = Area::around((page.width / 2.0, page.height - 8.0), 20.0, 4.5);
            Style::italic(9.0).centred().write(&mut page.drawing, foot, &format!("{number}"));
        }
        pdf::render(&format!("{}: the chronicle", self.results.title), &chapters).map_err(document_error)
    }

    fn cover(&self, size: PaperSize) -> Page {
        let ((mut page, mut body), players) = (framed(size), &self.results.players);
        let drawing = &mut page.drawing;
        Style::italic(10.0).centred().write(drawing, body.cut_bottom(6.0), &self.credit_line());
        let row_height = (118.0 / players.len().max(1) as f32).min(11.0);
        let spare = (body.height() - 112.0 - row_height * players.len() as f32).max(0.0);
        body.cut_top(spare * 0.35);
        drawing.emblems(body.cut_top(13.0), &self.emblems);
        body.cut_top(4.0);
        Style::italic(16.0).centred().write(drawing, body.cut_top(8.0), "The chronicle of");
        Style::heading(36.0).centred().write(drawing, body.cut_top(26.0), self.results.title.as_str());
        Style::body(12.0).inked(Ink::QUIET).centred().write(drawing, body.cut_top(7.0), &self.subtitle());
        drawing.flourish(body.cut_top(9.0).inset(30.0, 0.0));
        let winners = self.winners();
        let shields = body.cut_top(17.0);
        let shields = Area::around(shields.centre(), (19.0 * winners.len() as f32).min(shields.width()), 17.0);
        shields.grid(winners.len(), 1, 0.0).zip(winners).for_each(|(cell, winner)| drawing.shield(cell, winner.seat));
        Style::heading(19.0).inked(Ink::PEPPER).centred().write(drawing, body.cut_top(13.0), &self.winner_line());
        body.cut_top(3.0 + spare * 0.15);

        let counts = self.results.figure_names().map(|name| (name, 4));
        let columns = [("", 2), ("", 14), ("", 9), (self.results.measure, 5)].into_iter().chain(counts);
        let columns: Vec<_> = columns.map(|(heading, share)| (heading.to_owned(), share)).collect();
        let rows = players.iter().map(|player| {
            let who = [
                Cell::Text(player.place.to_string()),
                Cell::Player(player.seat, player.name.to_string()),
                Cell::Text(self.epitaph(&player.id).into()),
                Cell::Text(player.score.to_string()),
            ];
            who.into_iter().chain(player.figures.values().map(|count| Cell::Text(count.to_string()))).collect()
        });
        let mut flow = Flow::new(body.width());
        Table { columns: &columns, row_height, points: 10.0 }.set(&mut flow, rows);
        flow.fill_area(drawing, body);
        page
    }

    fn put_shield(&self, drawing: &mut Drawing, area: &mut Area, id: Option<&SeatId>) {
        if let Some(id) = id {
            drawing.shield(area.cut_left(area.height().min(6.0)).inset(0.2, 0.2), self.seat(id));
            area.cut_left(1.2);
        }
    }

    fn set_story(&self, flow: &mut Flow) {
        for paragraph in &self.story {
            strip(flow, 4.6, |drawing, mut area| {
                self.put_shield(drawing, &mut area, paragraph.seat.as_ref());
                let desk = if paragraph.is_quoted { " · from the desk" } else { "" };
                Style::heading(8.5).inked(Ink::GOLD).write(drawing, area, &(self.time(&paragraph.at) + desk));
            });
            let style = if paragraph.is_quoted { Style::italic(11.0).inked(Ink::AUBERGINE) } else { Style::body(11.0) };
            flow.paragraph(style, &paragraph.text);
            flow.space(3.0);
        }
    }

    fn set_figures(&self, flow: &mut Flow) {
        let (width, plates) = (flow.width, &self.chronicle.course.plates);
        let mut block = |height: f32, draw: &dyn Fn(&mut Drawing, Area)| {
            let mut drawing = Drawing::default();
            draw(&mut drawing, Area::sized(width, height));
            flow.push(drawing, height);
        };
        if !self.race.is_empty() {
            block(if plates.is_empty() { 120.0 } else { 68.0 }, &|drawing, area| self.draw_race(drawing, area));
        } else if plates.is_empty() {
            return;
        }
        for players in self.results.players.chunks(5) {
            block(6.0, &|drawing, area| {
                for (mut cell, player) in area.inset(0.0, 0.6).grid(5, 1, 2.0).zip(players) {
                    self.put_shield(drawing, &mut cell, Some(&player.id));
                    Style::bold(9.5).write(drawing, cell, player.name.as_str());
                }
            });
        }
        if !plates.is_empty() {
            block(13.0, &|drawing, mut area| Style::heading(15.0).write(drawing, area.cut_bottom(9.0), "The map"));
        }
        for row in plates.chunks(3) {
            block((width / 3.0 * self.floor_shape()).min(41.0) + 6.5, &|drawing, area| {
                for (mut cell, plate) in area.grid(3, 1, 4.0).zip(row) {
                    Style::heading(9.0).inked(Ink::GOLD).centred().write(
                        drawing,
                        cell.cut_bottom(6.5),
                        &self.time(&plate.at),
                    );
                    self.draw_plate(drawing, cell, plate);
                }
            });
        }
    }

    fn set_deed(&self, flow: &mut Flow, deed: &Deed) {
        let title = Style::heading(10.5).inked(if deed.fell { Ink::QUIET } else { Ink::AUBERGINE });
        let is_long = title.width(&deed.title) > flow.width - 13.0;
        strip(flow, if is_long { 10.0 } else { 5.5 }, |drawing, mut area| {
            Style::heading(8.5).inked(Ink::GOLD).flush_right().write(
                drawing,
                area.cut_right(13.0),
                &self.time_of(deed),
            );
            title.write(drawing, area, &deed.title);
        });
        flow.paragraph(Style::body(10.5), &deed.text);
        flow.keep_with_next();
        for Contender { seat, name, total, sum, won } in &deed.contenders {
            strip(flow, 5.2, |drawing, mut area| {
                self.put_shield(drawing, &mut area, Some(seat));
                let style = if *won { Style::bold(11.0) } else { Style::body(11.0) };
                style.flush_right().write(drawing, area.cut_right(10.0), &total.to_string());
                style.write(drawing, area, name);
            });
            flow.heading(Style::body(8.5).inked(Ink::QUIET), sum);
        }
        flow.space(0.6);
        if !deed.byline.is_empty() {
            strip(flow, 5.0, |drawing, mut area| {
                self.put_shield(drawing, &mut area, deed.seat.as_ref());
                Style::bold(9.5).write(drawing, area, &deed.byline);
            });
        }
        flow.heading(Style::italic(10.0).inked(if deed.fell { Ink::PEPPER } else { Ink::QUIET }), &deed.fate);
        rule_off(flow);
    }

    fn set_premises(&self, flow: &mut Flow) {
        for card in &self.premises {
            let (title, text) = (card.character.to_string(), card.text.to_string());
            let (byline, seat) = (self.name(&card.player).into(), Some(card.player.clone()));
            self.set_deed(flow, &Deed { title, text, byline, seat, ..Deed::default() });
        }
    }

    /// As large as fits on one page. Only lines far longer than any pentameter need a second.
    fn poem_pages(&self, size: PaperSize, poem: &Poem) -> Vec<Page> {
        let (mut page, mut body) = framed(size);
        let drawing = &mut page.drawing;
        drawing.shield(body.cut_top(14.0), self.seat(&poem.seat));
        Style::heading(24.0).inked(Ink::PEPPER).centred().write(drawing, body.cut_top(14.0), self.name(&poem.seat));
        Style::italic(13.0).centred().write(drawing, body.cut_top(7.0), self.epitaph(&poem.seat));
        drawing.flourish(body.cut_top(9.0).inset(50.0, 0.0));
        Style::italic(11.0).centred().write(drawing, body.cut_bottom(8.0), &poem.footnote);

        let lines = || poem.stanzas.iter().flatten().map(|line| if line.is_empty() { PAPER_LINE } else { line });
        let rows = lines().count() as f32 + 0.7 * poem.stanzas.len() as f32;
        let extent = |style: &Style| {
            (lines().map(|line| style.width(line)).fold(0.0, f32::max) + 1.0, rows * style.line_height() * 1.15)
        };
        let styles = (9..=19_u8).rev().map(|points| Style::italic(points.into()).inked(Ink::BLACK));
        let fits = |style: &Style| extent(style).0 <= body.width() && extent(style).1 <= body.height();
        let style = styles.into_iter().find(fits).unwrap_or(Style::italic(9.0).inked(Ink::BLACK));
        let (width, height) = extent(&style);
        let mut flow = Flow::new(width.min(body.width()));
        for stanza in &poem.stanzas {
            for line in stanza {
                flow.paragraph(style, if line.is_empty() { PAPER_LINE } else { line });
                flow.space(0.15 * style.line_height());
            }
            flow.space(0.8 * style.line_height());
        }
        body.cut_top(((body.height() - height) * 0.35).max(0.0));
        Letterhead { page, body: Area::around(body.centre(), flow.width, body.height()) }.paginate(flow)
    }
}
