//! The shape of the poem, which is also the shape of the game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PoemForm {
    #[default]
    Sonnet,
    Sestina,
}

/// Which of the last stanza's end words each line of a sestina takes.
const ROTATION: [usize; 6] = [5, 0, 4, 1, 3, 2];
/// The word within each line of the envoi, and the word at its end.
const ENVOI: [(usize, usize); 3] = [(1, 4), (3, 2), (5, 0)];

impl PoemForm {
    /// The number of the last scene.
    pub fn endgame(self) -> u8 {
        if self == Self::Sonnet { 4 } else { 7 }
    }

    pub fn lines_in(self, scene: u8) -> usize {
        let verse = if self == Self::Sonnet { 4 } else { 6 };
        if scene == self.endgame() { verse / 2 } else { verse }
    }

    /// How many cards a player takes in a scene: before their first line, and after it.
    pub fn picks_in(self, scene: u8) -> (usize, usize) {
        match self {
            Self::Sonnet if scene == self.endgame() => (1, 0),
            Self::Sonnet => (1, 1),
            Self::Sestina if scene == 1 => (6, 0),
            Self::Sestina => (0, 0),
        }
    }
}

/// Which of a sestina's six words a line holds within it, and which it ends on. Lines count from 0.
pub fn sestina_words(scene: u8, line: usize) -> (Option<usize>, usize) {
    match scene == PoemForm::Sestina.endgame() {
        true => (Some(ENVOI[line % 3].0), ENVOI[line % 3].1),
        false => (None, (1..scene).fold(line % 6, |place, _| ROTATION[place])),
    }
}
