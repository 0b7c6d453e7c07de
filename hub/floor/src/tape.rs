//! What it takes to mark a floor out.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::geometry::{TAPE, along_and_off, edges};
use super::{Floor, Point};

// For two people with a tape measure. These are guesses: nobody has timed them on a floor.
const SECONDS_TO_MEASURE_A_POINT: f64 = 12.0;
const SECONDS_TO_START_AND_CUT_A_RUN: f64 = 10.0;
const SECONDS_TO_PRESS_A_METRE: f64 = 8.0;
const SECONDS_TO_STICK_A_LABEL: f64 = 10.0;

/// One straight piece of tape, from left to right or else from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[schema(as = TapeRun)]
#[ts(rename = "TapeRun")]
pub struct Run {
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[non_exhaustive]
pub struct Tape {
    /// From the top of the floor down. An edge that two territories share is taped once.
    pub runs: Vec<Run>,
    /// In centimetres, with nothing to spare.
    pub length: u32,
    /// An estimate for two people, rounded up to five minutes.
    pub minutes: u32,
    /// What the estimate assumes, in a sentence or two.
    pub basis: String,
}

impl Run {
    fn between(a: Point, b: Point) -> Self {
        if (a.0, a.1) <= (b.0, b.1) { Self { from: a, to: b } } else { Self { from: b, to: a } }
    }

    pub fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    /// The one run that covers both, if they meet and lie in a line.
    fn joined(self, other: Self) -> Option<Self> {
        if f64::from((self.from.0 - other.to.0).max(other.from.0 - self.to.0)) > TAPE {
            return None;
        }
        let (long, short) = if self.length() >= other.length() { (self, other) } else { (other, self) };
        let place = |point| along_and_off((long.from, long.to), point);
        let ((a, a_off), (b, b_off)) = (place(short.from), place(short.to));
        let ((first, start), (last, end)) =
            if a <= b { ((short.from, a), (short.to, b)) } else { ((short.to, b), (short.from, a)) };
        (a_off.max(b_off) <= TAPE && start <= long.length() + TAPE && end >= -TAPE).then(|| {
            Self::between(if start < 0.0 { first } else { long.from }, if end > long.length() { last } else { long.to })
        })
    }
}

impl Floor {
    pub fn tape(&self) -> Tape {
        let sides = self.territories.iter().flat_map(|region| edges(&region.shape));
        let mut sides: Vec<_> = sides.filter(|(a, b)| a != b).map(|(a, b)| Run::between(a, b)).collect();
        // The longest go first, since their direction is the surest.
        sides.sort_by(|a, b| b.length().total_cmp(&a.length()));
        let mut runs: Vec<Run> = vec![];
        for mut run in sides {
            while let Some((index, joined)) =
                runs.iter().enumerate().find_map(|(index, laid)| Some((index, laid.joined(run)?)))
            {
                runs.swap_remove(index);
                run = joined;
            }
            runs.push(run);
        }
        runs.sort_by_key(|run| (run.from.1.min(run.to.1), run.from.0, run.to.1, run.to.0));

        let length: f64 = runs.iter().map(|run| run.length()).sum();
        let ends = runs.iter().flat_map(|run| [run.from, run.to]);
        let points = ends.map(|Point(x, y)| (x, y)).collect::<BTreeSet<_>>().len();
        let labels = self.territories.len();
        let seconds = points as f64 * SECONDS_TO_MEASURE_A_POINT
            + runs.len() as f64 * SECONDS_TO_START_AND_CUT_A_RUN
            + length / 100.0 * SECONDS_TO_PRESS_A_METRE
            + labels as f64 * SECONDS_TO_STICK_A_LABEL;
        let basis = format!(
            "For two people: {SECONDS_TO_MEASURE_A_POINT} s to measure each of {points} points, \
             {SECONDS_TO_START_AND_CUT_A_RUN} s to start and cut each of {} runs, {SECONDS_TO_PRESS_A_METRE} s to press \
             down each metre, and {SECONDS_TO_STICK_A_LABEL} s for each of {labels} labels. \
             It is an estimate, and has never been timed on a floor.",
            runs.len()
        );
        Tape { runs, length: length.round() as u32, minutes: 5 * (seconds / 300.0).ceil() as u32, basis }
    }
}
