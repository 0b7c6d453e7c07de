//! The ways in which each part of an effect's sentence can be changed, so that no screen has to know the language.

use std::collections::BTreeSet;

use adjudicator_engine::reading::json;
use adjudicator_engine::{Name, Prose, Refusal, SeatId};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::sentence::Slot;
use super::{Action, Condition, Counterpart, Each, Effect, Goods, Moment, Occasion, Outcome, Reach, Test, Until};
use crate::Decision;
use crate::invention::RuleNumber;
use crate::units::Kind;

const MINUTES: [u16; 8] = [1, 2, 3, 5, 10, 15, 20, 30];

/// An effect as the hub reads it back.
#[derive(Serialize, TS)]
pub struct EffectPreview {
    /// The one given, or else the one that the words suggest.
    effect: Option<Effect>,
    sentence: Vec<SentencePart>,
    /// What could be added to it, or put in its place.
    extras: Vec<SentencePart>,
    caveat: Option<String>,
}

#[derive(Serialize, TS)]
pub struct SentencePart {
    text: String,
    choices: Vec<EffectChoice>,
}

#[derive(Serialize, TS)]
pub struct EffectChoice {
    text: String,
    effect: Option<Effect>,
}

struct Chooser<'a, 'b, 'c> {
    decision: &'a Decision<'b, 'c>,
    rule: Option<RuleNumber>,
}

impl Effect {
    /// Drops whatever has lost its meaning through a change to the rest.
    fn tidied(mut self) -> Self {
        self.when.0 =
            Vec::from_iter(self.when.iter().filter(|it| self.can_test(it) && it.test != Test::Always {}).cloned());
        let (has_enemy, has_uses) = (self.moment() == Moment::Battle, self.has_uses());
        if let Action::Payment { with: with @ Counterpart::Enemy, .. } = &mut self.action
            && !has_enemy
        {
            *with = Counterpart::Bank;
        }
        self.every = self.every.filter(|_| has_uses).or((self.moment() == Moment::Clock).then_some(1));
        self.until = self.until.filter(|it| !self.is_at_once() && (has_uses || !matches!(it, Until::Uses(_))));
        self
    }
}

impl Decision<'_, '_> {
    pub fn read_back(
        &self,
        rule: Option<RuleNumber>,
        speaker: Option<&SeatId>,
        text: Option<&Prose>,
        effect: Option<&Effect>,
    ) -> Result<EffectPreview, Refusal> {
        effect.map(|effect| self.check_effect(effect, rule)).transpose()?;
        let effect = effect.cloned().or_else(|| self.game.suggest(text?, speaker, rule));
        let chooser = Chooser { decision: self, rule };
        let (sentence, mut extras) = effect.as_ref().map(|effect| chooser.parts(effect)).unwrap_or_default();
        let kinds = chooser.kinds().into_iter().map(|it| (self.game.describe(&it), it));
        let mut choices = chooser.sound(kinds, effect.as_ref());
        choices.extend(effect.is_some().then(|| EffectChoice { text: "No effect".into(), effect: None }));
        extras.push(SentencePart {
            text: if effect.is_some() { "Something else" } else { "Give it an effect" }.into(),
            choices,
        });
        Ok(EffectPreview { caveat: effect.as_ref().and_then(|it| self.game.caveat(it)), effect, sentence, extras })
    }
}

