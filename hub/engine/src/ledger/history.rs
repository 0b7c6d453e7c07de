//! Earlier states of a game, and its chronicle. Entries that were undone are skipped.

use super::Ledger;
use crate::chronicle::{Chronicle, Course, Deed, Plate, spread};
use crate::{AllParts, Seq, Status};

const PLATES: usize = 9;
/// A long game's floor is looked at only so many times.
const HOLDINGS_SAMPLES: usize = 2000;

impl<G: AllParts> Ledger<G> {
    /// It starts from the nearest checkpoint, so its cost does not grow with the game.
    pub(super) fn up_to(&self, seq: Seq) -> Option<Self> {
        let count = seq.0 as usize;
        if count >= self.entries.len() {
            return (count == self.entries.len()).then(|| self.clone());
        }
        let mut past = self.rewound_to(Seq(seq.0 + 1));
        for index in past.entries.len()..count {
            past.append(self.entries[index].clone()).ok()?;
        }
        Some(past)
    }

    pub(super) fn write_chronicle(&self) -> Chronicle {
        let mut game = self.game_at_start();
        let (mut deeds, mut course) = (vec![], Course::default());
        let standing: Vec<_> = self.standing_after(Seq(0)).collect();
        let stride = standing.len().div_ceil(HOLDINGS_SAMPLES);
        for (index, entry) in standing.iter().enumerate() {
            let was_finished = game.status() == Status::Finished;
            for event in entry.read_events().unwrap_or_default() {
                deeds.extend(game.recount(&event).map(|deed| Deed { at: Some(entry.at), ..deed }));
                game.apply(&event, entry.stamp());
            }
            if game.status() == Status::Setup {
                continue;
            }
            let began = *course.began.get_or_insert(entry.at);
            if !was_finished {
                course.length = entry.at - began;
            }
            if course.plates.is_empty() || index.is_multiple_of(stride) || index + 1 == standing.len() {
                let holdings = game.holdings();
                if course.plates.last().is_none_or(|last| last.holdings != holdings) {
                    course.plates.push(Plate { at: entry.at, holdings });
                }
            }
        }
        course.plates = spread(course.plates, PLATES);
        Chronicle { course, ..game.chronicle(deeds) }
    }
}
