//! A game's commentary and its race, told entry by entry. The same log, grammar and background always give the same story.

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
use super::{Background, Grammar, Memory, Scoreboard, TalkingPoint, Topic, background};
use crate::ledger::Premise;
use crate::{Millis, Seat, SeatId, Seq};

/// A point of weight 1 is made only after this much silence.
const LULL: Millis = Millis::seconds(12);
/// And a filler after this much.
const LONG_LULL: Millis = Millis::seconds(30);
const REMARKS_ON_AN_ENTRY: usize = 2;
/// The share of a minor topic's lines that may be used at once. The rest are let out as the game goes on.
const FIRST_SHARE: f32 = 0.2;
/// Between remarks on an event's earlier games.
const BETWEEN_RECOLLECTIONS: Millis = Millis::seconds(45);
/// A longer race is thinned evenly, but for its last lap.
const LAPS_KEPT: usize = 4096;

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
    /// As the automatic commentator puts it, or the plain facts if it has no new way to.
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
    /// All that was worth saying.
    pub points: Vector<Remark>,
    /// Those of the points that the automatic commentator has words for.
    pub remarks: Vector<Remark>,
    pub race: Vector<Lap>,
    /// The game after that entry, to go on from.
    pub(crate) game: Option<Arc<dyn Any + Send + Sync>>,
    pub(crate) grammar: Arc<Grammar>,
    pub(crate) background: Background,
    pub(crate) memory: Memory,
    /// The cards that have been dealt, and not yet quoted.
    pub(crate) premises: Vec<Premise>,
    /// What the race's scores count.
    measure: &'static str,
    /// How many laps there have been, and how often they have been halved.
    laps: usize,
    thinnings: u32,
    seed: u64,
    voice: Voice,
    /// The plain facts of every remark, and the place in `remarks` of each topic's latest.
    said: imbl::HashSet<Arc<str>>,
    latest: imbl::HashMap<&'static str, usize>,
    /// What has been said of the background, as plain facts, and when the latest was.
    recalled: imbl::HashSet<Arc<str>>,
    recalled_at: Option<Millis>,
}

/// The game just after an entry.
pub(crate) struct Moment {
    pub seq: Seq,
    pub at: Millis,
    pub topics: &'static [Topic],
    pub seats: Vec<Seat>,
    pub scoreboard: Scoreboard,
    pub is_playing: bool,
    /// See [`Commentary::share_played`](crate::Commentary::share_played).
    pub share_played: f32,
}

impl Moment {
    fn seat(&self, id: Option<&SeatId>) -> Option<&Seat> {
        self.seats.iter().find(|seat| Some(&seat.id) == id)
    }

    /// How much of a minor topic's lines may have been used by now.
    fn share(&self) -> f32 {
        FIRST_SHARE + (1.0 - FIRST_SHARE) * self.share_played
    }
}

impl Story {
    pub fn is_told_from(&self, grammar: &Arc<Grammar>, background: &Background) -> bool {
        Arc::ptr_eq(&self.grammar, grammar) && self.background == *background
    }

    pub(crate) fn begin(opening: &str, grammar: Arc<Grammar>, background: Background) -> Self {
        let seed = opening.bytes().fold(0_u64, |seed, byte| seed.rotate_left(5).wrapping_mul(31) ^ u64::from(byte));
        Self { seed, grammar, background, ..Self::default() }
    }

    pub(crate) fn note_scores(&mut self, seq: Seq, at: Millis, scoreboard: &Scoreboard) {
        // Scores of different things cannot share a chart.
        if std::mem::replace(&mut self.measure, scoreboard.measure) != scoreboard.measure {
            (self.race, self.laps, self.thinnings) = Default::default();
        }
        let scores = scoreboard.rows.iter().map(|row| (row.seat.clone(), row.score)).collect();
        if self.race.last().is_some_and(|lap| lap.scores == scores) {
            return;
        }
        if !self.laps.saturating_sub(1).is_multiple_of(1 << self.thinnings) {
            self.race.pop_back();
        }
        if self.race.len() == LAPS_KEPT {
            self.race = self.race.iter().step_by(2).cloned().collect();
            self.thinnings += 1;
        }
        self.race.push_back(Lap { seq, at, scores });
        self.laps += 1;
    }

