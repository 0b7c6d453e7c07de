//! Declaring, confirming and resolving a battle, and its casualty.

use std::cmp::Ordering;

use adjudicator_engine::{Attendance, Millis, Refusal, Ruled, SeatId, Status, TerritoryId, Timer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::clash::BattleResult;
use super::effect::{Consequence, Outcome};
use super::options::Tracking;
use super::strength::{Army, OneOffBonus, Side, Source, Stance};
use super::units::{Force, Kind, Piece};
use super::{Command, Decision, Event, Mornington};

/// The two forces as an official counts them, when the hub does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Forces {
    pub attacker: Muster,
    pub defender: Muster,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Muster {
    pub units: Force,
    /// Supporting artillery.
    #[serde(default)]
    pub support: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Totals {
    pub attack: i32,
    pub defence: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Battle {
    pub attack: i32,
    pub defence: i32,
    /// Null on a draw.
    pub winner: Option<SeatId>,
    /// The unit that the winner loses.
    pub casualty: Option<Piece>,
    pub attacker: Side,
    pub defender: Side,
}

/// A battle that a phone has asked for, waiting for an official.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct BattleRequest {
    pub player: SeatId,
    pub from: TerritoryId,
    pub to: TerritoryId,
    pub forces: Option<Forces>,
    pub result: Option<BattleResult>,
    pub asked_at: Millis,
}

/// The fields of a `battle` command.
#[derive(Clone, Copy)]
pub struct Declaration<'a> {
    from: &'a TerritoryId,
    to: &'a TerritoryId,
    enemy: Option<&'a SeatId>,
    forces: Option<&'a Forces>,
    result: Option<BattleResult>,
    bonus: Option<&'a OneOffBonus>,
    expect: Option<Totals>,
}

impl<'a> Declaration<'a> {
    pub fn of(command: &'a Command) -> Result<Self, Refusal> {
        let Command::Battle { from, to, enemy, forces, result, bonus, expect } = command else {
            return Err(Refusal::new(
                "no-preview",
                "Only a battle, a latecomer or a rule's effect can be shown beforehand.",
            ));
        };
        let (enemy, forces, bonus) = (enemy.as_ref(), forces.as_ref(), bonus.as_ref());
        Ok(Self { from, to, enemy, forces, result: *result, bonus, expect: *expect })
    }
}

impl BattleRequest {
    pub fn is_for(&self, from: &TerritoryId, to: &TerritoryId) -> bool {
        self.from == *from && self.to == *to
    }
}

impl Battle {
    fn between(attacker: Side, defender: Side) -> Self {
        let (attack, defence) = (attacker.strength(), defender.strength());
        // A favour that both sides have is no favour.
        let rank = |side: &Side| {
            (side.favour(Outcome::Wins).is_some(), side.strength(), side.favour(Outcome::WinsDraws).is_some())
        };
        let sides = match rank(&attacker).cmp(&rank(&defender)) {
            Ordering::Greater => Some((&attacker, &defender)),
            Ordering::Less => Some((&defender, &attacker)),
            Ordering::Equal => None,
        };
        let hurt = sides.filter(|(victor, loser)| !victor.routs(loser) && victor.favour(Outcome::NoCasualty).is_none());
        let casualty = hurt.and_then(|(victor, _)| victor.units.cheapest());
        Self { attack, defence, winner: sides.map(|(victor, _)| victor.player.clone()), casualty, attacker, defender }
    }
}

impl Mornington {
    /// The battle as it stands, with no die rolled. Nothing, unless two different players hold the territories.
    pub fn line_up(
        &self,
        from: &TerritoryId,
        to: &TerritoryId,
        forces: Option<&Forces>,
        bonus: Option<&OneOffBonus>,
    ) -> Option<Battle> {
        let army = |stance, territory: &TerritoryId, muster: Option<&Muster>| {
            let player = self.holder(territory)?.clone();
            let (units, support) =
                muster.map_or_else(|| (self.force(territory), 0), |it| (it.units.clone(), it.support.into()));
            Some(Army { stance, player, territory: territory.clone(), units, support })
        };
        let mut attacker = army(Stance::Attacker, from, forces.map(|forces| &forces.attacker))?;
        let mut defender = army(Stance::Defender, to, forces.map(|forces| &forces.defender))?;
        if forces.is_none() {
            let in_force = self.in_force();
            (attacker.support, defender.support) =
                (in_force.support(&attacker, &defender), in_force.support(&defender, &attacker));
        }
        (attacker.player != defender.player)
            .then(|| Battle::between(self.side(&attacker, &defender, bonus), self.side(&defender, &attacker, bonus)))
    }

    /// The tolls and bans of the attack. Nothing, if it is out of reach or lacks two sides.
    fn on_declaration(
        &self,
        Declaration { from, to, forces, result, bonus, .. }: Declaration,
    ) -> Option<Vec<Consequence>> {
        match result {
            Some(result) => self.in_force().on_attack(self.clash(from, to, result)?.situations()[0]),
            None => self.in_force().on_declaring(&self.line_up(from, to, forces, bonus)?),
        }
    }

    pub fn take_battle(&mut self, battle: &Battle) {
        battle.winner.iter().for_each(|winner| self.with_player(winner, |player| player.victories += 1));
        for side in [&battle.attacker, &battle.defender] {
            let at = &side.territory;
            let survivors = match (battle.winner.as_ref() == Some(&side.player), battle.casualty) {
                (false, _) => Force::default(),
                (true, None) => side.units.clone(),
                (true, Some(casualty)) => side.units.minus(&Force::of(casualty)),
            };
            let holder = (!survivors.is_empty()).then_some(&side.player);
            self.put(at, holder, survivors);
            if holder.is_some() && battle.casualty.is_some() && self.options.tracking == Tracking::Units {
                self.with_territory(at, |territory| territory.casualty = battle.casualty);
                self.with_player(&side.player, |player| player.latest_casualty = Some(at.clone()));
            }
        }
        self.is_counted &= self.options.tracking == Tracking::Units;
        self.last_battle = Some(battle.clone());
    }

    pub fn request_timer(&self, attendance: Attendance) -> Option<Timer> {
        let is_unattended = !attendance.any_official() && self.status == Status::Playing && !self.clock.paused;
        let request = self.requests.first().filter(|_| is_unattended)?;
        Some(Timer::new(request.asked_at, Command::Resolve { from: request.from.clone(), to: request.to.clone() }))
    }
}

impl Decision<'_, '_> {
    pub fn battle(&mut self, declaration: Declaration) -> Ruled {
        let Declaration { from, to, forces, result, expect, .. } = declaration;
        let Some(battle) = self.foresee_battle(declaration)? else {
            return self.doubt_if_overruled([from, to]);
        };
        if self.is_from_player() && self.context.official_present() {
            let (player, forces) = (battle.attacker.player, forces.cloned());
            return self.emit(Event::BattleAsked { player, from: from.clone(), to: to.clone(), forces, result });
        }
        let Battle { attack, defence, .. } = battle;
        if expect.is_some_and(|shown| shown != Totals { attack, defence }) {
            return Err(Refusal::new(
                "sum-changed",
                format!("The sum has changed: it is now {attack} against {defence}."),
            ));
        }
        self.conclude(battle, declaration)?;
        self.doubt_if_overruled([from, to])
    }

    fn conclude(&mut self, battle: Battle, Declaration { from, to, forces, result, bonus, .. }: Declaration) -> Ruled {
        match result.and_then(|result| self.game.clash(from, to, result)) {
            Some(clash) => self.record_clash(clash),
            None => self.engage(battle, forces, bonus),
        }
    }

    /// Checks a battle and does its sum. Nothing, if it was overruled and the record still has no two sides for it.
    pub fn foresee_battle(&mut self, declaration: Declaration) -> Result<Option<Battle>, Refusal> {
        let Declaration { from, to, enemy, forces, bonus, .. } = declaration;
        let player = self.active_player()?;
        self.known_territory(to)?;
        if !self.follows(Tracking::Holders, "the floor")? {
            return Ok(None);
        }
        self.check_forces(declaration)?;
        if bonus.is_some_and(|bonus| bonus.reason.is_blank()) {
            return Err(Refusal::new("blank-text", "A one-off bonus needs a reason."));
        }
        self.must_hold(&player, from)?;
        let declared = self.game.on_declaration(declaration);
        if declared.is_none() && !self.game.are_adjacent(from, to) {
            self.object("not-adjacent", format!("{} is not next to {}.", self.game.label(to), self.game.label(from)))?;
        }
        let enemy = enemy.map(|enemy| self.known_player(enemy)).transpose()?.filter(|enemy| *enemy != player);
        let holder = self.game.holder(to).filter(|holder| **holder != player);
        if holder.is_none() || enemy.as_ref().is_some_and(|enemy| Some(enemy) != holder) {
            let whom = enemy.as_ref().map_or("No enemy", |_| "That enemy no longer");
            self.object("no-enemy", format!("{whom} holds {}.", self.game.label(to)))?;
            if let Some(enemy) = enemy.filter(|_| from != to) {
                self.mend(to, Some(&enemy), Force::one(Kind::Infantry))?;
            }
        }
        self.check_obstacles(&declared.unwrap_or_default(), 0)?;
        Ok(self.game.line_up(from, to, forces, bonus))
    }

    fn check_forces(&self, Declaration { forces, result, bonus, .. }: Declaration) -> Ruled {
        let fault = match (self.game.options.tracking, forces, result) {
            (Tracking::Units, None, None) => return Ok(()),
            (Tracking::Units, ..) => "The hub knows the forces: leave out `forces` and `result`.",
            (_, Some(forces), None) => return self.check_musters(forces),
            (_, None, Some(_)) if bonus.is_none() => return Ok(()),
            (_, None, None) => "The hub is not counting units, so a battle needs both `forces`, or a `result`.",
            _ => "A battle with a `result` has no sum, so leave out `forces` and `bonus`.",
        };
        Err(Refusal::new("bad-amount", fault))
    }

    pub fn check_musters(&self, Forces { attacker, defender }: &Forces) -> Ruled {
        if attacker.units.is_empty() || defender.units.is_empty() {
            return Err(Refusal::new("bad-amount", "Each of the two `forces` needs a unit."));
        }
        if let Some(&unit) = attacker.units.invented.intersection(&defender.units.invented).next() {
            let detail = format!("Only one side can have {}.", self.game.piece(Piece::Invented(unit)));
            return Err(Refusal::new("bad-amount", detail));
        }
        self.known_units(&attacker.units.plus(&defender.units))
    }

    /// The hub rolls whatever dice have not been cast for it.
    pub fn fight(&mut self, battle: Battle) -> Ruled {
        let Battle { mut attacker, mut defender, .. } = battle;
        let (from, to) = (attacker.territory.clone(), defender.territory.clone());
        for side in [&mut attacker, &mut defender] {
            let mut cast = self.game.cast_for(side, &from, &to).unwrap_or_default().iter();
            for part in &mut side.parts {
                if let Source::Die { sides, .. } = part.source {
                    part.amount = cast.next().map_or_else(|| self.context.roll(sides.into()), |die| die.face) as i32;
                }
            }
        }
        let battle = Box::new(Battle::between(attacker, defender));
        let consequences = self.game.in_force().on_battle(&battle);
        self.emit(Event::Fought { battle })?;
        self.carry_out(consequences)
    }

    fn request(&self, from: &TerritoryId, to: &TerritoryId) -> Result<BattleRequest, Refusal> {
        let is_own = |request: &&BattleRequest| !self.is_from_player() || Some(&request.player) == self.context.player;
        let request = self.game.requests.iter().filter(is_own).find(|request| request.is_for(from, to));
        request.cloned().ok_or_else(|| Refusal::new("not-asked", "No such battle is waiting."))
    }

    pub fn decline(&mut self, from: &TerritoryId, to: &TerritoryId) -> Ruled {
        match self.request(from, to) {
            Ok(BattleRequest { from, to, .. }) => self.emit(Event::BattleDeclined { from, to }),
            Err(refusal) => self.context.object(refusal),
        }
    }

    pub fn resolve(&mut self, from: &TerritoryId, to: &TerritoryId) -> Ruled {
        let BattleRequest { forces, result, .. } = self.request(from, to)?;
        let asked = Declaration { from, to, enemy: None, forces: forces.as_ref(), result, bonus: None, expect: None };
        let is_lawful =
            self.game.on_declaration(asked).is_some_and(|it| self.game.in_force().obstacle(&it, 0).is_none());
        match self.game.line_up(from, to, asked.forces, None) {
            Some(battle) if is_lawful => self.conclude(battle, asked),
            _ => self.decline(from, to),
        }
    }

    pub fn casualty(&mut self, lost: Piece, at: Option<&TerritoryId>) -> Ruled {
        let player = self.active_player()?;
        at.map(|at| self.known_territory(at)).transpose()?;
        let at = at.or(self.game.players.get(&player).and_then(|player| player.latest_casualty.as_ref())).cloned();
        let territory = at.as_ref().and_then(|at| self.game.territories.get(at));
        let spared = territory.filter(|territory| territory.holder.as_ref() == Some(&player)).and_then(|territory| {
            territory.casualty.filter(|&spared| spared == lost || territory.units.holds(&Force::of(lost)))
        });
        match (at, spared) {
            (Some(at), Some(spared)) => self.emit(Event::CasualtyChanged { player, at, spared, lost }),
            (at, _) => {
                self.object("no-choice", "There is no casualty to exchange for that unit.")?;
                self.doubt_if_overruled(&at)
            }
        }
    }
}
