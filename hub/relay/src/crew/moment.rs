//! What the crew is told of a game: no more than a spectator is.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_engine::{Line, Sentence, Status};
use adjudicator_live::binding::BoundWatch;
use adjudicator_live::game::Save;
use adjudicator_live::games::Games;
use adjudicator_types::{Name, Problem, SeatId, Seq, Viewer};
use serde::Serialize;
use tokio::sync::broadcast::Receiver;

pub const BLANK: &str = "blank";
pub const UNBLANK: &str = "unblank";
/// The game and ruleset of a made-up moment.
const TRIAL: &str = "test";
/// A light that comes later than this would mislead the hall.
const FRESH_FOR: Duration = Duration::from_secs(3);
const LINES_PER_ENTRY: usize = 64;
const KIND_LIMIT: usize = 32;

#[derive(Clone, Serialize)]
pub struct Moment {
    pub kind: String,
    pub game: String,
    ruleset: String,
    /// Whether the game has the hub's devices and big screen.
    pub on_now: bool,
    seq: Seq,
    text: Option<Arc<str>>,
    seat: Option<SeatId>,
    /// The seat's place in the game's list, from 1.
    place: Option<usize>,
    name: Option<Name>,
    #[serde(skip)]
    at: Instant,
}

impl Moment {
    pub fn trial(kind: String) -> Result<Self, Problem> {
        check_kind(&kind)?;
        Ok(Self {
            kind,
            game: TRIAL.into(),
            ruleset: TRIAL.into(),
            on_now: true,
            seq: Seq(0),
            text: Some("A test from the organiser’s page.".into()),
            seat: "p1".parse().ok(),
            place: Some(1),
            name: "Test".parse().ok(),
            at: Instant::now(),
        })
    }

    pub fn is_trial(&self) -> bool {
        self.ruleset == TRIAL
    }

    pub fn is_fresh(&self) -> bool {
        self.at.elapsed() < FRESH_FOR
    }
}

pub fn check_kind(kind: &str) -> Result<(), Problem> {
    let is_word = kind.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let fault = || Problem::malformed(format!("A moment's kind is 1 to {KIND_LIMIT} small letters and hyphens."));
    (is_word && (1..=KIND_LIMIT).contains(&kind.len())).then_some(()).ok_or_else(fault)
}

/// The moments of every public game, from when this is made.
pub struct Moments {
    saves: Receiver<Save>,
    trials: Receiver<Moment>,
    bound: BoundWatch,
    waiting: VecDeque<Moment>,
}

impl Moments {
    pub fn from_now(games: &Games, trials: Receiver<Moment>) -> Self {
        Self { saves: games.saves(), trials, bound: games.bound(), waiting: VecDeque::new() }
    }

    /// It loses nothing if it is cancelled.
    pub async fn next(&mut self) -> Moment {
        loop {
            match self.waiting.pop_front() {
                Some(moment) if moment.is_fresh() => return moment,
                Some(_) => continue,
                None => {}
            }
            // An error means that some were missed, and those are stale by now.
            tokio::select! {
                save = self.saves.recv() => if let Ok(save) = save { self.waiting = self.moments_of(&save) },
                trial = self.trials.recv() => self.waiting.extend(trial.ok()),
            }
        }
    }

    fn moments_of(&self, Save { before, after, at }: &Save) -> VecDeque<Moment> {
        if after.heading.private {
            return VecDeque::new();
        }
        let plain = |kind: &str| Moment {
            kind: kind.into(),
            game: after.heading.id.to_string(),
            ruleset: after.heading.ruleset.clone(),
            on_now: self.bound.on_now().as_ref() == Some(&after.heading.id),
            seq: after.seq(),
            text: None,
            seat: None,
            place: None,
            name: None,
            at: *at,
        };
        if after.is_blanked() {
            return (!before.is_blanked()).then(|| plain(BLANK)).into_iter().collect();
        }
        let seats = after.seats();
        let of_line = |Line { seq, sentence: Sentence { kind, text, seat, .. }, .. }| {
            let place = seats.iter().position(|it| Some(&it.id) == seat.as_ref());
            let name = place.map(|place| seats[place].name.clone());
            Moment { seq, text: Some(text), seat, place: place.map(|place| place + 1), name, ..plain(&kind) }
        };
        let has_begun = (before.status(), after.status()) == (Status::Setup, Status::Playing);
        let changes = [before.is_blanked().then(|| plain(UNBLANK)), has_begun.then(|| plain("begin"))];
        let entries = after.seq().0.saturating_sub(before.seq().0) as usize;
        let lines = after.feed(&Viewer::Public, entries * LINES_PER_ENTRY).into_iter();
        changes.into_iter().flatten().chain(lines.filter(|line| line.seq > before.seq()).map(of_line)).collect()
    }
}
