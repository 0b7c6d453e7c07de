//! Typesetting, for any document. Lengths are in millimetres from the top left, and type sizes are in points.
//!
//! A [`Drawing`] is a list of marks. A [`Style`] sets text in one, a [`Flow`] splits text and tables of any length into
//! columns or pages, and [`pdf`] writes the [`Page`]s to a file.

mod area;
mod drawing;
mod flow;
mod map;
mod page;
pub mod pdf;
pub mod raster;
mod shields;
mod svg;
mod table;
mod text;

pub use self::area::Area;
#[cfg(test)]
pub use self::drawing::Mark;
pub use self::drawing::{Drawing, Ink, Pen};
pub use self::flow::Flow;
pub use self::map::Map;
pub use self::page::{Letterhead, Page, PaperSize};
pub use self::svg::Svg;
pub use self::table::{Cell, Table};
pub use self::text::Style;
