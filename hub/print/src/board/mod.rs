//! Lays a placard out for a panel of any size. Nothing here knows which game it is drawing.

mod area;
mod content;
mod faces;
mod large;
mod lettering;
mod marks;
mod outline;
mod poster;
mod small;
mod squares;
mod standings;
#[cfg(test)]
mod tests;

use adjudicator_engine::placard::Placard;
use adjudicator_hardware::panel::Picture;
use embedded_graphics::geometry::{OriginDimensions, Size};

use self::area::Area;
pub use self::content::BoardContent;

/// A panel of this size is read from across a table, and a smaller one from close up.
fn is_large(size: Size) -> bool {
    size.width >= 640 && size.height >= 384
}

fn placard(size: Size, title: &str, placard: &Placard, link: &str) -> Picture {
    let mut picture = Picture::white(size);
    match is_large(size) {
        true => large::draw(&mut picture, Area::of(size), title, placard, link),
        false => small::draw(&mut picture, Area::of(size), placard, link),
    }
    picture
}

/// How to reach `link`, under a headline.
fn poster(size: Size, headline: &str, link: &str) -> Picture {
    let mut picture = Picture::white(size);
    match is_large(size) {
        true => poster::draw_large(&mut picture, Area::of(size), headline, link),
        false => poster::draw_small(&mut picture, Area::of(size), headline, link),
    }
    picture
}

pub fn png(picture: &Picture) -> anyhow::Result<Vec<u8>> {
    crate::bitmap::png(picture.size().width, picture.size().height, &picture.inverted_bytes())
}
