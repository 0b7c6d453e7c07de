use adjudicator_engine::show::tally;
use adjudicator_engine::{Refusal, Ruled, Secret};

use super::map::Province;
use super::piece::{Colour, Size, UnitId};
use super::resource::Works;
use super::side::Side;
use super::turn::Phase;
use super::{Decision, Event, OneNight};

const GRUNTS_EACH: usize = 30;
const LEAST_POINTS: u32 = 3;
const PROVINCES_FOR_A_POINT: u32 = 3;
const POINTS_FOR_A_TEMPLE: u32 = 2;

/// What can be recruited, by the number of its hidden cores.
pub const RANKS: [Size; 3] = [Size::Grunt, Size::Drone, Size::Queen];

pub fn price(size: Size) -> u32 {
    (1..).zip(RANKS).find(|(_, rank)| *rank == size).map_or(0, |(price, _)| price)
}

impl OneNight {
    pub fn income(&self, side: Side) -> u32 {
        let temples = self.upgraded(side, Works::Temple).count() as u32;
        (self.held(side).len() as u32 / PROVINCES_FOR_A_POINT).max(LEAST_POINTS) + temples * POINTS_FOR_A_TEMPLE
    }

    pub fn spare_grunts(&self, side: Side) -> usize {
        GRUNTS_EACH.saturating_sub(self.army(side).filter(|unit| unit.form.size == Size::Grunt).count())
    }
}

impl Decision<'_, '_> {
    pub fn recruit(&mut self, side: Side, province: Province, cores: &[Colour], count: u8) -> Ruled {
        self.enter(side, Phase::Recruit)?;
        self.must_hold(side, province)?;
        let Some(&size) = RANKS.get(cores.len()).filter(|_| count > 0) else {
            let detail = "Recruit at least one: a grunt has no cores, a minor piece one, and a major piece two.";
            return Err(Refusal::new("bad-units", detail));
        };
        let (cost, points) = (price(size) * u32::from(count), self.game.turn.points);
        if cost > points {
            let cost = tally(cost, "recruitment point", "recruitment points");
            return Err(Refusal::new("cannot-afford", format!("That costs {cost}, and you have {points}.")));
        }
        let spare = self.game.spare_grunts(side);
        if size == Size::Grunt && usize::from(count) > spare {
            return Err(Refusal::new(
                "no-grunts",
                format!("A side has {GRUNTS_EACH} grunts, and you have {spare} to spare."),
            ));
        }
        self.raise(side, province, cores.to_vec(), count, true)
    }

    pub fn raise(
        &mut self,
        side: Side,
        province: Province,
        cores: Vec<Colour>,
        count: u8,
        is_recruited: bool,
    ) -> Ruled {
        let units = (1..=count).map(|nth| UnitId(self.game.counts.units.saturating_add(nth.into()))).collect();
        let size = RANKS[cores.len().min(RANKS.len() - 1)];
        self.emit(Event::Raised { side, province, size, units, is_recruited, hidden: Some(Secret(cores)) })
    }
}
