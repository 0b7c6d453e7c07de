//! What is worth remarking on, the scoreboard, and what the crowd can predict. Nothing here reads the vault.

use std::cmp::Reverse;

use adjudicator_engine::show::{Choice, Feat, Forecast, Memory, Scoreboard, Standing, TalkingPoint, Topic, ordinal};
use adjudicator_engine::{Audience, Commentary, Millis};

use super::card::Effect;
use super::ending::Ending;
use super::piece::{Form, counted};
use super::play::{Played, Source};
use super::side::Side;
use super::{Event, OneNight};

/// Casualties that make a defeat a rout.
const A_ROUT: u32 = 14;

const fn topic(name: &'static str, weight: u8, note: &'static str) -> Topic {
    Topic::new(name, weight, note).also(&["rival"])
}

impl Commentary for OneNight {
    const GRAMMAR: &str = include_str!("grammar.txt");
    const TOPICS: &[Topic] = &[
        topic("night.start", 3, "{player} has the first turn."),
        topic("night.blood", 3, "{player} wins the first combat, at {province}, by {high} to {low}."),
        topic("night.combat", 1, "{player} wins at {province}, by {high} to {low}."),
        topic("night.rout", 2, "{player} routs the enemy at {province}, by {high} to {low}."),
        topic("night.repulse", 2, "{player} beats off an attack on {province}, by {high} to {low}."),
        topic("night.stash", 1, "{player} stashes a card, for the {nth} time."),
        topic("night.trap", 3, "{player} had stashed {card}, and it fires."),
        topic("night.cancel", 3, "{player} cancels {card}."),
        topic("night.transform", 2, "A piece of {player} in {province} turns out to be {piece}."),
        topic("night.defect", 2, "{player} turns over {units} in {province}."),
        topic("night.build", 1, "{player} builds up the {works} of {province}."),
        topic("night.bonus", 3, "{player} earns a bonus turn, for the {nth} time."),
        topic("night.lead", 3, "{player} takes the lead in round {round}, by {high} provinces to {low}."),
        topic("night.last", 3, "The last round begins, with {player}."),
        topic("night.victory", 3, "{player} wins {manner}."),
        Topic::new("night.draw", 3, "The game is drawn."),
    ];

    fn notice(&self, event: &Event, memory: &mut Memory) -> impl IntoIterator<Item = TalkingPoint> {
        let on = |topic, side: Side| {
            TalkingPoint::on(topic)
                .about(&self.players[side].id)
                .with("player", self.name(side))
                .with("rival", self.name(!side))
        };
        let mut nth = |what, side: Side| ordinal(memory.count(&[what, self.players[side].id.as_str()]));
        Some(match *event {
            Event::Led { side } => on("night.start", side),
            Event::Fought(ref reckoning) => {
                let (combat, winner) = (self.combat.as_ref()?, !reckoning.loser?);
                let (attack, defence) = (reckoning.attack.total, reckoning.defence.total);
                let topic = match () {
                    () if memory.is_first(&["blood"]) => "night.blood",
                    () if winner != combat.attacker => "night.repulse",
                    () if reckoning.casualties >= A_ROUT => "night.rout",
                    () => "night.combat",
                };
                let point = on(topic, winner).with("province", self.map.name(combat.province));
                point.with("high", attack.max(defence)).with("low", attack.min(defence))
            }
            Event::Stashed { side, .. } => on("night.stash", side).with("nth", nth("stash", side)),
            Event::Played(Played { side, card, effect, source: Source::Stash { .. }, .. })
                if effect != Effect::Cancel =>
            {
                on("night.trap", side).with("card", card)
            }
            Event::Cancelled => {
                let [.., cancelled, queen] = self.pile.as_slice() else { return None };
                on("night.cancel", queen.side).with("card", cancelled.card)
            }
            Event::Transformed { unit, colour } => {
                let unit = self.unit(unit)?;
                let piece = counted(Form { size: unit.form.size.beneath()?, colour }, 1);
                on("night.transform", unit.side).with("province", self.map.name(unit.province)).with("piece", piece)
            }
            Event::TurnedOver { side, ref units } => on("night.defect", side)
                .with("units", self.describe(units))
                .with("province", self.map.name(self.those(units).next()?.province)),
            Event::Built { resource } => on("night.build", resource.side)
                .with("works", resource.kind)
                .with("province", self.map.name(resource.province)),
            Event::BonusTurnWon { side } => on("night.bonus", side).with("nth", nth("bonus", side)),
            // After whole rounds, or the lead would change with every turn.
            Event::TurnEnded { side } if side != self.leader && !self.turn.is_bonus => {
                let [first, second] = self.ranked();
                let [high, low] = [first, second].map(|side| self.held(side).len());
                let seat = &self.players[first].id;
                if high == low || memory.succeed(&["leader"], seat).as_ref() == Some(seat) {
                    return None;
                }
                on("night.lead", first).with("round", self.turn.round).with("high", high).with("low", low)
            }
            Event::TurnBegan { side, round, is_bonus: false, .. } if round == self.rounds && side == self.leader => {
                on("night.last", side)
            }
            Event::Ended(Ending { winner: Some(side), cause }) => {
                on("night.victory", side).with("manner", self.manner(side, cause))
            }
            Event::Ended(_) => TalkingPoint::on("night.draw"),
            _ => return None,
        })
    }

    fn share_played(&self, _now: Millis) -> f32 {
        f32::from(self.turn.round) / f32::from(self.rounds)
    }
}

impl Audience for OneNight {
    fn scoreboard(&self) -> Scoreboard {
        let row = |side| Standing {
            seat: self.players[side].id.clone(),
            name: self.name(side).clone(),
            score: self.held(side).len() as u32,
            fate: match self.ending.map(|ending| ending.winner) {
                None => "playing",
                Some(None) => "drew",
                Some(winner) if winner == Some(side) => "won",
                Some(_) => "lost",
            }
            .into(),
            won: self.has_won(side),
            figures: vec![("strength", self.total_strength(side).into()), ("units", self.army(side).count() as i64)],
        };
        Scoreboard { measure: "provinces", rows: self.ranked().map(row).into() }
    }

    fn feats(&self) -> Vec<Feat> {
        let held = |side| [("The surveyor", ["province held", "provinces held"], self.held(side).len())];
        self.ranked().into_iter().flat_map(|side| Feat::of(&self.players[side].id, held(side))).collect()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        let players = self.players.0.iter().filter(|_| self.ending.is_none());
        let winner = self.ending.and_then(|ending| ending.winner);
        vec![Forecast {
            id: "winner".into(),
            question: "Who will win?".into(),
            choices: players.map(|player| Choice::player(&player.id, &player.name)).collect(),
            outcome: winner.iter().map(|side| self.players[*side].id.to_string()).collect(),
        }]
    }
}

impl OneNight {
    pub fn has_won(&self, side: Side) -> bool {
        self.ending.is_some_and(|ending| ending.winner == Some(side))
    }

    /// The leader first.
    pub fn ranked(&self) -> [Side; 2] {
        let mut sides = Side::BOTH;
        sides.sort_by_cached_key(|&side| {
            Reverse((self.has_won(side), self.held(side).len(), self.total_strength(side)))
        });
        sides
    }
}
