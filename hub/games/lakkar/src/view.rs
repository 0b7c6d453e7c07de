//! What a viewer is shown. Nothing here holds a note, a ballot or the moderator's secret token.

use std::collections::BTreeMap;

use adjudicator_engine::{Name, Prose, SeatId, Seq, Status, Viewer};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::cell::{Character, RecurringCharacter, SharedPast, Want};
use super::episode::{Episode, Phase};
use super::hand::Hand;
use super::moderator::StoryThread;
use super::offers::LakkarOffers;
use super::petition::Side;
use super::pitch::{BackgroundPrompt, COMPLICATIONS, CellRole, PitchIdea, THEMES};
use super::scene::Scene;
use super::state::{Lakkar, Player, moderator};
use super::vote::BennyTally;

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct LakkarView {
    pub status: Status,
    pub phase: Phase,
    pub paused: bool,
    /// How often play has been paused, so that a `resume` can say which pause it ends.
    pub pauses: u32,
    /// It came from an export without its notes, ballots or secret tokens, and cannot go on.
    pub lacks_secrets: bool,
    pub players: BTreeMap<SeatId, AgentView>,
    pub moderator: Hand,
    pub recurring: BTreeMap<SeatId, RecurringCharacter>,
    pub ship: Option<Name>,
    pub background: Vec<BackgroundView>,
    pub pasts: Vec<SharedPast>,
    pub wants: Vec<Want>,
    pub threads: Vec<StoryThread>,
    pub episodes: Vec<EpisodeView>,
    /// This episode's order of precedence. It holds `moderator`.
    pub order: Vec<SeatId>,
    /// Who calls the next scene.
    pub caller: Option<SeatId>,
    /// Whom the table is waiting for, where the hub can tell.
    pub awaited: Vec<SeatId>,
    pub scene: Option<Scene>,
    /// The one that ended last in this episode.
    pub last_scene: Option<Scene>,
    /// In drama tokens.
    pub prices: BTreeMap<&'static str, u16>,
    /// For a seat, its own; for an official, everybody's and the moderator's.
    pub offers: BTreeMap<SeatId, LakkarOffers>,
    /// Not for the public.
    pub pitch: Option<PitchView>,
    /// For officials: each note's `revision`, by its number, so that a `note` can say which wording it replaces.
    pub note_revisions: Option<BTreeMap<u32, Seq>>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct AgentView {
    pub seat: usize,
    /// The player's own.
    pub name: Name,
    /// The character's, or until there is one the player's.
    pub called: String,
    pub title: Option<&'static str>,
    pub away: bool,
    pub sheet: Character,
    /// What the sheet still lacks.
    pub gaps: Vec<String>,
    pub hand: Hand,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct BackgroundView {
    pub prompt: BackgroundPrompt,
    pub name: &'static str,
    pub question: &'static str,
    pub answer: Option<Prose>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct EpisodeView {
    pub theme: Name,
    /// How many have ended.
    pub scenes: usize,
    /// Best first, once the vote is counted.
    pub tallies: Option<Vec<BennyTally>>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct PitchView {
    pub roles: Vec<PitchRole>,
    pub themes: Vec<PitchIdea>,
    pub complications: Vec<PitchIdea>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct PitchRole {
    pub role: CellRole,
    pub idea: PitchIdea,
}

impl Lakkar {
    pub fn awaited(&self) -> Vec<SeatId> {
        match (self.phase(), &self.scene) {
            (Phase::Calling, _) => self.precedence.caller().into_iter().cloned().collect(),
            (Phase::Vote, _) => self.yet_to_vote(),
            (Phase::Scene, Some(scene)) => self.yet_to_spend(scene).cloned().collect(),
            _ => vec![],
        }
    }
}

impl LakkarView {
    pub fn of(game: &Lakkar, viewer: &Viewer) -> Self {
        let agent = |(seat, player): (usize, &Player)| {
            let view = AgentView {
                seat,
                name: player.name.clone(),
                called: game.name(&player.id).into(),
                title: player.character.role.map(|role| role.idea().name),
                away: player.is_away,
                sheet: Character::clone(&player.character),
                gaps: game.gaps(player),
                hand: player.hand.clone(),
            };
            (player.id.clone(), view)
        };
        let background = |prompt: BackgroundPrompt| {
            let PitchIdea { name, text } = prompt.idea();
            BackgroundView { prompt, name, question: text, answer: game.cell.answers.get(&prompt).cloned() }
        };
        let episode = |it: &Episode| EpisodeView {
            theme: it.theme.clone(),
            scenes: it.scenes.len(),
            tallies: it.tallies.clone(),
        };
        let served = match viewer {
            Viewer::Public => vec![],
            Viewer::Seat(seat) => game.player(seat).map(|it| it.id.clone()).into_iter().collect(),
            Viewer::Official => game.players.iter().map(|it| it.id.clone()).chain([moderator()]).collect(),
        };
        let phase = game.phase();
        Self {
            status: game.status,
            phase,
            paused: game.is_paused,
            pauses: game.pauses,
            lacks_secrets: game.cannot_go_on(),
            players: game.players.iter().enumerate().map(agent).collect(),
            moderator: game.moderators_hand.clone(),
            recurring: game.cell.recurring.clone(),
            ship: game.cell.ship.clone(),
            background: BackgroundPrompt::ALL.map(background).into(),
            pasts: game.cell.pasts.clone(),
            wants: game.cell.wants.clone(),
            threads: game.threads.iter().cloned().collect(),
            episodes: game.episodes.iter().map(episode).collect(),
            order: game.precedence.order.clone(),
            caller: game.precedence.caller().filter(|_| matches!(phase, Phase::Calling | Phase::Scene)).cloned(),
            awaited: game.awaited(),
            scene: game.scene.clone(),
            last_scene: game.episodes.last().and_then(|it| it.scenes.last()).cloned(),
            prices: [("force", Side::Force.price()), ("block", Side::Block.price())].into(),
            offers: served.into_iter().map(|who| (who.clone(), game.offers(&who))).collect(),
            pitch: (*viewer != Viewer::Public).then(|| PitchView {
                roles: CellRole::ALL.map(|role| PitchRole { role, idea: role.idea() }).into(),
                themes: THEMES.into(),
                complications: COMPLICATIONS.into(),
            }),
            note_revisions: (*viewer == Viewer::Official)
                .then(|| game.secrets.notes.values().map(|it| (it.number, it.revision)).collect()),
        }
    }
}
