//! Deserialises the feed's lines, for a mirror.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use adjudicator_engine::{Line, Sentence};
use adjudicator_types::{Millis, SeatId, Seq};
use parking_lot::Mutex;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Limits both the number of kinds and the length of each. The games stay far below it.
const KIND_LIMIT: usize = 1024;

#[derive(Deserialize)]
struct Told {
    seq: Seq,
    at: Millis,
    kind: String,
    text: Arc<str>,
    seat: Option<SeatId>,
}

pub fn lines<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Line>, D::Error> {
    let line = |Told { seq, at, kind, text, seat }| {
        let kind = intern(kind).ok_or_else(|| D::Error::custom("there are too many kinds of line"))?;
        Ok(Line { seq, at, sentence: Sentence { kind, text, seat, only: None } })
    };
    Vec::deserialize(source)?.into_iter().map(line).collect()
}

/// Leaks each distinct kind once, since a `Sentence` needs a `&'static str`.
fn intern(kind: String) -> Option<&'static str> {
    static KINDS: LazyLock<Mutex<HashSet<&'static str>>> = LazyLock::new(Mutex::default);
    let mut kinds = KINDS.lock();
    if !kinds.contains(kind.as_str()) && kinds.len().max(kind.len()) < KIND_LIMIT {
        kinds.insert(kind.clone().leak());
    }
    kinds.get(kind.as_str()).copied()
}
