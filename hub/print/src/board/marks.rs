//! Everything on the board that is not lettering.

use adjudicator_hardware::panel::Picture;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    PrimitiveStyle, PrimitiveStyleBuilder, Rectangle, RoundedRectangle, StrokeAlignment,
};

use super::area::Area;
use crate::qr;

fn rounded(area: Area, radius: u32) -> RoundedRectangle {
    RoundedRectangle::with_equal_corners(area.rectangle(), Size::new_equal(radius))
}

pub fn fill(picture: &mut Picture, area: Area, radius: u32) {
    let Ok(()) = rounded(area, radius).into_styled(PrimitiveStyle::with_fill(BinaryColor::On)).draw(picture);
}

pub fn outline(picture: &mut Picture, area: Area, radius: u32, weight: u32) {
    let pen = PrimitiveStyleBuilder::new().stroke_color(BinaryColor::On).stroke_alignment(StrokeAlignment::Inside);
    let Ok(()) = rounded(area, radius).into_styled(pen.stroke_width(weight).build()).draw(picture);
}

/// Diagonal bars, as on a barrier.
pub fn stripes(picture: &mut Picture, area: Area, pitch: i32) {
    let is_black = |point: &Point| (point.x - area.x + point.y - area.y) % pitch < pitch / 2;
    area.rectangle().points().filter(is_black).for_each(|point| picture.set(point, true));
}

/// A faint line along the top.
pub fn dots(picture: &mut Picture, area: Area) {
    (area.x..area.x + area.width).step_by(3).for_each(|x| picture.set(Point::new(x, area.y), true));
}

/// Cuts room for the dice from the right of `area`.
pub fn dice(picture: &mut Picture, area: &mut Area, faces: &[u8], side: i32) {
    for &face in faces.iter().rev() {
        let die = area.cut_right(side + side / 8).centred(side, side);
        fill(picture, die, side as u32 / 6);
        for &(across, down) in pips(face) {
            let centre = die.rectangle().center() + Point::new(across, down) * ((side * 2 + 1) / 7);
            let width = (side as u32 / 5) | 1;
            // The smallest circle is a cross, so a small pip is left square.
            let corner = Size::new_equal(if width > 3 { width / 2 } else { 0 });
            let pip =
                RoundedRectangle::with_equal_corners(Rectangle::with_center(centre, Size::new_equal(width)), corner);
            let Ok(()) = pip.into_styled(PrimitiveStyle::with_fill(BinaryColor::Off)).draw(picture);
        }
    }
}

fn pips(face: u8) -> &'static [(i32, i32)] {
    const ODD: [(i32, i32); 5] = [(0, 0), (1, -1), (-1, 1), (-1, -1), (1, 1)];
    const EVEN: [(i32, i32); 6] = [(1, -1), (-1, 1), (-1, -1), (1, 1), (-1, 0), (1, 0)];
    let pips: &[_] = if face.is_multiple_of(2) { &EVEN } else { &ODD };
    pips.get(..face.into()).unwrap_or_default()
}

/// As large as whole pixels allow, with its margin inside `area`. A link that cannot fit leaves it blank.
pub fn qr_code(picture: &mut Picture, area: Area, link: &str) {
    let Ok(modules) = qr::modules(link) else { return };
    let scale = area.width.min(area.height) / modules.len() as i32;
    let code = area.centred(scale * modules.len() as i32, scale * modules.len() as i32);
    for point in code.rectangle().points() {
        picture.set(point, modules[((point.y - code.y) / scale) as usize][((point.x - code.x) / scale) as usize]);
    }
}
