//! Recruits at the front, attacks where the sum is good, and takes whatever land is empty.

use std::cmp::Reverse;

use adjudicator_engine::Secret;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::combat::RANGE;
use crate::command::Command;
use crate::map::{Map, Province};
use crate::offers::NightOffers;
use crate::opening::Workshop;
use crate::piece::{Colour, Form, Size, UnitId};
use crate::side::Side;
use crate::view::{NightUnitView, OneNightView};

pub(super) struct General<'a> {
    pub view: &'a OneNightView,
    pub map: &'a Map,
    pub side: Side,
    pub offers: &'a NightOffers,
    /// How far each province is from the enemy.
    distances: Vec<(Province, u32)>,
}

impl<'a> General<'a> {
    pub fn new(view: &'a OneNightView, map: &'a Map) -> Option<Self> {
        let side = view.you?;
        let distances = map.spread(view.units.values().filter(|unit| unit.side != side).map(|unit| unit.province));
        Some(Self { view, map, side, offers: view.offers.as_ref()?, distances })
    }

    pub fn choose(&self, rng: &mut ChaCha8Rng) -> Option<Command> {
        self.open(rng)
            .or_else(|| self.answer())
            .or_else(|| self.play_a_card(rng))
            .or_else(|| self.recruit(rng))
            .or_else(|| self.attack())
            .or_else(|| self.advance(rng))
            .or_else(|| self.use_a_spare_play(rng))
            .or_else(|| self.reinforce())
            .or_else(|| self.offers.end_turn.then_some(Command::EndTurn {}))
    }

    pub fn units(&self, ids: &'a [UnitId]) -> impl Iterator<Item = &'a NightUnitView> + use<'a> {
        let view = self.view;
        ids.iter().filter_map(move |id| view.units.get(id))
    }

    fn strength_in(&self, side: Side, province: Province) -> u32 {
        let here = self.view.units.values().filter(|unit| unit.side == side && unit.province == province);
        here.map(|unit| unit.weight).sum()
    }

    pub fn distance(&self, province: Province) -> u32 {
        self.distances.iter().find(|(it, _)| *it == province).map_or(u32::MAX, |(_, distance)| *distance)
    }

    fn empty_around(&self, province: Province) -> usize {
        let is_empty = |it: &&Province| self.view.units.values().all(|unit| unit.province != **it);
        self.map.around(province).iter().filter(is_empty).count()
    }

    /// Where a side's weight is best put: nearest the enemy, and with what is already there.
    pub fn spearhead(&self, among: &[Province]) -> Option<Province> {
        among.iter().copied().min_by_key(|it| (self.distance(*it), Reverse(self.strength_in(self.side, *it))))
    }

    fn open(&self, rng: &mut ChaCha8Rng) -> Option<Command> {
        use Colour::*;
        let mut any = |colours: &[Colour]| colours.choose(rng).copied().unwrap_or(Black);
        if self.offers.assemble {
            let (good, poor) = (&[Red, Red, Black, Green, Blue], &[Yellow, Yellow, Blue]);
            let majors = [[any(good), any(good)], [any(good), any(good)], [any(poor), any(poor)]];
            return Some(Command::Assemble {
                pieces: Secret(Workshop { majors, minors: [any(good), any(good), any(poor)] }),
            });
        }
        let homes = <[Province; 3]>::try_from(self.offers.place.as_slice()).ok()?;
        Some(Command::Place { places: Secret([0, 1, 2, 0, 1, 2].map(|place| homes[place])) })
    }

    fn recruit(&self, rng: &mut ChaCha8Rng) -> Option<Command> {
        let levy = self.offers.recruit.as_ref()?;
        let rank = |size| levy.ranks.iter().find(|rank| rank.size == size);
        let frontier = levy.provinces.iter().copied().filter(|it| self.empty_around(*it) > 0);
        let open_country = frontier.max_by_key(|it| self.empty_around(*it)).filter(|it| self.distance(*it) > 1);
        let front = self.spearhead(&levy.provinces)?;
        // Grunts hold land cheaply, and a minor piece gives the most strength for its price.
        let (rank, province) = match open_country.zip(rank(Size::Grunt)) {
            Some((province, grunts)) => (grunts, province),
            None => (rank(Size::Drone).or(rank(Size::Grunt))?, front),
        };
        let cores = (0..rank.cores).map(|_| if rng.random_ratio(2, 3) { Colour::Red } else { Colour::Green }).collect();
        Some(Command::Recruit {
            province,
            cores: Some(Secret(cores)),
            count: Some(rank.most.min(u8::MAX.into()) as u8),
        })
    }

