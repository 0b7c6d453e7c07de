//! Whether the hub is fit for a show. Each fault says what to do.

pub mod computer;
pub mod crew;
pub mod devices;
pub mod network;
mod power;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::power::PowerWatch;

#[derive(Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Check {
    /// Stable, such as `disk`.
    pub id: String,
    pub name: String,
    pub verdict: Fitness,
    pub finding: String,
    /// What to do, for a warning or a fault.
    pub remedy: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fitness {
    Good,
    /// There is nothing to check, and a game can do without it.
    Absent,
    /// A game can begin, but it deserves a look.
    Warning,
    Fault,
}

pub struct Finding {
    verdict: Fitness,
    text: String,
    remedy: Option<String>,
}

impl Finding {
    fn good(text: impl Into<String>) -> Self {
        Self { verdict: Fitness::Good, text: text.into(), remedy: None }
    }

    fn absent(text: impl Into<String>) -> Self {
        Self { verdict: Fitness::Absent, ..Self::good(text) }
    }

    fn warning(text: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { verdict: Fitness::Warning, text: text.into(), remedy: Some(remedy.into()) }
    }

    fn fault(text: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { verdict: Fitness::Fault, ..Self::warning(text, remedy) }
    }

    pub fn named(self, id: &str, name: &str) -> Check {
        Check { id: id.into(), name: name.into(), verdict: self.verdict, finding: self.text, remedy: self.remedy }
    }
}
