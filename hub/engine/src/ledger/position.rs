use imbl::{OrdMap, Vector};

use super::parsed_command::{Body, ParsedCommand};
use super::{Billboard, DamagedLog, DeskCommand, Entry, House, HouseCommand, LogSize, Pinned, Posting};
use crate::{Line, Narration, SeatId, Sentence, Seq};

/// Where a game stands after some of its entries.
#[derive(Clone)]
pub(super) struct Position<G> {
    pub game: G,
    pub size: LogSize,
    pub house: House,
    pub billboard: Billboard,
    pub lines: Vector<Line>,
    /// What the entries that are undone had said.
    undone_lines: Vector<Line>,
    /// The game with the latest run of undone entries applied. Each of them is narrated from the state before it.
    with_undone: Option<G>,
    /// Each player's latest command.
    pub latest: OrdMap<SeatId, Seq>,
}

impl<G: Narration> Position<G> {
    pub fn new(game: G) -> Self {
        let (size, house, billboard, lines, undone_lines, with_undone, latest) = Default::default();
        Self { game, size, house, billboard, lines, undone_lines, with_undone, latest }
    }

    pub fn apply(&mut self, entry: &Entry, announcement: Option<Sentence>) -> Result<(), DamagedLog> {
        self.with_undone = None;
        if !entry.is_the_games() {
            let unreadable = || DamagedLog(format!("the command of entry {} cannot be read", entry.seq));
            let sentence = self.apply_shared(ParsedCommand::of(entry).ok_or_else(unreadable)?.body, entry.seq);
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

    /// Applies one of the commands that every game has, and gives its line for the feed.
    fn apply_shared(&mut self, body: Body<G>, seq: Seq) -> Option<Sentence> {
        Some(match body {
            Body::House(HouseCommand::Comment { text }) => self.show_comment(text.as_str().into(), text, None),
            Body::Desk(DeskCommand::Post { text, speaker, asks, pinned, points, .. }) => {
                let posting = Posting { seq, text, speaker, asks, points };
                self.show_comment(posting.in_words(), posting.text, (pinned == Some(true)).then_some(seq))
            }
            Body::Desk(DeskCommand::Pin { seq }) => {
                let line = seq.and_then(|seq| self.lines_of(seq).find(|line| line.sentence.kind == "comment"));
                self.billboard.pinned = line.map(|line| Pinned { seq: line.seq, text: line.sentence.text.to_string() });
                return None;
            }
            Body::Desk(DeskCommand::DealPremises { cards }) => {
                self.billboard.premises.extend(cards);
                Sentence::new("premises", "Premises are dealt to the players.")
            }
            Body::House(HouseCommand::Blank { blanked }) => {
                self.house.blanked = blanked;
                let text = if blanked { "The public screens are blanked." } else { "The public screens are back." };
                Sentence::new("blank", text).for_officials()
            }
            Body::House(HouseCommand::Caption { on }) => {
                self.house.captioned = on;
                Sentence::new("caption", if on { "Captions are on." } else { "Captions are off." }).for_officials()
            }
            Body::House(HouseCommand::Redact { .. }) => Sentence::new("redact", "A text is redacted.").for_officials(),
            Body::House(_) | Body::Desk(DeskCommand::Retract { .. }) | Body::Game(_) => return None,
        })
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
