//! The chronicle as one file, which holds its own fonts and pictures and runs no script.

use adjudicator_assets::fonts;
use adjudicator_engine::chronicle::{Plate, Poem};
use adjudicator_print::typeset::{Area, Drawing, Svg};
use adjudicator_types::{Problem, SeatId};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::ChronicleFile;
use crate::history::document_error;

const PLATE_WIDTH: f32 = 60.0;

#[derive(Template)]
#[template(path = "chronicle.html")]
struct ChroniclePage<'a> {
    file: &'a ChronicleFile,
}

#[derive(Template)]
#[template(path = "poem_page.html")]
struct PoemPage<'a> {
    file: &'a ChronicleFile,
    poem: &'a Poem,
}

struct Font {
    family: &'static str,
    style: &'static str,
    base64: String,
}

fn picture(width: f32, height: f32, draw: impl FnOnce(&mut Drawing, Area)) -> Svg {
    let (mut drawing, area) = (Drawing::default(), Area::sized(width, height));
    draw(&mut drawing, area);
    Svg::of(&drawing, area)
}

impl ChronicleFile {
    pub fn html(&self) -> Result<Vec<u8>, Problem> {
        ChroniclePage { file: self }.render().map(String::into_bytes).map_err(document_error)
    }

    /// One player's poem, to print on one sheet.
    pub fn poem_html(&self, poet: &SeatId) -> Result<Vec<u8>, Problem> {
        let poem = self.poem_of(poet).ok_or_else(|| Problem::not_found(format!("Seat {poet} has written no poem.")))?;
        PoemPage { file: self, poem }.render().map(String::into_bytes).map_err(document_error)
    }

    fn fonts(&self) -> [Font; 3] {
        let faces = [
            ("Display", "normal", fonts::WEB_DISPLAY),
            ("Text", "normal", fonts::WEB_TEXT),
            ("Text", "italic", fonts::WEB_ITALIC),
        ];
        faces.map(|(family, style, file)| Font { family, style, base64: BASE64_STANDARD.encode(file) })
    }

    fn emblems_svg(&self) -> Svg {
        picture(14.0 * self.emblems.len() as f32, 10.0, |drawing, area| drawing.emblems(area, &self.emblems))
    }

    fn shield_svg(&self, id: &SeatId) -> Svg {
        picture(10.0, 10.0, |drawing, area| drawing.shield(area, self.seat(id)))
    }

    fn plate_svg(&self, plate: &Plate) -> Svg {
        picture(PLATE_WIDTH, PLATE_WIDTH * self.floor_shape(), |drawing, area| self.draw_plate(drawing, area, plate))
    }

    fn race_svg(&self) -> Svg {
        picture(140.0, 80.0, |drawing, area| self.draw_race(drawing, area))
    }
}
