use std::collections::BTreeMap;
use std::fmt::Display;

use crate::{Millis, SeatId};

/// A kind of thing that is worth remarking on.
#[derive(Debug, PartialEq, Eq)]
pub struct Topic {
    /// Its section of the grammar.
    pub name: &'static str,
    /// 1 fills a silence, 2 is news, and 3 belongs in the chronicle.
    pub weight: u8,
    /// The plain facts, as a line of the grammar.
    pub note: &'static str,
    /// The facts that it has, or may have, besides those in its note.
    pub also: &'static [&'static str],
}

impl Topic {
    pub const fn new(name: &'static str, weight: u8, note: &'static str) -> Self {
        Self { name, weight, note, also: &[] }
    }

    pub const fn also(self, also: &'static [&'static str]) -> Self {
        Self { also, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TalkingPoint {
    pub topic: &'static str,
    pub seat: Option<SeatId>,
    /// The id of the commission that it is news of.
    pub commission: Option<String>,
    pub facts: BTreeMap<&'static str, String>,
}

impl TalkingPoint {
    pub fn on(topic: &'static str) -> Self {
        Self { topic, seat: None, commission: None, facts: BTreeMap::new() }
    }

    pub fn about(self, seat: &SeatId) -> Self {
        Self { seat: Some(seat.clone()), ..self }
    }

    pub fn with(mut self, fact: &'static str, value: impl Display) -> Self {
        self.facts.insert(fact, value.to_string());
        self
    }

    pub fn perhaps(self, fact: &'static str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |point, value| point.with(fact, value))
    }
}

/// What a commentator remembers of the game so far, beyond its state. A key is a few words.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    counts: imbl::HashMap<String, u64>,
    seats: imbl::HashMap<String, SeatId>,
}

impl Memory {
    /// Counts one more, and gives how many that makes.
    pub fn count(&mut self, key: &[&str]) -> u64 {
        let count = self.counts.entry(key.join("/")).or_default();
        *count += 1;
        *count
    }

    pub fn counted(&self, key: &[&str]) -> u64 {
        self.counts.get(&key.join("/")).copied().unwrap_or(0)
    }

    pub fn is_first(&mut self, key: &[&str]) -> bool {
        self.count(key) == 1
    }

    /// Whether `rest` has passed since this last came out true.
    pub fn has_rested(&mut self, key: &str, rest: Millis, now: Millis) -> bool {
        let has_rested = self.counted(&[key]) <= now.0;
        if has_rested {
            self.counts.insert(key.into(), (now + rest).0);
        }
        has_rested
    }

    /// Notes a seat, and gives the one that was noted before.
    pub fn succeed(&mut self, key: &[&str], seat: &SeatId) -> Option<SeatId> {
        self.seats.insert(key.join("/"), seat.clone())
    }
}

pub fn ordinal(number: u64) -> String {
    const WORDS: [&str; 9] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    match (number, number % 100, number % 10) {
        (1..=9, ..) => WORDS[number as usize - 1].into(),
        (_, 11..=13, _) | (.., 0 | 4..) => format!("{number}th"),
        (.., last) => format!("{number}{}", ["st", "nd", "rd"][last as usize - 1]),
    }
}

pub fn tally(count: impl Into<u64>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}
