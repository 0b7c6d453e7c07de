//! Where to put cameras round a floor, so that each label is read by one.

use adjudicator_types::TerritoryId;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Floor, Point, Region};

/// A lighting stand, in centimetres.
const HEIGHT: i32 = 250;
/// From the edge of the floor. It is the narrowest walkway that a plan leaves.
const SETBACK: i32 = 50;
/// In pixels: 1080p video from a phone's main camera, which takes in about 65 degrees.
const FOCAL_LENGTH: f64 = 1500.0;
/// Half of the picture, less room for the label itself and for a careless aim.
const HALF_PICTURE: (f64, f64) = (840.0, 470.0);
/// What the 10 cm of a marker must measure in the picture, along the line of sight.
const LEAST_PIXELS: f64 = 16.0;
const PLACES_ON_A_SIDE: i32 = 24;
const AIMS: [f64; 4] = [170.0, 210.0, 250.0, 290.0];
const TURNS: [f64; 5] = [0.0, -0.35, 0.35, -0.7, 0.7];

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Stand {
    pub at: Point,
    /// What is in the middle of its picture.
    pub aim: Point,
    pub sees: Vec<TerritoryId>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct CameraPlan {
    /// Of every camera, above the floor.
    pub height: i32,
    pub stands: Vec<Stand>,
    /// Too far from the edge for a stand.
    pub unseen: Vec<TerritoryId>,
}

/// A place, the direction that it faces, and how far away along the floor it is aimed.
#[derive(Clone, Copy)]
struct Pose(Point, f64, f64);

impl Pose {
    fn reads(self, region: &Region) -> bool {
        let Self(Point(x, y), facing, aim) = self;
        let (dx, dy, height) = (f64::from(region.centre.0 - x), f64::from(region.centre.1 - y), f64::from(HEIGHT));
        let ((sin, cos), slant) = (facing.sin_cos(), aim.hypot(height));
        let (ahead, aside) = (dx * cos + dy * sin, dy * cos - dx * sin);
        let (depth, rise) = ((ahead * aim + height * height) / slant, height * (ahead - aim) / slant);
        let scale = FOCAL_LENGTH / depth;
        (aside * scale).abs() <= HALF_PICTURE.0
            && (rise * scale).abs() <= HALF_PICTURE.1
            && 10.0 * scale * height / dx.hypot(dy).hypot(height) >= LEAST_PIXELS
    }
}

impl Floor {
    /// It takes each label to lie in the middle of its territory.
    pub fn camera_plan(&self) -> CameraPlan {
        let sights = |pose: Pose| {
            let read = self.territories.iter().enumerate().filter(|(_, region)| pose.reads(region));
            (pose, Vec::from_iter(read.map(|(index, _)| index)))
        };
        let poses = Vec::from_iter(self.poses().map(sights));
        let mut watchers = vec![0_u32; self.territories.len()];
        poses.iter().flat_map(|(_, read)| read).for_each(|&index| watchers[index] += 1);
        // A territory that few poses can read is served first, or it would need a camera of its own at the end.
        let mut worth = Vec::from_iter(watchers.iter().map(|&count| 1.0 / f64::from(count.max(1)).sqrt()));
        let mut stands = vec![];
        loop {
            let gains = poses.iter().map(|it| (it, it.1.iter().map(|&index| worth[index]).sum::<f64>()));
            let best = gains.filter(|(_, gain)| *gain > 0.0).min_by(|a, b| b.1.total_cmp(&a.1));
            let Some(((Pose(at, facing, aim), read), _)) = best else { break };
            read.iter().for_each(|&index| worth[index] = 0.0);
            let aim = Point::nearest(f64::from(at.0) + aim * facing.cos(), f64::from(at.1) + aim * facing.sin());
            stands.push(Stand { at: *at, aim, sees: read.iter().map(|&it| self.territories[it].id.clone()).collect() });
        }
        stands.sort_by_key(|stand| (stand.at.1, stand.at.0));
        let unseen = self.territories.iter().zip(watchers).filter(|(_, count)| *count == 0);
        CameraPlan { height: HEIGHT, stands, unseen: unseen.map(|(region, _)| region.id.clone()).collect() }
    }

    fn poses(&self) -> impl Iterator<Item = Pose> {
        use std::f64::consts::{FRAC_PI_2, PI};
        let places = (0..=PLACES_ON_A_SIDE).flat_map(|step| {
            let [x, y] = [self.width, self.height].map(|side| side * step / PLACES_ON_A_SIDE / 10 * 10);
            [
                (Point(x, -SETBACK), FRAC_PI_2),
                (Point(x, self.height + SETBACK), -FRAC_PI_2),
                (Point(-SETBACK, y), 0.0),
                (Point(self.width + SETBACK, y), PI),
            ]
        });
        places.flat_map(|(at, inward)| {
            TURNS.into_iter().flat_map(move |turn| AIMS.map(|aim| Pose(at, inward + turn, aim)))
        })
    }
}
