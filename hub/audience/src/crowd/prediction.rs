//! Predictions are scored from the game's current state each time, so an undo corrects the scores.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use adjudicator_engine::show::Forecast;
use adjudicator_types::{Problem, SeatId};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::fan::Prediction;
use super::{Crowd, Fan, FanKey};

const PROPHETS_SHOWN: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Prophet {
    pub fan: u32,
    pub name: String,
    pub points: u32,
}

/// Totals over all of a game's fans.
#[derive(Default)]
pub struct Tally {
    pub followers: BTreeMap<SeatId, u32>,
    /// By forecast, and then by choice.
    votes: HashMap<String, HashMap<String, u32>>,
    pub volunteers: u32,
    best: Vec<(u32, Arc<Fan>)>,
    /// The fans' version and the outcomes that it was computed from.
    changes: u64,
    outcomes: Outcomes,
}

impl Tally {
    pub fn votes_for(&self, forecast: &str, choice: &str) -> u32 {
        self.votes.get(forecast).and_then(|votes| votes.get(choice)).copied().unwrap_or(0)
    }
}

/// The right choices of each forecast that is settled.
pub type Outcomes = HashMap<String, Vec<String>>;

pub fn outcomes(forecasts: &[Forecast]) -> Outcomes {
    let settled = forecasts.iter().filter(|forecast| !forecast.outcome.is_empty());
    settled.map(|forecast| (forecast.id.clone(), forecast.outcome.clone())).collect()
}

impl Prediction {
    pub fn among(choices: &[String], choice: String) -> Result<Self, Problem> {
        if choices.len() < 2 {
            return Err(Problem::refused("closed", "It is too late to predict that."));
        }
        if !choices.contains(&choice) {
            return Err(Problem::refused("unknown-choice", "That can no longer come true."));
        }
        Ok(Self { choice, worth: choices.len() as u32 - 1 })
    }
}

impl Fan {
    fn predict(&mut self, forecast: String, prediction: Prediction) {
        // Repeating a prediction must not lower its worth.
        if self.predictions.get(&forecast).is_none_or(|old| old.choice != prediction.choice) {
            self.predictions.insert(forecast, prediction);
        }
    }

    pub fn points(&self, outcomes: &Outcomes) -> u32 {
        let right =
            self.predictions.iter().filter(|(id, it)| outcomes.get(*id).is_some_and(|all| all.contains(&it.choice)));
        right.map(|(_, prediction)| prediction.worth).sum()
    }
}

impl Crowd {
    pub async fn predict(
        &self,
        key: &FanKey,
        forecasts: &[Forecast],
        id: String,
        choice: String,
    ) -> Result<Arc<Fan>, Problem> {
        let choices = forecasts.iter().filter(|forecast| forecast.id == id).flat_map(|forecast| &forecast.choices);
        let prediction = Prediction::among(&choices.map(|choice| choice.id.clone()).collect::<Vec<_>>(), choice)?;
        self.tap(key, |fan| fan.predict(id, prediction)).await
    }

    /// This is slow for a large crowd, so it returns `last` if nothing has changed.
    pub fn tally(&self, forecasts: &[Forecast], last: &Arc<Tally>) -> Arc<Tally> {
        let (changes, outcomes) = (self.fans.version() + 1, outcomes(forecasts));
        if (changes, &outcomes) == (last.changes, &last.outcomes) {
            return last.clone();
        }
        let mut tally = Tally { changes, outcomes, ..Tally::default() };
        for fan in self.fans.matching(|_| true) {
            fan.follows.iter().for_each(|seat| *tally.followers.entry(seat.clone()).or_default() += 1);
            tally.volunteers += u32::from(fan.ticket.is_some());
            for (id, prediction) in fan.predictions.iter().filter(|(id, _)| !tally.outcomes.contains_key(*id)) {
                *tally.votes.entry(id.clone()).or_default().entry(prediction.choice.clone()).or_default() += 1;
            }
            tally.best.push((fan.points(&tally.outcomes), fan));
        }
        tally.best.retain(|(points, _)| *points > 0);
        tally.best.sort_by_key(|(points, fan)| (Reverse(*points), fan.number));
        tally.best.truncate(PROPHETS_SHOWN);
        Arc::new(tally)
    }

    pub fn prophets(&self, tally: &Tally) -> Vec<Prophet> {
        tally
            .best
            .iter()
            .map(|(points, fan)| Prophet { fan: fan.number, name: self.name_of(fan), points: *points })
            .collect()
    }
}
