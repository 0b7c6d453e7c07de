//! Writes pages as a PDF. This is the only file that uses krilla.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Context, anyhow};
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::{BezPath, PathEl, Shape};
use skrifa::{FontRef, MetadataProvider};

use super::drawing::{Mark, rectangle};
use super::{Drawing, Ink, Page, Pen};
use crate::typeface::{self, Glyph, Shaped};

const POINTS_PER_MILLIMETRE: f32 = 72.0 / 25.4;
/// glibc gives a block of this size back to the system when it is freed. It would keep a smaller one, such as the 20 MB
/// of a Chinese font. Only the pages that are written to cost anything.
const RETURNED_BLOCK: usize = 33 << 20;

/// The fonts that the document has used so far, each with its glyph for a zero-width space.
type Fonts = HashMap<typeface::Font, (Font, Option<u32>)>;

/// Pages under one bookmark.
pub struct Chapter {
    pub title: String,
    pub pages: Vec<Page>,
}

pub fn render(title: &str, chapters: &[Chapter]) -> anyhow::Result<Vec<u8>> {
    let mut fonts = Fonts::new();
    let (mut document, mut outline, mut count) = (Document::new(), Outline::new(), 0);
    for chapter in chapters.iter().filter(|chapter| !chapter.pages.is_empty()) {
        let start = XyzDestination::new(count, Point::from_xy(0.0, 0.0));
        outline.push_child(OutlineNode::new(chapter.title.clone(), start));
        count += chapter.pages.len();
        for Page { width, height, drawing } in &chapter.pages {
            let settings = PageSettings::from_wh(width * POINTS_PER_MILLIMETRE, height * POINTS_PER_MILLIMETRE);
            let mut page = document.start_page_with(settings.context("a page has no size")?);
            let in_millimetres = Transform::from_scale(POINTS_PER_MILLIMETRE, POINTS_PER_MILLIMETRE);
            draw(&mut page.surface(), &mut fonts, drawing, in_millimetres)?;
        }
    }
    document.set_outline(outline);
    document.set_metadata(Metadata::new().title(title.into()).creator("Adjudicator".into()).language("en".into()));
    document.finish().map_err(|error| anyhow!("{error:?}"))
}

fn draw(surface: &mut Surface, fonts: &mut Fonts, drawing: &Drawing, transform: Transform) -> anyhow::Result<()> {
    surface.push_transform(&transform);
    let drawn = drawing.marks.iter().try_for_each(|mark| {
        match mark {
            Mark::Shape { path, fill, pen } => trace(surface, path, *fill, *pen),
            Mark::Code { path, area } => {
                trace(surface, &rectangle(*area).to_path(0.0), Some(Ink::WHITE), None);
                trace(surface, path, Some(Ink::BLACK), None);
            }
            Mark::Text { line, start, size, ink } => {
                set_paint(surface, Some(*ink), None);
                write(surface, fonts, line, *start, *size)?;
            }
            Mark::Group { drawing, by } => draw(surface, fonts, drawing, Transform::from_translate(by.0, by.1))?,
        }
        Ok(())
    });
    surface.pop();
    drawn
}

fn write(
    surface: &mut Surface,
    fonts: &mut Fonts,
    line: &Shaped,
    (mut x, y): (f32, f32),
    size: f32,
) -> anyhow::Result<()> {
    for run in line.left_to_right().chunk_by(|a, b| (a.font, a.level) == (b.font, b.level)) {
        let (font, space) = match fonts.entry(run[0].font) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let font = new.key().read(load).flatten().context("a font cannot be read")?;
                new.insert(font)
            }
        };
        let clusters = run.chunk_by(|a, b| a.letters == b.letters);
        let glyphs: Vec<_> = clusters.flat_map(|cluster| glyphs(cluster, &line.text, *space)).collect();
        surface.draw_glyphs(Point::from_xy(x, y), &glyphs, font.clone(), &line.text, size, false);
        x += size * run.iter().map(|glyph| glyph.advance).sum::<f32>();
    }
    Ok(())
}

fn load(file: &[u8], index: u32) -> Option<(Font, Option<u32>)> {
    let mut copy = Vec::with_capacity(if file.len() > 1 << 20 { RETURNED_BLOCK } else { 0 });
    copy.extend_from_slice(file);
    let space = FontRef::from_index(file, index).ok()?.charmap().map('\u{200b}');
    Some((Font::new(copy.into(), index)?, space.map(u32::from)))
}

/// A PDF reader reverses right-to-left text letter by letter, and so would swap the letters of a ligature. So each
/// letter but the leftmost is given a blank glyph of its own.
fn glyphs(cluster: &[&Glyph], text: &str, space: Option<u32>) -> Vec<KrillaGlyph> {
    let placed =
        |id, advance, (right, up), letters| KrillaGlyph::new(GlyphId::new(id), advance, right, up, 0.0, letters, None);
    match (cluster, space) {
        ([only], Some(space)) if only.level.is_rtl() => {
            let ranges = text[only.letters.clone()].char_indices().rev();
            let ranges =
                ranges.map(|(at, letter)| only.letters.start + at..only.letters.start + at + letter.len_utf8());
            let glyphs = std::iter::once((only.id, only.advance)).chain(std::iter::repeat((space, 0.0)));
            glyphs.zip(ranges).map(|((id, advance), letter)| placed(id, advance, only.offset, letter)).collect()
        }
        _ => cluster.iter().map(|it| placed(it.id, it.advance, it.offset, it.letters.clone())).collect(),
    }
}

fn trace(surface: &mut Surface, path: &BezPath, fill: Option<Ink>, pen: Option<Pen>) {
    if let Some(path) = converted(path) {
        set_paint(surface, fill, pen);
        surface.draw_path(&path);
    }
}

fn set_paint(surface: &mut Surface, fill: Option<Ink>, pen: Option<Pen>) {
    surface.set_fill(fill.map(|ink| Fill { paint: paint(ink), ..Fill::default() }));
    surface.set_stroke(pen.map(|pen| Stroke {
        paint: paint(pen.ink),
        width: pen.width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: pen.dashes.map(|dashes| StrokeDash { array: dashes.into(), offset: 0.0 }),
        ..Stroke::default()
    }));
}

/// Black is given as a grey, so that a printer does not mix it from its colours.
fn paint(ink: Ink) -> Paint {
    let [_, red, green, blue] = ink.0.to_be_bytes();
    if ink == Ink::BLACK { luma::Color::black().into() } else { rgb::Color::new(red, green, blue).into() }
}

fn converted(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(by, to) => builder.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
