//! Decides later commands again without an entry, with their stored dice and times.

use std::sync::Arc;

use super::entry::Entry;
use super::parsed_command::ParsedCommand;
use crate::{Attendance, Circumstances, Game, GameCommand, Role};

pub(super) enum Again {
    Same,
    /// It is undone too.
    GoesAlong,
    Conflicts,
}

#[derive(Clone)]
pub(super) struct Redecision<G: Game> {
    /// The command that is left out, until its player does something other than amend it.
    amendable: Option<Arc<ParsedCommand<G>>>,
}

impl<G: Game> Redecision<G> {
    pub fn without(target: &Entry) -> Self {
        Self { amendable: ParsedCommand::of(target).map(Arc::new) }
    }

    /// It is given each later entry in turn, with the game as it then stands.
    pub fn decide(&mut self, game: &G, entry: &Entry) -> Again {
        let Some(parsed) = ParsedCommand::<G>::of(entry) else { return Again::Conflicts };
        let Some(command) = parsed.command() else { return Again::Same };
        self.amendable.take_if(|target| target.envelope.player == parsed.envelope.player && !parsed.amends(target));
        if self.amendable.as_ref().is_some_and(|target| parsed.amends(target)) {
            return Again::GoesAlong;
        }
        let attendance = Attendance { pads: entry.pads, ..Attendance::default() };
        let then = Circumstances { now: entry.at, attendance, ..Circumstances::default() };
        match game.decide(command, &mut parsed.context(&entry.by, &then).with_draws(&entry.draws)) {
            Ok(events) if entry.read_events::<G::Event>().is_ok_and(|stored| stored == events) => Again::Same,
            // Nobody chose a timer's command, so it is undone with the entry that set the timer.
            _ if command.is_timekeeping() => Again::GoesAlong,
            Err(_) if entry.by.role == Role::Hub => Again::GoesAlong,
            _ => Again::Conflicts,
        }
    }
}
