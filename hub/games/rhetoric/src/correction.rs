//! Putting the record right.

use adjudicator_engine::{Refusal, Ruled};

use super::figure::Sheet;
use super::purse::Coins;
use super::{Decision, Event};

/// Two counts, of which one left out stays as it is.
type Counts = (Option<u16>, Option<u16>);

const COUNT_LIMIT: u16 = 999;

impl Decision<'_, '_> {
    pub fn correct(&mut self, (low, high): Counts, (nature, artifice): Counts) -> Ruled {
        let courtier = self.named_courtier()?;
        if [low, high, nature, artifice].into_iter().flatten().any(|count| count > COUNT_LIMIT) {
            return Err(Refusal::new("too-many", format!("A purse or a column holds {COUNT_LIMIT} at most.")));
        }
        let (purse, sheet) = (courtier.purse, courtier.sheet);
        self.emit(Event::Corrected {
            player: courtier.id,
            purse: Coins { low: low.unwrap_or(purse.low), high: high.unwrap_or(purse.high) },
            sheet: Sheet { nature: nature.unwrap_or(sheet.nature), artifice: artifice.unwrap_or(sheet.artifice) },
        })?;
        self.settle_out_of_turn()
    }
}
