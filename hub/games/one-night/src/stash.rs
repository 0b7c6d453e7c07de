//! Cards left face down with the hub, which fires them.

use std::cmp::Reverse;

use adjudicator_engine::{Refusal, Ruled, Secret, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::aim::{Aim, Target};
use super::card::{Card, Effect};
use super::combat::Step;
use super::map::Province;
use super::piece::Colour;
use super::play::{Played, Source};
use super::question::Matter;
use super::side::Side;
use super::{Decision, Event, OneNight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, TS, ToSchema)]
#[schema(as = NightSlotId)]
#[ts(rename = "NightSlotId")]
pub struct SlotId(pub u32);

/// A stashed card as the table sees it.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub id: SlotId,
    /// Once it has been turned face up.
    pub shown: Option<Stashed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[schema(as = NightStashed)]
#[ts(rename = "NightStashed")]
pub struct Stashed {
    pub card: Card,
    /// Without one, the card is the Queen of Spades or a bluff.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NightNote)]
#[ts(rename = "NightNote")]
pub struct Note {
    pub province: Province,
    pub trigger: Trigger,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightTrigger)]
#[ts(rename = "NightTrigger")]
pub enum Trigger {
    IAttack,
    IDefend,
    AnyCombat,
    EnemyEnters,
    /// Anywhere. The effect falls on the note's province.
    EnemyPlays,
    EnemyTurn,
}

/// Something that a side's stash may be waiting for.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub side: Side,
    pub trigger: Trigger,
    pub province: Option<Province>,
}

/// Those at which an effect could ever fire.
pub fn triggers(effect: Effect) -> &'static [Trigger] {
    use Trigger::*;
    match effect {
        Effect::Cancel | Effect::Recruit | Effect::Build | Effect::Seize => &[],
        _ if effect.needs_a_combat() => &[IAttack, IDefend, AnyCombat],
        _ if effect.fires_on_the_enemys_turn() => &[IAttack, IDefend, AnyCombat, EnemyEnters, EnemyPlays, EnemyTurn],
        _ => &[IAttack],
    }
}

impl OneNight {
    pub fn stash_limit(&self, side: Side) -> usize {
        1 + self.coloured(side, Colour::Yellow).count()
    }

    pub fn stash_of(&self, side: Side) -> impl Iterator<Item = (SlotId, Stashed)> {
        self.players[side].stash.iter().filter_map(|slot| Some((slot.id, *self.vault.stashed.get(&slot.id)?)))
    }

    pub fn check_may_stash(&self, side: Side) -> Ruled {
        match self.stash_limit(side) {
            limit if self.players[side].stash.len() < limit => Ok(()),
            limit => Err(Refusal::new("stash-full", format!("Your stash holds {limit}, and is full."))),
        }
    }

    /// A stashed card whose moment has come. One that has nothing to act on stays hidden.
    pub fn next_to_fire(&self) -> Option<Played> {
        let fire = |side, slot, Stashed { card, note }| {
            let note = note.filter(|note| self.is_triggered(side, note))?;
            // She cannot be her own sacrifice.
            if note.effect == Effect::Sacrifice && self.players[side].stash.len() < 2 {
                return None;
            }
            let aims = self.aims(side, card, note.effect).into_iter();
            let targets = aims.filter_map(|aim| self.choose(side, aim, note.province));
            let weight = |target: &Target| self.those(&target.units).map(|unit| self.weight(unit)).sum::<u32>();
            let target = targets.min_by_key(|target| Reverse(weight(target)))?;
            Some(Played {
                side,
                card,
                effect: note.effect,
                target,
                source: Source::Stash { slot },
                is_unopposed: false,
            })
        };
        let sides = [self.turn.side, !self.turn.side];
        sides.into_iter().find_map(|side| self.stash_of(side).find_map(|(slot, stashed)| fire(side, slot, stashed)))
    }

