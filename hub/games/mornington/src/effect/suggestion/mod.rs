//! Suggests an effect from a rule's words. Every word must be accounted for, since no suggestion is better than a
//! wrong one: the timing is taken out, then the action, then the conditions, and if anything is left there is none.

mod action;
mod conditions;
mod payment;
mod terms;

use adjudicator_engine::{Prose, SeatId};

use self::terms::{Term, Terms};
use super::{Action, Conditions, Effect, Moment, Until};
use crate::Mornington;
use crate::invention::RuleNumber;

/// A longer rule says more than one effect can.
const WORD_LIMIT: usize = 60;

impl Mornington {
    /// `rule` is the one that has these words, if it has been proposed.
    pub fn suggest(&self, text: &Prose, speaker: Option<&SeatId>, rule: Option<RuleNumber>) -> Option<Effect> {
        let whole = Some(text.as_str()).filter(|text| terms::words(text).len() <= WORD_LIMIT)?;
        // What comes before a colon or a "so", or after a "because", is a reason or a title, unless it is a condition.
        let is_preamble = |text: &str| {
            !self.terms(text, speaker).has("N|NOT|IF|WHO|PLACE|UNIT|NEXT|MINUTE|UNTIL-VETO|ATTACKER|DEFEND")
        };
        let after = [": ", "! ", ", so "]
            .iter()
            .filter_map(|mark| whole.split_once(mark))
            .filter(|(before, _)| is_preamble(before));
        let before = [" because ", ", since "].iter().filter_map(|mark| Some(whole.split_once(mark)?.0));
        let is_sound = |effect: &Effect| match effect.action {
            Action::Repeal { rule: target } if !self.can_repeal(target, rule) => false,
            _ => effect.fault().is_none(),
        };
        let parts = [whole].into_iter().chain(after.map(|(_, after)| after)).chain(before);
        parts.filter_map(|part| understand(self.terms(part, speaker))).find(is_sound)
    }

    /// What a microphone is likely to hear in this game.
    pub fn spoken_words(&self) -> Vec<String> {
        let regions =
            self.chart.floor.territories.iter().flat_map(|region| [Some(&region.label), region.name.as_ref()]);
        let terrain = self.territories.values().map(|territory| Some(&territory.terrain.as_ref()?.name));
        let rules = self.rules.iter().map(|rule| rule.name.as_ref());
        let names = regions.chain(terrain).chain(rules).flatten().map(|name| name.as_str());
        let usual = include_str!("spoken.txt").lines().skip(1).flat_map(|line| {
            let (word, followers) = line.split_once(' ').unwrap_or((line, ""));
            followers.split(' ').map(move |next| format!("{word} {next}"))
        });
        names.map(str::to_owned).chain(usual).collect()
    }
}

fn understand(mut terms: Terms) -> Option<Effect> {
    let (every, mut until) = timing(&mut terms)?;
    let is_once = terms.take_all("ONCE");
    mark_what_people_judge(&mut terms)?;
    let (action, said) = action::take(&mut terms, every.is_some())?;
    let mut effect = Effect { action, when: Conditions::default(), every, until: None };
    effect.when = conditions::take(terms, &effect, said)?;
    if is_once && !effect.is_at_once() {
        until = until.xor(Some(Until::Uses(1))).filter(|it| *it == Until::Uses(1));
        until?;
    }
    // "The first attack each turn" is a rate, and not a count of uses.
    let is_muddled = every.is_some() && effect.moment() != Moment::Clock && matches!(until, Some(Until::Uses(_)));
    (!is_muddled).then_some(Effect { until, ..effect })
}

/// Nothing, if it has two ends.
fn timing(terms: &mut Terms) -> Option<(Option<u16>, Option<Until>)> {
    let count = |found: Terms| found.number().unwrap_or(1);
    // "In five minutes" is a delay.
    if terms.has("IF|IN N MINUTE") {
        return None;
    }
    let every = terms.take("EACH N? MINUTE").map(count);
    let minutes =
        ["FOR|IN|OVER|IF? NEXT N? MINUTE", "FOR N MINUTE", "N MINUTE"].iter().find_map(|it| terms.take(it)).map(count);
    let veto = terms.take_all("UNTIL-VETO").then_some(Until::Veto);
    let uses = terms.find("NEXT N?").map(|found| count(Terms(terms.0.drain(found).collect())));
    let ends = Vec::from_iter([minutes.map(Until::Minutes), veto, uses.map(Until::Uses)].into_iter().flatten());
    (ends.len() < 2).then(|| (every, ends.first().copied()))
}

/// A clause of words that the hub does not know, and that has nothing of the game in it, is for people to judge.
fn mark_what_people_judge(terms: &mut Terms) -> Option<()> {
    let Some(first) = terms.0.iter().position(|term| term.is("UNKNOWN")) else { return Some(()) };
    let last = terms.0.iter().rposition(|term| term.is("UNKNOWN"))?;
    let is_small = |term: &Term| {
        term.is("UNKNOWN|IN|TO|WITH|FOR|HOLD|SOMEBODY|ENEMY|MAY|FROM|BATTLE|PAY|GET|OVER") || *term == Term::Number(1)
    };
    if !terms.0[first..=last].iter().all(|term| is_small(term) || term.is("AND")) {
        return None;
    }
    let before = &terms.0[..first];
    let start = before.iter().rposition(|term| !is_small(term) && !term.is("NOT")).map_or(0, |at| at + 1);
    let (opening, lead) = (before[..start].last(), &before[start..]);
    let is_participle = matches!(&terms.0[first], Term::Unknown(word) if word.ends_with("ing"));
    let has_subject = opening.is_some_and(|it| it.is("ATTACKER|DEFEND|EVERYBODY"))
        || lead.first().is_some_and(|it| it.is("SOMEBODY"));
    let rest = Terms(terms.0[last + 1..].to_vec());
    let is_condition = match opening {
        Some(opening) if opening.is("IF|UNLESS|THAT") => true,
        _ if has_subject && (is_participle || lead.iter().any(|term| term.is("IN|WITH|HOLD"))) => {
            !lead.iter().any(|term| term.is("GET|PAY|MAY"))
        }
        // "Sing a song, and get a grape."
        None => {
            let follows = rest.0.iter().find(|term| !term.is("IF|SOMEBODY|ATTACK|DEFEND|BATTLE|IN|BUY"));
            !lead.iter().any(|term| term.is("SOMEBODY|IN|FOR"))
                && follows.is_some_and(|term| term.is("AND|TO") || term.is("BREAK") && rest.has("BREAK GET|AND|PLUS"))
        }
        _ => false,
    };
    let negation = lead.iter().filter(|term| term.is("NOT")).cloned();
    let marks = Vec::from_iter(negation.chain([Term::Tag("INVOKED")]));
    terms.0.splice(start..=last, marks);
    is_condition.then_some(())
}
