//! Deciding one command, and the checks that many commands share.

use adjudicator_engine::{Refusal, Ruled, SeatId, Status, seating, wrong_phase};

use super::episode::Phase;
use super::petition::Side;
use super::state::{Lakkar, moderator};
use super::{Command, Event};

adjudicator_engine::decision!(Lakkar);

pub fn within_limit(count: usize, limit: usize, things: &str) -> Ruled {
    if count < limit { Ok(()) } else { Err(Refusal::new("too-many", format!("The limit is {limit} {things}."))) }
}

pub fn needs_words(is_blank: bool, detail: &str) -> Ruled {
    if is_blank { Err(Refusal::new("blank-text", detail)) } else { Ok(()) }
}

impl Decision<'_, '_> {
    pub fn rule_on(mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        if self.game.status == Status::Finished && !matches!(command, Command::Rename { .. } | Command::Note { .. }) {
            return Err(Refusal::new("finished", "The series is over."));
        }
        let needs_secrets =
            !matches!(command, Command::Rename { .. } | Command::Pause {} | Command::Resume {} | Command::Finish {});
        if needs_secrets && self.game.cannot_go_on() {
            return Err(Refusal::secrets_left_out());
        }
        if self.game.is_paused && command.is_play() {
            return Err(Refusal::new("paused", "Play is paused until the moderator resumes it."));
        }
        if let Some(player) = self.context.player.filter(|_| command.needs_presence()) {
            self.needs_present(player)?;
        }
        match command {
            Command::Describe { sheet } => self.describe(sheet),
            Command::Recall { with, text } => self.recall(with, text),
            Command::Forget { number } => self.forget(*number),
            Command::Want { from, want, obstacle } => self.want(from, want, obstacle),
            Command::Answer { prompt, text } => self.emit(Event::Answered { prompt: *prompt, text: text.clone() }),
            Command::NameShip { name } => self.emit(Event::ShipNamed { name: name.clone() }),
            Command::Introduce { id, name, text } => self.introduce(id.as_ref(), name, text.as_ref()),
            Command::Retire { id, retired } => self.retire(id, *retired),

            Command::Start { theme } => self.start(theme.as_ref()),
            Command::OpenEpisode { theme } => self.open_episode(theme),
            Command::Call { mode, cast, place, text, petitioner, granter } => {
                self.call(*mode, cast, place, text.as_ref(), (petitioner.as_ref(), granter.as_ref()))
            }
            Command::Pass {} => self.pass(),
            Command::Recast { cast } => self.recast(cast),
            Command::Duck {} => self.duck(),
            Command::Crash { fee } => self.crash(*fee),
            Command::KeepOut { crasher, fee } => self.keep_out(crasher, *fee),
            Command::EndScene {} => self.end_scene(),

            Command::Petition { petitioner, granter } => self.petition(petitioner, granter),
            Command::Force {} => self.stake(Side::Force),
            Command::Block {} => self.stake(Side::Block),
            Command::Settle { granted, go_on } => self.settle(*granted, *go_on),

            Command::Oppose { difficulty, real_deck } => self.oppose(difficulty.0, *real_deck),
            Command::Spend { token } => self.spend(*token),
            Command::Reveal { success } => self.reveal(*success),

            Command::Benny { boon } => self.spend_benny(boon),
            Command::Complicate { name, text, advantage } => {
                self.complicate(name, text.as_ref(), *advantage == Some(true))
            }
            Command::TieUp { number } => self.tie_up(*number),

            Command::OpenVote {} => self.open_vote(),
            Command::Vote { ranking } => self.vote(&ranking.0),
            Command::Count {} => self.count(),

            // Never refused for coming second, which would tell the sender that somebody else had pressed.
            Command::Pause {} => self.emit(Event::Paused),
            Command::Resume {} if self.game.is_paused => self.emit(Event::Resumed),
            Command::Resume {} => Err(Refusal::new("nothing-to-resume", "Play is not paused.")),

            Command::Note { number, note } => self.note(*number, &note.0),
            Command::Consult {} | Command::Invent {} => {
                Err(Refusal::new("bad-command", "That changes nothing: send it as a preview."))
            }

            Command::Correct { drama, bennies, procedural } => self.correct(*drama, *bennies, procedural.as_deref()),
            Command::Attend { present } => self.attend(*present),
            Command::Rename { name } => {
                let player = seating::rename(&self.game, name, self.context)?;
                self.emit(Event::Renamed { player, name: name.clone() })
            }
            Command::Join { name } => self.join(name),
            Command::HandOver { name } => {
                let player = seating::hand_over(&self.game, name, self.context)?;
                self.emit(Event::HandedOver { player, name: name.clone() })
            }
            Command::Finish {} => self.emit(Event::Finished),
        }?;
        Ok(self.events)
    }

    pub fn known_player(&self, id: &SeatId) -> Result<SeatId, Refusal> {
        self.game.player(id).map(|player| player.id.clone()).ok_or_else(|| Refusal::unknown_player(id))
    }

    pub fn named_player(&self) -> Result<SeatId, Refusal> {
        self.known_player(self.context.named_player()?)
    }

    /// The player who is named, or else the moderator, for whom a clerk cannot act.
    pub fn participant(&self) -> Result<SeatId, Refusal> {
        let is_moderator = self.context.player.is_none() && self.context.actor.role.presides();
        if is_moderator { Ok(moderator()) } else { self.named_player() }
    }

    /// Officials may do for the table what otherwise only these players may.
    pub fn only_for(&self, allowed: &[&SeatId], detail: &str) -> Ruled {
        let is_allowed = !self.is_from_player() || self.context.player.is_some_and(|it| allowed.contains(&it));
        if is_allowed { Ok(()) } else { Err(Refusal::new("not-yours", detail)) }
    }

    pub fn in_phase(&self, wanted: &[Phase]) -> Ruled {
        Err(wrong_phase(match self.game.phase() {
            phase if wanted.contains(&phase) => return Ok(()),
            Phase::Cell => "The first episode has not started.",
            Phase::Calling => "The table is waiting for a scene to be called.",
            Phase::Scene => "A scene is being played.",
            Phase::Vote => "The episode’s vote is open.",
            Phase::Interval => "The episode is over, and the next has not been opened.",
            Phase::Over => "The series is over.",
        }))
    }
}
