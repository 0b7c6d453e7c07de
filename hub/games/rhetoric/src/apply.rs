//! What each event does to the state. It checks nothing, and passes over what it cannot find.

use std::collections::BTreeSet;
use std::sync::Arc;

use adjudicator_engine::{SeatId, Stamp, Status};

use super::bid::{Bid, Stake};
use super::caprice::{Caprice, Wait};
use super::cards::{CardId, RhymeCard};
use super::claim_veto::{Dispute, Vote};
use super::event::Event;
use super::figure::Column;
use super::options::CardSource;
use super::purse::Coins;
use super::queen::Temper;
use super::state::{Courtier, LastRoll, Laurel, Phase, Rhetoric};
use super::writing::{Draft, PoemLine};

impl Rhetoric {
    pub fn take(&mut self, event: &Event, stamp: Stamp) {
        match event.clone() {
            Event::Configured { options } => self.options = self.options.with(&options),
            Event::Renamed { player, name } => self.change(&player, |courtier| courtier.name = name),
            Event::Joined { player, name } => self.take_latecomer(player, name, stamp.seq),
            Event::Entered { player, sheet } => self.take_entrance(&player, sheet),
            Event::HandedOver { player, name } => {
                self.change(&player, |courtier| (courtier.name, courtier.since) = (name, stamp.seq));
            }
            Event::Corrected { player, purse, sheet } => {
                self.change(&player, |courtier| (courtier.purse, courtier.sheet) = (purse, sheet));
            }

            Event::Penned { player, pairs, keep } => {
                self.lacks_cards |= pairs.is_none();
                if let Some(seat) = self.seat_of(&player) {
                    self.deck.write(seat, &keep, pairs.map_or(vec![], |pairs| pairs.0));
                }
            }
            Event::Started => {
                self.status = Status::Playing;
                if self.options.cards != CardSource::Written {
                    self.deck.discard_written();
                    self.lacks_cards = false;
                }
            }
            Event::Dealt { slot, face } => {
                self.deck.remove(slot);
                self.spread.push(RhymeCard { id: CardId(self.deck.dealt()), face, back: None, slot, scene: 0 });
            }
            Event::Picked { player, card, scene } => {
                let taken: Vec<_> = self.spread.extract_if(.., |on_table| on_table.id == card).collect();
                let taken = taken.into_iter().map(|card| RhymeCard { scene, ..card });
                self.change(&player, |courtier| courtier.cards.extend(taken));
            }
            Event::Turned { player, card, back } => self.change(&player, |courtier| {
                courtier.cards.iter_mut().filter(|held| held.id == card).for_each(|held| held.back.clone_from(&back));
            }),

            Event::SceneOpened { scene, setter } => self.clear_for(scene, setter),
            Event::SceneSet { text } => self.matter = Some(text),
            Event::Endowed { player, coins } => self.pay(&player, coins),
            Event::Wrote { player, text, claims, pay } => {
                self.add_line(&player, PoemLine { seq: stamp.seq, scene: self.scene, text, claims });
                self.pay(&player, pay);
                self.stir();
            }
            Event::WroteEarly { player, text, claims } => {
                self.change(&player, |courtier| courtier.early_line = Some(Draft { text, claims }));
            }
            Event::Reworded { player, line, text } => self.change(&player, |courtier| {
                if let Some(line) = courtier.line_mut(line) {
                    line.text = Some(text);
                }
            }),
            Event::DebateOpened { player } => (self.phase, self.turn) = (Phase::Debate, Some(player)),
            Event::TurnPassed { to } => {
                self.turn = Some(to);
                self.dispute.take_if(|dispute| {
                    dispute.turns_left = dispute.turns_left.saturating_sub(1);
                    dispute.turns_left == 0
                });
            }

            Event::Bid { player, square, currency, amount } => {
                let stake = Stake { currency, amount };
                self.change(&player, |courtier| courtier.purse = courtier.purse.less(stake.coins()));
                self.board.insert(square, Bid { player, stake });
                self.stir();
            }
            Event::Rolled { player, dice, is_final } => {
                let (total, square) = (dice.total(), dice.square());
                self.last_roll = Some(LastRoll { seq: stamp.seq, player, dice, total, square, is_final });
                self.mood = Temper::Unmoved;
                self.idle_turns += usize::from(square.is_some());
                self.change_caprice(|caprice| caprice.is_chance_open = false);
            }
            Event::Favoured { player, coins } => {
                self.pay(&player, coins);
                self.mood = Temper::Pleased;
            }
            Event::Angered { player: asker, is_final, wait } => {
                let (held, forsworn, wait) = (BTreeSet::new(), BTreeSet::new(), Wait::Until(stamp.at + wait));
                self.caprice = Some(Caprice { asker, is_final, is_chance_open: true, held, forsworn, wait });
                self.phase = Phase::Caprice;
            }
            Event::Held { player } => self.change_caprice(|caprice| caprice.held.extend([player])),
            Event::Forswore { player, square } => {
                let coins = self.board.remove(&square).map(|bid| bid.stake.coins());
                self.pay(&player, coins.unwrap_or_default());
                self.change_caprice(|caprice| {
                    caprice.held.remove(&player);
                    caprice.forsworn.insert(player);
                });
            }
            Event::WaitExpired => self.change_caprice(|caprice| caprice.wait = Wait::Over),
            Event::WaitInterrupted => self.change_caprice(|caprice| caprice.wait = Wait::Paused),
            Event::WaitResumed { wait } => self.change_caprice(|caprice| caprice.wait = Wait::Until(stamp.at + wait)),
            Event::Calmed => (self.phase, self.caprice) = (Phase::Debate, None),
            Event::Spurned { player, square, must_write } => {
                self.board.remove(&square);
                self.change(&player, |courtier| courtier.must_write = must_write);
                self.mood = Temper::Displeased;
            }
            Event::Exiled { player, cause } => {
                self.board.retain(|_, bid| bid.player != player);
                self.change(&player, |courtier| (courtier.purse, courtier.downfall) = (Coins::default(), Some(cause)));
                self.exiles.push(player);
                self.mood = Temper::Displeased;
            }

            Event::Objected { player, claim, remedy } => {
                if let Some(Dispute { votes, .. }) = &mut self.dispute {
                    votes.retain(|vote| vote.player != player);
                    votes.push(Vote { player, claim, remedy });
                }
            }
            Event::ClaimVetoed { player, line, claim, column, taken, given } => {
                self.dispute.iter_mut().for_each(|dispute| dispute.votes.retain(|vote| vote.claim != claim));
                self.change(&player, |courtier| {
                    courtier.rescore(line, claim, column);
                    courtier.purse = courtier.purse.less(taken).plus(given);
                });
            }
            Event::Urged { player } => self.impatient.extend([player]),
            Event::MovedOn => self.is_moved_on = true,

            Event::SceneWon { player } => {
                (self.phase, self.turn) = (Phase::Reward, None);
                self.laurels.push(Laurel { scene: self.scene, player, point: None });
            }
            Event::Rewarded { player, point } => {
                self.change(&player, |courtier| courtier.sheet.score(point, 1));
                if let Some(laurel) = self.laurels.last_mut() {
                    (laurel.player, laurel.point) = (player, Some(point));
                }
            }
            Event::Ended { consort } => {
                (self.status, self.consort, self.turn, self.caprice) = (Status::Finished, consort, None, None);
            }
        }
    }

