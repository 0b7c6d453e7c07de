use std::ops::Deref;
use std::sync::Arc;

use super::invention::{Rule, RuleStatus};

/// A game's invented rules, in order of number. Most commands change none and look at few, so copies of a game share
/// the book, and it is indexed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rulebook(Arc<Pages>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Pages {
    all: Vec<Rule>,
    open: Vec<usize>,
    effective: Vec<usize>,
    unworded: Vec<usize>,
}

impl Rulebook {
    pub fn edit(&mut self, change: impl FnOnce(&mut Vec<Rule>)) {
        let Pages { all, open, effective, unworded } = Arc::make_mut(&mut self.0);
        change(all);
        let places = |holds: fn(&Rule) -> bool| (0..all.len()).filter(|&place| holds(&all[place])).collect();
        *open = places(Rule::is_open);
        *effective = places(|rule| rule.status == RuleStatus::Adopted && rule.effect.is_some());
        *unworded = places(Rule::lacks_words);
    }

    pub fn open(&self) -> impl DoubleEndedIterator<Item = &Rule> {
        self.0.open.iter().map(|&place| &self[place])
    }

    /// Those that are adopted, and have an effect for the hub to apply.
    pub fn effective(&self) -> impl DoubleEndedIterator<Item = &Rule> {
        self.0.effective.iter().map(|&place| &self[place])
    }

    pub fn unworded(&self) -> impl Iterator<Item = &Rule> {
        self.0.unworded.iter().map(|&place| &self[place])
    }

    /// If so, they are certainly equal.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for Rulebook {
    type Target = [Rule];

    fn deref(&self) -> &[Rule] {
        &self.0.all
    }
}
