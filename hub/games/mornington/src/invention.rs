//! Inventing rules in mid-game.

use std::fmt;

use adjudicator_engine::{Millis, Name, Prose, Refusal, Ruled, SeatId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::effect::Effect;
use super::plant::Design;
use super::window::Window;
use super::{Decision, Event, Mornington};

const RULE_LIMIT: usize = 2000;

/// From 1, in the order proposed, after any house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
pub struct RuleNumber(pub u32);

impl fmt::Display for RuleNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RuleStatus {
    Open,
    Adopted,
    Vetoed,
    /// By the Adjudicator, with no pepper.
    Struck,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Rule {
    pub number: RuleNumber,
    pub status: RuleStatus,
    /// Its proposer.
    pub player: SeatId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Prose>,
    /// Whether its text is as a microphone heard it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub heard: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    /// What its text seems to mean, until somebody gives it an effect or says that it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<Effect>,
    /// Set when the rule is a plant's unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub design: Option<Design>,
    /// Set while it is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<Window>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vetoed_by: Option<SeatId>,
    #[serde(skip)]
    pub opened_at: Millis,
    #[serde(skip)]
    pub is_from_phone: bool,
    /// Set if the suggestion is for words that came after the countdown, so that only an official may accept it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    suggested_late: bool,
}

impl Rule {
    pub fn is_open(&self) -> bool {
        self.status == RuleStatus::Open
    }

    /// Open or adopted.
    pub fn stands(&self) -> bool {
        matches!(self.status, RuleStatus::Open | RuleStatus::Adopted)
    }

    pub fn lacks_words(&self) -> bool {
        self.text.is_none() && self.design.is_none()
    }
}

impl Mornington {
    pub fn rule(&self, number: RuleNumber) -> Option<&Rule> {
        self.rules.get(number)
    }

    pub fn with_rule(&mut self, number: RuleNumber, change: impl FnOnce(&mut Rule)) {
        if let Some(mut rule) = self.rule(number).cloned() {
            change(&mut rule);
            self.rules.put(rule);
        }
    }

    pub fn open_rule_of(&self, player: &SeatId) -> Option<&Rule> {
        self.rules.open().rfind(|rule| rule.player == *player)
    }

    pub fn take_proposal(
        &mut self,
        number: RuleNumber,
        player: &SeatId,
        window: Window,
        is_from_phone: bool,
        design: &Option<Design>,
        now: Millis,
    ) {
        if self.rule(number).is_some() {
            return;
        }
        let rule = Rule {
            number,
            status: RuleStatus::Open,
            player: player.clone(),
            name: None,
            text: None,
            heard: false,
            effect: None,
            suggestion: None,
            design: design.clone(),
            window: Some(window),
            vetoed_by: None,
            opened_at: now,
            is_from_phone,
            suggested_late: false,
        };
        self.rules.put(rule);
        if let Some(design) = design {
            self.with_plant(&design.at, |plant| plant.rule = Some(number));
        }
    }

    /// A blank name or text removes the old one.
    pub fn take_words(&mut self, number: RuleNumber, name: Option<&Name>, text: Option<&Prose>, heard: bool) {
        let wants_effect = |rule: &&Rule| rule.effect.is_none() && rule.design.is_none();
        let suggestion = self
            .rule(number)
            .filter(wants_effect)
            .and_then(|rule| self.suggest(text?, Some(&rule.player), Some(number)));
        self.with_rule(number, |rule| {
            rule.name = name.cloned().or(rule.name.take()).filter(|name| !name.is_blank());
            if let Some(text) = text {
                rule.text = Some(text.clone()).filter(|text| !text.is_blank());
                rule.suggested_late = suggestion.is_some() && !rule.is_open();
                (rule.heard, rule.suggestion) = (heard, suggestion);
            }
        });
    }

    /// The same effect again changes nothing, so two people who accept one suggestion do not apply it twice.
    pub fn take_effect(&mut self, number: RuleNumber, effect: Option<&Effect>, now: Millis) {
        let is_new = self.effect_of(number) != effect;
        self.with_rule(number, |rule| {
            (rule.effect, rule.suggestion, rule.suggested_late) = (effect.cloned(), None, false)
        });
        if is_new {
            self.restart_effect(number, now);
        }
    }

    pub fn close_rule(&mut self, number: RuleNumber, status: RuleStatus, now: Millis) {
        let is_new = self.rule(number).is_none_or(|rule| rule.status != status);
        self.with_rule(number, |rule| (rule.status, rule.window, rule.vetoed_by) = (status, None, None));
        if status == RuleStatus::Struck && self.house_rule(number).is_some() {
            self.struck_house_rules.insert(number);
        }
        if status != RuleStatus::Adopted {
            self.fall_back(number);
        }
        if is_new && self.effect_of(number).is_some() {
            self.restart_effect(number, now);
        }
    }
}

impl Decision<'_, '_> {
    pub fn known_rule(&self, number: RuleNumber) -> Result<&Rule, Refusal> {
        self.check_not_house_rule(number)?;
        self.game.rule(number).ok_or_else(|| Refusal::new("unknown-rule", format!("There is no rule {number}.")))
    }

    pub fn check_not_house_rule(&self, number: RuleNumber) -> Ruled {
        let detail =
            || format!("Rule {number} is a house rule. It stands as it is, unless the Adjudicator strikes it down.");
        self.game.house_rule(number).map_or(Ok(()), |_| Err(Refusal::new("house-rule", detail())))
    }

    /// Of an invented rule or a house rule.
    pub fn status_and_effect(&self, number: RuleNumber) -> Result<(RuleStatus, Option<Effect>), Refusal> {
        match self.game.house_rule(number) {
            Some(rule) => Ok((self.game.house_rule_status(number), rule.effect.clone())),
            None => self.known_rule(number).map(|rule| (rule.status, rule.effect.clone())),
        }
    }

    pub fn propose(&mut self, name: &Option<Name>, text: &Option<Prose>, effect: &Option<Effect>, held: bool) -> Ruled {
        let player = self.active_player()?;
        self.check_none_open(&player)?;
        let rule = self.open_rule(player, held, None)?;
        self.write_down(rule, name, text)?;
        effect.as_ref().map_or(Ok(()), |effect| self.set_effect(rule, Some(effect)))
    }

    pub fn check_none_open(&mut self, player: &SeatId) -> Ruled {
        match self.game.open_rule_of(player) {
            Some(_) => self.object("already-open", format!("{} already has a rule open.", self.game.name(player))),
            None => Ok(()),
        }
    }

    pub fn open_rule(&mut self, player: SeatId, held: bool, design: Option<Design>) -> Result<RuleNumber, Refusal> {
        if self.game.rules.count() >= RULE_LIMIT {
            return Err(Refusal::new("too-many-rules", format!("A game holds {RULE_LIMIT} rules at most.")));
        }
        // Kept, so that undoing one rule does not renumber those that the hall has heard since.
        let last = self.game.rules.iter().next_back().map(|rule| rule.number).or(self
            .game
            .house_rules
            .last()
            .map(|it| it.number));
        let next = last.map_or(1, |number| number.0.saturating_add(1));
        let rule = RuleNumber(self.context.keep(next));
        if self.game.rule(rule).is_some() {
            return Err(Refusal::new("number-taken", format!("There is already a rule {rule}.")));
        }
        let (window, from_phone) = (self.game.options.window(), held && self.is_from_player());
        self.emit(Event::Proposed { rule, player, window, held, from_phone, design })?;
        Ok(rule)
    }

    pub fn write_down(&mut self, rule: RuleNumber, name: &Option<Name>, text: &Option<Prose>) -> Ruled {
        match name.is_some() || text.is_some() {
            true => self.emit(Event::Worded { rule, name: name.clone(), text: text.clone() }),
            false => Ok(()),
        }
    }

    fn set_effect(&mut self, rule: RuleNumber, effect: Option<&Effect>) -> Ruled {
        effect.map(|effect| self.check_effect(effect, Some(rule))).transpose()?;
        self.emit(Event::EffectSet { rule, effect: effect.cloned() })
    }

    pub fn word(
        &mut self,
        number: RuleNumber,
        name: &Option<Name>,
        text: &Option<Prose>,
        effect: &Option<Effect>,
        no_effect: bool,
    ) -> Ruled {
        let rule = self.known_rule(number)?;
        let changes_effect = effect.is_some() || no_effect;
        if name.is_none() && text.is_none() && !changes_effect {
            return Err(Refusal::new("blank-text", "Give the rule a name, a text or an effect."));
        }
        self.check_may_word(rule)?;
        // Once nobody can veto it in time, its proposer may only fill in what is missing, mend what was misheard, and
        // answer what the hub suggested for the words that the hall saw.
        let rewrites =
            (name.is_some() && rule.name.is_some()) || (text.is_some() && rule.text.is_some() && !rule.heard);
        let answers =
            rule.suggestion.is_some() && (effect.is_none() || (*effect == rule.suggestion && !rule.suggested_late));
        if self.is_from_player() && !rule.is_open() && (rewrites || (changes_effect && !answers)) {
            return Err(Refusal::new("not-open", format!("Rule {number} is settled: ask an official to change it.")));
        }
        self.write_down(number, name, text)?;
        if changes_effect { self.set_effect(number, effect.as_ref()) } else { Ok(()) }
    }

    fn check_may_word(&self, rule: &Rule) -> Ruled {
        match self.is_from_player() && Some(&rule.player) != self.context.player {
            true => Err(Refusal::new("not-yours", format!("Rule {} is another player's.", rule.number))),
            false => Ok(()),
        }
    }

    pub fn hear(&mut self, number: RuleNumber, text: &Prose) -> Ruled {
        let rule = self.known_rule(number)?;
        self.check_may_word(rule)?;
        match &rule.text {
            _ if text.is_blank() => Err(Refusal::new("blank-text", "No words were heard.")),
            Some(_) => Err(Refusal::new("already-worded", format!("Rule {number} already has its words."))),
            None => self.emit(Event::Heard { rule: number, text: text.clone() }),
        }
    }

    /// Overruled, it brings back a rule that was vetoed or struck down.
    pub fn adopt(&mut self, rule: RuleNumber) -> Ruled {
        self.in_play()?;
        self.check_not_house_rule(rule)?;
        match self.game.rule(rule) {
            Some(found) if found.is_open() => {}
            Some(_) => self.object("not-open", format!("Rule {rule} is not open."))?,
            None => return Err(Refusal::new("not-open", format!("There is no rule {rule}."))),
        }
        self.emit(Event::Adopted { rule })
    }

    pub fn strike(&mut self, rule: RuleNumber) -> Ruled {
        self.in_play()?;
        if matches!(self.status_and_effect(rule)?.0, RuleStatus::Vetoed | RuleStatus::Struck) {
            return self.object("not-open", format!("Rule {rule} has already fallen."));
        }
        self.emit(Event::Struck { rule })
    }
}
