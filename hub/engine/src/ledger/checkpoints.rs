//! Earlier positions, from which an undo or a replay starts.

use std::sync::Arc;

use imbl::OrdMap;

use super::position::Position;

const ENTRIES_BETWEEN: usize = 256;
/// Further back than this many entries, only some checkpoints are kept.
const RECENT: usize = 64 * ENTRIES_BETWEEN;
const ENTRIES_BETWEEN_OLD: usize = 8 * ENTRIES_BETWEEN;

/// Keyed by the number of entries before each.
#[derive(Clone)]
pub(super) struct Checkpoints<G>(OrdMap<usize, Arc<Position<G>>>);

impl<G: Clone> Checkpoints<G> {
    pub fn new() -> Self {
        Self(OrdMap::new())
    }

    /// It is given the position before each entry, with the number of entries so far.
    pub fn note(&mut self, count: usize, position: &Position<G>) {
        if count.is_multiple_of(ENTRIES_BETWEEN) {
            self.0.insert(count, Arc::new(position.clone()));
            if let Some(old) = count.checked_sub(RECENT).filter(|old| !old.is_multiple_of(ENTRIES_BETWEEN_OLD)) {
                self.0.remove(&old);
            }
        }
    }

    /// None while there is no entry.
    pub fn first(&self) -> Option<&Position<G>> {
        self.0.get(&0).map(AsRef::as_ref)
    }

    /// The latest position with at most `count` entries: its own count, the position, and the checkpoints before it.
    pub fn rewind(&self, count: usize) -> Option<(usize, Position<G>, Self)> {
        let (&count, position) = self.0.get_prev(&count)?;
        let mut earlier = self.0.clone();
        self.0.range(count..).for_each(|(later, _)| _ = earlier.remove(later));
        Some((count, Position::clone(position), Self(earlier)))
    }
}
