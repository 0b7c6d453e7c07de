//! What the desk has put on the big screen. A cue refers to a comment rather than copying it, so editing the comment
//! changes the cue, and retracting it ends the cue.

use adjudicator_engine::AnyGame;
use adjudicator_types::{Millis, Problem, Seq};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Show;
use crate::crowd::Gift;

const SHOWN_FOR: Millis = Millis::seconds(15);
const PRIMER_SHOWN_FOR: Millis = Millis::seconds(30);
/// In milliseconds. It is a little more than a big screen takes to turn through the pages of a long comment.
const SHOWN_FOR_EACH_CHARACTER: u64 = 55;
const SHOWN_BESIDES: Millis = Millis::seconds(4);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Cueing {
    /// The comment that this entry made.
    Words {
        seq: Seq,
    },
    /// An approved one.
    Photo {
        photo: u32,
    },
    Race,
    Rules,
    Premises,
    Primer,
    Prophets,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CueCard {
    Words { text: String },
    Photo { photo: u32, text: String },
    Race,
    Rules,
    Premises,
    Primer,
    Prophets,
}

impl CueCard {
    fn length(&self) -> Millis {
        match self {
            Self::Primer => PRIMER_SHOWN_FOR,
            Self::Words { text } => {
                SHOWN_FOR.max(SHOWN_BESIDES + Millis(SHOWN_FOR_EACH_CHARACTER * text.encode_utf16().count() as u64))
            }
            _ => SHOWN_FOR,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Cue {
    pub number: u32,
    pub until: Millis,
    pub card: CueCard,
}

#[derive(Clone, Copy, Default)]
pub(super) struct CueState {
    number: u32,
    since: Millis,
    cueing: Option<Cueing>,
}

impl Show {
    /// With no `cueing`, the screen goes back to the game.
    pub fn set_cue(&self, cueing: Option<Cueing>) -> Result<(), Problem> {
        let (saved, now) = (self.game.saved(), self.game.clock.now());
        if cueing.is_some_and(|cueing| self.card(cueing, &*saved.state).is_none()) {
            return Err(Problem::refused("unknown-cue", "That is no standing comment, and no approved photo."));
        }
        let mut cue_state = self.cue_state.lock();
        *cue_state = CueState { number: cue_state.number + 1, since: now, cueing };
        self.wake();
        Ok(())
    }

    pub(super) fn cue(&self, state: &dyn AnyGame, now: Millis) -> Option<Cue> {
        let CueState { number, since, cueing } = *self.cue_state.lock();
        let card = self.card(cueing?, state)?;
        Some(Cue { number, until: since + card.length(), card }).filter(|cue| now < cue.until)
    }

    fn card(&self, cueing: Cueing, state: &dyn AnyGame) -> Option<CueCard> {
        Some(match cueing {
            Cueing::Words { seq } => CueCard::Words { text: state.posting(seq)?.in_words() },
            Cueing::Photo { photo } => {
                let submission =
                    self.crowd.submission(photo).ok().filter(|it| it.approved && it.gift == Gift::Photo {})?;
                let commission = state
                    .audience()
                    .commissions()
                    .into_iter()
                    .find(|it| Some(&it.id) == submission.commission.as_ref())?;
                let maker = self.crowd.names_by_number(submission.fan.as_slice()).concat();
                let text = commission.work.map_or(format!("The work of {maker}"), |work| format!("{work}, by {maker}"));
                CueCard::Photo { photo, text }
            }
            Cueing::Race => CueCard::Race,
            Cueing::Rules => CueCard::Rules,
            Cueing::Premises => CueCard::Premises,
            Cueing::Primer => CueCard::Primer,
            Cueing::Prophets => CueCard::Prophets,
        })
    }
}
