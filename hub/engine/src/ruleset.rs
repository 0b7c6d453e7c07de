use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::Value;

use crate::api_types::ApiTypes;
use crate::ledger::{DamagedLog, Entry, Ledger};
use crate::show::Topic;
use crate::{AllParts, AnyGame, Denial, Planner, PrizeKind, SensitiveFields, reading};

type Opened<E> = Result<Box<dyn AnyGame>, E>;

/// What the hub knows of a game before there is one in progress. Each game's crate has one.
pub struct Ruleset {
    pub name: &'static str,
    /// Makes a new game from an organiser's setup and a seed.
    pub create: fn(&Value, u32) -> Opened<Denial>,
    /// Rebuilds a game from its opening and its log.
    pub replay: fn(Value, Vec<Entry>) -> Opened<DamagedLog>,
    pub demo: fn() -> (&'static str, Value),
    pub api_types: fn(&mut ApiTypes),
    pub sensitive_fields: fn() -> &'static SensitiveFields,
    pub topics: &'static [Topic],
    pub grammar: &'static str,
    /// How many people can play each other.
    pub seats: RangeInclusive<usize>,
    /// What a player can have won beforehand, for a roster to list. Each is a key of a player's `prize` in the setup.
    pub prizes: &'static [PrizeKind],
    /// For a game on a taped floor: its guided plan, and the floors that are drawn and saved for it.
    pub planner: Option<Planner>,
    /// Whether a game is hidden from spectators, unless the organiser says otherwise.
    pub is_private: bool,
}

impl Ruleset {
    /// A public game for two, with no prizes and no planner.
    pub const fn of<G: AllParts>(name: &'static str) -> Self {
        Self {
            name,
            create: |setup, seed| {
                let opening = reading::json(&G::prepare(reading::read_part("setup", setup)?, seed)?);
                replay::<G>(opening, vec![]).map_err(|damage| Denial::Malformed(damage.to_string()))
            },
            replay: replay::<G>,
            demo: G::demo,
            api_types: |types| {
                types.add::<G::Setup>();
                types.add::<G::Command>();
                types.add::<G::View>();
                G::declare_previews(&mut types.typescript);
            },
            sensitive_fields: SensitiveFields::of_game::<G>,
            topics: G::TOPICS,
            grammar: G::GRAMMAR,
            seats: 2..=2,
            prizes: &[],
            planner: None,
            is_private: false,
        }
    }
}

fn replay<G: AllParts>(opening: Value, entries: Vec<Entry>) -> Opened<DamagedLog> {
    Ok(Box::new(Ledger::<G>::replay(opening, entries.into_iter().map(Arc::new).collect())?))
}
