//! High and low rhetoric: the chart of figures, and the two columns of a sheet that they score in.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::purse::{Coins, Currency};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Column {
    Nature,
    Artifice,
}

impl Column {
    pub fn currency(self) -> Currency {
        if self == Self::Nature { Currency::Low } else { Currency::High }
    }

    pub fn coin(self) -> Coins {
        Coins::of(self.currency(), 1)
    }

    pub fn other(self) -> Self {
        if self == Self::Nature { Self::Artifice } else { Self::Nature }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Nature { "Nature" } else { "Artifice" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    Innuendo,
    Pun,
    CulturalAllusion,
    Hyperbole,
    Cliche,
    MixedMetaphor,
    Repetition,
    Personification,
    /// A low figure that is not on the chart.
    Nature,
    Alliteration,
    InternalRhyme,
    LiteraryAllusion,
    Metaphor,
    Synecdoche,
    Irony,
    Opposition,
    Metatext,
    /// A high figure that is not on the chart.
    Artifice,
}

impl Figure {
    pub const CHART: [Self; 18] = [
        Self::Innuendo,
        Self::Pun,
        Self::CulturalAllusion,
        Self::Hyperbole,
        Self::Cliche,
        Self::MixedMetaphor,
        Self::Repetition,
        Self::Personification,
        Self::Nature,
        Self::Alliteration,
        Self::InternalRhyme,
        Self::LiteraryAllusion,
        Self::Metaphor,
        Self::Synecdoche,
        Self::Irony,
        Self::Opposition,
        Self::Metatext,
        Self::Artifice,
    ];

    pub fn column(self) -> Column {
        use Figure::*;
        match self {
            Innuendo | Pun | CulturalAllusion | Hyperbole | Cliche | MixedMetaphor | Repetition | Personification
            | Nature => Column::Nature,
            Alliteration | InternalRhyme | LiteraryAllusion | Metaphor | Synecdoche | Irony | Opposition | Metatext
            | Artifice => Column::Artifice,
        }
    }

    pub fn is_named(self) -> bool {
        !matches!(self, Self::Nature | Self::Artifice)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cliche => f.write_str("cliché"),
            Self::Nature | Self::Artifice => write!(f, "a figure of {}", self.column()),
            _ => f.write_str(&adjudicator_engine::reading::json(self).as_str().unwrap_or_default().replace('-', " ")),
        }
    }
}

/// One point, claimed for one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub figure: Figure,
    /// Where it scores. Null once it has been struck.
    pub column: Option<Column>,
}

impl Claim {
    pub fn of(figure: Figure) -> Self {
        Self { figure, column: Some(figure.column()) }
    }

    /// Whether no veto has touched it.
    pub fn stands_as_made(self) -> bool {
        self == Self::of(self.figure)
    }
}

/// The totals of a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub nature: u16,
    pub artifice: u16,
}

impl Sheet {
    pub fn score(&mut self, column: Column, points: i16) {
        let total = if column == Column::Nature { &mut self.nature } else { &mut self.artifice };
        *total = total.saturating_add_signed(points);
    }
}
