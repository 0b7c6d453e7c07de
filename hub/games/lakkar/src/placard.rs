//! The scene and everybody's tokens, for the e-ink panel.

use adjudicator_engine::Name;
use adjudicator_engine::placard::{Body, Cue, Notice, Placard, Standing, Standings};

use super::episode::Phase;
use super::state::{Lakkar, Player};

pub(super) fn of(game: &Lakkar) -> Placard {
    let cue = |label: &str, text: &str| Some(Cue { label: label.into(), text: text.into() });
    let phase = game.phase();
    let heading = match game.episodes.last() {
        _ if phase == Phase::Over => "The series is over".into(),
        Some(episode) => format!("Episode {}: {}", game.episodes.len(), episode.theme),
        None => "Making the cell".into(),
    };
    let cue = match phase {
        _ if game.is_paused => cue("Paused", "Take a moment"),
        Phase::Calling => game.precedence.caller().and_then(|caller| cue("To call", game.subject(caller))),
        Phase::Scene => game.precedence.caller().and_then(|caller| cue("Calls next", game.subject(caller))),
        Phase::Vote => cue("Everybody", "Vote"),
        Phase::Interval => {
            let tallies = game.episodes.last().and_then(|it| it.tallies.as_ref()).into_iter().flatten();
            cue("Bennies", &game.names(tallies.filter(|it| it.benny).map(|it| &it.player)))
        }
        Phase::Cell | Phase::Over => None,
    };
    let row = |player: &Player| Standing {
        name: Name::known(game.name(&player.id)),
        figures: vec![player.hand.drama.into(), player.hand.bennies.into()],
        is_out: player.is_away,
    };
    let columns = vec!["Drama".into(), "Bennies".into()];
    Placard {
        heading,
        cue,
        body: Body::Standings(Standings { columns, rows: game.players.iter().map(row).collect() }),
        notice: game
            .scene
            .as_ref()
            .map(|it| Notice { label: format!("Scene {}", it.number), text: it.place.to_string() }),
        ..Placard::default()
    }
}
