use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Currency {
    Low,
    High,
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Low { "Low" } else { "High" })
    }
}

/// Some of each currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Coins {
    pub low: u16,
    pub high: u16,
}

impl Coins {
    pub const ONE_OF_EACH: Self = Self { low: 1, high: 1 };

    pub fn of(currency: Currency, amount: u16) -> Self {
        match currency {
            Currency::Low => Self { low: amount, high: 0 },
            Currency::High => Self { low: 0, high: amount },
        }
    }

    pub fn count(self, currency: Currency) -> u16 {
        if currency == Currency::Low { self.low } else { self.high }
    }

    pub fn plus(self, other: Self) -> Self {
        Self { low: self.low.saturating_add(other.low), high: self.high.saturating_add(other.high) }
    }

    pub fn less(self, other: Self) -> Self {
        Self { low: self.low.saturating_sub(other.low), high: self.high.saturating_sub(other.high) }
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = [Currency::Low, Currency::High].into_iter().filter(|currency| self.count(*currency) > 0);
        f.write_str(&adjudicator_engine::listed(
            held.map(|currency| format!("{} {currency}", self.count(currency))),
            "nothing",
        ))
    }
}
