//! Who sits on the throne, and in what temper.

use adjudicator_engine::{Name, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::state::{Phase, Rhetoric};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Queen {
    /// Left out, "Queen".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// `she`, `he`, `they` or `it`, or all three forms, as in `xe/xem/xyr`. Left out, `she`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pronouns: Option<Name>,
}

/// The Queen's words, ready for a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Styling {
    /// "the Queen", or "King Oberon".
    pub name: String,
    /// As in "beseek her".
    pub them: String,
    /// As in "her hand".
    pub their: String,
}

impl Queen {
    pub fn styling(&self) -> Styling {
        let given = |word: &Option<Name>| word.clone().filter(|word| !word.is_blank());
        let title = given(&self.title).unwrap_or_else(|| Name::known("Queen"));
        let pronouns = given(&self.pronouns).map_or("she".into(), |pronouns| pronouns.as_str().to_lowercase());
        let forms: Vec<_> = pronouns.split(['/', ',', ' ']).filter(|form| !form.is_empty()).collect();
        let (them, their) = match forms.as_slice() {
            [] | ["she", ..] => ("her", "her"),
            ["he", ..] => ("him", "his"),
            ["they", ..] => ("them", "their"),
            ["it", ..] => ("it", "its"),
            [_, them, their, ..] => (*them, *their),
            [.., last] => (*last, *last),
        };
        let name = given(&self.name).map_or_else(|| format!("the {title}"), |name| format!("{title} {name}"));
        Styling { name, them: them.into(), their: their.into() }
    }
}

/// A reading of the latest roll, for the screens. No rule depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Temper {
    /// Nobody has asked yet in this scene.
    #[default]
    Serene,
    /// A bid was rolled, and paid.
    Pleased,
    /// An empty square was rolled.
    Unmoved,
    /// The table has stalled.
    Bored,
    /// Caprice has been rolled.
    Capricious,
    /// Caprice has been rolled again.
    Furious,
    /// Caprice has cost somebody a bid.
    Displeased,
    /// The scene, or the game, is won.
    Resolved,
}

impl Rhetoric {
    pub fn temper(&self) -> Temper {
        match (&self.caprice, self.phase) {
            _ if self.status == Status::Finished => Temper::Resolved,
            (_, Phase::Reward) => Temper::Resolved,
            (Some(caprice), _) if caprice.is_chance_open => Temper::Capricious,
            (Some(_), _) => Temper::Furious,
            _ if self.is_stalled() => Temper::Bored,
            _ => self.mood,
        }
    }
}
