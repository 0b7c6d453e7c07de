//! Falling, winning, and telling the hall.

use std::cmp::Reverse;

use adjudicator_engine::{Attendance, Millis, Refusal, Role, Ruled, SeatId, Status, Timer};

use super::options::Tracking;
use super::state::{Fall, Mornington, Player};
use super::units::Force;
use super::{Command, Decision, Event};

/// With no console open to confirm it, a fall or a victory is proclaimed after this long.
const UNATTENDED_WAIT: Millis = Millis::seconds(10);

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub winners: Vec<SeatId>,
    /// By the Adjudicator, rather than by being the last in.
    pub named: bool,
    pub at: Millis,
    pub proclaimed: bool,
}

/// What the standings compare, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fortune {
    pub is_in: bool,
    pub territories: u32,
    pub worth: u32,
    grapes: u16,
    fell_at: Millis,
}

impl Mornington {
    /// Counts only what the hub is following.
    pub fn fortune(&self, id: &SeatId, player: &Player) -> Fortune {
        let tracking = self.options.tracking;
        let follows_units = tracking == Tracking::Units;
        Fortune {
            is_in: !player.is_out(),
            territories: if tracking == Tracking::Rules { 0 } else { self.held_by(id).count() as u32 },
            worth: self.held_by(id).filter(|_| follows_units).map(|(_, territory)| territory.units.worth()).sum(),
            grapes: if follows_units { player.purse.grapes } else { 0 },
            fell_at: player.fall.as_ref().map_or(Millis::ZERO, |fall| fall.at),
        }
    }

    /// Best first; ties in seat order, and the fallen by how long they lasted.
    pub fn standings(&self) -> Vec<(&SeatId, Fortune)> {
        let mut standings: Vec<_> =
            self.in_seat_order().into_iter().map(|(id, player)| (id, self.fortune(id, player))).collect();
        standings.sort_by_key(|&(_, fortune)| Reverse(fortune));
        standings
    }

    pub fn leaders(&self) -> Vec<SeatId> {
        let standings = self.standings();
        let is_level = |(_, fortune): &&(&SeatId, Fortune)| fortune.is_in && *fortune == standings[0].1;
        standings.iter().take_while(is_level).map(|(id, _)| (*id).clone()).collect()
    }

    pub fn unproclaimed_falls(&self) -> impl Iterator<Item = (&SeatId, &Fall)> {
        self.players.iter().filter_map(|(id, player)| Some((id, player.fall.as_ref().filter(|fall| !fall.proclaimed)?)))
    }

    pub fn unproclaimed_ending(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|ending| !ending.proclaimed)
    }

    pub fn herald_timer(&self, attendance: Attendance) -> Option<Timer> {
        let waiting =
            self.unproclaimed_falls().map(|(_, fall)| fall.at).chain(self.unproclaimed_ending().map(|end| end.at));
        let since = waiting.min().filter(|_| !attendance.console)?;
        Some(Timer::new(since + UNATTENDED_WAIT, Command::Proclaim {}))
    }

    pub fn clear_from_floor(&mut self, player: &SeatId) {
        let held: Vec<_> = self.held_by(player).map(|(id, _)| id.clone()).collect();
        held.iter().for_each(|territory| self.put(territory, None, Force::default()));
    }

    pub fn take_fall(&mut self, player: &SeatId, now: Millis) {
        self.challenges.retain(|challenge| challenge.player != *player);
        self.with_player(player, |player| {
            player.fall = Some(Fall { at: now, proclaimed: false, forfeited: std::mem::take(&mut player.purse) });
        });
    }

    pub fn take_return(&mut self, player: &SeatId) {
        self.with_player(player, |player| {
            player.excluded = false;
            player.fall.take().iter().for_each(|fall| player.purse.receive(&fall.forfeited));
        });
    }

    pub fn take_ending(&mut self, winners: &[SeatId], named: bool, now: Millis) {
        self.status = Status::Finished;
        self.ending = Some(Ending { winners: winners.to_vec(), named, at: now, proclaimed: false });
        self.clock.stop(now);
        self.requests.clear();
        self.challenges.clear();
    }
}

impl Decision<'_, '_> {
    /// After every command: who is out, and whether that ends the game, follow from the floor.
    pub fn settle(&mut self) -> Ruled {
        if self.game.status == Status::Setup {
            return Ok(());
        }
        let mut survivors = vec![];
        let players: Vec<_> =
            self.game.in_seat_order().into_iter().map(|(id, player)| (id.clone(), player.is_out())).collect();
        for (player, is_out) in players {
            let is_on_floor = self.game.held_by(&player).next().is_some();
            survivors.extend(is_on_floor.then(|| player.clone()));
            match (is_on_floor, is_out) {
                (false, false) => self.emit(Event::Fell { player })?,
                (true, true) => self.emit(Event::Returned { player })?,
                _ => {}
            }
        }
        match &self.game.ending {
            Some(ending) if ending.named || ending.winners == survivors => Ok(()),
            Some(_) if survivors.len() > 1 => self.emit(Event::Reopened),
            _ if survivors.len() > 1 => Ok(()),
            _ => self.emit(Event::Finished { winners: survivors, named: false }),
        }
    }

    /// A fall that the Adjudicator brings about needs no second confirmation.
    pub fn put_out(&mut self, player: SeatId) -> Ruled {
        if !self.game.players[&player].is_out() {
            self.emit(Event::Fell { player: player.clone() })?;
        }
        self.emit(Event::FallProclaimed { player })
    }

    pub fn finish(&mut self, winners: Option<&[SeatId]>) -> Ruled {
        if self.game.status == Status::Finished {
            self.object("finished", "The game is over.")?;
        }
        let mut cabal = vec![];
        for winner in winners.map_or_else(|| self.game.leaders(), <[_]>::to_vec) {
            self.still_in(&self.known_player(&winner)?)?;
            if !cabal.contains(&winner) {
                cabal.push(winner);
            }
        }
        self.emit(Event::Finished { winners: cabal, named: true })?;
        self.proclaim()
    }

    pub fn proclaim(&mut self) -> Ruled {
        // Unconfirmed, each piece of news waits out its own time.
        let is_due = |at: Millis| self.context.actor.role != Role::Hub || at + UNATTENDED_WAIT <= self.context.now;
        let falls = self
            .game
            .unproclaimed_falls()
            .filter(|(_, fall)| is_due(fall.at))
            .map(|(player, _)| Event::FallProclaimed { player: player.clone() });
        let news: Vec<_> = falls
            .chain(self.game.unproclaimed_ending().filter(|end| is_due(end.at)).map(|_| Event::EndProclaimed))
            .collect();
        if news.is_empty() {
            return self.context.object(Refusal::new("nothing-to-proclaim", "Nothing is waiting to be proclaimed."));
        }
        news.into_iter().try_for_each(|event| self.emit(event))
    }
}
