//! Calls for dice. A roll waits a little for a player who has a pad, and for nobody else.

use adjudicator_dice::DICE_LIMIT;
use adjudicator_engine::pad::{PadAction, PadCall};
use adjudicator_engine::{
    Attendance, Die, Millis, Name, Refusal, Ruled, SeatId, Seq, Stamp, TerritoryId, Timer, reading,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::battle::{Battle, Forces};
use super::strength::{OneOffBonus, Part, Side, Source};
use super::{Command, Decision, Event, Mornington};

const PAD_WAIT: Millis = Millis::seconds(20);
const SIDES_LIMIT: u16 = 100;

/// The dice that one player owes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Handful {
    pub player: SeatId,
    pub sides: Vec<u16>,
}

/// A battle that is confirmed, and lacks only its dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Engagement {
    pub attacker: SeatId,
    pub defender: SeatId,
    pub from: TerritoryId,
    pub to: TerritoryId,
    pub forces: Option<Forces>,
    pub bonus: Option<OneOffBonus>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct DiceCall {
    pub number: u32,
    pub battle: Option<Engagement>,
    pub reason: Option<Name>,
    pub owed: Vec<Handful>,
    pub cast: Vec<Cast>,
    /// When the hub stops waiting, and rolls what is owed.
    pub until: Millis,
    pub length: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Cast {
    pub seq: Seq,
    pub at: Millis,
    pub player: SeatId,
    pub dice: Vec<Die>,
}

/// What is wrong with so many dice of so many sides.
pub fn fault_in(count: u8, sides: u16) -> Option<String> {
    match () {
        () if !(2..=SIDES_LIMIT).contains(&sides) => Some(format!("A die has 2 to {SIDES_LIMIT} sides.")),
        () if !(1..=DICE_LIMIT).contains(&count.into()) => Some(format!("A roll has 1 to {DICE_LIMIT} dice.")),
        () => None,
    }
}

/// Such as "2d6 + d20".
pub fn notation(sides: &[u16]) -> String {
    let run = |run: &[u16]| if run.len() == 1 { format!("d{}", run[0]) } else { format!("{}d{}", run.len(), run[0]) };
    sides.chunk_by(u16::eq).map(run).collect::<Vec<_>>().join(" + ")
}

impl Side {
    /// Each face is 0 until it is rolled.
    pub fn dice(&self) -> Vec<Die> {
        let die = |part: &Part| match part.source {
            Source::Die { sides, .. } => Some(Die { sides: sides.into(), face: part.amount.cast_unsigned() }),
            _ => None,
        };
        self.parts.iter().filter_map(die).collect()
    }

    fn handful(&self) -> Option<Handful> {
        let sides: Vec<_> = self.dice().iter().filter_map(|die| die.sides.try_into().ok()).collect();
        (!sides.is_empty()).then(|| Handful { player: self.player.clone(), sides })
    }
}

impl Mornington {
    pub fn call_for_battle(&self, from: &TerritoryId, to: &TerritoryId) -> Option<&DiceCall> {
        self.calls.iter().find(|call| call.battle.as_ref().is_some_and(|it| it.from == *from && it.to == *to))
    }

    /// What a side has already cast for a battle, if those are still the dice that it needs.
    pub fn cast_for(&self, side: &Side, from: &TerritoryId, to: &TerritoryId) -> Option<&[Die]> {
        let cast = self.call_for_battle(from, to)?.cast.iter().find(|cast| cast.player == side.player)?;
        cast.dice.iter().map(|die| die.sides).eq(side.dice().iter().map(|die| die.sides)).then_some(&cast.dice)
    }

    /// The oldest call that a player has yet to answer.
    pub fn owed_by(&self, player: &SeatId) -> Option<(&DiceCall, &Handful)> {
        self.calls.iter().find_map(|call| Some((call, call.owed.iter().find(|owed| owed.player == *player)?)))
    }

    pub fn pad_call(&self, player: &SeatId) -> Option<PadCall> {
        let (call, owed) = self.owed_by(player)?;
        let command = reading::json(&Command::Roll { call: Some(call.number), dice: None });
        let purpose = if call.battle.is_some() { "Battle" } else { "Roll" };
        Some(PadCall { dice: owed.sides.clone(), slap: PadAction { purpose, command }, held: None })
    }

    pub fn dice_timer(&self, attendance: Attendance) -> Option<Timer> {
        let has_pad = |owed: &Handful| self.players.get(&owed.player).is_some_and(|it| attendance.pads.has(it.seat));
        let due = |call: &DiceCall| if call.owed.iter().any(has_pad) { call.until } else { Millis::ZERO };
        let (due, number) = self.calls.iter().map(|call| (due(call), call.number)).min()?;
        Some(Timer::new(due, Command::Roll { call: Some(number), dice: None }))
    }

    /// A call that an undo opens again waits afresh.
    pub fn restore_calls(&self, before: &Self) -> impl Iterator<Item = Event> {
        self.calls
            .iter()
            .filter(|call| !before.calls.contains(call))
            .map(|call| Event::CallRenewed { call: call.number })
    }

    pub fn take_call(
        &mut self,
        number: u32,
        owed: &[Handful],
        battle: Option<&Engagement>,
        reason: &Option<Name>,
        now: Millis,
    ) {
        self.requests.retain(|request| battle.is_none_or(|battle| !request.is_for(&battle.from, &battle.to)));
        let (battle, reason, owed) = (battle.cloned(), reason.clone(), owed.to_vec());
        self.calls.push(DiceCall {
            number,
            battle,
            reason,
            owed,
            cast: vec![],
            until: now + PAD_WAIT,
            length: PAD_WAIT,
        });
        self.calls_made = self.calls_made.max(number);
    }

    pub fn take_cast(&mut self, number: u32, player: &SeatId, dice: &[Die], Stamp { seq, at, .. }: Stamp) {
        let cast = Cast { seq, at, player: player.clone(), dice: dice.to_vec() };
        for call in self.calls.iter_mut().filter(|call| call.number == number) {
            call.owed.retain(|owed| owed.player != *player);
            call.cast.push(cast.clone());
        }
        self.last_cast = Some(cast);
    }

    pub fn renew_call(&mut self, number: u32, now: Millis) {
        self.calls.iter_mut().filter(|call| call.number == number).for_each(|call| call.until = now + PAD_WAIT);
    }
}

impl Decision<'_, '_> {
    pub fn call_dice(&mut self, count: u8, sides: u16, reason: &Option<Name>) -> Ruled {
        let player = self.active_player()?;
        fault_in(count, sides).map_or(Ok(()), |fault| Err(Refusal::new("bad-dice", fault)))?;
        let reason = reason.clone().filter(|reason| !reason.is_blank());
        self.open_call(vec![Handful { player, sides: vec![sides; count.into()] }], None, reason)
    }

    /// Fights at once, unless a side has dice and a pad to roll them on.
    pub fn engage(&mut self, battle: Battle, forces: Option<&Forces>, bonus: Option<&OneOffBonus>) -> Ruled {
        let Battle { attacker, defender, .. } = &battle;
        let (from, to) = (attacker.territory.clone(), defender.territory.clone());
        // To enter it again is to say that it has gone on long enough.
        if let Some(call) = self.game.call_for_battle(&from, &to).cloned() {
            return self.cast_all(call.number, &call.owed);
        }
        let owed: Vec<_> = [attacker, defender].into_iter().filter_map(Side::handful).collect();
        if !owed.iter().any(|owed| self.has_pad_for(owed)) {
            return self.fight(battle);
        }
        let (attacker, defender) = (attacker.player.clone(), defender.player.clone());
        let engagement = Engagement { attacker, defender, from, to, forces: forces.cloned(), bonus: bonus.cloned() };
        self.open_call(owed, Some(Box::new(engagement)), None)
    }

    fn has_pad_for(&mut self, owed: &Handful) -> bool {
        let seat = self.game.players.get(&owed.player).map(|player| player.seat);
        owed.sides.len() <= DICE_LIMIT && seat.is_some_and(|seat| self.context.has_pad(seat))
    }

    fn open_call(&mut self, owed: Vec<Handful>, battle: Option<Box<Engagement>>, reason: Option<Name>) -> Ruled {
        let call = self.context.keep(self.game.calls_made.saturating_add(1));
        let padless: Vec<_> = owed.iter().filter(|owed| !self.has_pad_for(owed)).cloned().collect();
        self.emit(Event::DiceCalled { call, owed, battle, reason })?;
        self.cast_all(call, &padless)
    }

    /// A player's own dice; or, with no player, all that a call is owed.
    pub fn roll(&mut self, number: Option<u32>, typed: Option<&[u32]>) -> Ruled {
        let player = if typed.is_some() || self.context.player.is_some() { Some(self.named_player()?) } else { None };
        let is_meant = |owed: &&Handful| player.as_ref().is_none_or(|player| owed.player == *player);
        let mut calls = self.game.calls.iter().filter(|call| number.is_none_or(|number| call.number == number));
        let call = calls.find(|call| call.owed.iter().any(|owed| is_meant(&owed)));
        let call = call.ok_or_else(|| Refusal::new("nothing-to-roll", "No such roll is called for."))?;
        let (number, owed): (_, Vec<_>) = (call.number, call.owed.iter().filter(is_meant).cloned().collect());
        let (Some(faces), [Handful { player, sides }]) = (typed, owed.as_slice()) else {
            return self.cast_all(number, &owed);
        };
        let dice: Vec<_> =
            sides.iter().zip(faces).map(|(sides, face)| Die { sides: (*sides).into(), face: *face }).collect();
        if faces.len() != sides.len() || dice.iter().any(|die| !(1..=die.sides).contains(&die.face)) {
            return Err(Refusal::new("bad-dice", format!("Those are not the faces of {}.", notation(sides))));
        }
        self.emit(Event::DiceCast { call: number, player: player.clone(), dice })?;
        self.cast_all(number, &[])
    }

    /// Rolls those handfuls, and closes the call if they were its last.
    fn cast_all(&mut self, number: u32, handfuls: &[Handful]) -> Ruled {
        for Handful { player, sides } in handfuls {
            let dice = sides.iter().map(|&sides| Die { sides: sides.into(), face: self.context.roll(sides.into()) });
            let dice = dice.collect();
            self.emit(Event::DiceCast { call: number, player: player.clone(), dice })?;
        }
        let Some(call) = self.game.calls.iter().find(|call| call.number == number && call.owed.is_empty()) else {
            return Ok(());
        };
        // The floor has not stood still meanwhile, so the battle is lined up afresh.
        if let Some(Engagement { attacker, defender, from, to, forces, bonus }) = call.battle.clone() {
            let battle = self.game.line_up(&from, &to, forces.as_ref(), bonus.as_ref());
            match battle.filter(|battle| battle.attacker.player == attacker && battle.defender.player == defender) {
                Some(battle) => self.fight(battle)?,
                None => self.emit(Event::BattleDeclined { from, to })?,
            }
        }
        self.emit(Event::CallClosed { call: number })
    }
}
