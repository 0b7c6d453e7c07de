//! Free Voronoi cells, for organisers with time and tape to spare.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use voronoice::{BoundingBox, VoronoiBuilder};

use super::{Grid, Point};

pub(super) fn grow(grid: Grid, rng: &mut ChaCha8Rng) -> Vec<Vec<Vec<Point>>> {
    let (width, height) = (f64::from(grid.width()), f64::from(grid.height()));
    // Sites stray from a grid, so that a label such as C4 still says roughly where to look.
    let mut sites = vec![];
    for row in 0..grid.rows {
        let stagger = if row % 2 == 0 { -0.15 } else { 0.15 };
        for column in 0..grid.columns {
            sites.push(voronoice::Point {
                x: (f64::from(column) + 0.5 + stagger + rng.random_range(-0.33..0.33)) * f64::from(grid.cell_width),
                y: (f64::from(row) + 0.5 + rng.random_range(-0.4..0.4)) * f64::from(grid.cell_height),
            });
        }
    }
    let diagram = VoronoiBuilder::default()
        .set_sites(sites)
        .set_bounding_box(BoundingBox::new(voronoice::Point { x: width / 2.0, y: height / 2.0 }, width, height))
        .set_lloyd_relaxation_iterations(1)
        .build()
        .expect("sites in several rows are not all in one line");
    let outline = |cell: voronoice::VoronoiCell| {
        let mut shape: Vec<_> = cell.iter_vertices().map(|corner| Point::nearest(corner.x, corner.y)).collect();
        shape.dedup();
        shape
    };
    let shapes: Vec<_> = diagram.iter_cells().map(outline).collect();
    shapes.chunks(grid.columns as usize).map(<[_]>::to_vec).collect()
}
