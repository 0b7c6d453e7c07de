//! The bank holds whatever fruit is not in play.

use super::state::Mornington;
use super::units::Force;

const GRAPES_PER_PLAYER: u16 = 20;
const SPARE_UNITS: u16 = 10;

adjudicator_engine::with_changes! {
    /// Fruit of every sort.
    #[derive(Copy, Default, Eq)]
    pub struct Basket {
        pub grapes: u16,
        pub peppers: u16,
        pub infantry: u16,
        pub cavalry: u16,
        pub artillery: u16,
    }

    /// A basket in which a sort left out takes its default.
    #[derive(Copy)]
    pub struct Helping;
}

impl Basket {
    pub fn standard_bank(players: usize) -> Self {
        let grapes = GRAPES_PER_PLAYER * players as u16;
        Self { grapes, peppers: 0, infantry: SPARE_UNITS, cavalry: SPARE_UNITS, artillery: SPARE_UNITS }
    }

    pub fn plus(self, other: Self) -> Self {
        self.combine(other, u16::saturating_add)
    }

    pub fn minus(self, other: Self) -> Self {
        self.combine(other, u16::saturating_sub)
    }

    pub fn least(self, other: Self) -> Self {
        self.combine(other, u16::min)
    }

    pub fn force(self) -> Force {
        Force { infantry: self.infantry, cavalry: self.cavalry, artillery: self.artillery, ..Force::default() }
    }

    fn combine(self, other: Self, each: fn(u16, u16) -> u16) -> Self {
        Self {
            grapes: each(self.grapes, other.grapes),
            peppers: each(self.peppers, other.peppers),
            infantry: each(self.infantry, other.infantry),
            cavalry: each(self.cavalry, other.cavalry),
            artillery: each(self.artillery, other.artillery),
        }
    }
}

impl Mornington {
    /// What the bank holds, and what it has paid out beyond that. It never refuses.
    pub fn bank_and_overdraft(&self) -> (Basket, Basket) {
        let purses = self.players.values().map(|player| Basket {
            grapes: player.purse.grapes,
            peppers: player.purse.peppers,
            ..Basket::default()
        });
        let forces = self.territories.values().map(|territory| {
            let Force { infantry, cavalry, artillery, .. } = territory.units;
            Basket { infantry, cavalry, artillery, ..Basket::default() }
        });
        let in_play = purses.chain(forces).fold(Basket::default(), Basket::plus);
        (self.supply.minus(in_play), in_play.minus(self.supply))
    }
}
