//! Compares what a clerk entered with what was played.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// One fact, such as who holds a territory, has a new value.
pub struct Change {
    pub what: String,
    pub value: String,
    pub at: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct DrillScore {
    moves: usize,
    /// The moves that were entered in full.
    caught: usize,
    /// The changes to the record that no move made. Putting one right does not count as another.
    wrong: usize,
    /// The moves caught in a minute.
    speed: u32,
    /// The percentage of the moves and the wrong changes that are caught moves.
    accuracy: usize,
    /// The median time from a move to its entry, in milliseconds.
    lag: Option<u32>,
}

impl DrillScore {
    pub fn of(moves: &[Vec<Change>], entries: &[Change], length: Duration) -> Self {
        let mut unmatched = Vec::from_iter(entries);
        let mut lags = vec![];
        for made in moves {
            let mut lag_of = |made: &Change| {
                let is_it = |it: &&Change| (&it.what, &it.value) == (&made.what, &made.value) && it.at >= made.at;
                Some(unmatched.remove(unmatched.iter().position(is_it)?).at - made.at)
            };
            let each = Vec::from_iter(made.iter().map(&mut lag_of));
            lags.extend(each.into_iter().try_fold(Duration::ZERO, |longest, lag| Some(longest.max(lag?))));
        }
        lags.sort();
        let mut mistaken: Vec<&str> = vec![];
        let mut wrong = 0;
        for entry in unmatched {
            match mistaken.iter().position(|what| *what == entry.what) {
                Some(place) => _ = mistaken.remove(place),
                None => {
                    mistaken.push(&entry.what);
                    wrong += 1;
                }
            }
        }
        Self {
            moves: moves.len(),
            caught: lags.len(),
            wrong,
            speed: (lags.len() as f32 * 60.0 / length.as_secs_f32()).round() as u32,
            accuracy: 100 * lags.len() / (moves.len() + wrong).max(1),
            lag: lags.get(lags.len() / 2).map(|lag| lag.as_millis() as u32),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change((what, value, at): (&str, &str, u64)) -> Change {
        Change { what: what.into(), value: value.into(), at: Duration::from_secs(at) }
    }

    #[test]
    fn a_move_is_caught_once_all_of_it_is_entered_and_a_slip_counts_once() {
        let moves = [vec![("a", "red", 1)], vec![("b", "red", 5), ("a", "", 5)], vec![("c", "blue", 9), ("d", "", 9)]];
        let entries =
            [("a", "red", 3), ("e", "red", 6), ("e", "", 7), ("b", "red", 8), ("a", "", 9), ("c", "blue", 12)];
        let moves = moves.map(|made| Vec::from_iter(made.into_iter().map(change)));
        let score = DrillScore::of(&moves, &entries.map(change), Duration::from_secs(30));
        assert_eq!(score, DrillScore { moves: 3, caught: 2, wrong: 1, speed: 4, accuracy: 50, lag: Some(4000) });
    }
}
