//! What an entry did, in words, whether or not it still stands.

use super::parsed_command::{Body, ParsedCommand};
use super::{DeskCommand, Entry, HouseCommand, Ledger};
use crate::{AllParts, GameCommand, Role, Sentence, Viewer};

impl<G: AllParts> Ledger<G> {
    pub(super) fn description_of(&self, entry: &Entry, viewer: &Viewer) -> String {
        let lines = self.position.lines_of(entry.seq).chain(self.position.undone_lines_of(entry.seq));
        let lines: Vec<_> = lines.filter(|line| line.is_for(viewer)).map(|line| &*line.sentence.text).collect();
        if lines.is_empty() { self.describe(entry) } else { lines.join(" ") }
    }

    /// The feed's line for an undo. An edit or a retraction has none, so as to draw no attention to what it removes.
    pub(super) fn announcement_of(&self, undo: &Entry) -> Option<Sentence> {
        let target_of = |entry: &Entry| self.entry(*entry.undoes.first().filter(|_| entry.kind() == "undo")?);
        let (target, role) = (target_of(undo)?, undo.by.role);
        let (opening, what) = match target_of(target) {
            Some(revived) => (format!("Put back by {role}"), revived),
            None if role == Role::Player => ("Taken back".into(), target),
            None => (format!("Undone by {role}"), target),
        };
        let account =
            if what.is_the_games() { self.description_of(what, &Viewer::Public) } else { self.describe(what) };
        Some(Sentence::new("undo", format!("{opening}: {account}")))
    }

    fn describe(&self, entry: &Entry) -> String {
        let parsed = ParsedCommand::<G>::of(entry);
        let player = parsed.as_ref().and_then(|parsed| parsed.envelope.player.as_ref());
        let seat = player.and_then(|id| self.game().seats().into_iter().find(|seat| seat.id == *id));
        let mut role = entry.by.role.to_string();
        role[..1].make_ascii_uppercase();
        let who = seat.map_or(role, |seat| seat.name.to_string());
        let deed = match parsed.map(|parsed| parsed.body) {
            _ if entry.kind() == "rename" => "is renamed",
            Some(Body::Game(command)) => return command.describe(&who),
            Some(Body::House(HouseCommand::Comment { .. }) | Body::Desk(DeskCommand::Post { .. })) => "posts a comment",
            Some(Body::House(HouseCommand::Undo { .. })) => "undoes an entry",
            Some(Body::House(HouseCommand::Blank { blanked: true })) => "blanks the public screens",
            Some(Body::House(HouseCommand::Blank { blanked: false })) => "brings the public screens back",
            Some(Body::House(HouseCommand::Caption { on: true })) => "switches captions on",
            Some(Body::House(HouseCommand::Caption { on: false })) => "switches captions off",
            Some(Body::House(HouseCommand::Redact { .. })) => "redacts a text",
            Some(Body::House(HouseCommand::Anonymise { .. })) => "has their name taken out",
            Some(Body::House(HouseCommand::Retitle { .. })) => "retitles the game",
            Some(Body::House(HouseCommand::SetUp { .. })) => "changes the setup",
            Some(Body::Desk(DeskCommand::Retract { .. })) => "retracts a comment",
            Some(Body::Desk(DeskCommand::Pin { seq: Some(_) })) => "pins a comment",
            Some(Body::Desk(DeskCommand::Pin { seq: None })) => "unpins the comment",
            Some(Body::Desk(DeskCommand::DealPremises { .. })) => "deals premises",
            // An export leaves out the words of a comment that was taken back.
            None if entry.is_comment() => "posts a comment",
            None => "gives a command",
        };
        format!("{who} {deed}.")
    }
}
