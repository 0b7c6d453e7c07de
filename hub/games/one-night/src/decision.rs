//! Deciding one command, and then whatever follows from it until somebody has to choose.

use adjudicator_engine::{Game, Refusal, Ruled, Status, seating, wrong_phase};

use super::ending::Cause;
use super::map::Province;
use super::movement::Gait;
use super::piece::UnitId;
use super::question::Matter;
use super::side::Side;
use super::state::{OneNight, Stage};
use super::{Command, Event, bot};

adjudicator_engine::decision!(OneNight);

/// At least one unit, each once, and all from among those that are open.
pub fn check_choice(chosen: &[UnitId], open: &[UnitId], fault: &str) -> Ruled {
    let found = open.iter().filter(|id| chosen.contains(id)).count();
    if found > 0 && found == chosen.len() { Ok(()) } else { Err(Refusal::new("bad-units", fault)) }
}

impl Decision<'_, '_> {
    pub fn decide(mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check_status(command)?;
        match command {
            Command::Start {} => self.emit(Event::Started),
            Command::Finish {} => self.count_up(Cause::Called),
            Command::Ponder {} => {
                let side = self.game.hub_to_play().ok_or_else(|| wrong_phase("The hub has nothing to play."))?;
                let command = bot::general(&self.game.seen_by(side), &self.game.map, self.context.lot(u32::MAX).into());
                self.act(side, &command.ok_or_else(|| wrong_phase("The hub can find no move."))?)
            }
            _ => self.acting_side(command).and_then(|side| self.act(side, command)),
        }?;
        self.carry_on()?;
        Ok(self.events)
    }

    pub fn check_status(&self, command: &Command) -> Ruled {
        match (self.game.progress(), command) {
            (_, Command::Rename { .. }) | (Status::Setup, Command::Start {} | Command::HandOver { .. }) => Ok(()),
            (Status::Setup, _) => Err(wrong_phase("The game has not started.")),
            (Status::Playing, Command::Start {}) => Err(wrong_phase("The game has already started.")),
            (Status::Playing, Command::Finish {}) => Ok(()),
            (Status::Playing, _) if self.game.vault.is_incomplete => Err(Refusal::secrets_left_out()),
            (Status::Playing, _) => Ok(()),
            (Status::Finished, _) => Err(Refusal::new("finished", "The game is over.")),
        }
    }

    pub fn acting_side(&self, command: &Command) -> Result<Side, Refusal> {
        let seat = self.context.named_player()?;
        let side = self.game.side_of(seat).ok_or_else(|| Refusal::unknown_player(seat))?;
        if self.game.players[side].is_hub && !matches!(command, Command::Rename { .. }) {
            return Err(Refusal::new("hubs-seat", "The hub plays that side by itself."));
        }
        // Otherwise an official could find out a hand by trying cards.
        if command.names_a_card() && !self.is_from_player() {
            return Err(Refusal::new("not-your-hand", "A card is played only from its holder’s own device."));
        }
        Ok(side)
    }

    fn act(&mut self, side: Side, command: &Command) -> Ruled {
        match command {
            Command::Assemble { pieces } => self.assemble(side, pieces.0),
            Command::Place { places } => self.place(side, places.0),
            Command::Redraw {} => self.redraw(side),
            Command::Recruit { province, cores, count } => {
                self.recruit(side, *province, cores.as_ref().map_or(&[], |cores| &cores.0), count.unwrap_or(1))
            }
            Command::Attack { province, units, card } => self.attack(side, *province, units, *card),
            Command::Move { units, to } => self.travel(side, units, *to, Gait::March),
            Command::FreeMove { units, to } => self.travel(side, units, *to, Gait::Free),
            Command::EndTurn {} => self.end_turn(side),
            Command::Play { card, effect, target } => {
                self.play(side, *card, *effect, &target.clone().unwrap_or_default())
            }
            Command::Stash { face_down } => self.stash(side, face_down.0),
            Command::Pass {} => self.pass(side),
            Command::Lose { units } => self.lose(side, units),
            Command::Discard { slot } => self.discard(side, *slot),
            Command::Concede {} => self.concede(side),
            Command::Rename { name } => {
                let others: Vec<_> =
                    self.game.seats().into_iter().filter(|it| it.id != self.game.players[side].id).collect();
                seating::check_newcomer(name, &others, self.context)?;
                self.emit(Event::Renamed { side, name: name.clone() })
            }
            Command::HandOver { name } => {
                seating::check_newcomer(name, &self.game.seats(), self.context)?;
                self.emit(Event::HandedOver { side, name: name.clone() })
            }
            Command::Start {} | Command::Finish {} | Command::Ponder {} => {
                Err(wrong_phase("That is no player’s move."))
            }
        }
    }

    fn carry_on(&mut self) -> Ruled {
        while self.game.stage >= Stage::Redrawing && self.game.ending.is_none() && self.game.question.is_none() {
            let game = &self.game;
            let is_over_limit = |side: &Side| game.players[*side].stash.len() > game.stash_limit(*side);
            if game.stage == Stage::Redrawing {
                self.begin_turn(game.leader, 1, false)?;
            } else if let Some(top) = game.pile.last() {
                match !top.is_unopposed && game.might_cancel(!top.side) {
                    true => self.ask(!top.side, Matter::Cancel)?,
                    false => self.resolve(top.clone())?,
                }
            } else if let Some(side) = Side::BOTH.into_iter().find(is_over_limit) {
                self.ask(side, Matter::Discard)?;
            } else if let Some(played) = game.next_to_fire() {
                self.emit(Event::Played(played))?;
            } else if !game.cues.is_empty() {
                self.emit(Event::Lulled)?;
            } else if let Some(combat) = game.combat.clone() {
                self.advance_combat(&combat)?;
            } else if Side::BOTH.into_iter().any(|side| game.held(side).is_empty()) {
                self.count_up(Cause::Conquest)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    pub fn must_know(&self, province: Province) -> Ruled {
        let unknown = || Refusal::new("unknown-province", format!("There is no province {province}."));
        self.game.map.has(province).then_some(()).ok_or_else(unknown)
    }

    pub fn must_hold(&self, side: Side, province: Province) -> Ruled {
        self.must_know(province)?;
        let not_held = || Refusal::new("not-yours", format!("You do not hold {}.", self.game.map.name(province)));
        self.game.held(side).contains(&province).then_some(()).ok_or_else(not_held)
    }
}
