use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use crate::chronicle::Chronicle;
use crate::ledger::{Entry, LogRow, Outcome, Posting, Premise, RollReport};
use crate::placard::Placard;
use crate::show::{Background, Grammar, Story};
use crate::{
    Actor, Audience, Bots, Circumstances, Denial, Devices, Holder, Line, Millis, Name, Paper, Redaction, Seat, SeatId,
    Seq, Status, Timers, Viewer,
};

/// A command that has been parsed, and that its sender may give. Only a game of the same ruleset can play it.
pub struct CheckedCommand {
    pub is_press: bool,
    pub is_anonymous: bool,
    /// Whether it takes back or rewrites earlier entries, which spoils what has been prepared for any other command.
    pub changes_the_past: bool,
    /// For a command that has been kept waiting: the latest entry when it came. A bare undo passes over any since.
    pub given_after: Option<Seq>,
    /// See [`AnyGame::redaction_of_carried`].
    pub carried: Option<Redaction>,
    pub(crate) parsed: Box<dyn Any + Send + Sync>,
    pub(crate) head_start: Option<Box<dyn Any + Send + Sync>>,
}

/// A game in progress with its log, whichever game it is. This is all that the hub knows of the rules.
pub trait AnyGame: Any + Send + Sync {
    /// A copy to try commands on. It shares the log, so it is cheap.
    fn fork(&self) -> Box<dyn AnyGame>;

    /// The game just after an entry, without whatever has been undone since. None if there is no such entry.
    fn as_of(&self, seq: Seq) -> Option<Box<dyn AnyGame>>;

    /// Parses a command, and checks that its sender may give it. The state plays no part.
    fn check(&self, actor: &Actor, command: &Value) -> Result<CheckedCommand, Denial>;

    /// Decides a command and logs it. A denial changes nothing.
    fn play(&mut self, actor: &Actor, command: &CheckedCommand, world: &Circumstances) -> Result<Outcome, Denial>;

    fn submit(&mut self, actor: &Actor, command: &Value, world: &Circumstances) -> Result<Outcome, Denial> {
        self.play(actor, &self.check(actor, command)?, world)
    }

    /// Whether playing a command would replay much of the log.
    fn is_slow(&self, actor: &Actor, command: &CheckedCommand) -> bool;

    /// Does that replaying, and keeps it in the command. It is then quick to play, on this game or a later state of it.
    fn prepare(&self, actor: &Actor, command: &mut CheckedCommand, world: &Circumstances);

    /// The hub's command that applies another game's redaction to what was carried over from it, if there is any need.
    fn redaction_of_carried(&self, words: &Redaction) -> Option<CheckedCommand>;

    /// Whether the log can take a command of this `type`.
    fn has_room_for(&self, kind: &str) -> bool;

    /// Roughly how many bytes the game takes.
    fn memory(&self) -> usize;

    fn preview(&self, actor: &Actor, command: &Value, world: &Circumstances) -> Result<Value, Denial>;
    fn has_anonymous_button(&self) -> bool;

    fn view(&self, viewer: &Viewer) -> Value;
    fn views_to_compare(&self, before: &dyn AnyGame, viewer: &Viewer) -> [Value; 2];
    fn view_in_hindsight(&self) -> Value;
    fn seats(&self) -> Vec<Seat>;
    fn status(&self) -> Status;

    fn timers(&self) -> &dyn Timers;
    fn devices(&self) -> &dyn Devices;
    fn audience(&self) -> &dyn Audience;
    fn paper(&self) -> &dyn Paper;
    fn bots(&self) -> &dyn Bots;

    fn opening(&self) -> &Value;
    fn entries(&self) -> Box<dyn DoubleEndedIterator<Item = &Entry> + '_>;

    /// Everybody whom the log names as a player.
    fn holders(&self) -> &[Holder];

    /// The texts, of the game's and of those given, that may be about somebody with these names. None is secret.
    fn mentions(&self, names: &[Name], other_texts: Vec<String>) -> Vec<String>;

    /// A setup that would make this game again, with the players and options that it has now.
    fn setup(&self) -> Value;

    /// The feed's latest lines, oldest first.
    fn feed(&self, viewer: &Viewer, limit: usize) -> Vec<Line>;

    /// The log as officials read it: the entries before `before`, newest first.
    fn log(&self, before: Option<Seq>, limit: usize) -> Vec<LogRow>;

    /// The commentary and the race. It goes on from `so_far` where it can, which must be this game's.
    fn story(&self, so_far: Option<&Story>, grammar: &Arc<Grammar>, background: &Background) -> Story;

    /// It replays the whole log.
    fn chronicle(&self) -> Chronicle;

    /// A report on each entry that holds dice.
    fn recheck_rolls(&self) -> Vec<RollReport>;

    /// The premises that have been dealt, in order.
    fn premises(&self) -> Vec<Premise>;

    /// The entries whose comments stand, oldest first.
    fn comments(&self) -> Vec<Seq>;

    /// The comment that an entry made, as it is worded now, unless it has been taken back.
    fn posting(&self, seq: Seq) -> Option<Posting>;

    /// Whether the public screens are hidden.
    fn is_blanked(&self) -> bool;

    fn is_captioned(&self) -> bool;

    /// What the e-ink board shows, which is nothing while the public screens are hidden.
    fn placard(&self) -> Placard {
        if self.is_blanked() { Placard::default() } else { self.devices().unblanked_placard() }
    }

    fn seq(&self) -> Seq {
        self.entries().next_back().map_or(Seq(0), |entry| entry.seq)
    }

    /// The time of the latest entry.
    fn latest_time(&self) -> Millis {
        self.entries().next_back().map_or(Millis::ZERO, |entry| entry.at)
    }

    /// See [`Seat::since`]. None if there is no such seat.
    fn held_since(&self, seat: &SeatId) -> Option<Seq> {
        self.seats().iter().find(|known| known.id == *seat).map(|known| known.since)
    }

    fn is_finished(&self) -> bool {
        self.status() == Status::Finished
    }
}
