use std::sync::Arc;

use super::desk::DeskCommand;
use super::parsed_command::{Body, ParsedCommand};
use super::{Entry, Ledger};
use crate::show::{Background, Grammar, Moment, Story};
use crate::{AllParts, Millis, Seq, Status};

impl Entry {
    /// Whether all that it takes back is a comment, which is no part of the story.
    fn only_retracts(&self) -> bool {
        self.is_comment() || self.kind() == "retract"
    }
}

impl<G: AllParts> Ledger<G> {
    /// Goes on from `so_far`, unless something since has changed the past.
    pub(super) fn tell(&self, so_far: Option<&Story>, grammar: &Arc<Grammar>, background: &Background) -> Story {
        let resumed = so_far.and_then(|story| {
            let is_sound = story.is_told_from(grammar, background)
                && story.seq.0 as usize <= self.entries.len()
                && self.entries_after(story.seq).all(|entry| !entry.changes_the_past() || entry.only_retracts());
            let game = story.game.as_ref()?.downcast_ref::<G>().filter(|_| is_sound)?;
            Some((story.clone(), game.clone()))
        });
        let (mut story, mut game) = resumed.unwrap_or_else(|| {
            let game = self.game_at_start();
            // The seed is made from ids and times, because a redaction can change the opening's words.
            let ids: String = game.seats().iter().map(|seat| seat.id.as_str()).collect();
            let began = self.entries.front().map(|first| format!("{} {}", first.date, first.at.0));
            let mut story = Story::begin(&(ids + &began.unwrap_or_default()), grammar.clone(), background.clone());
            story.note_scores(Seq(0), Millis::ZERO, &game.scoreboard());
            (story, game)
        });
        for entry in self.standing_after(story.seq) {
            if entry.kind() == DeskCommand::DEAL
                && let Some(ParsedCommand { body: Body::Desk(DeskCommand::DealPremises { cards }), .. }) =
                    ParsedCommand::<G>::of(entry)
            {
                story.premises.extend(cards);
            }
            let events = entry.read_events::<G::Event>().unwrap_or_default();
            if events.is_empty() {
                continue;
            }
            let mut points = vec![];
            for event in &events {
                points.extend(game.notice(event, &mut story.memory));
                game.apply(event, entry.stamp());
            }
            points.extend(game.survey(entry.at, &mut story.memory));
            let moment = Moment {
                seq: entry.seq,
                at: entry.at,
                topics: G::TOPICS,
                seats: game.seats(),
                scoreboard: game.scoreboard(),
                is_playing: game.status() == Status::Playing,
                share_played: game.share_played(entry.at),
            };
            story.note_scores(entry.seq, entry.at, &moment.scoreboard);
            story.remark_on(&moment, points);
        }
        story.seq = Seq(self.entries.len() as u32);
        // A story of no entries cannot be resumed, since its seed depends on the first entry.
        story.game = (story.seq > Seq(0)).then(|| Arc::new(game) as _);
        story
    }
}
