//! Beseeking the Queen, for her opinion or for her final decision.

use adjudicator_engine::pad::{PadAction, PadCall};
use adjudicator_engine::{Refusal, Ruled, SeatId, reading};

use super::caprice::FORSWEARING_WAIT;
use super::purse::Coins;
use super::square::Dice;
use super::{Command, Decision, Event, Rhetoric};

impl Rhetoric {
    pub fn pad_call(&self, seat: &SeatId) -> Option<PadCall> {
        let offers = self.offers(self.courtier(seat)?);
        let action = |purpose, command| PadAction { purpose, command: reading::json(&command) };
        let slap = match () {
            () if offers.beseek => action("Beseek", Command::Beseek { dice: None, r#final: None }),
            () if offers.roll => action("Caprice", Command::Roll { dice: None }),
            () => return None,
        };
        let held = offers.final_decision.then(|| action("Final", Command::Beseek { dice: None, r#final: Some(true) }));
        Some(PadCall { dice: vec![Dice::SIDES.into(); 2], slap, held })
    }

    /// Why the final decision may not be asked yet.
    pub fn bar_to_final(&self) -> Option<&'static str> {
        if self.courtiers.iter().any(|courtier| self.has_lines_left(courtier)) {
            Some("The final decision waits until every verse is written.")
        } else if self.exiles.is_empty() && !self.is_moved_on {
            Some("The final decision waits until somebody is in exile.")
        } else {
            None
        }
    }
}

impl Decision<'_, '_> {
    pub fn beseek(&mut self, dice: Option<Dice>, is_final: bool) -> Ruled {
        let asker = self.speaker()?;
        self.is_free_not_to_write(&asker)?;
        if let Some(bar) = self.game.bar_to_final().filter(|_| is_final) {
            self.object("not-final-yet", bar)?;
        }
        let Some(square) = self.throw(&asker.id, dice, is_final)?.square() else {
            return self.emit(Event::Angered { player: asker.id, is_final, wait: FORSWEARING_WAIT });
        };
        match self.game.board.get(&square).cloned() {
            Some(bid) if is_final => return self.win_scene(bid.player),
            Some(bid) => self.emit(Event::Favoured { player: bid.player, coins: Coins::of(bid.stake.currency, 1) })?,
            None => {}
        }
        self.end_turn(&asker.id)
    }

    /// Takes the dice that were typed in, or rolls the hub's.
    pub fn throw(&mut self, asker: &SeatId, typed: Option<Dice>, is_final: bool) -> Result<Dice, Refusal> {
        let dice = match typed {
            Some(_) if self.is_from_player() && !self.game.options.real_dice => {
                return Err(Refusal::new("bad-dice", "In this game the hub rolls the dice."));
            }
            Some(Dice(faces)) if faces.iter().any(|face| !(1..=Dice::SIDES).contains(face)) => {
                return Err(Refusal::new("bad-dice", "A die shows 1 to 6."));
            }
            Some(dice) => dice,
            None => Dice([(); 2].map(|()| u8::try_from(self.context.roll(Dice::SIDES.into())).unwrap_or_default())),
        };
        self.emit(Event::Rolled { player: asker.clone(), dice, is_final })?;
        Ok(dice)
    }
}
