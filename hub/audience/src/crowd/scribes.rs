//! Spectators who each enter one player's moves. A scribe's standing is their code, so it ends whenever the code does.

use std::sync::Arc;

use adjudicator_live::access::{Access, Code, Grant, Pass};
use adjudicator_live::game::LiveGame;
use adjudicator_types::{Millis, Problem, Role, SeatId};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Crowd, Fan, FanKey, unknown_player};

const VOLUNTEERS_LISTED: usize = 40;
/// A scribe who has entered nothing for this long has gone quiet.
const QUIET_AFTER: Millis = Millis::seconds(60);

#[derive(Serialize, TS, ToSchema)]
pub struct ScribeList {
    /// Those who have offered and have no player, by their number in the crowd.
    pub volunteers: Vec<Volunteer>,
    pub scribes: Vec<Scribe>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Volunteer {
    pub fan: u32,
    pub name: String,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Scribe {
    pub seat: SeatId,
    pub name: String,
    pub state: ScribeState,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ScribeState {
    /// They have yet to take up their code.
    Called,
    Entering,
    /// Their screen is open, but they have entered nothing for a minute.
    Quiet,
    Offline,
}

fn pass_of<'a>(fan: &Fan, passes: &'a [Pass]) -> Option<&'a Pass> {
    passes.iter().find(|pass| Some(pass.number) == fan.scribe_pass)
}

impl Crowd {
    pub async fn offer_to_scribe(&self, access: &Access, key: &FanKey, is_willing: bool) -> Result<Arc<Fan>, Problem> {
        let fan = self.tap(key, move |fan| fan.would_scribe = is_willing).await?;
        if !is_willing && let Some(pass) = pass_of(&fan, &access.scribes(&self.game).await?) {
            access.revoke(pass.number, false).await?;
        }
        Ok(fan)
    }

    /// The player whom they have been given, and the code that lets them begin.
    pub async fn scribe_code(&self, access: &Access, fan: &Fan) -> Option<(SeatId, Code)> {
        let pass = access.pass(fan.scribe_pass?).await.ok()?;
        Some((pass.grant.seat?, pass.code))
    }

    pub async fn scribes(&self, access: &Access, game: &LiveGame) -> Result<ScribeList, Problem> {
        let (passes, mut fans) = (access.scribes(&self.game).await?, self.fans.matching(|fan| fan.would_scribe));
        fans.sort_by_key(|fan| fan.number);
        let (saved, now) = (game.saved(), game.clock.now());
        let scribe = |fan: &Arc<Fan>| {
            let pass = pass_of(fan, &passes)?;
            let seat = pass.grant.seat.clone()?;
            let mut recent = saved.entries().rev().take_while(|entry| now - entry.at < QUIET_AFTER);
            let state = match game.presence.borrow().scribes.get(&seat) {
                _ if pass.token_hash.is_none() => ScribeState::Called,
                None | Some(0) => ScribeState::Offline,
                _ if recent.any(|entry| entry.by.device == Some(pass.number)) => ScribeState::Entering,
                _ => ScribeState::Quiet,
            };
            Some(Scribe { seat, name: self.name_of(fan), state })
        };
        let free = fans.iter().filter(|fan| pass_of(fan, &passes).is_none()).take(VOLUNTEERS_LISTED);
        Ok(ScribeList {
            volunteers: free.map(|fan| Volunteer { fan: fan.number, name: self.name_of(fan) }).collect(),
            scribes: fans.iter().filter_map(scribe).collect(),
        })
    }

    /// Gives a player to a volunteer, or to nobody. Whoever had them goes back among the volunteers.
    pub async fn set_scribe(
        &self,
        access: &Access,
        game: &LiveGame,
        seat: SeatId,
        fan: Option<u32>,
    ) -> Result<(), Problem> {
        let (_turn, saved) = (self.writing.lock().await, game.saved());
        if !saved.audience().takes_scribes() && fan.is_some() {
            return Err(Problem::refused("no-scribes", "This game has no moves for a scribe to enter."));
        }
        saved.held_since(&seat).ok_or_else(|| unknown_player(&seat))?;
        let passes = access.scribes(&self.game).await?;
        let free = |number| {
            let found =
                self.fans.find(|fan| fan.number == number && fan.would_scribe && pass_of(fan, &passes).is_none());
            found.ok_or_else(|| Problem::refused("no-volunteer", "That volunteer has left, or has a player already."))
        };
        let key = fan.map(free).transpose()?;
        for pass in passes.iter().filter(|pass| pass.grant.seat.as_ref() == Some(&seat)) {
            access.revoke(pass.number, false).await?;
        }
        let Some(key) = key else { return Ok(()) };
        let pass = access.issue(Grant { role: Role::Scribe, game: Some(self.game.clone()), seat: Some(seat) }).await?;
        self.fans.change(&key, move |fan| fan.scribe_pass = Some(pass.number)).await.map(drop)
    }
}
