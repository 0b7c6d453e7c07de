//! Shapes for a floor that is given only as a graph: tiles placed so that distance on the map follows distance in moves.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::Point;
use super::sites::distances;

const SPACING: f64 = 130.0;
const TILE_RADIUS: f64 = 54.0;
const ROUNDS: usize = 60;

type Spot = (f64, f64);

pub(super) fn draw(count: usize, links: &BTreeSet<(usize, usize)>) -> Vec<Vec<Point>> {
    let mut moves = distances(count, links.iter().copied());
    // Islands stand just beyond the farthest territory that can be reached.
    let beyond = moves.iter().flatten().filter(|&&moves| moves != u32::MAX).max().map_or(1, |most| most + 1);
    moves.iter_mut().flatten().for_each(|moves| *moves = (*moves).min(beyond));

    let mut spots = first_guess(&moves);
    for _ in 0..ROUNDS {
        relax(&mut spots, &moves);
    }
    lay_lengthways(&mut spots);
    let mut placed: Vec<Spot> = vec![];
    for spot in spots {
        placed.push(free_spot_near(spot, &placed));
    }
    placed.into_iter().map(tile).collect()
}

/// Places each territory by its distance from three that are far apart.
fn first_guess(moves: &[Vec<u32>]) -> Vec<Spot> {
    let all = || 0..moves.len();
    let a = all().max_by_key(|&i| moves[0][i]).unwrap_or(0);
    let b = all().max_by_key(|&i| moves[a][i]).unwrap_or(0);
    let c = all().max_by_key(|&i| (moves[a][i].min(moves[b][i]), all().map(|j| moves[i][j]).sum::<u32>())).unwrap_or(0);
    // The nudge parts territories that are alike in all three distances.
    let spot = |i: usize| {
        let (sin, cos) = (i as f64 * 2.4).sin_cos();
        (f64::from(moves[b][i]) - f64::from(moves[a][i]) + 0.01 * cos, f64::from(moves[c][i]) + 0.01 * sin)
    };
    all().map(spot).collect()
}

/// One round of stress majorisation.
fn relax(spots: &mut [Spot], moves: &[Vec<u32>]) {
    for i in 0..spots.len() {
        let (mut x, mut y, mut total) = (0.0, 0.0, 0.0);
        for (j, other) in spots.iter().enumerate().filter(|&(j, _)| j != i) {
            let wanted = f64::from(moves[i][j]);
            let (dx, dy) = (spots[i].0 - other.0, spots[i].1 - other.1);
            let (stretch, weight) = (wanted / dx.hypot(dy).max(1e-6), wanted.powi(-2));
            x += weight * (other.0 + dx * stretch);
            y += weight * (other.1 + dy * stretch);
            total += weight;
        }
        spots[i] = (x / total, y / total);
    }
}

/// Turns the drawing so that its long axis lies across the screen.
fn lay_lengthways(spots: &mut [Spot]) {
    let count = spots.len() as f64;
    let middle = spots.iter().fold((0.0, 0.0), |sum, spot| (sum.0 + spot.0 / count, sum.1 + spot.1 / count));
    let centred = |spot: &Spot| (spot.0 - middle.0, spot.1 - middle.1);
    let (skew, spread) =
        spots.iter().map(centred).fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x * y, sum.1 + x * x - y * y));
    let (sin, cos) = (0.5 * f64::atan2(2.0 * skew, spread)).sin_cos();
    for spot in spots {
        let (x, y) = centred(spot);
        *spot = (x * cos + y * sin, y * cos - x * sin);
    }
}

/// The first spot on a spiral outwards where a tile covers no other.
fn free_spot_near(spot: Spot, placed: &[Spot]) -> Spot {
    let spiral = (0..).map(|step| {
        let (radius, (sin, cos)) = (0.2 * f64::from(step).sqrt(), (f64::from(step) * 2.4).sin_cos());
        (spot.0 + radius * cos, spot.1 + radius * sin)
    });
    let is_free =
        |at: &Spot| placed.iter().all(|other| (at.0 - other.0).hypot(at.1 - other.1) * SPACING > 2.1 * TILE_RADIUS);
    spiral.take(100_000).find(is_free).unwrap_or(spot)
}

fn tile((x, y): Spot) -> Vec<Point> {
    let corner = |corner: i32| {
        let (sin, cos) = ((f64::from(corner) + 0.5) * TAU / 8.0).sin_cos();
        Point::nearest(x * SPACING + TILE_RADIUS * cos, y * SPACING + TILE_RADIUS * sin)
    };
    (0..8).map(corner).collect()
}
