//! Works out what lies on each label, from the plane of the label's own marker, so that no camera needs calibrating.

use std::ops::RangeInclusive;

use kurbo::{Affine, Point, Vec2};

use crate::{MARKER_SIDE, Marker, SPACING, Tag};

/// How far a flag may lie from its place, in millimetres. Any further, and the vacant marker shows.
const REACH: f64 = 80.0;
/// A flag's apparent area over its label's. One that is being carried over the label is nearer, and looks larger.
const AREA_RATIO: RangeInclusive<f64> = 0.55..=1.7;

/// A label that is clearly seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub territory: usize,
    /// The seat whose flag is on it.
    pub flag: Option<usize>,
    /// Its middle, as shares of the picture's width and height.
    pub at: [f64; 2],
}

impl Tag {
    /// From millimetres right of and below its middle, to the picture. Perspective is left out, because its
    /// corners are too near each other to measure that well.
    fn plane(&self) -> Affine {
        let [a, b, c, d] = self.corners.map(Point::to_vec2);
        let side = 2.0 * f64::from(MARKER_SIDE);
        let (right, down, middle) = ((b - a + c - d) / side, (a - d + b - c) / side, (a + b + c + d) / 4.0);
        Affine::new([right.x, right.y, down.x, down.y, middle.x, middle.y])
    }
}

/// A label is left out if anything hides either of its markers, or if it can be read in two ways.
pub fn read_labels(tags: &[Tag]) -> Vec<Reading> {
    let read = |label: &Tag| {
        let (Marker::Territory(territory), plane) = (Marker::of_tag(label.id), label.plane()) else { return None };
        let (inverse, place) = (plane.inverse(), Vec2::new(SPACING.into(), 0.0));
        let mut on_it = tags.iter().filter(|tag| {
            let relative = inverse * tag.plane();
            (relative.translation() - place).hypot() <= REACH && AREA_RATIO.contains(&relative.determinant())
        });
        let flag = match (Marker::of_tag(on_it.next()?.id), on_it.next()) {
            (Marker::Vacant, None) => None,
            (Marker::Flag(seat), None) => Some(seat),
            _ => return None,
        };
        let middle = plane * (place / 2.0).to_point();
        Some(Reading { territory, flag, at: [middle.x, middle.y] })
    };
    let all = Vec::from_iter(tags.iter().filter_map(read));
    let is_sole = |it: &Reading| all.iter().all(|other| other.territory != it.territory || other.flag == it.flag);
    all.iter().copied().filter(is_sole).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const VACANT: usize = 0;
    const FIRST_FLAG: usize = 1;
    const FIRST_LABEL: usize = 33;

    /// Each tag has its place in millimetres and its size, and is seen turned and foreshortened.
    fn flags(tags: &[(usize, (f64, f64), f64)]) -> Vec<Option<usize>> {
        let view = Affine::scale_non_uniform(0.001, 0.0005) * Affine::rotate(2.0);
        let tag = |&(id, at, size): &(usize, (f64, f64), f64)| {
            let onto = view * Affine::translate(at) * Affine::scale(50.0 * size);
            Tag { id, corners: [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|it| onto * Point::from(it)) }
        };
        read_labels(&Vec::from_iter(tags.iter().map(tag))).iter().map(|reading| reading.flag).collect()
    }

    #[test]
    fn only_a_flag_that_lies_on_the_label_counts() {
        let (label, vacant) = ((FIRST_LABEL, (0.0, 0.0), 1.0), (VACANT, (148.0, 0.0), 1.0));
        assert_eq!(flags(&[label, vacant]), [None]);
        assert_eq!(flags(&[label, (FIRST_FLAG, (175.0, 40.0), 1.0)]), [Some(0)]);
        assert_eq!(flags(&[label, vacant, (FIRST_FLAG, (-148.0, 0.0), 1.0), (2, (280.0, 0.0), 1.0)]), [None]);
        assert_eq!(flags(&[label, (FIRST_FLAG, (148.0, 0.0), 1.5)]), [], "a flag that is being carried");
    }

    #[test]
    fn a_hidden_or_repeated_label_gives_no_reading() {
        let (label, flag) = ((FIRST_LABEL, (0.0, 0.0), 1.0), (FIRST_FLAG, (148.0, 0.0), 1.0));
        assert_eq!([flags(&[label]), flags(&[flag])], [[], []]);
        assert_eq!(flags(&[label, flag, (FIRST_LABEL, (0.0, 900.0), 1.0), (VACANT, (148.0, 900.0), 1.0)]), []);
    }

    #[test]
    fn the_largest_floor_has_a_marker_for_every_territory() {
        assert!(Marker::Territory(399).cells().is_some());
        assert_eq!([Marker::Territory(400).cells(), Marker::Flag(32).cells()], [None, None]);
    }
}
