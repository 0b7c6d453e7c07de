//! What each event does to the table and to the vault.

use adjudicator_engine::Stamp;

use super::card::Card;
use super::combat::{Combat, Step};
use super::event::Event;
use super::map::Province;
use super::movement::Gait;
use super::piece::{Colour, Form, Size, Unit, UnitId};
use super::play::{Played, Source};
use super::question::{Matter, Question};
use super::recruitment::price;
use super::side::{Pair, Side};
use super::stash::{Cue, Slot, SlotId, Trigger};
use super::state::{OneNight, Stage};
use super::turn::Turn;
use super::vault::Cores;

impl OneNight {
    pub fn take(&mut self, event: &Event, stamp: Stamp) {
        self.last_change = stamp.at;
        // Whatever happens next in the game is the answer.
        if !matches!(event, Event::Renamed { .. } | Event::HandedOver { .. }) {
            self.question = None;
        }
        match *event {
            Event::Started => self.begin(Stage::Assembling),
            Event::Assembled { side, ref hidden } => {
                self.players[side].is_ready = true;
                self.vault.workshops[side] = self.vault.receive(hidden);
            }
            Event::Shuffled => self.begin(Stage::Placing),
            Event::Placed { side, ref hidden } => {
                self.players[side].is_ready = true;
                self.vault.places[side] = self.vault.receive(hidden);
            }
            Event::Raised { side, province, size, ref units, is_recruited, ref hidden } => {
                let colours = self.vault.receive(hidden).unwrap_or_default();
                let cores = Cores { colours, known_to: is_recruited.then_some(side) };
                units.iter().for_each(|id| self.take_recruit(*id, side, province, size, &cores));
            }
            Event::Led { side } => {
                self.leader = side;
                self.begin(Stage::Redrawing);
            }

            Event::Drew { side, count, ref hidden } => {
                self.players[side].cards_in_hand += usize::from(count);
                let cards = self.vault.receive(hidden);
                self.vault.hands[side].extend(cards.into_iter().flatten());
            }
            Event::Reshuffled => self.discards.clear(),
            Event::Discarded { side, card } => {
                self.take_from_hand(side, Some(card));
                self.discards.push(card);
            }
            Event::Asked { side, matter } => self.question = Some(Question { side, matter }),
            Event::Passed { matter: Matter::Cancel, .. } => {
                self.pile.last_mut().into_iter().for_each(|played| played.is_unopposed = true);
            }
            Event::Passed { side, .. } => self.in_combat(|combat| combat.passed[side] = true),

            Event::TurnBegan { side, round, is_bonus, points } => {
                let ordinary = if is_bonus { self.turn.ordinary } else { side };
                if is_bonus && !self.bonus_turns.is_empty() {
                    self.bonus_turns.remove(0);
                }
                (self.stage, self.turn) = (Stage::Turns, Turn { ordinary, ..Turn::of(side, round, is_bonus, points) });
                self.cue(!side, Trigger::EnemyTurn, None);
            }
            Event::PhaseReached { phase } => self.turn.phase = phase,
            Event::Moved { side, ref units, to, gait } => {
                if gait == Gait::March {
                    self.turn.have_marched.extend(units);
                }
                self.change(units, |unit| unit.province = to);
                self.in_combat(|combat| combat.doomed.retain(|id| !units.contains(id)));
                self.cue(!side, Trigger::EnemyEnters, Some(to));
            }
            Event::TurnEnded { side } => {
                for unit in self.units.iter_mut().filter(|unit| unit.side == side) {
                    (unit.is_blind, unit.is_demoralised) = (false, false);
                }
            }
            Event::BonusTurnWon { side } => self.bonus_turns.push(side),

            Event::Stashed { side, slot, ref hidden } => {
                let stashed = self.vault.receive(hidden);
                self.take_from_hand(side, stashed.map(|it| it.card));
                self.vault.stashed.extend(stashed.map(|it| (slot, it)));
                self.players[side].stash.push(Slot { id: slot, shown: None });
                self.counts.slots = slot.0;
                self.turn.cards_played += 1;
            }
            Event::StashShown { side, slot, stashed } => {
                self.players[side].stash.iter_mut().filter(|it| it.id == slot).for_each(|it| it.shown = Some(stashed));
            }
            Event::StashLost { side, slot, card } => {
                self.take_from_stash(side, slot);
                self.discards.push(card);
            }
            Event::Lulled => self.cues.clear(),

            Event::Played(ref played) => self.take_played(played),
            Event::Cancelled => {
                if let Some(beneath) = self.pile.len().checked_sub(2) {
                    self.discards.push(self.pile.remove(beneath).card);
                }
            }
            Event::Resolved => self.discards.extend(self.pile.pop().map(|played| played.card)),
            Event::PointsGained { points, .. } => self.turn.points = self.turn.points.saturating_add(points),
            Event::Demoralised { ref units } => self.change(units, |unit| unit.is_demoralised = true),
            Event::Blinded { ref units } => self.change(units, |unit| unit.is_blind = true),
            Event::TurnedOver { side, ref units } => self.change(units, |unit| unit.side = side),
            Event::Transformed { unit, colour } => self.take_transformation(unit, colour),
            Event::Sheltered { province, .. } => self.turn.shelters_used.push(province),
            Event::Destroyed { ref units } => {
                self.units.retain(|unit| !units.contains(&unit.id));
                units.iter().for_each(|id| drop(self.vault.cores.remove(id)));
            }
            Event::Built { resource } => {
                self.resources.retain(|it| (it.province, it.kind) != (resource.province, resource.kind));
                self.resources.push(resource);
            }
            Event::Seized { side, province, kind } => {
                let seized = self.resources.iter_mut().filter(|it| it.province == province && it.kind == kind);
                seized.for_each(|resource| resource.side = side);
            }
            Event::HandShown { .. } => {}

            Event::Attacked { side, province, ref fighters, ref helpers } => {
                self.take_attack(side, province, fighters, helpers)
            }
            Event::Added { side, card } => self.in_combat(|combat| combat.cards[side] = Some(card)),
            Event::Fought(ref reckoning) => self.in_combat(|combat| {
                (combat.step, combat.owed, combat.reckoning) =
                    (Step::Losses, reckoning.casualties, Some(reckoning.clone()));
            }),
            Event::Ignored { casualties, .. } => self.in_combat(|it| it.owed = it.owed.saturating_sub(casualties)),
            Event::Doomed { ref units } => self.in_combat(|combat| {
                (combat.step, combat.passed, combat.doomed) = (Step::Doom, Pair::default(), units.clone());
            }),
            Event::CombatEnded => self.last_combat = self.combat.take(),

            Event::Renamed { side, ref name } => self.players[side].name = name.clone(),
            Event::HandedOver { side, ref name } => {
                (self.players[side].name, self.players[side].since) = (name.clone(), stamp.seq);
            }
            Event::Ended(ending) => (self.ending, self.combat) = (Some(ending), None),
        }
    }

