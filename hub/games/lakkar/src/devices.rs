//! The button, which pauses, and the scene and everybody's tokens on the e-ink board.

use adjudicator_engine::placard::{Body, Cue, Notice, Placard, Standing, Standings};
use adjudicator_engine::{Devices, Name};
use serde_json::{Value, json};

use super::command::Command;
use super::episode::Phase;
use super::state::{Lakkar, Player};

impl Devices for Lakkar {
    fn button(&self) -> Value {
        json!(Command::Pause {})
    }

    fn unblanked_placard(&self) -> Placard {
        let cue = |label: &str, text: &str| Some(Cue { label: label.into(), text: text.into() });
        let phase = self.phase();
        let heading = match self.episodes.last() {
            _ if phase == Phase::Over => "The series is over".into(),
            Some(episode) => format!("Episode {}: {}", self.episodes.len(), episode.theme),
            None => "Making the cell".into(),
        };
        let cue = match phase {
            _ if self.is_paused => cue("Paused", "Take a moment"),
            Phase::Calling => self.precedence.caller().and_then(|caller| cue("To call", self.subject(caller))),
            Phase::Scene => self.precedence.caller().and_then(|caller| cue("Calls next", self.subject(caller))),
            Phase::Vote => cue("Everybody", "Vote"),
            Phase::Interval => {
                let tallies = self.episodes.last().and_then(|it| it.tallies.as_ref()).into_iter().flatten();
                cue("Bennies", &self.names(tallies.filter(|it| it.benny).map(|it| &it.player)))
            }
            Phase::Cell | Phase::Over => None,
        };
        let row = |player: &Player| Standing {
            name: Name::known(self.name(&player.id)),
            figures: vec![player.hand.drama.into(), player.hand.bennies.into()],
            is_out: player.is_away,
        };
        let columns = vec!["Drama".into(), "Bennies".into()];
        Placard {
            heading,
            cue,
            body: Body::Standings(Standings { columns, rows: self.players.iter().map(row).collect() }),
            notice: self
                .scene
                .as_ref()
                .map(|it| Notice { label: format!("Scene {}", it.number), text: it.place.to_string() }),
            ..Placard::default()
        }
    }
}
