use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// Two shapes share a border if they run together for this many centimetres: less is a corner.
const LEAST_BORDER: f64 = 12.0;
/// Edges this close are one piece of tape.
pub(super) const TAPE: f64 = 2.5;
/// A crossing or an overlap of less than this is hidden under the tape.
const HIDDEN: f64 = 2.0 * TAPE;

/// Centimetres right of and below the floor's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Point(pub i32, pub i32);

impl Point {
    pub(super) fn nearest(x: f64, y: f64) -> Self {
        Self(x.round() as i32, y.round() as i32)
    }

    pub(super) fn xy(self) -> (f64, f64) {
        (self.0.into(), self.1.into())
    }

    pub fn distance(self, other: Self) -> f64 {
        let ((x, y), (other_x, other_y)) = (self.xy(), other.xy());
        (x - other_x).hypot(y - other_y)
    }
}

pub(super) fn edges(shape: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    shape.iter().copied().zip(shape.iter().copied().cycle().skip(1))
}

/// The centroid; or, of a shape with no area, its first corner.
pub(super) fn centre(shape: &[Point]) -> Point {
    let (mut area, mut x, mut y) = (0.0, 0.0, 0.0);
    for (from, to) in edges(shape) {
        let ((x0, y0), (x1, y1)) = (from.xy(), to.xy());
        let cross = x0 * y1 - x1 * y0;
        area += cross;
        x += (x0 + x1) * cross;
        y += (y0 + y1) * cross;
    }
    match area == 0.0 {
        true => shape.first().copied().unwrap_or(Point(0, 0)),
        false => Point::nearest(x / (3.0 * area), y / (3.0 * area)),
    }
}

/// The top left and bottom right corners of the box round some points.
pub(super) fn bounds<'a>(points: impl IntoIterator<Item = &'a Point>) -> (Point, Point) {
    points.into_iter().fold((Point(i32::MAX, i32::MAX), Point(i32::MIN, i32::MIN)), |(low, high), point| {
        (Point(low.0.min(point.0), low.1.min(point.1)), Point(high.0.max(point.0), high.1.max(point.1)))
    })
}

/// How far apart two shapes' boxes are. It is below zero if they overlap.
fn gap(a: &[Point], b: &[Point]) -> f64 {
    let ((a_low, a_high), (b_low, b_high)) = (bounds(a), bounds(b));
    (a_low.0 - b_high.0).max(b_low.0 - a_high.0).max(a_low.1 - b_high.1).max(b_low.1 - a_high.1).into()
}

pub(super) fn touch(a: &[Point], b: &[Point]) -> bool {
    gap(a, b) <= TAPE && shared_length(a, b) >= LEAST_BORDER
}

pub(super) fn shared_length(a: &[Point], b: &[Point]) -> f64 {
    edges(a).flat_map(|edge| edges(b).map(move |other| run_together(edge, other))).sum()
}

/// The length over which two edges lie along each other.
fn run_together(a: (Point, Point), b: (Point, Point)) -> f64 {
    let (long, short) = if a.0.distance(a.1) >= b.0.distance(b.1) { (a, b) } else { (b, a) };
    let length = long.0.distance(long.1);
    if length == 0.0 {
        return 0.0;
    }
    let ((start, start_off), (end, end_off)) = (along_and_off(long, short.0), along_and_off(long, short.1));
    match start_off.max(end_off) <= TAPE {
        true => (start.max(end).min(length) - start.min(end).max(0.0)).max(0.0),
        false => 0.0,
    }
}

/// How far a point lies along an edge from its start, and how far to one side. The edge must have a length.
pub(super) fn along_and_off((from, to): (Point, Point), point: Point) -> (f64, f64) {
    let ((x0, y0), (x1, y1), (x, y), length) = (from.xy(), to.xy(), point.xy(), from.distance(to));
    let (dx, dy) = ((x1 - x0) / length, (y1 - y0) / length);
    ((x - x0) * dx + (y - y0) * dy, ((y - y0) * dx - (x - x0) * dy).abs())
}

