//! Taking back any entry, provided that the commands after it would have come out the same without it.

use imbl::OrdSet;

use super::entry::{self, Entry};
use super::order::{Body, Order};
use super::{CHECKPOINT_EVERY, HouseCommand, Ledger, Outcome};
use crate::{Actor, Attendance, Circumstances, Denial, Game, Refusal, Role, Seq};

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

/// How a later command comes out without the entry that is undone.
#[derive(Clone, Copy, PartialEq)]
enum Again {
    Same,
    Different,
    Refused,
}

impl<G: Game> Ledger<G> {
    pub(super) fn undo(&mut self, mut undo: Entry, seq: Option<Seq>) -> Result<Outcome, Denial> {
        let target = match seq {
            Some(seq) => self.standing_entry(seq)?,
            None => self.latest_command(&undo.by)?,
        };
        self.check_may_undo(&undo.by, target)?;
        self.check_keeps_secrets(target)?;
        undo.undoes.insert(0, target.seq);
        if G::TURNS_ON_SECRETS && (target.is_the_games() || !target.undoes.is_empty()) {
            undo.undoes.extend(self.hubs_entries_after(target, &undo.by)?);
        }

        let undone = undone_by(self.entries.iter().map(AsRef::as_ref), undo.undoes.iter().copied().collect());
        let revived: Vec<Seq> = self.undone.iter().filter(|seq| !undone.contains(*seq)).copied().collect();
        let retracted = undone.iter().filter(|seq| !self.undone.contains(*seq)).copied();
        let changed: OrdSet<Seq> = retracted.chain(revived.iter().copied()).collect();
        changed.iter().filter_map(|&seq| self.entry(seq)).try_for_each(|entry| self.check_keeps_secrets(entry))?;
        let first_changed = changed.get_min().copied().unwrap_or(target.seq);

        let mut after = self.rewound_to(first_changed, undone);
        for entry in self.entries.skip(after.entries.len()) {
            let is_affected = entry.seq >= first_changed && !after.undone.contains(&entry.seq);
            match if is_affected { after.decide_again(&entry) } else { Again::Same } {
                Again::Same => {}
                // A timer has no will of its own, so it goes with whatever set it.
                again if Self::is_timekeeping(&entry) || (again == Again::Refused && entry.by.role == Role::Hub) => {
                    after.undone.insert(entry.seq);
                    undo.undoes.push(entry.seq);
                }
                _ => return Err(self.conflict(&entry, &undo.by).into()),
            }
            after.append(entry)?;
        }
        undo.events = entry::raw(&after.game().restore_timers(self.game(), target.at, undo.at));

        let retracted = after.undone.iter().filter(|seq| !self.undone.contains(*seq)).copied().collect();
        let mut lines: Vec<_> = revived.iter().flat_map(|&seq| after.position.lines_of(seq).cloned()).collect();
        let mut outcome = after.record(undo)?;
        lines.append(&mut outcome.lines);
        *self = after;
        Ok(Outcome { lines, retracted, ..outcome })
    }

    /// What goes with an entry in a game that turns on secrets. It looks at nothing but who made each later entry.
    fn hubs_entries_after(&self, target: &Entry, actor: &Actor) -> Result<Vec<Seq>, Refusal> {
        let matters = |entry: &&Entry| {
            let is_rival_undo = !target.undoes.is_empty() && !entry.undoes.is_empty();
            !self.undone.contains(&entry.seq) && (entry.is_the_games() || is_rival_undo)
        };
        let later = self.entries.iter().rev().map(AsRef::as_ref).take_while(|entry| entry.seq > target.seq);
        let goes_along = |entry: &Entry| match entry.by.role == Role::Hub && actor.role != Role::Player {
            true => Ok(entry.seq),
            false => {
                let detail = format!("Entry {} ({}) came later, so undo that first.", entry.seq, entry.kind());
                Err(Refusal::new("undo-conflict", detail))
            }
        };
        later.filter(matters).map(goes_along).collect()
    }