    fn begin(&mut self, stage: Stage) {
        self.stage = stage;
        self.players.0.iter_mut().for_each(|player| player.is_ready = false);
    }

    fn change(&mut self, ids: &[UnitId], change: impl FnMut(&mut Unit)) {
        self.units.iter_mut().filter(|unit| ids.contains(&unit.id)).for_each(change);
    }

    fn in_combat(&mut self, change: impl FnMut(&mut Combat)) {
        self.combat.iter_mut().for_each(change);
    }

    fn cue(&mut self, side: Side, trigger: Trigger, province: Option<Province>) {
        if !self.players[side].stash.is_empty() {
            self.cues.push(Cue { side, trigger, province });
        }
    }

    fn take_recruit(&mut self, id: UnitId, side: Side, province: Province, size: Size, cores: &Cores) {
        let form = Form { size, colour: Colour::Black };
        self.units.push(Unit { id, side, province, form, is_blind: false, is_demoralised: false });
        self.counts.units = id.0;
        if cores.known_to.is_some() {
            self.turn.points = self.turn.points.saturating_sub(price(size));
        }
        if size != Size::Grunt {
            self.vault.cores.insert(id, cores.clone());
        }
    }

    fn take_transformation(&mut self, id: UnitId, colour: Colour) {
        self.change(&[id], |unit| unit.form = unit.form.size.beneath().map_or(unit.form, |size| Form { size, colour }));
        if let Some(cores) = self.vault.cores.get_mut(&id).filter(|cores| !cores.colours.is_empty()) {
            cores.colours.remove(0);
        }
    }

    fn take_from_hand(&mut self, side: Side, card: Option<Card>) {
        self.players[side].cards_in_hand = self.players[side].cards_in_hand.saturating_sub(1);
        self.vault.hands[side].retain(|held| Some(*held) != card);
    }

    fn take_from_stash(&mut self, side: Side, slot: SlotId) {
        self.players[side].stash.retain(|it| it.id != slot);
        self.vault.stashed.remove(&slot);
    }

    fn take_played(&mut self, played: &Played) {
        match played.source {
            Source::Hand => self.turn.cards_played += 1,
            Source::Observer { unit } => self.turn.observations.push((unit, self.counts.combats)),
            Source::Stash { slot } => self.take_from_stash(played.side, slot),
        }
        if !matches!(played.source, Source::Stash { .. }) {
            self.take_from_hand(played.side, Some(played.card));
        }
        self.pile.push(played.clone());
        self.cue(!played.side, Trigger::EnemyPlays, None);
    }

    fn take_attack(&mut self, attacker: Side, province: Province, fighters: &[UnitId], helpers: &[UnitId]) {
        self.counts.combats += 1;
        self.turn.have_attacked.extend(fighters.iter().chain(helpers));
        self.combat = Some(Combat {
            number: self.counts.combats,
            province,
            attacker,
            fighters: fighters.to_vec(),
            helpers: helpers.to_vec(),
            step: Step::Muster,
            cards: Pair::default(),
            passed: Pair::default(),
            reckoning: None,
            owed: 0,
            doomed: vec![],
        });
    }
}
