use serde_json::Value;

use crate::ledger::{DamagedLog, Entry, Ledger, SecretKeys};
use crate::published::{self, Schemas, TypeScript};
use crate::show::Commentary;
use crate::{AnyGame, Denial, Game, Planner, PrizeKind, TextKeys, reading};

type Opened<E> = Result<Box<dyn AnyGame>, E>;

pub struct Ruleset {
    pub name: &'static str,
    /// Makes a new game from an organiser's setup and a seed.
    pub create: fn(&Value, u32) -> Opened<Denial>,
    /// Rebuilds a game from its opening and its log.
    pub replay: fn(Value, Vec<Entry>) -> Opened<DamagedLog>,
    pub demo: fn() -> (&'static str, Value),
    /// Its setup, commands and view, for the OpenAPI description.
    pub schemas: fn() -> Schemas,
    /// The same, for the screens.
    pub declare: fn(&mut TypeScript),
    /// What an export leaves out.
    pub secret_keys: SecretKeys,
    pub text_keys: TextKeys,
    pub prizes: &'static [PrizeKind],
    pub commentary: Commentary,
    pub planner: Option<Planner>,
    /// Whether a game is private unless the organiser says otherwise.
    pub is_private: bool,
}

impl Ruleset {
    pub const fn of<G: Game>(name: &'static str) -> Self {
        Self {
            name,
            create: create::<G>,
            replay: replay::<G>,
            demo: G::demo,
            schemas: published::schemas::<G>,
            declare: published::declare::<G>,
            secret_keys: G::SECRET_KEYS,
            text_keys: G::TEXT_KEYS,
            prizes: G::PRIZES,
            commentary: G::COMMENTARY,
            planner: G::PLANNER,
            is_private: G::IS_PRIVATE,
        }
    }
}

fn create<G: Game>(setup: &Value, seed: u32) -> Opened<Denial> {
    let setup = reading::read(setup).map_err(|fault| Denial::Malformed(format!("In the setup, {fault}")))?;
    let opening = reading::json(&G::prepare(setup, seed)?);
    replay::<G>(opening, vec![]).map_err(|damage| Denial::Malformed(damage.to_string()))
}

fn replay<G: Game>(opening: Value, entries: Vec<Entry>) -> Opened<DamagedLog> {
    Ok(Box::new(Ledger::<G>::replay(opening, entries)?))
}