    pub(crate) fn remark_on(&mut self, moment: &Moment, points: Vec<TalkingPoint>) {
        let rng = &mut ChaCha8Rng::seed_from_u64(self.seed ^ u64::from(moment.seq.0));
        let rematches = points.iter().filter_map(|point| {
            self.background.rematch(moment.seat(point.seat.as_ref())?, moment.seat(point.opponent.as_ref())?)
        });
        let rematches: Vec<_> = rematches.collect();
        let topic_of = |point: TalkingPoint| Some((moment.topics.iter().find(|it| it.name == point.topic)?, point));
        let mut points: Vec<_> = points.into_iter().filter_map(topic_of).collect();
        points.sort_by_key(|(topic, _)| (std::cmp::Reverse(topic.weight), topic.is_filler));
        let mut fillers = points.split_off(points.partition_point(|(topic, _)| !topic.is_filler));

        let has_news = !points.is_empty();
        for (place, (topic, point)) in points.into_iter().enumerate() {
            let is_wanted = match topic.weight {
                ..=1 => is_quiet(&self.remarks, LULL, moment),
                2 => place < REMARKS_ON_AN_ENTRY,
                _ => true,
            };
            let Some(remark) = is_wanted.then(|| self.plain_remark(moment, topic, &point, rng)).flatten() else {
                continue;
            };
            let share = if topic.weight < 3 { moment.share() } else { 1.0 };
            // A person at the desk can still use it.
            if !self.speak(moment, remark.clone(), &point, share, rng)
                && (topic.weight > 1 || is_quiet(&self.points, LULL, moment))
            {
                self.points.push_back(remark);
            }
        }
        self.recall(moment, rematches, has_news, rng);
        if is_quiet(&self.remarks, LONG_LULL, moment) {
            fillers.retain(|(topic, _)| self.voice.has_a_line(&self.grammar, topic.name, moment.share()));
            fillers.sort_by_key(|(topic, _)| self.latest.get(topic.name));
            for (topic, point) in fillers {
                let Some(remark) = self.plain_remark(moment, topic, &point, rng) else { continue };
                if !self.said.contains(&remark.point) && self.speak(moment, remark, &point, moment.share(), rng) {
                    break;
                }
            }
        }
    }

    /// Says one thing from the event's earlier games, if there is an occasion.
    fn recall(&mut self, moment: &Moment, rematches: Vec<TalkingPoint>, has_news: bool, rng: &mut ChaCha8Rng) {
        let is_due = moment.is_playing && self.recalled_at.is_none_or(|at| at + BETWEEN_RECOLLECTIONS <= moment.at);
        let winner = moment
            .scoreboard
            .rows
            .iter()
            .filter(|row| row.won)
            .find_map(|row| self.background.victory(moment.seat(Some(&row.seat))?));
        let points = match winner {
            Some(victory) => vec![victory],
            None if !is_due => return,
            None if has_news => rematches,
            None if is_quiet(&self.remarks, LULL, moment) => {
                self.background.introductions(&moment.seats, &moment.scoreboard)
            }
            None => return,
        };
        for point in points {
            let topic = background::TOPICS.iter().find(|topic| topic.name == point.topic);
            let Some(remark) = topic.and_then(|topic| self.plain_remark(moment, topic, &point, rng)) else { continue };
            let facts = remark.point.clone();
            if !self.recalled.contains(&facts) && self.speak(moment, remark, &point, 1.0, rng) {
                self.recalled.insert(facts);
                self.recalled_at = Some(moment.at);
                return;
            }
        }
    }

    fn plain_remark(
        &self,
        moment: &Moment,
        topic: &Topic,
        point: &TalkingPoint,
        rng: &mut ChaCha8Rng,
    ) -> Option<Remark> {
        let facts: Arc<str> = voice::plainly(topic.note, &point.facts, rng)?.into();
        Some(Remark {
            number: self.points.len() as u32 + 1,
            seq: moment.seq,
            at: moment.at,
            topic: topic.name,
            weight: topic.weight,
            seat: point.seat.clone(),
            text: facts.clone(),
            point: facts,
            commission: point.commission.clone(),
        })
    }

    /// Puts a remark in the commentator's own words, and says whether there were any.
    fn speak(
        &mut self,
        moment: &Moment,
        remark: Remark,
        point: &TalkingPoint,
        share: f32,
        rng: &mut ChaCha8Rng,
    ) -> bool {
        let Some(mut text) = self.voice.say(&self.grammar, remark.topic, share, &point.facts, rng) else {
            return false;
        };
        if let Some(flourish) = self.flourish(moment, &remark, rng) {
            text = format!("{text} {flourish}");
        }
        let remark = Remark { text: text.into(), ..remark };
        self.said.insert(remark.point.clone());
        self.latest.insert(remark.topic, self.remarks.len());
        self.points.push_back(remark.clone());
        self.remarks.push_back(remark);
        true
    }

    /// Now and then, one of the player's premises, or a thought on the greatness of the news.
    fn flourish(&mut self, moment: &Moment, remark: &Remark, rng: &mut ChaCha8Rng) -> Option<String> {
        let player = moment.seat(remark.seat.as_ref());
        let card = player.and_then(|player| self.premises.iter().position(|card| card.player == player.id));
        match player.zip(card) {
            Some((player, card)) if rng.random_ratio(2, 3) => {
                let Premise { character, text, .. } = self.premises.remove(card);
                let premise = crate::Verse::known(text.as_str().trim_end_matches('.')).to_string();
                let facts =
                    [("player", player.name.to_string()), ("character", character.to_string()), ("premise", premise)];
                self.voice.say(&self.grammar, "premise", 1.0, &facts.into(), rng)
            }
            _ if remark.weight > 1 && rng.random_ratio(1, 4) => {
                self.voice.say(&self.grammar, "aside", moment.share(), &Facts::new(), rng)
            }
            _ => None,
        }
    }
}

fn is_quiet(remarks: &Vector<Remark>, silence: Millis, moment: &Moment) -> bool {
    remarks.last().is_none_or(|last| last.at + silence <= moment.at)
}
