use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use crate::chronicle::Chronicle;
use crate::ledger::{Entry, LogRow, Outcome, Posting, Premise, RollReport};
use crate::pad::PadCue;
use crate::placard::Placard;
use crate::show::{Commission, Forecast, Grammar, Scoreboard, Story};
use crate::stationery::Stationery;
use crate::{
    Actor, Attendance, Circumstances, Denial, Improvisation, Line, Millis, Name, Redaction, Rehearsal, Seat, SeatId,
    Seq, Timer, Viewer,
};

/// A game in progress, whichever game it is. This is all that the service knows of the rules.
pub trait AnyGame: Send + Sync {
    /// A copy to try commands on. It shares the log, so it is cheap.
    fn fork(&self) -> Box<dyn AnyGame>;

    fn seq(&self) -> Seq;

    /// The time of the latest entry.
    fn latest_time(&self) -> Millis;

    /// Decides a command and logs it. A denial changes nothing.
    fn submit(&mut self, actor: &Actor, command: &Value, world: &Circumstances) -> Result<Outcome, Denial>;

    /// Applies another game's redaction to what was carried over from that game, and logs it. None if nothing changes.
    fn redact_carried(&mut self, redaction: &Redaction, world: &Circumstances) -> Option<Outcome>;

    fn preview(&self, actor: &Actor, command: &Value, world: &Circumstances) -> Result<Value, Denial>;

    fn view(&self, viewer: &Viewer) -> Value;

    /// See [`Game::views_to_compare`](crate::Game::views_to_compare).
    fn views_to_compare(&self, before: &dyn AnyGame, viewer: &Viewer) -> [Value; 2] {
        [before.view(viewer), self.view(viewer)]
    }

    /// Lets a table know another of its own kind.
    fn as_any(&self) -> Option<&dyn Any> {
        None
    }

    /// See [`Game::view_in_hindsight`](crate::Game::view_in_hindsight).
    fn view_in_hindsight(&self) -> Value {
        self.view(&Viewer::Public)
    }

    /// The feed's latest lines, oldest first.
    fn feed(&self, viewer: &Viewer, limit: usize) -> Vec<Line>;

    /// The log as officials read it: the entries before `before`, newest first.
    fn log(&self, before: Option<Seq>, limit: usize) -> Vec<LogRow>;

    fn opening(&self) -> &Value;

    fn entries(&self) -> Box<dyn Iterator<Item = &Entry> + '_>;

    fn next_timer(&self, attendance: Attendance) -> Option<Timer<Value>>;

    fn after_restart(&self) -> Option<Value>;

    fn button(&self) -> Value;

    fn is_press(&self, actor: &Actor, command: &Value) -> bool;

    /// See [`Game::is_anonymous`](crate::Game::is_anonymous).
    fn is_anonymous(&self, _command: &Value) -> bool {
        false
    }

    fn seats(&self) -> Vec<Seat>;

    /// See [`Game::held_since`](crate::Game::held_since).
    fn held_since(&self, seat: &SeatId) -> Option<Seq> {
        self.seats().iter().any(|known| known.id == *seat).then_some(Seq(0))
    }

    fn is_finished(&self) -> bool;

    /// Empty while the public screens are blanked.
    fn placard(&self) -> Placard {
        Placard::default()
    }

    fn stationery(&self) -> Stationery {
        Stationery::default()
    }

    /// The commentary and the race. It goes on from `so_far` where it can, which must be this game's.
    fn story(&self, _so_far: Option<&Story>, _grammar: &Arc<Grammar>) -> Story {
        Story::default()
    }

    fn scoreboard(&self) -> Scoreboard {
        Scoreboard::default()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        vec![]
    }

    fn commissions(&self) -> Vec<Commission> {
        vec![]
    }

    /// The command that gives a commission to a spectator.
    fn appointment(&self, _commission: &Commission, _manager: Name) -> Option<Value> {
        None
    }

    /// Those that have been dealt, in order.
    fn premises(&self) -> Vec<Premise> {
        vec![]
    }

    /// The entries whose comments stand, oldest first.
    fn comments(&self) -> Vec<Seq> {
        vec![]
    }

    /// The comment that an entry made, as it is worded now, unless it has been taken back.
    fn posting(&self, _seq: Seq) -> Option<Posting> {
        None
    }

    /// Whether the public screens are hidden.
    fn is_blanked(&self) -> bool {
        false
    }

    fn has_begun(&self) -> bool {
        true
    }

    /// The game just after an entry, without whatever has been undone since. None if there is no such entry.
    fn as_of(&self, _seq: Seq) -> Option<Box<dyn AnyGame>> {
        None
    }

    /// It goes through the whole log.
    fn chronicle(&self) -> Chronicle {
        Chronicle::default()
    }

    fn pad(&self, seat: &SeatId) -> PadCue;

    /// A report on each entry that holds dice.
    fn recheck_rolls(&self) -> Vec<RollReport>;

    fn improvise(&self, rehearsal: &Rehearsal) -> Option<Improvisation>;
}
