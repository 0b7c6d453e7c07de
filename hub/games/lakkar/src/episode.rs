//! Episodes, and the order in which their scenes are called.

use adjudicator_engine::{Name, Ruled, SeatId, Seq, Status, wrong_phase};
use imbl::Vector;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::decision::{Decision, needs_words, within_limit};
use super::event::Event;
use super::pitch::THEMES;
use super::scene::Scene;
use super::state::{Lakkar, moderator};
use super::vote::BennyTally;

const EPISODE_LIMIT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = LakkarPhase)]
#[ts(rename = "LakkarPhase")]
pub enum Phase {
    /// Before the first episode.
    Cell,
    /// Between scenes.
    Calling,
    Scene,
    Vote,
    /// Between episodes.
    Interval,
    Over,
}

#[derive(Clone, Debug)]
pub struct Episode {
    pub theme: Name,
    pub opened: Seq,
    /// Those that have ended.
    pub scenes: Vector<Scene>,
    pub is_voting: bool,
    /// Best first, once the vote is counted.
    pub tallies: Option<Vec<BennyTally>>,
}

#[derive(Clone, Debug, Default)]
pub struct Precedence {
    pub order: Vec<SeatId>,
    turn: usize,
    /// Whose scene was ducked out of existence, and who ducked it.
    pub retry: Option<(SeatId, Vec<SeatId>)>,
    /// Who has bought the next call.
    pub jumper: Option<SeatId>,
    /// Those who have had their next turn early.
    forfeits: Vec<SeatId>,
}

impl Precedence {
    pub fn of(order: Vec<SeatId>) -> Self {
        Self { order, ..Self::default() }
    }

    pub fn caller(&self) -> Option<&SeatId> {
        self.retry.as_ref().map(|(caller, _)| caller).or(self.jumper.as_ref()).or(self.order.get(self.turn))
    }

    fn step(&mut self) {
        self.turn = (self.turn + 1) % self.order.len().max(1);
    }
}

impl Lakkar {
    pub fn phase(&self) -> Phase {
        match self.episodes.last() {
            _ if self.status == Status::Finished => Phase::Over,
            None => Phase::Cell,
            Some(episode) if episode.tallies.is_some() => Phase::Interval,
            Some(episode) if episode.is_voting => Phase::Vote,
            Some(_) if self.scene.is_some() => Phase::Scene,
            Some(_) => Phase::Calling,
        }
    }

    /// A call that is made out of order by overruling leaves the order as it was.
    pub fn take_turn(&mut self, caller: &SeatId) {
        let precedence = &mut self.precedence;
        if precedence.caller() == Some(caller) && precedence.retry.take().is_none() {
            match precedence.jumper.take() {
                Some(jumper) => precedence.forfeits.push(jumper),
                None => precedence.step(),
            }
        }
        self.find_the_caller();
    }

    /// Passes over anybody who is away, or has had this turn already.
    pub fn find_the_caller(&mut self) {
        let is_away = |id: &SeatId| self.players.iter().any(|player| player.id == *id && player.is_away);
        let precedence = &mut self.precedence;
        precedence.retry.take_if(|(caller, _)| is_away(caller));
        precedence.jumper.take_if(|jumper| is_away(jumper));
        for _ in 0..precedence.order.len() {
            let due = &precedence.order[precedence.turn];
            match precedence.forfeits.iter().position(|it| it == due) {
                Some(forfeit) => drop(precedence.forfeits.remove(forfeit)),
                None if is_away(due) => {}
                None => return,
            }
            precedence.step();
        }
    }
}

impl Decision<'_, '_> {
    pub fn start(&mut self, theme: Option<&Name>) -> Ruled {
        if self.game.phase() != Phase::Cell {
            return Err(wrong_phase("The series has already started."));
        }
        self.open(theme.filter(|theme| !theme.is_blank()).cloned().unwrap_or_else(|| Name::known(THEMES[0].name)))
    }

    pub fn open_episode(&mut self, theme: &Name) -> Ruled {
        self.in_phase(&[Phase::Cell, Phase::Interval])?;
        needs_words(theme.is_blank(), "An episode needs a theme.")?;
        within_limit(self.game.episodes.len(), EPISODE_LIMIT, "episodes")?;
        self.open(theme.clone())
    }

    fn open(&mut self, theme: Name) -> Ruled {
        let mut hat: Vec<_> = self.game.players.iter().map(|player| player.id.clone()).chain([moderator()]).collect();
        let mut order = vec![];
        while !hat.is_empty() {
            let lot = self.context.lot(hat.len() as u32) as usize;
            order.push(hat.remove(lot % hat.len()));
        }
        self.emit(Event::EpisodeOpened { theme, order })
    }

    /// Whoever is calling, who should be next in the order.
    pub fn caller(&mut self) -> Result<SeatId, adjudicator_engine::Refusal> {
        self.in_phase(&[Phase::Calling])?;
        let caller = self.participant()?;
        if let Some(due) = self.game.precedence.caller().filter(|due| **due != caller) {
            self.object("not-your-turn", format!("The next scene is for {} to call.", self.game.name(due)))?;
        }
        Ok(caller)
    }

    pub fn pass(&mut self) -> Ruled {
        let caller = self.caller()?;
        self.emit(Event::Passed { caller })
    }
}
