//! Latecomers, and seats that change hands. A scene needs everybody's first line, so one who arrives after its opening
//! waits in the wings for the next.

use adjudicator_engine::{Game, Name, Refusal, Ruled, SeatId, Seq, Status, seating};

use super::figure::Sheet;
use super::options::CardSource;
use super::setup::TABLE_SIZES;
use super::state::{Courtier, Phase, Rhetoric};
use super::{Decision, Event};

impl Rhetoric {
    /// In seat order: the court, and then the wings.
    pub fn everybody(&self) -> impl Iterator<Item = &Courtier> {
        self.courtiers.iter().chain(&self.wings)
    }

    pub fn take_latecomer(&mut self, id: SeatId, name: Name, seq: Seq) {
        if self.everybody().count() < *TABLE_SIZES.end() && self.everybody().all(|other| other.id != id) {
            self.wings.push(Courtier { since: seq, ..Courtier::new(id, name, 0) });
        }
    }

    /// They sit last and count as the youngest, and seven more cards go in the deck.
    pub fn take_entrance(&mut self, id: &SeatId, sheet: Sheet) {
        let Some(latecomer) = self.wings.extract_if(.., |waiting| waiting.id == *id).next() else { return };
        self.courtiers.iter_mut().for_each(|courtier| courtier.seniority = courtier.seniority.saturating_add(1));
        self.courtiers.push(Courtier { sheet, ..latecomer });
        self.deck.add_a_seat();
    }
}

impl Decision<'_, '_> {
    pub fn join(&mut self, name: &Name) -> Ruled {
        let seats = self.game.seats();
        let player = seating::next_id(&seats, *TABLE_SIZES.end())?;
        let is_opening = self.game.phase == Phase::Opening;
        if self.game.is_endgame() && !is_opening {
            return Err(Refusal::new("too-late", "The last scene is under way. A seat can still be handed over."));
        }
        seating::check_newcomer(name, &seats, self.context)?;
        self.emit(Event::Joined { player: player.clone(), name: name.clone() })?;
        if !is_opening {
            return Ok(());
        }
        self.admit_the_wings()?;
        self.endow(&self.courtier(&player)?)
    }

    /// A latecomer gets the lowest score in each column, since the endgame is paid from the sheet. The scores are kept,
    /// so that an earlier line can still be undone.
    pub fn admit_the_wings(&mut self) -> Ruled {
        for Courtier { id: player, .. } in self.game.wings.clone() {
            let mut lowest = |column: fn(&Courtier) -> u16| {
                let points = self.game.courtiers.iter().map(column).min().unwrap_or(0);
                u16::try_from(self.context.keep(points.into())).unwrap_or(points)
            };
            let sheet = Sheet { nature: lowest(|it| it.sheet.nature), artifice: lowest(|it| it.sheet.artifice) };
            self.emit(Event::Entered { player, sheet })?;
            if self.game.status == Status::Playing && self.game.options.cards != CardSource::Paper {
                self.deal_up_to(self.game.courtiers.len())?;
            }
        }
        Ok(())
    }
}
