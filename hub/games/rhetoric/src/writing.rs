//! Writing a line, and being paid for it.

use adjudicator_engine::{Refusal, Ruled, SeatId, Seq, Status, Verse, wrong_phase};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::figure::{Claim, Figure};
use super::form::PoemForm;
use super::purse::Coins;
use super::state::{Courtier, Phase, Rhetoric};
use super::{Decision, Event};

pub const CLAIMS_LIMIT: usize = 2;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PoemLine {
    /// The entry that played it.
    pub seq: Seq,
    pub scene: u8,
    /// Null for a line that is on paper.
    pub text: Option<Verse>,
    pub claims: Vec<Claim>,
}

/// A line that has not been paid for.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Draft {
    pub text: Option<Verse>,
    pub claims: Vec<Claim>,
}

impl Draft {
    fn of(text: Option<&Verse>, figures: &[Figure]) -> Result<Self, Refusal> {
        let mut claims = vec![];
        for &figure in figures {
            if !(figure.is_named() && claims.contains(&Claim::of(figure))) {
                claims.push(Claim::of(figure));
            }
            if claims.len() > CLAIMS_LIMIT {
                return Err(Refusal::new("too-many-claims", format!("A line claims {CLAIMS_LIMIT} points at most.")));
            }
        }
        Ok(Self { text: text.filter(|text| !text.is_blank()).cloned(), claims })
    }
}

impl Rhetoric {
    /// The next scene, if this is an exile who may begin it early. Nobody begins the endgame early.
    pub fn may_write_ahead(&self, courtier: &Courtier) -> Option<u8> {
        let next = self.scene.saturating_add(1);
        let is_free = self.status == Status::Playing && courtier.is_exiled() && courtier.early_line.is_none();
        (is_free && next < self.options.form.endgame()).then_some(next)
    }

    pub fn must_write(&self, courtier: &Courtier) -> bool {
        (courtier.must_write || self.is_moved_on) && self.has_lines_left(courtier)
    }
}

impl Decision<'_, '_> {
    pub fn write(&mut self, text: Option<&Verse>, figures: &[Figure]) -> Ruled {
        let courtier = self.named_courtier()?;
        let draft = Draft::of(text, figures)?;
        if let Some(next) = self.game.may_write_ahead(&courtier) {
            self.needs_cards(&courtier, next)?;
            return self.emit(Event::WroteEarly { player: courtier.id, text: draft.text, claims: draft.claims });
        }
        if !self.game.has_lines_left(&courtier) {
            return Err(Refusal::new("verse-written", format!("{} has written the whole verse.", courtier.name)));
        }
        if self.game.phase != Phase::Opening {
            self.speaker()?;
            self.play_line(&courtier.id, draft)?;
            return self.end_turn(&courtier.id);
        }
        if courtier.lines_in(self.game.scene) > 0 {
            return Err(wrong_phase("A second line waits until the scene has opened for everybody."));
        }
        self.needs_cards(&courtier, self.game.scene)?;
        self.play_line(&courtier.id, draft)?;
        self.open_debate_when_ready()
    }

    fn needs_cards(&self, courtier: &Courtier, scene: u8) -> Ruled {
        match self.game.lacks_first_cards(courtier, scene) {
            true => Err(Refusal::new("no-card", format!("{} has a card to pick first.", courtier.name))),
            false => Ok(()),
        }
    }

    pub fn play_line(&mut self, player: &SeatId, Draft { text, claims }: Draft) -> Ruled {
        let columns = claims.iter().filter_map(|claim| claim.column);
        let pay = columns.fold(Coins::ONE_OF_EACH, |pay, column| pay.plus(column.coin()));
        self.emit(Event::Wrote { player: player.clone(), text, claims, pay })?;

        // Half-way through a sonnet's verse every face has had its line.
        let (courtier, scene) = (self.courtier(player)?, self.game.scene);
        let form = self.game.options.form;
        match form == PoemForm::Sonnet && 2 * courtier.lines_in(scene) == form.lines_in(scene) {
            true => self.turn_latest_card(&courtier),
            false => Ok(()),
        }
    }

    pub fn reword(&mut self, line: usize, text: &Verse) -> Ruled {
        let courtier = self.named_courtier()?;
        if !(1..=courtier.poem.len()).contains(&line) {
            return Err(Refusal::new("unknown-line", format!("{} has not played a line {line}.", courtier.name)));
        }
        if text.is_blank() {
            return Err(Refusal::new("blank-text", "A line needs some words."));
        }
        self.emit(Event::Reworded { player: courtier.id, line, text: text.clone() })
    }
}
