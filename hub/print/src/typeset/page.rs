//! Paper sizes, and the headings and margins that pages share.

use std::rc::Rc;

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Area, Drawing, Flow, Ink, Pen, Style};

/// Wider than the strip that an office printer cannot reach.
const MARGIN: f32 = 11.0;
const GUTTER: f32 = 7.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PaperSize {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    pub drawing: Drawing,
}

impl PaperSize {
    pub fn upright(self) -> Page {
        let (width, height) = if self == Self::A4 { (210.0, 297.0) } else { (215.9, 279.4) };
        Page { width, height, drawing: Drawing::default() }
    }

    pub fn sideways(self) -> Page {
        let page = self.upright();
        Page { width: page.height, height: page.width, ..page }
    }
}

impl Page {
    pub fn within_margins(&self) -> Area {
        Area::sized(self.width, self.height).inset(MARGIN, MARGIN)
    }
}

/// A page with a heading, which is copied for each page of the content.
pub struct Letterhead {
    pub page: Page,
    /// What the heading leaves free.
    pub body: Area,
}

impl Letterhead {
    /// The heading of a sheet that is kept whole. `subtitle` names what it belongs to.
    pub fn new(mut page: Page, title: &str, subtitle: &str, directions: &str) -> Self {
        let mut body = page.within_margins();
        let mut head = body.cut_top(11.0);
        page.drawing.underline(head, Pen::THREAD);
        Style::italic(11.0).flush_right().write(&mut page.drawing, head.cut_right(head.width() * 0.33), subtitle);
        head.cut_right(4.0);
        Style::heading(20.0).write(&mut page.drawing, head, title);
        Style::body(10.5).inked(Ink::QUIET).write(&mut page.drawing, body.cut_top(9.0), directions);
        Self { page, body }
    }

    /// The small heading of a sheet that is cut up.
    pub fn offcut(mut page: Page, title: &str, directions: &str) -> Self {
        let mut body = page.within_margins();
        let mut head = body.cut_top(7.0);
        head.cut_bottom(1.5);
        let style = Style::heading(10.0);
        style.write(&mut page.drawing, head.cut_left(style.width(title) + 3.0), title);
        Style::italic(9.0).flush_right().write(&mut page.drawing, head, directions);
        Self { page, body }
    }

    pub fn flow(&self, columns: usize) -> Flow {
        Flow::new((self.body.width() + GUTTER) / columns as f32 - GUTTER)
    }

    /// Lays a flow out on as many pages as it needs.
    pub fn paginate(&self, mut flow: Flow) -> Vec<Page> {
        let columns = ((self.body.width() + GUTTER) / (flow.width + GUTTER)).round().max(1.0) as usize;
        let mut pages = vec![];
        while !flow.is_empty() {
            let mut page = self.page.clone();
            self.body.grid(columns, 1, GUTTER).for_each(|column| flow.fill_area(&mut page.drawing, column));
            pages.push(page);
        }
        pages
    }

    /// Pages with so many copies of each drawing, to cut out.
    pub fn copies(&self, grid: (usize, usize), drawings: Vec<Rc<Drawing>>, each: usize) -> anyhow::Result<Vec<Page>> {
        let copies = Vec::from_iter(drawings.into_iter().flat_map(|drawing| std::iter::repeat_n(drawing, each)));
        self.cut_outs(grid, &copies, |drawing, cell, copy| {
            drawing.place(copy.clone(), (cell.left, cell.top));
            Ok(())
        })
    }

    /// Pages of things to cut out, so many across and down.
    pub fn cut_outs<T>(
        &self,
        (across, down): (usize, usize),
        things: &[T],
        mut draw: impl FnMut(&mut Drawing, Area, &T) -> anyhow::Result<()>,
    ) -> anyhow::Result<Vec<Page>> {
        let fill = |things: &[T]| {
            let mut page = self.page.clone();
            for (index, (cell, thing)) in self.body.grid(across, down, 0.0).zip(things).enumerate() {
                // Each edge is drawn once, or the dashes of two neighbours would fill each other's gaps.
                let Area { left, top, right, bottom } = cell;
                page.drawing.underline(cell, Pen::CUT);
                page.drawing.line((right, top), (right, bottom), Pen::CUT);
                if index < across {
                    page.drawing.line((left, top), (right, top), Pen::CUT);
                }
                if index % across == 0 {
                    page.drawing.line((left, top), (left, bottom), Pen::CUT);
                }
                draw(&mut page.drawing, cell, thing)?;
            }
            Ok(page)
        };
        things.chunks(across * down).map(fill).collect()
    }
}
