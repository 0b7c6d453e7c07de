//! The floors that a hub keeps for reuse. They are in the database, so that a backup holds them.

mod file;
mod rows;

use adjudicator_engine::Planner;
use adjudicator_types::{Name, Problem, random_letters};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::file::{SIZE_LIMIT, SavedFloor};
use crate::registry::Registry;
use crate::store::Store;

const FLOOR_LIMIT: usize = 200;
const ID_LIMIT: usize = 40;
/// A name is cut to this length before a number is appended.
const STEM_LENGTH: usize = 110;

/// Chosen by whoever saves the floor, so that saving twice makes one floor.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "String")]
pub struct FloorId(String);

#[derive(Serialize, TS, ToSchema)]
pub struct FloorListing {
    pub id: FloorId,
    pub ruleset: String,
    pub name: Name,
    /// Given on saving. It is also the ETag of the floor's file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub version: Option<String>,
}

pub struct Floors(pub Store);

impl FloorId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for FloorId {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        match (1..=ID_LIMIT).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        {
            true => Ok(Self(id)),
            false => Err(format!("a floor's id is 1 to {ID_LIMIT} letters, digits and hyphens")),
        }
    }
}

impl Floors {
    pub async fn list(&self) -> Result<Vec<FloorListing>, Problem> {
        self.0.read(rows::list).await
    }

    pub async fn get(&self, id: FloorId) -> Result<SavedFloor, Problem> {
        let floor = self.0.read(move |db| rows::get(db, &id)).await?;
        floor.ok_or_else(|| Problem::not_found("There is no such floor on this hub."))
    }

    /// Without an id, a floor that is here already is not added again. A name that is taken gets a number. With the
    /// `version` that the caller began from, a floor that somebody else has saved since is not replaced.
    pub async fn save(
        &self,
        id: Option<FloorId>,
        mut floor: SavedFloor,
        version: Option<String>,
    ) -> Result<FloorListing, Problem> {
        let save = move |db: &rusqlite::Connection| {
            let stored = id.as_ref().filter(|_| version.is_some()).map(|id| rows::get(db, id)).transpose()?.flatten();
            if stored.is_some_and(|stored| Some(stored.version()) != version && stored != floor) {
                return Ok(Err(Problem::conflict(
                    "floor-changed",
                    "Another device has saved this floor since you opened it.",
                )));
            }
            let mut others = rows::list(db)?;
            others.retain(|other| Some(&other.id) != id.as_ref());
            let is_full = others.len() >= FLOOR_LIMIT;
            for name in numbered(floor.name.clone()) {
                floor.name = name;
                let Some(namesake) = others.iter().position(|other| other.name == floor.name) else { break };
                if id.is_none() && rows::get(db, &others[namesake].id)?.as_ref() == Some(&floor) {
                    return Ok(Ok(FloorListing { version: Some(floor.version()), ..others.swap_remove(namesake) }));
                }
            }
            if is_full {
                let detail = format!("A hub keeps {FLOOR_LIMIT} floors. Delete one first.");
                return Ok(Err(Problem::refused("too-many-floors", detail)));
            }
            let id = id.unwrap_or_else(|| FloorId(random_letters(12).to_lowercase()));
            rows::set(db, &id, &floor)?;
            Ok(Ok(FloorListing { id, version: Some(floor.version()), ruleset: floor.ruleset, name: floor.name }))
        };
        self.0.write(save).await?
    }

    pub async fn delete(&self, id: FloorId) -> Result<(), Problem> {
        self.0.write(move |db| rows::delete(db, &id)).await
    }
}

/// "Hall", "Hall (2)", "Hall (3)" and so on.
fn numbered(name: Name) -> impl Iterator<Item = Name> {
    let stem: String = name.as_str().chars().take(STEM_LENGTH).collect();
    let numbers = 2..=FLOOR_LIMIT + 1;
    [name].into_iter().chain(numbers.filter_map(move |number| format!("{stem} ({number})").parse().ok()))
}

pub fn planner_of(registry: Registry, ruleset: &str) -> Result<&'static Planner, Problem> {
    let planner = registry.ruleset(ruleset)?.planner.as_ref();
    planner.ok_or_else(|| Problem::refused("no-floor", format!("The ruleset {ruleset} is not played on a floor.")))
}
