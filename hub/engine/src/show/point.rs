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
    /// It says only how things stand, so it waits for a long silence.
    pub is_filler: bool,
}

impl Topic {
    pub const fn new(name: &'static str, weight: u8, note: &'static str) -> Self {
        Self { name, weight, note, also: &[], is_filler: false }
    }

    pub const fn filler(name: &'static str, note: &'static str) -> Self {
        Self { is_filler: true, ..Self::new(name, 1, note) }
    }

    pub const fn also(self, also: &'static [&'static str]) -> Self {
        Self { also, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TalkingPoint {
    pub topic: &'static str,
    pub seat: Option<SeatId>,
    /// Whom that player has just been up against.
    pub opponent: Option<SeatId>,
    /// The id of the commission that it is news of.
    pub commission: Option<String>,
    pub facts: BTreeMap<&'static str, String>,
}

impl TalkingPoint {
    pub fn on(topic: &'static str) -> Self {
        Self { topic, seat: None, opponent: None, commission: None, facts: BTreeMap::new() }
    }

    pub fn about(self, seat: &SeatId) -> Self {
        Self { seat: Some(seat.clone()), ..self }
    }

    pub fn against(self, opponent: &SeatId) -> Self {
        Self { opponent: Some(opponent.clone()), ..self }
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

    pub fn note(&mut self, key: &[&str], count: u64) {
        self.counts.insert(key.join("/"), count);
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

    pub fn seat(&self, key: &[&str]) -> Option<&SeatId> {
        self.seats.get(&key.join("/"))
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

/// A [`tally`] as somebody would say it: `no battles` rather than `0 battles`.
pub fn spoken_tally(count: impl Into<u64>, one: &str, many: &str) -> String {
    match count.into() {
        0 => format!("no {many}"),
        count => tally(count, one, many),
    }
}
