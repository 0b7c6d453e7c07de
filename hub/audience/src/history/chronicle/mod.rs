//! A game's chronicle. Its content is chosen here once, and then rendered as HTML or as a PDF.

mod figures;
mod html;
mod pdf;

use std::collections::HashSet;

use adjudicator_engine::Status;
use adjudicator_engine::chronicle::{Chronicle, Deed, Poem, spread};
use adjudicator_engine::ledger::Premise;
use adjudicator_engine::show::Lap;
use adjudicator_engine::stationery::Emblem;
use adjudicator_live::calendar;
use adjudicator_live::summary::Placing;
use adjudicator_types::{Millis, SeatId, Seq, Viewer};

use super::Record;
use super::results::Results;

const REMARKS_TOLD: usize = 60;
/// If there are fewer major remarks than this, minor ones are added to make up the number.
const REMARKS_WANTED: usize = 30;
const COMMENTS_TOLD: usize = 300;
/// With more points, the lines of ten players cannot be read.
const LAPS_DRAWN: usize = 48;

pub struct ChronicleFile {
    results: Results,
    /// The name of the game that was played, as opposed to this session's title.
    game: String,
    emblems: Vec<Emblem>,
    chronicle: Chronicle,
    story: Vec<Paragraph>,
    race: Vec<Lap>,
    premises: Vec<Premise>,
}

struct Paragraph {
    seq: Seq,
    at: Millis,
    text: String,
    seat: Option<SeatId>,
    /// Whether a person said it, and not the automatic commentator.
    is_quoted: bool,
}

impl ChronicleFile {
    pub fn of(record: &Record) -> Self {
        let state = &record.saved.state;
        let (mut chronicle, stationery) = (state.chronicle(), state.paper().stationery());
        chronicle.sections.retain(|section| !section.deeds.is_empty());
        if chronicle.floor.is_none() {
            chronicle.course.plates.clear();
        }
        let race: Vec<_> = record.story.race.iter().cloned().collect();
        Self {
            results: Results::of(&record.saved, &chronicle.course),
            game: stationery.game,
            emblems: stationery.emblems,
            chronicle,
            story: story(record),
            race: if race.len() > 1 { spread(race, LAPS_DRAWN) } else { vec![] },
            premises: state.premises(),
        }
    }

    fn player(&self, id: &SeatId) -> Option<&Placing> {
        self.results.players.iter().find(|player| player.id == *id)
    }

    fn name(&self, id: &SeatId) -> &str {
        self.player(id).map_or("", |player| player.name.as_str())
    }

    fn seat(&self, id: &SeatId) -> usize {
        self.player(id).map_or(0, |player| player.seat)
    }

    fn epitaph(&self, id: &SeatId) -> &str {
        self.chronicle.epitaphs.get(id).map_or("", String::as_str)
    }

    fn winners(&self) -> Vec<&Placing> {
        self.results.players.iter().filter(|player| player.won).collect()
    }

    fn winner_line(&self) -> String {
        let names: Vec<_> = self.winners().iter().map(|winner| winner.name.in_sentence()).collect();
        match (names.as_slice(), self.results.status) {
            ([], Status::Setup) => "The game has yet to begin".into(),
            ([], Status::Playing) => "The game goes on".into(),
            ([], Status::Finished) => "No winner has been proclaimed".into(),
            ([only], _) => format!("Won by {only}"),
            ([most @ .., last], _) => format!("Won by {} and {last}", most.join(", ")),
        }
    }

    /// The game, the day and how long it took.
    fn subtitle(&self) -> String {
        let minutes = self.chronicle.course.began.map(|_| match (self.results.seconds + 30) / 60 {
            ..=1 => "1 minute".into(),
            minutes => format!("{minutes} minutes"),
        });
        let day = calendar::made_on(&self.results.created).map(|date| date.strftime("%-d %B %Y").to_string());
        [Some(self.game.clone()), day, minutes].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn credit_line(&self) -> String {
        let credit = self.chronicle.credit.as_ref().map(|credit| format!(", {credit}")).unwrap_or_default();
        format!("Set down at {}{credit}", self.game)
    }

    fn since_the_start(&self, at: Millis) -> Millis {
        at - self.chronicle.course.began.unwrap_or(at)
    }

    fn time(&self, at: &Millis) -> String {
        clock(self.since_the_start(*at))
    }

    fn time_of(&self, deed: &Deed) -> String {
        deed.at.map(|at| self.time(&at)).unwrap_or_default()
    }

    fn poem_of(&self, id: &SeatId) -> Option<&Poem> {
        self.chronicle.poems.iter().find(|poem| poem.seat == *id)
    }

    /// The best placed poet's first.
    fn poems(&self) -> Vec<&Poem> {
        self.results.players.iter().filter_map(|player| self.poem_of(&player.id)).collect()
    }
}

fn story(Record { saved, story }: &Record) -> Vec<Paragraph> {
    // A great moment is told even if the commentator had no words left for it.
    let mut remarks = spread(story.points.iter().filter(|point| point.weight == 3).collect(), REMARKS_TOLD);
    let lesser = story.remarks.iter().filter(|remark| remark.weight == 2).collect();
    remarks.extend(spread(lesser, REMARKS_WANTED.saturating_sub(remarks.len())));
    remarks.sort_by_key(|remark| remark.number);
    let remarks = remarks.into_iter().map(|remark| Paragraph {
        seq: remark.seq,
        at: remark.at,
        text: remark.text.to_string(),
        seat: remark.seat.clone(),
        is_quoted: false,
    });
    let mut comments = saved.feed(&Viewer::Public, usize::MAX);
    let mut said = HashSet::new();
    comments.retain(|line| line.sentence.kind == "comment" && said.insert(line.sentence.text.clone()));
    let comments = spread(comments, COMMENTS_TOLD).into_iter().map(|line| Paragraph {
        seq: line.seq,
        at: line.at,
        text: line.sentence.text.to_string(),
        seat: None,
        is_quoted: true,
    });
    let mut paragraphs: Vec<_> = remarks.chain(comments).collect();
    paragraphs.sort_by_key(|paragraph| paragraph.seq);
    paragraphs
}

fn clock(span: Millis) -> String {
    match (span.0 / 3_600_000, span.0 / 60_000 % 60, span.0 / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
