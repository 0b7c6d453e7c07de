//! Deciding one command, and the checks that many commands share.

use adjudicator_engine::{Refusal, Ruled, SeatId, Status, TerritoryId, seating};

use super::battle::Declaration;
use super::census::{PurseCount, TerritoryCount};
use super::movement::way;
use super::options::Tracking;
use super::state::{Mornington, Purse};
use super::units::{Force, Kind};
use super::{Command, Event};

adjudicator_engine::decision!(Mornington);

impl Decision<'_, '_> {
    pub fn decide(mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.dispatch(command)?;
        self.settle()?;
        self.apply_at_once()?;
        Ok(self.events)
    }

    fn dispatch(&mut self, command: &Command) -> Ruled {
        let is_set = |flag: &Option<bool>| *flag == Some(true);
        match command {
            Command::Start {} => self.start(),
            Command::Pause {} => self.pause(),
            Command::Resume {} => self.resume(),
            Command::Chime {} => self.chime(),
            Command::Tick {} => self.tick(),
            Command::Finish { winners } => self.finish(winners.as_deref()),
            Command::Proclaim {} => self.proclaim(),
            Command::Configure { options } => self.configure(options),
            Command::Rename { name } => {
                let player = seating::rename(&self.game, name, self.context)?;
                self.emit(Event::Renamed { player, name: name.clone() })
            }
            Command::Join { name, home, start, prize } => {
                self.join(name, home.as_ref(), start.unwrap_or_default(), prize.unwrap_or_default())
            }
            Command::HandOver { name } => self.hand_over(name),

            Command::Move { from, to, units, onward } => {
                let onward = way(onward)?;
                let mut legs = onward.iter().zip(std::iter::once(to).chain(onward));
                self.march(from, to, units.as_ref())?;
                legs.try_for_each(|(next, here)| self.march(here, next, None))
            }
            Command::Amend { units } => self.amend(units),
            Command::Claim { territory, leave, onward } => {
                std::iter::once(territory).chain(way(onward)?).try_for_each(|at| self.claim(at, is_set(leave)))
            }
            Command::Battle { .. } => self.battle(Declaration::of(command)?),
            Command::AddForces { battle, forces } => self.add_forces(*battle, forces),
            Command::Decline { from, to } => self.decline(from, to),
            Command::Resolve { from, to } => self.resolve(from, to),
            Command::Call { count, sides, reason } => self.call_dice(count.unwrap_or(1), *sides, reason),
            Command::Roll { call, dice } => self.roll(*call, dice.as_deref()),
            Command::Casualty { unit, at } => self.casualty(*unit, at.as_ref()),
            Command::Reinforce { unit, at } => self.reinforce(*unit, at),
            Command::Transform { rule, at } => self.transform(*rule, at),
            Command::Invoke { rule, withdraw } => self.invoke(*rule, is_set(withdraw)),
            Command::Trade { to, grapes, peppers, yields } => {
                let (grapes, peppers) = (grapes.unwrap_or(0), peppers.unwrap_or(0));
                self.trade(to, Purse { grapes, peppers, yields: yields.clone().unwrap_or_default() })
            }

            Command::Propose { name, text, effect, held } => self.propose(name, text, effect, is_set(held)),
            Command::Word { rule, name, text, effect, no_effect } => {
                self.word(*rule, name, text, effect, is_set(no_effect))
            }
            Command::Hear { rule, text } => self.hear(*rule, text),
            Command::Adopt { rule } => self.adopt(*rule),
            Command::Strike { rule } => self.strike(*rule),
            Command::Release {} => self.release(),
            Command::Extend { rule } => self.extend(*rule),
            Command::Expire { rule } => self.expire(*rule),
            Command::Interrupt {} => self.emit(Event::Interrupted),
            Command::Veto { rule } if self.is_from_player() => self.press(*rule),
            Command::Veto { rule } => self.veto(*rule),
            Command::Press {} => self.press(None),
            Command::Uphold { rule, proposer } => self.uphold(*rule, proposer.as_ref()),
            Command::Dismiss {} => self.dismiss(),

            Command::Appoint { at, manager } => self.appoint(at, manager),
            Command::Design { at, name, text, strength, fallback } => self.design(at, name, text, *strength, *fallback),
            Command::Build { at } => self.build(at),
            Command::Terrain { at, terrain } => self.set_terrain(at, terrain.as_ref()),
            Command::Harvest { at } => self.harvest(at),

            Command::Sanction { sanction, grapes, reason } => self.sanction(*sanction, *grapes, reason),
            Command::Eliminate {} => self.eliminate(),

            Command::Correct { territory, holder, units, grapes, peppers, yields } => self.correct(
                territory.as_ref(),
                TerritoryCount { holder: holder.clone(), units: units.clone() },
                PurseCount { grapes: *grapes, peppers: *peppers, yields: yields.clone() },
            ),
            Command::Census { territories, purses, complete } => {
                self.census(territories.iter().flatten(), purses.iter().flatten(), is_set(complete))
            }
            Command::Keep { seq, recount } => self.keep(*seq, is_set(recount)),
            Command::Sight { territory, flag } => self.sight(territory, flag.as_ref()),
            Command::Doubt { territory, flag } => self.doubt(territory, flag.as_ref()),
        }
    }