impl Chooser<'_, '_, '_> {
    /// Those that the hub would take, each once.
    fn sound(&self, all: impl IntoIterator<Item = (String, Effect)>, current: Option<&Effect>) -> Vec<EffectChoice> {
        let mut seen = BTreeSet::new();
        let is_sound =
            |effect: &Effect| Some(effect) != current && self.decision.check_effect(effect, self.rule).is_ok();
        all.into_iter()
            .filter(|(text, effect)| is_sound(effect) && seen.insert(text.clone()))
            .map(|(text, effect)| EffectChoice { text: text.trim_start_matches(", ").into(), effect: Some(effect) })
            .collect()
    }

    fn parts(&self, effect: &Effect) -> (Vec<SentencePart>, Vec<SentencePart>) {
        let (mut sentence, mut extras) = (vec![], vec![]);
        for (text, slot) in self.decision.game.phrases(effect) {
            let variants = match slot {
                Slot::Fixed => vec![],
                Slot::Fields(fields) => fields.iter().flat_map(|field| self.with_other(effect, field, slot)).collect(),
                Slot::Condition(at) => self.with_condition(effect, Some(at)),
            };
            let mut choices = self.sound(variants, Some(effect));
            choices.retain(|choice| choice.text.to_lowercase() != text.to_lowercase());
            let extra = match slot {
                _ if !text.is_empty() => None,
                Slot::Fields(["each"]) => Some("For each…"),
                Slot::Fields(["every"]) => Some("How often…"),
                Slot::Fields(["until"]) => Some("Until…"),
                _ => Some("At a price…"),
            };
            match extra {
                Some(text) => extras.push(SentencePart { text: text.into(), choices }),
                None => sentence.push(SentencePart { text, choices }),
            }
        }
        let choices = self.sound(self.with_condition(effect, None), Some(effect));
        extras.insert(0, SentencePart { text: "Only if…".into(), choices });
        extras.retain(|extra| !extra.choices.is_empty());
        (sentence, extras)
    }

    /// The effect with each other value of a field, and what that part of its sentence would then say.
    fn with_other(&self, effect: &Effect, field: &str, slot: Slot) -> Vec<(String, Effect)> {
        let with = |value: Value| {
            let mut changed = json(effect);
            changed[field] = value;
            let mut changed = Effect::deserialize(changed).ok()?;
            // The clock's interval would otherwise become a rate that nobody asked for.
            changed.every = changed.every.filter(|_| field != "on" || effect.moment() != Moment::Clock);
            let changed = changed.tidied();
            let (text, _) = self.decision.game.phrases(&changed).into_iter().find(|(_, other)| *other == slot)?;
            Some((if text.is_empty() { "Leave this out".into() } else { text }, changed))
        };
        self.values(effect, field).into_iter().filter_map(with).collect()
    }

    /// A value that does not fit the field is dropped later.
    fn values(&self, effect: &Effect, field: &str) -> Vec<Value> {
        fn all(values: impl IntoIterator<Item = impl Serialize>) -> Vec<Value> {
            values.into_iter().map(|value| json(&value)).chain([Value::Null]).collect()
        }
        let (game, current) = (&self.decision.game, json(effect)[field].as_i64().unwrap_or(1));
        // Any number can be reached, a step at a time.
        let numbers = |usual: &[i64]| all(BTreeSet::from_iter(usual.iter().copied().chain([current - 1, current + 1])));
        match (field, &effect.action) {
            ("amount", _) | ("grapes", Action::Surcharge { .. }) => numbers(&[-5, -3, -2, -1, 1, 2, 3, 4, 5, 10]),
            ("grapes", Action::Transform { .. }) => numbers(&[1, 2, 3, 5]).into_iter().filter(|it| it != 0).collect(),
            ("grapes", _) => numbers(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 10]),
            ("sides", _) => numbers(&[4, 6, 8, 10, 12, 20, 100]),
            ("count" | "distance", _) => numbers(&[2, 3, 4]),
            ("every", _) => numbers(&MINUTES.map(i64::from)),
            ("until", _) => {
                all([MINUTES.map(Until::Minutes).as_slice(), &[1, 2, 3, 5].map(Until::Uses), &[Until::Veto]].concat())
            }
            ("each", _) => all(Each::ALL),
            ("result", _) => all(Outcome::ALL),
            ("on", _) => all(Occasion::ALL),
            ("goods", _) => all(Goods::ALL),
            ("with", _) => all(Counterpart::ALL),
            ("of", _) => all(Reach::ALL),
            ("rule", _) => all(self.repealable()),
            (_, Action::Passage { .. }) => all(game.chart.floor.territories.iter().map(|region| &region.id)),
            (_, Action::Peace { between: [a, b] }) => {
                let players = || game.in_seat_order().into_iter().map(|(id, _)| id);
                all(players().map(|other| [a, other]).chain(players().map(|other| [other, b])))
            }
            _ => all(Kind::ALL),
        }
    }

    /// The newest first.
    fn repealable(&self) -> impl Iterator<Item = RuleNumber> {
        let game = &self.decision.game;
        let standing = game.rules.iter().rev().filter(|rule| rule.stands()).map(|rule| rule.number);
        let all = standing.chain(game.house_rules_in_force().rev().map(|rule| rule.number));
        all.filter(|&target| game.can_repeal(target, self.rule)).take(100)
    }

    /// The effect with another condition in that place, or with one more.
    fn with_condition(&self, effect: &Effect, at: Option<usize>) -> Vec<(String, Effect)> {
        let current = at.and_then(|at| effect.when.get(at));
        let with = |condition: Option<Condition>| {
            let text =
                condition.as_ref().map_or("Leave this out".into(), |it| self.decision.game.qualifier(it, effect));
            let mut changed = effect.clone();
            changed.when.0.splice(at.map_or(effect.when.len()..effect.when.len(), |at| at..at + 1), condition);
            (text, changed.tidied())
        };
        let turned = current.into_iter().flat_map(|it| {
            let Condition { not, enemy, near, .. } = *it;
            [(!not, enemy, near), (not, !enemy, near), (not, enemy, !near)].map(|(not, enemy, near)| Condition {
                not,
                enemy,
                near,
                ..it.clone()
            })
        });
        // Every player and territory would be too long a list, so one stands for each until it is chosen.
        let (mut alike, mut others) = (vec![], vec![]);
        for tests in self.tests() {
            match current
                .filter(|it| tests.first().map(std::mem::discriminant) == Some(std::mem::discriminant(&it.test)))
            {
                Some(current) => alike.extend(tests.into_iter().map(|test| Condition { test, ..current.clone() })),
                None => {
                    let is_long =
                        matches!(tests.first(), Some(Test::Player { .. } | Test::In { .. } | Test::AtLeast { .. }));
                    others.extend(tests.into_iter().take(if is_long { 1 } else { 8 }).map(Condition::from));
                }
            }
        }
        let conditions = alike.into_iter().chain(turned).chain(others);
        let fitting = conditions.filter(|it| effect.can_test(it) && !effect.when.contains(it)).map(Some);
        current.map(|_| None).into_iter().chain(fitting).map(with).collect()
    }

    /// In groups of one sort.
    fn tests(&self) -> Vec<Vec<Test>> {
        use Test::*;
        let game = &self.decision.game;
        let terrains: BTreeSet<&Name> =
            game.territories.values().filter_map(|it| Some(&it.terrain.as_ref()?.name)).collect();
        let plain = [
            Attacking {},
            Defending {},
            Outnumbered {},
            Leader {},
            Last {},
            AtHome {},
            AnyHome {},
            AtPlant {},
            Anywhere {},
        ];
        let listed = [
            terrains.into_iter().map(|name| Terrain { name: name.clone() }).collect(),
            game.chart.floor.territories.iter().map(|region| In { territory: region.id.clone() }).collect(),
            game.in_seat_order().into_iter().map(|(id, _)| Player { player: id.clone() }).collect(),
            Kind::ALL.map(|unit| With { unit }).to_vec(),
            Kind::ALL.map(|unit| Only { unit }).to_vec(),
            [3, 2, 4, 5, 6, 7, 8, 9, 10, 15, 20].map(|units| AtLeast { units }).to_vec(),
            vec![Invoked {}],
        ];
        plain.map(|test| vec![test]).into_iter().chain(listed).collect()
    }

    /// One to start from, of each kind.
    fn kinds(&self) -> Vec<Effect> {
        use Action::*;
        let game = &self.decision.game;
        let (regions, players) = (&game.chart.floor.territories, game.in_seat_order());
        let (unit, goods) = (Some(Kind::Infantry), Goods::Grapes);
        let ends = regions.first().zip(regions.last());
        let mut all = vec![
            Bonus { amount: 2, each: None }.when(Test::Attacking {}),
            Die { count: None, sides: 6 }.into(),
            Outcome { result: super::Outcome::WinsDraws }.when(Test::Defending {}),
            Price { unit, grapes: 2 }.into(),
            Surcharge { unit, grapes: 1 }.into(),
            Payment { on: Occasion::Win, amount: 1, goods, with: Counterpart::Bank }.into(),
            Ban { on: Occasion::Attack }.into(),
            Reach { of: super::Reach::Move, distance: 2 }.into(),
            Transform { from: Kind::Infantry, to: Kind::Cavalry, grapes: None }.into(),
        ];
        all.extend(ends.map(|(a, b)| Passage { from: a.id.clone(), to: b.id.clone() }.into()));
        all.extend(players.first_chunk().map(|pair| Peace { between: pair.map(|(id, _)| id.clone()) }.into()));
        all.extend(self.repealable().next().map(|rule| Repeal { rule }.into()));
        all
    }
}
