//! Courses of uneven bricks: one long run of tape for each row, then short cuts across.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Grid, Point};

/// Every measure is a multiple of this, so that it can be read off a tape measure.
const STEP: i32 = 5;

pub(super) fn lay(grid: Grid, rng: &mut ChaCha8Rng) -> Vec<Vec<Vec<Point>>> {
    let courses = jittered((1..grid.rows).map(|row| row * grid.cell_height), grid.height(), 2, rng);
    let course = |(row, edges): (usize, &[i32])| {
        let (top, bottom) = (edges[0], edges[1]);
        // Odd rows are offset by half a brick. Their end bricks are long, since nobody could stand in a half.
        let (cuts, offset) = if row % 2 == 0 { (grid.columns, 0) } else { (grid.columns - 1, grid.cell_width / 2) };
        let cuts = jittered((1..cuts).map(|cut| cut * grid.cell_width + offset), grid.width(), 3, rng);
        let brick = |x: &[i32]| vec![Point(x[0], top), Point(x[1], top), Point(x[1], bottom), Point(x[0], bottom)];
        cuts.windows(2).map(brick).collect()
    };
    courses.windows(2).enumerate().map(course).collect()
}

/// Zero, the cuts each moved by up to so many steps, and the far end.
fn jittered(cuts: impl Iterator<Item = i32>, end: i32, steps: i32, rng: &mut ChaCha8Rng) -> Vec<i32> {
    let moved = cuts.map(|cut| cut + STEP * rng.random_range(-steps..=steps));
    [0].into_iter().chain(moved).chain([end]).collect()
}
