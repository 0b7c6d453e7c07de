use imbl::{OrdMap, Vector};

use super::desk::Billboard;
use super::entry::{DamagedLog, Entry};
use super::house::House;
use super::order::{Body, Order};
use crate::{Game, Line, SeatId, Sentence, Seq};

/// Where a game stands after some of its entries.
#[derive(Clone)]
pub(super) struct Position<G> {
    pub game: G,
    pub house: House,
    pub billboard: Billboard,
    pub lines: Vector<Line>,
    /// What the entries that are undone had said.
    undone_lines: Vector<Line>,
    /// The game with the undone entries that came last, since each was narrated after the one before.
    with_undone: Option<G>,
    /// Each player's latest command.
    pub latest: OrdMap<SeatId, Seq>,
}

impl<G: Game> Position<G> {
    pub fn new(game: G) -> Self {
        let (lines, undone_lines, latest) = Default::default();
        Self {
            game,
            house: House::default(),
            billboard: Billboard::default(),
            lines,
            undone_lines,
            with_undone: None,
            latest,
        }
    }

    pub fn apply(&mut self, entry: &Entry, announcement: Option<Sentence>) -> Result<(), DamagedLog> {
        self.with_undone = None;
        if !entry.is_the_games() {
            let sentence = match Order::<G>::of(entry).map(|order| order.body) {
                Some(Body::House(command)) => self.house.apply(command),
                Some(Body::Desk(command)) => self.take_from_desk(command, entry.seq),
                _ => return Err(DamagedLog(format!("the command of entry {} cannot be read", entry.seq))),
            };
            self.lines.extend(line(entry, sentence.or(announcement)));
        } else if let Some(seat) = &entry.by.seat {
            self.latest.insert(seat.clone(), entry.seq);
        }
        for event in entry.read_events()? {
            self.lines.extend(line(entry, self.game.narrate(&event)));
            self.game.apply(&event, entry.stamp());
        }
        Ok(())
    }

    /// Passes over an entry that is undone, and keeps only its words.
    pub fn skip(&mut self, entry: &Entry, announcement: Option<Sentence>) {
        self.undone_lines.extend(line(entry, announcement));
        let game = self.with_undone.get_or_insert_with(|| self.game.clone());
        for event in entry.read_events().unwrap_or_default() {
            self.undone_lines.extend(line(entry, game.narrate(&event)));
            game.apply(&event, entry.stamp());
        }
    }

    /// The lines that one entry gave.
    pub fn lines_of(&self, seq: Seq) -> impl Iterator<Item = &Line> {
        among(&self.lines, seq)
    }

    pub fn undone_lines_of(&self, seq: Seq) -> impl Iterator<Item = &Line> {
        among(&self.undone_lines, seq)
    }
}

fn line(entry: &Entry, sentence: Option<Sentence>) -> Option<Line> {
    sentence.map(|sentence| Line { seq: entry.seq, at: entry.at, sentence })
}

fn among(lines: &Vector<Line>, seq: Seq) -> impl Iterator<Item = &Line> {
    let first = lines.binary_search_by(|line| line.seq.cmp(&seq).then(std::cmp::Ordering::Greater));
    let from = first.unwrap_or_else(|index| index);
    (from..).map_while(|index| lines.get(index)).take_while(move |line| line.seq == seq)
}
