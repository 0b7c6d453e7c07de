//! A game's commentary and its race, told entry by entry. The same log and grammar always give the same story.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use imbl::Vector;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::voice::{self, Facts, Voice};
use super::{Grammar, Memory, Scoreboard, TalkingPoint, Topic};
use crate::ledger::Premise;
use crate::{Millis, Seat, SeatId, Seq};

/// A point of weight 1 is made only after this much silence.
const LULL: Millis = Millis::seconds(12);
const REMARKS_ON_AN_ENTRY: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Remark {
    /// Its place in the story, from 1. An undo may renumber it.
    pub number: u32,
    /// The entry that it is about.
    pub seq: Seq,
    pub at: Millis,
    pub topic: &'static str,
    /// 1 fills a silence, 2 is news, and 3 belongs in the chronicle.
    pub weight: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
    /// As the automatic commentator puts it.
    pub text: Arc<str>,
    /// The plain facts, as a talking point.
    pub point: Arc<str>,
    #[serde(skip)]
    pub commission: Option<String>,
}

/// The scores after an entry that changed them.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Lap {
    pub seq: Seq,
    pub at: Millis,
    pub scores: BTreeMap<SeatId, u32>,
}

/// Cheap to copy.
#[derive(Clone, Default)]
pub struct Story {
    /// The last entry that it takes in.
    pub seq: Seq,
    pub remarks: Vector<Remark>,
    pub race: Vector<Lap>,
    /// The game after that entry, to go on from.
    pub(crate) game: Option<Arc<dyn Any + Send + Sync>>,
    pub(crate) grammar: Arc<Grammar>,
    pub(crate) memory: Memory,
    /// The cards that have been dealt, and not yet quoted.
    pub(crate) premises: Vec<Premise>,
    /// What the race's scores count.
    measure: &'static str,
    seed: u64,
    voice: Voice,
}

impl Story {
    pub(crate) fn begin(opening: &str, grammar: Arc<Grammar>) -> Self {
        let seed = opening.bytes().fold(0_u64, |seed, byte| seed.rotate_left(5).wrapping_mul(31) ^ u64::from(byte));
        Self { seed, grammar, ..Self::default() }
    }

    pub(crate) fn note_scores(&mut self, seq: Seq, at: Millis, scoreboard: Scoreboard) {
        // Scores of different things cannot share a chart.
        if std::mem::replace(&mut self.measure, scoreboard.measure) != scoreboard.measure {
            self.race.clear();
        }
        let scores = scoreboard.rows.into_iter().map(|row| (row.seat, row.score)).collect();
        if self.race.last().is_none_or(|lap| lap.scores != scores) {
            self.race.push_back(Lap { seq, at, scores });
        }
    }

    pub(crate) fn remark_on(
        &mut self,
        seq: Seq,
        at: Millis,
        points: Vec<TalkingPoint>,
        topics: &[Topic],
        seats: &[Seat],
    ) {
        let topic_of = |point: TalkingPoint| Some((topics.iter().find(|topic| topic.name == point.topic)?, point));
        let mut points: Vec<_> = points.into_iter().filter_map(topic_of).collect();
        points.sort_by_key(|(topic, _)| std::cmp::Reverse(topic.weight));
        let rng = &mut ChaCha8Rng::seed_from_u64(self.seed ^ u64::from(seq.0));
        for (place, (topic, point)) in points.into_iter().enumerate() {
            let is_wanted = match topic.weight {
                ..=1 => self.remarks.last().is_none_or(|last| last.at + LULL <= at),
                2 => place < REMARKS_ON_AN_ENTRY,
                _ => true,
            };
            if !is_wanted {
                continue;
            }
            let Some(note) = voice::plainly(topic.note, &point.facts, rng) else { continue };
            let Some(mut text) = self.voice.say(&self.grammar, topic.name, &point.facts, rng) else { continue };
            let player = seats.iter().find(|seat| Some(&seat.id) == point.seat.as_ref());
            if let Some(flourish) = self.flourish(player, rng) {
                text = format!("{text} {flourish}");
            }
            self.remarks.push_back(Remark {
                number: self.remarks.len() as u32 + 1,
                seq,
                at,
                topic: topic.name,
                weight: topic.weight,
                seat: point.seat,
                text: text.into(),
                point: note.into(),
                commission: point.commission,
            });
        }
    }

    /// Now and then, one of the player's premises, or a thought about nothing at all.
    fn flourish(&mut self, player: Option<&Seat>, rng: &mut ChaCha8Rng) -> Option<String> {
        let card = player.and_then(|player| self.premises.iter().position(|card| card.player == player.id));
        match player.zip(card) {
            Some((player, card)) if rng.random_ratio(2, 3) => {
                let Premise { character, text, .. } = self.premises.remove(card);
                let premise = crate::Verse::known(text.as_str().trim_end_matches('.')).to_string();
                let facts =
                    [("player", player.name.to_string()), ("character", character.to_string()), ("premise", premise)];
                self.voice.say(&self.grammar, "premise", &facts.into(), rng)
            }
            _ if rng.random_ratio(1, 3) => self.voice.say(&self.grammar, "aside", &Facts::new(), rng),
            _ => None,
        }
    }
}