/// In square centimetres.
pub(super) fn area(shape: &[Point]) -> f64 {
    let cross = |(from, to): (Point, Point)| from.xy().0 * to.xy().1 - to.xy().0 * from.xy().1;
    edges(shape).map(cross).sum::<f64>().abs() / 2.0
}

pub(super) fn perimeter(shape: &[Point]) -> f64 {
    edges(shape).map(|(from, to)| from.distance(to)).sum()
}

/// The stretches of a level line that lie within a shape, from left to right.
fn spans(shape: &[Point], y: f64) -> Vec<(f64, f64)> {
    let crossing = |(from, to): (Point, Point)| {
        let ((x0, y0), (x1, y1)) = (from.xy(), to.xy());
        ((y0 > y) != (y1 > y)).then(|| x0 + (y - y0) / (y1 - y0) * (x1 - x0))
    };
    let mut crossings: Vec<_> = edges(shape).filter_map(crossing).collect();
    crossings.sort_by(f64::total_cmp);
    crossings.chunks_exact(2).map(|ends| (ends[0], ends[1])).collect()
}

/// Whether a point is inside a shape, and more than `clearance` from its outline.
fn lies_within(point: Point, shape: &[Point], clearance: f64) -> bool {
    let (x, y) = point.xy();
    let is_clear = |(from, to): (Point, Point)| {
        let (along, off) = along_and_off((from, to), point);
        off.hypot(along - along.clamp(0.0, from.distance(to))) > clearance
    };
    spans(shape, y).iter().any(|&(left, right)| (left..right).contains(&x))
        && edges(shape).filter(|(from, to)| from != to).all(is_clear)
}

/// Where a label goes: the centroid, unless the shape bends away from it.
pub(super) fn heart(shape: &[Point]) -> Point {
    let (middle, (low, high)) = (centre(shape), bounds(shape));
    let level = |tenths: i32| {
        let y = f64::from(low.1) + f64::from((high.1 - low.1) * tenths) / 10.0;
        spans(shape, y).into_iter().map(move |(left, right)| Point::nearest((left + right) / 2.0, y))
    };
    let clear_by = |clearance: f64| {
        let mut spots = [middle].into_iter().chain([5, 4, 6, 3, 7, 2, 8, 1, 9].into_iter().flat_map(level));
        spots.find(|&spot| lies_within(spot, shape, clearance))
    };
    [25.0, 10.0, 0.0].into_iter().find_map(clear_by).unwrap_or(middle)
}

/// Whether each edge has its ends well to either side of the other.
fn cross(a: (Point, Point), b: (Point, Point)) -> bool {
    let straddles = |(from, to): (Point, Point), (first, second): (Point, Point)| {
        let ((x0, y0), (x1, y1)) = (from.xy(), to.xy());
        let side = |point: Point| (point.xy().1 - y0) * (x1 - x0) - (point.xy().0 - x0) * (y1 - y0);
        side(first) * side(second) < 0.0 && side(first).abs().min(side(second).abs()) > HIDDEN * from.distance(to)
    };
    straddles(a, b) && straddles(b, a)
}

pub(super) fn crosses_itself(shape: &[Point]) -> bool {
    edges(shape).any(|a| edges(shape).any(|b| cross(a, b)))
}

/// By more than the width of the tape.
pub(super) fn overlap(a: &[Point], b: &[Point]) -> bool {
    let enters = |a: &[Point], b: &[Point]| {
        let middles = edges(a).map(|(from, to)| Point(from.0.midpoint(to.0), from.1.midpoint(to.1)));
        a.iter().copied().chain(middles).chain([heart(a)]).any(|point| lies_within(point, b, HIDDEN))
    };
    gap(a, b) < -HIDDEN
        && (edges(a).any(|edge| edges(b).any(|other| cross(edge, other))) || enters(a, b) || enters(b, a))
}
