use adjudicator_engine::{Refusal, Ruled, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::decision::Decision;
use super::event::Event;
use super::form::PoemForm;
use super::queen::Queen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CardSource {
    /// Players write them before the start, and the built-in deck makes up the rest.
    Written,
    /// The built-in deck alone.
    Deck,
    /// Real cards on the table, which the hub does not track.
    Paper,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CourtOptions {
    pub form: PoemForm,
    pub cards: CardSource,
    /// Whether players may type in their dice. An official always may.
    pub real_dice: bool,
    pub claim_veto: bool,
    pub artifice_income: bool,
    pub queen: Queen,
}

impl Default for CourtOptions {
    fn default() -> Self {
        Self {
            form: PoemForm::Sonnet,
            cards: CardSource::Written,
            real_dice: false,
            claim_veto: false,
            artifice_income: false,
            queen: Queen::default(),
        }
    }
}

/// Options to change. One left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CourtOptionChanges {
    pub form: Option<PoemForm>,
    pub cards: Option<CardSource>,
    pub real_dice: Option<bool>,
    pub claim_veto: Option<bool>,
    pub artifice_income: Option<bool>,
    pub queen: Option<Queen>,
}

impl CourtOptions {
    pub(super) fn with(&self, changes: &CourtOptionChanges) -> Self {
        Self {
            form: changes.form.unwrap_or(self.form),
            cards: changes.cards.unwrap_or(self.cards),
            real_dice: changes.real_dice.unwrap_or(self.real_dice),
            claim_veto: changes.claim_veto.unwrap_or(self.claim_veto),
            artifice_income: changes.artifice_income.unwrap_or(self.artifice_income),
            queen: changes.queen.as_ref().unwrap_or(&self.queen).clone(),
        }
    }
}

impl Decision<'_, '_> {
    pub(super) fn configure(&mut self, changes: &CourtOptionChanges) -> Ruled {
        let (old, new) = (&self.game.options, self.game.options.with(changes));
        if self.game.status != Status::Setup && (old.form, old.cards) != (new.form, new.cards) {
            return Err(Refusal::new("cannot-change", "The form and the cards are settled once the game has started."));
        }
        self.emit(Event::Configured { options: changes.clone() })
    }
}