    pub fn known_player(&self, player: &SeatId) -> Result<SeatId, Refusal> {
        self.game.players.contains_key(player).then(|| player.clone()).ok_or_else(|| Refusal::unknown_player(player))
    }

    pub fn known_territory(&self, territory: &TerritoryId) -> Ruled {
        match self.game.territories.contains_key(territory) {
            true => Ok(()),
            false => {
                Err(Refusal::new("unknown-territory", format!("There is no territory {territory} on this floor.")))
            }
        }
    }

    pub fn named_player(&self) -> Result<SeatId, Refusal> {
        self.known_player(self.context.named_player()?)
    }

    pub fn in_play(&mut self) -> Ruled {
        match self.game.status {
            Status::Setup => self.object("not-started", "The game has not started."),
            Status::Playing => Ok(()),
            Status::Finished if self.game.unproclaimed_ending().is_some() => {
                self.object("finished", "By the record, the game is over. That has yet to be proclaimed.")
            }
            Status::Finished => self.object("finished", "The game is over."),
        }
    }

    pub fn still_in(&mut self, player: &SeatId) -> Ruled {
        let name = self.game.name(player);
        match self.game.players.get(player).and_then(|player| player.fall.as_ref()) {
            Some(fall) if fall.proclaimed => self.object("out", format!("{name} is out of the game.")),
            Some(_) => self.object("out", format!("By the record, {name} has nothing left on the floor.")),
            None => Ok(()),
        }
    }

    /// The player who acts, in a game that is on.
    pub fn active_player(&mut self) -> Result<SeatId, Refusal> {
        let player = self.named_player()?;
        self.in_play()?;
        self.still_in(&player)?;
        if self.game.clock.paused && self.is_from_player() {
            return Err(Refusal::new("paused", "The Adjudicator has paused the game."));
        }
        Ok(player)
    }

    /// Whether the hub follows this much. If it does not, an overruled command stands but changes nothing.
    pub fn follows(&mut self, least: Tracking, what: &str) -> Result<bool, Refusal> {
        if self.game.options.tracking < least {
            self.object("not-tracked", format!("The hub is not following {what} in this game."))?;
        }
        Ok(self.game.options.tracking >= least)
    }

    /// Checks that the player holds a territory. Overruled, they are taken to have one infantry there.
    pub fn must_hold(&mut self, player: &SeatId, at: &TerritoryId) -> Ruled {
        self.must_hold_with(player, at, Force::one(Kind::Infantry))
    }

    pub fn must_hold_with(&mut self, player: &SeatId, at: &TerritoryId, assumed: Force) -> Ruled {
        self.known_territory(at)?;
        if self.game.holder(at) != Some(player) {
            self.object("not-yours", format!("{} does not hold {}.", self.game.name(player), self.game.label(at)))?;
            self.mend(at, Some(player), assumed)?;
        }
        Ok(())
    }

    /// The grapes that the player pays towards a price. Overruled, they pay what they have.
    pub fn afford(&mut self, player: &SeatId, price: u16) -> Result<u16, Refusal> {
        let grapes = self.game.players.get(player).map_or(0, |player| player.purse.grapes);
        if grapes < price {
            let price = super::narration::counted(price, "grape");
            self.object("no-grape", format!("That takes {price}, and {} has {grapes}.", self.game.name(player)))?;
            self.emit(Event::PurseDoubted { player: player.clone() })?;
        }
        Ok(price.min(grapes))
    }
}
