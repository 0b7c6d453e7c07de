//! Taking back any entry, provided that the commands after it would have come out the same without it.

use imbl::OrdSet;

use super::entry::{self, Entry};
use super::head_start::HeadStart;
use super::parsed_command::{Body, ParsedCommand};
use super::redecision::{Again, Redecision};
use super::{HouseCommand, Ledger, Outcome};
use crate::{Actor, AllParts, Denial, Game, GameCommand, Refusal, Role, SeatId, Seq};

/// The entries that do not stand, given some that are known not to. An undo that is itself undone takes nothing back.
pub(super) fn undone_by<'a>(
    entries: impl DoubleEndedIterator<Item = &'a Entry>,
    mut undone: OrdSet<Seq>,
) -> OrdSet<Seq> {
    for entry in entries.rev() {
        if !entry.undoes.is_empty() && !undone.contains(&entry.seq) {
            undone.extend(entry.undoes.iter().copied());
        }
    }
    undone
}

/// The game without an entry, as far as it has been replayed.
#[derive(Clone)]
pub(super) struct Undoing<G: Game> {
    after: Ledger<G>,
    redecision: Redecision<G>,
    went_along: Vec<Seq>,
}

impl<G: AllParts> Undoing<G> {
    /// Replays the rest of the log, deciding again the commands from `first_affected` on. It stops at one that conflicts.
    fn catch_up(&mut self, log: &Ledger<G>, first_affected: Option<Seq>, actor: &Actor) -> Result<(), Denial> {
        let Self { after, redecision, went_along } = self;
        for entry in log.entries.skip(after.entries.len()) {
            let is_affected = first_affected.is_some_and(|seq| seq <= entry.seq) && !after.undone.contains(&entry.seq);
            match if is_affected { redecision.decide(after.game(), &entry) } else { Again::Same } {
                Again::Same => {}
                Again::GoesAlong => {
                    after.undone.insert(entry.seq);
                    went_along.push(entry.seq);
                }
                Again::Conflicts => return Err(log.conflict(&entry, "would come out differently", actor).into()),
            }
            after.append(entry)?;
        }
        Ok(())
    }
}

impl<G: AllParts> Ledger<G> {
    /// What an undo with no `seq` takes back, of the entries up to `given_after`.
    pub(super) fn latest_command(&self, actor: &Actor, given_after: Option<Seq>) -> Result<Seq, Refusal> {
        let mut commands = self.commands_of(actor.seat.as_ref()).map(|entry| entry.seq);
        let latest = commands.find(|seq| given_after.is_none_or(|last| *seq <= last));
        latest.ok_or_else(|| Refusal::new("nothing-to-undo", "There is nothing to undo."))
    }

    pub(super) fn undo(&mut self, mut undo: Entry, seq: Seq, head: &mut HeadStart<G>) -> Result<Outcome, Denial> {
        let target = self.standing_entry(seq)?;
        self.check_may_undo(&undo.by, target)?;
        self.check_keeps_secrets(target)?;
        undo.undoes.insert(0, target.seq);
        undo.undoes.extend(self.goes_with(target, &undo.by)?);

        let undone = undone_by(self.entries.iter().map(AsRef::as_ref), undo.undoes.iter().copied().collect());
        let revived: Vec<Seq> = self.undone.iter().filter(|seq| !undone.contains(*seq)).copied().collect();
        let retracted = undone.iter().filter(|seq| !self.undone.contains(*seq)).copied();
        let changed: OrdSet<Seq> = retracted.chain(revived.iter().copied()).collect();
        let changed: Vec<_> = changed.iter().filter_map(|&seq| self.entry(seq)).collect();
        changed.iter().try_for_each(|entry| self.check_keeps_secrets(entry))?;
        let first_changed = changed.first().map_or(target.seq, |entry| entry.seq);

        let work = head.undoing.get_or_insert_with(|| Undoing {
            after: self.rewound_to(first_changed),
            redecision: Redecision::without(target),
            went_along: vec![],
        });
        work.after.undone = undone;
        work.after.undone.extend(work.went_along.iter().copied());
        // No decision depends on a comment.
        let alters_play = changed.iter().any(|entry| entry.alters_play());
        work.catch_up(self, alters_play.then_some(first_changed), &undo.by)?;
        undo.undoes.extend(&work.went_along);
        let mut after = work.after.clone();
        undo.events = entry::raw(&after.game().restore_timers(self.game(), target.at, undo.at));

        let retracted = after.undone.iter().filter(|seq| !self.undone.contains(*seq)).copied().collect();
        let mut lines: Vec<_> = revived.iter().flat_map(|&seq| after.position.lines_of(seq).cloned()).collect();
        let mut outcome = after.record(undo)?;
        lines.append(&mut outcome.lines);
        if changed.iter().any(|entry| entry.is_naming()) {
            outcome = after.with_latest_names(outcome, head)?;
        }
        *self = after;
        Ok(Outcome { lines, retracted, ..outcome })
    }