    fn change(&mut self, id: &SeatId, change: impl FnOnce(&mut Courtier)) {
        if let Some(courtier) = self.courtiers.iter_mut().chain(&mut self.wings).find(|courtier| courtier.id == *id) {
            change(courtier);
        }
    }

    fn change_caprice(&mut self, change: impl FnOnce(&mut Caprice)) {
        if let Some(caprice) = &mut self.caprice {
            change(caprice);
        }
    }

    fn pay(&mut self, id: &SeatId, coins: Coins) {
        self.change(id, |courtier| courtier.purse = courtier.purse.plus(coins));
    }

    /// A bid or a line shows that the table has not stalled.
    fn stir(&mut self) {
        self.idle_turns = 0;
        self.impatient.clear();
    }

    fn add_line(&mut self, id: &SeatId, line: PoemLine) {
        if !line.claims.is_empty() {
            // In debate the turn that plays the line has yet to end.
            let turns_left = if self.phase == Phase::Opening { 1 } else { 2 };
            let line = self.courtier(id).map_or(0, |courtier| courtier.poem.len() + 1);
            self.dispute = Some(Dispute { author: id.clone(), line, turns_left, votes: vec![] });
        }
        self.change(id, |courtier| {
            line.claims.iter().filter_map(|claim| claim.column).for_each(|column| courtier.sheet.score(column, 1));
            Arc::make_mut(&mut courtier.poem).push(line);
            (courtier.must_write, courtier.early_line) = (false, None);
        });
    }

    fn clear_for(&mut self, scene: u8, setter: SeatId) {
        for courtier in &mut self.courtiers {
            (courtier.purse, courtier.must_write, courtier.downfall) = (Coins::default(), false, None);
        }
        (self.scene, self.setter, self.phase) = (scene, Some(setter), Phase::Opening);
        (self.matter, self.turn, self.caprice, self.last_roll, self.dispute) = (None, None, None, None, None);
        (self.mood, self.is_moved_on) = (Temper::Serene, false);
        self.exiles_of_last_scene = std::mem::take(&mut self.exiles);
        self.board.clear();
        self.stir();
    }
}

impl Courtier {
    /// Lines count from 1.
    fn line_mut(&mut self, line: usize) -> Option<&mut PoemLine> {
        Arc::make_mut(&mut self.poem).get_mut(line.checked_sub(1)?)
    }

    fn rescore(&mut self, line: usize, claim: usize, column: Option<Column>) {
        let Some(claim) = self.line_mut(line).and_then(|line| line.claims.get_mut(claim)) else { return };
        let was = std::mem::replace(&mut claim.column, column);
        for (column, points) in [(was, -1), (column, 1)] {
            column.into_iter().for_each(|column| self.sheet.score(column, points));
        }
    }
}
