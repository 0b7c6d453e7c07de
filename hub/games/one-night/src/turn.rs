//! A turn's phases, its end, and whose is next.

use adjudicator_engine::{Refusal, Ruled, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::ending::Cause;
use super::map::Province;
use super::movement::Gait;
use super::piece::{Colour, Size, UnitId};
use super::side::Side;
use super::state::{OneNight, Stage};
use super::{Decision, Event};

/// A turn only goes forwards: to act in a later phase is to leave the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightPhase)]
#[ts(rename = "NightPhase")]
pub enum Phase {
    Recruit,
    Attack,
    Move,
    Build,
    /// The free move has been made. Cards can still be played.
    Draw,
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub side: Side,
    pub round: u16,
    pub is_bonus: bool,
    /// Whose ordinary turn was the latest.
    pub ordinary: Side,
    pub phase: Phase,
    pub points: u32,
    /// From the hand, and not through an observer.
    pub cards_played: u32,
    pub have_attacked: Vec<UnitId>,
    pub have_marched: Vec<UnitId>,
    /// An observer for each card played through one, with the number of the combat.
    pub observations: Vec<(UnitId, u32)>,
    /// Where an upgraded university has saved a piece.
    pub shelters_used: Vec<Province>,
}

impl Turn {
    pub fn of(side: Side, round: u16, is_bonus: bool, points: u32) -> Self {
        Self {
            side,
            round,
            is_bonus,
            ordinary: side,
            phase: Phase::Recruit,
            points,
            cards_played: 0,
            have_attacked: vec![],
            have_marched: vec![],
            observations: vec![],
            shelters_used: vec![],
        }
    }
}

impl OneNight {
    /// Whether it is this side's turn, with nothing waiting to be answered.
    pub fn has_the_floor(&self, side: Side) -> bool {
        self.stage == Stage::Turns && self.question.is_none() && self.awaits(side)
    }

    pub fn may_enter(&self, side: Side, phase: Phase) -> bool {
        self.has_the_floor(side) && self.turn.phase <= phase
    }
}

impl Decision<'_, '_> {
    pub fn take_the_floor(&self, side: Side) -> Ruled {
        let game = &self.game;
        match game.question {
            _ if game.has_the_floor(side) => Ok(()),
            Some(question) => Err(wrong_phase(format!("{} has a question to answer first.", game.name(question.side)))),
            None if game.stage != Stage::Turns => Err(wrong_phase("The pieces are not yet on the board.")),
            None => Err(Refusal::new("not-your-turn", format!("It is {}’s turn.", game.name(!side)))),
        }
    }

    pub fn enter(&mut self, side: Side, phase: Phase) -> Ruled {
        self.take_the_floor(side)?;
        match self.game.turn.phase {
            now if now == phase => Ok(()),
            now if now < phase => self.emit(Event::PhaseReached { phase }),
            _ => Err(wrong_phase("It is too late for that. A turn goes: recruit, attack, move, build, one free move.")),
        }
    }

    pub fn end_turn(&mut self, side: Side) -> Ruled {
        self.take_the_floor(side)?;
        let thinkers = self.game.coloured(side, Colour::Yellow).filter(|unit| unit.form.size == Size::Pawn).count();
        self.draw(side, 1 + thinkers)?;
        self.emit(Event::TurnEnded { side })?;
        let (round, next) = (self.game.turn.round, !self.game.turn.ordinary);
        match self.game.bonus_turns.first() {
            Some(&side) => self.begin_turn(side, round, true),
            None if next != self.game.leader => self.begin_turn(next, round, false),
            None if round < self.game.rounds => self.begin_turn(next, round + 1, false),
            None => self.count_up(Cause::Rounds),
        }
    }

    pub fn begin_turn(&mut self, side: Side, round: u16, is_bonus: bool) -> Ruled {
        self.emit(Event::TurnBegan { side, round, is_bonus, points: self.game.income(side) })?;
        let blind: Vec<_> =
            self.game.army(side).filter(|unit| unit.is_blind && !unit.is_demoralised).copied().collect();
        for unit in blind {
            if let Some(to) = self.by_lot(&mut self.game.map.around(unit.province).to_vec()) {
                self.emit(Event::Moved { side, units: vec![unit.id], to, gait: Gait::Wander })?;
            }
        }
        Ok(())
    }
}
