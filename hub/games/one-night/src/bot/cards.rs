//! What a bot does with its hand.

use std::cmp::Reverse;

use adjudicator_engine::Secret;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::general::General;
use crate::aim::{Aim, Target};
use crate::card::Effect;
use crate::command::Command;
use crate::offers::NightPlayOffer;
use crate::piece::Colour;
use crate::stash::{Note, Stashed, Trigger};
use crate::view::NightUnitView;

/// In points of strength. A card that would do less is kept.
const WORTH_A_PLAY: u32 = 3;

impl<'a> General<'a> {
    pub fn answer(&self) -> Option<Command> {
        self.view.question.filter(|question| question.side == self.side)?;
        let offers = self.offers;
        self.best_play(1)
            .or_else(|| offers.redraw.map(|_| Command::Redraw {}))
            .or_else(|| offers.losses.as_ref().map(|debt| Command::Lose { units: debt.suggested.clone() }))
            .or_else(|| offers.discard.first().map(|slot| Command::Discard { slot: *slot }))
            .or(Some(Command::Pass {}))
    }

    /// It mostly keeps its last play for a Club, while there is an attack to make.
    pub fn play_a_card(&self, rng: &mut ChaCha8Rng) -> Option<Command> {
        let is_last_play = self.view.turn.as_ref().is_some_and(|turn| turn.plays_left < 2);
        let has_a_charge = self.offers.attacks.iter().any(|front| !front.cards.is_empty());
        if is_last_play && has_a_charge && rng.random_ratio(3, 4) { None } else { self.best_play(WORTH_A_PLAY) }
    }

    pub fn use_a_spare_play(&self, rng: &mut ChaCha8Rng) -> Option<Command> {
        self.lay_a_trap(rng).or_else(|| self.best_play(1))
    }

    fn lay_a_trap(&self, rng: &mut ChaCha8Rng) -> Option<Command> {
        let province = self.spearhead(&self.view.side(self.side).provinces).filter(|it| self.distance(*it) <= 2)?;
        let traps = self.offers.stashes.iter().filter_map(|offer| {
            let is_useful = |effect: &Effect| matches!(effect, Effect::Add | Effect::Ignore | Effect::Demoralise);
            let effect = offer.notes.iter().map(|note| note.effect).find(is_useful);
            let note = effect.map(|effect| Note { province, trigger: Trigger::IDefend, effect });
            (note.is_some() || offer.card.effects() == [Effect::Cancel]).then_some(Stashed { card: offer.card, note })
        });
        traps.collect::<Vec<_>>().choose(rng).map(|stashed| Command::Stash { face_down: Secret(*stashed) })
    }

    fn best_play(&self, least: u32) -> Option<Command> {
        let choices = self.offers.plays.iter().flat_map(|offer| offer.aims.iter().map(move |aim| (offer, aim)));
        let weighed = choices.map(|(offer, aim)| (offer, self.weigh(offer, aim)));
        let (offer, (_, target)) =
            weighed.filter(|(_, (worth, _))| *worth >= least).max_by_key(|(_, (worth, _))| *worth)?;
        Some(Command::Play { card: offer.card, effect: Some(offer.effect), target: Some(target) })
    }

    /// The best use of a card in one province, and about how much strength it would gain.
    fn weigh(&self, offer: &NightPlayOffer, aim: &'a Aim) -> (u32, Target) {
        let mut units: Vec<_> = self.units(&aim.units).collect();
        match offer.effect {
            Effect::Transform => units.sort_by_key(|unit| Reverse(self.promise(unit))),
            _ => units.sort_by_key(|unit| Reverse(unit.weight)),
        }
        let mut left = aim.budget.unwrap_or(0);
        match aim.budget {
            Some(_) => units.retain(|unit| left.checked_sub(unit.weight).map(|rest| left = rest).is_some()),
            None => units.truncate(1),
        }
        let weight: u32 = units.iter().map(|unit| unit.weight).sum();
        let is_under_attack = self.offers.attacks.iter().any(|front| Some(front.province) == aim.province);
        let worth = match offer.effect {
            Effect::Recruit | Effect::Add | Effect::Ignore => offer.power,
            Effect::TurnOver => 2 * weight + 1,
            Effect::Destroy => weight + 1,
            Effect::Demoralise if is_under_attack => weight / 2 + 1,
            Effect::Demoralise | Effect::Blind => 0,
            Effect::Transform => units.iter().map(|unit| self.promise(unit)).sum(),
            Effect::Build => u32::from(aim.province.is_some_and(|it| self.distance(it) <= 2)),
            Effect::Spy | Effect::Uncover | Effect::Seize | Effect::Annex | Effect::Raid | Effect::Sacrifice => 1,
            Effect::Cancel | Effect::Capture | Effect::Rescue | Effect::Assassinate => WORTH_A_PLAY,
        };
        let refuge = aim.refuges.iter().copied().max_by_key(|it| self.view.side(self.side).provinces.contains(it));
        let units = units.iter().map(|unit| unit.id).collect();
        (worth, Target { province: aim.province, units, resource: aim.resources.last().copied(), refuge })
    }

    /// Of transforming a piece, as far as its core is known.
    fn promise(&self, unit: &NightUnitView) -> u32 {
        match unit.cores.as_ref().and_then(|cores| cores.first()) {
            _ if unit.side != self.side => u32::from(unit.strength >= 3),
            Some(Colour::Red | Colour::Black | Colour::Green) => 2,
            Some(_) => 0,
            None => 1,
        }
    }
}