    /// What goes with an entry in a game that turns on secrets. It looks at nothing but who made each later entry.
    pub(super) fn goes_with(&self, target: &Entry, actor: &Actor) -> Result<Vec<Seq>, Refusal> {
        if !G::TURNS_ON_SECRETS || (!target.is_the_games() && target.kind() != "undo") {
            return Ok(vec![]);
        }
        let matters = |entry: &&Entry| {
            let is_rival_undo = !target.undoes.is_empty() && !entry.undoes.is_empty();
            !self.undone.contains(&entry.seq) && (entry.is_the_games() || is_rival_undo)
        };
        let later = self.entries.iter().rev().map(AsRef::as_ref).take_while(|entry| entry.seq > target.seq);
        let goes_along = |entry: &Entry| match entry.by.role == Role::Hub && actor.role != Role::Player {
            true => Ok(entry.seq),
            false => Err(self.conflict(entry, "came later", actor)),
        };
        later.filter(matters).map(goes_along).collect()
    }

    pub(super) fn standing_entry(&self, seq: Seq) -> Result<&Entry, Refusal> {
        match self.entry(seq) {
            None => Err(Refusal::new("nothing-to-undo", format!("There is no entry {seq}."))),
            Some(_) if self.undone.contains(&seq) => {
                Err(Refusal::new("nothing-to-undo", "That is already undone, so nothing more was."))
            }
            Some(entry) if HouseCommand::REWRITING.contains(&entry.kind()) => {
                Err(Refusal::new("cannot-undo", "A redaction, a new title or a new setup cannot be undone."))
            }
            Some(entry) => Ok(entry),
        }
    }

    /// The standing commands that a player gave, or else that anybody did, newest first.
    pub(super) fn commands_of<'a>(&'a self, seat: Option<&'a SeatId>) -> impl Iterator<Item = &'a Entry> {
        let count =
            seat.map_or(self.entries.len(), |seat| self.position.latest.get(seat).map_or(0, |seq| seq.0 as usize));
        (0..count).rev().map(|index| &*self.entries[index]).filter(move |entry| {
            (seat.is_none() || entry.by.seat.as_ref() == seat)
                && entry.by.role != Role::Hub
                && !self.undone.contains(&entry.seq)
                && entry.is_the_games()
                && !ParsedCommand::<G>::of(entry)
                    .is_some_and(|parsed| parsed.command().is_some_and(G::Command::is_timekeeping))
        })
    }

    /// A player's latest command, or the one that it only amends.
    pub(super) fn latest_unamended<'a>(&'a self, seat: &'a SeatId) -> Option<&'a Entry> {
        let mut own = self.commands_of(Some(seat));
        let latest = own.next()?;
        let parsed = ParsedCommand::<G>::of(latest)?;
        let amended =
            own.map_while(|entry| ParsedCommand::of(entry).is_some_and(|it| parsed.amends(&it)).then_some(entry));
        let mut amended = amended.skip_while(|entry| entry.kind() == latest.kind());
        amended.next().or(Some(latest))
    }

    pub(super) fn check_may_undo(&self, actor: &Actor, target: &Entry) -> Result<(), Denial> {
        let may = actor.role.presides()
            || ParsedCommand::<G>::of(target).is_some_and(|parsed| match &parsed.body {
                Body::House(HouseCommand::Undo { .. }) => actor.role == Role::Clerk && target.by.role == Role::Clerk,
                _ if actor.role == Role::Scribe => target.by == *actor,
                _ if target.by.role == Role::Camera => actor.role.is_official(),
                Body::Game(command) if actor.role == Role::Player => {
                    let latest = |seat| [self.commands_of(Some(seat)).next(), self.latest_unamended(seat)];
                    let is_latest = actor.seat.iter().flat_map(latest).flatten().any(|own| own.seq == target.seq);
                    is_latest && command.player_may_undo()
                }
                _ => parsed.is_permitted_to(actor.role),
            });
        if may { Ok(()) } else { Err(Denial::role_may_not(actor.role, "undo")) }
    }

    /// The ledger as it was at the last checkpoint before an entry.
    pub(super) fn rewound_to(&self, seq: Seq) -> Self {
        match self.checkpoints.rewind((seq.0 as usize).saturating_sub(1)) {
            Some((count, position, checkpoints)) => Self {
                opening: self.opening.clone(),
                opening_bytes: self.opening_bytes,
                entries: self.entries.take(count),
                as_stored: self.as_stored.clone(),
                holders: self.holders.clone(),
                undone: self.undone.clone(),
                position,
                checkpoints,
            },
            None => self.clone(),
        }
    }

    fn conflict(&self, entry: &Entry, reason: &str, actor: &Actor) -> Refusal {
        let account = self.description_of(entry, &actor.viewer());
        Refusal::new("undo-conflict", format!("Entry {} {reason}, so undo that first. It reads: {account}", entry.seq))
    }
}
