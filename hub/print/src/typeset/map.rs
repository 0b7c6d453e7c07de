//! A floor, drawn to scale.

use adjudicator_floor::{Floor, Point, Region};
use adjudicator_types::TerritoryId;

use super::{Area, Drawing, Ink, Pen};

pub struct Map<'a> {
    floor: &'a Floor,
    /// What the floor covers.
    pub area: Area,
    /// Millimetres of paper to a centimetre of floor.
    pub scale: f32,
}

impl<'a> Map<'a> {
    /// As large as fits, in the middle of an area.
    pub fn new(floor: &'a Floor, within: Area) -> Self {
        let (width, height) = (floor.width.max(1) as f32, floor.height.max(1) as f32);
        let scale = (within.width() / width).min(within.height() / height);
        Self { floor, area: Area::around(within.centre(), width * scale, height * scale), scale }
    }

    pub fn at(&self, Point(x, y): Point) -> (f32, f32) {
        (self.area.left + x as f32 * self.scale, self.area.top + y as f32 * self.scale)
    }

    /// The territories, and a dotted line between any neighbours that do not touch.
    pub fn draw(&self, drawing: &mut Drawing, pen: Pen, fill: impl Fn(&Region) -> Option<Ink>) {
        for region in &self.floor.territories {
            drawing.polygon(region.shape.iter().map(|&corner| self.at(corner)), fill(region), Some(pen));
        }
        let centre = |id: &TerritoryId| {
            self.floor.territories.iter().find(|region| region.id == *id).map(|it| self.at(it.centre))
        };
        for (from, to) in self.floor.bridges.iter().filter_map(|(a, b)| centre(a).zip(centre(b))) {
            drawing.line(from, to, Pen { ink: Ink::GOLD, ..Pen::FOLD });
        }
    }

    /// Room to write in, round a territory's centre.
    pub fn room_in(&self, region: &Region) -> Area {
        let (x, y) = self.at(region.centre);
        let corners: Vec<_> =
            region.shape.iter().map(|&corner| self.at(corner)).map(|at| (at.0 - x, at.1 - y)).collect();
        let turned: Vec<_> = corners.iter().map(|&(x, y)| (y, x)).collect();
        let rise = 0.62 * reach(&turned);
        let reach_at = |level: f32| reach(&corners.iter().map(|&(x, y)| (x, y - level)).collect::<Vec<_>>());
        Area::around((x, y), 1.85 * reach_at(-rise).min(reach_at(0.0)).min(reach_at(rise)), 2.0 * rise)
    }
}

/// How far the nearest edge of a shape is from the origin, along the x axis.
fn reach(corners: &[(f32, f32)]) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossings =
        edges.filter(|(a, b)| (a.1 > 0.0) != (b.1 > 0.0)).map(|(a, b)| a.0 + (b.0 - a.0) * a.1 / (a.1 - b.1));
    crossings.map(f32::abs).reduce(f32::min).unwrap_or(0.0)
}
