//! A floor of territories: made from a seed, or given and then checked and drawn.

mod bricks;
mod cells;
mod flaws;
mod geometry;
mod given;
mod layout;
mod names;
mod sites;
mod sketch;
mod stands;
mod tape;
mod terrain;

use std::collections::{BTreeMap, BTreeSet};

use adjudicator_types::{Name, TerritoryId};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::flaws::Warning;
pub use self::geometry::Point;
pub use self::given::GivenTerritory;
pub use self::layout::Layout;
pub use self::sites::Survey;
pub use self::stands::{CameraPlan, Stand};
pub use self::tape::{Run, Tape};
pub use self::terrain::{Terrain, Yield};

pub type Border = (TerritoryId, TerritoryId);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Floor {
    /// In centimetres, like every measure here.
    pub width: i32,
    pub height: i32,
    pub territories: Vec<Region>,
    #[schema(value_type = Vec<Vec<TerritoryId>>)]
    pub borders: Vec<Border>,
    /// The borders between shapes that do not touch, which a map draws as lines.
    #[schema(value_type = Vec<Vec<TerritoryId>>)]
    pub bridges: Vec<Border>,
}

/// A territory as it lies on the floor, apart from what is in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Region {
    pub id: TerritoryId,
    /// Short enough to shout, such as C4.
    pub label: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    pub shape: Vec<Point>,
    pub centre: Point,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    /// Long straight runs, quick to tape.
    #[default]
    Bricks,
    Voronoi,
}

/// Either `territories` with their `borders`, or a `pattern` and a `seed` to make them from.
#[derive(Clone, Debug, Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct FloorPlan {
    pub pattern: Option<Pattern>,
    pub seed: Option<u32>,
    pub territories: Option<Vec<GivenTerritory>>,
    /// May be left out if every territory has a shape.
    #[schema(value_type = Option<Vec<Vec<TerritoryId>>>)]
    pub borders: Option<Vec<Border>>,
}

/// How many territories lie across and down a floor that is made from a seed.
#[derive(Clone, Copy)]
pub struct Grid {
    columns: i32,
    rows: i32,
    cell_width: i32,
    cell_height: i32,
}

impl Grid {
    /// About a square metre each: room for a person and their fruit.
    pub const CELL: (i32, i32) = (120, 100);
    /// With fewer, every territory is on the rim.
    const LEAST_ROWS: i32 = 3;

    /// Wider than deep, like a projector's picture.
    fn holding(territories: usize) -> Self {
        Self::in_rows((territories as f64 / 1.45).sqrt().round() as i32, territories, Self::CELL)
    }

    fn in_rows(rows: i32, territories: usize, (cell_width, cell_height): (i32, i32)) -> Self {
        Self { rows, columns: (territories as f64 / f64::from(rows)).round() as i32, cell_width, cell_height }
    }

    /// As near the usual proportions as a space allows.
    pub fn within((width, height): (i32, i32), territories: usize, cell: (i32, i32)) -> Option<Self> {
        let usual = Self::holding(territories).rows;
        let grids = (Self::LEAST_ROWS..=2 * usual).map(|rows| Self::in_rows(rows, territories, cell));
        grids
            .filter(|grid| grid.width() <= width && grid.height() <= height)
            .min_by_key(|grid| grid.rows.abs_diff(usual))
    }

    fn width(self) -> i32 {
        self.columns * self.cell_width
    }

    fn height(self) -> i32 {
        self.rows * self.cell_height
    }
}

impl Floor {
    /// A floor of about so many territories.
    pub fn generate(pattern: Pattern, territories: usize, seed: u32) -> Self {
        Self::on(Grid::holding(territories), pattern, seed)
    }

    pub fn on(grid: Grid, pattern: Pattern, seed: u32) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
        let rows = match pattern {
            Pattern::Bricks => bricks::lay(grid, &mut rng),
            Pattern::Voronoi => cells::grow(grid, &mut rng),
        };
        let mut names = names::shuffled(&mut rng);
        let mut regions = vec![];
        for (letter, row) in ('A'..).zip(rows) {
            for (number, shape) in (1..).zip(row) {
                let label = format!("{letter}{number}");
                regions.push(Region {
                    id: TerritoryId::known(label.to_lowercase()),
                    label: Name::known(label),
                    name: names.next(),
                    centre: geometry::centre(&shape),
                    shape,
                });
            }
        }
        let borders = touching(&regions);
        Self { width: grid.width(), height: grid.height(), territories: regions, borders, bridges: vec![] }
    }

    pub fn neighbours(&self) -> BTreeMap<TerritoryId, BTreeSet<TerritoryId>> {
        let mut neighbours = BTreeMap::<_, BTreeSet<_>>::new();
        for (a, b) in &self.borders {
            neighbours.entry(a.clone()).or_default().insert(b.clone());
            neighbours.entry(b.clone()).or_default().insert(a.clone());
        }
        neighbours
    }
}

/// Each pair once.
pub fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().enumerate().flat_map(move |(index, a)| items[index + 1..].iter().map(move |b| (a, b)))
}

fn touching(regions: &[Region]) -> Vec<Border> {
    pairs(regions)
        .filter(|(a, b)| geometry::touch(&a.shape, &b.shape))
        .map(|(a, b)| (a.id.clone(), b.id.clone()))
        .collect()
}
