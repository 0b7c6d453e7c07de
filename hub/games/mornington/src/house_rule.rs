//! Rules carried over from an earlier game. They are in force from the start, and are no player's to answer for.

use std::collections::BTreeMap;

use adjudicator_engine::{Name, Prose, Refusal, TerritoryId, bad_setup};
use adjudicator_floor::Floor;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::effect::{Action, Effect};
use super::invention::{RuleNumber, RuleStatus};
use super::state::Mornington;

const HOUSE_RULE_LIMIT: usize = 100;

/// A rule as an earlier game knew it.
#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CarriedRule {
    pub name: Option<Name>,
    pub text: Option<Prose>,
    pub effect: Option<Effect>,
    pub author: Option<Name>,
    /// The title of the game that invented it.
    pub origin: Option<Name>,
    /// The labels that its effect's territories had there. They are found here by label, and otherwise by id.
    pub labels: Option<BTreeMap<TerritoryId, Name>>,
}

/// A carried rule, fitted to this floor. It is stored in the opening.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct HouseRule {
    /// House rules take the first numbers, and invented rules follow on.
    pub number: RuleNumber,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Prose>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Name>,
    /// Why its effect makes no sense on this floor, and was left behind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lapse: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct HouseRuleView {
    #[serde(flatten)]
    pub rule: HouseRule,
    /// `adopted` or `struck`.
    pub status: RuleStatus,
    /// Its effect in words, or why it has none here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub effect_text: Option<String>,
    /// Where it comes from, in words.
    pub provenance: String,
}

pub fn carry(rules: Vec<CarriedRule>, floor: &Floor) -> Result<Vec<HouseRule>, Refusal> {
    if rules.len() > HOUSE_RULE_LIMIT {
        let count = rules.len();
        return Err(bad_setup(format!("A game takes {HOUSE_RULE_LIMIT} house rules at most, and this has {count}.")));
    }
    (1..).map(RuleNumber).zip(rules).map(|(number, rule)| rule.fitted(number, floor)).collect()
}

impl CarriedRule {
    fn fitted(self, number: RuleNumber, floor: &Floor) -> Result<HouseRule, Refusal> {
        let given = |name: Option<Name>| name.filter(|name| !name.is_blank());
        let (name, text) = (given(self.name), self.text.filter(|text| !text.is_blank()));
        if name.is_none() && text.is_none() && self.effect.is_none() {
            return Err(bad_setup(format!("House rule {number} needs a name, a text or an effect.")));
        }
        if let Some(fault) = self.effect.as_ref().and_then(Effect::fault) {
            return Err(bad_setup(format!("House rule {number}: {fault}")));
        }
        let labels = self.labels.unwrap_or_default();
        let (effect, lapse) = match self.effect.map(|effect| transplant(effect, &labels, floor)).transpose() {
            Ok(effect) => (effect, None),
            Err(lapse) => (None, Some(format!("Its effect lapses: {lapse}."))),
        };
        Ok(HouseRule { number, name, text, effect, author: given(self.author), origin: given(self.origin), lapse })
    }
}

/// A reason names no label: those are users' words, and redaction would not find them in it.
fn transplant(mut effect: Effect, labels: &BTreeMap<TerritoryId, Name>, floor: &Floor) -> Result<Effect, &'static str> {
    for id in effect.territories_mut() {
        let label = labels.get(id);
        let here = floor.territories.iter().find(|it| label.map_or(it.id == *id, |label| it.label == *label));
        *id = here.ok_or("it names a territory that this floor does not have")?.id.clone();
    }
    match &effect.action {
        _ if !effect.players().is_empty() => Err("it names a player of another game"),
        Action::Repeal { .. } => Err("it names a rule of another game"),
        Action::Passage { from, to }
            if from == to || floor.neighbours().get(from).is_some_and(|it| it.contains(to)) =>
        {
            Err("the ends of its passage are neighbours on this floor")
        }
        _ => Ok(effect),
    }
}

impl HouseRule {
    pub fn provenance(&self) -> String {
        let author = self.author.as_ref().map(|author| format!(", by {author}")).unwrap_or_default();
        let origin = self.origin.as_ref().map(|origin| format!(", from {origin}")).unwrap_or_default();
        format!("House rule{author}{origin}")
    }
}

impl Mornington {
    pub fn house_rule(&self, number: RuleNumber) -> Option<&HouseRule> {
        self.house_rules.iter().find(|rule| rule.number == number)
    }

    pub fn house_rule_status(&self, number: RuleNumber) -> RuleStatus {
        if self.struck_house_rules.contains(&number) { RuleStatus::Struck } else { RuleStatus::Adopted }
    }

    pub fn house_rules_in_force(&self) -> impl DoubleEndedIterator<Item = &HouseRule> {
        self.house_rules.iter().filter(|rule| !self.struck_house_rules.contains(&rule.number))
    }

    pub fn house_rule_view(&self, rule: &HouseRule) -> HouseRuleView {
        HouseRuleView {
            rule: rule.clone(),
            status: self.house_rule_status(rule.number),
            effect_text: rule.effect.as_ref().map(|effect| self.describe(effect)).or_else(|| rule.lapse.clone()),
            provenance: rule.provenance(),
        }
    }
}
