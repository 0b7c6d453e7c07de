use adjudicator_engine::{Refusal, Ruled, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::form::PoemForm;
use super::queen::Queen;
use super::{Decision, Event};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CardSource {
    /// Players write them before the start, and the built-in deck makes up the rest.
    #[default]
    Written,
    /// The built-in deck alone.
    Deck,
    /// Real cards on the table, which the hub does not track.
    Paper,
}

adjudicator_engine::with_changes! {
    #[derive(Default)]
    pub struct CourtOptions {
        pub form: PoemForm,
        pub cards: CardSource,
        /// Whether players may type in their dice. An official always may.
        pub real_dice: bool,
        pub claim_veto: bool,
        pub artifice_income: bool,
        pub queen: Queen,
    }

    /// Options to change. One left out stays as it is.
    pub struct CourtOptionChanges;
}

impl Decision<'_, '_> {
    pub fn configure(&mut self, changes: &CourtOptionChanges) -> Ruled {
        let (old, new) = (&self.game.options, self.game.options.with(changes));
        if self.game.status != Status::Setup && (old.form, old.cards) != (new.form, new.cards) {
            return Err(Refusal::new("cannot-change", "The form and the cards are settled once the game has started."));
        }
        self.emit(Event::Configured { options: changes.clone() })
    }
}
