use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Millis, SeatId, Seq, Viewer};

/// What a game says of one event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Sentence {
    /// A word for the kind of thing that happened, such as `move` or `veto`.
    pub kind: Cow<'static, str>,
    pub text: Arc<str>,
    /// The player whom it is chiefly about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
    /// Set when only this viewer may read it.
    #[serde(skip)]
    pub only: Option<Viewer>,
}

impl Sentence {
    pub fn new(kind: &'static str, text: impl Into<Arc<str>>) -> Self {
        Self { kind: kind.into(), text: text.into(), seat: None, only: None }
    }

    pub fn about(self, seat: &SeatId) -> Self {
        Self { seat: Some(seat.clone()), ..self }
    }

    pub fn for_officials(self) -> Self {
        Self { only: Some(Viewer::Official), ..self }
    }
}

/// A line of the feed. Lines are not stored: they are told afresh from the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Line {
    pub seq: Seq,
    pub at: Millis,
    #[serde(flatten)]
    pub sentence: Sentence,
}

impl Line {
    pub fn is_for(&self, viewer: &Viewer) -> bool {
        self.sentence.only.as_ref().is_none_or(|only| only == viewer)
    }
}

/// "A", "A and B", "A, B and C".
pub fn listed(items: impl IntoIterator<Item = String>, if_none: &str) -> String {
    match items.into_iter().collect::<Vec<_>>().as_slice() {
        [] => if_none.to_owned(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
