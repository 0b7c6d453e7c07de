//! Deciding one command, and the checks that many commands share.

use adjudicator_engine::{Refusal, Ruled, SeatId, Status, seating, wrong_phase};

use super::state::{Courtier, Phase, Rhetoric};
use super::{Command, Event};

adjudicator_engine::decision!(Rhetoric);

impl Decision<'_, '_> {
    pub fn decide(mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check_status(command)?;
        match command {
            Command::Pen { pairs, keep } => self.pen(&pairs.0, keep.as_deref().unwrap_or_default()),
            Command::Start {} => self.start(),
            Command::Pick { card } => self.pick(*card),
            Command::SetScene { text } => self.set_scene(text),

            Command::Write { text, claims } => self.write(text.as_ref(), claims.as_deref().unwrap_or_default()),
            Command::Reword { line, text } => self.reword(*line, text),
            Command::Bid { square, currency, amount } => self.bid(square, *currency, *amount),
            Command::Beseek { dice, r#final } => self.beseek(*dice, *r#final == Some(true)),
            Command::Forswear { square } => self.forswear(*square),
            Command::Hold {} => self.hold(),
            Command::Roll { dice } => self.roll_again(*dice),
            Command::Reward { point } => self.reward(*point),

            Command::Veto { claim, remedy } => self.veto(*claim, *remedy),
            Command::MoveOn {} => self.move_on(),

            Command::Correct { low, high, nature, artifice } => self.correct((*low, *high), (*nature, *artifice)),
            Command::Configure { options } => self.configure(options),
            Command::Rename { name } => {
                let player = seating::rename(&self.game, name, self.context)?;
                self.emit(Event::Renamed { player, name: name.clone() })
            }
            Command::Join { name } => self.join(name),
            Command::HandOver { name } => {
                let player = seating::hand_over(&self.game, name, self.context)?;
                self.emit(Event::HandedOver { player, name: name.clone() })
            }
            Command::Finish {} => self.finish(),

            Command::Expire {} => self.stop_waiting(Event::WaitExpired),
            Command::Interrupt {} => self.stop_waiting(Event::WaitInterrupted),
            Command::Resume {} => self.resume(),
        }?;
        Ok(self.events)
    }

    fn check_status(&self, command: &Command) -> Ruled {
        use Command::*;
        match (self.game.status, command) {
            (_, Configure { .. } | Rename { .. } | Reword { .. })
            | (Status::Playing, Finish {} | Expire {} | Interrupt {}) => Ok(()),
            (Status::Setup | Status::Playing, _) if self.game.lacks_cards => Err(Refusal::secrets_left_out()),
            (Status::Setup, Pen { .. } | Start {} | Join { .. } | HandOver { .. }) => Ok(()),
            (Status::Setup, _) => Err(wrong_phase("The game has not started.")),
            (Status::Playing, Pen { .. } | Start {}) => Err(wrong_phase("The game has already started.")),
            (Status::Playing, _) => Ok(()),
            (Status::Finished, _) => Err(Refusal::new("finished", "The game is over.")),
        }
    }

    /// A copy of a courtier as they now stand.
    pub fn courtier(&self, id: &SeatId) -> Result<Courtier, Refusal> {
        let unknown = || match self.game.wings.iter().find(|waiting| waiting.id == *id) {
            Some(waiting) => wrong_phase(format!("{} enters with the next scene.", waiting.name)),
            None => Refusal::unknown_player(id),
        };
        self.game.courtier(id).cloned().ok_or_else(unknown)
    }

    pub fn named_courtier(&self) -> Result<Courtier, Refusal> {
        self.courtier(self.context.named_player()?)
    }

    pub fn in_phase(&self, wanted: Phase) -> Ruled {
        Err(wrong_phase(match self.game.phase {
            phase if phase == wanted => return Ok(()),
            Phase::Opening => "The scene is still opening: cards and first lines come first.",
            Phase::Debate => "The court is in debate: a turn is a bid, a line or a roll.",
            Phase::Caprice => "Caprice has to be settled first.",
            Phase::Reward => "The scene is won, and its winner has a point to choose.",
        }))
    }

    /// The courtier whose turn of the debate this is.
    pub fn speaker(&mut self) -> Result<Courtier, Refusal> {
        let courtier = self.named_courtier()?;
        self.in_phase(Phase::Debate)?;
        if courtier.is_exiled() {
            return Err(Refusal::new("not-your-turn", format!("{} is in exile.", courtier.name)));
        }
        self.wait_for(self.game.turn.clone().as_ref(), &courtier.id, "turn")?;
        Ok(courtier)
    }

    /// Objects unless it falls to this player to act.
    pub fn wait_for(&mut self, due: Option<&SeatId>, player: &SeatId, act: &str) -> Ruled {
        match due.filter(|due| *due != player) {
            Some(due) => self.object("not-your-turn", format!("It is {}’s {act}.", self.game.name(due))),
            None => Ok(()),
        }
    }

    /// What follows every settled action of the debate.
    pub fn end_turn(&mut self, of: &SeatId) -> Ruled {
        self.banish_the_destitute()?;
        self.pass_turn(of)
    }

    pub fn pass_turn(&mut self, of: &SeatId) -> Ruled {
        if !self.game.is_in(Phase::Debate) {
            return Ok(());
        }
        let after = self.game.seat_of(of).map_or(0, |seat| seat + 1);
        let mut clockwise = self.game.courtiers[after..].iter().chain(&self.game.courtiers[..after]);
        let next = clockwise.find(|courtier| !courtier.is_exiled()).map(|courtier| courtier.id.clone());
        next.map_or(Ok(()), |to| self.emit(Event::TurnPassed { to }))
    }
}
