//! Playing a card face up: when one may be, and what it then does.

use adjudicator_engine::{Refusal, Ruled, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::aim::Target;
use super::card::{Card, Effect, Face};
use super::map::Province;
use super::movement::Gait;
use super::piece::{Colour, Size, Unit, UnitId};
use super::question::Matter;
use super::side::Side;
use super::stash::SlotId;
use super::turn::Phase;
use super::{Decision, Event, OneNight};

pub const CARDS_IN_A_TURN: u32 = 2;
const QUEEN_OF_DIAMONDS_DRAWS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "from", rename_all = "kebab-case")]
#[schema(as = NightSource)]
#[ts(rename = "NightSource")]
pub enum Source {
    Hand,
    /// From the hand, by this observer's leave.
    Observer {
        unit: UnitId,
    },
    Stash {
        slot: SlotId,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[schema(as = NightPlayed)]
#[ts(rename = "NightPlayed")]
pub struct Played {
    pub side: Side,
    pub card: Card,
    pub effect: Effect,
    pub target: Target,
    pub source: Source,
    /// Whether the opponent has let it stand.
    #[serde(skip)]
    pub is_unopposed: bool,
}

impl OneNight {
    /// What would let a side play a card from its hand now.
    pub fn allowance(&self, side: Side) -> Option<Source> {
        let fought_over = self.combat.as_ref().map(|combat| (combat.province, combat.number));
        let observer = fought_over.and_then(|(province, number)| self.observer_of(side, province, number));
        let has_plays_left = self.turn.side == side && self.turn.cards_played < CARDS_IN_A_TURN;
        observer.map(|unit| Source::Observer { unit }).or(has_plays_left.then_some(Source::Hand))
    }

    /// An observer that has a card left for this combat.
    pub fn observer_of(&self, side: Side, province: Province, combat: u32) -> Option<UnitId> {
        let is_own_turn = self.turn.side == side;
        let is_free = |unit: &&Unit| {
            let is_pawn = unit.form.size == Size::Pawn;
            let mut uses = self.turn.observations.iter().filter(|(observer, _)| *observer == unit.id);
            let has_a_card = match (uses.next(), uses.next()) {
                (None, _) => true,
                (Some((_, used_in)), None) => is_pawn && !is_own_turn && *used_in == combat,
                _ => false,
            };
            let sees_next_door = is_pawn || is_own_turn;
            has_a_card
                && (unit.province == province || sees_next_door && self.map.are_adjacent(unit.province, province))
        };
        self.coloured(side, Colour::Blue).find(is_free).map(|unit| unit.id)
    }

    /// Whether this is a moment for that. On the enemy's turn they come to Table II's mark †.
    pub fn is_timely(&self, side: Side, card: Card, effect: Effect) -> bool {
        let Some(question) = self.question else {
            return match effect {
                Effect::Recruit => self.may_enter(side, Phase::Recruit),
                Effect::Build | Effect::Seize => self.may_enter(side, Phase::Build),
                _ => self.has_the_floor(side) && effect != Effect::Cancel && !effect.needs_a_combat(),
            };
        };
        question.side == side
            && match question.matter {
                Matter::Cancel => effect == Effect::Cancel,
                Matter::Defend => effect == Effect::Add || card.face() == Face::Joker,
                Matter::Losses => effect == Effect::Ignore,
                Matter::Rescue => effect == Effect::Rescue,
                Matter::Capture => effect == Effect::Capture,
                Matter::Redraw | Matter::Discard => false,
            }
    }

    /// Only the Queen of Spades is ever taken from the stash by her owner.
    pub fn source_of(&self, side: Side, card: Card) -> Result<Source, Refusal> {
        let stashed = self.stash_of(side).find(|(_, it)| it.card == card && card.effects() == [Effect::Cancel]);
        match stashed {
            Some((slot, _)) => Ok(Source::Stash { slot }),
            None if !self.vault.hands[side].contains(&card) => {
                Err(Refusal::new("not-in-hand", format!("You do not hold {card}.")))
            }
            None => self.allowance(side).ok_or_else(|| match self.turn.side == side {
                true => {
                    Refusal::new("no-plays-left", format!("You have played your {CARDS_IN_A_TURN} cards this turn."))
                }
                false => {
                    Refusal::new("no-plays-left", "On the enemy’s turn it takes an observer to play from your hand.")
                }
            }),
        }
    }
}

impl Decision<'_, '_> {
    pub fn play(&mut self, side: Side, card: Card, effect: Option<Effect>, target: &Target) -> Ruled {
        let effect = match (effect, card.effects()) {
            (None, [only]) => *only,
            (Some(effect), effects) if effects.contains(&effect) => effect,
            _ => return Err(Refusal::new("bad-effect", format!("Name an `effect` that {card} has."))),
        };
        if !self.game.is_timely(side, card, effect) {
            if !self.game.awaits(side) {
                self.take_the_floor(side)?;
            }
            return Err(wrong_phase(format!("This is not the moment for {card} to do that.")));
        }
        if matches!(effect, Effect::Build | Effect::Seize) {
            self.enter(side, Phase::Build)?;
        }
        self.lay(side, card, effect, target)
    }

    pub fn lay(&mut self, side: Side, card: Card, effect: Effect, target: &Target) -> Ruled {
        let source = self.game.source_of(side, card)?;
        let target = self.game.check_target(&self.game.aims(side, card, effect), target)?;
        self.emit(Event::Played(Played { side, card, effect, target, source, is_unopposed: false }))
    }

    /// The card on top of the pile takes effect.
    pub fn resolve(&mut self, Played { side, card, effect, target, .. }: Played) -> Ruled {
        let (power, units) = (card.power(effect), target.units);
        let site = target.province.zip(target.resource);
        match effect {
            Effect::Recruit => self.emit(Event::PointsGained { side, points: power }),
            Effect::Demoralise => self.emit(Event::Demoralised { units }),
            Effect::Blind => self.emit(Event::Blinded { units }),
            Effect::TurnOver => self.emit(Event::TurnedOver { side, units }),
            Effect::Ignore => self.emit(Event::Ignored { side, casualties: power }),
            Effect::Add => self.emit(Event::Added { side, card }),
            Effect::Destroy | Effect::Assassinate => {
                let units = self.shelter(units)?;
                self.destroy(units)
            }
            Effect::Build => site.map_or(Ok(()), |(province, kind)| self.build(side, province, kind)),
            Effect::Seize | Effect::Annex => {
                site.map_or(Ok(()), |(province, kind)| self.emit(Event::Seized { side, province, kind }))
            }
            Effect::Transform => self.transform(&units),
            Effect::Spy => {
                let card = self.by_lot(&mut self.game.vault.hands[!side].clone());
                card.map_or(Ok(()), |card| self.emit(Event::HandShown { side: !side, card }))
            }
            Effect::Uncover => self.uncover(!side),
            Effect::Raid => self.lose_a_stashed_card(!side).and_then(|()| self.draw(!side, 1)),
            Effect::Sacrifice => self.lose_a_stashed_card(side).and_then(|()| self.draw(side, QUEEN_OF_DIAMONDS_DRAWS)),
            Effect::Cancel => self.emit(Event::Cancelled),
            Effect::Capture | Effect::Rescue => {
                if effect == Effect::Capture {
                    self.emit(Event::TurnedOver { side, units: units.clone() })?;
                }
                if let Some(to) = target.refuge {
                    self.emit(Event::Moved { side, units: units.clone(), to, gait: Gait::Flight })?;
                }
                self.transform(&units)
            }
        }?;
        self.emit(Event::Resolved)
    }

    pub fn transform(&mut self, units: &[UnitId]) -> Ruled {
        for &unit in units {
            if let Some(&colour) = self.game.vault.cores.get(&unit).and_then(|cores| cores.colours.first()) {
                self.emit(Event::Transformed { unit, colour })?;
            }
        }
        Ok(())
    }
}