    /// It sends no more than it takes to clear a province, since a unit attacks once in a turn.
    fn attack(&self) -> Option<Command> {
        let plans = self.offers.attacks.iter().filter_map(|front| {
            let defenders = self.view.units.values().filter(|it| it.side != self.side && it.province == front.province);
            let (defence, lives) = defenders.fold((0, 0), |sum, it| (sum.0 + it.strength, sum.1 + it.casualty.max(1)));
            let defence = defence + self.covering_fire(front.province);
            let enough = defence + lives.div_ceil(2);
            let mut fighters: Vec<_> = self.units(&front.fighters).collect();
            fighters.sort_by_key(|unit| Reverse(unit.strength));
            let (mut units, mut total) = (vec![], 0);
            for unit in fighters.into_iter().chain(self.units(&front.helpers)) {
                if total < enough || units.is_empty() {
                    units.push(unit.id);
                    total += unit.strength;
                }
            }
            let card = front.cards.iter().copied().max_by_key(|card| card.value()).filter(|_| total < enough);
            let margin = (total + card.map_or(0, |card| card.value())).checked_sub(defence + 1)?;
            let harm = lives.min(2 * (margin + 1));
            Some(((harm == lives, harm), Command::Attack { province: front.province, units, card }))
        });
        plans.max_by_key(|(merit, _)| *merit).map(|(_, command)| command)
    }

    /// What the enemy's ranged pieces would add to the defence of a province.
    fn covering_fire(&self, province: Province) -> u32 {
        let is_ranged = |unit: &&NightUnitView| {
            unit.side != self.side
                && unit.province != province
                && Form { size: unit.size, colour: unit.colour }.is_ranged()
        };
        let is_in_range = |unit: &&NightUnitView| self.map.within(RANGE, [province]).contains(&unit.province);
        self.view.units.values().filter(is_ranged).filter(is_in_range).map(|unit| unit.strength).sum()
    }

    fn advance(&self, rng: &mut ChaCha8Rng) -> Option<Command> {
        let route = self.offers.moves.iter().max_by_key(|route| route.most)?;
        let mut choices = route.to.clone();
        let promise = |to: &Province| (self.empty_around(*to) > 0, Reverse(self.distance(*to)));
        let best = choices.iter().map(promise).max();
        choices.retain(|to| Some(promise(to)) == best);
        let to = *choices.choose(rng)?;
        let mut units: Vec<_> = self.units(&route.units).collect();
        units.sort_by_key(|unit| unit.weight);
        // The weakest goes to a backwater, and the weakest stays behind an advance.
        let is_backwater = self.distance(to) > self.distance(route.from) && self.empty_around(to) == 0;
        let going = match is_backwater || route.to.len() > 2 && self.distance(to) <= 1 {
            true => &units[..1],
            false => &units[units.len() - route.most..],
        };
        Some(Command::Move { units: going.iter().map(|unit| unit.id).collect(), to })
    }

    fn reinforce(&self) -> Option<Command> {
        let spare = self.offers.free_moves.iter().filter(|it| self.distance(it.from) > 1 && it.units.len() > 1);
        let route = spare.max_by_key(|route| self.strength_in(self.side, route.from))?;
        let to = self.spearhead(&route.to).filter(|to| self.distance(*to) < self.distance(route.from))?;
        let mut units: Vec<_> = self.units(&route.units).collect();
        units.sort_by_key(|unit| unit.weight);
        Some(Command::FreeMove { units: units[1..].iter().map(|unit| unit.id).collect(), to })
    }
}