    fn is_triggered(&self, side: Side, note: &Note) -> bool {
        // A combat's own effects wait for their step. The rest come before its sum.
        let combat = self.combat.as_ref().filter(|combat| {
            combat.province == note.province && (note.effect.needs_a_combat() || combat.step == Step::Muster)
        });
        match note.trigger {
            Trigger::IAttack => combat.is_some_and(|combat| combat.attacker == side),
            Trigger::IDefend => combat.is_some_and(|combat| combat.attacker != side),
            Trigger::AnyCombat => combat.is_some(),
            trigger => self.cues.iter().any(|cue| {
                cue.side == side && cue.trigger == trigger && cue.province.is_none_or(|it| it == note.province)
            }),
        }
    }

    /// The hub's choice for a card that fires: the strongest units that are in the province, or attacking it.
    fn choose(&self, side: Side, aim: Aim, province: Province) -> Option<Target> {
        let attackers = self.combat.iter().filter(|it| it.province == province).flat_map(|it| &it.fighters);
        let attackers: Vec<_> = attackers.copied().collect();
        let mut units: Vec<_> = self.those(&aim.units).collect();
        units.retain(|unit| unit.province == province || attackers.contains(&unit.id));
        if aim.province.is_some_and(|it| it != province) && units.is_empty() {
            return None;
        }
        units.sort_by_key(|unit| Reverse(self.weight(unit)));
        let mut left = aim.budget;
        let mut chosen = vec![];
        for unit in units {
            match left {
                Some(budget) if self.weight(unit) <= budget => left = Some(budget - self.weight(unit)),
                None if chosen.is_empty() => {}
                _ => continue,
            }
            chosen.push(unit.id);
        }
        let safety = |it: &Province| (self.garrison(!side, *it).count(), Reverse(self.garrison(side, *it).count()));
        let refuge = aim.refuges.into_iter().min_by_key(safety);
        Some(Target { province: aim.province, units: chosen, resource: aim.resources.last().copied(), refuge })
    }
}

impl Decision<'_, '_> {
    pub fn stash(&mut self, side: Side, stashed: Stashed) -> Ruled {
        self.take_the_floor(side)?;
        self.game.check_may_stash(side)?;
        if self.game.source_of(side, stashed.card)? != Source::Hand {
            return Err(Refusal::new("not-in-hand", "That card is in your stash already."));
        }
        if let Some(Note { province, trigger, effect }) = stashed.note {
            self.must_know(province)?;
            if !stashed.card.effects().contains(&effect) || !triggers(effect).contains(&trigger) {
                return Err(Refusal::new("bad-note", format!("With that note, {} could never fire.", stashed.card)));
            }
        }
        self.emit(Event::Stashed {
            side,
            slot: SlotId(self.game.counts.slots.saturating_add(1)),
            hidden: Some(Secret(stashed)),
        })
    }

    pub fn discard(&mut self, side: Side, slot: SlotId) -> Ruled {
        if !self.game.is_asked(side, Matter::Discard) {
            return Err(wrong_phase("A stashed card is given up only when the stash is over its limit."));
        }
        let found = self.game.stash_of(side).find(|(id, _)| *id == slot);
        let (_, stashed) = found.ok_or_else(|| Refusal::new("bad-target", "Choose a card of your own stash."))?;
        self.emit(Event::StashLost { side, slot, card: stashed.card })
    }

    /// The cards lie face down, so whoever picks one picks by lot.
    pub fn lose_a_stashed_card(&mut self, side: Side) -> Ruled {
        let picked = self.by_lot(&mut self.game.stash_of(side).collect());
        picked.map_or(Ok(()), |(slot, stashed)| self.emit(Event::StashLost { side, slot, card: stashed.card }))
    }

    pub fn uncover(&mut self, side: Side) -> Ruled {
        let is_hidden = |id: SlotId| self.game.players[side].stash.iter().any(|it| it.id == id && it.shown.is_none());
        let mut hidden = self.game.stash_of(side).filter(|(id, _)| is_hidden(*id)).collect();
        self.by_lot(&mut hidden).map_or(Ok(()), |(slot, stashed)| self.emit(Event::StashShown { side, slot, stashed }))
    }
}
