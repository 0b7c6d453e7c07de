//! Players' shields and games' emblems.

use std::sync::LazyLock;

use adjudicator_engine::stationery::Emblem;
use serde::Deserialize;

use super::{Area, Drawing, Ink, Pen};

/// On a grid of 40.
const SHIELD: &str = "M3 1h34v20c0 10-9 15-17 18C12 36 3 31 3 21z";
const OUTLINE: Ink = Ink(0x1a0d14);

#[derive(Deserialize)]
struct Arms {
    colour: String,
    shape: String,
}

static ARMS: LazyLock<Vec<Arms>> =
    LazyLock::new(|| serde_json::from_str(adjudicator_assets::SHIELDS).expect("the shields are built in"));

fn outline(area: Area) -> Option<Pen> {
    Some(Pen::new(OUTLINE, (area.square().width() / 36.0).min(0.45)))
}

impl Ink {
    pub fn of_seat(seat: usize) -> Self {
        u32::from_str_radix(ARMS[seat % ARMS.len()].colour.trim_start_matches('#'), 16).map_or(Self::WHITE, Self)
    }
}

impl Drawing {
    /// Draws the shield of the seat with this index. Its symbol tells players apart on a grey printer.
    pub fn shield(&mut self, area: Area, seat: usize) {
        let ((x, y), side) = (area.centre(), area.square().width());
        self.picture(area, SHIELD, 40.0, Ink::of_seat(seat), outline(area));
        self.seat_symbol(Area::around((x, y - side * 0.075), side * 0.55, side * 0.55), seat);
    }

    /// The shape on a seat's shield.
    pub fn seat_symbol(&mut self, area: Area, seat: usize) {
        self.picture(area, &ARMS[seat % ARMS.len()].shape, 24.0, OUTLINE, None);
    }

    pub fn emblem(&mut self, area: Area, emblem: Emblem) {
        for &(path, colour) in emblem.0 {
            self.picture(area, path, 24.0, Ink(colour), outline(area));
        }
    }

    /// In a row in the middle of an area, as tall as it is.
    pub fn emblems(&mut self, area: Area, emblems: &[Emblem]) {
        let row = Area::around(area.centre(), area.height() * 1.4 * emblems.len() as f32, area.height());
        row.grid(emblems.len(), 1, 0.0).zip(emblems).for_each(|(cell, &emblem)| self.emblem(cell, emblem));
    }
}
