//! Which undos a screen should offer.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::redecision::{Again, Redecision};
use super::{Entry, Ledger};
use crate::{Actor, AllParts, Role, Seq, Viewer};

/// How many later entries are tried without an entry, before its row of the log offers Undo.
const LOOKAHEAD: usize = 8;

/// `state.undo`, for an official or a player: the latest command, if they can take it back.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct UndoOffer {
    pub seq: Seq,
    /// The command's `type`.
    pub command: String,
    /// What it did, in words.
    pub text: String,
    pub undoable_by: Vec<Role>,
}

impl<G: AllParts> Ledger<G> {
    pub(super) fn undo_offer(&self, viewer: &Viewer) -> Option<UndoOffer> {
        let target = match viewer {
            Viewer::Public => return None,
            Viewer::Official => self.commands_of(None).next()?,
            Viewer::Seat(seat) => self.latest_unamended(seat)?,
        };
        let undoable_by = Some(self.who_may_undo(target, viewer)).filter(|roles| !roles.is_empty())?;
        let text = self.description_of(target, viewer);
        Some(UndoOffer { seq: target.seq, command: target.kind().into(), text, undoable_by })
    }

    pub(super) fn who_may_undo(&self, target: &Entry, viewer: &Viewer) -> Vec<Role> {
        let mut actors = match viewer {
            Viewer::Seat(seat) => vec![Actor::player(seat.clone())],
            _ => [Role::Organiser, Role::Adjudicator, Role::Clerk].map(Actor::new).into(),
        };
        actors.retain(|actor| self.check_may_undo(actor, target).is_ok() && self.goes_with(target, actor).is_ok());
        if !actors.is_empty() && self.standing_entry(target.seq).and_then(|it| self.check_keeps_secrets(it)).is_err() {
            actors.clear();
        }
        actors.iter().map(|actor| actor.role).collect()
    }

    /// `before` is the game just before the entry.
    pub(super) fn soon_conflicts(&self, target: &Entry, before: &G) -> bool {
        if G::TURNS_ON_SECRETS || !target.is_the_games() {
            return false;
        }
        let (mut game, mut redecision) = (before.clone(), Redecision::<G>::without(target));
        for entry in self.entries_after(target.seq).take(LOOKAHEAD).filter(|entry| !self.undone.contains(&entry.seq)) {
            match redecision.decide(&game, entry) {
                Again::Same => entry.apply_to(&mut game),
                Again::GoesAlong => {}
                Again::Conflicts => return true,
            }
        }
        false
    }
}
