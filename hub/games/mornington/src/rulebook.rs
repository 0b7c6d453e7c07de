use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use adjudicator_engine::SeatId;

use super::invention::{Rule, RuleNumber, RuleStatus};

/// A game's invented rules, in order of number. Most commands change none and look at few, so copies of a game share
/// the book and each rule in it, and it is indexed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rulebook(Arc<Pages>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Pages {
    all: BTreeMap<RuleNumber, Arc<Rule>>,
    open: BTreeSet<RuleNumber>,
    effective: BTreeSet<RuleNumber>,
    unworded: BTreeSet<RuleNumber>,
    /// By author.
    adopted: BTreeMap<SeatId, BTreeSet<RuleNumber>>,
}

impl Rulebook {
    /// It replaces any rule of the same number, which must have the same author.
    pub fn put(&mut self, rule: Rule) {
        let Pages { all, open, effective, unworded, adopted } = Arc::make_mut(&mut self.0);
        let is_adopted = rule.status == RuleStatus::Adopted;
        for (index, is_in) in [
            (open, rule.is_open()),
            (effective, is_adopted && rule.effect.is_some()),
            (unworded, rule.lacks_words()),
            (adopted.entry(rule.player.clone()).or_default(), is_adopted),
        ] {
            match is_in {
                true => index.insert(rule.number),
                false => index.remove(&rule.number),
            };
        }
        all.insert(rule.number, Arc::new(rule));
    }

    pub fn get(&self, number: RuleNumber) -> Option<&Rule> {
        self.0.all.get(&number).map(AsRef::as_ref)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Rule> {
        self.0.all.values().map(AsRef::as_ref)
    }

    pub fn count(&self) -> usize {
        self.0.all.len()
    }

    fn among(&self, index: impl FnOnce(&Pages) -> &BTreeSet<RuleNumber>) -> impl DoubleEndedIterator<Item = &Rule> {
        index(&self.0).iter().filter_map(|number| self.get(*number))
    }

    pub fn open(&self) -> impl DoubleEndedIterator<Item = &Rule> {
        self.among(|pages| &pages.open)
    }

    /// Those that are adopted, and have an effect for the hub to apply.
    pub fn effective(&self) -> impl DoubleEndedIterator<Item = &Rule> {
        self.among(|pages| &pages.effective)
    }

    pub fn unworded(&self) -> impl Iterator<Item = &Rule> {
        self.among(|pages| &pages.unworded)
    }

    /// How many are adopted, leaving out any that are by that player.
    pub fn count_adopted(&self, left_out: Option<&SeatId>) -> u64 {
        let counted = self.0.adopted.iter().filter(|(author, _)| Some(*author) != left_out);
        counted.map(|(_, rules)| rules.len() as u64).sum()
    }

    /// If so, they are certainly equal.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
