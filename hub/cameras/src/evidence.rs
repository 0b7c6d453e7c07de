//! What the cameras have seen of one label. Only a change of flag is entered, and only once, so that a camera never
//! fights with a person.

use std::time::{Duration, Instant};

use adjudicator_engine::Label;
use adjudicator_types::SeatId;

/// A flag is steady once it has been seen for this long, and nothing else has.
const STEADY: Duration = Duration::from_millis(500);
/// Two pictures further apart than this do not confirm each other.
const LONGEST_GAP: Duration = Duration::from_secs(10);
/// A clerk and a player are each a few seconds behind the other all the time.
const DISPUTE_AFTER: Duration = Duration::from_secs(10);

pub type Flag = Option<SeatId>;

/// An unbroken series of pictures that agree.
struct Run {
    flag: Flag,
    since: Instant,
    until: Instant,
    /// The record when it began.
    record: Label,
}

#[derive(Default)]
pub struct Evidence {
    run: Option<Run>,
    /// The last flag that was dealt with, and the record when it was last seen.
    settled: Option<(Flag, Label)>,
    differs_since: Option<Instant>,
}

impl Evidence {
    /// Says whether the flag is news for the game. If so, it stays news until `settle` is called.
    pub fn see(&mut self, record: &Label, flag: &Flag, at: Instant) -> bool {
        // Another camera's later picture was read first.
        if self.run.as_ref().is_some_and(|run| at < run.until) {
            return false;
        }
        self.run.take_if(|run| run.flag != *flag || at - run.until > LONGEST_GAP);
        let run =
            self.run.get_or_insert_with(|| Run { flag: flag.clone(), since: at, until: at, record: record.clone() });
        run.until = at;
        self.differs_since = (*flag != record.holder).then(|| self.differs_since.unwrap_or(at));

        let before = self.settled.as_ref().map(|(flag, _)| flag);
        let is_known = before == Some(flag);
        if !is_known && at - run.since < STEADY {
            return false;
        }
        let is_untouched = self.settled.as_ref().is_some_and(|(_, then)| then == record);
        let is_later_than_record = match flag {
            _ if *flag == record.holder => true,
            _ if run.record != *record => false,
            // A bare label may only mean that nobody has laid their flag yet.
            None => before == Some(&record.holder),
            // The record may have moved on from this player while their flag lay out of sight.
            Some(_) => *flag != record.former || is_untouched,
        };
        let is_news = !is_known && is_later_than_record;
        if !is_news {
            self.settle(flag, record);
        }
        is_news
    }

    pub fn settle(&mut self, flag: &Flag, record: &Label) {
        self.settled = Some((flag.clone(), record.clone()));
    }

    pub fn last_seen(&self) -> Option<Instant> {
        self.run.as_ref().map(|run| run.until)
    }

    /// The flag, if it has been seen to differ from the record for a while.
    pub fn dispute(&self, record: &Label) -> Option<Flag> {
        let (run, (flag, then)) = (self.run.as_ref()?, self.settled.as_ref()?);
        let has_lasted = run.until - self.differs_since? >= DISPUTE_AFTER;
        (has_lasted && run.flag == *flag && *flag != record.holder && then == record).then(|| flag.clone())
    }
}

#[cfg(test)]
mod tests {
    use adjudicator_types::{Name, TerritoryId};

    use super::*;

    /// Plays a script, and gives what the camera entered and any dispute. A letter is a picture of that player's flag,
    /// `-` of none, and `?` of a hidden label, each after 0.7 seconds. A capital, or `_`, is a person's entry.
    fn play(script: &str) -> (String, Option<Flag>) {
        let flag_of = |letter: char| letter.is_alphabetic().then(|| SeatId::known(letter.to_lowercase().to_string()));
        let mut record =
            Label { territory: TerritoryId::known("a"), name: Name::known("A"), holder: None, former: None };
        let enter = |record: &mut Label, holder: Flag| {
            record.former = std::mem::replace(&mut record.holder, holder).or(record.former.take());
        };
        let (mut evidence, mut now, mut entered) = (Evidence::default(), Instant::now(), String::new());
        for letter in script.chars() {
            let flag = flag_of(letter);
            if letter.is_uppercase() || letter == '_' {
                enter(&mut record, flag);
                continue;
            }
            now += Duration::from_millis(700);
            if letter != '?' && evidence.see(&record, &flag, now) {
                if flag != record.holder {
                    enter(&mut record, flag.clone());
                    entered.push(letter);
                }
                evidence.settle(&flag, &record);
            }
        }
        (entered, evidence.dispute(&record))
    }

    #[test]
    fn what_is_seen_steadily_is_entered_once() {
        assert_eq!(play("--rrrr--bb--bb").0, "r-b-b");
        assert_eq!(play("--r--b-r?r").0, "r");
        assert_eq!(play("rr????????????????????rr").0, "r");
        assert_eq!(play("r????????????????????r").0, "");
    }

    #[test]
    fn a_label_that_never_had_its_flag_takes_nothing_away() {
        assert_eq!(play("R------").0, "");
        assert_eq!(play("rrB------").0, "r");
    }

    #[test]
    fn a_persons_later_entry_wins_until_the_flag_changes() {
        assert_eq!(play("rrBrrrr").0, "r");
        assert_eq!(play("rr_rrrr--rr").0, "rr");
        assert_eq!(play("--rBrrrrgg").0, "g");
        assert_eq!(play("--??RB??rrrr").0, "");
        assert_eq!(play("RBrrrr").0, "");
        assert_eq!(play("rr??_??bb").0, "rb");
    }

    #[test]
    fn only_a_lasting_disagreement_is_a_dispute() {
        let lasting = format!("rrB{}", "r".repeat(16));
        assert_eq!([play("rrBrrrrrr").1, play(&lasting).1], [None, Some(Some(SeatId::known("r")))]);
        assert_eq!([play(&format!("{lasting}R")).1, play(&format!("{lasting}bb")).1], [None, None]);
    }
}