    fn standing_entry(&self, seq: Seq) -> Result<&Entry, Refusal> {
        match self.entry(seq) {
            None => Err(Refusal::new("nothing-to-undo", format!("There is no entry {seq}."))),
            Some(_) if self.undone.contains(&seq) => {
                Err(Refusal::new("nothing-to-undo", format!("Entry {seq} is already undone.")))
            }
            Some(entry) if entry.kind() == "redact" => Err(Refusal::new("cannot-undo", "A redaction is for good.")),
            Some(entry) => Ok(entry),
        }
    }

    /// A player means their own latest command; an official means anybody's.
    fn latest_command(&self, actor: &Actor) -> Result<&Entry, Refusal> {
        let is_meant = |entry: &&Entry| {
            !self.undone.contains(&entry.seq)
                && entry.is_the_games()
                && (actor.seat.is_none() || entry.by.seat == actor.seat)
                && entry.by.role != Role::Hub
                && !Self::is_timekeeping(entry)
        };
        let latest = self.entries.iter().rev().map(AsRef::as_ref).find(is_meant);
        latest.ok_or_else(|| Refusal::new("nothing-to-undo", "There is nothing to undo."))
    }

    fn is_timekeeping(entry: &Entry) -> bool {
        matches!(Order::<G>::of(entry), Some(Order { body: Body::Game(command), .. }) if G::is_timekeeping(&command))
    }

    fn check_may_undo(&self, actor: &Actor, target: &Entry) -> Result<(), Denial> {
        let may = actor.role.presides()
            || Order::<G>::of(target).is_some_and(|order| match &order.body {
                Body::House(HouseCommand::Undo { .. }) => actor.role == Role::Clerk && target.by.role == Role::Clerk,
                Body::Game(command) if actor.role == Role::Player => {
                    G::player_may_undo(command) && self.latest_command(actor).is_ok_and(|own| own.seq == target.seq)
                }
                _ => order.is_permitted_to(actor.role),
            });
        if may { Ok(()) } else { Err(Denial::role_may_not(actor.role, "undo")) }
    }

    /// The ledger as it was at the last checkpoint before an entry.
    pub(super) fn rewound_to(&self, seq: Seq, undone: OrdSet<Seq>) -> Self {
        let checkpoint = (seq.0 as usize).saturating_sub(1) / CHECKPOINT_EVERY;
        Self {
            opening: self.opening.clone(),
            entries: self.entries.take(checkpoint * CHECKPOINT_EVERY),
            undone,
            position: self.checkpoints[checkpoint].as_ref().clone(),
            checkpoints: self.checkpoints.take(checkpoint),
        }
    }

    /// Decides an entry's command here, with its stored dice and time.
    fn decide_again(&self, entry: &Entry) -> Again {
        let Some(order) = Order::<G>::of(entry) else { return Again::Different };
        let Body::Game(command) = &order.body else { return Again::Same };
        let attendance = Attendance { pads: entry.pads, ..Attendance::default() };
        let then = Circumstances { now: entry.at, attendance, ..Circumstances::default() };
        match self.game().decide(command, &mut order.context(&entry.by, &then).with_draws(&entry.draws)) {
            Ok(events) if entry.read_events::<G::Event>().is_ok_and(|stored| stored == events) => Again::Same,
            Ok(_) => Again::Different,
            Err(_) => Again::Refused,
        }
    }

    fn conflict(&self, entry: &Entry, actor: &Actor) -> Refusal {
        let account = match self.account_of(entry.seq, &actor.viewer()) {
            account if account.is_empty() => account,
            account => format!(" It reads: {account}"),
        };
        let detail =
            format!("Entry {} ({}) would come out differently, so undo that first.{account}", entry.seq, entry.kind());
        Refusal::new("undo-conflict", detail)
    }
}
