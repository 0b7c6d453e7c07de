//! How large a log may grow, and what it costs to hold.

use super::{Entry, Ledger};
use crate::{AllParts, Refusal};

const ENTRY_LIMIT: usize = 200_000;
/// A redaction holds a log twice over, and the largest must then fit in the hub's 512 MB.
const BYTE_LIMIT: usize = 40 << 20;
/// A full log still takes these, so that its game can be hidden, cleaned and ended.
const ALWAYS_TAKEN: [&str; 5] = ["blank", "redact", "anonymise", "finish", "proclaim"];
/// The share of each limit that an imported log may have beyond it, for those commands and for the bars of redactions.
const SPARE_SHARE: usize = 20;
/// In bytes: an entry's own fields, its lines, and its share of the checkpoints.
const MEMORY_OF_AN_ENTRY: usize = 600;
/// The opening is held both as JSON values and as the game.
const MEMORY_OF_AN_OPENING_BYTE: usize = 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct LogSize {
    entries: usize,
    bytes: usize,
}

impl LogSize {
    pub(super) fn add(&mut self, entry: &Entry) {
        let Entry { date, command, events, draws, undoes, overruled, roll, .. } = entry;
        let texts = date.len() + command.get().len() + events.get().len();
        let overruled: usize = overruled.iter().map(|code| size_of_val(code) + code.len()).sum();
        let roll = roll.as_ref().map_or(0, |roll| {
            size_of_val(&**roll) + size_of_val(&roll.dice[..]) + roll.pad.as_ref().map_or(0, |pad| pad.id.len())
        });
        self.entries += 1;
        self.bytes += texts + size_of_val(&draws[..]) + size_of_val(&undoes[..]) + overruled + roll;
    }

    /// `kind` is a command's `type`.
    pub(super) fn check_room_for(self, kind: &str) -> Result<(), Refusal> {
        if self.entries < ENTRY_LIMIT && self.bytes < BYTE_LIMIT || ALWAYS_TAKEN.contains(&kind) {
            return Ok(());
        }
        let detail = format!("The log is full: {}. The game can still be blanked, redacted and finished.", limits());
        Err(Refusal::new("log-full", detail))
    }

    /// Counts the next entry of a file, unless no hub would have logged it.
    pub fn admit(&mut self, entry: &Entry) -> Result<(), String> {
        self.add(entry);
        let is_within = |count, limit| count <= limit + limit / SPARE_SHARE;
        let has_a_place = self.entries <= ENTRY_LIMIT || ALWAYS_TAKEN.contains(&entry.kind());
        match has_a_place && is_within(self.entries, ENTRY_LIMIT) && is_within(self.bytes, BYTE_LIMIT) {
            true => Ok(()),
            false => Err(format!("its log is too long: {}", limits())),
        }
    }
}

fn limits() -> String {
    format!("a game holds {ENTRY_LIMIT} entries and {} MB at most", BYTE_LIMIT >> 20)
}

impl<G: AllParts> Ledger<G> {
    /// Users' words are held twice: in their entry, and in its line.
    pub(super) fn estimate_memory(&self) -> usize {
        let LogSize { entries, bytes } = self.position.size;
        self.opening_bytes * MEMORY_OF_AN_OPENING_BYTE + entries * MEMORY_OF_AN_ENTRY + 2 * bytes
    }
}
